//! What a table keeps between rolls, besides its characters.

use serde::{Deserialize, Serialize};

use super::{kind, wording};
use crate::{
    rules::yaht6::vice::Standing,
    table::{Kind, Phrase, Record, Result, Slot, Stored, Tx, UserId, View},
};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Betting is the game, so hints are off until a GM allows them.
    pub hints: bool,
    /// How many have been started.
    pub game_sessions: u32,
}

impl Record for Settings {
    const KIND: Kind = kind("settings");

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

pub async fn settings(view: &View) -> Result<Settings> {
    Ok(view.single(None).await?.unwrap_or_default())
}

/// The table's own is the one that newcomers start from, so that "everyone" includes them.
impl Record for Standing {
    const KIND: Kind = kind("standing");

    fn imposed(&self) -> Option<Phrase> {
        Some(wording::standing(self))
    }

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

pub async fn standing(view: &View, user: UserId) -> Result<Standing> {
    match view.single(Some(user)).await? {
        Some(own) => Ok(own),
        None => Ok(view.single(None).await?.unwrap_or_default()),
    }
}

/// Changes one player's standing. It is stored only while it differs from the table's, so that
/// undoing a change to the whole table reaches those who merely rolled since.
pub async fn change_standing<T>(tx: &Tx, user: UserId, change: impl FnOnce(&mut Standing) -> T) -> Result<T> {
    let own: Option<Stored<Standing>> = tx.only(Some(user)).await?;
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

pub async fn change_all_standings(tx: &Tx, change: impl Fn(&mut Standing)) -> Result {
    if tx.single::<Standing>(None).await?.is_none() {
        tx.insert(None, Standing::default()).await?;
    }
    for mut standing in tx.list_all::<Standing>().await? {
        change(&mut standing);
        tx.save(&mut standing).await?;
    }
    Ok(())
}
