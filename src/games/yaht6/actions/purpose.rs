//! Reading, changing and using what an item or a song does.

use super::inventory::describe;
use crate::{
    campaign::{Bearer, effects},
    games::yaht6::records,
    rules::yaht6::character::{Character, Item, MAX_SONGS, Purpose, Song},
    table::{Entry, Phrase, Player, Result, Stored, Tx, Undo, phrase, refusal},
    text::{Name, find_named},
};

/// `line`, and under it what the thing does, if anything.
pub fn explained(line: Phrase, name: &Name, purpose: &Purpose) -> Phrase {
    let course = records::course(name, purpose).ok().flatten();
    let timing = course.iter().flat_map(|it| it.lasts.phrase().into_iter().chain(it.tick.map(|tick| tick.phrase())));
    let timing: Vec<_> = timing.collect();
    let text = purpose.text.iter().map(|text| phrase!("purpose.text", text = text));
    let parts: Vec<_> = text.chain((!timing.is_empty()).then(|| phrase!("purpose.timing", terms = timing))).collect();
    if parts.is_empty() { line } else { phrase!("purpose-line", line = line, parts = parts) }
}

pub fn describe_whole(item: &Item) -> Phrase {
    explained(describe(item), &item.name, &item.effect)
}

pub fn describe_song(song: &Song) -> Phrase {
    explained(phrase!("sheet-song-line", song = &song.name), &song.name, &song.effect)
}

/// Starts on that character the timed effect of what was just used, if it has one, and says whether it has.
pub async fn start(tx: &Tx, on: &Stored<Character>, name: &Name, purpose: &Purpose) -> Result<bool> {
    let Some((course, player)) = records::course(name, purpose)?.zip(on.owner()) else { return Ok(false) };
    if course.tick.is_some_and(|tick| !tick.heals) && !tx.may_act_for(Some(player)) {
        return Err(refusal!("purpose-wounds", item = name));
    }
    // The board must not tell what the table was not told. A private thread keeps its own effects.
    let is_hidden = tx.hearers().is_private() && tx.actor().private_thread.is_none();
    effects::start(tx, Bearer::Character { player, name: on.name.clone() }, course, is_hidden).await.map(|_| true)
}

/// Tells of something that is used and kept. There is nothing to undo unless it starts an effect.
pub async fn tell_use(
    tx: &Tx,
    sheet: &Stored<Character>,
    news: Phrase,
    name: &Name,
    purpose: &Purpose,
) -> Result<Phrase> {
    let news = explained(news, name, purpose);
    if start(tx, sheet, name, purpose).await? {
        return Ok(tx.announce(sheet.owner(), Undo::Actor, news));
    }
    tx.note(Entry::public(news.clone()).about(sheet.owner()));
    Ok(news)
}

fn place_of_song(sheet: &Character, typed: &str) -> Result<usize> {
    let place = find_named(typed, sheet.songs.iter().map(|song| &*song.name).zip(0..))?;
    place.ok_or_else(|| refusal!("note-unknown", typed = typed))
}

/// A known one takes the new effect. With none given, a new one takes that of its name in the catalogue.
pub async fn learn_song(tx: &Tx, player: Option<Player>, name: Name, mut effect: Purpose) -> Result<Phrase> {
    records::course(&name, &effect)?;
    let mut sheet = tx.sheet_for::<Character>(player).await?;
    let (is_full, who) = (sheet.songs.len() >= MAX_SONGS, sheet.name.clone());
    let news = match sheet.songs.iter_mut().find(|known| known.name.is(&name)) {
        Some(known) if effect.is_empty() || known.effect == effect => return Err(refusal!("note-known")),
        Some(known) => {
            known.effect = effect.clone();
            phrase!("purpose-changed", who = &who, what = &known.name)
        }
        None if is_full => return Err(refusal!("sheet-list-full", limit = MAX_SONGS)),
        None => {
            let ware = records::ware(tx, &name).await?.filter(|ware| effect.is_empty() && (ware.known || tx.is_gm()));
            effect = ware.map_or(effect, |ware| ware.effect);
            sheet.songs.push(Song { name: name.clone(), effect: effect.clone() });
            phrase!("song-learnt", who = &who, song = &name)
        }
    };
    tx.publish(&mut sheet, explained(news, &name, &effect)).await
}

pub fn forget_song(sheet: &mut Character, typed: &str) -> Result<Phrase> {
    let place = place_of_song(sheet, typed)?;
    let song = sheet.songs.remove(place);
    Ok(phrase!("song-forgotten", who = &sheet.name, song = &song.name))
}

/// A secret song is played in secret.
pub async fn play_song(tx: &Tx, player: Option<Player>, typed: &str) -> Result<Phrase> {
    let sheet = tx.sheet_for::<Character>(player).await?;
    let song = &sheet.songs[place_of_song(&sheet, typed)?];
    tx.quote(&sheet, sheet.public.as_ref().is_some_and(|seen| !seen.songs.contains(song)));
    tell_use(tx, &sheet, phrase!("song-played", who = &sheet.name, song = &song.name), &song.name, &song.effect).await
}
