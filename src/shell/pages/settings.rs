//! The rows of the settings' pages.

use strum::IntoEnumIterator;

use super::{Page, Row, link, listed, recentre};
use crate::desktop::Control;
use crate::shell::Shell;
use crate::shell::choices::Choice;
use crate::shell::knobs::{self, Knob};
use crate::tower::view::Host;

impl Shell {
    pub(super) fn settings_rows(&self) -> Vec<Row> {
        let pages = [
            ("Comfort", Page::Comfort),
            ("Hands", Page::Hands),
            ("Picture", Page::Picture),
            ("Sound", Page::Sound),
        ];
        let in_window = [("Window", Page::Window), ("Keys and buttons", Page::Buttons)];
        let pages = pages.into_iter().chain(in_window.into_iter().filter(|_| self.host == Host::Window));
        pages.map(|(label, page)| link(label, page)).collect()
    }

    pub(super) fn comfort_rows(&self) -> Vec<Row> {
        let mut rows = self.knob_rows(knobs::COMFORT);
        if self.host == Host::Headset {
            let height = self.settings.handling.eye_height;
            let row = Row::new("Measure my height", Choice::MeasureHeight)
                .value(height.map_or("Not measured".to_owned(), |metres| format!("Eyes at {metres:.2} m")));
            rows.insert(1, row.note("Sit or stand as you will play, look ahead, and choose this."));
            rows.insert(2, recentre());
        }
        rows
    }

    pub(super) fn knob_rows(&self, knobs: &'static [Knob]) -> Vec<Row> {
        let mut settings = self.settings.clone();
        let row = |knob: &'static Knob| {
            let value = (knob.turn)(&mut settings, &self.offers, 0);
            Row { steps: true, ..Row::new(knob.label, Choice::Turn(knob)).value(value).note(knob.note) }
        };
        knobs.iter().filter(|knob| self.host == Host::Headset || !knob.needs_headset).map(row).collect()
    }

    pub(super) fn button_rows(&self) -> Vec<Row> {
        let row = |control: Control| {
            let row = Row::new(control.label(), Choice::Rebind(control));
            let names = listed(self.settings.bindings.of(control).iter().copied());
            match self.rebinding == Some(control) {
                true => row.value("Press a button").note("Esc leaves it as it was."),
                false => row.value(names).note("Choose this, and then press a key or button."),
            }
        };
        Control::iter().map(row).chain([Row::new("Restore the defaults", Choice::ResetBindings)]).collect()
    }
}
