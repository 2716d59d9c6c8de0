//! Answering a check.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton};

use super::{
    Check, Demand,
    card::{self, Answers},
    sees_difficulties,
};
use crate::{
    games::yaht6::roll::{self, Asked, Card, Order, PlayedRoll, Tool},
    rules::yaht6::{character::Character, difficulty::Difficulty, setup::MAX_BOOST},
    table::{Id, Player, Result, Stored, Tx, refusal},
    text::Language,
    ui::{Answer, Button, Call, Reply, plain, say},
};

/// A choice made before rolling rides in the ids: a place among the player's tools, and a boost.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckButton {
    Roll(Id<Check>, Option<usize>, u8),
    Prepare(Id<Check>),
    Wield(Id<Check>, u8),
    Boost(Id<Check>, Option<usize>, u8),
    Peek(Id<Check>),
    Refresh(Id<Check>),
}

impl Button for CheckButton {
    const SCOPE: &'static str = "check";

    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Roll(id, tool, boost) => {
                call.act(Answer::Public, |tx, language| answer(call, tx, language, id, tool, boost)).await
            }
            Self::Prepare(id) => {
                call.act(Answer::Private, |tx, language| async move {
                    let mut check: Stored<Check> = tx.get(id).await?;
                    check.card = call.posted().or(check.card);
                    tx.save(&mut check).await?;
                    prepare(tx, language, id, None, 0).await
                })
                .await
            }
            Self::Wield(id, boost) => {
                let tool: Option<usize> = call.values().first().and_then(|place| place.parse().ok());
                call.look(Answer::Redraw, |tx, language| prepare(tx, language, id, tool, boost)).await
            }
            Self::Boost(id, tool, boost) => {
                call.look(Answer::Redraw, |tx, language| prepare(tx, language, id, tool, boost)).await
            }
            Self::Peek(id) => call.look(Answer::Private, |tx, language| peek(tx, language, id)).await,
            Self::Refresh(id) => {
                call.look(Answer::Redraw, |tx, language| async move { card::draw(&tx, language, id).await }).await
            }
        }
    }
}

/// Whose roll the press starts: the actor's, or for a GM that of a named player yet to answer.
fn answerer(tx: &Tx, check: &Check) -> Result<Player> {
    let called: Vec<&Player> = check.called();
    let player: &Player = if called.is_empty() || called.iter().any(|player| player.id == tx.me().id) {
        tx.me()
    } else if tx.is_gm() {
        called.iter().find(|player| check.answer_of(player.id).is_none()).unwrap_or(&called[0])
    } else {
        return Err(refusal!("check-not-yours", who = called));
    };
    if check.answer_of(player.id).is_some() {
        return Err(refusal!("check-answered", who = player));
    }
    if check.answers.len() >= Check::MAX_ANSWERS {
        return Err(refusal!("check-full", limit = Check::MAX_ANSWERS));
    }
    Ok(player.clone())
}

async fn answer(
    call: &Call,
    tx: Tx,
    language: Language,
    id: Id<Check>,
    tool: Option<usize>,
    boost: u8,
) -> Result<Reply> {
    let mut check: Stored<Check> = tx.get(id).await?;
    let player: Player = answerer(&tx, &check)?;
    check.card = call.posted().or(check.card);
    let abandoned: Option<Stored<PlayedRoll>> = roll::abandon_open(&tx, player.id).await?;

    let tools: Vec<Tool> = tx.active::<Character>(player.id).await?.map(|sheet| Tool::of(&sheet)).unwrap_or_default();
    let difficulty: Difficulty = match &check.demand {
        Demand::Difficulty { difficulty, .. } => difficulty.clone(),
        Demand::Opposition { .. } => Difficulty::new(),
    };
    let order: Order = Order {
        action: check.action.clone(),
        item: tool.and_then(|place| tools.get(place)).map(|tool| tool.name.to_string()),
        boost,
        criticals: check.criticals,
        asked: Some(Asked {
            check: id,
            card: check.card,
            attributes: check.attributes,
            difficulty,
            hidden: check.is_hidden(),
        }),
        ..Order::new(check.attributes)
    };
    let played: Stored<PlayedRoll> = roll::start(&tx, &player, order).await?;
    check.answers.push((player.id, played.id()));
    tx.save(&mut check).await?;

    let reply: Reply = roll::with_refresh(Card::new(&played, language, &call.host().emojis).draw(), &played);
    Ok(match abandoned {
        Some(old) => roll::with_refresh(reply.saying(say!(language, "check-abandoned-open", who = &played.name)), &old),
        None => reply,
    })
}

/// The private panel on which a player picks an item and a boost.
async fn prepare(tx: Tx, language: Language, id: Id<Check>, tool: Option<usize>, boost: u8) -> Result<Reply> {
    let player: Player = answerer(&tx, &*tx.get(id).await?)?;
    let sheet: Option<Stored<Character>> = tx.active(player.id).await?;
    let tools: Vec<Tool> = sheet.as_deref().map(Tool::of).unwrap_or_default();
    let most_boost: u8 = sheet.as_deref().map_or(MAX_BOOST, Character::max_boost);

    let menu = (!tools.is_empty()).then(|| {
        let options = Tool::options(&tools, tool, language);
        CreateActionRow::SelectMenu(CheckButton::Wield(id, boost).menu(plain!(language, "check-pick-item"), options))
    });
    let boosts = (0..=most_boost).filter(|_| most_boost > 0).map(|degrees| {
        let button: CreateButton = CheckButton::Boost(id, tool, degrees).button(plain!(
            language,
            "check-boost",
            degrees = degrees,
            chosen = degrees == boost
        ));
        button.disabled(degrees == boost)
    });
    let go: CreateButton =
        CheckButton::Roll(id, tool, boost).button(plain!(language, "check-roll")).style(ButtonStyle::Primary);
    let text: String = say!(language, "check-prepare-text", any = menu.is_some() || most_boost > 0);
    Ok(Reply::text(text).rows(menu).buttons(boosts.collect()).buttons(vec![go]))
}

async fn peek(tx: Tx, language: Language, id: Id<Check>) -> Result<Reply> {
    let check: Stored<Check> = tx.get(id).await?;
    if !sees_difficulties(&tx).await? {
        return Err(refusal!("peek-refused"));
    }
    Ok(Reply::card(card::embed(&check, &Answers::of(&tx, &check).await?, language, true)))
}
