//! Teen Horror RPG: the test of Courage, and the phobias that it leaves.

use super::{
    battle::tell_of,
    cast,
    narration::{Narrate, Protagonist},
    sheet::{publish_edit, require_in_range},
    telling::{Prompt, Telling, tell},
};
use crate::{
    games::rpg::records::{Battle, CastMember, Whom},
    rules::rpg::{
        condition::{Condition, Lasts, State},
        event::Event,
        fear::{Fear, Nerves},
    },
    table::{Audience, RecordId, Result, Story, Tx, Undo, View, phrase, refusal},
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
    let senseless: Vec<_> = sheets.extract_if(.., |sheet| sheet.is_out()).collect();
    if sheets.is_empty() && !senseless.is_empty() {
        return Err(refusal!("rpg-fear-unfelt", names = Vec::from_iter(senseless.iter().map(|sheet| &sheet.name))));
    }
    let untested: Vec<_> = sheets.extract_if(.., |sheet| courage.or(sheet.courage).is_none()).collect();
    if sheets.is_empty() {
        return Err(refusal!("rpg-no-courage"));
    }
    let (battle, is_met) = (Battle::load(tx).await?, sheets.iter().any(|sheet| !sheet.is_in_reserve()));
    let mut prompts = Vec::new();
    for sheet in &mut sheets {
        let (courage, mind) = (courage.or(sheet.courage).unwrap_or_default(), mind.unwrap_or(sheet.mind));
        let (events, mut own) = (sheet.face(courage, mind, fear, loss, &mut dice), Vec::new());
        own.extend(events.contains(&Event::Phobia).then(|| Prompt::NamePhobia(sheet.id(), sheet.name.clone())));
        if events.contains(&Event::Frozen { turns: fear.level() }) {
            let fight = battle.as_ref().filter(|battle| battle.has(sheet));
            let lasts = fight.map(|battle| battle.combat.missing_turns(sheet.fighter_id(), fear.level()));
            // Outside a fight, the round under way is the first that is missed.
            sheet.suffer(Condition::lasting(State::Frozen, lasts.unwrap_or(Lasts::Rounds(fear.level() - 1))));
            own.extend(fight.is_none().then(|| Prompt::Follow(sheet.id(), sheet.name.clone())));
        }
        let mut part = Story::default();
        part.events(&sheet.who(), events);
        story.append_apart(part);
        // A button would name a foe in reserve to the table.
        prompts.extend(own.into_iter().filter(|_| !(sheet.is_in_reserve() && is_met)));
        sheet.save(tx).await?;
    }
    for (left_out, why) in [(senseless, phrase!("rpg-fear-senseless")), (untested, phrase!("rpg-fear-untested"))] {
        let names: Vec<_> = left_out.iter().filter(|sheet| !sheet.is_in_reserve()).map(|sheet| &sheet.name).collect();
        if !names.is_empty() {
            story.say(None, why.with("names", names));
        }
    }
    if !is_met {
        story.narrow_to(Audience::Gms);
    }
    let awaits_a_gm = !prompts.is_empty();
    let telling = tell_of(tx, &Vec::from_iter(sheets.iter().map(CastMember::id)), story, Undo::Gm, prompts).await?;
    if awaits_a_gm { telling.calling_the_gms(tx).await } else { Ok(telling) }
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
