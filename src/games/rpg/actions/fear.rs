//! Teen Horror RPG: the test of Courage, and the phobias that it leaves.

use super::{
    battle::tell_of,
    cast,
    narration::{Narrate, Protagonist},
    sheet::{publish_edit, require_in_range},
    telling::{Telling, tell},
};
use crate::{
    games::rpg::records::{Battle, CastMember, Whom},
    rules::rpg::{
        condition::{Condition, Lasts, State},
        event::Event,
        fear::{Fear, Nerves},
    },
    table::{Audience, Result, Story, Tx, Undo, phrase, refusal},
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
    let (mut victims, mut stricken) = (Vec::new(), Vec::new());
    for sheet in &mut sheets {
        let (courage, mind) = (courage.or(sheet.courage).unwrap_or_default(), mind.unwrap_or(sheet.mind));
        let events = sheet.face(courage, mind, fear, loss, &mut dice);
        let mut is_followed = events.contains(&Event::Phobia);
        if events.contains(&Event::Frozen { turns: fear.level() }) {
            let fight = battle.as_ref().filter(|battle| battle.has(sheet));
            let lasts = fight.map(|battle| battle.combat.missing_turns(sheet.fighter_id(), fear.level()));
            // Outside a fight, the round under way is the first that is missed.
            sheet.suffer(Condition::lasting(State::Frozen, lasts.unwrap_or(Lasts::Rounds(fear.level() - 1))));
            is_followed |= fight.is_none();
            stricken.extend(sheet.owner().filter(|owner| *owner != tx.me().id));
        }
        let mut part = Story::default();
        part.events(&sheet.who(), events);
        story.append_apart(part);
        // A button would name a foe in reserve to the table.
        victims.extend((is_followed && !(sheet.is_in_reserve() && is_met)).then(|| sheet.id()));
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
    let awaits_a_gm = !victims.is_empty();
    let telling = tell_of(tx, &Vec::from_iter(sheets.iter().map(CastMember::id)), story, Undo::Gm, victims).await?;
    let mut telling = if awaits_a_gm { telling.calling_the_gms(tx).await? } else { telling };
    telling.notified.extend(tx.present(stricken));
    Ok(telling)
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

async fn add_phobia(tx: &Tx, mut sheet: CastMember, name: Name) -> Result<Telling> {
    let news = phrase!("rpg-phobia-named", name = &name);
    sheet.name_phobia(name);
    require_in_range(&sheet)?;
    publish_edit(tx, sheet, news).await
}
