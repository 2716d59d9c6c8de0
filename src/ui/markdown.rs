//! Keeping users' text out of Discord's markdown.

use crate::text::markdown::{Prose, Span, Style};

/// In characters. Escaped and styled, a line still fits a card.
const LONGEST_LINE: usize = 700;

/// Its lines, with their own bold and italics and no other markup. A very long one is broken between two words.
pub fn styled(prose: &Prose) -> Vec<String> {
    let mut lines = Vec::new();
    for spans in &prose.lines {
        let (mut line, mut length) = (String::new(), 0);
        for Span { style, text } in spans {
            // Styles cost their marks.
            length += 12;
            let mut run = String::new();
            for letter in text.chars() {
                if length > LONGEST_LINE * 2 || (length > LONGEST_LINE && letter == ' ') {
                    append(&mut line, *style, &std::mem::take(&mut run));
                    lines.push(std::mem::take(&mut line));
                    length = 0;
                }
                run.push(letter);
                length += 1;
            }
            append(&mut line, *style, &run);
        }
        lines.push(line);
    }
    lines.iter().map(|line| line.trim_matches(' ').to_owned()).collect()
}

fn append(line: &mut String, Style { is_bold, is_italic, is_struck }: Style, text: &str) {
    let marks =
        [(is_struck, "~~"), (is_bold, "**"), (is_italic, "*")].map(|(is_on, mark)| if is_on { mark } else { "" });
    let (open, words) = (marks.concat(), text.trim());
    if open.is_empty() || words.is_empty() {
        return *line += &escape(text);
    }
    let (before, after) = text.split_once(words).unwrap_or_default();
    // Marks that touch would be read as one.
    let gap = if before.is_empty() && line.ends_with(['*', '~']) { "\u{200b}" } else { "" };
    line.extend([before, gap, &open, &escape(words), &open.chars().rev().collect::<String>(), after]);
}

/// Makes Discord show `text` as it is: no style, link, mention, heading or list.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let indent = line.len() - line.trim_start().len();
        for (at, letter) in line.char_indices() {
            let rest = &line[at + letter.len_utf8()..];
            let is_markup = match letter {
                '\\' | '*' | '_' | '~' | '|' | '`' | '[' | ']' | '<' => true,
                '#' | '>' => at == indent,
                '-' => at == indent && !rest.starts_with(|next: char| next.is_ascii_digit()),
                '.' => rest.starts_with(' ') && at > indent && line[indent..at].bytes().all(|b| b.is_ascii_digit()),
                ':' => rest.starts_with("//"),
                _ => false,
            };
            if is_markup {
                escaped.push('\\');
            }
            escaped.push(letter);
            // A backslash does not stop these two from lighting up.
            if letter == '@' && (rest.starts_with("everyone") || rest.starts_with("here")) {
                escaped.push('\u{200b}');
            }
        }
    }
    escaped
}

/// Our markdown as plain text, for labels, files and the terminal. It undoes [`escape`], and leaves code as it is.
pub fn unmark(markdown: &str) -> String {
    let mut text = String::with_capacity(markdown.len());
    let mut is_code = false;
    for line in markdown.split_inclusive('\n') {
        let mut letters = line.strip_prefix("-# ").unwrap_or(line).chars();
        while let Some(letter) = letters.next() {
            match letter {
                '\\' => text.extend(letters.next()),
                '`' => is_code = !is_code,
                '*' | '~' if !is_code => {}
                '\u{200b}' => {}
                other => text.push(other),
            }
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_keeps_its_emphasis_and_nothing_else() {
        let page = "__Bold *both*__ _it_ ||x|| <@1> @here\n\n| a | b |\n|-|-|\n| 1 | 2 |\n\n3. one\n   * two";
        let lines = [
            "**Bold** ***both*** *it* \\|\\|x\\|\\| \\<@1> @\u{200b}here",
            "",
            "**a · b**",
            "1 · 2",
            "",
            "3\\. one",
            "\u{2003}– two",
        ];
        assert_eq!(styled(&Prose::for_gms(page)), lines);
    }

    #[test]
    fn markup_is_defused_and_comes_back_as_typed() {
        for (typed, shown) in [
            ("**Link** <@1>", r"\*\*Link\*\* \<@1>"),
            ("# a\n - b\n> c", "\\# a\n \\- b\n\\> c"),
            ("-# small", r"\-# small"),
            ("1. [x](https://a.b)", r"1\. \[x\](https\://a.b)"),
            ("@everyone", "@\u{200b}everyone"),
            ("-4 Jean-Luc n°1. Fin", "-4 Jean-Luc n°1. Fin"),
        ] {
            assert_eq!(escape(typed), shown);
            assert_eq!(unmark(&format!("**{shown}**")), typed);
        }
    }
}
