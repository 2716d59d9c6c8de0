//! `/help`: a few lines for each game, and for the table.

use serde::{Deserialize, Serialize};
use serenity::all::{CreateButton, CreateEmbed};

use super::game_title;
use crate::{
    games,
    table::{Phrase, Result, phrase},
    text::Language,
    ui::{Answer, Button, Call, Context, Reply, in_private, plain},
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

impl Button for HelpButton {
    const SCOPE: &'static str = "help";

    async fn press(self, call: &Call) -> Result {
        call.send(page(call.actor().language, &self.0).to(in_private(call))).await
    }
}

/// An unknown page is the first game's.
fn page(language: Language, wanted: &str) -> Reply {
    let has_help = |page: &&str| language.try_say(&Phrase::new(format!("help-{page}"))).is_some();
    let pages: Vec<&str> = games::ALL.iter().map(|game| game.id()).chain([TABLE]).filter(has_help).collect();
    let shown: &str = pages.iter().find(|page| **page == wanted).unwrap_or(&pages[0]);
    let name = |page: &str| language.plain(if page == TABLE { phrase!("help-table-title") } else { game_title(page) });
    let title: String = if shown == pages[0] { plain!(language, "help-title") } else { name(shown) };
    let card: CreateEmbed =
        CreateEmbed::new().title(title).description(language.say(Phrase::new(format!("help-{shown}"))));
    let others = pages.iter().filter(|page| **page != shown);
    let buttons: Vec<CreateButton> = others.map(|page| HelpButton((*page).to_owned()).button(name(page))).collect();
    Reply::card(card).buttons(buttons)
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
