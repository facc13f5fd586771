//! Shinar's models, as code: a small modelling kit and the recipes that use it.

pub mod kit;
mod props;

/// Every model in the game.
pub fn all() -> Vec<kit::Recipe> {
    props::all()
}
