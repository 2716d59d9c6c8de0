//! Asking for a test, and counting each player's one roll for it.

use crate::{
    campaign::records::{Owed, Request, Terms},
    table::{Arg, Entry, Id, Phrase, Player, Result, Stored, Tx, View, phrase, refusal},
};

pub async fn ask(tx: &Tx, terms: Terms, what: Arg, how_hard: Phrase, awaited: Vec<Player>) -> Result<Stored<Request>> {
    tx.require_gm()?;
    if awaited.is_empty() {
        return Err(refusal!("request-nobody"));
    }
    let names: Vec<_> = awaited.iter().collect();
    tx.note(Entry::public(phrase!("request-asked", names = names, what = what.clone())).about(None));
    let request =
        tx.insert(None, Request { terms, what, how_hard, awaited, secrets: Vec::new(), answers: Vec::new() }).await?;
    for player in &request.awaited {
        let (game, channel) = (request.terms.game.clone(), tx.actor().spot().channel());
        tx.put(Some(player.id), Owed { request: request.id(), game, who: player.name.clone(), channel }).await?;
    }
    Ok(request)
}

/// Refused unless the actor has yet to answer it.
pub async fn awaiting_me(view: &View, id: Id<Request>) -> Result<Stored<Request>> {
    let request = view.get(id).await?;
    let is_awaited = request.awaited.iter().any(|player| player.id == view.me().id);
    if is_awaited { Ok(request) } else { Err(refusal!("request-not-awaited")) }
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
