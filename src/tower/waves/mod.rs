//! Waves: the plan of the next one, and the assault that carries it out.

mod assault;
mod plan;

pub use assault::Assault;
pub use plan::Plan;
