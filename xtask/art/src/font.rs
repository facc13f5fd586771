//! Bakes the font into a signed distance field, with its metrics and kerning.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use glam::{UVec2, Vec2, vec2};
use serde_json::json;
use swash::FontRef;
use swash::scale::{ScaleContext, outline::Outline};
use swash::shape::ShapeContext;
use swash::zeno::{Command, PathData};

const FONT: &[u8] = include_bytes!("../font/Vollkorn-SemiBold.ttf");
const ATLAS: u32 = 1024;
/// These four are in texels.
const EM: f32 = 64.0;
const LINE: f32 = 80.0;
const BASELINE: f32 = 60.0;
const SPREAD: f32 = 7.0;

/// Signs of a wedge script that no one can read, in the private use area. A stroke runs from its head to its tip.
const FIRST_SIGN: char = '\u{e000}';
const SIGNS: [&[[u8; 4]]; 8] = [
    &[[10, 18, 10, 62], [28, 18, 28, 62]],
    &[[3, 26, 38, 26], [3, 50, 38, 50]],
    &[[2, 42, 24, 42], [29, 16, 29, 62]],
    &[[9, 18, 9, 62], [20, 28, 39, 28], [20, 50, 39, 50]],
    &[[6, 22, 34, 38], [6, 58, 34, 43]],
    &[[10, 18, 10, 40], [29, 18, 29, 40], [3, 53, 38, 53]],
    &[[3, 24, 38, 24], [19, 37, 19, 64]],
    &[[10, 16, 10, 36], [10, 41, 10, 64], [24, 30, 37, 58]],
];

type Edge = [Vec2; 2];

pub fn bake(folder: &Path) -> Result<()> {
    let font = FontRef::from_index(FONT, 0).context("the font cannot be read")?;
    // The last is not in the font, so it gets the glyph that stands for any missing letter.
    let letters = (' '..='~').chain('\u{a0}'..='ÿ').chain("Œœ–—‘’“”•…‹›€←↑→↓−".chars());
    let letters: Vec<char> = letters.chain((FIRST_SIGN..).take(SIGNS.len())).chain([char::MAX]).collect();
    let (mut scaling, mut shaping) = (ScaleContext::new(), ShapeContext::new());
    let mut scaler = scaling.builder(font).size(EM).build();
    let mut shape = |letters: &[char]| {
        // Figures of one height and width keep a running score still.
        let features = [("lnum", 1), ("tnum", 1), ("liga", 0), ("calt", 0)];
        let mut shaper = shaping.builder(font).size(EM).features(&features).build();
        shaper.add_str(&String::from_iter(letters));
        let mut glyphs = Vec::new();
        shaper.shape_with(|cluster| glyphs.extend_from_slice(cluster.glyphs));
        glyphs.first().map_or((0, 0.0), |glyph| (glyph.id, glyph.advance))
    };

    let mut atlas = Atlas { texels: vec![0; (ATLAS * ATLAS) as usize], pen: UVec2::ZERO, shelf_end: 0 };
    let mut glyphs = Vec::new();
    for &letter in &letters {
        if let Some(sign) = (FIRST_SIGN..).zip(SIGNS).find(|(its, _)| *its == letter) {
            let quad = atlas.add(&sign.1.iter().flat_map(|&stroke| wedge(stroke)).collect::<Vec<_>>())?;
            glyphs.push(json!({ "letter": letter, "advance": 0.5, "quad": quad, "kerning": [] }).to_string());
            continue;
        }
        let (id, advance) = shape(&[letter]);
        ensure!(id != 0 || matches!(letter, '\u{ad}' | '\u{10ffff}'), "the font has no {letter}");
        let edges = scaler.scale_outline(id).map_or_else(Vec::new, |outline| flatten(&outline));
        let quad = (!edges.is_empty()).then(|| atlas.add(&edges)).transpose()?;
        let pairs = letters.iter().map(|&next| (next, shape(&[letter, next]).1 - advance));
        let kerning: Vec<_> = pairs
            .filter(|(_, shift)| shift.abs() > 0.6)
            .map(|(next, shift)| (next, in_lines(shift)))
            .collect();
        let glyph =
            json!({ "letter": letter, "advance": in_lines(advance), "quad": quad, "kerning": kerning });
        glyphs.push(glyph.to_string());
    }
    let (range, glyphs) = (in_lines(2.0 * SPREAD), glyphs.join(",\n"));
    std::fs::write(
        folder.join("metrics.json"),
        format!("{{\"range\":{range},\"glyphs\":[\n{glyphs}\n]}}\n"),
    )?;
    crate::write_png(&folder.join("atlas.png"), [ATLAS; 2], png::ColorType::Grayscale, &atlas.texels)
}

fn wedge(stroke: [u8; 4]) -> impl Iterator<Item = Edge> {
    let [x, y, tip_x, tip_y] = stroke.map(f32::from);
    let (head, tip) = (vec2(x, y), vec2(tip_x, tip_y));
    let along = (tip - head).normalize();
    let corners =
        [vec2(0.0, 7.5), vec2(10.0, 2.0), vec2(head.distance(tip), 0.0), vec2(10.0, -2.0), vec2(0.0, -7.5)];
    (0..5).map(move |side| [side, (side + 1) % 5].map(|corner| head + along.rotate(corners[corner])))
}

fn in_lines(texels: f32) -> f64 {
    (f64::from(texels / LINE) * 1e4).round() / 1e4
}

/// Straight edges in texels, from the pen at the top of the line.
fn flatten(outline: &Outline) -> Vec<Edge> {
    let point = |point: swash::zeno::Point| vec2(point.x, BASELINE - point.y);
    let (mut edges, mut start, mut pen) = (Vec::new(), Vec2::ZERO, Vec2::ZERO);
    for command in outline.path().commands() {
        let controls = match command {
            Command::MoveTo(to) => {
                (start, pen) = (point(to), point(to));
                continue;
            }
            Command::LineTo(to) => vec![pen, point(to)],
            Command::QuadTo(bend, to) => vec![pen, point(bend), point(to)],
            Command::CurveTo(first, second, to) => vec![pen, point(first), point(second), point(to)],
            Command::Close => vec![pen, start],
        };
        let steps = if controls.len() == 2 { 1 } else { 6 };
        for step in 1..=steps {
            let next = bezier(&controls, step as f32 / steps as f32);
            edges.push([std::mem::replace(&mut pen, next), next]);
        }
    }
    edges
}

fn bezier(controls: &[Vec2], share: f32) -> Vec2 {
    match controls {
        [only] => *only,
        _ => bezier(&controls[..controls.len() - 1], share).lerp(bezier(&controls[1..], share), share),
    }
}

/// Positive inside.
fn signed_distance(point: Vec2, edges: &[Edge]) -> f32 {
    let (mut nearest, mut winding) = (f32::MAX, 0);
    for &[from, to] in edges {
        let share = ((point - from).dot(to - from) / from.distance_squared(to).max(1e-9)).clamp(0.0, 1.0);
        nearest = nearest.min(point.distance_squared(from.lerp(to, share)));
        let downward = to.y > from.y;
        if (from.y <= point.y) != (to.y <= point.y) && ((to - from).perp_dot(point - from) > 0.0) == downward
        {
            winding += if downward { 1 } else { -1 };
        }
    }
    if winding == 0 { -nearest.sqrt() } else { nearest.sqrt() }
}

/// Filled in shelves, from the top left.
struct Atlas {
    texels: Vec<u8>,
    pen: UVec2,
    shelf_end: u32,
}

impl Atlas {
    fn add(&mut self, edges: &[Edge]) -> Result<serde_json::Value> {
        let points = || edges.iter().flatten().copied();
        let min = (points().fold(Vec2::MAX, Vec2::min) - SPREAD).floor();
        let max = (points().fold(Vec2::MIN, Vec2::max) + SPREAD).ceil();
        let size = (max - min).as_uvec2();
        if self.pen.x + size.x > ATLAS {
            self.pen = UVec2::new(0, self.shelf_end);
        }
        let corner = self.pen;
        (self.pen.x, self.shelf_end) = (corner.x + size.x, self.shelf_end.max(corner.y + size.y));
        ensure!(self.shelf_end <= ATLAS, "the atlas is full");
        for (x, y) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y))) {
            let distance = signed_distance(min + vec2(x as f32, y as f32) + 0.5, edges);
            self.texels[((corner.y + y) * ATLAS + corner.x + x) as usize] =
                (127.5 + 127.5 * distance / SPREAD).round() as u8;
        }
        let [uv_min, uv_max] =
            [corner, corner + size].map(|texel| (texel.as_vec2() / ATLAS as f32).to_array());
        let [min, max] = [min, max].map(|point| point.to_array().map(in_lines));
        Ok(json!({ "min": min, "max": max, "uv_min": uv_min, "uv_max": uv_max }))
    }
}
