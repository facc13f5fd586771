//! What a window shows over the tower: a crosshair, the state of the run, the weapons and the controls.

use std::fmt::Display;

use glam::{Vec2, vec2};

use super::menu::{Inks, plate};
use crate::desktop::Control;
use crate::frame::Caption;
use crate::frame::canvas::{CENTRE, Canvas, Rect, TextStyle};
use crate::store::Settings;
use crate::tower::Tower;
use crate::tower::bot::Prompts;
use crate::tower::contact::Weapon;

const EDGE: f32 = 24.0;
const SMALL: f32 = 34.0;

/// What only the simulator knows.
#[derive(Clone, Copy)]
pub struct Hud {
    pub prompts: Prompts,
    pub weapon: Option<Weapon>,
    pub on_pad: bool,
}

impl Hud {
    pub(super) fn draw(
        self,
        canvas: &mut Canvas,
        tower: &Tower,
        settings: &Settings,
        captions: &[Caption],
        inks: Inks,
    ) {
        let button = |control| settings.bindings.shown(control, self.on_pad).and_then(|button| button.name());
        // Each stroke has both inks, so it shows on sky and on shadow.
        for (width, ink) in [(16.0, inks.dark), (6.0, inks.light)] {
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                canvas.line(CENTRE + way * 20.0, CENTRE + way * 42.0, width, ink);
            }
        }
        draw_standing(canvas, tower, inks);
        self.draw_weapons(canvas, tower, button, inks);

        let mut at = vec2(CENTRE.x, canvas.visible().max.y - EDGE - 26.0);
        for (control, deed) in
            [(Control::Use, self.prompts.on_use), (Control::Interact, self.prompts.on_interact)]
        {
            if let (Some(button), Some(deed)) = (button(control), deed) {
                let width = prompt_width(canvas, button, deed, 40.0);
                plate(canvas, Rect::centred(at, vec2(width + 28.0, 60.0)), inks);
                prompt(canvas, at - Vec2::X * width / 2.0, button, deed, 40.0, inks);
                at.y -= 68.0;
            }
        }
        if settings.devices.show_controls {
            self.draw_controls(canvas, button, inks);
        }
        let mut at = canvas.visible().point(1.0, 0.0) + vec2(-EDGE - 16.0, EDGE + 8.0);
        for caption in captions.iter().filter(|_| settings.hearing.captions) {
            let style = TextStyle::new(SMALL, inks.light).right().wrap(560.0);
            at.y = 22.0
                + match caption.direction(tower.arms().head()) {
                    Some(direction) => {
                        on_plate(canvas, format_args!("{} ({direction})", caption.text), at, style, inks)
                    }
                    None => on_plate(canvas, caption.text, at, style, inks),
                };
        }
    }

    fn draw_weapons(
        self,
        canvas: &mut Canvas,
        tower: &Tower,
        button: impl Fn(Control) -> Option<&'static str>,
        inks: Inks,
    ) {
        let slots = [
            (Control::Cannon, Weapon::Cannon, "Cannon"),
            (Control::Harp, Weapon::Harp, "Harp"),
            (Control::Crossbow, Weapon::Crossbow, "Crossbow"),
            (Control::Hammer, Weapon::ThunderHammer, "Thunder hammer"),
            (Control::Hammer, Weapon::Hammer, "Hammer"),
            (Control::Brick, Weapon::Brick, "Brick"),
        ];
        let mut corner = canvas.visible().max - EDGE;
        for (control, weapon, name) in slots.into_iter().filter(|slot| tower.arms().loadout().owns(slot.1)) {
            let chosen = self.weapon == Some(weapon);
            let inks =
                if chosen { Inks { dark: inks.light, light: inks.dark, faint: inks.dark } } else { inks };
            let button = button(control).unwrap_or("·");
            let size = vec2(prompt_width(canvas, button, name, SMALL).max(200.0) + 24.0, 52.0);
            plate(canvas, Rect::at(corner - size, size), inks);
            prompt(canvas, corner - vec2(size.x - 10.0, size.y / 2.0), button, name, SMALL, inks);
            corner.y -= size.y + 6.0;
        }
    }

    fn draw_controls(
        self,
        canvas: &mut Canvas,
        button: impl Fn(Control) -> Option<&'static str>,
        inks: Inks,
    ) {
        let lines = [
            (Some(if self.on_pad { "Right stick" } else { "Mouse" }), "Look"),
            (button(Control::Use), "Use (hold)"),
            (button(Control::Interact), "Interact"),
            (button(Control::NextWeapon), "Next weapon"),
            (button(Control::Pause), "Pause"),
            (button(Control::ShowControls), "Hide these"),
        ];
        let lines = lines.iter().filter_map(|&(button, deed)| Some((button?, deed)));
        let walk = [Control::Forward, Control::Left, Control::Backward, Control::Right]
            .map(|key| button(key).unwrap_or(""));
        let [forward, left, backward, right] = if self.on_pad { ["Left stick", "", "", ""] } else { walk };
        let size = vec2(372.0, (lines.clone().count() + 1) as f32 * 44.0 + 16.0);
        let rect = Rect::at(canvas.visible().point(0.0, 1.0) + vec2(EDGE, -EDGE - size.y), size);
        plate(canvas, rect, inks);
        let mut at = rect.min + vec2(12.0, 30.0);
        prompt(canvas, at, format_args!("{forward}{left}{backward}{right}"), "Walk", 32.0, inks);
        for (button, deed) in lines {
            at.y += 44.0;
            prompt(canvas, at, button, deed, 32.0, inks);
        }
    }
}

fn draw_standing(canvas: &mut Canvas, tower: &Tower, inks: Inks) {
    let rect = Rect::at(canvas.visible().min + EDGE, vec2(372.0, 200.0));
    plate(canvas, rect, inks);
    let (inner, style) = (rect.grown(-16.0), TextStyle::new(SMALL + 2.0, inks.light).middle());
    canvas.text(format_args!("Storey {}", tower.storey()), inner.point(0.0, 0.1), style);
    canvas.text(format_args!("Wave {}", tower.wave()), inner.point(1.0, 0.1), style.right());
    let label = canvas.text("Tower", inner.point(0.0, 0.37), style);
    let bar = Rect {
        min: vec2(label.max.x + 14.0, label.centre().y - 13.0),
        max: vec2(inner.max.x, label.centre().y + 13.0),
    };
    canvas.outline(bar, 0.0, 2.0, inks.light);
    let (bricks, standing) = (bar.grown(-5.0), (tower.integrity() / tower.full_integrity()).clamp(0.0, 1.0));
    canvas.rect(Rect { min: bricks.min, max: bricks.point(standing, 1.0) }, inks.light);
    for joint in (1..10).map(|tenth| tenth as f32 / 10.0) {
        canvas.line(bricks.point(joint, 0.0), bricks.point(joint, 1.0), 3.0, inks.dark);
    }
    let (light, score) = (0.64, 0.91);
    canvas.text("Light", inner.point(0.0, light), style);
    canvas.text(tower.light(), inner.point(1.0, light), style.right());
    canvas.text("Score", inner.point(0.0, score), style);
    let at = inner.point(1.0, score);
    match tower.multiplier() {
        0 | 1 => canvas.text(tower.score(), at, style.right()),
        streak => canvas.text(format_args!("{} ×{streak}", tower.score()), at, style.right()),
    };
}

fn prompt_width(canvas: &mut Canvas, button: &str, deed: &str, size: f32) -> f32 {
    let style = TextStyle::new(size, crate::frame::canvas::Colour::WHITE);
    canvas.measure(button, style).x + canvas.measure(deed, style).x + 34.0
}

/// A keycap and what it does, starting at `left`.
fn prompt(canvas: &mut Canvas, left: Vec2, button: impl Display, deed: &str, size: f32, inks: Inks) {
    let style = TextStyle::new(size, inks.dark).middle();
    let cap =
        Rect::at(left - Vec2::Y * size * 0.55, vec2(canvas.measure(&button, style).x + 20.0, size * 1.1));
    canvas.rounded(cap, 6.0, inks.light);
    canvas.text(button, cap.centre(), style.centre());
    canvas.text(deed, cap.point(1.0, 0.5) + Vec2::X * 12.0, style.colour(inks.light));
}

/// Returns how far down the words reach.
pub(super) fn on_plate(
    canvas: &mut Canvas,
    text: impl Display,
    at: Vec2,
    style: TextStyle,
    inks: Inks,
) -> f32 {
    let words = canvas.faded(0.0, |canvas| canvas.text(&text, at, style));
    plate(canvas, Rect { min: words.min - vec2(16.0, 8.0), max: words.max + vec2(16.0, 8.0) }, inks);
    canvas.text(text, at, style).max.y
}
