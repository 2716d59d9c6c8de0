//! The perks and flaws that a GM makes up for the table.

use serde::{Deserialize, Serialize};
use serenity::all::CreateAutocompleteResponse;

use super::{TRAITS, explain};
use crate::{
    games::yaht6::{
        character::{change, validate},
        kind,
    },
    rules::yaht6::character::{Definition, MAX_ORDER, Side},
    table::{Entry, FieldError, Kind, Phrase, Record, Result, Slot, Stored, Tx, Undo, phrase, refusal},
    text::{Line, Localized, Name, Word, find_named},
    ui::{self, Answer, Choice, Context, Reply},
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseTrait {
    pub name: Name,
    pub kind: Side,
    pub order: u8,
    pub description: Line<200>,
    #[serde(default)]
    pub once_per_session: bool,
}

impl Record for HouseTrait {
    const KIND: Kind = kind("trait");
    const LIMIT: Option<usize> = Some(100);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        if TRAITS.named(&self.name).is_some() {
            return Err(FieldError { field: "name".to_owned(), why: phrase!("trait-in-book", name = &self.name) });
        }
        validate::within("order", self.order, 1, MAX_ORDER)
    }
}

impl HouseTrait {
    pub fn definition(&self) -> Definition {
        Definition {
            id: self.name.clone(),
            name: self.name.clone(),
            side: self.kind,
            is_racial: false,
            order: self.order,
            description: Localized { en: self.description.to_string(), fr: self.description.to_string() },
            power: 0,
            hearts: 0,
            once_per_session: self.once_per_session,
            start: None,
        }
    }
}

async fn suggest_own(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let own: Result<Vec<Stored<HouseTrait>>> = async { ctx.data().read().await?.list(None).await }.await;
    ui::suggest(typed, own.iter().flatten().map(|own| own.name.to_string()))
}

fn tell(tx: &Tx, news: Phrase) -> Reply {
    tx.note(Entry::public(news.clone()).about(None).undo(Undo::Gm));
    change::announce(tx.language(), news)
}

/// Creates it, or replaces the one of that name.
#[poise::command(slash_command)]
pub async fn define(
    ctx: Context<'_>,
    #[autocomplete = "suggest_own"]
    #[max_length = 64]
    name: String,
    kind: Choice<Side>,
    #[min = 1]
    #[max = 3]
    order: u8,
    #[max_length = 200] description: String,
    once: Option<bool>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            tx.require_gm()?;
            // Sheets hold it under its first spelling.
            let earlier: Option<Stored<HouseTrait>> = tx.find(None, &name).await?;
            let is_new = earlier.is_none();
            let name = earlier.map_or(Name::new(&name)?, |earlier| earlier.name.clone());
            if TRAITS.named(&name).is_some() {
                return Err(refusal!("trait-in-book", name = &name));
            }
            let (description, once_per_session) = (Line::new(&description)?, once == Some(true));
            let own = HouseTrait { name, kind: kind.0, order, description, once_per_session };
            let news = if is_new { phrase!("trait-defined") } else { phrase!("trait-redefined") };
            let news = news.with("side", own.kind.word()).with("line", explain(&own.definition()));
            tx.put(None, own).await?;
            Ok(tell(&tx, news))
        })
        .await
}

#[poise::command(slash_command)]
pub async fn forget(
    ctx: Context<'_>,
    #[autocomplete = "suggest_own"]
    #[max_length = 100]
    name: String,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            tx.require_gm()?;
            let mut all = tx.list::<HouseTrait>(None).await?;
            let place = find_named(&name, all.iter().map(|own| &*own.name).zip(0..))?;
            let own = all.swap_remove(place.ok_or_else(|| refusal!("trait-not-own", name = &name))?);
            let news = phrase!("trait-forgotten", name = &own.name);
            tx.delete(own).await?;
            Ok(tell(&tx, news))
        })
        .await
}
