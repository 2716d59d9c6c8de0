//! Reading and editing a sheet.

use serde_json::json;

use crate::{discord::*, yaht6::player};

#[test]
fn edits_notes_and_songs_are_public_and_undoable() {
    let discord = Discord::with_bot();
    let (gm, ana) = (discord.gm("Max"), player(&discord, "Ana", "Aria", "Hylien"));
    ana.slash("character edit", json!({"hp": 9, "virtue": "wisdom", "fire": "50"})).assert_has("9/12");
    assert!(ana.slash("character edit", json!({"hp": 13})).is_private());
    assert!(ana.slash("character edit", json!({})).is_private());
    gm.slash("character edit", json!({"race": "Goron", "player": ana})).assert_has("20 → **30**");
    gm.slash("undo", json!({}));
    ana.slash("song learn", json!({"name": "Chant du temps"}));
    ana.slash("note add", json!({"text": "Rendre *la* montre à @everyone"}));
    let sheet = ana.slash("sheet", json!({}));
    sheet.assert_has("Power **20**").assert_has("9/12");
    ana.click(&sheet, "Notes");
    insta::assert_snapshot!(discord.transcript());

    ana.slash("note add", json!({"text": "très long ".repeat(50)}));
    let suggestion = ana.autocomplete("note remove", "note", "long").remove(0);
    ana.slash("note remove", json!({"note": suggestion})).assert_has("erases");
    ana.slash("song forget", json!({"song": "chant du TEMPS"})).assert_has("forgets");
}

#[test]
fn long_lists_are_paged_and_an_item_picked_twice_is_used_once() {
    let discord = Discord::with_bot();
    let ana = player(&discord, "Ana", "ゼルダ 🔥 <b>&", "Hylien");
    ana.slash("character edit", json!({"hp": 1}));
    discord.at_once((1..=15).map(|n| ana.slashing("item add", json!({"name": format!("Caillou {n}")}))));
    ana.slash("item add", json!({"name": "Potion", "hp": 4, "quantity": 3}));
    ana.slash("item add", json!({"name": "Masque", "race": "Goron"}));
    let sheet = ana.slash("sheet", json!({}));
    assert_eq!(sheet.files().len(), 1);
    ana.click(&sheet, "Items").assert_lacks("Potion");
    ana.click(&sheet, "Page 2/2");
    discord.at_once([0, 1].map(|_| ana.selecting(&sheet, 0, &["Use Potion"])));
    ana.select(&sheet, 0, &["Equip Masque"]).assert_has("Potion ×2");
    ana.click(&sheet, "Summary").assert_has("5/12").assert_has("Power **30**").assert_has("Fire **0%**");
}

/// With `UPDATE_PICTURES=1`, this redraws the two pictures in `docs/images`.
#[test]
fn the_sheet_comes_with_its_picture_in_both_languages() {
    let english = ["Iron sword", "Wooden shield", "Mask of the Goron", "Red potion", "Fairy", "Arrow", "Ocarina"];
    let french = ["Épée de fer", "Bouclier en bois", "Masque du Goron", "Potion rouge", "Fée", "Flèche", "Ocarina"];
    for (locale, language, names) in [("en-GB", "en", english), ("fr", "fr", french)] {
        let discord = Discord::with_bot();
        let ana = discord.user("Ana").locale(locale);
        ana.slash("character create", json!({"name": "Aria des Récifs", "race": "Zora", "virtue": "wisdom"}));
        for name in ["Acrobate", "La musique dans la peau", "Visions", "Moments de grâce", "Dépensier", "Némésis"] {
            ana.slash("trait add", json!({"name": name}));
        }
        let items = [
            json!({"power": 30, "equip": true}),
            json!({"power": 20, "hearts": 3, "equip": true}),
            json!({"race": "Goron"}),
            json!({"hp": 16, "quantity": 2}),
            json!({"kind": "fairy"}),
            json!({"quantity": 24}),
            json!({}),
        ];
        for (name, mut options) in names.into_iter().zip(items) {
            options["name"] = json!(name);
            ana.slash("item add", options);
        }
        ana.slash("character edit", json!({"hearts": 8, "hp": 23, "rupees": 137}));
        let picture = ana.slash("sheet", json!({"share": true})).assert_has("23/32").files().remove(0).bytes;
        let size = |at: usize| u32::from_be_bytes(picture[at..at + 4].try_into().unwrap());
        assert_eq!((&picture[1..4], size(16), size(20)), (&b"PNG"[..], 900, 760));
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            let path = format!("{}/docs/images/sheet-{language}.png", env!("CARGO_MANIFEST_DIR"));
            std::fs::write(path, picture).unwrap();
        }
    }
}
