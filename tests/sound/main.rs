//! The mixer, heard offline: what reaches each ear, and when.

mod fight;
mod files;
mod mixing;
mod music;
mod places;
mod studio;
