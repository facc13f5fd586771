//! What the player should hear and feel this frame.

use glam::Vec3;

use super::{Name, Pose, Side};

/// Filled by a view, and cleared once the mixer and the controllers have had it.
#[derive(Debug, Default)]
pub struct Cues {
    pub world_from_head: Pose,
    pub sounds: Vec<Sound>,
    /// What should be playing now; a change waits for the bar.
    pub music: Option<Music>,
    pub haptics: Vec<Haptic>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub name: Name,
    /// In the world; `None` plays inside the head.
    pub at: Option<Vec3>,
    pub gain: f32,
    /// 2 is an octave up.
    pub pitch: f32,
}

impl Sound {
    pub const fn new(name: Name) -> Self {
        Self { name, at: None, gain: 1.0, pitch: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub track: Name,
    /// From 0 to 1; brings in the track's further layers.
    pub danger: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Haptic {
    pub side: Side,
    /// From 0 to 1.
    pub strength: f32,
    pub seconds: f32,
    pub hertz: f32,
}

impl Cues {
    pub fn play(&mut self, name: Name) {
        self.sounds.push(Sound::new(name));
    }

    pub fn clear(&mut self) {
        self.sounds.clear();
        self.haptics.clear();
    }
}
