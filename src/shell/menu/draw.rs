//! Draws a menu as a page from an engraved book, in the two inks of the moment.

use glam::{Vec2, Vec3, vec2};

use super::{Layout, MARGIN, Menu, TEXT_SIZE};
use crate::frame::Palette;
use crate::frame::canvas::{Canvas, Colour, Rect, TextStyle};

#[derive(Clone, Copy)]
pub struct Inks {
    pub dark: Colour,
    pub light: Colour,
    /// For what matters less, and still easy to read on `dark`.
    pub faint: Colour,
}

impl From<Palette> for Inks {
    fn from(palette: Palette) -> Self {
        let [dark, light] = [palette.dark, palette.light].map(|Vec3 { x, y, z }| Colour::rgb(x, y, z));
        Self { dark, light, faint: light.mix(dark, 0.28) }
    }
}

/// A ground of dark ink with a ruled border, for words to stand on.
pub fn plate(canvas: &mut Canvas, rect: Rect, inks: Inks) {
    canvas.rounded(rect, 6.0, inks.dark);
    canvas.outline(rect, 6.0, 2.0, inks.faint);
}

impl<Choice: Copy> Menu<Choice> {
    pub fn draw(&self, canvas: &mut Canvas, inks: Inks) {
        self.draw_frame(canvas, inks);
        let heading = self.draw_heading(canvas, inks);
        let text = TextStyle::new(TEXT_SIZE, inks.light).centre().wrap(self.list.size().x);
        canvas.text(&self.text, vec2(self.panel.centre().x, heading), text);
        self.shown().for_each(|row| self.draw_row(canvas, row, inks));
        if self.rows_shown() < self.rows.len() {
            let (track, thumb) = self.scroll_bar();
            canvas.rounded(track, 5.0, inks.light.alpha(0.2));
            canvas.rounded(thumb, 5.0, inks.light);
        }
        let under_rows = vec2(self.panel.centre().x, (self.list.max.y + self.panel.max.y - 16.0) / 2.0);
        canvas.text(
            &self.rows[self.cursor].note,
            under_rows,
            TextStyle { size: 38.0, ..text }.middle().colour(inks.faint),
        );
    }

    fn draw_frame(&self, canvas: &mut Canvas, inks: Inks) {
        canvas.rect(self.panel, inks.dark);
        canvas.outline(self.panel.grown(-8.0), 0.0, 4.0, inks.light);
        let inner = self.panel.grown(-18.0);
        canvas.outline(inner, 0.0, 1.5, inks.light);
        for corner in inner.corners() {
            lozenge(canvas, corner, 15.0, inks.dark);
            lozenge(canvas, corner, 9.0, inks.light);
        }
    }

    /// Returns where the heading ends.
    fn draw_heading(&self, canvas: &mut Canvas, inks: Inks) -> f32 {
        let (size, rule) = if self.layout == Layout::Title { (170.0, 204.0) } else { (80.0, 126.0) };
        let centre = vec2(self.panel.centre().x, self.panel.min.y + rule);
        canvas.text(&self.title, centre - Vec2::Y * 8.0, TextStyle::new(size, inks.light).centre().bottom());
        let reach = self.panel.size().x / 2.0 - MARGIN;
        for side in [-1.0, 1.0] {
            canvas.line(centre + Vec2::X * 40.0 * side, centre + Vec2::X * reach * side, 2.0, inks.light);
        }
        for (storey, width) in [48.0, 34.0, 20.0, 8.0].into_iter().enumerate() {
            canvas.rect(
                Rect::centred(centre + Vec2::Y * (9.0 - 6.5 * storey as f32), vec2(width, 5.0)),
                inks.light,
            );
        }
        centre.y + 24.0
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, inks: Inks) {
        let (row, rect, lit) = (&self.rows[index], self.row_rect(index), index == self.cursor);
        let ink = match (row.choice, lit) {
            (Some(_), true) => inks.dark,
            (Some(_), false) => inks.light,
            (None, _) => inks.faint,
        };
        match (row.choice, lit) {
            (Some(_), true) => canvas.rect(rect.grown(-3.0), inks.light),
            (None, true) => canvas.outline(rect.grown(-3.0), 0.0, 2.0, inks.faint),
            _ => {}
        }
        let style = TextStyle::new(50.0, ink).middle();
        if row.value.is_empty() {
            canvas.text(&row.label, rect.centre(), style.centre());
            return;
        }
        canvas.text(&row.label, rect.point(0.0, 0.5) + Vec2::X * 24.0, style);
        let right = rect.point(1.0, 0.5) - Vec2::X * 30.0;
        if !row.steps {
            canvas.text(&row.value, right, style.right());
            return;
        }
        let left = self.left_arrow(index).centre();
        // A sound device's name can be of any length.
        let shrink = ((right.x - left.x - 50.0) / canvas.measure(&row.value, style).x).min(1.0);
        canvas.text(
            &row.value,
            left.midpoint(right),
            TextStyle { size: style.size * shrink, ..style }.centre(),
        );
        for (at, way) in [(left, -1.0), (right, 1.0)] {
            canvas.polygon(
                &[vec2(8.0, 0.0), vec2(-8.0, -12.0), vec2(-8.0, 12.0)].map(|corner| at + corner * way),
                ink,
            );
        }
    }
}

fn lozenge(canvas: &mut Canvas, centre: Vec2, radius: f32, ink: Colour) {
    canvas.polygon(&[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| centre + way * radius), ink);
}
