//! A character's sheet, as its reader may know it: a summary over a picture, and a tab for each long list.

mod lettering;
mod picture;
mod text;

use serde::{Deserialize, Serialize};

pub use self::text::{SheetText, Tab};
use crate::{
    rules::yaht6::character::Character,
    table::{Id, Lens, Result},
    ui::{Button, Excerpt, Reply, say},
};

impl SheetText {
    /// That part of a tab's lines, with no control.
    pub fn card(&self, tab: Tab, excerpt: &Excerpt) -> Reply {
        let card = self.frame(if excerpt.lines.is_empty() {
            say!(self.language, "sheet-empty")
        } else {
            excerpt.text.clone()
        });
        let card = card.thumbnail(self.portrait.clone());
        if tab == Tab::Front { card.picture("sheet.png", picture::svg(self)) } else { card }
    }
}

/// On a sheet that is shared with the table.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SheetButton {
    Open(Id<Character>, Tab),
    Turn(Id<Character>, Tab, usize),
}

impl Button for SheetButton {
    const SCOPE: &'static str = "sheet";
}

/// For the whole table, so nothing on it acts.
pub async fn shared(lens: &Lens, id: Id<Character>, tab: Tab, part: usize) -> Result<Reply> {
    let (text, language) = (SheetText::of(lens, &lens.get(id).await?).await?, lens.language());
    let excerpt = Excerpt::of(&text.lines(tab), part);
    Ok(text
        .card(tab, &excerpt)
        .buttons(tab.row(|tab, label| SheetButton::Open(id, tab).button(language.plain(label))))
        .buttons(excerpt.buttons(language, |part| SheetButton::Turn(id, tab, part)))
        .with_menu(language))
}
