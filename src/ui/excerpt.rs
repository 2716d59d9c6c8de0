//! Long lists, a part at a time.

use std::ops::Range;

use super::{Button, Card, PushButton, Reply, limits, plain};
use crate::text::Language;

pub struct Excerpt {
    pub text: String,
    /// The places of its lines in the whole list.
    pub lines: Range<usize>,
    /// From 0.
    pub number: usize,
    pub count: usize,
}

impl Excerpt {
    /// What a phone shows without much scrolling.
    const LINES: usize = 15;
    /// Leaves the message room for a heading.
    const CHARACTERS: usize = 3000;

    /// The page `wanted` of these lines, or the last if the list has shrunk.
    pub fn of(lines: &[String], wanted: usize) -> Self {
        let mut pages = vec![Vec::new()];
        let mut length = 0;
        for line in lines.iter().map(|line| limits::clip(line, Self::CHARACTERS)) {
            let added = line.chars().count() + 1;
            let last = pages.len() - 1;
            if pages[last].len() == Self::LINES || (length > 0 && length + added > Self::CHARACTERS) {
                pages.push(vec![line]);
                length = added;
            } else {
                pages[last].push(line);
                length += added;
            }
        }
        let number = wanted.min(pages.len() - 1);
        let start = pages[..number].iter().map(Vec::len).sum();
        Self { text: pages[number].join("\n"), lines: start..start + pages[number].len(), number, count: pages.len() }
    }

    /// Public lines that must all be read, on as many cards as that takes.
    pub fn in_full(language: Language, title: &str, lines: &[String]) -> Reply {
        let card = |number| {
            Reply::card(Card::new().title(title).description(Self::of(lines, number).text)).with_menu(language)
        };
        (1..Self::of(lines, 0).count).fold(card(0), |reply, number| reply.then_public(card(number)))
    }

    /// For a public card: buttons to the parts on either side.
    pub fn buttons<B: Button>(&self, language: Language, to: impl Fn(usize) -> B) -> Vec<PushButton> {
        Self::neighbours(language, self.number, self.count).map(|(part, label)| to(part).button(label)).collect()
    }

    /// The parts that exist on either side of that one, with their labels.
    pub fn neighbours(language: Language, shown: usize, count: usize) -> impl Iterator<Item = (usize, String)> {
        let previous =
            shown.checked_sub(1).map(|part| (part, plain!(language, "page-previous", page = part + 1, pages = count)));
        let next =
            (shown + 1 < count).then(|| (shown + 1, plain!(language, "page-next", page = shown + 2, pages = count)));
        previous.into_iter().chain(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_break_on_lines_or_length_and_lose_nothing() {
        let short: Vec<String> = (0..16).map(|n| n.to_string()).collect();
        let last = Excerpt::of(&short, 7);
        assert_eq!((last.text.as_str(), last.number, last.count), ("15", 1, 2));
        assert_eq!(Excerpt::of(&vec!["x".repeat(1400); 5], 0).count, 3);
        assert_eq!(Excerpt::of(&[], 0).count, 1);
    }
}
