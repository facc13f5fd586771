//! Parses the XML of maps and drawings, having first refused what would make the parser itself run away.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use usvg::roxmltree::{Document, Error, Node, ParsingOptions};

pub const DEEPEST_NESTING: usize = 64;
const MOST_MARKUP: usize = 1 << 21;
const MOST_NAMESPACES: usize = 64;

/// `editor` is the program that such files come from.
pub fn parse<'a>(text: &'a str, editor: &str) -> Result<Document<'a>> {
    let markup = text.bytes().filter(|&byte| byte == b'<' || byte == b'=').count();
    ensure!(markup <= MOST_MARKUP, "it is over the limit of {MOST_MARKUP} tags and attributes");
    // An entity can stand for text of any length.
    ensure!(!text.contains("<!ENTITY"), "it declares XML entities; save it again in {editor}");
    // An element that declares a namespace gets a copy of all the others.
    let prefixes: HashSet<_> = text.split("xmlns:").skip(1).map(|rest| rest.split('=').next()).collect();
    ensure!(prefixes.len() <= MOST_NAMESPACES, "it is over the limit of {MOST_NAMESPACES} namespaces");
    let is_shallow = |node: Node| !node.has_children() || node.ancestors().nth(DEEPEST_NESTING + 1).is_none();
    match Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() })
    {
        Ok(document) if document.descendants().all(is_shallow) => Ok(document),
        Ok(_) | Err(Error::NodesLimitReached) => {
            bail!("it is over the nesting limit of {DEEPEST_NESTING} levels")
        }
        Err(error) => bail!("it is cut short, or is not XML as {editor} saves it: {error}"),
    }
}
