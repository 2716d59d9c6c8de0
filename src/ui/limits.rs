//! Discord's limits, from its API reference. Lengths are in characters.

/// Over all the texts of a message. A `Reply` shortens them to fit.
pub const MESSAGE_TEXT: usize = 4000;
/// For a card's main text, leaving room for its title and footer.
pub const CARD_TEXT: usize = 3600;
/// In a message, nested ones included.
pub const COMPONENTS: usize = 40;
/// A form's title, and the label of each field.
pub const FORM_TEXT: usize = 45;
pub const PLACEHOLDER: usize = 150;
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
