//! Reads a grip or a trigger as closing and opening.

/// An analogue grip closes past this, and is certainly open below `SLACK`.
const FIRM: f32 = 0.55;
const SLACK: f32 = 0.3;
/// Fingers leave a thrown thing long before the sensor reads zero, so easing by this much lets go.
const EASED: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fingers {
    pub closed: bool,
    /// What happened during this tick; both can be true.
    pub just_closed: bool,
    pub just_opened: bool,
    /// The tightest reading since closing, or the loosest since opening.
    extreme: f32,
}

impl Fingers {
    pub fn begin_tick(&mut self) {
        (self.just_closed, self.just_opened) = (false, false);
    }

    pub fn read(&mut self, squeeze: f32) {
        if self.closed {
            self.extreme = self.extreme.max(squeeze);
            if squeeze < SLACK.max(self.extreme - EASED) {
                (self.closed, self.just_opened, self.extreme) = (false, true, squeeze);
            }
        } else {
            self.extreme = self.extreme.min(squeeze);
            if squeeze > FIRM.max(self.extreme + EASED / 2.0) {
                (self.closed, self.just_closed, self.extreme) = (true, true, squeeze);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn closed_after(readings: &[f32]) -> bool {
        let mut fingers = Fingers::default();
        readings.iter().for_each(|&squeeze| fingers.read(squeeze));
        fingers.closed
    }

    #[test]
    fn a_grip_lets_go_as_it_eases_but_not_as_it_trembles() {
        assert!(closed_after(&[0.0, 1.0, 0.85, 0.95, 0.8]));
        assert!(!closed_after(&[0.0, 1.0, 0.7]));
        assert!(!closed_after(&[0.0, 1.0, 0.7, 0.74, 0.68]));
        assert!(closed_after(&[0.0, 1.0, 0.7, 0.9]));
    }
}
