//! Long lists, a page at a time.

use super::{Button, PushButton, limits, plain};
use crate::text::Language;

pub struct Page {
    pub text: String,
    /// From 0.
    pub number: usize,
    pub count: usize,
}

impl Page {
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
        Self { text: pages[number].join("\n"), number, count: pages.len() }
    }

    /// Buttons to the pages that exist on either side.
    pub fn buttons<B: Button>(&self, language: Language, to: impl Fn(usize) -> B) -> Vec<PushButton> {
        let mut buttons = Vec::new();
        if let Some(page) = self.number.checked_sub(1) {
            buttons.push(to(page).button(plain!(language, "page-previous", page = page + 1, pages = self.count)));
        }
        if let Some(page) = Some(self.number + 1).filter(|page| *page < self.count) {
            buttons.push(to(page).button(plain!(language, "page-next", page = page + 1, pages = self.count)));
        }
        buttons
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_break_on_lines_or_length_and_lose_nothing() {
        let short: Vec<String> = (0..16).map(|n| n.to_string()).collect();
        let last = Page::of(&short, 7);
        assert_eq!((last.text.as_str(), last.number, last.count), ("15", 1, 2));
        assert_eq!(Page::of(&vec!["x".repeat(1400); 5], 0).count, 3);
        assert_eq!(Page::of(&[], 0).count, 1);
    }
}
