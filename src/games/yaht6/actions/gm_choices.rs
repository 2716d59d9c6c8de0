//! Changing what a GM has chosen on their panel, and sending it.

use super::check::{self, Terms};
use crate::{
    games::yaht6::records::{Check, CheckChoices, GmChoices, OppositionChoices},
    table::{Player, Result, Stored, Tx, UserId, Visit, refusal},
    text::Key,
};

pub async fn revise(tx: &Tx, change: impl FnOnce(&mut GmChoices) -> Result) -> Result {
    let mut choices = GmChoices::of(&tx.own_lens()).await?;
    change(&mut choices)?;
    tx.put(Some(tx.me().id), choices).await.map(drop)
}

/// The choices to send. None if they are no longer those that a page showed.
pub async fn take(tx: &Tx, shown: Key) -> Result<Option<GmChoices>> {
    let taken = GmChoices::of(&tx.own_lens()).await?;
    if taken.key()? != shown {
        return Ok(None);
    }
    let mut next = taken.clone();
    next.move_on();
    tx.put(Some(tx.me().id), next).await.map(|_| Some(taken))
}

/// The player whom a choice names, if it names one.
pub async fn seated(visit: &Visit, user: Option<UserId>) -> Result<Option<Player>> {
    let Some(user) = user else { return Ok(None) };
    Ok(Some(visit.seat(user).await?.ok_or_else(|| refusal!("record-gone"))?.player))
}

pub async fn ask(tx: &Tx, choices: CheckChoices) -> Result<Stored<Check>> {
    let attributes = choices.attributes();
    let CheckChoices { player, difficulty, hidden, blind, criticals, action, npc, perks } = choices;
    let terms = Terms { attributes, action: action.map(|action| action.to_string()), criticals, blind };
    let npc = match npc {
        Some(id) => Some(tx.get(id).await?),
        None => None,
    };
    let (player, perks) = (seated(tx, player).await?, npc.is_some().then_some(perks));
    Ok(check::ask(tx, terms, difficulty, hidden, player, npc, perks).await?.0)
}

pub async fn oppose(tx: &Tx, choices: OppositionChoices) -> Result<Stored<Check>> {
    let OppositionChoices { challenger, defender, attributes, edge, criticals, action } = choices;
    let terms = Terms { attributes, action: action.map(|action| action.to_string()), criticals, blind: false };
    let sides = seated(tx, challenger).await?.zip(seated(tx, defender).await?);
    let (challenger, defender) = sides.ok_or_else(|| refusal!("check-same-player"))?;
    check::oppose(tx, terms, challenger, defender, edge).await
}
