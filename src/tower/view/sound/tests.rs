//! That everything which should be heard has a sound, and that the sound exists.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::*;
use crate::assets::Files;
use crate::audio::exists;
use crate::frame::{Handling, Skill};
use crate::tower::Tables;
use crate::tower::angels::AngelKind;
use crate::tower::arms::{self, CannonStep, EventKind, Item};
use crate::tower::bosses::{BossAttack, BossKind};
use crate::tower::bot::Bot;
use crate::tower::contact::{HandleKind, TargetKind, Weapon};
use crate::tower::defences::DefenceKind;
use crate::tower::event::{Cause, Foe, Guard};
use crate::tower::merchant::{Goods, RelicForm};
use crate::tower::staging::Scenario;

/// Felt in the hand, but not heard.
fn is_mute(event: &Event) -> bool {
    matches!(event, Event::Arms(arms::Event { kind: EventKind::Focused | EventKind::Jolted, .. }))
}

fn every_deed_of_arms() -> Vec<EventKind> {
    use EventKind::*;
    use Item::*;
    let mut kinds = vec![
        Tethered,
        Beckoned,
        Gripped,
        Cocked,
        Shot,
        Clicked,
        EventKind::Note,
        Rolled,
        Fired,
        Teleported,
        SnapTurned,
    ];
    kinds.extend([
        Thunder { radius: 1.0 },
        Blast { radius: 1.0 },
        Drew { draw: 0.5 },
        Shook { progress: 0.5 },
    ]);
    kinds.extend([true, false].map(|in_order| Plucked { string: 0, in_order }));
    kinds.extend([CannonStep::Powder, CannonStep::Ball, CannonStep::Ram].map(Loaded));
    kinds.extend([HandleKind::Orb, HandleKind::Ware].map(Handled));
    kinds.extend(Weapon::iter().map(|weapon| Hit { weapon, target: TargetKind::Flesh }));
    for item in [Brick, Hammer, ThunderHammer, Crossbow, Harp, Powder, Ball] {
        kinds.extend([
            Pulled(item),
            Took(item),
            Stowed(item),
            Threw { item, speed: 9.0 },
            Clattered { item, speed: 2.0 },
        ]);
    }
    kinds
}

fn every_event() -> Vec<Event> {
    use Event::*;
    let (at, by, foe, goods) = (Vec3::X, Cause::Coal, Foe::Angel(AngelKind::Watcher), Goods::Repair);
    let mut events = vec![WaveBegan, FirstMet { foe }, Reprieved, StreakBroken, Won, Lost];
    events.extend([BellRung { at }, Stunned { at }, CoalHurled { at }, CoalBatted { at }, CoalBurst { at }]);
    events.extend([Hit { at, by }, Burst { at, radius: 1.0 }, StreakRose { multiplier: 2 }]);
    events.extend([LightGathered { at, light: 1 }, LightStolen { at }, StoreyRaised]);
    events.extend([MerchantArrived { at }, MerchantLeft { at }, HandOffered { at }, DealSealed { at }]);
    events.extend([WareChosen { at }, WarePutBack { at }]);
    events.extend([true, false].map(|flawless| WaveCleared { flawless }));
    events.extend([0.0, 5.0].map(|damage| TowerStruck { at, damage }));
    events.extend([2, 7, 14].map(|words| MerchantSpoke { at, words }));
    events.extend([Guard::Armour, Guard::Closed, Guard::Shield].map(|off| Glanced { off, at }));
    let [jar, idol] =
        [RelicForm::Jar, RelicForm::Idol].map(|form| Goods::Relic { key: Default::default(), form });
    events.extend([goods, Goods::Weapon(Weapon::Harp), jar, idol].map(|goods| Bought { goods }));
    for kind in AngelKind::iter() {
        events.extend([FlightArrived { kind, at }, Warned { kind, at }, Attacked { kind, at }]);
        events.extend([Felled { kind, at, direction: at, score: 1 }, Departed { at }]);
    }
    for kind in BossKind::iter() {
        events.extend([BossArrived { kind, at }, BossStaggered { at }, BossFelled { kind, at }]);
        events.extend([WeakPointBroken { at, radius: 1.0 }, BossPhaseBegan { kind, phase: 1, at }]);
        for attack in [BossAttack::Smite, BossAttack::Volley, BossAttack::Summon, BossAttack::Confound] {
            events.extend([BossWarned { kind, attack, at }, BossAttacked { kind, attack, at }]);
        }
    }
    for kind in DefenceKind::iter() {
        events.extend([DefenceLifted { at }, DefencePlaced { at }, DefenceActed { kind, at }]);
    }
    events.extend(every_deed_of_arms().into_iter().map(|kind| Arms(arms::Event { kind, at, side: None })));
    events
}

#[test]
fn every_event_has_a_sound_that_exists_and_every_warning_a_caption() {
    for event in every_event() {
        let heard = events::heard(&event).unwrap_or_else(|| panic!("{event:?} is silent"));
        assert!(exists(heard.sound.name), "{event:?} asks for {:?}", heard.sound.name);
        if matches!(
            event,
            Event::Warned { .. }
                | Event::BossWarned { .. }
                | Event::FlightArrived { .. }
                | Event::MerchantSpoke { .. }
        ) {
            assert!(heard.caption.is_some() && heard.sound.at.is_some(), "{event:?}");
        }
    }
}

#[test]
fn every_foe_has_a_loop_and_every_part_of_the_run_its_music() {
    let flights =
        AngelKind::iter().map(foes::angel).chain(BossKind::iter().map(foes::boss)).map(|voice| voice.flight);
    let tracks = BossKind::iter().map(music::of_boss).chain((1..=7).map(music::of_storey));
    for name in
        flights.chain(tracks).chain([name!("ending"), name!("lament"), name!("tower-groan"), name!("swift")])
    {
        assert!(exists(name), "{name:?}");
    }
}

/// Catches a new kind of event, which the list above would not.
#[test]
fn nothing_that_happens_in_play_goes_unheard() {
    let (tables, handling) = (Arc::new(Tables::load(&Files::default()).unwrap()), Handling::default());
    let scenes = [
        (Scenario::Merchant, "merchant"),
        (Scenario::Siege, "stars"),
        (Scenario::Boss(BossKind::Voice), "voice"),
    ];
    for (scenario, track) in scenes {
        let mut tower = Tower::staged(scenario, tables.clone());
        let (mut bot, mut soundtrack, mut cues) =
            (Bot::new(Skill::Expert, 1), Soundtrack::default(), Cues::default());
        let (mut names, mut captioned) = (std::collections::HashSet::new(), false);
        for _ in 0..25 * TICKS_PER_SECOND {
            tower.tick(&bot.play(&tower, &handling), &handling);
            soundtrack.observe(&tower, &mut cues);
            for event in tower.events() {
                assert!(is_mute(event) || events::heard(event).is_some(), "{event:?} is silent");
            }
            names.extend(
                cues.sounds.iter().chain(cues.loops.iter().map(|each| &each.sound)).map(|sound| sound.name),
            );
            names.extend(cues.music.map(|music| music.track));
            captioned |= !soundtrack.captions().is_empty();
            cues.clear();
        }
        assert!(
            captioned && names.len() > 10 && names.contains(&Name::new(track)),
            "{scenario:?}: {names:?}"
        );
        assert_eq!(names.into_iter().find(|name| !exists(*name)), None);
    }
}
