//! Each aid, played by buttons.

use serde_json::json;

use crate::discord::*;

/// Rolls with that aid, then presses each button in turn.
fn play(profile: &str, rank: u8, attributes: &str, dice: &str, presses: &[&str]) -> String {
    let discord = Discord::with_dice(dice);
    let ana = discord.user("Ana").french();
    let card = ana.slash("roll", json!({"profile": profile, "rank": rank, "attributes": attributes}));
    for press in presses {
        match press.strip_prefix('#') {
            Some(place) => ana.click(&card, place.parse::<usize>().unwrap()),
            None => ana.click(&card, *press),
        };
    }
    card.assert_accepted();
    discord.transcript()
}

#[test]
fn balance_1_has_a_third_reroll() {
    let presses = ["#0", "#1", "#2", "#3", "Relancer", "Relancer", "Relancer"];
    assert!(play("balance", 1, "tal", "2,3,4,5,5, 5, 4, 6", &presses).contains("Talent VII"));
}

#[test]
fn balance_2_drops_one_of_six_dice() {
    let presses = ["#0", "#1", "Relancer", "Écarter un autre dé", "Écarter le 1", "Accepter"];
    insta::assert_snapshot!(play("balance", 2, "tal", "1,2,5,5,5,5, 1,3,4,6", &presses));
}

#[test]
fn physical_1_rerolls_low_dice_even_after_the_last_reroll() {
    let presses = ["les 1 et 2", "#2", "Relancer", "Relancer", "le 2"];
    insta::assert_snapshot!(play("physical", 1, "pui", "1,2,6,4,5, 3,3, 3,3,3,3, 6,6,2,5, 6", &presses));
}

#[test]
fn physical_2_turns_low_dice_into_sixes() {
    let presses = ["Changer le 1", "Changer le 2", "Accepter"];
    assert!(play("physical", 2, "pui", "1,2,6,6,6", &presses).contains("Puissance VII"));
}

#[test]
fn mental_1_moves_one_die_and_closes() {
    insta::assert_snapshot!(play("mental", 1, "tal", "2,2,4,5,6", &["2 → 3"]));
}

#[test]
fn mental_2_steps_a_group_down_then_confirms() {
    let presses = ["Baisser les 5", "#0", "Retour", "Baisser les 5", "#1", "#2", "#2", "#2", "Accepter"];
    insta::assert_snapshot!(play("mental", 2, "tal", "5,5,5,1,3", &presses));
}

#[test]
fn soul_2_ends_on_a_critical_success() {
    let transcript = play("soul", 2, "pui", "1,2,5,6,6, 1,1,2,2,6, 2,2,2,4,5", &["Relancer", "Relancer"]);
    assert!(transcript.contains("✨ **Succès critique**") && transcript.contains("+16 = -4 + 20"));
}
