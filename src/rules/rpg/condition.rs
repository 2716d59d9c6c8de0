//! What ails a character, and for how long.

use serde::{Deserialize, Serialize};

use super::{
    character::{Attribute, Character},
    check::Check,
    event::{Cause, Event, Trial},
    formula::Formula,
};
use crate::{dice::Roller, text::words};

pub const MAX_CONDITIONS: usize = 40;

words! {
    pub enum State as "rpg-state" {
        Dead = "dead",
        /// Dies when the count runs out.
        Dying = "dying",
        Unconscious = "unconscious",
        /// The book's « cible inerte ».
        Helpless = "helpless",
        Stunned = "stunned",
        Frozen = "frozen",
        Netted = "netted",
        Entangled = "entangled",
        ParryOnly = "parry-only",
        ShieldOnly = "shield-only",
        Prone = "prone",
        /// Gets up on a test of Habileté.
        Grounded = "grounded",
        /// Stays up on a test of Habileté.
        Unsteady = "unsteady",
        Slowed = "slowed",
        RightArm = "right-arm",
        LeftArm = "left-arm",
        Disarmed = "disarmed",
        Shieldless = "shieldless",
        /// -1 to every skill.
        Weakened = "weakened",
        /// -1 to attacks and parries.
        Blurred = "blurred",
        /// -1 to attacks.
        Winded = "winded",
        /// Every skill is halved.
        Racked = "racked",
        Bleeding = "bleeding",
        Burning = "burning",
        Breathless = "breathless",
        Choking = "choking",
        Poisoned = "poisoned",
        /// Its loss comes each day, not each round.
        Sick = "sick",
        OneEyed = "one-eyed",
        Maimed = "maimed",
        Paralysed = "paralysed",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lasts {
    /// To the end of this round, then that many more.
    Rounds(u16),
    Hours(u16),
    Fight,
    UntilTreated,
    UntilFreed,
    UntilRescued,
    UntilCured,
    Forever,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub state: State,
    pub lasts: Lasts,
    /// The PV lost each time, for a state that drains them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loss: Option<Formula>,
    /// The PV that come back on waking from a knock-out.
    #[serde(default)]
    pub refund: u16,
    /// The rounds already spent without air.
    #[serde(default)]
    pub elapsed: u8,
    /// Known to the GM alone. A sheet is never saved with such a one, since its player can export it.
    #[serde(skip)]
    pub is_secret: bool,
}

impl State {
    /// What its loss of PV is put down to, if it has one.
    pub fn drain(self) -> Option<Cause> {
        match self {
            Self::Bleeding => Some(Cause::Bleeding),
            Self::Burning => Some(Cause::Fire),
            Self::Choking => Some(Cause::Asphyxia),
            Self::Poisoned => Some(Cause::Poison),
            Self::Sick => Some(Cause::Disease),
            _ => None,
        }
    }

    /// Whether only a GM may end it before its time.
    pub fn is_the_gms_to_lift(self) -> bool {
        matches!(self, Self::Dead | Self::Frozen)
    }

    /// Whether a second one adds to the first.
    fn stacks(self) -> bool {
        matches!(self, Self::Weakened | Self::Blurred | Self::Winded | Self::Bleeding | Self::Poisoned | Self::Sick)
    }
}

impl Condition {
    /// As it usually comes: the fields can then be overridden.
    pub fn of(state: State) -> Self {
        let lasts = match state {
            State::Dead | State::OneEyed | State::Maimed | State::Paralysed => Lasts::Forever,
            State::Dying | State::Frozen => Lasts::Rounds(1),
            State::Disarmed | State::Shieldless => Lasts::Fight,
            State::Netted | State::Entangled => Lasts::UntilFreed,
            State::Burning | State::Breathless | State::Choking => Lasts::UntilRescued,
            State::Poisoned | State::Sick => Lasts::UntilCured,
            _ => Lasts::UntilTreated,
        };
        let usual = if matches!(state, State::Burning | State::Choking) { Formula::D6 } else { Formula::new(0, 1, 1) };
        Self { state, lasts, loss: state.drain().map(|_| usual), refund: 0, elapsed: 0, is_secret: false }
    }

    pub fn lasting(state: State, lasts: Lasts) -> Self {
        Self { lasts, ..Self::of(state) }
    }
}

impl Character {
    pub fn is(&self, state: State) -> bool {
        self.count(state) > 0
    }

    /// Whether the table knows of that state.
    pub fn shows(&self, state: State) -> bool {
        self.conditions.iter().any(|condition| condition.state == state && !condition.is_secret)
    }

    /// The conditions that only a GM may lift.
    pub fn binding_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(|condition| condition.state.is_the_gms_to_lift())
    }

    pub fn count(&self, state: State) -> i32 {
        self.conditions.iter().map(|condition| i32::from(condition.state == state)).sum()
    }

    fn is_any(&self, states: &[State]) -> bool {
        self.conditions.iter().any(|condition| states.contains(&condition.state))
    }

    /// Out of the fight, until someone helps.
    pub fn is_out(&self) -> bool {
        self.hp == 0 || self.is_any(&[State::Dead, State::Dying, State::Unconscious])
    }

    /// Such a target has no Bdef.
    pub fn is_inert(&self) -> bool {
        self.is_out() || self.is_any(&[State::Helpless, State::Netted])
    }

    pub fn can_parry(&self) -> bool {
        !self.is_inert() && !self.is_any(&[State::Stunned, State::Frozen])
    }

    /// Someone in a net still has a turn, to struggle.
    pub fn has_turns(&self) -> bool {
        use State::{Frozen, Helpless, ParryOnly, ShieldOnly, Stunned};
        !self.is_out() && !self.is_any(&[Helpless, Stunned, Frozen, ParryOnly, ShieldOnly])
    }

    /// Free to do more than struggle or parry.
    pub fn is_able(&self) -> bool {
        self.has_turns() && !self.is_inert()
    }

    /// Knocked out, with PV to come back.
    pub fn will_wake(&self) -> bool {
        self.conditions.iter().any(|condition| condition.refund > 0)
    }

    /// The weapon is in the right hand, and the shield in the left.
    pub fn can_hold(&self, weapon: &str) -> bool {
        let is_in = |list: &[String]| list.iter().any(|key| key == weapon);
        is_in(&self.weapons) && !is_in(&self.dropped) && !self.is(State::RightArm)
    }

    pub fn holds_a_shield(&self) -> bool {
        self.shield && !self.is_any(&[State::Shieldless, State::LeftArm])
    }

    /// Whether the next round would change anything.
    pub fn is_counting(&self, with_secrets: bool) -> bool {
        let counts = |condition: &Condition| {
            matches!(condition.lasts, Lasts::Rounds(_))
                || condition.state == State::Breathless
                || (condition.loss.is_some() && condition.state != State::Sick && self.hp > 0)
        };
        self.conditions.iter().filter(|condition| with_secrets || !condition.is_secret).any(counts)
    }

    /// None if it changes nothing. Death ends every other condition.
    pub fn suffer(&mut self, condition: Condition) -> Option<Event> {
        let fallen = self.in_hand().filter(|_| condition.state == State::Disarmed).map(str::to_owned);
        let is_repeated = fallen.is_none() && !condition.state.stacks() && self.conditions.contains(&condition);
        if condition.state == State::Dead && !self.is(State::Dead) {
            self.conditions.clear();
            (self.hp, self.bandaged) = (0, false);
        } else if is_repeated || self.is(State::Dead) || self.conditions.len() >= MAX_CONDITIONS {
            return None;
        }
        self.dropped.extend(fallen);
        self.conditions.push(condition);
        Some(Event::Gained(condition))
    }

    pub fn shed(&mut self, is_over: impl Fn(&Condition) -> bool) -> Vec<Event> {
        let ended: Vec<Condition> = self.conditions.extract_if(.., |condition| is_over(condition)).collect();
        if !self.is(State::Disarmed) {
            self.dropped.clear();
        }
        let mut events = Vec::new();
        for condition in ended {
            if !self.shows(condition.state) && !events.contains(&Event::Ended(condition.state)) {
                events.push(Event::Ended(condition.state));
            }
            if condition.refund > 0 {
                events.push(self.heal(condition.refund.into(), None));
            }
        }
        events
    }

    /// A test of the attribute itself on a d20, which is how wounds and hazards ask for it.
    pub(super) fn resist(&self, attribute: Attribute, fd: i32, dice: &mut impl Roller) -> (bool, Event) {
        let outcome = Check { score: self.attribute(attribute), fd }.roll(dice);
        let trial = if attribute == Attribute::Dexterity { Trial::Dexterity } else { Trial::Body };
        (outcome.is_success(), Event::Tested(trial, outcome))
    }

    /// Takes the round's losses, counts every condition down, and makes the tests that recur.
    pub fn end_round(&mut self, dice: &mut impl Roller) -> Vec<Event> {
        let mut events = self.drain(|state| state != State::Sick, dice);
        events.extend(self.hold_breath(dice));
        let is_over = |condition: &Condition| condition.lasts == Lasts::Rounds(0);
        if self.conditions.iter().any(|condition| condition.state == State::Dying && is_over(condition)) {
            events.extend(self.suffer(Condition::of(State::Dead)));
        }
        events.extend(self.shed(is_over));
        for condition in &mut self.conditions {
            if let Lasts::Rounds(left) = &mut condition.lasts {
                *left -= 1;
            }
        }
        if !self.is_inert() && self.is_any(&[State::Grounded, State::Unsteady]) {
            let (is_up, test) = self.resist(Attribute::Dexterity, 0, dice);
            events.push(test);
            if is_up {
                events.extend(self.shed(|condition| condition.state == State::Grounded));
            } else if !self.is(State::Grounded) {
                events.extend(self.suffer(Condition::lasting(State::Prone, Lasts::Rounds(0))));
            }
        }
        events
    }

    pub(super) fn drain(&mut self, is_due: impl Fn(State) -> bool, dice: &mut impl Roller) -> Vec<Event> {
        let mut events = Vec::new();
        for Condition { state, loss, is_secret, .. } in self.conditions.clone() {
            if let (Some(cause), Some(loss), true) = (state.drain(), loss, is_due(state) && self.hp > 0) {
                events.extend(self.hurt(if is_secret { Cause::Unknown } else { cause }, loss, dice));
            }
        }
        events
    }
}
