//! The sheet, and the skills that it gives.

use serde::{Deserialize, Serialize};

use super::{Aspect, Refusal, Score, Source};
use crate::{
    rules::secrets::{Secretive, replay_fields, replay_list},
    text::{Name, fold},
};

/// The book gives no ranges, and its hardest difficulty is 40.
pub const MAX_RATING: i16 = 99;
pub const MAX_ESSENCE: u16 = 9999;
/// The most Affinities on a sheet, and the most Powers.
pub const MAX_GIFTS: usize = 20;
const SEPARATORS: [char; 3] = [',', ';', '+'];
const DASHES: [char; 4] = ['-', '−', '–', '—'];

/// A figure of the sheet, within [`MAX_RATING`] of zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Rating(i16);

impl TryFrom<i64> for Rating {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        let rating = i16::try_from(value).ok().filter(|value| (-MAX_RATING..=MAX_RATING).contains(value));
        rating.map(Self).ok_or_else(|| format!("{value} is not from -{MAX_RATING} to {MAX_RATING}"))
    }
}

impl Rating {
    pub fn clamped(value: i16) -> Self {
        Self(value.clamp(-MAX_RATING, MAX_RATING))
    }

    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }

    pub fn get(self) -> i32 {
        self.0.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub name: Name,
    pub might: Rating,
    pub resistance: Rating,
    pub deftness: Rating,
    pub vigilance: Rating,
    #[serde(default)]
    pub charm: Rating,
    #[serde(default)]
    pub size: Rating,
    #[serde(default)]
    pub essence: u16,
    /// What its blows add to half their margin.
    #[serde(default, skip_serializing_if = "Rating::is_zero")]
    pub damage: Rating,
    #[serde(default)]
    pub affinities: Vec<Gift>,
    #[serde(default)]
    pub powers: Vec<Gift>,
    /// The sheet as the table knows it, while it has secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public: Option<Box<Character>>,
}

impl Secretive for Character {
    fn public(&self) -> Option<&Self> {
        self.public.as_deref()
    }

    fn name_and_public(&mut self) -> (&mut Name, &mut Option<Box<Self>>) {
        (&mut self.name, &mut self.public)
    }

    fn replay(&mut self, before: &Self, after: &Self) {
        replay_fields!(self, before, after: might, resistance, deftness, vigilance, charm, size, damage);
        if before.essence != after.essence {
            // Everyone sees whether they are still up.
            let shifted = (self.essence + after.essence).saturating_sub(before.essence).clamp(1, MAX_ESSENCE);
            self.essence = if after.is_out() { 0 } else { shifted };
        }
        replay_list(&mut self.affinities, &before.affinities, &after.affinities, |gift| fold(&gift.name));
        replay_list(&mut self.powers, &before.powers, &after.powers, |gift| fold(&gift.name));
        let is_in = |list: &[Gift], gift: &Gift| list.iter().any(|other| other.name.is(&gift.name));
        if self.affinities.len().max(self.powers.len()) > MAX_GIFTS
            || self.powers.iter().any(|gift| is_in(&self.affinities, gift))
        {
            // What went in secret has made room for what came.
            self.affinities.retain(|gift| is_in(&after.affinities, gift));
            self.powers.retain(|gift| is_in(&after.powers, gift));
        }
    }
}

/// An Affinity, or the mastery of a Power.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    pub name: Name,
    pub rating: Rating,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GiftKind {
    Affinity,
    Power,
}

/// The Aspect that an activity starts from, and whether Charm or Size counts for or against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Plain(Aspect),
    PlusCharm(Aspect),
    LessCharm(Aspect),
    PlusSize(Aspect),
    LessSize(Aspect),
}

impl Gift {
    /// Reads `Forest 3, Cunning: +2; Fire -1`.
    pub fn read_list(typed: &str) -> Result<Vec<Self>, Refusal> {
        let entries = typed.split([',', ';']).map(str::trim).filter(|entry| !entry.is_empty());
        entries.map(|entry| Self::read(entry).ok_or_else(|| Refusal::UnreadableGift(entry.to_owned()))).collect()
    }

    fn read(entry: &str) -> Option<Self> {
        let signed = entry.trim_end_matches(|last: char| last.is_ascii_digit());
        let figure: i64 = entry[signed.len()..].parse().ok()?;
        let negated = signed.strip_suffix(DASHES);
        let is_filler = |last: char| last.is_whitespace() || "+:=".contains(last);
        let name = Name::new(negated.unwrap_or(signed).trim_end_matches(is_filler)).ok()?;
        let rating = Rating::try_from(if negated.is_some() { -figure } else { figure }).ok()?;
        // `Forest 3 Cunning 2` lacks a comma: it is not one Affinity.
        let holds_a_rating = name.split(' ').skip(1).any(|word| word.parse::<i64>().is_ok());
        // In `Forest - 3`, the dash may be a minus or a mere separator.
        let is_ambiguous = name.ends_with(DASHES);
        Some(Self { name, rating }).filter(|gift| gift.can_be_named() && !holds_a_rating && !is_ambiguous)
    }

    /// Whether its name is free of the separators that would split it in a typed list.
    pub fn can_be_named(&self) -> bool {
        !self.name.contains(SEPARATORS)
    }

    /// The names in `Forest, cun + fire`, blank ones included.
    pub fn names(typed: &str) -> impl Iterator<Item = &str> {
        typed.split(SEPARATORS).map(str::trim)
    }
}

impl Character {
    pub fn aspect(&self, aspect: Aspect) -> i32 {
        let rating = match aspect {
            Aspect::Might => self.might,
            Aspect::Resistance => self.resistance,
            Aspect::Deftness => self.deftness,
            Aspect::Vigilance => self.vigilance,
        };
        rating.get()
    }

    pub fn score(&self, basis: Basis) -> Score {
        let of = |aspect: Aspect| Score::of(Source::Aspect(aspect), self.aspect(aspect));
        match basis {
            Basis::Plain(aspect) => of(aspect),
            Basis::PlusCharm(aspect) => of(aspect).plus(Source::Charm, self.charm.get()),
            Basis::LessCharm(aspect) => of(aspect).plus(Source::Charm, -self.charm.get()),
            Basis::PlusSize(aspect) => of(aspect).plus(Source::Size, self.size.get()),
            Basis::LessSize(aspect) => of(aspect).plus(Source::Size, -self.size.get()),
        }
    }

    pub fn gifts(&self) -> impl Iterator<Item = &Gift> {
        self.affinities.iter().chain(&self.powers)
    }

    /// By its whole name, or by a start that no other shares.
    pub fn gift(&self, typed: &str) -> Result<&Gift, Refusal> {
        let start = fold(typed);
        let mut started = self.gifts().filter(|gift| fold(&gift.name).starts_with(&start));
        let only = started.next().filter(|_| started.next().is_none());
        self.gifts().find(|gift| gift.name.is(typed)).or(only).ok_or_else(|| Refusal::UnknownGift(typed.to_owned()))
    }

    /// Adds the Affinities that the player names, each once, and one Power at most.
    pub fn add_gifts(&self, score: Score, names: &str) -> Result<Score, Refusal> {
        let mut chosen = Vec::new();
        for typed in Gift::names(names).filter(|typed| !typed.is_empty()) {
            let gift = self.gift(typed)?;
            if !chosen.contains(&gift) {
                chosen.push(gift);
            }
        }
        if chosen.iter().filter(|gift| self.powers.contains(gift)).count() > 1 {
            return Err(Refusal::SeveralPowers);
        }
        Ok(chosen.iter().fold(score, |score, gift| score.plus(Source::Gift(gift.name.clone()), gift.rating.get())))
    }

    /// Adds it, or changes the one of that name. A rating of 0 removes it.
    pub fn set_gift(&mut self, kind: GiftKind, gift: Gift) -> Result<(), Refusal> {
        let (list, others) = match kind {
            GiftKind::Affinity => (&mut self.affinities, &self.powers),
            GiftKind::Power => (&mut self.powers, &self.affinities),
        };
        let is_namesake = |other: &Gift| other.name.is(&gift.name);
        match list.iter().position(is_namesake) {
            Some(index) if gift.rating.get() == 0 => drop(list.remove(index)),
            Some(index) => list[index].rating = gift.rating,
            None if others.iter().any(is_namesake) => return Err(Refusal::GiftTwice(gift.name.to_string())),
            None if gift.rating.get() == 0 => return Err(Refusal::UnknownGift(gift.name.to_string())),
            None if list.len() >= MAX_GIFTS => return Err(Refusal::TooManyGifts),
            None => list.push(gift),
        }
        Ok(())
    }

    /// What resists damage.
    pub fn soak(&self) -> i32 {
        self.score(Basis::PlusSize(Aspect::Resistance)).total().max(0)
    }

    pub fn is_out(&self) -> bool {
        self.essence == 0
    }

    /// Returns how much was lost, which is no more than there was.
    pub fn lose_essence(&mut self, amount: i32) -> u16 {
        let lost = amount.clamp(0, self.essence.into()) as u16;
        self.essence -= lost;
        lost
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixie() -> Character {
        let mut pixie: Character =
            toml::from_str("name = 'Pixie'\nmight = 6\nresistance = 8\ndeftness = 14\nvigilance = 12").unwrap();
        pixie.affinities = Gift::read_list("Forêt 3, Feu: +2; Feu follet −1,").unwrap();
        pixie.powers = Gift::read_list("Vol=4, Brume5").unwrap();
        pixie
    }

    #[test]
    fn named_gifts_add_up_once_each_with_one_power_at_most() {
        let total = |names| pixie().add_gifts(Score::of(Source::Typed, 10), names).map(|score| score.total());
        assert_eq!(total("FORET + feu, feu f; vol, for"), Ok(18));
        assert_eq!(total(""), Ok(10));
        assert_eq!(total("f"), Err(Refusal::UnknownGift("f".into())));
        assert_eq!(total("vol, brume"), Err(Refusal::SeveralPowers));
    }

    #[test]
    fn a_gift_needs_a_name_and_a_rating() {
        for typed in ["Forêt", "3", "Forêt 100", "Forêt 3 Ruse 2", "Eau+Feu 2", "Forêt - 3", "Forêt – 3", "Forêt --3"]
        {
            assert_eq!(Gift::read_list(typed), Err(Refusal::UnreadableGift(typed.into())));
        }
    }

    #[test]
    fn gifts_are_changed_removed_and_limited() {
        let mut pixie = pixie();
        let mut set = |typed: &str| pixie.set_gift(GiftKind::Affinity, Gift::read(typed).unwrap());
        assert_eq!((set("foret 5"), set("feu 0")), (Ok(()), Ok(())));
        assert_eq!(set("vol 1"), Err(Refusal::GiftTwice("vol".into())));
        assert_eq!(set("eau 0"), Err(Refusal::UnknownGift("eau".into())));
        (0..18).for_each(|index| set(&format!("a{index}z 1")).unwrap());
        assert_eq!(set("last 1"), Err(Refusal::TooManyGifts));
        assert_eq!(pixie.affinities[..2], Gift::read_list("Forêt 5, Feu follet -1").unwrap());
    }
}
