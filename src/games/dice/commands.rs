//! `/dice` with its form and its Again button, and `/macro`.

use serenity::all::AutocompleteChoice;

use super::{
    actions,
    records::{Macro, own_macros},
    screens::{self, Again, Step, Tray},
};
use crate::{
    dice::notation::{Expression, MAX_LENGTH},
    table::{Result, Tx, Visibility},
    text::{Line, Name, matches},
    ui::{
        self, Answer, Button, Call, Choice, Command, Context, Form, Input, Outcome, Pages, Pen, Press, Reply,
        Suggestions, Text, limits, read_or_default,
    },
};

pub fn all() -> Vec<Command> {
    vec![dice(), ui::group("macro", vec![save(), list(), delete()])]
}

#[poise::command(slash_command)]
async fn dice(
    ctx: Context<'_>,
    // Well above our own limit, whose refusal says more than a box that stops taking letters.
    #[autocomplete = "dice_or_macros"] expression: Text<6000>,
    visibility: Option<Choice<Visibility>>,
) -> Result {
    let Choice(visibility) = visibility.unwrap_or_default();
    ctx.data().act(visibility.answer(), |tx, _| async move { roll(&tx, &expression, visibility).await }).await
}

async fn roll(tx: &Tx, typed: &str, visibility: Visibility) -> Result<Reply> {
    let (throw, kept) = actions::roll(tx, typed, visibility, screens::fits_its_button).await?;
    let language = if visibility == Visibility::Public { tx.language() } else { tx.actor().language };
    Ok(screens::card(language, &throw, &Again(kept, 0)).to(visibility.answer()))
}

/// The panel, for a host that has no other game.
pub async fn open(call: &Call) -> Result {
    Tray(Visibility::Public).open(call).await
}

impl Pages for Tray {
    async fn draw(pen: &Pen<Self>) -> Result<Reply> {
        Ok(screens::tray(pen, &own_macros(&pen.view).await?))
    }

    async fn form(pen: &Pen<Self>, step: Step, _: Input<'_>) -> Result<Form> {
        Ok(screens::form(pen, step))
    }

    async fn act(self, tx: &Tx, step: Step, input: Input<'_>) -> Result<Outcome<Self>> {
        Ok(match step {
            Step::Usual(at) => Outcome::card(roll(tx, screens::USUAL.get(at).unwrap_or(&""), self.0).await?),
            Step::Typed | Step::Macro => Outcome::card(roll(tx, input.first(), self.0).await?),
            Step::Save => {
                let (name, expression) = (Name::new(input.first())?, Line::new(input.text(1).unwrap_or_default())?);
                let (read, _) = actions::save_macro(tx, Macro { name, expression }).await?;
                Outcome::aside(screens::warnings(&read))
            }
            Step::Delete => Outcome::aside(vec![actions::delete_macro(tx, input.first()).await?]),
        })
    }
}

impl Press for Again {
    async fn press(self, call: &Call) -> Result {
        let visibility = if call.is_private(Answer::Redraw) { Visibility::Private } else { Visibility::Public };
        call.act(visibility.answer(), |tx, language| async move {
            let throw = actions::roll_again(&tx, &self.0, visibility, call.posted(), self.id()).await?;
            Ok(screens::card(language, &throw, &Self(self.0, self.1.wrapping_add(1) % 10)))
        })
        .await
    }
}

#[poise::command(slash_command)]
async fn save(ctx: Context<'_>, name: Name, expression: Line<MAX_LENGTH>) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            let (read, replaces) = actions::save_macro(&tx, Macro { name: name.clone(), expression }).await?;
            Ok(screens::saved(language, &name, &read, replaces))
        })
        .await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move { Ok(screens::macros(language, &own_macros(&view).await?)) })
        .await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "macro_names"] name: Text<64>) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            Ok(Reply::news(language, actions::delete_macro(&tx, &name).await?))
        })
        .await
}

async fn typists_macros(ctx: Context<'_>) -> Vec<Macro> {
    read_or_default(ctx, |view| async move { own_macros(&view).await }).await
}

async fn macro_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    ui::suggest(typed, typists_macros(ctx).await.iter().map(|saved| saved.name.to_string()))
}

/// The player's macros. What was typed comes first if it is dice, since Enter takes the first.
async fn dice_or_macros(ctx: Context<'_>, typed: &str) -> Suggestions {
    let saved = typists_macros(ctx).await;
    let is_dice = typed.parse::<Expression>().is_ok() && typed.chars().count() <= limits::CHOICE_TEXT;
    let offer = |saved: &Macro| {
        let label = limits::clip(&saved.label(), limits::CHOICE_TEXT);
        AutocompleteChoice::new(label, saved.name.to_string())
    };
    let offers = saved.iter().filter(|saved| matches(&saved.name, typed)).map(offer);
    let choices = is_dice.then(|| AutocompleteChoice::from(typed)).into_iter().chain(offers);
    Suggestions::new().set_choices(choices.take(limits::CHOICES).collect())
}
