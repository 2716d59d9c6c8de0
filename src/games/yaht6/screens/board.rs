//! What the board says of the table. It is drawn from anyone's view, so nothing here asks whose.

use super::pieces::{abridged, member_line};
use crate::{
    games::{
        namesakes::Namesakes,
        yaht6::{
            actions::results::expected_among,
            records::{self, Member, PlayedRoll, Stall},
        },
    },
    rules::yaht6::{aid::Rank, character::Character, vice::Standing},
    table::{Phrase, Player, Result, Spot, Stored, View, phrase},
    ui::{limits, say},
};

/// So many of the longest lines leave room for the rest.
const CHARACTERS: usize = 12;
const NAME: usize = 32;

pub async fn text(view: View, spot: Spot) -> Result<String> {
    let language = view.language();
    let (sheets, standings) = (view.all_active::<Character>().await?, view.list_all::<Standing>().await?);
    let namesakes = Namesakes::among(&view, &sheets).await?;
    let standing_of = |owner| standings.iter().find(|standing| standing.owner() == owner);
    let (mut lines, is_closed) = (Vec::new(), view.has_closed_sheets().await?);
    for sheet in sheets.iter().take(CHARACTERS) {
        lines.push(
            language.say(
                member_line(&Member::of(sheet, is_closed)).with("name", limits::clip(&namesakes.label(sheet), NAME)),
            ),
        );
        let standing = standing_of(sheet.owner()).or_else(|| standing_of(None));
        lines.extend(standing.and_then(|standing| curse(standing)).map(|curse| language.say(curse)));
    }
    lines.extend(sheets.is_empty().then(|| say!(language, "party.empty")));
    lines.extend((sheets.len() > CHARACTERS).then(|| say!(language, "party.more", n = sheets.len() - CHARACTERS)));

    let mut list = |heading: Phrase, names: Vec<&str>| {
        if !names.is_empty() {
            let names = names.into_iter().map(|name| language.say(limits::clip(name, NAME)));
            lines.push(format!("{} {}", language.say(heading), abridged(language, names)));
        }
    };
    let owing: Vec<_> = owing(&view, spot, &sheets).await?.iter().map(|player| namesakes.label(player)).collect();
    list(phrase!("party.awaited"), owing.iter().map(String::as_str).collect());
    let foes = records::foes_at(&view, spot).await?;
    list(phrase!("party.foes"), foes.iter().filter(|foe| !foe.hearts.is_empty()).map(|foe| &*foe.name).collect());
    let stalls = view.grouped::<Stall>().await?;
    list(
        phrase!("party.shops"),
        stalls.iter().filter(|stall| stall.place == spot.group()).map(|stall| &*stall.name).collect(),
    );
    Ok(lines.join("\n"))
}

/// At rank 2 the pair may have been drawn by a private roll, which even its presence would give away.
fn curse(standing: &Standing) -> Option<Phrase> {
    if standing.vice() == Rank::Two {
        return Some(phrase!("party.always-cursed"));
    }
    let curse = standing.curse()?;
    Some(phrase!("party.cursed", cursed = curse.cursed.pips(), mandatory = curse.mandatory.pips()))
}

/// Those who have yet to start or to finish their answer to a check that was asked in sight of that spot.
async fn owing(view: &View, spot: Spot, sheets: &[Stored<Character>]) -> Result<Vec<Player>> {
    let mut checks = records::recent_checks(view).await?;
    checks.retain(|check| spot.sees(check.channel));
    let has_answers = checks.iter().any(|check| !check.answers.is_empty());
    let rolls = if has_answers { view.list_all::<PlayedRoll>().await? } else { Vec::new() };
    let is_open = |id| rolls.iter().any(|played| played.id() == id && played.roll.is_open());
    let mut owing = Vec::new();
    for check in &checks {
        for player in expected_among(sheets, check) {
            if check.answer_of(player.id).is_none_or(is_open) && !owing.contains(&player) {
                owing.push(player);
            }
        }
    }
    Ok(owing)
}
