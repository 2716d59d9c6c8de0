//! What a spreadsheet would change, what is unclear or wrong in it, and the export.

use super::{items::priced, pieces::abridged};
use crate::{
    games::yaht6::{
        actions::{
            lots,
            spreadsheet::{Export, Outcome, Plan, Question},
        },
        records::{PendingPrep, SheetRow, Shelf, Ware},
    },
    rules::yaht6::{
        character::Gear,
        damage::{Element, Vulnerabilities},
        npc::Npc,
    },
    table::{Phrase, phrase},
    text::{Language, Name, Word},
    ui::{Answer, Reply, limits, plain, say},
};

/// So many fit in a message.
const FAULTS: usize = 15;
/// On a page.
const THINGS: usize = 12;
/// Of a note, or of a list of drops.
const QUOTED: usize = 40;

pub fn exported(language: Language, Export { books, is_template }: Export) -> Reply {
    let (stem, count) = (plain!(language, "prep.file"), books.len());
    let message = |(number, book): (usize, _)| match count {
        1 => Reply::text(say!(language, "prep-exported", template = is_template)).file(&format!("{stem}.xlsx"), book),
        _ => Reply::text(say!(language, "prep-exported-part", number = number, count = count))
            .file(&format!("{stem}-{number}.xlsx"), book),
    };
    let messages = (1..).zip(books).map(message).map(|reply| reply.with_menu(language).to(Answer::Private));
    messages.reduce(Reply::then_private).unwrap_or_else(Reply::silence)
}

pub fn question(language: Language, Question { rows, .. }: &Question) -> String {
    let row = |row: &SheetRow| {
        say!(language, "prep-ask.row", row = row.number, text = limits::clip(&row.label().to_string(), QUOTED))
    };
    let question = say!(language, "prep-ask.what", tab = &rows[0].tab, doubtful = rows[0].is_doubtful);
    format!("{question}\n{}", abridged(language, rows.iter().map(row)))
}

/// That part of the preview or else its last, its number, and how many parts there are.
pub fn preview(language: Language, file: &PendingPrep, plan: &Plan, page: usize) -> (String, usize, usize) {
    let summary = summary(language, file, plan);
    let page_of = |number: usize| language.lines(figures(plan).skip(number * THINGS).take(THINGS).map(|it| it()));
    let opening = format!("{summary}\n\n{}", page_of(0));
    // A long summary has the first page to itself.
    let is_apart = opening.chars().count() > limits::CARD_TEXT;
    let count = figures(plan).count().div_ceil(THINGS).max(1) + usize::from(is_apart);
    let number = page.min(count - 1);
    let text = match number {
        0 if is_apart => summary,
        0 => opening,
        _ => page_of(number - usize::from(is_apart)),
    };
    (text, number, count)
}

fn summary(language: Language, file: &PendingPrep, plan: &Plan) -> String {
    let list = |heading: Phrase, names: Vec<&str>| {
        let heading = language.say(heading.with("n", names.len()));
        (!names.is_empty())
            .then(|| format!("{heading} {}", abridged(language, names.into_iter().map(|name| language.say(name)))))
    };
    let named = |outcome| plan.names(outcome).into_iter().map(|name| &**name).collect();
    let (removed, restocked) = (plan.removed(), plan.restocked());
    // Those that were only counted are past what the list has room for.
    let row = |index: usize| match file.ignored_rows.get(index) {
        Some((tab, row, text)) => say!(language, "prep-preview.row", tab = tab, row = *row, text = text),
        None => "…".repeat(limits::CARD_TEXT),
    };
    let rows = abridged(language, (0..file.ignored_row_count).map(row));
    let lines = [
        list(phrase!("prep-preview.new"), named(Outcome::New)),
        list(phrase!("prep-preview.changed"), named(Outcome::Changed)),
        list(phrase!("prep-preview.removed"), removed.iter().map(String::as_str).collect()),
        list(phrase!("prep-preview.restocked"), restocked.iter().map(String::as_str).collect()),
        list(phrase!("prep-preview.columns"), file.ignored_columns.iter().map(String::as_str).collect()),
        list(phrase!("prep-preview.tabs"), file.ignored_tabs.iter().map(String::as_str).collect()),
        (!rows.is_empty())
            .then(|| format!("{} {rows}", say!(language, "prep-preview.rows", n = file.ignored_row_count))),
        list(phrase!("prep-preview.unchanged"), named(Outcome::Unchanged)),
        guess(file).map(|guess| language.say(guess)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// A line that is worded only if its page is shown.
type Line<'a> = Box<dyn FnOnce() -> Phrase + 'a>;

/// Each thing as it would stand, then each place in an encounter or a shop.
fn figures(plan: &Plan) -> impl Iterator<Item = Line<'_>> {
    fn line<'a>(word: impl FnOnce() -> Phrase + 'a) -> Line<'a> {
        Box::new(word)
    }
    let npcs = plan.npcs.iter().map(|(_, npc)| line(|| npc_line(npc)));
    let wares = plan.wares.iter().map(|(_, ware)| line(|| ware_line(ware)));
    let foes = plan.encounters.iter().flat_map(|(_, encounter)| {
        let foe = |lot| phrase!("prep-read.foe", place = &encounter.name, foe = lots::write(std::slice::from_ref(lot)));
        encounter.foes.iter().map(move |lot| line(move || foe(lot)))
    });
    let shelves =
        plan.shops.iter().flat_map(|(_, shop)| shop.shelves.iter().map(|it| line(|| shelf_line(&shop.name, it))));
    npcs.chain(wares).chain(foes).chain(shelves)
}

fn npc_line(npc: &Npc) -> Phrase {
    let base = |(attribute, base)| phrase!("item-base", attribute = attribute, base = base);
    let mut details: Vec<_> = npc.attributes.to_bases().into_iter().map(base).collect();
    details.push(phrase!("item-bar", bar = npc.hearts.max_hp()));
    details.extend(unusual(npc.vulnerabilities));
    details.extend(npc.attacks.iter().map(|attack| super::gm::attack_line(npc, attack)));
    details.extend(npc.parts.iter().map(|part| phrase!("harm-part", part = &part.name, power = part.power)));
    details.extend((npc.loot_dice > 0).then(|| phrase!("prep-read.loot", n = npc.loot_dice)));
    let drops = limits::clip(&lots::write(&npc.drops), QUOTED);
    details.extend((!drops.is_empty()).then(|| phrase!("prep-read.drops", items = drops)));
    details.extend(npc.note.as_deref().map(note));
    phrase!("prep-read.npc", name = &npc.name, details = details)
}

fn ware_line(ware: &Ware) -> Phrase {
    let weaknesses = if let Gear::Mask(Some(mask)) = &ware.kind { unusual(mask.vulnerabilities) } else { Vec::new() };
    let effect = [ware.effect.text.as_deref(), ware.effect.lasts.as_deref(), ware.effect.tick.as_deref()];
    let effect = effect.into_iter().flatten().map(|text| phrase!("purpose.text", text = limits::clip(text, QUOTED)));
    let details = weaknesses.into_iter().chain(effect).chain(ware.note.as_deref().map(note));
    followed(priced(&ware.item(1), ware.price), details)
}

fn shelf_line(shop: &Name, Shelf { item, price, stock }: &Shelf) -> Phrase {
    let line = phrase!("prep-read.shelf", place = shop, item = item);
    let line = price.iter().fold(line, |line, price| phrase!("ware-priced", item = line, price = *price));
    stock.iter().fold(line, |line, stock| phrase!("shop-line-stock", item = line, n = *stock))
}

fn followed(line: Phrase, details: impl Iterator<Item = Phrase>) -> Phrase {
    details.fold(line, |line, detail| phrase!("prep-read.more", line = line, detail = detail))
}

fn unusual(all: Vulnerabilities) -> Vec<Phrase> {
    let line = |element: &Element| {
        phrase!("vulnerability", kind = element.word(), element = *element, percent = all[*element].percent())
    };
    Element::ALL.iter().filter(|element| all[**element] != Vulnerabilities::default()[**element]).map(line).collect()
}

fn note(text: &str) -> Phrase {
    phrase!("prep-read.note", text = limits::clip(text, QUOTED))
}

fn guess(file: &PendingPrep) -> Option<Phrase> {
    file.guess.as_ref().map(|encoding| phrase!("prep-guessed", encoding = encoding))
}

pub fn faults(language: Language, file: &PendingPrep, faults: Vec<Phrase>) -> String {
    let more = (faults.len() > FAULTS).then(|| phrase!("party.more", n = faults.len() - FAULTS));
    let heading = phrase!("prep-faults", n = faults.len());
    let lines = [heading].into_iter().chain(faults.into_iter().take(FAULTS)).chain(more).chain(guess(file));
    language.lines(lines)
}
