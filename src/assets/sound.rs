//! Reads a sound.
