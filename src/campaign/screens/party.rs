//! The party and its scene, on the board and on the GM's panel.

use crate::{
    campaign::records::{self, Member, Situation},
    table::{Arg, Lens, Phrase, Result, phrase},
    text::Language,
    ui::{limits, say},
};

/// So many of the longest lines leave room for the rest of a board.
const LISTED: usize = 12;
const LINE: usize = 220;
const NAME: usize = 32;
const NAMES: usize = 12;

pub fn name_and_state(name: &str, is_alive: bool, state: Option<Arg>) -> Phrase {
    let line = state.map_or(phrase!("party-closed"), |state| phrase!("party-member", state = state));
    line.with("name", name).with("alive", is_alive)
}

pub fn headline(member: &Member) -> Phrase {
    let state = (!member.state.is_empty()).then(|| member.state.clone().into());
    name_and_state(&limits::clip(&member.player.name, NAME), member.is_alive, state)
}

pub fn member_lines(language: Language, member: &Member) -> impl Iterator<Item = String> {
    [headline(member)]
        .into_iter()
        .chain(member.details.clone())
        .map(move |line| limits::clip(&language.say(line), LINE))
}

pub async fn board_text(lens: &Lens, game: &str, situation: Situation) -> Result<String> {
    let (Situation { party, mut awaited, foes, lines }, language) = (situation, lens.language());
    let mut text: Vec<_> = party.iter().take(LISTED).flat_map(|member| member_lines(language, member)).collect();
    text.extend(party.is_empty().then(|| say!(language, "party.empty")));
    text.extend((party.len() > LISTED).then(|| say!(language, "party.more", n = party.len() - LISTED)));
    let is_dead = |who: &String| party.iter().any(|member| !member.is_alive && member.player.name == *who);
    awaited.extend(records::owing(lens, game).await?.into_iter().filter(|who| !is_dead(who)));
    for (heading, names) in [(phrase!("party.awaited"), awaited), (phrase!("party.foes"), foes)] {
        let mut shown: Vec<_> = names.iter().take(NAMES).map(|name| language.say(limits::clip(name, NAME))).collect();
        shown.extend((names.len() > NAMES).then(|| say!(language, "sheet-more", n = names.len() - NAMES)));
        text.extend((!shown.is_empty()).then(|| format!("{} {}", language.say(heading), shown.join(" · "))));
    }
    text.extend(lines.into_iter().map(|line| limits::clip(&language.say(line), LINE)));
    Ok(text.join("\n"))
}
