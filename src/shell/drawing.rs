//! Puts the showing game, its HUD, the menu and any notice into a frame's scene and canvas.

use glam::Vec2;

use super::menu::Inks;
use super::{Game, Hud, Shell, hud};
use crate::frame::canvas::{Canvas, TextStyle};
use crate::frame::{Input, Palette, Pose, Scene};
use crate::tower::view::{Host, Viewpoint};

impl Shell {
    /// Fills `scene`, unless a flat game has the whole picture. Returns whether it did.
    pub fn draw_scene(&mut self, input: &Input, moment: Moment, scene: &mut Scene) -> bool {
        if !self.play.has_bot() {
            self.stage_from_hands = input.hand_poses();
        }
        let viewpoint = Viewpoint {
            stage_from_head: moment.stage_from_head,
            stage_from_hands: self.stage_from_hands,
            blend: moment.blend,
            seconds: moment.seconds,
            look: &self.settings.look,
            handling: &self.settings.handling,
            host: self.host,
            paused: moment.paused,
            captions: self.settings.hearing.captions,
        };
        self.view.window_field_of_view = self.settings.devices.field_of_view.to_radians();
        scene.clear();
        match &self.play.game {
            Game::Tower(tower) => self.view.draw(tower, &viewpoint, scene),
            Game::Tablet(..) if self.host == Host::Window => return false,
            _ => self.view.draw_title(&viewpoint, scene),
        }
        self.can_show_tower
    }

    pub fn draw_canvas(&self, palette: Palette, blend: f32, hud: Option<Hud>, canvas: &mut Canvas) {
        let inks = Inks::from(palette);
        match (&self.play.game, hud) {
            (Game::Tablet(_, game), _) => game.draw(canvas, blend),
            (Game::Tower(tower), Some(hud)) if !self.is_in_menu() => {
                hud.draw(canvas, tower, &self.settings, self.view.captions(), inks);
            }
            (Game::None, _) if !self.can_show_tower => canvas.fill(inks.dark.mix(inks.light, 0.15)),
            _ => {}
        }
        if let Some((_, menu)) = self.menus.last() {
            menu.draw(canvas, inks);
        }
        if let Some(text) = self.notice() {
            let style = TextStyle::new(38.0, inks.light).centre().wrap(1200.0);
            hud::on_plate(canvas, text, Vec2::new(960.0, 24.0), style, inks);
        }
    }

    /// The menu that is showing, for `--observe`.
    pub fn describe_menu(&self) -> serde_json::Value {
        let Some((_, menu)) = self.menus.last() else { return serde_json::Value::Null };
        let rows = menu.rows.iter().enumerate().map(
            |(index, row)| serde_json::json!({ "label": row.label, "value": row.value, "at": menu.row_rect(index).centre() }),
        );
        serde_json::json!({ "title": menu.title, "cursor": menu.cursor, "rows": rows.collect::<Vec<_>>() })
    }
}

/// When and from where a frame is drawn.
#[derive(Clone, Copy)]
pub struct Moment {
    pub stage_from_head: Pose,
    pub blend: f32,
    pub seconds: f32,
    pub paused: bool,
}
