//! The notebooks, the evenings gone by, and their chronicle.

use serde::{Deserialize, Serialize};
use time::OffsetDateTime;

use super::pieces::{member_line, titled};
use crate::{
    games::yaht6::records::{self, Evening, Member, Notebook, Story, TableNote},
    rules::yaht6::character::Note,
    table::{Result, Stored, View, phrase_for},
    text::Language,
    ui::{
        Button, ButtonStyle, Door, Field, Form, MenuOption, Page, PushButton, Reply, Row, back, escape, limits, picker,
        plain, say,
    },
};

const COLOUR: u32 = 0xb0_8a_4a;
/// Of notes and of characters, on a card. The notebook and the chronicle have them all.
const LISTED: usize = 8;
const LISTED_NOTE: usize = 200;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum NotesButton {
    Page(Notebook, usize),
    /// Opens the form that comes back as `Write`.
    Ask(Notebook),
    Write(Notebook),
    /// The menu of that page's notes.
    Settle(Notebook, usize),
}

impl Button for NotesButton {
    const SCOPE: &'static str = "notes";
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ChronicleButton {
    /// The latest evening of that page of the menu.
    Page(usize),
    Pick,
    Download,
    /// Opens the form that comes back as `Tell`, for the evening of that number.
    Ask(u32),
    Tell(u32),
}

impl Button for ChronicleButton {
    const SCOPE: &'static str = "chronicle";
}

pub fn shortcut(language: Language) -> PushButton {
    NotesButton::Page(Notebook::Table, 0).button(plain!(language, "notes.open")).icon("📓")
}

pub async fn notebook(view: &View, language: Language, book: Notebook, page: usize) -> Result<Reply> {
    let notes = records::notes(view, book).await?;
    let line = |note: &Stored<TableNote>| say!(language, "sheet-note-line", note = &note.text);
    let page = Page::of(&notes.iter().map(line).collect::<Vec<_>>(), page);
    let shown = notes.iter().filter(|note| page.text.lines().any(|shown| shown == line(note)));
    let options: Vec<_> = shown.map(|note| MenuOption::new(&*note.text, note.id().raw().0)).collect();
    let settle = NotesButton::Settle(book, page.number);
    let menu = (!options.is_empty()).then(|| Row::Menu(settle.menu(plain!(language, "notes.settle"), options)));
    let text = [page.text.clone(), language.say(phrase_for!("notebook-purpose", book))].join("\n");
    let other = if book == Notebook::Gms { Notebook::Table } else { Notebook::Gms };
    let other = view.is_gm().then(|| NotesButton::Page(other, 0).button(language.plain(other)));
    let write = NotesButton::Ask(book).button(plain!(language, "sheet-do.note")).icon("📝").style(ButtonStyle::Primary);
    Ok(Reply::card(titled(&format!("📓 {}", language.say(book)), text.trim_start(), COLOUR))
        .buttons(page.buttons(language, |page| NotesButton::Page(book, page)))
        .rows(menu)
        .buttons([write].into_iter().chain(other).collect())
        .buttons(vec![
            ChronicleButton::Page(0).button(plain!(language, "notes.chronicle")).icon("📖"),
            back(language, &if book == Notebook::Gms { Door::Gm } else { Door::More }),
        ]))
}

pub fn note_form(language: Language, book: Notebook) -> Form {
    let field = Field::new(plain!(language, "foes-field.note"), "text").max_length(500);
    NotesButton::Write(book).form(language.plain(book), vec![field])
}

pub fn ask_story(language: Language, number: u32) -> PushButton {
    ChronicleButton::Ask(number).button(plain!(language, "chronicle.tell")).icon("✏️")
}

pub fn story_field(language: Language, story: Option<&Story>) -> Field {
    let field = Field::new(plain!(language, "chronicle.question"), "story").max_length(1000);
    field.placeholder(plain!(language, "chronicle.example")).value(story.map_or("", |story| story))
}

/// Where the story stopped, the party, and what was left open.
fn summary(language: Language, story: Option<&Story>, party: &[Member], open: &[Note]) -> String {
    let more = |count: usize| (count > LISTED).then(|| say!(language, "party.more", n = count - LISTED));
    let mut lines: Vec<_> = story.iter().map(|story| say!(language, "chronicle-story", story = *story)).collect();
    lines.extend(party.iter().take(LISTED).map(|member| language.say(member_line(member))).chain(more(party.len())));
    lines.extend((!open.is_empty()).then(|| format!("**{}**", say!(language, "chronicle.open"))));
    let note = |note: &Note| say!(language, "sheet-note-line", note = limits::clip(note, LISTED_NOTE));
    lines.extend(open.iter().take(LISTED).map(note).chain(more(open.len())));
    lines.join("\n")
}

/// For the start of an evening: how the last one ended, and where things stand now. It is blank for the first.
pub async fn previously(view: &View, language: Language) -> Result<Reply> {
    let Some(last) = records::evenings(view).await?.pop() else { return Ok(Reply::default()) };
    let open: Vec<_> = records::notes(view, Notebook::Table).await?.iter().map(|note| note.text.clone()).collect();
    let text = summary(language, last.story.as_ref(), &records::members(view).await?, &open);
    Ok(Reply::card(titled(&say!(language, "chronicle.previously"), &text, COLOUR)).buttons(vec![shortcut(language)]))
}

/// The evening of that number, or else the latest on that page of the menu.
pub async fn chronicle(view: &View, language: Language, number: Option<u32>, page: usize) -> Result<Reply> {
    let mut evenings = records::evenings(view).await?;
    evenings.reverse();
    let way_out = back(language, &NotesButton::Page(Notebook::Table, 0));
    let place = evenings
        .iter()
        .position(|evening| Some(evening.number) == number)
        .unwrap_or(page.saturating_mul(limits::CHOICES));
    let Some(evening) = evenings.get(place).or(evenings.last()) else {
        return Ok(Reply::text(say!(language, "chronicle.none")).buttons(vec![way_out]));
    };
    let option = |each: &Evening| {
        let option = MenuOption::new(heading(language, each), each.number).selected(each.number == evening.number);
        each.story.iter().fold(option, |option, story| option.description(&**story))
    };
    let (options, page) = (evenings.iter().map(option).collect(), place / limits::CHOICES);
    let text = summary(language, evening.story.as_ref(), &evening.party, &evening.left_open);
    Ok(Reply::card(titled(&format!("📖 {}", heading(language, evening)), &text, COLOUR))
        .rows(picker(
            language,
            &ChronicleButton::Pick,
            plain!(language, "notes.chronicle"),
            options,
            page,
            ChronicleButton::Page,
        ))
        .buttons(view.is_gm().then(|| ask_story(language, evening.number)).into_iter().collect())
        .buttons(vec![ChronicleButton::Download.button(plain!(language, "chronicle.download")).icon("📥"), way_out]))
}

/// Its date is in UTC.
fn heading(language: Language, evening: &Evening) -> String {
    let date =
        OffsetDateTime::from_unix_timestamp(evening.ended_at.into()).unwrap_or(OffsetDateTime::UNIX_EPOCH).date();
    plain!(language, "chronicle-heading", number = evening.number, date = date.to_string())
}

/// Every evening, as a Markdown file.
pub async fn download(view: &View, language: Language) -> Result<Reply> {
    let evenings = records::evenings(view).await?;
    if evenings.is_empty() {
        return Ok(Reply::text(say!(language, "chronicle.none")).with_menu(language));
    }
    let mut blocks = vec![format!("# {}", say!(language, "notes.chronicle"))];
    let list = |lines: Vec<String>| lines.iter().map(|line| format!("- {line}")).collect::<Vec<_>>().join("\n");
    for evening in &evenings {
        blocks.push(format!("## {}", heading(language, evening)));
        blocks.extend(evening.story.iter().map(|story| escape(story)));
        blocks.push(list(evening.party.iter().map(|member| language.say(member_line(member))).collect()));
        blocks.extend((!evening.left_open.is_empty()).then(|| format!("### {}", say!(language, "chronicle.open"))));
        blocks.push(list(evening.left_open.iter().map(|note| escape(note)).collect()));
    }
    blocks.retain(|block| !block.is_empty());
    let name = format!("{}.md", plain!(language, "notes.chronicle").to_lowercase());
    let file = (blocks.join("\n\n") + "\n").into_bytes();
    Ok(Reply::text(say!(language, "chronicle-file", n = evenings.len())).file(&name, file).with_menu(language))
}
