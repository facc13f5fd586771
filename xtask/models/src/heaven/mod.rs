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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angels_repeat_exactly_and_keep_to_their_triangles() {
        for recipe in angels::all() {
            let made = recipe.make().unwrap();
            assert!(made.glb == recipe.make().unwrap().glb, "{} differs from run to run", recipe.name);
            let fits = made.triangles.iter().zip([4000, 800, 150]).all(|(count, most)| *count <= most);
            assert!(fits, "{} has {:?} triangles", recipe.name, made.triangles);
        }
    }
}
