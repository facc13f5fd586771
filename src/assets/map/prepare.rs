//! Checks a Tiled file against our limits, and restates it in the one form that the tiled crate reads soundly.
//!
//! The crate wants counts that older files leave out, and knows nothing of the fourth flag bit. It is given no cells.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use usvg::roxmltree::Node;

use super::cells::Ids;
use crate::assets::{Source, xml};

/// A map's, with its tilesets and each use of a template.
const LONGEST_TEXT: usize = 32 << 20;
const MOST_OBJECTS: usize = 20_000;
const MOST_LAYERS: usize = 256;
/// What is left of a global tile id without its four flag bits.
pub const TILE_ID: u32 = u32::MAX >> 4;

#[derive(Default)]
pub struct Prepared {
    pub text: String,
    /// The first global id of each tileset, in rising order.
    pub first_ids: Vec<u32>,
    /// In the text, a tile layer's id is its index here.
    pub layers: Vec<Ids>,
    /// How many objects use each template.
    pub templates: HashMap<String, usize>,
}

#[derive(Default)]
struct Edits {
    prepared: Prepared,
    changes: Vec<(Range<usize>, String)>,
    cells: u64,
}

pub fn ensure_short(bytes: usize) -> Result<()> {
    ensure!(bytes <= LONGEST_TEXT, "it is over the map size limit of {} MiB", LONGEST_TEXT >> 20);
    Ok(())
}

pub fn prepare(file: &Source) -> Result<Prepared> {
    ensure_short(file.bytes.len())?;
    let text = &file.text();
    let document = xml::parse(text, "Tiled")?;
    let root = document.root_element();
    let count = |test: fn(&Node) -> bool| root.descendants().filter(test).count();
    ensure!(
        count(|node| node.has_tag_name("object")) <= MOST_OBJECTS,
        "it is over the limit of {MOST_OBJECTS} objects"
    );
    ensure!(count(is_layer) <= MOST_LAYERS, "it is over the limit of {MOST_LAYERS} layers");

    let (mut edits, infinite) = (Edits::default(), root.attribute("infinite") == Some("1"));
    for node in root.descendants().filter(Node::is_element) {
        let line = || format!("line {}", document.text_pos_at(node.range().start).row);
        edits.restate(node, infinite).with_context(line)?;
    }
    let first_ids = root.children().filter(|node| node.has_tag_name("tileset"));
    let first_ids: Vec<_> = first_ids.map(|node| number(node, "firstgid")).collect::<Result<_>>()?;
    ensure!(first_ids.is_sorted(), "its tilesets are out of order; save it again in Tiled");
    Ok(Prepared { text: edits.apply(text), first_ids, ..edits.prepared })
}

fn is_layer(node: &Node) -> bool {
    matches!(node.tag_name().name(), "layer" | "imagelayer" | "objectgroup" | "group")
        && !node.parent().is_some_and(|parent| parent.has_tag_name("tile"))
}

pub fn number<T: std::str::FromStr>(node: Node, name: &str) -> Result<T> {
    let (tag, text) = (node.tag_name().name(), node.attribute(name).unwrap_or_default());
    text.parse().ok().with_context(|| format!("the {name} of a {tag} cannot be `{text}`"))
}

impl Edits {
    fn restate(&mut self, node: Node, infinite: bool) -> Result<()> {
        match node.tag_name().name() {
            // Only in an infinite map does the crate let a layer be empty.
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
                if let Some(template) = node.attribute("template") {
                    *self.prepared.templates.entry(template.to_owned()).or_default() += 1;
                }
                if node.has_attribute("gid") {
                    self.set(node, "gid", number::<u32>(node, "gid")? & !(TILE_ID + 1));
                }
            }
            "layer" => {
                self.set(node, "id", self.prepared.layers.len() as u32);
                self.prepared.layers.push(Ids::read(node, infinite, &mut self.cells)?);
            }
            "data" => self.changes.push((node.range(), "<data></data>".into())),
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, node: Node, name: &str, value: u32) {
        let after_tag = node.range().start + 1 + node.tag_name().name().len();
        let place = node.attribute_node(name).map_or(after_tag..after_tag, |old| old.range());
        self.changes.push((place, format!(r#" {name}="{value}""#)));
    }

    fn apply(&mut self, text: &str) -> String {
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
