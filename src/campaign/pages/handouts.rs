//! What a player was shown, to read again.

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{
        actions::handouts::title,
        records::{self, Handout, SealedHandout},
        screens::{COLOUR, handout_part},
    },
    table::{Id, Lens, Result, Seen, phrase},
    text::Language,
    ui::{Button, Card, Door, Excerpt, Link, NoStep, Page, Pen, PushButton, Reply, plain, say},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Handouts;

impl Handouts {
    pub fn shortcut(language: Language) -> PushButton {
        Self.button(plain!(language, "handouts.open")).icon("📜")
    }

    /// A row for the reader's own sheet. A GM has the story itself.
    pub fn on_a_sheet(lens: &Lens, language: Language) -> Vec<PushButton> {
        Vec::from_iter((!lens.is_gm()).then(|| Self::shortcut(language).in_place()))
    }
}

impl Page for Handouts {
    const NAME: &'static str = "handouts";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (all, language) = (records::handouts(&lens).await?, pen.language);
        let line = |it: &Seen<Handout>| say!(language, "handout-line", title = title(it), own = it.owner().is_some());
        let (excerpt, turns) = pen.text(&all.iter().map(line).collect::<Vec<_>>());
        let option = |handout: &Seen<Handout>| {
            let (option, text) =
                (pen.option_to(HandoutPage(handout.id(), 0), title(handout)), handout.text.prose().plain());
            if text.is_empty() { option } else { option.description(text) }
        };
        let text = if all.is_empty() { say!(language, "handouts.none") } else { excerpt.text };
        let card = Card::new().title(format!("📜 {}", say!(language, "handouts.open")));
        Ok(Reply::card(card.description(text).colour(COLOUR))
            .rows(pen.short_menu(phrase!("handouts.pick"), all[excerpt.lines].iter().map(option)))
            .buttons([turns, vec![pen.back(Door::Menu)]].concat()))
    }
}

/// That part of it.
#[derive(Clone, Serialize, Deserialize)]
pub struct HandoutPage(pub Id<Handout>, pub usize);

impl Page for HandoutPage {
    const NAME: &'static str = "handout";
    type Step = NoStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (card, count) = handout_part(&lens, &*lens.get(self.0).await?, self.1).await?;
        let turns = Excerpt::neighbours(pen.language, self.1.min(count - 1), count);
        Ok(card
            .buttons(turns.map(|(part, label)| pen.go(Self(self.0, part), label)).collect())
            .buttons(vec![Handouts::shortcut(pen.language).in_place(), pen.door(Door::Menu)]))
    }
}

/// What a sealed card holds for whoever presses Read.
#[derive(Clone, Serialize, Deserialize)]
pub struct Unsealing(pub Id<SealedHandout>);

impl Page for Unsealing {
    const NAME: &'static str = "sealed-handout";
    type Step = NoStep;

    async fn draw(self, lens: Lens, _: &Pen<Self>) -> Result<Reply> {
        Link::from(HandoutPage(*lens.get(self.0).await?, 0)).draw(lens).await
    }
}
