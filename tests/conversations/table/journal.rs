//! The log and the statistics.

use serde_json::json;

use crate::discord::*;

/// Writes an entry about `user`, as any game would.
fn note(discord: &Discord, user: &User, audience: &str, text: &str, dice: &str) {
    let phrase = json!({"key": "field-invalid", "args": {"cause": text}});
    discord.execute_sql(&format!(
        "INSERT INTO journal (table_id, action, at, actor, subject, audience, phrase, dice, counts)
         VALUES (1, 0, 1700000000, {id}, {id}, '{audience}', '{phrase}', '{dice}', '{{\"count-rolls\":1}}')",
        id = user.id
    ));
}

fn table_with_secrets() -> (Discord, User, User, User) {
    let discord = Discord::with_bot();
    let (max, ana, bob) = (discord.gm("Max"), discord.user("Ana"), discord.user("Bob").manages_server());
    for (command, user) in [("appoint", &ana), ("dismiss", &ana)] {
        max.slashing(&format!("table {command}"), json!({"user": user})).off_the_record().run();
    }
    note(&discord, &ana, "table", "=seen by all", "[[6,1],[6,1],[6,4]]");
    note(&discord, &ana, "private", "whisper", "[[8,8]]");
    note(&discord, &ana, "gms", "ghost", "[[100,77]]");
    (discord, max, ana, bob)
}

#[test]
fn each_reader_has_their_own_log_and_file() {
    let (_discord, max, ana, bob) = table_with_secrets();
    for (reader, expected) in [(&max, [true, true, true]), (&ana, [true, true, false]), (&bob, [true, false, false])] {
        let log = reader.slash("log", json!({}));
        let file = reader.click(&log, "Download");
        assert!(log.is_private() && file.is_private());
        for text in [log.text(), file.files()[0].text()] {
            assert_eq!(["seen by all", "whisper", "ghost"].map(|word| text.contains(word)), expected, "{text}");
        }
    }
}

#[test]
fn the_file_opens_safely_in_a_spreadsheet_of_either_language() {
    let (_discord, _, _, bob) = table_with_secrets();
    let download = |reader: &User, label| reader.click(&reader.slash("log", json!({})), label).files()[0].text();
    let english = download(&bob, "Download");
    assert!(english.starts_with("\u{feff}\"Time (UTC)\",\"By\","));
    let last = "\"2023-11-14 22:13:20\",\"Ana\",\"Ana\",\"public\",\"'=seen by all\",\"d6: 1 1 4\",\"\"\r\n";
    assert!(english.ends_with(last), "{english}");
    assert!(download(&bob.french(), "Télécharger").ends_with(&last.replace(',', ";")));
}

#[test]
fn the_log_is_paged_and_filtered() {
    let (discord, max, ana, bob) = table_with_secrets();
    (1..=5).for_each(|n| note(&discord, &max, "table", &format!("line {n}"), "[]"));
    let log = max.slash("log", json!({}));
    max.click(&log, "Page 2/2");
    ana.clone().french().slash("log", json!({"player": ana}));
    ana.slash("log", json!({"player": bob}));
    insta::assert_snapshot!(discord.transcript());
}

#[test]
fn statistics_count_only_what_their_readers_may_see() {
    let (_discord, max, ana, bob) = table_with_secrets();
    let of_ana = json!({"player": ana});
    max.slash("stats", of_ana.clone()).assert_has("3 rolls").assert_has("d100");
    ana.slash("stats", json!({})).assert_has("2 rolls").assert_has("d8").assert_lacks("d100");
    bob.slash("stats", of_ana).assert_has("1 roll").assert_lacks("d8").assert_lacks("d100");
    let shared = max.slash("stats", json!({"player": ana, "share": true}));
    shared.assert_has("1 roll").assert_lacks("d8");
    max.select(&shared, 0, &["The whole table"]).assert_has("The whole table").assert_has("1 roll").assert_lacks("d8");
}

#[test]
fn statistics_judge_the_dice_in_plain_words() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max").french();
    max.slash("stats", json!({}));
    for (sides, counts) in [(6, &[9, 12, 8, 11, 13, 7][..]), (4, &[20, 8, 8, 6]), (2, &[30, 2]), (100, &[0, 3])] {
        let dice: Vec<_> = (1..).zip(counts).flat_map(|(face, times)| vec![[sides, face]; *times]).collect();
        note(&discord, &max, "table", "", &json!(dice).to_string());
    }
    max.click(&max.slash("stats", json!({})), "Page 2/2");
    insta::assert_snapshot!(discord.transcript());
}
