//! The two textures behind every picture, made at start: the stipple's thresholds, and noise.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

pub const STIPPLE_TEXELS: usize = 32;
pub const STIPPLE_SLICES: usize = 32;
pub const NOISE_TEXELS: usize = 256;

/// Thresholds, each equally common, and highest at the middle of a dot.
///
/// The first slice has one dot. Halfway, a second has grown in the gap between its copies, and by the end two
/// more, so that the slice after the last would be the first at half the size. No dot ever moves.
pub fn stipple() -> Vec<u8> {
    let slice = |slice: usize| {
        let doublings = 2.0 * slice as f32 / STIPPLE_SLICES as f32;
        let height = |texel: usize| {
            let place =
                IVec2::new((texel % STIPPLE_TEXELS) as i32, (texel / STIPPLE_TEXELS) as i32).as_vec2();
            let Vec2 { x, y } = ((place + 0.5) * TAU / STIPPLE_TEXELS as f32).map(f32::cos);
            let lattices = [x + y, 2.0 * x * y, 2.0 * (x * x + y * y - 1.0)];
            let (coarse, fine) = (lattices[doublings as usize], lattices[doublings as usize + 1]);
            coarse + (fine - coarse) * doublings.fract()
        };
        ranks(&(0..STIPPLE_TEXELS * STIPPLE_TEXELS).map(height).collect::<Vec<_>>())
    };
    let slices: Vec<_> = (0..STIPPLE_SLICES).map(slice).collect();
    // Where a gap turns into a dot the order of its texels flips at once, which would show as a seam.
    let eased = |index: usize| {
        let around =
            [index.saturating_sub(1), index, (index + 1).min(STIPPLE_SLICES - 1)].map(|each| &slices[each]);
        (0..around[0].len())
            .map(move |texel| (around.iter().map(|each| u16::from(each[texel])).sum::<u16>() / 3) as u8)
    };
    (0..STIPPLE_SLICES).flat_map(eased).collect()
}

/// Replaces each value by its rank, so that a tone covers exactly its share of the tile.
fn ranks(field: &[f32]) -> Vec<u8> {
    let mut order: Vec<_> = (0..field.len()).collect();
    order.sort_by(|&a, &b| field[a].total_cmp(&field[b]));
    let mut ranks = vec![0; field.len()];
    order.into_iter().enumerate().for_each(|(rank, texel)| ranks[texel] = (rank * 256 / field.len()) as u8);
    ranks
}

/// A tile of pairs: billows, and smooth noise.
pub fn noise() -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(2);
    let blank = || vec![0.0_f32; NOISE_TEXELS * NOISE_TEXELS];
    let (mut billows, mut smooth) = (blank(), blank());
    for (across, height) in [(9, 1.0), (21, 0.5), (47, 0.2)] {
        let mut domes = blank();
        for cell in (0..across * across).map(|cell| IVec2::new(cell % across, cell / across).as_vec2()) {
            let centre = (cell + Vec2::new(random.f32(), random.f32()) * 0.9) / across as f32;
            let lift = (random.f32() - 0.5) * height;
            splat(centre, 1.1 / across as f32, |texel, dome| {
                domes[texel] = domes[texel].max(dome);
                smooth[texel] += lift * dome * dome;
            });
        }
        billows.iter_mut().zip(domes).for_each(|(sum, dome)| *sum += dome * height);
    }
    stretched(&billows).zip(stretched(&smooth)).flat_map(<[u8; 2]>::from).collect()
}

/// Visits each texel of the noise within `radius`, with the height there of a dome that is 1 high.
fn splat(centre: Vec2, radius: f32, mut visit: impl FnMut(usize, f32)) {
    // Starting a tile along keeps every coordinate positive.
    let (centre, radius) = ((centre + 1.0) * NOISE_TEXELS as f32, radius * NOISE_TEXELS as f32);
    let around = |middle: f32| (middle - radius) as usize..(middle + radius) as usize + 1;
    for y in around(centre.y) {
        for x in around(centre.x) {
            let (run, rise) = ((x as f32 - centre.x) / radius, (y as f32 - centre.y) / radius);
            visit(
                y % NOISE_TEXELS * NOISE_TEXELS + x % NOISE_TEXELS,
                (1.0 - run * run - rise * rise).max(0.0),
            );
        }
    }
}

fn stretched(field: &[f32]) -> impl Iterator<Item = u8> {
    let (least, most) =
        field.iter().fold((f32::MAX, f32::MIN), |(low, high), &each| (low.min(each), high.max(each)));
    field.iter().map(move |each| ((each - least) / (most - least) * 255.0).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: usize = STIPPLE_TEXELS;

    fn correlation(a: &[u8], b: &[u8]) -> f64 {
        let product = |a: &[u8], b: &[u8]| -> f64 {
            a.iter().zip(b).map(|(&a, &b)| (f64::from(a) - 127.5) * (f64::from(b) - 127.5)).sum()
        };
        product(a, b) / (product(a, a) * product(b, b)).sqrt()
    }

    #[test]
    fn each_slice_runs_into_the_next_and_the_last_into_the_next_level() {
        let mut all = stipple();
        let halved = |texel: usize| {
            let (x, y) = (texel % SIDE * 2 % SIDE, texel / SIDE * 2 % SIDE);
            all[y * SIDE + x].midpoint(all[(y + 1) * SIDE + x + 1])
        };
        let next_level: Vec<_> = (0..SIDE * SIDE).map(halved).collect();
        all.extend(next_level);
        let slices: Vec<_> = all.chunks(SIDE * SIDE).collect();
        for (index, [slice, next]) in slices.array_windows().enumerate() {
            assert!(correlation(slice, next) > 0.95, "slice {index}: {}", correlation(slice, next));
        }
        assert!(correlation(slices[0], slices[STIPPLE_SLICES]) < 0.5, "the levels differ");
    }
}
