//! Who is looking, from where and when: all that a frame knows beyond the rules' last tick.

use crate::frame::{Handling, Look, PerSide, Pose};

#[derive(Clone, Copy, Debug)]
pub struct Viewpoint<'a> {
    /// The newest poses, which may be later than the last tick. Held things follow these.
    pub stage_from_head: Pose,
    pub stage_from_hands: PerSide<Pose>,
    /// How far this frame lies between the last two ticks, from 0 to 1.
    pub blend: f32,
    /// Drives motion that the rules know nothing of. It runs on while the game is paused.
    pub seconds: f32,
    pub look: &'a Look,
    pub handling: &'a Handling,
    pub host: Host,
    pub paused: bool,
    /// Whether sounds are also shown as text.
    pub captions: bool,
}

/// What the picture is seen on, which decides how large text is and where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Headset,
    Window,
}
