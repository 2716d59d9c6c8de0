//! The GM's foes: making them, reading them, and sending them away.

use super::{
    cast, phrases,
    sheet::Edits,
    story::{Story, Telling},
};
use crate::{
    games::rpg::records::{self, Battle, CastMember, Foe},
    rules::rpg::character::Character,
    table::{Audience, Result, Tx, Undo, View, phrase, refusal},
    text::Name,
};

/// The number of `Goblin 3`, if the name is of that family.
fn number(name: &Name, family: &str) -> Option<u32> {
    let (start, number) = name.rsplit_once(' ')?;
    number.parse().ok().filter(|_| Name::new(start).is_ok_and(|start| start.is(family)))
}

fn is_of_family(sheet: &Character, family: &str) -> bool {
    sheet.name.is(family) || number(&sheet.name, family).is_some()
}

/// Whom a name means. For a GM, `Goblin` is every numbered goblin.
pub async fn family(view: &View, name: Option<&str>) -> Result<Vec<CastMember>> {
    let mut foes = if view.is_gm() { records::foes(view).await? } else { Vec::new() };
    foes.retain(|foe| name.is_some_and(|name| is_of_family(foe, name)));
    if foes.is_empty() { Ok(vec![cast::acting(view, name).await?]) } else { Ok(foes) }
}

/// Unless they are kept in reserve, they join any running fight.
pub async fn create(tx: &Tx, name: &str, edits: Edits, count: u32, in_reserve: bool) -> Result<Telling> {
    let mut model = Character::new(Name::new(name)?);
    edits.apply(&mut model, &records::house_gear(tx).await?)?;
    tx.require_gm()?;
    // Reinforcements go on from the last number.
    let last = (records::foes(tx).await?.iter())
        .filter_map(|foe| if foe.name.is(&model.name) { Some(1) } else { number(&foe.name, &model.name) })
        .max();
    let (mut made, mut story) = (Vec::new(), Story::default());
    for number in (1..=count).map(|nth| last.unwrap_or(0).saturating_add(nth)) {
        let is_alone = count == 1 && last.is_none();
        let name = if is_alone { model.name.clone() } else { Name::new(&format!("{} {number}", model.name))? };
        let foe =
            CastMember::Foe(tx.insert(None, Foe { sheet: Character { name, ..model.clone() }, in_reserve }).await?);
        story.say(None, phrases::summary(&foe));
        made.push(foe);
    }
    story.hush();
    let Some(mut battle) = Battle::load(tx).await?.filter(|_| !in_reserve) else {
        return story.publish(tx, Undo::Gm).await;
    };
    let arrival = battle.bring_in(made, &mut tx.dice())?;
    let telling = battle.conclude(tx, arrival).await?;
    story.note(tx, Audience::Gms, Undo::Gm);
    Ok(Telling { aside: story.full(), ..telling })
}

/// Those of that name, or all of them.
pub async fn look_up(view: &View, name: Option<&str>) -> Result<Vec<CastMember>> {
    view.require_gm()?;
    let foes = if name.is_some() { family(view, name).await? } else { records::foes(view).await? };
    if foes.is_empty() { Err(refusal!("rpg-no-foes")) } else { Ok(foes) }
}

pub async fn dismiss(tx: &Tx, name: &str) -> Result<Telling> {
    tx.require_gm()?;
    let sheets = family(tx, Some(name)).await?;
    // It deletes without asking, so the start of a name will not do.
    if sheets.iter().any(|sheet| !is_of_family(sheet, name)) {
        return Err(refusal!("rpg-nobody", name = name));
    }
    dismiss_these(tx, sheets).await
}

pub async fn dismiss_these(tx: &Tx, sheets: Vec<CastMember>) -> Result<Telling> {
    tx.require_gm()?;
    let (battle, mut story) = (Battle::load(tx).await?, Story::default());
    for sheet in sheets {
        story.about(&sheet.who(), phrase!("rpg-dismissed"));
        let is_fighting = battle.as_ref().is_some_and(|battle| battle.has(&sheet));
        match sheet {
            CastMember::Foe(foe) if !is_fighting => cast::delete_foe(tx, foe).await?,
            CastMember::Foe(_) => return Err(refusal!("rpg-dismiss-fighting", who = &sheet.name)),
            CastMember::Hero(_) => return Err(refusal!("rpg-not-a-foe", who = &sheet.name)),
        }
    }
    story.hush();
    story.publish(tx, Undo::Gm).await
}
