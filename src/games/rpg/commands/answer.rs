//! Answering with what an action has to tell.

use crate::{
    games::rpg::{actions::Telling, screens::telling},
    table::{Result, Tx},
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
