//! Renders each `<symbol>` of a drawing to a PNG named by its id, at one pixel to a unit of its viewBox.

use std::path::Path;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, roxmltree};

pub fn render_all(drawing: &str, folder: &Path) -> Result<()> {
    let document = roxmltree::Document::parse(drawing)?;
    for symbol in document.descendants().filter(|node| node.has_tag_name("symbol")) {
        let (id, view) =
            symbol.attribute("id").zip(symbol.attribute("viewBox")).context("a symbol is unnamed")?;
        let view = view.split(' ').skip(2).map(str::parse).collect::<Result<Vec<u32>, _>>()?;
        let size = view.try_into().ok().context("a viewBox has four numbers")?;
        render(drawing, &format!(r##"<use href="#{id}"/>"##), size, &folder.join(format!("{id}.png")))?;
    }
    Ok(())
}

/// Renders `body`, which can use anything that `drawing` defines.
pub fn render(drawing: &str, body: &str, [width, height]: [u32; 2], path: &Path) -> Result<()> {
    let sized = drawing.replacen("<svg ", &format!(r#"<svg width="{width}" height="{height}" "#), 1);
    let tree = Tree::from_str(
        &sized.replacen("</svg>", &format!("{body}</svg>"), 1),
        &Options::default(),
        &Default::default(),
    )?;
    let mut pixmap = Pixmap::new(width, height).context("a picture has no size")?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    crate::write_png(path, [width, height], png::ColorType::Rgba, &pixmap.take_demultiplied())
}
