//! Whatever lasts a while on someone: a poison, a stun, a blessing, a torch.

use serde::{Deserialize, Serialize};

use super::time::{Span, Token, tokens};
use crate::{
    table::{
        Arg, ChannelId, FieldError, Kind, Phrase, Reader, Record, Result, Shown, Slot, Spot, Stored, UserId, View,
        imposed_on, phrase, refusal,
    },
    text::Name,
};

const MOST_ROUNDS: u16 = 999;
const MOST_HP: u16 = 999;
const ROUND: &[&str] = &["round", "rounds", "tour", "tours", "turn", "turns", "t", "r"];

/// Whom an effect is on. It goes by name, so that it survives an export.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Bearer {
    /// Nobody in particular, as for a torch or a storm.
    Table,
    Character {
        player: UserId,
        name: Name,
    },
    /// `scene` is the `Spot::group` where it stands.
    Foe {
        scene: String,
        name: Name,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lasts {
    Time(Span),
    Rounds(u16),
    Evening,
    UntilEnded,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Every {
    Time(Span),
    Round,
}

/// What an effect does at each interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tick {
    pub hp: u16,
    #[serde(default)]
    pub heals: bool,
    pub every: Every,
}

/// An effect that is on nobody yet, as a form or an item gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub name: Name,
    /// Once it runs, what is left.
    pub lasts: Lasts,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tick: Option<Tick>,
}

/// It belongs to its bearer's player, if any. It counts what is left, so setting the clock does not touch it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub number: u32,
    pub on: Bearer,
    pub course: Course,
    /// Minutes since its last tick.
    #[serde(default)]
    pub waited: u32,
    /// From everyone but the GMs.
    #[serde(default)]
    pub is_hidden: bool,
    /// The private thread where it began, while the rest of the table does not know of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thread: Option<ChannelId>,
}

pub struct SeenEffect {
    pub on: Bearer,
    pub course: Course,
    /// The table does not know of it.
    pub is_secret: bool,
    /// Nor does its bearer.
    pub is_hidden: bool,
    /// False on a character whom their player has put aside, and on a foe of another scene.
    pub is_in_play: bool,
}

impl Bearer {
    /// One of the foes there.
    pub fn foe(spot: Spot, name: Name) -> Self {
        Self::Foe { scene: spot.group(), name }
    }

    /// That player's character, or else a foe there.
    pub fn of(player: Option<UserId>, spot: Spot, name: Name) -> Self {
        match player {
            Some(player) => Self::Character { player, name },
            None => Self::foe(spot, name),
        }
    }

    pub fn player(&self) -> Option<UserId> {
        if let Self::Character { player, .. } = self { Some(*player) } else { None }
    }

    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Table => None,
            Self::Character { name, .. } | Self::Foe { name, .. } => Some(name),
        }
    }

    /// That news, under their name.
    pub fn line(&self, news: impl Into<Arg>) -> Phrase {
        let line = self.name().map_or(phrase!("effect-on.table"), |name| phrase!("effect-on.someone", who = name));
        line.with("news", news)
    }

    /// A private thread knows what befalls its channel's foes.
    pub fn is_out_of_sight(&self, spot: Spot) -> bool {
        self.is_in_another_scene(spot) && self.is_in_another_scene(spot.outside())
    }

    pub fn is_in_another_scene(&self, spot: Spot) -> bool {
        matches!(self, Self::Foe { scene, .. } if *scene != spot.group())
    }
}

impl Lasts {
    /// `2 rounds`, `1h30`, `la séance`.
    pub fn read(typed: &str) -> Result<Self> {
        let is_evening = |word: &Token| word.is(&["seance", "soiree", "soir", "evening", "session", "tonight"]);
        let lasts = match &tokens(typed)[..] {
            words if words.iter().any(is_evening) => Some(Self::Evening),
            [unit] if unit.is(ROUND) => Some(Self::Rounds(1)),
            [Token::Number(count), unit] if unit.is(ROUND) => whole(*count, MOST_ROUNDS).map(Self::Rounds),
            // Rounds or minutes: a wrong guess would go unseen.
            [Token::Number(_)] => None,
            span => Span::of_tokens(span).map(Self::Time),
        };
        lasts.ok_or_else(|| refusal!("effect-bad-length", typed = typed, rounds = MOST_ROUNDS))
    }

    pub fn phrase(self) -> Option<Phrase> {
        match self {
            Self::Time(span) => Some(phrase!("effect-lasts.time", time = span)),
            Self::Rounds(count) => Some(phrase!("effect-lasts.rounds", n = count)),
            Self::Evening => Some(phrase!("effect-lasts.evening")),
            Self::UntilEnded => None,
        }
    }
}

fn whole(figure: f64, most: u16) -> Option<u16> {
    (figure.fract() == 0.0 && (1.0..=f64::from(most)).contains(&figure)).then_some(figure as u16)
}

impl Tick {
    /// `-1 / 5 min`, `+2 par tour`, `1 HP every hour`. It wounds, unless it says `+` or that it heals.
    pub fn read(typed: &str) -> Result<Self> {
        let mut words = tokens(typed);
        let is_healing = |word: &Token| word.is(&["+", "soigne", "soin", "rend", "heal", "heals"]);
        let heals = words.first().is_some_and(is_healing);
        let fillers = ["-", "/", "pv", "hp", "par", "per", "every", "each", "chaque", "tous", "toutes"];
        words.retain(|word| !is_healing(word) && !word.is(&fillers));
        let tick = || {
            let (Token::Number(hp), rest) = words.split_first()? else { return None };
            let every = match rest {
                [unit] | [Token::Number(1.0), unit] if unit.is(ROUND) => Every::Round,
                span => Every::Time(Span::of_tokens(span)?),
            };
            Some(Self { hp: whole(*hp, MOST_HP)?, heals, every })
        };
        tick().ok_or_else(|| refusal!("effect-bad-tick", typed = typed, most = MOST_HP))
    }

    pub fn phrase(self) -> Phrase {
        let tick = match self.every {
            Every::Time(span) => phrase!("effect-tick.time", time = span),
            Every::Round => phrase!("effect-tick.round"),
        };
        tick.with("hp", self.change(1))
    }

    /// The hit points of that many ticks.
    pub fn total(self, times: u32) -> u32 {
        u32::from(self.hp).saturating_mul(times)
    }

    /// How many of these ticks fall on someone who has that much left, before nothing is.
    pub fn to_empty(self, left: u32, times: u32) -> u32 {
        if self.heals { times } else { times.min(left.div_ceil(self.hp.max(1).into())) }
    }

    /// `−3 HP`, for that many ticks.
    pub fn change(self, times: u32) -> Phrase {
        phrase!("effect-hp", heals = self.heals, hp = self.total(times))
    }
}

impl Course {
    /// `Poison (25 min, −1 HP / 5 min)`.
    pub fn phrase(&self) -> Phrase {
        let terms: Vec<_> = self.lasts.phrase().into_iter().chain(self.tick.map(Tick::phrase)).collect();
        let course =
            if terms.is_empty() { phrase!("effect-course.bare") } else { phrase!("effect-course.with", terms = terms) };
        course.with("name", &self.name)
    }
}

impl Effect {
    /// Whether the table at large does not know of it.
    pub fn is_untold(&self) -> bool {
        self.is_hidden || self.thread.is_some()
    }
}

impl Record for Effect {
    const KIND: Kind = Kind { game: "table", name: "effect" };
    const LIMIT: Option<usize> = Some(200);

    fn slot(&self) -> Slot<'_> {
        Slot::Numbered(self.number)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        if let Lasts::Rounds(left) = &mut self.course.lasts {
            *left = (*left).clamp(1, MOST_ROUNDS);
        }
        if let Some(Tick { every: Every::Time(span), .. }) = self.course.tick {
            self.waited %= span.minutes();
        }
        Ok(())
    }

    fn imposed(&self) -> Option<Phrase> {
        imposed_on(self.on.name().filter(|_| !self.is_untold())?, [(&self.course.name).into()])
    }
}

impl Shown for Effect {
    type Seen = SeenEffect;

    async fn seen_by(effect: Stored<Self>, reader: Reader, view: &View) -> Result<Option<SeenEffect>> {
        let (is_secret, Self { on, course, is_hidden, thread, .. }) = (effect.is_untold(), effect.into_value());
        let is_elsewhere = on.is_in_another_scene(reader.spot());
        let is_known = !is_hidden && !is_elsewhere && (reader.sees(thread) || reader.acts_for(on.player()));
        if !is_known && !reader.is_gm() {
            return Ok(None);
        }
        let is_in_play = match &on {
            Bearer::Character { player, name } => {
                view.characters(*player).await?.first().is_some_and(|it| it.name.is(name))
                    && !view.is_away(*player).await?
            }
            _ => !is_elsewhere,
        };
        Ok(Some(SeenEffect { on, course, is_secret, is_hidden, is_in_play }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_and_ticks_are_read_as_people_type_them() {
        let lengths = ["2 Tours", "un round", "toute la séance", "1h"].map(|typed| Lasts::read(typed).unwrap());
        assert_eq!(lengths, [Lasts::Rounds(2), Lasts::Rounds(1), Lasts::Evening, Lasts::Time(Span::HOUR)]);
        assert!(["3", "0 rounds", "1000 rounds", "longtemps"].iter().all(|typed| Lasts::read(typed).is_err()));
        let poison = Tick { hp: 1, heals: false, every: Every::Time(Span::TEN_MINUTES) };
        for typed in ["-1/10min", "−1 PV / 10 min", "1 PV toutes les 10 minutes", "1 hp every 10"] {
            assert_eq!(Tick::read(typed).unwrap(), poison, "{typed}");
        }
        for typed in ["+2 par tour", "heals 2 HP a round"] {
            assert_eq!(Tick::read(typed).unwrap(), Tick { hp: 2, heals: true, every: Every::Round }, "{typed}");
        }
        assert!(["1", "0 / tour", "1d6 / tour", "par tour"].iter().all(|typed| Tick::read(typed).is_err()));
    }
}
