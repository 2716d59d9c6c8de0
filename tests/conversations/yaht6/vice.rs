//! The GM's ranks and curses.

use serde_json::json;

use super::player;
use crate::discord::*;

#[test]
fn the_gm_issues_ranks_and_curses_in_public() {
    let discord = Discord::with_dice("1,3,5,5, 5, 3,3,2,4,6, 5,2,4");
    let gm = discord.user("Max").french().gm();
    let ana = player(&discord, "Ana", "Aria", "Sheikah").french();
    assert!(ana.slash("gm vice", json!({"rank": 0})).is_private());
    gm.slash("gm virtue", json!({"rank": 2, "player": ana}));
    gm.slash("gm vice", json!({"rank": 1}));
    ana.click(&ana.slash("roll", json!({})), "Accepter");

    gm.slash("gm curse", json!({"player": ana, "cursed": 3}));
    let card = ana.slash("roll", json!({"attributes": "talent"}));
    card.assert_has("aucun 5");
    ana.click(&card, 0);
    ana.click(&card, 4);
    ana.click(&card, "Relancer");
    ana.click(&card, "Accepter");
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn the_whole_table_includes_newcomers_and_a_pair_serves_each_once() {
    let discord = Discord::with_bot();
    let (gm, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob"));
    let pair = "Cursed value **2** · mandatory value **6**";
    gm.slash("gm virtue", json!({"rank": 0, "player": ana}));
    gm.slash("gm curse", json!({"cursed": 2, "mandatory": 6}));
    for user in [&ana, &bob] {
        user.click(&user.slash("roll", json!({})), "Abandon").assert_has(pair);
        user.click(&user.slash("roll", json!({})), "Accept").assert_has(pair);
        user.click(&user.slash("roll", json!({})), "Accept").assert_lacks("Cursed value");
    }
    gm.slash("gm curse", json!({}));
    gm.slash("gm vice", json!({"rank": 0}));
    ana.slash("roll", json!({})).assert_lacks("Cursed value");
}

#[test]
fn vice_2_draws_a_fresh_pair_before_the_dice() {
    let discord = Discord::with_dice("3,5, 1,2,4,4,5, 6,6, 1,1,1,1,6");
    let (gm, ana) = (discord.gm("Max"), discord.user("Ana"));
    gm.slash("gm vice", json!({"rank": 2, "player": ana}));
    ana.click(&ana.slash("roll", json!({})), "Accept").assert_has("Cursed value **3** · mandatory value **5**");
    let card = ana.slash("roll", json!({"attributes": "dex"}));
    card.assert_has(":die_1: :die_6_cursed:");
    card.assert_has("Dexterity VI\n");
}

#[test]
fn undoing_the_tables_curse_reaches_a_player_who_gave_a_roll_up() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), discord.user("Ana"));
    gm.slash("gm curse", json!({}));
    ana.click(&ana.slash("roll", json!({})), "Abandon");
    gm.slash("undo", json!({}));
    ana.slash("roll", json!({})).assert_lacks("Cursed value");
}
