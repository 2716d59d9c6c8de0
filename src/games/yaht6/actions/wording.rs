//! Rolls and hearts in words, for the journal, Discord and the terminal alike.

use crate::{
    rules::yaht6::{
        aid::Aid,
        attribute::{Attribute, Base},
        face::Face,
        grade::{Critical, Grade},
        health::{Bar, HEART, MAX_HEARTS, STARTING_HEARTS},
        roll::{Die, Move, Roll},
        setup::Setup,
        vice::Vice,
    },
    table::{Phrase, phrase, phrase_for},
    text::Word,
};

/// The book's colours.
pub fn dot(attribute: Attribute) -> &'static str {
    match attribute {
        Attribute::Power => "🔴",
        Attribute::Magic => "🟢",
        Attribute::Dexterity => "🟡",
        Attribute::Talent => "🔵",
    }
}

/// `+ 2` or `- 8`.
pub fn term(amount: i32) -> String {
    format!("{} {}", if amount < 0 { '-' } else { '+' }, amount.abs())
}

/// `24 = 20 + 2 + 2`: the base, the modifier and the premium. With no base, `+4 = +2 + 2`.
pub fn arithmetic(base: Option<Base>, grade: Grade) -> String {
    let (modifier, premium) = (grade.degree.modifier(), term(grade.premium));
    match base {
        Some(base) => format!("{} = {base} {} {premium}", grade.total(base), term(modifier)),
        None => format!("{:+} = {modifier:+} {premium}", grade.bonus()),
    }
}

pub fn result(attribute: Attribute, base: Option<Base>, grade: Grade) -> Phrase {
    phrase!(
        "roll-result",
        attribute = attribute,
        degree = grade.degree.to_string(),
        sum = arithmetic(base, grade),
        critical = grade.critical.map_or("none", Critical::word),
    )
}

/// The throw and the rerolls left, or how the roll ended.
pub fn progress(roll: &Roll) -> Phrase {
    roll.ending()
        .map_or_else(|| phrase!("roll-progress", throw = roll.throw(), left = roll.rerolls_left()), Phrase::from)
}

/// What departs from the plain game, the aid aside.
pub fn conditions(setup: &Setup) -> Vec<Phrase> {
    let vice = match setup.vice {
        Vice::None => None,
        Vice::DeadDie => Some(phrase!("roll-dead-die")),
        Vice::Curse(curse) => {
            Some(phrase!("roll-curse", cursed = curse.cursed.pips(), mandatory = curse.mandatory.pips()))
        }
    };
    let boost = (setup.boost > 0).then(|| phrase!("roll-boost", degrees = setup.boost));
    [vice, boost, (!setup.criticals).then(|| phrase!("roll-no-criticals"))].into_iter().flatten().collect()
}

/// The aid's name, and what it does.
pub fn aid(aid: Aid) -> Phrase {
    phrase!("aid-line", aid = aid, effect = phrase_for!("aid-effect", aid))
}

/// A face as a digit, and the dead die as `X`.
pub fn digit(face: Option<Face>) -> String {
    face.map_or_else(|| "X".to_owned(), |face| face.to_string())
}

/// What a move does, as its button says it. Dice and attributes have controls of their own.
pub fn label(roll: &Roll, chosen: Move) -> Option<Phrase> {
    let die = |place: usize| -> Die { roll.dice()[place] };
    let is_free = roll.setup().aid == Some(Aid::FreeRerolls);
    Some(match chosen {
        Move::Hold(_) | Move::Release(_) | Move::Aim(_) => return None,
        Move::Reroll => phrase!("move-reroll", left = roll.rerolls_left()),
        Move::Accept => phrase!("move-accept"),
        Move::Abandon => phrase!("move-abandon"),
        Move::Drop(place) => phrase!("move-drop", die = die_name(die(place))),
        Move::Mend(place) => phrase!("move-mend", free = is_free, die = die_name(die(place))),
        Move::MendAll => phrase!("move-mend-all", free = is_free),
        Move::Nudge { from, to } => phrase!("move-nudge", from = from.pips(), to = to.pips()),
        Move::PickGroup(face) => phrase!("move-pick-group", face = face.pips()),
        Move::Step(place, to) => phrase!("move-step", place = place + 1, from = digit(die(place).face), to = to.pips()),
        Move::Unpick => phrase!("back"),
    })
}

/// Two dice of one face differ by whether they weigh on the save.
pub fn die_name(die: Die) -> Phrase {
    die.face.map_or_else(|| phrase!("die-dead"), |face| phrase!("die-live", face = face.pips(), saved = die.saved))
}

/// `❤️❤️💔 9/12 HP`. A bar too long for a line keeps only its figure.
pub fn hearts(bar: Bar) -> Phrase {
    let heart = |place: u32| match bar.hp().saturating_sub(place * HEART) {
        0 => "🖤",
        HEART.. => "❤️",
        _ => "💔",
    };
    let icons = if bar.hearts() > MAX_HEARTS { heart(0).to_owned() } else { (0..bar.hearts()).map(heart).collect() };
    phrase!("hearts", icons = icons, figure = bar.to_string())
}

/// For a line of the party, which a long bar would wrap.
pub fn hearts_in_brief(bar: Bar) -> Phrase {
    let icon = if bar.is_empty() { "🖤" } else { "❤️" };
    if bar.hearts() <= STARTING_HEARTS {
        hearts(bar)
    } else {
        phrase!("hearts", icons = icon, figure = bar.to_string())
    }
}

pub fn hearts_if_known(bar: Option<Bar>) -> Phrase {
    bar.map_or_else(|| phrase!("figure-closed"), hearts)
}
