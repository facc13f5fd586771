//! The tomb: its pieces, and a sheet of floor and wall tiles with a row for each kind of stone.

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;

use crate::symbols;

const DRAWING: &str = include_str!("../drawings/rays.svg");
const SIDE: u32 = 96;
const COLUMNS: u32 = 14;
const GLYPHS: [&str; 6] = ["eye", "ankh", "owl", "water", "reeds", "lotus"];

struct Stone {
    floor: &'static str,
    inlay: &'static str,
    /// The top of a wall, and its painted face.
    top: &'static str,
    face: &'static str,
    ink: &'static str,
}

const STONES: [Stone; 5] = [
    Stone { floor: "#8a6a44", inlay: "#2c7a78", top: "#33231a", face: "#e0b878", ink: "#8a3418" },
    Stone { floor: "#486c5e", inlay: "#b89448", top: "#14241f", face: "#d8c898", ink: "#17604e" },
    Stone { floor: "#4a5478", inlay: "#b89448", top: "#151830", face: "#2c4ea4", ink: "#f4cc68" },
    Stone { floor: "#7c4c44", inlay: "#2c2430", top: "#2a1416", face: "#b8482c", ink: "#fbe4b4" },
    Stone { floor: "#48424a", inlay: "#c89a38", top: "#141014", face: "#dca838", ink: "#1c2458" },
];

pub fn draw(folder: &Path) -> Result<()> {
    symbols::render_all(DRAWING, folder)?;
    let (mut sheet, mut rng) = (String::new(), Rng::with_seed(7));
    for (row, stone) in (0..).zip(&STONES) {
        for column in 0..COLUMNS {
            let tile = match column {
                0..4 => floor(stone, &mut rng),
                4..6 => floor(stone, &mut rng) + &inlay(stone, column == 4),
                6..8 => blocks(stone.top, &mut rng),
                _ => blocks(stone.top, &mut rng) + &face(stone, GLYPHS[column as usize - 8]),
            };
            let (x, y) = (column * SIDE, row * SIDE);
            sheet += &format!(r#"<svg x="{x}" y="{y}" width="{SIDE}" height="{SIDE}">{tile}</svg>"#);
        }
    }
    sheet += r#"<rect width="100%" height="100%" filter="url(#grain)"/>"#;
    symbols::render(DRAWING, &sheet, [COLUMNS * SIDE, STONES.len() as u32 * SIDE], &folder.join("stone.png"))
}

fn floor(Stone { floor, .. }: &Stone, rng: &mut Rng) -> String {
    let shade = rng.f32() * 0.1;
    let mut crack = format!("M{} 2", rng.u32(14..82));
    for _ in 0..rng.u32(0..5) {
        crack += &format!("l{} {}", rng.i32(-9..10), rng.u32(4..12));
    }
    format!(
        r##"<rect width="96" height="96" fill="{floor}"/><rect width="96" height="96" opacity="{shade:.2}"/>
        <g fill="none" stroke="#000"><path d="M0 0H96V96H0Z" stroke-width="3" opacity=".35"/>
        <path d="{crack}" opacity=".3"/><path d="M3 92V3H92" stroke="#fff" stroke-width="2" opacity=".1"/></g>"##
    )
}

fn inlay(Stone { inlay, .. }: &Stone, rosette: bool) -> String {
    let pattern = match rosette {
        true => {
            r##"<g transform="scale(.7)"><use href="#four-petals"/><use href="#four-petals" transform="rotate(45)"/><circle r="12"/></g>"##
        }
        false => {
            r#"<path d="M0 -36L36 0L0 36L-36 0Z" fill="none" stroke-width="5"/><path d="M0 -14L14 0L0 14L-14 0Z"/>"#
        }
    };
    format!(r#"<g transform="translate(48 48)" fill="{inlay}" stroke="{inlay}" opacity=".4">{pattern}</g>"#)
}

fn blocks(colour: &str, rng: &mut Rng) -> String {
    let joints: String =
        (0..3).map(|course| format!("M0 {0}H96M{1} {0}v32", course * 32 + 1, rng.u32(10..86))).collect();
    format!(
        r##"<rect width="96" height="96" fill="{colour}"/>
        <path d="{joints}" stroke="#fff" opacity=".05" stroke-width="2" transform="translate(2 2)"/>
        <path d="{joints}" stroke="#000" opacity=".4" stroke-width="2"/>"##
    )
}

fn face(Stone { face, ink, .. }: &Stone, glyph: &str) -> String {
    format!(
        r##"<rect y="30" width="96" height="66" fill="{face}"/><g stroke-linecap="butt" stroke-width="9">
        <path d="M0 34H96" stroke="#e8c060"/><path d="M2 34H96" stroke="#2452b4" stroke-dasharray="8 16"/>
        <path d="M14 34H96" stroke="#c4402c" stroke-dasharray="8 16"/><path d="M0 92H96" stroke="#000" opacity=".3"/>
        <path d="M0 29H96M0 39H96M0 40V88M96 40V88" stroke="#1c1008" stroke-width="2" opacity=".6"/></g>
        <use href="#{glyph}" stroke="{ink}" stroke-width="6" transform="translate(48 64) scale(.56)"/>"##
    )
}
