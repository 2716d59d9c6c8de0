//! What is done from an ordeal's card: counting a round outside a fight, a rescue, lifting a condition, naming a phobia.

use super::{
    battle::sequel,
    cast,
    narration::Narrate,
    ordeal::{close_if_over, outdated, telling},
    rights,
    sheet::require_in_range,
    telling::Telling,
    vitals::Health,
};
use crate::{
    campaign::{Bearer, passing},
    games::rpg::records::{CastMember, Need, Ordeal},
    table::{Audience, Id, Posted, RecordId, Result, Secrecy, Story, Tx, Undo, View, phrase, refusal},
    text::Name,
};

/// Past this, a card's oldest lines give way.
const LINES: usize = 14;

/// A press on that card. One that has lost its point only redraws it. `phobia` asks the GM for a name.
pub async fn meet(
    tx: &Tx,
    (id, card): (Id<Ordeal>, Option<Posted>),
    victim: RecordId,
    need: Need,
    phobia: impl FnOnce() -> Result<Name>,
) -> Result<Telling> {
    let mut ordeal = tx.get(id).await?;
    if ordeal.is_private {
        tx.require_gm()?;
    }
    let Some(mut sheet) = CastMember::try_load(tx, victim).await? else { return telling(tx, ordeal).await };
    let mut story = match need {
        Need::Round(revision) => count_round(tx, &mut sheet, revision).await?,
        Need::Rescue => rescue(tx, &mut sheet).await?,
        Need::Lift(state) => {
            tx.require_gm()?;
            let (who, mut story) = (sheet.who(), Story::default());
            story.events(&who, sheet.shed(|each| each.state == state));
            story
        }
        Need::NamePhobia => name_phobia(tx, &mut sheet, phobia)?,
    };
    if story.is_empty() {
        return telling(tx, ordeal).await;
    } else if ordeal.is_private {
        // What a GM counts in private stays behind the screen.
        tx.apart(Secrecy::Secret, sheet.save(tx)).await?;
        story.narrow_to(Audience::Gms);
    } else {
        sheet.save(tx).await?;
        tx.pressed_on(id, card);
    }
    let mut lines = tx.note_story(story, Undo::Gm);
    let surplus = (ordeal.lines.len() + lines.len()).saturating_sub(LINES).min(ordeal.lines.len());
    ordeal.lines.drain(..surplus);
    ordeal.lines.append(&mut lines);
    tx.save(&mut ordeal).await?;
    close_if_over(tx, &tx.table_lens(), id).await?;
    let earlier = if ordeal.is_private { outdated(tx, Some(&[victim])).await? } else { Vec::new() };
    Ok(Telling { earlier, sequel: sequel(tx, &[victim]).await?, ..telling(tx, ordeal).await? })
}

async fn count_round(tx: &Tx, sheet: &mut CastMember, revision: u32) -> Result<Story> {
    tx.require_owner(sheet.owner()).await?;
    let mut story = Story::default();
    if revision != sheet.revision() || sheet.is_fighting(tx).await? {
        return Ok(story);
    }
    rights::require_unbound(tx, sheet).await?;
    story.about(&sheet.who(), phrase!("rpg-hazard.round"));
    // A player's own count must not bring on what the GM has started.
    if tx.is_gm() {
        let bearer = Bearer::of(sheet.owner(), tx.actor().spot(), sheet.name.clone());
        story.append(passing::round_of(tx, Some(&Health), Some(&bearer)).await?);
        *sheet = CastMember::load(tx, sheet.id()).await?;
    }
    story.events(&sheet.who(), sheet.end_round(&mut tx.dice()));
    Ok(story)
}

/// For a GM, or whoever plays someone who is able to help, be it the victim.
async fn rescue(tx: &Tx, victim: &mut CastMember) -> Result<Story> {
    if victim.is_in_reserve() {
        tx.require_gm()?;
    }
    if !(tx.is_gm() || (tx.may_act_for(victim.owner()) && victim.is_able())) {
        let rescuer = cast::acting(tx, None).await?;
        if !rescuer.is_able() {
            return Err(refusal!("rpg-cannot-act", who = &rescuer.name));
        }
    }
    let (is_fighting, mut story) = (victim.is_fighting(tx).await?, Story::default());
    if victim.needs_rescue(is_fighting) {
        story.about(&victim.who(), phrase!("rpg-hazard.rescue"));
        story.events(&victim.who(), victim.rescue(is_fighting));
    }
    Ok(story)
}

fn name_phobia(view: &View, sheet: &mut CastMember, ask: impl FnOnce() -> Result<Name>) -> Result<Story> {
    view.require_gm().map_err(|_| refusal!("rpg-phobia-gm"))?;
    let mut story = Story::default();
    if sheet.unnamed_phobias > 0 {
        let name = ask()?;
        story.figures(&sheet.who(), phrase!("rpg-phobia-named", name = &name), None);
        sheet.name_phobia(name);
        require_in_range(sheet)?;
    }
    Ok(story)
}
