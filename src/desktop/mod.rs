//! The window, keys, mouse and gamepad.
