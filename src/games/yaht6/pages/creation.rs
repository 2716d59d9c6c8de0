//! The guided creation. Its player and a GM each open it in private, and the table is told when the turn passes.

use serde::{Deserialize, Serialize};

use super::sheet::{self, vouch_button};
use crate::{
    games::yaht6::{
        actions::{
            character::{self, Advanced},
            traits, wording,
        },
        records,
        screens::pieces::{SHEET_COLOUR, abridged, trait_fields},
    },
    rules::yaht6::character::{
        Catalogue, Character, Definition, MAX_ORDER,
        creation::{Creation, Move, Step},
    },
    table::{Id, Lens, Result, Tx, phrase, phrase_for, refusal},
    text::{Key, Localized, Name, Word},
    ui::{
        Button, ButtonStyle, Card, Door, Field, Input, MenuOption, Next, Page, Pen, PushButton, Reply, Row, form,
        limits, plain, say,
    },
};

/// The next ones show as these are answered.
const QUESTIONS_AT_ONCE: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Guide(pub Id<Character>);

#[derive(Serialize, Deserialize)]
pub enum GuideStep {
    /// At that step, which the other of the two may have ended meanwhile.
    Play(Step, Control),
    /// The detail that this perk or flaw needs.
    Specify(Key),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Control {
    /// The menu of that order.
    Choose(u8),
    Draw,
    Pass,
    Back,
    Finish,
}

form! {
    struct Specifying(name: &Name, question: &Localized) = name => {
        detail: Name = Field::line(question),
    }
}

impl Page for Guide {
    const NAME: &'static str = "y-guide";
    type Step = GuideStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let sheet = lens.get(self.0).await?;
        lens.require_owner(sheet.owner()).await?;
        let (catalogue, has_gm) = (&records::catalogue(&lens).await?, lens.has_gm().await?);
        Ok(Drawing { pen, id: self.0, sheet: sheet.open()?, catalogue, has_gm, is_gm: lens.is_gm() }.draw())
    }

    async fn act(self, step: GuideStep, tx: &Tx, input: &Input) -> Result<Next> {
        match step {
            GuideStep::Play(step, control) => self.play(step, control, tx, input).await,
            GuideStep::Specify(key) => {
                let (sheet, catalogue) =
                    (character::own_sheet(tx, self.0).await?, records::catalogue(&tx.own_lens()).await?);
                let asked = traits::unspecified(&catalogue, &sheet).into_iter().find(|(known, _)| key.is(&known.id));
                let Some((known, question)) = asked else { return Ok(Next::outdated()) };
                let Specifying { detail } = input.ask(Specifying::form(&known.name, question))?;
                traits::specify(tx, sheet, known, detail).await.map(|()| Next::stay())
            }
        }
    }
}

impl Guide {
    async fn play(self, step: Step, control: Control, tx: &Tx, input: &Input) -> Result<Next> {
        let chosen = match control {
            Control::Choose(_) => {
                Move::Choose(input.picks::<String>().iter().filter_map(|id| Name::new(id).ok()).collect())
            }
            Control::Draw => Move::Draw,
            Control::Pass => Move::Pass,
            Control::Back => Move::Back,
            Control::Finish => Move::Finish,
        };
        let Some(Advanced { sheet, news }) = character::advance(tx, self.0, step, &chosen).await? else {
            return Ok(Next::outdated());
        };
        let (language, next) = (tx.language(), Next::to(self.clone()));
        let call = |text: String, label: String, users| {
            Reply::text(text).buttons(vec![self.button(label)]).with_menu(language).notifying(tx.present(users))
        };
        let owner = sheet.owner().ok_or_else(|| refusal!("record-gone"))?;
        Ok(match &sheet.creation {
            Some(creation) if creation.step.is_the_gms() && !tx.is_gm() && tx.has_gm().await? => {
                let text = say!(language, "creation-awaited", who = &sheet.name);
                next.post(call(text, plain!(language, "creation-awaited.answer"), tx.gms().await?))
            }
            Some(_) if step.is_the_gms() && owner != tx.me().id => {
                let text = language.say(news.unwrap_or_else(|| phrase!("creation-answered", who = &sheet.name)));
                next.post(call(text, plain!(language, "creation-resume"), vec![owner]))
            }
            Some(_) => next,
            None => match news {
                Some(news) if sheet.awaits_confirmation() => next.post(
                    Reply::news(language, news).buttons(vec![vouch_button(language, self.0)]).with_menu(language),
                ),
                news => next.tell(news),
            },
        })
    }
}

struct Drawing<'a> {
    pen: &'a Pen<Guide>,
    id: Id<Character>,
    sheet: &'a Character,
    catalogue: &'a Catalogue,
    has_gm: bool,
    is_gm: bool,
}

impl Drawing<'_> {
    fn draw(&self) -> Reply {
        let Self { pen, sheet, catalogue, has_gm, .. } = *self;
        let Some(creation) = &sheet.creation else { return self.finished() };
        let (language, step) = (pen.language, creation.step);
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

        let options = if step.is_the_gms() && !self.is_gm { Vec::new() } else { sheet.options(catalogue) };
        let by_order = |order: u8| options.iter().copied().filter(|option| option.order == order).collect();
        let groups: Vec<Vec<&Definition>> = (1..=MAX_ORDER).map(by_order).collect();
        // The menus of all orders turn together.
        let count = groups.iter().map(|group| group.len().div_ceil(limits::CHOICES)).max().unwrap_or(0);
        let (part, turns) = pen.part_of((0..count).collect(), 1);
        let shown = groups.iter().filter_map(|group| group.chunks(limits::CHOICES).nth(*part.first()?));
        let buttons = [self.moves(creation), vec![pen.door(Door::Menu)]].concat();
        // Three moves in a row would wrap on a phone, but two leave room for Menu.
        let pairs = buttons.chunks(if buttons.len() == 3 { 3 } else { 2 }).map(|pair| Row::Buttons(pair.to_vec()));
        Reply::card(frame).rows(shown.filter_map(|options| self.menu(step, options))).buttons(turns).rows(pairs)
    }

    /// `options` are of one order, so any number of them up to the menu's limit is affordable.
    fn menu(&self, step: Step, options: &[&Definition]) -> Option<Row> {
        let (language, first) = (self.pen.language, options.first()?);
        let affordable = self.sheet.budget_left(self.catalogue).map_or(1, |left| left / first.order);
        let option = |known: &&Definition| {
            MenuOption::new(&*known.name, &*known.id).description(known.description.get(language))
        };
        let hint = phrase!("creation-menu", step = step.word(), order = traits::order(first));
        let choose = GuideStep::Play(step, Control::Choose(first.order));
        let Row::Menu(menu) = self.pen.several(choose, hint, 1, options.iter().map(option))? else { return None };
        Some(Row::Menu(menu.max_values(affordable.min(options.len() as u8))))
    }

    fn moves(&self, creation: &Creation) -> Vec<PushButton> {
        let Self { pen, sheet, catalogue, has_gm, is_gm, .. } = *self;
        let step = creation.step;
        let button = |control, label| pen.act(GuideStep::Play(step, control), label);
        let primary = |control, label| Some(button(control, label).style(ButtonStyle::Primary));
        let draw = |legal: Move| match legal {
            Move::Choose(_) => None,
            Move::Draw if has_gm && !is_gm => Some(pen.go(Guide(self.id), phrase!("refresh"))),
            Move::Draw => primary(Control::Draw, phrase!("creation-draw", gm = has_gm)),
            Move::Pass => {
                primary(Control::Pass, phrase!("creation-pass", budget = sheet.budget_left(catalogue).is_some()))
            }
            Move::Back => Some(button(Control::Back, phrase!("creation-back", pending = step.is_the_gms()))),
            Move::Finish => Some(button(Control::Finish, phrase!("creation-finish"))),
        };
        sheet.creation_moves(catalogue).into_iter().filter_map(draw).collect()
    }

    fn finished(&self) -> Reply {
        let Self { pen, id, sheet, catalogue, .. } = *self;
        let held = sheet.all_traits().filter_map(|(_, held)| catalogue.get(&held.id));
        let reminders = held.filter_map(|known| {
            Some(phrase!("creation-reminder", name = &known.name, reminder = known.start.as_ref()?))
        });
        let figures = [wording::hearts(sheet.hearts), phrase!("loot-purse", n = sheet.rupees)];
        let text = pen.language.lines(figures.into_iter().chain(reminders).chain([phrase!("creation-next")]));
        let vouch = (self.is_gm && sheet.awaits_confirmation()).then(|| vouch_button(pen.language, id).in_place());
        Reply::card(self.frame(say!(pen.language, "creation-ready", who = &sheet.name), text))
            .buttons(Vec::from_iter(vouch))
            .buttons(vec![pen.go(sheet::link(Some(id.raw())), phrase!("door.sheet")), pen.door(Door::Menu)])
    }

    fn frame(&self, title: String, text: String) -> Card {
        let Self { pen, sheet, catalogue, .. } = *self;
        let card = Card::new().title(title).description(text).colour(SHEET_COLOUR);
        let card = card.fields(trait_fields(pen.language, catalogue, sheet));
        traits::unspecified(catalogue, sheet).into_iter().take(QUESTIONS_AT_ONCE).fold(
            card,
            |card, (known, question)| {
                let ask = pen.act(GuideStep::Specify(Key::of(&known.id)), phrase!("creation-specify"));
                let line = say!(pen.language, "creation-question", name = &known.name, question = question);
                card.section(line, ask.style(ButtonStyle::Success))
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::yaht6::records::{longest, widest_catalogue},
        table::RecordId,
        text::Language,
    };

    #[test]
    fn every_step_fits_and_can_be_turned_if_it_has_more_options() {
        let (catalogue, id) = (&widest_catalogue(), RecordId(999_999_999_999).into());
        let steps = Step::ALL.iter().map(|step| Some(*step)).chain([None]);
        for (step, language) in steps.flat_map(|step| Language::ALL.iter().map(move |language| (step, *language))) {
            for base in [longest(), Character::sample(&[])] {
                let (pending, excluded) = (Some(Name::new("acrobate").unwrap()), longest().creation.unwrap().excluded);
                let sheet = &Character { creation: step.map(|step| Creation { step, pending, excluded }), ..base };
                let pen = &Pen::sample(Guide(id), language);
                let page = Drawing { pen, id, sheet, catalogue, has_gm: true, is_gm: true }.draw();
                limits::assert_fits(&page);
                let shown = page.to_json().to_string();
                assert!(
                    shown.contains('▶') || sheet.options(catalogue).iter().all(|option| shown.contains(&*option.id))
                );
            }
        }
    }
}
