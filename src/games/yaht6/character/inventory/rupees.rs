//! `/rupees`.

use super::{credit, debit, holder};
use crate::{
    games::yaht6::character::change,
    table::{Phrase, Player, Result, phrase},
    text::Line,
    ui::{self, Command, Context},
};

pub fn group() -> Command {
    ui::group("rupees", vec![earn(), spend(), give()])
}

fn sum(rupees: u32, reason: Option<String>) -> Result<Phrase> {
    let sum: Phrase = phrase!("loot-rupees", n = rupees);
    Ok(match reason {
        Some(reason) => phrase!("rupees-for", sum = sum, reason = &Line::<100>::new(&reason)?),
        None => sum,
    })
}

#[poise::command(slash_command)]
async fn earn(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 999_999_999]
    amount: u32,
    #[max_length = 100] reason: Option<String>,
    player: Option<Player>,
) -> Result {
    change::apply(ctx, player, |sheet| {
        credit(&mut sheet.rupees, amount, holder(&sheet.name))?;
        Ok(phrase!("rupees-earned", who = &sheet.name, sum = sum(amount, reason)?, purse = sheet.rupees))
    })
    .await
}

#[poise::command(slash_command)]
async fn spend(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 999_999_999]
    amount: u32,
    #[max_length = 100] reason: Option<String>,
    player: Option<Player>,
) -> Result {
    change::apply(ctx, player, |sheet| {
        debit(&mut sheet.rupees, amount, holder(&sheet.name))?;
        Ok(phrase!("rupees-spent", who = &sheet.name, sum = sum(amount, reason)?, purse = sheet.rupees))
    })
    .await
}

#[poise::command(slash_command)]
async fn give(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 999_999_999]
    amount: u32,
    to: Player,
    #[max_length = 100] reason: Option<String>,
    player: Option<Player>,
) -> Result {
    super::hand_over(ctx, player, to, |giver, taker| {
        debit(&mut giver.rupees, amount, holder(&giver.name))?;
        credit(&mut taker.rupees, amount, holder(&taker.name))?;
        Ok(phrase!(
            "rupees-given",
            who = &giver.name,
            to = &taker.name,
            sum = sum(amount, reason)?,
            purse = giver.rupees,
            theirs = taker.rupees
        ))
    })
    .await
}
