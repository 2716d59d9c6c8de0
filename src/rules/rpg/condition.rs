//! What ails a character, and for how long.

use serde::{Deserialize, Serialize};

use super::formula::Formula;
use crate::text::words;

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
        /// After surgery. The PV come back when it ends.
        Convalescent = "convalescent",
        /// -1 to every test, of a skill or of an attribute.
        Hampered = "hampered",
    }
}

words! {
    /// What a loss of PV is put down to.
    pub enum Cause as "rpg-cause" {
        Wound = "wound",
        Bleeding = "bleeding",
        Fall = "fall",
        Fire = "fire",
        Asphyxia = "asphyxia",
        Explosion = "explosion",
        Poison = "poison",
        Disease = "disease",
        /// A poison or a disease that the GM keeps secret.
        Unknown = "unknown",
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
    /// The PV that come back on waking from a knock-out, or after a convalescence.
    #[serde(default)]
    pub refund: u16,
    /// The rounds already spent without air; or the minutes since a disease's last toll, or into the hour under way.
    #[serde(default)]
    pub elapsed: u16,
    /// Known to the GM alone. It is never saved with the sheet, since its player can export it.
    #[serde(skip)]
    pub is_secret: bool,
    /// Its player knows of it, and the table does not. It is worked out when the sheet is read.
    #[serde(skip)]
    pub is_untold: bool,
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
        matches!(self, Self::Dead | Self::Frozen | Self::Convalescent)
    }

    /// Whether a second one adds to the first.
    pub fn stacks(self) -> bool {
        matches!(
            self,
            Self::Weakened
                | Self::Hampered
                | Self::Blurred
                | Self::Winded
                | Self::Bleeding
                | Self::Poisoned
                | Self::Sick
        )
    }
}

impl Condition {
    /// That state, with its usual duration and loss of PV.
    pub fn of(state: State) -> Self {
        let lasts = match state {
            State::Dead | State::OneEyed | State::Maimed | State::Paralysed => Lasts::Forever,
            State::Dying | State::Frozen => Lasts::Rounds(1),
            State::Disarmed | State::Shieldless => Lasts::Fight,
            State::Netted | State::Entangled => Lasts::UntilFreed,
            State::Burning | State::Breathless | State::Choking => Lasts::UntilRescued,
            State::Poisoned | State::Sick | State::Convalescent => Lasts::UntilCured,
            _ => Lasts::UntilTreated,
        };
        let usual = if matches!(state, State::Burning | State::Choking) { Formula::D6 } else { Formula::new(0, 1, 1) };
        Self {
            state,
            lasts,
            loss: state.drain().map(|_| usual),
            refund: 0,
            elapsed: 0,
            is_secret: false,
            is_untold: false,
        }
    }

    /// A daze wears off with the fight. What drains, kills or terrifies runs its course.
    pub(super) fn ends_with_the_fight(&self) -> bool {
        let goes_on = self.loss.is_some() || matches!(self.state, State::Dying | State::Frozen);
        self.lasts == Lasts::Fight || (matches!(self.lasts, Lasts::Rounds(_)) && !goes_on)
    }

    pub fn lasting(state: State, lasts: Lasts) -> Self {
        Self { lasts, ..Self::of(state) }
    }
}
