//! A visit from the merchant: he climbs up, lays out his wares, talks, shakes hands and goes.

use std::f32::consts::PI;

use glam::{Quat, Vec3, vec3};

use super::deal::{Deal, Hindrance};
use super::lines::Topic;
use super::{Goods, Merchant, MerchantDoing, WARE_RADIUS, Ware};
use crate::frame::{Pose, TICK_SECONDS};
use crate::tower::arms::Arms;
use crate::tower::arms::layout::{Fit, on_ring};
use crate::tower::contact::{Handle, HandleKind, Id};
use crate::tower::defences::battery::Battery;
use crate::tower::event::Event;
use crate::tower::field::Field;
use crate::tower::ids;
use crate::tower::motion::Motion;
use crate::tower::run::Moment;

const HAND_RADIUS: f32 = 0.12;
const CLIMBING_SECONDS: f32 = 3.0;
/// He prompts a player who has done nothing for this long.
const PATIENCE_SECONDS: f32 = 30.0;
/// A line stays up for as long as it takes to read slowly.
const LINE_SECONDS: f32 = 3.5;
const LETTER_SECONDS: f32 = 0.07;

#[derive(Default)]
pub(in crate::tower) struct Stall {
    pub merchant: Merchant,
    line: String,
    since_speaking_seconds: f32,
    /// Moves on with each line.
    turn: usize,
}

impl Stall {
    /// He climbs up after a wave, and is already there after a deal.
    pub fn open(field: &mut Field, fit: Fit) -> Self {
        let (run, tables) = (&field.run, &field.tables);
        let wares = run.stock.iter().zip(ids::FIRST_WARE..).map(|(offer, id)| {
            let listing = offer.goods.listing(run, tables);
            let (goods, price) = (offer.goods, offer.price(run, tables));
            Ware {
                id: Id(id),
                goods,
                name: listing.name,
                effect: listing.text,
                price,
                chosen: false,
                pose: Pose::IDENTITY,
            }
        });
        let arriving = run.moment == Moment::WaveCleared;
        let doing = if arriving { MerchantDoing::Climbing } else { MerchantDoing::Waiting };
        let merchant = Merchant {
            doing,
            light_on_scale: run.light as i32,
            wares: wares.collect(),
            ..Merchant::default()
        };
        let turn = (run.setup.seed % 1000) as usize + run.waves_cleared as usize;
        let mut stall = Self { merchant, turn, ..Self::default() };
        stall.lay_out(fit);
        if arriving {
            field.events.push(Event::MerchantArrived { at: stall.mouth() });
        } else {
            stall.say(field, Topic::opening(&field.run, &field.tables));
        }
        stall
    }

    /// Everything is within an arm's reach of the platform's middle, at heights that fit the player.
    fn lay_out(&mut self, fit: Fit) {
        let (merchant, eyes) = (&mut self.merchant, fit.eye_height);
        merchant.motion = Motion::still(Pose::new(vec3(0.0, 0.0, -1.25), Quat::from_rotation_y(PI)));
        merchant.hand = Pose::new(vec3(0.0, eyes - 0.45, -0.6), Quat::from_rotation_y(PI));
        merchant.scale = on_ring(0.8, 1.05, eyes - 0.56);
        for (index, ware) in merchant.wares.iter_mut().enumerate() {
            let (row, x) = ((index / 4) as f32, [-0.23, 0.23, -0.45, 0.45][index % 4]);
            ware.pose = Pose::at(vec3(x, eyes - 0.62 + 0.26 * row, -0.66 - 0.13 * row));
        }
    }

    fn mouth(&self) -> Vec3 {
        self.merchant.motion.position().with_y(self.merchant.hand.position.y + 0.6)
    }

    pub fn is_open(&self) -> bool {
        matches!(self.merchant.doing, MerchantDoing::Waiting | MerchantDoing::Offering)
    }

    pub fn speech(&self) -> Option<&str> {
        let seconds = LINE_SECONDS + self.line.len() as f32 * LETTER_SECONDS;
        (!self.line.is_empty() && self.since_speaking_seconds < seconds).then_some(&self.line)
    }

    fn say(&mut self, field: &mut Field, topic: Topic) {
        field.tables.merchant[topic].pick(field.run.storey, self.turn).clone_into(&mut self.line);
        (self.turn, self.since_speaking_seconds) = (self.turn + 1, 0.0);
        let words = self.line.split_whitespace().count() as u32;
        field.events.push(Event::MerchantSpoke { at: self.mouth(), words });
    }

    pub fn tick(&mut self, field: &mut Field, arms: &Arms) {
        if self.merchant.doing == MerchantDoing::Away {
            return self.line.clear();
        }
        self.lay_out(arms.fit());
        self.since_speaking_seconds += TICK_SECONDS;
        self.merchant.gripped_by = arms.handshake().map(|(side, _)| side);
        self.merchant.progress = (self.merchant.progress + TICK_SECONDS / CLIMBING_SECONDS).min(1.0);
        match self.merchant.doing {
            MerchantDoing::Climbing if self.merchant.progress >= 1.0 => {
                self.merchant.doing = MerchantDoing::Waiting;
                self.say(field, Topic::opening(&field.run, &field.tables));
            }
            MerchantDoing::Leaving if self.merchant.progress >= 1.0 => {
                self.merchant.doing = MerchantDoing::Away
            }
            MerchantDoing::Waiting if self.since_speaking_seconds > PATIENCE_SECONDS => {
                self.say(field, Topic::Waiting);
            }
            _ => {}
        }
    }

    /// Chooses a ware, or puts it back.
    pub fn take(&mut self, field: &mut Field, battery: &Battery, id: Id) {
        let open = self.is_open();
        let Some(ware) = self.merchant.wares.iter_mut().find(|ware| open && ware.id == id) else { return };
        ware.chosen = !ware.chosen;
        let at = ware.pose.position;
        let (event, topic) = match ware.chosen {
            true => (Event::WareChosen { at }, Topic::of_goods(ware.goods, &field.run, &field.tables)),
            false => (Event::WarePutBack { at }, Topic::PutBack),
        };
        field.events.push(event);
        self.reckon(field, battery, topic);
    }

    fn deal(&self, field: &Field, battery: &Battery) -> Deal {
        Deal::of(&field.run, &field.tables, &self.merchant.wares, battery.for_sale())
    }

    /// Weighs the deal as it now stands, and speaks on `topic` unless something is amiss.
    pub fn reckon(&mut self, field: &mut Field, battery: &Battery, topic: Topic) {
        let deal = self.deal(field, battery);
        self.merchant.owed = deal.owed;
        self.merchant.light_on_scale = deal.balance.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        if deal.settled.is_ok() && self.merchant.doing != MerchantDoing::Offering {
            field.events.push(Event::HandOffered { at: self.merchant.hand.position });
        }
        self.merchant.doing =
            if deal.settled.is_ok() { MerchantDoing::Offering } else { MerchantDoing::Waiting };
        let topic = match deal.settled {
            Err(Hindrance::TooDear) => Topic::TooDear,
            Err(Hindrance::NoPlace) => Topic::NoPlace,
            _ => topic,
        };
        self.say(field, topic);
    }

    /// Seals the deal if there is one, and says so.
    pub fn shake(&mut self, field: &mut Field, battery: &Battery) -> bool {
        let Deal { settled: Ok(settled), .. } = self.deal(field, battery) else { return false };
        let skipped = field.run.waves_left(&field.tables) as f32;
        let early_score = skipped * field.run.this_storey(&field.tables).skipping_score;
        let kept = field.run.defences.len() - battery.for_sale().count();
        field.run = settled;
        if field.front_only {
            field.run.defences[kept..].iter_mut().for_each(|defence| defence.facing = 0.0);
        }
        field.events.push(Event::DealSealed { at: self.merchant.hand.position });
        for ware in self.merchant.wares.iter().filter(|ware| ware.chosen) {
            field.events.push(Event::Bought { goods: ware.goods });
            if ware.goods == Goods::Storey {
                field.score(early_score);
                field.events.push(Event::StoreyRaised);
            }
        }
        true
    }

    /// Whatever was chosen goes back in his pack, unpaid for.
    pub fn close(&mut self, field: &mut Field) {
        if self.is_open() {
            let dealt = field.run.moment != Moment::WaveCleared;
            self.say(field, if dealt { Topic::Parting } else { Topic::PartingEmptyHanded });
            field.events.push(Event::MerchantLeft { at: self.mouth() });
            let merchant = &mut self.merchant;
            (merchant.doing, merchant.progress) = (MerchantDoing::Leaving, 0.0);
            (merchant.owed, merchant.light_on_scale) = (0, field.run.light as i32);
            merchant.wares.clear();
        }
    }

    pub fn handles(&self) -> impl Iterator<Item = Handle> {
        let wares = self.merchant.wares.iter().filter(|_| self.is_open());
        let wares = wares.map(|ware| Handle {
            id: ware.id,
            pose: ware.pose,
            radius: WARE_RADIUS,
            kind: HandleKind::Ware,
        });
        let hand = Handle {
            id: ids::MERCHANT_HAND,
            pose: self.merchant.hand,
            radius: HAND_RADIUS,
            kind: HandleKind::MerchantHand,
        };
        wares.chain((self.merchant.doing == MerchantDoing::Offering).then_some(hand))
    }
}
