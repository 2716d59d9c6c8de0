//! One test, whatever the activity, and moving, which takes none.

use super::{
    fall::{Fallen, Victim},
    skill::{obstacle, require_one_source, require_usual_difficulty},
    wording,
};
use crate::{
    games::feerique::records::{Activity, Deed, Endeavour, FreeTest, Repeat, SCALES, SkillInput},
    rules::feerique::{Basis, Fall, Gait, Obstacle, Pace, Score, Source, Trial},
    table::{Arg, Audience, Entry, Id, Phrase, Player, Request, Result, Tx, View, Visibility, phrase, refusal},
    text::{Line, Word},
};

pub struct Attempted {
    pub who: String,
    pub what: Arg,
    pub trial: Trial,
    /// The table is shown a card without the figures.
    pub is_masked: bool,
    /// What the card says below the figures.
    pub notes: Vec<Phrase>,
    pub fallen: Option<Fallen>,
    /// The Essence that a failed defence has cost.
    pub wound: Option<Phrase>,
    pub again: Id<Repeat>,
}

impl Activity {
    fn opponent(&self) -> Option<&Player> {
        match self {
            Self::Test(FreeTest { rival, .. })
            | Self::Social(_, rival)
            | Self::Perceive(_, rival)
            | Self::Sneak(rival) => rival.opponent.as_ref(),
            _ => None,
        }
    }

    /// Its name, what it takes from a sheet, and what it is up against.
    pub async fn terms(self, view: &View, typed_skill: Option<i16>) -> Result<(Arg, Option<Basis>, Option<Obstacle>)> {
        let (what, basis, obstacle) = match self {
            Self::Test(FreeTest { action, aspect, difficulty, level, rival, their_aspect }) => {
                require_one_source(typed_skill, aspect)?;
                if their_aspect.is_some() && (rival.opponent.is_none() || rival.opposition.is_some()) {
                    return Err(refusal!("feerique-unused-their-aspect"));
                }
                let what = match action {
                    Some(action) => (&Line::<100>::new(&action)?).into(),
                    None => phrase!("feerique-deed.test").into(),
                };
                let theirs = rival.score(view, their_aspect.or(aspect).map(Basis::Plain)).await?;
                return Ok((what, aspect.map(Basis::Plain), obstacle(difficulty, level, theirs)?));
            }
            Self::Social(approach, rival) => {
                let (speaker, listener) = approach.pair();
                (approach.into(), speaker, obstacle(None, None, rival.score(view, Some(listener)).await?)?)
            }
            Self::Perceive(distance, rival) => {
                let hiding = rival.score(view, Some(Basis::HIDE)).await?;
                (phrase!("feerique-deed.perceive"), Basis::PERCEIVE, Some(SCALES.perceive(distance, hiding)))
            }
            Self::Sneak(rival) => {
                let watching = rival.score(view, Some(Basis::PERCEIVE)).await?;
                (phrase!("feerique-deed.sneak"), Basis::SNEAK, obstacle(None, None, watching)?)
            }
            Self::Jump { leap, start, downward } => {
                (phrase!("feerique-deed.jump"), Basis::JUMP, Some(SCALES.jump(leap, start, downward)?))
            }
            Self::Climb(surface, _) => (Gait::Climbing.into(), Basis::CLIMB, Some(SCALES.climb(surface))),
            Self::Swim { kind, difficulty, .. } => {
                require_one_source(typed_skill, kind)?;
                (Gait::Swimming.into(), kind.unwrap_or_default().basis(), obstacle(difficulty, None, None)?)
            }
            Self::Asked(endeavour, figure) => {
                let level = SCALES.levels.rows().find(|(_, named)| Some(*named) == figure).map(|(level, _)| level);
                let obstacle = match (endeavour, level) {
                    (Endeavour::Defence, _) => {
                        figure.map(|attack| Obstacle::Opposition(Score::of(Source::Typed, attack)))
                    }
                    (_, Some(level)) => Some(SCALES.named(level)),
                    (_, None) => figure.map(|figure| Obstacle::Difficulty(Score::of(Source::Typed, figure))),
                };
                (endeavour.into(), endeavour.basis(), obstacle)
            }
            Self::Lift(load) => (phrase!("feerique-deed.lift"), Basis::LIFT, Some(SCALES.lift(load))),
        };
        Ok((what.into(), Some(basis), obstacle))
    }
}

impl Deed {
    pub async fn attempt(self, tx: &Tx, activity: Activity) -> Result<Attempted> {
        let asked = if let Activity::Asked(endeavour, _) = activity { Some(endeavour) } else { None };
        let can_fall = matches!(
            activity,
            Activity::Jump { .. } | Activity::Climb(..) | Activity::Asked(Endeavour::Jump | Endeavour::Climb, _)
        );
        // Again never reuses what a GM has asked for.
        let repeated = asked.map_or_else(|| activity.clone(), |endeavour| Activity::Asked(endeavour, None));
        let movement = match activity {
            Activity::Climb(_, pace) => Some((Gait::Climbing, pace)),
            Activity::Swim { pace, .. } => Some((Gait::Swimming, pace)),
            _ => None,
        };
        // In private, it would read a closed sheet unnoticed.
        if let Some(opponent) = activity.opponent().filter(|_| self.visibility == Visibility::Private) {
            tx.require_open_sheet(Some(opponent.id)).await?;
        }
        let (what, basis, obstacle) = activity.terms(tx, self.input.skill).await?;
        if self.size.is_some() && self.height.is_none() {
            return Err(refusal!("feerique-size-without-height"));
        }
        if self.is_secret && !tx.is_gm() && asked.is_none() {
            return Err(refusal!("feerique-secret-gm"));
        }
        self.input.require_usual_modifier(tx)?;
        require_usual_difficulty(tx, obstacle.as_ref().filter(|_| asked.is_none()))?;
        let player = tx.acting_for(self.player.clone()).await?;
        let deed = Self { player: Some(player.clone()), is_secret: self.is_secret && asked.is_none(), ..self.clone() };
        let again = tx.insert(Some(tx.me().id), Repeat(deed, repeated)).await?.id();
        let skill = self.input.skill(tx, &player, basis).await?;
        let mut score = skill.score.clone();
        let mut notes = Vec::new();
        if let Some((gait, pace)) = movement {
            let stride = skill.sheet.as_ref().map(|sheet| sheet.score(Basis::MOVE).total());
            let speed = pace.speed(gait, stride.unwrap_or(0))?;
            notes.extend(stride.map(|_| phrase!("feerique-speed", speed = speed)));
            score = score.plus(Source::Pace(pace), pace.penalty());
        }
        let mut dice = tx.dice();
        let trial =
            if self.no_roll { Trial::unhurried(score, obstacle)? } else { Trial::rolled(score, obstacle, &mut dice) };
        let who = skill.name(&player).to_owned();
        let log = |result: Phrase| phrase!("feerique-log-test", who = &who, what = what.clone(), result = result);
        let line = match figures(&trial, self.input.modifier) {
            figures if figures.is_empty() => log(wording::result(&trial)),
            figures => phrase!("feerique-detailed", what = log(wording::result(&trial)), details = figures),
        };
        let roll = |audience, line| {
            let entry = Entry::new(audience, line).about(player.id).dice(dice.thrown());
            entry.count("count-rolls", trial.throw.is_some())
        };
        let masked = trial.margin().filter(|_| self.is_secret && self.visibility == Visibility::Public);
        if let Some(margin) = masked {
            tx.note(roll(Audience::Table, log(wording::outcome(margin))));
            tx.note(Entry::new(Audience::Gms, line).about(player.id));
        } else {
            // A private entry is also read by the player that it is about.
            let is_gms = self.is_secret || (self.visibility == Visibility::Private && player.id != tx.me().id);
            tx.note(roll(if is_gms { Audience::Gms } else { self.visibility.audience() }, line));
        }

        let (mut fallen, mut wound) = (None, None);
        if let (Some(Endeavour::Defence), Some(margin @ ..0)) = (asked, trial.margin()) {
            wound = Some(super::sheet::wound(tx, &player, margin.unsigned_abs()).await?);
        }
        if can_fall && trial.margin().is_some_and(|margin| margin < 0) {
            if let Some(height) = self.height {
                let victim = Victim::after(player, skill, self.size);
                fallen = Some(victim.suffer(tx, |size, dice| Fall::from_height(height, size, dice)).await?);
            } else {
                notes.push(phrase!("feerique-may-fall"));
            }
        }
        Ok(Attempted { who, what, trial, is_masked: masked.is_some(), notes, fallen, wound, again })
    }

    /// The one roll that a GM has asked of the actor.
    pub async fn answer(tx: &Tx, request: Id<Request>, input: SkillInput) -> Result<Attempted> {
        let mut request = tx.answer(request).await?;
        let endeavour = Endeavour::from_word(&request.terms.test).unwrap_or_default();
        let deed = Self { input, is_secret: request.terms.is_secret, ..Self::default() };
        let attempted = deed.attempt(tx, Activity::Asked(endeavour, Some(request.terms.difficulty))).await?;
        let result = wording::result(&attempted.trial);
        request.secrets.push(phrase!("feerique-log-test", who = &attempted.who, what = endeavour, result = result));
        tx.save(&mut request).await.map(|()| attempted)
    }
}

/// What the GM may have set, for the log.
fn figures(trial: &Trial, modifier: Option<i16>) -> Vec<Phrase> {
    let obstacle = trial.obstacle.as_ref().map(|obstacle| {
        phrase!("feerique-named", name = wording::obstacle_name(obstacle), value = obstacle.score().total())
    });
    obstacle.into_iter().chain(wording::modifier(modifier.unwrap_or(0))).collect()
}

pub struct Stride {
    pub who: String,
    pub gait: Gait,
    pub pace: Pace,
    pub skill: i32,
    pub speed: i32,
}

pub async fn stride(tx: &Tx, gait: Gait, pace: Pace, skill: Option<i16>, player: Option<Player>) -> Result<Stride> {
    let player = tx.acting_for(player).await?;
    let skill = SkillInput { skill, ..SkillInput::default() }.skill(tx, &player, Some(Basis::MOVE)).await?;
    let (who, skill) = (skill.name(&player).to_owned(), skill.score.total());
    let (speed, penalty) = (pace.speed(gait, skill)?, wording::signed(pace.penalty()));
    let line = phrase!("feerique-log-move", who = &who, pace = pace, speed = speed, penalty = penalty);
    tx.note(Entry::public(line).about(player.id));
    Ok(Stride { who, gait, pace, skill, speed })
}
