//! What a GM looks at or posts: ranks, NPCs and crystals.

use super::pieces::figure_lines;
use crate::{
    games::yaht6::actions::{lots, wording},
    rules::yaht6::{
        attribute::Attribute,
        npc::{Attack, Npc},
    },
    table::{Arg, Phrase, phrase},
    text::Language,
    ui::{Card, Excerpt, Reply, plain, say},
};

/// A change of rank, with what it means in small print.
pub fn ranked([news, effect]: [Phrase; 2]) -> Phrase {
    phrase!("gm-ranked", news = news, effect = effect)
}

/// `🔥 Breath 12`, or the figure alone for that NPC's bare Power.
pub fn attack_line(npc: &Npc, attack: &Attack) -> Phrase {
    let name: Arg = if attack.name == npc.name { Attribute::Power.into() } else { (&attack.name).into() };
    phrase!("strike-attack", name = name, kind = attack.kind(), figure = attack.figure())
}

pub fn npc_card(language: Language, npc: &Npc) -> Reply {
    let mut lines = vec![language.say(wording::hearts(npc.hearts)), say!(language, "npc-loot", dice = npc.loot_dice)];
    lines.extend((!npc.drops.is_empty()).then(|| say!(language, "npc-drops", drops = lots::write(&npc.drops))));
    lines.extend(figure_lines(language, npc.attributes, npc.vulnerabilities));
    lines.extend(npc.attacks.iter().map(|attack| language.say(attack_line(npc, attack))));
    lines.extend(npc.parts.iter().map(|part| say!(language, "npc-part", part = &part.name, power = part.power)));
    lines.extend(npc.note.iter().map(|note| language.say(note)));
    lines.extend(npc.scene.is_some().then(|| say!(language, "npc-in-scene")));
    Reply::card(Card::new().title(language.say(&npc.name)).description(lines.join("\n")))
}

pub fn crystal(language: Language, lines: Vec<Phrase>) -> Reply {
    let lines: Vec<_> = lines.into_iter().map(|line| language.say(line)).collect();
    Excerpt::in_full(language, &plain!(language, "crystal"), &lines)
}
