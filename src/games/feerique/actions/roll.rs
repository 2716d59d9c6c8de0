//! One test, whatever the activity.

use super::{
    harm::{self, Victim},
    skill::Challenge,
    wording,
};
use crate::{
    campaign::{Request, requests},
    games::feerique::records::{Activity, Deed, Endeavour, Repeat, SkillInput},
    rules::feerique::{Basis, Character, Fall, Source, Throw, Trial},
    table::{
        Arg, Audience, Id, Phrase, Player, Reader, Result, Stored, Story, Told, Tx, Undo, UserId, Visibility, phrase,
        refusal,
    },
    text::Word,
};

/// A test that was made. Its figures are read through [`Self::seen_by`].
pub struct Rolled {
    pub who: String,
    pub what: Arg,
    pub again: Id<Repeat>,
    /// The roll, then its consequences.
    pub told: Told,
    /// It failed at a height that nobody gave.
    pub may_fall: bool,
    trial: Trial,
    speed: Option<i32>,
    is_secret: bool,
    /// The players whose sheets gave figures.
    sheets: Vec<UserId>,
}

pub enum SeenTrial<'a> {
    /// With the speed of a climb or a swim.
    Whole(&'a Trial, Option<i32>),
    /// The margin, its quality or the chance would each give a hidden figure away.
    Veiled { throw: Option<&'a Throw>, is_success: Option<bool> },
}

impl Rolled {
    pub fn is_public(&self) -> bool {
        !self.told.open.is_empty()
    }

    pub fn seen_by(&self, reader: Reader) -> SeenTrial<'_> {
        let are_sheets_open = self.sheets.iter().all(|owner| reader.may_read_sheet(Some(*owner)));
        if are_sheets_open && (reader.is_gm() || !self.is_secret) {
            return SeenTrial::Whole(&self.trial, self.speed);
        }
        SeenTrial::Veiled {
            throw: self.trial.throw.as_ref(),
            is_success: self.trial.margin().map(|margin| margin >= 0),
        }
    }
}

impl Deed {
    pub async fn attempt(self, tx: &Tx, activity: Activity) -> Result<Rolled> {
        let theirs = self.opposing_sheet(tx, &activity).await?;
        let Challenge { name: what, basis, obstacle } = activity.challenge(self.input.skill, theirs.as_deref())?;
        self.require_allowed(tx, &activity)?;
        let player = tx.acting_for(self.player.clone()).await?;
        let skill = self.input.skill(tx, &player, basis).await?;
        let (who, mut score, mut speed) = (skill.name(&player).to_owned(), skill.score.clone(), None);
        if let Some((gait, pace)) = activity.movement() {
            let stride = skill.sheet.as_ref().map(|sheet| sheet.score(Basis::MOVE).total());
            speed = Some(pace.speed(gait, stride.unwrap_or(0))?).filter(|_| stride.is_some());
            score = score.plus(Source::Pace(pace), pace.penalty());
        }
        let mut dice = tx.dice();
        let trial =
            if self.no_roll { Trial::unhurried(score, obstacle)? } else { Trial::rolled(score, obstacle, &mut dice) };

        let (mut story, opponent) = (Story::default(), theirs.and_then(|sheet| sheet.owner()));
        let log = |result| phrase!("feerique-log-test", who = &who, what = what.clone(), result = result);
        let line = story.say(player.id, detailed(log(wording::result(&trial)), &trial, self.input.modifier));
        line.dice(dice.thrown().iter().copied()).count("count-rolls", trial.throw.is_some());
        let audience = self.audience(tx, &player, &trial);
        if audience == Audience::Table {
            let veiled = log(wording::veiled_result(&trial));
            let opposes_a_closed_sheet = opponent.is_some() && !tx.table_lens().reader().may_read_sheet(opponent);
            line.masked(self.is_secret || opposes_a_closed_sheet, veiled.clone());
            if skill.sheet.is_some() {
                line.on_sheet(veiled);
            }
        }
        story.narrow_to(audience);
        let sheets = skill.sheet.iter().map(|_| player.id).chain(opponent).collect();

        let miss = trial.margin().filter(|margin| *margin < 0).map(i32::unsigned_abs);
        match (miss, &activity, self.height) {
            (Some(miss), Activity::Asked(Endeavour::Defence, _), _) => {
                story.append(harm::wound(tx, &player, miss).await?)
            }
            (Some(_), _, Some(height)) if activity.can_fall() => {
                let victim = Victim::after(player.clone(), skill, self.size);
                story.append(victim.falls(tx, |size, dice| Fall::from_height(height, size, dice)).await?);
            }
            _ => {}
        }
        let (may_fall, is_secret) = (miss.is_some() && activity.can_fall() && self.height.is_none(), self.is_secret);
        let again = tx.insert(Some(tx.me().id), self.repeated(player, activity)).await?.id();
        Ok(Rolled {
            who,
            what,
            again,
            told: tx.tell(story, Undo::Gm).await?,
            may_fall,
            trial,
            speed,
            is_secret,
            sheets,
        })
    }

    /// The one roll that a GM has asked of the actor.
    pub async fn answer(tx: &Tx, request: Id<Request>, input: SkillInput) -> Result<Rolled> {
        let mut request = requests::answer(tx, request).await?;
        let endeavour = Endeavour::from_word(&request.terms.test).unwrap_or_default();
        let deed = Self { input, is_secret: request.terms.is_secret, ..Self::default() };
        let rolled = deed.attempt(tx, Activity::Asked(endeavour, Some(request.terms.difficulty))).await?;
        let result = wording::result(&rolled.trial);
        request.secrets.push(phrase!("feerique-log-test", who = &rolled.who, what = endeavour, result = result));
        tx.save(&mut request).await.map(|()| rolled)
    }

    async fn opposing_sheet(&self, tx: &Tx, activity: &Activity) -> Result<Option<Stored<Character>>> {
        let Some(opponent) = activity.opponent() else { return Ok(None) };
        // A roll that nobody sees would probe a closed sheet, and so would a guess at its Affinities.
        let would_probe =
            self.visibility == Visibility::Private || activity.rival().is_some_and(|it| it.affinities.is_some());
        if would_probe && !tx.own_lens().reader().may_read_sheet(Some(opponent.id)) {
            return Err(refusal!("sheets-closed"));
        }
        tx.active(opponent.id).await
    }

    fn require_allowed(&self, tx: &Tx, activity: &Activity) -> Result {
        if self.size.is_some() && self.height.is_none() {
            return Err(refusal!("feerique-size-without-height"));
        }
        if self.is_secret && !tx.is_gm() && !matches!(activity, Activity::Asked(_, Some(_))) {
            return Err(refusal!("feerique-secret-gm"));
        }
        activity.require_usual_figures(tx)
    }

    fn audience(&self, tx: &Tx, player: &Player, trial: &Trial) -> Audience {
        match self.visibility {
            Visibility::Public if !self.is_secret || trial.obstacle.is_some() => Audience::Table,
            // A private entry is also read by the player that it is about.
            Visibility::Private if !self.is_secret && player.id == tx.me().id => Audience::Private,
            _ => Audience::Gms,
        }
    }

    /// Again never reuses what a GM has asked for.
    fn repeated(self, player: Player, activity: Activity) -> Repeat {
        let deed = Self { player: Some(player), ..self };
        match activity {
            Activity::Asked(endeavour, Some(_)) => {
                Repeat(Self { is_secret: false, ..deed }, Activity::Asked(endeavour, None))
            }
            other => Repeat(deed, other),
        }
    }
}

/// Adds what the GM may have set, for the log.
fn detailed(line: Phrase, trial: &Trial, modifier: Option<i16>) -> Phrase {
    let obstacle = trial.obstacle.as_ref().map(|obstacle| {
        phrase!("feerique-named", name = wording::obstacle_name(obstacle), value = obstacle.score().total())
    });
    let details: Vec<_> = obstacle.into_iter().chain(wording::modifier(modifier.unwrap_or(0))).collect();
    if details.is_empty() { line } else { phrase!("feerique-detailed", what = line, details = details) }
}
