//! Telling notation from the comment after it. This comes before parsing, so that `d20 dexterity`
//! drops no die and `d20 rage` rerolls none.

/// What the notation spells with letters, longest first.
const KEYWORDS: [&str; 14] = ["kh", "kl", "dh", "dl", "ro", "d", "f", "k", "h", "l", "e", "r", "o", "x"];
/// What a number must follow.
const SIGNS: [char; 11] = ['+', '-', '*', 'x', '/', '(', '<', '>', '=', '≤', '≥'];
const COMPARISONS: [char; 5] = ['<', '>', '=', '≤', '≥'];
/// After a first word, these open a comment just as `#` does.
pub const PUNCTUATION: [char; 3] = [',', ';', ':'];

/// One character for each that was typed, so that places stay the same.
pub fn normalize(typed: &str) -> String {
    let plain = |letter: char| match letter {
        '‐'..='―' | '−' | '➖' | '﹣' => '-',
        '×' | '✕' | '✖' | '∗' | '⋅' | '·' => '*',
        '÷' | '➗' | '∕' | '⁄' => '/',
        '➕' => '+',
        '⩽' => '≤',
        '⩾' => '≥',
        '\u{200b}' | '\u{fe0f}' => ' ',
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!')).unwrap_or(letter),
        other => other,
    };
    typed.chars().map(|letter| plain(letter).to_ascii_lowercase()).collect()
}

/// The start of `text`, up to a comment's mark or the first word of prose.
pub fn notation(text: &str) -> &str {
    let is_mark = |(at, letter): &(usize, char)| match letter {
        '#' => true,
        '/' => text[at + 1..].starts_with('/'),
        _ => PUNCTUATION.contains(letter) && text[at + 1..].starts_with(' '),
    };
    let unmarked: &str = text.char_indices().find(is_mark).map_or(text, |(at, _)| &text[..at]);
    let mut end: usize = 0;
    for word in unmarked.split_inclusive(' ') {
        let before: &str = unmarked[..end].trim();
        let is_operand: bool = before.ends_with(SIGNS) && word.contains(|letter: char| letter.is_ascii_digit());
        if !before.is_empty() && !is_operand && !is_notation(word.trim_end()) && !carries_on(word) {
            break;
        }
        end += word.len();
    }
    &unmarked[..end]
}

/// Keywords only run together before a figure, as in `ek3`, or in Fate dice: `hello` is made of them too.
fn is_notation(word: &str) -> bool {
    let is_letter = |letter: char| letter.is_ascii_lowercase();
    let is_symbol = |letter: char| letter.is_ascii_digit() || SIGNS.contains(&letter) || "%!)".contains(letter);
    word.chars().all(|letter| is_letter(letter) || is_symbol(letter))
        && word.split_inclusive(|letter| !is_letter(letter)).all(|piece| {
            let letters: &str = piece.trim_end_matches(|letter| !is_letter(letter));
            let has_figure: bool = piece.ends_with(|last: char| last.is_ascii_digit() || COMPARISONS.contains(&last));
            let may_run_together: bool = has_figure || letters.contains("df");
            matches!(letters, "" | "xd")
                || KEYWORDS.contains(&letters)
                || (may_run_together && letters.chars().all(|letter| KEYWORDS.concat().contains(letter)))
        })
}

/// `+5dex` was meant to count: as a comment it would give a wrong total in silence.
fn carries_on(word: &str) -> bool {
    let operand: &str = word.trim_start_matches(|sign| SIGNS.contains(&sign) && sign != '(');
    word.starts_with(['+', '-']) || (operand != word && operand.starts_with(|first: char| first.is_ascii_digit()))
}
