//! The GM's pages and pictures, at a table of any game.

mod files;
mod games;
mod pages;
mod pictures;
mod showing;

use image::{DynamicImage, Rgb, RgbImage};
use serde_json::json;

use crate::discord::*;

/// Each secret has `SECRET` in it.
pub const STORY: &str = "\
# Bourg-Clocher

> La **grande horloge** domine la place. Un *grondement* monte du sol.

Le maire ment, SECRET-1. Voir [[Cave SECRET-2]], [[Embuscade]] et [[Bazar]].

## L’auberge

> Anju vous sourit. %% SECRET-3 %% Une [[Cave SECRET-2|trappe]] grince.
Elle attend Kafei, SECRET-4.

Si on la questionne :

> « Il reviendra, @everyone le sait. »

### Cave SECRET-2

> Il y fait froid, SECRET-5.

# Marais SECRET-6

Un cœur y est caché.
";

/// Max runs the table, in French, for Ana and Bob.
fn table(discord: &Discord) -> (User, User, User) {
    let [ana, bob] = ["Ana", "Bob"].map(|name| discord.user(name).french());
    let max = discord.user("Max").french().gm();
    for player in [&ana, &bob] {
        player.slashing("dice", json!({"expression": "1d1"})).off_the_record().run();
    }
    (max, ana, bob)
}

fn preview(discord: &Discord, gm: &User, name: &str, file: impl AsRef<[u8]>) -> Reply {
    gm.slash("prep import", json!({"file": discord.file(name, file)}))
}

/// Gives the story's contents.
pub fn import(discord: &Discord, gm: &User, story: &str) -> Reply {
    gm.click(&preview(discord, gm, "histoire.md", story), "Confirmer")
}

fn export(gm: &User) -> String {
    let reply = gm.slash("prep export", json!({}));
    reply.follow_ups().last().unwrap_or(&reply).files()[0].text()
}

fn latest(discord: &Discord) -> Message {
    discord.messages_in(&discord.general()).remove(0)
}

/// The Story panel, where that GM left it.
fn story(gm: &User) -> Reply {
    gm.click(&gm.slash("gm screen", json!({})), "Histoire")
}

fn find(gm: &User, words: &str) -> Reply {
    gm.fill(&story(gm), "Chercher", json!({"words": words}))
}

fn handouts(player: &User) -> Reply {
    player.tap(&player.slash("play", json!({})), &["Plus", "Documents"])
}

/// Red on its left half, and blue of that `shade` on its right, in the format of that extension.
pub fn picture(width: u32, height: u32, shade: u8, extension: &str) -> Vec<u8> {
    let row = [[255, 0, 0].repeat(width as usize / 2), [0, 0, shade].repeat((width - width / 2) as usize)].concat();
    saved(RgbImage::from_raw(width, height, row.repeat(height as usize)).unwrap(), extension)
}

fn saved(picture: image::ImageBuffer<Rgb<u8>, Vec<u8>>, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture").with_extension(extension);
    DynamicImage::from(picture).save(&path).unwrap();
    std::fs::read(path).unwrap()
}
