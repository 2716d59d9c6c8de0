//! Where the board's buttons and Menu lead.

use serde::{Deserialize, Serialize};

use super::request::Asking;
use crate::{
    bot::commands::{
        character::CharacterButton,
        help::{HelpButton, leading_game},
        log::LogButton,
        rules::RulesButton,
        stats::StatsButton,
        table, undo,
    },
    games::{self, Playable},
    table::{Error, Place, Result, View, phrase, refusal},
    text::Language,
    ui::{Answer, Button, ButtonStyle, Call, Door, MenuOption, Pages, Press, Reply, Row, plain},
};

impl Press for Door {
    /// The whole table presses the same board at once.
    const TAKES_TURNS: bool = false;

    async fn press(self, call: &Call) -> Result {
        let language = call.actor().language;
        match self {
            Self::Menu => call.send(menu(language).to(Answer::Private)).await,
            Self::Back => call.send(menu(language).to(call.in_private())).await,
            Self::More => call.send(more(call, language).await?.to(call.in_private())).await,
            Self::Undo => undo::list(call).await,
            Self::Roll => match played(call).await {
                Err(Error::Refused(_)) => games::dice::open(call).await,
                game => game?.open_roll(call).await,
            },
            Self::Sheet => played(call).await?.open_sheet(call).await,
            Self::Game => call.panel(|view, language| async move { games_on_offer(&view, language).await }).await,
            Self::Check => Asking.open(call).await,
            Self::Characters => CharacterButton::Page(call.actor().player.id, 0).press(call).await,
            Self::Gm => open_gm(call, language).await,
        }
    }
}

async fn played(call: &Call) -> Result<&'static dyn Playable> {
    games::played(&call.read().await?).await?.playable().ok_or_else(|| refusal!("game-none"))
}

/// The menu of games.
#[derive(Serialize, Deserialize)]
pub struct GameButton;

impl Button for GameButton {
    const SCOPE: &'static str = "game";
}

impl Press for GameButton {
    async fn press(self, call: &Call) -> Result {
        call.act(call.in_private(), |tx, language| async move {
            let game = games::chosen(Some(call.input().first()));
            let is_new = games::played(&tx).await?.id() != game.id();
            let news = if is_new { Some(tx.choose_game(game.id(), game.title()).await?) } else { None };
            Ok(menu(language).then_tell(tx.language(), news))
        })
        .await
    }
}

async fn games_on_offer(view: &View, language: Language) -> Result<Reply> {
    let played = games::played(view).await?;
    view.require_gm().map_err(|_| refusal!("game-gm-only", game = played.title()))?;
    let games = games::hosted().filter(|game| game.playable().is_some());
    let options = games.map(|it| MenuOption::new(language.plain(it.title()), it.id()).selected(it.id() == played.id()));
    let menu = GameButton.menu(plain!(language, "door.game"), options.collect());
    Ok(Reply::news(language, phrase!("game-ask")).rows([Row::Menu(menu)]).buttons(vec![Door::Back.labelled(language)]))
}

fn menu(language: Language) -> Reply {
    Reply::news(language, phrase!("menu-title")).rows([Door::row(language)])
}

async fn more(call: &Call, language: Language) -> Result<Reply> {
    let played = leading_game(call).await;
    let view = call.services().tables.existing_view(call.actor()).await?;
    let has_players = view.is_some_and(|view| view.is_gm()) && call.actor().place != Place::Direct;
    let unseat = has_players.then(|| table::SeatButton::Page(0).button(plain!(language, "unseat-door")).icon("🪑"));
    let of_games = games::hosted()
        .filter(|game| game.playable().is_none() || game.id() == played)
        .flat_map(|game| game.shortcuts(language));
    Ok(Reply::news(language, phrase!("more-title"))
        .buttons(of_games.chain([Door::Undo.labelled(language)]).collect())
        .buttons(vec![
            LogButton::Page(None, 0).button(plain!(language, "more.log")).icon("📜"),
            StatsButton::Page(Some(call.actor().player.id), 0).button(plain!(language, "more.stats")).icon("📈"),
        ])
        .buttons(Vec::from_iter(unseat))
        .buttons(vec![
            RulesButton::Contents(played.to_owned(), 0).button(plain!(language, "more.rules")).icon("📖"),
            HelpButton::first().button(plain!(language, "more.help")).icon("❓"),
            Door::Back.labelled(language),
        ]))
}

async fn open_gm(call: &Call, language: Language) -> Result {
    let view = call.read().await?;
    let (is_gm, has_gm) = (view.is_gm(), view.has_gm().await?);
    drop(view);
    if is_gm {
        return played(call).await?.open_gm(call).await;
    }
    if has_gm || !call.actor().manages_server {
        return Err(refusal!("door-gm-refused", gm = has_gm));
    }
    let me = AppointButton::Me.button(plain!(language, "appoint-me")).style(ButtonStyle::Primary);
    let other = AppointButton::Member.member_menu(plain!(language, "appoint-other"));
    let rows = [Row::Menu(other), Row::Buttons(vec![me, Door::Back.labelled(language)])];
    call.send(Reply::news(language, phrase!("appoint-ask")).rows(rows).to(call.in_private())).await
}

/// Names a table's first GM.
#[derive(Serialize, Deserialize)]
pub enum AppointButton {
    Me,
    Member,
}

impl Button for AppointButton {
    const SCOPE: &'static str = "appoint";
}

impl Press for AppointButton {
    async fn press(self, call: &Call) -> Result {
        let user = match self {
            Self::Me => call.actor().player.clone(),
            Self::Member => call.picked_player()?,
        };
        call.act(call.in_private(), |tx, language| async move {
            let done = menu(language).saying(language.say(phrase!("appoint-done", me = user.id == tx.me().id)));
            if tx.seat(user.id).await?.is_some_and(|seat| seat.is_gm) {
                return Ok(done);
            }
            let news = table::set_gm(tx.clone(), user, true).await?;
            Ok(done.then_public(Reply::news(tx.language(), news).with_menu(tx.language())))
        })
        .await
    }
}
