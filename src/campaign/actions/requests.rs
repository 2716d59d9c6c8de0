//! Asking for a test, and counting each player's one roll for it.

use crate::{
    campaign::records::{Owed, Request, Terms, character_in},
    table::{Arg, Entry, Id, Phrase, Player, Result, Stored, Tx, View, phrase, refusal},
};

pub async fn ask(tx: &Tx, terms: Terms, what: Arg, how_hard: Phrase, awaited: Vec<Player>) -> Result<Stored<Request>> {
    tx.require_gm()?;
    if awaited.is_empty() {
        return Err(refusal!("request-nobody"));
    }
    let names: Vec<_> = awaited.iter().collect();
    tx.note(Entry::public(phrase!("request-asked", names = names, what = what.clone())).about(None));
    call(tx, terms, what, how_hard, awaited).await
}

/// The same for a test that a player's own action calls for.
pub async fn call(tx: &Tx, terms: Terms, what: Arg, how_hard: Phrase, awaited: Vec<Player>) -> Result<Stored<Request>> {
    let (secrets, answers, rolls, mut played) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for player in &awaited {
        played.push(character_in(tx, player.id, &terms.game).await?);
    }
    let characters = played.iter().flatten().copied().collect();
    let request =
        tx.insert(None, Request { terms, what, how_hard, awaited, secrets, answers, rolls, characters }).await?;
    for (Player { id, name }, character) in request.awaited.clone().into_iter().zip(played) {
        let (game, channel) = (request.terms.game.clone(), tx.actor().spot().channel());
        tx.put(Some(id), Owed { request: request.id(), game, who: name, character, channel }).await?;
    }
    Ok(request)
}

/// Refused unless the actor has yet to answer it, and still plays the character that it was asked of.
pub async fn awaiting_me(view: &View, id: Id<Request>) -> Result<Stored<Request>> {
    let (request, me) = (view.get(id).await?, view.me().id);
    let asked = request.awaited.iter().find(|player| player.id == me).ok_or_else(|| refusal!("request-not-awaited"))?;
    let played = character_in(view, me, &request.terms.game).await?;
    if request.characters.is_empty() || played.is_some_and(|id| request.characters.contains(&id)) {
        Ok(request)
    } else {
        Err(refusal!("request-other-character", who = asked))
    }
}

/// Counts the actor's one roll for that request.
pub async fn answer(tx: &Tx, id: Id<Request>) -> Result<Stored<Request>> {
    let (mut request, me) = (awaiting_me(tx, id).await?, tx.me().id);
    request.awaited.retain(|player| player.id != me);
    if let Some(owed) = tx.only::<Owed>(Some(me)).await?.filter(|owed| owed.request == id) {
        tx.delete(owed).await?;
    }
    tx.save(&mut request).await.map(|()| request)
}
