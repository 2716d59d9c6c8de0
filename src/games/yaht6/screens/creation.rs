//! The guided creation: one public card, which the player and the GM take turns on.

use serde::{Deserialize, Serialize};

use super::pieces::{Confirm, SHEET_COLOUR, abridged, titled, trait_fields};
use crate::{
    games::yaht6::{
        actions::{traits, wording},
        records,
    },
    rules::yaht6::character::{
        Catalogue, Character, Definition, MAX_ORDER,
        creation::{Creation, Move, Step},
    },
    table::{Id, Result, Stored, View, phrase_for},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Card, Door, Field, Form, MenuOption, PushButton, Reply, Row, limits, plain, say},
};

/// It names its step, so a second click finds that step over, and only redraws.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Guide(pub Id<Character>, pub Step, pub Control);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Control {
    /// The menu of that order.
    Choose(u8),
    Draw,
    Pass,
    Back,
    Finish,
    /// Turns menus that hold too many choices.
    Page(usize),
    /// Posts the card anew.
    Resume,
}

impl Button for Guide {
    const SCOPE: &'static str = "creation";
}

/// The detail that a perk or a flaw needs. It is named by its fingerprint.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Detail {
    Ask(Id<Character>, u32),
    Answer(Id<Character>, u32),
}

impl Button for Detail {
    const SCOPE: &'static str = "detail";
}

/// The next ones show as these are answered.
const QUESTIONS_AT_ONCE: usize = 3;

/// None if it has its answer, or has left the sheet.
pub fn detail_form(language: Language, catalogue: &Catalogue, sheet: &Stored<Character>, mark: u32) -> Option<Form> {
    let mut open = traits::unspecified(catalogue, sheet).into_iter();
    let (known, question) = open.find(|(known, _)| traits::fingerprint(&known.id) == mark)?;
    let field = Field::new(question.get(language), "detail").max_length(64);
    Some(Detail::Answer(sheet.id(), mark).form(&*known.name, vec![field]))
}

pub async fn current(view: &View, language: Language, sheet: &Stored<Character>, page: usize) -> Result<Reply> {
    let (catalogue, has_gm) = (&records::catalogue(view).await?, view.has_gm().await?);
    let shown = &if view.actor().private_thread.is_some() { Character::clone(sheet) } else { sheet.as_seen() };
    Ok(CreationCard { language, sheet, shown, catalogue, has_gm, is_closed: view.has_closed_sheets().await? }
        .draw(page))
}

/// The card may be far up the channel by the time that a GM looks, so this can post it again.
pub fn call_for_gm(language: Language, sheet: &Stored<Character>, step: Step) -> Reply {
    let answer = Guide(sheet.id(), step, Control::Resume).button(plain!(language, "creation-awaited.answer"));
    Reply::text(say!(language, "creation-awaited", who = &sheet.name)).buttons(vec![answer]).with_menu(language)
}

struct CreationCard<'a> {
    language: Language,
    sheet: &'a Stored<Character>,
    /// As those who see the card may know it.
    shown: &'a Character,
    catalogue: &'a Catalogue,
    has_gm: bool,
    is_closed: bool,
}

impl CreationCard<'_> {
    fn draw(&self, page: usize) -> Reply {
        let Self { language, sheet, catalogue, has_gm, .. } = *self;
        let Some(creation) = &sheet.creation else { return self.finished() };
        let step = creation.step;
        let half = creation.pending.as_ref().map(|id| catalogue.name_of(id));
        let advice = phrase_for!("step-advice", step)
            .with("left", sheet.budget_left(catalogue).unwrap_or(0))
            .with("half", half.map_or("?", |name| name))
            .with("gm", has_gm);
        let mut frame =
            self.frame(say!(language, "creation-title", who = &sheet.name, step = step), language.say(advice));
        if !creation.excluded.is_empty() {
            let names = creation.excluded.iter().map(|id| language.say(catalogue.name_of(id)));
            frame = frame.field(plain!(language, "creation-excluded"), abridged(language, names));
        }

        let options = if step.is_the_gms() && !has_gm { Vec::new() } else { sheet.options(catalogue) };
        let by_order = |order: u8| options.iter().copied().filter(|option| option.order == order).collect();
        let groups: Vec<Vec<&Definition>> = (1..=MAX_ORDER).map(by_order).collect();
        let pages = groups.iter().map(|group| group.len().div_ceil(limits::CHOICES)).max().unwrap_or(0).max(1);
        let shown = groups.iter().filter_map(|group| group.chunks(limits::CHOICES).nth(page % pages));
        let mut buttons = self.buttons(creation);
        if pages > 1 {
            let turn = Guide(sheet.id(), step, Control::Page((page % pages + 1) % pages));
            buttons.insert(0, turn.button(plain!(language, "creation-more")));
        }
        // Three of these labels would wrap on a phone.
        let pairs = buttons.chunks(2).map(|pair| Row::Buttons(pair.to_vec()));
        Reply::card(frame).rows(shown.map(|options| self.menu(step, options))).rows(pairs).with_menu(language)
    }

    /// `options` are of one order, so any number of them up to the menu's limit is affordable.
    fn menu(&self, step: Step, options: &[&Definition]) -> Row {
        let (language, first) = (self.language, options[0]);
        let affordable = self.sheet.budget_left(self.catalogue).map_or(1, |left| left / first.order);
        let option = |known: &&Definition| {
            MenuOption::new(&*known.name, &*known.id)
                .description(limits::clip(known.description.get(language), limits::CHOICE_TEXT))
        };
        let placeholder = plain!(language, "creation-menu", step = step.word(), order = traits::order(first));
        let menu = Guide(self.sheet.id(), step, Control::Choose(first.order))
            .menu(placeholder, options.iter().map(option).collect());
        Row::Menu(menu.max_values(affordable.min(options.len() as u8)))
    }

    fn buttons(&self, creation: &Creation) -> Vec<PushButton> {
        let (language, step) = (self.language, creation.step);
        let button = |control: Control, label: String| Guide(self.sheet.id(), step, control).button(label);
        let has_budget = self.sheet.budget_left(self.catalogue).is_some();
        let primary = |control, label| Some(button(control, label).style(ButtonStyle::Primary));
        let draw = |legal: Move| match legal {
            Move::Choose(_) => None,
            Move::Draw => primary(Control::Draw, plain!(language, "creation-draw", gm = self.has_gm)),
            Move::Pass => primary(Control::Pass, plain!(language, "creation-pass", budget = has_budget)),
            Move::Back => Some(button(Control::Back, plain!(language, "creation-back", pending = step.is_the_gms()))),
            Move::Finish => Some(button(Control::Finish, plain!(language, "creation-finish"))),
        };
        self.sheet.creation_moves(self.catalogue).into_iter().filter_map(draw).collect()
    }

    fn finished(&self) -> Reply {
        let Self { language, sheet, shown, catalogue, .. } = *self;
        let figures = [language.say(wording::hearts(shown.hearts)), say!(language, "loot-purse", n = shown.rupees)];
        let mut lines: Vec<_> = figures.into_iter().filter(|_| !self.is_closed).collect();
        let held = shown.all_traits().filter_map(|(_, held)| catalogue.get(&held.id));
        lines.extend(held.filter_map(|known| {
            Some(say!(language, "creation-reminder", name = &known.name, reminder = known.start.as_ref()?))
        }));
        lines.push(say!(language, "creation-next"));
        Reply::card(self.frame(say!(language, "creation-ready", who = &sheet.name), lines.join("\n")))
            .buttons(Confirm::offered(language, sheet).into_iter().chain([Door::Sheet.labelled(language)]).collect())
            .with_menu(language)
    }

    fn frame(&self, title: String, text: String) -> Card {
        let Self { language, sheet, shown, catalogue, .. } = *self;
        let card = titled(&title, &text, SHEET_COLOUR).fields(trait_fields(language, catalogue, shown));
        traits::unspecified(catalogue, shown).into_iter().take(QUESTIONS_AT_ONCE).fold(
            card,
            |card, (known, question)| {
                let ask = Detail::Ask(sheet.id(), traits::fingerprint(&known.id));
                let line = say!(language, "creation-question", name = &known.name, question = question);
                card.section(line, ask.button(plain!(language, "creation-specify")).style(ButtonStyle::Success))
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::yaht6::records::{longest, widest_catalogue};
    use crate::text::Name;

    #[test]
    fn every_step_fits_and_its_pages_offer_every_option() {
        let catalogue = widest_catalogue();
        let steps = Step::ALL.iter().map(|step| Some(*step)).chain([None]);
        for (step, language) in steps.flat_map(|step| Language::ALL.iter().map(move |language| (step, *language))) {
            for base in [longest(), Character::sample(&[])] {
                let pending = Some(Name::new("acrobate").unwrap());
                let excluded = longest().creation.unwrap().excluded;
                let creation = step.map(|step| Creation { step, pending, excluded });
                let sheet = Stored::sample(Character { creation, ..base });
                let card = CreationCard {
                    language,
                    sheet: &sheet,
                    shown: &sheet,
                    catalogue: &catalogue,
                    has_gm: true,
                    is_closed: false,
                };
                let pages: Vec<_> = (0..5).map(|page| card.draw(page)).collect();
                pages.iter().for_each(limits::assert_fits);
                let shown: String = pages.iter().map(|page| page.to_json()["components"].to_string()).collect();
                assert!(sheet.options(&catalogue).iter().all(|option| shown.contains(&*option.id)));
            }
        }
    }
}
