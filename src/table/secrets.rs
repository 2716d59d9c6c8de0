//! Which of a sheet's two faces each reader gets: the real one, or the one that the table knows.

use super::{FieldError, Lens, Phrase, Reader, Record, Result, Stored, Tx, UserId, View};
use crate::rules::secrets::Secretive;

impl View {
    /// Whether the reader is in a private thread where that player plays.
    pub async fn is_aside_with(&self, reader: Reader, player: Option<UserId>) -> Result<bool> {
        let Some((thread, player)) = reader.spot().private_thread().zip(player) else { return Ok(false) };
        Ok(self.company_in(thread).await?.contains(&player))
    }

    /// Its player, the GMs and a private thread where that player plays read the truth.
    pub async fn known_to<S: Secretive>(&self, reader: Reader, owner: Option<UserId>, sheet: &S) -> Result<S> {
        let knows = sheet.public().is_none() || reader.acts_for(owner) || self.is_aside_with(reader, owner).await?;
        Ok(if knows { sheet.clone() } else { sheet.as_seen() })
    }
}

impl Lens {
    /// For a GM: that player's character, if the table does not know all of it.
    pub async fn untold<S: Secretive + Record>(&self, player: UserId) -> Result<Option<S>> {
        self.require_gm()?;
        Ok(self.view.active::<S>(player).await?.map(Stored::into_value).filter(S::has_secrets))
    }
}

impl Tx {
    /// Whether this action's news gives the real figures of that player's sheet. A closed sheet's reach only those who
    /// know them.
    pub fn tells_the_truth_of(&self, owner: Option<UserId>) -> bool {
        self.has_closed_sheets() || self.is_unheard() || (self.is_secret() && self.is_in_company_of(owner))
    }

    /// Whether it happens in a private thread where that player plays.
    pub(super) fn is_in_company_of(&self, player: Option<UserId>) -> bool {
        self.company().zip(player).is_some_and(|(company, player)| company.contains(&player))
    }

    /// The face of a saved sheet whose figures the news gives.
    pub fn as_told<S: Secretive>(&self, owner: Option<UserId>, sheet: &S) -> S {
        if self.tells_the_truth_of(owner) { sheet.clone() } else { sheet.as_seen() }
    }

    /// The same before and after a change that is yet to be saved.
    pub fn change_as_told<S: Secretive + Record>(&self, sheet: &Stored<S>) -> Result<(S, S)> {
        let before = sheet.as_saved()?;
        if self.tells_the_truth_of(sheet.owner()) {
            return Ok((before, S::clone(sheet)));
        }
        let mut after = before.as_seen();
        after.replay(&before, sheet);
        Ok((before.as_seen(), after))
    }
}

/// For [`Record::validate`].
pub fn validate_public<S: Secretive + Record>(sheet: &mut S) -> std::result::Result<(), FieldError> {
    let Some(seen) = sheet.name_and_public().1 else { return Ok(()) };
    seen.reveal_all();
    seen.validate().map_err(|error| error.within("public"))
}

/// For [`Record::imposed`] and [`Record::imposed_in_secret`], from what one face of the sheet bears.
pub fn imposed_apart<S: Secretive>(sheet: &S, bears: fn(&S) -> Option<Phrase>) -> (Option<Phrase>, Option<Phrase>) {
    let open = bears(&sheet.as_seen());
    let secret = bears(sheet).filter(|whole| Some(whole) != open.as_ref());
    (open, secret)
}
