//! What a blow does to a boss: it staggers, a weak point breaks, a phase ends, it falls.

use hecs::Entity;

use super::WeakPoint;
use super::conduct::Actor;
use crate::tower::angels::Vitals;
use crate::tower::course::Place;
use crate::tower::event::Event;
use crate::tower::field::Field;
use crate::tower::light;
use crate::tower::tables::BossRow;

const STAGGER_SECONDS: f32 = 2.5;
/// How far below the platform a felled boss sinks.
const FALL_METRES: f32 = 30.0;

/// Wounds a weak point, and says how much health that took.
pub(in crate::tower) fn wound(
    field: &mut Field,
    entity: Entity,
    index: usize,
    damage: f32,
    flinch: bool,
) -> f32 {
    Actor::lift(field, entity, |actor, field| actor.wound(field, index, damage, flinch)).unwrap_or(0.0)
}

impl Actor {
    fn wound(&mut self, field: &mut Field, index: usize, damage: f32, flinch: bool) -> f32 {
        let tables = field.tables.clone();
        let row = &tables.bosses[self.boss.kind];
        let taken = self.boss.weak_points[index].vitals.wound(damage, flinch);
        self.boss.vitals.wound(taken, flinch);
        self.will.smarting += taken;
        if self.boss.weak_points[index].vitals.health <= 0.0 {
            self.break_weak_point(field, row, index);
        }
        if self.boss.is_winding_up() && self.will.smarting >= row.stagger * field.choir.health {
            self.will.attacks_made += 1;
            self.boss.vitals.stunned_seconds = STAGGER_SECONDS;
            field.events.push(Event::BossStaggered { at: self.pose.position });
            self.recover(row);
        }
        taken
    }

    fn break_weak_point(&mut self, field: &mut Field, row: &BossRow, index: usize) {
        let (kind, at) = (self.boss.kind, self.pose.position);
        let WeakPoint { offset, radius, .. } = self.boss.weak_points[index];
        self.boss.weak_points[index].open = false;
        field.events.push(Event::WeakPointBroken { at: self.pose * offset, radius });
        light::drop_orb(field, self.pose * offset, row.light / self.boss.weak_points.len() as f32);
        if self.boss.exposed().next().is_some() {
            return;
        }
        if self.boss.phase + 1 < row.phases.len() {
            (self.boss.phase, self.will.cycle) = (self.boss.phase + 1, 0);
            field.events.push(Event::BossPhaseBegan { kind, phase: self.boss.phase, at });
            self.recover(row);
        } else {
            self.boss.vitals = Vitals { health: 0.0, stunned_seconds: 0.0, ..self.boss.vitals };
            field.score_kill(row.score);
            field.events.push(Event::BossFelled { kind, at });
            self.leave(Place::at_height(self.here().bearing, row.station * 1.6, -FALL_METRES));
        }
    }
}
