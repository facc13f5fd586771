//! The merchant's wares and his scale, and the signs that say what each costs and does.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, FloatExt, Quat, Vec3, vec3};

use super::merchant::{arrival, stature};
use super::moment::{Moment, ease, turn};
use super::signs::{Sign, Signs};
use super::sizes::*;
use super::{defences, marks, weapons};
use crate::frame::{Name, Pose, Scene, Tweak, yaw_of};
use crate::name;
use crate::tower::arms::Grabbable;
use crate::tower::contact::{HandleKind, Weapon};
use crate::tower::defences::DefenceKind;
use crate::tower::merchant::{Goods, MOST_WARES, Merchant, MerchantDoing, RelicForm, Ware};

/// A ware within this angle of the gaze is the one being looked at.
const GLANCE: f32 = 0.3;
const CHOSEN_LIFT: f32 = 0.05;

#[derive(Default)]
pub struct Stall {
    /// From 0, the light's pan down, to 1, the weights' pan down.
    tip: f32,
    lifts: [f32; MOST_WARES],
}

/// The ware that a hand is on or points at, or else the one that the player looks at.
pub fn interest<'a>(moment: &Moment<'a>) -> Option<&'a Ware> {
    let merchant = moment.tower.merchant();
    let off_gaze =
        |ware: &Ware| moment.head.forward().angle_between(ware.pose.position - moment.head.position);
    let wares = || merchant.wares.iter().filter(|_| arrival(merchant) >= 1.0);
    let seen =
        wares().filter(|ware| off_gaze(ware) < GLANCE).min_by(|a, b| off_gaze(a).total_cmp(&off_gaze(b)));
    wares().find(|ware| moment.is_focused(Grabbable::Handle(ware.id, HandleKind::Ware))).or(seen)
}

impl Stall {
    pub fn draw(&mut self, moment: &Moment, scene: &mut Scene) {
        let merchant = moment.tower.merchant();
        // It comes up through the floor as he lands.
        let risen = ease(0.7, 1.0, arrival(merchant));
        if risen == 0.0 {
            return;
        }
        let sunk = Pose::at(Vec3::NEG_Y * (1.0 - risen) * moment.arms.fit().eye_height);
        for (ware, lift) in merchant.wares.iter().zip(&mut self.lifts) {
            *lift = lift.lerp(f32::from(ware.chosen), moment.step.share(0.1));
            draw_ware(moment, ware, sunk * ware.pose, *lift, scene);
        }
        self.draw_scale(moment, sunk * scale_pose(merchant), scene);
    }

    fn draw_scale(&mut self, moment: &Moment, pose: Pose, scene: &mut Scene) {
        let merchant = moment.tower.merchant();
        let (light, owed) = (merchant.light_on_scale.max(0) as f32, merchant.owed as f32);
        self.tip = self.tip.lerp((owed + 1.0) / (owed + light + 2.0), moment.step.share(0.3));
        let tip = (self.tip + 0.012 * moment.sway(2.6)).clamp(0.0, 1.0);
        let heap = |node: Name, amount: f32| Tweak {
            scale: Vec3::splat((amount / 80.0).cbrt().min(1.3)),
            ..Tweak::of(node)
        };
        scene
            .draw(name!("scale"), pose)
            .clip(name!("tip"), tip)
            .tweak(heap(name!("light"), light))
            .tweak(heap(name!("weights"), owed));
        if light > 0.0 {
            let arm = Quat::from_rotation_z(SCALE_TILT * (1.0 - 2.0 * tip)) * Vec3::NEG_X * SCALE_ARM;
            marks::halo(scene, pose * (SCALE_PIVOT + arm + Vec3::Y * (0.04 - SCALE_DROP)), 0.15, 0.8);
        }
    }
}

fn scale_pose(merchant: &Merchant) -> Pose {
    Pose::at(merchant.scale.position) * turn(yaw_of(merchant.scale.position), 0.0, 0.0)
}

fn draw_ware(moment: &Moment, ware: &Ware, place: Pose, lift: f32, scene: &mut Scene) {
    scene.draw(name!("stall"), place).glow(-0.85 * lift);
    let pose =
        place * Pose::at(Vec3::Y * CHOSEN_LIFT * lift) * turn(0.4 * lift * moment.sway(4.0), -0.25, 0.0);
    let (model, ware_from_model) = miniature(ware.goods);
    let world_from_model = Affine3A::from(pose) * ware_from_model;
    let drawn = scene.draw(model, world_from_model).glow(0.35 * lift);
    let upgrades = match ware.goods {
        Goods::Weapon(_) | Goods::Defence(_) => Some(0),
        Goods::DefenceLevel(_) => Some(1),
        Goods::Upgrade(weapon) => Some(weapons::upgrades(moment, weapon) + 1),
        _ => None,
    };
    if let Some(upgrades) = upgrades {
        let drawn = weapons::upgraded(drawn, upgrades);
        if model == defences::model_of(DefenceKind::Ballista) {
            // Level, its bow would be seen edge on.
            drawn.turn(name!("head"), Quat::from_rotation_y(PI) * Quat::from_rotation_x(0.8));
        }
    }
    if matches!(ware.goods, Goods::Weapon(Weapon::Harp) | Goods::Upgrade(Weapon::Harp)) {
        weapons::draw_still_strings(world_from_model, scene);
    }
    if matches!(ware.goods, Goods::Upgrade(_) | Goods::DefenceLevel(_) | Goods::Storey) {
        marks::arrow(scene, pose * Pose::at(vec3(0.075, 0.0, 0.07)) * turn(0.0, 0.0, PI), 0.065);
    }
    if ware.chosen {
        marks::halo(scene, pose * (Vec3::NEG_Z * 0.06), 0.11, 0.6);
    }
}

/// The model that stands for some goods, shrunk and turned to show its best side on the stall.
fn miniature(goods: Goods) -> (Name, Affine3A) {
    let posed = |scale: f32, middle: Vec3, turn: Pose| {
        turn.scaled(Vec3::splat(scale)) * Affine3A::from_translation(-middle)
    };
    let weapon = |weapon: Weapon| match weapon {
        Weapon::Brick => posed(0.85, Vec3::ZERO, turn(1.2, 0.0, 0.0)),
        Weapon::Hammer | Weapon::ThunderHammer => {
            posed(0.42, vec3(0.0, 0.13, 0.0), turn(FRAC_PI_2, 0.35, 0.0))
        }
        Weapon::Crossbow => posed(0.36, vec3(0.0, 0.05, -0.17), turn(0.0, 1.1, 0.0)),
        Weapon::Harp => posed(0.38, vec3(0.0, 0.16, 0.0), turn(0.0, -0.25, 0.0)),
        Weapon::Cannon => posed(0.19, vec3(0.0, 0.0, -0.25), turn(-1.9, 0.5, 0.0)),
    };
    let model = match goods {
        Goods::Weapon(kind) | Goods::Upgrade(kind) => return (weapons::model_of(kind), weapon(kind)),
        Goods::Defence(kind) | Goods::DefenceLevel(kind) => {
            return (
                defences::model_of(kind),
                posed(0.33, Vec3::Y * WARE_SEAT / 0.33, turn(PI - 0.4, 0.0, 0.0)),
            );
        }
        Goods::Repair => name!("ware-repair"),
        Goods::Storey => name!("ware-storey"),
        Goods::Relic { form: RelicForm::Tablet, .. } => name!("relic-tablet"),
        Goods::Relic { form: RelicForm::Jar, .. } => name!("relic-jar"),
        Goods::Relic { form: RelicForm::Horn, .. } => name!("relic-horn"),
        Goods::Relic { form: RelicForm::Idol, .. } => name!("relic-idol"),
    };
    (model, Affine3A::IDENTITY)
}

pub fn post_prices(moment: &Moment, signs: &mut Signs, scene: &mut Scene) {
    let merchant = moment.tower.merchant();
    if arrival(merchant) < 1.0 {
        return;
    }
    for ware in &merchant.wares {
        let lip = ware.pose * Pose::at(vec3(-0.055, 0.012 - WARE_SEAT, 0.1)) * turn(0.0, -0.55, 0.0);
        signs.post(Sign::mounted(lip), format_args!("{}", ware.price), scene);
    }
    let purse = Sign::at(scale_pose(merchant) * vec3(0.04, 0.06, 0.14));
    match (merchant.light_on_scale, merchant.owed) {
        (light, _) if light < 0 => signs.post(purse, format_args!("{} light short", -light), scene),
        (light, 0) => signs.post(purse, format_args!("{light} light"), scene),
        (light, owed) => signs.post(purse, format_args!("{owed} to pay\n{light} light left"), scene),
    }
}

pub fn post_talk(moment: &Moment, signs: &mut Signs, scene: &mut Scene) {
    let merchant = moment.tower.merchant();
    if merchant.doing == MerchantDoing::Offering {
        let sign = Sign::at(merchant.hand.position + Vec3::Y * 0.09).above();
        let words = if merchant.gripped_by.is_some() { "Shake" } else { "Shake on it" };
        signs.post(sign, format_args!("{words}"), scene);
    }
    if let Some(ware) = interest(moment) {
        // Over the shelves on the ware's own side, clear of his face.
        let top = merchant.wares.iter().map(|each| each.pose.position.y).fold(0.0, f32::max);
        let over = vec3(0.44_f32.copysign(ware.pose.position.x), top + 0.14, -0.85);
        let card = Sign::at(over).above().wrapped(11.5).kept_in_view();
        signs.post_headed(
            card,
            format_args!("{} • {}", ware.name, ware.price),
            format_args!("{}", ware.effect),
            scene,
        );
    }
    if let Some(speech) = moment.tower.speech() {
        let sign = Sign::at(merchant.motion.pose * (vec3(0.0, 1.93, -0.2) * stature(moment)))
            .above()
            .wrapped(17.0)
            .kept_in_view();
        signs.post(sign, format_args!("“{speech}”"), scene);
    }
}
