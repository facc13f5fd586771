//! Chooses the palette from the storey and the mood, and eases towards it.

use super::moment::Step;
use crate::assets::palette::Palettes;
use crate::frame::{Look, Palette};
use crate::tower::{Phase, Tower};

const STOREYS: [&str; 7] = ["Kiln", "Euphrates", "Cumulus", "Vespers", "Thin Air", "Lapis", "Empyrean"];
const MERCHANT: &str = "Lamplight";
const BOSS: &str = "Wrath";
const PERIL: &str = "Ember";
const WON: &str = "Dawn";
const LOST: &str = "Ashes";

/// The share of its integrity under which a tower is in peril.
const PERILOUS: f32 = 0.3;
const MOOD_SECONDS: f32 = 1.5;
/// A player who picks a palette wants to see it now.
const CHOICE_SECONDS: f32 = 0.15;

pub struct Inks {
    palettes: Palettes,
    shown: Palette,
}

impl Inks {
    pub fn new(palettes: Palettes) -> Self {
        Self { palettes, shown: Palette::default() }
    }

    /// The palette for this frame. The title, which has no tower, is in the first storey's.
    pub fn ease(&mut self, tower: Option<&Tower>, look: &Look, step: Step) -> Palette {
        let (goal, seconds) = match look.palette.as_deref().and_then(|name| self.palettes.get(name)) {
            Some(locked) => (locked, CHOICE_SECONDS),
            None => (self.palettes.get(tower.map_or(STOREYS[0], mood)).unwrap_or(self.shown), MOOD_SECONDS),
        };
        let share = step.share(seconds);
        self.shown = Palette {
            dark: self.shown.dark.lerp(goal.dark, share),
            light: self.shown.light.lerp(goal.light, share),
        };
        self.shown
    }
}

fn mood(tower: &Tower) -> &'static str {
    match tower.phase() {
        Phase::Won => WON,
        Phase::Lost => LOST,
        Phase::Trading => MERCHANT,
        Phase::Fighting if tower.integrity() < PERILOUS * tower.full_integrity() => PERIL,
        Phase::Fighting if tower.bosses().iter().next().is_some() => BOSS,
        _ => STOREYS[(tower.storey() as usize).clamp(1, STOREYS.len()) - 1],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Files;

    fn inks() -> Inks {
        Inks::new(Palettes::load(&Files::default()).unwrap())
    }

    #[test]
    fn every_storey_and_mood_has_a_palette() {
        let palettes = inks().palettes;
        for name in STOREYS.into_iter().chain([MERCHANT, BOSS, PERIL, WON, LOST]) {
            assert!(palettes.get(name).is_some(), "no palette is called {name}");
        }
    }

    #[test]
    fn a_locked_palette_is_kept_and_an_unlocked_one_returns_over_seconds() {
        let mut inks = inks();
        let [locked, usual] = [PERIL, STOREYS[0]].map(|name| inks.palettes.get(name).unwrap().light);
        let look = Look { palette: Some(PERIL.into()), ..Look::default() };
        assert_eq!(inks.ease(None, &look, Step(f32::INFINITY)).light, locked);
        let soon = inks.ease(None, &Look::default(), Step(0.3)).light;
        assert!(soon != locked && soon.distance(locked) < soon.distance(usual));
        assert!(inks.ease(None, &Look::default(), Step(10.0)).light.distance(usual) < 0.01);
    }
}
