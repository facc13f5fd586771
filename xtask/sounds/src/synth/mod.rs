//! The workshop: waves and what can be done to them, and models of things that ring, blow and sing.
//!
//! Times are in seconds and frequencies in hertz. A ring time is how long a sound takes to fall by 60 dB.
//! Chance comes from `fastrand`'s own generator, which is seeded afresh for each sound.

mod curve;
mod filters;
mod room;
mod sources;
mod struck;
mod throat;
mod wave;

pub use curve::*;
pub use room::*;
pub use sources::*;
pub use struck::*;
pub use throat::*;
pub use wave::*;
