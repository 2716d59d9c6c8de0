//! Where the board's buttons and Menu lead.

use serde::{Deserialize, Serialize};

use super::{
    Portrait, Roster, UndoList, Unseating,
    effects::EffectsPage,
    gm::GmFront,
    request::Asking,
    setup::{Appointing, GameChoice},
    story,
};
use crate::{
    bot::commands::{Help, Log, Rules, StatsButton},
    campaign::{Handouts, NotebookPage},
    games,
    table::{Lens, Place, Result, phrase, refusal},
    ui::{Button, Door, Link, NoStep, Page, Pen, PushButton, Reply, Whispering, plain},
};

impl Page for Door {
    const NAME: &'static str = "door";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let game = games::played(&lens);
        let page: Link = match self {
            Self::Menu => return menu(lens, pen).await,
            Self::More => return Ok(more(&lens, pen)),
            Self::Roll => game.roll_page(),
            Self::Sheet if !game.is_a_tables_game() => return Err(refusal!("game-none")),
            Self::Sheet => return Ok(game.sheet_page(None).draw(lens).await?.with_doors(pen.language)),
            Self::Gm if lens.is_gm() => GmFront.into(),
            Self::Gm => Appointing.into(),
            Self::Undo => UndoList.into(),
            Self::Game => GameChoice.into(),
            Self::Effects => EffectsPage.into(),
            Self::Check => Asking.into(),
            Self::Characters => Roster(lens.me().id).into(),
            Self::Story => story::resume(&lens).await?,
        };
        page.draw(lens).await
    }
}

/// A GM's panel, or a player's sheet. Someone with no character is offered one only where a GM runs the table.
async fn menu(lens: Lens, pen: &Pen<Door>) -> Result<Reply> {
    let (game, is_alone) = (games::played(&lens), lens.actor().place == Place::Direct);
    let is_playing = !lens.characters(lens.me().id).await?.is_empty() || (!is_alone && lens.has_gm().await?);
    let page = if lens.is_gm() && !is_alone {
        Link::from(GmFront).draw(lens).await?
    } else if game.is_a_tables_game() && is_playing {
        game.sheet_page(None).draw(lens).await?
    } else {
        Reply::news(pen.language, phrase!("menu-title"))
    };
    Ok(page.with_doors(pen.language))
}

fn more(lens: &Lens, pen: &Pen<Door>) -> Reply {
    let played = games::played(lens).id();
    let games = games::hosted().filter(|game| !game.is_a_tables_game() || game.id() == played);
    let notebook = pen.go(NotebookPage, phrase!("notes.open")).icon("📓");
    let of_games = games.flat_map(|game| game.shortcuts(pen.language)).map(PushButton::in_place);
    let portrait =
        games::played(lens).is_a_tables_game().then(|| pen.go(Portrait(lens.me().id), phrase!("portrait.open")));
    let has_players = lens.is_gm() && lens.actor().place != Place::Direct;
    let whisper = (!lens.is_gm()).then(|| Whispering::default().step_button((), plain!(pen.language, "whisper.to-gm")));
    let stats = StatsButton::Page(Some(lens.me().id), 0).button(plain!(pen.language, "more.stats"));
    Reply::news(pen.language, phrase!("more-title"))
        .buttons([notebook, Handouts::shortcut(pen.language).in_place()].into_iter().chain(portrait).collect())
        .buttons(of_games.chain([pen.door(Door::Undo)]).collect())
        .buttons(vec![pen.go(Log(None), phrase!("more.log")).icon("📜"), stats.icon("📈")])
        .buttons(Vec::from_iter(has_players.then(|| pen.go(Unseating, phrase!("unseat-door")).icon("🪑"))))
        .buttons(Vec::from_iter(whisper.map(|whisper| whisper.icon("✉️").in_place())))
        .buttons(vec![
            pen.go(Rules::Contents(played.to_owned()), phrase!("more.rules")).icon("📖"),
            pen.go(Help(None), phrase!("more.help")).icon("❓"),
        ])
        .with_doors(pen.language)
}

/// The way out of a confirmation.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cancelled;

impl Page for Cancelled {
    const NAME: &'static str = "cancelled";
    type Step = NoStep;

    async fn draw(self, _: Lens, pen: &Pen<Self>) -> Result<Reply> {
        Ok(Reply::news(pen.language, phrase!("table-cancelled")).buttons(vec![pen.door(Door::Menu)]))
    }
}
