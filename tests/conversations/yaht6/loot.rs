//! Loot, from the dice to the sheet.

use serde_json::json;

use super::player;
use crate::discord::*;

#[test]
fn loot_is_credited_and_spare_hearts_wait_on_the_card() {
    let discord = Discord::with_dice("1,1,2,4,4,4,5,5,5,6,6, 3");
    let (gm, ana, bob) =
        (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"), player(&discord, "Bob", "Octave", "Piaf"));
    assert!(bob.slash("loot", json!({"dice": 1, "player": ana})).is_private());
    let card = gm.slash("loot", json!({"dice": 11, "player": ana}));
    card.assert_has("7 rupees, 2 hearts");
    bob.click(&card, "Take hearts").assert_has("full bar");
    gm.slash("loot", json!({"dice": 1})).assert_has("no sheet");
    insta::assert_snapshot!(discord.transcript());
    ana.slash("sheet", json!({})).assert_has("7 rupees");
}
