//! The active character of the player whom an action is for, and the marks that their actions leave.

use crate::{
    games::addons::records::{ActionCount, DATA, Turn},
    rules::addons::{Character, Direction, Paid, Refusal, Roll, Shift},
    table::{Error, Phrase, Player, Result, Stored, Tx, Undo, UserId, phrase, refusal},
};

pub type Ruled<T = ()> = std::result::Result<T, Refusal>;

pub struct Hero {
    player: UserId,
    pub sheet: Stored<Character>,
    /// This character's last roll, whose successes and failures may still be spent.
    pub turn: Option<Stored<Turn>>,
}

impl Hero {
    pub async fn load(tx: &Tx, player: Option<Player>) -> Result<Self> {
        let player = tx.acting_for(player).await?;
        let sheet = tx.sheet_of::<Character>(&player).await?;
        let turn = Turn::last(tx, player.id).await?.filter(|turn| turn.character == Some(sheet.id()));
        Ok(Self { player: player.id, sheet, turn })
    }

    /// Nothing is spent while a roll is undecided, so that Pouvoir never mends a failure.
    pub async fn about_to_spend(tx: &Tx, player: Option<Player>) -> Result<Self> {
        let hero = Self::load(tx, player).await?;
        if let Some(turn) = hero.turn.as_ref().filter(|turn| !turn.roll.is_settled()) {
            return Err(unsettled(turn));
        }
        count_action(tx, hero.player).await?;
        Ok(hero)
    }

    pub fn with_roll(&mut self) -> (&mut Character, Option<&mut Roll>) {
        (&mut self.sheet, self.turn.as_mut().map(|turn| &mut turn.roll))
    }

    pub fn pay(&mut self, cost: u32) -> Result<Paid> {
        let (sheet, roll) = self.with_roll();
        Ok(sheet.pay(cost, roll)?)
    }

    /// Changes that sheet, which may be this one.
    pub async fn change<T>(
        &mut self,
        tx: &Tx,
        mut other: Stored<Character>,
        change: impl FnOnce(&mut Character) -> Result<T>,
    ) -> Result<T> {
        let sheet = if other.id() == self.sheet.id() { &mut self.sheet } else { &mut other };
        let outcome = change(sheet)?;
        tx.save(sheet).await.map(|()| outcome)
    }

    pub async fn save(&mut self, tx: &Tx) -> Result {
        if let Some(turn) = &mut self.turn {
            tx.save(turn).await?;
        }
        tx.save(&mut self.sheet).await
    }

    /// Saves, and tells the table.
    pub async fn announce(mut self, tx: &Tx, undo: Undo, news: Phrase) -> Result<Phrase> {
        self.save(tx).await?;
        Ok(tx.announce(self.player, undo, news))
    }
}

/// Says whom a roll is waiting for.
pub fn unsettled(turn: &Turn) -> Error {
    if turn.awaits_gm { refusal!("addons-awaits-gm") } else { Refusal::Undecided.into() }
}

pub fn shift(sheet: &mut Character, name: &str, direction: Direction, points: u8) -> Ruled<Shift> {
    let shift = sheet.find(name)?.shifted(direction, points, &DATA.costs)?;
    sheet.apply(&shift)?;
    Ok(shift)
}

/// Pays a debt of Pouvoir with the roll's spare successes, and says so if there were any.
pub fn absorb(sheet: &mut Character, roll: &mut Roll) -> Option<Phrase> {
    let absorbed = sheet.absorb(roll);
    (absorbed > 0).then(|| phrase!("addons-absorbed", who = &sheet.name, n = absorbed, total = sheet.pouvoir))
}

/// Undo needs all that an action touched to be as it left it. Since a roll is never undone, what
/// was bought before one can no longer be handed back once it has served.
pub async fn count_action(tx: &Tx, player: UserId) -> Result {
    let ActionCount(count) = tx.single(Some(player)).await?.unwrap_or_default();
    tx.put(Some(player), ActionCount(count.wrapping_add(1))).await.map(drop)
}
