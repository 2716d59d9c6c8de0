//! What a GM does to a bar: healing, containers, crystals, spare lives, and what follows a death.

use super::{npc::note_for_gms, secrets::told_hearts, wording};
use crate::{
    games::yaht6::records::{self, Fighter},
    rules::yaht6::{
        character::{Character, Effect, Life},
        health::{Hp, MAX_HEARTS, Unhealable},
        npc::Npc,
    },
    table::{Id, Phrase, Player, Result, Stored, Tx, Undo, UserId, View, phrase, refusal},
};

pub enum Healing {
    Done(Phrase),
    /// Healing cannot help that character.
    Dead(Box<Stored<Character>>),
}

pub async fn heal(tx: &Tx, player: Option<Player>, npc: Option<&str>, hp: Hp) -> Result<Healing> {
    tx.require_gm()?;
    let patient = match (player, npc) {
        (Some(player), None) => Fighter::Character(Box::new(tx.sheet_of(&player).await?)),
        (None, Some(name)) => Fighter::Npc(records::opponent_named(tx, name).await?.into()),
        _ => return Err(refusal!("player-or-npc")),
    };
    heal_fighter(tx, patient, hp).await
}

pub async fn heal_fighter(tx: &Tx, patient: Fighter, hp: Hp) -> Result<Healing> {
    tx.require_gm()?;
    let mut sheet = match patient {
        Fighter::Character(sheet) => *sheet,
        Fighter::Npc(npc) => return Ok(Healing::Done(heal_npc(tx, *npc, hp).await?)),
    };
    match sheet.heal(hp) {
        Ok(0) => Err(refusal!("heal-full", who = &sheet.name)),
        Ok(_) => {
            let news = super::secrets::save_healed(tx, &mut sheet).await?;
            Ok(Healing::Done(tx.announce(sheet.owner(), Undo::Gm, news)))
        }
        Err(Unhealable::Outcast) => Err(refusal!("heal-outcast", who = &sheet.name)),
        Err(Unhealable::Dead) => Ok(Healing::Dead(Box::new(sheet))),
    }
}

async fn heal_npc(tx: &Tx, mut npc: Stored<Npc>, hp: Hp) -> Result<Phrase> {
    let restored = npc.hearts.restore(hp);
    tx.save(&mut npc).await?;
    let news = phrase!("healed", who = &npc.name, hp = restored, hearts = wording::hearts(npc.hearts));
    note_for_gms(tx, news.clone());
    Ok(news)
}

/// Like [`Tx::publish`], for a change that any GM may undo, and no player. The news is given the bar, as `hearts`.
async fn decree(tx: &Tx, sheet: &mut Stored<Character>, news: Phrase) -> Result<Phrase> {
    tx.save(sheet).await?;
    Ok(tx.announce(sheet.owner(), Undo::Gm, news.with("hearts", told_hearts(tx, sheet).await?)))
}

pub async fn give_container(tx: &Tx, player: &Player) -> Result<Phrase> {
    tx.require_gm()?;
    let sheet = tx.sheet_of::<Character>(player).await?;
    if sheet.is_alive() { grow(tx, sheet, false).await } else { Err(refusal!("heal-dead", who = &sheet.name)) }
}

async fn grow(tx: &Tx, mut sheet: Stored<Character>, is_crystal: bool) -> Result<Phrase> {
    let was_largest = sheet.hearts.hearts() >= MAX_HEARTS;
    sheet.take_container();
    let news = phrase!("container", who = &sheet.name, crystal = is_crystal, largest = was_largest);
    decree(tx, &mut sheet, news).await
}

/// Those whom a GM's crystal could reach.
pub async fn living(view: &View) -> Result<Vec<Stored<Character>>> {
    view.require_gm()?;
    let mut sheets = view.all_active::<Character>().await?;
    sheets.retain(|sheet| sheet.is_alive() && sheet.owner().is_some_and(|owner| view.is_here(owner)));
    if sheets.is_empty() { Err(refusal!("crystal-nobody")) } else { Ok(sheets) }
}

/// It grows with each crystal, so a control that carries it gives only one.
pub fn party_hearts(sheets: &[Stored<Character>]) -> u32 {
    sheets.iter().map(|sheet| sheet.hearts.hearts()).sum()
}

/// A container for every living character within its radius. Gives a line for each, near or far.
pub async fn give_crystal(tx: &Tx, too_far: &[UserId]) -> Result<Vec<Phrase>> {
    let is_too_far = |sheet: &Stored<Character>| sheet.owner().is_some_and(|owner| too_far.contains(&owner));
    let (missed, reached): (Vec<_>, Vec<_>) = living(tx).await?.into_iter().partition(is_too_far);
    if reached.is_empty() {
        return Err(refusal!("crystal-all-too-far"));
    }
    let mut lines = Vec::new();
    for sheet in reached {
        lines.push(grow(tx, sheet, true).await?);
    }
    lines.extend(missed.iter().map(|sheet| phrase!("crystal-too-far", who = &sheet.name)));
    Ok(lines)
}

/// The same, unless the [`party_hearts`] are no longer those that it was offered for.
pub async fn give_crystal_once(tx: &Tx, offered_for: u32, too_far: &[UserId]) -> Result<Option<Vec<Phrase>>> {
    if party_hearts(&living(tx).await?) == offered_for { give_crystal(tx, too_far).await.map(Some) } else { Ok(None) }
}

pub async fn set_lives(tx: &Tx, player: &Player, lives: u8) -> Result<Phrase> {
    tx.require_gm()?;
    let mut sheet = tx.sheet_of::<Character>(player).await?;
    if !sheet.has(Effect::Outcast) {
        return Err(refusal!("lives-not-outcast", who = &sheet.name));
    }
    sheet.lives = lives;
    let news = phrase!("lives-set", who = &sheet.name, n = lives);
    decree(tx, &mut sheet, news).await
}

/// What follows a death is a spoiler, until a GM tells it.
pub async fn dead(view: &View, id: Id<Character>) -> Result<Stored<Character>> {
    if view.is_gm() { view.get(id).await } else { Err(refusal!("after-death-gm-only")) }
}

/// Brings a dead character back, or on to what follows. There is no news if that changes nothing.
pub async fn after_death(tx: &Tx, id: Id<Character>, life: Life) -> Result<(Stored<Character>, Option<Phrase>)> {
    let mut sheet = dead(tx, id).await?;
    if sheet.is_alive() || sheet.life == life {
        return Ok((sheet, None));
    }
    let news = if life == Life::Alive {
        sheet.revive();
        phrase!("after-death-revived", who = &sheet.name)
    } else {
        sheet.life = life;
        phrase!("after-death-told", who = &sheet.name)
    };
    let news = decree(tx, &mut sheet, news).await?;
    Ok((sheet, Some(news)))
}
