//! The player's hands and weapons.
