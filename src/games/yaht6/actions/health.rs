//! What a GM does to a bar: healing, containers, crystals, spare lives, and what follows a death.

use super::{npc::note_for_gms, wording};
use crate::{
    games::yaht6::records::{self, Fighter},
    rules::secrets::Secretive,
    rules::yaht6::{
        character::{Character, Effect, Life},
        health::{Hp, MAX_HEARTS, Unhealable},
        npc::Npc,
    },
    table::{Id, Lens, Phrase, Player, Result, Seen, Stored, Story, Tx, Undo, UserId, phrase, refusal},
};

/// A sheet that was just saved, as those who hear a story about it may know it. None if they may not.
pub async fn as_told(tx: &Tx, sheet: &Stored<Character>) -> Result<Option<Character>> {
    let known = tx.table_lens().see(sheet.clone()).await?.into_value().figures;
    // A private thread hears the truth of those who play in it, unless sheets are closed even to it.
    let is_confidential = tx.is_unheard() || (known.is_some() && tx.tells_the_truth_of(sheet.owner()));
    Ok(match known {
        _ if is_confidential => tx.may_act_for(sheet.owner()).then(|| Character::clone(sheet)),
        // What the table knows does not follow a secret action, and would mislead.
        _ if tx.is_secret() => None,
        known => known.map(|_| sheet.as_seen()),
    })
}

pub async fn hearts_as_told(tx: &Tx, sheet: &Stored<Character>) -> Result<Phrase> {
    Ok(wording::hearts_if_known(as_told(tx, sheet).await?.map(|told| told.hearts)))
}

pub enum Healing {
    Done(Phrase),
    /// Healing cannot help that character, as the phrase says.
    Dead(Id<Character>, Phrase),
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
    let before = as_told(tx, &sheet).await?;
    match sheet.heal(hp) {
        Ok(0) => Err(refusal!("heal-full", who = &sheet.name)),
        Ok(_) => {
            tx.save(&mut sheet).await?;
            let gain = before
                .zip(as_told(tx, &sheet).await?)
                .map(|(old, new)| new.hearts.hp().saturating_sub(old.hearts.hp()));
            let news = gain.filter(|hp| *hp > 0).map_or(phrase!("healed-unsaid"), |hp| phrase!("healed", hp = hp));
            let news = news.with("who", &sheet.name);
            decree(tx, &mut sheet, news).await.map(Healing::Done)
        }
        Err(Unhealable::Outcast) => Err(refusal!("heal-outcast", who = &sheet.name)),
        Err(Unhealable::Dead) => Ok(Healing::Dead(sheet.id(), phrase!("heal-dead", who = &sheet.name))),
    }
}

async fn heal_npc(tx: &Tx, mut npc: Stored<Npc>, hp: Hp) -> Result<Phrase> {
    let restored = npc.hearts.restore(hp);
    tx.save(&mut npc).await?;
    let news = phrase!("healed", who = &npc.name, hp = restored, hearts = wording::hearts(npc.hearts));
    note_for_gms(tx, news.clone());
    Ok(news)
}

/// Saves and journals a change that any GM may undo, and no player. The news is given the bar, as `hearts`.
async fn decree(tx: &Tx, sheet: &mut Stored<Character>, news: Phrase) -> Result<Phrase> {
    tx.save(sheet).await?;
    let (news, mut story) = (news.with("hearts", hearts_as_told(tx, sheet).await?), Story::default());
    story.say(sheet.owner(), news.clone());
    tx.note_story(story, Undo::Gm);
    Ok(news)
}

pub async fn give_container(tx: &Tx, player: &Player) -> Result<Phrase> {
    tx.require_gm()?;
    let sheet = tx.sheet_of::<Character>(player).await?;
    if sheet.is_alive() { grow(tx, sheet, false).await } else { Err(refusal!("heal-dead", who = &sheet.name)) }
}

async fn grow(tx: &Tx, mut sheet: Stored<Character>, is_crystal: bool) -> Result<Phrase> {
    let was_largest = as_told(tx, &sheet).await?.is_some_and(|told| told.hearts.hearts() >= MAX_HEARTS);
    sheet.take_container();
    let news = phrase!("container", who = &sheet.name, crystal = is_crystal, largest = was_largest);
    decree(tx, &mut sheet, news).await
}

/// Those whom a GM's crystal could reach.
pub async fn living(lens: &Lens) -> Result<Vec<Seen<Character>>> {
    lens.require_gm()?;
    let mut sheets = lens.all_active::<Character>().await?;
    sheets.retain(|sheet| {
        sheet.open().is_ok_and(Character::is_alive) && sheet.owner().is_some_and(|it| lens.is_here(it))
    });
    if sheets.is_empty() { Err(refusal!("crystal-nobody")) } else { Ok(sheets) }
}

/// A container for every living character within its radius. Gives a line for each, near or far.
pub async fn give_crystal(tx: &Tx, too_far: &[UserId]) -> Result<Vec<Phrase>> {
    let is_too_far = |sheet: &Seen<Character>| sheet.owner().is_some_and(|owner| too_far.contains(&owner));
    let (missed, reached): (Vec<_>, Vec<_>) = living(&tx.own_lens()).await?.into_iter().partition(is_too_far);
    if reached.is_empty() {
        return Err(refusal!("crystal-all-too-far"));
    }
    let mut lines = Vec::new();
    for sheet in reached {
        lines.push(grow(tx, tx.get(sheet.id()).await?, true).await?);
    }
    lines.extend(missed.iter().map(|sheet| phrase!("crystal-too-far", who = &sheet.name)));
    Ok(lines)
}

pub async fn set_lives(tx: &Tx, player: &Player, lives: u8) -> Result<Phrase> {
    tx.require_gm()?;
    let mut sheet = tx.sheet_of::<Character>(player).await?;
    if !sheet.has(Effect::Outcast) {
        return Err(refusal!("lives-not-outcast", who = &sheet.name));
    }
    sheet.lives = lives;
    let news = phrase!("lives-set", who = &sheet.name, n = lives);
    tx.save(&mut sheet).await?;
    Ok(tx.announce(sheet.owner(), Undo::Gm, news))
}

/// Brings a dead character back, or on to what follows. There is no news if that changes nothing.
pub async fn after_death(tx: &Tx, id: Id<Character>, life: Life) -> Result<Option<Phrase>> {
    tx.require_gm()?;
    let mut sheet = tx.get(id).await?;
    if sheet.is_alive() || sheet.life == life {
        return Ok(None);
    }
    let news = if life == Life::Alive {
        sheet.revive();
        phrase!("after-death-revived", who = &sheet.name)
    } else {
        sheet.life = life;
        phrase!("after-death-told", who = &sheet.name)
    };
    decree(tx, &mut sheet, news).await.map(Some)
}
