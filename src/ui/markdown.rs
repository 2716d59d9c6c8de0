//! Keeping users' text out of Discord's markdown.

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
