//! All that is kept for a player. It is read once, at the start, and written behind the game's back.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::scribe::Scribe;
use super::{Home, Settings, Vault, settings_file};
use crate::flat::Mode;
use crate::tower::{Difficulty, Save};

const BEST_RUNS_KEPT: usize = 10;

pub struct Profile {
    home: Home,
    scribe: Scribe,
    pub records: Records,
    /// Unfinished runs, the last played first. Each has its own file, so a new run costs no old one.
    pub runs: Vec<(PathBuf, Save)>,
    tablets: HashMap<Mode, Value>,
    notices: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// Highest score first.
    pub best: Vec<BestRun>,
    /// The keys of the bestiary's entries that have been seen.
    pub met: BTreeSet<String>,
    pub tutorial_done: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestRun {
    /// The name of the run's save, so that a run that goes on after its win is listed once.
    pub run: String,
    pub score: u64,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub storey: u32,
    pub wave: u32,
    pub won: bool,
}

impl Records {
    fn merge(&mut self, news: Self) {
        self.best.extend(news.best);
        self.best.sort_by_key(|run| std::cmp::Reverse(run.score));
        let mut listed = BTreeSet::new();
        self.best.retain(|best| listed.insert(best.run.clone()));
        self.best.truncate(BEST_RUNS_KEPT);
        self.met.extend(news.met);
        self.tutorial_done |= news.tutorial_done;
    }
}

impl Profile {
    /// Never fails: what cannot be read is left alone, and told of in a notice.
    pub fn open(home: Home) -> (Self, Settings) {
        let (settings, mut notices) = settings_file::read(&home.join("settings.toml"));
        let records = read(home.join("scores.json"), &mut notices).unwrap_or_default();
        let runs =
            run_files(&home).filter_map(|path| Some((path.clone(), read(path, &mut notices)?))).collect();
        let progress = |&mode: &Mode| Some((mode, read(tablet_file(&home, mode), &mut notices)?));
        let tablets = Mode::ALL.iter().filter_map(progress).collect();
        notices.iter().for_each(|notice| log::warn!("{notice}"));
        (Self { home, scribe: Scribe::start(), records, runs, tablets, notices }, settings)
    }

    /// Something that went wrong with a file, in words for the player.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notices.pop().or_else(|| self.scribe.take_failure())
    }

    /// While it is, what should have been written waits in memory.
    pub fn is_short_of_room(&self) -> bool {
        self.scribe.is_short_of_room()
    }

    pub fn save_settings(&self, before: Settings, after: Settings) {
        let path = self.home.join("settings.toml");
        self.scribe.later(move || settings_file::write_changes(&path, &before, &after));
    }

    pub fn new_run_file(&self) -> PathBuf {
        self.home.join(&format!("saves/run-{:012x}.json", fastrand::u64(..1 << 48)))
    }

    /// Bots share one file, which Continue does not offer.
    pub fn bot_run_file(&self) -> PathBuf {
        self.home.join("saves/bot.json")
    }

    pub fn save_run(&mut self, path: PathBuf, save: Save) {
        self.runs.retain(|(other, _)| *other != path);
        self.runs.insert(0, (path.clone(), save.clone()));
        self.scribe.later(move || Vault(path.clone()).update(|_| save.clone()));
    }

    pub fn end_run(&mut self, path: PathBuf) {
        self.runs.retain(|(other, _)| *other != path);
        self.scribe.later(move || Vault(path.clone()).remove());
    }

    /// Adds to the records, keeping whatever another copy of the game has added meanwhile.
    pub fn record(&mut self, news: Records) {
        let before = self.records.clone();
        self.records.merge(news.clone());
        if self.records != before {
            let vault = Vault(self.home.join("scores.json"));
            self.scribe.later(move || {
                vault.update(|records: Option<Records>| {
                    let mut records = records.unwrap_or_default();
                    records.merge(news.clone());
                    records
                })
            });
        }
    }

    pub fn progress(&self, mode: Mode) -> Value {
        self.tablets.get(&mode).cloned().unwrap_or_default()
    }

    pub fn save_progress(&mut self, mode: Mode, progress: Value) {
        self.tablets.insert(mode, progress.clone());
        let vault = Vault(tablet_file(&self.home, mode));
        self.scribe.later(move || vault.update(|_| progress.clone()));
    }
}

fn read<T: DeserializeOwned>(path: PathBuf, notices: &mut Vec<String>) -> Option<T> {
    Vault(path).read(|notice| notices.push(notice)).unwrap_or_else(|error| {
        notices.push(format!("{error:#}"));
        None
    })
}

fn tablet_file(home: &Home, mode: Mode) -> PathBuf {
    home.join(&format!("saves/{}.json", mode.name()))
}

fn run_files(home: &Home) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(home.join("saves")).into_iter().flatten().flatten();
    let mut runs: Vec<(Option<SystemTime>, PathBuf)> = entries
        .filter(|entry| {
            entry.file_name().to_str().is_some_and(|name| name.starts_with("run-") && name.ends_with(".json"))
        })
        .map(|entry| (entry.metadata().and_then(|file| file.modified()).ok(), entry.path()))
        .collect();
    runs.sort();
    runs.into_iter().rev().map(|(_, path)| path)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(run: &str, score: u64) -> Records {
        let (run, difficulty) = (run.to_owned(), Difficulty::Normal);
        let best = vec![BestRun { run, score, difficulty, seed: 1, storey: 1, wave: 1, won: false }];
        Records { best, ..Records::default() }
    }

    #[test]
    fn two_copies_of_the_game_keep_each_other_s_scores_and_list_a_run_once() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Profile::open(Home::at(folder.path())).0;
        let (mut first, mut second) = (open(), open());
        first.record(best("a", 10));
        second.record(best("b", 20));
        first.record(best("a", 30));
        drop((first, second));
        assert_eq!(open().records.best.iter().map(|run| run.score).collect::<Vec<_>>(), [30, 20]);
    }
}
