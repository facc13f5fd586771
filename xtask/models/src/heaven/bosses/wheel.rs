//! The Great Wheel: the ophanim's lord, a burning cartwheel eleven metres across.

use crate::heaven::anatomy::*;
use crate::kit::*;

use super::{glyph, socket};

pub fn build() -> Model {
    let fine = Detail::Fine;
    let spoke = lathe(&[(0.3, 1.4), (0.14, 1.9), (0.3, 2.4), (0.12, 2.9), (0.12, 3.3), (0.28, 3.8)], 8);
    let rim_eyes = dial(36, |index| match index % 6 {
        2..=4 => eyelet(0.4, fine).roll(FRAC_PI_2).at([0.0, 4.35, -0.42]),
        _ => Mesh::default(),
    });
    let frame = band(3.7, 5.0, 0.8, 48)
        + band(2.1, 2.7, 0.5, 36)
        + rim_eyes
        + dial(24, |index| glyph(index).scaled(0.38).at([0.0, 2.4, -0.27]))
        + dial(12, |_| spoke.clone().at([0.0, 0.0, 0.3])).material(Material::Metal)
        + dial(48, |_| ray(5.0, 5.5, 0.3))
        + dial(6, |_| socket(0.9).at([0.0, 4.3, -0.35]))
        + socket(1.3);
    let fire = |name, turn: f32, height: f32, z: f32| {
        let flames = dial(18, |index| {
            flamelet(height + 0.5 * (index % 3) as f32, 1.2, fine).roll(0.35).at([0.0, 4.9, z])
        });
        Node::new(name, flames.roll(turn)).apart()
    };
    // These lean only a little, so that they never hide a weak point.
    let orbit = |name, radius: f32, lean: f32| {
        let wheel = Node::new(name, eyed_rim(radius, 0.95, 30, fine)).apart();
        Node::empty("gimbal").at([0.0, 0.0, 1.5]).turned(roll(lean) * pitch(0.6)).child(wheel)
    };
    let body = Node::new("body", frame).children([
        fire("fire", 0.0, 1.5, 0.15),
        fire("far-fire", TAU / 36.0, 2.0, 0.35),
        orbit("orbit", 8.6, 0.0),
        orbit("far-orbit", 9.7, FRAC_PI_2),
    ]);

    let leap = |lag: f32| move |t| Vec3::splat(1.0 + 0.035 * swing(t, 20.0, lag));
    let fly = loom()
        .scale("fire", leap(0.0))
        .scale("far-fire", leap(0.5))
        .turn("orbit", |t| roll(t * TAU))
        .turn("far-orbit", |t| roll(-t * TAU));
    let attack = attack()
        .scale("far-fire", |t| Vec3::splat(1.0 + stages(t, 0.3, 0.15)))
        .scale("gimbal", |t| Vec3::splat(1.0 + stages(t, 0.2, -0.15)));
    let stun = stun().scale("fire", |_| Vec3::splat(0.8)).scale("far-fire", |_| Vec3::splat(0.75));
    Model::new(body).clip(fly).clip(attack).clip(stun).occlusion(1.0, 0.7)
}
