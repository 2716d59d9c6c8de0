//! Answering with a story, and peeking at what it leaves out.

use crate::{
    games::rpg::{
        actions::story::Telling,
        screens::telling::{self, StoryPeek},
    },
    table::{Result, Tx},
    ui::{Answer, Call, Context, Press},
};

/// For an action that may have secrets. Anyone can read the options of a command that is answered in
/// public, even by a deferral, so it stays private until its story says otherwise.
pub async fn narrate<F: Future<Output = Result<Telling>>>(ctx: Context<'_>, action: impl FnOnce(Tx) -> F) -> Result {
    narrate_as(ctx.data(), Answer::Private, action).await
}

/// `answer` is where a deferral goes.
pub async fn narrate_as<F>(call: &Call, answer: Answer, action: impl FnOnce(Tx) -> F) -> Result
where
    F: Future<Output = Result<Telling>>,
{
    call.act(answer, |tx, _| async move { Ok(telling::answer(&tx, action(tx.clone()).await?)) }).await
}

impl Press for StoryPeek {
    async fn press(self, call: &Call) -> Result {
        call.peek(self.0, telling::full_story).await
    }
}
