//! The sheet as a picture, over `backdrop.svg`. The tabs have in text every fact that it shortens.

use super::{
    lettering::{fit, legible, width},
    text::SheetText,
};
use crate::{
    games::yaht6::actions::traits,
    rules::yaht6::{
        attribute::{Attribute, Base},
        character::{Gear, Item, Side, Trait},
        damage::Element,
        health::{HEART, MAX_HEARTS},
    },
    text::Word,
    ui::{picture::escape_xml, plain},
};

const LEFT: f32 = 44.0;
const RIGHT: f32 = 856.0;
/// Where the perks and flaws start.
const MIDDLE: f32 = 450.0;
const LINE: f32 = 31.0;

const WHITE: &str = "#f6f2ff";
const PALE: &str = "#b9b0dd";
const GOLD: &str = "#e6c36a";
const ROSE: &str = "#ff9db0";

#[derive(Clone, Copy)]
struct Pen {
    size: f32,
    colour: &'static str,
    is_bold: bool,
    anchor: &'static str,
}

const BODY: Pen = Pen { size: 21.0, colour: WHITE, is_bold: false, anchor: "start" };
const BOLD: Pen = Pen { is_bold: true, ..BODY };
const HEADING: Pen = Pen { size: 17.0, colour: GOLD, ..BOLD };

impl Pen {
    fn write(self, x: f32, y: f32, text: &str) -> String {
        let Self { size, colour, is_bold, anchor } = self;
        let (weight, text) = (if is_bold { "bold" } else { "normal" }, escape_xml(text));
        format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="{weight}" fill="{colour}" text-anchor="{anchor}">{text}</text>"#
        )
    }

    /// How many ems of [`width`] that many pixels hold.
    fn room(self, pixels: f32) -> f32 {
        pixels / self.size / if self.is_bold { 1.0 } else { 0.9 }
    }
}

pub fn svg(page: &SheetText) -> String {
    let parts = [header(page), hearts(page), pad(page), vulnerabilities(page), trait_lists(page), gear(page)];
    let backdrop = include_str!("backdrop.svg");
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="900" height="760">{backdrop}{}</svg>"#, parts.concat())
}

fn header(page: &SheetText) -> String {
    let SheetText { language, sheet, standing, .. } = page;
    let rupees = sheet.rupees.to_string();
    let purse = Pen { size: 32.0, anchor: "end", ..BOLD };
    let gem = RIGHT - width(&rupees) * purse.size - 38.0;

    let name = legible(&sheet.name).or_else(|| legible(&sheet.race)).unwrap_or_default();
    let room = gem - LEFT - 20.0;
    let title = Pen { size: (room / width(&name)).floor().clamp(26.0, 48.0), ..BOLD };

    let (virtue, vice) = (u8::from(standing.virtue), u8::from(standing.vice()));
    let ranks = plain!(language, "standing", virtue = virtue, vice = vice);
    let small = Pen { colour: PALE, ..BODY };
    let identity = legible(&language.plain(page.identity())).unwrap_or_default();
    [
        title.write(LEFT, 78.0, &fit(&name, title.room(room))),
        format!(r##"<use href="#gem" x="{gem}" y="40"/>"##),
        purse.write(RIGHT, 74.0, &rupees),
        small.write(LEFT, 114.0, &fit(&identity, small.room(600.0))),
        Pen { anchor: "end", ..small }.write(RIGHT, 114.0, &ranks),
    ]
    .concat()
}

fn hearts(page: &SheetText) -> String {
    let SheetText { language, sheet, .. } = page;
    let figure = page
        .fate()
        .map_or_else(|| sheet.hearts.to_string(), |fate| format!("{} · {}", sheet.hearts, language.plain(fate)));
    let pen = Pen { size: 24.0, colour: if sheet.is_alive() { WHITE } else { ROSE }, ..BOLD };
    let count = sheet.hearts.hearts().min(MAX_HEARTS);
    let step = ((RIGHT - LEFT - width(&figure) * pen.size - 8.0) / count as f32).min(42.0);
    let heart = |place: u32| {
        let quarters = sheet.hearts.hp().saturating_sub(place * HEART).min(HEART);
        let filling = match quarters {
            0 => String::new(),
            _ => format!(r##"<use href="#heart" fill="#f0405a" clip-path="url(#quarters-{quarters})"/>"##),
        };
        let (x, y, scale) = (LEFT + step * place as f32, 152.0 - step * 0.42, step / 36.0);
        format!(
            r##"<g transform="translate({x} {y}) scale({scale})"><use href="#heart" fill="#171330"/>{filling}<use href="#heart" fill="none" stroke="#ffd9df" stroke-width="1.5"/></g>"##
        )
    };
    (0..count).map(heart).chain([pen.write(LEFT + step * count as f32 + 8.0, 161.0, &figure)]).collect()
}

/// The book lays the attributes out as the four buttons of a pad.
fn pad(page: &SheetText) -> String {
    let button = |(attribute, base): (Attribute, &Base)| {
        let (x, y, fill, colour) = match attribute {
            Attribute::Talent => (226.0, 279.0, "#2f6fe0", WHITE),
            Attribute::Power => (315.0, 368.0, "#d9343f", WHITE),
            Attribute::Dexterity => (226.0, 457.0, "#f2c230", "#241c05"),
            Attribute::Magic => (137.0, 368.0, "#1c8f4e", WHITE),
        };
        let pen = Pen { size: 42.0, colour, anchor: "middle", ..BOLD };
        let disc = format!(
            r#"<circle cx="{x}" cy="{y}" r="58" fill="{fill}" stroke="{WHITE}" stroke-opacity="0.35" stroke-width="3"/>"#
        );
        disc + &pen.write(x, y + 5.0, &base.to_string())
            + &Pen { size: 16.0, ..pen }.write(x, y + 28.0, &page.language.plain(attribute))
    };
    page.sheet.bases().iter().map(button).collect()
}

fn vulnerabilities(page: &SheetText) -> String {
    let badge = |(element, x): (&Element, f32)| {
        let percent = page.sheet.current_vulnerabilities()[*element].percent();
        let colour = match percent {
            ..100 => "#8af0b8",
            100 => WHITE,
            _ => ROSE,
        };
        let figure = Pen { colour, ..BOLD }.write(x + 34.0, 581.0, &plain!(page.language, "percent", figure = percent));
        format!(r##"<use href="#{}" x="{x}" y="556"/>{figure}"##, element.word())
    };
    Element::ALL.iter().zip([LEFT, LEFT + 128.0, LEFT + 256.0]).map(badge).collect()
}

/// The first entries, leaving the last place to say how many more there are.
fn shortlist<T>(
    page: &SheetText,
    all: &[T],
    places: usize,
    draw: impl Fn(&T, f32, f32) -> String,
    at: impl Fn(usize) -> (f32, f32),
) -> String {
    let shown = if all.len() > places { places - 1 } else { all.len() };
    let rest = match all.len() - shown {
        0 => all.is_empty().then(|| "—".to_owned()),
        more => Some(plain!(page.language, "sheet-more", n = more)),
    };
    let entries = all[..shown].iter().enumerate().map(|(place, entry)| draw(entry, at(place).0, at(place).1));
    entries.chain(rest.map(|rest| Pen { colour: PALE, ..BODY }.write(at(shown).0, at(shown).1, &rest))).collect()
}

fn trait_lists(page: &SheetText) -> String {
    const LINES: usize = 10;
    let SheetText { language, sheet, catalogue, .. } = page;
    let perk_lines = sheet.perks.len().clamp(1, LINES - sheet.flaws.len().clamp(1, 3));
    let list = |side: Side, top: f32, lines: usize, colour: &'static str| {
        let entry = |held: &Trait, x: f32, y: f32| {
            let name = legible(catalogue.name_of(&held.id)).unwrap_or_else(|| language.plain(side));
            let order = catalogue.get(&held.id).map(traits::order).unwrap_or_default();
            BODY.write(x, y, &fit(&name, BODY.room(RIGHT - x - 56.0)))
                + &Pen { size: 19.0, colour, anchor: "end", ..BODY }.write(RIGHT, y, &order)
        };
        let heading = plain!(language, "trait-heading", side = side.word()).to_uppercase();
        let at = |place: usize| (MIDDLE, top + LINE * (place + 1) as f32);
        Pen { colour, ..HEADING }.write(MIDDLE, top, &heading) + &shortlist(page, sheet.traits(side), lines, entry, at)
    };
    let below = 224.0 + LINE * (perk_lines + 1) as f32 + 14.0;
    list(Side::Perk, 224.0, perk_lines, GOLD) + &list(Side::Flaw, below, LINES - perk_lines, ROSE)
}

fn gear(page: &SheetText) -> String {
    const COLUMN: f32 = 274.0;
    let entry = |item: &&Item, x: f32, y: f32| {
        let name = legible(&item.name).unwrap_or_else(|| page.language.plain(item.kind.kind()));
        let after = match (&item.kind, item.quantity) {
            (Gear::Shield { hearts, .. }, 1) => format!(" {hearts}"),
            (_, 1) => String::new(),
            (_, quantity) => format!(" ×{quantity}"),
        };
        let pen = Pen { size: 19.0, ..BODY };
        let fill = if item.equipped { GOLD } else { "none" };
        let dot = format!(
            r#"<circle cx="{}" cy="{}" r="5" fill="{fill}" stroke="{GOLD}" stroke-width="1.5"/>"#,
            x + 6.0,
            y - 7.0
        );
        dot + &pen.write(x + 20.0, y, &(fit(&name, pen.room(COLUMN - 28.0) - width(&after)) + &after))
    };
    let at = |place: usize| (LEFT + COLUMN * (place % 3) as f32, 668.0 + 29.0 * (place / 3) as f32);
    HEADING.write(LEFT, 637.0, &plain!(page.language, "sheet-items").to_uppercase())
        + &shortlist(page, &page.gear(), 9, entry, at)
}
