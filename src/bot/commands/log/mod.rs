//! `/log`: the journal, a page at a time or as a file. It is always private, since each reader has
//! their own audience.

mod csv;
mod names;

use futures::FutureExt;
use serde::{Deserialize, Serialize};

use self::{csv::Csv, names::Names};
use crate::{
    bot::commands::files,
    table::{Audience, Lens, Past, Phrase, Player, Result, Tx, UserId, off_thread, phrase, refusal},
    text::Language,
    ui::{Answer, Call, Card, Context, Door, Input, Next, Page, Pen, Reply, escape, limits, plain, say, unmark},
};

/// This many entries of this length, with their headings, fill a message.
const PAGE_ENTRIES: u32 = 8;
const ENTRY_CHARACTERS: usize = 360;
/// The latest that a download holds.
const FILE_ENTRIES: u32 = 50_000;

#[poise::command(slash_command)]
pub async fn log(ctx: Context<'_>, player: Option<Player>) -> Result {
    ctx.data().open(Log(player.map(|player| player.id))).await
}

/// Of that player, or of all. It is turned by page numbers: an entry's id would betray the secret ones between two others.
#[derive(Clone, Serialize, Deserialize)]
pub struct Log(pub Option<UserId>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Download,
}

impl Page for Log {
    const NAME: &'static str = "log";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (Self(player), list) = (self, pen.list());
        let count = lens.history_length(player).await?.div_ceil(PAGE_ENTRIES);
        let last = count.checked_sub(1).ok_or_else(|| refusal!("log-empty", filtered = player.is_some()))?;
        let number = u32::try_from(list.wanted).map_or(last, |wanted| wanted.min(last));
        let entries = lens.history(player, number * PAGE_ENTRIES, PAGE_ENTRIES).await?;
        let mut buttons = list.turns(number as usize, count as usize);
        buttons.extend([pen.act(Step::Download, phrase!("log-download")), pen.door(Door::Menu)]);
        Ok(card(pen.language, &Names::at(&lens).await?, player, &entries).buttons(buttons))
    }

    async fn act(self, _: Step, _: &Tx, _: &Input) -> Result<Next> {
        Ok(Next::hand_over(move |call| download(call, self.0).boxed()))
    }
}

fn card(language: Language, names: &Names, player: Option<UserId>, entries: &[Past]) -> Reply {
    let lines: Vec<String> = entries.iter().map(|entry| line(language, names, entry)).collect();
    let title = match player {
        Some(player) => say!(language, "log-title-player", player = names.of(language, player)),
        None => say!(language, "log-title"),
    };
    Reply::card(Card::new().title(title).description(lines.join("\n")))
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
    let (lens, language) = (call.read().await?.own_lens(), call.actor().language);
    let (names, all) = (Names::at(&lens).await?, lens.history_length(player).await?);
    let file = Csv::new(language, names);
    let file = lens.pour_history(player, (0, FILE_ENTRIES), file, |file, entry| Ok(file.add(&entry))).await?;
    drop((lens, turn));
    let (bytes, kept) = off_thread(|| Ok(file.finish())).await?;
    let text = say!(language, "log-file", kept = kept, all = all, whole = kept == all as usize);
    call.send(Reply::text(text).file(&plain!(language, "log-file-name"), bytes).to(Answer::Private)).await
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Word;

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
            limits::assert_fits(&card(language, &names, Some(UserId(i64::MAX)), &entries));
        }
    }
}
