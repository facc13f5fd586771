//! Text in the world. Every sign is drawn at a size that can be read from where the head is, and steps aside
//! for those posted before it.
//!
//! Signs are arranged on a chart of what the player sees: in a window the screen itself, and in a headset
//! bearings and elevations, which stay put when the head turns.

use std::fmt;

use arrayvec::ArrayVec;
use glam::{Quat, Vec2, Vec3, vec2, vec3};

use super::Host;
use super::glyphs::spell;
use super::moment::{Moment, turn};
use crate::assets::font::Font;
use crate::frame::{Pose, Scene, yaw_of};

/// A line's height over its distance: 2.5 degrees, or 23 pixels of a window 720 high that sees 70 degrees.
const LINE: f32 = 0.044;
/// Around each block of text, in lines: room for its plate.
const MARGIN: Vec2 = vec2(0.6, 0.34);
/// The corners of the part of a window that its 2D display leaves free.
const WINDOW: [Vec2; 2] = [vec2(-0.72, -0.5), vec2(0.72, 0.67)];
/// In a headset the head may turn this far before what floats in view follows it.
const SLACK: f32 = 0.2;
/// Near enough that little passes in front, which would strain the eyes.
const FLOATING_METRES: f32 = 1.2;
const MOST_SIGNS: usize = 32;

#[derive(Clone, Copy)]
enum Spot {
    World(Vec3),
    /// On the chart.
    Floating(Vec2),
}

#[derive(Clone, Copy)]
pub struct Sign {
    spot: Spot,
    /// Which way it hangs from its spot and gives way to others: 1 is up, -1 down, and 0 neither.
    side: f32,
    /// In a headset it keeps this orientation, rather than turning to the head.
    mounting: Option<Quat>,
    heading_size: f32,
    wrap_lines: f32,
    kept_in_view: bool,
    confoundable: bool,
}

impl Sign {
    /// Hangs below a point in the world.
    pub fn at(point: Vec3) -> Self {
        Self {
            spot: Spot::World(point),
            side: -1.0,
            mounting: None,
            heading_size: 1.25,
            wrap_lines: 18.0,
            kept_in_view: false,
            confoundable: true,
        }
    }

    /// Follows the view, well above its middle so as to hide little of a fight.
    pub fn overhead(host: Host) -> Self {
        match host {
            Host::Headset => Self::floating(0.26).above(),
            Host::Window => Self::floating(WINDOW[1].y),
        }
    }

    /// Follows the view, hanging from this height on the chart.
    pub fn floating(height: f32) -> Self {
        Self { spot: Spot::Floating(Vec2::Y * height), kept_in_view: true, ..Self::at(Vec3::ZERO) }
            .wrapped(22.0)
    }

    pub fn above(self) -> Self {
        Self { side: 1.0, ..self }
    }

    /// Fixed to something: centred on the pose, and left out if that place is taken.
    pub fn mounted(pose: Pose) -> Self {
        Self { side: 0.0, mounting: Some(pose.orientation), ..Self::at(pose.position) }
    }

    /// For what stands in for a sense, which no boss should take away.
    pub fn never_confounded(self) -> Self {
        Self { confoundable: false, ..self }
    }

    pub fn grand(self) -> Self {
        Self { heading_size: 1.9, ..self }
    }

    /// To a width of this many line heights.
    pub fn wrapped(self, wrap_lines: f32) -> Self {
        Self { wrap_lines, ..self }
    }

    /// Drawn over whatever stands in front, and in a window moved in from the edge.
    pub fn kept_in_view(self) -> Self {
        Self { kept_in_view: true, ..self }
    }
}

#[derive(Clone, Copy)]
struct Patch {
    middle: Vec2,
    half: Vec2,
}

impl Patch {
    fn overlaps(self, other: Self) -> bool {
        (self.middle - other.middle).abs().cmplt(self.half + other.half).all()
    }
}

pub struct Signs {
    /// Where the head has lately faced, in the stage, so that snap turns carry it along.
    facing: Vec3,
    world_from_chart: Pose,
    /// The elevation of what floats in view.
    float_height: f32,
    host: Host,
    zoom: f32,
    confounded: bool,
    taken: ArrayVec<Patch, MOST_SIGNS>,
    texts: [String; 2],
}

impl Default for Signs {
    fn default() -> Self {
        Self {
            facing: Vec3::NEG_Z,
            world_from_chart: Pose::IDENTITY,
            float_height: 0.0,
            host: Host::Headset,
            zoom: 1.0,
            confounded: false,
            taken: ArrayVec::new(),
            texts: [(); 2].map(|()| String::with_capacity(1024)),
        }
    }
}

impl Signs {
    pub fn begin(&mut self, moment: &Moment) {
        let forward = moment.viewpoint.stage_from_head.forward();
        let goal =
            if moment.step.0.is_finite() { forward.rotate_towards(self.facing, SLACK) } else { forward };
        self.facing = self.facing.slerp(goal, moment.step.share(0.2)).normalize_or(forward);
        let facing = moment.arms.world_from_stage().orientation * self.facing;
        (self.host, self.confounded) = (moment.viewpoint.host, moment.tower.confounded());
        (self.world_from_chart, self.float_height) = match self.host {
            Host::Window => (moment.head, 0.0),
            Host::Headset => {
                let level = Pose::at(moment.head.position) * turn(yaw_of(facing), 0.0, 0.0);
                (level, facing.y.clamp(-0.6, 0.6).asin())
            }
        };
        self.zoom = moment.zoom;
        self.taken.clear();
    }

    /// The bearing of what floats in view.
    pub fn bearing(&self) -> f32 {
        self.world_from_chart.yaw()
    }

    pub fn post(&mut self, sign: Sign, text: fmt::Arguments, scene: &mut Scene) {
        self.post_headed(sign, format_args!(""), text, scene);
    }

    pub fn post_headed(
        &mut self,
        sign: Sign,
        heading: fmt::Arguments,
        body: fmt::Arguments,
        scene: &mut Scene,
    ) {
        let (middle, metres) = match sign.spot {
            Spot::World(point) => self.chart(point),
            Spot::Floating(place) => (place + Vec2::Y * self.float_height, FLOATING_METRES),
        };
        let sizes = [sign.heading_size * LINE, LINE];
        let wrap = sign.wrap_lines * LINE;
        let mut extents = [Vec2::ZERO; 2];
        for (part, words) in [heading, body].into_iter().enumerate() {
            spell(words, self.confounded && sign.confoundable, &mut self.texts[part]);
            if !self.texts[part].is_empty() {
                let lines = Font::get().measure(&self.texts[part], wrap / sizes[part]);
                extents[part] = (lines + 2.0 * MARGIN) * sizes[part];
            }
        }
        let half = vec2(extents[0].x.max(extents[1].x), extents[0].y + extents[1].y) / 2.0;
        let wanted = Patch { middle: middle + Vec2::Y * half.y * sign.side, half };
        let Some(patch) = self.find_room(sign, wanted).filter(|_| metres > 0.1) else { return };
        let mut pose = self.pose(patch.middle, metres);
        pose.orientation = sign.mounting.filter(|_| self.host == Host::Headset).unwrap_or(pose.orientation);
        let metres = metres * self.zoom;
        let heights = [half.y - extents[0].y / 2.0, extents[1].y / 2.0 - half.y];
        for part in (0..2).filter(|&part| !self.texts[part].is_empty()) {
            let pose = pose * Pose::at(Vec3::Y * heights[part] * metres);
            let label = scene.label(&self.texts[part], pose, sizes[part] * metres);
            (label.width, label.plate, label.on_top) = (wrap * metres, true, sign.kept_in_view);
        }
    }

    fn find_room(&mut self, sign: Sign, mut wanted: Patch) -> Option<Patch> {
        let (mut low, mut high) = (Vec2::NEG_INFINITY, Vec2::INFINITY);
        match self.host {
            // Away from the horizon bearings crowd together, and a straight edge bows.
            Host::Headset => {
                let height = wanted.middle.y.abs() + wanted.half.y;
                wanted.half.y += height * wanted.half.x.powi(2) / 2.0;
                wanted.half.x /= height.cos().max(0.2);
            }
            Host::Window if sign.kept_in_view && wanted.middle.x.abs() < 2.0 * WINDOW[1].x => {
                (low, high) = (WINDOW[0] + wanted.half, WINDOW[1] - wanted.half);
                wanted.middle = wanted.middle.max(low).min(high);
            }
            Host::Window => {}
        }
        let step_aside = |side: f32| {
            let mut patch = wanted;
            while let Some(other) = self.taken.iter().find(|other| other.overlaps(patch)) {
                if side == 0.0 {
                    return None;
                }
                patch.middle.y = other.middle.y + side * (other.half.y + patch.half.y + 0.004);
            }
            (low.y..=high.y).contains(&patch.middle.y).then_some(patch)
        };
        let patch = step_aside(sign.side).or_else(|| step_aside(-sign.side))?;
        self.taken.try_push(patch).ok().map(|()| patch)
    }

    /// A point's place on the chart, and its distance. That is negative for what is behind a window.
    fn chart(&self, point: Vec3) -> (Vec2, f32) {
        let seen = self.world_from_chart.inverse() * point;
        match self.host {
            Host::Window if seen.z > -0.1 => (Vec2::splat(1e3), -1.0),
            Host::Window => (seen.truncate() / (-seen.z * self.zoom), -seen.z),
            Host::Headset => (vec2(-yaw_of(seen), seen.y.atan2(seen.x.hypot(seen.z))), seen.length()),
        }
    }

    fn pose(&self, place: Vec2, metres: f32) -> Pose {
        self.world_from_chart
            * match self.host {
                Host::Window => Pose::at((place * self.zoom).extend(-1.0) * metres),
                Host::Headset => turn(-place.x, place.y, 0.0) * Pose::at(vec3(0.0, 0.0, -metres)),
            }
    }
}
