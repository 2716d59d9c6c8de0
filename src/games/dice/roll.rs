//! `/dice`, and its Roll again button.

use serde::{Deserialize, Serialize};
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::{
    ID, card,
    macros::{self, Macro},
    mistake,
};
use crate::{
    dice::notation::{Expression, MAX_LENGTH},
    table::{Entry, Id, Kind, Posted, Record, Result, Slot, Tx, Visibility, phrase, refusal},
    text::{Language, Line, Name, matches},
    ui::{Answer, Button, Call, Choice, Context, Press, Reply, limits, plain},
};

const MAX_BUTTON_ID: usize = 100;
/// Of an expression in the log, whose lines are short.
const LOGGED: usize = 80;
/// In seconds, between the two presses of a double click.
const DOUBLE_CLICK: i64 = 2;

/// What is rolled. Only one that is too long for its button is stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Request(Line<MAX_LENGTH>, Option<Name>);

impl Record for Request {
    const KIND: Kind = Kind { game: ID, name: "request" };
    const UNDOABLE: bool = false;
}

/// Anyone may press it, and rolls in their own name. The number tells a card from the one that it
/// was rolled from, which nothing else does in private.
#[derive(Serialize, Deserialize)]
pub struct Again(Kept, u8);

#[derive(Serialize, Deserialize)]
enum Kept {
    Inline(Request),
    Stored(Id<Request>),
}

/// A player's last Roll again. The button stays good for ever, so only time tells a double click.
#[derive(Serialize, Deserialize)]
struct Tap {
    card: Option<Posted>,
    button: String,
    at: i64,
}

impl Record for Tap {
    const KIND: Kind = Kind { game: ID, name: "press" };
    const UNDOABLE: bool = false;

    fn slot(&self) -> Slot<'_> {
        Slot::Only
    }
}

impl Tap {
    fn doubles(&self, last: &Self) -> bool {
        self.card == last.card && self.button == last.button && (0..=DOUBLE_CLICK).contains(&(self.at - last.at))
    }
}

impl Button for Again {
    const SCOPE: &'static str = "dice";
}

impl Press for Again {
    async fn press(self, call: &Call) -> Result {
        let visibility = if call.is_private(Answer::Redraw) { Visibility::Private } else { Visibility::Public };
        call.act(visibility.answer(), |tx, language| async move {
            let press = Tap { card: call.posted(), button: self.id(), at: tx.now() };
            if tx.single(Some(tx.me().id)).await?.is_some_and(|last: Tap| press.doubles(&last)) {
                return Err(refusal!("dice-double-click"));
            }
            tx.put(Some(tx.me().id), press).await?;
            let Self(kept, number) = self;
            let Request(typed, name) = match &kept {
                Kept::Inline(request) => request.clone(),
                Kept::Stored(id) => tx.get(*id).await?.into_value(),
            };
            roll(&tx, language, &typed.parse()?, name.as_ref(), visibility, &Self(kept, number.wrapping_add(1) % 10))
        })
        .await
    }
}

#[poise::command(slash_command)]
pub async fn dice(
    ctx: Context<'_>,
    // Well above our own limit, whose refusal says more than a box that stops taking letters.
    #[autocomplete = "suggest"]
    #[max_length = 6000]
    expression: String,
    visibility: Option<Choice<Visibility>>,
) -> Result {
    let Choice(visibility) = visibility.unwrap_or_default();
    ctx.data()
        .act(visibility.answer(), |tx, language| async move {
            let (expression, name): (Expression, Option<Name>) = match macros::meant(&tx, &expression).await? {
                Some(saved) => (saved.expression.parse()?, Some(saved.name.clone())),
                None => (expression.parse().map_err(mistake::or_macro)?, None),
            };
            let request = Request(expression.typed().clone(), name.clone());
            let mut again = Again(Kept::Inline(request.clone()), 0);
            if again.id().encode_utf16().count() > MAX_BUTTON_ID {
                again = Again(Kept::Stored(tx.insert(Some(tx.me().id), request).await?.id()), 0);
            }
            roll(&tx, language, &expression, name.as_ref(), visibility, &again)
        })
        .await
}

fn roll(
    tx: &Tx,
    language: Language,
    expression: &Expression,
    name: Option<&Name>,
    visibility: Visibility,
    again: &Again,
) -> Result<Reply> {
    let mut dice = tx.dice();
    let rolls = expression.roll(&mut dice)?;
    let labels = [Some(tx.me().name.as_str()), name.map(|name| &**name), expression.comment().map(|text| &**text)];
    let heading = labels.into_iter().flatten().collect::<Vec<&str>>().join(" · ");
    let line = phrase!(
        "dice-log",
        heading = &heading,
        expression = limits::clip(&expression.to_string(), LOGGED),
        totals = rolls.iter().map(|roll| roll.total).collect::<Vec<i64>>(),
    );
    tx.note(Entry::new(visibility.audience(), line).dice(dice.thrown()).count("count-rolls", 1));
    let button = again.button(plain!(language, "dice-again"));
    Ok(Reply::card(card::draw(language, &heading, expression, &rolls)).buttons(vec![button]))
}

/// The player's macros. What was typed comes first if it is dice, since Enter takes the first.
async fn suggest(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let saved = macros::own(ctx).await;
    let is_dice = typed.parse::<Expression>().is_ok() && typed.chars().count() <= limits::CHOICE_TEXT;
    let offer = |saved: &Macro| {
        let label = limits::clip(&saved.label(), limits::CHOICE_TEXT);
        AutocompleteChoice::new(label, saved.name.to_string())
    };
    let offers = saved.iter().filter(|saved| matches(&saved.name, typed)).map(offer);
    let choices = is_dice.then(|| AutocompleteChoice::from(typed)).into_iter().chain(offers);
    CreateAutocompleteResponse::new().set_choices(choices.take(limits::CHOICES).collect())
}
