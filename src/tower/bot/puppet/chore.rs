//! What the interact button has a hand doing: taking a ware, an orb or the bell, shaking on a deal, or carrying.

use glam::Vec3;

use super::crosshair::Sighted;
use super::{Intent, PATIENCE_SECONDS, Press};
use crate::frame::Side;
use crate::tower::Tower;
use crate::tower::arms::{Hold, TURN_PER_ROLL};
use crate::tower::bot::gestures::Gestures;
use crate::tower::contact::{HandleKind, Id};

/// A defence picked up by a longer press than this is set down when the press ends.
const LONG_PRESS_SECONDS: f32 = 0.8;
/// A carried defence is held this far along the gaze.
const CARRYING_DISTANCE: f32 = 2.0;
/// While one is carried, changing weapon turns it instead, by this many radians.
const NOTCH: f32 = 0.26;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Task {
    #[default]
    None,
    Take(Id),
    Carry {
        defence: Id,
        roll: f32,
    },
    SetDown,
}

#[derive(Default)]
pub struct Chore {
    task: Task,
    task_seconds: f32,
    held_seconds: f32,
}

impl Chore {
    pub fn is_idle(&self) -> bool {
        self.task == Task::None
    }

    pub fn is_carrying(&self) -> bool {
        matches!(self.task, Task::Carry { .. })
    }

    pub(super) fn plan(&mut self, sighted: Option<Sighted>, press: Press, seconds: f32) {
        let was = self.task;
        self.task_seconds += seconds;
        self.task = match (self.task, sighted) {
            (Task::Carry { .. }, _) if press.began() => Task::SetDown,
            (Task::Carry { .. }, _) if !press.held && self.held_seconds > LONG_PRESS_SECONDS => Task::SetDown,
            (Task::Take(_) | Task::SetDown, _) if self.task_seconds > PATIENCE_SECONDS => Task::None,
            (Task::None | Task::Take(_), Some(Sighted::Handle(handle))) if press.began() => {
                Task::Take(handle.id)
            }
            (Task::None, Some(Sighted::Handle(orb))) if press.held && orb.kind == HandleKind::Orb => {
                Task::Take(orb.id)
            }
            (task, _) => task,
        };
        self.held_seconds = if press.held { self.held_seconds + seconds } else { 0.0 };
        if self.task != was {
            self.task_seconds = 0.0;
        }
    }

    pub fn carry_out(&mut self, intent: &Intent, gestures: &mut Gestures, tower: &Tower) {
        let arms = tower.arms();
        let is_busy = |side: &Side| matches!(arms.hand(*side).hold, Hold::Handle(..) | Hold::Gathering);
        let mut busy = Side::BOTH.into_iter().filter(is_busy).peekable();
        match (self.task, busy.peek().copied()) {
            (Task::Take(id), _) if arms.carried(id).is_some() => {
                self.task = Task::Carry { defence: id, roll: 0.0 }
            }
            (Task::Take(id), _) => self.take(id, gestures, tower),
            (_, None) => self.task = Task::None,
            (Task::Carry { defence, roll }, Some(side)) => {
                let roll = roll + (intent.turn + intent.cycle as f32 * NOTCH) / TURN_PER_ROLL;
                let to = gestures.body.head * (Vec3::NEG_Z * CARRYING_DISTANCE);
                gestures.carry(side, defence, to, roll, arms);
                self.task = Task::Carry { defence, roll };
            }
            (Task::None | Task::SetDown, Some(_)) => busy.for_each(|side| gestures.let_go(side)),
        }
    }

    fn take(&mut self, id: Id, gestures: &mut Gestures, tower: &Tower) {
        let Some(handle) = tower.surroundings().handles.iter().find(|handle| handle.id == id) else {
            self.task = Task::None;
            return;
        };
        let Some(side) = gestures.spare_hand(handle.kind, tower.arms()) else { return };
        if handle.kind == HandleKind::MerchantHand {
            gestures.shake(side, handle, tower.arms());
        } else if gestures.take_handle(side, handle, tower.arms()) && handle.kind != HandleKind::Defence {
            self.task = Task::None;
        }
    }
}
