//! `/log`: the journal, a page at a time or as a file. It is always private, since each reader has
//! their own audience.

mod csv;
mod names;

use serde::{Deserialize, Serialize};

use self::{csv::Csv, names::Names};
use crate::{
    bot::commands::files,
    table::{Audience, Past, Phrase, Player, Result, UserId, View, off_thread, refusal},
    text::Language,
    ui::{Answer, Button, Call, Card, Context, Page, Press, Reply, escape, limits, plain, say, unmark},
};

/// This many entries of this length, with their headings, fill a message.
const PAGE_ENTRIES: u32 = 8;
const ENTRY_CHARACTERS: usize = 360;
/// The latest that a download holds.
const FILE_ENTRIES: u32 = 50_000;

#[poise::command(slash_command)]
pub async fn log(ctx: Context<'_>, player: Option<Player>) -> Result {
    let player = player.map(|player| player.id);
    ctx.data().show(Answer::Private, |view, language| page(view, language, player, 0)).await
}

/// A page is known by its number: an entry's id would betray the secret ones between two others.
#[derive(Serialize, Deserialize)]
pub enum LogButton {
    Page(Option<UserId>, usize),
    Download(Option<UserId>),
}

impl Button for LogButton {
    const SCOPE: &'static str = "log";
}

impl Press for LogButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Page(player, number) => {
                call.show(call.in_private(), |view, language| page(view, language, player, number)).await
            }
            Self::Download(player) => download(call, player).await,
        }
    }
}

async fn page(view: View, language: Language, player: Option<UserId>, wanted: usize) -> Result<Reply> {
    let count = view.history_length(player).await?.div_ceil(PAGE_ENTRIES);
    let last = count.checked_sub(1).ok_or_else(|| refusal!("log-empty", filtered = player.is_some()))?;
    let number = u32::try_from(wanted).map_or(last, |wanted| wanted.min(last));
    let entries = view.history(player, number * PAGE_ENTRIES, PAGE_ENTRIES).await?;
    Ok(draw(language, &Names::at(&view).await?, player, &entries, (number as usize, count as usize)))
}

fn draw(language: Language, names: &Names, player: Option<UserId>, entries: &[Past], place: (usize, usize)) -> Reply {
    let lines: Vec<String> = entries.iter().map(|entry| line(language, names, entry)).collect();
    let page = Page { text: lines.join("\n"), number: place.0, count: place.1 };
    let title = match player {
        Some(player) => say!(language, "log-title-player", player = names.of(language, player)),
        None => say!(language, "log-title"),
    };
    let mut buttons = page.buttons(language, |number| LogButton::Page(player, number));
    buttons.push(LogButton::Download(player).button(plain!(language, "log-download")));
    Reply::card(Card::new().title(title).description(page.text)).buttons(buttons).with_menu(language)
}

fn line(language: Language, names: &Names, entry: &Past) -> String {
    let mut heading = vec![format!("-# <t:{}:R>", entry.at), escape(&names.of(language, entry.actor))];
    if entry.audience != Audience::Table {
        heading.push(format!("🔒 {}", language.say(entry.audience)));
    }
    let mut text = one_line(language, &entry.phrase);
    if entry.undone {
        heading.push(say!(language, "log-undone"));
        text = format!("~~{text}~~");
    }
    format!("{}\n{text}", heading.join(" · "))
}

/// An entry as markdown on one line. A long one loses its styles, since a cut could leave one open.
pub fn one_line(language: Language, phrase: &Phrase) -> String {
    let said = language.say(phrase.clone());
    let lines = said.lines().map(|line| line.strip_prefix("-# ").unwrap_or(line)).filter(|line| !line.is_empty());
    let line = lines.collect::<Vec<&str>>().join(" · ");
    if line.chars().count() <= ENTRY_CHARACTERS {
        line
    } else {
        limits::clip(&escape(&unmark(&line)), ENTRY_CHARACTERS)
    }
}

async fn download(call: &Call, player: Option<UserId>) -> Result {
    let turn = files::whole_table_turn().await;
    let (view, language) = (call.read().await?, call.actor().language);
    let (names, all) = (Names::at(&view).await?, view.history_length(player).await?);
    let file = Csv::new(language, names);
    let file = view.pour_history(player, (0, FILE_ENTRIES), file, |file, entry| Ok(file.add(&entry))).await?;
    drop((view, turn));
    let (bytes, kept) = off_thread(|| Ok(file.finish())).await?;
    let text = say!(language, "log-file", kept = kept, all = all, whole = kept == all as usize);
    call.send(Reply::text(text).file(&plain!(language, "log-file-name"), bytes)).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{table::phrase, text::Word};

    pub fn entry(phrase: Phrase) -> Past {
        let (dice, counts) = Default::default();
        let (actor, audience) = (UserId(1), Audience::Table);
        Past { at: 0, actor, subject: None, audience, channel: None, phrase, dice, counts, undone: false }
    }

    #[test]
    fn a_page_of_the_longest_entries_fits() {
        let names = Names([(UserId(1), "*".repeat(64))].into());
        let long = entry(phrase!("name-taken", name = "*\n".repeat(5000)));
        for (language, audience) in Language::ALL.iter().flat_map(|l| Audience::ALL.iter().map(move |a| (*l, *a))) {
            let entries = vec![Past { at: 253_402_300_799, audience, undone: true, ..long.clone() }; 8];
            limits::assert_fits(&draw(language, &names, Some(UserId(i64::MAX)), &entries, (99_998, 100_000)));
        }
    }
}
