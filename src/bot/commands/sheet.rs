use crate::{
    games,
    table::{Error, Player, Result, refusal},
    ui::{Answer, Context},
};

/// Shows the character chosen last, whichever game it belongs to.
#[poise::command(slash_command)]
pub async fn sheet(ctx: Context<'_>, player: Option<Player>, share: Option<bool>) -> Result {
    let (call, answer) = (ctx.data(), if share == Some(true) { Answer::Public } else { Answer::Private });
    call.show(answer, |lens| async move {
        let player = player.as_ref().unwrap_or(lens.me());
        let Some((game, character)) = lens.active_in_any_game(player.id).await? else {
            return Err(refusal!("sheet-none", own = player.id == lens.me().id, player = player));
        };
        let game = games::by_id(&game).ok_or_else(|| Error::Fault(format!("unknown game {game}")))?;
        if lens.is_private() {
            game.sheet_page(Some(character)).draw(lens).await
        } else {
            game.shared_sheet(&lens, character).await
        }
    })
    .await
}
