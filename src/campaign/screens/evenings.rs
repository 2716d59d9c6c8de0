//! The cards that open and close an evening.

use super::party::{headline, name_and_state};
use crate::{
    campaign::{
        actions::handouts,
        pages::{Chronicle, Handouts, NotebookPage},
        records::{self, Belongings, Evening, GameSession, Member, Note, Notebook, PastMember, StoppingPoint},
    },
    table::{Arg, Lens, Phrase, Result, Slot, UserId, phrase},
    text::Language,
    ui::{Card, Excerpt, Field, Reply, limits, plain, say},
};

pub const COLOUR: u32 = 0xb0_8a_4a;
/// Of notes and of characters, on a card. The notebook and the chronicle have them all.
const LISTED: usize = 8;
const LISTED_NOTE: usize = 200;

pub fn stopping_point_field() -> Field<StoppingPoint> {
    Field::line(phrase!("chronicle.question")).example(phrase!("chronicle.example")).paragraph()
}

pub fn past_line(member: &PastMember) -> Phrase {
    let figures = member
        .figures
        .map(|(hearts, rupees)| phrase!("chronicle-figures", hearts = hearts.to_string(), rupees = rupees));
    name_and_state(&member.name, member.is_alive, figures.map(Arg::from).or(member.state.as_ref().map(Arg::from)))
}

/// Where the story stopped, the party, and what was left open.
pub fn summary(language: Language, story: Option<&StoppingPoint>, party: Vec<Phrase>, open: &[Note]) -> String {
    let more = |count: usize| (count > LISTED).then(|| say!(language, "party.more", n = count - LISTED));
    let mut lines: Vec<_> = story.iter().map(|story| say!(language, "chronicle-story", story = *story)).collect();
    lines.extend(party.iter().take(LISTED).map(|line| language.say(line.clone())).chain(more(party.len())));
    lines.extend((!open.is_empty()).then(|| format!("**{}**", say!(language, "chronicle.open"))));
    let note = |note: &Note| say!(language, "sheet-note-line", note = limits::clip(note, LISTED_NOTE));
    lines.extend(open.iter().take(LISTED).map(note).chain(more(open.len())));
    lines.join("\n")
}

/// The news of a start, above how the last evening ended and where things stand now.
pub async fn opening(lens: &Lens, party: &[Member], news: Vec<Phrase>) -> Result<Reply> {
    let language = lens.language();
    let mut reply = Reply::default();
    if let Some(last) = lens.list::<Evening>(None).await?.pop() {
        let open: Vec<_> = records::notes(lens, Notebook::Table).await?.iter().map(|note| note.text.clone()).collect();
        let text = summary(language, last.story.as_ref(), party.iter().map(headline).collect(), &open);
        let card = Card::new().title(say!(language, "chronicle.previously")).description(text).colour(COLOUR);
        reply = Reply::card(card).buttons(vec![NotebookPage::shortcut(language)]);
    }
    Ok(reply.saying(language.lines(news)).with_menu(language))
}

/// Nothing for someone who joined along the way.
fn gains_and_losses(member: &Member, session: &GameSession) -> Vec<Phrase> {
    let outset = session.outset.iter().find(|(sheet, _)| *sheet == member.sheet).map(|(_, outset)| outset);
    let Some((before, now)) = outset.zip(member.belongings.as_ref()) else { return Vec::new() };
    let line = |(heading, more, less): (Phrase, &Belongings, &Belongings)| {
        let surplus = more.iter().map(|(name, count)| (name, count.saturating_sub(*less.get(name).unwrap_or(&0))));
        let thing = |(name, count): (&String, u32)| phrase!("session-thing", name = name, n = count);
        let things: Vec<_> = surplus.filter(|(_, count)| *count > 0).map(thing).collect();
        things.chunks(LISTED).map(|things| heading.clone().with("things", things.to_vec())).collect::<Vec<_>>()
    };
    [(phrase!("session-gained"), now, before), (phrase!("session-lost"), before, now)]
        .into_iter()
        .flat_map(line)
        .collect()
}

/// It counts only what the whole table saw, and was not undone.
pub async fn recap(lens: &Lens, party: &[Member], session: GameSession) -> Result<Reply> {
    let (language, counted) = (lens.language(), lens.counted_since(session.since).await?);
    let counts_of = |user: Option<UserId>| -> Vec<Phrase> {
        counted.iter().filter(|(subject, _)| *subject == user).map(|(_, count)| count.clone()).collect()
    };
    let mut lines = Vec::new();
    for seat in lens.seats().await? {
        let counts = counts_of(Some(seat.player.id));
        if let Some(member) = party.iter().find(|member| member.player.id == seat.player.id) {
            lines.push(language.say(headline(member)));
            lines.extend(gains_and_losses(member, &session).into_iter().map(|line| language.say(line)));
        } else if !counts.is_empty() {
            lines.push(say!(language, "session-player", player = &seat.player));
        }
        lines.extend((!counts.is_empty()).then(|| language.say(counts)));
    }
    let shared = counts_of(None);
    lines.extend((!shared.is_empty()).then(|| say!(language, "session-table", counts = shared)));
    let mut shown = records::handouts(lens).await?;
    shown.retain(|handout| handout.position >= Some(session.since));
    let titles: Vec<_> = shown.iter().rev().map(|handout| handouts::title(handout)).collect();
    lines.extend(titles.chunks(LISTED).map(|titles| say!(language, "session-shown", titles = titles.to_vec())));
    lines.extend(lines.is_empty().then(|| say!(language, "session-quiet")));
    let evening = lens.at::<Evening>(None, Slot::Numbered(session.number)).await?;
    let story = evening.and_then(|evening| evening.into_value().story);
    lines.splice(0..0, story.iter().map(|story| say!(language, "chronicle-story", story = story)));
    let ask = story.is_none().then(|| Chronicle::ask_for_story(language, session.number));
    let again = (!shown.is_empty()).then(|| Handouts::shortcut(language));
    let title = plain!(language, "session-recap", number = session.number);
    Ok(Excerpt::in_full(language, &title, &lines).buttons(ask.into_iter().chain(again).collect()))
}
