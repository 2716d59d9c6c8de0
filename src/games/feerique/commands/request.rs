//! Answering a GM's request.

use crate::{
    campaign::{Request, requests},
    games::feerique::{pages::ask_effort, records::Deed, screens},
    rules::feerique::Character,
    table::{Id, Result},
    ui::{Answer, Call},
};

pub async fn answer(call: &Call, id: Id<Request>) -> Result {
    call.act(Answer::Public, |tx, lens| async move {
        let (request, sheet) = (requests::awaiting_me(&tx, id).await?, tx.sheet_of::<Character>(tx.me()).await?);
        let effort = ask_effort(call.input(), request.what.clone(), &sheet)?;
        Ok(screens::roll::card(&lens, &Deed::answer(&tx, id, effort).await?))
    })
    .await
}
