//! What each of the tower's events sounds like.

use super::{Heard, arms, everywhere, foes, placed};
use crate::name;
use crate::tower::Event;
use crate::tower::bosses::BossAttack;
use crate::tower::contact::Weapon;
use crate::tower::defences::DefenceKind;
use crate::tower::event::{Cause, Guard};
use crate::tower::merchant::{Goods, RelicForm};

pub fn heard(event: &Event) -> Option<Heard> {
    match event {
        Event::Arms(event) => arms::heard(event),
        _ => run(event).or_else(|| fight(event)).or_else(|| boss(event)).or_else(|| trade(event)),
    }
}

fn run(event: &Event) -> Option<Heard> {
    Some(match *event {
        Event::BellRung { at } => placed(name!("wave-bell"), at).in_key(0),
        Event::WaveBegan => everywhere(name!("wave-begin")).in_key(0).saying("a ram's horn sounds"),
        Event::WaveCleared { flawless: false } => everywhere(name!("wave-clear")).in_key(0),
        Event::WaveCleared { flawless: true } => everywhere(name!("wave-flawless")).in_key(0),
        Event::FirstMet { .. } => everywhere(name!("omen")).in_key(0),
        Event::TowerStruck { at, damage } if damage > 0.0 => placed(name!("tower-struck"), at)
            .gain((0.6 + damage / 20.0).min(1.3))
            .saying("the tower is struck"),
        Event::TowerStruck { at, .. } => placed(name!("ward"), at).in_key(0),
        Event::Reprieved => everywhere(name!("reprieve")).in_key(0).saying("a choir: the tower is spared"),
        Event::LightGathered { at, .. } => placed(name!("light-gather"), at),
        Event::LightStolen { at, .. } => placed(name!("light-stolen"), at).saying("light is snatched"),
        Event::StreakRose { multiplier } => {
            everywhere(name!("streak-rise")).in_key(multiplier.saturating_sub(2).min(7) as u8)
        }
        Event::StreakBroken => everywhere(name!("streak-break")),
        Event::StoreyRaised => everywhere(name!("storey-rise")).in_key(0).saying("bricks are laid"),
        Event::Won => everywhere(name!("victory")).saying("horns and bells"),
        Event::Lost => everywhere(name!("collapse")).saying("the tower falls"),
        _ => return None,
    })
}

fn fight(event: &Event) -> Option<Heard> {
    Some(match *event {
        // They appear far off, where a plain call would be lost.
        Event::FlightArrived { kind, at, .. } => {
            placed(foes::angel(kind).call, at).gain(2.2).saying(foes::angel(kind).arriving)
        }
        Event::Warned { kind, at, .. } => {
            placed(foes::angel(kind).warn, at).saying(foes::angel(kind).warning)
        }
        Event::Attacked { kind, at } => placed(foes::angel(kind).attack, at).gain(0.7),
        Event::Hit { at, by: Cause::Weapon(Weapon::Cannon) | Cause::Relic, .. } => {
            placed(name!("hurt"), at).gain(0.5)
        }
        Event::Hit { at, .. } => placed(name!("hurt"), at),
        Event::Glanced { off: Guard::Armour, at } => {
            placed(name!("glance-armour"), at).saying("armour rings")
        }
        Event::Glanced { off: Guard::Shield, at } => {
            placed(name!("glance-shield"), at).saying("a shield clangs")
        }
        Event::Glanced { at, .. } => placed(name!("glance-closed"), at),
        Event::Stunned { at } => placed(name!("stun"), at),
        Event::Felled { kind, at, .. } => placed(foes::angel(kind).fall, at),
        Event::Burst { at, .. } => placed(name!("burst"), at),
        Event::Departed { at, .. } => placed(name!("depart"), at),
        Event::CoalHurled { at } => placed(name!("coal-hurl"), at).saying("a coal roars in"),
        Event::CoalBatted { at } => placed(name!("coal-bat"), at),
        Event::CoalBurst { at } => placed(name!("coal-burst"), at),
        Event::DefenceLifted { at, .. } => placed(name!("defence-lift"), at),
        Event::DefencePlaced { at, .. } => placed(name!("defence-place"), at),
        Event::DefenceActed { kind, at } => match kind {
            DefenceKind::Ballista => placed(name!("ballista-shot"), at),
            DefenceKind::SunMirror => placed(name!("mirror-catch"), at),
            DefenceKind::Bell => placed(name!("bell-toll"), at).in_key(0),
            DefenceKind::Lamp => placed(name!("lamp-draw"), at).in_key(0),
        },
        _ => return None,
    })
}

fn boss(event: &Event) -> Option<Heard> {
    Some(match *event {
        Event::BossArrived { kind, at } => {
            placed(foes::boss(kind).call, at).gain(2.5).saying(foes::boss(kind).arriving)
        }
        // Only a smite can be staggered, so its warning is the deep one.
        Event::BossWarned { kind, attack, at, .. } => placed(foes::boss(kind).warn, at)
            .gain(1.3)
            .pitch(if attack == BossAttack::Smite { 0.85 } else { 1.2 })
            .saying(foes::boss(kind).warning),
        Event::BossAttacked { attack: BossAttack::Confound, at, .. } => {
            placed(name!("voice-confound"), at).gain(1.5).saying("a babble of tongues")
        }
        Event::BossAttacked { kind, attack: BossAttack::Summon, at } => {
            placed(foes::boss(kind).call, at).pitch(1.2)
        }
        Event::BossAttacked { kind, at, .. } => placed(foes::boss(kind).attack, at),
        Event::BossStaggered { at, .. } => placed(name!("boss-stagger"), at).saying("it reels"),
        Event::WeakPointBroken { at, .. } => placed(name!("weak-point"), at).saying("something shatters"),
        Event::BossPhaseBegan { kind, phase, at } => {
            placed(foes::boss(kind).call, at).gain(1.5).pitch(1.0 + 0.12 * phase as f32)
        }
        Event::BossFelled { kind, at } => placed(foes::boss(kind).fall, at).gain(2.0).saying("a dying cry"),
        _ => return None,
    })
}

fn trade(event: &Event) -> Option<Heard> {
    Some(match *event {
        Event::MerchantArrived { at } => {
            placed(name!("merchant-arrive"), at).saying("someone climbs the wall")
        }
        // His words are always written above him; the caption says where to look for them.
        Event::MerchantSpoke { at, words } => {
            let murmur = match words {
                ..=4 => name!("merchant-word"),
                5..=9 => name!("merchant-murmur"),
                _ => name!("merchant-speech"),
            };
            placed(murmur, at).saying("the merchant speaks")
        }
        Event::MerchantLeft { at } => placed(name!("merchant-leave"), at),
        Event::WareChosen { at, .. } => placed(name!("scale-take"), at),
        Event::WarePutBack { at, .. } => placed(name!("scale-return"), at),
        Event::HandOffered { at } => placed(name!("hand-offer"), at),
        Event::DealSealed { at, .. } => placed(name!("deal"), at).in_key(0),
        Event::Bought { goods } => match goods {
            Goods::Relic { form: RelicForm::Idol, .. } => everywhere(name!("bought-idol")).in_key(0),
            Goods::Relic { .. } => everywhere(name!("bought-relic")).in_key(0),
            Goods::Repair | Goods::Storey => everywhere(name!("bought-stone")),
            _ => everywhere(name!("bought-iron")),
        },
        _ => return None,
    })
}
