//! Every staged picture: where the head is, what the hands hold, and who else is in it.

use glam::vec3;
use strum::IntoEnumIterator;

use crate::frame::Pose;
use crate::tower::angels::AngelKind::{self, *};
use crate::tower::bosses::BossKind;
use crate::tower::contact::Weapon;
use crate::tower::defences::DefenceKind;
use crate::tower::staging::Scenario;
use crate::tower::view::heaven;
use crate::tower::view::moment::turn;

const STOREYS: [&str; 7] =
    ["storey-1", "storey-2", "storey-3", "storey-4", "storey-5", "storey-6", "storey-7"];

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    /// Just what a player would see.
    Play,
    /// The same without marks and signs.
    Still,
    Title,
    Portrait(&'static str),
    Defence(DefenceKind),
}

#[derive(Clone, Copy)]
pub struct Picture {
    pub name: &'static str,
    pub subject: Subject,
    pub scenario: Scenario,
    pub head: Pose,
    /// Left and right, from a level frame at the eyes.
    pub hands: [Pose; 2],
    pub weapons: [Option<Weapon>; 2],
    /// Added to the wave: kind, bearing, distance and height.
    pub angels: &'static [(AngelKind, f32, f32, f32)],
    /// How long the pose is held before the picture is taken.
    pub ticks: u32,
}

fn pose([x, y, z]: [f32; 3], [yaw, pitch, roll]: [f32; 3]) -> Pose {
    Pose::at(vec3(x, y, z)) * turn(yaw, pitch, roll)
}

fn lowered(side: f32) -> Pose {
    pose([0.25 * side, -0.75, 0.2], [0.0, -1.5, 0.0])
}

/// Empty-handed in the middle of the first storey, looking ahead.
fn still(name: &'static str) -> Picture {
    Picture {
        name,
        subject: Subject::Still,
        scenario: Scenario::Storey(1),
        head: pose([0.0, 1.65, 0.0], [0.0; 3]),
        hands: [lowered(-1.0), lowered(1.0)],
        weapons: [None; 2],
        angels: &[],
        ticks: 60,
    }
}

pub fn pictures() -> impl Iterator<Item = Picture> {
    let storeys = STOREYS.into_iter().zip(1..).map(|(name, storey)| Picture {
        scenario: Scenario::Storey(storey),
        head: pose([0.0, 1.65, -0.45], [0.1, -0.05, 0.0]),
        ..still(name)
    });
    let bosses = BossKind::iter().map(|kind| Picture {
        scenario: Scenario::Boss(kind),
        ticks: 1,
        ..still(kind.into())
    });
    let portraits = heaven::portraits().map(|name| Picture {
        subject: Subject::Portrait(name),
        head: pose([0.0, 1.6, 0.0], [0.0, 0.2, 0.0]),
        ..still(name)
    });
    let defences = DefenceKind::iter().map(|kind| Picture {
        subject: Subject::Defence(kind),
        head: pose([0.0, 1.2, -1.15], [0.0, 0.15, 0.0]),
        ..still(kind.into())
    });
    let title = Picture { subject: Subject::Title, head: pose([0.0, 1.6, 0.0], [0.0; 3]), ..still("title") };
    let story = [battle(), merchant(), siege(), title].into_iter().chain(storeys);
    story.chain(Weapon::iter().map(close_up)).chain(defences).chain(bosses).chain(portraits)
}

fn battle() -> Picture {
    Picture {
        subject: Subject::Play,
        scenario: Scenario::Battle,
        head: pose([0.0, 1.65, -0.1], [0.0, -0.04, 0.0]),
        hands: [pose([-0.36, -0.37, -0.46], [-0.75, -0.15, 0.1]), pose([0.3, -0.3, -0.46], [0.6, 0.62, 0.3])],
        weapons: [Some(Weapon::Hammer), Some(Weapon::Crossbow)],
        angels: &[(Cherub, 0.27, 5.0, 4.1), (Ophan, -0.45, 6.0, 5.0)],
        ..still("battle")
    }
}

fn merchant() -> Picture {
    Picture {
        subject: Subject::Play,
        scenario: Scenario::Merchant,
        head: pose([0.0, 1.62, 0.08], [0.0, -0.25, 0.0]),
        hands: [lowered(-1.0), lowered(1.0)],
        ticks: 120,
        ..still("merchant")
    }
}

fn siege() -> Picture {
    Picture {
        subject: Subject::Play,
        scenario: Scenario::Siege,
        head: pose([0.0, 1.65, -0.2], [0.0, -0.1, 0.0]),
        hands: [
            pose([-0.3, -0.33, -0.46], [-0.6, 0.62, -0.3]),
            pose([0.38, -0.38, -0.48], [0.8, -0.15, -0.1]),
        ],
        weapons: [Some(Weapon::Crossbow), Some(Weapon::ThunderHammer)],
        ..still("siege")
    }
}

fn close_up(weapon: Weapon) -> Picture {
    let mut picture = Picture {
        weapons: [None, Some(weapon)],
        head: pose([0.0, 1.65, -0.2], [0.0, 0.22, 0.0]),
        ..still(weapon.into())
    };
    picture.hands[1] = match weapon {
        Weapon::Brick => pose([0.03, 0.06, -0.24], [0.75, 0.45, 0.0]),
        Weapon::Hammer | Weapon::ThunderHammer => pose([0.1, -0.08, -0.36], [1.1, -0.2, 0.1]),
        Weapon::Crossbow => pose([0.13, -0.03, -0.34], [0.6, 1.1, 0.3]),
        Weapon::Harp => pose([0.02, -0.13, -0.42], [0.1, 0.25, 0.0]),
        Weapon::Cannon => {
            (picture.head, picture.ticks) = (pose([-0.72, 1.42, -0.85], [-1.5, -0.1, 0.0]), 300);
            pose([0.9, -0.4, -0.1], [1.35, 0.4, 0.0])
        }
    };
    if weapon == Weapon::Harp {
        picture.hands[0] = pose([-0.17, 0.0, -0.31], [-0.7, 0.7, -0.6]);
    }
    picture
}
