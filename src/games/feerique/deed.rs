//! One test, whichever command asked for it: rolled, logged and drawn.

use serenity::all::{Colour, CreateEmbed, CreateEmbedAuthor, CreateEmbedFooter};

use super::{
    COLOUR, fall,
    skill::{Effort, require_usual_difficulty},
    wording,
};
use crate::{
    dice::Dice,
    rules::feerique::{Basis, Fall, Gait, Obstacle, Pace, Quality, Source, Trial, odds},
    table::{Arg, Audience, Entry, Phrase, Player, Result, Tx, Visibility, phrase, refusal},
    text::{Language, Word},
    ui::{Answer, Context, Reply, limits, plain, say},
};

pub struct Deed {
    pub what: Arg,
    pub basis: Option<Basis>,
    pub effort: Effort,
    pub player: Option<Player>,
    pub visibility: Visibility,
    /// A GM's wish that the table learn only the dice, and whether it succeeds.
    pub is_secret: bool,
    pub no_roll: bool,
    pub movement: Option<(Gait, Pace)>,
    pub risk: Risk,
}

#[derive(Clone, Copy)]
pub enum Risk {
    None,
    /// From a height that the player did not give.
    MayFall,
    /// `height` is in the character's own heights.
    Fall {
        height: f64,
        size: Option<i16>,
    },
}

impl Risk {
    pub fn of_falling(height: Option<f64>, size: Option<i16>) -> Result<Self> {
        match (height, size) {
            (Some(height), size) => Ok(Self::Fall { height, size }),
            (None, None) => Ok(Self::MayFall),
            (None, Some(_)) => Err(refusal!("feerique-size-without-height")),
        }
    }
}

impl Deed {
    pub fn new(what: impl Into<Arg>, basis: Option<Basis>, effort: Effort, player: Option<Player>) -> Self {
        let (what, visibility): (Arg, Visibility) = (what.into(), Visibility::Public);
        Self {
            what,
            basis,
            effort,
            player,
            visibility,
            is_secret: false,
            no_roll: false,
            movement: None,
            risk: Risk::None,
        }
    }

    /// Anyone can read the options of a command that is answered in public.
    pub fn audience(&self) -> Answer {
        if self.is_secret { Answer::Private } else { self.visibility.answer() }
    }

    /// For an obstacle that owes nothing to the table.
    pub async fn answer(self, ctx: Context<'_>, obstacle: Option<Obstacle>) -> Result {
        ctx.data().act(self.audience(), |tx, language| self.attempt(tx, language, obstacle)).await
    }

    pub async fn attempt(self, tx: Tx, language: Language, obstacle: Option<Obstacle>) -> Result<Reply> {
        if self.is_secret && !tx.is_gm() {
            return Err(refusal!("feerique-secret-gm"));
        }
        self.effort.require_usual_modifier(&tx)?;
        require_usual_difficulty(&tx, obstacle.as_ref())?;
        let player = tx.acting_for(self.player).await?;
        let skill = self.effort.skill(&tx, &player, self.basis).await?;
        let mut score = skill.score.clone();
        let mut notes = Vec::new();
        if let Some((gait, pace)) = self.movement {
            let stride = skill.sheet.as_ref().map(|sheet| sheet.score(Basis::MOVE).total());
            let speed = pace.speed(gait, stride.unwrap_or(0))?;
            notes.extend(stride.map(|_| say!(language, "feerique-speed", speed = speed)));
            score = score.plus(Source::Pace(pace), pace.penalty());
        }
        let mut dice = tx.dice();
        let trial =
            if self.no_roll { Trial::unhurried(score, obstacle)? } else { Trial::rolled(score, obstacle, &mut dice) };
        let who = skill.name(&player).to_owned();
        let heading = |language: Language| format!("{who} · {}", language.plain(self.what.clone()));
        let log = |result: Phrase| phrase!("feerique-log-test", who = &who, what = self.what.clone(), result = result);
        let line = match figures(&trial, self.effort.modifier) {
            figures if figures.is_empty() => log(result(&trial)),
            figures => phrase!("feerique-detailed", what = log(result(&trial)), details = figures),
        };
        let roll = |audience: Audience, line: Phrase| {
            let entry = Entry::new(audience, line).about(player.id).dice(dice.thrown());
            entry.count("count-rolls", trial.throw.is_some())
        };
        if let (true, Visibility::Public, Some(margin)) = (self.is_secret, self.visibility, trial.margin()) {
            tx.note(roll(Audience::Table, log(wording::outcome(margin))));
            tx.note(Entry::new(Audience::Gms, line).about(player.id));
            let open = draw_masked(tx.language(), &heading(tx.language()), &trial, margin);
            return Ok(draw(language, &heading(language), &trial, notes).then_public(open));
        }
        let audience = match self.visibility {
            _ if self.is_secret => Audience::Gms,
            // A private entry is also read by the player that it is about.
            Visibility::Private if player.id != tx.me().id => Audience::Gms,
            visibility => visibility.audience(),
        };
        tx.note(roll(audience, line));

        let mut fallen = None;
        match self.risk {
            _ if trial.margin().is_none_or(|margin| margin >= 0) => {}
            Risk::None => {}
            Risk::MayFall => notes.push(say!(language, "feerique-may-fall")),
            Risk::Fall { height, size } => {
                let fall = |size: i32, dice: &mut Dice| Fall::from_height(height, size, dice);
                fallen = Some(fall::Victim::after(player, skill, size).suffer(&tx, language, fall).await?);
            }
        }
        let reply = draw(language, &heading(language), &trial, notes);
        Ok(fallen.into_iter().fold(reply, Reply::then_public))
    }
}

fn result(trial: &Trial) -> Phrase {
    match trial.margin() {
        Some(margin) => phrase!("feerique-verdict", quality = Quality::of(margin), margin = wording::signed(margin)),
        None => phrase!("feerique-total", total = trial.total()),
    }
}

/// What the GM may have set, for the log.
fn figures(trial: &Trial, modifier: Option<i16>) -> Vec<Phrase> {
    let obstacle = trial.obstacle.as_ref().map(|obstacle| {
        phrase!("feerique-named", name = wording::obstacle_name(obstacle), value = obstacle.score().total())
    });
    obstacle.into_iter().chain(wording::modifier(modifier.unwrap_or(0))).collect()
}

fn dice(language: Language, trial: &Trial) -> String {
    trial.throw.as_ref().map_or_else(|| say!(language, "feerique-no-dice"), |throw| wording::dice(language, throw))
}

/// The margin, its quality or the chance would each give the hidden figure away.
fn draw_masked(language: Language, heading: &str, trial: &Trial, margin: i32) -> Reply {
    let quality = Quality::of(margin);
    let card = CreateEmbed::new()
        .author(CreateEmbedAuthor::new(limits::clip(heading, limits::TITLE)))
        .title(format!("{} {}", wording::mark(quality), language.plain(wording::outcome(margin))))
        .description(format!("{}\n{}", dice(language, trial), say!(language, "feerique-screened")));
    Reply::card(card.colour(if quality.is_success() { Colour::DARK_GREEN } else { Colour::RED }))
}

fn draw(language: Language, heading: &str, trial: &Trial, notes: Vec<String>) -> Reply {
    let mut lines = vec![wording::skill(language, &trial.skill), dice(language, trial)];
    let mut card = CreateEmbed::new().author(CreateEmbedAuthor::new(limits::clip(heading, limits::TITLE)));
    if let (Some(obstacle), Some(margin)) = (&trial.obstacle, trial.margin()) {
        let quality = Quality::of(margin);
        lines.push(say!(language, "feerique-figure", name = phrase!("feerique-total-name"), value = trial.total()));
        lines.push(wording::obstacle(language, obstacle));
        lines.push(format!("*{}*", language.say(Phrase::new(format!("feerique-meaning.{}", quality.word())))));
        card = card
            .title(format!("{} {}", wording::mark(quality), language.plain(result(trial))))
            .colour(if quality.is_success() { Colour::DARK_GREEN } else { Colour::RED });
        if trial.throw.is_some() {
            let chance = wording::chance(language, odds::success(trial.skill.total() - obstacle.score().total()));
            card = card.footer(CreateEmbedFooter::new(plain!(language, "feerique-chance", chance = chance)));
        }
    } else {
        card = card.title(format!("🎲 {}", language.plain(result(trial)))).colour(COLOUR);
    }
    lines.extend(notes);
    Reply::card(card.description(limits::clip(&lines.join("\n"), limits::DESCRIPTION)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Script, games::feerique::sheet};

    #[test]
    fn every_quality_is_worded_and_the_longest_card_fits() {
        let sheet = sheet::tests::longest();
        let names = "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,0";
        let score = sheet.add_gifts(sheet.score(Basis::JUMP), names).unwrap();
        for (margin, language) in
            (-20..=20).step_by(4).flat_map(|margin| Language::ALL.iter().map(move |each| (margin, *each)))
        {
            let obstacle = Obstacle::Opposition(score.clone().plus(Source::Modifier, -margin));
            let trial = Trial::rolled(score.clone(), Some(obstacle), &mut Script::new(&[10, 1, 10, 1]));
            limits::assert_fits(&draw(language, &"é".repeat(300), &trial, Vec::new()));
        }
    }
}
