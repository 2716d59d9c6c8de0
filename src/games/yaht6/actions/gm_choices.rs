//! Changing what a GM has chosen on their panel, and sending it once.

use super::{
    check::{self, Terms},
    ranks,
};
use crate::{
    games::yaht6::records::{Check, CheckChoices, CurseChoices, GmChoices, OppositionChoices},
    table::{Phrase, Player, Result, Stored, Tx, UserId, View, refusal},
};

/// Whoever has left the table since, NPCs included, is forgotten first.
pub async fn revise(tx: &Tx, change: impl FnOnce(&mut GmChoices) -> Result) -> Result<Stored<GmChoices>> {
    tx.require_gm()?;
    let mut choices = match tx.only(Some(tx.me().id)).await? {
        Some(choices) => choices,
        None => tx.insert(Some(tx.me().id), GmChoices::default()).await?,
    };
    let (seats, GmChoices { check, opposition, curse, .. }) = (tx.seats().await?, &mut *choices);
    for user in [&mut check.player, &mut opposition.challenger, &mut opposition.defender, &mut curse.player] {
        user.take_if(|user| seats.iter().all(|seat| seat.player.id != *user));
    }
    if let Some(npc) = check.npc
        && tx.try_get(npc).await?.is_none()
    {
        check.set_npc(None);
    }
    change(&mut choices)?;
    tx.save(&mut choices).await?;
    Ok(choices)
}

/// The choices to send. None if they were sent or changed since a panel showed that revision.
pub async fn take(tx: &Tx, revision: u32) -> Result<Option<GmChoices>> {
    let mut choices = revise(tx, |_| Ok(())).await?;
    if choices.revision() != revision {
        return Ok(None);
    }
    let taken = GmChoices::clone(&choices);
    choices.move_on();
    tx.save(&mut choices).await?;
    Ok(Some(taken))
}

/// The player whom a choice names, if it names one.
pub async fn seated(view: &View, user: Option<UserId>) -> Result<Option<Player>> {
    let Some(user) = user else { return Ok(None) };
    Ok(Some(view.seat(user).await?.ok_or_else(|| refusal!("record-gone"))?.player))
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

pub async fn curse(tx: &Tx, CurseChoices { player, cursed, mandatory }: CurseChoices) -> Result<[Phrase; 2]> {
    ranks::curse(tx, seated(tx, player).await?.as_ref(), cursed, mandatory).await
}
