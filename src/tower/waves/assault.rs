//! Sends a wave's flights in, round by round, and then its boss.

use super::Plan;
use crate::frame::TICK_SECONDS;
use crate::tower::angels::{Angel, Coal, Doing, arrival};
use crate::tower::bosses::{self, Boss, BossKind};
use crate::tower::event::Event;
use crate::tower::field::Field;
use crate::tower::tables::Wave;

/// No flight comes while this many angels are in the sky.
const CROWD: usize = 120;

/// How far a wave has got.
#[derive(Clone, Debug, Default)]
pub struct Assault {
    begun: bool,
    flights_sent: usize,
    since_flight_seconds: f32,
    quiet_seconds: f32,
    /// Has its own dice, so that a seed brings the same flights however they are fought.
    seed: u64,
    boss: Option<BossKind>,
}

impl Assault {
    /// One whose flights are all spent, and whose boss is still to come.
    pub fn at_boss(wave: &Wave) -> Self {
        let flights_sent = wave.flights.len() * wave.rounds as usize;
        Self { begun: true, flights_sent, boss: wave.boss, ..Self::default() }
    }

    pub fn has_begun(&self) -> bool {
        self.begun
    }

    /// Sends what is due, and says whether the wave is over.
    pub fn tick(&mut self, field: &mut Field, plan: &Plan) -> bool {
        let tables = field.tables.clone();
        let (wave, pacing) = (plan.wave(&tables), tables.rules.waves);
        if !std::mem::replace(&mut self.begun, true) {
            (field.run.wrath, field.run.harm_taken) = (plan.wrath, 0.0);
            (self.seed, self.boss) = (field.run.dice("flights").u64(..), wave.boss);
            field.events.push(Event::WaveBegan);
        }
        let quiet = is_quiet(field);
        self.since_flight_seconds += TICK_SECONDS;
        self.quiet_seconds = if quiet { self.quiet_seconds + TICK_SECONDS } else { 0.0 };

        let (round, index) = (self.flights_sent / wave.flights.len(), self.flights_sent % wave.flights.len());
        if round == wave.rounds as usize {
            // The boss comes last, into an empty sky.
            if self.quiet_seconds > pacing.lull_seconds
                && let Some(kind) = self.boss.take()
            {
                bosses::flight::arrive(field, kind, plan.bearing);
                return false;
            }
            return quiet && self.boss.is_none() && field.count::<Angel>() == 0;
        }
        let next = &wave.flights[index];
        let due = if index == 0 && round > 0 {
            self.quiet_seconds >= pacing.lull_seconds
        } else {
            self.since_flight_seconds >= next.after || self.quiet_seconds >= pacing.breath_seconds
        };
        if due && field.count::<Angel>() < CROWD {
            field.dice =
                fastrand::Rng::with_seed(self.seed.wrapping_add(self.flights_sent as u64 * 0x9e37_79b9));
            let count = next.count as f32 * field.choir.count * (1.0 + pacing.surge * round as f32);
            // A fraction of an angel is rounded by chance.
            let count = ((count + field.dice.f32()) as u32).clamp(1, CROWD as u32);
            let bearing = plan.bearing + next.from.roll(&mut field.dice);
            arrival::arrive(field, next, count, bearing);
            self.flights_sent += 1;
            (self.since_flight_seconds, self.quiet_seconds) = (0.0, 0.0);
        }
        false
    }
}

/// Whether nothing is left that is worth fighting.
fn is_quiet(field: &mut Field) -> bool {
    let going = |angel: &Angel| angel.act.doing == Doing::Leaving && angel.stolen_light == 0;
    field.count::<Coal>() + field.count::<Boss>() == 0
        && field.world.query_mut::<&Angel>().into_iter().all(going)
}
