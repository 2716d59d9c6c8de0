//! A foe's attacks and parts as a GM types them: `Bite 26; Breath 12 fire`, `Eye 0; Shell 40`.

use crate::{
    rules::yaht6::{
        attribute::{Base, MAX_BASE},
        damage::Element,
        npc::{Attack, Damage, Npc, Part},
    },
    table::{Error, Phrase, Result, phrase, refusal},
    text::{Language, Name, Word, fold},
};

/// A name, a figure, and the word that follows it, folded.
struct Entry {
    name: Name,
    figure: Base,
    kind: Option<String>,
}

fn is_figure(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn entry(piece: &str) -> Option<Entry> {
    let bare = |word| str::trim_matches(word, ['(', ')', ':', '=']);
    let mut words: Vec<_> = piece.split_whitespace().collect();
    let mut last = || std::iter::from_fn(|| words.pop()).map(bare).find(|word| !word.is_empty());
    let (figure, kind) = match last()? {
        figure if is_figure(figure) => (figure, None),
        kind => (last()?, Some(fold(kind))),
    };
    let figure = figure.parse().ok().filter(|figure| (0..=MAX_BASE).contains(figure))?;
    Some(Entry { name: Name::new(words.join(" ").trim_end_matches([':', '=', ' '])).ok()?, figure, kind })
}

/// A comma separates too, where each side of it is whole. A dash is an empty list.
fn list<T>(typed: &str, most: usize, fault: Phrase, read: impl Fn(Entry) -> Option<T>) -> Result<Vec<T>> {
    let (mut all, mut names) = (Vec::new(), Vec::<Name>::new());
    let pieces = typed.split([';', '\n']).map(str::trim).filter(|piece| !["", "-"].contains(piece));
    for piece in pieces {
        let entries = piece.split(',').map(entry).collect::<Option<Vec<_>>>().or_else(|| Some(vec![entry(piece)?]));
        let refused = || Error::Refused(fault.clone().with("typed", piece).with("most", MAX_BASE));
        for entry in entries.ok_or_else(refused)? {
            if names.iter().any(|name| name.is(&entry.name)) {
                return Err(refusal!("moves-twice", name = &entry.name));
            }
            names.push(entry.name.clone());
            all.push(read(entry).ok_or_else(refused)?);
        }
        if all.len() > most {
            return Err(refusal!("moves-too-many", limit = most));
        }
    }
    Ok(all)
}

/// The words for special damage of that element, the usual one first.
fn spellings(element: Option<Element>) -> Phrase {
    phrase!("moves-element", element = element.map_or("none", Element::word))
}

pub fn read_attacks(typed: &str) -> Result<Vec<Attack>> {
    list(typed, Npc::MAX_ATTACKS, phrase!("moves-bad-attack"), |Entry { name, figure, kind }| {
        let Some(kind) = kind else { return Some(Attack { name, damage: Damage::Physical { power: figure } }) };
        let is_meant = |element: &Option<Element>| {
            Language::ALL.iter().any(|it| fold(&it.plain(spellings(*element))).split(' ').any(|word| word == kind))
        };
        let element = Element::ALL.iter().copied().map(Some).chain([None]).find(is_meant)?;
        Some(Attack { name, damage: Damage::Special { base: figure.unsigned_abs(), element } })
    })
}

/// A list that was written from `old` stays as it is, whatever its names hold.
pub fn read_parts(typed: &str, old: &[Part]) -> Result<Vec<Part>> {
    if typed == write_parts(old) {
        return Ok(old.to_vec());
    }
    list(typed, Npc::MAX_PARTS, phrase!("moves-bad-part"), |Entry { name, figure, kind }| {
        kind.is_none().then_some(Part { name, power: figure })
    })
}

pub fn write_attacks(attacks: &[Attack], language: Language) -> String {
    let spell = |Attack { name, damage }: &Attack| match damage {
        Damage::Physical { power } => format!("{name} {power}"),
        Damage::Special { base, element } => {
            format!("{name} {base} {}", language.plain(spellings(*element)).split(' ').next().unwrap_or_default())
        }
    };
    attacks.iter().map(spell).collect::<Vec<_>>().join("; ")
}

pub fn write_parts(parts: &[Part]) -> String {
    parts.iter().map(|part| format!("{} {}", part.name, part.power)).collect::<Vec<_>>().join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attacks_are_read_in_any_usual_spelling_and_written_back() {
        let written = "Coup 2 queue 26; Souffle 12 feu; Cri 3 spécial";
        for typed in [written, "Coup 2 queue : 26, Souffle (12 FIRE)\r\nCri 3 special;"] {
            assert_eq!(write_attacks(&read_attacks(typed).unwrap(), Language::French), written, "{typed}");
        }
        for typed in ["Morsure", "26", "Morsure 1000", "Souffle 12 acide", "Morsure 2; morsure 3", "Morsure -2"] {
            assert!(read_attacks(typed).is_err(), "{typed}");
        }
        assert!(read_attacks("-").unwrap().is_empty() && read_parts("Œil 0 feu", &[]).is_err());
    }
}
