//! Making a character step by step, and changing its figures, notes and songs.

use super::typed::Stats;
use crate::{
    campaign::NoteEdit,
    games::yaht6::records::{self, LOOT},
    rules::secrets::Secretive,
    rules::yaht6::{
        aid::{Profile, Virtue},
        character::{
            Catalogue, Character, MAX_NOTES, Note,
            creation::{Creation, Move, Outcome, Step},
        },
        damage::Element,
        health::{HEART, Hp},
        race::Race,
    },
    table::{Arg, Id, Lens, Phrase, Player, Result, Stored, Story, Tx, Undo, UserId, View, phrase, refusal},
    text::{Line, Word, find_named},
};

/// Also gives what the table hears of it.
pub async fn create(tx: &Tx, player: Option<Player>, new: Character) -> Result<(Id<Character>, Phrase)> {
    let (player, mut story) = (tx.acting_for(player).await?, Story::default());
    let named = phrase!("character-named", player = &player, name = &new.name);
    let news = phrase!("character-created", player = &player, name = &new.name, race = &new.race, virtue = new.virtue);
    story.say(player.id, news).on_sheet(named.clone());
    let id = tx.insert(Some(player.id), new).await?.id();
    Ok((id, heard(tx, story, Undo::Actor).unwrap_or(named)))
}

/// Journals a story of one line, and gives what the table hears of it.
fn heard(tx: &Tx, story: Story, undo: Undo) -> Option<Phrase> {
    tx.note_story(story, undo).pop()?.seen_by(tx.table_lens().reader())
}

/// The sheet that a control names, if the actor may change it.
pub async fn own_sheet(view: &View, id: Id<Character>) -> Result<Stored<Character>> {
    let sheet = view.get(id).await?;
    view.require_owner(sheet.owner()).await?;
    Ok(sheet)
}

/// A move of the creation, once it is made.
pub struct Advanced {
    pub sheet: Stored<Character>,
    /// None if sheets are closed.
    pub news: Option<Phrase>,
}

/// Makes a move of that step of the creation. None if the step is over, or has no such move.
pub async fn advance(tx: &Tx, id: Id<Character>, step: Step, chosen: &Move) -> Result<Option<Advanced>> {
    let mut sheet = own_sheet(tx, id).await?;
    let Some(before) = &sheet.creation.clone().filter(|creation| creation.step == step) else { return Ok(None) };
    let is_the_gms = match chosen {
        Move::Choose(_) => before.step.is_the_gms(),
        // With no GM at the table, the dice stand in for one.
        Move::Draw => tx.has_gm().await?,
        _ => false,
    };
    if is_the_gms && !tx.is_gm() {
        return Err(refusal!("creation-gm-answers"));
    }
    let (catalogue, mut dice) = (records::catalogue(&tx.own_lens()).await?, tx.dice());
    let Some(outcome) = sheet.create(&catalogue, &LOOT, chosen, &mut dice) else { return Ok(None) };
    // A player who could undo a throw could throw again.
    let undo = if dice.thrown().is_empty() { Undo::Actor } else { Undo::Gm };
    let news = phrase!("creation-news", who = &sheet.name, what = events(&catalogue, before, chosen, &outcome));
    let mut story = Story::default();
    story.say(sheet.owner(), news).dice(dice.thrown().iter().copied()).on_sheet(None);
    tx.save(&mut sheet).await?;
    Ok(Some(Advanced { sheet, news: heard(tx, story, undo) }))
}

fn events(catalogue: &Catalogue, before: &Creation, chosen: &Move, outcome: &Outcome) -> Vec<Phrase> {
    let names: Vec<_> = outcome.chosen.iter().map(|id| catalogue.name_of(id)).collect();
    let event = match (chosen, &before.pending) {
        (Move::Finish | Move::Pass, _) => None,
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
    let (mut sheet, catalogue) = (tx.sheet_for::<Character>(player).await?, records::catalogue(&tx.own_lens()).await?);
    let before = sheet.clone();
    if let Some(race) = edit.race.filter(|race| race.name != sheet.race) {
        sheet.change_race(&catalogue, race);
    }
    let Character { attributes, vulnerabilities, .. } = &mut *sheet;
    edit.stats.apply(attributes, vulnerabilities);
    sheet.virtue = edit.virtue.unwrap_or(sheet.virtue);
    sheet.profile = edit.profile.unwrap_or(sheet.profile);
    sheet.rupees = edit.rupees.unwrap_or(sheet.rupees);
    set_bar(&mut sheet, edit.hearts, edit.hp)?;
    let changes = differences(tx, &before, &sheet);
    if changes.is_empty() {
        return Err(refusal!("edit-nothing"));
    }
    let news = phrase!("edit-done", who = &sheet.name, changes = changes);
    tx.publish(&mut sheet, news).await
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
pub fn differences(tx: &Tx, before: &Stored<Character>, after: &Character) -> Vec<Phrase> {
    let ([old, known, new], mut changes) = ([&**before, &before.as_seen(), after].map(figures), Vec::new());
    for (((what, from), (_, known)), (_, to)) in old.into_iter().zip(known).zip(new) {
        if from != to {
            tx.quote(before, from != known);
            changes.push(phrase!("edit-change", what = what, from = from, to = to));
        }
    }
    changes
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

/// None if that player has no character.
pub async fn notes(lens: &Lens, player: UserId) -> Result<Option<Vec<Note>>> {
    lens.active::<Character>(player).await?.map(|sheet| Ok(sheet.open()?.notes.clone())).transpose()
}

pub async fn edit_notes(tx: &Tx, player: Option<Player>, edit: NoteEdit) -> Result<Phrase> {
    tx.edit_sheet(player, |sheet: &mut Character| {
        let news = match edit {
            NoteEdit::Add(note) => {
                write(&mut sheet.notes, &note, MAX_NOTES).map(|()| phrase!("note-added", note = &note))
            }
            NoteEdit::Remove(typed) => {
                erase(&mut sheet.notes, &typed).map(|note| phrase!("note-removed", note = &note))
            }
        };
        Ok(news?.with("who", &sheet.name))
    })
    .await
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
