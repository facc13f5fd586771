//! What the player should hear and feel this frame.

use glam::Vec3;

use super::{Name, Pose, Side};

/// Filled by a view. `sounds` and `haptics` are events, which [`Cues::clear`] removes once the mixer and the
/// controllers have had them. The rest is state, and stands until a view changes it.
#[derive(Debug, Default)]
pub struct Cues {
    pub world_from_head: Pose,
    pub sounds: Vec<Sound>,
    /// What should be sounding now. A loop fades in when it is first listed, and out when it no longer is.
    pub loops: Vec<Loop>,
    /// What should be playing now; a change waits for the bar.
    pub music: Option<Music>,
    /// Metres above the plain, which answers loud sounds with an echo. `None` is indoors, with no echo.
    pub open_height: Option<f32>,
    /// Holds every loop, and every sound that had begun, where it is. New sounds play, so menus still click.
    pub paused: bool,
    /// Set by [`Cues::hush`].
    pub hushed: bool,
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
    /// Tunes the sound to this step, counted from 0, of the scale that suits the music that is playing.
    pub degree: Option<u8>,
    /// Moves with the [`Loop`] that has this id, for as long as there is one.
    pub follows: Option<u32>,
}

impl Sound {
    pub const fn new(name: Name) -> Self {
        Self { name, at: None, gain: 1.0, pitch: 1.0, degree: None, follows: None }
    }

    pub const fn placed(name: Name, at: Vec3) -> Self {
        Self { at: Some(at), ..Self::new(name) }
    }

    pub const fn with_gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub const fn with_pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }
}

/// A sound that repeats, and may change its place, gain and pitch as it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loop {
    /// Tells apart loops of the same name.
    pub id: u32,
    pub sound: Sound,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub track: Name,
    /// From 0 to 1; brings in the track's further layers.
    pub danger: f32,
}

impl Music {
    pub const fn calm(track: Name) -> Self {
        Self { track, danger: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Haptic {
    pub side: Side,
    /// From 0 to 1.
    pub strength: f32,
    pub seconds: f32,
    pub hertz: f32,
}

/// Speech or an important sound, in words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Caption {
    pub text: &'static str,
    /// In the world; `None` comes from everywhere.
    pub at: Option<Vec3>,
    pub seconds_left: f32,
}

impl Caption {
    /// Where to look, in a word.
    pub fn direction(&self, world_from_head: Pose) -> Option<&'static str> {
        let toward = world_from_head.inverse() * self.at?;
        let across = toward.x.hypot(toward.z);
        Some(match toward {
            Vec3 { y, .. } if y > across => "above",
            Vec3 { y, .. } if -y > across => "below",
            Vec3 { x, z, .. } if -z >= x.abs() => "ahead",
            Vec3 { x, z, .. } if z > x.abs() => "behind",
            Vec3 { x, .. } if x < 0.0 => "left",
            _ => "right",
        })
    }
}

impl Cues {
    pub fn play(&mut self, name: Name) {
        self.sounds.push(Sound::new(name));
    }

    /// Ends every loop and every sound that has begun, as when a game is left.
    pub fn hush(&mut self) {
        self.loops.clear();
        self.open_height = None;
        self.hushed = true;
    }

    pub fn clear(&mut self) {
        self.sounds.clear();
        self.haptics.clear();
        self.hushed = false;
    }
}
