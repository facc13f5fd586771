//! The line of news at the top of the picture.

use super::Shell;
use crate::frame::TICK_SECONDS;

const SECONDS_A_NOTICE: f32 = 10.0;
const DISK_IS_FULL: &str = "The disk is full. Make room before you quit, and the game will save by itself.";
const DISK_HAS_ROOM: &str = "The disk has room again, and everything is saved.";

pub(super) struct Notice {
    pub text: String,
    pub seconds: f32,
}

impl Shell {
    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, seconds: SECONDS_A_NOTICE });
    }

    pub fn notice(&self) -> Option<&str> {
        // The way out of the game is through a menu, so no menu lets the player forget.
        let reminder = (self.disk_is_full && self.is_in_menu()).then_some(DISK_IS_FULL);
        self.notice.as_ref().map(|notice| notice.text.as_str()).or(reminder)
    }

    pub(super) fn tick_notice(&mut self) {
        self.notice.take_if(|notice| {
            notice.seconds -= TICK_SECONDS;
            notice.seconds <= 0.0
        });
        let full = self.profile.is_short_of_room();
        if std::mem::replace(&mut self.disk_is_full, full) != full {
            let news = if full { DISK_IS_FULL } else { DISK_HAS_ROOM };
            log::info!("{news}");
            self.tell(news.to_owned());
        } else if self.notice.is_none()
            && let Some(text) = self.profile.take_notice()
        {
            self.tell(text);
        }
    }
}
