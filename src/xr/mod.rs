//! The headset, through OpenXR.
