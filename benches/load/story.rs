//! A GM's story: importing it, reading and searching a large one, and what pictures cost another table.

use std::time::Instant;

use image::{DynamicImage, RgbImage};
use serde_json::json;

use crate::{
    ROUNDS,
    discord::{Discord, Message, User},
    measure::{self, Sample, Samples},
    start_bot,
};

const OPENINGS: usize = 60;
const PHOTOS: usize = 5;

/// A GM at a new table, and how many seconds their import of so many pages took, preview included.
fn prepared(discord: &Discord, pages: usize) -> (User, f64) {
    let gm = discord.user("Max").french().at(&discord.guild("Termina").general()).gm();
    let page = |n: usize| {
        let (level, aloud) =
            (if n.is_multiple_of(10) { "#" } else { "##" }, "La **brume** couvre le marais. ".repeat(12));
        format!(
            "{level} Salle {n}\n\n> {aloud}\n\n{} Voir [[Salle {}]], indice{n}.\n\n",
            "Un piège attend. ".repeat(30),
            n / 2
        )
    };
    let (file, start) = (discord.file("histoire.md", (0..pages).map(page).collect::<String>()), Instant::now());
    gm.click(&gm.slash("prep import", json!({"file": file})), "Confirmer").assert_has("importé");
    (gm, start.elapsed().as_secs_f64())
}

pub fn run() {
    let discord = start_bot(&Discord::new(), "yaht6.db");
    println!("| pages | import |\n|---|---|");
    for pages in [200, 2000] {
        let mut times: Vec<_> = (0..ROUNDS).map(|_| prepared(&discord, pages).1).collect();
        times.sort_by(f64::total_cmp);
        println!("| {pages} | {:.3} s |", times[ROUNDS / 2]);
    }

    let gms = [200, 2000].map(|pages| prepared(&discord, pages).0);
    println!(
        "\n| panel | p50, 200 pages | p50, 2,000 pages | CPU, 200 pages | CPU, 2,000 pages |\n|---|---|---|---|---|"
    );
    let jobs = [
        ("the contents", "salle", r#"story:"Top"~"#),
        ("a page", "indice150", r#"door:"Story"~"#),
        ("a search for a rare word", "indice150", r#"story:"Found"~"#),
        ("a search for words of every page", "piège brume", r#"story:"Found"~"#),
    ];
    for (job, words, address) in jobs {
        let [few, many] = gms.each_ref().map(|gm| {
            let panel = Message::clone(&gm.fill(&gm.slash("show", json!({})), "Chercher", json!({"words": words})));
            let mut samples = Samples::default();
            for _ in 0..ROUNDS {
                samples.push(Sample::of(&discord, || discord.crowd(1, OPENINGS, |_, _| gm.pressing(&panel, address))));
            }
            samples.median()
        });
        println!("| {job} | {:.1} ms | {:.1} ms | {:.1} ms | {:.1} ms |", few.p50, many.p50, few.cpu, many.cpu);
    }
    pictures(&discord, &gms[0]);
}

/// Another table rolls dice while 12-megapixel photos come in.
fn pictures(discord: &Discord, gm: &User) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let (path, shade) =
        (folder.path().join("photo.jpg"), |x: u32, y: u32| [x / 16, y / 12, (x ^ y) % 64].map(|it| it as u8));
    DynamicImage::from(RgbImage::from_fn(4032, 3024, |x, y| shade(x, y).into())).save(&path).expect("a photo");
    let (photo, ana) = (discord.file("photo.jpg", std::fs::read(path).expect("a photo")), discord.user("Ana"));
    let rolls =
        || Sample::of(discord, || discord.crowd(1, 200, |_, _| ana.slashing("dice", json!({"expression": "2d6"}))));
    let report = |when: &str, Sample { p50, p99, .. }| {
        println!("| {when} | {p50:.1} ms | {p99:.1} ms | {:.1} MiB |", measure::resident_mib(discord));
    };
    println!("\n| another table's rolls | p50 | p99 | resident memory |\n|---|---|---|---|");
    report("before", rolls());
    let start = Instant::now();
    let uploads = [(); PHOTOS].map(|()| gm.slashing("show", json!({"picture": photo})).send());
    report(&format!("while {PHOTOS} photos are scaled"), rolls());
    uploads.into_iter().for_each(|upload| drop(upload.wait()));
    let each = start.elapsed().as_secs_f64() / PHOTOS as f64;
    report("after", rolls());
    println!("\nA photo takes at most {each:.2} s.");
}
