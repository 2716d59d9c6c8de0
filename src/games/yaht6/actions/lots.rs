//! Lists as a GM types them: `3 Stalfos and Odolwa`, `Potion x2; Rope`.

use crate::{
    rules::yaht6::npc::Lot,
    table::{Result, refusal},
    text::Name,
};

/// A name that `is_known` stays whole, even with a figure, a comma or an "and" in it.
pub fn read(typed: &str, most: u32, is_known: &impl Fn(&str) -> bool) -> Result<Vec<Lot>> {
    let mut lots: Vec<Lot> = Vec::new();
    for piece in split(typed, &[";", "\n", ",", " + ", " and ", " et "], is_known) {
        let (name, count) = if is_known(piece) { (piece, 1) } else { counted(piece) };
        let name = Name::new(name)?;
        match lots.iter_mut().find(|lot| lot.name.is(&name)) {
            Some(lot) => lot.count = lot.count.saturating_add(count),
            None => lots.push(Lot { name, count }),
        }
    }
    match lots.iter().find(|lot| !(1..=most).contains(&lot.count)) {
        Some(lot) => Err(refusal!("lot-count", name = &lot.name, most = most)),
        None => Ok(lots),
    }
}

/// So that [`read`] gives them back.
pub fn write(lots: &[Lot]) -> String {
    let spell = |lot: &Lot| {
        if lot.count == 1 && counted(&lot.name).0 == &*lot.name {
            lot.name.to_string()
        } else {
            format!("{} {}", lot.count, lot.name)
        }
    };
    lots.iter().map(spell).collect::<Vec<_>>().join("; ")
}

fn split<'a>(typed: &'a str, separators: &[&str], is_known: &impl Fn(&str) -> bool) -> Vec<&'a str> {
    let typed = typed.trim();
    match separators.split_first() {
        _ if typed.is_empty() => Vec::new(),
        Some((separator, others)) if !is_known(typed) && !is_known(counted(typed).0) => {
            typed.split(separator).flat_map(|piece| split(piece, others, is_known)).collect()
        }
        _ => vec![typed],
    }
}

fn counted(piece: &str) -> (&str, u32) {
    let before = piece.split_once(' ').and_then(|(count, name)| {
        Some((name.trim_start_matches("x ").trim_start_matches("× "), count.trim_end_matches(['x', '×']).parse().ok()?))
    });
    let after = || {
        let (name, count) = piece.rsplit_once('×').or_else(|| piece.rsplit_once(" x"))?;
        Some((name, count.trim().parse().ok()?))
    };
    before.or_else(after).map_or((piece, 1), |(name, count)| (name.trim(), count))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn again(typed: &str) -> Result<String> {
        read(typed, 25, &|name| ["Tom et Jerry", "100 Yeux", "Ganon, roi"].contains(&name)).map(|lots| write(&lots))
    }

    #[test]
    fn counts_are_read_in_any_usual_spelling() {
        for typed in [
            "3 Stalfos and Odolwa",
            "3x Stalfos, Odolwa,",
            "Stalfos ×2 + stalfos et Odolwa",
            "Stalfos x3\nOdolwa",
            "3 x Stalfos;Odolwa",
        ] {
            assert_eq!(again(typed).unwrap(), "3 Stalfos; Odolwa", "{typed}");
        }
        assert!(again("0 Stalfos").is_err() && again("26 Keese").is_err());
    }

    #[test]
    fn a_known_name_stays_whole() {
        let written = again("2 Tom et Jerry; 100 Yeux; Ganon, roi").unwrap();
        assert_eq!(written, "2 Tom et Jerry; 1 100 Yeux; Ganon, roi");
        assert_eq!(again(&written).unwrap(), written);
    }
}
