//! Chooses what an empty hand would take: what it touches, or else what it points at.

use glam::Vec3;
use hecs::Entity;

use super::gear::Whereabouts;
use super::layout::*;
use super::loose::Loose;
use super::{Arms, CannonStep, EventKind, Hold, Item, Thing};
use crate::frame::{Pose, Side};
use crate::tower::contact::{Handle, HandleKind, Id, Weapon};

/// A hand touches what is within this of its middle.
pub(super) const TOUCH: f32 = 0.1;
/// How far off a hand may point, beyond the thing's own size, in radians.
const CONE: f32 = 0.22;
/// Pointing this well at something else takes it instead of calling a hammer back.
const DEAD_ON: f32 = 0.05;
/// Added to the rank of what is only pointed at, so that anything touched comes first.
const POINTED: f32 = 10.0;
const PULL_DISTANCE: f32 = 5.0;
const ORB_PULL_DISTANCE: f32 = 40.0;
/// What is highlighted already seems this much nearer, so that the highlight does not flicker.
const LOYALTY: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grabbable {
    /// A new brick, charge or ball, from its endless store.
    Fresh(Item),
    /// A weapon, on its rack, in a holster, dropped or thrown.
    Gear(Item),
    /// A brick, charge or ball that is lying about.
    Loose(Entity),
    /// What the other hand holds.
    Passed,
    Support,
    String,
    Rammer,
    Cannon(Side),
    Handle(Id, HandleKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Focus {
    pub grabbable: Grabbable,
    pub position: Vec3,
    pub radius: f32,
    /// Within touch, rather than pointed at.
    pub near: bool,
}

/// Keeps the best of the things that it is offered.
struct Search {
    hand: Vec3,
    pointing: Vec3,
    favoured: Option<Grabbable>,
    best: Option<(f32, Focus)>,
}

impl Search {
    fn new(hand: Pose, favoured: Option<Grabbable>) -> Self {
        Self { hand: hand.position, pointing: hand.forward(), favoured, best: None }
    }

    /// Offers a thing that can be touched, or pointed at from within `pull` metres.
    fn offer(&mut self, grabbable: Grabbable, position: Vec3, radius: f32, pull: f32) {
        let offset = position - self.hand;
        let (distance, along) = (offset.length(), offset.dot(self.pointing));
        let near = distance < radius + TOUCH;
        let miss = if near {
            distance
        } else if along > 0.0 && distance < pull {
            let aside = offset.cross(self.pointing).length();
            if aside > radius + CONE * along {
                return;
            }
            aside / along
        } else {
            return;
        };
        let miss = if self.favoured == Some(grabbable) { miss * LOYALTY } else { miss };
        let rank = if near { miss } else { POINTED + miss };
        if self.best.is_none_or(|(best, _)| rank < best) {
            self.best = Some((rank, Focus { grabbable, position, radius, near }));
        }
    }

    fn found(self) -> Option<Focus> {
        self.best.map(|(_, focus)| focus)
    }
}

impl Arms {
    pub(super) fn refocus(&mut self, side: Side, handles: &[Handle]) {
        let hand = &self.hands[side];
        let was = hand.focus.map(|focus| focus.grabbable);
        let focus = match hand.hold {
            Hold::Empty if hand.tracked => self.search(side, was, handles),
            Hold::Tether(_) => hand.focus,
            _ => None,
        };
        if let Some(focus) = focus.filter(|focus| Some(focus.grabbable) != was) {
            self.outbox.felt(EventKind::Focused, focus.position, side);
        }
        self.hands[side].focus = focus;
    }

    /// How far off a hand can gather light.
    pub fn gathering_distance(&self) -> f32 {
        ORB_PULL_DISTANCE * self.loadout.pull
    }

    pub(super) fn orb_pointed_at(&self, side: Side, handles: &[Handle]) -> Option<Focus> {
        let mut search = Search::new(self.hands[side].pose, None);
        self.offer_handles(&mut search, handles.iter().filter(|handle| handle.kind == HandleKind::Orb));
        search.found()
    }

    fn search(&self, side: Side, favoured: Option<Grabbable>, handles: &[Handle]) -> Option<Focus> {
        let mut search = Search::new(self.hands[side].pose, favoured);
        let other = self.hands[side.other()].hold;
        self.offer_weapons(&mut search);
        self.offer_cannon(&mut search, other);
        self.offer_from_other_hand(&mut search, side.other());
        self.offer_handles(
            &mut search,
            handles.iter().filter(|each| other != Hold::Handle(each.id, each.kind)),
        );
        // A hand that has just thrown its hammer wants it back, unless it is clearly after something else.
        let is_orb = |focus: Focus| matches!(focus.grabbable, Grabbable::Handle(_, HandleKind::Orb));
        let meant = search.best.filter(|&(rank, focus)| rank < POINTED + DEAD_ON && !is_orb(focus));
        let hammer = self.hands[side].thrown.and_then(|item| {
            let position = self.pose_of_gear(item)?.position;
            Some(Focus { grabbable: Grabbable::Gear(item), position, radius: 0.2, near: false })
        });
        meant.map(|(_, focus)| focus).or(hammer).or(search.found())
    }

    fn offer_handles<'a>(&self, search: &mut Search, handles: impl Iterator<Item = &'a Handle>) {
        for handle in handles {
            let pull = if handle.kind == HandleKind::Orb { self.gathering_distance() } else { PULL_DISTANCE };
            search.offer(
                Grabbable::Handle(handle.id, handle.kind),
                handle.pose.position,
                handle.radius,
                pull,
            );
        }
    }

    fn offer_weapons(&self, search: &mut Search) {
        if self.loadout.owns(Weapon::Brick) {
            search.offer(
                Grabbable::Fresh(Item::Brick),
                self.racks[Weapon::Brick as usize].position,
                PILE_RADIUS,
                PULL_DISTANCE,
            );
        }
        for gear in self.owned_gear() {
            let Some(pose) = self.pose_of_gear(gear.item) else { continue };
            let holstered = gear.holster.is_some() && gear.whereabouts == Whereabouts::Home;
            let pull = if holstered { 0.0 } else { PULL_DISTANCE };
            search.offer(Grabbable::Gear(gear.item), middle_of(gear.item, pose), 0.2, pull);
        }
        if !self.physics.is_idle() {
            for (entity, thing, _) in &mut self.world.query::<(Entity, &Thing, &Loose)>() {
                if !thing.item.is_gear() {
                    search.offer(Grabbable::Loose(entity), thing.motion.position(), 0.08, PULL_DISTANCE);
                }
            }
        }
    }

    fn offer_cannon(&self, search: &mut Search, other: Hold) {
        if !self.loadout.owns(Weapon::Cannon) {
            return;
        }
        let (carriage, barrel) = (self.cannon.carriage(), self.cannon.barrel());
        for side in Side::BOTH.into_iter().filter(|&side| other != Hold::Cannon(side)) {
            search.offer(Grabbable::Cannon(side), barrel * cannon_handle(side), 0.08, PULL_DISTANCE);
        }
        if self.loads_itself() || !self.cannon.is_cool() {
            return;
        }
        let mut offer = |grabbable, position| search.offer(grabbable, position, 0.1, PULL_DISTANCE);
        match self.cannon.step {
            CannonStep::Powder => {
                offer(Grabbable::Fresh(Item::Powder), carriage * CANNON_KEG);
                offer(Grabbable::Fresh(Item::Ball), carriage * CANNON_BALLS);
            }
            CannonStep::Ball => offer(Grabbable::Fresh(Item::Ball), carriage * CANNON_BALLS),
            CannonStep::Ram if other != Hold::Rammer => offer(Grabbable::Rammer, barrel * CANNON_RAMMER_OUT),
            CannonStep::Ram | CannonStep::Fire => {}
        }
    }

    fn offer_from_other_hand(&self, search: &mut Search, other: Side) {
        let Some(item) = self.hands[other].item() else { return };
        let pose = self.held_pose(other);
        let mut offer = |grabbable, point: Vec3, radius| search.offer(grabbable, pose * point, radius, 0.0);
        match item {
            Item::Hammer | Item::ThunderHammer => offer(Grabbable::Support, HAMMER_HAFT, 0.08),
            Item::Crossbow if self.crossbow.bolts == 0 && !self.loads_itself() => {
                offer(Grabbable::String, CROSSBOW_REST, 0.12);
            }
            Item::Crossbow => {
                offer(Grabbable::Support, CROSSBOW_FOREGRIP, 0.05);
                offer(Grabbable::Passed, Vec3::ZERO, 0.02);
            }
            _ => offer(Grabbable::Passed, Vec3::ZERO, 0.04),
        }
    }
}

/// What to point at, to take a weapon that lies at `pose`.
pub fn middle_of(item: Item, pose: Pose) -> Vec3 {
    pose * match item {
        Item::Hammer | Item::ThunderHammer => HAMMER_HEAD / 2.0,
        Item::Crossbow => CROSSBOW_NOSE / 2.5,
        Item::Harp => HARP_MIDDLE * 0.75,
        _ => Vec3::ZERO,
    }
}
