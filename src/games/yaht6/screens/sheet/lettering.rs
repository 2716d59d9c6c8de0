//! Users' text in a picture: only what the font can draw, in the room that there is.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

/// The scripts and signs that both weights of DejaVu Sans cover in full.
const DRAWN: [RangeInclusive<char>; 21] = [
    ' '..='~',
    '\u{a0}'..='\u{2e9}',
    '\u{300}'..='\u{34e}',
    '\u{384}'..='\u{38a}',
    '\u{38c}'..='\u{38c}',
    '\u{38e}'..='\u{3a1}',
    '\u{3a3}'..='\u{525}',
    '\u{531}'..='\u{556}',
    '\u{561}'..='\u{587}',
    '\u{5b0}'..='\u{5c3}',
    '\u{5d0}'..='\u{5ea}',
    '\u{621}'..='\u{63a}',
    '\u{640}'..='\u{655}',
    '\u{660}'..='\u{670}',
    '\u{679}'..='\u{6bf}',
    '\u{6cc}'..='\u{6cc}',
    '\u{10d0}'..='\u{10fc}',
    '\u{1e00}'..='\u{1efb}',
    '\u{2010}'..='\u{2027}',
    '\u{20ac}'..='\u{20ac}',
    '\u{25a0}'..='\u{2606}',
];

fn is_drawn(letter: char) -> bool {
    DRAWN.iter().any(|range| range.contains(&letter))
}

/// The text without its emoji. None if a third of its letters would be lost, or there are none.
pub fn legible(text: &str) -> Option<String> {
    // Compatibility forms turn ornamental alphabets into plain letters.
    let text: String = text.nfkc().collect();
    let kept: String = text.chars().filter(|letter| is_drawn(*letter)).collect();
    let letters = |text: &str| text.chars().filter(|letter| letter.is_alphanumeric()).count();
    (letters(&kept) * 3 > letters(&text) * 2).then(|| kept.split_whitespace().collect::<Vec<&str>>().join(" "))
}

/// In ems of the bold weight, erring on the wide side.
pub fn width(text: &str) -> f32 {
    let advance = |letter: char| match letter {
        '\u{300}'..='\u{36f}' => 0.0,
        ' ' | 'i' | 'j' | 'l' | 'I' | 'J' | '\'' | '’' | '.' | ',' | '·' => 0.38,
        'f' | 'r' | 't' | '-' | '(' | ')' | '!' | '/' => 0.49,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' => 1.1,
        'a'..='z' | '0'..='9' => 0.72,
        ' '..='~' => 0.87,
        _ if letter.is_lowercase() => 0.9,
        _ => 1.2,
    };
    text.nfd().map(advance).sum()
}

/// Shortens the text to that many ems, with an ellipsis if anything is lost.
pub fn fit(text: &str, room: f32) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let mut kept = text.to_owned();
    while width(&kept) + width("…") > room && kept.pop().is_some() {}
    format!("{}…", kept.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::picture::{escape_xml, rasterize};

    #[test]
    fn a_name_keeps_what_can_be_drawn_or_gives_way() {
        for (typed, drawn) in [
            ("Ze\u{301}lie d’Ordon", Some("Zélie d’Ordon")),
            ("🔥 Дарук 👨‍👩‍👧 Ω", Some("Дарук Ω")),
            ("𝓐𝓻𝓲𝓪", Some("Aria")),
            ("ゼルダ 2", None),
            ("🧝‍♀️", None),
        ] {
            assert_eq!(legible(typed).as_deref(), drawn, "{typed}");
        }
        assert_eq!((fit("Aria", 3.0).as_str(), fit("WWWWWW", 3.5).as_str()), ("Aria", "WW…"));
    }

    #[test]
    fn the_font_has_both_ends_of_each_range() {
        let draw = |letter: char| {
            let text = escape_xml(&letter.to_string());
            rasterize(&format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><text y="16" font-weight="bold">{text}</text></svg>"#)).unwrap()
        };
        let empty_box = draw('ゼ');
        assert_eq!(empty_box, draw('ダ'));
        assert!(DRAWN.iter().flat_map(|range| [*range.start(), *range.end()]).all(|letter| draw(letter) != empty_box));
    }
}
