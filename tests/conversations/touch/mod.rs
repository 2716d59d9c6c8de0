//! The smaller games and free dice, played from the board.

mod addons;
mod feerique;
mod games;
mod rpg;

use serde_json::json;

use crate::discord::*;

/// Max runs that game, in French, for Ana and Bob. `/jouer` is the only command typed.
pub fn table(discord: &Discord, game: &str) -> (User, User, User, Message) {
    let max = discord.user("Max").french().manages_server();
    let board = Message::clone(&max.slash("play", json!({})));
    max.tap(&board, &["MJ", "Je suis le MJ"]);
    choose_game(&max, &board, "Jeu", game);
    (max, discord.user("Ana").french(), discord.user("Bob").french(), board)
}

/// A bot that hosts one game offers no choice.
pub fn choose_game(gm: &User, board: &Message, button: &str, game: &str) {
    if board.labels().iter().any(|label| label == button) {
        gm.select(&gm.click(board, button), 0, &[game]);
    }
}

/// Plays a scene with no typed command, and keeps what was said.
fn by_touch(discord: &Discord, scene: impl FnOnce()) -> String {
    discord.cost_of(scene).1.assert_within(0, 200, 200);
    discord.transcript()
}
