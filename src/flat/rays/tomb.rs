//! A puzzle: its walls, its pieces, and the ways that they can be moved. Lengths are in cells, with +Y down.

use std::f32::consts::TAU;

use glam::Vec2;

/// A piece turns in steps of this angle, so that a mirror sends a beam along a row, a column or a diagonal.
pub const STEP: f32 = TAU / 16.0;

/// Which of red, green and blue a light holds. Sunlight holds all three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hue(pub u8);

impl Hue {
    pub const DARK: Self = Self(0);
    pub const RED: Self = Self(1);
    pub const GREEN: Self = Self(2);
    pub const BLUE: Self = Self(4);
    pub const SUN: Self = Self(7);
    pub const PRIMARIES: [Self; 3] = [Self::RED, Self::GREEN, Self::BLUE];

    pub fn holds(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// Shines along its angle.
    Sun,
    /// Lies along its angle, and reflects on both sides.
    Mirror,
    /// A mirror that also lets light through.
    Splitter,
    /// Bends red to the left and blue to the right.
    Prism,
    /// Passes only its own hue.
    Filter,
    /// Must be crossed by exactly its own hue.
    Scarab,
    /// Must stay dark.
    Cobra,
    /// Shines its own hue along its angle while any light falls on it.
    Relay,
    /// Works the doors of its signal while the light on it holds its hue.
    Sensor,
    /// Opens on its signal.
    Door,
    /// Shuts on its signal.
    Trap,
    Pillar,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub kind: Kind,
    pub at: Vec2,
    pub angle: f32,
    /// [`Hue::DARK`] on a sensor that any light will work.
    pub hue: Hue,
    pub signal: u8,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Fixed,
    /// Turns by `step` radians for each stop of its dial.
    Turns {
        dial: usize,
        step: f32,
    },
    /// Lies at `start` when its dial is 0, and moves by `step` for each stop.
    Slides {
        dial: usize,
        start: Vec2,
        step: Vec2,
    },
}

/// What one move changes: a single piece, or all that are linked to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dial {
    pub stops: u8,
    pub first: u8,
    /// Whether the stop after the last is the first.
    pub wraps: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Tomb {
    pub walls: Vec<[Vec2; 2]>,
    /// Walls that reflect.
    pub bronzes: Vec<[Vec2; 2]>,
    pub pieces: Vec<Piece>,
    pub dials: Vec<Dial>,
}

impl Tomb {
    pub fn first_stops(&self) -> Vec<u8> {
        self.dials.iter().map(|dial| dial.first).collect()
    }
}

impl Piece {
    pub fn dial(&self) -> Option<usize> {
        match self.motion {
            Motion::Fixed => None,
            Motion::Turns { dial, .. } | Motion::Slides { dial, .. } => Some(dial),
        }
    }

    /// Its place and the direction of its angle, with its dial at `setting`.
    pub fn pose(&self, setting: f32) -> (Vec2, Vec2) {
        match self.motion {
            Motion::Fixed => (self.at, Vec2::from_angle(self.angle)),
            Motion::Turns { step, .. } => (self.at, Vec2::from_angle(self.angle + step * setting)),
            Motion::Slides { start, step, .. } => (start + step * setting, Vec2::from_angle(self.angle)),
        }
    }

    pub fn pose_in(&self, settings: &[f32]) -> (Vec2, Vec2) {
        self.pose(self.dial().map_or(0.0, |dial| settings[dial]))
    }
}

impl Dial {
    pub fn nearest_stop(self, setting: f32) -> u8 {
        let stops = f32::from(self.stops);
        if self.wraps {
            setting.round().rem_euclid(stops) as u8
        } else {
            setting.round().clamp(0.0, stops - 1.0) as u8
        }
    }

    /// The shortest signed way between two settings.
    pub fn way(self, from: f32, to: f32) -> f32 {
        let stops = f32::from(self.stops);
        if self.wraps { (to - from + stops / 2.0).rem_euclid(stops) - stops / 2.0 } else { to - from }
    }
}
