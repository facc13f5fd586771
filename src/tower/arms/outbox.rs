//! What the arms have to tell after a tick: deeds for the rest of the rules, and events for the view.

use glam::Vec3;

use super::{Event, EventKind};
use crate::frame::Side;
use crate::tower::contact::Deed;

#[derive(Debug)]
pub(super) struct Outbox {
    pub deeds: Vec<Deed>,
    pub events: Vec<Event>,
}

impl Outbox {
    pub fn new() -> Self {
        Self { deeds: Vec::with_capacity(256), events: Vec::with_capacity(64) }
    }

    pub fn clear(&mut self) {
        self.deeds.clear();
        self.events.clear();
    }

    pub fn tell(&mut self, kind: EventKind, at: Vec3, side: Option<Side>) {
        self.events.push(Event { kind, at, side });
    }

    pub fn felt(&mut self, kind: EventKind, at: Vec3, side: Side) {
        self.tell(kind, at, Some(side));
    }

    pub fn heard(&mut self, kind: EventKind, at: Vec3) {
        self.tell(kind, at, None);
    }
}
