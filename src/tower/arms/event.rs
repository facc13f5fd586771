//! What the arms report each tick, for the view to show and sound.

use glam::Vec3;

use super::{CannonStep, Item};
use crate::frame::Side;
use crate::tower::contact::{HandleKind, TargetKind, Weapon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub kind: EventKind,
    pub at: Vec3,
    /// The hand that feels it. What both hands feel is reported once, and followed by [`EventKind::Jolted`].
    pub side: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    /// Something new is highlighted.
    Focused,
    /// A far thing is gripped, and waits for a flick.
    Tethered,
    Pulled(Item),
    Beckoned,
    /// It has arrived in the hand.
    Took(Item),
    /// A string, a haft, the rammer or a handle of the cannon.
    Gripped,
    Handled(HandleKind),
    /// It is back on its rack or in a holster.
    Stowed(Item),
    Threw {
        item: Item,
        speed: f32,
    },
    /// It struck the floor or the parapet.
    Clattered {
        item: Item,
        speed: f32,
    },
    /// `side` is set for a blow struck by hand.
    Hit {
        weapon: Weapon,
        target: TargetKind,
    },
    Thunder {
        radius: f32,
    },
    Blast {
        radius: f32,
    },
    /// One tick of the crossbow's string; `draw` runs from 0 to 1.
    Drew {
        draw: f32,
    },
    Cocked,
    Shot,
    /// The trigger of an unloaded weapon.
    Clicked,
    Plucked {
        string: u8,
        in_order: bool,
    },
    Note,
    /// The cannon has passed a joint in its rail.
    Rolled,
    /// This step of loading is done.
    Loaded(CannonStep),
    Fired,
    Jolted,
    /// One stroke of a handshake; `progress` reaches 1 with the last.
    Shook {
        progress: f32,
    },
    Teleported,
    SnapTurned,
}
