//! A story's pages, as GMs and players read them.

use super::evenings::COLOUR;
use crate::{
    campaign::{
        actions::{handouts, story_file::Change},
        pages::{HandoutPage, Unsealing},
        records::{Handout, PendingStory, SealedHandout, StoryPage},
    },
    table::{Id, Lens, Player, Result, Seen, phrase},
    text::{
        Language,
        markdown::{self, Prose},
    },
    ui::{Button, ButtonStyle, Card, Reply, plain, say, styled},
};

/// In characters: what a phone shows at once, and how much a short line weighs.
const PART: usize = 1300;
const PHONE_LINE: usize = 40;

/// These lines, as much at a time as a phone shows. There is at least one part.
pub fn parts(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let (mut parts, mut weight) = (vec![Vec::new()], 0);
    let is_blank = |line: &String| line.trim_start_matches('>').trim().is_empty();
    for line in lines {
        let added = line.chars().count().max(PHONE_LINE);
        if weight > 0 && weight + added > PART && !is_blank(&line) {
            parts.push(Vec::new());
            weight = 0;
        }
        weight += added;
        parts.last_mut().into_iter().for_each(|part| part.push(line.clone()));
    }
    let joined = |mut part: Vec<String>| {
        while part.pop_if(|line| is_blank(line)).is_some() {}
        part.join("\n")
    };
    parts.into_iter().map(joined).collect()
}

fn quoted(prose: &Prose) -> impl Iterator<Item = String> + use<> {
    styled(prose).into_iter().map(|line| format!("> {line}"))
}

/// A page for a GM, with what is read aloud in quotes; and the names that it links to.
pub fn page_lines(page: &StoryPage) -> (Vec<String>, Vec<String>) {
    let (mut lines, mut links) = (Vec::new(), Vec::new());
    for passage in markdown::passages(&page.text) {
        let whole = Prose::for_gms(&passage.text);
        lines.extend((!lines.is_empty()).then(String::new));
        if passage.is_aloud {
            lines.extend(quoted(&Prose::aloud(&passage.text)));
        } else {
            lines.extend(styled(&whole));
        }
        links.extend(whole.links);
    }
    (lines, links)
}

/// That part of what players read, and how many there are. Its pictures come with the first.
pub async fn handout_part(lens: &Lens, handout: &Handout, part: usize) -> Result<(Reply, usize)> {
    let mut parts = parts(styled(&handout.text.prose()));
    let (count, title) = (parts.len(), format!("📜 {}", lens.language().say(handouts::title(handout))));
    let card = Card::new().title(title).description(parts.swap_remove(part.min(count - 1))).colour(COLOUR);
    let pictures = if part == 0 { lens.pictures(&handout.pictures).await? } else { Vec::new() };
    Ok((Reply::card(card).pictures(pictures), count))
}

/// For the table. A long text goes on in private, at each reader's pace.
pub async fn handout_card(lens: &Lens, handout: &Seen<Handout>) -> Result<Reply> {
    let ((card, count), language) = (handout_part(lens, handout, 0).await?, lens.language());
    let more = (count > 1).then(|| HandoutPage(handout.id(), 1).button(plain!(language, "handouts.more")));
    Ok(card.buttons(Vec::from_iter(more.map(|it| it.style(ButtonStyle::Primary)))).with_menu(language))
}

/// It notifies those who may open it, if they are here.
pub fn sealed_handout_card(lens: &Lens, sealed: Id<SealedHandout>, players: &[Player]) -> Reply {
    let language = lens.language();
    let read = Unsealing(sealed).button(plain!(language, "handouts.read")).icon("📜").style(ButtonStyle::Primary);
    Reply::news(language, phrase!("handout-sealed", names = Vec::from_iter(players)))
        .buttons(vec![read])
        .notifying(lens.present(players.iter().map(|player| player.id)))
        .with_menu(language)
}

/// A file's pages, with all that players would read of them. `sections` is how many it has in all.
pub fn preview(language: Language, planned: Vec<(StoryPage, Change)>, sections: usize) -> PendingStory {
    let count = |is_meant: fn(&Change) -> bool| planned.iter().filter(|(_, change)| is_meant(change)).count();
    let new = count(|change| *change == Change::New);
    let changed = count(|change| matches!(change, Change::Rewritten | Change::Moved(_)));
    let pictures: usize = planned.iter().map(|(page, _)| Prose::for_gms(&page.text).pictures).sum();
    let mut lines = Vec::from_iter((pictures > 0).then(|| say!(language, "story-preview-pictures", n = pictures)));
    for (page, change) in &planned {
        lines.push(match change {
            Change::New => say!(language, "story-preview.new", title = &page.title),
            Change::Rewritten => say!(language, "story-preview.changed", title = &page.title),
            Change::Moved(from) => say!(language, "story-preview.moved", title = &page.title, from = from),
            Change::Reordered => continue,
        });
        lines.extend(quoted(&page.aloud().prose()));
    }
    let summary = phrase!("story-summary", new = new, changed = changed, same = sections - new - changed);
    PendingStory { pages: planned.into_iter().map(|(page, _)| page).collect(), summary, preview: parts(lines) }
}
