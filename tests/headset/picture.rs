//! What comes out of the compositor, and of the window for spectators.

use std::fs::File;
use std::path::Path;

use glam::Vec3;
use serde_json::Value;

use crate::game::{Game, VALIDATED, read};
use crate::monado::{Eyes, Monado};
use crate::player::Player;
use crate::remote::Remote;
use crate::support::{Display, root};

type Rows = Vec<Vec<[u8; 3]>>;

const TWO_INKS: [&str; 5] = ["--seed", "1", "--pattern", "classic", "--fixed-resolution"];

/// Leaves the picture in cargo's folder for tests' files, for a person to look at.
pub fn keep(name: &str, rows: &Rows) {
    let file = File::create(Path::new(root::KEPT).join(name).with_extension("png")).unwrap();
    let mut encoder = png::Encoder::new(file, rows[0].len() as u32, rows.len() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(rows.concat().as_flattened()).unwrap();
}

/// The shares of these pixels that are the dark ink and the light ink, to within a rounding.
fn shares_of_inks(seen: &Value, pixels: &[[u8; 3]]) -> [f32; 2] {
    read::<[Vec3; 2]>(&seen["palette"]).map(|ink| {
        let is_ink = |pixel: &&[u8; 3]| Vec3::from(pixel.map(f32::from)).abs_diff_eq(ink * 255.0, 1.0);
        pixels.iter().filter(is_ink).count() as f32 / pixels.len() as f32
    })
}

/// Waits until `wanted` accepts what is on `display`.
#[track_caller]
fn watch(game: &mut Game, display: &Display, name: &str, wanted: impl Fn(&Value, &Rows) -> bool) -> Rows {
    let mut rows = Rows::new();
    game.until(name, |seen| {
        rows = display.screenshot();
        keep(name, &rows);
        wanted(seen, &rows)
    });
    rows
}

/// The left and the right eye, without the rims that the lenses would hide.
fn eyes(rows: &Rows) -> [Vec<[u8; 3]>; 2] {
    [0, 480].map(|left| rows[100..440].iter().flat_map(|row| &row[left + 80..left + 400]).copied().collect())
}

fn shows_both_inks_to_both_eyes(seen: &Value, rows: &Rows) -> bool {
    let shares = eyes(rows).map(|eye| shares_of_inks(seen, &eye));
    shares.iter().all(|[dark, light]| dark.min(*light) > 0.1 && dark + light > 0.95)
}

#[test]
fn both_eyes_leave_the_compositor_in_the_palettes_true_colours_each_from_its_own_place() {
    root::inside(|| {
        let (monado, _remote) = (Monado::start(Eyes::Exact), Remote::connect());
        let mut game = Game::start(&TWO_INKS, &[]);
        let rows = watch(&mut game, &monado.screen, "both-eyes", shows_both_inks_to_both_eyes);
        let [left, right] = eyes(&rows);
        assert_ne!(left, right);
        // The sky here would be mostly light, but the runtime's mask says that the lens hides it.
        let corner: Vec<_> = rows[2..12].iter().flat_map(|row| &row[2..12]).copied().collect();
        assert_eq!(shares_of_inks(&game.now(), &corner)[1], 0.0);
    });
}

/// A software GPU always takes its own rasteriser, so these are the ways that only a real one would go.
#[test]
fn the_compute_rasteriser_and_the_trial_that_picks_it_reach_the_compositor_without_complaint() {
    root::inside(|| {
        let (monado, _remote) = (Monado::start(Eyes::Exact), Remote::connect());
        for way in ["compute", "timed"] {
            let mut game = Game::start(&TWO_INKS, &[&VALIDATED[..], &[("SHINAR_RASTERISER", way)]].concat());
            game.pass(5, 0.0);
            watch(&mut game, &monado.screen, way, shows_both_inks_to_both_eyes);
            game.assert_no_complaints();
        }
    });
}

#[test]
fn the_floating_screen_shows_a_cursor_where_the_controller_points() {
    root::inside(|| {
        let monado = Monado::start(Eyes::Exact);
        let mut player = Player::start(&["--fixed-resolution"], &[]);
        // No ink is pure white, and the cursor is.
        let white_column = |rows: &Rows| {
            rows.iter()
                .find_map(|row| row[..480].iter().position(|pixel| pixel.iter().all(|&value| value > 235)))
        };
        for (x, columns) in [(1700.0, 320..420), (960.0, 220..270)] {
            player.point(glam::vec2(x, 300.0));
            watch(&mut player.game, &monado.screen, "cursor", |_, rows| {
                white_column(rows).is_some_and(|column| columns.contains(&column))
            });
        }
    });
}

#[test]
fn spectators_see_the_game_and_a_frozen_desktop_does_not_hold_the_headset_back() {
    root::inside(|| {
        let (_monado, _remote) = (Monado::start(Eyes::Tiny), Remote::connect());
        let mut desktop = Display::start(1280, 720).unwrap();
        let mut game = Game::start(&TWO_INKS, &[&VALIDATED[..], &[("DISPLAY", &desktop.name)]].concat());
        watch(&mut game, &desktop, "mirror", |seen, rows| {
            let [dark, light] = shares_of_inks(seen, &rows.concat());
            dark.min(light) > 0.1 && dark + light > 0.9
        });
        desktop.server.signal("STOP");
        game.pass(60, 0.0);
        game.assert_no_complaints();
    });
}
