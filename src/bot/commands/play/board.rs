//! The board: the table's one public summary in a channel.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;
use serde::{Deserialize, Serialize};

use crate::{
    games,
    store::MessageId,
    table::{Kind, Posted, Record, Result, Slot, Spot, View, phrase},
    ui::{Answer, Button, Call, Card, Context, Door, Press, Reply, escape, plain, say},
};

const COLOUR: u32 = 0x7b_4f_c9;
const REMEMBERED_BOARDS: usize = 10_000;

/// Where a board stands. The bot may edit it there.
#[derive(Serialize, Deserialize)]
pub struct Board {
    channel: String,
    pub card: Posted,
    pub spot: Spot,
}

impl Record for Board {
    const KIND: Kind = Kind { game: "table", name: "board" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.channel)
    }
}

#[derive(PartialEq)]
pub enum Shown {
    Text(String),
    /// It was deleted or retired.
    Gone,
}

/// What each board is known to show, so that a change elsewhere costs no call. A restart only forgets it.
pub fn shown() -> MutexGuard<'static, LruCache<MessageId, Shown>> {
    static SHOWN: LazyLock<Mutex<LruCache<MessageId, Shown>>> =
        LazyLock::new(|| Mutex::new(LruCache::new(REMEMBERED_BOARDS)));
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The board, and all that it says. Whoever's view it is, it holds only what everyone at that spot may know.
pub async fn draw(view: &View, spot: Spot) -> Result<(Reply, Shown)> {
    let language = view.language();
    let title = view.table_name().map_or_else(|| say!(language, "board-title"), |name| format!("🎭 {}", escape(name)));
    let mut text = match games::played(view).await?.playable() {
        Some(game) => game.board(view.clone(), spot).await?,
        None => say!(language, "game-none"),
    };
    if !view.has_gm().await? {
        text = format!("{text}\n{}", say!(language, "board-no-gm"));
    }
    let shown = Shown::Text(format!("{title}\n{text}"));
    let refresh = BoardButton.button(plain!(language, "board-refresh")).icon("🔄");
    let choice = games::hosted().filter(|game| game.playable().is_some()).nth(1).map(|_| Door::Game.labelled(language));
    let card = Card::new().title(title).description(text).colour(COLOUR);
    Ok((Reply::card(card).rows([Door::row(language)]).buttons([refresh].into_iter().chain(choice).collect()), shown))
}

/// What is left of a board once another is posted in its channel.
pub fn retired(view: &View) -> Reply {
    Reply::news(view.language(), phrase!("board-retired"))
}

#[poise::command(slash_command)]
pub async fn play(ctx: Context<'_>) -> Result {
    let (call, spot) = (ctx.data(), ctx.data().actor().spot());
    call.declare(Answer::Public);
    let (board, text) = draw(&call.read().await?, spot).await?;
    call.send(board.lasting()).await?;
    let Some(card) = call.placed() else { return Ok(()) };
    shown().insert(card.message, text);
    call.act(Answer::Private, |tx, _| async move {
        let channel = card.channel.0.to_string();
        let previous = tx.find::<Board>(None, &channel).await?.map(|board| board.card);
        tx.put(None, Board { channel, card, spot }).await?;
        let retire = |view: View| async move { Ok(retired(&view)) };
        Ok(previous.into_iter().fold(Reply::silence(), |reply, previous| reply.then_refresh(previous, retire)))
    })
    .await
}

/// Refresh.
#[derive(Serialize, Deserialize)]
pub struct BoardButton;

impl Button for BoardButton {
    const SCOPE: &'static str = "board";
}

impl Press for BoardButton {
    async fn press(self, call: &Call) -> Result {
        call.show(Answer::Redraw, |view, _| async move {
            let (board, text) = draw(&view, view.actor().spot()).await?;
            call.posted().and_then(|card| shown().insert(card.message, text));
            Ok(board)
        })
        .await
    }
}
