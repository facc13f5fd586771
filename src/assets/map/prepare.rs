//! Checks a Tiled file against our limits, and restates it in the one form that the tiled crate reads soundly.
//!
//! The crate wants counts that older files leave out, believes sizes without checking them against the data,
//! and knows nothing of tile layers saved as XML or of the fourth flag bit.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use usvg::roxmltree::{Document, Node, ParsingOptions};

const LONGEST_TEXT: usize = 32 << 20;
const DEEPEST_NESTING: i32 = 64;
const MOST_OBJECTS: usize = 20_000;
const MOST_LAYERS: usize = 256;
/// Over all tile layers.
pub const MOST_CELLS: u64 = 1 << 22;
const FARTHEST_CELL: i64 = 1 << 16;
/// What is left of a global tile id without its four flag bits.
pub const TILE_ID: u32 = u32::MAX >> 4;

pub struct Prepared {
    pub text: String,
    /// The first global id of each tileset.
    pub first_ids: Vec<u32>,
    /// Whether the map was saved in chunks. The text always is.
    pub infinite: bool,
}

#[derive(Default)]
struct Edits {
    changes: Vec<(Range<usize>, String)>,
    cells: u64,
}

pub fn prepare(text: &str) -> Result<Prepared> {
    ensure!(text.len() <= LONGEST_TEXT, "it is over the map size limit of {} MiB", LONGEST_TEXT >> 20);
    ensure!(depth(text) <= DEEPEST_NESTING, "it is over the nesting limit of {DEEPEST_NESTING} levels");
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).context("it is not XML as Tiled saves it")?;
    let root = document.root_element();
    let count =
        |tags: &[&str]| root.descendants().filter(|node| tags.contains(&node.tag_name().name())).count();
    ensure!(count(&["object"]) <= MOST_OBJECTS, "it is over the limit of {MOST_OBJECTS} objects");
    let layers = count(&["layer", "imagelayer", "group"]);
    ensure!(layers <= MOST_LAYERS, "it is over the limit of {MOST_LAYERS} layers");

    let (mut edits, infinite) = (Edits::default(), root.attribute("infinite") == Some("1"));
    for node in root.descendants().filter(Node::is_element) {
        let line = || format!("line {}", document.text_pos_at(node.range().start).row);
        edits.restate(node, infinite).with_context(line)?;
    }
    let first_ids = root.children().filter(|node| node.has_tag_name("tileset"));
    let first_ids = first_ids.map(|node| number(node, "firstgid")).collect::<Result<_>>()?;
    Ok(Prepared { text: edits.apply(text), first_ids, infinite })
}

/// Counted before parsing, since parsers recurse.
fn depth(text: &str) -> i32 {
    let steps = text.as_bytes().windows(2).map(|pair| match pair {
        b"</" | b"/>" => -1,
        [b'<', next] if !b"?!".contains(next) => 1,
        _ => 0,
    });
    steps.fold((0, 0), |(now, most), step| ((now + step).max(0), most.max(now))).1
}

fn number<T: std::str::FromStr>(node: Node, name: &str) -> Result<T> {
    let (tag, text) = (node.tag_name().name(), node.attribute(name).unwrap_or_default());
    text.parse().ok().with_context(|| format!("the {name} of a {tag} cannot be `{text}`"))
}

impl Edits {
    fn restate(&mut self, node: Node, infinite: bool) -> Result<()> {
        let parent = node.parent_element().unwrap_or(node);
        match node.tag_name().name() {
            "map" => self.set(node, "infinite", 1),
            // Tiles are found from the image itself, as Tiled finds them.
            "tileset" if !node.has_attribute("source") => {
                self.set(node, "tilecount", 0);
                self.set(node, "columns", 0);
            }
            "image" => {
                ensure!(node.has_attribute("source"), "an image is embedded; save it as a PNG file");
                self.set(node, "width", 0);
                self.set(node, "height", 0);
            }
            "object" => {
                let in_a_map =
                    node.ancestors().all(|outer| !matches!(outer.tag_name().name(), "template" | "tile"));
                ensure!(
                    in_a_map || !node.has_attribute("template"),
                    "only a map's objects can use templates"
                );
                if node.has_attribute("gid") {
                    self.set(node, "gid", number::<u32>(node, "gid")? & !(TILE_ID + 1));
                }
            }
            "data" if parent.has_tag_name("layer") => self.restate_cells(node, parent, infinite)?,
            _ => {}
        }
        Ok(())
    }

    /// Makes a finite layer one chunk, whose length the crate does check.
    fn restate_cells(&mut self, data: Node, layer: Node, infinite: bool) -> Result<()> {
        let chunks: Vec<_> = match infinite {
            true => {
                data.children().filter(|node| node.has_tag_name("chunk")).map(|node| (node, node)).collect()
            }
            false => vec![(layer, data)],
        };
        let mut text = String::new();
        for (frame, holder) in chunks {
            let [width, height] = [number::<u32>(frame, "width")?, number(frame, "height")?];
            let [x, y]: [i32; 2] = if infinite { [number(frame, "x")?, number(frame, "y")?] } else { [0; 2] };
            self.cells = self.cells.saturating_add(u64::from(width) * u64::from(height));
            ensure!(self.cells <= MOST_CELLS, "it is over the limit of {MOST_CELLS} cells");
            let reach = [x.into(), y.into(), width.into(), height.into()].map(i64::abs);
            ensure!(
                reach.iter().all(|&far| far <= FARTHEST_CELL),
                "it is over the limit of {FARTHEST_CELL} cells a side"
            );
            let tiles = holder.children().filter(|node| node.has_tag_name("tile"));
            let cells = match data.attribute("encoding") {
                Some(_) => holder.text().unwrap_or_default().trim().to_owned(),
                None => tiles.map(|tile| tile.attribute("gid").unwrap_or("0")).collect::<Vec<_>>().join(","),
            };
            ensure!(!cells.contains(['<', '&']), "a layer's cells are damaged");
            text += &format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{cells}</chunk>"#);
        }
        let form = match (data.attribute("encoding"), data.attribute("compression")) {
            (None | Some("csv"), _) => r#"encoding="csv""#.to_owned(),
            (Some("base64"), None | Some("")) => r#"encoding="base64""#.to_owned(),
            (Some("base64"), Some(way @ ("zlib" | "gzip" | "zstd"))) => {
                format!(r#"encoding="base64" compression="{way}""#)
            }
            _ => bail!("a layer's encoding is not one of Tiled's; save the map with CSV layers"),
        };
        self.changes.push((data.range(), format!("<data {form}>{text}</data>")));
        Ok(())
    }

    fn set(&mut self, node: Node, name: &str, value: u32) {
        let after_tag = node.range().start + 1 + node.tag_name().name().len();
        let place = node.attribute_node(name).map_or(after_tag..after_tag, |old| old.range());
        self.changes.push((place, format!(r#" {name}="{value}""#)));
    }

    fn apply(mut self, text: &str) -> String {
        self.changes.sort_by_key(|(place, _)| place.start);
        let (mut edited, mut done) = (String::with_capacity(text.len()), 0);
        for (place, new) in &self.changes {
            // A change within one that has been made went with it.
            if let Some(between) = text.get(done..place.start) {
                edited.extend([between, new]);
                done = place.end;
            }
        }
        edited + &text[done..]
    }
}
