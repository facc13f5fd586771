//! What happened in a tick, for the view to show and sound.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::angels::AngelKind;
use super::arms;
use super::bosses::{BossAttack, BossKind};
use super::contact::Weapon;
use super::defences::DefenceKind;
use super::merchant::Goods;

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Arms(arms::Event),

    BellRung {
        at: Vec3,
    },
    /// [`super::Tower::announcement`] has its words.
    WaveBegan,
    WaveCleared {
        flawless: bool,
    },
    /// A flight of angels has appeared, far off.
    FlightArrived {
        kind: AngelKind,
        at: Vec3,
    },
    /// The first of its kind in this run: time for a hint.
    FirstMet {
        foe: Foe,
    },
    /// The telegraph of an attack has begun.
    Warned {
        kind: AngelKind,
        at: Vec3,
    },
    /// The dive, the dash, the throw, the trumpet's blast or the healing has begun.
    Attacked {
        kind: AngelKind,
        at: Vec3,
    },
    /// Not sent for a sun mirror's steady beam.
    Hit {
        at: Vec3,
        by: Cause,
    },
    /// A blow did little or nothing.
    Glanced {
        off: Guard,
        at: Vec3,
    },
    Stunned {
        at: Vec3,
    },
    Felled {
        kind: AngelKind,
        at: Vec3,
        direction: Vec3,
        score: u32,
    },
    /// A relic made a felled angel burst.
    Burst {
        at: Vec3,
        radius: f32,
    },
    /// Gone unfelled: spent against the tower, or flown out of sight.
    Departed {
        at: Vec3,
    },
    CoalHurled {
        at: Vec3,
    },
    CoalBatted {
        at: Vec3,
    },
    CoalBurst {
        at: Vec3,
    },
    /// `damage` is 0 if a relic turned the blow aside.
    TowerStruck {
        at: Vec3,
        damage: f32,
    },
    /// A relic saved the tower from falling.
    Reprieved,
    LightGathered {
        at: Vec3,
        light: u32,
    },
    LightStolen {
        at: Vec3,
    },
    /// The score's multiplier rose to this.
    StreakRose {
        multiplier: u32,
    },
    StreakBroken,

    BossArrived {
        kind: BossKind,
        at: Vec3,
    },
    BossWarned {
        kind: BossKind,
        attack: BossAttack,
        at: Vec3,
    },
    BossAttacked {
        kind: BossKind,
        attack: BossAttack,
        at: Vec3,
    },
    BossStaggered {
        at: Vec3,
    },
    WeakPointBroken {
        at: Vec3,
        radius: f32,
    },
    BossPhaseBegan {
        kind: BossKind,
        phase: usize,
        at: Vec3,
    },
    /// It then sinks for some seconds, `Leaving` and with no health.
    BossFelled {
        kind: BossKind,
        at: Vec3,
    },

    DefenceLifted {
        at: Vec3,
    },
    DefencePlaced {
        at: Vec3,
    },
    /// A ballista shot, a mirror's beam caught, a bell tolled or a lamp drew in an orb.
    DefenceActed {
        kind: DefenceKind,
        at: Vec3,
    },

    MerchantArrived {
        at: Vec3,
    },
    /// [`super::Tower::speech`] has the line.
    MerchantSpoke {
        at: Vec3,
        words: u32,
    },
    MerchantLeft {
        at: Vec3,
    },
    WareChosen {
        at: Vec3,
    },
    WarePutBack {
        at: Vec3,
    },
    HandOffered {
        at: Vec3,
    },
    DealSealed {
        at: Vec3,
    },
    /// Sent once for each ware in a deal.
    Bought {
        goods: Goods,
    },
    /// The fade has begun, behind which the tower gains a storey.
    StoreyRaised,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Foe {
    Angel(AngelKind),
    Boss(BossKind),
}

impl Foe {
    /// Its heading in the tables.
    pub fn key(self) -> &'static str {
        match self {
            Self::Angel(kind) => kind.into(),
            Self::Boss(kind) => kind.into(),
        }
    }
}

/// What dealt a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Weapon(Weapon),
    Defence(DefenceKind),
    Coal,
    Relic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    Armour,
    /// A seraph's folded wings, or a weak point that is shut.
    Closed,
    Shield,
}
