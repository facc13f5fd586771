//! Weapons and their shot, wherever they are: racked, holstered, held or flying.

use glam::{Affine3A, FloatExt, Vec3, vec3};

use super::marks;
use super::moment::{Moment, ease};
use crate::frame::{Drawn, Name, Pose, Scene};
use crate::name;
use crate::tower::arms::layout::*;
use crate::tower::arms::{Grabbable, Item, Place, Shown};
use crate::tower::contact::Weapon;

pub fn model_of(weapon: Weapon) -> Name {
    match weapon {
        Weapon::Brick => name!("brick"),
        Weapon::Hammer => name!("hammer"),
        Weapon::ThunderHammer => name!("thunder-hammer"),
        Weapon::Crossbow => name!("crossbow"),
        Weapon::Harp => name!("harp"),
        Weapon::Cannon => name!("cannon"),
    }
}

/// Shows the parts that this many upgrades add.
pub fn upgraded(drawn: Drawn<'_>, upgrades: usize) -> Drawn<'_> {
    drawn.show(name!("upgrade-1"), upgrades >= 1).show(name!("upgrade-2"), upgrades >= 2)
}

pub fn draw(moment: &Moment, scene: &mut Scene) {
    for thing in moment.arms.things(moment.hands, moment.viewpoint.blend) {
        draw_thing(moment, thing, scene);
    }
}

pub fn upgrades(moment: &Moment, weapon: Weapon) -> usize {
    moment.arms.loadout().level(weapon).unwrap_or(0).into()
}

fn draw_thing(moment: &Moment, Shown { item, pose, place }: Shown, scene: &mut Scene) {
    // A shot grows as it goes, so that the eye can follow it to its mark.
    let (far, size) = match place {
        Place::Flying => (
            ease(1.0, 20.0, pose.position.distance(moment.head.position)),
            size_in_flight(moment, item, pose.position),
        ),
        _ => (0.0, 1.0),
    };
    let mut plain = |model: Name, scale: f32| {
        scene.draw(model, pose.scaled(Vec3::splat(scale * size)));
    };
    match item {
        Item::Brick => plain(name!("brick"), 1.0 + far),
        Item::Powder => plain(name!("powder"), 1.0),
        Item::Ball => plain(name!("ball"), 1.0 + 2.0 * far),
        Item::Bolt => plain(name!("bolt"), 1.0 + 3.0 * far),
        Item::Note => plain(name!("note"), 0.4 + 2.0 * far),
        gear => draw_gear(moment, gear, pose, size, place, scene),
    }
}

/// What flits past the face looks no larger than it does a few metres off, or it would flash. It has its whole size
/// again as it reaches a hand or its rack.
fn size_in_flight(moment: &Moment, item: Item, at: Vec3) -> f32 {
    let whole_at_metres = match item {
        Item::Note => 5.0,
        Item::Harp | Item::Crossbow => 4.0,
        _ => 3.0,
    };
    let size = (at.distance(moment.head.position) / whole_at_metres).clamp(0.05, 1.0);
    let homes = moment.hands.0.into_iter().chain([moment.arms.fit().rack(item.weapon())]);
    let nearest = homes.map(|home| home.position.distance(at)).fold(f32::MAX, f32::min);
    size.lerp(1.0, ease(0.4, 0.0, nearest))
}

fn draw_gear(moment: &Moment, item: Item, pose: Pose, size: f32, place: Place, scene: &mut Scene) {
    let (weapon, world_from_gear) = (item.weapon(), pose.scaled(Vec3::splat(size)));
    let drawn = upgraded(scene.draw(model_of(weapon), world_from_gear), upgrades(moment, weapon));
    let drawn = drawn.glow(moment.highlight(Grabbable::Gear(item)));
    match item {
        Item::ThunderHammer => {
            drawn.clip(name!("crackle"), moment.cycle(3.0));
        }
        Item::Crossbow => {
            let crossbow = moment.arms.crossbow();
            let bolts = [name!("bolt-1"), name!("bolt-2"), name!("bolt-3")].into_iter().zip(1..);
            let drawn = drawn.clip(name!("draw"), crossbow.draw);
            bolts.fold(drawn, |drawn, (bolt, count)| drawn.show(bolt, crossbow.bolts >= count));
        }
        Item::Harp if matches!(place, Place::Hand(_)) => draw_played_strings(moment, pose, scene),
        Item::Harp => draw_still_strings(world_from_gear, scene),
        _ => {}
    }
}

fn string_ends(string: usize) -> [Vec3; 2] {
    [HARP_STRING_FOOT, HARP_STRING_TOP].map(|height| harp_string(string).with_y(height))
}

pub fn draw_still_strings(world_from_harp: Affine3A, scene: &mut Scene) {
    for string in 0..HARP_STRINGS {
        let [foot, top] = string_ends(string).map(|end| world_from_harp.transform_point3(end));
        marks::line(scene, foot, top, foot.distance(top) * 0.009);
    }
}

/// A string is bright while it rings. The one that comes next is thick, and an arrow points at it.
fn draw_played_strings(moment: &Moment, pose: Pose, scene: &mut Scene) {
    let (harp, next) = (moment.arms.harp(), moment.arms.next_string());
    for string in 0..HARP_STRINGS {
        let age = harp.since_pluck[string].min(2.0);
        let quiver = 0.012 * (1.0 - age / 2.0).powi(4) * (age * (70.0 + 9.0 * string as f32)).cos();
        let middle = pose * (harp_string(string) + Vec3::X * (harp.bend[string] + quiver));
        let (radius, glow) = (if string == next { 0.006 } else { 0.002 }, -ease(0.2, 0.7, age));
        for end in string_ends(string) {
            marks::line(scene, pose * end, middle, radius).glow(glow);
        }
        if string == next {
            let hover = vec3(0.0, 0.03 + 0.006 * moment.sway(1.2), 0.015);
            marks::arrow(scene, pose * Pose::at(harp_string(string) + hover), 0.06);
            marks::ring(scene, pose * Pose::at(harp_string(string) + Vec3::Z * 0.01), 0.022);
        }
    }
}
