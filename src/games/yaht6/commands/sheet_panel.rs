use super::character::start_creation;
use crate::{
    rules::yaht6::character::Character,
    table::{Result, refusal},
    ui::Call,
};

pub async fn open(call: &Call) -> Result {
    let sheet = call.read().await?.active::<Character>(call.actor().player.id).await?;
    if sheet.is_none() { start_creation(call).await } else { Err(refusal!("button-unknown")) }
}
