//! The window, keys, mouse and gamepad.

mod bindings;
mod buttons;
mod desk;
mod window;

pub use bindings::{Bindings, Control};
pub use buttons::Button;
pub use desk::Desk;
pub use window::Window;
