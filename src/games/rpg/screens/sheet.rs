//! A sheet as a card, and the GM's list of foes.

use super::frame::frame;
use crate::{
    games::rpg::records::{
        SeenCharacter,
        phrases::{self, condition, figures, gear, skill},
    },
    rules::rpg::character::{Attribute, Character, Figure},
    table::{Phrase, Result, phrase},
    text::{Language, Word},
    ui::{Reply, escape, limits, plain, say},
};

/// Together they keep the card within what one message may hold.
const BODY_CHARACTERS: usize = 3000;
const FIELD_CHARACTERS: usize = 850;

pub fn card(language: Language, sheet: &Character, effects: Vec<Phrase>) -> Reply {
    let row = |values: Vec<Phrase>| values.into_iter().map(|each| language.say(each)).collect::<Vec<_>>().join(" · ");
    let attribute = |each: &Attribute| phrase!("rpg-value", name = *each, value = sheet.attribute(*each));
    let skills: Vec<_> = sheet.skills.iter().map(skill).chain(figures(sheet, &[Figure::Root])).collect();
    let hint = (sheet.skills.is_empty() && sheet.root == 0).then(|| phrase!("rpg-no-skills"));
    let body = [
        say!(language, "rpg-hp", hp = sheet.hp, max = sheet.max_hp),
        Vec::from_iter(Attribute::ALL.chunks(2).map(|pair| row(pair.iter().map(attribute).collect()))).join("\n"),
        row(figures(sheet, &[Figure::Vr, Figure::Bdef, Figure::Bdeg, Figure::Xp])),
        String::new(),
        language.lines(skills.into_iter().chain(hint)),
    ];
    let mut fear = figures(sheet, &[Figure::Courage, Figure::Sanity]);
    fear.extend(sheet.is_mad().then(|| phrase!("rpg-mad")));
    fear.extend(sheet.phobias.iter().map(|phobia| phrase!("rpg-phobia", name = phobia)));
    fear.extend((sheet.unnamed_phobias > 0).then(|| phrase!("rpg-phobias-unnamed", n = sheet.unnamed_phobias)));
    let conditions = sheet.conditions.iter().map(|each| condition(each, false)).chain(effects).collect();
    let fields = [
        (plain!(language, "rpg-heading.gear"), gear(sheet)),
        (plain!(language, "rpg-heading.conditions"), conditions),
        (plain!(language, "rpg-heading.fear"), fear),
    ];
    let fields = fields.into_iter().filter(|(_, lines)| !lines.is_empty());
    let fields = fields.map(|(name, lines)| (name, limits::clip(&language.lines(lines), FIELD_CHARACTERS)));
    Reply::card(frame(&limits::clip(&body.join("\n"), BODY_CHARACTERS)).title(escape(&sheet.name)).fields(fields))
}

/// A line for each, for a GM.
pub fn summaries(foes: &[SeenCharacter]) -> Result<Vec<Phrase>> {
    foes.iter().map(|foe| Ok(phrases::summary(foe.open()?, foe.is_in_reserve))).collect()
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::{
        games::rpg::records::ARSENAL,
        rules::rpg::{
            character::{MAX_GEAR, MAX_PHOBIAS, MAX_SKILLS},
            condition::{Condition, State},
            skill::Skill,
        },
        text::{Line, Name},
    };

    /// Every list full, and every text made of what must be escaped.
    pub fn longest() -> Character {
        let name = Name::new(&"*".repeat(64)).unwrap();
        let skill = Skill { name: Line::new(&"_".repeat(40)).unwrap(), score: 40, mastery: 5, taught: 0 };
        Character {
            skills: vec![skill; MAX_SKILLS],
            root: 10,
            weapons: ARSENAL.weapons.keys().take(MAX_GEAR).cloned().collect(),
            armour: ARSENAL.armour.keys().take(MAX_GEAR).cloned().collect(),
            phobias: vec![name.clone(); MAX_PHOBIAS],
            conditions: State::ALL[1..].iter().copied().map(Condition::of).collect(),
            sanity: Some(0),
            ..Character::new(name)
        }
    }

    #[test]
    fn the_longest_sheet_fits() {
        for language in Language::ALL {
            limits::assert_fits(&card(*language, &longest(), Vec::new()));
        }
    }
}
