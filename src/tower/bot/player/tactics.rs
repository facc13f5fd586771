//! A bot's judgement: which angel to fight, and with what.

use glam::Vec3;

use super::ability::Ability;
use crate::tower::arms::{Arms, CannonStep, Item, Launch};
use crate::tower::contact::{Id, Target, TargetKind, Weapon};

/// Each second of turning that a target would cost lowers its urgency by this.
const TURNING_COST: f32 = 0.22;
/// The present target seems this much more urgent, and one that the weapon in hand suits too.
const LOYALTY: f32 = 0.12;
const HANDY: f32 = 0.15;
/// And one that no weapon suits seems this much less.
const UNANSWERABLE: f32 = 0.3;
/// Another weapon must be this many times better to be worth fetching.
const WORTH_FETCHING: f32 = 1.3;
/// What a weapon is taken to be worth against armour or a shield that it cannot pass.
const HOPELESS: f32 = 0.08;
/// A stun is worth this much damage for each angel and second; and stopping armour is worth much more.
const STUN_WORTH: f32 = 1.5;
const STUNNED_ARMOUR_WORTH: f32 = 30.0;
/// While nothing is more urgent than this, there is leisure to try a new weapon.
const CALM: f32 = 0.9;

pub struct Situation<'a> {
    pub arms: &'a Arms,
    pub known: &'a [Target],
    pub ability: Ability,
}

/// Whether `other` lies on the line from the eyes to `target`, within `margin`.
fn in_line(eyes: Vec3, target: &Target, other: &Target, margin: f32) -> bool {
    let (line, offset) = ((target.position - eyes).normalize_or_zero(), other.position - eyes);
    offset.dot(line) > 0.0 && offset.cross(line).length() < other.radius + margin
}

impl Situation<'_> {
    fn owned(&self) -> impl Iterator<Item = Weapon> {
        self.arms.loadout().owned()
    }

    /// With a margin, so that a weak throw or a target drawing off is still reached.
    pub fn in_range(&self, weapon: Weapon, target: &Target) -> bool {
        let (figures, from) = (self.arms.figures(weapon), self.arms.head().position);
        let launch = Launch { from, speed: figures.speed * 0.8, gravity: figures.gravity };
        target.position.distance(from) < figures.range * 0.9
            && launch.lead(target.position, Vec3::ZERO).is_some()
    }

    fn is_shielded(&self, target: &Target) -> bool {
        let eyes = self.arms.head().position;
        let nearer =
            |shield: &Target| shield.position.distance_squared(eyes) < target.position.distance_squared(eyes);
        let mut shields = self.known.iter().filter(|each| each.kind == TargetKind::Shield);
        shields.any(|shield| nearer(shield) && in_line(eyes, target, shield, 0.1))
    }

    /// The damage that one hit would do to `target`, as far as a player could tell.
    pub fn harm(&self, weapon: Weapon, target: &Target) -> f32 {
        let share = match target.kind {
            TargetKind::Closed | TargetKind::Shield => return 0.0,
            TargetKind::Armoured if weapon != Weapon::Cannon => HOPELESS,
            _ if weapon != Weapon::Harp && self.is_shielded(target) => HOPELESS,
            _ => 1.0,
        };
        self.arms.figures(weapon).damage * share
    }

    /// A guess at the time from one attack to the next: the weapon's own delays, and the way that the hand must go.
    fn cycle_seconds(&self, weapon: Weapon, distance: f32) -> f32 {
        let (figures, moving) = (self.arms.figures(weapon), |metres: f32| metres / self.ability.hand_speed);
        let by_hand = |seconds: f32| if self.arms.loads_itself() { figures.load_seconds } else { seconds };
        match weapon {
            Weapon::Brick => 0.6 + moving(0.9),
            Weapon::Hammer | Weapon::ThunderHammer => {
                0.5 + moving(0.5) + distance / figures.speed + distance / figures.return_speed.max(7.0)
            }
            Weapon::Crossbow => {
                let shots = f32::from(figures.extra_shots);
                (by_hand(0.4 + moving(0.3)) + figures.cooldown * shots) / (1.0 + shots)
            }
            Weapon::Harp => figures.cooldown.max(0.5 + moving(0.35)),
            Weapon::Cannon if self.arms.cannon().step == CannonStep::Fire => 2.0,
            Weapon::Cannon => figures.cooldown + by_hand(0.8 + moving(1.4)),
        }
    }

    /// Useful damage a second, if `weapon` were used on `target`.
    fn worth(&self, weapon: Weapon, target: &Target) -> f32 {
        if !self.in_range(weapon, target) {
            return 0.0;
        }
        let (figures, eyes) = (self.arms.figures(weapon), self.arms.head().position);
        let hits = (target.health / self.harm(weapon, target).max(0.01)).ceil().max(1.0);
        let mut worth = target.health / hits;
        for other in
            self.known.iter().filter(|other| matches!(other.kind, TargetKind::Flesh | TargetKind::Armoured))
        {
            let (apart, same) = (other.position.distance(target.position), other.id == target.id);
            let passes = weapon == Weapon::Harp || figures.pierce > 0;
            if apart < figures.blast_radius {
                let stopped = other.kind == TargetKind::Armoured && figures.stun_seconds > 0.0;
                worth += if stopped { STUNNED_ARMOUR_WORTH } else { STUN_WORTH * figures.stun_seconds };
                worth += if same { 0.0 } else { (figures.damage * figures.blast_share).min(other.health) };
            } else if !same && passes && in_line(eyes, target, other, figures.radius) {
                worth += figures.damage.min(other.health);
            }
        }
        if weapon == Weapon::Harp {
            worth *= 1.0 + 0.5 * f32::from(figures.extra_shots);
        }
        worth *= 1.0 + 0.4 * f32::from(figures.leaps);
        worth / self.cycle_seconds(weapon, target.position.distance(eyes))
    }

    /// The most pressing target that some weapon can reach. `spared` are those that a shot in flight will fell.
    pub fn quarry(
        &self,
        present: Option<Id>,
        held: Option<Weapon>,
        spared: impl Fn(Id) -> bool,
    ) -> Option<&Target> {
        let head = self.arms.head();
        let open = self.known.iter().filter(|target| {
            !matches!(target.kind, TargetKind::Closed | TargetKind::Shield) && !spared(target.id)
        });
        let ranked = open.filter_map(|target| {
            let reaches = held.is_some_and(|weapon| self.in_range(weapon, target));
            if !reaches
                && (target.kind == TargetKind::Coal || !self.owned().any(|each| self.in_range(each, target)))
            {
                return None;
            }
            let suits = |weapon| self.harm(weapon, target) >= self.arms.figures(weapon).damage;
            let turning =
                head.forward().angle_between(target.position - head.position) / self.ability.turn_speed;
            let mut rank = target.urgency - turning * TURNING_COST;
            rank += if present == Some(target.id) { LOYALTY } else { 0.0 };
            rank += if reaches && held.is_some_and(suits) { HANDY } else { 0.0 };
            let answerable = self.owned().any(|weapon| weapon == Weapon::ThunderHammer || suits(weapon));
            Some((if answerable { rank } else { rank - UNANSWERABLE }, target))
        });
        ranked.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target)
    }

    /// A weapon that has yet to do any harm, if this is a good time to try it.
    pub fn novelty(&self, untried: impl Fn(Weapon) -> bool) -> Option<Weapon> {
        let calm = self.known.iter().all(|target| target.urgency < CALM);
        self.owned().find(|&weapon| calm && untried(weapon))
    }

    /// The best weapon against `target`, favouring the one in hand.
    pub fn weapon(&self, target: &Target, held: Option<Weapon>) -> Option<Weapon> {
        let ranked = self.owned().map(|weapon| {
            let habit = if held == Some(weapon) { WORTH_FETCHING } else { 1.0 };
            (self.worth(weapon, target) * habit, weapon)
        });
        ranked.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, weapon)| weapon)
    }

    /// What to hold while nothing is in range: whatever reaches furthest and is quick to use.
    pub fn weapon_for_waiting(&self) -> Option<Weapon> {
        let reach = |&weapon: &Weapon| Item::of(weapon).map_or(0.0, |_| self.arms.figures(weapon).range);
        self.owned().max_by(|a, b| reach(a).total_cmp(&reach(b)))
    }
}
