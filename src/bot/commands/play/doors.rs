//! Where the board's buttons and Menu lead.

use serde::{Deserialize, Serialize};

use crate::{
    bot::commands::{help::HelpButton, log::LogButton, rules::RulesButton, stats::StatsButton, table, undo},
    games,
    table::{Result, phrase, refusal},
    text::Language,
    ui::{Answer, Button, ButtonStyle, Call, Door, Press, Reply, Row, plain},
};

impl Press for Door {
    /// The whole table presses the same board at once.
    const TAKES_TURNS: bool = false;

    async fn press(self, call: &Call) -> Result {
        let language = call.actor().language;
        match self {
            Self::Menu => call.send(menu(language).to(Answer::Private)).await,
            Self::Back => call.send(menu(language).to(call.in_private())).await,
            Self::More => call.send(more(call, language).to(call.in_private())).await,
            Self::Undo => undo::list(call).await,
            Self::Roll => games::PLAYED.open_roll(call).await,
            Self::Sheet => games::PLAYED.open_sheet(call).await,
            Self::Gm => open_gm(call, language).await,
        }
    }
}

fn menu(language: Language) -> Reply {
    Reply::news(language, phrase!("menu-title")).rows([Door::row(language)])
}

fn more(call: &Call, language: Language) -> Reply {
    let of_games = games::ALL.iter().flat_map(|game| game.shortcuts(language));
    Reply::news(language, phrase!("more-title"))
        .buttons(of_games.chain([Door::Undo.labelled(language)]).collect())
        .buttons(vec![
            LogButton::Page(None, 0).button(plain!(language, "more.log")).icon("📜"),
            StatsButton::Page(Some(call.actor().player.id), 0).button(plain!(language, "more.stats")).icon("📈"),
        ])
        .buttons(vec![
            RulesButton::Contents(String::new(), 0).button(plain!(language, "more.rules")).icon("📖"),
            HelpButton::first().button(plain!(language, "more.help")).icon("❓"),
            Door::Back.labelled(language),
        ])
}

async fn open_gm(call: &Call, language: Language) -> Result {
    let view = call.read().await?;
    let (is_gm, has_gm) = (view.is_gm(), view.has_gm().await?);
    drop(view);
    if is_gm {
        return games::PLAYED.open_gm(call).await;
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
