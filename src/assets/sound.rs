//! Reads Ogg Vorbis, WAV, FLAC and MP3 files, a packet at a time.

use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::{FormatReader, Track, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;

use super::Source;
use super::files::LARGEST_FILE;

/// The built-in sounds have the first.
pub const EXTENSIONS: &[&str] = &["ogg", "wav", "flac", "mp3"];
pub const LONGEST_SECONDS: u32 = 30 * 60;
const RATES: RangeInclusive<u32> = 1_000..=768_000;
const DAMAGED: &str = "it is damaged; export it again";
const CUT_SHORT: &str = "it is cut short; copy or export it again";

/// Yields a file's frames as left and right samples from -1 to 1. Channels past the second are left out.
pub struct Decoder {
    pub rate: u32,
    container: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    longest_seconds: u32,
    frames_promised: u64,
    frames_read: u64,
    channels: Vec<Vec<f32>>,
    next_in_packet: usize,
}

impl Decoder {
    pub fn open(source: &Source, longest_seconds: u32) -> Result<Self> {
        let bytes = MediaSourceStream::new(Box::new(Cursor::new(source.bytes.clone())), Default::default());
        let container = symphonia::default::get_probe()
            .probe(&Default::default(), bytes, Default::default(), Default::default())
            .context(
                "it is not a whole Ogg Vorbis, WAV, FLAC or MP3 file; export it again as one of those",
            )?;
        let track = container.default_track(TrackType::Audio).context("it holds no sound")?;
        let format =
            track.codec_params.as_ref().and_then(|each| each.audio()).context("it holds no sound")?;
        let rate = format.sample_rate.context("it states no sample rate")?;
        ensure!(RATES.contains(&rate), "its sample rate of {rate} Hz is outside the limit of 1 to 768 kHz");
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(format, &Default::default())
            .context("its encoding cannot be read; export it again as Ogg Vorbis, PCM WAV, FLAC or MP3")?;
        let frames_promised = frames_promised(container.format_info().short_name, track)?;
        ensure_short(frames_promised, rate, longest_seconds)?;
        let track = track.id;
        Ok(Self {
            rate,
            container,
            codec,
            track,
            longest_seconds,
            frames_promised,
            frames_read: 0,
            channels: Vec::new(),
            next_in_packet: 0,
        })
    }

    /// `None` at the end of the file.
    pub fn next_frame(&mut self) -> Result<Option<[f32; 2]>> {
        while self.channels.first().is_none_or(|left| self.next_in_packet >= left.len()) {
            if !self.read_packet()? {
                return Ok(None);
            }
        }
        let frame = [0, 1.min(self.channels.len() - 1)].map(|side| self.channels[side][self.next_in_packet]);
        self.next_in_packet += 1;
        Ok(Some(frame.map(|sample| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) })))
    }

    fn read_packet(&mut self) -> Result<bool> {
        let Some(packet) = self.next_packet()? else { return Ok(false) };
        if packet.track_id == self.track {
            let decoded = self.codec.decode(&packet).context(DAMAGED)?;
            decoded.copy_to_vecs_planar(&mut self.channels);
            let frames = decoded.frames() as u64;
            self.next_in_packet = 0;
            self.count(frames)?;
        }
        Ok(true)
    }

    /// Finds a file that is cut short or too long without decoding it, which is many times as quick.
    fn skim(mut self) -> Result<()> {
        while let Some(packet) = self.next_packet()? {
            self.count(packet.dur.get() * u64::from(packet.track_id == self.track))?;
        }
        Ok(())
    }

    fn count(&mut self, frames: u64) -> Result<()> {
        self.frames_read += frames;
        ensure_short(self.frames_read, self.rate, self.longest_seconds)
    }

    fn next_packet(&mut self) -> Result<Option<Packet>> {
        let packet = match self.container.next_packet() {
            // A file written through a pipe states no true length, and so ends before it said it would.
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => None,
            packet => packet.context(DAMAGED)?,
        };
        if packet.is_none() {
            ensure!(self.frames_read >= self.frames_promised, CUT_SHORT);
            ensure!(self.frames_read > 0, "it holds no sound");
        }
        Ok(packet)
    }
}

/// The fewest frames that a whole file has, by its own account.
fn frames_promised(format: &str, track: &Track) -> Result<u64> {
    const LONGEST_PACKET: u64 = 8192;
    Ok(match (format, track.num_frames) {
        // Its last page gives its length.
        ("ogg", None) => bail!(CUT_SHORT),
        // Without an encoder's tag, the length is only a guess.
        ("mp3", _) if track.delay.is_none() => 0,
        // What a pipe writes for "unknown" is more than could be within the file size limit.
        ("wave", Some(frames)) if frames >= LARGEST_FILE / 2 => 0,
        // These count frames that the decoder trims.
        ("ogg" | "mp3", Some(frames)) => frames.saturating_sub(LONGEST_PACKET),
        (_, frames) => frames.unwrap_or(0),
    })
}

fn ensure_short(frames: u64, rate: u32, longest_seconds: u32) -> Result<()> {
    ensure!(
        frames <= u64::from(longest_seconds) * u64::from(rate),
        "it is over the length limit of {longest_seconds} seconds"
    );
    Ok(())
}

/// Decodes the whole file, so that damage anywhere in it is found.
pub fn seconds(source: &Source) -> Result<f64> {
    Decoder::open(source, LONGEST_SECONDS)?.skim()?;
    let mut decoder = Decoder::open(source, LONGEST_SECONDS)?;
    while decoder.read_packet()? {}
    Ok(decoder.frames_read as f64 / f64::from(decoder.rate))
}
