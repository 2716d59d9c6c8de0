use crate::{
    games,
    table::{Error, Player, Result, refusal},
    ui::{Answer, Context},
};

/// Shows the character chosen last, whichever game it belongs to.
#[poise::command(slash_command)]
pub async fn sheet(ctx: Context<'_>, player: Option<Player>, share: Option<bool>) -> Result {
    let answer = if share == Some(true) { Answer::Public } else { Answer::Private };
    ctx.data()
        .show(answer, |view, language| async move {
            let player = player.as_ref().unwrap_or(view.me());
            view.require_open_sheet(Some(player.id)).await?;
            let Some((game, character)) = view.active_in_any_game(player.id).await? else {
                return Err(refusal!("sheet-none", own = player.id == view.me().id, player = player));
            };
            let game = games::by_id(&game).ok_or_else(|| Error::Fault(format!("unknown game {game}")))?;
            if answer == Answer::Public {
                game.sheet(view, language, character).await
            } else {
                game.private_sheet(view, language, character).await
            }
        })
        .await
}
