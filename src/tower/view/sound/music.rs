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
        Music { track, danger: tower.danger() }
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
