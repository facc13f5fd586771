//! The things that hang, are held, and fly.

use crate::tower::contact::Weapon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Brick,
    Hammer,
    ThunderHammer,
    Crossbow,
    Harp,
    Powder,
    Ball,
    Bolt,
    Note,
}

impl Item {
    /// What a hand takes to wield `weapon`. The cannon is held by its handles instead.
    pub fn of(weapon: Weapon) -> Option<Self> {
        match weapon {
            Weapon::Brick => Some(Self::Brick),
            Weapon::Hammer => Some(Self::Hammer),
            Weapon::ThunderHammer => Some(Self::ThunderHammer),
            Weapon::Crossbow => Some(Self::Crossbow),
            Weapon::Harp => Some(Self::Harp),
            Weapon::Cannon => None,
        }
    }

    /// The weapon that it is, or belongs to.
    pub fn weapon(self) -> Weapon {
        match self {
            Self::Brick => Weapon::Brick,
            Self::Hammer => Weapon::Hammer,
            Self::ThunderHammer => Weapon::ThunderHammer,
            Self::Crossbow | Self::Bolt => Weapon::Crossbow,
            Self::Harp | Self::Note => Weapon::Harp,
            Self::Powder | Self::Ball => Weapon::Cannon,
        }
    }

    pub fn is_hammer(self) -> bool {
        matches!(self, Self::Hammer | Self::ThunderHammer)
    }

    /// Does harm when swung or thrown.
    pub fn is_thrown(self) -> bool {
        self == Self::Brick || self.is_hammer()
    }

    /// There is only one, and it has a place to return to.
    pub fn is_gear(self) -> bool {
        self.is_hammer() || matches!(self, Self::Crossbow | Self::Harp)
    }
}
