//! Reading and changing the table's settings.

use super::{Phrase, Result, TableSettings, Tx, Undo, View, phrase};

impl View {
    pub(super) async fn settings(&self) -> Result<TableSettings> {
        Ok(self.single(None).await?.unwrap_or_default())
    }
}

impl Tx {
    pub async fn choose_game(&self, id: &str, title: Phrase) -> Result<Phrase> {
        self.require_gm()?;
        self.put(None, TableSettings { game: Some(id.to_owned()), ..self.settings().await? }).await?;
        Ok(self.announce(None, Undo::Gm, phrase!("game-chosen", game = title)))
    }

    /// There is no news if they already were.
    pub async fn close_sheets(&self, closed: bool) -> Result<Option<Phrase>> {
        self.require_gm()?;
        let mut settings = self.settings().await?;
        if std::mem::replace(&mut settings.closed_sheets, closed) == closed {
            return Ok(None);
        }
        self.put(None, settings).await?;
        Ok(Some(self.announce(None, Undo::Gm, phrase!("sheets-set", closed = closed))))
    }
}
