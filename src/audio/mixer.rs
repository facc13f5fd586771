//! Mixes voices and music into blocks. It knows no device, and once made it never locks or allocates.

use std::sync::Arc;

use rtrb::Consumer;

use super::band::MusicBlock;
use super::block::{BLOCK, Ramp, SILENCE, Stereo};
use super::clip::Shelf;
use super::dynamics::{Leveller, Limiter};
use super::library::Library;
use super::sheet::Scale;
use super::sky::Sky;
use super::voice::{Listener, Voice};
use crate::frame::{Output, Pose, Sound};

/// Past this many, a new voice takes the place of the quietest, or is dropped if it is the quietest itself.
pub const MOST_VOICES: usize = 64;
/// Room for voices that are fading out.
const MOST_FADING: usize = 32;
/// The share of its gain that the music keeps while someone speaks.
const UNDER_SPEECH: f32 = 0.6;

/// A frame is one `Begin`, any number of `Hold`s and `Start`s, and an `End`.
#[derive(Clone, Copy)]
pub enum Command {
    Begin { setting: Setting, hush: bool },
    Hold { id: u32, clip: usize, sound: Sound },
    Start { clip: usize, sound: Sound },
    End,
}

#[derive(Clone, Copy)]
pub struct Setting {
    pub listener: Listener,
    pub gains: Buses<f32>,
    pub open_height: Option<f32>,
    pub paused: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Buses<T> {
    pub effects: T,
    pub speech: T,
    pub music: T,
}

pub struct Mixer {
    library: Arc<Library>,
    commands: Consumer<Command>,
    music: Consumer<MusicBlock>,
    setting: Setting,
    scale: Scale,
    voices: Vec<Voice>,
    sky: Sky,
    gains: Buses<Ramp>,
    leveller: Leveller,
    limiter: Limiter,
}

impl Mixer {
    pub fn new(library: Arc<Library>, commands: Consumer<Command>, music: Consumer<MusicBlock>) -> Self {
        let listener = Listener { head_from_world: Pose::IDENTITY, output: Output::Headphones };
        Self {
            library,
            commands,
            music,
            setting: Setting { listener, gains: Buses::default(), open_height: None, paused: false },
            scale: Scale::D_MINOR,
            voices: Vec::with_capacity(MOST_VOICES + MOST_FADING),
            sky: Sky::new(),
            gains: Buses::default(),
            leveller: Leveller::default(),
            limiter: Limiter::new(),
        }
    }

    pub fn next_block(&mut self) -> Stereo {
        while let Ok(command) = self.commands.pop() {
            self.obey(command);
        }
        let MusicBlock { samples: music, scale } =
            self.music.pop().unwrap_or(MusicBlock { samples: SILENCE, scale: self.scale });
        self.scale = scale;

        let (mut effects, mut speech, mut echo, mut speaking) = (SILENCE, SILENCE, [0.0; BLOCK], false);
        let Library { clips, head, .. } = &*self.library;
        for voice in &mut self.voices {
            let clip = &clips[voice.clip];
            if clip.shelf == Shelf::Voices {
                speaking |= voice.loudness(clip) > 0.01;
                // The echo returns on the effects bus, where the voice volume could not silence it.
                voice.mix(clip, head, self.setting.listener, &mut speech, &mut [0.0; BLOCK]);
            } else {
                voice.mix(clip, head, self.setting.listener, &mut effects, &mut echo);
            }
        }
        self.voices.retain(|voice| !voice.is_over(&clips[voice.clip]));
        self.sky.answer(&echo, self.setting.open_height, &mut effects);

        let (gains, wanted) = (&mut self.gains, self.setting.gains);
        let aside = if speaking && wanted.speech > 0.0 { UNDER_SPEECH } else { 1.0 };
        gains.effects.approach(wanted.effects * self.leveller.gain(&effects), 0.5);
        gains.speech.approach(wanted.speech, 0.5);
        gains.music.approach(wanted.music * aside, 0.02);
        let mut mix = SILENCE;
        gains.effects.add_stereo(&effects, &mut mix);
        gains.speech.add_stereo(&speech, &mut mix);
        gains.music.add_stereo(&music, &mut mix);
        if self.setting.listener.output == Output::Mono {
            mix = [std::array::from_fn(|index| (mix[0][index] + mix[1][index]) / 2.0); 2];
        }
        self.limiter.limit(mix)
    }

    fn obey(&mut self, command: Command) {
        let listener = self.setting.listener;
        match command {
            Command::Begin { setting, hush } => {
                for voice in &mut self.voices {
                    voice.listed = false;
                    voice.released |= hush;
                    if setting.paused != self.setting.paused {
                        voice.paused = setting.paused;
                    }
                }
                self.setting = setting;
            }
            Command::Hold { id, clip, sound } => {
                let (sound, mut held) = (self.tuned(sound), false);
                for voice in &mut self.voices {
                    if voice.looping == Some(id) && voice.clip == clip && !voice.released {
                        (voice.sound, voice.listed, held) = (sound, true, true);
                    } else if voice.sound.follows == Some(id) && sound.at.is_some() {
                        voice.sound.at = sound.at;
                    }
                }
                if !held && !self.setting.paused {
                    self.admit(Voice::new(clip, sound, listener).looped(id, &self.library.clips[clip]));
                }
            }
            Command::Start { clip, sound } => self.admit(Voice::new(clip, self.tuned(sound), listener)),
            Command::End => {
                for voice in &mut self.voices {
                    voice.released |= voice.looping.is_some() && !voice.listed;
                }
            }
        }
    }

    fn tuned(&self, sound: Sound) -> Sound {
        let pitch = sound.pitch * sound.degree.map_or(1.0, |degree| self.scale.pitch(degree));
        sound.with_pitch(pitch.clamp(1.0 / 16.0, 16.0)).with_gain(sound.gain.clamp(0.0, 16.0))
    }

    fn admit(&mut self, new: Voice) {
        let clips = &self.library.clips;
        let loudness = |voice: &Voice| voice.loudness(&clips[voice.clip]);
        if self.voices.iter().filter(|voice| !voice.released).count() >= MOST_VOICES {
            let live = self.voices.iter_mut().filter(|voice| !voice.released);
            match live.min_by(|a, b| loudness(a).total_cmp(&loudness(b))) {
                // The margin stops two loops of like loudness from stealing from each other for ever.
                Some(quietest) if loudness(quietest) * 1.2 < loudness(&new) => quietest.released = true,
                _ => return,
            }
            self.voices.retain(|voice| !voice.is_over(&clips[voice.clip]));
        }
        if self.voices.len() < MOST_VOICES + MOST_FADING {
            self.voices.push(new);
        }
    }
}
