//! Inkscape's labels. usvg drops them but keeps ids, so each labelled element is found again by its id.

use std::collections::HashMap;

use anyhow::{Context, Result};
use usvg::roxmltree::{Document, Node, ParsingOptions};

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const LONGEST_CHAIN_OF_CLONES: usize = 16;

pub struct Label {
    pub text: String,
    pub is_layer: bool,
}

pub fn parse(text: &str) -> Result<Document<'_>> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).context("it is not an SVG drawing; save it as Inkscape SVG")
}

/// The same drawing, with an id on each clone and labelled element that had none.
pub fn with_ids(text: &str) -> Result<String> {
    let document = parse(text)?;
    let is_named = |node: &Node| node.has_attribute((INKSCAPE, "label")) || node.has_tag_name("use");
    let unknown = document.descendants().filter(is_named).filter(|node| !node.has_attribute("id"));
    let (mut result, mut copied) = (String::new(), 0);
    for place in unknown.filter_map(|node| Some(node.attributes().next()?.range().start)) {
        // What an entity holds comes round again out of order.
        if let Some(before) = text.get(copied..place).filter(|before| !before.is_empty()) {
            result += before;
            result += &format!("id=\"unnamed-{place}\" ");
            copied = place;
        }
    }
    Ok(result + &text[copied..])
}

/// A clone with no label of its own has its original's.
pub fn by_id<'a>(document: &'a Document) -> HashMap<&'a str, Label> {
    let nodes: HashMap<_, _> =
        document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let label = |node: Node<'a, 'a>| {
        let originals = std::iter::successors(Some(node), |clone| {
            let link = clone.attribute((XLINK, "href")).or(clone.attribute("href"))?;
            nodes.get(link.strip_prefix('#')?).copied()
        });
        let text =
            originals.take(LONGEST_CHAIN_OF_CLONES).find_map(|node| node.attribute((INKSCAPE, "label")))?;
        let is_layer = node.attribute((INKSCAPE, "groupmode")) == Some("layer");
        Some(Label { text: text.trim().to_lowercase(), is_layer })
    };
    nodes.iter().filter_map(|(&id, &node)| Some((id, label(node)?))).collect()
}

/// The words in the first element with this tag.
pub fn metadata(document: &Document, tag: &str) -> String {
    let text = document.descendants().find(|node| node.tag_name().name() == tag).and_then(|node| node.text());
    text.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ")
}
