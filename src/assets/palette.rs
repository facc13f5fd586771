//! Reads a palette.
