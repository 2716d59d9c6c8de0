use serenity::all::CreateEmbed;

use crate::{
    table::Result,
    ui::{Answer, Context, Reply, plain, say},
};

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result {
    let language = ctx.data().actor().language;
    let card: CreateEmbed =
        CreateEmbed::new().title(plain!(language, "help-title")).description(say!(language, "help-yaht6"));
    ctx.data().send(Reply::card(card).to(Answer::Private)).await
}
