//! The player's settings, saves and scores.
