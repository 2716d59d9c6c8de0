//! A check's card (what is asked, who has answered, the verdicts), and the cards that follow from it.

pub use super::check_button::CheckButton;
use super::{
    pieces::{GM_COLOUR, titled},
    posting,
    roll::{self, RollButton, RollCard},
};
use crate::{
    games::yaht6::{
        actions::{
            check::Correction,
            results::{answer_line, summary},
            roll::Begun,
            wording,
        },
        records::{Check, PlayedRoll, SeenCheck, SeenRoll, Venue},
    },
    rules::yaht6::{attribute::Attribute, roll::Ending},
    table::{Id, Lens, Phrase, Result, Seen, phrase},
    text::Language,
    ui::{Answer, Button, ButtonStyle, Card, Emojis, Menu, Reply, Row, limits, plain, say},
};

/// Characters of the card. A crowd that needs more is shown in brief, so that nobody is cut off.
const ROOM_FOR_ANSWERS: usize = 2000;
const BRIEF_NAME: usize = 24;

pub async fn draw(lens: Lens, id: Id<Check>) -> Result<Reply> {
    Ok(card(&lens.get(id).await?, lens.language()))
}

/// What stands on a check's message: its card, or the roll that has taken its place.
pub async fn current(lens: Lens, emojis: &Emojis, id: Id<Check>) -> Result<Reply> {
    let check = lens.get(id).await?;
    Ok(match check.played_on_it() {
        Some(roll) => RollCard::new(&lens.get(roll).await?, lens.language(), emojis).draw(),
        None => card(&check, lens.language()),
    })
}

/// With the way to each roll that was played in private, and that the reader may act for.
pub fn peek(check: &SeenCheck, language: Language) -> Reply {
    let rolls = check.within_reach.iter().map(|(roll, name)| RollButton::Peek(*roll).option(name));
    Reply::card(frame(check, language))
        .rows(Menu::of_controls(plain!(language, "check-open-roll"), rolls).map(Row::Menu))
}

fn card(check: &Seen<Check>, language: Language) -> Reply {
    let (id, has_answers, mut buttons) = (check.id(), !check.answers.is_empty(), Vec::new());
    let is_private = |played: &SeenRoll| played.venue == Venue::InPrivate;
    if check.awaited.is_empty() && has_answers {
        // For a latecomer, or for someone who has dismissed their dice.
        let may_serve = check.called.is_empty() || check.answers.iter().any(|it| is_private(it) && it.roll.is_open());
        buttons.extend(may_serve.then(|| CheckButton::Roll(id, None, 0).button(plain!(language, "check-roll"))));
    } else {
        buttons.push(CheckButton::Roll(id, None, 0).button(plain!(language, "check-roll")).style(ButtonStyle::Primary));
        let armed =
            check.weapon.as_ref().map_or(phrase!("check-roll-armed"), |it| phrase!("check-roll-with", weapon = it));
        buttons.extend(
            check.has_weapon.then(|| CheckButton::Armed(id).button(language.plain(armed)).style(ButtonStyle::Primary)),
        );
        buttons.push(CheckButton::Prepare(id).button(plain!(language, "check-prepare")));
    }
    if !check.knows_difficulty || check.answers.iter().any(|answer| !answer.sight.sheet || is_private(answer)) {
        buttons.push(CheckButton::Peek(id).button(plain!(language, "peek")));
    }
    // Until then, an undo withdraws the check.
    if check.defender.is_none() && has_answers {
        buttons.push(CheckButton::Correct(id).button(plain!(language, "check-correct")));
    }
    // The bot cannot edit a card in a channel that it does not see.
    if check.card.is_none() && has_answers {
        buttons.push(CheckButton::Refresh(id).button(plain!(language, "refresh")));
    }
    Reply::card(frame(check, language)).buttons(buttons).with_menu(language)
}

/// The card of a new check. It notifies those that it calls, or else those that it waits for, GMs aside.
pub async fn asked(lens: &Lens, id: Id<Check>) -> Result<Reply> {
    let (table, gms) = (lens.for_table(), lens.gms().await?);
    let check = table.get(id).await?;
    let awaited = check.awaited.iter().map(|player| player.id);
    Ok(card(&check, table.language())
        .notifying(awaited.filter(|user| check.called.contains(user) || !gms.contains(user))))
}

pub fn frame(check: &SeenCheck, language: Language) -> Card {
    let mut lines: Vec<_> = check.action.iter().map(|action| say!(language, "roll-action", action = action)).collect();
    let demands = check.attributes.iter().zip(check.demands.clone());
    lines.extend(demands.map(|(attribute, demand)| format!("{} {}", wording::dot(attribute), language.say(demand))));
    if let Some((defender, edge)) = check.defender.as_ref().filter(|(_, edge)| *edge != 0) {
        lines.push(say!(language, "check-edge", who = defender, edge = format!("{edge:+}")));
    }
    lines.extend((!check.criticals).then(|| say!(language, "roll-no-criticals")));
    lines.extend(check.is_blind.then(|| say!(language, "roll-blind")));
    lines.push(String::new());
    let in_full: Vec<_> = check.answers.iter().map(|played| with_dice(played, language)).collect();
    if in_full.iter().map(|line| line.chars().count()).sum::<usize>() <= ROOM_FOR_ANSWERS {
        lines.extend(in_full);
    } else {
        lines.extend(check.answers.iter().map(|played| in_brief(played, language)));
    }
    lines.extend(check.winners.iter().map(|winner| language.say(winner.clone())));
    if !check.awaited.is_empty() {
        lines.push(say!(language, "check-awaited", who = Vec::from_iter(&check.awaited)));
    }
    titled(&language.say(check.title.clone()), lines.join("\n").trim_end(), GM_COLOUR)
}

/// One player's line, and under it the dice that no public card shows.
fn with_dice(played: &SeenRoll, language: Language) -> String {
    let line = language.say(answer_line(played));
    if played.venue != Venue::InPrivate || !played.sight.result {
        return line;
    }
    let dice = played.roll.dice().iter().map(|die| format!("`{}`", wording::digit(die.face)));
    let progress = played.roll.is_open().then(|| wording::progress(&played.roll));
    let item = played.tool().map(|tool| phrase!("roll-item", item = &tool.name));
    let remarks = played.remarks.iter().copied().map(Phrase::from);
    let notes = progress.into_iter().chain(item).chain(wording::conditions(played.roll.setup())).chain(remarks);
    let notes: String = notes.map(|note| format!(" · {}", language.say(note))).collect();
    format!("{line}\n-# {}{notes}", dice.collect::<Vec<_>>().join(" "))
}

/// One player's line, in colours and marks.
fn in_brief(played: &SeenRoll, language: Language) -> String {
    let result = |attribute: Attribute| {
        let mark = match played.verdict(attribute) {
            None => String::new(),
            Some((0, _)) => "❌".to_owned(),
            Some((_, 1)) => "✅".to_owned(),
            Some((reached, count)) => format!("✅{reached}/{count}"),
        };
        format!(" {}{}{mark}", wording::dot(attribute), played.total(attribute, played.roll.grades()[attribute]))
    };
    let results = match played.roll.ending() {
        None => " 🎲".to_owned(),
        Some(Ending::Accepted) if !played.sight.result => " 🙈".to_owned(),
        Some(Ending::Accepted) => played.aim().iter().map(result).collect(),
        Some(Ending::Abandoned | Ending::Lapsed) => " ❌".to_owned(),
    };
    let changed = if played.has_changed_action { " ⚠️" } else { "" };
    format!("**{}**{results}{changed}", language.say(limits::clip(&played.name, BRIEF_NAME)))
}

/// Has the check that this roll answers redrawn, once the reply is sent.
fn with_refresh(reply: Reply, played: &SeenRoll) -> Reply {
    match played.check {
        Some((check, Some(card))) => reply.then_refresh(card, move |lens| draw(lens, check)),
        _ => reply,
    }
}

/// The table follows on a check's card the dice that were just thrown in private.
pub async fn following(reply: Reply, own: &Lens, roll: Id<PlayedRoll>) -> Result<Reply> {
    let played = own.get(roll).await?;
    Ok(if played.venue == Venue::InPrivate && played.sight.result { with_refresh(reply, &played) } else { reply })
}

/// The card of a roll that was just asked for, and the redraw of any check that a lapsed one answered.
pub async fn first_card(own: &Lens, emojis: &Emojis, begun: Begun) -> Result<Reply> {
    let card = roll::begun(own, emojis, begun).await?;
    let Some(lapsed) = begun.lapsed else { return Ok(card) };
    Ok(with_refresh(card, &*own.get(lapsed).await?))
}

/// The same, for a button.
pub async fn tapped(own: &Lens, emojis: &Emojis, begun: Begun) -> Result<Reply> {
    if begun.was_open { Ok(roll::still_open(own.language(), begun.roll)) } else { first_card(own, emojis, begun).await }
}

/// What follows the closing of a roll: the redraw of its check, or of its card in a fight.
pub async fn aftermath(reply: Reply, lens: &Lens, emojis: &Emojis, played: &SeenRoll) -> Result<Reply> {
    match played.clash {
        Some(clash) => posting::mending(reply, lens, emojis, Some(clash.into())).await,
        None => Ok(with_refresh(reply, played)),
    }
}

/// The roll that answers a check, and what became of the one that was open.
pub async fn answered(
    own: &Lens,
    emojis: &Emojis,
    roll: Id<PlayedRoll>,
    closed: Option<Id<PlayedRoll>>,
) -> Result<Reply> {
    let (lens, answer) = match own.get(roll).await?.venue {
        Venue::OwnCard => (own.for_table(), Answer::Public),
        Venue::OnCheck => (own.for_table(), Answer::Redraw),
        Venue::InPrivate => (own.clone(), Answer::Private),
    };
    let played = lens.get(roll).await?;
    let reply = with_refresh(RollCard::new(&played, lens.language(), emojis).draw().to(answer), &played);
    let Some(closed) = closed else { return Ok(reply) };
    let notice = |old: &SeenRoll, language: Language| {
        let notice = phrase!("check-closed-open", who = &played.name, abandoned = old.roll.result().is_none());
        language.lines([notice].into_iter().chain(old.roll.result().map(|_| summary(old))))
    };
    let old = own.get(closed).await?;
    let reply = aftermath(reply, own, emojis, &old).await?;
    Ok(match lens.try_get(closed).await? {
        Some(old) => reply.saying(notice(&old, lens.language())),
        None => reply.then_private(Reply::text(notice(&old, own.language()))),
    })
}

/// What follows the check's own card once it is corrected.
pub async fn corrected(
    mut reply: Reply,
    own: &Lens,
    emojis: &Emojis,
    id: Id<Check>,
    done: Correction,
) -> Result<Reply> {
    let (check, table) = (own.get(id).await?, own.for_table());
    if check.is_hidden {
        return Ok(reply.then_private(Reply::card(frame(&check, own.language()))));
    }
    for (roll, card) in done.judged {
        let Some(played) = table.try_get(roll).await? else { continue };
        let drawn = RollCard::new(&played, table.language(), emojis).draw();
        reply = reply.then_refresh(card, |_| async { Ok(drawn) });
    }
    Ok(reply.then_public(Reply::news(table.language(), done.news).with_menu(table.language())))
}
