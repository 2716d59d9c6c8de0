//! The front page of the GM's panel: every player at a glance, and the way to each tool.

use serde::{Deserialize, Serialize};

use super::{
    gm::vitals,
    gm_check::AskButton,
    gm_controls::GM_COLOUR,
    gm_curse::CurseButton,
    gm_oppose::OpposeButton,
    memory::NotesButton,
    pieces::{say_lines, titled, trait_fields},
    roll::RollButton,
    scene::{PrepButton, SceneButton},
};
use crate::{
    games::{
        namesakes::Namesakes,
        yaht6::{
            actions::{results, secrets, wording},
            records::{self, GameSession, Notebook, PlayedRoll, describe_standing},
        },
    },
    rules::yaht6::{attribute::Attribute, character::Character},
    table::{Phrase, Result, Seat, Stored, UserId, View, phrase},
    text::Language,
    ui::{Button, ButtonStyle, Door, MenuOption, Page, PushButton, Reply, Row, escape, limits, plain, say},
};

/// With more, a phone would have to scroll to the controls.
const ENTRIES_A_PAGE: usize = 5;
/// Characters, for someone's perks or flaws. Their sheet has the rest.
const ROOM_FOR_TRAITS: usize = 150;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScreenButton {
    Page(usize),
    Refresh(usize),
    /// The menu of characters.
    Sheet,
    /// These two name their game session, so that two GMs start or end it once.
    Start(u32),
    End(u32),
    /// Opens the form that comes back as `End`.
    AskEnd(u32),
}

impl Button for ScreenButton {
    const SCOPE: &'static str = "screen";
}

/// A player or a roll, with the control that tells more.
#[derive(Default)]
struct Entry {
    text: String,
    sheet: Option<MenuOption>,
    peek: Option<PushButton>,
}

pub async fn front(view: View, language: Language, page: usize) -> Result<Reply> {
    view.require_gm()?;
    let entries = entries(&view, language).await?;
    let pages: Vec<_> = entries.chunks(ENTRIES_A_PAGE).collect();
    let number = page.min(pages.len() - 1);
    let text = pages[number].iter().map(|entry| entry.text.as_str()).collect::<Vec<_>>().join("\n");
    let page = Page { text, number, count: pages.len() };

    // This page's come first, so that a menu reaches everyone in a crowd.
    let (earlier, from_here) = entries.split_at(number * ENTRIES_A_PAGE);
    let sheets = from_here.iter().chain(earlier).filter_map(|entry| entry.sheet.clone());
    let sheets: Vec<_> = sheets.take(limits::CHOICES).collect();
    let sheets = (!sheets.is_empty()).then(|| ScreenButton::Sheet.menu(plain!(language, "gm-panel.sheet"), sheets));
    Ok(Reply::card(titled(&say!(language, "screen-title"), &page.text, GM_COLOUR))
        .rows(sheets.map(Row::Menu))
        .buttons(vec![
            AskButton::Page(0).button(plain!(language, "gm-panel.check")).style(ButtonStyle::Primary),
            OpposeButton::Challengers(0).button(plain!(language, "gm-panel.oppose")),
            CurseButton::Page(0).button(plain!(language, "gm-panel.curse")),
        ])
        .buttons(vec![
            SceneButton::Foes.button(plain!(language, "gm-panel.foes")),
            SceneButton::Health.button(plain!(language, "foes.health")),
            SceneButton::Give.button(plain!(language, "gm-panel.give")),
        ])
        .buttons(vec![
            PrepButton::Home(0, 0).button(plain!(language, "prep.title")),
            NotesButton::Page(Notebook::Gms, 0).button(plain!(language, "gm-panel.notes")),
            Door::Undo.labelled(language),
        ])
        .buttons(pages[number].iter().filter_map(|entry| entry.peek.clone()).collect())
        .buttons(page.buttons(language, ScreenButton::Page))
        .buttons(vec![
            evening(&view, language).await?,
            ScreenButton::Refresh(number).button(plain!(language, "refresh")),
        ])
        .buttons(vec![Door::Back.labelled(language)]))
}

async fn evening(view: &View, language: Language) -> Result<PushButton> {
    Ok(match view.single::<GameSession>(None).await? {
        Some(session) => ScreenButton::AskEnd(session.number).button(plain!(language, "gm-panel.end")).icon("🌙"),
        None => {
            let next = records::settings(view).await?.game_sessions.saturating_add(1);
            ScreenButton::Start(next).button(plain!(language, "gm-panel.start")).icon("🎪")
        }
    })
}

/// The rolls confided to the GMs, the players, then the GMs' own open rolls. There is at least one.
async fn entries(view: &View, language: Language) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for (played, number) in records::confided(view).await?.iter().zip(1_u8..) {
        let line = phrase!("screen-confided", number = number, roll = results::summary(played, true));
        let text = say_lines(language, [line].into_iter().chain(records::tally(view, played).await?));
        let label = plain!(language, "screen-peek", number = number, who = &played.name);
        entries.push(Entry { text, peek: Some(RollButton::Peek(played.id()).button(label)), sheet: None });
    }

    let (sheets, catalogue) = (view.all_active::<Character>().await?, records::catalogue(view).await?);
    let namesakes = Namesakes::among(view, &sheets).await?;
    let sheet_of = |user: UserId| sheets.iter().find(|sheet| sheet.owner() == Some(user));
    let mut rolls = view.list_all::<PlayedRoll>().await?;
    rolls.retain(|played| played.roll.is_open() && !records::is_stale(view, played));
    let open_of = |owner: Option<UserId>| rolls.iter().filter(move |played| played.owner() == owner);
    let mut seats = view.seats().await?;
    seats.sort_by_cached_key(|seat| sheet_of(seat.player.id).is_none());
    for Seat { player, is_gm } in seats {
        let sheet = sheet_of(player.id);
        let open: Vec<_> = open_of(Some(player.id)).map(|played| language.say(open_roll(played))).collect();
        if is_gm && sheet.is_none() && open.is_empty() {
            continue;
        }
        let who = match sheet {
            Some(sheet) => vitals(phrase!("screen-character", player = &player), sheet),
            None => phrase!("screen-no-sheet", player = &player),
        };
        let standing = language.say(describe_standing(&records::standing(view, player.id).await?));
        let traits = sheet.into_iter().flat_map(|sheet| trait_fields(language, &catalogue, sheet));
        let traits = traits.map(|(side, held)| format!("-# **{side}** {}", limits::clip(&held, ROOM_FOR_TRAITS)));
        let secrets = sheet.filter(|sheet| sheet.public.is_some()).map(|sheet| {
            let secrets: Vec<_> = sheet.secrets().iter().map(|secret| secrets::explain(sheet, secret)).collect();
            format!("-# 🤫 {}", escape(&limits::clip(&language.plain(secrets), ROOM_FOR_TRAITS)))
        });
        let lines: Vec<_> = [language.say(who), format!("-# {standing}")]
            .into_iter()
            .chain(traits)
            .chain(secrets)
            .chain(open)
            .collect();
        let option = |sheet: &Stored<Character>| MenuOption::new(namesakes.label(sheet), sheet.id().raw().0);
        let sheet = sheet.map(|sheet| option(sheet).description(&player.name));
        entries.push(Entry { text: lines.join("\n"), sheet, peek: None });
    }

    let line = |text| Entry { text, ..Entry::default() };
    let of_gms =
        open_of(None).map(|played| say!(language, "screen-npc", name = &played.name, roll = open_roll(played)));
    entries.extend(of_gms.map(line));
    Ok(if entries.is_empty() { vec![line(say!(language, "screen-empty"))] } else { entries })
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
