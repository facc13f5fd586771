//! What each kind of goods costs, is called, and does to a run.

use super::Goods;
use crate::tower::arms::UPGRADES;
use crate::tower::defences::battery::socket_bearing;
use crate::tower::defences::{DEFENCE_LEVELS, DefenceKind};
use crate::tower::relics::{Boon, Boons};
use crate::tower::run::{Emplacement, Moment, Offer, Run};
use crate::tower::tables::{Listing, Tables};

impl Offer {
    pub(in crate::tower) fn price(&self, run: &Run, tables: &Tables) -> u32 {
        (self.goods.listing(run, tables).price * self.markup).round() as u32
    }
}

impl Goods {
    /// Whether this run could use it. The other methods are only for goods that suit.
    pub(in crate::tower) fn suits(self, run: &Run, tables: &Tables) -> bool {
        let unrestricted = run.setup.only.is_none();
        let has = |needs: Option<_>| needs.is_none_or(|weapon| run.weapons.contains_key(&weapon));
        match self {
            Self::Weapon(weapon) => {
                let row = tables.wares.weapon.get(&weapon);
                unrestricted && !has(Some(weapon)) && row.is_some_and(|row| has(row.needs))
            }
            Self::Upgrade(weapon) => {
                tables.wares.weapon.contains_key(&weapon)
                    && run.weapons.get(&weapon).is_some_and(|&level| level < UPGRADES)
            }
            Self::Defence(_) => unrestricted,
            Self::DefenceLevel(kind) => lowest(run, kind).is_some(),
            Self::Repair => {
                mendable(run, tables) >= 1.0 && Boons::of(run, tables).amount(Boon::NoRepairs) == 0.0
            }
            Self::Storey => {
                let mut ahead = run.this_storey(tables).waves.iter().skip(run.waves_here as usize);
                let bossless = ahead.all(|wave| wave.boss.is_none());
                !run.endless && run.storey < tables.top_storey() && run.waves_here > 0 && bossless
            }
            Self::Relic { key, .. } => {
                !run.relics.contains(&key) && tables.relics.get(&key).is_some_and(|relic| has(relic.needs))
            }
        }
    }

    pub(in crate::tower) fn listing(self, run: &Run, tables: &Tables) -> Listing {
        match self {
            Self::Weapon(weapon) => tables.wares.weapon[&weapon].ware.clone(),
            Self::Upgrade(weapon) => {
                tables.wares.weapon[&weapon].upgrades[usize::from(run.weapons[&weapon])].clone()
            }
            Self::Defence(kind) => tables.defences[kind].levels[0].ware.clone(),
            Self::DefenceLevel(kind) => {
                tables.defences[kind].levels[level_to_raise(run, kind).unwrap_or(0)].ware.clone()
            }
            Self::Repair => {
                let (repair, integrity) = (&tables.wares.repair, mendable(run, tables));
                let text = format!("Restores {integrity:.0} integrity.");
                Listing { name: repair.name.clone(), text, price: integrity * repair.price_each }
            }
            Self::Storey => {
                let next = tables.storey(run.storey + 1);
                let gain = next.integrity - run.this_storey(tables).integrity;
                let early = match run.waves_left(tables) {
                    0 => "Linger here instead, and wrath grows.".to_owned(),
                    1 => "Building now skips a wave, for score.".to_owned(),
                    waves => format!("Building now skips {waves} waves, for score."),
                };
                Listing {
                    name: format!("Storey {}: {}", run.storey + 1, next.name),
                    text: format!(
                        "{gain:+.0} integrity, a socket, reach, richer light, a higher choir. {early}"
                    ),
                    price: next.price * Boons::of(run, tables).factor(Boon::StoreyPrice),
                }
            }
            Self::Relic { key, .. } => {
                let relic = &tables.relics[&key];
                Listing { name: relic.name.clone(), text: relic.text.clone(), price: relic.price }
            }
        }
    }

    /// Fails only for a defence with no socket to stand in, or a level with no defence to take it.
    pub(in crate::tower) fn deliver(self, run: &mut Run, tables: &Tables) -> Option<()> {
        let full_before = run.full_integrity(tables);
        match self {
            Self::Weapon(weapon) => drop(run.weapons.insert(weapon, 0)),
            Self::Upgrade(weapon) => *run.weapons.entry(weapon).or_default() += 1,
            Self::Defence(kind) => {
                let socket = run.free_socket()?;
                run.defences.push(Emplacement { kind, level: 1, socket, facing: socket_bearing(socket) });
            }
            Self::DefenceLevel(kind) => {
                let index = lowest(run, kind)?;
                run.defences[index].level += 1;
            }
            Self::Repair => run.mend(mendable(run, tables), tables),
            Self::Storey => {
                (run.storey, run.waves_here, run.wrath) = (run.storey + 1, 0, run.wrath / 2);
                run.moment = Moment::StoreyRaised;
            }
            Self::Relic { key, .. } => run.relics.push(key),
        }
        // Whatever makes the tower stronger comes whole, and whatever weakens it takes from the top.
        run.mend((run.full_integrity(tables) - full_before).max(0.0), tables);
        Some(())
    }
}

pub(super) fn resale(defence: &Emplacement, tables: &Tables) -> u32 {
    let paid: f32 =
        tables.defences[defence.kind].levels[..defence.level].iter().map(|level| level.ware.price).sum();
    (paid * tables.wares.resale) as u32
}

fn mendable(run: &Run, tables: &Tables) -> f32 {
    let full = run.full_integrity(tables);
    (full - run.integrity).min(full * tables.wares.repair.most)
}

pub(super) fn level_to_raise(run: &Run, kind: DefenceKind) -> Option<usize> {
    lowest(run, kind).map(|index| run.defences[index].level)
}

/// The lowest defence of this kind that has a level still to gain.
fn lowest(run: &Run, kind: DefenceKind) -> Option<usize> {
    let raisable =
        run.defences.iter().enumerate().filter(|(_, each)| each.kind == kind && each.level < DEFENCE_LEVELS);
    raisable.min_by_key(|(_, each)| each.level).map(|(index, _)| index)
}
