//! The roll card, to be read on a phone at a glance, and under it the legal moves.

use serde::{Deserialize, Serialize};

use super::{check_button::CheckButton, faces::DieImage, hint, pieces::titled};
use crate::{
    games::yaht6::{
        actions::{
            roll::{self, Begun},
            wording,
        },
        records::{PlayedRoll, Sight, Tool, Venue},
    },
    rules::yaht6::{
        attribute::Attribute,
        character::Life,
        grade::Grade,
        roll::{Die, Ending, Move, Row as DiceRow},
    },
    table::{Id, Lens, Phrase, Result, Seen, phrase},
    text::{Language, Word},
    ui::{Answer, Button, ButtonStyle, Emojis, MenuOption, PushButton, Reply, Row, button_rows, limits, plain, say},
};

/// In a menu of items, whose other values are places.
pub const NO_ITEM: &str = "none";
const OPEN_COLOUR: u32 = 0x58_65_f2;
const ACCEPTED_COLOUR: u32 = 0xe0_a5_26;
const FAILED_COLOUR: u32 = 0x80_84_8e;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollButton {
    /// The move, with the [`stamp`](roll::stamp) of the state that it was drawn for.
    Play(Id<PlayedRoll>, usize, Move),
    /// The menu of dice to throw again, with the stamp of a reroll.
    Throw(Id<PlayedRoll>, usize),
    /// The menu of attributes and items.
    Aim(Id<PlayedRoll>),
    /// The menu of items alone.
    Wield(Id<PlayedRoll>),
    /// Takes the tool at that place. Only a card from an earlier release has it.
    Arm(Id<PlayedRoll>, usize),
    /// Shows or hides the buttons that mark one of six dice.
    Drops(Id<PlayedRoll>, bool),
    Reveal(Id<PlayedRoll>),
    TellGm(Id<PlayedRoll>),
    Peek(Id<PlayedRoll>),
    Damage(Id<PlayedRoll>),
    Again(Id<PlayedRoll>),
    /// Posts an open roll's card anew.
    Resume(Id<PlayedRoll>),
}

impl Button for RollButton {
    const SCOPE: &'static str = "roll";
}

/// The card of a roll that was just asked for. It goes to those who may see that roll, wherever it was asked.
pub async fn begun(own: &Lens, emojis: &Emojis, begun: Begun) -> Result<Reply> {
    let (lens, played) = match own.for_table().try_get(begun.roll).await? {
        Some(played) if played.venue != Venue::InPrivate => (own.for_table(), played),
        _ => (own.clone(), own.get(begun.roll).await?),
    };
    let answer = if lens.is_private() { Answer::Private } else { Answer::Public };
    let (reply, language) = (RollCard::new(&played, lens.language(), emojis).draw().to(answer), lens.language());
    Ok(match begun.lapsed {
        _ if begun.was_open => reply.saying(say!(language, "roll-still-open")),
        Some(old) if lens.try_get(old).await?.is_some() => reply.saying(say!(language, "roll-previous-lapsed")),
        _ => reply,
    })
}

/// For a button that found a roll open. It may be a double tap, so the card is offered rather than posted twice.
pub fn still_open(language: Language, roll: Id<PlayedRoll>) -> Reply {
    let resume = RollButton::Resume(roll).button(plain!(language, "roll-resume"));
    Reply::text(say!(language, "roll-one-at-a-time")).buttons(vec![resume]).to(Answer::Private)
}

/// A private roll, as the table now sees it.
pub async fn revealed(table: &Lens, emojis: &Emojis, id: Id<PlayedRoll>) -> Result<Reply> {
    let (language, played) = (table.language(), table.get(id).await?);
    let lines = [phrase!("roll-revealed", who = table.me())].into_iter().chain(tally(table, &played).await?);
    Ok(RollCard::new(&played, language, emojis).draw().saying(language.lines(lines)))
}

/// How many private rolls this one was among.
pub async fn tally(lens: &Lens, played: &Seen<PlayedRoll>) -> Result<Option<Phrase>> {
    let Some(run) = played.run else { return Ok(None) };
    Ok(lens.try_get(run).await?.map(|run| run.tally()))
}

#[derive(Clone, Copy)]
pub struct RollCard<'a> {
    pub played: &'a Seen<PlayedRoll>,
    pub language: Language,
    pub emojis: &'a Emojis,
    /// The player asked to choose which of six dice to drop.
    pub with_drops: bool,
}

impl<'a> RollCard<'a> {
    pub fn new(played: &'a Seen<PlayedRoll>, language: Language, emojis: &'a Emojis) -> Self {
        Self { played, language, emojis, with_drops: false }
    }

    pub fn draw(self) -> Reply {
        let (played, roll) = (self.played, &self.played.roll);
        let title = match played.life {
            Some(Life::Dead) => phrase!("roll-title-dead", who = &played.name),
            Some(Life::Ghost) => phrase!("roll-title-ghost", who = &played.name),
            _ => phrase!("roll-title", who = &played.name, private = !played.is_public),
        };
        let colour = match roll.ending() {
            None => OPEN_COLOUR,
            Some(Ending::Accepted) => ACCEPTED_COLOUR,
            Some(Ending::Abandoned | Ending::Lapsed) => FAILED_COLOUR,
        };
        let title = format!("{} · {}", self.language.say(title), self.dice());
        let lines = [self.heading(), self.results(), self.advice()].concat();
        let reply = Reply::card(titled(&title, &lines.join("\n"), colour)).rows(rows(self));
        let reply = reply.thumbnail(played.portrait.clone());
        // A check's card keeps the outcome of a roll that was played in private.
        let is_told_elsewhere = played.venue == Venue::InPrivate;
        if roll.is_open() { reply } else { reply.with_menu(self.language).fleeting_if(is_told_elsewhere) }
    }

    pub fn rows(self) -> Vec<Row> {
        rows(self)
    }

    fn image(self, die: Die) -> DieImage {
        let roll = &self.played.roll;
        // Once nothing can be rerolled, what matters is the save.
        let held = if roll.is_flexible() { die.held } else { die.saved };
        DieImage { face: die.face, held, cursed: die.face.is_some_and(|face| roll.setup().vice.curses(face)) }
    }

    /// What the roll is for, and under which conditions.
    fn heading(self) -> Vec<String> {
        let (played, language) = (self.played, self.language);
        let action = played.action.as_ref().map(|action| phrase!("roll-action", action = action));
        let item = played.tool().map(|tool| phrase!("roll-item", item = &tool.name));
        let remarks: Vec<_> = played.remarks.iter().copied().map(Phrase::from).collect();
        let remarks = (!remarks.is_empty()).then(|| phrase!("roll-remarks", remarks = remarks));
        let changed = played.has_changed_action.then(|| phrase!("roll-action-changed"));
        let conditions = wording::conditions(played.roll.setup());
        let small = conditions.into_iter().chain(remarks).map(|phrase| format!("-# {}", language.say(phrase)));
        action.into_iter().chain(item).chain(changed).map(|phrase| language.say(phrase)).chain(small).collect()
    }

    /// As they lie. They stand in the title, beside the name.
    pub fn dice(self) -> String {
        let roll = &self.played.roll;
        let dice = roll.dice().iter().enumerate().map(|(place, die)| {
            let shown = self.image(*die).show(self.emojis);
            if roll.dropped() == Some(place) { format!("({shown})") } else { shown }
        });
        dice.collect::<Vec<_>>().join(" ")
    }

    /// The earlier throws, on one line.
    fn history(self) -> Option<String> {
        let roll = &self.played.roll;
        let past = |row: &DiceRow, is_rerolled: bool| -> String {
            let image =
                |die: &Die| DieImage { held: if is_rerolled { die.held } else { die.saved }, ..self.image(*die) };
            row.iter().map(|die| image(die).show(self.emojis)).collect::<Vec<_>>().join(" ")
        };
        let earlier =
            roll.earlier().iter().map(|row| past(row, true)).chain(roll.unaided().map(|row| past(row, false)));
        let earlier: Vec<_> = earlier.collect();
        (!earlier.is_empty()).then(|| format!("{} {}", say!(self.language, "roll-earlier"), earlier.join(" → ")))
    }

    fn results(self) -> Vec<String> {
        let (roll, language) = (&self.played.roll, self.language);
        if matches!(roll.ending(), Some(Ending::Abandoned | Ending::Lapsed)) {
            return Vec::new();
        }
        if !self.played.sight.result {
            return vec![language.say(Vec::from(roll.aim())), say!(language, "roll-blind")];
        }
        let missing = roll.setup().vice.curse().filter(|_| roll.hand().lacks_mandatory(roll.setup()));
        let failure = missing.map(|curse| say!(language, "roll-mandatory-failure", face = curse.mandatory.pips()));
        let grades = roll.grades();
        let results = roll.aim().iter().map(|each| self.result(each, grades[each], missing.is_some()));
        let sums: Vec<_> = roll.aim().iter().map(|each| language.say(self.sum(each, grades[each]))).collect();
        failure.into_iter().chain(results).chain([format!("-# {}", sums.join(" · "))]).collect()
    }

    /// `is_settled` if a line above gives every attribute's outcome.
    fn result(self, attribute: Attribute, grade: Grade, is_settled: bool) -> String {
        let (played, language) = (self.played, self.language);
        let total = played.total(attribute, grade);
        let outcome = match (grade.critical, played.verdict(attribute)) {
            (Some(critical), _) if !is_settled => phrase!("roll-outcome-critical", critical = critical.word()),
            (None, Some((reached, count))) => {
                phrase!("roll-outcome-judged", total = total, success = reached > 0, reached = reached, count = count)
            }
            _ => phrase!("roll-outcome", total = total),
        };
        let (dot, name, degree) = (wording::dot(attribute), language.say(attribute), grade.degree);
        format!("{dot} {} · {name} {degree}", language.say(outcome))
    }

    /// How a total came about.
    fn sum(self, attribute: Attribute, grade: Grade) -> Phrase {
        let sum = wording::arithmetic(self.played.base(attribute), grade);
        match self.played.difficulty.get(&attribute) {
            Some(tiers) => phrase!("roll-sum-against", sum = sum, difficulty = tiers.to_string()),
            None if self.played.is_judged_on(attribute) => phrase!("roll-sum-hidden", sum = sum),
            None => phrase!("roll-sum", sum = sum),
        }
    }

    /// Where the roll stands, and what can be done next. A closed one folds to what happened.
    pub fn advice(self) -> Vec<String> {
        let (roll, language) = (&self.played.roll, self.language);
        match roll.ending() {
            Some(Ending::Accepted) => return Vec::new(),
            Some(ending) => return vec![format!("**{}**", language.say(ending))],
            None => {}
        }
        let saved: Vec<_> = (roll.dice().iter().enumerate())
            .filter(|(place, die)| die.saved && roll.dropped() != Some(*place))
            .map(|(_, die)| wording::digit(die.face))
            .collect();
        let saved = (!saved.is_empty()).then(|| say!(language, "roll-saved", saved = saved.join(" ")));
        let aid = roll.setup().aid;
        let beside = saved.or_else(|| aid.filter(|_| roll.is_flexible()).map(|aid| language.say(aid)));
        let status = [language.say(wording::progress(roll))].into_iter().chain(beside).collect::<Vec<_>>().join(" · ");
        let next = if roll.picked_group().is_some() {
            Some(plain!(language, "roll-advice-lowering"))
        } else if roll.is_flexible() {
            (self.played.is_lesson && roll.throw() == 1).then(|| plain!(language, "roll-advice-first"))
        } else {
            // The aid alone keeps it open.
            aid.map(|aid| language.say(wording::aid(aid)))
        };
        let dropped = roll.dropped().map(|it| say!(language, "roll-dropped", die = wording::die_name(roll.dice()[it])));
        let lines = [dropped, self.history(), Some(status), next];
        lines.into_iter().flatten().map(|small| format!("-# {small}")).collect()
    }
}

fn rows(card: RollCard<'_>) -> Vec<Row> {
    let roll = &card.played.roll;
    if !roll.is_open() {
        return rows_of(3, &afterwards(card));
    }
    // A Peek. The dice are played on the public card, which lacks only the items of a closed sheet.
    if card.played.is_public_here && card.played.is_privileged && card.played.venue != Venue::InPrivate {
        return item_menu(card).filter(|_| roll.is_flexible()).into_iter().collect();
    }
    let moves = roll.moves();
    let offer = |wanted: fn(&Move) -> bool| -> Vec<PushButton> {
        moves.iter().copied().filter(wanted).filter_map(|each| labelled(card, each)).collect()
    };
    if roll.picked_group().is_some() {
        let steps = offer(|each| matches!(each, Move::Step(..)));
        return [button_rows(steps), button_rows(offer(|each| matches!(each, Move::Accept | Move::Unpick)))].concat();
    }

    let mut main = offer(|each| matches!(each, Move::Reroll | Move::Accept | Move::Abandon | Move::MendAll));
    // Holding the last die must not slide Accept under a finger that was aiming for Reroll.
    if roll.is_flexible() && !roll.allows(Move::Reroll) {
        main.splice(0..0, labelled(card, Move::Reroll).map(|reroll| reroll.disabled(true)));
    }
    // Six dice, their drops and the menus would not fit together.
    let shows_drops = roll.dropped().is_some() && (card.with_drops || !roll.is_flexible());
    if roll.dropped().is_some() && roll.is_flexible() {
        let label = if shows_drops { phrase!("back") } else { phrase!("roll-choose-drop") };
        main.push(RollButton::Drops(card.played.id(), !shows_drops).button(card.language.plain(label)));
    }
    main.extend(hint::button(card.played, card.language));

    let aids = if shows_drops {
        offer(|each| matches!(each, Move::Drop(_)))
    } else {
        offer(|each| matches!(each, Move::Mend(_) | Move::Nudge { .. } | Move::PickGroup(_)))
    };
    // A fight sets the attributes.
    let menu = match card.played.clash {
        Some(_) => item_menu(card).filter(|_| roll.aim().contains(Attribute::Power)),
        None => Some(change_menu(card)),
    };
    let menus = Vec::from_iter(menu.filter(|_| roll.is_flexible() && !shows_drops));
    let is_on_closed_sheet = card.played.life.is_some() && !card.played.sight.sheet;
    main.extend(is_on_closed_sheet.then(|| peek(card)));
    let throw = roll.is_flexible().then(|| throw_menu(card));
    [button_rows(dice(card)), Vec::from_iter(throw), rows_of(3, &main), rows_of(2, &aids), menus].concat()
}

/// A phone shows three short labels side by side, or two long ones.
fn rows_of(width: usize, buttons: &[PushButton]) -> Vec<Row> {
    buttons.chunks(width).map(|row| Row::Buttons(row.to_vec())).collect()
}

/// Any reroll in one round trip. Each option's value is its die's place.
fn throw_menu(card: RollCard<'_>) -> Row {
    let (roll, language) = (&card.played.roll, card.language);
    let option = |(place, die): (usize, &Die)| {
        let label = plain!(language, "roll-throw-die", face = die.face?.pips(), place = place + 1);
        Some(MenuOption::new(format!("{label} {}", card.image(*die).marks()).trim_end(), place))
    };
    let options: Vec<_> = roll.dice().iter().enumerate().filter_map(option).collect();
    let (address, count) = (RollButton::Throw(card.played.id(), roll::stamp(roll, Move::Reroll)), options.len());
    Row::Menu(address.menu(plain!(language, "roll-throw-menu"), options).min_values(1).max_values(count as u8))
}

fn play(card: RollCard<'_>, chosen: Move) -> RollButton {
    RollButton::Play(card.played.id(), roll::stamp(&card.played.roll, chosen), chosen)
}

fn labelled(card: RollCard<'_>, chosen: Move) -> Option<PushButton> {
    // A figure beside Reroll would read as a number of dice.
    let label =
        if chosen == Move::Reroll { phrase!("roll-reroll") } else { wording::label(&card.played.roll, chosen)? };
    Some(play(card, chosen).button(card.language.plain(label)).style(match chosen {
        Move::Reroll => ButtonStyle::Primary,
        Move::Accept => ButtonStyle::Success,
        Move::Abandon => ButtonStyle::Danger,
        _ => ButtonStyle::Secondary,
    }))
}

/// A die that cannot be pressed keeps its place, greyed.
fn dice(card: RollCard<'_>) -> Vec<PushButton> {
    let roll = &card.played.roll;
    let button = |(place, die): (usize, &Die)| {
        let (image, toggle) = (card.image(*die), if die.held { Move::Release(place) } else { Move::Hold(place) });
        let button = match image.emoji(card.emojis) {
            Some(emoji) => play(card, toggle).button(wording::digit(die.face)).emoji(emoji),
            None => play(card, toggle).button(format!("{} {}", wording::digit(die.face), image.marks()).trim_end()),
        };
        let style = if image.held && die.face.is_some() { ButtonStyle::Primary } else { ButtonStyle::Secondary };
        button.style(style).disabled(!roll.allows(toggle))
    };
    roll.dice().iter().enumerate().map(button).collect()
}

/// Attributes and items share a menu, which spares a row. Nothing is ticked, so one tap replaces either.
fn change_menu(RollCard { played, language, .. }: RollCard<'_>) -> Row {
    /// Beside the attributes, and "no item".
    const TOOLS: usize = limits::CHOICES - 5;
    // Not every roll of Power is a sword stroke, so the equipped weapon is offered rather than applied.
    let weapon = played.weapon_on_offer.map(|place| {
        let named = played.tools.get(place).map(|tool| phrase!("roll-item", item = &tool.name));
        (place, language.plain(named.unwrap_or(phrase!("roll-with-weapon"))))
    });
    let attribute = |it: &Attribute| MenuOption::new(language.plain(*it), it.word()).icon(wording::dot(*it));
    let tools = played.tools.iter().enumerate().map(|(place, tool)| (place, tool_label(tool, language)));
    let unnamed = weapon.clone().filter(|_| played.tools.is_empty());
    let tools = tools.chain(unnamed).take(TOOLS).map(|(place, label)| MenuOption::new(label, place).icon("🗡️"));
    let none = played.wielded.map(|_| MenuOption::new(plain!(language, "roll-no-item"), NO_ITEM));
    let options: Vec<_> = Attribute::ALL.iter().map(attribute).chain(tools).chain(none).collect();
    let hint = match weapon {
        Some((_, weapon)) => plain!(language, "roll-change-armed", weapon = weapon),
        None if played.tools.is_empty() => plain!(language, "roll-change-aim"),
        None => plain!(language, "roll-change-either"),
    };
    let most = options.len().min(Attribute::ALL.len() + 1) as u8;
    Row::Menu(RollButton::Aim(played.id()).menu(hint, options).min_values(1).max_values(most))
}

/// Each option's value is its place, and that of "no item" is not a number.
fn item_menu(RollCard { played, language, .. }: RollCard<'_>) -> Option<Row> {
    let option =
        |(place, tool)| MenuOption::new(tool_label(tool, language), place).selected(played.wielded == Some(place));
    let none = MenuOption::new(plain!(language, "roll-no-item"), NO_ITEM);
    let options = || played.tools.iter().enumerate().map(option).chain([none]).collect();
    (!played.tools.is_empty())
        .then(|| Row::Menu(RollButton::Wield(played.id()).menu(plain!(language, "roll-change-item"), options())))
}

fn peek(card: RollCard<'_>) -> PushButton {
    RollButton::Peek(card.played.id()).button(plain!(card.language, "peek"))
}

/// What a closed roll leads to.
fn afterwards(card: RollCard<'_>) -> Vec<PushButton> {
    let (played, language) = (card.played, card.language);
    let id = card.played.id();
    let check = played.check.map(|(check, _)| check);
    let correct = |check| CheckButton::Correct(check).button(plain!(language, "check-correct"));
    let can_tell_gm = !played.is_public && !played.is_confided && card.played.owner().is_some();
    [
        (!played.is_public).then(|| RollButton::Reveal(id).button(plain!(language, "roll-reveal"))),
        can_tell_gm.then(|| RollButton::TellGm(id).button(plain!(language, "roll-tell-gm"))),
        (played.sight != Sight::ALL).then(|| peek(card)),
        played.can_harm.then(|| RollButton::Damage(id).button(plain!(language, "harm-open"))),
        hint::button(card.played, language),
        check.filter(|_| played.venue == Venue::OnCheck).map(correct),
        // A check has one attempt.
        check
            .is_none()
            .then(|| RollButton::Again(id).button(plain!(language, "roll-again")).style(ButtonStyle::Primary)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// `Dagger · Power 16`.
pub fn tool_label(tool: &Tool, language: Language) -> String {
    let bases = tool.bases.iter().map(|(attribute, base)| format!(" · {} {base}", language.plain(*attribute)));
    format!("{}{}", tool.name, bases.collect::<String>())
}
