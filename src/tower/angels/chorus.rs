//! What heralds and virtues do for the rest, found in one pass so that no angel need search the others.

use glam::Vec3;

use super::{Angel, AngelKind};
use crate::frame::TICK_SECONDS;
use crate::tower::bosses::Boss;
use crate::tower::field::Field;
use crate::tower::motion::Motion;
use crate::tower::tables::Combat;

#[derive(Clone, Copy, Default)]
pub(super) struct Chorus {
    trumpeting: bool,
    healing: bool,
    /// How much health it lacks, and where it is.
    most_wounded: Option<(f32, Vec3)>,
    /// There is someone for heralds and virtues to help.
    pub fighters: bool,
}

impl Chorus {
    pub fn of(field: &mut Field) -> Self {
        let mut chorus = Self { fighters: field.count::<Boss>() > 0, ..Self::default() };
        for (angel, motion) in field.world.query_mut::<(&Angel, &Motion)>() {
            match angel.kind {
                AngelKind::Herald => chorus.trumpeting |= angel.is_casting(),
                AngelKind::Virtue => chorus.healing |= angel.is_casting(),
                AngelKind::Gleaner => {}
                _ => {
                    chorus.fighters = true;
                    let wound = angel.vitals.full_health - angel.vitals.health;
                    if chorus.most_wounded.is_none_or(|(worst, _)| wound > worst) {
                        chorus.most_wounded = Some((wound, motion.position()));
                    }
                }
            }
        }
        chorus
    }

    /// Heals and hastens one angel, for a tick.
    pub fn bless(&self, angel: &mut Angel, combat: &Combat) {
        if self.healing && angel.kind != AngelKind::Virtue {
            angel.vitals.heal(combat.virtue_healing * TICK_SECONDS);
        }
        let mends = angel.kind == AngelKind::Virtue && angel.is_casting();
        angel.mending = self.most_wounded.filter(|_| mends).map(|(_, position)| position);
        angel.hastened = self.trumpeting && angel.kind != AngelKind::Herald;
    }
}
