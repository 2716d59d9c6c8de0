//! The rules' values and refusals, as phrases.

use crate::{
    rules::addons::{Nature, Paid, Refusal, Roll, Shift, Tier, Trait, Uses, Verdict},
    table::{Error, FieldError, Phrase, phrase},
    text::LineError,
};

pub fn describe(each: &Trait) -> Phrase {
    let (name, value) = (&each.name, each.value);
    match each.nature {
        Nature::Addon(_) => phrase!("addons-trait", name = name, value = value),
        Nature::Desagrement(_) => phrase!("addons-desagrement", name = name, value = value),
        Nature::Calamity => phrase!("addons-calamity", name = name, value = value),
        Nature::Item { uses, zone } => {
            let wear = match uses {
                Uses::Permanent { used } => phrase!("addons-permanent-wear", n = Uses::PER_POINT - used),
                Uses::Left(_) => duration(uses),
            };
            let zone = zone.map(|metres| phrase!("addons-zone", metres = metres));
            let details: Vec<_> = std::iter::once(wear).chain(zone).collect();
            phrase!("addons-item", name = name, value = value, details = details)
        }
    }
}

pub fn duration(uses: Uses) -> Phrase {
    match uses {
        Uses::Left(left) => phrase!("addons-uses", n = left.get()),
        Uses::Permanent { .. } => phrase!("addons-permanent"),
    }
}

pub fn shift(shift: &Shift) -> Phrase {
    phrase!("addons-shift", name = &shift.after.name, from = shift.from, to = shift.after.value, gone = shift.is_gone())
}

pub fn price(paid: Paid) -> Phrase {
    let successes = phrase!("addons-successes", n = paid.successes);
    let pouvoir = phrase!("addons-pouvoir", n = paid.pouvoir);
    match (paid.successes, paid.pouvoir) {
        (_, 0) => successes,
        (0, _) => pouvoir,
        _ => phrase!("addons-both", first = successes, second = pouvoir),
    }
}

pub fn removed(who: &str, what: &Trait) -> Phrase {
    phrase!("addons-removed", who = who, what = describe(what))
}

pub fn verdict(roll: &Roll) -> Phrase {
    let (n, threshold) = (roll.successes(), roll.test.threshold);
    match roll.verdict() {
        Verdict::Critical => phrase!("addons-verdict-critical", n = n),
        Verdict::Success => phrase!("addons-verdict-success", n = n),
        Verdict::Short => phrase!("addons-verdict-short", n = n, threshold = threshold),
        Verdict::Failure => phrase!("addons-verdict-failure", n = roll.failures()),
    }
}

pub fn one_under_another(lines: impl IntoIterator<Item = Phrase>) -> Phrase {
    let lines = lines.into_iter().reduce(|first, second| phrase!("addons-two-lines", first = first, second = second));
    lines.unwrap_or_else(|| phrase!("addons-text", text = ""))
}

pub fn invalid(field: impl Into<String>, why: Refusal) -> FieldError {
    FieldError::at(field, why.into())
}

pub fn tier(tier: &Tier) -> Phrase {
    let bare = || phrase!("addons-text", text = tier.at);
    tier.reward.as_ref().map_or_else(bare, |reward| phrase!("addons-placed", what = tier.at, place = reward))
}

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
