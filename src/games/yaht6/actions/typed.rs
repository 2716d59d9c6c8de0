//! Attributes, bases and difficulties, as people type them.

use crate::{
    rules::yaht6::{
        attribute::{Attribute, Attributes, Base, Bases, MAX_BASE, PerAttribute},
        damage::Vulnerabilities,
        difficulty::{Difficulty, Tiers},
    },
    table::{Result, refusal},
    text::{Language, Word, fold},
    ui::limits,
};

/// How much of a faulty text a refusal quotes.
const QUOTED: usize = 40;

/// One attribute, from the start of its name in either language.
pub fn attribute(typed: &str) -> Result<Attribute> {
    let start = fold(typed);
    let is_named = |attribute: &Attribute| {
        !start.is_empty() && Language::ALL.iter().any(|language| fold(&language.plain(*attribute)).starts_with(&start))
    };
    let found = Attribute::ALL.iter().copied().find(is_named);
    found.ok_or_else(|| refusal!("typed-attribute", typed = limits::clip(typed, QUOTED)))
}

/// At least one, each once, in the order typed.
pub fn attributes(typed: &str) -> Result<Vec<Attribute>> {
    let mut named = Vec::new();
    for word in words(&fold(typed)) {
        let attribute = attribute(word)?;
        if !named.contains(&attribute) {
            named.push(attribute);
        }
    }
    if named.is_empty() { Err(refusal!("typed-attribute", typed = limits::clip(typed, QUOTED))) } else { Ok(named) }
}

/// A roll that names no attribute is graded on all four.
pub fn aim(attributes: &[Attribute]) -> Attributes {
    Attributes::new(attributes.iter().copied()).unwrap_or(Attributes::ALL)
}

fn words(folded: &str) -> impl Iterator<Item = &str> {
    folded.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !["", "et", "and"].contains(word))
}

/// `20` for every attribute, `pui=30 dex=16`, or one figure for each of `order`.
pub fn bases(typed: &str, order: &[Attribute]) -> Result<Bases> {
    let unreadable = || refusal!("typed-base", typed = limits::clip(typed, QUOTED), most = MAX_BASE);
    let folded = fold(typed);
    let pieces =
        |is_part: fn(char) -> bool| folded.split(move |letter| !is_part(letter)).filter(|piece| !piece.is_empty());
    let named: Vec<_> = pieces(char::is_alphabetic)
        .filter(|word| words(word).next().is_some())
        .map(attribute)
        .collect::<Result<_>>()?;
    let figures: Vec<_> = pieces(is_numeric)
        .filter(|piece| piece.contains(|letter: char| letter.is_ascii_digit()))
        .map(|piece| figure(piece.trim_end_matches(['+', '/'])))
        .collect::<Option<_>>()
        .ok_or_else(unreadable)?;
    let attributes = if named.is_empty() { order } else { &named };
    let bases: Bases = attributes.iter().copied().zip(figures.iter().copied()).collect();
    match figures[..] {
        [figure] if named.is_empty() => Ok(Attribute::ALL.iter().map(|attribute| (*attribute, figure)).collect()),
        [_, ..] if figures.len() == attributes.len() && figures.len() == bases.len() => Ok(bases),
        _ => Err(unreadable()),
    }
}

/// `20` for every attribute, `16 30` for each in `order`, and `22/26/30` for tiers.
pub fn difficulty(typed: &str, order: &[Attribute]) -> Result<Difficulty> {
    let unreadable =
        || refusal!("typed-difficulty", typed = limits::clip(typed, QUOTED), most = MAX_BASE, tiers = Tiers::MAX);
    // Discord may send a suggestion's label, which has examples after its figure.
    let is_label = |(_, rest): &(&str, &str)| rest.starts_with(char::is_alphabetic);
    let joined = fold(typed.split_once(" · ").filter(is_label).map_or(typed, |(figure, _)| figure))
        .split('/')
        .map(str::trim)
        .collect::<Vec<_>>()
        .join("/");
    let tiers = |group: &str| group.split('/').map(figure).collect::<Option<Vec<i32>>>().and_then(Tiers::new);
    let groups = joined.split([' ', ',', ';', '·', '&']).filter(|group| !["", "et", "and"].contains(group));
    let groups: Vec<_> = groups.map(tiers).collect::<Option<_>>().ok_or_else(unreadable)?;
    if groups.len() != 1 && groups.len() != order.len() {
        return Err(refusal!("typed-difficulty-count", figures = groups.len(), attributes = order.len()));
    }
    Ok(order.iter().copied().zip(groups.into_iter().cycle()).collect())
}

/// A sign, an operator or a decimal point stays with its digits, so that it is refused rather than
/// taken for a separator.
fn is_numeric(letter: char) -> bool {
    letter.is_ascii_digit() || matches!(letter, '-' | '.' | '+' | '*' | '/' | '×')
}

/// A base or a difficulty.
pub fn figure(typed: &str) -> Option<i32> {
    typed.parse().ok().filter(|figure| (0..=MAX_BASE).contains(figure))
}

/// The attributes, then the vulnerabilities to fire, lightning and frost, that a command gives someone.
#[derive(Default)]
pub struct Stats(pub [Option<Base>; 4], pub [Option<u32>; 3]);

impl Stats {
    /// Whatever was left out stays as it is.
    pub fn apply(self, bases: &mut PerAttribute<Base>, weak: &mut Vulnerabilities) {
        for (attribute, figure) in Attribute::ALL.iter().zip(self.0) {
            bases[*attribute] = figure.unwrap_or(bases[*attribute]);
        }
        for (known, percent) in [&mut weak.fire, &mut weak.lightning, &mut weak.frost].into_iter().zip(self.1) {
            *known = percent.and_then(|percent| percent.try_into().ok()).unwrap_or(*known);
        }
    }
}

/// What has been typed, in full, then with each other attribute added.
pub fn suggestions(language: Language, typed: &str) -> Vec<String> {
    let named = attributes(typed).unwrap_or_default();
    let longer = Attribute::ALL.iter().filter(|next| !named.contains(next)).map(|next| [&named[..], &[*next]].concat());
    let mut lists: Vec<_> = std::iter::once(named.clone()).chain(longer).collect();
    if named.is_empty() {
        lists.extend(Attributes::every().map(Vec::from).filter(|pair| pair.len() == 2));
    }
    let spell = |list: &Vec<Attribute>| list.iter().map(|each| language.plain(*each)).collect::<Vec<_>>().join(" + ");
    lists.iter().filter(|list| !list.is_empty()).map(spell).collect()
}

#[cfg(test)]
mod tests {
    use Attribute::*;

    use super::*;

    #[test]
    fn attributes_are_read_in_any_usual_spelling() {
        for typed in ["Dextérité Puissance", "dex+pui", " DEXTERITY, power ", "d/p", "Dex. et Pui.", "dex dex-pow"] {
            assert_eq!(attributes(typed).unwrap(), [Dexterity, Power], "{typed}");
        }
        for typed in ["force", "+", "dex 2", "magicien"] {
            assert!(attributes(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn bases_are_one_figure_or_one_for_each() {
        assert_eq!(bases("20", &[Talent]).unwrap().len(), 4);
        for typed in [
            "pui=30 dex=16",
            "Dextérité : 16, POWER 30",
            "dex16 et pui30",
            "pui=30+dex=16",
            "Pui. 30 / Dex. 16",
            "16 30",
        ] {
            assert_eq!(bases(typed, &[Dexterity, Power]).unwrap(), [(Power, 30), (Dexterity, 16)].into(), "{typed}");
        }
        for typed in ["-2", "20+2", "20.5", "1000", "pui", "pui=30 16", "pui=1 pui=2", "1 2 3", "for=3", "?"] {
            assert!(bases(typed, &[Dexterity, Power]).is_err(), "{typed}");
        }
    }

    #[test]
    fn difficulties_follow_the_order_typed() {
        let read =
            |typed| difficulty(typed, &[Talent, Power]).map(|read| format!("{} {}", read[&Talent], read[&Power]));
        assert_eq!(read("20").unwrap(), "20 20");
        assert_eq!(read("16, 30").unwrap(), "16 30");
        assert_eq!(read("30 / 22/ 26 18").unwrap(), "22/26/30 18");
        for typed in ["1 2 3", "dur", "20/", "-1", "1000", "1/2/3/4/5/6/7", ","] {
            assert!(read(typed).is_err(), "{typed}");
        }
    }

    #[test]
    pub fn suggestions_complete_and_extend_what_was_typed() {
        assert_eq!(
            suggestions(Language::French, "tal d")[..2],
            ["Talent + Dextérité", "Talent + Dextérité + Puissance"]
        );
        assert_eq!(suggestions(Language::English, "").len(), 10);
    }
}
