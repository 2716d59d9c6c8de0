//! The tab of perks and flaws.

use serde::{Deserialize, Serialize};

use super::panel::Panel;
use crate::{
    games::yaht6::{actions::traits, records::is_once_per_session, screens::sheet::Tab},
    rules::yaht6::character::{Character, Side, Trait},
    table::{Id, Lens, Result, Tx, phrase},
    text::{Key, Language, Word},
    ui::{Input, Next, Page, Pen, PushButton, Reply, plain},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Perks(pub Id<Character>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// This game session's use of that perk or flaw.
    Spend(Key),
    Vouch,
}

/// For a GM to vouch for It's over 9000.
pub fn vouch_button(language: Language, sheet: Id<Character>) -> PushButton {
    Perks(sheet).step_button(Step::Vouch, plain!(language, "trait-confirm"))
}

impl Perks {
    pub(super) fn show(&self, panel: &Panel, pen: &Pen<Self>) -> Reply {
        let (reply, shown) = panel.tab(pen, self, Tab::Traits);
        let is_usable = |(side, held): &(Side, &Trait)| {
            let is_unused = is_once_per_session(&panel.catalogue, held) && !held.used;
            panel.has_controls && is_unused && (*side == Side::Perk || panel.is_gm)
        };
        let option = |(side, held): (Side, &Trait)| {
            let known = panel.catalogue.get(&held.id)?;
            let label = phrase!("trait-use", side = side.word(), name = &known.name);
            Some(pen.option(Step::Spend(Key::of(&held.id)), label).description(known.description.get(pen.language)))
        };
        let options = panel.sheet.all_traits().skip(shown.start).take(shown.len()).filter(is_usable).filter_map(option);
        reply.rows(pen.short_menu(phrase!("sheet-menu.spend"), options)).buttons(vec![panel.way_out(pen)])
    }
}

impl Page for Perks {
    const NAME: &'static str = "y-perks";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        Ok(self.show(&Panel::of(&lens, self.0).await?, pen))
    }

    async fn act(self, step: Step, tx: &Tx, _: &Input) -> Result<Next> {
        let news = match step {
            Step::Spend(key) => traits::use_offered(tx, self.0, key).await?,
            Step::Vouch => Some(traits::vouch(tx, tx.get(self.0).await?).await?),
        };
        Ok(news.map_or_else(Next::outdated, |news| Next::stay().tell(news)))
    }
}
