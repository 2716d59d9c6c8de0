//! A GM's preparation: importing a spreadsheet, and opening panels over a large one.

use std::time::Instant;

use serde_json::json;

use crate::{
    ROUNDS,
    discord::{Discord, Message, User},
    measure::{Sample, Samples},
    start_bot,
};

const OPENINGS: usize = 200;

/// A GM at a new table that has a character, and how many seconds their import of so many rows took, preview included.
fn prepared(discord: &Discord, rows: usize, with_items: bool) -> (User, f64) {
    let gm = discord.user("Max").french().at(&discord.guild("Termina").general()).gm();
    gm.slash("character create", json!({"name": "Aria", "race": "Hylien", "virtue": "courage"}));
    let row = |n: usize| match n % 2 {
        1 if with_items => format!("arme;Épée {n};20;;;;{n};Boutique {};2;\n", n / 40),
        _ => format!("pnj;Stalfos {n};20;2,5;200 %;Salle {};;;2;Craint le feu\n", n / 8),
    };
    let csv = format!(
        "type;nom;pui;cœurs;feu;rencontre;prix;boutique;nombre;note\n{}",
        (0..rows).map(row).collect::<String>()
    );
    let (file, start) = (discord.file("prep.csv", csv), Instant::now());
    gm.click(&gm.slash("prep import", json!({"file": file})), "Confirmer").assert_has("importé");
    (gm, start.elapsed().as_secs_f64())
}

pub fn run() {
    let discord = start_bot(&Discord::new(), "yaht6.db");
    println!("| rows | import |\n|---|---|");
    for rows in [500, 5000] {
        let mut times: Vec<_> = (0..ROUNDS).map(|_| prepared(&discord, rows, true).1).collect();
        times.sort_by(f64::total_cmp);
        println!("| {rows} | {:.3} s |", times[ROUNDS / 2]);
    }

    let gms = [5, 500].map(|npcs| prepared(&discord, npcs, false).0);
    println!("\n| panel | p50, 5 NPCs | p50, 500 NPCs | ratio |\n|---|---|---|---|");
    let pages: [&[&str]; 6] = [
        &["MJ"],
        &["MJ", "Demander"],
        &["MJ", "Adversaires"],
        &["MJ", "Santé"],
        &["MJ", "Prépa"],
        &["MJ", "Prépa", "PNJ"],
    ];
    for path in pages {
        let mut samples: [Samples; 2] = Default::default();
        for (gm, samples) in gms.iter().zip(&mut samples) {
            let panel = path[..path.len() - 1]
                .iter()
                .fold(gm.slash("help", json!({})), |panel, button| gm.click(&panel, *button));
            let (panel, button) = (Message::clone(&panel), panel.button(path[path.len() - 1]));
            (0..ROUNDS).for_each(|_| {
                samples.push(Sample::of(&discord, || discord.crowd(1, OPENINGS, |_, _| gm.pressing(&panel, &button))))
            });
        }
        let [few, many] = samples.map(|samples| samples.median().p50);
        println!("| {} | {few:.2} ms | {many:.2} ms | {:.2} |", path.join(" › "), many / few);
    }
}
