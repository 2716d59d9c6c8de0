//! What a GM looks at or posts: the screen, NPCs, crystals, and the recap of a game session.

use serde::{Deserialize, Serialize};

use super::{pieces::stat_fields, roll::RollButton};
use crate::{
    games::yaht6::{
        actions::{health::party_hearts, results, wording},
        records::{self, GameSession, PlayedRoll, describe_standing},
    },
    rules::yaht6::{attribute::Attribute, character::Character, npc::Npc},
    table::{Arg, Phrase, Result, Seat, Stored, UserId, View, phrase, refusal},
    text::Language,
    ui::{Button, ButtonStyle, Card, MenuOption, Page, Reply, Row, limits, plain, say},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScreenButton {
    Page(usize),
    Refresh(usize),
}

impl Button for ScreenButton {
    const SCOPE: &'static str = "screen";
}

/// Every player at a glance, in private.
pub async fn screen(view: View, language: Language, page: usize) -> Result<Reply> {
    view.require_gm()?;
    let sheets = view.all_active::<Character>().await?;
    let mut rolls = view.list_all::<PlayedRoll>().await?;
    rolls.retain(|played| played.roll.is_open() && !records::is_stale(&view, played));
    let open_of = |owner: Option<UserId>| rolls.iter().filter(move |played| played.owner() == owner);

    let mut blocks = Vec::new();
    let mut peeks = Vec::new();
    for (played, number) in records::confided(&view).await?.iter().zip(1_u8..) {
        let line = phrase!("screen-confided", number = number, roll = results::summary(played, true));
        let lines = [line].into_iter().chain(records::tally(&view, played).await?);
        blocks.push(lines.map(|line| language.say(line) + "\n").collect());
        let label = plain!(language, "screen-peek", number = number, who = &played.name);
        peeks.push(RollButton::Peek(played.id()).button(label));
    }
    for Seat { player, is_gm } in view.seats().await? {
        let sheet = sheets.iter().find(|sheet| sheet.owner() == Some(player.id));
        let open: Vec<_> = open_of(Some(player.id)).map(|played| open_roll(played)).collect();
        if is_gm && sheet.is_none() && open.is_empty() {
            continue;
        }
        let who = match sheet {
            Some(sheet) => vitals(phrase!("screen-character", player = &player), sheet),
            None => phrase!("screen-no-sheet", player = &player),
        };
        let standing = records::standing(&view, player.id).await?;
        let lines = [who, describe_standing(&standing)].into_iter().chain(open).map(|line| language.say(line) + "\n");
        blocks.push(lines.collect());
    }
    blocks.extend(
        open_of(None).map(|played| say!(language, "screen-npc", name = &played.name, roll = open_roll(played))),
    );
    if blocks.is_empty() {
        blocks.push(say!(language, "screen-empty"));
    }

    let page = Page::of(&blocks, page);
    let mut buttons = page.buttons(language, ScreenButton::Page);
    buttons.push(ScreenButton::Refresh(page.number).button(plain!(language, "refresh")));
    Ok(Reply::card(Card::new().title(plain!(language, "screen-title")).description(page.text.trim_end()))
        .buttons(buttons)
        .buttons(peeks))
}

fn open_roll(played: &PlayedRoll) -> Phrase {
    let dice: Vec<_> = played.roll.dice().iter().map(|die| wording::digit(die.face)).collect();
    let grades = played.roll.grades();
    let total = |attribute: Attribute| {
        let total = grades[attribute].total(played.base(attribute).unwrap_or(0));
        phrase!("screen-total", attribute = attribute, total = total)
    };
    phrase!(
        "screen-roll",
        private = !played.is_public(),
        dice = dice.join(" "),
        totals = played.roll.aim().iter().map(total).collect::<Vec<_>>(),
        progress = wording::progress(&played.roll),
    )
}

/// `line`, with a character's name, health and purse.
fn vitals(line: Phrase, sheet: &Character) -> Phrase {
    let line = line.with("name", &sheet.name).with("alive", sheet.is_alive());
    line.with("hearts", wording::hearts(sheet.hearts)).with("rupees", sheet.rupees)
}

/// A change of rank, with what it means in small print.
pub fn ranked(language: Language, [news, effect]: [Phrase; 2]) -> Reply {
    Reply::text(format!("{}\n-# {}", language.say(news), language.say(effect)))
}

pub fn npc_card(language: Language, npc: &Npc) -> Reply {
    let mut lines = vec![language.say(wording::hearts(npc.hearts)), say!(language, "npc-loot", dice = npc.loot_dice)];
    lines.extend(npc.in_scene.then(|| say!(language, "npc-in-scene")));
    lines.extend(npc.parts.iter().map(|part| say!(language, "npc-part", part = &part.name, power = part.power)));
    lines.extend(npc.note.iter().map(|note| language.say(note)));
    let stats = stat_fields(language, npc.attributes.to_bases(), npc.vulnerabilities);
    Reply::card(Card::new().title(language.say(&npc.name)).description(lines.join("\n")).fields(stats))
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
pub fn crystal_panel(sheets: &[Stored<Character>], language: Language) -> Reply {
    let option =
        |sheet: &Stored<Character>| Some(MenuOption::new(sheet.name.to_string(), sheet.owner()?.0.to_string()));
    let options = sheets.iter().filter_map(option).take(limits::CHOICES).collect::<Vec<_>>();
    let most = options.len() as u8;
    let menu = CrystalButton::Except(party_hearts(sheets)).menu(plain!(language, "crystal-except"), options);
    let everyone = CrystalButton::Everyone(party_hearts(sheets)).button(plain!(language, "crystal-everyone"));
    Reply::text(say!(language, "crystal-question"))
        .rows([Row::Menu(menu.min_values(1).max_values(most))])
        .buttons(vec![everyone.style(ButtonStyle::Success)])
}

pub fn crystal(language: Language, lines: Vec<Phrase>) -> Reply {
    in_full(plain!(language, "crystal"), &lines.into_iter().map(|line| language.say(line)).collect::<Vec<_>>())
        .with_menu(language)
}

/// It counts only what the whole table saw, and was not undone.
pub async fn recap(view: &View, language: Language, session: &GameSession) -> Result<Reply> {
    let counted = view.counted_since(session.since).await?;
    let counts_of = |user: Option<UserId>| -> Vec<Phrase> {
        counted.iter().filter(|(subject, _)| *subject == user).map(|(_, count)| count.clone()).collect()
    };
    let sheets = view.all_active::<Character>().await?;
    let mut lines = Vec::new();
    for seat in view.seats().await? {
        let sheet = sheets.iter().find(|sheet| sheet.owner() == Some(seat.player.id));
        let counts = counts_of(Some(seat.player.id));
        if let Some(sheet) = sheet {
            lines.push(language.say(vitals(phrase!("session-character"), sheet)));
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
    Ok(in_full(plain!(language, "session-recap", number = session.number), &lines))
}

/// Public lines that must all be read, on as many cards as that takes.
fn in_full(title: String, lines: &[String]) -> Reply {
    let card = |number: usize| Reply::card(Card::new().title(&title).description(Page::of(lines, number).text));
    (1..Page::of(lines, 0).count).fold(card(0), |reply, number| reply.then_public(card(number)))
}
