//! The sheet beside each track, which gives its bars and its key.

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::assets::{Source, table};

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub bar_seconds: f64,
    pub scale: Scale,
    pub repeats: bool,
}

/// Five notes that suit a track, in semitones from D. They repeat at each octave.
#[derive(Clone, Copy, Deserialize)]
pub struct Scale([i8; 5]);

impl Scale {
    pub const D_MINOR: Self = Self([0, 3, 5, 7, 10]);

    pub fn pitch(self, degree: u8) -> f32 {
        (f32::from(self.0[usize::from(degree % 5)]) / 12.0 + f32::from(degree / 5)).exp2()
    }
}

impl Sheet {
    pub fn parse(source: &Source) -> Result<Self> {
        let sheet: Self = table::read(source)?;
        ensure!((0.25..=30.0).contains(&sheet.bar_seconds), "bar_seconds must be from 0.25 to 30");
        Ok(sheet)
    }
}
