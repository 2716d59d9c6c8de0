//! A fight's cards, its rounds, and the GM's terms for it.

use super::{npc::note_for_gms, vitals::Hearts};
use crate::{
    campaign::passing,
    games::yaht6::records::{self, Clash, Fight, Roster, Round, Settings},
    table::{Id, Phrase, Posted, Result, Stored, Story, StoryLine, Tx, Undo, phrase, refusal},
};

/// Makes it the lowest card here. Undoing the action takes it away.
pub async fn post(tx: &Tx, clash: Clash) -> Result<Stored<Clash>> {
    let (mut fight, round) = (Fight::here(tx).await?, Round::here(tx).await?.number);
    if let Some(mut above) = fight.lowest(tx).await? {
        above.card = above.card.or(tx.table_lens().live_card(&Clash::role(&fight.place, above.id())).await?);
        tx.save(&mut above).await?;
    }
    let clash = tx.insert(None, Clash { place: fight.place.clone(), ..clash }).await?;
    tx.entails(clash.id());
    fight.clashes.push((round, clash.id()));
    fight.clashes.drain(..fight.clashes.len().saturating_sub(Fight::MOST_CLASHES));
    tx.put(None, fight).await.map(|_| clash)
}

/// The clash that a control names. `card` is the pressed message, if it is that clash's own.
pub async fn pressed(tx: &Tx, id: Id<Clash>, card: Option<Posted>) -> Result<Stored<Clash>> {
    let mut clash = tx.get(id).await?;
    if clash.place != tx.actor().spot().group() {
        return Err(refusal!("record-gone"));
    }
    clash.card = card.or(clash.card);
    tx.save(&mut clash).await.map(|()| clash)
}

/// A move on the card's dice, which may ask for the buttons that drop one of six.
pub async fn show_drops(tx: &Tx, id: Id<Clash>, card: Option<Posted>, with_drops: bool) -> Result {
    let mut clash = pressed(tx, id, card).await?;
    clash.with_drops = with_drops;
    tx.save(&mut clash).await
}

/// Comes before foes enter: if none stands, they begin a new fight.
pub async fn make_way(tx: &Tx) -> Result {
    if records::standing_foes(tx).await?.is_empty() {
        let mut fight = Fight::here(tx).await?;
        fight.clashes.iter_mut().for_each(|(round, _)| *round = 0);
        fight.grudges.clear();
        tx.put(None, fight).await?;
        tx.put(None, Round::first(tx)).await?;
    }
    Ok(())
}

/// Tells the table, on a card that carries the fight on.
pub async fn proclaim(tx: &Tx, news: Phrase) -> Result<Id<Clash>> {
    tell(tx, tx.note_story(Story::opening(news), Undo::Gm)).await
}

async fn tell(tx: &Tx, lines: Vec<StoryLine>) -> Result<Id<Clash>> {
    let news = lines.into_iter().map(|line| (0, line)).collect();
    Ok(post(tx, Clash { news, ..Clash::default() }).await?.id())
}

/// On a GM's word, whoever has yet to act.
pub async fn call_round(tx: &Tx) -> Result<Id<Clash>> {
    tx.require_gm()?;
    tell(tx, next_round(tx).await?.1).await
}

/// Once everyone has acted, the lowest card tells of the new round.
pub async fn turn_round(tx: &Tx) -> Result {
    let roster = Roster::of(Fight::here(tx).await?, tx).await?;
    let Some(lowest) = roster.lowest.filter(|_| roster.is_round_over()) else { return Ok(()) };
    let ((number, lines), mut clash) = (next_round(tx).await?, tx.get(lowest).await?);
    clash.news.retain(|(round, _)| *round < number);
    clash.news.extend(lines.into_iter().map(|line| (number, line)));
    tx.save(&mut clash).await
}

async fn next_round(tx: &Tx) -> Result<(u32, Vec<StoryLine>)> {
    let mut round = Round::here(tx).await?;
    round.number += 1;
    let (number, mut story) = (round.number, Story::opening(phrase!("fight-new-round", n = round.number)));
    tx.put(None, round).await?;
    story.append(passing::round(tx, Some(&Hearts)).await?);
    Ok((number, tx.note_story(story, Undo::Gm)))
}

/// It holds until the fight is over.
pub async fn set_situation(tx: &Tx, situation: i32) -> Result {
    tx.require_gm()?;
    note_for_gms(tx, phrase!("fight-situation", difficulty = situation));
    tx.put(None, Round { situation, ..Round::here(tx).await? }).await.map(drop)
}

/// These hold for the whole table.
pub async fn set_terms(tx: &Tx, change: impl FnOnce(&mut Settings)) -> Result {
    tx.require_gm()?;
    let mut settings = records::settings(tx).await?;
    change(&mut settings);
    note_for_gms(tx, phrase!("fight-terms-set", rules = settings.rules_on_blows, hides = settings.hides_wounds));
    tx.put(None, settings).await.map(drop)
}
