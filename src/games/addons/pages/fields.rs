//! The fields that several forms have.

use crate::{
    campaign::{self, Namesakes},
    games::addons::records::{DATA, Npc, Settings, wording},
    rules::addons::{Character, Powa, Reach, Skill, TraitName},
    table::{Arg, Id, Lens, Player, Result, Seen, phrase, phrase_for},
    text::Line,
    ui::Field,
};

pub fn name() -> Field<TraitName> {
    Field::line(phrase!("panel.name"))
}

pub fn value() -> Field<u8> {
    Field::figure(phrase!("addons-panel.value"), 1..=9).value(1)
}

pub fn score() -> Field<i8> {
    Field::figure(phrase!("addons-score"), -9..=36)
}

pub fn threshold() -> Field<u8> {
    Field::figure(phrase!("addons-panel.threshold"), 1..=20)
}

pub fn action() -> Field<Option<Line<100>>> {
    Field::line(phrase!("addons-panel.caption")).optional()
}

/// The characters in play where the actor is, each under a name that no other has.
pub async fn party(lens: &Lens) -> Result<Vec<(Player, Seen<Character>)>> {
    let sheets = lens.all_active::<Character>().await?;
    let namesakes = Namesakes::among(lens, &sheets).await?;
    let named = |sheet: Seen<Character>| {
        let id = sheet.owner().filter(|owner| lens.is_here(*owner))?;
        Some((Player { id, name: namesakes.label(&sheet) }, sheet))
    };
    Ok(sheets.into_iter().filter_map(named).collect())
}

/// The NPCs that are not down.
pub async fn standing(lens: &Lens) -> Result<Vec<(Id<Npc>, String)>> {
    let foes = campaign::foes::<Npc>(lens).await?;
    Ok(foes.iter().filter(|npc| !npc.is_down).map(|npc| (npc.id(), npc.name.to_string())).collect())
}

pub fn skill(settings: &Settings, sheet: Option<&Character>) -> Field<Skill> {
    Field::choice(phrase!("addons-panel.skill"), settings.skills(sheet))
}

/// The columns of the powas' table, each with its cost. An item's targets are named instead, and its zone is optional
/// even where it is free.
pub fn powas(is_for_an_item: bool) -> Field<Reach> {
    let table = &DATA.powas;
    let durations: Vec<_> = table.duration.0.into_iter().chain([u32::MAX]).collect();
    let rows = [
        (Powa::Range, &table.range.0[..], 1),
        (Powa::Targets, if is_for_an_item { &[][..] } else { &table.targets.0[..] }, 1),
        (Powa::Zone, &table.zone.0[..], usize::from(!is_for_an_item)),
        (Powa::Duration, &durations[..], 1),
    ];
    let options = rows.into_iter().flat_map(|(powa, figures, first)| {
        figures.iter().enumerate().skip(first).map(move |(cost, &figure)| {
            let n: Arg =
                if powa == Powa::Duration { wording::duration(table.uses(cost)).into() } else { figure.into() };
            ((powa, figure), phrase_for!("addons-powa-option", powa, n = n, cost = cost))
        })
    });
    Field::choices(phrase!("addons-panel.powas"), options).or(Vec::new()).parsed(|picks| {
        let most = |wanted: Powa| picks.iter().filter(|(powa, _)| *powa == wanted).map(|(_, figure)| *figure).max();
        Ok(Reach {
            range: most(Powa::Range),
            targets: most(Powa::Targets),
            zone: most(Powa::Zone),
            uses: most(Powa::Duration),
        })
    })
}
