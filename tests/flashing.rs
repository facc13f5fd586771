//! Films the heaviest fight and each boss, and counts flashes by WCAG 2's thresholds of brightness and area.
//!
//! WCAG allows three flashes in any one second. These tests hold that rate over any two seconds, and print the
//! worst single second: a solid thing that passes close to the face can exceed it once (see docs/balance.md).
//!
//! The expert bot fights, with every weapon, before a camera that stays still, and its hands are drawn out of
//! shot: a player's own movements are not the game's flashes.
//! The picture is the `smooth` pattern, whose tones are those that the fine dots average to.

pub mod support;

use std::ops::Range;
use std::sync::Arc;

use glam::{UVec2, Vec3};
use shinar::assets::Files;
use shinar::assets::palette::Palettes;
use shinar::frame::{
    Cues, Eye, Handling, Look, Pattern, PerSide, Pose, Scene, Skill, TICK_SECONDS, Tangents,
};
use shinar::tower::bosses::BossKind;
use shinar::tower::bot::Bot;
use shinar::tower::staging::Scenario;
use shinar::tower::view::{Host, View, Viewpoint};
use shinar::tower::{Event, Phase, Tables, Tower};
use shinar::vulkan::{Gpu, Renderer, Sight};

const FIGHTS: [Scenario; 4] = [
    Scenario::Siege,
    Scenario::Boss(BossKind::GreatWheel),
    Scenario::Boss(BossKind::FlamingSword),
    Scenario::Boss(BossKind::Voice),
];
const TICKS_A_FRAME: usize = 3;
const FRAMES_A_SECOND: u32 = 30;
const VIEW_DEGREES: f32 = 100.0;
const PICTURE_PIXELS: usize = 300;
/// The meter samples the picture this many times each way, at equal angles.
const SIDE: usize = 150;
/// WCAG's field of 10 by 7.5 degrees, in samples.
const FIELD: (usize, usize) = (15, 11);
/// A field flashes when more than this share of it brightens together and then darkens together.
const AREA: f32 = 0.25;
/// Three flashes, each there and back.
const MOST_SWINGS_A_SECOND: u32 = 6;

/// Follows a figure that goes up and down.
#[derive(Clone, Copy, Default)]
struct Swings {
    /// The lowest and highest that it has been since it last swung.
    range: Option<(f32, f32)>,
    rising: Option<bool>,
    /// A bit for each frame of the last two seconds, set where it swung.
    history: u64,
}

impl Swings {
    /// A swing is a change of at least `least`, against the way of the last.
    fn follow(&mut self, value: f32, least: f32) {
        let (low, high) = self.range.map_or((value, value), |(low, high)| (low.min(value), high.max(value)));
        let rose = self.rising != Some(true) && value - low >= least;
        let fell = self.rising != Some(false) && high - value >= least;
        self.range = Some(if rose || fell { (value, value) } else { (low, high) });
        self.rising = if rose || fell { Some(rose) } else { self.rising };
        self.history = self.history << 1 | u64::from(rose || fell);
    }

    fn count(&self, seconds: u32) -> u32 {
        (self.history & ((1 << (seconds * FRAMES_A_SECOND)) - 1)).count_ones()
    }
}

/// Counts flashes of brightness, or of redness.
///
/// A field is followed by the share of its pixels whose last swing was upward. A flash moves that share by
/// its own area, while linework that only slides across the field brightens as much as it darkens.
struct Meter {
    /// Of a pixel's linear colour. A change of 0.1 counts.
    measure: fn(Vec3) -> f32,
    pixels: Vec<Swings>,
    fields: Vec<Swings>,
    /// The most swings that any field has made in any one second, and in any two.
    worst: UVec2,
}

impl Meter {
    fn pair() -> [Self; 2] {
        let brightness = |colour: Vec3| colour.dot(Vec3::new(0.2126, 0.7152, 0.0722));
        // WCAG's threshold for a red flash is 20 in 320.
        let redness = |Vec3 { x: red, y: green, z: blue }| {
            if red >= 0.8 * (red + green + blue) { (red - green - blue) * 1.6 } else { 0.0 }
        };
        let fresh = || vec![Swings::default(); SIDE * SIDE];
        [brightness, redness].map(|measure| Self {
            measure,
            pixels: fresh(),
            fields: fresh(),
            worst: UVec2::ZERO,
        })
    }

    fn see(&mut self, rgba: &[u8]) {
        let linear: [f32; 256] =
            std::array::from_fn(|byte| ((byte as f32 / 255.0 + 0.055) / 1.055).powf(2.4));
        for (pixel, &[red, green, blue, _]) in self.pixels.iter_mut().zip(rgba.as_chunks().0) {
            pixel
                .follow((self.measure)([red, green, blue].map(|byte| linear[usize::from(byte)]).into()), 0.1);
        }
        let lit = |strip: &[Swings]| strip.iter().filter(|pixel| pixel.rising == Some(true)).count();
        let rows: Vec<Vec<_>> =
            self.pixels.chunks(SIDE).map(|row| row.windows(FIELD.0).map(lit).collect()).collect();
        let areas = rows.windows(FIELD.1).flat_map(|band| {
            (0..band[0].len()).map(move |column| band.iter().map(|row| row[column]).sum::<usize>())
        });
        for (field, area) in self.fields.iter_mut().zip(areas) {
            field.follow(area as f32 / (FIELD.0 * FIELD.1) as f32, AREA);
            self.worst = self.worst.max(UVec2::new(field.count(1), field.count(2)));
        }
    }
}

/// The most swings in one second and in two, of either kind, among the frames that `film` shows.
fn measure(film: impl FnOnce(&mut dyn FnMut(&[u8]))) -> UVec2 {
    let mut meters = Meter::pair();
    film(&mut |rgba| meters.iter_mut().for_each(|meter| meter.see(rgba)));
    meters[0].worst.max(meters[1].worst)
}

/// Has the bot fight until the wave is over, and shows `watch` every tick.
fn fight(scenario: Scenario, mut watch: impl FnMut(&Tower, &Handling)) {
    let mut tower = Tower::staged(scenario, Arc::new(Tables::load(&Files::default()).unwrap()));
    let (mut bot, handling) =
        (Bot::new(Skill::Expert, 1), Handling { front_only: true, ..Handling::default() });
    while tower.phase() == Phase::Fighting {
        tower.tick(&bot.play(&tower, &handling), &handling);
        watch(&tower, &handling);
    }
}

/// The ticks of the stretch in which most blows land.
fn busiest(scenario: Scenario, seconds: usize) -> Range<usize> {
    let mut blows = Vec::new();
    fight(scenario, |tower, _| {
        let showy = |event: &&Event| !matches!(event, Event::Arms(_) | Event::LightGathered { .. });
        blows.push(tower.events().iter().filter(showy).count());
    });
    let length = seconds * FRAMES_A_SECOND as usize * TICKS_A_FRAME;
    let stretches = blows.windows(length).enumerate().step_by(TICKS_A_FRAME);
    let (start, _) = stretches.max_by_key(|(_, stretch)| stretch.iter().sum::<usize>()).unwrap();
    start..start + length
}

/// A flat picture stretches its edges, and WCAG's field is an angle.
fn at_equal_angles(rgba: &[u8]) -> Vec<u8> {
    let half = VIEW_DEGREES.to_radians() / 2.0;
    let pixels: [usize; SIDE] = std::array::from_fn(|sample| {
        let angle = ((sample as f32 + 0.5) / SIDE as f32 * 2.0 - 1.0) * half;
        ((angle.tan() / half.tan() + 1.0) / 2.0 * PICTURE_PIXELS as f32) as usize
    });
    let colours = rgba.as_chunks::<4>().0;
    pixels
        .iter()
        .flat_map(|row| pixels.iter().flat_map(move |column| colours[row * PICTURE_PIXELS + column]))
        .collect()
}

fn film(renderer: &mut Renderer, scenario: Scenario, ticks: Range<usize>, show: &mut dyn FnMut(&[u8])) {
    let look = &Look { pattern: Pattern::Smooth, ..Look::default() };
    let stage_from_head = Pose::facing(Vec3::Y * 1.65, Vec3::new(0.0, 0.15, -1.0));
    let eyes = &[Eye {
        stage_from_eye: stage_from_head,
        tangents: Tangents::symmetric(VIEW_DEGREES.to_radians(), 1.0),
    }];
    let mut view = View::new(Palettes::load(&Files::default()).unwrap());
    let (mut scene, mut cues, mut tick) = (Scene::default(), Cues::default(), 0);
    fight(scenario, |tower, handling| {
        cues.clear();
        view.observe(tower, &mut cues);
        tick += 1;
        if tick % TICKS_A_FRAME == 0 && tick < ticks.end {
            let viewpoint = Viewpoint {
                stage_from_head,
                stage_from_hands: PerSide([Pose::at(Vec3::Z); 2]),
                blend: 1.0,
                seconds: tick as f32 * TICK_SECONDS,
                look,
                handling,
                host: Host::Headset,
                paused: false,
                captions: false,
            };
            view.draw(tower, &viewpoint, &mut scene);
            if tick >= ticks.start {
                let sight = Sight { scene: &scene, look, eyes };
                let rgba =
                    renderer.screenshot(Some(sight), None, UVec2::splat(PICTURE_PIXELS as u32)).unwrap();
                show(&at_equal_angles(&rgba));
            }
        }
    });
}

fn assert_no_fight_strobes(ticks: impl Fn(Scenario) -> Range<usize>) {
    let gpu = match Gpu::headless() {
        Ok(gpu) => gpu,
        Err(error) => return support::skip(&format!("{error:#}")),
    };
    let mut renderer = Renderer::new(&gpu, &Files::default()).unwrap();
    let swings = FIGHTS.map(|fight| {
        let swings = measure(|show| film(&mut renderer, fight, ticks(fight), show));
        println!("{fight:?}: at most {} swings in one second, and {} in two", swings.x, swings.y);
        swings
    });
    assert!(swings.iter().all(|swings| swings.y <= 2 * MOST_SWINGS_A_SECOND));
}

#[test]
fn the_busiest_seconds_of_the_siege_and_of_each_boss_do_not_strobe() {
    assert_no_fight_strobes(|scenario| busiest(scenario, 3));
}

#[test]
#[ignore = "films seven minutes of play"]
fn no_part_of_the_siege_or_of_any_boss_strobes() {
    assert_no_fight_strobes(|_| 0..usize::MAX);
}

#[test]
fn the_meter_catches_a_patch_that_flashes_five_times_a_second_but_not_three() {
    let worst = |hertz: u32, lit: [u8; 4]| {
        let patch = |pixel: usize| (90..98).contains(&(pixel % SIDE)) && (90..98).contains(&(pixel / SIDE));
        measure(|show| {
            for frame in 0..3 * FRAMES_A_SECOND {
                let on = (frame * hertz * 2 / FRAMES_A_SECOND).is_multiple_of(2);
                let colour = |pixel| if on && patch(pixel) { lit } else { [0, 0, 0, 255] };
                show(&(0..SIDE * SIDE).flat_map(colour).collect::<Vec<_>>());
            }
        })
    };
    let (white, red) = ([255; 4], [130, 0, 0, 255]);
    let counts = [worst(3, white), worst(5, white), worst(5, red)].map(<(u32, u32)>::from);
    assert_eq!(counts, [(6, 12), (10, 20), (10, 20)]);
}
