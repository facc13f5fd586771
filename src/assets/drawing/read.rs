//! Walks usvg's tree, in which styles, units and clones are already resolved.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use glam::{Vec2, vec2};
use lyon::geom::{CubicBezierSegment, QuadraticBezierSegment};
use lyon::math::{Point, point};
use lyon::tessellation::FillRule;
use usvg::tiny_skia_path::{self as skia, PathSegment, PathStroker};
use usvg::{Group, ImageHrefResolver, Node, Paint, Resolvers, Transform, Tree};

use super::xml::{self, Label};
use super::{Drawing, Mesh, Name, Shape};
use crate::assets::Source;
use crate::frame::canvas::{CENTRE, Colour, Rect, SIZE};

const LONGEST_TEXT: usize = 8 << 20;
const MOST_SHAPES: usize = 10_000;
const MOST_POINTS: usize = 400_000;
/// In canvas units: how far a flattened curve may stray, and how far off the page a shape may reach.
const TOLERANCE: f32 = 0.06;
const FARTHEST: f32 = 100.0 * SIZE.x;
/// Brings the stroker's own tolerance of a quarter of a unit down to ours.
const STROKE_DETAIL: f32 = 0.25 / TOLERANCE;
/// What usvg, without fonts or pictures, passes over in silence.
const UNREAD: [(&str, &str); 4] = [
    ("text", "text (choose Path, Object to Path)"),
    ("flowRoot", "text (choose Path, Object to Path)"),
    ("image", "pictures (choose Path, Trace Bitmap)"),
    ("meshgradient", "mesh gradients"),
];

impl Drawing {
    /// Hidden things are left out, but for a layer whose label is `even_if_hidden`.
    pub fn parse(source: &Source, even_if_hidden: Option<&str>) -> Result<Self> {
        ensure!(
            source.bytes.len() <= LONGEST_TEXT,
            "it is over the drawing size limit of {} MiB",
            LONGEST_TEXT >> 20
        );
        let text = xml::with_ids(source.text().trim_start())?;
        let document = xml::parse(&text)?;
        xml::check_bulk(&document)?;
        let labels = xml::by_id(&document);
        let revealed = labels.iter().filter(|(_, label)| Some(label.text.as_str()) == even_if_hidden);
        let style_sheet =
            revealed.map(|(id, _)| format!("[id=\"{id}\"]{{display:inline !important}}")).collect();
        let options = usvg::Options { style_sheet: Some(style_sheet), ..Default::default() };
        // No other file is opened.
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        };
        let tree = Tree::from_xmltree(&document, &options, &Resolvers { image_href })
            .context("it cannot be drawn; check its page size under Document Properties")?;

        let size = vec2(tree.size().width(), tree.size().height());
        let scale = (SIZE / size).min_element();
        let has = |tag: &str| document.descendants().any(|node| node.tag_name().name() == tag);
        let drawing = Self {
            size,
            page: Rect::centred(CENTRE, size * scale),
            title: xml::metadata(&document, "title"),
            description: xml::metadata(&document, "description"),
            left_out: UNREAD.iter().filter(|(tag, _)| has(tag)).map(|&(_, what)| what).collect(),
            ..Self::default()
        };
        let canvas_from_page =
            Transform::from_row(scale, 0.0, 0.0, scale, drawing.page.min.x, drawing.page.min.y);
        let mut walk = Walk { drawing, labels, names: Vec::new(), objects: 0, points: 0 };
        walk.group(tree.root(), canvas_from_page, 1.0, false)?;
        Ok(walk.drawing)
    }
}

struct Walk<'a> {
    drawing: Drawing,
    labels: HashMap<&'a str, Label>,
    names: Vec<Name>,
    objects: usize,
    points: usize,
}

impl Walk<'_> {
    fn group(
        &mut self,
        group: &Group,
        canvas_from_parent: Transform,
        opacity: f32,
        is_layer: bool,
    ) -> Result<()> {
        let (transform, opacity) =
            (canvas_from_parent.pre_concat(group.transform()), opacity * group.opacity().get());
        let effects = [
            (group.clip_path().is_some(), "clips"),
            (group.mask().is_some(), "masks"),
            (!group.filters().is_empty(), "filters and blurs"),
            (group.blend_mode() != usvg::BlendMode::Normal, "blend modes"),
        ];
        self.drawing.left_out.extend(effects.iter().filter(|(used, _)| *used).map(|&(_, what)| what));
        for child in group.children() {
            self.objects += 1;
            let (object, depth) = (self.objects, self.names.len());
            if is_layer {
                self.names.iter_mut().for_each(|name| name.object = object);
            }
            let label = self.labels.get(child.id());
            let is_layer = label.is_some_and(|label| label.is_layer);
            self.names.extend(label.map(|label| Name { label: label.text.clone(), object }));
            self.drawing.labels.extend(label.map(|label| label.text.clone()));
            match child {
                Node::Group(inner) => self.group(inner, transform, opacity, is_layer)?,
                Node::Path(path) if path.is_visible() => self.path(path, transform, opacity)?,
                _ => {}
            }
            self.names.truncate(depth);
        }
        Ok(())
    }

    fn path(&mut self, path: &usvg::Path, transform: Transform, opacity: f32) -> Result<()> {
        ensure!(self.drawing.shapes.len() < MOST_SHAPES, "it is over the limit of {MOST_SHAPES} shapes");
        let mut shape = Shape {
            names: self.names.clone(),
            outlines: self.flatten(path.data(), transform)?,
            fill: None,
            stroke: None,
            stroke_width: 0.0,
            stroke_is_under: path.paint_order() == usvg::PaintOrder::StrokeAndFill,
        };
        if let Some(fill) = path.fill() {
            let rule =
                if fill.rule() == usvg::FillRule::EvenOdd { FillRule::EvenOdd } else { FillRule::NonZero };
            let colour = self.colour(fill.paint()).alpha(opacity * fill.opacity().get());
            shape.fill = Some((Mesh::fill(&shape.outlines, rule)?, colour));
        }
        if let Some(stroke) = path.stroke() {
            let (style, detail) =
                (stroke.to_tiny_skia(), STROKE_DETAIL * PathStroker::compute_resolution_scale(&transform));
            let dashes = style.dash.as_ref().and_then(|dash| path.data().dash(dash, detail));
            let edge = dashes.as_ref().unwrap_or(path.data()).stroke(&style, detail);
            let edge = edge.map(|edge| self.flatten(&edge, transform)).transpose()?.unwrap_or_default();
            let scale = (transform.sx * transform.sy - transform.kx * transform.ky).abs().sqrt();
            let mut mesh = Mesh::fill(&edge, FillRule::NonZero)?;
            (mesh.width, shape.stroke_width) = (style.width * scale, style.width * scale);
            shape.stroke = Some((mesh, self.colour(stroke.paint()).alpha(opacity * stroke.opacity().get())));
        }
        self.count_points(shape.fill.iter().chain(&shape.stroke).map(|(mesh, _)| mesh.points.len()).sum())?;
        self.drawing.shapes.push(shape);
        Ok(())
    }

    fn count_points(&mut self, more: usize) -> Result<()> {
        self.points += more;
        ensure!(self.points <= MOST_POINTS, "it is over the limit of {MOST_POINTS} points");
        Ok(())
    }

    fn colour(&mut self, paint: &Paint) -> Colour {
        let plain = |usvg::Color { red, green, blue }| Colour::hex(u32::from_be_bytes([0, red, green, blue]));
        let stops = match paint {
            Paint::Color(colour) => return plain(*colour),
            Paint::LinearGradient(gradient) => gradient.stops(),
            Paint::RadialGradient(gradient) => gradient.stops(),
            Paint::Pattern(_) => {
                self.drawing.left_out.insert("patterns");
                return Colour::hex(0x888888);
            }
        };
        self.drawing.left_out.insert("gradients (each is drawn as one colour)");
        stops.iter().zip(1u32..).fold(Colour::default(), |mean, (stop, count)| {
            mean.mix(plain(stop.color()).alpha(stop.opacity().get()), 1.0 / count as f32)
        })
    }

    fn flatten(&mut self, path: &skia::Path, transform: Transform) -> Result<Vec<Vec<Vec2>>> {
        let is_near = |at: &skia::Point| at.x.abs().max(at.y.abs()) < FARTHEST;
        let path = path.clone().transform(transform).filter(|path| path.points().iter().all(is_near));
        let path = path.context("a shape lies past the limit of 100 pages away; delete it")?;
        let (mut outlines, mut outline) = (Vec::new(), Vec::<Point>::new());
        let at = |skia::Point { x, y }| point(x, y);
        for segment in path.segments() {
            let (from, before) = (outline.last().copied().unwrap_or_default(), outline.len());
            match segment {
                PathSegment::MoveTo(to) => outlines.push(std::mem::replace(&mut outline, vec![at(to)])),
                PathSegment::LineTo(to) => outline.push(at(to)),
                PathSegment::QuadTo(ctrl, to) => {
                    outline.extend(
                        QuadraticBezierSegment { from, ctrl: at(ctrl), to: at(to) }.flattened(TOLERANCE),
                    );
                }
                PathSegment::CubicTo(first, second, to) => {
                    let curve = CubicBezierSegment { from, ctrl1: at(first), ctrl2: at(second), to: at(to) };
                    curve.for_each_flattened(TOLERANCE, &mut |line| outline.push(line.to));
                }
                PathSegment::Close => outline.extend(outline.first().copied()),
            }
            self.count_points(outline.len().saturating_sub(before))?;
        }
        let outlines = outlines.into_iter().chain([outline]).filter(|outline| !outline.is_empty());
        Ok(outlines.map(|outline| outline.iter().map(|at| vec2(at.x, at.y)).collect()).collect())
    }
}
