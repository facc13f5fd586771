//! Reads a map.
