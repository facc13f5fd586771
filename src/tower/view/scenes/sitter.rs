//! The player in a staged picture, who takes up a weapon as any player must and then keeps still.

use glam::Vec3;

use super::list::Picture;
use crate::frame::{HandInput, Input, PerSide, Pose, Sample, Side, TICK_SECONDS};
use crate::tower::Tower;
use crate::tower::arms::layout::cannon_handle;
use crate::tower::arms::{Item, middle_of};
use crate::tower::view::moment::turn;

/// Where each hand is, and how hard it grips.
type Hands = PerSide<(Pose, f32)>;

pub struct Sitter {
    pub head: Pose,
    pub hands: Hands,
    pub ticks: u32,
}

impl Sitter {
    pub fn new(head: Pose) -> Self {
        Self { head, hands: Hands::default(), ticks: 0 }
    }

    pub fn poses(&self) -> PerSide<Pose> {
        PerSide::from_fn(|side| self.hands[side].0)
    }

    /// The next tick's input.
    pub fn input(&mut self) -> Input {
        self.ticks += 1;
        let time = f64::from(self.ticks) * f64::from(TICK_SECONDS);
        let track = |(pose, grip)| Sample { time, pose, grip, tracked: true, ..Sample::default() }.into();
        let hands =
            PerSide::from_fn(|side| HandInput { track: track(self.hands[side]), ..HandInput::default() });
        Input { head: track((self.head, 0.0)), hands, ..Input::default() }
    }
}

/// The moves that lead to a picture's pose, and how many ticks each is held for.
pub fn steps(picture: &Picture, head: Pose, tower: &Tower) -> [(Hands, u32); 3] {
    let shoulders = Pose::at(head.position) * turn(head.yaw(), 0.0, 0.0);
    let fit = tower.arms().fit();
    let posed = PerSide::from_fn(|side| {
        (shoulders * picture.hands[side as usize], f32::from(picture.weapons[side as usize].is_some()))
    });
    let wanted = |side: Side| match picture.weapons[side as usize] {
        Some(weapon) => Some(match Item::of(weapon) {
            Some(item) => middle_of(item, fit.rack(weapon)),
            None => fit.rack(weapon) * cannon_handle(side),
        }),
        None => cheapest_ware(tower).filter(|_| side == Side::Right),
    };
    let reach = |grip: f32| {
        PerSide::from_fn(|side| wanted(side).map_or(posed[side], |point| (Pose::at(point), grip)))
    };
    [(reach(0.0), 12), (reach(1.0), 12), (posed, picture.ticks)]
}

fn cheapest_ware(tower: &Tower) -> Option<Vec3> {
    tower.merchant().wares.iter().min_by_key(|ware| ware.price).map(|ware| ware.pose.position)
}
