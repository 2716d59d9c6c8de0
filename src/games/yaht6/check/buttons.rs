//! Answering a check.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateActionRow, CreateSelectMenuOption};

use super::{
    Check, Demand,
    card::{self, Answers},
    correction, current, sees_difficulties,
};
use crate::{
    games::yaht6::roll::{self, Asked, Card, Order, Thrower, Tool},
    rules::yaht6::{character::Character, difficulty::Difficulty, setup::MAX_BOOST},
    table::{Id, Player, Result, Stored, Tx, View, phrase, refusal},
    text::Language,
    ui::{Answer, Button, Call, Press, Reply, limits, plain, say},
};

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

impl Press for CheckButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Roll(id, ..) | Self::Armed(id) | Self::StandIn(id) => {
                call.act(Answer::Public, |tx, _| respond(call, tx, id, self)).await
            }
            Self::Prepare(id) => call.act(Answer::Private, |tx, _| respond(call, tx, id, self)).await,
            Self::Wield(id, boost) => {
                let tool = call.values().first().and_then(|place| place.parse().ok());
                call.show(
                    Answer::Redraw,
                    |view, language| async move { prepare(&view, language, id, tool, boost).await },
                )
                .await
            }
            Self::Boost(id, tool, boost) => {
                call.show(
                    Answer::Redraw,
                    |view, language| async move { prepare(&view, language, id, tool, boost).await },
                )
                .await
            }
            Self::Peek(id) => call.show(Answer::Private, |view, language| peek(view, language, id)).await,
            Self::Correct(id) => correction::ask(call, id).await,
            Self::Corrected(id) => {
                call.act(Answer::Redraw, |tx, language| correction::apply(call, tx, language, id)).await
            }
            Self::Refresh(id) => {
                call.show(Answer::Redraw, |view, language| async move { card::draw(&view, language, id).await }).await
            }
        }
    }
}

/// Whose roll a press is for: the actor's, or for a GM the one player who was asked. None when a
/// GM has to say for whom.
async fn answerer(view: &View, check: &Check) -> Result<Option<Player>> {
    let (called, me) = (check.called(), view.me());
    match called[..] {
        _ if called.iter().any(|player| player.id == me.id) => Ok(Some(me.clone())),
        [] => {
            let expected = if view.is_gm() { card::expected(view, check).await? } else { Vec::new() };
            Ok((expected.is_empty() || expected.iter().any(|player| player.id == me.id)).then(|| me.clone()))
        }
        _ if !view.is_gm() => Err(refusal!("check-not-yours", who = called)),
        [only] => Ok(Some(only.clone())),
        _ => Ok(None),
    }
}

async fn respond(call: &Call, tx: Tx, id: Id<Check>, button: CheckButton) -> Result<Reply> {
    let mut check = current(&tx, id).await?;
    check.card = call.posted().or(check.card);
    tx.save(&mut check).await?;
    let player = if let CheckButton::StandIn(_) = button {
        tx.require_gm()?;
        let picked = |player: &Player| call.values().first() == Some(&player.id.0.to_string());
        let is_expected = card::expected(&tx, &check).await?.iter().any(picked);
        tx.seats().await?.into_iter().map(|seat| seat.player).find(picked).filter(|_| is_expected)
    } else {
        answerer(&tx, &check).await?
    };
    let own = tx.actor().language;
    match (player, button) {
        (None, _) => stand_in(&tx, own, &check).await,
        // One attempt each: a second click only redraws, and the card says where that roll stands.
        (Some(player), _) if check.answer_of(player.id).is_some() => {
            let language = if call.is_private(Answer::Redraw) { own } else { tx.language() };
            Ok(card::draw(&tx, language, id).await?.to(Answer::Redraw))
        }
        (Some(_), _) if check.answers.len() >= Check::MAX_ANSWERS => {
            Err(refusal!("check-full", limit = Check::MAX_ANSWERS))
        }
        (Some(_), CheckButton::Prepare(_)) => prepare(&tx, own, id, None, 0).await,
        (Some(player), CheckButton::Roll(_, tool, boost)) => answer(call, &tx, check, player, tool, boost).await,
        (Some(player), CheckButton::Armed(_)) => {
            let tools = tx.active::<Character>(player.id).await?.map(|sheet| Tool::of(&sheet)).unwrap_or_default();
            let weapon = Tool::weapon_among(&tools, check.attributes).ok_or_else(|| refusal!("check-no-weapon"))?;
            answer(call, &tx, check, player, Some(weapon), 0).await
        }
        (Some(player), _) => answer(call, &tx, check, player, None, 0).await,
    }
}

/// Asks a GM, in private, which absent player to roll for.
async fn stand_in(view: &View, language: Language, check: &Stored<Check>) -> Result<Reply> {
    let absent = card::expected(view, check).await?.into_iter().filter(|player| check.answer_of(player.id).is_none());
    let option = |player: Player| CreateSelectMenuOption::new(player.name, player.id.0.to_string());
    let options: Vec<CreateSelectMenuOption> = absent.take(limits::CHOICES).map(option).collect();
    if options.is_empty() {
        return Err(refusal!("check-all-answered"));
    }
    let menu = CheckButton::StandIn(check.id()).menu(plain!(language, "check-stand-in-menu"), options);
    Ok(Reply::text(say!(language, "check-stand-in")).rows([CreateActionRow::SelectMenu(menu)]).to(Answer::Private))
}

async fn answer(
    call: &Call,
    tx: &Tx,
    mut check: Stored<Check>,
    player: Player,
    tool: Option<usize>,
    boost: u8,
) -> Result<Reply> {
    let language = tx.language();
    let closed = roll::close_open(tx, player.id).await?;

    let tools = tx.active::<Character>(player.id).await?.map(|sheet| Tool::of(&sheet)).unwrap_or_default();
    let difficulty = match &check.demand {
        Demand::Difficulty { difficulty, .. } => difficulty.clone(),
        Demand::Opposition { .. } => Difficulty::new(),
    };
    let order = Order {
        action: check.action.clone(),
        item: tool.and_then(|place| tools.get(place)).map(|tool| tool.name.to_string()),
        boost,
        criticals: check.criticals,
        asked: Some(Asked {
            check: check.id(),
            card: check.card,
            attributes: check.attributes,
            difficulty,
            hidden: check.is_hidden(),
        }),
        ..Order::new(check.attributes)
    };
    let user = player.id;
    let played = roll::start(tx, &Thrower::Player(player), order).await?;
    check.answers.push((user, played.id()));
    tx.save(&mut check).await?;

    let reply = roll::with_refresh(Card::new(&played, language, call.emojis()).draw(), &played);
    let Some(old) = closed else { return Ok(reply) };
    let stands = old.roll.result().is_some().then(|| roll::summary(&old, false));
    let notice = phrase!("check-closed-open", who = &played.name, abandoned = old.roll.result().is_none());
    let reader = if old.is_public() { language } else { tx.actor().language };
    let text = [notice].into_iter().chain(stands).map(|line| reader.say(line)).collect::<Vec<_>>().join("\n");
    Ok(if old.is_public() {
        roll::with_refresh(reply.saying(text), &old)
    } else {
        reply.then_private(Reply::text(text))
    })
}

/// The private panel on which a player picks an item and a boost.
async fn prepare(view: &View, language: Language, id: Id<Check>, tool: Option<usize>, boost: u8) -> Result<Reply> {
    let check = view.get(id).await?;
    let Some(player) = answerer(&view, &check).await? else { return stand_in(&view, language, &check).await };
    let sheet: Option<Stored<Character>> = view.active(player.id).await?;
    let tools = sheet.as_deref().map(Tool::of).unwrap_or_default();
    let most_boost = sheet.as_deref().map_or(MAX_BOOST, Character::max_boost);

    let menu = (!tools.is_empty()).then(|| {
        let options = Tool::options(&tools, tool, language);
        CreateActionRow::SelectMenu(CheckButton::Wield(id, boost).menu(plain!(language, "check-pick-item"), options))
    });
    let boosts = (0..=most_boost).filter(|_| most_boost > 0).map(|degrees| {
        let button = CheckButton::Boost(id, tool, degrees).button(plain!(
            language,
            "check-boost",
            degrees = degrees,
            chosen = degrees == boost
        ));
        button.disabled(degrees == boost)
    });
    let go = CheckButton::Roll(id, tool, boost).button(plain!(language, "check-roll")).style(ButtonStyle::Primary);
    let text = say!(language, "check-prepare-text", any = menu.is_some() || most_boost > 0);
    Ok(Reply::text(text).rows(menu).buttons(boosts.collect()).buttons(vec![go]))
}

async fn peek(view: View, language: Language, id: Id<Check>) -> Result<Reply> {
    let check = view.get(id).await?;
    if !sees_difficulties(&view).await? {
        return Err(refusal!("peek-refused"));
    }
    Ok(Reply::card(card::embed(&check, &Answers::of(&view, &check).await?, language, true)))
}
