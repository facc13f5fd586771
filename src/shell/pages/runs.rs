//! The pages that start, continue and sum up runs of the tower.

use std::time::{SystemTime, UNIX_EPOCH};

use super::{Page, Row, link};
use crate::shell::choices::Choice;
use crate::shell::menu::{Layout, Menu};
use crate::shell::{Shell, fresh_seed};
use crate::tower::{Difficulty, Outcome, Setup, Start, Tower, daily_seed};

impl Shell {
    pub(super) fn saved_run_rows(&self) -> Vec<Row> {
        let runs = self.profile.runs.iter().enumerate();
        runs.map(|(index, (_, save))| Row::new(save, Choice::Continue(index))).collect()
    }

    pub(super) fn best_run_rows(&self) -> Vec<Row> {
        let runs = self.profile.records.best.iter();
        runs.map(|run| {
            let end = if run.won { "Reached Heaven".to_owned() } else { format!("Storey {}", run.storey) };
            let setup = Setup { seed: run.seed, difficulty: run.difficulty, ..Setup::default() };
            let again = self.can_show_tower.then_some(Choice::Begin(setup));
            Row::new(format!("{end}, wave {}, on {}", run.wave, <&str>::from(run.difficulty)), again)
                .value(run.score)
                .note(format!("Choose it to climb seed {} again.", run.seed))
        })
        .collect()
    }
}

pub(super) fn tutorial() -> Choice {
    Choice::Begin(Setup { seed: fresh_seed(), start: Start::Tutorial, ..Setup::default() })
}

pub(super) fn new_run_rows() -> Vec<Row> {
    let normal = Setup { seed: fresh_seed(), ..Setup::default() };
    let day = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / 86_400;
    let run = |label, setup, note| Row::new(label, Choice::Begin(setup)).note(note);
    vec![
        run("Normal", normal, "Seven storeys, in about forty minutes."),
        run("Easy", Setup { difficulty: Difficulty::Easy, ..normal }, "Heaven is slow to anger."),
        run("Hard", Setup { difficulty: Difficulty::Hard, ..normal }, "For those who have reached the top."),
        run(
            "Today's tower",
            Setup { seed: daily_seed(day), ..normal },
            "The same waves and wares for everyone, all day.",
        ),
        run(
            "Endless",
            Setup { start: Start::Endless, ..normal },
            "Start at the top, and last as long as you can.",
        ),
        run(
            "Practice",
            Setup { armoury: true, invulnerable: true, ..normal },
            "Every weapon, no harm and no score.",
        ),
        Row::new("Tutorial", tutorial()).note("Learn to throw, gather and trade."),
    ]
}

pub(super) fn results(tower: &Tower) -> Menu<Choice> {
    let (setup, won) = (*tower.setup(), tower.outcome() == Some(Outcome::Won));
    let start = if setup.start == Start::Endless { Start::Endless } else { Start::Campaign };
    let mut rows = vec![
        Row::new("Climb again", Choice::Begin(Setup { seed: fresh_seed(), start, ..setup })),
        Row::new("Leave for the title", Choice::Title),
    ];
    if won {
        rows.insert(0, Row::new("Stay, and face waves without end", Choice::GoOn));
        rows.push(link("Credits", Page::Credits));
    }
    let report = tower.report();
    let score = if setup.is_scored() {
        format!("Score {}", tower.score())
    } else {
        "Practice is not scored".to_owned()
    };
    let text = format!(
        "{score}\nStorey {}, wave {}, in {:.0} minutes\n{} angels felled, {} deals struck\nSeed {}, on {}",
        tower.storey(),
        tower.wave(),
        report.minutes.ceil(),
        report.kills,
        report.deals,
        setup.seed,
        <&str>::from(setup.difficulty),
    );
    Menu::new(Layout::Narrow, if won { "The tower stands" } else { "The tower has fallen" }, text, rows)
}
