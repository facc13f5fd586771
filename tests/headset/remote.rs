//! Moves Monado's head and Index controllers, through its remote driver.

use std::io::{Read, Write};
use std::net::TcpStream;

use glam::{Vec2, Vec3};
use shinar::frame::{PerSide, Pose, Side};

use crate::support::wait_for;

const PACKET_BYTES: usize = 376;

pub struct Remote {
    stream: TcpStream,
    pub head: Pose,
    pub hands: PerSide<Hand>,
}

#[derive(Clone, Copy, Default)]
pub struct Hand {
    pub pose: Pose,
    pub velocity: Vec3,
    pub trigger: f32,
    pub squeeze: f32,
    pub stick: Vec2,
    pub stick_click: bool,
    pub a: bool,
    pub b: bool,
    pub lost: bool,
}

impl Remote {
    /// Stands in the middle of the room, with hands in front.
    pub fn connect() -> Self {
        let mut stream = wait_for("the remote driver", || TcpStream::connect("127.0.0.1:4242").ok());
        stream.set_nodelay(true).unwrap();
        // It opens with its first state and its latest.
        stream.read_exact(&mut [0; 2 * PACKET_BYTES]).unwrap();
        let hand =
            |side: Side| Hand { pose: Pose::at(Vec3::new(0.2 * side.sign(), 1.2, -0.3)), ..Hand::default() };
        let mut remote = Self { stream, head: Pose::at(Vec3::Y * 1.6), hands: PerSide::from_fn(hand) };
        remote.send();
        remote
    }

    /// Monado applies it a moment later.
    pub fn send(&mut self) {
        let mut packet = [0; PACKET_BYTES];
        packet[..8].copy_from_slice(b"mndrmt3\0");
        put_pose(&mut packet[104..], self.head);
        for (bytes, hand) in packet[136..].chunks_mut(120).zip(self.hands.0) {
            put_pose(bytes, hand.pose);
            put(&mut bytes[28..], &hand.velocity.to_array());
            put(&mut bytes[72..], &[hand.trigger, hand.squeeze, hand.squeeze, hand.stick.x, hand.stick.y]);
            (bytes[105], bytes[108], bytes[110]) = (u8::from(!hand.lost), hand.a.into(), hand.b.into());
            (bytes[112], bytes[114]) = (u8::from(hand.trigger > 0.9), hand.stick_click.into());
        }
        self.stream.write_all(&packet).unwrap();
    }
}

fn put_pose(bytes: &mut [u8], pose: Pose) {
    put(bytes, &pose.orientation.to_array());
    put(&mut bytes[16..], &pose.position.to_array());
}

fn put(bytes: &mut [u8], values: &[f32]) {
    for (bytes, value) in bytes.as_chunks_mut().0.iter_mut().zip(values) {
        *bytes = value.to_le_bytes();
    }
}
