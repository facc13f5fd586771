//! The eight angels. Each has a silhouette of its own: a bar, a cross, a star, a ring, a slash, a shield,
//! a fan and a drop.

mod cherub;
mod gleaner;
mod herald;
mod ophan;
mod power;
mod seraph;
mod virtue;
mod watcher;

use crate::kit::Recipe;

pub fn all() -> [Recipe; 8] {
    [
        Recipe::with_levels("watcher", 3, watcher::build),
        Recipe::with_levels("cherub", 3, cherub::build),
        Recipe::with_levels("seraph", 3, seraph::build),
        Recipe::with_levels("ophan", 3, ophan::build),
        Recipe::with_levels("herald", 3, herald::build),
        Recipe::with_levels("power", 3, power::build),
        Recipe::with_levels("virtue", 3, virtue::build),
        Recipe::with_levels("gleaner", 3, gleaner::build),
    ]
}
