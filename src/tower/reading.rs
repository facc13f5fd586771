//! All that the view, the sound, the shell and the bots may know of a tower.

use glam::FloatExt;
use hecs::QueryBorrow;

use super::angels::{Angel, Coal};
use super::arms::Arms;
use super::bosses::{self, Boss};
use super::contact::{Surroundings, Weapon};
use super::defences::{Dart, Defence, Socket};
use super::light::Orb;
use super::merchant::Merchant;
use super::motion::Motion;
use super::phases::RISING_SECONDS;
use super::relics::Relic;
use super::{Event, Outcome, Phase, Setup, Tables, Tower};
use crate::frame::TICK_SECONDS;

const ANNOUNCEMENT_SECONDS: f32 = 7.0;
/// This many attacks about to land are full danger by themselves.
const DIRE_URGENCY: f32 = 7.0;

/// A wave's name, and a line or two on what it brings.
#[derive(Clone, Copy, Debug)]
pub struct Announcement<'a> {
    pub title: &'a str,
    pub text: &'a str,
    /// Most of the wave comes from about here.
    pub bearing: f32,
}

impl Tower {
    pub fn tables(&self) -> &Tables {
        &self.field.tables
    }

    pub fn setup(&self) -> &Setup {
        &self.field.run.setup
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.field.events
    }

    pub fn ticks(&self) -> u64 {
        self.field.run.ticks
    }

    /// Counts the checkpoints. A bot starts afresh when it does, as it would in a resumed run.
    pub fn checkpoint(&self) -> u32 {
        self.field.run.checkpoints
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Also starts again after a deal.
    pub fn phase_seconds(&self) -> f32 {
        self.phase_ticks as f32 * TICK_SECONDS
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Won => Some(Outcome::Won),
            Phase::Lost => Some(Outcome::Lost),
            _ => None,
        }
    }

    /// Rises to 1 and falls again while the tower grows.
    pub fn fade(&self) -> f32 {
        let from_middle = (self.phase_seconds() / RISING_SECONDS * 2.0 - 1.0).abs();
        if self.phase == Phase::Rising { ((1.0 - from_middle) * 1.25).smoothstep(0.0, 1.0) } else { 0.0 }
    }

    /// From 1. It changes when the fade is full.
    pub fn storey(&self) -> u32 {
        let still_below = self.phase == Phase::Rising && self.phase_seconds() < RISING_SECONDS / 2.0;
        self.field.run.storey - u32::from(still_below)
    }

    pub fn storey_name(&self) -> &str {
        &self.tables().storey(self.storey()).name
    }

    /// The wave being fought, or the last one; from 1.
    pub fn wave(&self) -> u32 {
        (self.waves_cleared() + u32::from(self.assault.has_begun() && self.phase != Phase::Won)).max(1)
    }

    pub fn waves_cleared(&self) -> u32 {
        self.field.run.waves_cleared
    }

    /// Whether this many waves have been fought, and the trading after the last is over.
    pub fn has_finished_wave(&self, waves: u32) -> bool {
        self.waves_cleared() >= waves && self.phase == Phase::Fighting
    }

    pub fn is_endless(&self) -> bool {
        self.field.run.endless
    }

    pub fn integrity(&self) -> f32 {
        self.field.run.integrity
    }

    pub fn full_integrity(&self) -> f32 {
        self.field.run.full_integrity(self.tables())
    }

    pub fn light(&self) -> u32 {
        self.field.run.light
    }

    pub fn score(&self) -> u64 {
        self.field.run.tally.score
    }

    /// What the present streak multiplies each kill's score by.
    pub fn multiplier(&self) -> u32 {
        self.field.multiplier()
    }

    pub fn damage_by(&self, weapon: Weapon) -> f32 {
        self.field.run.tally.damage.get(&weapon).copied().unwrap_or_default()
    }

    /// How hard pressed the tower is, from 0 to 1.
    pub fn danger(&self) -> f32 {
        if self.phase != Phase::Fighting {
            return 0.0;
        }
        let urgency: f32 = self.field.targets.iter().map(|target| target.urgency).sum();
        let boss = self.bosses().iter().map(|(boss, _)| 0.35 + 0.2 * boss.phase as f32).sum::<f32>();
        let wounds = 0.4 * (1.0 - self.integrity() / self.full_integrity());
        (urgency / DIRE_URGENCY + boss + wounds).clamp(0.0, 1.0)
    }

    /// Whether the Voice has turned signs to glyphs.
    pub fn confounded(&self) -> bool {
        bosses::conduct::confusion(&self.field).is_some()
    }

    fn words_of_plan(&self, shown: bool) -> Option<Announcement<'_>> {
        let bearing = self.field.approach(self.plan.bearing);
        let (title, text) = (&self.plan.title, &self.plan.text);
        shown.then_some(Announcement { title, text, bearing })
    }

    /// The wave that has just begun.
    pub fn announcement(&self) -> Option<Announcement<'_>> {
        self.words_of_plan(self.phase == Phase::Fighting && self.phase_seconds() < ANNOUNCEMENT_SECONDS)
    }

    /// The wave that the bell would bring, so that the player can buy and build against it.
    pub fn forecast(&self) -> Option<Announcement<'_>> {
        self.words_of_plan(self.bell().ready)
    }

    /// What the merchant is saying.
    pub fn speech(&self) -> Option<&str> {
        self.stall.speech()
    }

    pub fn merchant(&self) -> &Merchant {
        &self.stall.merchant
    }

    pub fn relics(&self) -> impl Iterator<Item = &Relic> {
        self.field.run.relics.iter().map(|key| &self.tables().relics[key])
    }

    pub fn defences(&self) -> &[Defence] {
        &self.battery.defences
    }

    pub fn sockets(&self) -> &[Socket] {
        &self.battery.sockets[..self.storey() as usize]
    }

    pub fn arms(&self) -> &Arms {
        &self.arms
    }

    pub fn surroundings(&self) -> Surroundings<'_> {
        Surroundings { targets: &self.field.targets, handles: &self.handles }
    }

    /// `for (angel, motion) in &mut tower.angels()`, and so for the four below.
    pub fn angels(&self) -> QueryBorrow<'_, (&Angel, &Motion)> {
        self.field.world.query()
    }

    pub fn bosses(&self) -> QueryBorrow<'_, (&Boss, &Motion)> {
        self.field.world.query()
    }

    pub fn coals(&self) -> QueryBorrow<'_, (&Coal, &Motion)> {
        self.field.world.query()
    }

    pub fn orbs(&self) -> QueryBorrow<'_, (&Orb, &Motion)> {
        self.field.world.query()
    }

    pub fn darts(&self) -> QueryBorrow<'_, (&Dart, &Motion)> {
        self.field.world.query()
    }

    /// Everything in the sky, of whatever kind.
    pub fn entities(&self) -> u32 {
        self.field.world.len()
    }
}
