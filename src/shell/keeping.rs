//! When a game is saved, scored and forgotten.

use super::{Game, Shell};
use crate::store::{BestRun, Records};
use crate::tower::{Outcome, Setup, Start};

impl Shell {
    /// Call after each tick of a game, saying whether it had ended before that tick.
    pub(super) fn keep(&mut self, had_ended: bool) {
        let by_bot = self.play.has_bot();
        match &mut self.play.game {
            Game::None => {}
            Game::Tablet(mode, game) => {
                if let Some(progress) = game.take_progress().filter(|_| !by_bot) {
                    self.profile.save_progress(*mode, progress);
                }
            }
            Game::Tower(tower) => {
                let (save, just_ended) = (tower.take_save(), tower.outcome().is_some() && !had_ended);
                let was_learning = std::mem::replace(&mut self.learning, tower.tutorial().is_some());
                if just_ended {
                    self.end_run();
                } else if let Some(save) = save {
                    self.profile.save_run(self.run_file.clone(), save);
                    self.keep_records(false);
                } else if was_learning && !self.learning {
                    self.keep_records(false);
                }
            }
        }
    }

    /// The score is written before the save is removed, so a kill between the two loses neither.
    pub(super) fn end_run(&mut self) {
        self.keep_records(true);
        self.profile.end_run(self.run_file.clone());
    }

    /// Notes the angels that were met, and the score of a run that is `over`.
    fn keep_records(&mut self, over: bool) {
        let Some(tower) = self.play.tower().filter(|_| !self.play.has_bot()) else { return };
        let Setup { seed, difficulty, start, .. } = *tower.setup();
        let best = BestRun {
            run: self.run_file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            score: tower.score(),
            difficulty,
            seed,
            storey: tower.storey(),
            wave: tower.wave(),
            won: start != Start::Endless && (tower.is_endless() || tower.outcome() == Some(Outcome::Won)),
        };
        self.profile.record(Records {
            best: (over && tower.setup().is_scored()).then_some(best).into_iter().collect(),
            met: tower.report().met.iter().map(|key| key.to_string()).collect(),
            tutorial_done: tower.tutorial().is_none(),
        });
    }
}
