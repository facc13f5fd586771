//! Walks usvg's tree, in which styles, units and clones are already resolved.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use glam::{Vec2, vec2};
use lyon::geom::{CubicBezierSegment, QuadraticBezierSegment};
use lyon::math::{Point, point};
use lyon::tessellation::FillRule;
use usvg::tiny_skia_path::{self as skia, PathSegment, PathStroker};
use usvg::{Group, ImageHrefResolver, Node, Paint, Resolvers, Transform, Tree};

use super::markup::{self, Ids, Label};
use super::{Drawing, Mesh, Name, Shape, bulk};
use crate::assets::{Allowance, Source, xml};
use crate::frame::canvas::{CENTRE, Colour, Rect, SIZE};

const LONGEST_TEXT: usize = 8 << 20;
const MOST_SHAPES: usize = 20_000;
const MOST_POINTS: usize = 2_500_000;
const MOST_CROSSINGS: usize = 300_000;
/// Of [`sweep`], over all shapes.
const MOST_SWEEP: usize = 300_000_000;
/// In canvas units: how far a flattened curve may stray, and how far off the page a shape may reach.
const TOLERANCE: f32 = 0.06;
const FARTHEST: f32 = 100.0 * SIZE.x;
/// Brings the stroker's own tolerance of a quarter of a unit down to ours.
const STROKE_DETAIL: f32 = 0.25 / TOLERANCE;

impl Drawing {
    /// Hidden things are left out, but for a layer whose label is `even_if_hidden`.
    pub fn parse(source: &Source, even_if_hidden: Option<&str>) -> Result<Self> {
        ensure!(
            source.bytes.len() <= LONGEST_TEXT,
            "it is over the drawing size limit of {} MiB",
            LONGEST_TEXT >> 20
        );
        let (text, left_out) = xml::parse(source.text().trim_start(), "Inkscape")
            .map(|original| (markup::restated(&original), markup::left_out(&original)))?;
        let document = xml::parse(&text, "Inkscape")?;
        let ids = Ids::of(&document);
        let labels = ids.labels();
        let revealed = labels.iter().filter(|(_, label)| Some(label.text.as_str()) == even_if_hidden);
        let style_sheet: String =
            revealed.map(|(id, _)| format!("[id=\"{id}\"]{{display:inline !important}}")).collect();
        bulk::check(&document, &ids, &style_sheet)?;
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
        let drawing = Self {
            size,
            page: Rect::centred(CENTRE, size * scale),
            title: markup::metadata(&document, "title"),
            description: markup::metadata(&document, "description"),
            left_out,
            ..Self::default()
        };
        let canvas_from_page =
            Transform::from_row(scale, 0.0, 0.0, scale, drawing.page.min.x, drawing.page.min.y);
        let mut walk = Walk {
            drawing,
            labels,
            names: Vec::new(),
            objects: 0,
            points: Allowance::new(MOST_POINTS, "points"),
            crossings: Allowance::new(MOST_CROSSINGS, "crossings"),
            sweep: Allowance::new(MOST_SWEEP, "edges side by side, counted at each corner"),
        };
        walk.group(tree.root(), canvas_from_page, 1.0, false)?;
        Ok(walk.drawing)
    }
}

struct Walk<'a> {
    drawing: Drawing,
    labels: HashMap<&'a str, Label>,
    names: Vec<Name>,
    objects: usize,
    points: Allowance,
    crossings: Allowance,
    sweep: Allowance,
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
            (group.clip_path().is_some(), markup::CLIPS),
            (!group.filters().is_empty(), markup::FILTERS),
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
            shape.fill = Some((self.fill(&shape.outlines, rule)?, colour));
        }
        if let Some(stroke) = path.stroke() {
            let (style, detail) =
                (stroke.to_tiny_skia(), STROKE_DETAIL * PathStroker::compute_resolution_scale(&transform));
            // Each dash costs time even if it is too short to leave a mark.
            if let Some(pattern) = stroke.dasharray() {
                let length: f32 =
                    path.data().points().array_windows().map(|[from, to]| from.distance(*to)).sum();
                let dashes = 2.0 * length / pattern.iter().sum::<f32>() * pattern.len() as f32;
                self.points.spend(dashes.min(MOST_POINTS as f32) as usize)?;
            }
            let dashes = style.dash.as_ref().and_then(|dash| path.data().dash(dash, detail));
            let edge = dashes.as_ref().unwrap_or(path.data()).stroke(&style, detail);
            let edge = edge.map(|edge| self.flatten(&edge, transform)).transpose()?.unwrap_or_default();
            let scale = (transform.sx * transform.sy - transform.kx * transform.ky).abs().sqrt();
            let mut mesh = self.fill(&edge, FillRule::NonZero)?;
            (mesh.width, shape.stroke_width) = (style.width * scale, style.width * scale);
            shape.stroke = Some((mesh, self.colour(stroke.paint()).alpha(opacity * stroke.opacity().get())));
        }
        self.drawing.shapes.push(shape);
        Ok(())
    }

    fn fill(&self, outlines: &[Vec<Vec2>], rule: FillRule) -> Result<Mesh> {
        self.sweep.spend(sweep(outlines))?;
        let mesh = Mesh::fill(outlines, rule)?;
        self.crossings.spend(mesh.points.len().saturating_sub(outlines.iter().map(Vec::len).sum()))?;
        Ok(mesh)
    }

    fn colour(&mut self, paint: &Paint) -> Colour {
        let plain = |usvg::Color { red, green, blue }| Colour::hex(u32::from_be_bytes([0, red, green, blue]));
        let stops = match paint {
            Paint::Color(colour) => return plain(*colour),
            Paint::LinearGradient(gradient) => gradient.stops(),
            Paint::RadialGradient(gradient) => gradient.stops(),
            Paint::Pattern(_) => &[],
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
            self.points.spend(outline.len().saturating_sub(before))?;
        }
        let outlines = outlines.into_iter().chain([outline]).filter(|outline| !outline.is_empty());
        Ok(outlines.map(|outline| outline.iter().map(|at| vec2(at.x, at.y)).collect()).collect())
    }
}

/// The work of filling a shape: lyon sweeps down it, and at each corner looks at every edge that is level with that.
fn sweep(outlines: &[Vec<Vec2>]) -> usize {
    let mut heights: Vec<_> = outlines.iter().flatten().map(|corner| corner.y).collect();
    heights.sort_unstable_by(f32::total_cmp);
    let spanned = |outline: &Vec<Vec2>| {
        let ranks = outline.iter().chain(outline.first()).map(|at| heights.partition_point(|&y| y < at.y));
        ranks.fold((0, None), |(sum, last), rank| (sum + rank.abs_diff(last.unwrap_or(rank)), Some(rank))).0
    };
    outlines.iter().map(spanned).sum()
}
