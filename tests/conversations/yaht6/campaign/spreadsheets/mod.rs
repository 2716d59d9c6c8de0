//! `/prep import` and `/prep export`.

pub mod books;
mod layouts;
mod sizes;

use std::io::Cursor;

use serde_json::{Value, json};

use super::{prepare, send};
use crate::discord::*;

const CLEAN: &str = "type,name,power,hearts,fire,encounter,count,price,shop
npc,Stalfos,20,2.5,200,Crypte,3,,
weapon,Épée de bois,12,,,,2,1000,Bazar
";

/// All that is prepared, as the table's export has it.
fn prepared(gm: &User) -> Vec<Value> {
    let file: Value = serde_json::from_str(&gm.slash("table export", json!({})).files()[0].text()).unwrap();
    let mut records = file["records"].as_array().unwrap().clone();
    records.sort_by_key(Value::to_string);
    records
}

#[test]
fn a_file_gives_the_same_however_it_was_saved() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    let preview = send(&discord, &max, "prep.csv", CLEAN);
    assert!(
        preview.assert_has("**New (4):** Stalfos · Épée de bois · Crypte · Bazar").is_private()
            && prepared(&max).is_empty()
    );
    max.click(&preview, "Confirm");
    max.slash("npc show", json!({"npc": "Stalfos"})).assert_has("10/10").assert_has("Fire **200%**");
    let expected = prepared(&max);

    let french = "Ma campagne;;\r\n\r\nNOM;Type;Puissance;Cœurs;FEU;Rencontre;Nombre;Prix;Boutique;Dessin\r\n;;;\r\n\
        Stalfos;PNJ;20;2,5;200 %;Crypte;3;;;os\r\n Épée de bois ;Arme;12;;;;2;1 000;Bazar\r\n";
    let tabs = [
        ("Lisez-moi", "Ma campagne"),
        ("PNJ", "|Bestiaire\n\n|Nom|PUI|Cœurs|Feu (%)|Rencontre|Nombre\n\n|Stalfos|20|2.5|200%|Crypte|3"),
        ("Weapons", "name|shop|power|price|count\nÉpée de bois|Bazar|12|1000|2"),
    ];
    let utf16 = format!("\u{feff}{}", CLEAN.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes, remark) in [
        ("excel.csv", encoding_rs::WINDOWS_1252.encode(french).0.into_owned(), "Columns ignored (1):** Dessin"),
        ("unicode.txt", utf16, "Import this?"),
    ]
    .into_iter()
    .chain(books::every_format(&tabs).map(|(name, bytes)| (name, bytes, "else (1):** Lisez-moi")))
    {
        let preview = send(&discord, &max, name, bytes);
        max.click(preview.assert_has("Unchanged (4)").assert_has(remark).assert_lacks("New ("), "Confirm");
        assert_eq!(prepared(&max), expected, "{name}");
    }
}

#[test]
fn every_bad_cell_is_named_and_nothing_is_imported() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    let csv = "type,name,power,hearts,fire,hp,note\n\nnpc,Keese,10,1,,,\"two\nlines\"\nnpc,Gohma,strong,2.4,75\ndragon,Volga\npotion,Milk\n\
        armour,Tunic,10,3\nnpc,keese,11\nnpc,,3";
    let faults = send(&discord, &max, "foes.csv", csv);
    for place in ["4, power", "4, hearts", "4, fire", "5, type", "6, hp", "7, hearts", "8, power", "9, name"] {
        faults.assert_has(&format!("**foes, row {place}**"));
    }
    assert_eq!(faults.assert_has("these 8 cells").labels(), ["Import", "Cancel"]);
    assert!(prepared(&max).is_empty());
}

#[test]
fn a_file_is_sent_by_touch_and_sent_again_once_it_is_fixed() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    let panel = max.tap(&max.slash("play", json!({})), &["GM", "Prep"]);
    let send = |csv: &str| max.fill(&panel, "Import", json!({"file": discord.file("prep.csv", csv)}));
    send("type,name\ndragon,Volga");
    panel.assert_has("row 2, type");
    send(CLEAN).assert_has("New (4)");
    max.click(&panel, "Confirm").assert_has("4 new");
    assert_eq!(prepared(&max).len(), 4);
    assert_eq!(max.click(&panel, "Spreadsheet").files().len(), 1);
    panel.assert_has("Preparation");
}

#[test]
fn a_second_import_updates_by_name_heals_nobody_and_is_undone_whole() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    prepare(&discord, &max, CLEAN);
    max.slash("scene start", json!({"encounter": "Crypte"}));
    max.slash("gm damage", json!({"npc": "Stalfos 2", "hp": 3}));
    max.at(&discord.channel("offstage")).slash("gm damage", json!({"npc": "Stalfos", "hp": 3}));
    let before = prepared(&max);
    let stale = send(&discord, &max, "old.csv", CLEAN);
    let preview = send(&discord, &max, "pnj.csv", "nom,cœurs\nSTALFOS,5\nKeese,1");
    max.click(&stale, "Confirm").assert_has("out of date");
    discord.restart();
    let confirm = max.clicking(preview.assert_has("Changed (1):** Stalfos").assert_has("New (1):** Keese"), "Confirm");
    discord.at_once([confirm.clone(), confirm]);
    max.slash("npc show", json!({"npc": "Stalfos"})).assert_has("7/20").assert_has("Power **20**");
    max.slash("npc show", json!({"npc": "Stalfos 2"})).assert_has("7/10");
    max.slash("undo", json!({})).assert_has("1 new, 1 changed");
    max.click(&send(&discord, &max, "pnj.csv", "nom\nOgre"), "Cancel");
    assert_eq!(prepared(&max), before);
}

#[test]
fn an_export_comes_back_unchanged_and_holds_no_formula() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max").french();
    let export = || max.slash("prep export", json!({})).files().remove(0);
    max.click(send(&discord, &max, "modèle.xlsx", &export().bytes[..]).assert_has("Mange-Lampions"), "Confirm");

    for name in ["=1+1", "@SUM(A1)", "-", "007", "'quoted", "a_x0041_b", "2 Têtes, 1 corps", "Fée"] {
        max.slash("npc set", json!({"name": name, "note": format!("+{name}"), "drops": "2 Fée; Clé"}));
        max.slash("prep item", json!({"name": name, "kind": "weapon", "magic": 7, "price": 5}));
    }
    max.slash("prep encounter", json!({"name": "=Nuit", "foes": "2 Mange-Lampions; 007; 2 Têtes, 1 corps"}));
    max.slash("prep shop", json!({"name": "+Halle", "items": "=1+1; Gourdin; Masque du Zora", "price": 9, "stock": 0}));
    let (file, expected) = (export(), prepared(&max));
    let mut zip = zip::ZipArchive::new(Cursor::new(&file.bytes[..])).unwrap();
    assert!(!std::io::read_to_string(zip.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap().contains("<f"));
    send(&discord, &max, &file.name, &file.bytes[..])
        .assert_lacks("Nouveautés")
        .assert_lacks("Modifications")
        .assert_lacks("⚠️");

    let elsewhere = max.at(&discord.guild("Hyrule").general()).gm();
    elsewhere.click(&send(&discord, &elsewhere, &file.name, &file.bytes[..]), "Confirm");
    let names = |records: Vec<Value>| {
        records.iter().map(|record| format!("{} {}", record["kind"], record["data"]["name"])).collect::<Vec<_>>()
    };
    assert_eq!(names(prepared(&elsewhere)), names(expected));
    send(&discord, &max, "back.xlsx", &elsewhere.slash("prep export", json!({})).files()[0].bytes[..])
        .assert_lacks("Modifications");
}
