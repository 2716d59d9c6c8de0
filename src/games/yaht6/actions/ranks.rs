//! Virtue, Vice and curses, for one player or the whole table. Each change gives its news, then what it means in play.

use super::wording;
use crate::{
    rules::yaht6::{
        aid::{Aid, Rank},
        character::Character,
        face::Face,
        vice::{Curse, Standing},
    },
    table::{Phrase, Player, Result, Tx, Undo, UserId, phrase},
};

pub async fn set_virtue(tx: &Tx, player: Option<&Player>, virtue: Rank) -> Result<[Phrase; 2]> {
    let rank = u8::from(virtue);
    let news = change(tx, player, phrase!("gm-virtue", rank = rank), |standing| standing.virtue = virtue).await?;
    let sheet = match player {
        Some(player) => tx.active::<Character>(player.id).await?,
        None => None,
    };
    let aid = sheet.and_then(|sheet| Aid::of(sheet.profile, virtue));
    Ok([news, aid.map_or_else(|| phrase!("gm-virtue-effect", rank = rank), wording::aid)])
}

pub async fn set_vice(tx: &Tx, player: Option<&Player>, vice: Rank) -> Result<[Phrase; 2]> {
    let rank = u8::from(vice);
    let news = change(tx, player, phrase!("gm-vice", rank = rank), |standing| standing.set_vice(vice)).await?;
    Ok([news, phrase!("gm-vice-effect", rank = rank)])
}

/// A value that is left out is drawn.
pub async fn curse(
    tx: &Tx,
    player: Option<&Player>,
    cursed: Option<Face>,
    mandatory: Option<Face>,
) -> Result<[Phrase; 2]> {
    // Before the draw, so that a refusal throws no die.
    tx.require_gm()?;
    let curse = Curse::draw(cursed, mandatory, &mut tx.dice());
    let (cursed, mandatory) = (curse.cursed.pips(), curse.mandatory.pips());
    let news = phrase!("gm-curse", cursed = cursed, mandatory = mandatory);
    let effect = phrase!("gm-curse-effect", cursed = cursed, mandatory = mandatory, same = cursed == mandatory);
    Ok([change(tx, player, news, |standing| standing.issue(curse)).await?, effect])
}

/// Changes that player's standing, or else everyone's, and names them in the news as `who`.
async fn change(tx: &Tx, player: Option<&Player>, news: Phrase, change: impl Fn(&mut Standing)) -> Result<Phrase> {
    tx.require_gm()?;
    let Some(player) = player else {
        change_all_standings(tx, change).await?;
        return Ok(tx.announce(None, Undo::Gm, news.with("who", phrase!("whole-table"))));
    };
    tx.sit(player).await?;
    change_standing(tx, player.id, change).await?;
    Ok(tx.announce(player.id, Undo::Gm, news.with("who", &tx.in_character(player).await?)))
}

/// Changes one player's standing. It is stored only while it differs from the table's, so that
/// undoing a change to the whole table reaches those who merely rolled since.
pub async fn change_standing<T>(tx: &Tx, user: UserId, change: impl FnOnce(&mut Standing) -> T) -> Result<T> {
    let own = tx.only::<Standing>(Some(user)).await?;
    let usual: Standing = tx.single(None).await?.unwrap_or_default();
    let mut standing = own.as_deref().unwrap_or(&usual).clone();
    let outcome = change(&mut standing);
    match own {
        Some(own) if standing == usual => tx.delete(own).await?,
        Some(mut own) => {
            *own = standing;
            tx.save(&mut own).await?;
        }
        None if standing == usual => {}
        None => drop(tx.insert(Some(user), standing).await?),
    }
    Ok(outcome)
}

async fn change_all_standings(tx: &Tx, change: impl Fn(&mut Standing)) -> Result {
    if tx.single::<Standing>(None).await?.is_none() {
        tx.insert(None, Standing::default()).await?;
    }
    for mut standing in tx.list_all::<Standing>().await? {
        change(&mut standing);
        tx.save(&mut standing).await?;
    }
    Ok(())
}
