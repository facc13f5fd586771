//! What each session state asks of the game.
//!
//! The usual walk is IDLE, READY, SYNCHRONIZED, VISIBLE, FOCUSED and back through STOPPING, but runtimes skip
//! and repeat states. So nothing here depends on the state before: only on whether the session has begun.

use openxr::SessionState;

#[derive(Debug, Default)]
pub(super) struct Lifecycle {
    running: bool,
    focused: bool,
    seen: Vec<SessionState>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Duty {
    BeginSession,
    /// The headset was taken off, or went to sleep. The game waits for READY.
    EndSession,
    Quit,
    Reconnect,
}

impl Lifecycle {
    pub fn enter(&mut self, state: SessionState) -> Option<Duty> {
        if !self.seen.contains(&state) {
            self.seen.push(state);
        }
        self.focused = state == SessionState::FOCUSED;
        match state {
            SessionState::READY => {
                (!std::mem::replace(&mut self.running, true)).then_some(Duty::BeginSession)
            }
            SessionState::STOPPING => std::mem::take(&mut self.running).then_some(Duty::EndSession),
            SessionState::EXITING => Some(Duty::Quit),
            SessionState::LOSS_PENDING => Some(Duty::Reconnect),
            _ => None,
        }
    }

    /// While it is, the runtime expects frames, even ones that it will not show.
    pub fn is_running(&self) -> bool {
        self.running
    }

    /// While it is not, the player is elsewhere, and the game pauses.
    pub fn is_focused(&self) -> bool {
        self.running && self.focused
    }

    /// Each state so far, once, in the order that they first came.
    pub fn seen(&self) -> &[SessionState] {
        &self.seen
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn taking_the_headset_off_and_on_fifty_times_ends_and_begins_the_session_but_never_the_game() {
        let mut lifecycle = Lifecycle::default();
        for _ in 0..50 {
            let walk =
                [SessionState::IDLE, SessionState::READY, SessionState::FOCUSED, SessionState::STOPPING];
            let duties = walk.map(|state| lifecycle.enter(state));
            assert_eq!(duties, [None, Some(Duty::BeginSession), None, Some(Duty::EndSession)]);
        }
        assert_eq!(lifecycle.seen().len(), 4);
    }

    proptest! {
        #[test]
        fn in_any_order_of_states_begins_and_ends_alternate_and_only_focused_plays(
            states in prop::collection::vec(1..=8, 0..60),
        ) {
            let (mut lifecycle, mut begun) = (Lifecycle::default(), false);
            for state in states.into_iter().map(SessionState::from_raw) {
                match lifecycle.enter(state) {
                    Some(Duty::BeginSession) => prop_assert!(!std::mem::replace(&mut begun, true)),
                    Some(Duty::EndSession) => prop_assert!(std::mem::take(&mut begun)),
                    _ => {}
                }
                prop_assert_eq!(lifecycle.is_running(), begun);
                prop_assert_eq!(lifecycle.is_focused(), begun && state == SessionState::FOCUSED);
            }
        }
    }
}
