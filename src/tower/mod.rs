//! The tower game.

pub mod arms;
pub mod bot;
pub mod contact;
pub mod view;
