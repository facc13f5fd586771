//! How the pen's marks look: ramps, bodies, pins, ropes, and the dots of a hint.

use glam::{Vec2, vec2};

use super::pen::{Kind, LINE_WIDTH, Stroke};
use super::world::{Rope, World};
use crate::frame::canvas::{Canvas, Colour};

pub const INK: Colour = Colour::hex(0x232a52);
pub const RED_INK: Colour = Colour::hex(0xd6452f);
const BLUE_INK: Colour = Colour::hex(0x2456d0);
const TWINE: Colour = Colour::hex(0xb0702c);
const PALE: Colour = Colour::hex(0xeee8d8);
const CRAYONS: [Colour; 4] =
    [Colour::hex(0x5f9be6), Colour::hex(0xe67f9c), Colour::hex(0x62c2a0), Colour::hex(0xa98ae0)];
const ROPE_LINKS: usize = 20;

/// A pale edge keeps it clear on a night page.
pub fn line(canvas: &mut Canvas, points: impl Iterator<Item = Vec2> + Clone, kind: Kind) {
    let (width, colour) = match kind {
        Kind::Ramp => (LINE_WIDTH, BLUE_INK),
        Kind::Rope => (6.0, TWINE),
        Kind::Body | Kind::Pin => (6.0, INK),
    };
    canvas.polyline(points.clone(), width + 3.0, PALE);
    canvas.polyline(points, width, colour);
}

/// Ropes are drawn from the world, since they bend.
pub fn stroke(canvas: &mut Canvas, stroke: &Stroke, index: usize) {
    let points = stroke.thing.line.iter().copied();
    match stroke.kind {
        Kind::Ramp => line(canvas, points, Kind::Ramp),
        Kind::Body => {
            stroke
                .filling
                .iter()
                .for_each(|mesh| mesh.draw(canvas, CRAYONS[index % CRAYONS.len()].alpha(0.85)));
            line(canvas, points.clone().chain(points.take(1)), Kind::Body);
        }
        Kind::Pin => pin(canvas, stroke.thing.centre()),
        Kind::Rope => {}
    }
}

fn pin(canvas: &mut Canvas, at: Vec2) {
    canvas.circle(at, 13.0, INK);
    canvas.circle(at, 9.5, RED_INK);
    canvas.circle(at - 3.0, 3.0, PALE);
}

/// A slack rope hangs in a parabola, and a cut one leaves a stub at each end.
pub fn rope(canvas: &mut Canvas, world: &World, rope: &Rope, blend: f32) {
    let [from, to] = world.ends_of(rope, blend);
    let span = from.distance(to);
    let sag = 0.45 * (rope.length * rope.length - span * span).max(0.0).sqrt();
    let point = |link: usize| {
        let share = link as f32 / ROPE_LINKS as f32;
        from.lerp(to, share) + Vec2::Y * sag * 4.0 * share * (1.0 - share)
    };
    if rope.joint.is_some() {
        line(canvas, (0..=ROPE_LINKS).map(point), Kind::Rope);
        (1..ROPE_LINKS).for_each(|link| canvas.line(point(link) - 2.0, point(link) + 2.0, 2.0, INK));
    }
    for ((holder, _), end) in rope.ends.iter().zip([from, to]) {
        if rope.joint.is_none() {
            line(canvas, [end, end + vec2(4.0, 46.0)].into_iter(), Kind::Rope);
        }
        canvas.circle(end, if holder.is_some() { 6.0 } else { 10.0 }, INK);
        canvas.circle(end, 4.0, PALE);
    }
}

/// The dots swell in turn, the way that the pen should go.
pub fn hint(canvas: &mut Canvas, line: &[Vec2], seconds: f32) {
    canvas.ring(line[0], 17.0, 4.0, RED_INK);
    for (index, &point) in line.iter().enumerate() {
        canvas.circle(point, 3.5 + (index as f32 * 0.5 - seconds * 6.0).sin(), RED_INK);
    }
}
