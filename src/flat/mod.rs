//! The four flat games.
