//! `/help`: a few lines for each game, and for the table.

use serde::{Deserialize, Serialize};

use crate::{
    games,
    table::{Result, phrase},
    text::Language,
    ui::{Button, Call, Card, Context, Door, Press, Reply},
};

/// The one page that is not a game's.
const TABLE: &str = "table";

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result {
    HelpButton::first().press(ctx.data()).await
}

/// The id of the game that the table plays. It opens no table, and help is still given if the database fails.
pub async fn leading_game(call: &Call) -> &'static str {
    let view = call.services().tables.existing_view(call.actor()).await.ok().flatten();
    let settings = if let Some(view) = view { view.settings().await.unwrap_or_default() } else { Default::default() };
    games::chosen(settings.game.as_deref()).id()
}

/// Opens a page.
#[derive(Serialize, Deserialize)]
pub struct HelpButton(String);

impl HelpButton {
    pub fn first() -> Self {
        Self(String::new())
    }
}

impl Button for HelpButton {
    const SCOPE: &'static str = "help";
}

impl Press for HelpButton {
    async fn press(self, call: &Call) -> Result {
        call.send(page(call.actor().language, leading_game(call).await, &self.0).to(call.in_private())).await
    }
}

/// An unknown page is the `leading` game's.
fn page(language: Language, leading: &str, wanted: &str) -> Reply {
    let games = games::hosted().map(|game| (game.id(), game.title(), game.help()));
    let mut pages: Vec<_> = games.chain([(TABLE, phrase!("help-table-title"), phrase!("help-table"))]).collect();
    pages.sort_by_key(|(id, ..)| *id != leading);
    let place = pages.iter().position(|(id, ..)| *id == wanted).unwrap_or(0);
    let (_, title, text) = pages.remove(place);
    let title = language.plain(if place == 0 { phrase!("help-title") } else { title });
    let card = Card::new().title(title).description(language.say(text));
    let buttons =
        pages.into_iter().map(|(id, title, _)| HelpButton(id.to_owned()).button(language.plain(title))).collect();
    Reply::card(card).rows((place == 0).then(|| Door::row(language))).buttons(buttons)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{text::Word, ui::limits};

    #[test]
    fn every_game_has_a_title_and_a_page_that_fits() {
        for &language in Language::ALL {
            for id in games::ALL.iter().map(|game| game.id()).chain([TABLE]) {
                limits::assert_fits(&page(language, TABLE, id));
            }
        }
    }
}
