//! What the news of a change may say of a sheet, and telling the table a secret.

use super::{inventory::describe, wording};
use crate::{
    games::yaht6::records::TRAITS,
    rules::yaht6::character::{Character, Secret},
    table::{Audience, Entry, Lens, Phrase, Result, Stored, Story, Tx, Undo, UserId, phrase, refusal},
    text::Key,
};

/// A sheet that was just saved, as those who hear of this action may know it. None if they may not.
pub async fn told(tx: &Tx, sheet: &Stored<Character>) -> Result<Option<Character>> {
    let hearers = tx.hearers();
    // What the table knows of another's sheet does not follow a secret action, and would mislead.
    let is_true = !hearers.is_private() || hearers.may_act_for(sheet.owner());
    Ok(hearers.see(sheet.clone()).await?.into_value().figures.filter(|_| is_true))
}

/// Saves a sheet that has been healed, and tells it with no figure that its hearers may not know.
pub async fn save_healed(tx: &Tx, sheet: &mut Stored<Character>) -> Result<Phrase> {
    let before = tx.get(sheet.id()).await?;
    tx.save(sheet).await?;
    let now = told(tx, sheet).await?.map(|told| told.hearts);
    let gain = told(tx, &before).await?.zip(now).map(|(before, now)| now.hp().saturating_sub(before.hearts.hp()));
    let news = gain.filter(|hp| *hp > 0).map_or(phrase!("healed-unsaid"), |hp| phrase!("healed", hp = hp));
    Ok(news.with("who", &sheet.name).with("hearts", wording::hearts_if_known(now)))
}

/// Lets the other player concerned read of something that the table does not.
pub fn confide(tx: &Tx, other: &Stored<Character>, news: &Phrase) {
    if tx.hearers().is_private() {
        let news = phrase!("secret-shared", who = &other.name, news = news.clone());
        tx.note(Entry::new(Audience::Private, news).about(other.owner()));
    }
}

/// The truth of it, on one line.
pub fn explain(sheet: &Character, secret: &Secret) -> Phrase {
    let line = |is_there: bool, what: Phrase| if is_there { what } else { phrase!("secret-gone", what = what) };
    match secret {
        Secret::Hearts => wording::hearts(sheet.hearts),
        Secret::Rupees => phrase!("loot-purse", n = sheet.rupees),
        Secret::Body => {
            let bases = sheet
                .attributes
                .iter()
                .map(|(attribute, base)| phrase!("item-base", attribute = attribute, base = *base));
            phrase!("secret-body", race = &sheet.race, bases = bases.collect::<Vec<_>>())
        }
        Secret::Item(name) => {
            sheet.items.named(name).map_or_else(|| line(false, phrase!("secret-named", name = name)), describe)
        }
        Secret::Trait(id) => {
            line(sheet.all_traits().any(|(_, held)| held.id == *id), phrase!("secret-named", name = TRAITS.name_of(id)))
        }
        Secret::Song(song) => {
            line(sheet.songs.iter().any(|it| it.name == *song), phrase!("sheet-song-line", song = song))
        }
        Secret::Note(note) => line(sheet.notes.contains(note), phrase!("sheet-note-line", note = note)),
    }
}

/// Those that are `meant` stop being secrets, even on a closed sheet. The action must be `Secrecy::Open`.
pub async fn reveal(tx: &Tx, sheet: &mut Stored<Character>, is_meant: impl Fn(&Secret) -> bool) -> Result<Phrase> {
    let (news, mut story) = (disclose(tx, sheet, is_meant).await?, Story::default());
    story.say(sheet.owner(), news.clone());
    tx.note_story(story, Undo::Actor);
    Ok(news)
}

/// Those of that player's character, for `Game::secrets`.
pub async fn keyed(lens: &Lens, player: UserId) -> Result<Vec<(Key, Phrase)>> {
    let Some(sheet) = lens.active::<Character>(player).await? else { return Ok(Vec::new()) };
    let sheet = sheet.open()?;
    let line = |secret: &Secret| phrase!("aside-secret", who = &sheet.name, what = explain(sheet, secret));
    Ok(sheet.secrets().iter().map(|secret| (key(secret), line(secret))).collect())
}

pub async fn reveal_keyed(tx: &Tx, player: UserId, meant: Key) -> Result<Story> {
    let (mut sheet, mut story) = (tx.active(player).await?.ok_or_else(|| refusal!("record-gone"))?, Story::default());
    story.say(player, disclose(tx, &mut sheet, |secret| key(secret) == meant).await?);
    Ok(story)
}

fn key(secret: &Secret) -> Key {
    Key::of(&format!("{secret:?}"))
}

async fn disclose(tx: &Tx, sheet: &mut Stored<Character>, is_meant: impl Fn(&Secret) -> bool) -> Result<Phrase> {
    /// So many of the longest fit in a message and in the journal.
    const NAMED: usize = 6;
    tx.require_owner(sheet.owner()).await?;
    let secrets: Vec<_> = sheet.secrets().into_iter().filter(is_meant).collect();
    if secrets.is_empty() {
        return Err(refusal!("secret-none", who = &sheet.name));
    }
    secrets.iter().for_each(|secret| sheet.reveal(secret));
    tx.save(sheet).await?;
    let more = (secrets.len() > NAMED).then(|| phrase!("sheet-more", n = secrets.len() - NAMED));
    let what: Vec<_> = secrets.iter().take(NAMED).map(|secret| explain(sheet, secret)).chain(more).collect();
    Ok(phrase!("secret-revealed", who = &sheet.name, what = what))
}
