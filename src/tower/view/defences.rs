//! Defences, their sockets, and their darts and beams.

use glam::Vec3;

use super::calm::{Steady, Widest};
use super::marks;
use super::moment::{Moment, ease};
use super::sizes::DEFENCE_EYE;
use super::weapons::upgraded;
use crate::frame::{Name, Pose, Scene};
use crate::name;
use crate::tower::arms::Grabbable;
use crate::tower::contact::HandleKind;
use crate::tower::defences::{Defence, DefenceKind};

pub fn model_of(kind: DefenceKind) -> Name {
    match kind {
        DefenceKind::Ballista => name!("ballista"),
        DefenceKind::SunMirror => name!("sun-mirror"),
        DefenceKind::Bell => name!("bell"),
        DefenceKind::Lamp => name!("lamp"),
    }
}

#[derive(Default)]
pub struct Defences {
    /// In the order of the tower's list.
    aims: Vec<Steady>,
}

impl Defences {
    pub fn draw(&mut self, moment: &Moment, scene: &mut Scene) {
        for socket in moment.tower.sockets() {
            scene.draw(name!("socket"), socket.pose).glow(if socket.inviting { 0.4 } else { 0.0 });
            if socket.inviting {
                marks::level_ring(scene, socket.pose.position + Vec3::Y * 0.06, 0.24);
            }
        }
        self.aims.resize(moment.tower.defences().len(), Steady::default());
        for (defence, steady) in moment.tower.defences().iter().zip(&mut self.aims) {
            let aim = steady.follow(Pose::facing(Vec3::ZERO, defence.aim), 0.0, moment.step) * Vec3::NEG_Z;
            draw_defence(moment, &Defence { aim, ..*defence }, scene);
        }
        for (_, motion) in &mut moment.tower.darts() {
            scene.draw(name!("bolt"), motion.at(moment.viewpoint.blend).scaled(Vec3::new(4.0, 4.0, 2.5)));
        }
    }
}

pub fn draw_defence(moment: &Moment, defence: &Defence, scene: &mut Scene) {
    let pose = defence.motion.at(moment.viewpoint.blend);
    let scale = if defence.for_sale { 0.35 } else { 0.9 + 0.1 * defence.level as f32 };
    let (eye, age) = (pose * (DEFENCE_EYE * scale), defence.seconds_since_acting);
    let drawn =
        upgraded(scene.draw(model_of(defence.kind), pose.scaled(Vec3::splat(scale))), defence.level - 1)
            .glow(moment.highlight(Grabbable::Handle(defence.id, HandleKind::Defence)));
    let aim = Pose::facing(Vec3::ZERO, pose.orientation.inverse() * defence.aim).orientation;
    match defence.kind {
        DefenceKind::Ballista => {
            drawn
                .turn(name!("head"), aim)
                .clip(name!("draw"), ease(0.15, 0.8, age))
                .show(name!("bolt-1"), age > 0.8);
        }
        DefenceKind::Bell => {
            drawn.clip(name!("ring"), (age / 2.0).min(1.0));
            if age < 0.6 {
                marks::ring(scene, moment.shown_at(eye), 0.2 + age * 0.5);
            }
        }
        DefenceKind::SunMirror => {
            drawn.turn(name!("head"), aim);
            if let Some(end) = defence.beam_end {
                marks::line(scene, eye, end, 0.008 + 0.006 * defence.level as f32);
                marks::halo(scene, end, Widest::HALO.fit(0.9, end, moment.head.position), 0.8);
            }
        }
        DefenceKind::Lamp => marks::halo(scene, eye, scale * (0.3 + 0.2 * ease(1.0, 0.0, age)), 0.7),
    }
}
