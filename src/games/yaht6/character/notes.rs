//! `/note` and `/song`: the two lists of free text on a sheet.

use serenity::all::CreateAutocompleteResponse;

use super::change;
use crate::{
    rules::yaht6::character::{MAX_NOTES, MAX_SONGS, Note},
    table::{Player, Result, phrase, refusal},
    text::{Line, Name, find_named},
    ui::{self, Command, Context},
};

pub fn commands() -> Vec<Command> {
    vec![ui::group("note", vec![add(), remove()]), ui::group("song", vec![learn(), forget()])]
}

fn write<const MAX: usize>(list: &mut Vec<Line<MAX>>, line: &Line<MAX>, limit: usize) -> Result {
    if list.iter().any(|known| known.is(line)) {
        return Err(refusal!("note-known"));
    }
    if list.len() >= limit {
        return Err(refusal!("sheet-list-full", limit = limit));
    }
    list.push(line.clone());
    Ok(())
}

fn erase<const MAX: usize>(list: &mut Vec<Line<MAX>>, typed: &str) -> Result<Line<MAX>> {
    let place = find_named(typed, list.iter().map(|line| &**line).zip(0..))?;
    Ok(list.remove(place.ok_or_else(|| refusal!("note-unknown", typed = typed))?))
}

async fn suggest_notes(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let sheet = change::sheet_typed(ctx).await;
    ui::suggest(typed, sheet.iter().flat_map(|sheet| &sheet.notes).map(Note::to_string))
}

async fn suggest_songs(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let sheet = change::sheet_typed(ctx).await;
    ui::suggest(typed, sheet.iter().flat_map(|sheet| &sheet.songs).map(Name::to_string))
}

#[poise::command(slash_command)]
async fn add(ctx: Context<'_>, #[max_length = 500] text: String, player: Option<Player>) -> Result {
    let note = Note::new(&text)?;
    change::apply(ctx, player, |sheet| {
        write(&mut sheet.notes, &note, MAX_NOTES).map(|()| phrase!("note-added", who = &sheet.name, note = &note))
    })
    .await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest_notes"]
    #[max_length = 500]
    note: String,
    player: Option<Player>,
) -> Result {
    change::apply(ctx, player, |sheet| {
        erase(&mut sheet.notes, &note).map(|note| phrase!("note-removed", who = &sheet.name, note = &note))
    })
    .await
}

#[poise::command(slash_command)]
async fn learn(ctx: Context<'_>, #[max_length = 64] name: String, player: Option<Player>) -> Result {
    let song = Name::new(&name)?;
    change::apply(ctx, player, |sheet| {
        write(&mut sheet.songs, &song, MAX_SONGS).map(|()| phrase!("song-learnt", who = &sheet.name, song = &song))
    })
    .await
}

#[poise::command(slash_command)]
async fn forget(
    ctx: Context<'_>,
    #[autocomplete = "suggest_songs"]
    #[max_length = 100]
    song: String,
    player: Option<Player>,
) -> Result {
    change::apply(ctx, player, |sheet| {
        erase(&mut sheet.songs, &song).map(|song| phrase!("song-forgotten", who = &sheet.name, song = &song))
    })
    .await
}
