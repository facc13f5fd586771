//! The tower game.

pub mod angels;
pub mod arms;
pub mod bosses;
pub mod bot;
pub mod contact;
pub mod defences;
pub mod event;
pub mod light;
pub mod merchant;
pub mod motion;
pub mod setup;
pub mod view;
