//! What a bot buys, and where it puts its defences. It sees only what a player at the stall can see.

use arrayvec::ArrayVec;

use crate::frame::{Pose, Skill};
use crate::tower::contact::{Id, Weapon};
use crate::tower::defences::DefenceKind;
use crate::tower::defences::battery::nearest_socket;
use crate::tower::ids::{BELL, MERCHANT_HAND};
use crate::tower::merchant::{Goods, MOST_WARES, MerchantDoing, RelicForm, Ware};
use crate::tower::motion::turn_between;
use crate::tower::run::Moment;
use crate::tower::{Phase, Tower};

/// A bot that has fumbled for this long gives up on its defences, and at twice this on its deal.
const FUMBLING_SECONDS: f32 = 20.0;
/// A ware worth this much is saved up for, rather than passed over for cheaper ones.
const WORTH_SAVING_FOR: f32 = 8.0;
/// Before a storey's last wave, this share of the next storey's price is kept back.
const RESERVE: f32 = 0.2;
/// A mirror that points this far from the coming wave, in radians, is worth turning.
const ASKEW: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    /// A ware or the bell.
    Take(Id),
    Shake(Id),
    Carry {
        handle: Id,
        to: Pose,
    },
}

/// The next thing to do with the hands, or `None` to wait. Asking changes nothing.
pub fn next(tower: &Tower, skill: Skill) -> Option<Errand> {
    let merchant = tower.merchant();
    if tower.phase() != Phase::Trading || !tower.stall.is_open() {
        return None;
    }
    if tower.phase_seconds() < FUMBLING_SECONDS * 2.0 {
        let wanted = wanted(tower, skill);
        if let Some(ware) = merchant.wares.iter().find(|ware| ware.chosen != wanted.contains(&ware.id)) {
            return Some(Errand::Take(ware.id));
        }
        if merchant.doing == MerchantDoing::Offering && !wanted.is_empty() {
            return Some(Errand::Shake(MERCHANT_HAND));
        }
    }
    let tidying = skill == Skill::Expert && tower.phase_seconds() < FUMBLING_SECONDS;
    Some(tidying.then(|| turn_mirror(tower)).flatten().unwrap_or(Errand::Take(BELL)))
}

/// The mirror's wedge is narrow, so it is worth pointing where the next wave is foretold to come from.
fn turn_mirror(tower: &Tower) -> Option<Errand> {
    let mirror = tower.defences().iter().find(|defence| defence.kind == DefenceKind::SunMirror)?;
    let bearing = tower.forecast()?.bearing;
    let socket = tower.sockets()[nearest_socket(&tower.field.run, bearing)];
    let to = Pose::new(socket.pose.position, glam::Quat::from_rotation_y(bearing));
    let askew = turn_between(mirror.motion.pose.yaw(), bearing).abs() > ASKEW;
    (askew || mirror.carried_by.is_some()).then_some(Errand::Carry { handle: mirror.id, to })
}

/// The wares worth most that the purse and the sockets allow. A bot makes one deal a visit.
fn wanted(tower: &Tower, skill: Skill) -> ArrayVec<Id, MOST_WARES> {
    let (run, tables) = (&tower.field.run, tower.tables());
    let mut wanted = ArrayVec::new();
    if skill == Skill::Idle || run.moment != Moment::WaveCleared {
        return wanted;
    }
    let mut dice = run.dice("whim");
    let mut ranked: ArrayVec<_, MOST_WARES> =
        tower.merchant().wares.iter().map(|ware| (worth(tower, skill, ware, dice.f32()), ware)).collect();
    ranked.sort_unstable_by(|one, other| other.0.total_cmp(&one.0).then(one.1.id.cmp(&other.1.id)));

    let last_wave_next = run.waves_left(tables) == 1;
    let saving = skill != Skill::Novice && last_wave_next && !run.endless && run.storey < tables.top_storey();
    let reserve = if saving { (tables.storey(run.storey + 1).price * RESERVE) as u32 } else { 0 };
    let (mut purse, mut sockets) = (run.light, run.storey as usize - run.defences.len());
    for (worth, ware) in ranked.into_iter().filter(|(worth, _)| *worth > 0.0) {
        let needs_socket = matches!(ware.goods, Goods::Defence(_));
        let kept_back = if worth < WORTH_SAVING_FOR { reserve } else { 0 };
        if ware.price + kept_back > purse {
            if worth >= WORTH_SAVING_FOR { break } else { continue }
        }
        if !needs_socket || sockets > 0 {
            purse -= ware.price;
            sockets = sockets + usize::from(ware.goods == Goods::Storey) - usize::from(needs_socket);
            wanted.push(ware.id);
        }
    }
    wanted
}

/// 0 or less is not worth having. `whim` is from 0 to 1.
fn worth(tower: &Tower, skill: Skill, ware: &Ware, whim: f32) -> f32 {
    let (run, tables) = (&tower.field.run, tower.tables());
    // Even a novice knows that the game is to climb, and does so when a storey's waves are done.
    if ware.goods == Goods::Storey {
        return if run.waves_left(tables) == 0 { 20.0 } else { 0.0 };
    }
    if skill == Skill::Novice {
        return whim;
    }
    let answers = |weapon: Weapon| {
        let mut coming = tower.plan.wave(tables).kinds();
        if skill == Skill::Expert && coming.any(|kind| kind.counter() == Some(weapon)) { 2.0 } else { 0.0 }
    };
    let owned = |kind: DefenceKind| run.defences.iter().filter(|defence| defence.kind == kind).count() as f32;
    let sense = match ware.goods {
        Goods::Repair => 16.0 * (0.9 - tower.integrity() / tower.full_integrity()),
        Goods::Weapon(weapon @ (Weapon::Hammer | Weapon::Crossbow)) => 8.0 + answers(weapon),
        Goods::Weapon(weapon) => 6.5 + answers(weapon),
        Goods::Upgrade(weapon) => 4.5 + answers(weapon),
        Goods::Defence(kind @ (DefenceKind::Ballista | DefenceKind::SunMirror)) => 5.5 - 0.5 * owned(kind),
        Goods::Defence(kind) => 3.5 - 5.0 * owned(kind),
        Goods::DefenceLevel(DefenceKind::Ballista | DefenceKind::SunMirror) => 4.0,
        Goods::Relic { form: RelicForm::Idol, .. } => -1.0,
        Goods::Relic { .. } if run.has_just_felled_boss(tables) => 5.0,
        Goods::Relic { .. } => 3.7,
        Goods::DefenceLevel(_) | Goods::Storey => 2.0,
    };
    sense + whim
}
