//! Lists as players write them: `Elfe 7, Agilité 6, Blessure -2`, or `5 la porte, 10 les murs`.

use super::{Kind, Nature, Refusal, Skill, Tier, Trait, TraitName, traits::SEPARATORS};
use crate::text::Name;

const MINUS_SIGNS: [char; 5] = ['-', '−', '–', '—', '‑'];

pub fn split(list: &str) -> impl Iterator<Item = &str> {
    list.split(SEPARATORS).map(str::trim).filter(|piece| !piece.is_empty())
}

/// A minus sign makes a désagrément, even before 0.
pub fn read_traits(list: &str, skill: Skill) -> Result<Vec<Trait>, Refusal> {
    let read = |piece: &str| {
        let head = piece.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let size: i8 = piece[head.len()..].parse().map_err(|_| Refusal::NoValue(piece.to_owned()))?;
        let (name, value, nature) = match before_sign(head, &MINUS_SIGNS) {
            Some(name) => (name, -size, Nature::Desagrement(skill)),
            None => (before_sign(head, &['+']).unwrap_or(head), size, Nature::Addon(skill)),
        };
        Ok(Trait { name: TraitName::new(name.trim_end().trim_end_matches([':', '=']))?, value, nature })
    };
    split(list).map(read).collect()
}

/// The name before one of these signs, as in `Peur -2` or `Peur - 2`. In `C++ 3` the sign belongs to the name.
fn before_sign<'a>(head: &'a str, signs: &[char]) -> Option<&'a str> {
    let alone = || head.trim_end().strip_suffix(signs).filter(|name| name.ends_with(char::is_whitespace));
    head.strip_suffix(signs).or_else(alone)
}

/// What [`read_traits`] reads back.
pub fn write_traits<'a>(traits: impl Iterator<Item = &'a Trait>) -> String {
    let write = |each: &Trait| {
        let sign = if each.kind() == Kind::Desagrement { "-" } else { "" };
        format!("{} {sign}{}", each.name, each.value.unsigned_abs())
    };
    traits.map(write).collect::<Vec<_>>().join(", ")
}

/// Bare figures (`5 10 15`, `5/10/15`), or each with what it earns. They come back in order.
pub fn read_tiers(list: &str) -> Result<Vec<Tier>, Refusal> {
    let mut tiers = Vec::new();
    for piece in split(list) {
        let is_gap = |letter: char| letter.is_whitespace() || letter == '/';
        let is_bare = piece.chars().all(|letter| letter.is_ascii_digit() || is_gap(letter));
        for tier in piece.split(|letter| is_bare && is_gap(letter)).filter(|tier| !tier.is_empty()) {
            let rest = tier.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let at = tier[..tier.len() - rest.len()].parse().map_err(|_| Refusal::BadTier(tier.to_owned()))?;
            let reward = rest.trim_start().trim_start_matches([':', '=']);
            let reward = (!reward.is_empty()).then(|| Name::new(reward)).transpose()?;
            tiers.push(Tier { at, reward, reached: false });
        }
    }
    tiers.sort_by_key(|tier| tier.at);
    Ok(tiers)
}

/// What [`read_tiers`] reads back.
pub fn write_tiers(tiers: &[Tier]) -> String {
    let write = |Tier { at, reward, .. }: &Tier| reward.as_ref().map_or(at.to_string(), |it| format!("{at} : {it}"));
    tiers.iter().map(write).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn traits_are_read_however_they_are_typed() {
        let read = |list| read_traits(list, Skill::all().next().unwrap()).map(|traits| write_traits(traits.iter()));
        let clean = "Elfe 7, Colt 45 1, Peur -0";
        for typed in [clean, " Elfe +7 ;Colt 45  1,\r\nPeur −0,", "\u{feff}Elfe7\nColt 45\u{a0}1\nPeur–0"] {
            assert_eq!(read(typed).as_deref(), Ok(clean));
        }
        assert_eq!(read("Elfe : 7, Colt 45 + 1, Peur = − 0").as_deref(), Ok(clean));
        assert_eq!(read("C++ 3, Rhésus O- 2").as_deref(), Ok("C++ 3, Rhésus O- 2"));
        assert_eq!(read("Elfe 7, Arc"), Err(Refusal::NoValue("Arc".into())));
    }

    #[test]
    fn tiers_are_read_with_or_without_rewards() {
        let marks = |list| read_tiers(list).map(|tiers| tiers.iter().map(|tier| tier.at).collect::<Vec<_>>());
        for typed in ["5 10 15", "5/10/15", "15; 5, 10", "5 : la porte, 10 les 4 murs, 15"] {
            assert_eq!(marks(typed), Ok(vec![5, 10, 15]));
        }
        assert_eq!(read_tiers("5 : la porte").unwrap()[0].reward.as_deref(), Some("la porte"));
        assert_eq!(marks("5, la porte"), Err(Refusal::BadTier("la porte".into())));
    }
}
