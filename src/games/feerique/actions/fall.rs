//! Falls, and the Essence that they cost.

use super::skill::Skill;
use crate::{
    dice::Dice,
    rules::feerique::{Character, Fall},
    table::{Entry, Phrase, Player, Result, Stored, Tx, Undo, phrase},
};

pub struct Victim {
    player: Player,
    size: i32,
    /// Without one, the damage is for the table to apply.
    sheet: Option<Stored<Character>>,
}

pub struct Fallen {
    pub who: String,
    pub fall: Fall,
    pub aftermath: Phrase,
}

/// A typed `size` is someone else's than the sheet's.
pub async fn from_height(tx: &Tx, height: f64, size: Option<i16>, player: Option<Player>) -> Result<Fallen> {
    let player = tx.acting_for(player).await?;
    let victim = match size {
        Some(size) => Victim::typed(player, size),
        None => Victim::of(player.clone(), tx.active(player.id).await?),
    };
    victim.suffer(tx, |size, dice| Fall::from_height(height, size, dice)).await
}

impl Victim {
    /// Whoever failed with that skill. A typed figure may be anyone's, so it wounds no sheet.
    pub fn after(player: Player, skill: Skill, size: Option<i16>) -> Self {
        if skill.is_typed || size.is_some() {
            Self::typed(Player { id: player.id, name: skill.name(&player).to_owned() }, size.unwrap_or(0))
        } else {
            Self::of(player, skill.sheet)
        }
    }

    fn typed(player: Player, size: i16) -> Self {
        Self { player, size: size.into(), sheet: None }
    }

    fn of(player: Player, sheet: Option<Stored<Character>>) -> Self {
        Self { player, size: sheet.as_ref().map_or(0, |sheet| sheet.size.get()), sheet }
    }

    /// `fall` is given the victim's Size.
    pub async fn suffer(self, tx: &Tx, fall: impl FnOnce(i32, &mut Dice) -> Fall) -> Result<Fallen> {
        let mut dice = tx.dice();
        let fall = fall(self.size, &mut dice);
        let (who, aftermath, lost) = match self.sheet {
            Some(mut sheet) => {
                let (from, soak) = (sheet.essence, sheet.soak());
                let lost = sheet.lose_essence(fall.harm(soak));
                tx.save(&mut sheet).await?;
                let aftermath = if tx.has_closed_sheets().await? {
                    phrase!("feerique-fall-closed", lost = lost)
                } else {
                    phrase!("feerique-fall-soaked", soak = soak, lost = lost, from = from, to = sheet.essence)
                };
                (sheet.name.to_string(), aftermath, lost)
            }
            None => (self.player.name, phrase!("feerique-fall-unsoaked"), 0),
        };
        let line = phrase!("feerique-log-fall", who = &who, damage = fall.damage(), aftermath = aftermath.clone());
        let entry = Entry::public(line).about(self.player.id).dice(dice.thrown());
        tx.note(entry.count("count-feerique-essence-lost", lost).undo(Undo::Gm));
        Ok(Fallen { who, fall, aftermath })
    }
}
