//! The board: the table's one public summary in a channel.

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use hashlink::LruCache;
use serde::{Deserialize, Serialize};

use crate::{
    campaign::board_text,
    games,
    store::MessageId,
    table::{Kind, Lens, Posted, Record, Result, Slot, Spot, phrase},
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
    text.push(match game.is_a_tables_game() {
        true => board_text(lens, game.id(), game.situation(lens).await?).await?,
        false => say!(language, "game-none"),
    });
    if !lens.has_gm().await? {
        text.push(say!(language, "board-no-gm"));
    }
    let shown = Showing::Text(format!("{title}\n{}", text.join("\n")));
    let refresh = BoardButton.button(plain!(language, "board-refresh")).icon("🔄");
    let board = Reply::card(Card::new().title(title).description(text.join("\n")).colour(COLOUR))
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
    shown().insert(card.message, text);
    call.act(Answer::Private, |tx, _| async move {
        let channel = card.channel.0.to_string();
        let previous = tx.find::<Board>(None, &channel).await?.map(|board| board.card);
        tx.put(None, Board { channel, card, spot }).await?;
        let retire = |lens: Lens| async move { Ok(retired(&lens)) };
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
        call.show(Answer::Redraw, |lens| async move {
            let (board, text) = draw(&lens.for_table()).await?;
            call.posted().and_then(|card| shown().insert(card.message, text));
            Ok(board)
        })
        .await
    }
}
