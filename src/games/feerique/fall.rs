//! Falls, and the Essence that they cost.

use serenity::all::{Colour, CreateEmbed, CreateEmbedAuthor};

use super::{skill::Skill, wording};
use crate::{
    dice::Dice,
    rules::feerique::{Character, Fall},
    table::{Entry, Player, Result, Stored, Tx, Undo, phrase},
    text::Language,
    ui::{Answer, Context, Reply, plain, say},
};

pub struct Victim {
    player: Player,
    size: i32,
    /// Without one, the damage is for the table to apply.
    sheet: Option<Stored<Character>>,
}

/// A typed `size` is someone else's than the sheet's.
#[poise::command(slash_command)]
pub async fn fall(
    ctx: Context<'_>,
    #[min = 0.25]
    #[max = 1000.0]
    height: f64,
    #[min = -99]
    #[max = 99]
    size: Option<i16>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let player = tx.acting_for(player).await?;
            let victim = match size {
                Some(size) => Victim::typed(player, size),
                None => Victim::of(player.clone(), tx.active(player.id).await?),
            };
            victim.suffer(&tx, language, |size, dice| Fall::from_height(height, size, dice)).await
        })
        .await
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
    pub async fn suffer(self, tx: &Tx, language: Language, fall: impl FnOnce(i32, &mut Dice) -> Fall) -> Result<Reply> {
        let mut dice = tx.dice();
        let fall = fall(self.size, &mut dice);
        let (height, size) = (say!(language, "feerique-height"), say!(language, "feerique-size"));
        let mut sum = format!("{} ({height}) {} ({size})", fall.drop, wording::term(fall.size));
        if let Some(throw) = &fall.throw {
            sum = format!("{sum} {} ({})", wording::term(throw.value()), wording::faces(throw));
        }
        let (who, aftermath, lost) = match self.sheet {
            Some(mut sheet) => {
                let (from, soak) = (sheet.essence, sheet.soak());
                let lost = sheet.lose_essence(fall.harm(soak));
                tx.save(&mut sheet).await?;
                let aftermath =
                    phrase!("feerique-fall-soaked", soak = soak, lost = lost, from = from, to = sheet.essence);
                (sheet.name.to_string(), aftermath, lost)
            }
            None => (self.player.name, phrase!("feerique-fall-unsoaked"), 0),
        };
        let line = phrase!("feerique-log-fall", who = &who, damage = fall.damage(), aftermath = aftermath.clone());
        let entry = Entry::public(line).about(self.player.id).dice(dice.thrown());
        tx.note(entry.count("count-feerique-essence-lost", lost).undo(Undo::Gm));
        let card = CreateEmbed::new()
            .author(CreateEmbedAuthor::new(who))
            .title(plain!(language, "feerique-fall", damage = fall.damage()))
            .description(format!("{sum}\n{}", language.say(aftermath)));
        Ok(Reply::card(card.colour(Colour::ORANGE)))
    }
}
