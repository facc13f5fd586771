//! Title, menus and pause: which game is showing.
