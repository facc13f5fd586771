//! Every gesture has one easy action at a window, at any frame rate.

use glam::{Vec3, vec3};
use shinar::frame::*;
use shinar::tower::angels::AngelKind;
use shinar::tower::arms::{CannonStep, Grabbable, Hold, Item};
use shinar::tower::bot::{FreeHand, Intent, Puppet};
use shinar::tower::contact::{HandleKind, Weapon};
use shinar::tower::motion::turn_between;
use shinar::tower::staging::Scenario;
use shinar::tower::{Phase, Setup, Start, Tower};
use strum::IntoEnumIterator;

use crate::{TABLES, tower};

struct Desk {
    tower: Tower,
    puppet: Puppet,
    intent: Intent,
    handling: Handling,
    /// How many steps of the puppet there are to a tick.
    steps: u32,
    time: f64,
    input: Input,
}

impl Desk {
    fn at(tower: Tower, handling: Handling, steps: u32) -> Self {
        let (puppet, intent, input) = Default::default();
        Self { tower, puppet, intent, handling, steps, time: 0.0, input }
    }

    fn tick(&mut self) {
        for _ in 0..self.steps {
            let seconds = TICK_SECONDS / self.steps as f32;
            self.time += f64::from(seconds);
            self.input.absorb(&self.puppet.act(
                &self.intent,
                Some(&self.tower),
                &self.handling,
                self.time,
                seconds,
            ));
            (self.intent.slot, self.intent.cycle) = (None, 0);
        }
        self.tower.tick(&self.input, &self.handling);
        self.input.spend();
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / TICK_SECONDS) as u32).for_each(|_| self.tick());
    }

    fn look_at(&mut self, point: Vec3) {
        let line = (point - self.tower.arms().head().position).normalize();
        (self.intent.yaw, self.intent.pitch) = (yaw_of(line), line.y.asin());
        self.tick();
    }

    fn tap_use(&mut self) {
        self.intent.use_held = true;
        self.tick();
        self.intent.use_held = false;
    }

    fn interact_with(&mut self, point: Vec3) {
        self.look_at(point);
        assert!(self.puppet.prompts().on_interact.is_some());
        self.intent.interact_held = true;
        self.tick();
        self.intent.interact_held = false;
        self.wait(2.0);
    }

    fn first(&self, kind: HandleKind) -> Option<Vec3> {
        self.tower
            .surroundings()
            .handles
            .iter()
            .find(|handle| handle.kind == kind)
            .map(|handle| handle.pose.position)
    }

    /// Keeps the crosshair on a new watcher, clicks once, and says whether `weapon` hurt it.
    fn one_click_hits(&mut self, weapon: Weapon, position: Vec3) -> bool {
        self.intent.slot = Some(weapon);
        self.look_at(position);
        self.wait(2.5);
        self.tower.place_angel(AngelKind::Watcher, position);
        let (id, before) = (self.tower.angels().iter().last().unwrap().0.id, self.tower.damage_by(weapon));
        for tick in 0..180 {
            let angel = self.tower.surroundings().targets.iter().find(|target| target.id == id).copied();
            self.look_at(angel.map_or(position, |angel| angel.position));
            if tick == 10 {
                self.tap_use();
            }
        }
        self.tower.damage_by(weapon) > before
    }
}

fn fighting(handling: Handling, steps: u32) -> Desk {
    let mut desk =
        Desk::at(tower(Setup { armoury: true, invulnerable: true, ..Setup::default() }), handling, steps);
    while desk.tower.phase() != Phase::Fighting {
        desk.tick();
    }
    assert_eq!(desk.puppet.weapon(), None);
    desk
}

#[test]
fn one_click_hits_what_is_under_the_crosshair_with_each_weapon_whatever_the_settings() {
    let usual = Handling::default();
    for (handling, steps) in [
        (usual, 1),
        (Handling { assist: Assist::Off, ..usual }, 1),
        (Handling { assist: Assist::Off, seated: true, main_hand: Side::Left, ..usual }, 3),
        (Handling { one_handed: true, toggle_grip: true, point_to_throw: true, ..usual }, 2),
    ] {
        let pairs = Weapon::iter().flat_map(|before| Weapon::iter().map(move |weapon| (before, weapon)));
        for (turn, (before, weapon)) in pairs.enumerate() {
            let mut desk = fighting(handling, steps);
            desk.intent.slot = Some(before);
            desk.wait(1.5);
            let position =
                glam::Quat::from_rotation_y(turn as f32 * 2.0) * vec3(0.0, 2.0 + turn as f32 * 0.12, -9.0);
            assert!(
                desk.one_click_hits(weapon, position),
                "{weapon:?} missed after {before:?} with {handling:?}"
            );
        }
    }
}

#[test]
fn holding_interact_gathers_light_with_any_weapon_in_hand() {
    for (weapon, one_handed) in Weapon::iter().flat_map(|weapon| [(weapon, false), (weapon, true)]) {
        let mut desk = fighting(Handling { one_handed, ..Handling::default() }, 1);
        assert!(desk.one_click_hits(weapon, vec3(0.0, 3.0, 9.0)));
        desk.look_at(desk.first(HandleKind::Orb).unwrap());
        desk.intent.interact_held = true;
        desk.wait(3.0);
        desk.intent.interact_held = false;
        desk.wait(2.5);
        let armed = Side::BOTH.map(|side| desk.tower.arms().wielded(side)).contains(&Some(weapon));
        assert!(desk.tower.light() > 0 && armed, "{weapon:?}, one-handed: {one_handed}");
    }
}

#[test]
fn holding_use_loads_the_cannon_and_does_not_fire_it_again() {
    for pitch in [-0.4, 0.0, 0.9] {
        let mut desk = fighting(Handling::default(), 1);
        (desk.intent.slot, desk.intent.pitch) = (Some(Weapon::Cannon), pitch);
        desk.wait(3.0);
        desk.intent.use_held = true;
        desk.wait(1.0);
        assert_eq!(desk.puppet.prompts().on_use, Some("Hold to load"));
        desk.wait(5.0);
        assert!(
            desk.tower.arms().cannon().step == CannonStep::Fire
                && desk.tower.arms().cannon().since_fired > 5.0
        );
    }
}

#[test]
fn the_tutorial_can_be_finished_by_looking_at_each_mark_and_pressing_what_it_says() {
    for one_handed in [false, true] {
        let setup = Setup { start: Start::Tutorial, ..Setup::default() };
        let mut desk = Desk::at(tower(setup), Handling { one_handed, ..Handling::default() }, 1);
        for _ in 0..20 {
            desk.wait(2.0);
            let Some(lesson) = desk.tower.lesson().filter(|_| desk.tower.tutorial().is_some()) else {
                break;
            };
            let Some(mark) = lesson.mark else { continue };
            if lesson.window.contains("Interact") {
                desk.interact_with(mark);
            } else {
                desk.look_at(mark);
                desk.tap_use();
            }
        }
        assert!(desk.tower.tutorial().is_none(), "{:?}", desk.tower.lesson());
    }
}

#[test]
fn the_ware_under_the_crosshair_is_highlighted_and_no_other() {
    let mut desk = Desk::at(Tower::staged(Scenario::Merchant, TABLES.clone()), Handling::default(), 1);
    desk.tick();
    for ware in desk.tower.merchant().wares.clone() {
        desk.look_at(ware.pose.position);
        desk.wait(0.5);
        let lit = Side::BOTH.map(|side| desk.tower.arms().hand(side).focus.map(|focus| focus.grabbable));
        assert_eq!(lit, [Some(Grabbable::Handle(ware.id, HandleKind::Ware)); 2]);
    }
}

#[test]
fn a_ware_is_chosen_put_back_and_bought_by_looking_and_pressing() {
    let mut desk = Desk::at(Tower::staged(Scenario::Merchant, TABLES.clone()), Handling::default(), 2);
    desk.tick();
    let ware = desk.tower.merchant().wares.iter().min_by_key(|ware| ware.price).unwrap().clone();
    for owed in [ware.price, 0, ware.price] {
        desk.interact_with(ware.pose.position);
        assert_eq!(desk.tower.merchant().owed, owed);
    }
    desk.interact_with(desk.first(HandleKind::MerchantHand).unwrap());
    assert_eq!(desk.tower.report().deals, 1);
}

#[test]
fn a_defence_is_carried_to_another_socket_and_turned() {
    let mut desk = Desk::at(Tower::staged(Scenario::Storey(2), TABLES.clone()), Handling::default(), 1);
    let from = desk.first(HandleKind::Defence).unwrap();
    let sockets = desk.tower.sockets().iter().map(|socket| socket.pose.position);
    let to = sockets.max_by(|a, b| a.distance(from).total_cmp(&b.distance(from))).unwrap();
    desk.interact_with(from);
    desk.look_at(to);
    desk.wait(0.5);
    let carried = |desk: &Desk| desk.tower.arms().carried(desk.tower.defences()[0].id).unwrap();
    let yaw = carried(&desk).yaw();
    desk.intent.cycle = 1;
    desk.wait(0.5);
    assert!(turn_between(yaw, carried(&desk).yaw()).abs() > 0.1);
    desk.interact_with(to);
    assert!(desk.first(HandleKind::Defence).unwrap().with_y(0.0).distance(to.with_y(0.0)) < 0.1);
}

#[test]
fn a_free_hand_can_take_a_brick_from_the_pile() {
    let mut desk = fighting(Handling::default(), 1);
    let arms = desk.tower.arms();
    let shift = arms.fit().pile().position - arms.hand(Side::Left).pose.position;
    let still =
        FreeHand { side: Side::Left, shift: Vec3::ZERO, turn: glam::Vec2::ZERO, grip: false, trigger: false };
    for free in [FreeHand { shift, ..still }, FreeHand { grip: true, ..still }] {
        desk.intent.free_hand = Some(free);
        desk.tick();
    }
    desk.intent.free_hand = None;
    desk.wait(1.0);
    assert_eq!(desk.tower.arms().hand(Side::Left).hold, Hold::Item(Item::Brick));
}
