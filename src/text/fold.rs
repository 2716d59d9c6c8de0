use unicode_normalization::UnicodeNormalization;

/// The form in which names are compared: no case, no accents, one kind of apostrophe and dash,
/// single spaces.
pub fn fold(text: &str) -> String {
    // Most calls are for our own keys, which need no look at Unicode's tables.
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfd().flat_map(char::to_lowercase) {
        match letter {
            // Only European accents: in other scripts a mark makes another letter.
            '\u{300}'..='\u{36f}' | '\u{200b}' | '\u{fe0f}' | '\u{feff}' => {}
            'œ' => folded.push_str("oe"),
            'æ' => folded.push_str("ae"),
            'ß' => folded.push_str("ss"),
            '’' | '‘' | 'ʼ' | '´' | '`' | '′' => folded.push('\''),
            '‐' | '‑' | '–' | '—' | '−' => folded.push('-'),
            other => folded.push(other),
        }
    }
    folded.split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// Whether `name` holds every word typed so far, as autocomplete needs.
pub fn matches(name: &str, typed: &str) -> bool {
    let name = fold(name);
    fold(typed).split(' ').all(|word| name.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_variations_fold_alike() {
        assert_eq!(fold("  Cœur\u{a0} d’ÉPÉE "), "coeur d'epee");
        assert_eq!(fold("E\u{301}pe\u{301}e"), fold("épée"));
        assert_ne!(fold("ガ"), fold("カ"));
        assert!(["EPEE", "épé\u{200b}e ", "epeé"].iter().all(|typed| fold(typed) == "epee"));
    }

    #[test]
    fn typed_words_match_in_any_order() {
        assert!(matches("Masque du Goron", "gor MAS"));
        assert!(matches("Masque du Goron", ""));
        assert!(!matches("Masque du Goron", "zora"));
    }
}
