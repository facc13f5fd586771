//! The house's pixel art: lays out the pictures in `drawings/ruin/` as sheets.
//!
//! The files are blocks of lines, with an empty line between blocks:
//! - `inks NAME`, then pairs such as `k=1a1626`. Those named `all` are used where a sheet's own have none.
//! - `draw NAME`, then rows of inks. `mirror NAME` gives only the left half. A full stop is clear.
//! - `sheet NAME WIDTH HEIGHT`, then rows of cells. A cell is pictures joined by `+`, each followed by any marks
//!   that [`Picture::marked`] knows, and stands on its bottom edge. A row that begins `@a,b` is repeated in the
//!   inks `a` and `b`, where `?` in a picture's name stands for that name.

mod picture;

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use self::picture::{Picture, Pixel};

const FILES: [&str; 3] = ["tiles", "things", "actors"];

#[derive(Default)]
struct Studio<'a> {
    inks: HashMap<(&'a str, char), Pixel>,
    drawings: HashMap<&'a str, Vec<Vec<char>>>,
}

pub fn draw(folder: &Path) -> Result<()> {
    let read = |name| fs::read_to_string(format!("{}/drawings/ruin/{name}.txt", env!("CARGO_MANIFEST_DIR")));
    let text = FILES.into_iter().map(read).collect::<Result<Vec<_>, _>>()?.join("\n").replace('\r', "");
    let mut studio = Studio::default();
    for block in text.split("\n\n") {
        let (head, body) = block.trim().split_once('\n').with_context(|| format!("`{block}` has no body"))?;
        match head.split(' ').collect::<Vec<_>>()[..] {
            ["inks", name] => {
                for (ink, hex) in body.split_whitespace().filter_map(|pair| pair.split_once('=')) {
                    let colour = u32::from_str_radix(&format!("{hex:f<8}"), 16)?.to_be_bytes();
                    studio.inks.insert((name, ink.parse()?), colour);
                }
            }
            [way @ ("draw" | "mirror"), name] => {
                let row =
                    |row: &str| row.chars().chain(row.chars().rev().filter(|_| way == "mirror")).collect();
                studio.drawings.insert(name, body.split_whitespace().map(row).collect());
            }
            ["sheet", name, width, height] => {
                let sheet = studio.sheet(body, [width.parse()?, height.parse()?])?;
                let (path, size) = (folder.join(format!("{name}.png")), sheet.size.map(|side| side as u32));
                crate::write_png(&path, size, png::ColorType::Rgba, sheet.pixels.as_flattened())?;
            }
            _ => bail!("`{head}` begins no kind of block"),
        }
    }
    Ok(())
}

impl Studio<'_> {
    fn sheet(&self, body: &str, [width, height]: [i32; 2]) -> Result<Picture> {
        let mut rows = Vec::new();
        for line in body.lines() {
            let (inks, cells) =
                line.strip_prefix('@').and_then(|line| line.split_once(' ')).unwrap_or(("all", line));
            rows.extend(inks.split(',').map(|inks| (inks, cells.split_whitespace())));
        }
        let columns = rows.iter().map(|(_, cells)| cells.clone().count()).max().unwrap_or(1) as i32;
        let mut sheet = Picture::from_fn([columns * width, rows.len() as i32 * height], |_, _| [0; 4]);
        for (row, (inks, cells)) in (0..).zip(rows) {
            for (column, cell) in (0..).zip(cells) {
                for layer in cell.split('+').filter(|&layer| layer != "-") {
                    let picture =
                        self.picture(&layer.replace('?', inks), inks, (row * 64 + column) as u64)?;
                    let [across, down] = picture.size;
                    sheet.lay(&picture, [column * width + (width - across) / 2, (row + 1) * height - down]);
                }
            }
        }
        Ok(sheet)
    }

    fn picture(&self, layer: &str, inks: &str, seed: u64) -> Result<Picture> {
        let (name, marks) =
            layer.split_at(layer.find(|mark: char| !mark.is_alphanumeric()).unwrap_or(layer.len()));
        let rows = self.drawings.get(name).with_context(|| format!("nothing is called `{name}`"))?;
        ensure!(rows.iter().all(|row| row.len() == rows[0].len()), "the rows of `{name}` differ in length");
        let ink = |&ink| self.inks.get(&(inks, ink)).or(self.inks.get(&("all", ink))).copied();
        let pixels = rows.iter().flatten().map(ink).collect::<Option<_>>();
        let pixels = pixels.with_context(|| format!("`{name}` uses an unknown ink"))?;
        let picture = Picture { size: [rows[0].len() as i32, rows.len() as i32], pixels };
        marks.chars().try_fold(picture, |picture, mark| picture.marked(mark, seed))
    }
}
