//! `/help`: a few lines for each game, and for the table.

use serde::{Deserialize, Serialize};

use crate::{
    games,
    table::{Lens, Result, phrase},
    text::Language,
    ui::{Button, Call, Card, Context, Door, NoStep, Page, Pen, Reply},
};

/// The one page that is not a game's.
const TABLE: &str = "table";

/// It opens no table, and help is still given if the database fails.
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result {
    let call = ctx.data();
    call.send(page(call.actor().language, leading_game(call).await, "")).await
}

/// The id of the game that the table plays, on the same terms.
pub async fn leading_game(call: &Call) -> &'static str {
    let view = call.services().tables.existing_view(call.actor()).await.ok().flatten();
    games::chosen(view.as_ref().and_then(|view| view.chosen_game())).id()
}

/// On the game with that id, or else the table's.
#[derive(Clone, Serialize, Deserialize)]
pub struct Help(pub Option<String>);

impl Page for Help {
    const NAME: &'static str = "help";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        Ok(page(pen.language, games::played(&lens).id(), &self.0.unwrap_or_default()))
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
    let buttons = pages
        .into_iter()
        .map(|(id, title, _)| Help(Some(id.to_owned())).button(language.plain(title)).in_place())
        .collect();
    let doors = Door::MAIN.iter().filter(|_| place == 0).map(|door| door.labelled(language).in_place());
    Reply::card(card).buttons(doors.collect()).buttons(buttons)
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
