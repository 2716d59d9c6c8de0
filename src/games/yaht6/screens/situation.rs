//! Where the game stands, for the board, the GM's panel and the recap.

use super::{
    pieces::trait_label,
    roll::{self, RollButton},
};
use crate::{
    campaign::{self, Belongings, Member, Namesakes, Situation},
    games::yaht6::{
        actions::{results, secrets, wording},
        records::{self, Confided, PlayedRoll, RecentChecks, SeenRoll, Stall, describe_standing, has_lapsed},
    },
    rules::yaht6::{
        aid::Rank,
        attribute::Attribute,
        character::{Catalogue, Character, Side},
        npc::Npc,
        vice::Standing,
    },
    table::{Lens, Phrase, Result, Seen, phrase},
    text::Word,
    ui::{Button, PushButton, plain},
};

pub async fn of(lens: &Lens) -> Result<Situation> {
    let (sheets, standings) = (lens.all_active::<Character>().await?, lens.list_all::<Standing>().await?);
    let standing_of = |owner| standings.iter().find(|standing| standing.owner() == owner);
    let for_gm = if lens.is_gm() { Some(open_rolls(lens).await?) } else { None };
    let mut party = Vec::new();
    for seen in &sheets {
        let vitals = |sheet: &Character| {
            vec![phrase!("party-vitals", hearts = wording::hearts_in_brief(sheet.hearts), rupees = sheet.rupees)]
        };
        let Some(mut member) = Member::of(seen, vitals) else { continue };
        member.hearts_and_rupees = seen.figures.as_ref().map(|sheet| (sheet.hearts, sheet.rupees));
        member.belongings = seen.figures.as_ref().map(belongings);
        member.is_alive = match &seen.figures {
            Some(sheet) => sheet.is_alive(),
            None => lens.is_alive(seen.id()).await?,
        };
        let standing =
            standing_of(seen.owner()).or_else(|| standing_of(None)).map(|it| Standing::clone(it)).unwrap_or_default();
        if let Some(rolls) = &for_gm {
            let player = lens.name_of(member.player.id).await?;
            let (standing, secrets) = (describe_standing(&standing), seen.open()?.secrets().len());
            member.details.push(phrase!("screen-standing", player = player, standing = standing, secrets = secrets));
            member.details.extend(rolls.iter().filter(|it| it.owner() == seen.owner()).map(|it| open_roll(it)));
        } else {
            member.details.extend(curse(&standing));
        }
        party.push(member);
    }
    let namesakes = Namesakes::among(lens, &sheets).await?;
    let owing = lens.single::<RecentChecks>(None).await?.unwrap_or_default();
    let foes = campaign::foes::<Npc>(lens).await?;
    let stalls = lens.grouped::<Stall>().await?;
    let shops: Vec<_> = stalls.iter().map(|stall| &stall.name).collect();
    Ok(Situation {
        awaited: owing.iter().map(|player| namesakes.label(player)).collect(),
        foes: foes.iter().filter(|foe| !foe.is_down).map(|foe| foe.name.to_string()).collect(),
        lines: Vec::from_iter((!shops.is_empty()).then(|| phrase!("party-shops", shops = shops))),
        ..Situation::of(lens, party).await?
    })
}

fn belongings(sheet: &Character) -> Belongings {
    let items = sheet.items.iter().map(|item| (item.name.to_string(), item.quantity));
    let songs = sheet.songs.iter().map(|song| (format!("🎵 {}", song.name), 1));
    items.chain(songs).chain([("💎".to_owned(), sheet.rupees), ("💖".to_owned(), sheet.hearts.hearts())]).collect()
}

fn curse(standing: &Standing) -> Option<Phrase> {
    if standing.vice() == Rank::Two {
        return Some(phrase!("party.always-cursed"));
    }
    let curse = standing.curse()?;
    Some(phrase!("party.cursed", cursed = curse.cursed.pips(), mandatory = curse.mandatory.pips()))
}

/// Perks, flaws and secrets.
pub fn particulars(catalogue: &Catalogue, sheet: &Character) -> Vec<Phrase> {
    let traits = |side: &Side| {
        let held: Vec<_> = sheet.traits(*side).iter().map(|held| trait_label(catalogue, sheet, held)).collect();
        let heading = phrase!("trait-heading", side = side.word());
        (!held.is_empty()).then(|| phrase!("screen-traits", side = heading, traits = held))
    };
    let secrets: Vec<_> = sheet.secrets().iter().map(|secret| secrets::explain(sheet, secret)).collect();
    Side::ALL
        .iter()
        .filter_map(traits)
        .chain((!secrets.is_empty()).then(|| phrase!("screen-secrets", secrets = secrets)))
        .collect()
}

/// For a GM: the rolls that players confided, each with its Peek, then whoever has no character.
pub async fn beside_the_party(lens: &Lens) -> Result<(Vec<Phrase>, Vec<PushButton>)> {
    let (mut lines, mut peeks) = (Vec::new(), Vec::new());
    for id in lens.single::<Confided>(None).await?.unwrap_or_default().0.into_iter().take(Confided::MOST) {
        let played =
            lens.try_get(id).await?.filter(|played| !played.is_public && !has_lapsed(lens, played.touched_at()));
        let (Some(played), number) = (played, peeks.len() + 1) else { continue };
        let line = phrase!("screen-confided", number = number, roll = results::summary(&played));
        let tally = roll::tally(lens, &played).await?;
        lines.push(tally.into_iter().fold(line, |line, tally| phrase!("log-roll-tallied", roll = line, tally = tally)));
        peeks.push(RollButton::Peek(id).button(plain!(
            lens.language(),
            "screen-peek",
            number = number,
            who = &played.name
        )));
    }
    let sheets = lens.all_active::<Character>().await?;
    let has_sheet = |user| sheets.iter().any(|sheet| sheet.owner() == user);
    for played in open_rolls(lens).await?.iter().filter(|played| !has_sheet(played.owner())) {
        lines.push(phrase!("screen-npc", name = &played.name, roll = open_roll(played)));
    }
    for seat in lens.seats().await?.iter().filter(|seat| !seat.is_gm && !has_sheet(Some(seat.player.id))) {
        let standing = describe_standing(&records::standing(lens, Some(seat.player.id)).await?);
        lines.push(phrase!("screen-no-sheet", player = &seat.player, standing = standing));
    }
    Ok((lines, peeks))
}

async fn open_rolls(lens: &Lens) -> Result<Vec<Seen<PlayedRoll>>> {
    let mut rolls = lens.list_all::<PlayedRoll>().await?;
    rolls.retain(|played| played.roll.is_open() && !has_lapsed(lens, played.touched_at()));
    Ok(rolls)
}

fn open_roll(played: &SeenRoll) -> Phrase {
    let dice: Vec<_> = played.roll.dice().iter().map(|die| wording::digit(die.face)).collect();
    let grades = played.roll.grades();
    let total = |attribute: Attribute| {
        phrase!("screen-total", attribute = attribute, total = played.total(attribute, grades[attribute]))
    };
    phrase!(
        "screen-roll",
        private = !played.is_public,
        dice = dice.join(" "),
        totals = played.aim().iter().map(total).collect::<Vec<_>>(),
        progress = wording::progress(&played.roll),
    )
}
