//! Sending a spreadsheet, its preview, and the export.

use futures::FutureExt;
use serde::{Deserialize, Serialize};
use serenity::all::Attachment;

use super::{
    drawer::{Drawer, card},
    home::Home,
};
use crate::{
    games::yaht6::{
        actions::spreadsheet::{self, Library, Question, Review, Thing},
        records::PendingPrep,
        screens,
    },
    rules::yaht6::character::GearKind,
    table::{Arg, Id, Lens, Result, Tx, in_turn, phrase, refusal},
    text::Word,
    ui::{ButtonStyle, Call, Field, Input, MenuOption, Next, Page, Pen, Reply, form, say},
};

form! {
    struct Sending() = phrase!("prep.import") => {
        file: Attachment = Field::file(phrase!("prep.import-file")).hint(phrase!("prep.import-formats")),
    }
}

pub fn ask_for_file(input: &Input) -> Result<Next> {
    let Sending { file } = input.ask(Sending::form())?;
    Ok(Next::hand_over(|call| import(call, file).boxed()))
}

/// Reads the file, keeps it, and opens its preview.
pub async fn import(call: &Call, file: Attachment) -> Result {
    call.read().await?.require_gm()?;
    let _turn = call.actor().server_turn().await;
    let bytes = call.download(&file, spreadsheet::FILE_BYTES).await?;
    let file = in_turn(move || spreadsheet::read(&bytes, &file.filename)).await?;
    call.act(call.on_panel(), |tx, _| async move { spreadsheet::hold(&tx, file).await.map(|()| Reply::silence()) })
        .await?;
    let held = call.read().await?.only::<PendingPrep>(Some(call.actor().player.id)).await?;
    call.open(Preview(held.ok_or_else(|| refusal!("prep-import-stale"))?.id())).await
}

pub async fn export(call: &Call) -> Result {
    let _turn = call.actor().server_turn().await;
    let (library, language) = (Library::of(&call.read().await?).await?, call.actor().language);
    let books = in_turn(move || spreadsheet::export(&library, language)).await?;
    call.send(screens::spreadsheet::exported(language, books)).await
}

/// What a file would change, or what is unclear or wrong in it. Nothing has changed yet.
#[derive(Clone, Serialize, Deserialize)]
pub struct Preview(Id<PendingPrep>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// The type of the rows of that [question](Question::open), as a cell would have it. With none, they are left out.
    Answer(usize, Option<String>),
    Confirm,
    Cancel,
    SendAgain,
}

fn answers(pen: &Pen<Preview>, Question { open, rows }: &Question) -> Vec<MenuOption> {
    let option = |thing: Thing, label: Arg| pen.option(Step::Answer(*open, Some(thing.word().to_owned())), label);
    let mut options = vec![option(Thing::Npc, Drawer::Npcs.into()), option(Thing::Item(None), Drawer::Wares.into())];
    options.extend(GearKind::ALL.iter().map(|kind| option(Thing::Item(Some(*kind)), (*kind).into())));
    let place = if rows[0].is_doubtful { 0 } else { options.len() };
    options.insert(place, pen.option(Step::Answer(*open, None), phrase!("prep-ask.none")));
    options
}

impl Page for Preview {
    const NAME: &'static str = "y-import";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (review, file) = lens.try_get(self.0).await?.ok_or_else(|| refusal!("prep-import-stale"))?.into_value();
        let (language, cancel) = (pen.language, pen.act(Step::Cancel, phrase!("table-cancel")));
        let title = say!(language, "prep-preview.title");
        Ok(match review {
            Review::Unclear(question) => card(title, screens::spreadsheet::question(language, &question))
                .rows(pen.short_menu(phrase!("prep-ask.pick"), answers(pen, &question)))
                .buttons(vec![cancel]),
            Review::Faulty(faults) => Reply::text(screens::spreadsheet::faults(language, &file, faults))
                .buttons(vec![pen.act(Step::SendAgain, phrase!("prep.import")).icon("📤"), cancel]),
            Review::Ready(plan) => {
                let list = pen.list();
                let (text, part, count) = screens::spreadsheet::preview(language, &file, &plan, list.wanted);
                let confirm = pen.act(Step::Confirm, phrase!("prep.confirm")).style(ButtonStyle::Success);
                card(title, text).buttons(list.turns(part, count)).buttons(vec![confirm, cancel])
            }
        })
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        match step {
            Step::Answer(open, thing) => {
                let thing = thing.as_deref().and_then(spreadsheet::kind_of);
                spreadsheet::answer(tx, self.0, open, thing).await.map(|()| Next::to(self))
            }
            Step::Confirm => Ok(Next::to(Home).saying([spreadsheet::confirm(tx, self.0).await?])),
            Step::Cancel => {
                spreadsheet::release(tx, self.0).await.map(|_| Next::to(Home).saying([phrase!("table-cancelled")]))
            }
            Step::SendAgain => ask_for_file(input),
        }
    }
}
