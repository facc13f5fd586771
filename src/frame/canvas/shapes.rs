//! Shapes with smooth edges. All but polygons and meshes are one quad, cut to a rounded box by the shader.

use glam::{Vec2, vec2};

use super::{Canvas, Colour, Paint, Program, Rect, Texture};

/// How a rounded box ends.
#[derive(Clone, Copy)]
enum Edge {
    Filled,
    Outlined(f32),
    Blurred(f32),
}

/// A box so large that every pixel of a triangle is inside it.
const SOLID: [f32; 4] = [8.0, 8.0, 0.0, 0.0];

impl Canvas {
    /// Covers the whole window.
    pub fn fill(&mut self, paint: impl Into<Paint>) {
        let material = (Program::Shape, Texture::Font);
        self.quad(material, self.visible().corners(), Rect::default(), paint.into(), SOLID);
    }

    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.rounded(rect, 0.0, paint);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        self.rounded_box(rect, Vec2::X, radius, Edge::Filled, paint.into());
    }

    /// A line just inside the rectangle's edge.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.rounded_box(rect, Vec2::X, radius, Edge::Outlined(width), paint.into());
    }

    /// Fades over `blur` on either side of the edge: a shadow, or a halo.
    pub fn blurred(&mut self, rect: Rect, radius: f32, blur: f32, paint: impl Into<Paint>) {
        self.rounded_box(rect, Vec2::X, radius, Edge::Blurred(blur), paint.into());
    }

    pub fn circle(&mut self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        self.rounded(Rect::centred(centre, Vec2::splat(2.0 * radius)), radius, paint);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.outline(Rect::centred(centre, Vec2::splat(2.0 * radius)), radius, width, paint);
    }

    /// Full at the centre, and gone at `radius`.
    pub fn spot(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.blurred(Rect::centred(centre, Vec2::splat(radius)), radius / 2.0, radius / 2.0, colour);
    }

    /// Has round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        let rect = Rect::centred(from.midpoint(to), vec2(from.distance(to) + width, width));
        self.rounded_box(rect, (to - from).normalize_or(Vec2::X), width / 2.0, Edge::Filled, paint.into());
    }

    /// The joints overlap, which shows in a translucent colour.
    pub fn polyline(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, paint: impl Into<Paint>) {
        let paint = paint.into();
        points.into_iter().reduce(|from, to| {
            self.line(from, to, width, paint);
            to
        });
    }

    /// Runs clockwise from `from`, in radians after three o'clock.
    pub fn arc(&mut self, centre: Vec2, radius: f32, from: f32, sweep: f32, width: f32, colour: Colour) {
        let steps = (sweep.abs() * radius.sqrt()).ceil().clamp(1.0, 128.0);
        let angles = (0..=steps as u32).map(|step| from + sweep * step as f32 / steps);
        self.polyline(angles.map(|angle| centre + Vec2::from_angle(angle) * radius), width, colour);
    }

    /// Every corner must be in sight of the corners' mean, as in any convex shape or a star.
    pub fn polygon(&mut self, corners: &[Vec2], paint: impl Into<Paint>) {
        let (paint, count) = (paint.into(), corners.len());
        let middle = corners.iter().sum::<Vec2>() / count.max(1) as f32;
        let next = |index: usize| (index + 1) % count;
        let area: f32 = (0..count).map(|index| corners[index].perp_dot(corners[next(index)])).sum();
        let half_pixel = 0.5 * area.signum() / self.pixels_per_unit();
        // Each corner has a solid vertex half a pixel inside it, and a clear one half a pixel outside.
        let triangles = (0..count).flat_map(|index| {
            let [here, there] = [index, next(index)].map(|corner| 1 + 2 * corner as u32);
            [0, here, there, here, here + 1, there + 1, here, there + 1, there]
        });
        self.triangles(Program::Shape, Texture::Font, triangles);
        self.vertex(middle, Vec2::ZERO, paint.at(middle), SOLID);
        for (index, &corner) in corners.iter().enumerate() {
            let before = (corner - corners[(index + count - 1) % count]).normalize_or_zero();
            let mitre = before.midpoint((corners[next(index)] - corner).normalize_or_zero()).perp();
            let inwards = mitre / mitre.length_squared().max(0.1) * half_pixel;
            self.vertex(corner + inwards, Vec2::ZERO, paint.at(corner), SOLID);
            self.vertex(corner - inwards, Vec2::ZERO, paint.at(corner).alpha(0.0), SOLID);
        }
    }

    /// Any triangles, with hard edges.
    pub fn mesh(&mut self, vertices: impl IntoIterator<Item = (Vec2, Colour)>, indices: &[u32]) {
        self.triangles(Program::Shape, Texture::Font, indices.iter().copied());
        let scope = self.scope;
        self.vertices
            .extend(vertices.into_iter().map(|(at, colour)| scope.vertex(at, Vec2::ZERO, colour, SOLID)));
    }

    /// `rect` is turned about its centre, so that its width lies along `axis`.
    fn rounded_box(&mut self, rect: Rect, axis: Vec2, radius: f32, edge: Edge, paint: Paint) {
        let (scale, half) = (self.pixels_per_unit(), rect.size() / 2.0);
        if half.min_element() <= 0.0 {
            return;
        }
        let (margin, edge) = match edge {
            Edge::Filled => (0.0, 0.0),
            Edge::Outlined(width) => (0.0, width.max(1e-3)),
            Edge::Blurred(blur) => (blur, -blur),
        };
        let reach = Rect { min: -half, max: half }.grown(margin + 1.0 / scale);
        let corners = reach.corners().map(|corner| rect.centre() + axis.rotate(corner));
        let pixels = Rect { min: reach.min * scale, max: reach.max * scale };
        let shape = [half.x, half.y, radius.min(half.min_element()), edge].map(|length| length * scale);
        self.quad((Program::Shape, Texture::Font), corners, pixels, paint, shape);
    }
}
