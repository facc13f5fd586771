//! Sound. Each frame the desk turns [`Cues`] into commands for the mixer, which runs on the device's thread,
//! while the band decodes music on its own. They meet only in wait-free rings. `docs/sound.md` has the rest.

mod band;
mod bench;
mod block;
mod clip;
mod desk;
mod device;
mod dynamics;
mod head;
mod library;
mod mixer;
mod outlet;
mod resample;
mod rig;
mod sheet;
mod sky;
mod stream;
mod voice;

use std::sync::mpsc::{Receiver, Sender, channel};

pub use bench::bench;
pub use block::RATE;
pub use device::{BUFFER_SECONDS, probe};
pub use library::{Library, exists};
pub use rig::Rig;

use crate::assets::Files;
use crate::frame::{Cues, Hearing};
use desk::Desk;
use device::News;

/// The game's way to the player's ears. No call waits, and with no device each does nothing.
pub struct Audio {
    hearing: Hearing,
    desk: Option<Desk>,
    devices: Vec<String>,
    choices: Sender<Option<String>>,
    news: Receiver<News>,
}

impl Audio {
    /// Open this after the OpenXR session starts, which is when runtimes make the headset the default device.
    pub fn open(files: &Files, hearing: &Hearing) -> Self {
        let (choices, chosen) = channel();
        let (tell, news) = channel();
        device::keep_open(files.clone(), hearing.device.clone(), chosen, tell);
        Self { hearing: hearing.clone(), desk: None, devices: Vec::new(), choices, news }
    }

    /// Call once a frame.
    pub fn play(&mut self, cues: &Cues) {
        for news in self.news.try_iter() {
            match news {
                News::Opened(desk) => self.desk = Some(desk),
                News::Devices(names) => self.devices = names,
            }
        }
        if let Some(desk) = &mut self.desk {
            desk.play(cues, &self.hearing);
        }
    }

    pub fn set(&mut self, hearing: &Hearing) {
        if hearing.device != self.hearing.device {
            // If the device's thread has gone, there is no sound to move.
            let _ = self.choices.send(hearing.device.clone());
        }
        // Compared first, because this is called every frame and a copy would allocate.
        if *hearing != self.hearing {
            self.hearing = hearing.clone();
        }
    }

    /// The names that [`Hearing::device`] may take, as of a second or two ago.
    pub fn devices(&self) -> Vec<String> {
        self.devices.clone()
    }
}
