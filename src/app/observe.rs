//! `--observe`: tells a script what a player would see, so that it can play through real input.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::session::Session;
use crate::frame::{PerSide, Side};
use crate::shell::Game;
use crate::tower::Tower;

pub fn write(path: &Path, session: &Session) -> Result<()> {
    let account = json!({
        "seconds": session.seconds(),
        "focused": session.is_focused(),
        "menu": session.shell.describe_menu(),
        "notice": session.shell.notice(),
        "stage_from_head": session.stage_from_head(),
        "palette": session.scene().map(|scene| [scene.palette.dark, scene.palette.light]),
        "report": session.shell.play.report(),
        "tablet": if let Game::Tablet(_, game) = &session.shell.play.game { game.describe() } else { Value::Null },
        "tower": session.shell.play.tower().map(describe),
    });
    // Renamed into place, so that a reader never sees half of it.
    let draft = path.with_added_extension("draft");
    let written = fs::write(&draft, account.to_string()).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Positions are in the world.
fn describe(tower: &Tower) -> Value {
    let (arms, surroundings) = (tower.arms(), tower.surroundings());
    let targets = surroundings.targets.iter().map(|target| {
        json!({ "kind": format!("{:?}", target.kind), "position": target.position, "velocity": target.velocity })
    });
    let handles = surroundings
        .handles
        .iter()
        .map(|handle| json!({ "kind": format!("{:?}", handle.kind), "position": handle.pose.position }));
    let things = arms.things(PerSide::from_fn(|side| arms.hand(side).pose), 1.0).map(|thing| {
        json!({ "item": format!("{:?}", thing.item), "place": format!("{:?}", thing.place), "position": thing.pose.position })
    });
    let hands = Side::BOTH
        .map(|side| json!({ "pose": arms.hand(side).pose, "hold": format!("{:?}", arms.hand(side).hold) }));
    let wares = tower
        .merchant()
        .wares
        .iter()
        .map(|ware| json!({ "name": ware.name, "price": ware.price, "position": ware.pose.position }));
    json!({
        "phase": format!("{:?}", tower.phase()),
        "light": tower.light(),
        "world_from_stage": arms.world_from_stage(),
        "head": arms.head(),
        "hands": hands,
        "pile": arms.fit().pile(),
        "targets": targets.collect::<Vec<_>>(),
        "handles": handles.collect::<Vec<_>>(),
        "things": things.collect::<Vec<_>>(),
        "wares": wares.collect::<Vec<_>>(),
    })
}
