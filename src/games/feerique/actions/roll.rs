//! One test, whatever the activity.

use super::{
    harm::{self, Alert, Victim},
    movement::take_pace,
    skill::Challenge,
    wording::{self, named},
};
use crate::{
    campaign::{Request, requests},
    games::feerique::records::{Activity, Deed, Endeavour, Repeat, SkillInput},
    rules::feerique::{Basis, Character, Fall, Pace, Source, Throw, Trial},
    table::{
        Arg, Audience, Id, Phrase, Player, Reader, Result, Stored, Story, Told, Tx, Undo, UserId, Visibility, phrase,
        refusal,
    },
    text::Word,
};

/// A test that was made. Its figures are read through [`Self::seen_by`].
pub struct Roll {
    pub who: String,
    pub what: Arg,
    /// It failed at a height that nobody gave.
    pub may_fall: bool,
    pub alert: Option<Alert>,
    trial: Trial,
    speed: Option<i32>,
    is_secret: bool,
    is_defence: bool,
    /// The players whose sheets gave figures.
    sheets: Vec<UserId>,
}

pub enum SeenTrial<'a> {
    /// With the speed of a climb or a swim.
    Whole(&'a Trial, Option<i32>),
    /// The margin, its quality or the chance would each give a hidden figure away.
    Veiled { throw: Option<&'a Throw>, is_success: Option<bool> },
}

impl Roll {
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

/// A roll that has a card of its own.
pub struct Rolled {
    pub roll: Roll,
    pub again: Id<Repeat>,
    /// The roll, then its consequences.
    pub told: Told,
}

impl Rolled {
    pub fn is_public(&self) -> bool {
        !self.told.open.is_empty()
    }
}

/// The one roll that a GM has asked of the actor, which goes on the request's card.
pub async fn answer(tx: &Tx, request: Id<Request>, input: SkillInput) -> Result<(Stored<Request>, Option<Alert>)> {
    let mut request = requests::answer(tx, request).await?;
    let endeavour = Endeavour::from_word(&request.terms.test).unwrap_or_default();
    let deed = Deed { input, is_secret: request.terms.is_secret, ..Deed::default() };
    let (roll, story) =
        deed.resolve(tx, tx.me(), &Activity::Asked(endeavour, Some(request.terms.difficulty)), 0).await?;
    request.answers.extend(tx.note_story(story, Undo::Gm));
    tx.save(&mut request).await.map(|()| (request, roll.alert))
}

impl Deed {
    /// A test that nobody has asked for.
    pub async fn attempt(self, tx: &Tx, activity: Activity) -> Result<Rolled> {
        self.require_allowed(tx, &activity)?;
        let player = tx.acting_for(self.player.clone()).await?;
        let (roll, story) = self.resolve(tx, &player, &activity, 0).await?;
        let again = tx.insert(Some(tx.me().id), Repeat(Self { player: Some(player), ..self }, activity)).await?.id();
        Ok(Rolled { roll, again, told: tx.tell(story, Undo::Gm).await? })
    }

    /// Rolls, and applies what a failure costs. In a defence, `damage` is the striker's.
    pub(super) async fn resolve(
        &self,
        tx: &Tx,
        player: &Player,
        activity: &Activity,
        damage: i32,
    ) -> Result<(Roll, Story)> {
        let theirs = self.opposing_sheet(tx, activity).await?;
        let Challenge { name: what, basis, obstacle } = activity.challenge(self.input.skill, theirs.as_deref())?;
        let skill = self.input.skill(tx, player, basis).await?;
        let pace = if activity.is_defence() { Pace::Stroll } else { activity.pace(take_pace(tx, player.id).await?) };
        let (score, mut speed) = (skill.score.clone().plus(Source::Pace(pace), pace.penalty()), None);
        if let Some((gait, pace)) = activity.movement() {
            let stride = skill.sheet.as_ref().map(|sheet| sheet.score(Basis::MOVE).total());
            speed = Some(pace.speed(gait, stride.unwrap_or(0))?).filter(|_| stride.is_some());
        }
        let mut dice = tx.dice();
        let trial =
            if self.no_roll { Trial::unhurried(score, obstacle)? } else { Trial::rolled(score, obstacle, &mut dice) };
        let miss = trial.margin().filter(|margin| *margin < 0).map(i32::unsigned_abs);
        let opponent = theirs.and_then(|sheet| sheet.owner());
        let mut roll = Roll {
            who: skill.name(player).to_owned(),
            what,
            may_fall: miss.is_some() && activity.can_fall() && self.height.is_none(),
            alert: None,
            trial,
            speed,
            is_secret: self.is_secret,
            is_defence: activity.is_defence(),
            sheets: skill.sheet.iter().map(|_| player.id).chain(opponent).collect(),
        };

        let (mut story, audience) = (Story::default(), self.audience(tx, player, &roll.trial));
        story.narrow_to(audience);
        let line = story.say(player.id, roll.line(true, true));
        line.dice(dice.thrown().iter().copied()).count("count-rolls", roll.trial.throw.is_some());
        if audience == Audience::Table {
            let opposes_a_closed_sheet = opponent.is_some() && !tx.table_lens().reader().may_read_sheet(opponent);
            // A skill or a modifier that a GM has set is part of their secret.
            let shows_skill = !tx.is_gm();
            line.masked(self.is_secret || opposes_a_closed_sheet, roll.line(shows_skill, false));
            if skill.sheet.is_some() {
                line.on_sheet(roll.line(false, false));
            }
        }
        roll.alert = match (miss, self.height) {
            (Some(miss), _) if activity.is_defence() => harm::wound(tx, &mut story, player, miss, damage).await?,
            (Some(_), Some(height)) if activity.can_fall() => {
                let victim = Victim::after(player.clone(), skill, self.size);
                victim.falls(tx, &mut story, |size, dice| Fall::from_height(height, size, dice)).await?
            }
            _ => None,
        };
        Ok((roll, story))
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
        if self.is_secret && !tx.is_gm() {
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
}

impl Roll {
    /// For the log, and for a card that several rolls share. The obstacle comes with the margin.
    fn line(&self, shows_skill: bool, shows_margin: bool) -> Phrase {
        let trial = &self.trial;
        let obstacle = trial.obstacle.as_ref().filter(|_| shows_margin);
        let details = [
            shows_skill.then(|| named(phrase!("feerique-skill"), wording::skill(&trial.skill))),
            trial.throw.as_ref().map(|throw| named(phrase!("feerique-dice"), wording::signed(throw.value()))),
            obstacle.map(|obstacle| {
                let name =
                    if self.is_defence { phrase!("feerique-panel.attack") } else { wording::obstacle_name(obstacle) };
                named(name, obstacle.score().total())
            }),
            self.may_fall.then(|| phrase!("feerique-fall-risk")),
        ];
        let details: Vec<_> = details.into_iter().flatten().collect();
        let result = if shows_margin { wording::result(trial) } else { wording::veiled_result(trial) };
        let mark = trial.margin().map_or("🎲", wording::mark);
        let line = match trial.margin().filter(|_| self.is_defence) {
            Some(margin) => phrase!("feerique-defended", who = &self.who, success = margin >= 0),
            None => phrase!("feerique-rolled", mark = mark, who = &self.who, what = self.what.clone(), result = result),
        };
        if details.is_empty() { line } else { phrase!("feerique-detailed", what = line, details = details) }
    }
}
