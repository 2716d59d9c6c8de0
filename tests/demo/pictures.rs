//! The docs' pictures of play. `UPDATE_PICTURES=1 cargo test --test demo pictures` redraws them in `docs/images`.

use std::{env, fs};

use crate::page::Page;

const WINDOW: (u32, u32) = (1240, 920);

fn save(page: &Page, name: &str) {
    page.browser.evaluate(
        "document.activeElement.blur();
         for (const it of document.querySelectorAll('.notification')) it.remove();
         for (const it of document.querySelectorAll('.scroller')) it.scrollTop = 0",
    );
    let picture = page.picture();
    assert!(picture.starts_with(b"\x89PNG"));
    if env::var_os("UPDATE_PICTURES").is_some() {
        fs::write(format!("{}/docs/images/{name}.png", env!("CARGO_MANIFEST_DIR")), picture).unwrap();
    }
}

/// `word` picks the label of this language, from the English and the French one.
fn draw(language: &str, word: fn(&'static str, &'static str) -> &'static str) {
    let Some(page) = Page::open(language, WINDOW, "4,4,1,2,6") else { return };
    let [max, ana, bob] = page.phones();
    max.tap(word("GM", "MJ")).sees("Tobrak");
    bob.tap(word("Sheet", "Fiche"));
    ana.tap(word("Roll", "Jet"));
    save(&page, &format!("gm-{language}"));

    ana.taps(&[word("Throw", "Lancer"), "4"]).has("img[alt='die 4 held']");
    max.tap(word("GM", "MJ"));
    bob.tap(word("Sheet", "Fiche"));
    save(&page, &format!("player-{language}"));
}

#[test]
fn in_english() {
    draw("en", |english, _| english);
}

#[test]
fn in_french() {
    draw("fr", |_, french| french);
}
