//! The round of a run: a wave, its light, the merchant and the bell.

use glam::Vec3;

use super::defences::Dart;
use super::light::{self, Orb};
use super::merchant::stock;
use super::motion::{Motion, around};
use super::relics::Boon;
use super::run::Moment;
use super::{Event, Tower};

/// Before a wave that nobody has to ring for.
const READY_SECONDS: f32 = 6.0;
/// The least that passes between the last angel and the merchant.
const GATHERING_SECONDS: f32 = 2.0;
pub(super) const RISING_SECONDS: f32 = 4.0;
/// Interest on unspent light stops at this many times the wave's bounty.
const MOST_INTEREST: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The lessons before the merchant's first visit.
    Tutorial,
    /// A wave is about to come by itself. The merchant stays away until an angel has been felled.
    Ready,
    Fighting,
    /// The wave is over, and the light that is left flies in.
    Gathering,
    Trading,
    /// The tower gains a storey, behind a fade.
    Rising,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

impl Tower {
    /// Goes on from a won run into endless waves.
    pub fn go_on(&mut self) {
        if self.phase == Phase::Won {
            let run = &mut self.field.run;
            (run.endless, run.waves_here, run.wrath) = (true, 0, 0);
            self.call_merchant();
        }
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_ticks) = (phase, 0);
    }

    /// Moves the phase on by a tick, in which the bell may have been `rung` or the merchant's hand `shaken`.
    pub(super) fn advance(&mut self, rung: bool, shaken: bool) {
        match self.phase {
            Phase::Trading if shaken && self.stall.shake(&mut self.field, &self.battery) => {
                self.mark_checkpoint()
            }
            Phase::Ready | Phase::Trading if rung => {
                self.field.events.push(Event::BellRung { at: self.bell().position });
                self.begin_wave();
            }
            Phase::Ready if self.phase_seconds() >= READY_SECONDS => self.begin_wave(),
            Phase::Tutorial => self.fight(),
            Phase::Fighting => {
                self.fight();
                if self.field.run.integrity <= 0.0 {
                    self.end(Phase::Lost, Event::Lost);
                } else if self.assault.tick(&mut self.field, &self.plan) {
                    self.clear_wave();
                }
            }
            Phase::Gathering => {
                self.fight();
                if self.phase_seconds() >= GATHERING_SECONDS
                    && self.field.count::<Orb>() + self.field.count::<Dart>() == 0
                {
                    self.end_wave();
                }
            }
            Phase::Rising if self.phase_seconds() >= RISING_SECONDS => self.enter(Phase::Trading),
            // There is nothing in the sky to strike, or time has stopped.
            _ => self.field.blows.clear(),
        }
    }

    fn begin_wave(&mut self) {
        self.stall.close(&mut self.field);
        self.field.run.stock.clear();
        self.enter(Phase::Fighting);
    }

    fn clear_wave(&mut self) {
        let field = &mut self.field;
        let (scoring, flawless) = (field.tables.rules.score, field.run.harm_taken == 0.0);
        field.score(scoring.wave + if flawless { scoring.flawless_wave } else { 0.0 });
        field.events.push(Event::WaveCleared { flawless });
        light::drop_orb(field, around(0.0, 12.0, 6.0), field.run.this_storey(&field.tables).bounty);
        let purse = Vec3::Y * self.arms.fit().parapet_height();
        light::draw_in(field, purse, f32::MAX, purse, 0.0);
        self.enter(Phase::Gathering);
    }

    fn end_wave(&mut self) {
        let field = &mut self.field;
        let run = &mut field.run;
        (run.waves_cleared, run.waves_here) = (run.waves_cleared + 1, run.waves_here + 1);
        let bounty = run.this_storey(&field.tables).bounty * field.choir.light;
        let interest = run.light as f32 * field.boons.amount(Boon::Interest);
        run.earn(interest.min(bounty * MOST_INTEREST) as u32);
        run.mend(field.boons.amount(Boon::MendEachWave), &field.tables);
        let at_top = !run.endless && run.storey == field.tables.top_storey();
        if at_top && run.waves_left(&field.tables) == 0 {
            field.score(field.run.integrity * field.tables.rules.score.integrity_left);
            self.end(Phase::Won, Event::Won);
        } else {
            self.call_merchant();
        }
    }

    /// Time stops for all that is in the sky.
    fn end(&mut self, phase: Phase, event: Event) {
        for motion in self.field.world.query_mut::<&mut Motion>() {
            motion.step_to(motion.pose);
        }
        self.battery.defences.iter_mut().for_each(|defence| defence.beam_end = None);
        self.field.events.push(event);
        self.enter(phase);
    }

    fn call_merchant(&mut self) {
        let run = &mut self.field.run;
        run.moment = Moment::WaveCleared;
        run.stock = stock::choose(run, &self.field.tables);
        self.mark_checkpoint();
    }
}
