//! All that is seen beyond the parapet.

mod anatomy;
mod angels;
mod bosses;
mod effects;
mod world;

use crate::kit::Recipe;

pub fn all() -> impl Iterator<Item = Recipe> {
    angels::all().into_iter().chain(bosses::all()).chain(effects::all()).chain(world::all())
}
