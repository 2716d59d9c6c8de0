//! How Addons words a request, and where its card stands.

use super::{Aim, GAME, Settings, skill_at};
use crate::{
    campaign::{Request, Terms},
    rules::addons::{Skill, TraitName},
    table::{CardRole, Id, Player, Result, UserId, phrase},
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
    pub fn request(self, settings: &Settings, awaited: Vec<Player>) -> Request {
        let Self { attacker, skill, threshold, is_secret, calamity } = self;
        let test = format!("{} {attacker}", Skill::all().position(|each| each == skill).unwrap_or_default());
        Request {
            terms: Terms {
                game: GAME.to_owned(),
                player: None,
                test,
                difficulty: threshold.into(),
                is_secret,
                stake: calamity,
            },
            what: phrase!("addons-attacks", name = &attacker, skill = settings.skill(skill)).into(),
            how_hard: phrase!("request.figure", name = phrase!("addons-panel.threshold"), figure = threshold),
            awaited,
            secrets: Vec::new(),
            answers: Vec::new(),
            characters: Vec::new(),
        }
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
