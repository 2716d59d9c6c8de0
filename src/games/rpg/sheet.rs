//! The sheet, as a card.

use serenity::all::CreateEmbed;

use super::{ARSENAL, embed, story::join, tell};
use crate::{
    rules::rpg::{
        arsenal::{Armour, Part, Range, Weapon},
        character::{Attribute, Character, Figure},
        skill::Skill,
    },
    table::{Arg, Phrase, phrase},
    text::{Language, Word},
    ui::{escape, limits, plain, say},
};

/// Together they keep the card within what one message may hold.
const BODY_CHARACTERS: usize = 3000;
const FIELD_CHARACTERS: usize = 850;

pub fn skill(skill: &Skill) -> Phrase {
    phrase!("rpg-skill", name = &skill.name, score = skill.score, mastery = skill.mastery)
}

/// `body` is the thrower's Corps, if there is one.
pub fn weapon(weapon: &Weapon, body: Option<i32>) -> Phrase {
    use Range::{Heavy, Light, Metres, VeryHeavy};
    let damage = weapon.damage.map_or_else(|| phrase!("rpg-entangles").into(), |dice| dice.to_string().into());
    let range = weapon.range.map(|range| match (range, body) {
        (Metres(_), _) | (_, Some(_)) => phrase!("rpg-metres", n = range.metres(body.unwrap_or(0))),
        (Light, None) => phrase!("rpg-throw.light"),
        (Heavy, None) => phrase!("rpg-throw.heavy"),
        (VeryHeavy, None) => phrase!("rpg-throw.very-heavy"),
    });
    let details: Vec<Arg> = [damage].into_iter().chain(range.map(Arg::from)).collect();
    phrase!("rpg-detailed", what = &weapon.name, details = details)
}

pub fn part(part: Part) -> Phrase {
    match part {
        Part::Head => phrase!("rpg-part.head"),
        Part::Torso => phrase!("rpg-part.torso"),
        Part::Arms => phrase!("rpg-part.arms"),
        Part::Legs => phrase!("rpg-part.legs"),
    }
}

pub fn armour(piece: &Armour) -> Phrase {
    let covered = piece.covers.iter().map(|covered| Arg::from(part(*covered)));
    let details: Vec<Arg> = [piece.protection.to_string().into()].into_iter().chain(covered).collect();
    phrase!("rpg-detailed", what = &piece.name, details = details)
}

pub fn gear(sheet: &Character) -> Vec<Phrase> {
    let weapons = sheet.weapons.iter().filter_map(|key| ARSENAL.weapons.get(key));
    (weapons.map(|each| weapon(each, Some(sheet.body))))
        .chain(sheet.natural_damage.map(|dice| phrase!("rpg-natural", dice = dice.to_string())))
        .chain(sheet.shield.then(|| phrase!("rpg-text", text = &ARSENAL.shield)))
        .chain(sheet.armour.iter().filter_map(|key| ARSENAL.armour.get(key)).map(armour))
        .collect()
}

/// Those of these figures that the sheet has.
pub fn figures(sheet: &Character, figures: &[Figure]) -> Vec<Phrase> {
    let value = |figure: Figure| sheet.figure(figure).filter(|value| figure != Figure::Root || *value > 0);
    figures.iter().filter_map(|figure| Some(phrase!("rpg-value", name = *figure, value = value(*figure)?))).collect()
}

pub fn card(language: Language, sheet: &Character) -> CreateEmbed {
    let row =
        |values: Vec<Phrase>| values.into_iter().map(|each| language.say(each)).collect::<Vec<String>>().join(" · ");
    let attribute = |each: &Attribute| phrase!("rpg-value", name = *each, value = sheet.attribute(*each));
    let skills: Vec<Phrase> = sheet.skills.iter().map(skill).chain(figures(sheet, &[Figure::Root])).collect();
    let body = [
        say!(language, "rpg-hp", hp = sheet.hp, max = sheet.max_hp),
        row(Attribute::ALL.iter().map(attribute).collect()),
        row(figures(sheet, &[Figure::Vr, Figure::Bdef, Figure::Bdeg, Figure::Xp])),
        String::new(),
        if skills.is_empty() { say!(language, "rpg-no-skills") } else { join(language, skills) },
    ];
    let mut fear = figures(sheet, &[Figure::Courage, Figure::Sanity]);
    fear.extend(sheet.is_mad().then(|| phrase!("rpg-mad")));
    fear.extend(sheet.phobias.iter().map(|phobia| phrase!("rpg-phobia", name = phobia)));
    fear.extend((sheet.unnamed_phobias > 0).then(|| phrase!("rpg-phobias-unnamed", n = sheet.unnamed_phobias)));
    let fields = [
        (plain!(language, "rpg-heading.gear"), gear(sheet)),
        (
            plain!(language, "rpg-heading.conditions"),
            sheet.conditions.iter().map(|each| tell::condition(each, false)).collect(),
        ),
        (plain!(language, "rpg-heading.fear"), fear),
    ];
    let fields = fields.into_iter().filter(|(_, lines)| !lines.is_empty());
    embed(&limits::clip(&body.join("\n"), BODY_CHARACTERS))
        .title(escape(&sheet.name))
        .fields(fields.map(|(name, lines)| (name, limits::clip(&join(language, lines), FIELD_CHARACTERS), false)))
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::{
        rules::rpg::{
            character::{MAX_GEAR, MAX_PHOBIAS, MAX_SKILLS},
            condition::{Condition, State},
        },
        text::{Line, Name},
        ui::Reply,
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
            limits::assert_fits(&Reply::card(card(*language, &longest())));
        }
    }
}
