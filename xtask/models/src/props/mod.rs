//! What stands on the platform.

use crate::kit::Recipe;

pub fn all() -> Vec<Recipe> {
    Vec::new()
}
