//! Checks a save before it is played, since a file may hold anything.

use anyhow::{Result, ensure};

use super::{Emplacement, LARGEST_COUNT, Moment, Run, Tally};
use crate::tower::arms::UPGRADES;
use crate::tower::defences::DEFENCE_LEVELS;
use crate::tower::merchant::MOST_WARES;
use crate::tower::tables::Tables;

impl Run {
    /// Refuses a save that no run under these tables could have written.
    pub(in crate::tower) fn validate(&self, tables: &Tables) -> Result<()> {
        let top = tables.top_storey();
        ensure!((1..=top).contains(&self.storey), "storey {} is not from 1 to {top}", self.storey);
        ensure!(self.moment != Moment::StoreyRaised || self.storey > 1, "the first storey is never raised");
        ensure!(self.integrity > 0.0 && self.integrity.is_finite(), "the tower has no integrity");
        let Tally { score, streak, kills, deals, stuns, .. } = self.tally;
        let counts = [self.checkpoints, self.waves_cleared, self.waves_here, self.wrath, self.light];
        let mut counts = counts.into_iter().chain([streak, kills, deals, stuns]);
        ensure!(counts.all(|count| count <= LARGEST_COUNT), "a count is over the limit of {LARGEST_COUNT}");
        ensure!(score.max(self.ticks) < 1 << 62, "the score or the time played is beyond all reach");
        ensure!(!self.weapons.is_empty(), "the player has no weapon");
        ensure!(self.weapons.values().all(|&level| level <= UPGRADES), "a weapon has too many upgrades");
        ensure!(self.stock.len() <= MOST_WARES, "the merchant has more than {MOST_WARES} wares");
        for (index, defence) in self.defences.iter().enumerate() {
            let Emplacement { level, socket, facing, .. } = *defence;
            ensure!((1..=DEFENCE_LEVELS).contains(&level), "there is no defence of level {level}");
            ensure!(socket < self.storey as usize, "storey {} has no socket {socket}", self.storey);
            ensure!(
                self.defences[..index].iter().all(|each| each.socket != socket),
                "two defences share a socket"
            );
            ensure!(facing.is_finite(), "a defence faces nowhere");
        }
        for key in &self.relics {
            ensure!(tables.relics.contains_key(key), "the relic `{key}` is from a mod that is not installed");
        }
        for (index, offer) in self.stock.iter().enumerate() {
            let twice = self.stock[..index].iter().any(|each| each.goods == offer.goods);
            ensure!(!twice, "the merchant has {:?} twice", offer.goods);
            ensure!((0.0..=2.0).contains(&offer.markup), "a price is not what the merchant asked");
            ensure!(offer.goods.suits(self, tables), "the merchant cannot be selling {:?}", offer.goods);
        }
        Ok(())
    }
}
