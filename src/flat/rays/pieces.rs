//! Draws the pieces, in cells. Every colour has a shape: red a triangle, green a square, blue a disc.

use std::f32::consts::TAU;

use glam::{Affine2, Vec2, vec2};

use super::board::Board;
use super::tomb::{Hue, Kind, Motion, Piece, Tomb};
use crate::assets::image::Sprites;
use crate::frame::Name;
use crate::frame::canvas::{Beam, Canvas, Colour, Rect, Sprite, TextStyle};
use crate::name;

pub const GOLD: Colour = Colour::hex(0xf0c050);
pub const EMBER: Colour = Colour::hex(0xff9440);
const INK: Colour = Colour::hex(0x140c08);
const TURQUOISE: Colour = Colour::hex(0x7ff0ee);

pub fn colour(hue: Hue) -> Colour {
    match hue {
        Hue::SUN | Hue::DARK => Beam::SUNLIGHT,
        Hue(bits) => {
            Colour::hex([0xff4030, 0x38e860, 0xd8f028, 0x4078ff, 0xff50e0, 0x40e8f0][bits as usize - 1])
        }
    }
}

/// The shape of each primary in `hue`, side by side.
pub fn shapes(canvas: &mut Canvas, centre: Vec2, radius: f32, hue: Hue) {
    let mut at = centre - Vec2::X * radius * 1.15 * (hue.0.count_ones() as f32 - 1.0);
    for primary in Hue::PRIMARIES.into_iter().filter(|&primary| hue.holds(primary)) {
        for (radius, paint) in [(radius + 0.022, INK), (radius, colour(primary).mix(Colour::WHITE, 0.45))] {
            let corner = |index: f32| at + Vec2::from_angle(TAU * (index / 3.0 - 0.25)) * radius * 1.3;
            match primary {
                Hue::RED => canvas.polygon(&[0.0, 1.0, 2.0].map(corner), paint),
                Hue::GREEN => canvas.rect(Rect::centred(at, Vec2::splat(radius * 1.7)), paint),
                _ => canvas.circle(at, radius, paint),
            }
        }
        at.x += radius * 2.3;
    }
}

pub struct Pieces<'a> {
    pub tomb: &'a Tomb,
    pub board: &'a Board,
    pub sprites: &'a Sprites,
    pub seconds: f32,
}

impl Pieces<'_> {
    /// What is set into the floor: rails, and the channels from sensors to their doors.
    pub fn draw_fittings(&self, canvas: &mut Canvas) {
        for (index, piece) in self.tomb.pieces.iter().enumerate() {
            if let Motion::Slides { dial, start, step } = piece.motion {
                let (last, side) = (self.tomb.dials[dial].stops - 1, step.normalize().perp() * 0.2);
                for sleeper in (0..=last).map(|stop| start + step * f32::from(stop)) {
                    canvas.line(sleeper - side * 1.5, sleeper + side * 1.5, 0.13, INK.alpha(0.8));
                }
                let ends = [start - step * 0.3, start + step * (f32::from(last) + 0.3)];
                for side in [side, -side] {
                    canvas.line(ends[0] + side, ends[1] + side, 0.1, INK);
                    canvas.line(ends[0] + side, ends[1] + side, 0.05, GOLD);
                }
            }
            let works =
                |door: &&Piece| matches!(door.kind, Kind::Door | Kind::Trap) && door.signal == piece.signal;
            for door in self.tomb.pieces.iter().filter(works).filter(|_| piece.kind == Kind::Sensor) {
                let paint = INK.mix(TURQUOISE, 0.6 + 0.4 * self.board.wakefulness[index]);
                dotted(canvas, self.place(piece), self.place(door), 0.04, paint);
            }
        }
    }

    /// What lies under the beams.
    pub fn draw_bases(&self, canvas: &mut Canvas) {
        for (index, piece) in self.tomb.pieces.iter().enumerate() {
            let yoked = |other: &&Piece| piece.dial().is_some() && other.dial() == piece.dial();
            if let Some(next) = self.tomb.pieces[index + 1..].iter().find(yoked) {
                let (from, to) = (self.place(piece), self.place(next));
                canvas.line(from, to, 0.09, INK.alpha(0.8));
                canvas.line(from, to, 0.055, Colour::hex(0x9a6a3c));
                dotted(canvas, from, to, 0.03, Colour::hex(0x4a2c18));
            }
        }
        for piece in &self.tomb.pieces {
            let (at, along) = piece.pose_in(&self.board.settings);
            match (piece.motion, piece.kind) {
                (Motion::Turns { .. }, _) => stamp(canvas, self.sprite(name!("turntable")), at, along, 1.12),
                (Motion::Slides { step, .. }, _) => {
                    stamp(canvas, self.sprite(name!("sledge")), at, step, 1.12)
                }
                (Motion::Fixed, Kind::Door | Kind::Trap | Kind::Pillar | Kind::Cobra) => {}
                (Motion::Fixed, _) => stamp(canvas, self.sprite(name!("plinth")), at, Vec2::X, 1.08),
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for &[from, to] in &self.tomb.bronzes {
            for (width, paint) in [(0.17, INK), (0.12, Colour::hex(0xc87c3c)), (0.04, Colour::hex(0xffe8c8))]
            {
                canvas.line(from, to, width, paint);
            }
        }
        for (piece, &woken) in self.tomb.pieces.iter().zip(&self.board.wakefulness) {
            self.draw_piece(canvas, piece, piece.pose_in(&self.board.settings), woken);
        }
    }

    /// Rings the piece in reach and those linked to it, and shows the hint as a ghost.
    pub fn draw_marks(&self, canvas: &mut Canvas, in_reach: Option<(usize, usize)>) {
        let breath = 0.7 + 0.25 * (self.seconds * 4.0).sin();
        for piece in &self.tomb.pieces {
            if in_reach.is_some_and(|(_, dial)| piece.dial() == Some(dial)) {
                canvas.ring(self.place(piece), 0.58, 0.035, Colour::WHITE.alpha(0.85));
            }
            if let Some((_, stop)) = self.board.hint.filter(|&(dial, _)| piece.dial() == Some(dial)) {
                let (at, along) = piece.pose(stop.into());
                let tail = if matches!(piece.kind, Kind::Sun | Kind::Relay) { 0.0 } else { 0.68 };
                canvas.faded(breath, |canvas| {
                    canvas.ring(at, 0.68, 0.05, TURQUOISE);
                    canvas.line(at - along * tail, at + along * 0.68, 0.09, TURQUOISE);
                });
            }
        }
    }

    fn draw_piece(&self, canvas: &mut Canvas, piece: &Piece, (at, along): (Vec2, Vec2), woken: f32) {
        let (tint, sprite) = (colour(piece.hue), self.sprite(Name::new(piece.kind.into())));
        let halo = |canvas: &mut Canvas, radius, colour: Colour| {
            canvas.additive(|canvas| canvas.spot(at, radius, colour.alpha(0.55 * woken)));
        };
        match piece.kind {
            Kind::Sun => {
                stamp(canvas, sprite, at, along, 1.15);
                halo(canvas, 0.7, tint);
            }
            Kind::Mirror | Kind::Splitter => stamp(canvas, sprite, at, along, 1.0),
            Kind::Prism => stamp(canvas, sprite, at, Vec2::X, 1.0),
            Kind::Filter => stamp(canvas, sprite.tinted(tint), at, Vec2::X, 1.05),
            Kind::Relay => {
                halo(canvas, 0.9, tint);
                stamp(canvas, sprite.tinted(tint.mix(Colour::WHITE, 0.25)), at, along, 1.0);
            }
            Kind::Scarab => {
                halo(canvas, 1.1, tint);
                let span = vec2(1.5 * woken * (1.0 + 0.04 * (self.seconds * 5.0).sin()), 1.3);
                canvas.sprite(self.sprite(name!("wings")), Rect::centred(at, span));
                stamp(
                    canvas,
                    sprite.tinted(tint.brightened(0.85).mix(Colour::WHITE, 0.3 * woken)),
                    at,
                    Vec2::X,
                    1.0,
                );
            }
            Kind::Cobra => {
                halo(canvas, 1.2, colour(Hue::RED));
                let sway = Vec2::from_angle((0.04 + 0.15 * woken) * (self.seconds * 3.0).sin());
                stamp(canvas, sprite, at, sway, 1.1 + 0.3 * woken);
            }
            Kind::Sensor => {
                halo(canvas, 0.9, TURQUOISE);
                stamp(canvas, sprite.tinted(Colour::WHITE.brightened(0.75 + 0.25 * woken)), at, Vec2::X, 1.1);
            }
            Kind::Door | Kind::Trap => door(canvas, sprite, at, along, woken),
            Kind::Pillar => {
                stamp(canvas, sprite.tinted(Colour::WHITE.brightened(0.72)), at, Vec2::X, 1.0);
                let flame = 0.15 + 0.02 * (self.seconds * 9.0 + at.x).sin();
                canvas.additive(|canvas| [1.0, 0.5].map(|size| canvas.spot(at, flame * size, EMBER)));
            }
        }
        match (piece.kind, piece.hue) {
            (_, Hue::SUN | Hue::DARK) => {}
            (Kind::Filter | Kind::Scarab, hue) => shapes(canvas, at + vec2(0.0, 0.05), 0.095, hue),
            (_, hue) => shapes(canvas, at + vec2(0.0, 0.38), 0.095, hue),
        }
        if matches!(piece.kind, Kind::Sensor | Kind::Door | Kind::Trap) && piece.signal > 0 {
            let style = TextStyle::new(0.36, TURQUOISE).centre().middle().edge(INK);
            canvas.text(piece.signal, at + vec2(0.36, -0.36), style);
        }
    }

    fn place(&self, piece: &Piece) -> Vec2 {
        piece.pose_in(&self.board.settings).0
    }

    fn sprite(&self, name: Name) -> Sprite<'_> {
        self.sprites.get(name)
    }
}

/// `cells` wide, however many pixels the picture has.
fn stamp(canvas: &mut Canvas, sprite: Sprite, at: Vec2, along: Vec2, cells: f32) {
    canvas.stamp(sprite, at, cells / sprite.part.size().x, along.to_angle());
}

/// Its two leaves draw back into their posts.
fn door(canvas: &mut Canvas, sprite: Sprite, at: Vec2, along: Vec2, open: f32) {
    canvas.transformed(Affine2::from_angle_translation(along.to_angle(), at), |canvas| {
        let leaf = Sprite { part: Rect { max: sprite.part.point(0.5, 1.0), ..sprite.part }, ..sprite };
        for side in [-1.0, 1.0] {
            canvas.sprite(leaf, Rect { min: vec2(0.5 * side, -0.7), max: vec2(0.3 * open * side, 0.7) });
            let post = Rect::centred(vec2(0.5 * side, 0.0), vec2(0.16, 0.36));
            canvas.rounded(post.grown(0.02), 0.05, INK);
            canvas.rounded(post, 0.04, GOLD);
        }
    });
}

fn dotted(canvas: &mut Canvas, from: Vec2, to: Vec2, radius: f32, colour: Colour) {
    let dots = (from.distance(to) * 5.0).clamp(1.0, 400.0).round();
    (0..dots as u32).for_each(|dot| canvas.circle(from.lerp(to, dot as f32 / dots), radius, colour));
}
