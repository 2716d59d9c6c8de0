//! Answering a GM's request, on its own card.

use crate::{
    campaign::{Request, request_card, requests},
    games::feerique::{actions::roll, pages::ask_effort, screens::alert},
    rules::feerique::Character,
    table::{Id, Result},
    ui::{Answer, Call},
};

pub async fn answer(call: &Call, id: Id<Request>) -> Result {
    call.act(Answer::Redraw, |tx, _| async move {
        let (request, sheet) = (requests::awaiting_me(&tx, id).await?, tx.sheet_of::<Character>(tx.me()).await?);
        let effort = ask_effort(call.input(), request.what.clone(), &sheet)?;
        let ((request, out), language) = (roll::answer(&tx, id, effort).await?, tx.language());
        let card = request_card(language, &tx.table_lens().see(request).await?);
        Ok(card.then_post(alert::message(language, out.as_ref())))
    })
    .await
}
