//! Chooses the music for each part of a run.

use crate::frame::{Music, Name};
use crate::name;
use crate::tower::bosses::BossKind;
use crate::tower::{Phase, Tower};

#[derive(Default)]
pub struct Programme {
    /// A boss's piece plays on after it has fallen, to the end of its wave.
    boss: Option<BossKind>,
}

impl Programme {
    pub fn choose(&mut self, tower: &Tower) -> Music {
        let in_wave = matches!(tower.phase(), Phase::Fighting | Phase::Gathering);
        let present = tower.bosses().iter().map(|(boss, _)| boss.kind).max();
        self.boss = present.or(self.boss).filter(|_| in_wave);
        let track = match (tower.phase(), self.boss) {
            (Phase::Won, _) => name!("ending"),
            (Phase::Lost, _) => name!("lament"),
            (Phase::Trading | Phase::Rising, _) => name!("merchant"),
            (_, Some(boss)) => of_boss(boss),
            _ => of_storey(tower.storey()),
        };
        // An early wave is never very dangerous, but should still bring in the drums.
        let danger =
            if self.boss.is_some() { tower.danger() } else { (1.5 * tower.danger()).sqrt().min(1.0) };
        Music { track, danger }
    }
}

pub fn of_boss(kind: BossKind) -> Name {
    match kind {
        BossKind::GreatWheel => name!("great-wheel"),
        BossKind::FlamingSword => name!("flaming-sword"),
        BossKind::Voice => name!("voice"),
    }
}

pub fn of_storey(storey: u32) -> Name {
    match storey {
        ..=2 => name!("kilns"),
        3..=5 => name!("clouds"),
        _ => name!("stars"),
    }
}
