//! Hosts the tutorial: provides the watchers, light and merchant that its steps ask for.
//!
//! Once the merchant has come the run is an ordinary one, and the tutorial only comments on it.

use super::{Lesson, Progress, Tutorial, Want};
use crate::tower::angels::{Angel, AngelKind, arrival};
use crate::tower::contact::Weapon;
use crate::tower::light::{self, Orb};
use crate::tower::merchant::Goods;
use crate::tower::motion::around;
use crate::tower::run::{Moment, Offer};
use crate::tower::{Phase, Tower};

/// The tutorial's watchers would wait a day to be felled.
const WAITING_SECONDS: f32 = 86_400.0;
/// A factor of their health, so that any blow will do.
const FRAILTY: f32 = 0.01;

impl Tower {
    /// While its lessons last, which is until the bell is first rung.
    pub fn tutorial(&self) -> Option<&Tutorial> {
        self.tutorial.as_ref()
    }

    /// What the tutorial is teaching, or else a hint on a new weapon.
    pub fn lesson(&self) -> Option<Lesson> {
        let taught = self.tutorial.map(|tutorial| tutorial.lesson(&self.arms, &self.surroundings()));
        taught.or_else(|| self.hints.lesson(&self.arms))
    }

    pub fn skip_tutorial(&mut self) {
        if self.tutorial.take().is_some() && self.phase == Phase::Tutorial {
            self.rebuild();
        }
    }

    pub(in crate::tower) fn teach(&mut self) {
        self.hints.tick(&self.arms);
        let Some(tutorial) = &mut self.tutorial else { return };
        let run = &self.field.run;
        let progress = Progress {
            kills: run.tally.kills,
            light: run.light,
            chosen: self.stall.merchant.wares.iter().any(|ware| ware.chosen),
            deals: run.tally.deals,
            rung: self.phase == Phase::Fighting,
        };
        tutorial.tick(&self.arms, &progress);
        let want = tutorial.wants();
        self.tutorial.take_if(|tutorial| tutorial.is_done());
        if self.phase == Phase::Tutorial {
            self.provide(want);
        }
    }

    fn provide(&mut self, want: Want) {
        let field = &mut self.field;
        match want {
            Want::Watcher(position) if field.count::<Angel>() == 0 => {
                field.choir.health = FRAILTY;
                arrival::perch(field, AngelKind::Watcher, position, WAITING_SECONDS);
            }
            Want::Light if field.count::<Orb>() == 0 => light::release(field, around(0.0, 6.0, 2.0), 1),
            Want::Merchant => {
                let run = &mut field.run;
                // One ware, so that there is no wrong choice: the hammer, or for one who has it, an upgrade.
                let upgrades = run.weapons.keys().map(|&weapon| Goods::Upgrade(weapon));
                let mut goods = [Goods::Weapon(Weapon::Hammer)].into_iter().chain(upgrades);
                let offer = goods
                    .find(|goods| goods.suits(run, &field.tables))
                    .map(|goods| Offer { goods, markup: 1.0 });
                run.light = run.light.max(offer.map_or(0, |offer| offer.price(run, &field.tables)));
                (run.moment, run.stock) = (Moment::WaveCleared, offer.into_iter().collect());
                self.mark_checkpoint();
            }
            _ => {}
        }
    }
}
