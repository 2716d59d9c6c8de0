//! Notebooks, and the chronicle.

use serde_json::json;

use super::table;
use crate::discord::*;

#[test]
fn a_gm_has_notes_of_their_own_and_the_table_shared_ones() {
    let discord = Discord::with_bot();
    let (max, ana, bob, board) = table(&discord);
    assert!(max.slash("note add", json!({"text": "The mayor lies"})).is_private());
    let story = max.tap(&board, &["GM", "Story"]);
    max.fill(&story, "Write", json!({"title": "Moon at dawn", "inside": "Notes"}));
    assert_eq!(max.autocomplete("note remove", "note", "may"), ["The mayor lies"]);
    max.slash("note remove", json!({"note": "mayor"}));
    max.slash("undo", json!({}));
    max.slash("note show", json!({"notebook": "gm's notebook"})).assert_has("mayor").assert_has("Moon");
    ana.slash("note add", json!({"text": "Mine", "notebook": "gm's notebook"})).assert_has("Only this table's GM");

    let (hers, his) = (
        ana.tap(&board, &["More", "Notebook"]),
        bob.slash("note add", json!({"text": "Find Kafei", "notebook": "table's notebook"})),
    );
    ana.fill(&hers, "Write", json!({"text": "FIND KAFEI"})).assert_has("already written");
    ana.fill(&hers, "Write", json!({"text": "A *red* scarf"})).assert_has("Kafei").assert_has(r"\*red\*");
    let strike = ana.selecting(&hers, 0, &["Kafei"]);
    discord.at_once([strike.clone(), strike]);
    hers.assert_has("nothing was done").assert_lacks("Kafei");
    assert!(!his.is_private() && !discord.seen_by(&ana).contains("mayor"));
}

#[test]
fn an_evening_ended_without_a_line_asks_for_one_and_the_chronicle_keeps_each() {
    let discord = Discord::with_bot();
    let (max, ana, _, _) = table(&discord);
    ana.slash("chronicle", json!({})).assert_has("blank");
    max.slash("gm start", json!({}));
    let recap = max.slash("gm end", json!({}));
    ana.click(&recap, "Where we stopped").assert_has("Only this table's GM");
    max.fill(&recap, "Where we stopped", json!({"story": "# At the <gate>"})).assert_has("gate");
    max.slash("gm start", json!({})).assert_has("Previously").assert_has("gate").assert_has("**Aria** · ❤️❤️❤️ 12/12");
    // One that is never ended is kept too.
    max.slash("gm start", json!({}));
    max.slash("chronicle", json!({"story": "Lost in the woods"})).assert_has("session 2");
    max.slash("gm end", json!({"story": "Oops"})).assert_has("Oops");
    max.slash("undo", json!({}));

    let chronicle = ana.slash("chronicle", json!({}));
    ana.select(chronicle.assert_has("Lost in the woods"), 0, &["Session 1"]).assert_has("gate");
    let file = ana.click(&chronicle, "Download").files().remove(0);
    assert_eq!(file.name, "chronicle.md");
    let text = file.text();
    assert!(
        text.starts_with("# Chronicle\n\n## Session 1 · 20") && text.contains("\n\\# At the \\<gate>\n\n- **Aria**"),
        "{text}"
    );
    assert!(text.contains("Lost in the woods") && !text.contains("Oops"));
    ana.slash("chronicle", json!({"evening": 3})).assert_has("no session 3");
}
