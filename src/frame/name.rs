//! How a game refers to a model, node, clip, sound or image without loading it.

use std::fmt;
use std::hash::{Hash, Hasher};

/// A name hashed at compile time, so that looking one up each frame costs an integer comparison.
#[derive(Clone, Copy)]
pub struct Name {
    key: u64,
    text: &'static str,
}

impl Name {
    pub const fn new(text: &'static str) -> Self {
        Self { key: Self::key_of(text), text }
    }

    /// The key under which a loader files the asset called `text`: its FNV-1a hash, ignoring letter case.
    pub const fn key_of(text: &str) -> u64 {
        let (mut key, mut index) = (0xcbf2_9ce4_8422_2325_u64, 0);
        while index < text.len() {
            key = (key ^ text.as_bytes()[index].to_ascii_lowercase() as u64).wrapping_mul(0x100_0000_01b3);
            index += 1;
        }
        key
    }

    pub const fn key(self) -> u64 {
        self.key
    }

    pub const fn as_str(self) -> &'static str {
        self.text
    }
}

/// A [`Name`] that is certain to be hashed at compile time: `name!("watcher")`.
#[macro_export]
macro_rules! name {
    ($text:expr) => {
        const { $crate::frame::Name::new($text) }
    };
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.key);
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.text)
    }
}
