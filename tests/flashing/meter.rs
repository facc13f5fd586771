//! Counts flashes in a run of pictures, by WCAG 2's thresholds of brightness, redness and area.

use glam::{Vec2, Vec3, vec2};

pub const FRAMES_A_SECOND: usize = 30;
pub const VIEW_DEGREES: f32 = 100.0;
/// A picture has this many samples each way, at equal angles.
pub const SIDE: usize = 150;
/// Three flashes, each there and back.
pub const MOST_SWINGS_A_SECOND: u32 = 6;

/// WCAG's field of 10 by 7.5 degrees, in samples.
const FIELD: (usize, usize) = (15, 11);
/// A field flashes when more than this share of it brightens together and then darkens together.
const AREA: f32 = 0.25;
/// The least change of brightness or of redness that counts.
const CHANGE: f32 = 0.1;

/// In sRGB.
pub type Colour = [u8; 3];

/// The field that has swung most often in the second up to a frame, among those that swung in that frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub swings: u32,
    /// Right of the middle of the view, and above it.
    pub degrees: Vec2,
}

pub struct Meter {
    linear: [f32; 256],
    last: Vec<Option<Colour>>,
    frame: usize,
    brightness: Channel,
    redness: Channel,
}

impl Meter {
    pub fn new() -> Self {
        Self {
            linear: std::array::from_fn(|byte| ((byte as f32 / 255.0 + 0.055) / 1.055).powf(2.4)),
            last: vec![None; SIDE * SIDE],
            frame: 0,
            brightness: Channel::new(),
            redness: Channel::new(),
        }
    }

    /// Takes the next frame, top row first.
    pub fn see(&mut self, picture: &[Colour]) -> Reading {
        for (sample, &colour) in picture.iter().enumerate() {
            if self.last[sample].replace(colour) != Some(colour) {
                let [red, green, blue] = colour.map(|byte| self.linear[usize::from(byte)]);
                self.brightness
                    .follow(sample, Vec3::new(red, green, blue).dot(Vec3::new(0.2126, 0.7152, 0.0722)));
                // WCAG's threshold for a red flash is 20 in 320, which this scales to `CHANGE`.
                let saturated = red >= 0.8 * (red + green + blue);
                self.redness.follow(sample, if saturated { (red - green - blue) * 1.6 } else { 0.0 });
            }
        }
        let [bright, red] = [&mut self.brightness, &mut self.redness].map(|channel| channel.read(self.frame));
        self.frame += 1;
        if red.swings > bright.swings { red } else { bright }
    }
}

/// Follows each field by the share of its samples whose last swing was upward. A flash moves that share by its
/// own area, while linework that only slides across the field brightens as much as it darkens.
struct Channel {
    samples: Vec<Swinger>,
    fields: Vec<Field>,
}

#[derive(Clone, Default)]
struct Field {
    lit_samples: usize,
    /// Whether `share` has seen the count as it now is.
    followed: bool,
    share: Swinger,
    swung_in_frames: Vec<usize>,
}

/// How many places a field can have, across and down.
const PLACES: (usize, usize) = (SIDE + 1 - FIELD.0, SIDE + 1 - FIELD.1);

impl Channel {
    fn new() -> Self {
        Self {
            samples: vec![Swinger::default(); SIDE * SIDE],
            fields: vec![Field::default(); PLACES.0 * PLACES.1],
        }
    }

    fn follow(&mut self, sample: usize, value: f32) {
        let was_lit = self.samples[sample].rising == Some(true);
        let swung = self.samples[sample].follow(value, CHANGE);
        let lit = self.samples[sample].rising == Some(true);
        if !swung || lit == was_lit {
            return;
        }
        let holding = |at: usize, size: usize, places: usize| at.saturating_sub(size - 1)..places.min(at + 1);
        for row in holding(sample / SIDE, FIELD.1, PLACES.1) {
            for field in &mut self.fields[row * PLACES.0..][holding(sample % SIDE, FIELD.0, PLACES.0)] {
                field.lit_samples = if lit { field.lit_samples + 1 } else { field.lit_samples - 1 };
                field.followed = false;
            }
        }
    }

    fn read(&mut self, frame: usize) -> Reading {
        let mut worst = Reading::default();
        for (place, field) in self.fields.iter_mut().enumerate().filter(|(_, field)| !field.followed) {
            field.followed = true;
            if field.share.follow(field.lit_samples as f32 / (FIELD.0 * FIELD.1) as f32, AREA) {
                field.swung_in_frames.retain(|then| frame - then < FRAMES_A_SECOND);
                field.swung_in_frames.push(frame);
                let swings = field.swung_in_frames.len() as u32;
                if swings > worst.swings {
                    let across = (place % PLACES.0) as f32 + FIELD.0 as f32 / 2.0;
                    let down = (place / PLACES.0) as f32 + FIELD.1 as f32 / 2.0;
                    let degrees = (vec2(across, down) / SIDE as f32 - 0.5) * vec2(1.0, -1.0) * VIEW_DEGREES;
                    worst = Reading { swings, degrees };
                }
            }
        }
        worst
    }
}

/// Follows a figure that goes up and down.
#[derive(Clone, Copy, Default)]
struct Swinger {
    /// The lowest and highest that it has been since it last swung.
    range: Option<(f32, f32)>,
    rising: Option<bool>,
}

impl Swinger {
    /// Says whether it has swung: changed by at least `least`, against the way of the last swing.
    fn follow(&mut self, value: f32, least: f32) -> bool {
        let (low, high) = self.range.map_or((value, value), |(low, high)| (low.min(value), high.max(value)));
        let rose = self.rising != Some(true) && value - low >= least;
        let fell = self.rising != Some(false) && high - value >= least;
        self.range = Some(if rose || fell { (value, value) } else { (low, high) });
        self.rising = if rose || fell { Some(rose) } else { self.rising };
        rose || fell
    }
}

/// The worst reading of a square patch, in the upper right of the view, that blinks against black.
fn blinking(side: usize, hertz: usize, lit: Colour) -> Reading {
    let in_patch = |sample: usize| {
        (90..90 + side).contains(&(sample % SIDE)) && (30..30 + side).contains(&(sample / SIDE))
    };
    let mut meter = Meter::new();
    let readings = (0..3 * FRAMES_A_SECOND).map(|frame| {
        let on = (frame * hertz * 2 / FRAMES_A_SECOND).is_multiple_of(2);
        let colour = |sample| if on && in_patch(sample) { lit } else { [0; 3] };
        meter.see(&(0..SIDE * SIDE).map(colour).collect::<Vec<_>>())
    });
    readings.max_by_key(|reading| reading.swings).unwrap()
}

#[test]
fn the_meter_counts_two_swings_for_each_white_or_red_flash_and_says_where() {
    let (white, red) = ([255; 3], [130, 0, 0]);
    let readings = [blinking(8, 3, white), blinking(8, 4, white), blinking(8, 5, red)];
    assert_eq!(readings.map(|reading| reading.swings), [6, 8, 10]);
    assert!(readings[0].degrees.distance(vec2(12.7, 27.3)) < 6.0, "{readings:?}");
}

#[test]
fn the_meter_passes_over_what_is_too_small_or_too_faint() {
    assert_eq!([blinking(6, 5, [255; 3]).swings, blinking(8, 5, [85; 3]).swings], [0, 0]);
}
