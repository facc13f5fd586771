//! Shinar's models, as code: a small modelling kit and the recipes that use it.

mod heaven;
pub mod kit;
pub mod props;

/// Every model in the game.
pub fn all() -> Vec<kit::Recipe> {
    heaven::all().chain(props::all()).collect()
}
