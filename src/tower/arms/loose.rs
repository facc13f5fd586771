//! Things put down or dropped: they tumble, lie a while, and then go back where they belong.

use glam::Vec3;
use hecs::Entity;
use rapier3d::prelude::RigidBodyHandle;

use super::flight::Ending;
use super::gear::Whereabouts;
use super::{Arms, EventKind, Item, Thing};
use crate::frame::{Pose, TICK_SECONDS};

/// How long a thing lies where it fell. One that is set on the parapet stays there.
const LYING_SECONDS: f32 = 2.5;
/// Beyond this many, even those on the parapet are cleared.
const MOST_KEPT: usize = 12;
/// A change of speed in one tick that is heard as a knock.
const KNOCK: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Loose {
    body: RigidBodyHandle,
    velocity: Vec3,
    seconds: f32,
}

impl Arms {
    pub(super) fn set_loose(&mut self, item: Item, pose: Pose, velocity: Vec3, spin: Vec3) {
        let body = self.physics.add(item, pose, velocity, spin);
        let entity = self.world.spawn((Thing::new(item, pose), Loose { body, velocity, seconds: 0.0 }));
        self.track_gear(item, Whereabouts::Away(entity));
    }

    /// Takes a flying or loose thing out of the world.
    pub(super) fn remove(&mut self, entity: Entity) -> Option<Thing> {
        let (&thing, loose) = self.world.query_one_mut::<(&Thing, Option<&Loose>)>(entity).ok()?;
        if let Some(loose) = loose {
            self.physics.remove(loose.body);
        }
        self.world.despawn(entity).ok().map(|()| thing)
    }

    pub(super) fn tumble(&mut self) {
        if self.physics.is_idle() {
            return;
        }
        self.physics.step();
        let things = self.world.query_mut::<(Entity, &mut Thing, &mut Loose)>();
        for (index, (entity, thing, loose)) in things.into_iter().enumerate() {
            let (pose, velocity) = self.physics.motion(loose.body);
            let knock = velocity.distance(loose.velocity);
            if knock > KNOCK {
                self.outbox.heard(EventKind::Clattered { item: thing.item, speed: knock }, pose.position);
            }
            thing.motion.step_to(pose);
            (loose.velocity, loose.seconds) = (velocity, loose.seconds + TICK_SECONDS);
            let kept = index < MOST_KEPT && pose.position.y > self.fit.parapet_height() - 0.1;
            if loose.seconds > LYING_SECONDS && !kept {
                self.endings.push((entity, Ending::Gone));
            }
        }
    }
}
