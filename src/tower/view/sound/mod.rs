//! Gives the tower's events their sounds.
