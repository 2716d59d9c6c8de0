//! The active character of the player whom a command is for.

use super::{marks, roll::Turn, wording};
use crate::{
    rules::addons::{Character, Paid, Refusal, Roll},
    table::{Entry, Error, Phrase, Player, Result, Stored, Tx, Undo, UserId, View, phrase, refusal},
    text::Language,
    ui::{Reply, limits},
};

pub struct Hero {
    pub player: Player,
    pub sheet: Stored<Character>,
    /// This character's last roll, whose successes and failures may still be spent.
    turn: Option<Stored<Turn>>,
}

impl Hero {
    pub async fn load(tx: &Tx, player: Option<Player>) -> Result<Self> {
        let player = tx.acting_for(player).await?;
        let sheet: Stored<Character> = tx.active(player.id).await?.ok_or_else(|| no_character(tx, &player))?;
        let turn = Turn::last(tx, player.id).await?.filter(|turn| turn.character == Some(sheet.id()));
        Ok(Self { player, sheet, turn })
    }

    /// Nothing is spent while a roll is undecided, so that Pouvoir never mends a failure.
    pub async fn about_to_spend(tx: &Tx, player: Option<Player>) -> Result<Self> {
        let hero = Self::load(tx, player).await?;
        if hero.turn.as_ref().is_some_and(|turn| !turn.roll.is_settled()) {
            return Err(Refusal::Undecided.into());
        }
        marks::tally(tx, hero.player.id).await?;
        Ok(hero)
    }

    pub fn with_roll(&mut self) -> (&mut Character, Option<&mut Roll>) {
        (&mut self.sheet, self.turn.as_mut().map(|turn| &mut turn.roll))
    }

    pub fn pay(&mut self, cost: u32) -> Result<Paid> {
        let (sheet, roll) = self.with_roll();
        Ok(sheet.pay(cost, roll)?)
    }

    /// Changes the sheet of the active character with that name, who may be this one, and returns
    /// the name in full.
    pub async fn change<T>(
        &mut self,
        tx: &Tx,
        name: Option<&str>,
        change: impl FnOnce(&mut Character) -> Result<T>,
    ) -> Result<(String, T)> {
        let mut other = match name {
            Some(name) => Some(active_named(tx, name).await?).filter(|other| other.id() != self.sheet.id()),
            None => None,
        };
        let sheet = other.as_mut().unwrap_or(&mut self.sheet);
        let outcome = change(sheet)?;
        tx.save(sheet).await?;
        Ok((sheet.name.to_string(), outcome))
    }

    pub async fn save(&mut self, tx: &Tx) -> Result {
        if let Some(turn) = &mut self.turn {
            tx.save(turn).await?;
        }
        tx.save(&mut self.sheet).await
    }

    /// Saves, and tells the table.
    pub async fn announce(mut self, tx: &Tx, language: Language, news: Phrase, undo: Undo) -> Result<Reply> {
        self.save(tx).await?;
        Ok(announce(tx, language, Some(self.player.id), news, undo))
    }
}

pub async fn active_named(view: &View, name: &str) -> Result<Stored<Character>> {
    wording::pick(name, view.all_active::<Character>().await?, |each| vec![each.name.to_string()])
        .ok_or_else(|| refusal!("addons-unknown-character", name = name))
}

/// Pays a debt of Pouvoir with the roll's spare successes, and says so if there were any.
pub fn absorb(sheet: &mut Character, roll: &mut Roll) -> Option<Phrase> {
    let absorbed = sheet.absorb(roll);
    (absorbed > 0).then(|| phrase!("addons-absorbed", who = &sheet.name, n = absorbed, total = sheet.pouvoir))
}

pub fn no_character(view: &View, player: &Player) -> Error {
    refusal!("addons-no-character", own = player.id == view.me().id, player = player)
}

pub fn announce(tx: &Tx, language: Language, about: Option<UserId>, news: Phrase, undo: Undo) -> Reply {
    tx.note(Entry::public(news.clone()).about(about).undo(undo));
    Reply::text(limits::clip(&language.say(news), limits::CONTENT))
}
