//! Losing PV outside the exchange of blows: falls, fire, asphyxia, explosions, poison.

use super::{
    character::{Attribute, Character},
    check::{Check, Under},
    condition::{Cause, Condition, Lasts, State},
    event::{Event, Trial},
    formula::{Formula, Rolled},
};
use crate::{dice::Roller, text::words};

/// A fall gains a die, and a blast loses one, for each such stretch.
const STRETCH_METRES: u32 = 3;

words! {
    pub enum Fire as "rpg-fire" {
        Torch = "torch",
        Campfire = "campfire",
        Blaze = "blaze",
    }
}

/// A poison or a disease, as the GM defines it.
#[derive(Clone, Copy, Debug)]
pub struct Ailment {
    pub loss: Formula,
    /// A disease can be resisted, and works by the day. A poison works by the round.
    pub is_disease: bool,
    /// Given for a poison, it allows a test too.
    pub fd: Option<i32>,
    pub charisma: i32,
    pub is_secret: bool,
}

impl Condition {
    /// In a fight, only a test gets one out of a net or a bola.
    fn ends_by_rescue(&self, is_fighting: bool) -> bool {
        self.lasts == Lasts::UntilRescued || (self.lasts == Lasts::UntilFreed && !is_fighting)
    }
}

impl Character {
    pub fn hurt(&mut self, cause: Cause, formula: Formula, dice: &mut impl Roller) -> Vec<Event> {
        let before = self.hp;
        let mut events = self.take(cause, formula.roll(dice), None);
        if cause == Cause::Fire {
            events.extend(self.scar(before - self.hp, dice));
        }
        events
    }

    fn take(&mut self, cause: Cause, rolled: Rolled, spared: Option<u32>) -> Vec<Event> {
        let damage = (rolled.total - spared.unwrap_or(0).cast_signed()).max(0);
        let is_an_ill = matches!(cause, Cause::Poison | Cause::Disease | Cause::Asphyxia | Cause::Unknown);
        let down = if is_an_ill { self.lose_hp(damage) } else { self.wound(damage) };
        [Event::Hurt { cause, rolled, spared, damage, left: self.hp }].into_iter().chain(down).collect()
    }

    /// Losing more than half of one's PV to fire costs Charisme, once.
    pub(super) fn scar(&mut self, burnt: i32, dice: &mut impl Roller) -> Option<Event> {
        let was_scarred = self.burns * 2 > self.max_hp;
        self.burns += burnt;
        (!was_scarred && self.burns * 2 > self.max_hp).then(|| {
            let loss = dice.roll(3).cast_signed();
            self.charisma = (self.charisma - loss).max(0);
            Event::CharismaLost(loss)
        })
    }

    /// `ground` adds dice for rocks, or takes some off for water.
    pub fn fall(&mut self, metres: u32, ground: i32, landing: Option<Check>, dice: &mut impl Roller) -> Vec<Event> {
        let count = (metres / STRETCH_METRES).saturating_add_signed(ground);
        let landing = landing.filter(|_| count > 0 && !self.is_inert()).map(|check| check.roll(dice));
        let rolled = Formula::new(count, 6, 0).roll(dice);
        let spared = landing.filter(|outcome| outcome.is_success()).map(|_| dice.roll(6));
        let test = landing.map(|outcome| Event::Tested(Trial::Acrobatics, outcome));
        test.into_iter().chain(self.take(Cause::Fall, rolled, spared)).collect()
    }

    pub fn burn(&mut self, fire: Fire, dice: &mut impl Roller) -> Vec<Event> {
        let mut events = match fire {
            Fire::Torch => self.hurt(Cause::Fire, Formula::D6, dice),
            Fire::Campfire => self.hurt(Cause::Fire, Formula::new(1, 6, 2), dice),
            Fire::Blaze => Vec::new(),
        };
        events.extend(self.ignite(fire, dice));
        if fire == Fire::Blaze {
            events.extend(self.run_out_of_air(Lasts::UntilRescued));
        }
        events
    }

    pub(super) fn ignite(&mut self, fire: Fire, dice: &mut impl Roller) -> Vec<Event> {
        let die = dice.roll(6);
        let has_caught = die == 6 || (die == 1 && fire == Fire::Blaze);
        let burning = has_caught.then(|| self.suffer(Condition::of(State::Burning))).flatten();
        [Event::Ignition { die, has_caught }].into_iter().chain(burning).collect()
    }

    /// The first test comes at the end of the round.
    pub fn run_out_of_air(&mut self, lasts: Lasts) -> Option<Event> {
        if self.is(State::Breathless) || self.is(State::Choking) {
            return None;
        }
        self.suffer(Condition::lasting(State::Breathless, lasts))
    }

    /// Corps × 10 on the first round, down to Corps × 1 from the tenth.
    pub(super) fn hold_breath(&mut self, dice: &mut impl Roller) -> Vec<Event> {
        let Some(held) = self.conditions.iter_mut().find(|condition| condition.state == State::Breathless) else {
            return Vec::new();
        };
        let test = Under::roll(100, self.body * (10 - i32::from(held.elapsed)).max(1), dice);
        held.elapsed = held.elapsed.saturating_add(1);
        let mut events = vec![Event::RolledUnder(Trial::Breath, test)];
        if !test.is_success() {
            *held = Condition::lasting(State::Choking, held.lasts);
            events.push(Event::Gained(*held));
            events.extend(self.hurt(Cause::Asphyxia, Formula::D6, dice));
        }
        events
    }

    /// Out of the flames, the water or the net.
    pub fn rescue(&mut self, is_fighting: bool) -> Vec<Event> {
        self.shed(|condition| condition.ends_by_rescue(is_fighting))
    }

    pub fn needs_rescue(&self, is_fighting: bool) -> bool {
        self.conditions.iter().any(|condition| condition.ends_by_rescue(is_fighting))
    }

    /// `power` is the number of d6 where it goes off.
    pub fn blast(&mut self, power: u32, metres: u32, dice: &mut impl Roller) -> Vec<Event> {
        self.hurt(Cause::Explosion, Formula::new(power.saturating_sub(metres.div_ceil(STRETCH_METRES)), 6, 0), dice)
    }

    pub fn expose(&mut self, ailment: Ailment, dice: &mut impl Roller) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(fd) = ailment.fd.or(ailment.is_disease.then_some(0)) {
            let (is_spared, test) = self.resist(Attribute::Body, fd, dice);
            events.push(test);
            if is_spared {
                return events;
            }
        }
        let state = if ailment.is_disease { State::Sick } else { State::Poisoned };
        events.extend(self.suffer(Condition {
            loss: Some(ailment.loss),
            is_secret: ailment.is_secret,
            ..Condition::of(state)
        }));
        let loss = ailment.charisma.min(self.attribute(Attribute::Charisma));
        if loss > 0 {
            self.regrowth_days += 7 * loss;
            events.push(Event::CharismaLost(loss));
        }
        events
    }
}
