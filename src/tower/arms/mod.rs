//! The rules of all that a player does with head and hands. Each tick [`Arms`] reads an [`Input`], and
//! answers with deeds for the rest of the game and events for the view.

mod aim;
mod called;
mod cannon;
mod crossbow;
mod event;
mod figures;
mod fingers;
mod flight;
mod focus;
mod gear;
mod grab;
mod hand;
mod handles;
mod handshake;
mod haptics;
mod harp;
mod impact;
mod item;
pub mod layout;
mod loadout;
mod locomotion;
mod loose;
mod melee;
mod mount;
mod outbox;
mod physics;
mod reading;
mod settling;
mod shown;
mod sizes;
mod swing;

use glam::Vec3;
use hecs::{Entity, World};
use strum::{EnumCount, IntoEnumIterator};

pub use aim::Launch;
pub use cannon::{Cannon, CannonStep};
pub use crossbow::Crossbow;
pub use event::{Event, EventKind};
pub use figures::{Figures, WeaponTable};
pub use focus::{Focus, Grabbable, middle_of};
pub use hand::{Hand, Hold};
pub use handles::{TURN_PER_ROLL, roll_of};
pub use harp::{Harp, STRING_DEPTH};
pub use item::Item;
pub use layout::Fit;
pub use loadout::{Loadout, UPGRADES};
pub use locomotion::{WALKING_RADIUS, WALKING_SPEED};
pub use settling::SETTLE_TICKS;
pub use shown::{Place, Shown};
pub use swing::FULL_GAIN;

use crate::frame::{Handling, Input, PerSide, Pose, Side, yaw_of};
use crate::tower::contact::{Surroundings, Weapon};
use crate::tower::motion::{Motion, wrapped};
use flight::Ending;
use gear::Gear;
use handshake::Handshake;
use locomotion::Locomotion;
use outbox::Outbox;
use physics::Physics;

/// The head can turn this far, in radians, before the belt follows.
const NECK: f32 = 0.6;
/// The share of that lag which is left after a tick, so that the belt comes round in the end.
const BELT_LAG: f32 = 0.995;

pub struct Arms {
    table: WeaponTable,
    loadout: Loadout,
    /// By [`Weapon`]: the table's figures under the loadout, and where the weapon is kept.
    figures: [Figures; Weapon::COUNT],
    racks: [Pose; Weapon::COUNT],
    handling: Handling,
    fit: Fit,
    locomotion: Locomotion,
    head_in_stage: Pose,
    head: Pose,
    body_yaw: f32,
    hands: PerSide<Hand>,
    gear: [Gear; 4],
    crossbow: Crossbow,
    harp: Harp,
    cannon: Cannon,
    handshake: Handshake,
    /// Each entity is a [`Thing`] that is in flight, called to a hand, or loose.
    world: World,
    physics: Physics,
    /// Things whose flight has ended in this tick.
    endings: Vec<(Entity, Ending)>,
    outbox: Outbox,
    settling_ticks: u32,
}

/// An item that is in no hand and on no rack.
#[derive(Clone, Copy, Debug)]
struct Thing {
    item: Item,
    motion: Motion,
}

impl Thing {
    fn new(item: Item, pose: Pose) -> Self {
        Self { item, motion: Motion::still(pose) }
    }
}

/// An array to be indexed by `weapon as usize`.
fn by_weapon<T>(mut make: impl FnMut(Weapon) -> T) -> [T; Weapon::COUNT] {
    std::array::from_fn(|index| make(Weapon::iter().nth(index).expect("there are COUNT weapons")))
}

impl Arms {
    pub fn new(table: &WeaponTable) -> Self {
        let (loadout, fit) = (Loadout::default(), Fit::default());
        let figures = by_weapon(|weapon| table.figures(weapon, &loadout));
        let head = Pose::at(Vec3::Y * fit.eye_height);
        Self {
            table: table.clone(),
            loadout,
            figures,
            racks: by_weapon(|weapon| fit.rack(weapon)),
            handling: Handling::default(),
            fit,
            locomotion: Locomotion::default(),
            head_in_stage: head,
            head,
            body_yaw: 0.0,
            hands: PerSide::from_fn(Hand::new),
            gear: Gear::racked(),
            crossbow: Crossbow::cocked(&figures[Weapon::Crossbow as usize]),
            harp: Harp::default(),
            cannon: Cannon::parked(fit),
            handshake: Handshake::default(),
            world: World::new(),
            physics: Physics::new(fit),
            endings: Vec::with_capacity(64),
            outbox: Outbox::new(),
            settling_ticks: 0,
        }
    }

    pub fn tick(
        &mut self,
        input: &Input,
        handling: &Handling,
        surroundings: &Surroundings,
        loadout: &Loadout,
    ) {
        self.outbox.clear();
        self.adopt(handling, loadout);
        self.follow_body(input);
        // Weapons come before fingers, so that the press which takes one up does not also fire it.
        self.work_crossbow(surroundings.targets);
        self.play_harp(surroundings.targets);
        self.serve_cannon(surroundings.targets);
        for side in Side::BOTH {
            if handling.one_handed && side != handling.main_hand {
                self.let_go(side, self.hands[side].time, surroundings);
                continue;
            }
            self.swing_weapon(side, surroundings.targets);
            self.work_fingers(side, surroundings);
            self.free_second_hand(side);
            self.shake(side, surroundings.handles);
            self.gather(side, surroundings.handles);
        }
        self.fly(surroundings.targets);
        self.answer_calls(surroundings.targets);
        self.tumble();
        self.end_flights();
        self.return_gear();
        self.settle();
    }

    /// Takes up any change in the settings or in what the run owns.
    fn adopt(&mut self, handling: &Handling, loadout: &Loadout) {
        self.handling = *handling;
        if Fit::of(handling) != self.fit {
            self.fit = Fit::of(handling);
            self.racks = by_weapon(|weapon| self.fit.rack(weapon));
            self.cannon = Cannon::parked(self.fit);
            self.clear_platform();
        }
        // The Voice changes the melody in the middle of a fight, and that leaves the weapons as they are.
        self.loadout.melody = loadout.melody;
        if *loadout != self.loadout {
            self.loadout = *loadout;
            self.figures = by_weapon(|weapon| self.table.figures(weapon, loadout));
            self.crossbow = Crossbow::cocked(self.figures(Weapon::Crossbow));
            self.confiscate();
        }
    }

    fn follow_body(&mut self, input: &Input) {
        self.head_in_stage = hand::good_pose(input.head.newest()).unwrap_or(self.head_in_stage);
        self.head = self.world_from_stage() * self.head_in_stage;
        self.walk(input);
        let world_from_stage = self.world_from_stage();
        self.head = world_from_stage * self.head_in_stage;
        // The head's right is steady even when it looks straight down at the belt.
        let facing = yaw_of(Vec3::Y.cross(self.head.orientation * Vec3::X));
        self.body_yaw = facing - wrapped(facing - self.body_yaw).clamp(-NECK, NECK) * BELT_LAG;
        for side in Side::BOTH {
            self.hands[side].read(&input.hands[side], world_from_stage);
        }
    }
}
