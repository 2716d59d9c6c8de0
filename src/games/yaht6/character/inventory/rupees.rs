//! `/rupees`.

use super::{credit, debit, giver_and_taker, holder};
use crate::{
    games::yaht6::character::change,
    table::{Phrase, Player, Result, phrase},
    text::Line,
    ui::{self, Answer, Command, Context},
};

pub fn group() -> Command {
    ui::group("rupees", vec![earn(), spend(), give()])
}

fn sum(rupees: u32, reason: Option<String>) -> Result<Phrase> {
    let sum = phrase!("loot-rupees", n = rupees);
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
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let (mut giver, mut taker) = giver_and_taker(&tx, player, &to).await?;
            let (from, to) = (holder(&giver.name), holder(&taker.name));
            debit(&mut giver.rupees, amount, from)?;
            credit(&mut taker.rupees, amount, to)?;
            let news = phrase!(
                "rupees-given",
                who = &giver.name,
                to = &taker.name,
                sum = sum(amount, reason)?,
                purse = giver.rupees,
                theirs = taker.rupees
            );
            tx.save(&mut taker).await?;
            change::publish(&tx, &mut giver, news).await
        })
        .await
}
