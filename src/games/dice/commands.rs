//! `/dice` with its Again button, and `/macro`.

use serenity::all::AutocompleteChoice;

use super::{
    actions,
    records::{Macro, own_macros},
    screens::{self, Again},
};
use crate::{
    dice::notation::{Expression, MAX_LENGTH},
    table::{Lens, Result, Seen, Visibility},
    text::{Line, Name, matches},
    ui::{self, Answer, Call, Choice, Command, Context, Press, Reply, Suggestions, Text, limits, read_or_default},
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
    ctx.data()
        .act(visibility.answer(), |tx, _| async move {
            let (throw, kept) = actions::roll(&tx, &expression, visibility, screens::fits_its_button).await?;
            Ok(screens::first_card(&tx, &throw, kept, visibility))
        })
        .await
}

impl Press for Again {
    async fn press(self, call: &Call) -> Result {
        let visibility = if call.is_private(Answer::Redraw) { Visibility::Private } else { Visibility::Public };
        call.act(visibility.answer(), |tx, lens| async move {
            tx.require_single(call.input().tap()).await?;
            Ok(screens::card(lens.language(), &actions::roll_again(&tx, &self.0, visibility).await?, &self))
        })
        .await
    }
}

#[poise::command(slash_command)]
async fn save(ctx: Context<'_>, name: Name, expression: Line<MAX_LENGTH>) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            let (read, replaces) = actions::save_macro(&tx, Macro { name: name.clone(), expression }).await?;
            Ok(screens::saved(lens.language(), &name, &read, replaces))
        })
        .await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Result {
    ctx.data()
        .show(Answer::Private, |lens| async move { Ok(screens::macros(lens.language(), &macros(&lens).await?)) })
        .await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "macro_names"] name: Text<64>) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, lens| async move {
            Ok(Reply::news(lens.language(), actions::delete_macro(&tx, &name).await?))
        })
        .await
}

async fn typists_macros(ctx: Context<'_>) -> Vec<Macro> {
    read_or_default(ctx, |lens| async move { macros(&lens).await }).await
}

async fn macros(lens: &Lens) -> Result<Vec<Macro>> {
    Ok(own_macros(lens).await?.into_iter().map(Seen::into_value).collect())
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
