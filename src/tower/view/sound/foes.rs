//! The voice of each angel and boss, and the words for it.

use crate::frame::Name;
use crate::name;
use crate::tower::angels::AngelKind;
use crate::tower::bosses::BossKind;

pub struct Voice {
    pub call: Name,
    pub warn: Name,
    pub attack: Name,
    pub fall: Name,
    pub flight: Name,
    pub arriving: &'static str,
    pub warning: &'static str,
}

macro_rules! voice {
    ($name:literal, $arriving:literal, $warning:literal) => {
        Voice {
            call: name!(concat!($name, "-call")),
            warn: name!(concat!($name, "-warn")),
            attack: name!(concat!($name, "-attack")),
            fall: name!(concat!($name, "-fall")),
            flight: name!(concat!($name, "-flight")),
            arriving: $arriving,
            warning: $warning,
        }
    };
}

pub fn angel(kind: AngelKind) -> Voice {
    match kind {
        AngelKind::Watcher => voice!("watcher", "watchers chirp", "a watcher shrills"),
        AngelKind::Cherub => voice!("cherub", "cherubim call", "a cherub snarls"),
        AngelKind::Seraph => voice!("seraph", "a seraph sings", "a seraph flares"),
        AngelKind::Ophan => voice!("ophan", "an ophan grinds", "an ophan spins up"),
        AngelKind::Herald => voice!("herald", "a herald's fanfare", "a herald's trumpet rises"),
        AngelKind::Power => voice!("power", "a power chants", "a power roars"),
        AngelKind::Virtue => voice!("virtue", "a virtue whispers", "a virtue keens"),
        AngelKind::Gleaner => voice!("gleaner", "a gleaner snickers", "a gleaner swoops"),
    }
}

pub fn boss(kind: BossKind) -> Voice {
    match kind {
        BossKind::GreatWheel => voice!("great-wheel", "the Great Wheel groans", "the Wheel spins up"),
        BossKind::FlamingSword => {
            voice!("flaming-sword", "the Flaming Sword rings", "the Sword whets itself")
        }
        BossKind::Voice => voice!("voice", "the Voice, like many waters", "the Voice draws breath"),
    }
}
