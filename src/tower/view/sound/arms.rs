//! What the player's hands and weapons sound like.

use super::{Heard, everywhere, placed};
use crate::name;
use crate::tower::arms::{CannonStep, Event, EventKind, Item};
use crate::tower::contact::{HandleKind, Weapon};

pub fn heard(event: &Event) -> Option<Heard> {
    let here = |name| placed(name, event.at);
    Some(match event.kind {
        EventKind::Tethered => here(name!("tether")).in_key(0),
        EventKind::Pulled(_) | EventKind::Handled(HandleKind::Orb) => here(name!("pull")),
        EventKind::Beckoned => here(name!("beckon")),
        EventKind::Took(item) => here(match item {
            Item::Brick => name!("brick-take"),
            Item::Hammer => name!("hammer-take"),
            Item::ThunderHammer => name!("thunder-take"),
            Item::Powder => name!("powder-take"),
            Item::Ball => name!("ball-take"),
            _ => name!("wood-take"),
        }),
        EventKind::Gripped | EventKind::Handled(_) => here(name!("grip")),
        EventKind::Stowed(_) => here(name!("stow")),
        EventKind::Threw { item, speed } => {
            let tumbles = matches!(item, Item::Hammer | Item::ThunderHammer);
            let air = here(if tumbles { name!("hammer-throw") } else { name!("throw") });
            air.gain((speed / 16.0).min(1.3)).pitch(0.8 + (speed / 60.0).min(0.5))
        }
        EventKind::Clattered { item, speed } => {
            let knock = here(match item {
                Item::Brick => name!("brick-clatter"),
                Item::Hammer | Item::ThunderHammer | Item::Ball => name!("hammer-clatter"),
                Item::Powder => name!("powder-take"),
                _ => name!("wood-take"),
            });
            knock.gain((speed / 5.0).clamp(0.2, 1.3))
        }
        EventKind::Hit { weapon, .. } => match weapon {
            Weapon::Brick => here(name!("brick-hit")),
            Weapon::Crossbow => here(name!("bolt-hit")),
            Weapon::Harp => here(name!("note-hit")).in_key(0),
            _ => here(name!("hammer-hit")),
        },
        EventKind::Thunder { .. } => here(name!("thunder")),
        EventKind::Blast { .. } => here(name!("cannon-blast")),
        // The stave complains higher and louder as it bends.
        EventKind::Drew { draw } => {
            here(name!("crossbow-creak")).gain(0.6 + 0.6 * draw).pitch(0.8 + 0.6 * draw)
        }
        EventKind::Cocked => here(name!("crossbow-cock")),
        EventKind::Shot => here(name!("crossbow-shot")),
        EventKind::Clicked => here(name!("trigger")),
        EventKind::Plucked { string, in_order: true } => here(name!("harp-string")).in_key(string),
        EventKind::Plucked { string, .. } => here(name!("harp-muted")).in_key(string),
        EventKind::Note => here(name!("harp-note")).in_key(0),
        EventKind::Rolled => here(name!("cannon-roll")),
        EventKind::Loaded(CannonStep::Powder) => here(name!("cannon-powder")),
        EventKind::Loaded(CannonStep::Ball) => here(name!("cannon-ball")),
        EventKind::Loaded(_) => here(name!("cannon-ram")),
        EventKind::Fired => here(name!("cannon-fire")),
        EventKind::Shook { .. } => here(name!("handshake")),
        EventKind::Teleported => everywhere(name!("step")),
        EventKind::SnapTurned => everywhere(name!("turn")),
        _ => return None,
    })
}
