//! Teen Horror RPG: the test of Courage, and the phobias that it leaves.

use super::{
    cast,
    narration::{Narrate, Protagonist},
    sheet::{publish_edit, require_in_range},
    telling::{Prompt, Telling, tell},
};
use crate::{
    games::rpg::records::{Battle, CastMember, Whom},
    rules::rpg::{
        condition::{Condition, State},
        event::Event,
        fear::{Fear, Nerves},
    },
    table::{RecordId, Result, Story, Tx, Undo, View, phrase, refusal},
    text::Name,
};

/// A typed `courage` or `mind` stands in for the sheet's, and a typed `loss` for the Sanity that the fear costs.
pub async fn frighten(
    tx: &Tx,
    character: Option<&Whom>,
    fear: Fear,
    courage: Option<i32>,
    mind: Option<i32>,
    loss: Option<i32>,
) -> Result<Telling> {
    if loss.is_some() && !tx.is_gm() {
        return Err(refusal!("rpg-loss-gm"));
    }
    // A typed Courage touches no sheet, unless one is named.
    if let (Some(courage), None) = (courage, character) {
        let (mut story, mut dice) = (Story::opening(phrase!("rpg-fear-strikes", fear = fear)), tx.dice());
        story.events(&Protagonist::of(tx, None), Nerves { courage, mind, sanity: None }.face(fear, loss, &mut dice));
        return tell(tx, story, Undo::Gm).await;
    }
    frighten_all(tx, cast::concerned(tx, character).await?, fear, [courage, mind, loss]).await
}

/// The actor may act for each of these.
pub async fn frighten_all(
    tx: &Tx,
    mut sheets: Vec<CastMember>,
    fear: Fear,
    [courage, mind, loss]: [Option<i32>; 3],
) -> Result<Telling> {
    let (mut story, mut dice) = (Story::opening(phrase!("rpg-fear-strikes", fear = fear)), tx.dice());
    sheets.retain(|sheet| !sheet.is(State::Dead));
    let name = |sheet: CastMember| sheet.name.to_string();
    let senseless: Vec<_> = sheets.extract_if(.., |sheet| sheet.is_out()).map(name).collect();
    if sheets.is_empty() && !senseless.is_empty() {
        return Err(refusal!("rpg-fear-unfelt", names = senseless));
    }
    let untested: Vec<_> = sheets.extract_if(.., |sheet| courage.or(sheet.courage).is_none()).map(name).collect();
    if sheets.is_empty() {
        return Err(refusal!("rpg-no-courage"));
    }
    let battle = Battle::load(tx).await?;
    let mut prompts = Vec::new();
    for mut sheet in sheets {
        let courage = courage.or(sheet.courage).unwrap_or_default();
        let mind = mind.unwrap_or(sheet.mind);
        let events = sheet.face(courage, mind, fear, loss, &mut dice);
        // Only a fight counts turns.
        if events.contains(&Event::Frozen { turns: fear.level() })
            && let Some(lasts) = battle.as_ref().and_then(|battle| battle.missing_turns(&sheet, fear.level()))
        {
            sheet.suffer(Condition::lasting(State::Frozen, lasts));
        }
        if events.contains(&Event::Phobia) {
            prompts.push(Prompt::NamePhobia(sheet.id(), sheet.name.clone()));
        }
        story.events(&sheet.who(), events);
        sheet.save(tx).await?;
    }
    if !senseless.is_empty() {
        story.say(None, phrase!("rpg-fear-senseless", names = senseless));
    }
    if !untested.is_empty() {
        story.say(None, phrase!("rpg-fear-untested", names = untested));
    }
    Ok(tell(tx, story, Undo::Gm).await?.prompting(prompts))
}

pub async fn set_phobia(tx: &Tx, character: Option<&Whom>, name: Name, is_removal: bool) -> Result<Telling> {
    let mut sheet = cast::acting(tx, character).await?;
    if !is_removal {
        return add_phobia(tx, sheet, name).await;
    }
    let known = sheet.phobias.iter().position(|known| known.is(&name));
    let at = known.ok_or_else(|| refusal!("rpg-no-such-phobia", who = &sheet.name, name = &name))?;
    let name = sheet.phobias.remove(at);
    publish_edit(tx, sheet, phrase!("rpg-phobia-overcome", name = &name)).await
}

/// The sheet whose new phobia is the GM's to name.
pub async fn awaiting_a_name(view: &View, id: RecordId) -> Result<CastMember> {
    view.require_gm().map_err(|_| refusal!("rpg-phobia-gm"))?;
    let sheet = CastMember::load(view, id).await?;
    if sheet.unnamed_phobias > 0 { Ok(sheet) } else { Err(refusal!("rpg-phobia-already-named")) }
}

pub async fn name_phobia(tx: &Tx, id: RecordId, name: Name) -> Result<Telling> {
    add_phobia(tx, awaiting_a_name(tx, id).await?, name).await
}

async fn add_phobia(tx: &Tx, mut sheet: CastMember, name: Name) -> Result<Telling> {
    let news = phrase!("rpg-phobia-named", name = &name);
    sheet.name_phobia(name);
    require_in_range(&sheet)?;
    publish_edit(tx, sheet, news).await
}
