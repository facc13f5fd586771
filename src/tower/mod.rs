//! The tower game's rules. [`Tower`] turns input into state and events, a tick at a time.

pub mod angels;
pub mod arms;
mod bell;
mod blows;
pub mod bosses;
pub mod bot;
mod checkpoint;
pub mod contact;
mod course;
pub mod defences;
pub mod event;
mod field;
mod ids;
mod integrity;
pub mod light;
pub mod merchant;
pub mod motion;
mod phases;
mod reading;
pub mod relics;
mod report;
mod run;
mod score;
mod setup;
pub mod staging;
mod tables;
mod targets;
#[cfg(test)]
mod tests;
pub mod tutorial;
pub mod view;
mod waves;

use std::sync::Arc;

use anyhow::{Context, Result};

pub use self::bell::WaveBell;
pub use self::event::Event;
pub use self::phases::{Outcome, Phase};
pub use self::reading::Announcement;
pub use self::report::Report;
pub use self::run::Run as Save;
pub use self::setup::{Difficulty, Setup, Start, daily_seed};
pub use self::tables::{Entry, Tables};

use self::arms::{Arms, Loadout};
use self::contact::{Deed, Handle, HandleKind, Surroundings};
use self::defences::battery::Battery;
use self::field::Field;
use self::merchant::lines::Topic;
use self::merchant::stall::Stall;
use self::run::Run;
use self::tutorial::{Hints, Tutorial};
use self::waves::{Assault, Plan};
use crate::frame::{Handling, Input};

/// One run of the tower game.
pub struct Tower {
    field: Field,
    phase: Phase,
    phase_ticks: u32,
    plan: Plan,
    assault: Assault,
    battery: Battery,
    stall: Stall,
    arms: Arms,
    loadout: Loadout,
    handles: Vec<Handle>,
    tutorial: Option<Tutorial>,
    hints: Hints,
    /// Made at the last checkpoint, and not yet taken.
    save: Option<Save>,
}

impl Tower {
    pub fn new(setup: Setup, tables: Arc<Tables>) -> Self {
        let mut tower = Self::from_run(Run::new(setup, &tables), tables);
        if setup.start == Start::Tutorial {
            tower.tutorial = Some(Tutorial::default());
            tower.enter(Phase::Tutorial);
            tower.list_surroundings();
        }
        tower
    }

    pub fn resume(save: Save, tables: Arc<Tables>) -> Result<Self> {
        save.validate(&tables).context("the saved run cannot be continued")?;
        Ok(Self::from_run(save, tables))
    }

    fn from_run(run: Run, tables: Arc<Tables>) -> Self {
        let mut tower = Self {
            arms: Arms::new(&tables.weapons),
            field: Field::new(run, tables),
            phase: Phase::Ready,
            phase_ticks: 0,
            plan: Plan::default(),
            assault: Assault::default(),
            battery: Battery::default(),
            stall: Stall::default(),
            loadout: Loadout::default(),
            handles: Vec::with_capacity(128),
            tutorial: None,
            hints: Hints::default(),
            save: None,
        };
        tower.rebuild();
        tower
    }

    /// The arms move first, the rest answers their deeds, and what is then within reach is listed for the next tick.
    pub fn tick(&mut self, input: &Input, handling: &Handling) {
        self.field.events.clear();
        self.field.front_only = handling.front_only;
        self.field.run.ticks += u64::from(self.outcome().is_none());
        self.phase_ticks = self.phase_ticks.saturating_add(1);

        self.loadout.melody = bosses::conduct::melody(&self.field);
        let surroundings = Surroundings { targets: &self.field.targets, handles: &self.handles };
        self.arms.tick(input, handling, &surroundings, &self.loadout);
        self.field.events.extend(self.arms.events().iter().copied().map(Event::Arms));
        self.stall.tick(&mut self.field, &self.arms);
        let (mut rung, mut shaken) = (false, false);
        for index in 0..self.arms.deeds().len() {
            match self.arms.deeds()[index] {
                Deed::Took { handle: ids::BELL, .. } => rung = true,
                Deed::Shook => shaken = true,
                deed => self.answer(deed),
            }
        }
        let scale = self.stall.is_open().then_some(self.stall.merchant.scale);
        self.battery.arrange(&self.field.run, &self.arms, scale);
        self.advance(rung, shaken);
        self.teach();
        self.list_surroundings();
    }

    /// Passes a deed to the part that it concerns.
    fn answer(&mut self, deed: Deed) {
        let Self { field, battery, stall, .. } = self;
        let on_sale = battery.for_sale().count();
        match deed {
            Deed::Struck(strike) => field.blows.push(strike.into()),
            Deed::Took { handle, side } => match self.handles.iter().find(|each| each.id == handle) {
                Some(Handle { kind: HandleKind::Orb, .. }) => {
                    light::take(field, handle, self.arms.hand(side).pose.position)
                }
                Some(Handle { kind: HandleKind::Ware, .. }) => stall.take(field, battery, handle),
                Some(Handle { kind: HandleKind::Defence, .. }) => battery.lift(field, handle, side),
                _ => {}
            },
            Deed::LetGo { handle, world_from_handle } => {
                battery.put_down(field, handle, world_from_handle, stall.is_open());
            }
            _ => {}
        }
        let now_on_sale = battery.for_sale().count();
        if now_on_sale != on_sale && stall.is_open() {
            stall.reckon(field, battery, if now_on_sale > on_sale { Topic::Selling } else { Topic::PutBack });
        }
    }

    /// Moves everything in the sky on by a tick.
    fn fight(&mut self) {
        let field = &mut self.field;
        for defence in &mut self.battery.defences {
            defences::work::work(field, defence);
        }
        defences::darts::fly(field);
        blows::land(field);
        angels::flight::fly(field);
        bosses::flight::fly(field);
        angels::coals::fly(field);
        light::drift(field);
    }

    fn list_surroundings(&mut self) {
        targets::list(&mut self.field);
        self.handles.clear();
        light::list_handles(&mut self.field, &mut self.handles);
        if matches!(self.phase, Phase::Rising | Phase::Won | Phase::Lost) {
            return;
        }
        let bell = self.bell().handle();
        self.handles.extend(self.stall.handles().chain(self.battery.handles()).chain(bell));
    }
}
