//! A small picture, and what can be done to it: turning, shifting, and sixty years of neglect.

use anyhow::{Result, bail};
use fastrand::Rng;

pub type Pixel = [u8; 4];

const MOSS: [Pixel; 2] = [[58, 104, 72, 255], [92, 140, 84, 255]];

pub struct Picture {
    pub size: [i32; 2],
    pub pixels: Vec<Pixel>,
}

fn mix(from: Pixel, to: Pixel, share: f32) -> Pixel {
    std::array::from_fn(|at| (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share).round() as u8)
}

impl Picture {
    pub fn from_fn(size: [i32; 2], mut pixel: impl FnMut(i32, i32) -> Pixel) -> Self {
        Self { size, pixels: (0..size[0] * size[1]).map(|at| pixel(at % size[0], at / size[0])).collect() }
    }

    fn get(&self, x: i32, y: i32) -> Pixel {
        let is_inside = (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y);
        if is_inside { self.pixels[(y * self.size[0] + x) as usize] } else { [0; 4] }
    }

    pub fn lay(&mut self, top: &Self, [left, up]: [i32; 2]) {
        for (at, &over) in (0..).zip(&top.pixels).filter(|(_, over)| over[3] > 0) {
            let (x, y) = (left + at % top.size[0], up + at / top.size[0]);
            let under = &mut self.pixels[(y * self.size[0] + x) as usize];
            let [r, g, b, alpha] = over;
            *under = if under[3] == 0 { over } else { mix(*under, [r, g, b, 255], f32::from(alpha) / 255.0) };
        }
    }

    /// `<` mirrors, `/` turns clockwise, `^` lifts a pixel, `>` scrolls four to the right, `*` fades, `~` ages.
    pub fn marked(self, mark: char, seed: u64) -> Result<Self> {
        let [width, height] = self.size;
        Ok(match mark {
            '<' => Self::from_fn(self.size, |x, y| self.get(width - 1 - x, y)),
            '/' => Self::from_fn([height, width], |x, y| self.get(y, height - 1 - x)),
            '^' => Self::from_fn([width, height + 1], |x, y| self.get(x, y)),
            '>' => Self::from_fn(self.size, |x, y| self.get((x - 4).rem_euclid(width), y)),
            '*' => Self::from_fn(self.size, |x, y| {
                let pixel @ [r, g, b, alpha] = self.get(x, y);
                let grey = r / 3 + g / 2 + b / 6;
                mix(pixel, [grey, grey, grey.saturating_add(8), alpha], 0.45)
            }),
            '~' => self.marked('*', seed)?.weathered(&mut Rng::with_seed(seed)),
            _ => bail!("`{mark}` is not a mark"),
        })
    }

    /// Runs a crack down it, and grows a patch of moss.
    fn weathered(self, rng: &mut Rng) -> Self {
        let [width, height] = self.size;
        let (mut crack, end) = (rng.i32(0..width), rng.i32(height / 3..height));
        let patch = [rng.i32(2..width - 2), rng.i32(height / 2..height)];
        Self::from_fn(self.size, |x, y| {
            crack += if x == 0 { rng.i32(-1..2) } else { 0 };
            let (pixel, away) = (self.get(x, y), (x - patch[0]).pow(2) + 3 * (y - patch[1]).pow(2));
            match pixel[3] {
                255 if away < rng.i32(4..22) => mix(pixel, MOSS[usize::from(y < patch[1])], 0.8),
                255 if x == crack && y < end => mix(pixel, [16, 14, 28, 255], 0.45),
                _ => pixel,
            }
        })
    }
}
