//! `/help`: a few lines for each game, and for the table.

use serde::{Deserialize, Serialize};

use crate::{
    games,
    table::{Result, phrase},
    text::Language,
    ui::{Answer, Button, Call, Card, Context, Door, Press, Reply},
};

/// The one page that is not a game's.
const TABLE: &str = "table";

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result {
    ctx.data().send(page(ctx.data().actor().language, "").to(Answer::Private)).await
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
        call.send(page(call.actor().language, &self.0).to(call.in_private())).await
    }
}

/// An unknown page is the first game's.
fn page(language: Language, wanted: &str) -> Reply {
    let games = games::ALL.iter().map(|game| (game.id(), game.title(), game.help()));
    let mut pages: Vec<_> = games.chain([(TABLE, phrase!("help-table-title"), phrase!("help-table"))]).collect();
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
                limits::assert_fits(&page(language, id));
            }
        }
    }
}
