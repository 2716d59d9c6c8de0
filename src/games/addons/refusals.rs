use crate::{
    rules::addons::Refusal,
    table::{Error, Phrase, phrase},
    text::LineError,
};

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::UnknownTrait(name) => phrase!("addons-unknown-trait", name = name),
            Refusal::NameTaken(name) => phrase!("addons-name-taken", name = &name),
            Refusal::Separator(name) => phrase!("addons-separator", name = &name),
            Refusal::BadName(LineError::Blank) => phrase!("addons-name-blank"),
            Refusal::BadName(LineError::TooLong { limit }) => phrase!("addons-name-too-long", limit = limit),
            Refusal::NoValue(typed) => phrase!("addons-no-value", typed = typed),
            Refusal::ValueOutOfRange { kind, least, most } => {
                phrase!("addons-value-out-of-range", kind = kind, least = least, most = most)
            }
            Refusal::OutOfRange { least, most } => phrase!("addons-out-of-range", least = least, most = most),
            Refusal::TooManyAddons => phrase!("addons-too-many-addons"),
            Refusal::SecondDesagrement => phrase!("addons-second-desagrement"),
            Refusal::NoRoom { slots } => phrase!("addons-no-room", slots = slots),
            Refusal::NotCrowded => phrase!("addons-not-crowded"),
            Refusal::NotA { name, kind } => phrase!("addons-not-a", name = &name, kind = kind),
            Refusal::AtLimit(name) => phrase!("addons-at-limit", name = &name),
            Refusal::AlreadyThere(name) => phrase!("addons-already-there", name = &name),
            Refusal::NotCombinable(name) => phrase!("addons-not-combinable", name = &name),
            Refusal::Illegal => phrase!("addons-illegal"),
            Refusal::PotTooLow { left } => phrase!("addons-pot-too-low", left = left),
            Refusal::Undecided => phrase!("addons-undecided"),
            Refusal::NotEnough { cost, have } => phrase!("addons-not-enough", cost = cost, have = have),
            Refusal::NotEnoughPouvoir { cost, have } => phrase!("addons-too-little-pouvoir", cost = cost, have = have),
            Refusal::NotEnoughFailures { cost, have } => phrase!("addons-too-few-failures", cost = cost, have = have),
            Refusal::TooManyPowas { asked, allowed } => {
                phrase!("addons-too-many-powas", asked = asked, allowed = allowed)
            }
            Refusal::BeyondReach { powa, most } => phrase!("addons-beyond-reach", powa = powa, most = most),
            Refusal::BadTier(typed) => phrase!("addons-bad-tier", typed = typed),
            Refusal::TooManyTiers { limit } => phrase!("addons-too-many-tiers", limit = limit),
            Refusal::TierOutOfOrder { objective } => phrase!("addons-tier-out-of-order", objective = objective),
            Refusal::GaugeFull => phrase!("addons-gauge-already-full"),
            Refusal::NoDelay => phrase!("addons-no-delay"),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}
