//! How Addons words a request, and where its card stands.

use super::{Aim, GAME, Settings, skill_at};
use crate::{
    campaign::{Request, Terms},
    rules::addons::{Skill, TraitName},
    table::{Arg, CardRole, Id, Phrase, Result, UserId, phrase},
    text::Name,
};

/// A blow that players must parry, or a calamity that they must resist.
pub struct Attack {
    pub attacker: Name,
    pub skill: Skill,
    pub threshold: u8,
    pub is_secret: bool,
    pub calamity: Option<TraitName>,
}

impl Attack {
    /// Its test is the skill's position, then the attacker's name.
    pub fn terms(&self) -> Terms {
        let position = Skill::all().position(|each| each == self.skill).unwrap_or_default();
        Terms {
            game: GAME.to_owned(),
            player: None,
            test: format!("{position} {}", self.attacker),
            difficulty: self.threshold.into(),
            is_secret: self.is_secret,
            stake: self.calamity.clone(),
        }
    }

    /// The test, and its threshold.
    pub fn words(&self, settings: &Settings) -> (Arg, Phrase) {
        let what = phrase!("addons-attacks", name = &self.attacker, skill = settings.skill(self.skill));
        (what.into(), phrase!("request.figure", name = phrase!("addons-panel.threshold"), figure = self.threshold))
    }
}

/// The skill that a request asks for, and what for.
pub fn read_test(test: &str, stake: Option<TraitName>) -> Result<(Skill, Aim)> {
    let (position, attacker) = test.split_once(' ').unzip();
    let aim = attacker.map_or(Aim::Action, |name| Aim::Defend(Name::new(name).ok()));
    Ok((skill_at(position.unwrap_or(test))?, stake.map_or(aim, Aim::Resist)))
}

/// The card on which that player pressed Roll.
pub fn request_role(player: UserId, request: Id<Request>) -> CardRole {
    CardRole::new(Some(player), "addons request".to_owned(), request)
}
