//! Finding what someone means by a name, or by part of one.

use super::fold;

/// What was typed abbreviates several names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguous {
    pub typed: String,
    pub candidates: Vec<String>,
}

/// The first thing of exactly that name, or else the only one whose name it abbreviates.
pub fn find_named<'a, T>(typed: &str, among: impl IntoIterator<Item = (&'a str, T)>) -> Result<Option<T>, Ambiguous> {
    let wanted = fold(typed);
    let mut close = Vec::new();
    for (name, thing) in among {
        let folded = fold(name);
        if folded == wanted {
            return Ok(Some(thing));
        }
        // A suggestion that was too long comes back with its ellipsis.
        if abbreviates(wanted.trim_end_matches('…'), &folded) {
            close.push((name, thing));
        }
    }
    if close.len() > 1 {
        let candidates = close.iter().map(|(name, _)| (*name).to_owned()).collect();
        return Err(Ambiguous { typed: typed.to_owned(), candidates });
    }
    Ok(close.pop().map(|(_, thing)| thing))
}

/// Each word typed starts a word of the name. The middle of one will not do: whoever drops an "arc"
/// that they lack must not lose their "parchemin".
fn abbreviates(typed: &str, name: &str) -> bool {
    let starts_a_word = |word| name.match_indices(word).any(|(at, _)| !name[..at].ends_with(char::is_alphanumeric));
    !typed.is_empty() && typed.split_whitespace().all(starts_a_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(typed: &str) -> Result<Option<&'static str>, Ambiguous> {
        find_named(typed, ["Potion rouge", "Potion", "Croc de Lobo", "Œil d’Ordon", "Parchemin"].map(|it| (it, it)))
    }

    #[test]
    fn the_exact_name_wins_then_the_only_abbreviation() {
        assert_eq!(find(" POTION "), Ok(Some("Potion")));
        for typed in ["croc", "lobo cr", "Croc de L…"] {
            assert_eq!(find(typed), Ok(Some("Croc de Lobo")), "{typed}");
        }
        assert_eq!((find("ordon"), find("oeil d'o")), (Ok(Some("Œil d’Ordon")), Ok(Some("Œil d’Ordon"))));
        assert_eq!([find("arc"), find(" "), find("…")], [Ok(None), Ok(None), Ok(None)]);
        assert_eq!(find("pot").unwrap_err().candidates, ["Potion rouge", "Potion"]);
    }
}
