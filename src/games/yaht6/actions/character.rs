//! Making a character step by step, and changing its figures, notes and songs.

use super::typed::Stats;
use crate::{
    games::yaht6::records::{self, LOOT},
    rules::yaht6::{
        aid::{Profile, Virtue},
        character::{
            Catalogue, Character, MAX_NOTES, MAX_SONGS, Note,
            creation::{Creation, Move, Outcome, Step},
        },
        damage::Element,
        health::{HEART, Hp},
        race::Race,
    },
    table::{Arg, Audience, Entry, Id, Phrase, Player, Result, Stored, Tx, Undo, UserId, View, phrase, refusal},
    text::{Line, Name, Word, find_named},
};

pub async fn create(tx: &Tx, player: Option<Player>, new: Character) -> Result<(Stored<Character>, Phrase)> {
    let player = tx.acting_for(player).await?;
    let news = phrase!("character-created", player = &player, name = &new.name, race = &new.race, virtue = new.virtue);
    Ok((tx.insert(Some(player.id), new).await?, tx.announce(player.id, Undo::Actor, news)))
}

/// The sheet whose creation is to go on.
pub async fn resume(tx: &Tx, player: Option<Player>) -> Result<Stored<Character>> {
    let sheet = tx.sheet_for::<Character>(player).await?;
    if sheet.creation.is_some() { Ok(sheet) } else { Err(refusal!("creation-over", who = &sheet.name)) }
}

/// The sheet that a control names, if the actor may change it.
pub async fn own_sheet(view: &View, id: Id<Character>) -> Result<Stored<Character>> {
    let sheet = view.get(id).await?;
    view.require_owner(sheet.owner()).await?;
    Ok(sheet)
}

/// Whether it is the character that its player's actions are for.
pub async fn is_in_play(view: &View, sheet: &Stored<Character>) -> Result<bool> {
    let active = view.active::<Character>(sheet.owner().unwrap_or(view.me().id)).await?;
    Ok(active.is_some_and(|active| active.id() == sheet.id()))
}

/// Makes a move of that step of the creation. Once the step is over, it changes nothing.
/// Gives the GMs whose answer it has come to await, unless the actor is one.
pub async fn advance(tx: &Tx, id: Id<Character>, step: Step, chosen: &Move) -> Result<Vec<UserId>> {
    let mut sheet = own_sheet(tx, id).await?;
    let Some(before) = &sheet.creation.clone().filter(|creation| creation.step == step) else { return Ok(Vec::new()) };
    let is_the_gms = match chosen {
        Move::Choose(_) => before.step.is_the_gms(),
        // With no GM at the table, the dice stand in for one.
        Move::Draw => tx.has_gm().await?,
        _ => false,
    };
    if is_the_gms && !tx.is_gm() {
        return Err(refusal!("creation-gm-answers"));
    }
    let (catalogue, mut dice) = (records::catalogue(tx).await?, tx.dice());
    let Some(outcome) = sheet.create(&catalogue, &LOOT, chosen, &mut dice) else { return Ok(Vec::new()) };
    // A player who could undo a throw could throw again.
    let undo = if dice.thrown().is_empty() { Undo::Actor } else { Undo::Gm };
    let news = phrase!("creation-news", who = &sheet.name, what = events(&catalogue, before, chosen, &outcome));
    let audience = if tx.has_closed_sheets().await? { Audience::Private } else { Audience::Table };
    tx.note(Entry::new(audience, news).about(sheet.owner()).dice(dice.thrown()).undo(undo));
    tx.save(&mut sheet).await?;
    if tx.is_gm() || !sheet.creation.as_ref().is_some_and(|creation| creation.step.is_the_gms()) {
        return Ok(Vec::new());
    }
    Ok(tx.present(tx.gms().await?))
}

fn events(catalogue: &Catalogue, before: &Creation, chosen: &Move, outcome: &Outcome) -> Vec<Phrase> {
    let names: Vec<_> = outcome.chosen.iter().map(|id| catalogue.name_of(id)).collect();
    let event = match (chosen, &before.pending) {
        (Move::Finish, _) => None,
        (Move::Pass, _) => Some(phrase!("creation-passed")),
        (Move::Back, _) => Some(phrase!("creation-went-back")),
        (_, Some(half)) => Some(phrase!(
            "creation-paired",
            half = catalogue.name_of(half),
            names = names,
            drawn = *chosen == Move::Draw
        )),
        (_, None) => Some(phrase!("creation-chose", step = before.step.word(), names = names)),
    };
    let end = outcome.purse.map(|rupees| phrase!("creation-ended", n = rupees));
    let all: Vec<_> = event.into_iter().chain(end).collect();
    if all.is_empty() { vec![phrase!("creation-passed")] } else { all }
}

/// Whatever is left out stays as it is.
#[derive(Default)]
pub struct SheetEdit {
    pub stats: Stats,
    pub hp: Option<Hp>,
    pub hearts: Option<u32>,
    pub rupees: Option<u32>,
    pub virtue: Option<Virtue>,
    pub race: Option<&'static Race>,
    pub profile: Option<Profile>,
}

pub async fn edit(tx: &Tx, player: Option<Player>, edit: SheetEdit) -> Result<Phrase> {
    let catalogue = records::catalogue(tx).await?;
    tx.edit_sheet(player, |sheet: &mut Character| {
        let before = sheet.clone();
        if let Some(race) = edit.race.filter(|race| race.name != sheet.race) {
            sheet.change_race(&catalogue, race);
        }
        edit.stats.apply(&mut sheet.attributes, &mut sheet.vulnerabilities);
        sheet.virtue = edit.virtue.unwrap_or(sheet.virtue);
        sheet.profile = edit.profile.unwrap_or(sheet.profile);
        sheet.rupees = edit.rupees.unwrap_or(sheet.rupees);
        set_bar(sheet, edit.hearts, edit.hp)?;
        if betrays(&before, sheet) {
            tx.keep_secret();
        }
        match differences(&before, sheet) {
            changes if changes.is_empty() => Err(refusal!("edit-nothing")),
            changes => Ok(phrase!("edit-done", who = &sheet.name, changes = changes)),
        }
    })
    .await
}

/// Whether the [`differences`] would give away a figure that the table does not know.
pub fn betrays(before: &Character, after: &Character) -> bool {
    let [real, seen, new] = [before, &before.as_seen(), after].map(figures);
    real.iter().zip(seen).zip(new).any(|((real, seen), new)| *real != seen && *real != new)
}

/// A full bar stays full as it grows. An edit neither kills nor brings back.
fn set_bar(sheet: &mut Character, hearts: Option<u32>, hp: Option<Hp>) -> Result {
    let was_full = sheet.hearts.hp() == sheet.hearts.max_hp() && sheet.is_alive();
    sheet.hearts.resize(hearts.unwrap_or(sheet.hearts.hearts()));
    let most = sheet.hearts.max_hp();
    match hp.or(was_full.then_some(most)) {
        None => {}
        Some(_) if !sheet.is_alive() => return Err(refusal!("edit-dead", who = &sheet.name)),
        Some(hp) if hp > most => return Err(refusal!("edit-overfull", most = most, hearts = hp.div_ceil(HEART))),
        Some(hp) => {
            sheet.hearts.lose(Hp::MAX);
            sheet.hearts.restore(hp);
        }
    }
    Ok(())
}

/// Each figure that differs, as `Power 20 → 24`.
pub fn differences(before: &Character, after: &Character) -> Vec<Phrase> {
    let differing = figures(before).into_iter().zip(figures(after)).filter(|(old, new)| old != new);
    differing.map(|((what, from), (_, to))| phrase!("edit-change", what = what, from = from, to = to)).collect()
}

fn figures(sheet: &Character) -> Vec<(Phrase, Arg)> {
    let mut figures = vec![
        (phrase!("edit-field.race"), (&sheet.race).into()),
        (phrase!("edit-field.profile"), sheet.profile.into()),
        (phrase!("edit-field.virtue"), sheet.virtue.into()),
        (phrase!("edit-field.hp"), sheet.hearts.to_string().into()),
        (phrase!("edit-field.rupees"), sheet.rupees.into()),
    ];
    figures.extend(sheet.attributes.iter().map(|(attribute, base)| (attribute.into(), (*base).into())));
    let percent = |element: Element| phrase!("percent", figure = sheet.vulnerabilities[element].percent());
    figures.extend(Element::ALL.iter().map(|element| ((*element).into(), percent(*element).into())));
    figures
}

pub fn add_note(sheet: &mut Character, note: &Note) -> Result<Phrase> {
    write(&mut sheet.notes, note, MAX_NOTES).map(|()| phrase!("note-added", who = &sheet.name, note = note))
}

pub fn remove_note(sheet: &mut Character, typed: &str) -> Result<Phrase> {
    erase(&mut sheet.notes, typed).map(|note| phrase!("note-removed", who = &sheet.name, note = &note))
}

pub fn learn_song(sheet: &mut Character, song: &Name) -> Result<Phrase> {
    write(&mut sheet.songs, song, MAX_SONGS).map(|()| phrase!("song-learnt", who = &sheet.name, song = song))
}

pub fn forget_song(sheet: &mut Character, typed: &str) -> Result<Phrase> {
    erase(&mut sheet.songs, typed).map(|song| phrase!("song-forgotten", who = &sheet.name, song = &song))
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
