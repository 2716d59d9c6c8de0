//! Correcting a difficulty once dice have been thrown against it. The dice stand, and the verdicts follow.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::{
    Check, Demand,
    buttons::CheckButton,
    card::{self, Answers},
    command::demands,
    current,
};
use crate::{
    games::yaht6::{roll::Card, typed},
    rules::yaht6::difficulty::Tiers,
    table::{Audience, Entry, Id, Result, Tx, phrase, refusal},
    text::Language,
    ui::{Button, Call, Reply, plain},
};

/// Opens the form, filled with the difficulty as it stands.
pub async fn ask(call: &Call, id: Id<Check>) -> Result {
    let (view, language) = (call.read().await?, call.actor().language);
    view.require_gm()?;
    let check = current(&view, id).await?;
    drop(view);
    let Demand::Difficulty { difficulty, .. } = &check.demand else { return Err(refusal!("button-unknown")) };
    let figures = difficulty.values().map(Tiers::to_string).collect::<Vec<_>>().join(" ");
    let field = CreateInputText::new(InputTextStyle::Short, language.plain(Vec::from(check.attributes)), "difficulty");
    let form = CreateModal::new(CheckButton::Corrected(id).id(), plain!(language, "check-correct-title"));
    call.ask(form.components(vec![CreateActionRow::InputText(field.value(figures).max_length(200))])).await
}

pub async fn apply(call: &Call, tx: Tx, language: Language, id: Id<Check>) -> Result<Reply> {
    tx.require_gm()?;
    let mut check = current(&tx, id).await?;
    let corrected = typed::difficulty(call.values().first().map_or("", String::as_str), &Vec::from(check.attributes))?;
    match &mut check.demand {
        Demand::Difficulty { difficulty, .. } if *difficulty != corrected => *difficulty = corrected.clone(),
        _ => return card::draw(&tx, language, id).await,
    }
    tx.save(&mut check).await?;
    let news = phrase!("check-corrected", asked = demands(&check));
    let audience = if check.is_hidden() { Audience::Gms } else { Audience::Table };
    tx.note(Entry::new(audience, news.clone()).about(check.called().first().map(|player| player.id)));

    let mut cards = Vec::new();
    for (_, roll) in &check.answers {
        let Some(mut played) = tx.try_get(*roll).await? else { continue };
        if let Some(asked) = &mut played.asked {
            asked.difficulty = corrected.clone();
        }
        tx.save(&mut played).await?;
        // An open roll is judged afresh at its next click.
        if !played.roll.is_open() {
            card::note_verdict(&tx, &played).await?;
            cards.extend(played.card.map(|card| (card, Card::new(&played, tx.language(), call.emojis()).draw())));
        }
    }

    let reply = card::draw(&tx, language, id).await?;
    if check.is_hidden() {
        let verdicts = card::embed(&check, &Answers::of(&tx, &check).await?, tx.actor().language, true);
        return Ok(reply.then_private(Reply::card(verdicts)));
    }
    let reply = reply.then_public(Reply::text(tx.language().say(news)));
    Ok(cards.into_iter().fold(reply, |reply, (card, drawn)| reply.then_refresh(card, |_| async { Ok(drawn) })))
}
