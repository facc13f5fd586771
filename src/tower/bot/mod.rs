//! Plays by moving a head and two hands.
