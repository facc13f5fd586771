//! The checkpoint after each wave and each deal, at which all but the player's arms is built again from the
//! run's facts. A resumed run is built the same way, so it plays out just as one that never stopped.

use super::defences::battery::Battery;
use super::merchant::stall::Stall;
use super::merchant::stock;
use super::run::Moment;
use super::waves::{Assault, Plan};
use super::{Phase, Save, Start, Tower};

impl Tower {
    /// The run as it stood at the last checkpoint, once for each.
    pub fn take_save(&mut self) -> Option<Save> {
        self.save.take()
    }

    pub(super) fn mark_checkpoint(&mut self) {
        self.field.run.checkpoints += 1;
        self.save = Some(self.field.run.clone());
        self.arms.checkpoint();
        self.rebuild();
    }

    /// Builds all but the arms from the run's facts.
    pub(super) fn rebuild(&mut self) {
        let field = &mut self.field;
        field.clear();
        if field.run.moment == Moment::Outset && field.run.setup.start == Start::Endless {
            field.run.moment = Moment::WaveCleared;
            field.run.stock = stock::choose(&field.run, &field.tables);
        }
        self.plan = Plan::of(&field.run, &field.tables);
        field.choir = self.plan.choir;
        self.assault = Assault::default();
        self.loadout = field.boons.loadout(&field.run, &field.tables);
        self.battery = Battery::of(&field.run, self.arms.fit());
        let run = &field.run;
        let phase = match run.moment {
            Moment::Outset => Phase::Ready,
            Moment::WaveCleared if run.tally.kills == 0 && run.waves_cleared > 0 => Phase::Ready,
            Moment::WaveCleared | Moment::DealSealed => Phase::Trading,
            Moment::StoreyRaised => Phase::Rising,
        };
        self.stall =
            if phase == Phase::Ready { Stall::default() } else { Stall::open(field, self.arms.fit()) };
        self.enter(phase);
        self.list_surroundings();
    }
}
