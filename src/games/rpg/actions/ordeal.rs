//! Following those in danger on one card: counting their rounds outside a fight, rescuing them, naming their phobias.

use super::{
    battle::sequel,
    cast,
    narration::Narrate,
    rights,
    sheet::require_in_range,
    telling::{Account, Earlier, Telling},
    vitals::Health,
};
use crate::{
    campaign::{Bearer, passing},
    games::rpg::records::{CastMember, Need, Ordeal, Whom, phrases},
    rules::rpg::character::Character,
    table::{
        Audience, Id, Posted, RecordId, Result, Secrecy, Stored, Story, StoryLine, Tx, Undo, View, phrase, refusal,
    },
    text::Name,
};

/// Past this, a card's oldest lines give way.
const LINES: usize = 14;

/// Whether a card would have anything to offer for that sheet, once it is saved.
pub async fn has_needs(tx: &Tx, sheet: &CastMember, with_secrets: bool) -> Result<bool> {
    let known: Character = if with_secrets { Character::clone(sheet) } else { tx.as_told(sheet) };
    Ok(!sheet.needs(tx, &known, with_secrets).await?.is_empty())
}

/// Tells the story on a card that follows these victims.
pub async fn open(tx: &Tx, story: Story, undo: Undo, victims: Vec<RecordId>) -> Result<Telling> {
    let is_private = !story.is_for_the_table();
    post(tx, Ordeal { lines: tx.note_story(story, undo), victims, is_private }).await
}

/// Where things stand for someone.
pub async fn follow(tx: &Tx, character: Option<&Whom>) -> Result<Telling> {
    let sheet = cast::acting(tx, character).await?;
    let is_private = sheet.is_in_reserve() || (tx.is_gm() && !phrases::secrets(&sheet).is_empty());
    post(tx, Ordeal { lines: Vec::new(), victims: vec![sheet.id()], is_private }).await
}

/// A public card takes over from the last one here, with whoever that one still followed.
async fn post(tx: &Tx, mut ordeal: Ordeal) -> Result<Telling> {
    let mut earlier = None;
    if let Some((id, card)) = live(tx).await?.filter(|_| !ordeal.is_private) {
        let followed = tx.table_lens().get(id).await?.into_value().plights.into_iter();
        let others = followed.filter(|it| !it.needs.is_empty() && !ordeal.victims.contains(&it.victim));
        ordeal.victims.extend(others.map(|it| it.victim).collect::<Vec<_>>());
        earlier = Some(Earlier { id, card, is_live: false });
    }
    let ordeal = tx.insert(None, ordeal).await?;
    Ok(Telling { earlier, ..telling(tx, ordeal).await? })
}

async fn telling(view: &View, ordeal: Stored<Ordeal>) -> Result<Telling> {
    let read = |line: &StoryLine| line.seen_by(view.own_lens().reader());
    let own: Vec<_> = ordeal.lines.iter().filter_map(read).collect();
    let seen = if ordeal.is_private { view.own_lens() } else { view.table_lens() }.see(ordeal).await?;
    Ok(Telling { aside: if seen.lines == own { Vec::new() } else { own }, ..Account::Ordeal(Box::new(seen)).into() })
}

async fn live(view: &View) -> Result<Option<(Id<Ordeal>, Posted)>> {
    let last = view.table_lens().last_card::<Ordeal>(None, &Ordeal::role_name(view.actor().spot())).await?;
    let Some((id, card)) = last else { return Ok(None) };
    Ok(view.try_get(id).await?.map(|_| (id, card)))
}

/// The card to redraw, now that those sheets have changed elsewhere. With none, it may be any.
pub async fn outdated(tx: &Tx, sheets: Option<&[RecordId]>) -> Result<Option<Earlier>> {
    let Some((id, card)) = live(tx).await? else { return Ok(None) };
    let ordeal = tx.get(id).await?;
    if sheets.is_some_and(|sheets| !ordeal.victims.iter().any(|victim| sheets.contains(victim))) {
        return Ok(None);
    }
    close_if_over(tx, id).await?;
    Ok(Some(Earlier { id, card, is_live: true }))
}

async fn close_if_over(tx: &Tx, id: Id<Ordeal>) -> Result {
    let is_live = live(tx).await?.is_some_and(|(live, _)| live == id);
    if is_live && tx.table_lens().get(id).await?.plights.iter().all(|it| it.needs.is_empty()) {
        tx.forget_card(None, &Ordeal::role_name(tx.actor().spot())).await?;
    }
    Ok(())
}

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
    close_if_over(tx, id).await?;
    Ok(Telling { sequel: sequel(tx, &[victim]).await?, ..telling(tx, ordeal).await? })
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
