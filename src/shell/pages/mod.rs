//! What each menu says and offers.

mod runs;
mod settings;

use super::choices::Choice;
use super::knobs;
use super::menu::{Layout, Menu};
use super::{Game, Shell};
use crate::desktop::Button;
use crate::flat::Mode;
use crate::frame::Action;
use crate::tower::Tower;
use crate::tower::view::Host;
use runs::{new_run_rows, results, tutorial};

type Row = super::menu::Row<Choice>;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Title,
    NewRun,
    SavedRuns,
    Tablets,
    Chronicle,
    BestRuns,
    Bestiary,
    Relics,
    Credits,
    Settings,
    Comfort,
    Hands,
    Picture,
    Sound,
    Window,
    Buttons,
    Pause,
    Instructions(Mode),
    Controls(Mode),
    GiveUp,
    /// One paragraph of the ending.
    Ending(usize),
    Results,
}

impl Shell {
    pub(super) fn menu_of(&self, page: Page) -> Menu<Choice> {
        use Layout::{Narrow, Wide};
        let with_back = |layout, title: &str, text: &str, mut rows: Vec<Row>| {
            rows.push(Row::new("Back", Choice::Back));
            Menu::new(layout, title, text, rows)
        };
        match page {
            Page::Title => Menu::new(Layout::Title, "SHINAR", "", self.title_rows()),
            Page::NewRun => with_back(Narrow, "A new ascent", "", new_run_rows()),
            Page::SavedRuns => with_back(Wide, "Unfinished towers", "", self.saved_run_rows()),
            Page::Tablets => {
                let text = "When the tongues were confounded, each people kept its own story.";
                let row = |&mode: &Mode| {
                    Row::new(mode.about().title, Choice::Tablet(mode)).note(mode.about().blurb)
                };
                with_back(Narrow, "The four tablets", text, Mode::ALL.iter().map(row).collect())
            }
            Page::Chronicle => {
                let pages =
                    [("Best runs", Page::BestRuns), ("Bestiary", Page::Bestiary), ("Credits", Page::Credits)];
                with_back(Narrow, "Chronicle", "", pages.map(|(label, page)| link(label, page)).into())
            }
            Page::BestRuns => {
                let text = if self.profile.records.best.is_empty() {
                    "No tower has yet stood or fallen."
                } else {
                    ""
                };
                with_back(Wide, "Best runs", text, self.best_run_rows())
            }
            Page::Bestiary => with_back(Wide, "Bestiary", "", self.bestiary_rows()),
            Page::Credits => with_back(Wide, "Credits", &self.play.tables.credits().join("\n"), Vec::new()),
            Page::Settings => with_back(Narrow, "Settings", "", self.settings_rows()),
            Page::Comfort => with_back(Wide, "Comfort", "", self.comfort_rows()),
            Page::Hands => with_back(Wide, "Hands", "", self.knob_rows(knobs::HANDS)),
            Page::Picture => with_back(Wide, "Picture", "", self.knob_rows(knobs::PICTURE)),
            Page::Sound => with_back(Wide, "Sound", "", self.knob_rows(knobs::SOUND)),
            Page::Window => with_back(Wide, "Window", "", self.knob_rows(knobs::WINDOW)),
            Page::Buttons => with_back(Wide, "Keys and buttons", "", self.button_rows()),
            Page::Relics => {
                let relics = self.play.tower().into_iter().flat_map(Tower::relics);
                with_back(
                    Wide,
                    "Your relics",
                    "",
                    relics.map(|relic| Row::new(&relic.name, None).note(&relic.text)).collect(),
                )
            }
            Page::Pause => {
                let standing = |tower: &Tower| {
                    format!("{}\nWave {}, score {}", tower.storey_name(), tower.wave(), tower.score())
                };
                Menu::new(
                    Narrow,
                    "Paused",
                    self.play.tower().map(standing).unwrap_or_default(),
                    self.pause_rows(),
                )
            }
            Page::Instructions(mode) => {
                with_back(Wide, mode.about().title, &mode.about().instructions.join("\n"), Vec::new())
            }
            Page::Controls(mode) => {
                let row = |&(action, deed): &(Action, &str)| {
                    Row::new(deed, None).value(listed(self.settings.bindings.of_action(action)))
                };
                with_back(Wide, "Controls", "", mode.about().actions.iter().map(row).collect())
            }
            Page::GiveUp => {
                let rows = vec![Row::new("Keep building", Choice::Back), Row::new("Give up", Choice::GiveUp)];
                Menu::new(
                    Narrow,
                    "Give up?",
                    "This run is scored as it stands, and cannot be continued.",
                    rows,
                )
            }
            Page::Ending(index) => {
                let ending = self.play.tables.ending();
                let next = if index + 1 < ending.len() { Page::Ending(index + 1) } else { Page::Results };
                let text = ending.get(index).map_or("", String::as_str);
                Menu::new(Wide, "The seventh storey", text, vec![Row::new("Go on", Choice::Next(next))])
            }
            Page::Results => self.play.tower().map_or_else(|| self.menu_of(Page::Title), results),
        }
    }

    fn title_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        if !self.can_show_tower {
            rows.push(
                Row::new("The tower needs Vulkan", None)
                    .note("Update the graphics driver. `shinar doctor` says more."),
            );
        } else {
            match self.saved_run_rows().as_slice() {
                [] => {}
                [run] => rows.push(Row::new("Continue", Choice::Continue(0)).note(&run.label)),
                runs => rows.push(
                    link("Continue", Page::SavedRuns)
                        .note(format!("{} towers stand unfinished.", runs.len())),
                ),
            }
            if !self.profile.records.tutorial_done {
                rows.push(
                    Row::new("Begin", tutorial())
                        .note("Learn to throw, gather and trade. Then Heaven answers."),
                );
            }
            rows.push(link("New ascent", Page::NewRun).note("Raise seven storeys against the angels."));
        }
        rows.push(link("The tablets", Page::Tablets).note("Four more games, from the scattered peoples."));
        rows.push(
            link("Chronicle", Page::Chronicle).note("Your best runs, and the angels that you have met."),
        );
        rows.extend([link("Settings", Page::Settings), Row::new("Quit", Choice::Quit)]);
        rows
    }

    fn bestiary_rows(&self) -> Vec<Row> {
        let entries = self.play.tables.bestiary();
        entries
            .map(|entry| match self.profile.records.met.contains(entry.key) {
                true => Row::new(entry.name, None).note(format!("{}\n{}", entry.text, entry.counter)),
                false => Row::new("· · ·", None).note("Not yet met. Build higher."),
            })
            .collect()
    }

    fn pause_rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::new("Resume", Choice::Back)];
        let mut leave = vec![Row::new("Leave for the title", Choice::Title), Row::new("Quit", Choice::Quit)];
        match &self.play.game {
            Game::Tower(tower) if tower.tutorial().is_some() => {
                rows.push(Row::new("Skip the tutorial", Choice::SkipTutorial));
            }
            Game::Tower(tower) => {
                rows.extend(tower.relics().next().map(|_| link("Your relics", Page::Relics)));
                leave = leave
                    .into_iter()
                    .map(|row| row.note("The run is saved after each wave and each deal."))
                    .collect();
                leave.insert(0, link("Give up this run", Page::GiveUp));
                rows.push(link("Bestiary", Page::Bestiary));
            }
            Game::Tablet(mode, _) => {
                rows.push(link("How to play", Page::Instructions(*mode)));
                rows.extend((self.host == Host::Window).then(|| link("Controls", Page::Controls(*mode))));
            }
            Game::None => {}
        }
        rows.extend((self.host == Host::Headset).then(recentre));
        rows.push(link("Settings", Page::Settings));
        rows.extend(leave);
        rows
    }
}

fn link(label: &str, page: Page) -> Row {
    Row::new(label, Choice::Open(page))
}

fn listed(buttons: impl Iterator<Item = Button>) -> String {
    let names: Vec<_> = buttons.filter_map(Button::name).collect();
    if names.is_empty() { "None".to_owned() } else { names.join(", ") }
}

fn recentre() -> Row {
    Row::new("Recentre", Choice::Recentre).note("Puts you in the middle of the platform, facing forward.")
}
