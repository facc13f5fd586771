//! The 2D picture as a list.
