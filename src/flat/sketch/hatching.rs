//! The tile of pen strokes that shades the picture: one direction in each colour channel.

use std::f32::consts::TAU;

use glam::{UVec2, vec2};

use crate::frame::canvas::Image;

pub const SIDE: u32 = 384;
/// How many lines of each channel cross the tile's top and its side. All are multiples of `LINES`, so it repeats.
const CROSSINGS: [[f32; 2]; 3] = [[36.0, 36.0], [-36.0, 36.0], [48.0, 24.0]];
const LINES: usize = 12;

pub fn tile() -> Image {
    let mut rng = fastrand::Rng::with_seed(8);
    let phases: [[[f32; 2]; LINES]; 3] = [(); 3].map(|()| [(); LINES].map(|()| [rng.f32(), rng.f32()]));
    let pixels = (0..SIDE * SIDE).map(|index| {
        let at = vec2((index % SIDE) as f32, (index / SIDE) as f32) / SIDE as f32;
        let wave = |turns: f32| (turns * TAU).sin();
        let [red, green, blue] = [0, 1, 2].map(|channel| {
            let [across, down] = CROSSINGS[channel];
            let place =
                across * at.x + down * at.y + 0.35 * wave(2.0 * at.x + 0.3 * channel as f32) * wave(at.y);
            let [bend, lift] = phases[channel][place.rem_euclid(LINES as f32) as usize % LINES];
            // Each line wanders a little, and the pen presses and lifts along it.
            let offset = (place.rem_euclid(1.0) - 0.5 + 0.12 * wave(5.0 * at.y + bend)).abs();
            let pressure =
                (0.7 + 0.5 * wave(4.0 * at.y + lift) + 0.2 * wave(3.0 * at.x + bend)).clamp(0.0, 1.0);
            (255.0 * (0.95 - 0.8 * pressure * (1.25 - offset / 0.28).clamp(0.0, 1.0))) as u8
        });
        [red, green, blue, 255]
    });
    Image::new(UVec2::splat(SIDE), pixels.collect::<Vec<_>>())
}
