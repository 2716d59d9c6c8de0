//! The list of what can be undone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    bot::commands::one_line,
    games,
    table::{Lens, Phrase, Result, Tx, Undoable, phrase},
    text::Language,
    ui::{Card, Door, Emojis, Input, Next, Page, Pen, Reply, Row, plain, say, unmark},
};

/// One row each.
const OFFERED: usize = 5;
/// How many of the blocked actions say why.
const EXPLAINED: usize = 3;
/// These two keep the list within a message.
const ROW_CHARACTERS: usize = 320;
const BLOCKED_CHARACTERS: usize = 1400;

/// The latest actions. One that cannot be undone now has no button, and the first of those say why.
#[derive(Clone, Serialize, Deserialize)]
pub struct UndoList;

impl Page for UndoList {
    const NAME: &'static str = "undo";
    /// The action to undo, so that a second tap finds nothing left to do.
    type Step = i64;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (actions, language) = (lens.undoables().await?, pen.language);
        if actions.is_empty() {
            return Ok(Reply::news(language, phrase!("undo-nothing")).buttons(vec![pen.back(Door::Menu)]));
        }
        let (mut offered, mut blocked) = (Vec::new(), Vec::new());
        for (place, action) in actions.iter().enumerate() {
            let what = account(language, lens.account_of(action).await?);
            match lens.obstacle_to(action, &games::portable()).await? {
                Some(why) => blocked.push((place, what, why)),
                None => offered.push((place, what)),
            }
            if offered.len() == OFFERED {
                break;
            }
        }
        let (mut lines, mut rows) = (blocked_lines(language, &blocked), Vec::new());
        for ((place, what), number) in offered.iter().zip(1_u8..) {
            let Undoable { action, entry, .. } = &actions[*place];
            let alike: Vec<_> = offered.iter().filter(|(_, other)| other == what).map(|(place, _)| place).collect();
            let when = if alike.len() == 1 {
                format!("<t:{}:R>", entry.at)
            } else {
                let (nth, by) =
                    (alike.iter().filter(|other| **other >= place).count(), lens.name_of(entry.actor).await?);
                format!("{}, <t:{}:T>", say!(language, "undo-alike", nth = nth, count = alike.len(), by = by), entry.at)
            };
            lines.insert(*place, format!("**{number}.** {what} ({when})"));
            rows.push(Row::Buttons(vec![
                pen.act(*action, phrase!("undo-button", number = number, what = unmark(what))),
            ]));
        }
        let card = Card::new()
            .title(plain!(language, "undo-title"))
            .description(Vec::from_iter(lines.into_values()).join("\n"));
        Ok(Reply::card(card).rows(rows).buttons(vec![pen.back(Door::Menu)]))
    }

    async fn act(self, action: i64, tx: &Tx, input: &Input) -> Result<Next> {
        let language = tx.actor().language;
        Ok(match take_back(tx, input.emojis(), action).await? {
            None => Next::end(Reply::news(language, phrase!("undo-already"))),
            Some((news, true, mending)) => {
                Next::done(language).post(Reply::news(tx.language(), news).with_menu(tx.language())).post(mending)
            }
            Some((news, false, mending)) => Next::end(Reply::news(language, news)).post(mending),
        })
    }
}

/// Gives the news, whether it is the table's, and the refreshes of the cards that showed the action. None if it was
/// undone already.
pub async fn take_back(tx: &Tx, emojis: &Emojis, action: i64) -> Result<Option<(Phrase, bool, Reply)>> {
    let Some(action) = tx.own_lens().undoable(action).await? else { return Ok(None) };
    let (undone, lens, mut mending) = (tx.undo(action, &games::portable()).await?, tx.table_lens(), Reply::silence());
    // The card that it posted says so, and loses its buttons. The one that it was pressed on is as it was.
    let mut redrawn = Vec::from_iter(undone.card.map(|(card, epitaph)| (card, Reply::news(lens.language(), epitaph))));
    for game in games::ALL {
        mending = game.follow_undo(&tx.own_lens(), emojis, &undone.restored, mending).await?;
        if let Some((card, record)) = undone.pressed {
            redrawn.extend(game.card(&lens, emojis, record).await?.map(|drawn| (card, drawn)));
        }
    }
    let mending =
        redrawn.into_iter().fold(mending, |reply, (card, drawn)| reply.then_refresh(card, |_| async { Ok(drawn) }));
    Ok(Some((undone.news, undone.is_public, mending)))
}

/// By their places in the list.
fn blocked_lines(language: Language, blocked: &[(usize, String, Phrase)]) -> BTreeMap<usize, String> {
    let (mut lines, mut room) = (BTreeMap::new(), BLOCKED_CHARACTERS);
    for (nth, (place, what, why)) in blocked.iter().enumerate() {
        let why = if nth < EXPLAINED { format!("\n-# {}", one_line(language, why)) } else { String::new() };
        let line = format!("⛔ {what}{why}");
        let Some(left) = room.checked_sub(line.chars().count()) else {
            lines.insert(usize::MAX, say!(language, "undo-more-blocked", n = blocked.len() - nth));
            break;
        };
        room = left;
        lines.insert(*place, line);
    }
    lines
}

/// An action on one line. A long one loses its middle, since its end is its outcome.
fn account(language: Language, entries: Vec<Phrase>) -> String {
    let mut lines: Vec<_> = entries.iter().map(|entry| one_line(language, entry)).collect();
    lines.dedup();
    let line = lines.join(" · ");
    if line.chars().count() <= ROW_CHARACTERS {
        return line;
    }
    let letters: Vec<char> = unmark(&line).chars().collect();
    let half = ROW_CHARACTERS / 2;
    if letters.len() <= ROW_CHARACTERS {
        return language.say(String::from_iter(letters));
    }
    language.say(String::from_iter(letters[..half].iter().chain(&['…']).chain(&letters[letters.len() - half..])))
}
