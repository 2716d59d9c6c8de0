//! Expressions that a player keeps under a name, to give to `/dice`.

use serde::{Deserialize, Serialize};
use serenity::all::{CreateAutocompleteResponse, CreateEmbed};

use super::{ID, warnings};
use crate::{
    dice::notation::{Expression, MAX_LENGTH},
    table::{
        Audience, Entry, Error, FieldError, Kind, Phrase, Record, Result, Slot, Stored, Undo, View, phrase, refusal,
    },
    text::{Language, Line, Name, fold},
    ui::{self, Answer, Command, Context, Reply, limits, plain, say},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Macro {
    pub name: Name,
    pub expression: Line<MAX_LENGTH>,
}

impl Macro {
    /// How `/dice` suggests it, before clipping.
    pub fn label(&self) -> String {
        format!("{} · {}", self.name, self.expression)
    }

    fn has_label(&self, typed: &str) -> bool {
        let (label, typed) = (fold(&self.label()), fold(typed));
        let clipped = typed.strip_suffix('…').or(typed.strip_suffix("...")).filter(|start| start.contains('·'));
        label == typed || clipped.is_some_and(|start| label.starts_with(start))
    }
}

impl Record for Macro {
    const KIND: Kind = Kind { game: ID, name: "macro" };
    const LIMIT: Option<usize> = Some(limits::CHOICES);

    fn slot(&self) -> Slot<'_> {
        Slot::Named(&self.name)
    }

    fn validate(&mut self) -> std::result::Result<(), FieldError> {
        let invalid = |field: &str, why: Phrase| Err(FieldError { field: field.to_owned(), why });
        // It would take the place of those dice.
        let is_dice = |read: Expression| !read.has_leading_label() && (read.has_dice() || read.comment().is_none());
        if self.name.parse().is_ok_and(is_dice) {
            return invalid("name", phrase!("macro-name-is-dice", name = &self.name));
        }
        match self.expression.parse::<Expression>().map_err(Error::from) {
            Err(Error::Refused(why)) => invalid("expression", why),
            _ => Ok(()),
        }
    }
}

pub fn group() -> Command {
    ui::group("macro", vec![save(), list(), delete()])
}

async fn find(view: &View, name: &str) -> Result<Option<Stored<Macro>>> {
    view.find(Some(view.me().id), name).await
}

/// By its name, or by its suggestion's label, which Discord's clients sometimes send instead.
pub async fn meant(view: &View, typed: &str) -> Result<Option<Stored<Macro>>> {
    let named = find(view, typed).await?;
    if named.is_some() || !typed.contains('·') {
        return Ok(named);
    }
    Ok(view.list::<Macro>(Some(view.me().id)).await?.into_iter().find(|saved| saved.has_label(typed)))
}

/// For autocomplete, which has no way to report a fault.
pub async fn own(ctx: Context<'_>) -> Vec<Macro> {
    let Ok(tx) = ctx.data().read().await else { return Vec::new() };
    tx.list(Some(tx.me().id)).await.unwrap_or_default().into_iter().map(Stored::into_value).collect()
}

async fn suggest(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    ui::suggest(typed, own(ctx).await.iter().map(|saved| saved.name.to_string()))
}

#[poise::command(slash_command)]
async fn save(ctx: Context<'_>, #[max_length = 64] name: String, #[max_length = 400] expression: String) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            let mut saved = Macro { name: Name::new(&name)?, expression: Line::new(&expression)? };
            saved.validate().map_err(|error| Error::Refused(error.why))?;
            let read: Expression = saved.expression.parse()?;
            let replaces = find(&tx, &name).await?.is_some();
            let saved = tx.put(Some(tx.me().id), saved).await?;
            let line = phrase!("macro-log-saved", who = tx.me(), name = &saved.name);
            tx.note(Entry::new(Audience::Private, line).undo(Undo::Actor));
            let understood = limits::clip(&read.to_string(), MAX_LENGTH);
            let mut lines =
                vec![say!(language, "macro-saved", name = &saved.name, dice = understood, replaces = replaces)];
            lines.extend(warnings(&read).into_iter().map(|warning| format!("⚠️ {}", language.say(warning))));
            Ok(Reply::text(limits::clip(&lines.join("\n"), limits::CONTENT)))
        })
        .await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            Ok(draw_list(language, &view.list(Some(view.me().id)).await?))
        })
        .await
}

fn draw_list(language: Language, macros: &[Stored<Macro>]) -> Reply {
    if macros.is_empty() {
        return Reply::text(say!(language, "macro-none"));
    }
    let lines = |width: usize| {
        let shown = |text: &str| language.say(limits::clip(text, width));
        let line = |saved: &Stored<Macro>| format!("**{}** · {}", shown(&saved.name), shown(&saved.expression));
        macros.iter().map(line).collect::<Vec<String>>().join("\n")
    };
    let text = [MAX_LENGTH, 64].map(lines).into_iter().find(|text| text.chars().count() <= limits::DESCRIPTION);
    Reply::card(
        CreateEmbed::new().title(plain!(language, "macro-title")).description(text.unwrap_or_else(|| lines(32))),
    )
}

#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[autocomplete = "suggest"]
    #[max_length = 64]
    name: String,
) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            let saved = find(&tx, &name).await?.ok_or_else(|| refusal!("macro-unknown", name = &name))?;
            let line = phrase!("macro-log-deleted", who = tx.me(), name = &saved.name);
            let reply = Reply::text(say!(language, "macro-deleted", name = &saved.name));
            tx.delete(saved).await?;
            tx.note(Entry::new(Audience::Private, line).undo(Undo::Actor));
            Ok(reply)
        })
        .await
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::table::import_sample;

    #[test]
    fn the_longest_list_fits() {
        let longest =
            || Macro { name: Name::new(&"*".repeat(64)).unwrap(), expression: Line::new(&"*".repeat(400)).unwrap() };
        let macros: Vec<_> = (0..25).map(|_| Stored::sample(longest())).collect();
        limits::assert_fits(&draw_list(Language::French, &macros));
    }

    #[test]
    fn an_import_names_the_field_at_fault() {
        let field = |name, dice| {
            import_sample::<Macro>(json!({"name": name, "expression": dice})).err().map(|error| error.field)
        };
        assert_eq!(field("2 mains", "2d6"), None);
        assert_eq!(field("d20 rage", "2d6").unwrap(), "name");
        assert_eq!(field("D20", "2d6").unwrap(), "name");
        assert_eq!(field("épée", "2d").unwrap(), "expression");
    }
}
