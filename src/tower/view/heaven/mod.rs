//! Draws all that lies beyond the parapet.
