//! Rolling an expression, and keeping one as a macro.

use super::records::{self, Kept, Macro, Request};
use crate::{
    dice::notation::{Expression, Mistake, Problem, Roll},
    table::{
        Audience, Entry, Error, Phrase, Record, Result, Seen, Stored, Tx, Undo, View, Visibility, phrase, refusal,
    },
    text::Name,
    ui::limits,
};

/// Of an expression in the log, whose lines are short.
const LOGGED: usize = 80;

pub struct Throw {
    /// Who rolls, and what they call it.
    pub heading: String,
    pub expression: Expression,
    pub rolls: Vec<Roll>,
}

/// Rolls a macro or an expression, and keeps it to be rolled again: in a record, unless it `fits` its button.
pub async fn roll(tx: &Tx, typed: &str, visibility: Visibility, fits: fn(&Request) -> bool) -> Result<(Throw, Kept)> {
    let (expression, name): (Expression, _) = match macro_meant(tx, typed).await? {
        Some(saved) => (saved.expression.parse()?, Some(saved.name)),
        None => (typed.parse().map_err(nor_macro)?, None),
    };
    let request = Request(expression.typed().clone(), name.clone());
    let kept = if fits(&request) {
        Kept::Inline(request)
    } else {
        Kept::Stored(tx.insert(Some(tx.me().id), request).await?.id())
    };
    Ok((throw(tx, expression, name, visibility).await?, kept))
}

pub async fn roll_again(tx: &Tx, kept: &Kept, visibility: Visibility) -> Result<Throw> {
    let Request(typed, name) = match kept {
        Kept::Inline(request) => request.clone(),
        Kept::Stored(id) => tx.get(*id).await?.into_value(),
    };
    throw(tx, typed.parse()?, name, visibility).await
}

async fn throw(tx: &Tx, expression: Expression, name: Option<Name>, visibility: Visibility) -> Result<Throw> {
    let thrower = tx.in_character(tx.me()).await?;
    let mut dice = tx.dice();
    let rolls = expression.roll(&mut dice)?;
    let labels = [Some(thrower.name.as_str()), name.as_deref(), expression.comment().map(|text| &**text)];
    let heading = labels.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let totals: Vec<_> = rolls.iter().map(|roll| roll.total).collect();
    let logged = limits::clip(&expression.to_string(), LOGGED);
    let line = phrase!("dice-log", heading = &heading, expression = logged, totals = totals);
    tx.note(Entry::new(visibility.audience(), line).dice(dice.thrown()).count("count-rolls", 1));
    Ok(Throw { heading, expression, rolls })
}

/// By its name, or by its suggestion's label, which Discord's clients sometimes send instead. The start of
/// a name will not do, since it may be dice.
async fn macro_meant(view: &View, typed: &str) -> Result<Option<Macro>> {
    match view.find(Some(view.me().id), typed).await? {
        None if typed.contains('·') => Ok(records::own_macros(&view.own_lens())
            .await?
            .into_iter()
            .map(Seen::into_value)
            .find(|it| it.has_label(typed))),
        named => Ok(named.map(Stored::into_value)),
    }
}

/// What does not even start as dice may be a macro's name, mistyped.
fn nor_macro(mistake: Mistake) -> Error {
    let is_word = match mistake.problem {
        Problem::ValueExpected => mistake.before.is_empty(),
        Problem::SidesExpected => mistake.before.eq_ignore_ascii_case("d") && !mistake.after.is_empty(),
        _ => false,
    };
    match Error::from(mistake) {
        Error::Refused(why) if is_word => refusal!("dice-nor-macro", why = why),
        error => error,
    }
}

/// Returns how its expression was read, and whether it replaces another.
pub async fn save_macro(tx: &Tx, mut saved: Macro) -> Result<(Expression, bool)> {
    saved.validate().map_err(|error| Error::Refused(error.why))?;
    let read = saved.expression.parse()?;
    let replaces = tx.find::<Macro>(Some(tx.me().id), &saved.name).await?.is_some();
    let line = phrase!("macro-log-saved", who = tx.me(), name = &saved.name);
    tx.put(Some(tx.me().id), saved).await?;
    tx.note(Entry::new(Audience::Private, line).undo(Undo::Actor));
    Ok((read, replaces))
}

pub async fn delete_macro(tx: &Tx, name: &str) -> Result<Phrase> {
    let saved =
        tx.find::<Macro>(Some(tx.me().id), name).await?.ok_or_else(|| refusal!("macro-unknown", name = name))?;
    let line = phrase!("macro-log-deleted", who = tx.me(), name = &saved.name);
    let news = phrase!("macro-deleted", name = &saved.name);
    tx.delete(saved).await?;
    tx.note(Entry::new(Audience::Private, line).undo(Undo::Actor));
    Ok(news)
}
