//! What a GM looks at or posts: ranks, NPCs, crystals, and the recap of a game session.

use serde::{Deserialize, Serialize};

use super::{
    memory,
    pieces::{figure_lines, member_line},
};
use crate::{
    games::{
        namesakes::Namesakes,
        yaht6::{
            actions::{
                health::{living, party_hearts},
                lots, wording,
            },
            records::{self, Evening, GameSession, Member},
        },
    },
    rules::yaht6::{character::Character, npc::Npc},
    table::{Arg, Phrase, Result, Slot, Stored, UserId, View, phrase, refusal},
    text::Language,
    ui::{Button, ButtonStyle, Card, MenuOption, Page, Reply, Row, limits, plain, say},
};

/// `line`, with a character's name, health and purse.
pub fn vitals(line: Phrase, sheet: &Character) -> Phrase {
    let line = line.with("name", &sheet.name).with("alive", sheet.is_alive());
    line.with("hearts", wording::hearts(sheet.hearts)).with("rupees", sheet.rupees)
}

/// A change of rank, with what it means in small print.
pub fn ranked(language: Language, [news, effect]: [Phrase; 2]) -> Reply {
    Reply::news(language, phrase!("gm-ranked", news = news, effect = effect)).with_menu(language)
}

pub fn npc_card(language: Language, npc: &Npc) -> Reply {
    let mut lines = vec![language.say(wording::hearts(npc.hearts)), say!(language, "npc-loot", dice = npc.loot_dice)];
    lines.extend((!npc.drops.is_empty()).then(|| say!(language, "npc-drops", drops = lots::write(&npc.drops))));
    lines.extend(figure_lines(language, npc.attributes, npc.vulnerabilities));
    lines.extend(npc.parts.iter().map(|part| say!(language, "npc-part", part = &part.name, power = part.power)));
    lines.extend(npc.note.iter().map(|note| language.say(note)));
    lines.extend(npc.scene.is_some().then(|| say!(language, "npc-in-scene")));
    Reply::card(Card::new().title(language.say(&npc.name)).description(lines.join("\n")))
}

/// Turns to that page of the list.
#[derive(Serialize, Deserialize)]
pub struct NpcPage(pub usize);

impl Button for NpcPage {
    const SCOPE: &'static str = "npcs";
}

pub async fn npc_list(view: View, language: Language, page: usize) -> Result<Reply> {
    let line = |npc: &Stored<Npc>| {
        say!(language, "npc-line", name = &npc.name, hearts = npc.hearts.to_string(), power = npc.attributes.power)
    };
    let lines: Vec<_> = records::npcs(&view).await?.iter().map(line).collect();
    if lines.is_empty() {
        return Err(refusal!("npc-none"));
    }
    let page = Page::of(&lines, page);
    let frame = Card::new().title(plain!(language, "npc-list")).description(&page.text);
    Ok(Reply::card(frame).buttons(page.buttons(language, NpcPage)))
}

/// Each names the [`party_hearts`] that it was drawn for, so that a double click gives one crystal.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CrystalButton {
    Except(u32),
    Everyone(u32),
}

impl Button for CrystalButton {
    const SCOPE: &'static str = "crystal";
}

/// Asks who is too far from it.
pub async fn crystal_panel(view: &View, language: Language) -> Result<Reply> {
    let sheets = &living(view).await?;
    let namesakes = Namesakes::among(view, sheets).await?;
    let option =
        |sheet: &Stored<Character>| Some(MenuOption::new(namesakes.label(sheet), sheet.owner()?.0.to_string()));
    let options = sheets.iter().filter_map(option).take(limits::CHOICES).collect::<Vec<_>>();
    let most = options.len() as u8;
    let menu = CrystalButton::Except(party_hearts(sheets)).menu(plain!(language, "crystal-except"), options);
    let everyone = CrystalButton::Everyone(party_hearts(sheets)).button(plain!(language, "crystal-everyone"));
    Ok(Reply::text(say!(language, "crystal-question"))
        .rows([Row::Menu(menu.min_values(1).max_values(most))])
        .buttons(vec![everyone.style(ButtonStyle::Success)]))
}

pub fn crystal(language: Language, lines: Vec<Phrase>) -> Reply {
    in_full(
        language,
        plain!(language, "crystal"),
        &lines.into_iter().map(|line| language.say(line)).collect::<Vec<_>>(),
    )
}

/// One that was never ended gets its recap first, so forgetting costs nothing.
pub async fn started(
    view: &View,
    language: Language,
    (news, forgotten): (Phrase, Option<GameSession>),
) -> Result<Reply> {
    let news = memory::previously(view, language).await?.saying(language.say(news)).with_menu(language);
    let Some(forgotten) = forgotten else { return Ok(news) };
    Ok(recap(view, language, &forgotten).await?.then_public(news))
}

/// It counts only what the whole table saw, and was not undone.
pub async fn recap(view: &View, language: Language, session: &GameSession) -> Result<Reply> {
    let counted = view.counted_since(session.since).await?;
    let counts_of = |user: Option<UserId>| -> Vec<Phrase> {
        counted.iter().filter(|(subject, _)| *subject == user).map(|(_, count)| count.clone()).collect()
    };
    let sheets = view.all_active::<Character>().await?;
    let (mut lines, is_closed) = (Vec::new(), view.has_closed_sheets().await?);
    for seat in view.seats().await? {
        let sheet = sheets.iter().find(|sheet| sheet.owner() == Some(seat.player.id));
        let counts = counts_of(Some(seat.player.id));
        if let Some(sheet) = sheet {
            lines.push(language.say(member_line(&Member::of(sheet, is_closed))));
        } else if !counts.is_empty() {
            lines.push(say!(language, "session-player", player = &seat.player));
        }
        lines.extend((!counts.is_empty()).then(|| language.say(Arg::from(counts))));
    }
    let shared = counts_of(None);
    lines.extend((!shared.is_empty()).then(|| say!(language, "session-table", counts = shared)));
    if lines.is_empty() {
        lines.push(say!(language, "session-quiet"));
    }
    let evening = view.at::<Evening>(None, Slot::Numbered(session.number)).await?;
    let story = evening.and_then(|evening| evening.into_value().story);
    lines.splice(0..0, story.iter().map(|story| say!(language, "chronicle-story", story = story)));
    let ask = story.is_none().then(|| memory::ask_story(language, session.number));
    Ok(in_full(language, plain!(language, "session-recap", number = session.number), &lines)
        .buttons(ask.into_iter().collect()))
}

/// Public lines that must all be read, on as many cards as that takes.
fn in_full(language: Language, title: String, lines: &[String]) -> Reply {
    let card = |number: usize| {
        Reply::card(Card::new().title(&title).description(Page::of(lines, number).text)).with_menu(language)
    };
    (1..Page::of(lines, 0).count).fold(card(0), |reply, number| reply.then_public(card(number)))
}
