//! The two textures behind every picture, made at start: the stipple's thresholds, and noise.

use glam::{IVec2, Vec2};

/// Both textures are tiles of this many texels a side.
pub const TEXELS: usize = 256;
pub const SLICES: usize = 16;
const DOTS_ACROSS: i32 = 32;
const RELAXING_STEPS: usize = 14;
/// A new dot grows over this share of a level.
const GROWING: f32 = 0.2;

/// Thresholds, each equally common, and highest at the middle of a dot. From slice to slice new dots grow
/// between the old ones, until the tile has become four copies of itself at half the size.
pub fn stipple() -> Vec<u8> {
    let dots = nested(&scattered());
    let slice = |slice| {
        let level = slice as f32 / SLICES as f32;
        let spacing = 0.5_f32.powf(level) / DOTS_ACROSS as f32;
        let born = (4.0_f32.powf(level) - 1.0) / 3.0 * (1.0 + GROWING);
        let mut field = vec![0.0; TEXELS * TEXELS];
        for dot in dots.iter().filter(|dot| dot.birth < born) {
            let weight = ((born - dot.birth) / GROWING).min(1.0);
            // A peak in a shallow moat, so that crowded dots do not darken their neighbourhood.
            splat(dot.coarse.lerp(dot.fine, level), spacing * 1.15, |texel, square| {
                let rest = 1.0 - square;
                field[texel] += weight * rest * rest * (rest * rest * rest * rest - 0.36);
            });
        }
        equalised(&field)
    };
    (0..SLICES).flat_map(slice).collect()
}

/// Pairs of billows and smooth noise.
pub fn noise() -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(2);
    let (mut billows, mut smooth) = (vec![0.0; TEXELS * TEXELS], vec![0.0; TEXELS * TEXELS]);
    for (across, height) in [(9, 1.0), (21, 0.5), (47, 0.2)] {
        let mut domes = vec![0.0_f32; TEXELS * TEXELS];
        for centre in jittered(across, 0.9, &mut random) {
            let lift = (random.f32() - 0.5) * height;
            splat(centre, 1.1 / across as f32, |texel, square| {
                domes[texel] = domes[texel].max(1.0 - square);
                smooth[texel] += lift * (1.0 - square) * (1.0 - square);
            });
        }
        billows.iter_mut().zip(domes).for_each(|(sum, dome)| *sum += dome * height);
    }
    stretched(&billows).zip(stretched(&smooth)).flat_map(<[u8; 2]>::from).collect()
}

struct Dot {
    coarse: Vec2,
    fine: Vec2,
    /// When it appears, from 0 to 1; negative for one of the coarse dots.
    birth: f32,
}

fn jittered(across: i32, jitter: f32, random: &mut fastrand::Rng) -> Vec<Vec2> {
    let cells = (0..across * across).map(|cell| IVec2::new(cell % across, cell / across).as_vec2());
    let mut shake = || (Vec2::new(random.f32(), random.f32()) - 0.5) * jitter;
    cells.map(|cell| (cell + 0.5 + shake()) / across as f32).collect()
}

/// Blue noise: dots in no order, that have pushed each other apart. Each is still near its cell.
fn scattered() -> Vec<Vec2> {
    let mut dots = jittered(DOTS_ACROSS, 1.7, &mut fastrand::Rng::with_seed(1));
    let room = 1.12 / DOTS_ACROSS as f32;
    for _ in 0..RELAXING_STEPS {
        for index in 0..dots.len() {
            let dot = dots[index];
            let offsets = cells_around(dot, DOTS_ACROSS).map(|other| shortest(dot - dots[other]));
            let close = offsets.filter(|offset| offset.length_squared() < room * room);
            let push: Vec2 = close.map(|offset| offset.normalize_or_zero() * room - offset).sum();
            dots[index] += push * 0.5;
        }
    }
    dots
}

/// Four half-size copies of `coarse`, in which each coarse dot has become the dot that was nearest to it.
fn nested(coarse: &[Vec2]) -> Vec<Dot> {
    let across = DOTS_ACROSS * 2;
    let copy = |cell: i32| {
        let cell = IVec2::new(cell % across, cell / across);
        let (tile, within) = (cell / DOTS_ACROSS, cell % DOTS_ACROSS);
        let fine = (coarse[(within.y * DOTS_ACROSS + within.x) as usize] + tile.as_vec2()) / 2.0;
        // The R2 sequence: neighbours are born far apart in time.
        Dot { coarse: fine, fine, birth: cell.as_vec2().dot(Vec2::new(0.754_877_7, 0.569_840_3)).fract() }
    };
    let mut dots: Vec<_> = (0..across * across).map(copy).collect();
    for &place in coarse {
        let offset = |index: usize| shortest(place - dots[index].fine);
        let free = cells_around(place, across).filter(|&index| dots[index].birth >= 0.0);
        if let Some(heir) = free.min_by(|&a, &b| offset(a).length().total_cmp(&offset(b).length())) {
            dots[heir] = Dot { coarse: dots[heir].fine + offset(heir), fine: dots[heir].fine, birth: -1.0 };
        }
    }
    dots
}

fn cells_around(place: Vec2, across: i32) -> impl Iterator<Item = usize> {
    let middle = (place * across as f32).floor().as_ivec2();
    (0..25).map(move |each| {
        let (x, y) = (middle.x + each % 5 - 2, middle.y + each / 5 - 2);
        (y.rem_euclid(across) * across + x.rem_euclid(across)) as usize
    })
}

/// The tile wraps round, so the shortest way may cross its edge.
fn shortest(offset: Vec2) -> Vec2 {
    offset - offset.round()
}

/// Visits each texel within `radius`, with the square of its distance in radii.
fn splat(centre: Vec2, radius: f32, mut visit: impl FnMut(usize, f32)) {
    // Starting a tile along keeps every coordinate positive.
    let (centre, radius) = ((centre + 1.0) * TEXELS as f32 - 0.5, radius * TEXELS as f32);
    for y in (centre.y - radius).ceil() as usize..=(centre.y + radius) as usize {
        let rise = (y as f32 - centre.y) / radius;
        let half = radius * (1.0 - rise * rise).max(0.0).sqrt();
        for x in (centre.x - half).ceil() as usize..(centre.x + half) as usize + 1 {
            let run = (x as f32 - centre.x) / radius;
            visit(y % TEXELS * TEXELS + x % TEXELS, run * run + rise * rise);
        }
    }
}

/// The values' place between the least and the greatest, from 0 to 1.
fn shares(field: &[f32]) -> impl Iterator<Item = f32> {
    let (least, most) =
        field.iter().fold((f32::MAX, f32::MIN), |(low, high), &each| (low.min(each), high.max(each)));
    field.iter().map(move |each| (each - least) / (most - least))
}

fn stretched(field: &[f32]) -> impl Iterator<Item = u8> {
    shares(field).map(|share| (share * 255.0).round() as u8)
}

/// Replaces each value by its rank, so that a tone covers exactly its share of the tile.
fn equalised(field: &[f32]) -> Vec<u8> {
    const BINS: usize = 4096;
    let bins: Vec<_> = shares(field).map(|share| (share * (BINS - 1) as f32) as usize).collect();
    let mut below = [0; BINS + 1];
    bins.iter().for_each(|&bin| below[bin + 1] += 1);
    (0..BINS).for_each(|bin| below[bin + 1] += below[bin]);
    bins.into_iter().map(|bin| ((below[bin] + below[bin + 1]) * 128 / field.len()) as u8).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn correlation(a: &[u8], b: &[u8]) -> f64 {
        let product = |a: &[u8], b: &[u8]| -> f64 {
            a.iter().zip(b).map(|(&a, &b)| (f64::from(a) - 127.5) * (f64::from(b) - 127.5)).sum()
        };
        product(a, b) / (product(a, a) * product(b, b)).sqrt()
    }

    #[test]
    fn every_slice_renders_thirty_two_tones_truly() {
        for slice in stipple().chunks(TEXELS * TEXELS) {
            for tone in (0..=255).step_by(8) {
                let lit =
                    slice.iter().filter(|&&threshold| threshold < tone).count() as f32 / slice.len() as f32;
                assert!((lit - f32::from(tone) / 256.0).abs() < 0.01, "tone {tone} lights {lit}");
            }
        }
    }

    #[test]
    fn each_slice_runs_into_the_next_and_the_last_into_the_next_level() {
        let mut all = stipple();
        let halved = |texel: usize| {
            let (x, y) = (texel % TEXELS * 2 % TEXELS, texel / TEXELS * 2 % TEXELS);
            all[y * TEXELS + x].midpoint(all[(y + 1) * TEXELS + x + 1])
        };
        let next_level: Vec<_> = (0..TEXELS * TEXELS).map(halved).collect();
        all.extend(next_level);
        let slices: Vec<_> = all.chunks(TEXELS * TEXELS).collect();
        for (index, [slice, next]) in slices.array_windows().enumerate() {
            assert!(correlation(slice, next) > 0.85, "slice {index}: {}", correlation(slice, next));
        }
        assert!(correlation(slices[0], slices[SLICES]) < 0.5, "the levels differ");
    }
}
