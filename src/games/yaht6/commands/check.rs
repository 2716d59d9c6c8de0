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
        pages::{
            answer::{Readying, StandingIn},
            controls::difficulty_field,
        },
        records::{self, Check, Demand, Venue},
        screens::{self, check::CheckButton},
    },
    rules::yaht6::difficulty::Difficulty,
    table::{Id, Lens, Player, Result, Tx, phrase, refusal},
    ui::{Answer, Call, Context, Given, Link, Press, Reply, Text, form},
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
    call.act(answer, |tx, lens| async move {
        let npc = match npc {
            Some(name) => Some(records::opponent_named(&tx, &name).await?),
            None => None,
        };
        let (check, sums) = actions::check::ask(&tx, terms, difficulty, hidden, player, npc, perks.given()).await?;
        let card = screens::check::asked(&lens, check.id()).await?;
        let check = posted.get_or_init(|| check.into_value());
        let receipt = phrase!("check-posted", hidden = check.is_hidden(), asked = check.demands(true));
        let receipt = Reply::text(lens.language().lines([receipt].into_iter().chain(sums)));
        Ok(if lens.is_private() { receipt.then_public(card) } else { card })
    })
    .await?;

    // The solver is slow, so each player's chance comes after the commit.
    let Some(Check { demand: Demand::Difficulty { difficulty, player, .. }, attributes, criticals, .. }) = posted.get()
    else {
        return Ok(());
    };
    let lens = call.read().await?.own_lens();
    let subjects = actions::odds::subjects(lens, player.clone(), *attributes, *criticals).await?;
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
    call.act(Answer::Public, |tx, lens| async move {
        let check = actions::check::oppose(&tx, terms, challenger, defender, edge.given().unwrap_or(0)).await?;
        screens::check::asked(&lens, check.id()).await
    })
    .await
}

impl Press for CheckButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Roll(id, tool, boost) => respond(call, id, Response::Roll(tool, boost)).await,
            Self::Armed(id) => respond(call, id, Response::Armed).await,
            Self::Prepare(id) => respond(call, id, Response::Prepare).await,
            Self::Peek(id) => call.show(Answer::Private, |lens| peek(lens, id)).await,
            Self::Refresh(id) => call.show(Answer::Redraw, |lens| screens::check::draw(lens, id)).await,
            Self::Correct(id) => call.act(Answer::Redraw, |tx, lens| correct(call, tx, lens, id)).await,
        }
    }
}

async fn respond(call: &Call, id: Id<Check>, response: Response) -> Result {
    call.act(Answer::Redraw, |tx, _| async move {
        let page: Link = match actions::check::respond(&tx, id, response, call.posted()).await? {
            Responded::Rolled(roll, closed) => {
                return screens::check::answered(&tx.own_lens(), call.emojis(), roll, closed).await;
            }
            Responded::Already(roll) => {
                let played = tx.own_lens().get(roll).await?;
                if played.venue == Venue::InPrivate && played.roll.is_open() {
                    return screens::check::answered(&tx.own_lens(), call.emojis(), roll, None).await;
                }
                // The card says where that roll stands.
                let card = screens::check::current(call.lens(&tx, Answer::Redraw), call.emojis(), id).await?;
                return Ok(card.to(Answer::Redraw));
            }
            Responded::ForWhom => StandingIn(id).into(),
            Responded::MayPrepare(player) => Readying(id, player, None, 0).into(),
        };
        Ok(page.draw(tx.own_lens()).await?.to(Answer::Private))
    })
    .await
}

async fn peek(own: Lens, id: Id<Check>) -> Result<Reply> {
    let check = own.get(id).await?;
    if !check.knows_difficulty && check.within_reach.is_empty() {
        return Err(refusal!("peek-refused"));
    }
    Ok(screens::check::peek(&check, own.language()))
}

form! {
    struct Correcting(now: &Difficulty) = phrase!("check-correct-title") => {
        difficulty: Difficulty = difficulty_field(now),
    }
}

async fn correct(call: &Call, tx: Tx, lens: Lens, id: Id<Check>) -> Result<Reply> {
    let check = actions::check::correctable(&tx, id).await?;
    let (now, posted) = (check.difficulty().ok_or_else(|| refusal!("pick-unknown"))?, check.card);
    let Correcting { difficulty } = call.input().ask(Correcting::form(now))?;
    let correction = actions::check::correct(&tx, check, difficulty).await?;
    // A form that was refused is opened again from a private message.
    let is_elsewhere = lens.is_private() && lens.get(id).await?.played_on_it().is_none();
    let (elsewhere, card) = (posted.filter(|_| is_elsewhere), screens::check::current(lens, call.emojis(), id).await?);
    let card = elsewhere
        .into_iter()
        .fold(card, |card, posted| card.then_refresh(posted, move |lens| screens::check::draw(lens, id)));
    let Some(correction) = correction else { return Ok(card) };
    screens::check::corrected(card, &tx.own_lens(), call.emojis(), id, correction).await
}
