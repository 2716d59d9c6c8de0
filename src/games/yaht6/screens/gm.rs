//! What a GM looks at or posts: ranks, NPCs and crystals.

use super::pieces::figure_lines;
use crate::{
    games::yaht6::actions::{lots, wording},
    rules::yaht6::npc::Npc,
    table::{Phrase, phrase},
    text::Language,
    ui::{Card, Excerpt, Reply, plain, say},
};

/// A change of rank, with what it means in small print.
pub fn ranked([news, effect]: [Phrase; 2]) -> Phrase {
    phrase!("gm-ranked", news = news, effect = effect)
}

pub fn npc_card(language: Language, npc: &Npc) -> Reply {
    let mut lines = vec![language.say(wording::hearts(npc.hearts)), say!(language, "npc-loot", dice = npc.loot_dice)];
    lines.extend((!npc.drops.is_empty()).then(|| say!(language, "npc-drops", drops = lots::write(&npc.drops))));
    lines.extend(figure_lines(language, npc.attributes, npc.vulnerabilities));
    lines.extend(npc.parts.iter().map(|part| say!(language, "npc-part", part = &part.name, power = part.power)));
    lines.extend(npc.note.iter().map(|note| language.say(note)));
    lines.extend(npc.scene.is_some().then(|| say!(language, "npc-in-scene")));
    Reply::card(Card::new().title(language.say(&npc.name)).description(lines.join("\n")))
}

pub fn crystal(language: Language, lines: Vec<Phrase>) -> Reply {
    let lines: Vec<_> = lines.into_iter().map(|line| language.say(line)).collect();
    Excerpt::in_full(language, &plain!(language, "crystal"), &lines)
}
