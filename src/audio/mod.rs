//! Sound: the mixer, and the device that it feeds.
