//! Bodies that are not a player's own: the [`Bot`], and the [`Puppet`] that a mouse or a pad drives. Both act
//! through one layer of gestures, which yields the same `Input` as a headset.

mod gestures;
mod player;
mod puppet;

pub use player::{Ability, Bot, shopping};
pub use puppet::{FreeHand, Intent, Prompts, Puppet};
