//! Answering with what an action has to tell.

use crate::{
    campaign::{Request, request_card},
    games::rpg::{
        actions::{Telling, checks},
        screens::telling,
    },
    table::{Id, Result, Tx},
    ui::{Answer, Call, Context},
};

/// For a command whose options may hold secrets. Anyone can read those of one that is answered in public, even by a
/// deferral, so it stays private until its story says otherwise.
pub async fn narrate<F: Future<Output = Result<Telling>>>(ctx: Context<'_>, action: impl FnOnce(Tx) -> F) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, _| async move { Ok(telling::discreet_answer(&tx, action(tx.clone()).await?)) })
        .await
}

/// For a press, or a command with nothing to hide in its options.
pub async fn narrate_openly<F: Future<Output = Result<Telling>>>(call: &Call, action: impl FnOnce(Tx) -> F) -> Result {
    call.act(Answer::Public, |tx, _| async move { Ok(telling::message(&tx, action(tx.clone()).await?)) }).await
}

/// A GM's request is answered on its own card.
pub async fn answer_request(call: &Call, request: Id<Request>) -> Result {
    call.act(Answer::Redraw, |tx, _| async move {
        Ok(request_card(tx.language(), &tx.table_lens().see(checks::answer(&tx, request).await?).await?))
    })
    .await
}
