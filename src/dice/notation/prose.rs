//! Telling notation from the comment after it. This comes before parsing, so that `d20 dexterity`
//! drops no die and `d20 rage` rerolls none.

/// What the notation spells with letters, longest first.
const KEYWORDS: [&str; 14] = ["kh", "kl", "dh", "dl", "ro", "d", "f", "k", "h", "l", "e", "r", "o", "x"];
/// Notation only when stuck to their figure, since many words start or end with them.
const FIGURED: [&str; 5] = ["t", "min", "max", "mi", "ma"];
/// The signs after which a value is expected.
pub const SIGNS: [char; 11] = ['+', '-', '*', 'x', '/', '(', '<', '>', '=', '≤', '≥'];
pub const COMPARISONS: [char; 5] = ['<', '>', '=', '≤', '≥'];
/// After a first word, these open a comment just as `#` does.
pub const PUNCTUATION: [char; 4] = [',', ';', ':', '.'];

/// In lower case and with plain signs. Each character stays one character, so that places do not move.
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
        ';' if starts_with_roll(&text[at + 1..]) => true,
        '/' => text[at + 1..].starts_with('/'),
        _ => PUNCTUATION.contains(letter) && text[at + 1..].starts_with(' '),
    };
    let unmarked = text.char_indices().find(is_mark).map_or(text, |(at, _)| &text[..at]);
    let mut end = 0;
    for word in unmarked.split_inclusive(' ') {
        let before = unmarked[..end].trim();
        let is_operand = before.ends_with(SIGNS) && word.contains(is_digit);
        if !before.is_empty() && !is_operand && !is_notation(word.trim_end()) && !carries_on(word) {
            return without_lone_letters(&unmarked[..end]);
        }
        end += word.len();
    }
    unmarked
}

/// Just before prose, a letter by itself is a word: `d6 e tutto`, `2d20 K the wizard`. A `d` or an
/// `x` stays, to be refused for lack of its number, and so does the end of `d F` or `k h`.
fn without_lone_letters(mut notation: &str) -> &str {
    while let Some((before, last)) = notation.trim_end().rsplit_once(' ') {
        let ends_keyword = before.trim_end().ends_with(['d', 'k']);
        if !(matches!(last, "e" | "k" | "r" | "o") || (matches!(last, "f" | "h" | "l") && !ends_keyword)) {
            break;
        }
        notation = &notation[..=before.len()];
    }
    notation
}

/// `1d8`, `d%` or `4df`.
pub fn starts_with_dice(text: &str) -> bool {
    let Some(sides) = text.trim_start_matches(is_digit).strip_prefix('d') else { return false };
    let is_fate = sides.strip_prefix('f').is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    is_fate || sides.starts_with(is_digit) || sides.starts_with('%')
}

/// A number or dice, in brackets or not.
pub fn starts_with_value(text: &str) -> bool {
    let text = text.trim_start_matches('(');
    text.starts_with(is_digit) || starts_with_dice(text)
}

/// Whether what follows a `;` is another roll, rather than a comment.
pub fn starts_with_roll(text: &str) -> bool {
    let first = text.split(';').next().unwrap_or_default().trim_start();
    let unrepeated = first.trim_start_matches(is_digit).strip_prefix('#').unwrap_or(first);
    starts_with_value(first.trim_start_matches(['+', '-'])) && holds_dice(notation(unrepeated))
}

pub fn holds_dice(notation: &str) -> bool {
    notation.match_indices('d').any(|(at, _)| starts_with_dice(&notation[at..]))
}

/// Whether it starts with three digits, like the second half of `1 000`.
pub fn starts_with_thousands(text: &str) -> bool {
    text.chars().take_while(|letter| is_digit(*letter)).count() == 3 && !starts_with_dice(text)
}

/// `≠` or `!=`, but not `!=>`, which is an explosion and then a comparison.
pub fn starts_with_not_equal(text: &str) -> bool {
    text.starts_with('≠') || text.strip_prefix("!=").is_some_and(|rest| !rest.starts_with(['<', '>']))
}

pub fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// Keywords only run together before a figure, as in `ek3`, or in Fate dice: `hello` is made of them too.
pub fn is_notation(word: &str) -> bool {
    let is_letter = |letter: char| letter.is_ascii_lowercase();
    let is_symbol = |letter: char| letter.is_ascii_digit() || SIGNS.contains(&letter) || "%!)".contains(letter);
    word.chars().all(|letter| is_letter(letter) || is_symbol(letter))
        && word.split_inclusive(|letter| !is_letter(letter)).all(|piece| {
            let letters = piece.trim_end_matches(|letter| !is_letter(letter));
            let has_figure = piece.ends_with(|last: char| last.is_ascii_digit() || COMPARISONS.contains(&last));
            let figured = FIGURED.iter().find_map(|last| letters.strip_suffix(last)).filter(|_| has_figure);
            let letters = figured.unwrap_or(letters);
            let may_run_together = has_figure || letters.contains("df");
            matches!(letters, "" | "xd")
                || KEYWORDS.contains(&letters)
                || (may_run_together && letters.chars().all(|letter| KEYWORDS.concat().contains(letter)))
        })
}

/// Whether the word continues the sum, as `+5dex` does. Taken as a comment, it would silently give a wrong total.
fn carries_on(word: &str) -> bool {
    let operand = word.trim_start_matches(|sign| SIGNS.contains(&sign) && sign != '(');
    word.starts_with(['+', '-']) || (operand != word && operand.starts_with(is_digit))
}
