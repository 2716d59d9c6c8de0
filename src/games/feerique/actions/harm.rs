//! Falls and blows, and the Essence that they cost.

use super::{skill::Skill, wording};
use crate::{
    dice::Dice,
    rules::feerique::{Character, Fall, half},
    table::{Player, Result, Stored, Story, Told, Tx, Undo, phrase},
};

pub struct Victim {
    /// Under the name of whoever falls.
    player: Player,
    size: i32,
    /// Without one, the damage is for the table to apply.
    sheet: Option<Stored<Character>>,
}

/// A typed `size` is someone else's than the sheet's.
pub async fn fall(tx: &Tx, height: f64, size: Option<i16>, player: Option<Player>) -> Result<Told> {
    let player = tx.acting_for(player).await?;
    let victim = match size {
        Some(size) => Victim::typed(player, size),
        None => Victim::of(player.clone(), tx.active(player.id).await?),
    };
    tx.tell(victim.falls(tx, |size, dice| Fall::from_height(height, size, dice)).await?, Undo::Gm).await
}

/// A blow takes half of the margin by which the defence has failed, as it does from a foe.
pub async fn wound(tx: &Tx, player: &Player, miss: u32) -> Result<Story> {
    let (mut sheet, mut story) = (tx.sheet_of::<Character>(player).await?, Story::default());
    let lost = sheet.lose_essence(half(miss.try_into().unwrap_or(u16::MAX)).into());
    let news = phrase!("feerique-wounded", who = &sheet.name, lost = lost, spent = sheet.essence == 0);
    story.say(player.id, news).on_sheet(None).count("count-feerique-essence-lost", lost);
    tx.save(&mut sheet).await.map(|()| story)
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
        let Some(sheet) = sheet else { return Self::typed(player, 0) };
        Self { player: Player { name: sheet.name.to_string(), ..player }, size: sheet.size.get(), sheet: Some(sheet) }
    }

    /// `fall` is given the victim's Size.
    pub async fn falls(self, tx: &Tx, fall: impl FnOnce(i32, &mut Dice) -> Fall) -> Result<Story> {
        let (Self { player, size, sheet }, mut dice, mut story) = (self, tx.dice(), Story::default());
        let fall = fall(size, &mut dice);
        let part = |name, value| phrase!("feerique-named", name = name, value = value);
        let mut parts = vec![
            part(phrase!("feerique-height"), fall.drop.to_string()),
            part(phrase!("feerique-size"), wording::signed(fall.size)),
        ];
        parts.extend(fall.throw.iter().map(|throw| {
            phrase!("feerique-fall-dice", value = wording::signed(throw.value()), faces = wording::faces(throw))
        }));
        let news = phrase!("feerique-fell", who = &player, damage = fall.damage(), parts = parts);
        let line = story.say(player.id, news).dice(dice.thrown().iter().copied());
        let Some(mut sheet) = sheet else {
            story.say(player.id, phrase!("feerique-fall-unsoaked"));
            return Ok(story);
        };
        line.on_sheet(phrase!("feerique-fell-veiled", who = &player));
        let (from, soak) = (sheet.essence, sheet.soak());
        let lost = sheet.lose_essence(fall.harm(soak));
        let loss = phrase!("feerique-soaked", who = &player, soak = soak, lost = lost, from = from, to = sheet.essence);
        story.say(player.id, loss).on_sheet(None).count("count-feerique-essence-lost", lost);
        tx.save(&mut sheet).await.map(|()| story)
    }
}
