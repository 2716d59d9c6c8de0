//! What follows an address in a control's id.
//!
//! | id | is |
//! |---|---|
//! | `address` | a card's control. A page that it leads to opens in a new private message |
//! | `address~` | a panel's link: its page takes the panel's place |
//! | `address~mark` | the same for a step, or a form. Each drawing has its own mark, so a double tap acts once |
//! | `address~mark!` | opens a refused form again |
//! | `pick:…` | a menu whose options' values are such ids |

use rand::seq::IndexedRandom;

const PICK: &str = "pick:";
/// No vowel, so that no mark spells a word.
const LETTERS: &[u8] = b"bcdfghjklmnpqrstvwxz";
const MARK_LENGTH: usize = 5;

/// Takes a control's id apart.
pub(super) struct Parts<'a> {
    pub address: &'a str,
    pub is_on_panel: bool,
    pub is_marked: bool,
    pub corrects: bool,
}

impl<'a> Parts<'a> {
    pub fn of(id: &'a str) -> Self {
        // An address ends as JSON does, so a tilde inside one is followed by a quote.
        let is_suffix = |(_, suffix): &(&str, &str)| suffix.bytes().all(|it| it.is_ascii_lowercase() || it == b'!');
        let (address, suffix) = id.rsplit_once('~').filter(is_suffix).unzip();
        Self {
            address: address.unwrap_or(id),
            is_on_panel: suffix.is_some(),
            is_marked: suffix.is_some_and(|suffix| !suffix.is_empty()),
            corrects: suffix.is_some_and(|suffix| suffix.ends_with('!')),
        }
    }
}

pub(super) fn new_mark() -> String {
    (0..MARK_LENGTH).filter_map(|_| LETTERS.choose(&mut rand::rng())).map(|letter| char::from(*letter)).collect()
}

pub(super) fn marked(address: &str, mark: &str) -> String {
    format!("{address}~{mark}")
}

pub(super) fn correcting(address: &str) -> String {
    marked(address, &format!("{}!", new_mark()))
}

/// Such a menu's own id only has to differ from its message's others.
pub(super) fn of_menu(hint: &str, first_option: &str) -> String {
    format!("{PICK}{}", crc32fast::hash([hint, first_option].concat().as_bytes()))
}

pub(super) fn is_menu(id: &str) -> bool {
    id.starts_with(PICK)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tilde_in_a_users_text_is_no_suffix() {
        let address = r#"dice:[{"Inline":["d6 ~abc",null]},0]"#;
        assert!(!Parts::of(address).is_on_panel);
        for id in [address.to_owned(), marked(address, ""), marked(address, &new_mark()), correcting(address)] {
            assert_eq!(Parts::of(&id).address, address);
        }
    }
}
