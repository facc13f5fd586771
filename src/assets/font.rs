//! Reads a font.
