//! A GM's notes in Markdown, as Obsidian, Notion and Google Docs save them.

mod outline;
mod prose;

pub use outline::{Passage, Section, Unclosed, compose, contained, heading, literal, passages, sections, title};
pub use prose::{Prose, Span, Style};
