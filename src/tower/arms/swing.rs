//! Remembers how a hand has moved, and finds the throw that was meant.
//!
//! People let go after their hand's fastest moment, by when its arc has turned downward. So the throw is the
//! velocity at that peak, read from a curve through the samples around it. All of this is in stage space.

use std::ops::Range;

use arrayvec::ArrayVec;
use glam::{Mat3, Vec3, Vec4, vec3};

use crate::frame::{Controller, Sample};

/// A third of a second at 144 Hz.
const REMEMBERED: usize = 48;
/// How long before the release the peak may lie.
const WINDOW_SECONDS: f32 = 0.1;
/// A grip that only clicks reports its opening this much later.
const CLICK_LATENESS_SECONDS: f32 = 0.04;
/// The curve follows the samples within this of the peak.
const FIT_SECONDS: f32 = 0.06;
/// Gaps of these lengths are bridged. A shorter one may be a recentring, and across a longer one nothing is known.
const BRIDGED_SECONDS: Range<f32> = 0.04..0.16;
const BRIDGE_STEPS: u32 = 10;
/// No arm is this fast: the tracking has jumped.
const IMPOSSIBLE_SPEED: f32 = 30.0;
/// From the fist to where a thing leaves the fingers.
const WRIST_LEVER: Vec3 = vec3(0.0, 0.0, -0.06);
const MOST_FROM_WRIST: f32 = 1.5;
/// Radians a second.
const MOST_SPIN: f32 = 60.0;
/// Below this speed a move is a placing, and gets no gain; from `FAST` it is doubled.
pub const SLOW: f32 = 1.5;
const FAST: f32 = 5.0;
pub const FULL_GAIN: f32 = 2.0;

/// How fast a thing in the fingers was going, and when.
#[derive(Clone, Copy, Debug)]
struct Reading {
    time: f64,
    velocity: Vec3,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Swing {
    readings: ArrayVec<Reading, REMEMBERED>,
    last: Option<Sample>,
    /// The mean velocity over a gap in the tracking that has just ended.
    gap: Option<Vec3>,
    /// The newest sample gave a velocity; the first after a gap in the tracking does not.
    pub flowing: bool,
    /// The latest angular velocity.
    pub spin: Vec3,
}

impl Swing {
    /// Takes a tracked sample that is newer than the last. `unbroken` says that none was lost between them.
    pub fn push(&mut self, sample: &Sample, unbroken: bool) {
        self.flowing = false;
        let Some(last) = self.last.replace(*sample) else { return };
        let seconds = (sample.time - last.time) as f32;
        let chord = (sample.pose.position - last.pose.position) / seconds;
        // Some runtimes flag a velocity valid, and always report zero.
        let reported =
            |velocity: Option<Vec3>| velocity.filter(|each| each.is_finite() && *each != Vec3::ZERO);
        let (time, velocity) = match reported(sample.velocity) {
            Some(velocity) => (sample.time, velocity),
            None if unbroken => (sample.time.midpoint(last.time), chord),
            None => return self.gap = BRIDGED_SECONDS.contains(&seconds).then_some(chord),
        };
        if velocity.length() > IMPOSSIBLE_SPEED || !velocity.is_finite() {
            (self.gap, self.flowing) = (None, true);
            return self.readings.clear();
        }
        let turn = sample.pose.orientation * last.pose.orientation.inverse();
        // A quaternion and its negative are the same turn; the one with w above 0 goes the short way round.
        let turned = if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis() / seconds;
        self.spin = reported(sample.angular_velocity).unwrap_or(turned).clamp_length_max(MOST_SPIN);
        let wrist = self.spin.cross(sample.pose.orientation * WRIST_LEVER);
        let wrist = wrist.clamp_length_max(MOST_FROM_WRIST.min(velocity.length() / 4.0));
        let reading = Reading { time, velocity: velocity + wrist };
        if let (Some(mean), Some(&before)) = (self.gap.take(), self.readings.last()) {
            // The wrist is taken to have added the same share during the gap as it does now.
            let wrist_share = wrist.dot(velocity) / velocity.length_squared().max(0.01);
            self.bridge(before, mean * (1.0 + wrist_share), reading);
        }
        self.remember(reading);
        self.flowing = true;
    }

    /// Fills a gap in the tracking with the velocities of the cubic path that joins its two ends.
    fn bridge(&mut self, before: Reading, mean: Vec3, after: Reading) {
        for share in (1..BRIDGE_STEPS).map(|step| step as f32 / BRIDGE_STEPS as f32) {
            let bulge = (mean - before.velocity.midpoint(after.velocity)) * 6.0 * share * (1.0 - share);
            let velocity =
                (before.velocity.lerp(after.velocity, share) + bulge).clamp_length_max(IMPOSSIBLE_SPEED);
            self.remember(Reading {
                time: before.time + (after.time - before.time) * f64::from(share),
                velocity,
            });
        }
    }

    fn remember(&mut self, reading: Reading) {
        if self.readings.is_full() {
            self.readings.remove(0);
        }
        self.readings.push(reading);
    }

    pub fn speed(&self) -> f32 {
        self.readings.last().map_or(0.0, |reading| reading.velocity.length())
    }

    /// The velocity of a thing let go at `released`, with its gain.
    pub fn throw(&self, released: f64, controller: Controller) -> Vec3 {
        let lateness = if controller == Controller::AnalogueGrip { 0.0 } else { CLICK_LATENESS_SECONDS };
        let velocity = self.at_peak(released, WINDOW_SECONDS + lateness);
        let haste = ((velocity.length() - SLOW) / (FAST - SLOW)).clamp(0.0, 1.0);
        velocity * (1.0 + (FULL_GAIN - 1.0) * haste)
    }

    /// The velocity at the fastest moment of the `window` seconds before the release.
    fn at_peak(&self, released: f64, window: f32) -> Vec3 {
        let timed =
            || self.readings.iter().map(|reading| ((reading.time - released) as f32, reading.velocity));
        let Some((newest, latest)) = timed().next_back() else { return Vec3::ZERO };
        // On a very slow display the newest reading may be older than the window, and still counts.
        let start = if self.flowing { newest.min(-window) } else { -window };
        let recent = timed().filter(|(time, _)| *time >= start);
        let fastest = recent.max_by(|a, b| a.1.length_squared().total_cmp(&b.1.length_squared()));
        let Some((mut peak, mut velocity)) = fastest else { return Vec3::ZERO };
        let top_speed = velocity.length();
        if top_speed < SLOW {
            return latest;
        }
        // The fastest sample is only near the peak. Fit a curve around it, move to the curve's top, and fit again.
        for _ in 0..2 {
            let near = timed().map(|(time, velocity)| (time - peak, velocity));
            let Some([level, slope, curve]) = parabola(near.filter(|(time, _)| time.abs() < FIT_SECONDS))
            else {
                break;
            };
            let vertex = if curve.w < 0.0 { -slope.w / (2.0 * curve.w) } else { 0.0 };
            let shift = vertex.clamp(-FIT_SECONDS / 2.0, FIT_SECONDS / 2.0).min(newest - peak);
            let fitted = level + slope * shift + curve * shift * shift;
            peak += shift;
            velocity = fitted.truncate().normalize_or_zero() * fitted.w.exp().min(top_speed * 1.1);
        }
        velocity
    }
}

/// The least-squares parabola in time through directions (xyz) and logarithms of speed (w), lowest power first.
/// A swing's speed is a bell, whose logarithm is a parabola on its flanks as well as at its top.
fn parabola(readings: impl Iterator<Item = (f32, Vec3)>) -> Option<[Vec4; 3]> {
    let (mut normal, mut sums, mut count) = (Mat3::ZERO, [Vec4::ZERO; 3], 0);
    for (seconds, velocity) in readings {
        // In units of the fit's span, which keeps the matrix well conditioned.
        let time = seconds / FIT_SECONDS;
        let powers = vec3(1.0, time, time * time);
        // The direction of a slow moment says little.
        let weight = (velocity.length() / FAST).powi(2);
        normal += Mat3::from_cols(powers, powers * powers.y, powers * powers.z) * weight;
        let value = velocity.normalize_or_zero().extend(velocity.length().max(0.01).ln());
        sums = std::array::from_fn(|power| sums[power] + value * powers[power] * weight);
        count += 1;
    }
    // Too few readings, or too close together in time, fix no curve.
    (count >= 4 && normal.determinant() > 1e-4 * normal.x_axis.x.powi(3)).then(|| {
        let inverse = normal.inverse();
        std::array::from_fn(|power| {
            let row = inverse.row(power) / FIT_SECONDS.powi(power as i32);
            sums[0] * row.x + sums[1] * row.y + sums[2] * row.z
        })
    })
}
