//! The GM's foes: making them, and sending them away.

use super::{
    cast,
    narration::Narrate,
    sheet::Edits,
    telling::{Telling, tell},
};
use crate::{
    campaign::{Figures, Scene},
    games::rpg::records::{Battle, CastMember, FoeSheet, Whom, phrases, seen},
    rules::rpg::character::Character,
    table::{Audience, Result, Story, Tx, Undo, phrase, refusal},
    text::Name,
};

/// Unless they are kept in reserve, they join any running fight.
pub async fn create(tx: &Tx, name: &str, edits: Edits, count: u32, in_reserve: bool) -> Result<Telling> {
    let mut model = FoeSheet { sheet: Character::new(Name::new(name)?), in_reserve };
    edits.apply(&mut model.sheet, &seen::house_gear(&tx.own_lens()).await?)?;
    let made = Scene::here(tx).await?.add(tx, &model, count, model.stage()).await?;
    let summaries: Vec<_> = made.iter().map(|foe| phrases::summary(&foe.sheet, in_reserve)).collect();
    let mut story = Story::default();
    story.narrow_to(Audience::Gms);
    for summary in &summaries {
        story.say(None, summary.clone());
    }
    let Some(mut battle) = Battle::load(tx).await?.filter(|_| !in_reserve) else {
        return tell(tx, story, Undo::Gm).await;
    };
    let arrival = battle.bring_in(made.into_iter().map(CastMember::Foe).collect(), &mut tx.dice())?;
    let telling = battle.conclude(tx, arrival).await?;
    tx.note_story(story, None);
    Ok(Telling { aside: summaries, ..telling })
}

pub async fn dismiss(tx: &Tx, whom: &Whom) -> Result<Telling> {
    tx.require_gm()?;
    let foes = seen::family(&tx.own_lens(), Some(whom)).await?;
    // It deletes without asking, so the start of a name will not do.
    if let Whom::Named(name) = whom
        && foes.iter().any(|foe| !foe.is_of_family(name))
    {
        return Err(refusal!("rpg-nobody", name = name));
    }
    let mut story = Story::default();
    story.narrow_to(Audience::Gms);
    for sheet in cast::load_all(tx, foes).await? {
        story.about(&sheet.who(), phrase!("rpg-dismissed"));
        let is_fighting = sheet.is_fighting(tx).await?;
        match sheet {
            CastMember::Foe(foe) if !is_fighting => cast::delete_foe(tx, foe).await?,
            CastMember::Foe(_) => return Err(refusal!("rpg-dismiss-fighting", who = &sheet.name)),
            CastMember::Hero(_) => return Err(refusal!("rpg-not-a-foe", who = &sheet.name)),
        }
    }
    tell(tx, story, Undo::Gm).await
}
