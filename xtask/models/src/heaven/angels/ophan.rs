//! The ophan: wheels within wheels, their rims full of eyes.

use crate::heaven::anatomy::*;
use crate::kit::*;

pub fn build(detail: Detail) -> Model {
    let wheel = |name: &str, radius: f32, eyes, lean: f32| {
        let wheel = Node::new(name, eyed_wheel(radius, 0.27, eyes, detail)).apart();
        Node::empty(format!("{name}-gimbal")).turned(roll(lean)).child(wheel)
    };
    let spikes = Node::new("spikes", dial(detail.pick(16, 16, 0), |_| ray(1.38, 1.72, 0.1)));
    let rim = Node::new("rim", eyed_rim(1.25, 0.32, 16, detail)).child(spikes).apart();
    let mut body = Node::empty("body").children([eye(0.45, detail), rim, wheel("middle", 1.04, 13, 0.9)]);
    if detail != Detail::Coarse {
        body = body.child(wheel("inner", 0.84, 11, -0.7));
    }

    let fly = blink(fly())
        .turn("rim", |t| yaw(0.3 * swing(t, 1.0, 0.0)) * roll(t * TAU / 4.0))
        .turn("middle", |t| yaw(-t * TAU))
        .turn("middle-gimbal", |t| roll(t * TAU) * pitch(0.8 + 0.25 * swing(t, 2.0, 0.0)))
        .turn("inner", |t| yaw(t * TAU))
        .turn("inner-gimbal", |t| roll(-t * TAU) * pitch(-0.85));
    // The wheels flare out before it rams; stunned, they fall into one plane and leave the eye bare.
    let attack = close_lids(attack(), |t| stages(t, -0.55, 0.4))
        .scale("spikes", |t| Vec3::splat(1.0 + stages(t, 0.2, 0.1)))
        .scale("rim", |t| Vec3::splat(1.0 + stages(t, 0.22, -0.05)));
    let stun = close_lids(stun(), |_| 0.5)
        .turn("middle-gimbal", |_| pitch(FRAC_PI_2))
        .turn("inner-gimbal", |_| pitch(FRAC_PI_2));
    Model::new(body).clip(fly).clip(attack).clip(stun).occlusion(0.2, 0.4)
}
