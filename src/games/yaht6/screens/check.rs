//! A check's card (what is asked, who has answered, the verdicts), and what is said in private around it.

use serde::{Deserialize, Serialize};

use super::{
    blow,
    pieces::{say_lines, titled, with_news},
    roll::{RollCard, tool_options},
};
use crate::{
    games::yaht6::{
        actions::{
            attack::Attack,
            check::{Correction, answerer, demand, demands, title, to_notify},
            results::{self, Answers, answer_line, expected, winners},
            wording,
        },
        records::{Asked, Check, Demand, PlayedRoll, Tool},
    },
    rules::yaht6::{attribute::Attribute, character::Character, difficulty::Tiers, roll::Ending, setup::MAX_BOOST},
    table::{Id, Phrase, Player, Result, Stored, UserId, View, phrase, refusal},
    text::Language,
    ui::{
        Answer, Button, ButtonStyle, Card, Emojis, Field, Form, MenuOption, PushButton, Reply, Row, limits, plain, say,
    },
};

const COLOUR: u32 = 0x9b_59_b6;
/// Characters of the card. A crowd that needs more is shown in brief, so that nobody is cut off.
const ROOM_FOR_ANSWERS: usize = 2000;
const BRIEF_NAME: usize = 24;

/// A choice made before rolling rides in the ids: a place among the player's tools, and a boost.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckButton {
    Roll(Id<Check>, Option<usize>, u8),
    /// Rolls with the presser's equipped weapon.
    Armed(Id<Check>),
    Prepare(Id<Check>),
    Wield(Id<Check>, u8),
    Boost(Id<Check>, Option<usize>, u8),
    /// The GM's menu of absent players.
    StandIn(Id<Check>),
    Peek(Id<Check>),
    Refresh(Id<Check>),
    /// Opens the GM's form for another difficulty.
    Correct(Id<Check>),
    Corrected(Id<Check>),
}

impl Button for CheckButton {
    const SCOPE: &'static str = "check";
}

/// The card as the table may see it.
pub async fn draw(view: &View, language: Language, id: Id<Check>) -> Result<Reply> {
    let check = view.get(id).await?;
    let answers = Answers::of(view, &check).await?;
    let is_open = check.called().is_empty() || !answers.awaited.is_empty();
    let mut buttons = Vec::new();
    if is_open {
        buttons.push(CheckButton::Roll(id, None, 0).button(plain!(language, "check-roll")).style(ButtonStyle::Primary));
        buttons.extend(armed(view, language, &check).await?);
        buttons.push(CheckButton::Prepare(id).button(plain!(language, "check-prepare")));
    }
    if check.is_hidden() {
        buttons.push(CheckButton::Peek(id).button(plain!(language, "peek")));
    }
    // Until then, an undo withdraws the check.
    if matches!(check.demand, Demand::Difficulty { .. }) && !check.answers.is_empty() {
        buttons.push(CheckButton::Correct(id).button(plain!(language, "check-correct")));
    }
    // The bot cannot edit a card in a channel that it does not see.
    if check.card.is_none() && !check.answers.is_empty() {
        buttons.push(CheckButton::Refresh(id).button(plain!(language, "refresh")));
    }
    Ok(Reply::card(frame(&check, &answers, language, false, check.is_hidden())).buttons(buttons).with_menu(language))
}

/// The card of a new check, which notifies the players asked.
pub async fn asked(view: &View, check: &Stored<Check>) -> Result<Reply> {
    Ok(draw(view, view.language(), check.id()).await?.notifying(to_notify(view, check).await?))
}

/// The button for those awaited whose equipped weapon would count. It names a called player's.
async fn armed(view: &View, language: Language, check: &Stored<Check>) -> Result<Option<PushButton>> {
    let called = check.called();
    let is_awaited = |user: UserId| check.answer_of(user).is_none() && check.concerns(user);
    let sheets = view.all_active::<Character>().await?;
    let mut awaited = sheets.iter().filter(|sheet| sheet.owner().is_some_and(is_awaited));
    let is_closed = view.has_closed_sheets().await?;
    Ok(awaited.find_map(|sheet| Tool::weapon_of(sheet, check.attributes)).map(|weapon| {
        let label = match called[..] {
            [_] if !is_closed => plain!(language, "check-roll-with", weapon = &weapon.name),
            _ => plain!(language, "check-roll-armed"),
        };
        CheckButton::Armed(check.id()).button(label).style(ButtonStyle::Primary)
    }))
}

/// `with_secrets` shows a hidden difficulty. `is_veiled` hides the verdicts, and the totals of blind rolls.
fn frame(check: &Check, answers: &Answers, language: Language, with_secrets: bool, is_veiled: bool) -> Card {
    let mut lines: Vec<_> = check.action.iter().map(|action| say!(language, "roll-action", action = action)).collect();
    let asked = |attribute: Attribute| {
        format!("{} {}", wording::dot(attribute), language.say(demand(check, attribute, with_secrets)))
    };
    lines.extend(check.attributes.iter().map(asked));
    if let Demand::Opposition { defender, edge, .. } = &check.demand
        && *edge != 0
    {
        lines.push(say!(language, "check-edge", who = defender, edge = format!("{edge:+}")));
    }
    if !check.criticals {
        lines.push(say!(language, "roll-no-criticals"));
    }
    lines.extend(check.blind.then(|| say!(language, "roll-blind")));
    lines.push(String::new());
    let in_full: Vec<_> = answers.rolls.iter().map(|played| language.say(answer_line(played, is_veiled))).collect();
    if in_full.iter().map(|line| line.chars().count()).sum::<usize>() <= ROOM_FOR_ANSWERS {
        lines.extend(in_full);
    } else {
        lines.extend(answers.rolls.iter().map(|played| in_brief(played, language, is_veiled)));
    }
    lines.extend(winners(check, answers).into_iter().filter(|_| !is_veiled).map(|winner| language.say(winner)));
    if !answers.awaited.is_empty() {
        lines.push(say!(language, "check-awaited", who = answers.awaited.clone()));
    }
    titled(&language.say(title(check)), lines.join("\n").trim_end(), COLOUR)
}

/// One player's line, in colours and marks.
fn in_brief(played: &PlayedRoll, language: Language, is_veiled: bool) -> String {
    let result = |attribute: Attribute| -> Option<String> {
        let (base, grade) = played.effort(attribute)?;
        let tiers = played.tiers(attribute).filter(|_| !is_veiled);
        let mark = match tiers.map(|tiers| (tiers.reached(base, Some(grade)), tiers.totals().len())) {
            None => String::new(),
            Some((0, _)) => "❌".to_owned(),
            Some((_, 1)) => "✅".to_owned(),
            Some((reached, count)) => format!("✅{reached}/{count}"),
        };
        Some(format!(" {}{}{mark}", wording::dot(attribute), grade.total(base)))
    };
    let results = match played.roll.ending() {
        None => " 🎲".to_owned(),
        Some(Ending::Accepted) if played.is_blind() && is_veiled => " 🙈".to_owned(),
        Some(Ending::Accepted) => played.roll.aim().iter().filter_map(result).collect(),
        Some(Ending::Abandoned | Ending::Lapsed) => " ❌".to_owned(),
    };
    let changed = if played.has_changed_action() { " ⚠️" } else { "" };
    format!("**{}**{results}{changed}", language.say(limits::clip(&played.name, BRIEF_NAME)))
}

/// With its hidden difficulties, and so the verdicts, though those of a blind check are for GMs alone.
pub async fn unveiled(view: &View, language: Language, check: &Check) -> Result<Reply> {
    Ok(Reply::card(frame(check, &Answers::of(view, check).await?, language, true, check.blind && !view.is_gm())))
}

/// For the GM alone: what they have just asked, and the sums behind it.
pub fn receipt(language: Language, check: &Check, sums: Vec<Phrase>) -> Reply {
    let posted = phrase!("check-posted", hidden = check.is_hidden(), asked = demands(check));
    Reply::text(say_lines(language, [posted].into_iter().chain(sums)).trim_end())
}

/// Has the check that this roll answers redrawn, once the reply is sent.
pub fn with_refresh(reply: Reply, played: &PlayedRoll) -> Reply {
    match played.asked {
        Some(Asked { check, card: Some(card), .. }) => {
            reply.then_refresh(card, move |view| async move { draw(&view, view.language(), check).await })
        }
        _ => reply,
    }
}

/// What follows the closing of a roll: its check's redraw, and the blow that it defended against.
pub async fn aftermath(reply: Reply, view: &View, played: &PlayedRoll) -> Result<Reply> {
    let reply = with_refresh(reply, played);
    if !played.asked.as_ref().is_some_and(|asked| asked.is_defence) || !played.is_public_in(view) {
        return Ok(reply);
    }
    let Some(id) = played.dealt.last() else {
        let gms = view.present(view.gms().await?);
        let call = Reply::text(say!(view.language(), "attack-undecided", who = &played.name));
        return Ok(reply.then_public(call.notifying(gms).with_menu(view.language())));
    };
    Ok(reply.then_public(blow::announced(view, &view.get(*id).await?).await?))
}

/// The public message of a foe's attack, which notifies its targets.
pub async fn attack(view: &View, emojis: &Emojis, attack: &Attack) -> Result<Reply> {
    match attack {
        Attack::Asked(check) => asked(view, check).await,
        Attack::Thrown(played) => {
            let card = RollCard::new(played, view.language(), emojis).draw();
            Ok(card.saying(say!(view.language(), "attack-defend")).notifying(played.owner()))
        }
    }
}

/// The roll that answers a check, and what became of the one that was open.
pub async fn answered(
    view: &View,
    emojis: &Emojis,
    played: &Stored<PlayedRoll>,
    closed: Option<&PlayedRoll>,
) -> Result<Reply> {
    let reply = with_refresh(RollCard::new(played, view.language(), emojis).draw(), played);
    let Some(old) = closed else { return Ok(reply) };
    let notice = phrase!("check-closed-open", who = &played.name, abandoned = old.roll.result().is_none());
    let lines = [notice].into_iter().chain(old.roll.result().map(|_| results::summary(old, false)));
    let reply = aftermath(reply, view, old).await?;
    Ok(if old.is_public_in(view) {
        reply.saying(say_lines(view.language(), lines))
    } else {
        reply.then_private(Reply::text(say_lines(view.actor().language, lines)))
    })
}

/// Asks a GM, in private, which absent player to roll for.
pub async fn stand_in(view: &View, language: Language, check: &Stored<Check>) -> Result<Reply> {
    let absent = expected(view, check).await?.into_iter().filter(|player| check.answer_of(player.id).is_none());
    let option = |player: Player| MenuOption::new(player.name, player.id.0.to_string());
    let options: Vec<_> = absent.take(limits::CHOICES).map(option).collect();
    if options.is_empty() {
        return Err(refusal!("check-all-answered"));
    }
    let menu = CheckButton::StandIn(check.id()).menu(plain!(language, "check-stand-in-menu"), options);
    Ok(Reply::text(say!(language, "check-stand-in")).rows([Row::Menu(menu)]).to(Answer::Private))
}

/// The private panel on which a player picks an item and a boost.
pub async fn prepare(view: &View, language: Language, id: Id<Check>, tool: Option<usize>, boost: u8) -> Result<Reply> {
    let check = view.get(id).await?;
    let Some(player) = answerer(view, &check).await? else { return stand_in(view, language, &check).await };
    let sheet = view.active::<Character>(player.id).await?;
    let tools = sheet.as_deref().map(Tool::of).unwrap_or_default();
    let most_boost = sheet.as_deref().map_or(MAX_BOOST, Character::max_boost);

    let menu = (!tools.is_empty()).then(|| {
        let options = tool_options(&tools, tool, language);
        Row::Menu(CheckButton::Wield(id, boost).menu(plain!(language, "check-pick-item"), options))
    });
    let boosts = (0..=most_boost).filter(|_| most_boost > 0).map(|degrees| {
        let label = plain!(language, "check-boost", degrees = degrees, chosen = degrees == boost);
        CheckButton::Boost(id, tool, degrees).button(label).disabled(degrees == boost)
    });
    let go = CheckButton::Roll(id, tool, boost).button(plain!(language, "check-roll")).style(ButtonStyle::Primary);
    let text = say!(language, "check-prepare-text", any = menu.is_some() || most_boost > 0);
    Ok(Reply::text(text).rows(menu).buttons(boosts.collect()).buttons(vec![go]))
}

/// Filled with the difficulty as it stands.
pub fn correction_form(language: Language, check: &Stored<Check>) -> Result<Form> {
    let Demand::Difficulty { difficulty, .. } = &check.demand else { return Err(refusal!("button-unknown")) };
    let figures = difficulty.values().map(Tiers::to_string).collect::<Vec<_>>().join(" ");
    let field = Field::new(language.plain(Vec::from(check.attributes)), "difficulty");
    let title = plain!(language, "check-correct-title");
    Ok(CheckButton::Corrected(check.id()).form(title, vec![field.value(figures).max_length(200)]))
}

/// What follows the check's own card once it is corrected.
pub async fn corrected(reply: Reply, view: &View, emojis: &Emojis, id: Id<Check>, done: Correction) -> Result<Reply> {
    let check = view.get(id).await?;
    if check.is_hidden() {
        return Ok(reply.then_private(unveiled(view, view.actor().language, &check).await?));
    }
    let redrawn =
        |played: &Stored<PlayedRoll>| Some((played.card?, RollCard::new(played, view.language(), emojis).draw()));
    let (reply, cards) = (with_news(reply, view, Some(done.news)), done.judged.iter().filter_map(redrawn));
    Ok(cards.fold(reply, |reply, (card, drawn)| reply.then_refresh(card, |_| async { Ok(drawn) })))
}
