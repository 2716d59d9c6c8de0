//! The roll card, to be read on a phone at a glance.

use serenity::all::CreateEmbed;

use super::{
    controls,
    record::{PlayedRoll, Roller},
};
use crate::{
    games::yaht6::{check, faces::Look, wording},
    rules::yaht6::{
        attribute::Attribute,
        character::Life,
        grade::Grade,
        roll::{Die, Ending, Row},
    },
    table::{Phrase, Stored, phrase},
    text::Language,
    ui::{Emojis, Reply, limits, plain, say},
};

const OPEN_COLOUR: u32 = 0x58_65_f2;
const ACCEPTED_COLOUR: u32 = 0xe0_a5_26;
const FAILED_COLOUR: u32 = 0x80_84_8e;

#[derive(Clone, Copy)]
pub struct Card<'a> {
    pub played: &'a Stored<PlayedRoll>,
    pub language: Language,
    pub emojis: &'a Emojis,
    /// A GM alone will read it, so it shows hidden difficulties and an NPC's bases.
    pub with_secrets: bool,
    /// The player asked to choose which of six dice to drop.
    pub with_drops: bool,
}

impl<'a> Card<'a> {
    /// As the table may see it.
    pub fn new(played: &'a Stored<PlayedRoll>, language: Language, emojis: &'a Emojis) -> Self {
        Self { played, language, emojis, with_secrets: false, with_drops: false }
    }

    pub fn draw(self) -> Reply {
        let (played, roll) = (self.played, &self.played.roll);
        let title = match played.roller {
            Roller::Character(_, Life::Dead) => phrase!("roll-title-dead", who = &played.name),
            Roller::Character(_, Life::Ghost) => phrase!("roll-title-ghost", who = &played.name),
            _ => phrase!("roll-title", who = &played.name, private = !played.is_public()),
        };
        let colour = match roll.ending() {
            None => OPEN_COLOUR,
            Some(Ending::Accepted) => ACCEPTED_COLOUR,
            Some(Ending::Abandoned | Ending::Lapsed) => FAILED_COLOUR,
        };
        let lines: Vec<String> =
            [self.heading(), self.throws(), self.results(), self.advice()].into_iter().flatten().collect();
        let embed = CreateEmbed::new()
            .title(limits::clip(&self.language.say(title), limits::TITLE))
            .description(lines.join("\n"))
            .colour(colour);
        Reply::card(embed).rows(controls::rows(self))
    }

    pub(super) fn look(self, die: Die) -> Look {
        let roll = &self.played.roll;
        // Once nothing can be rerolled, what matters is the save.
        let held = if roll.is_flexible() { die.held } else { die.saved };
        Look { face: die.face, held, cursed: die.face.is_some_and(|face| roll.setup().vice.curses(face)) }
    }

    /// What the roll is for, and under which conditions.
    fn heading(self) -> Vec<String> {
        let (played, language) = (self.played, self.language);
        let action = played.action.as_ref().map(|action| phrase!("roll-action", action = action));
        let item = played.tool().map(|tool| phrase!("roll-item", item = &tool.name));
        let remarks: Vec<Phrase> = played.remarks.iter().copied().map(Phrase::from).collect();
        let remarks = (!remarks.is_empty()).then(|| phrase!("roll-remarks", remarks = remarks));
        let changed = played.has_changed_action().then(|| phrase!("roll-action-changed"));
        let phrases = action
            .into_iter()
            .chain(item)
            .chain(wording::conditions(played.roll.setup()))
            .chain(remarks)
            .chain(changed);
        phrases.map(|phrase| language.say(phrase)).collect()
    }

    fn throws(self) -> Vec<String> {
        let (roll, language) = (&self.played.roll, self.language);
        let past = |row: &Row, is_rerolled: bool| -> String {
            let look = |die: &Die| Look { held: if is_rerolled { die.held } else { die.saved }, ..self.look(*die) };
            row.iter().map(|die| look(die).show(self.emojis)).collect::<Vec<String>>().join(" ")
        };
        let earlier =
            roll.earlier().iter().map(|row| past(row, true)).chain(roll.unaided().map(|row| past(row, false)));
        let mut lines: Vec<String> = earlier
            .zip(1_u8..)
            .map(|(dice, throw)| format!("-# {} {dice}", say!(language, "roll-throw", throw = throw)))
            .collect();

        let dice = roll.dice().iter().enumerate().map(|(place, die)| {
            let shown = self.look(*die).show(self.emojis);
            if roll.dropped() == Some(place) { format!("({shown})") } else { shown }
        });
        lines.push(format!("## {}", dice.collect::<Vec<String>>().join(" ")));
        if let Some(place) = roll.dropped() {
            lines.push(say!(language, "roll-dropped", die = wording::die_name(roll.dice()[place])));
        }
        lines
    }

    fn results(self) -> Vec<String> {
        let (roll, language) = (&self.played.roll, self.language);
        if matches!(roll.ending(), Some(Ending::Abandoned | Ending::Lapsed)) {
            return Vec::new();
        }
        let grades = roll.grades();
        let mut lines: Vec<String> =
            roll.aim().iter().map(|attribute| self.result(attribute, grades[attribute])).collect();
        if let Some(curse) = roll.setup().vice.curse().filter(|_| roll.hand().lacks_mandatory(roll.setup())) {
            lines.push(say!(language, "roll-mandatory-missing", face = curse.mandatory.pips()));
        }
        lines
    }

    fn result(self, attribute: Attribute, grade: Grade) -> String {
        let (played, language) = (self.played, self.language);
        let base = if self.with_secrets { played.base(attribute) } else { played.public_base(attribute) };
        let line = format!("{} {}", wording::dot(attribute), language.say(wording::result(attribute, base, grade)));
        let verdict = match played.tiers(attribute) {
            None => return line,
            Some(_) if played.has_secret() && !self.with_secrets => phrase!("verdict-hidden"),
            Some(tiers) => check::verdict(tiers, Some((base.unwrap_or(0), grade))),
        };
        format!("{line} · {}", language.say(verdict))
    }

    /// Where the roll stands, and what can be done next.
    fn advice(self) -> Vec<String> {
        let (roll, language) = (&self.played.roll, self.language);
        let saved: Vec<String> = (roll.dice().iter().enumerate())
            .filter(|(place, die)| die.saved && roll.dropped() != Some(*place))
            .map(|(_, die)| wording::digit(die.face))
            .collect();
        let status = say!(
            language,
            "roll-status",
            progress = wording::progress(roll),
            count = saved.len(),
            saved = saved.join(" ")
        );
        let aid = roll.setup().aid;
        let next = if roll.picked_group().is_some() {
            Some(plain!(language, "roll-advice-lowering"))
        } else {
            (roll.is_open() && roll.throw() == 1).then(|| plain!(language, "roll-advice-first"))
        };
        let aid = aid.map(|aid| if roll.is_open() { language.say(wording::aid(aid)) } else { language.say(aid) });
        std::iter::once(status).chain(aid.into_iter().chain(next).map(|small| format!("-# {small}"))).collect()
    }
}
