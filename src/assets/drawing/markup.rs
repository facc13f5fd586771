//! A drawing as XML: its links, its metadata and Inkscape's labels. usvg drops labels but keeps ids, so each
//! labelled element is found again by its id.

use std::collections::{BTreeSet, HashMap};

use usvg::roxmltree::{Document, Node};

use crate::assets::xml::DEEPEST_NESTING;

const SVG: &str = "http://www.w3.org/2000/svg";
const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";
const XLINK: &str = "http://www.w3.org/1999/xlink";
/// The rest is dropped, since each shape keeps a copy of its labels, and metadata is laid out in every frame.
const LONGEST_LABEL: usize = 64;
const LONGEST_METADATA: usize = 600;

/// What usvg, without fonts or pictures, passes over in silence.
const UNREAD: [(&str, &str); 4] = [
    ("text", "text (choose Path, Object to Path)"),
    ("flowRoot", "text (choose Path, Object to Path)"),
    ("image", "pictures (choose Path, Trace Bitmap)"),
    ("meshgradient", "mesh gradients"),
];
pub const CLIPS: &str = "clips";
pub const FILTERS: &str = "filters and blurs";
/// What we do not draw, but usvg would build anew for each use, each within another without end. So these lose
/// their ids, some to a stand-in: a pattern is grey, and usvg would hide a shape whose filter is missing.
const UNBUILT: [(&str, &str, Option<[&str; 2]>); 4] = [
    ("pattern", "patterns", Some(["linearGradient", r##"<stop stop-color="#888"/>"##])),
    ("filter", FILTERS, Some(["filter", "<feFlood/>"])),
    ("clipPath", CLIPS, None),
    ("mask", "masks", None),
];

pub struct Label {
    pub text: String,
    pub is_layer: bool,
}

/// The first and the last element with each id: usvg clones the one, and paints with the other.
pub struct Ids<'a>(HashMap<&'a str, [Node<'a, 'a>; 2]>);

/// The drawing as usvg is to see it: with an id on each clone and labelled element, and without [`UNBUILT`].
pub fn restated(document: &Document) -> String {
    let (text, mut result, mut copied) = (document.input_text(), String::new(), 0);
    let mut replace = |range: std::ops::Range<usize>, new: &str| {
        result.extend([&text[copied..range.start], new]);
        copied = range.end;
    };
    for node in document.root_element().descendants() {
        let mut ids = node.attributes().filter(|attribute| attribute.name() == "id").peekable();
        let unbuilt = UNBUILT.iter().find(|(tag, ..)| node.has_tag_name(*tag));
        let is_named = node.has_attribute((INKSCAPE, "label")) || node.has_tag_name("use");
        match (unbuilt, ids.peek(), node.attributes().next()) {
            (Some((_, _, stand_in)), Some(id), _) => {
                let (id, start) = (&text[id.range()], node.range().start);
                if let Some([tag, content]) = stand_in {
                    replace(start..start, &format!(r#"<{tag} xmlns="{SVG}" {id}>{content}</{tag}>"#));
                }
                ids.for_each(|id| replace(id.range(), ""));
            }
            (None, None, Some(first)) if is_named => {
                let start = first.range().start;
                replace(start..start, &format!(r#"id="unnamed-{start}" "#));
            }
            _ => {}
        }
    }
    result + &text[copied..]
}

/// The kinds of [`UNREAD`] thing that it has, and of [`UNBUILT`] thing that it uses.
pub fn left_out(document: &Document) -> BTreeSet<&'static str> {
    let ids = Ids::of(document);
    let unread = |node: Node| UNREAD.iter().find(|(tag, _)| node.has_tag_name(*tag)).map(|&(_, what)| what);
    let unbuilt = |node: Node| UNBUILT.iter().find(|(tag, ..)| node.has_tag_name(*tag)).map(|kind| kind.1);
    let used = urls(document.input_text()).filter_map(|id| ids.painted(id));
    document.descendants().filter_map(unread).chain(used.filter_map(unbuilt)).collect()
}

/// The id in each `url(#id)`, whether or not it is in quotes.
pub fn urls(text: &str) -> impl Iterator<Item = &str> {
    let links = text.split("url(").skip(1).filter_map(|rest| Some(rest.split_once('#')?.1));
    links.filter_map(|link| link.split([')', '"', '\'', '&', ' ']).next())
}

impl<'a> Ids<'a> {
    pub fn of(document: &'a Document) -> Self {
        let mut ids = HashMap::new();
        for (id, node) in document.descendants().filter_map(|node| Some((node.attribute("id")?, node))) {
            ids.entry(id).or_insert([node; 2])[1] = node;
        }
        Self(ids)
    }

    /// What `url(#id)` means.
    pub fn painted(&self, id: &str) -> Option<Node<'a, 'a>> {
        self.0.get(id).map(|&[_, last]| last)
    }

    /// What a clone is a copy of, or a gradient takes its stops from.
    pub fn original(&self, node: Node) -> Option<Node<'a, 'a>> {
        let href = |space| node.attributes().find(|each| (each.namespace(), each.name()) == (space, "href"));
        let &[first, last] =
            self.0.get(href(None).or(href(Some(XLINK)))?.value().trim().strip_prefix('#')?)?;
        match node.tag_name().name() {
            "use" => Some(first),
            "linearGradient" | "radialGradient" => Some(last),
            _ => None,
        }
    }

    /// A clone with no label of its own has its original's.
    pub fn labels(&self) -> HashMap<&'a str, Label> {
        let label = |node: Node<'a, 'a>| {
            let originals = std::iter::successors(Some(node), |&clone| self.original(clone));
            let text =
                originals.take(DEEPEST_NESTING).find_map(|node| node.attribute((INKSCAPE, "label")))?;
            let is_layer = node.attribute((INKSCAPE, "groupmode")) == Some("layer");
            Some(Label {
                text: text.trim().chars().take(LONGEST_LABEL).collect::<String>().to_lowercase(),
                is_layer,
            })
        };
        self.0.iter().filter_map(|(&id, &[_, node])| Some((id, label(node)?))).collect()
    }
}

/// The words in the first element with this tag.
pub fn metadata(document: &Document, tag: &str) -> String {
    let text = document.descendants().find(|node| node.has_tag_name(tag)).and_then(|node| node.text());
    let words = text.unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    words.chars().take(LONGEST_METADATA).collect()
}
