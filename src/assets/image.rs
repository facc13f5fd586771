//! Reads a image.
