//! A drawing as XML: its bulk, its metadata and Inkscape's labels. usvg drops labels but keeps ids, so each
//! labelled element is found again by its id.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use usvg::roxmltree::{Document, Node, ParsingOptions};

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const DEEPEST_NESTING: usize = 64;
const MOST_BYTES: usize = 16 << 20;
const BYTES_OF_A_TAG: usize = 64;

pub struct Label {
    pub text: String,
    pub is_layer: bool,
}

pub fn parse(text: &str) -> Result<Document<'_>> {
    // Entities can swell a small file without bound, and Inkscape writes none.
    ensure!(
        !text.contains("<!ENTITY"),
        "it has XML entities; open it in Inkscape and save it as Inkscape SVG"
    );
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
        result += &text[copied..place];
        result += &format!("id=\"unnamed-{place}\" ");
        copied = place;
    }
    Ok(result + &text[copied..])
}

type Nodes<'a> = HashMap<&'a str, Node<'a, 'a>>;

fn nodes<'a>(document: &'a Document) -> Nodes<'a> {
    document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect()
}

fn original<'a>(clone: &Node, nodes: &Nodes<'a>) -> Option<Node<'a, 'a>> {
    let link =
        clone.attribute((XLINK, "href")).or(clone.attribute("href")).filter(|_| clone.has_tag_name("use"))?;
    nodes.get(link.strip_prefix('#')?).copied()
}

/// usvg copies every clone before anything can be counted, so their bulk is weighed here first.
pub fn check_bulk(document: &Document) -> Result<()> {
    let (nodes, mut waiting, mut bytes) = (nodes(document), vec![(document.root_element(), 1)], 0);
    while let Some((node, depth)) = waiting.pop() {
        bytes += BYTES_OF_A_TAG + node.attributes().map(|attribute| attribute.value().len()).sum::<usize>();
        ensure!(depth <= DEEPEST_NESTING, "it is over the nesting limit of {DEEPEST_NESTING} levels");
        ensure!(bytes <= MOST_BYTES, "with its clones it is over the limit of {} MiB", MOST_BYTES >> 20);
        let inner = node.children().filter(Node::is_element).chain(original(&node, &nodes));
        waiting.extend(inner.map(|inner| (inner, depth + 1)));
    }
    Ok(())
}

/// A clone with no label of its own has its original's.
pub fn by_id<'a>(document: &'a Document) -> HashMap<&'a str, Label> {
    let nodes = nodes(document);
    let label = |node: Node<'a, 'a>| {
        let originals = std::iter::successors(Some(node), |clone| original(clone, &nodes));
        let text = originals.take(DEEPEST_NESTING).find_map(|node| node.attribute((INKSCAPE, "label")))?;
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
