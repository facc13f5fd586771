//! Bodies that are not a player's own: the [`Bot`], and the [`Puppet`] that a mouse or a pad drives. Both act
//! through one layer of gestures, which yields the same `Input` as a headset.

mod body;
mod crosshair;
mod gestures;
mod intent;
mod player;
mod puppet;
mod senses;
mod skill;
mod tactics;
#[cfg(test)]
mod tests;
mod throwing;
mod weapons;

pub use crosshair::Prompts;
pub use intent::{FreeHand, Intent};
pub use player::Bot;
pub use puppet::Puppet;
pub use skill::Ability;
