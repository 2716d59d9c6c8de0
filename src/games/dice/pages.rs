//! The panel of free dice.

use serde::{Deserialize, Serialize};

use super::{
    actions,
    records::{Macro, own_macros},
    screens,
};
use crate::{
    dice::notation::MAX_LENGTH,
    table::{Id, Lens, Result, Seen, Tx, Visibility, phrase},
    text::{Line, Name},
    ui::{ButtonStyle, Door, Field, Input, Next, Page, Pen, Reply, form},
};

const USUAL: [&str; 8] = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6"];
/// Well above our own limit, whose refusal says more than a box that stops taking letters.
const TYPED: usize = 4000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Tray(pub Visibility);

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// By its place in [`USUAL`].
    Usual(usize),
    Typed,
    Macro(Id<Macro>),
    Save,
    Delete(Id<Macro>),
}

form! {
    struct Typing() = phrase!("game-dice") => {
        expression: String = Field::text(phrase!("dice-form"), TYPED).example(phrase!("dice-form.examples")),
    }
}

form! {
    struct Saving() = phrase!("dice-tray.save") => {
        name: Name = Field::line(phrase!("panel.name")),
        expression: Line<MAX_LENGTH> = Field::line(phrase!("dice-form")).example(phrase!("dice-form.examples")),
    }
}

impl Page for Tray {
    const NAME: &'static str = "dice-tray";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let macros = own_macros(&lens).await?;
        let options = |step: fn(Id<Macro>) -> Step| {
            macros.iter().map(move |it: &Seen<Macro>| pen.option(step(it.id()), &it.name).description(&*it.expression))
        };
        let in_private = |is_private| Self(if is_private { Visibility::Private } else { Visibility::Public });
        Ok(Reply::news(pen.language, phrase!("dice-tray"))
            .buttons(USUAL.iter().zip(0..).map(|(dice, at)| pen.act(Step::Usual(at), *dice)).collect())
            .rows(pen.menu(phrase!("dice-tray.macros"), options(Step::Macro)))
            .buttons(vec![
                pen.act(Step::Typed, phrase!("dice-tray.typed")).style(ButtonStyle::Primary),
                pen.mode(in_private, self.0 == Visibility::Private, phrase!("panel.private")),
            ])
            .rows(pen.menu(phrase!("dice-tray.delete"), options(Step::Delete)))
            .buttons(vec![pen.act(Step::Save, phrase!("dice-tray.save")), pen.back(Door::More)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let typed = match step {
            Step::Usual(at) => USUAL.get(at).copied().unwrap_or_default().to_owned(),
            Step::Typed => input.ask(Typing::form())?.expression,
            Step::Macro(id) => tx.own_lens().get(id).await?.name.to_string(),
            Step::Save => {
                let Saving { name, expression } = input.ask(Saving::form())?;
                let (read, _) = actions::save_macro(tx, Macro { name, expression }).await?;
                return Ok(Next::stay().saying(screens::warnings(&read)));
            }
            Step::Delete(id) => {
                let name = tx.own_lens().get(id).await?.into_value().name;
                return Ok(Next::stay().saying([actions::delete_macro(tx, &name).await?]));
            }
        };
        let (throw, kept) = actions::roll(tx, &typed, self.0, screens::fits_its_button).await?;
        Ok(Next::stay().post(screens::first_card(tx, &throw, kept, self.0)))
    }
}
