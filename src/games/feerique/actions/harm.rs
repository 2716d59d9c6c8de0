//! Falls and blows, and the Essence that they cost.

use super::{skill::Skill, wording};
use crate::{
    dice::Dice,
    games::feerique::records::Task,
    rules::feerique::{Character, Fall, blow},
    table::{Phrase, Player, Result, Stored, Story, Told, Tx, Undo, UserId, phrase},
};

/// News for the GMs, who may not be watching the card that has it.
pub struct Alert {
    pub news: Phrase,
    pub gms: Vec<UserId>,
}

impl Alert {
    pub async fn new(tx: &Tx, news: Phrase) -> Result<Self> {
        Ok(Self { news, gms: tx.present(tx.gms().await?.into_iter().filter(|gm| *gm != tx.me().id)) })
    }
}

/// If that character has just lost the last of the Essence that they had `before`, they owe no more defences.
pub async fn drop_out(tx: &Tx, sheet: &Stored<Character>, before: u16) -> Result<Option<Alert>> {
    if before == 0 || !sheet.is_out() {
        return Ok(None);
    }
    for mut foe in tx.list::<Task>(None).await? {
        if let Some(at) = foe.targets.iter().position(|target| Some(target.id) == sheet.owner()) {
            foe.targets.remove(at);
            tx.save(&mut foe).await?;
        }
    }
    Alert::new(tx, phrase!("feerique-out", who = &sheet.name)).await.map(Some)
}

pub struct Victim {
    /// Under the name of whoever falls.
    player: Player,
    size: i32,
    /// Without one, the damage is for the table to apply.
    sheet: Option<Stored<Character>>,
}

/// A typed `size` is someone else's than the sheet's.
pub async fn fall(tx: &Tx, height: f64, size: Option<i16>, player: Option<Player>) -> Result<(Told, Option<Alert>)> {
    let (player, mut story) = (tx.acting_for(player).await?, Story::default());
    let victim = match size {
        Some(size) => Victim::typed(player, size),
        None => Victim::of(player.clone(), tx.active(player.id).await?),
    };
    let alert = victim.falls(tx, &mut story, |size, dice| Fall::from_height(height, size, dice)).await?;
    Ok((tx.tell(story, Undo::Gm).await?, alert))
}

/// A defence that has failed by `miss`, against a striker with that `damage`.
pub async fn wound(tx: &Tx, story: &mut Story, player: &Player, miss: u32, damage: i32) -> Result<Option<Alert>> {
    let (sheet, damage) = (tx.sheet_of::<Character>(player).await?, blow(miss, damage).into());
    suffer(tx, story, sheet, damage, phrase!("feerique-struck", damage = damage)).await
}

/// Takes from Essence what the soak lets through. `news` is given the figures.
async fn suffer(
    tx: &Tx,
    story: &mut Story,
    mut sheet: Stored<Character>,
    damage: i32,
    news: Phrase,
) -> Result<Option<Alert>> {
    let (from, soak) = (sheet.essence, sheet.soak());
    let lost = sheet.lose_essence(damage - soak);
    let (before, after) = tx.change_as_told(&sheet)?;
    tx.save(&mut sheet).await?;
    let news = news
        .with("who", &sheet.name)
        .with("soak", soak)
        .with("lost", lost)
        .with("from", before.essence)
        .with("to", after.essence);
    story.say(sheet.owner(), news).on_sheet(None).count("count-feerique-essence-lost", lost);
    drop_out(tx, &sheet, from).await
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
    pub async fn falls(
        self,
        tx: &Tx,
        story: &mut Story,
        fall: impl FnOnce(i32, &mut Dice) -> Fall,
    ) -> Result<Option<Alert>> {
        let (Self { player, size, sheet }, mut dice) = (self, tx.dice());
        let fall = fall(size, &mut dice);
        let mut parts = vec![
            wording::named(phrase!("feerique-height"), fall.drop),
            wording::named(phrase!("feerique-size"), wording::signed(fall.size)),
        ];
        parts.extend(fall.throw.iter().map(|throw| {
            phrase!("feerique-fall-dice", value = wording::signed(throw.value()), faces = wording::faces(throw))
        }));
        let news = phrase!("feerique-fell", who = &player, damage = fall.damage(), parts = parts);
        let line = story.say(player.id, news).dice(dice.thrown().iter().copied());
        let Some(sheet) = sheet else {
            story.say(player.id, phrase!("feerique-fall-unsoaked"));
            return Ok(None);
        };
        line.on_sheet(phrase!("feerique-fell-veiled", who = &player));
        suffer(tx, story, sheet, fall.damage(), phrase!("feerique-soaked")).await
    }
}
