//! What the flat games share.

mod ahead;
mod course;
mod cursor;
mod particles;
mod stage;
mod tilemap;
mod widgets;

pub use ahead::Ahead;
pub use course::{Course, Screen};
pub use cursor::{Cursor, Hand};
pub use particles::{Particle, Particles};
pub use stage::{Clock, backdrop, framing, play};
pub use tilemap::{Tilemap, walls_around};
pub use widgets::{Button, Theme};
