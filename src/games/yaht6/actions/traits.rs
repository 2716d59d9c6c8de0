//! Perks and flaws: gaining, losing and using them, and those that a GM makes up.

use super::character::{differences, own_sheet};
use crate::{
    games::yaht6::records::{self, HouseTrait, RACES, TRAITS},
    rules::yaht6::character::{Catalogue, Character, Definition, Effect, MAX_TRAITS, Side, Trait, Ungainable},
    table::{Id, Phrase, Player, Result, Stored, Tx, Undo, phrase, refusal},
    text::{Key, Line, Localized, Name, Word, find_named, fold},
};

/// The book's stars for a perk, and its lozenges for a flaw.
pub fn order(known: &Definition) -> String {
    (if known.side == Side::Perk { "★" } else { "◆" }).repeat(known.order.into())
}

/// Its name, its order and what it does.
pub fn explain(known: &Definition) -> Phrase {
    phrase!("trait-line", name = &known.name, order = order(known), description = &known.description)
}

pub fn headline(known: &Definition) -> String {
    format!("{} {}", known.name, order(known))
}

/// Discord hands over a suggestion's label, not its value, when the command is edited or pasted.
fn known<'a>(catalogue: &'a Catalogue, typed: &str) -> Result<&'a Definition> {
    let label = fold(typed);
    let labelled = || catalogue.iter().find(|known| label.starts_with(&fold(&headline(known))));
    if let Some(known) = catalogue.named(typed).or_else(labelled) {
        return Ok(known);
    }
    let abbreviated = find_named(typed, catalogue.iter().map(|known| (&*known.name, known)))?;
    abbreviated.ok_or_else(|| refusal!("trait-unknown", name = typed))
}

fn held(catalogue: &Catalogue, sheet: &Character, typed: &str) -> Result<(Side, Trait)> {
    let names = sheet.all_traits().map(|(side, held)| (&**catalogue.name_of(&held.id), (side, held)));
    let found = match sheet.all_traits().find(|(_, held)| held.id.is(typed)) {
        None => find_named(typed, names)?,
        by_id => by_id,
    };
    found
        .map(|(side, held)| (side, held.clone()))
        .ok_or_else(|| refusal!("trait-not-held", who = &sheet.name, name = typed))
}

/// With a `detail`, it also changes that of one already held. Gives the news, and the sheet if it has
/// just come to await a GM's confirmation.
pub async fn gain(
    tx: &Tx,
    player: Option<Player>,
    name: &str,
    detail: Option<Name>,
) -> Result<(Phrase, Option<Id<Character>>)> {
    let (mut sheet, catalogue) = (tx.sheet_for::<Character>(player).await?, records::catalogue(&tx.own_lens()).await?);
    let new = known(&catalogue, name)?;
    let before = sheet.clone();
    let mut news = match (sheet.gain(&catalogue, new), &detail) {
        (Ok(()), _) => phrase!("trait-gained", who = &sheet.name, side = new.side.word(), line = explain(new)),
        (Err(Ungainable::Held), Some(_)) => phrase!("trait-specified", who = &sheet.name, name = &new.name),
        (Err(Ungainable::Held), None) => {
            return Err(refusal!("trait-held", who = &sheet.name, name = &new.name));
        }
        (Err(Ungainable::Full), _) => return Err(refusal!("sheet-list-full", limit = MAX_TRAITS)),
        (Err(Ungainable::Racial), _) => return Err(refusal!("trait-racial", name = &new.name)),
    };
    if let (Some(detail), Some(held)) = (detail, sheet.trait_mut(&new.id)) {
        news = phrase!("trait-with-detail", news = news, detail = &detail);
        held.detail = Some(detail);
    }
    if new.id.is(Effect::Hybrid.word()) && sheet.may_take_racial_perk(&catalogue) {
        news = phrase!("trait-hybrid", news = news);
    }
    let news = with_effects(tx, news, &before, &sheet);
    let news = tx.publish(&mut sheet, news).await?;
    Ok((news, (sheet.awaits_confirmation() && !before.awaits_confirmation()).then_some(sheet.id())))
}

/// The perks and flaws whose question the player has yet to answer.
pub fn unspecified<'a>(catalogue: &'a Catalogue, sheet: &Character) -> Vec<(&'a Definition, &'a Localized)> {
    let bare = sheet.all_traits().filter(|(_, held)| held.detail.is_none());
    bare.filter_map(|(_, held)| catalogue.get(&held.id))
        .filter_map(|known| Some((known, known.question.as_ref()?)))
        .collect()
}

/// Answers that one's question.
pub async fn specify(tx: &Tx, mut sheet: Stored<Character>, known: &Definition, detail: Name) -> Result {
    tx.require_owner(sheet.owner()).await?;
    sheet.trait_mut(&known.id).into_iter().for_each(|held| held.detail = Some(detail.clone()));
    let news = phrase!("trait-specified", who = &sheet.name, name = &known.name);
    tx.publish(&mut sheet, phrase!("trait-with-detail", news = news, detail = &detail)).await.map(drop)
}

fn with_effects(tx: &Tx, news: Phrase, before: &Stored<Character>, after: &Character) -> Phrase {
    let changes = differences(tx, before, after);
    if changes.is_empty() { news } else { phrase!("trait-with-effects", news = news, changes = changes) }
}

pub async fn lose(tx: &Tx, player: Option<Player>, name: &str) -> Result<Phrase> {
    let (mut sheet, catalogue) = (tx.sheet_for::<Character>(player).await?, records::catalogue(&tx.own_lens()).await?);
    let before = sheet.clone();
    let id = held(&catalogue, &before, name)?.1.id;
    if RACES.named(&sheet.race).is_some_and(|race| race.perk == id) && !tx.is_gm() {
        return Err(refusal!("trait-of-the-race", name = catalogue.name_of(&id)));
    }
    sheet.lose(&catalogue, &id);
    let gone = before.all_traits().filter(|(_, old)| sheet.all_traits().all(|(_, kept)| kept.id != old.id));
    let names: Vec<_> = gone.map(|(_, old)| catalogue.name_of(&old.id)).collect();
    let news = with_effects(tx, phrase!("trait-lost", who = &sheet.name, names = names), &before, &sheet);
    tx.publish(&mut sheet, news).await
}

pub async fn use_named(tx: &Tx, player: Option<Player>, name: &str) -> Result<Phrase> {
    spend(tx, tx.sheet_for(player).await?, name).await
}

/// Uses the one with that key. There is no news if it is already spent.
pub async fn use_offered(tx: &Tx, id: Id<Character>, key: Key) -> Result<Option<Phrase>> {
    let sheet = own_sheet(tx, id).await?;
    let unused = sheet.all_traits().find(|(_, held)| key.is(&held.id) && !held.used);
    let Some(name) = unused.map(|(_, held)| held.id.clone()) else { return Ok(None) };
    spend(tx, sheet, &name).await.map(Some)
}

/// Spends this game session's use. A flaw's is the GM's.
async fn spend(tx: &Tx, mut sheet: Stored<Character>, typed: &str) -> Result<Phrase> {
    let catalogue = records::catalogue(&tx.own_lens()).await?;
    let (side, held) = held(&catalogue, &sheet, typed)?;
    let known = catalogue.get(&held.id).filter(|known| known.once_per_session);
    let known = known.ok_or_else(|| refusal!("trait-no-counter", name = catalogue.name_of(&held.id)))?;
    if side == Side::Flaw && !tx.is_gm() {
        return Err(refusal!("trait-the-gms", name = &known.name));
    }
    if held.used {
        return Err(refusal!("trait-spent", name = &known.name));
    }
    sheet.trait_mut(&held.id).into_iter().for_each(|held| held.used = true);
    let news = phrase!("trait-used", who = &sheet.name, side = side.word(), line = explain(known));
    tx.publish(&mut sheet, news).await
}

/// A GM vouches for It's over 9000.
pub async fn vouch(tx: &Tx, mut sheet: Stored<Character>) -> Result<Phrase> {
    tx.require_gm()?;
    if !sheet.awaits_confirmation() {
        return Err(refusal!("trait-nothing-to-confirm", who = &sheet.name, done = sheet.sees_difficulties()));
    }
    sheet.confirm();
    let news = phrase!("trait-confirmed", who = &sheet.name);
    tx.publish(&mut sheet, news).await
}

/// Creates one of the table's own, or replaces the one of that name.
pub async fn define(tx: &Tx, name: &str, kind: Side, order: u8, description: &str, once: bool) -> Result<Phrase> {
    tx.require_gm()?;
    // Sheets hold it under its first spelling.
    let earlier = tx.find::<HouseTrait>(None, name).await?;
    let is_new = earlier.is_none();
    let name = earlier.map_or(Name::new(name)?, |earlier| earlier.name.clone());
    if TRAITS.named(&name).is_some() {
        return Err(refusal!("trait-in-book", name = &name));
    }
    let own = HouseTrait { name, kind, order, description: Line::new(description)?, once_per_session: once };
    let news = if is_new { phrase!("trait-defined") } else { phrase!("trait-redefined") };
    let news = news.with("side", own.kind.word()).with("line", explain(&own.definition()));
    tx.put(None, own).await?;
    Ok(tx.announce(None, Undo::Gm, news))
}

pub async fn forget(tx: &Tx, name: &str) -> Result<Phrase> {
    tx.require_gm()?;
    let mut all = tx.list::<HouseTrait>(None).await?;
    let place = find_named(name, all.iter().map(|own| &*own.name).zip(0..))?;
    let own = all.swap_remove(place.ok_or_else(|| refusal!("trait-not-own", name = name))?);
    let news = phrase!("trait-forgotten", name = &own.name);
    tx.delete(own).await?;
    Ok(tx.announce(None, Undo::Gm, news))
}
