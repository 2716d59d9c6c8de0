//! `/trait`: the perks and flaws on a sheet.

use serde::{Deserialize, Serialize};
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, CreateButton};

use super::{catalogue, explain, house, is_once_per_session, order};
use crate::{
    games::yaht6::{
        RACES,
        character::{self, change, edit},
    },
    rules::yaht6::character::{Catalogue, Character, Definition, Effect, MAX_TRAITS, Side, Trait, Ungainable},
    table::{Id, Phrase, Player, Result, Stored, Tx, View, phrase, refusal},
    text::{Language, Name, Word, find_named, fold, matches},
    ui::{self, Answer, Button, Call, Command, Context, Press, Reply, limits, plain},
};

pub fn group() -> Command {
    ui::group("trait", vec![add(), remove(), use_up(), confirm(), house::define(), house::forget()])
}

async fn typed_about(ctx: Context<'_>) -> Option<(Catalogue, Character)> {
    let catalogue = catalogue(&ctx.data().read().await.ok()?).await.ok()?;
    Some((catalogue, change::sheet_typed(ctx).await?))
}

/// Each with its order and what it does, since few know sixty names by heart.
async fn suggest_gainable(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Some((catalogue, sheet)) = typed_about(ctx).await else { return CreateAutocompleteResponse::new() };
    let language = ctx.data().actor().language;
    let fits = |known: &&Definition| matches(&known.name, typed) && sheet.can_gain(&catalogue, known).is_ok();
    let choice = |known: &Definition| {
        let text = format!("{} {}", headline(known), known.description.get(language));
        AutocompleteChoice::new(limits::clip(&text, limits::CHOICE_TEXT), known.name.to_string())
    };
    CreateAutocompleteResponse::new()
        .set_choices(catalogue.iter().filter(fits).take(limits::CHOICES).map(choice).collect())
}

fn headline(known: &Definition) -> String {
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

async fn suggest(ctx: Context<'_>, typed: &str, fits: fn(&Catalogue, &Trait) -> bool) -> CreateAutocompleteResponse {
    let Some((catalogue, sheet)) = typed_about(ctx).await else { return CreateAutocompleteResponse::new() };
    let held = sheet.all_traits().filter(|(_, held)| fits(&catalogue, held));
    ui::suggest(typed, held.map(|(_, held)| catalogue.name_of(&held.id).to_string()))
}

async fn suggest_held(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, |_, _| true).await
}

async fn suggest_unused(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(ctx, typed, |catalogue, held| is_once_per_session(catalogue, held) && !held.used).await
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

/// With a `detail`, it also changes that of one already held.
#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "suggest_gainable"]
    #[max_length = 100]
    name: String,
    #[max_length = 64] detail: Option<String>,
    player: Option<Player>,
) -> Result {
    let detail = detail.as_deref().map(Name::new).transpose()?;
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let (mut sheet, catalogue) = (change::sheet_for(&tx, player).await?, catalogue(&tx).await?);
            let new = known(&catalogue, &name)?;
            let before = sheet.clone().into_value();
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
            let news = with_effects(news, &before, &sheet);
            let confirm = Confirm::offered(language, &sheet).filter(|_| !before.awaits_confirmation());
            Ok(change::publish(&tx, &mut sheet, news).await?.buttons(confirm.into_iter().collect()))
        })
        .await
}

fn with_effects(news: Phrase, before: &Character, after: &Character) -> Phrase {
    let changes = edit::differences(before, after);
    if changes.is_empty() { news } else { phrase!("trait-with-effects", news = news, changes = changes) }
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest_held"]
    #[max_length = 100]
    name: String,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let (mut sheet, catalogue) = (change::sheet_for(&tx, player).await?, catalogue(&tx).await?);
            let before = sheet.clone().into_value();
            let id = held(&catalogue, &before, &name)?.1.id;
            if RACES.named(&sheet.race).is_some_and(|race| race.perk == id) && !tx.is_gm() {
                return Err(refusal!("trait-of-the-race", name = catalogue.name_of(&id)));
            }
            sheet.lose(&catalogue, &id);
            let gone = before.all_traits().filter(|(_, old)| sheet.all_traits().all(|(_, kept)| kept.id != old.id));
            let names: Vec<&Name> = gone.map(|(_, old)| catalogue.name_of(&old.id)).collect();
            let news = with_effects(phrase!("trait-lost", who = &sheet.name, names = names), &before, &sheet);
            change::publish(&tx, &mut sheet, news).await
        })
        .await
}

#[poise::command(slash_command, rename = "use")]
async fn use_up(
    ctx: Context<'_>,
    #[autocomplete = "suggest_unused"]
    #[max_length = 100]
    name: String,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let (mut sheet, catalogue) = (change::sheet_for(&tx, player).await?, catalogue(&tx).await?);
            let news = spend(&tx, &catalogue, &mut sheet, &name)?;
            change::publish(&tx, &mut sheet, news).await
        })
        .await
}

/// Spends this game session's use. A flaw's is the GM's.
pub fn spend(view: &View, catalogue: &Catalogue, sheet: &mut Character, typed: &str) -> Result<Phrase> {
    let (side, held) = held(catalogue, sheet, typed)?;
    let known = catalogue.get(&held.id).filter(|known| known.once_per_session);
    let known = known.ok_or_else(|| refusal!("trait-no-counter", name = catalogue.name_of(&held.id)))?;
    if side == Side::Flaw && !view.is_gm() {
        return Err(refusal!("trait-the-gms", name = &known.name));
    }
    if held.used {
        return Err(refusal!("trait-spent", name = &known.name));
    }
    sheet.trait_mut(&held.id).into_iter().for_each(|held| held.used = true);
    Ok(phrase!("trait-used", who = &sheet.name, side = side.word(), line = explain(known)))
}

#[poise::command(slash_command)]
async fn confirm(ctx: Context<'_>, player: Player) -> Result {
    ctx.data().act(Answer::Public, |tx, _| async move { vouch(&tx, character::of(&tx, &player).await?).await }).await
}

/// A GM vouches for It's over 9000.
#[derive(Serialize, Deserialize)]
pub struct Confirm(Id<Character>);

impl Confirm {
    pub fn offered(language: Language, sheet: &Stored<Character>) -> Option<CreateButton> {
        sheet.awaits_confirmation().then(|| Self(sheet.id()).button(plain!(language, "trait-confirm")))
    }
}

impl Button for Confirm {
    const SCOPE: &'static str = "vouch";
}

impl Press for Confirm {
    async fn press(self, call: &Call) -> Result {
        call.act(Answer::Public, |tx, _| async move { vouch(&tx, tx.get(self.0).await?).await }).await
    }
}

async fn vouch(tx: &Tx, mut sheet: Stored<Character>) -> Result<Reply> {
    tx.require_gm()?;
    if !sheet.awaits_confirmation() {
        return Err(refusal!("trait-nothing-to-confirm", who = &sheet.name, done = sheet.sees_difficulties()));
    }
    sheet.confirm();
    let news = phrase!("trait-confirmed", who = &sheet.name);
    change::publish(tx, &mut sheet, news).await
}
