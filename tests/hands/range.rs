//! A practice range: arms with no game around them, and a body moved by hand.

use glam::{Vec3, vec3};
use shinar::frame::*;
use shinar::tower::arms::*;
use shinar::tower::contact::*;

use crate::TABLES;

pub const EYES: Vec3 = vec3(0.0, 1.65, 0.0);
/// Where the right hand is held in front of the chest; the left mirrors it.
pub const IN_FRONT: Vec3 = vec3(0.2, 1.3, -0.3);

pub struct Range {
    pub arms: Arms,
    pub handling: Handling,
    pub loadout: Loadout,
    pub targets: Vec<Target>,
    pub handles: Vec<Handle>,
    /// In the stage. Their times are filled in.
    pub hands: PerSide<Sample>,
    pub input: Input,
    pub time: f64,
    pub events: Vec<Event>,
    pub deeds: Vec<Deed>,
}

pub fn angel(id: u32, position: Vec3) -> Target {
    let (id, kind) = (Id(id), TargetKind::Flesh);
    Target { id, position, velocity: Vec3::ZERO, radius: 0.5, kind, heard: false, urgency: 0.5, health: 10.0 }
}

impl Range {
    pub fn new() -> Self {
        Self::with(Handling::default())
    }

    pub fn with(handling: Handling) -> Self {
        let tracked = |position| Sample { pose: Pose::at(position), tracked: true, ..Sample::default() };
        let mut range = Self {
            arms: Arms::new(&TABLES.weapons),
            handling,
            loadout: Loadout { levels: [Some(0); _], ..Loadout::default() },
            targets: Vec::new(),
            handles: Vec::new(),
            hands: PerSide::from_fn(|side| tracked(layout::mirrored(IN_FRONT, side))),
            input: Input { head: tracked(EYES).into(), ..Input::default() },
            time: 0.0,
            events: Vec::new(),
            deeds: Vec::new(),
        };
        range.wait(0.05);
        range
    }

    /// Runs one tick on whatever samples have been pushed.
    pub fn tick_as_is(&mut self) {
        let surroundings = Surroundings { targets: &self.targets, handles: &self.handles };
        self.arms.tick(&self.input, &self.handling, &surroundings, &self.loadout);
        self.input.spend();
        self.events.extend(self.arms.events());
        self.deeds.extend(self.arms.deeds());
        self.targets.iter_mut().for_each(|target| target.position += target.velocity * TICK_SECONDS);
    }

    pub fn tick(&mut self) {
        self.time += f64::from(TICK_SECONDS);
        for side in Side::BOTH {
            self.input.hands[side].track.push(Sample { time: self.time, ..self.hands[side] });
        }
        self.tick_as_is();
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / TICK_SECONDS).ceil() as u32).for_each(|_| self.tick());
    }

    pub fn glide(&mut self, side: Side, to: Vec3, speed: f32) {
        while self.hands[side].pose.position != to {
            let position = &mut self.hands[side].pose.position;
            *position = position.move_towards(to, speed * TICK_SECONDS);
            self.tick();
        }
    }

    /// Moves gently, and comes to rest.
    pub fn reach(&mut self, side: Side, to: Vec3) {
        self.glide(side, to, 1.2);
        self.wait(0.2);
    }

    pub fn point(&mut self, side: Side, at: Vec3) {
        let from = self.hands[side].pose.position;
        self.hands[side].pose = Pose::facing(from, at - from);
        self.wait(0.2);
    }

    pub fn grip(&mut self, side: Side, closed: bool) {
        self.hands[side].grip = closed.into();
        self.tick();
    }

    pub fn trigger(&mut self, side: Side, pulled: bool) {
        self.hands[side].trigger = pulled.into();
        self.tick();
    }

    pub fn click(&mut self, side: Side) {
        self.trigger(side, true);
        self.trigger(side, false);
    }

    pub fn rack(&self, item: Item) -> Vec3 {
        middle_of(item, self.arms.fit().rack(item.weapon()))
    }

    /// Pulls a weapon from its rack, and points it ahead.
    pub fn arm(&mut self, side: Side, item: Item) {
        self.point(side, self.rack(item));
        self.grip(side, true);
        self.wait(0.8);
        self.point(side, self.hands[side].pose.position - Vec3::Z);
        assert_eq!(self.hold(side), Hold::Item(item));
    }

    /// Throws level and straight ahead, as hard as anything flies.
    pub fn hurl(&mut self, side: Side) {
        let from = self.hands[side].pose.position;
        self.glide(side, from - Vec3::Z, 13.0);
        self.grip(side, false);
        self.hands[side].pose.position = from;
    }

    pub fn hold(&self, side: Side) -> Hold {
        self.arms.hand(side).hold
    }

    pub fn shown(&self, item: Item) -> Option<Shown> {
        let hands = PerSide::from_fn(|side| self.arms.hand(side).pose);
        self.arms.things(hands, 1.0).find(|shown| shown.item == item)
    }

    pub fn count(&self, wanted: impl Fn(EventKind) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event.kind)).count()
    }

    pub fn strikes(&self) -> Vec<Strike> {
        let strike = |deed: &Deed| if let Deed::Struck(strike) = deed { Some(*strike) } else { None };
        self.deeds.iter().filter_map(strike).collect()
    }

    pub fn struck(&self) -> Vec<u32> {
        self.strikes().iter().map(|strike| strike.target.0).collect()
    }
}
