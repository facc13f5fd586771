//! Where the defences stand, and how they are lifted, moved, turned and offered for sale.

use glam::{Quat, Vec3};

use super::{Defence, Socket};
use crate::frame::{Pose, Side, yaw_of};
use crate::tower::arms::Arms;
use crate::tower::arms::layout::{Fit, on_ring};
use crate::tower::contact::{Handle, HandleKind, Id};
use crate::tower::event::Event;
use crate::tower::field::Field;
use crate::tower::ids;
use crate::tower::motion::{Motion, turn_between};
use crate::tower::run::{Emplacement, Run};
use crate::tower::tables::MOST_STOREYS;

/// In the order that storeys bring them. The front is left for the merchant.
const SOCKET_DEGREES: [f32; MOST_STOREYS] = [180.0, 90.0, -90.0, 135.0, -135.0, 52.0, -52.0];
/// Clear of the cannon's rail.
const SOCKET_RADIUS: f32 = 2.05;
/// A defence let go within this angle of the merchant is offered to him.
const SELLING_ANGLE: f32 = 0.5;
const HANDLE_RADIUS: f32 = 0.35;

pub(in crate::tower) fn socket_bearing(socket: usize) -> f32 {
    SOCKET_DEGREES[socket].to_radians()
}

/// The socket, of those built, that lies nearest to a bearing.
pub(in crate::tower) fn nearest_socket(run: &Run, bearing: f32) -> usize {
    let off = |socket: &usize| turn_between(bearing, socket_bearing(*socket)).abs();
    (0..run.storey as usize).min_by(|one, other| off(one).total_cmp(&off(other))).unwrap_or_default()
}

/// Its defences are in the same order as the run's.
#[derive(Default)]
pub(in crate::tower) struct Battery {
    pub defences: Vec<Defence>,
    pub sockets: Vec<Socket>,
}

impl Battery {
    pub fn of(run: &Run, fit: Fit) -> Self {
        let sockets: Vec<_> = (0..run.storey as usize)
            .map(|socket| Socket { pose: socket_pose(socket, fit), inviting: false })
            .collect();
        let defences = run.defences.iter().zip(ids::FIRST_DEFENCE..).map(|(placed, id)| {
            let pose = seated(placed, &sockets);
            Defence {
                id: Id(id),
                kind: placed.kind,
                level: placed.level,
                motion: Motion::still(pose),
                carried_by: None,
                for_sale: false,
                aim: pose.forward(),
                beam_end: None,
                seconds_since_acting: 1000.0,
            }
        });
        Self { defences: defences.collect(), sockets }
    }

    fn index_of(&self, id: Id) -> Option<usize> {
        self.defences.iter().position(|defence| defence.id == id)
    }

    pub fn lift(&mut self, field: &mut Field, id: Id, side: Side) {
        let Some(index) = self.index_of(id) else { return };
        let defence = &mut self.defences[index];
        (defence.carried_by, defence.for_sale) = (Some(side), false);
        field.events.push(Event::DefenceLifted { at: defence.motion.position() });
    }

    /// Seats it in the nearest socket, whose tenant takes its old one, or offers it to the merchant.
    pub fn put_down(&mut self, field: &mut Field, id: Id, pose: Pose, trading: bool) {
        let Some(index) = self.index_of(id).filter(|&index| self.defences[index].carried_by.is_some()) else {
            return;
        };
        let defence = &mut self.defences[index];
        (defence.carried_by, defence.for_sale) = (None, trading && is_over_counter(pose));
        field.events.push(Event::DefencePlaced { at: pose.position });
        if defence.for_sale || !pose.yaw().is_finite() {
            return;
        }
        let socket = nearest_socket(&field.run, yaw_of(pose.position));
        let placed = &mut field.run.defences;
        let vacated = placed[index].socket;
        if let Some(tenant) = placed.iter_mut().find(|each| each.socket == socket) {
            (tenant.socket, tenant.facing) = (vacated, socket_bearing(vacated));
        }
        (placed[index].socket, placed[index].facing) = (socket, pose.yaw());
    }

    /// Moves each defence to its hand, its socket, or the merchant's `scale` while he is trading.
    pub fn arrange(&mut self, run: &Run, arms: &Arms, scale: Option<Pose>) {
        for (index, socket) in self.sockets.iter_mut().enumerate() {
            *socket = Socket { pose: socket_pose(index, arms.fit()), inviting: false };
        }
        let mut on_sale = 0.0;
        for (defence, placed) in self.defences.iter_mut().zip(&run.defences) {
            let carried = defence.carried_by.and_then(|_| arms.carried(defence.id));
            defence.carried_by = defence.carried_by.filter(|_| carried.is_some());
            defence.for_sale &= scale.is_some();
            let pose = match (carried, scale) {
                (Some(pose), _) => {
                    let inviting = scale.is_none() || !is_over_counter(pose);
                    self.sockets[nearest_socket(run, yaw_of(pose.position))].inviting = inviting;
                    pose
                }
                (None, Some(scale)) if defence.for_sale => {
                    on_sale += 1.0;
                    scale * Pose::at(Vec3::new(0.0, 0.1, -0.4 * on_sale))
                }
                _ => seated(placed, &self.sockets),
            };
            defence.motion.step_to(pose);
        }
    }

    /// Places in the list of defences.
    pub fn for_sale(&self) -> impl Iterator<Item = usize> + Clone {
        self.defences.iter().enumerate().filter(|(_, defence)| defence.for_sale).map(|(index, _)| index)
    }

    pub fn handles(&self) -> impl Iterator<Item = Handle> {
        self.defences.iter().map(|defence| Handle {
            id: defence.id,
            pose: defence.motion.pose,
            radius: HANDLE_RADIUS,
            kind: HandleKind::Defence,
        })
    }
}

fn seated(placed: &Emplacement, sockets: &[Socket]) -> Pose {
    Pose::new(sockets[placed.socket].pose.position, Quat::from_rotation_y(placed.facing))
}

fn socket_pose(socket: usize, fit: Fit) -> Pose {
    on_ring(socket_bearing(socket), SOCKET_RADIUS, fit.parapet_height())
}

fn is_over_counter(pose: Pose) -> bool {
    yaw_of(pose.position).abs() < SELLING_ANGLE
}
