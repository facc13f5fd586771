//! Measures finished sound, and writes it as Ogg Vorbis.

use std::fs;
use std::num::{NonZeroU8, NonZeroU32};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ebur128::{EbuR128, Mode};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use crate::synth::{RATE, Wave, frames};

/// A lossy codec overshoots, so peaks are kept this low.
pub const CEILING: f32 = 0.8;

pub fn gain_of(decibels: f32) -> f32 {
    10.0_f32.powf(decibels / 20.0)
}

/// In LUFS, over the whole.
pub fn loudness([left, right]: &[Wave; 2]) -> Result<f32> {
    let mut meter = EbuR128::new(2, RATE as u32, Mode::I)?;
    meter.add_frames_planar_f32(&[&left.0, &right.0])?;
    Ok(meter.loudness_global()? as f32)
}

/// In LUFS, over the loudest 400 ms, when played to both ears.
pub fn loudest_moment(wave: &Wave) -> Result<f32> {
    let mut meter = EbuR128::new(2, RATE as u32, Mode::M)?;
    wave.0.chunks(frames(0.05)).try_fold(f32::MIN, |loudest, chunk| {
        meter.add_frames_planar_f32(&[chunk, chunk])?;
        Ok(loudest.max(meter.loudness_momentary()? as f32))
    })
}

/// `name.ogg`, `name.2.ogg` and so on, for a sound's takes or a track's layers.
pub fn part_path(folder: &Path, name: &str, part: usize) -> PathBuf {
    folder.join(if part == 0 { format!("{name}.ogg") } else { format!("{name}.{}.ogg", part + 1) })
}

/// `quality` is Vorbis's, from -0.2 to 1.
pub fn write_ogg(path: &Path, channels: &[Wave], quality: f32) -> Result<()> {
    let rate = NonZeroU32::new(RATE as u32).context("no sample rate")?;
    let count = NonZeroU8::new(channels.len() as u8).context("no channels")?;
    // A fixed serial number makes the bytes repeat.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality: quality })
        .build()?;
    let length = channels[0].0.len();
    for start in (0..length).step_by(4096) {
        let block: Vec<_> = channels.iter().map(|wave| &wave.0[start..length.min(start + 4096)]).collect();
        encoder.encode_audio_block(block)?;
    }
    write(path, &encoder.finish()?)
}

/// Leaves an unchanged file alone, so that the game is not built again for nothing.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    fs::create_dir_all(path.with_file_name(""))?;
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
