//! What one reader may know of a check.

use super::{
    character::sees_difficulties,
    roll::{Check, Demand, PlayedRoll, Venue},
    seen_roll::{SeenRoll, Sight},
    tool::Tool,
};
use crate::{
    rules::yaht6::{
        attribute::{Attribute, Attributes},
        character::Character,
        difficulty::{Difficulty, challenger_wins},
    },
    table::{Id, Phrase, Player, Posted, Reader, Result, Shown, Stored, UserId, View, phrase, refusal},
    text::{Line, Name},
};

pub struct SeenCheck {
    pub title: Phrase,
    pub attributes: Attributes,
    pub action: Option<Line<200>>,
    pub criticals: bool,
    pub is_blind: bool,
    pub is_hidden: bool,
    /// Each attribute, with its difficulty if the reader may know it.
    pub demands: Vec<Phrase>,
    pub knows_difficulty: bool,
    /// In an opposed roll: the defender, and their edge.
    pub defender: Option<(Player, i32)>,
    /// Empty when anyone may answer.
    pub called: Vec<UserId>,
    pub answers: Vec<SeenRoll>,
    /// The answers that were played in private and that the reader may act for, each under its name.
    pub within_reach: Vec<(Id<PlayedRoll>, String)>,
    first_answer: Option<Id<PlayedRoll>>,
    pub winners: Vec<Phrase>,
    /// Under their characters' names.
    pub awaited: Vec<Player>,
    /// Someone who is awaited has an equipped weapon that would count. It is named if only they are called.
    pub has_weapon: bool,
    pub weapon: Option<Name>,
    pub card: Option<Posted>,
    whole: Option<Check>,
}

impl SeenCheck {
    /// The roll that has taken its card's place.
    pub fn played_on_it(&self) -> Option<Id<PlayedRoll>> {
        self.first_answer.filter(|_| self.answers.iter().any(|played| played.venue == Venue::OnCheck))
    }

    /// For a GM.
    pub fn whole(&self) -> Result<&Check> {
        self.whole.as_ref().ok_or_else(|| refusal!("gm-only"))
    }
}

impl Shown for Check {
    type Seen = SeenCheck;

    async fn seen_by(check: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenCheck>> {
        let (rolls, mut answers) = (check.rolls(view).await?, Vec::new());
        for played in &rolls {
            answers.push(SeenRoll::new(played, Sight::of(played, reader, view).await?));
        }
        let is_awaited = |user: UserId| check.answer_of(user).is_none() && check.concerns(user);
        let mut awaited = check.expected(view).await?;
        awaited.retain(|player| is_awaited(player.id));
        awaited.truncate(Self::MAX_ANSWERS);
        let mut sheets = view.all_active::<Character>().await?;
        sheets.retain(|sheet| sheet.owner().is_some_and(is_awaited));
        let weapon = sheets.iter().find_map(|sheet| Some((Tool::weapon_of(sheet, check.attributes)?, sheet.owner())));
        let called: Vec<_> = check.called().iter().map(|player| player.id).collect();
        let knows_difficulty = !check.is_hidden() || (reader.user().is_some() && sees_difficulties(view).await?);
        let within_reach = (rolls.iter().zip(&answers))
            .filter(|(played, seen)| seen.venue == Venue::InPrivate && reader.acts_for(played.owner()))
            .map(|(played, _)| (played.id(), played.name.clone()));
        Ok(Some(SeenCheck {
            within_reach: within_reach.collect(),
            first_answer: rolls.first().map(Stored::id),
            title: check.title(),
            attributes: check.attributes,
            action: check.action.clone(),
            criticals: check.criticals,
            is_blind: check.blind,
            is_hidden: check.is_hidden(),
            demands: check.demands(knows_difficulty),
            knows_difficulty,
            defender: match &check.demand {
                Demand::Opposition { defender, edge, .. } => Some((defender.clone(), *edge)),
                Demand::Difficulty { .. } => None,
            },
            answers,
            winners: check.winners(&rolls),
            awaited,
            has_weapon: weapon.is_some(),
            weapon: weapon.filter(|(_, owner)| called.len() == 1 && reader.may_read_sheet(*owner)).map(|it| it.0.name),
            called,
            card: check.card,
            whole: reader.is_gm().then(|| check.into_value()),
        }))
    }
}

impl Check {
    pub fn title(&self) -> Phrase {
        match &self.demand {
            Demand::Difficulty { player: None, .. } => phrase!("check-title-all"),
            Demand::Difficulty { player: Some(player), .. } => phrase!("check-title-one", who = player),
            Demand::Opposition { challenger, defender, .. } => {
                phrase!("check-title-opposed", challenger = challenger, defender = defender)
            }
        }
    }

    /// None in an opposed roll.
    pub fn difficulty(&self) -> Option<&Difficulty> {
        if let Demand::Difficulty { difficulty, .. } = &self.demand { Some(difficulty) } else { None }
    }

    pub fn demands(&self, with_difficulty: bool) -> Vec<Phrase> {
        let demand = |attribute: Attribute| match self.difficulty().map(|difficulty| difficulty.get(&attribute)) {
            None => attribute.into(),
            Some(Some(tiers)) if with_difficulty => {
                phrase!("check-difficulty", attribute = attribute, difficulty = tiers.to_string())
            }
            Some(_) => phrase!("check-difficulty-hidden", attribute = attribute),
        };
        self.attributes.iter().map(demand).collect()
    }

    pub async fn rolls(&self, view: &View) -> Result<Vec<Stored<PlayedRoll>>> {
        let mut rolls = Vec::new();
        for (_, roll) in &self.answers {
            rolls.extend(view.try_get(*roll).await?);
        }
        Ok(rolls)
    }

    /// Who wins on each attribute of an opposed roll, once both sides have closed theirs.
    pub fn winners(&self, rolls: &[Stored<PlayedRoll>]) -> Vec<Phrase> {
        let Demand::Opposition { challenger, defender, edge } = &self.demand else { return Vec::new() };
        let closed = |side: &Player| rolls.iter().find(|it| it.owner() == Some(side.id) && !it.roll.is_open());
        let (Some(attack), Some(defence)) = (closed(challenger), closed(defender)) else { return Vec::new() };
        let winner = |attribute: Attribute| {
            let wins = challenger_wins(attack.effort(attribute), defence.effort(attribute), *edge);
            phrase!("check-winner", attribute = attribute, who = if wins { &attack.name } else { &defence.name })
        };
        self.attributes.iter().map(winner).collect()
    }
}
