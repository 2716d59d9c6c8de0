//! Whose odds they are: what a player would bring to a roll that started now.

use crate::{
    games::yaht6::{roll::Tool, state, wording},
    rules::yaht6::{
        aid::{Aid, Profile},
        attribute::{AVERAGE, Attribute, Attributes, Base, PerAttribute},
        character::Character,
        difficulty::{Difficulty, Tiers},
        odds::{Forecast, Needs},
        setup::Setup,
        vice::Standing,
    },
    table::{Phrase, Player, Result, Stored, View, phrase},
    text::Name,
};

/// The bases of the attributes in question.
pub type Aimed = PerAttribute<Option<Base>>;

#[derive(Clone)]
pub struct Subject {
    /// The character, or else the player.
    pub name: String,
    pub sheet: Option<Character>,
    pub profile: Option<Profile>,
    pub standing: Standing,
    /// With no sheet they are the average character's, as in a GM's check.
    pub bases: PerAttribute<Base>,
    /// The equipped weapon, when `bases` count it.
    pub weapon: Option<Name>,
    pub boost: u8,
    pub criticals: bool,
}

impl Subject {
    pub async fn of(view: &View, player: &Player, criticals: bool) -> Result<Self> {
        let sheet: Option<Character> = view.active(player.id).await?.map(Stored::into_value);
        Ok(Self {
            name: sheet.as_ref().map_or_else(|| player.name.clone(), |sheet| sheet.name.to_string()),
            profile: sheet.as_ref().map(|sheet| sheet.profile),
            standing: state::standing(view, player.id).await?,
            bases: sheet.as_ref().map_or(AVERAGE, Character::bases),
            sheet,
            weapon: None,
            boost: 0,
            criticals,
        })
    }

    /// The same player with their equipped weapon, if it serves these attributes.
    pub fn armed(&self, aim: Attributes) -> Option<Self> {
        let weapon = Tool::weapon_of(self.sheet.as_ref()?, aim)?;
        let bases = PerAttribute::from_fn(|each| weapon.bases.get(&each).copied().unwrap_or(self.bases[each]));
        Some(Self { bases, weapon: Some(weapon.name), ..self.clone() })
    }

    pub fn forecast(&self) -> Forecast {
        let aid = self.profile.and_then(|profile| Aid::of(profile, self.standing.virtue));
        Forecast::under(Setup { aid, boost: self.boost, criticals: self.criticals, ..Setup::default() }, &self.standing)
    }

    pub fn aimed(&self, aim: Attributes) -> Aimed {
        Aimed::from_fn(|attribute| aim.contains(attribute).then_some(self.bases[attribute]))
    }

    /// What each tier needs of the dice. An attribute with fewer tiers than another stays on its last.
    pub fn needs(&self, difficulty: &Difficulty) -> Vec<Needs> {
        let tiers = difficulty.values().map(|tiers| tiers.totals().len()).max().unwrap_or(0);
        let need =
            |attribute: Attribute, tier: usize| Some(total(difficulty.get(&attribute)?, tier) - self.bases[attribute]);
        (0..tiers).map(|tier| Needs::from_fn(|attribute| need(attribute, tier))).collect()
    }

    /// Whatever departs from the plain game.
    pub fn conditions(&self, with_aid: bool) -> Vec<Phrase> {
        let Forecast { setup, draws_pair } = self.forecast();
        let aid = setup.aid.map_or_else(|| phrase!("odds-no-aid"), Phrase::from);
        let pair = draws_pair.then(|| phrase!("odds-pair-to-come"));
        with_aid.then_some(aid).into_iter().chain(pair).chain(wording::conditions(&setup)).collect()
    }
}

pub fn total(tiers: &Tiers, tier: usize) -> i32 {
    tiers.totals()[tier.min(tiers.totals().len() - 1)]
}
