//! Discord's limits, from its API reference. Lengths are in characters.

pub const CONTENT: usize = 2000;
pub const TITLE: usize = 256;
pub const DESCRIPTION: usize = 4096;
pub const FIELD_VALUE: usize = 1024;
pub const LABEL: usize = 80;
pub const ROW_BUTTONS: usize = 5;
/// Options in a menu, choices of a command's option, and suggestions.
pub const CHOICES: usize = 25;
/// A choice's label, value or description.
pub const CHOICE_TEXT: usize = 100;

/// Shortens `text` to the limit, ending it with an ellipsis if anything is lost.
pub fn clip(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.to_owned();
    }
    text.chars().take(limit - 1).chain(['…']).collect()
}

#[cfg(test)]
pub use super::fits::assert_fits;
