//! `/gm check`, `/gm oppose`, and the buttons of their card.

use std::sync::OnceLock;

use super::options::{Modifier, Typed, suggest_attributes, suggest_difficulties, suggest_opponents};
use crate::{
    games::yaht6::{
        actions::{
            self,
            check::{Responded, Response, Terms},
            typed,
        },
        records::{self, Check, Demand},
        screens::{self, check::CheckButton},
    },
    table::{Id, Player, Result, Tx, UserId},
    text::Language,
    ui::{Answer, Call, Context, Given, Press, Reply, Text},
};

#[poise::command(slash_command)]
pub async fn check(
    ctx: Context<'_>,
    #[autocomplete = "suggest_attributes"] attributes: Typed,
    #[autocomplete = "suggest_difficulties"] difficulty: Typed,
    player: Option<Player>,
    hidden: Option<bool>,
    criticals: Option<bool>,
    action: Option<Text<200>>,
    #[autocomplete = "suggest_opponents"] npc: Option<Typed>,
    perks: Option<Modifier>,
    blind: Option<bool>,
) -> Result {
    let order = typed::attributes(&attributes)?;
    let difficulty = typed::difficulty(&difficulty, &order)?;
    let (criticals, blind) = (criticals.unwrap_or(true), blind.unwrap_or(false));
    let terms = Terms { attributes: typed::aim(&order), action: action.given(), criticals, blind };
    // A difficulty worked out from an NPC's figure would give that figure away.
    let hidden = hidden.unwrap_or(npc.is_some());
    // Anyone can open a public answer's header and read the options that were typed.
    let answer = if hidden || blind || npc.is_some() { Answer::Private } else { Answer::Public };

    let (call, posted) = (ctx.data(), &OnceLock::new());
    call.act(answer, |tx, language| async move {
        let npc = match npc {
            Some(name) => Some(records::opponent_named(&tx, &name).await?),
            None => None,
        };
        let (check, sums) = actions::check::ask(&tx, terms, difficulty, hidden, player, npc, perks.given()).await?;
        let card = screens::check::asked(&tx, &check).await?;
        let check = posted.get_or_init(|| check.into_value());
        Ok(if answer == Answer::Public {
            card
        } else {
            screens::check::receipt(language, check, sums).then_public(card)
        })
    })
    .await?;

    // The solver is slow, so each player's chance comes after the commit.
    let Some(Check { demand: Demand::Difficulty { difficulty, player, .. }, attributes, criticals, .. }) = posted.get()
    else {
        return Ok(());
    };
    let subjects = actions::odds::subjects(call.read().await?, player.clone(), *attributes, *criticals).await?;
    if subjects.is_empty() {
        return Ok(());
    }
    call.send(screens::odds::at_check(call.actor().language, &subjects, difficulty).await?).await
}

#[poise::command(slash_command)]
pub async fn oppose(
    ctx: Context<'_>,
    #[autocomplete = "suggest_attributes"] attributes: Typed,
    challenger: Player,
    defender: Player,
    edge: Option<Modifier>,
    criticals: Option<bool>,
    action: Option<Text<200>>,
) -> Result {
    let (call, attributes) = (ctx.data(), typed::aim(&typed::attributes(&attributes)?));
    let terms = Terms { attributes, action: action.given(), criticals: criticals.unwrap_or(true), blind: false };
    call.act(Answer::Public, |tx, _| async move {
        let check = actions::check::oppose(&tx, terms, challenger, defender, edge.given().unwrap_or(0)).await?;
        screens::check::asked(&tx, &check).await
    })
    .await
}

impl Press for CheckButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Roll(id, tool, boost) => respond(call, id, Response::Roll(tool, boost)).await,
            Self::Armed(id) => respond(call, id, Response::Armed).await,
            Self::Prepare(id) => respond(call, id, Response::Prepare).await,
            Self::StandIn(id) => {
                respond(call, id, Response::StandIn(call.input().first().parse().ok().map(UserId))).await
            }
            Self::Wield(id, boost) => prepare(call, id, call.input().first().parse().ok(), boost).await,
            Self::Boost(id, tool, boost) => prepare(call, id, tool, boost).await,
            Self::Peek(id) => {
                call.show(Answer::Private, |view, language| async move {
                    screens::check::unveiled(&view, language, &*view.peek(id).await?).await
                })
                .await
            }
            Self::Refresh(id) => {
                let card = |view, language| async move { screens::check::draw(&view, language, id).await };
                call.show(Answer::Redraw, card).await
            }
            Self::Correct(id) => {
                let check = actions::check::correctable(&call.read().await?, id).await?;
                call.ask(screens::check::correction_form(call.actor().language, &check)?).await
            }
            Self::Corrected(id) => call.act(Answer::Redraw, |tx, language| correct(call, tx, language, id)).await,
        }
    }
}

async fn respond(call: &Call, id: Id<Check>, response: Response) -> Result {
    let answer = if matches!(response, Response::Prepare) { Answer::Private } else { Answer::Public };
    call.act(answer, |tx, _| async move {
        let own = tx.actor().language;
        match actions::check::respond(&tx, id, response, call.posted()).await? {
            Responded::ForWhom => screens::check::stand_in(&tx, own, &tx.get(id).await?).await,
            Responded::MayPrepare => screens::check::prepare(&tx, own, id, None, 0).await,
            Responded::Rolled(rolls) => {
                screens::check::answered(&tx, call.emojis(), &rolls.0, rolls.1.as_deref()).await
            }
            // The card says where that roll stands.
            Responded::Already => {
                let language = if call.is_private(Answer::Redraw) { own } else { tx.language() };
                Ok(screens::check::draw(&tx, language, id).await?.to(Answer::Redraw))
            }
        }
    })
    .await
}

async fn prepare(call: &Call, id: Id<Check>, tool: Option<usize>, boost: u8) -> Result {
    let panel = |view, language| async move { screens::check::prepare(&view, language, id, tool, boost).await };
    call.show(Answer::Redraw, panel).await
}

async fn correct(call: &Call, tx: Tx, language: Language, id: Id<Check>) -> Result<Reply> {
    let correction = actions::check::correct(&tx, id, call.input().first()).await?;
    let card = screens::check::draw(&tx, language, id).await?;
    let Some(correction) = correction else { return Ok(card) };
    screens::check::corrected(card, &tx, call.emojis(), id, correction).await
}
