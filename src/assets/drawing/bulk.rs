//! Weighs a drawing as usvg will unfold it. usvg copies every clone, marker and style before anything in its tree
//! can be counted, so a small file could otherwise take all the memory. Where in doubt, this weighs heavy.

use anyhow::{Result, ensure};
use usvg::roxmltree::{Document, Node};

use super::markup::{self, Ids};
use crate::assets::xml::DEEPEST_NESTING;

const MOST_BYTES: usize = 32 << 20;
const BYTES_OF_A_TAG: usize = 128;
const BYTES_OF_A_STOP: usize = 8;
/// So many bytes of a style sheet, matched against one element, weigh as one byte of the element's own.
const STYLE_SHEET_DISCOUNT: usize = 8;
const SHAPES: [&str; 7] = ["path", "polyline", "polygon", "line", "rect", "circle", "ellipse"];

/// A marker, and whether it is drawn at every corner rather than at one end.
type Marking<'a> = (Node<'a, 'a>, bool);

struct Scales<'a> {
    ids: &'a Ids<'a>,
    bytes: usize,
    /// What any element may be given by a style sheet or a gradient.
    bytes_of_each: usize,
    /// Those that a style sheet names, which are taken to be on every shape.
    styled: Vec<Marking<'a>>,
    /// The markers being weighed. usvg does not draw one inside itself.
    open: Vec<Node<'a, 'a>>,
}

/// What an element has from those around it.
#[derive(Clone, Copy)]
struct Place {
    depth: usize,
    copies: usize,
    /// The longest attribute that it could inherit.
    inherited: usize,
}

pub fn check<'a>(document: &'a Document, ids: &'a Ids<'a>, own_style_sheet: &str) -> Result<()> {
    let sheets = document.descendants().filter(|node| node.has_tag_name("style"));
    let sheets: String = sheets.flat_map(|sheet| sheet.children()).filter_map(|text| text.text()).collect();
    let stops = |node: Node| node.children().filter(|child| child.has_tag_name("stop")).count();
    let bytes_of_each = BYTES_OF_A_TAG
        + BYTES_OF_A_STOP * document.descendants().map(stops).max().unwrap_or(0)
        + (style_sheet_weight(&sheets) + own_style_sheet.len()) / STYLE_SHEET_DISCOUNT;
    let styled = markings(&sheets, ids).collect();
    let mut scales = Scales { ids, bytes: 0, bytes_of_each, styled, open: Vec::new() };
    scales.weigh(document.root_element(), Place { depth: 1, copies: 1, inherited: 0 }, &mut Vec::new())
}

/// Each selector has its own copy of its rule, and each part of one may be tried on every ancestor.
fn style_sheet_weight(sheet: &str) -> usize {
    let uncommented = sheet.split("*/").flat_map(|part| part.split("/*").next()).collect::<String>();
    let selectors = uncommented.split('}').flat_map(|rule| {
        let (selectors, declarations) = rule.split_once('{').unwrap_or((rule, ""));
        selectors.split(',').map(|selector| {
            let ancestors = selector.split_whitespace().count().saturating_sub(1).min(8);
            (selector.len() + declarations.len()) << (3 * ancestors)
        })
    });
    selectors.fold(0, usize::saturating_add).clamp(sheet.len(), usize::MAX >> 16)
}

fn markings<'a>(declarations: &str, ids: &'a Ids<'a>) -> impl Iterator<Item = Marking<'a>> {
    declarations.split([';', '{', '}']).flat_map(move |declaration| {
        let property = declaration.split(':').next().unwrap_or_default();
        named_markers(property.trim(), declaration, ids)
    })
}

fn named_markers<'a>(property: &str, value: &str, ids: &'a Ids<'a>) -> impl Iterator<Item = Marking<'a>> {
    let at_corners = !matches!(property, "marker-start" | "marker-end");
    let named = markup::urls(value).filter_map(|id| ids.painted(id));
    named.filter(|node| node.has_tag_name("marker")).map(move |marker| (marker, at_corners))
}

impl<'a> Scales<'a> {
    /// `markers` are those that it inherits.
    fn weigh(&mut self, node: Node<'a, 'a>, place: Place, markers: &mut Vec<Marking<'a>>) -> Result<()> {
        if !node.is_element() {
            return self.add(place, 1 + node.text().map_or(0, str::len));
        }
        ensure!(place.depth <= DEEPEST_NESTING, "it is over the nesting limit of {DEEPEST_NESTING} levels");
        let (outer_markers, inner) = (markers.len(), self.enter(node, place, markers)?);
        if SHAPES.contains(&node.tag_name().name()) {
            // No corner is written in under two letters, and a rounded box has the most of any plain shape.
            let outline = ["d", "points"].map(|name| node.attribute(name).map_or(0, str::len));
            let corners = 16 + outline.iter().sum::<usize>() / 2;
            for (marker, at_corners) in [&markers[..], &self.styled].concat() {
                let copies = place.copies.saturating_mul(if at_corners { corners } else { 1 });
                self.weigh_marker(marker, Place { copies, ..inner })?;
            }
        }
        let original = self.ids.original(node);
        node.children().chain(original).try_for_each(|child| self.weigh(child, inner, markers))?;
        markers.truncate(outer_markers);
        Ok(())
    }

    /// A marker inherits from where it is defined, not from where it is drawn.
    fn weigh_marker(&mut self, marker: Node<'a, 'a>, mut place: Place) -> Result<()> {
        if self.open.contains(&marker) {
            return self.add(Place { copies: 1, ..place }, 1);
        }
        let mut markers = Vec::new();
        for outer in marker.ancestors().skip(1) {
            place.inherited = self.enter(outer, Place { copies: 1, ..place }, &mut markers)?.inherited;
        }
        self.open.push(marker);
        self.weigh(marker, place, &mut markers).map(|()| _ = self.open.pop())
    }

    /// Weighs an element's own tag, notes the markers that it names, and gives its children's place.
    fn enter(&mut self, node: Node, place: Place, markers: &mut Vec<Marking<'a>>) -> Result<Place> {
        let lengths = node.attributes().map(|attribute| attribute.name().len() + attribute.value().len());
        self.add(place, self.bytes_of_each + place.inherited + lengths.clone().sum::<usize>())?;
        for attribute in node.attributes() {
            match attribute.name() {
                "style" => markers.extend(markings(attribute.value(), self.ids)),
                property => markers.extend(named_markers(property, attribute.value(), self.ids)),
            }
        }
        Ok(Place { depth: place.depth + 1, inherited: lengths.fold(place.inherited, usize::max), ..place })
    }

    fn add(&mut self, place: Place, bytes: usize) -> Result<()> {
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(place.copies));
        ensure!(
            self.bytes <= MOST_BYTES,
            "with its clones, markers and styles copied out, it is over the limit of {} MiB",
            MOST_BYTES >> 20
        );
        Ok(())
    }
}
