//! Reads a drawing.
