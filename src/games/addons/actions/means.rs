//! The traits, items and artefacts that go into a score.

use crate::{
    games::addons::records::{DATA, is_shared},
    rules::addons::{Artefact, Character, Kind, Refusal},
    table::{Error, Phrase, Player, Result, Sheet, Stored, Story, Tx, phrase, refusal},
};

/// What a player draws on to make up a score.
pub struct Means<'a> {
    pub tx: &'a Tx,
    pub player: &'a Player,
    pub sheet: Option<Stored<Character>>,
    pub parts: Vec<Phrase>,
    pub story: Story,
}

impl Means<'_> {
    pub fn sheet(&self) -> Result<&Character> {
        let missing = || Error::Refused(Character::missing(self.player, self.player.id == self.tx.me().id));
        self.sheet.as_deref().ok_or_else(missing)
    }

    /// The value of the player's own trait or artefact, or of an item whose zone they share. An
    /// item loses a use.
    pub async fn take(&mut self, name: &str, is_combining: bool) -> Result<i8> {
        let mut lender = None;
        if self.sheet.as_ref().is_none_or(|sheet| sheet.find(name).is_err()) {
            if let Some(artefact) = self.tx.find::<Artefact>(Some(self.player.id), name).await? {
                self.parts.push(phrase!("addons-trait", name = &artefact.name, value = artefact.value));
                return Ok(artefact.value);
            }
            let others = self.tx.all_active::<Character>().await?.into_iter();
            lender = others
                .filter(|other| other.owner() != Some(self.player.id))
                .find(|other| other.find(name).is_ok_and(is_shared));
        }
        let holder = lender.as_mut().or(self.sheet.as_mut()).ok_or_else(|| Refusal::UnknownTrait(name.to_owned()))?;
        let taken = holder.find(name)?.clone();
        let value = if is_combining { taken.combined()? } else { taken.require(Kind::Item)?.value };
        if taken.kind() == Kind::Item && holder.is_crowded(DATA.item_slots()) {
            return Err(refusal!("addons-crowded-first", who = &holder.name));
        }
        if holder.wear(&taken.name)? {
            self.story
                .say(holder.owner(), phrase!("addons-used-up", who = &holder.name, name = &taken.name))
                .on_sheet(None);
        }
        self.parts.push(phrase!("addons-trait", name = &taken.name, value = value));
        if let Some(lender) = &mut lender {
            self.tx.save(lender).await?;
        }
        Ok(value)
    }
}
