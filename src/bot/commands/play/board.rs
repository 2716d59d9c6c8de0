//! The board: the table's one public summary in a channel.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;
use serde::{Deserialize, Serialize};

use crate::{
    campaign::{board_text, time_lines},
    games,
    store::MessageId,
    table::{ChannelId, Kind, Lens, Phrase, Posted, Record, Result, Slot, Spot, Tx, phrase},
    ui::{Answer, Button, Call, Card, Context, Door, Press, Reply, escape, limits, plain, rest::RestError, say},
};

const COLOUR: u32 = 0x7b_4f_c9;
const TIME_LINE: usize = 220;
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
pub enum Showing {
    Text(String),
    /// It was deleted or retired.
    Gone,
}

/// What each board is known to show, so that a change elsewhere costs no call. A restart only forgets it.
pub fn shown() -> MutexGuard<'static, LruCache<MessageId, Showing>> {
    static SHOWN: LazyLock<Mutex<LruCache<MessageId, Showing>>> =
        LazyLock::new(|| Mutex::new(LruCache::new(REMEMBERED_BOARDS)));
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The board, and all that it says.
pub async fn draw(lens: &Lens) -> Result<(Reply, Showing)> {
    let (language, game) = (lens.language(), games::played(lens));
    let title = lens.table_name().map_or_else(|| say!(language, "board-title"), |name| format!("🎭 {}", escape(name)));
    let has_choice = games::on_offer().nth(1).is_some();
    let mut text =
        Vec::from_iter(lens.chosen_game().filter(|_| has_choice).map(|_| format!("-# {}", language.say(game.title()))));
    let situation = game.situation(lens).await?;
    let time = time_lines(lens, &situation.foes).await?;
    text.push(match game.is_a_tables_game() {
        true => board_text(lens, game.id(), situation).await?,
        false => say!(language, "game-none"),
    });
    text.extend(time.into_iter().map(|line| limits::clip(&language.say(line), TIME_LINE)));
    if !lens.has_gm().await? {
        text.push(say!(language, "board-no-gm"));
    }
    let shown = Showing::Text(format!("{title}\n{}", text.join("\n")));
    let refresh = BoardButton.button(plain!(language, "board-refresh")).icon("🔄");
    let board = Reply::card(Card::new().title(title).description(text.join("\n")).colour(COLOUR))
        .buttons(game.ways_on(lens).await?)
        .buttons(Door::MAIN.map(|door| door.labelled(language)).into())
        .buttons([refresh].into_iter().chain(has_choice.then(|| Door::Game.labelled(language))).collect());
    Ok((board, shown))
}

/// What is left of a board once another is posted in its channel.
pub fn retired(lens: &Lens) -> Reply {
    Reply::news(lens.language(), phrase!("board-retired"))
}

#[poise::command(slash_command)]
pub async fn play(ctx: Context<'_>) -> Result {
    let (call, spot) = (ctx.data(), ctx.data().actor().spot());
    call.declare(Answer::Public);
    let (board, text) = draw(&call.read().await?.table_lens()).await?;
    call.send(board.lasting()).await?;
    let Some(card) = call.placed() else { return Ok(()) };
    keep(call, card, spot, text).await
}

/// Posts a board in a private thread of the actor's channel. The inner error is Discord's.
pub async fn post_board(call: &Call, thread: ChannelId) -> Result<std::result::Result<(), RestError>> {
    let spot = call.actor().spot().in_thread(thread);
    let (board, text) = draw(&call.read().await?.table_lens_at(spot)).await?;
    match call.post_in(thread, board).await {
        Ok(card) => keep(call, card, spot, text).await.map(Ok),
        Err(error) => Ok(Err(error)),
    }
}

/// The board that was just posted takes the place of its channel's.
async fn keep(call: &Call, card: Posted, spot: Spot, text: Showing) -> Result {
    shown().insert(card.message, text);
    call.act(Answer::Private, |tx, _| async move {
        let retiring = retire_board(&tx, card.channel, phrase!("board-retired")).await?;
        tx.insert(None, Board { channel: card.channel.0.to_string(), card, spot }).await.map(|_| retiring)
    })
    .await
}

/// Gives the refresh of that channel's board, if it has one. It then says `why`.
pub async fn retire_board(tx: &Tx, channel: ChannelId, why: Phrase) -> Result<Reply> {
    let Some(board) = tx.find::<Board>(None, &channel.0.to_string()).await? else { return Ok(Reply::silence()) };
    let retiring =
        Reply::silence().then_refresh(board.card, |lens: Lens| async move { Ok(Reply::news(lens.language(), why)) });
    tx.delete(board).await.map(|()| retiring)
}

/// Refresh.
#[derive(Serialize, Deserialize)]
pub struct BoardButton;

impl Button for BoardButton {
    const SCOPE: &'static str = "board";
}

impl Press for BoardButton {
    async fn press(self, call: &Call) -> Result {
        call.show(Answer::Redraw, |lens| async move {
            let (board, text) = draw(&lens.for_table()).await?;
            call.posted().and_then(|card| shown().insert(card.message, text));
            Ok(board)
        })
        .await
    }
}
