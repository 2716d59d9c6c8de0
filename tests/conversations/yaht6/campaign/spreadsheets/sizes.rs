//! Files at the limits and past them.

use serde_json::{Value, json};

use super::{
    books::{edited, ods, xls, xlsx, zipped},
    prepare, prepared, send,
};
use crate::discord::*;

#[test]
fn what_is_too_large_or_no_spreadsheet_is_refused_with_its_cause() {
    let discord = Discord::with_bot();
    let (max, ana) = (discord.gm("Max"), discord.user("Ana"));
    let rows = |count: usize| format!("type,name\n{}", (0..count).map(|n| format!("npc,K{n}\n")).collect::<String>());
    let (small, names) = ([("PNJ", "Nom\nLobo")], (0..200).map(|n| n.to_string()).collect::<Vec<_>>());
    let repeated = edited(&ods(&small), "content.xml", |xml| {
        xml.replace("<table:table-row>", r#"<table:table-row table:number-rows-repeated="9000">"#)
            .replace("office:value-type", r#"table:number-columns-repeated="9000" office:value-type"#)
    });
    let shared =
        edited(&xlsx(&[small[0], ("Copie", "")]), "xl/_rels/workbook.xml.rels", |xml| xml.replace("sheet2", "sheet1"));
    for (bytes, cause) in [
        (rows(20_001).into_bytes(), "more than 20000 rows"),
        (rows(5501).into_bytes(), "holds 5500 at most"),
        (zipped(&[("xl/workbook.xml", &vec![b' '; 33 << 20])]), "32 MiB once unzipped"),
        (repeated, "a million cells"),
        (vec![b','; 10 << 20], "no row under a `name`"),
        (format!("type,name\n{}", ",x".repeat(4 << 20)).into_bytes(), "a million cells"),
        (xlsx(&names.iter().map(|name| (name.as_str(), "")).collect::<Vec<_>>()), "150 tabs"),
        (shared, "too large"),
        (xls(&[("PNJ", &format!("{}\n", "x".repeat(4000)).repeat(9000))]), "too large"),
        (xlsx(&small)[..900].to_vec(), "damaged"),
        (xls(&small)[..900].to_vec(), "damaged"),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), "not CSV, XLSX, ODS or XLS"),
        (b"a,b\n1,2".to_vec(), "no row under a `name`"),
        (b"type,name,nom\nnpc,a,b".to_vec(), "two `name` columns"),
        (b"type,name,note\nnpc,a,\"oops\nnpc,b,\n".to_vec(), "opens on row 2"),
    ] {
        send(&discord, &max, "file", bytes).assert_has(cause);
    }
    send(&discord, &ana, "file", rows(1)).assert_has("Only this table's GM");
}

#[test]
fn blank_cells_are_no_weight() {
    let discord = Discord::with_bot();
    let (max, rows) = (discord.gm("Max"), (0..1000).map(|n| format!("K{n}\n")).collect::<String>());
    send(&discord, &max, "far.ods", ods(&[("PNJ", &format!("Nom\n{rows}"))])).assert_has("New (1000)");
    let padded = format!("Nom\n{rows}").replace('\n', &format!("{}\n", ";".repeat(1023)));
    send(&discord, &max, "pnj.csv", padded).assert_has("New (1000)");
}

/// Exports all that Max has prepared, imports it on another server, and says in how many files.
fn carry_over(discord: &Discord, max: &User) -> usize {
    let (reply, elsewhere) = (max.slash("prep export", json!({})), max.at(&discord.guild("Hyrule").general()).gm());
    let files: Vec<_> = reply.files().into_iter().chain(reply.follow_ups().iter().flat_map(Message::files)).collect();
    for file in &files {
        elsewhere.click(send(discord, &elsewhere, &file.name, &file.bytes[..]).assert_lacks("⚠️"), "Confirm");
    }
    let library = |gm| prepared(gm).iter().map(|record| (record["kind"].clone(), record["data"].clone())).collect();
    let (here, there): (Vec<(Value, Value)>, Vec<_>) = (library(max), library(&elsewhere));
    assert_eq!((here.len(), here.iter().zip(&there).find(|(here, there)| here != there)), (there.len(), None));
    files.len()
}

#[test]
fn a_full_library_comes_back_from_its_export() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    let npcs = (0..5500).map(|n| format!("npc,K{n},{},E{},,\n", n % 999, n % 5000));
    let wares = (0..5000).map(|n| format!("weapon,W{n},{},,S{},{n}\n", n % 999, n % 10));
    prepare(
        &discord,
        &max,
        &format!("type,name,power,encounter,shop,price\n{}", npcs.chain(wares).collect::<String>()),
    );
    assert_eq!(carry_over(&discord, &max), 1);
}

#[test]
fn more_shelves_than_a_file_holds_are_exported_in_several() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    for shops in [0..21, 21..41] {
        let rows = shops.flat_map(|shop| (0..500).map(move |n| format!("other,W{n},S{shop}\n")));
        prepare(&discord, &max, &format!("type,name,shop\n{}", rows.collect::<String>()));
    }
    assert_eq!(carry_over(&discord, &max), 2);
}

#[test]
fn names_that_look_like_anything_else_come_back_in_their_order() {
    let discord = Discord::with_bot();
    let max = discord.gm("Max");
    for name in ["Total", "Nom", "Prix", "Armes", "* note", "#REF!", "19.125", "-"] {
        max.slash("npc set", json!({"name": name, "note": name}));
        max.slash("prep item", json!({"name": name, "kind": "other", "note": "Type", "price": 5}));
    }
    max.slash("prep encounter", json!({"name": "-", "foes": "Prix; 2 Total; Nom"}));
    max.slash("prep encounter", json!({"name": "Vide", "foes": "Armes"}));
    max.slash("prep delete", json!({"among": "npcs", "name": "Armes"}));
    max.slash("prep shop", json!({"name": "Total"}));
    max.slash("prep shop", json!({"name": "Nom", "items": "Prix; Total"}));
    max.slash("prep shop", json!({"name": "Port", "items": "Total; Nom; Prix", "price": 5, "stock": 0}));
    assert_eq!(carry_over(&discord, &max), 1);
}
