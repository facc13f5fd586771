//! glTF animations: tracks of keys that move, turn and scale nodes.

use anyhow::{Result, ensure};
use glam::{Quat, Vec4};
use gltf::animation::{Channel, Interpolation, Property};

use super::file::File;
use super::rig::Transform;
use crate::frame::Name;

#[derive(Debug)]
pub struct Animation {
    pub key: u64,
    seconds: (f32, f32),
    tracks: Vec<Track>,
}

#[derive(Debug)]
struct Track {
    node: usize,
    property: Property,
    interpolation: Interpolation,
    times: Vec<f32>,
    /// A cubic spline has three to a key: the tangent in, the value, and the tangent out.
    values: Vec<Vec4>,
}

impl Animation {
    /// `nodes` are one level's. A node that has no track of its own follows its namesake in another level.
    pub fn read(file: &File, animation: &gltf::Animation, nodes: &[gltf::Node]) -> Result<Self> {
        let mut channels: Vec<_> = animation.channels().collect();
        channels.retain(|channel| channel.target().property() != Property::MorphTargetWeights);
        let place_of = |target: &gltf::Node| nodes.iter().position(|node| node.index() == target.index());
        let mut tracks: Vec<Track> = Vec::new();
        let (own, others): (Vec<_>, Vec<_>) =
            channels.iter().partition(|channel| place_of(&channel.target().node()).is_some());
        for channel in own.into_iter().chain(others) {
            let (target, property) = (channel.target().node(), channel.target().property());
            let namesake =
                || nodes.iter().position(|node| node.name().is_some() && node.name() == target.name());
            if let Some(node) = place_of(&target).or_else(namesake)
                && !tracks.iter().any(|track| (track.node, track.property) == (node, property))
            {
                tracks.push(Track::read(file, channel, node)?);
            }
        }
        // Over every channel, so that all levels keep in step.
        let mut seconds = (f32::MAX, 0.0_f32);
        for channel in &channels {
            for [time] in file.read(&channel.sampler().input())? {
                seconds = (seconds.0.min(time), seconds.1.max(time));
            }
        }
        Ok(Self { key: Name::key_of(animation.name().unwrap_or_default()), seconds, tracks })
    }

    /// Moves `pose` towards this moment of the clip by `weight`.
    pub fn apply(&self, progress: f32, weight: f32, pose: &mut [Transform]) {
        let time = self.seconds.0 + (self.seconds.1 - self.seconds.0) * progress;
        for track in &self.tracks {
            let (node, value) = (&mut pose[track.node], track.at(time));
            match track.property {
                Property::Translation => node.translation = node.translation.lerp(value.truncate(), weight),
                Property::Rotation => node.rotation = node.rotation.lerp(Quat::from_vec4(value), weight),
                _ => node.scale = node.scale.lerp(value.truncate(), weight),
            }
        }
    }
}

impl Track {
    fn read(file: &File, channel: &Channel, node: usize) -> Result<Self> {
        let sampler = channel.sampler();
        let times = file.read::<1>(&sampler.input())?.into_flattened();
        let values: Vec<_> = file.read(&sampler.output())?.into_iter().map(Vec4::from).collect();
        let interpolation = sampler.interpolation();
        let to_a_key = if interpolation == Interpolation::CubicSpline { 3 } else { 1 };
        ensure!(
            !times.is_empty() && times.is_sorted() && values.len() == times.len() * to_a_key,
            "animation {}'s keys are damaged",
            channel.animation().index()
        );
        Ok(Self { node, property: channel.target().property(), interpolation, times, values })
    }

    fn at(&self, time: f32) -> Vec4 {
        let passed = self.times.partition_point(|&each| each <= time);
        let (before, after) = (passed.saturating_sub(1), passed.min(self.times.len() - 1));
        let span = self.times[after] - self.times[before];
        let share = if span > 0.0 { (time - self.times[before]) / span } else { 0.0 };
        let (from, to) = (self.values[before], self.values[after]);
        match (self.interpolation, self.property) {
            (Interpolation::Step, _) => from,
            (Interpolation::Linear, Property::Rotation) => {
                Quat::from_vec4(from).slerp(Quat::from_vec4(to), share).into()
            }
            (Interpolation::Linear, _) => from.lerp(to, share),
            (Interpolation::CubicSpline, _) => {
                let (from, to) = (&self.values[before * 3..], &self.values[after * 3..]);
                let rest = 1.0 - share;
                let eased = from[1].lerp(to[1], share * share * (3.0 - 2.0 * share));
                eased + (from[2] * rest - to[0] * share) * (span * share * rest)
            }
        }
    }
}
