//! What must hold whatever the hands do.

use proptest::prelude::*;

use super::*;
use crate::frame::{Pose, Sample, TICK_SECONDS};
use crate::tower::contact::HandleKind;
use crate::tower::merchant::stock;
use crate::tower::motion::Motion;
use crate::tower::{Start, defences::DefenceKind};

/// Hands that dart about, squeeze and shake at random. They are drawn to what can be grasped, or no deal would
/// ever be struck.
struct Flailing {
    dice: fastrand::Rng,
    input: Input,
    hands: [Sample; 2],
    goals: [Vec3; 2],
}

impl Flailing {
    fn new(seed: u64) -> Self {
        let hand = Sample { tracked: true, ..Sample::default() };
        Self {
            dice: fastrand::Rng::with_seed(seed),
            input: Input::default(),
            hands: [hand; 2],
            goals: [Vec3::Y; 2],
        }
    }

    fn spread(&mut self) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.dice.f32() * 2.0 - 1.0))
    }

    fn tick(&mut self, tower: &mut Tower) {
        let time = tower.ticks() as f64 * f64::from(TICK_SECONDS);
        self.input.spend();
        self.input.head.push(Sample {
            time,
            pose: Pose::at(Vec3::Y * 1.6),
            tracked: true,
            ..Sample::default()
        });
        for side in Side::BOTH {
            let (mut hand, goal) = (self.hands[side as usize], self.goals[side as usize]);
            if self.dice.u8(..40) == 0 {
                let lures = tower
                    .handles
                    .iter()
                    .filter(|handle| handle.kind != HandleKind::Bell || self.dice.u8(..8) == 0);
                let lures =
                    lures.map(|handle| handle.pose.position).chain([tower.arms.fit().pile().position]);
                let lures: Vec<_> = lures.chain([tower.merchant().hand.position; 3]).collect();
                let wild = self.spread() * 1.5 + Vec3::Y;
                self.goals[side as usize] =
                    self.dice.choice(lures).filter(|_| self.dice.u8(..4) > 0).unwrap_or(wild);
                hand.pose = Pose::facing(hand.pose.position, self.spread());
                (hand.grip, hand.trigger) = (0.0, f32::from(self.dice.u8(..6) == 0));
                self.input.hands[side].beckon = self.dice.u8(..8) == 0;
            }
            let wobble = Vec3::Y * 0.05 * (time as f32 * 30.0).sin();
            hand.pose.position = hand.pose.position.move_towards(goal + wobble, 0.1);
            if hand.pose.position.distance(goal) < 0.06 && self.dice.u8(..6) == 0 {
                hand.grip = 1.0;
            }
            (hand.time, hand.tracked) = (time, self.dice.u16(..500) > 0);
            self.hands[side as usize] = hand;
            self.input.hands[side].track.push(hand);
        }
        tower.tick(&self.input, &Handling::default());
    }
}

fn stall(seed: u64, storey: u32, light: u32) -> Tower {
    let siege = Siege::of(|run| {
        (run.setup.seed, run.storey, run.light, run.integrity) = (seed, storey, light, 60.0);
        run.fortify(&TABLES);
        run.stock = stock::choose(run, &TABLES);
    });
    siege.tower
}

/// All that light can buy.
fn holdings(tower: &Tower) -> impl PartialEq + std::fmt::Debug + use<> {
    let run = &tower.field.run;
    let defences: Vec<(DefenceKind, usize)> =
        run.defences.iter().map(|each| (each.kind, each.level)).collect();
    (run.light, run.storey, run.integrity, run.weapons.clone(), run.relics.clone(), defences)
}

/// Flails at the stall until the bell is rung, checking every tick, and counts the deals.
fn haggle(seed: u64, storey: u32, light: u32) -> u32 {
    let (mut tower, mut hands) = (stall(seed, storey, light), Flailing::new(seed));
    while tower.phase() != Phase::Fighting && tower.ticks() < 90 * u64::from(TICKS_PER_SECOND) {
        let (before, light, merchant) = (holdings(&tower), tower.light(), tower.merchant().clone());
        let resale = tower.battery.for_sale().map(|index| {
            let placed = tower.field.run.defences[index];
            let paid: f32 =
                TABLES.defences[placed.kind].levels[..placed.level].iter().map(|each| each.ware.price).sum();
            (paid * TABLES.wares.resale) as u32
        });
        let credit: u32 = resale.sum();
        hands.tick(&mut tower);
        let deeds = tower.arms.deeds();
        if !deeds.iter().any(|deed| matches!(deed, Deed::Shook)) {
            assert_eq!(holdings(&tower), before, "something changed hands with no handshake");
        } else if deeds.len() == 1 {
            let price: u32 = merchant.wares.iter().filter(|ware| ware.chosen).map(|ware| ware.price).sum();
            assert_eq!(tower.light() + price, light + credit, "the deal made or lost light");
            assert_eq!(tower.light() as i32, merchant.light_on_scale, "the scale lied");
        }
    }
    tower.report().deals
}

#[test]
fn flailing_hands_do_strike_deals() {
    assert!((0..10).map(|seed| haggle(seed, 3, 2000)).sum::<u32>() >= 5);
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(11);
    ProptestConfig {
        cases,
        rng_seed,
        max_shrink_iters: 8,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_deal_neither_makes_nor_loses_light_and_needs_a_handshake(seed: u64, storey in 1..=7_u32, light in 0..1500_u32) {
        haggle(seed, storey, light);
    }
}

proptest! {
    #![proptest_config(config(2))]

    #[test]
    fn every_wave_ends_with_the_sky_empty_and_no_position_is_ever_nan(seed: u64) {
        for (storey, wave) in (1..=7).flat_map(|storey| (0..3).map(move |wave| (storey, wave))) {
            let mut siege = Siege::of(|run| {
                run.setup = Setup { seed, invulnerable: true, ..Setup::default() };
                run.weapons = Run::new(Setup { start: Start::Endless, ..run.setup }, &TABLES).weapons;
                (run.storey, run.waves_here) = (storey, wave);
                run.fortify(&TABLES);
            });
            siege.ring();
            let (mut tower, mut hands) = (siege.tower, Flailing::new(seed));
            let mut left_in_sky = 0;
            while matches!(tower.phase(), Phase::Fighting | Phase::Gathering) {
                left_in_sky = tower.field.targets.len();
                hands.tick(&mut tower);
                let mut motions = tower.field.world.query::<&Motion>();
                let mut poses = motions.iter().chain(tower.defences().iter().map(|each| &each.motion));
                prop_assert!(poses.all(|each| each.pose.position.is_finite() && each.pose.orientation.is_finite()));
                prop_assert!(tower.ticks() < 15 * 60 * u64::from(TICKS_PER_SECOND), "storey {storey}, wave {wave}");
                prop_assert!(tower.entities() < 300 && tower.arms.entities() < 100);
            }
            prop_assert_eq!(left_in_sky, 0);
        }
    }
}
