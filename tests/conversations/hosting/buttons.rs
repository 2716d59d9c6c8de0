//! Buttons that cannot be trusted, and users who do not stop.

use serde_json::json;

use super::game_state;
use crate::discord::*;

#[test]
fn a_forged_truncated_or_foreign_button_is_refused_and_changes_nothing() {
    let discord = Discord::with_bot();
    let (ana, bob) = (discord.user("Ana"), discord.user("Bob"));
    let card = ana.slash("roll", json!({}));
    let abroad = ana.at(&discord.guild("Hyrule").general()).slash("roll", json!({}));
    let reroll = card.button("Reroll");
    let before = game_state(&discord);

    let truncated = (1..reroll.len()).map(|length| reroll[..length].to_owned());
    let forged = ["é:☃", "roll:{}", "roll:null", r#"roll:{"play":[1e99,-1,"reroll"]}"#, "'; DROP TABLE records; --"];
    for id in truncated.chain(forged.map(String::from)) {
        assert!(ana.press(&card, &id).assert_has("out of date").is_private(), "{id}");
    }
    for id in [abroad.button("Reroll"), reroll.replacen('[', "[777", 1)] {
        assert!(ana.press(&card, &id).assert_has("no longer exists, or belongs to another table").is_private());
    }
    assert!(bob.press(&card, &reroll).assert_has("This belongs to **Ana**").is_private());
    assert_eq!(game_state(&discord), before);
}

#[test]
fn a_stale_button_only_brings_its_card_up_to_date() {
    let discord = Discord::with_dice("1,2,3,4,6, 1,1,2,2,4");
    let ana = discord.user("Ana");
    let card = ana.slash("roll", json!({}));
    let stale = [card.button(0), card.button("Reroll"), card.button("Accept")];
    ana.click(&card, "Reroll");
    let before = game_state(&discord);
    for id in stale {
        ana.press(&card, &id).assert_has("1 reroll left");
    }
    assert_eq!(game_state(&discord), before);
}

/// How many of that many rolls, sent at once by one user, went through. Another player, who comes
/// last, must be served too.
fn flood(launch: Launch, count: usize) -> usize {
    let discord = launch.start();
    let (ana, bob) = (discord.user("Ana"), discord.user("Bob"));
    let roll = |user: &User| user.slashing("roll", json!({}));
    let mut replies = discord.at_once(std::iter::repeat_n(roll(&ana), count).chain([roll(&bob)]));
    assert!(!replies.pop().unwrap().is_private());
    let (refused, served): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.is_private());
    for reply in refused {
        reply.assert_has("too fast");
    }
    served.len()
}

#[test]
fn a_burst_of_forty_passes_and_a_flood_does_not() {
    let by_default = || Discord::new().launch().without("YAHT6_BURST");
    assert_eq!(flood(by_default(), 40), 40);
    // A few more wait their turn, and a slow machine earns some back meanwhile.
    assert!((40..120).contains(&flood(by_default(), 150)));
}

#[test]
fn the_burst_is_a_setting() {
    assert!((2..10).contains(&flood(Discord::new().launch().env("YAHT6_BURST", "2"), 20)));
}
