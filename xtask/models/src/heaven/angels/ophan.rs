//! The ophan: wheels within wheels, their rims full of eyes.

use crate::heaven::anatomy::*;
use crate::kit::*;

pub fn build(detail: Detail) -> Model {
    let wheel = |name, radius: f32, eyes| Node::new(name, eyed_wheel(radius, 0.33, eyes, detail)).apart();
    let gimbal = |name, lean: Quat, wheel: Node| Node::empty(name).turned(lean).child(wheel);
    let spikes = dial(detail.pick(12, 12, 0), |_| ray(1.26, 1.62, 0.1));
    let mut body = Node::empty("body")
        .child(eye(0.42, detail))
        .child(gimbal(
            "outer-gimbal",
            pitch(FRAC_PI_2 - 0.3),
            wheel("outer", 1.28, 14).child(Node::new("spikes", spikes.pitch(FRAC_PI_2))),
        ))
        .child(gimbal("middle-gimbal", roll(0.9), wheel("middle", 1.04, 12)));
    if detail != Detail::Coarse {
        body = body.child(gimbal("inner-gimbal", roll(-0.7), wheel("inner", 0.8, 9)));
    }

    let fly = blink(fly())
        .turn("outer", |t| yaw(t * PI))
        .turn("outer-gimbal", |t| roll(0.3 * swing(t, 1.0, 0.0)))
        .turn("middle", |t| yaw(-t * TAU))
        .turn("middle-gimbal", |t| pitch(t * TAU))
        .turn("inner", |t| yaw(t * TAU))
        .turn("inner-gimbal", |t| pitch(1.2 - t * TAU));
    // The wheels flare out before it rams; stunned, they fall into one plane and leave the eye bare.
    let attack = close_lids(attack(), |t| stages(t, -0.55, 0.4))
        .scale("spikes", |t| Vec3::splat(1.0 + stages(t, 0.2, 0.1)))
        .scale("outer-gimbal", |t| Vec3::splat(1.0 + stages(t, 0.22, -0.05)));
    let stun = close_lids(stun(), |_| 0.5)
        .turn("middle-gimbal", |_| pitch(FRAC_PI_2))
        .turn("inner-gimbal", |_| pitch(FRAC_PI_2));
    Model::new(body).clip(fly).clip(attack).clip(stun).occlusion(0.2, 0.4)
}
