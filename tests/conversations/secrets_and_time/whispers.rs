use super::*;

#[test]
fn a_whisper_and_its_reply_are_read_by_those_two_alone() {
    let Table { discord, max, ana, bob, board } = table();
    let write = || {
        max.fill(
            &max.tap(&board, &["GM", "Secrets"]),
            "Whisper",
            json!({"to": ["Ana"], "text": "The mayor lies @everyone"}),
        )
    };
    discord.cost_of(write).1.assert_within(0, 4, 1);
    let seal = lowest(&discord, &discord.general());
    assert_eq!(seal.pings(), ["@Ana"]);
    bob.click(&seal, "Read").assert_has("not for you");
    let letter = ana.click(&seal, "Read");
    assert!(letter.assert_has("The mayor lies").is_private());
    ana.fill(&letter, "Reply", json!({"text": "I tail him"}));
    let answer = lowest(&discord, &discord.general());
    assert_eq!(answer.pings(), ["@Max"]);
    max.click(&answer, "Read").assert_has("I tail him");
    bob.crawl(&ana).from([seal, answer]).run();
    for words in ["mayor lies", "tail him"] {
        assert!(log(&ana).contains(words) && log(&max).contains(words));
        assert!(!(log(&bob) + &discord.seen_by(&bob)).contains(words));
    }
}

#[test]
fn blanks_make_the_seal_the_same_whoever_is_told() {
    let Table { discord, max, ana, bob, board } = table();
    let send = |to: &str| {
        max.fill(
            &max.tap(&board, &["GM", "Secrets"]),
            "Whisper",
            json!({"to": [to], "text": "Traitor", "blanks": true}),
        );
        lowest(&discord, &discord.general())
    };
    let (first, second) = (send("Ana"), send("Bob"));
    assert_eq!((first.text(), first.pings().len()), (second.text(), 2));
    let (told, blank) = (ana.click(&first, "Read"), bob.click(&first, "Read"));
    assert_eq!(told.assert_has("Traitor").labels(), blank.assert_has("blank").assert_lacks("Traitor").labels());
}

#[test]
fn the_command_never_shows_its_text_and_goes_only_to_or_from_a_gm() {
    let Table { discord, max, ana, bob, .. } = table();
    assert!(ana.slash("whisper", json!({"text": "I pocket the key"})).is_private());
    max.click(&lowest(&discord, &discord.general()), "Read").assert_has("pocket");
    ana.slash("whisper", json!({"text": "psst", "player": bob})).assert_has("GM only");
    max.slash("whisper", json!({"text": "psst"})).assert_has("only GM");
    let newcomer = discord.user("Cléo");
    max.slash("whisper", json!({"text": "Welcome", "player": newcomer}));
    newcomer.click(&lowest(&discord, &discord.general()), "Read").assert_has("Welcome");
    let thread = discord.private_thread(&discord.general(), &[&max, &ana]);
    max.at(&thread).slash("whisper", json!({"text": "psst", "player": bob})).assert_has("would bring them in");
    assert!(!discord.seen_by(&bob).contains("pocket"));
}

#[test]
fn whispers_travel_in_an_export_and_go_with_either_side() {
    let Table { discord, max, ana, bob, .. } = table();
    max.slash("whisper", json!({"text": "Under the well", "player": ana}));
    let seal = lowest(&discord, &discord.general());
    bob.slash("whisper", json!({"text": "I lie"}));
    import(&discord, &max, &export(&max));
    ana.click(&seal, "Read").assert_has("/log");
    assert!(log(&ana).contains("Under the well") && !log(&bob).contains("Under the well"));
    for player in [&ana, &bob] {
        player.click(&player.slash("table forget", json!({})), 0);
    }
    let file = export(&max);
    assert!(!file.contains("Under the well") && !file.contains("I lie"));
}
