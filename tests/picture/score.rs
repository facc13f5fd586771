//! Measures how well a pattern sticks to surfaces: each pixel of one view is carried through its distance into
//! another view, and the fine detail of the two is correlated over the mid-tones that both can see.

use glam::{Affine3A, Vec2, Vec3};
use shinar::frame::{Eye, Palette};
use shinar::vulkan::Photo;

/// Wider than any dot, so its mean is the local tone.
const WINDOW: usize = 17;

pub struct View {
    eye: Eye,
    width: usize,
    distance: Vec<f32>,
    tone: Vec<f32>,
    mean: Vec<f32>,
}

impl View {
    pub fn new(photo: Photo, eye: Eye, Palette { dark, light }: Palette) -> Self {
        let tone = |pixel: &[u8]| (f32::from(pixel[1]) / 255.0 - dark.y) / (light.y - dark.y);
        let (tone, width) = (photo.rgba.chunks(4).map(tone).collect::<Vec<_>>(), photo.size.x as usize);
        let mean = blur_and_transpose(&blur_and_transpose(&tone, width), photo.size.y as usize);
        Self { eye, width, distance: photo.distance, tone, mean }
    }

    /// 1 is the same dots and 0 is unrelated dots. Things have `moved` from this view's moment to the other's.
    pub fn agreement(&self, other: &Self, within: f32, moved: Affine3A) -> f64 {
        let other_from_own = Affine3A::from(other.eye.stage_from_eye.inverse())
            * moved
            * Affine3A::from(self.eye.stage_from_eye);
        let pair = |pixel: usize| {
            let there = other.detail_at(other_from_own.transform_point3(self.point(pixel)))?;
            Some([self.detail(pixel), there].map(f64::from))
        };
        let pairs: Vec<_> = self
            .midtones()
            .step_by(7)
            .filter(|&pixel| self.distance[pixel] < within)
            .filter_map(pair)
            .collect();
        assert!(pairs.len() > 1000, "too little is dithered to be scored");
        let mean = |of: fn(&[f64; 2]) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
        let (a, b) = (mean(|[a, _]| *a), mean(|[_, b]| *b));
        (mean(|[a, b]| a * b) - a * b)
            / ((mean(|[a, _]| a * a) - a * a) * (mean(|[_, b]| b * b) - b * b)).sqrt()
    }

    /// Twice the mean run of one ink, in pixels.
    pub fn grain(&self) -> f32 {
        let differs =
            |pixel: usize, step| (self.tone[pixel] > 0.5) != (self.tone[pixel.saturating_sub(step)] > 0.5);
        let changes = |pixel| usize::from(differs(pixel, 1)) + usize::from(differs(pixel, self.width));
        4.0 * self.midtones().count() as f32 / self.midtones().map(changes).sum::<usize>() as f32
    }

    /// The share of surfaces that is dithered, and so is scored.
    pub fn midtone_share(&self) -> f32 {
        self.midtones().count() as f32
            / self.distance.iter().filter(|&&distance| distance > 0.0).count() as f32
    }

    fn midtones(&self) -> impl Iterator<Item = usize> {
        (0..self.tone.len())
            .filter(|&pixel| self.distance[pixel] > 0.0 && (0.15..0.85).contains(&self.mean[pixel]))
    }

    fn detail(&self, pixel: usize) -> f32 {
        self.tone[pixel] - self.mean[pixel]
    }

    /// The tangents at the middle of the top left pixel, and from one pixel to the next.
    fn grid(&self) -> (Vec2, Vec2) {
        let (edges, height) = (self.eye.tangents, self.tone.len() / self.width);
        let step = Vec2::new(
            (edges.right - edges.left) / self.width as f32,
            (edges.down - edges.up) / height as f32,
        );
        (Vec2::new(edges.left, edges.up) + step / 2.0, step)
    }

    fn point(&self, pixel: usize) -> Vec3 {
        let (first, step) = self.grid();
        (first + step * Vec2::new((pixel % self.width) as f32, (pixel / self.width) as f32)).extend(-1.0)
            * self.distance[pixel]
    }

    /// Nothing if the point is out of view, or hidden.
    fn detail_at(&self, point: Vec3) -> Option<f32> {
        let (first, step) = self.grid();
        let place = (point.truncate() / -point.z - first) / step;
        let (pixel, share) = (place.y as usize * self.width + place.x as usize, place.fract());
        let inside = place.min_element() >= 0.0
            && place.x < (self.width - 1) as f32
            && pixel + self.width + 1 < self.tone.len();
        let along = |pixel| self.detail(pixel) * (1.0 - share.x) + self.detail(pixel + 1) * share.x;
        (inside && (self.distance[pixel] / -point.z - 1.0).abs() < 0.05)
            .then(|| along(pixel) * (1.0 - share.y) + along(pixel + self.width) * share.y)
    }
}

fn blur_and_transpose(image: &[f32], width: usize) -> Vec<f32> {
    let (height, mut blurred) = (image.len() / width, vec![0.0; image.len()]);
    for (y, row) in image.chunks(width).enumerate() {
        let padded = |x: usize| row[x.saturating_sub(WINDOW / 2).min(width - 1)];
        let mut sum: f32 = (0..WINDOW).map(padded).sum();
        for x in 0..width {
            blurred[x * height + y] = sum / WINDOW as f32;
            sum += padded(x + WINDOW) - padded(x);
        }
    }
    blurred
}
