//! The window, keys, mouse and gamepad.

mod bindings;
mod buttons;
mod desk;
mod simulator;
mod window;

pub use bindings::{Bindings, Control};
pub use buttons::Button;
pub use desk::Desk;
pub use simulator::{Controls, Simulator};
pub use window::Window;
