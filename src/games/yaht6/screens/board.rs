//! What the board says of the table.

use crate::{
    games::yaht6::actions::wording,
    rules::yaht6::character::Character,
    table::{Result, Spot, Stored, View},
};

pub async fn text(view: View, _spot: Spot) -> Result<String> {
    let language = view.language();
    let line = |sheet: &Stored<Character>| {
        format!("**{}** · {}", language.say(&sheet.name), language.say(wording::hearts(sheet.hearts)))
    };
    Ok(view.all_active().await?.iter().map(line).collect::<Vec<_>>().join("\n"))
}
