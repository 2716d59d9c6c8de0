//! Finding whose sheet is meant, and changing it in the table's sight, whatever its game.

use super::{Error, Id, Lens, Phrase, Player, Record, Result, Seen, Shown, Stored, Tx, Undo, View, refusal};

/// A game's player character.
pub trait Sheet: Record {
    /// Says how to make one. `is_own` if the player who has none is the one asking.
    fn missing(player: &Player, is_own: bool) -> Phrase;
}

/// A character who can die.
pub trait Mortal: Sheet {
    fn is_alive(&self) -> bool;
}

impl View {
    /// The sheet that a panel shows and its player, if the actor may change it and it is still in play.
    pub async fn in_play<S: Sheet>(&self, id: Id<S>) -> Result<(Stored<S>, Player)> {
        let sheet = self.get(id).await?;
        self.require_owner(sheet.owner()).await?;
        let seat = self.seat(sheet.owner().unwrap_or(self.me().id)).await?;
        let player = seat.map_or_else(|| self.me().clone(), |seat| seat.player);
        if self.sheet_of::<S>(&player).await?.id() == id {
            Ok((sheet, player))
        } else {
            Err(refusal!("sheet-not-in-play"))
        }
    }

    /// The player's active character in that game.
    pub async fn sheet_of<S: Sheet>(&self, player: &Player) -> Result<Stored<S>> {
        self.active(player.id).await?.ok_or_else(|| Error::Refused(S::missing(player, player.id == self.me().id)))
    }
}

impl Lens {
    /// A death is never a secret, even on a closed sheet.
    pub async fn is_alive<S: Mortal>(&self, id: Id<S>) -> Result<bool> {
        Ok(self.view.get(id).await?.is_alive())
    }

    /// See [`View::in_play`].
    pub async fn in_play<S: Sheet + Shown>(&self, id: Id<S>) -> Result<(Seen<S>, Player)> {
        let (sheet, player) = self.view.in_play(id).await?;
        Ok((self.see(sheet).await?, player))
    }

    pub async fn sheet_of<S: Sheet + Shown>(&self, player: &Player) -> Result<Seen<S>> {
        self.see(self.view.sheet_of(player).await?).await
    }
}

impl Tx {
    /// The sheet to change: the actor's, or that of the player whom a GM names.
    pub async fn sheet_for<S: Sheet>(&self, player: Option<Player>) -> Result<Stored<S>> {
        self.sheet_of(&self.acting_for(player).await?).await
    }

    /// Saves a record and [announces](Self::announce) the news about its owner, for its author to undo.
    pub async fn publish<T: Record>(&self, record: &mut Stored<T>, news: Phrase) -> Result<Phrase> {
        self.save(record).await?;
        Ok(self.announce(record.owner(), Undo::Actor, news))
    }

    /// The whole of an action that changes one sheet and nothing else. `change` returns the news.
    pub async fn edit_sheet<S: Sheet>(
        &self,
        player: Option<Player>,
        change: impl FnOnce(&mut S) -> Result<Phrase>,
    ) -> Result<Phrase> {
        let mut sheet = self.sheet_for(player).await?;
        let news = change(&mut sheet)?;
        self.publish(&mut sheet, news).await
    }
}
