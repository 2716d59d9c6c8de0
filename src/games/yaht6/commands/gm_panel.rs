use crate::{
    table::{Result, refusal},
    ui::Call,
};

pub async fn open(_call: &Call) -> Result {
    Err(refusal!("button-unknown"))
}
