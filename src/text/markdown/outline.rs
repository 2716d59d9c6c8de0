//! Which lines start a page, which are read aloud, and which are for GMs. In doubt, a line is for GMs.

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::prose::{Prose, comments};
use crate::text::fold;

/// The Obsidian callouts that are read aloud. Any other is a GM's reminder.
const ALOUD_CALLOUTS: [&str; 7] = ["quote", "cite", "citation", "read-aloud", "readaloud", "aloud", "lire"];
/// A `>` that quotes nothing. Google Docs has taken `\>`.
const PLAIN_QUOTE_MARK: &str = "&gt;";

/// A heading and what follows it. What comes before the first has no title.
#[derive(Debug, PartialEq)]
pub struct Section {
    pub level: usize,
    pub title: String,
    pub text: String,
}

/// The section of this title opens a code block or a comment that swallows the rest of the file.
#[derive(Debug, PartialEq)]
pub struct Unclosed(pub String);

/// A run of lines with the same audience. Those that are read aloud have lost their `>`.
#[derive(Debug, PartialEq)]
pub struct Passage {
    pub is_aloud: bool,
    pub text: String,
}

pub fn sections(file: &str) -> Result<Vec<Section>, Unclosed> {
    let source = tidied(file);
    let mut sections = vec![Section { level: 1, title: String::new(), text: String::new() }];
    let mut start = 0;
    for (level, range) in headings(&source) {
        let title = title(&Prose::aloud(&source[range.clone()]).plain());
        let Some(last) = sections.last_mut() else { continue };
        last.text += &source[start..range.start];
        start = range.end;
        sections.extend((!title.is_empty()).then(|| Section { level, title, text: String::new() }));
    }
    sections.last_mut().into_iter().for_each(|last| last.text += &source[start..]);
    sections.iter_mut().for_each(|section| section.text = trimmed(&section.text).to_owned());
    match sections.last() {
        Some(last) if !is_contained(&last.text) => Err(Unclosed(last.title.clone())),
        _ => Ok(sections),
    }
}

/// Without Obsidian's properties and Google Docs' inline pictures. Google Docs has no quotes, and escapes a typed `>`.
fn tidied(file: &str) -> String {
    let properties = file.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    let is_yaml =
        |block: &str| block.lines().next().is_some_and(|line| line.contains(':') && !line.starts_with(['#', '>']));
    let body = properties.filter(|(block, _)| is_yaml(block)).map_or(file, |(_, body)| body);
    let lines = body.lines().filter(|line| !(line.starts_with('[') && line.contains("]: <data:")));
    let tidy = |line: &str| {
        let line = line.trim_start().strip_prefix('\\').filter(|it| it.starts_with('>')).unwrap_or(line);
        // A French keyboard easily slips a non-breaking space in after the mark.
        let (marks, rest) = line.split_at(line.len() - line.trim_start_matches(['#', '>']).len());
        match rest.strip_prefix(['\u{a0}', '\u{202f}']).filter(|_| !marks.is_empty()) {
            Some(rest) => format!("{marks} {rest}\n"),
            None => format!("{line}\n"),
        }
    };
    lines.map(tidy).collect()
}

/// The level and the place of each heading that stands in no quote, list or comment.
fn headings(source: &str) -> Vec<(usize, std::ops::Range<usize>)> {
    let (comments, mut depth, mut found) = (comments(source), 0, Vec::new());
    for (event, range) in Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(Tag::Heading { level, .. }) if depth == 0 && !is_within(&comments, range.start) => {
                found.push((level as usize, range));
                depth += 1;
            }
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    found
}

/// `ranges` are in order.
fn is_within(ranges: &[std::ops::Range<usize>], at: usize) -> bool {
    ranges.get(ranges.partition_point(|range| range.end <= at)).is_some_and(|range| range.start < at)
}

fn trimmed(text: &str) -> &str {
    let blank = &text[..text.len() - text.trim_start().len()];
    text[blank.rfind('\n').map_or(0, |end| end + 1)..].trim_end()
}

/// Without a link's brackets, or the anchor that Google Docs adds.
pub fn title(typed: &str) -> String {
    let anchor = typed.rfind("{#").filter(|_| typed.trim_end().ends_with('}'));
    typed[..anchor.unwrap_or(typed.len())].replace("[[", "").replace("]]", "").trim().to_owned()
}

/// The line that reads back as this title.
pub fn heading(level: usize, title: &str) -> String {
    format!("{} {}", "#".repeat(level), literal(title))
}

/// A line of plain text, as Markdown.
pub fn literal(line: &str) -> String {
    line.chars().flat_map(|c| "\\*_~`[]<>&#%".contains(c).then_some('\\').into_iter().chain([c])).collect()
}

/// Goes by lines: Markdown would let a quote run on into an unmarked line below it.
pub fn passages(text: &str) -> Vec<Passage> {
    let (comments, mut quotes) = (comments(text), Vec::<std::ops::Range<usize>>::new());
    for (event, range) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        if matches!(event, Event::Start(Tag::BlockQuote(_))) && quotes.last().is_none_or(|last| last.end <= range.start)
        {
            quotes.push(range);
        }
    }
    let (mut passages, mut at, mut is_in_reminder) = (Vec::<Passage>::new(), 0, false);
    for line in text.split_inclusive('\n') {
        let quoted = line.trim_start().strip_prefix('>').map(|rest| rest.strip_prefix(' ').unwrap_or(rest));
        let mark = at + line.len() - line.trim_start().len();
        let is_quote = quotes.get(quotes.partition_point(|it| it.end <= mark)).is_some_and(|it| it.start <= mark);
        let callout = quoted.and_then(|rest| rest.trim_start_matches(['>', ' ']).strip_prefix("[!")?.split_once(']'));
        is_in_reminder |= callout.is_some_and(|(kind, _)| !ALOUD_CALLOUTS.contains(&&*fold(kind)));
        is_in_reminder &= !line.trim().is_empty();
        let aloud = callout.map(|(_, rest)| rest.trim_start_matches(['+', '-', ' '])).or(quoted);
        let aloud = aloud.filter(|_| is_quote && !is_in_reminder && !is_within(&comments, mark));
        match passages.last_mut() {
            Some(last) if last.is_aloud == aloud.is_some() || line.trim().is_empty() => {
                last.text += aloud.unwrap_or(line)
            }
            _ => passages.push(Passage { is_aloud: aloud.is_some(), text: aloud.unwrap_or(line).to_owned() }),
        }
        at += line.len();
    }
    passages.iter_mut().for_each(|passage| passage.text = trimmed(&passage.text).to_owned());
    passages.retain(|passage| !passage.text.is_empty());
    passages
}

impl Passage {
    /// As a form's field shows it.
    pub fn as_typed(&self) -> String {
        let line = |line: &str| line.strip_prefix(PLAIN_QUOTE_MARK).map_or(line.to_owned(), |rest| format!(">{rest}"));
        self.text.lines().map(line).collect::<Vec<_>>().join("\n")
    }
}

/// A page's text, from a form's two fields. Nothing in `notes` is read aloud, even if it is quoted.
pub fn compose(aloud: &str, notes: &str) -> String {
    let aloud: Vec<_> = trimmed(aloud).lines().map(|line| format!("> {line}").trim_end().to_owned()).collect();
    let unquoted = |line: &str| {
        let quoted = line.trim_start().trim_start_matches('\\').strip_prefix('>');
        quoted.map_or(line.to_owned(), |rest| format!("{PLAIN_QUOTE_MARK}{rest}"))
    };
    let notes: Vec<_> = trimmed(notes).lines().map(unquoted).collect();
    trimmed(&[contained(&aloud.join("\n")), contained(&notes.join("\n"))].join("\n\n")).to_owned()
}

/// The text, with marks escaped if they would start another page in a file, or run on into the next.
pub fn contained(text: &str) -> String {
    let text = tidied(&format!("\n{}", text.replace("\r\n", "\n").replace('\r', "\n")));
    let mut text = trimmed(&text).to_owned();
    if comments(&text).last().is_some_and(|last| last.end > text.len()) {
        text = text.replace("%%", r"\%\%").replace("<!--", r"<\!--");
    }
    if is_contained(&text) {
        return text;
    }
    let defused = |line: &str| {
        let (bare, is_made_of) = (line.trim(), |mark| line.trim().chars().all(|c| c == mark));
        let is_mark = ["#", "```", "~~~", "<"].iter().any(|mark| bare.starts_with(mark)) && !bare.starts_with("<!--");
        if is_mark || (!bare.is_empty() && (is_made_of('=') || is_made_of('-'))) {
            format!("\\{bare}")
        } else {
            line.to_owned()
        }
    };
    let text = text.lines().map(defused).collect::<Vec<_>>().join("\n");
    // What is left is a `<!--` inside a `%%` comment: Markdown knows only the first, and waits for its end.
    if is_contained(&text) { text } else { text + "\n-->" }
}

fn is_contained(text: &str) -> bool {
    matches!(&headings(&format!("{text}\n\n# next"))[..], [(_, next)] if next.start > text.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn aloud(text: &str) -> String {
        let passages = passages(text).into_iter().filter(|passage| passage.is_aloud);
        passages.map(|passage| Prose::aloud(&passage.text).plain()).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn only_what_is_plainly_quoted_is_read_aloud() {
        for (text, expected) in [
            ("> A door.\nIt is trapped.\n> It creaks.", "A door.|It creaks."),
            ("- If they knock:\n  > Who is there?\n- > a trap", "Who is there?"),
            ("```\n> code\n```\n\n    > more code", ""),
            ("> [!secret] Trap\n> A pit.\n\n> [!quote]- Anju\n> Welcome.", "Anju Welcome."),
            ("> A door.\n> > [!gm]\n> > A pit.", "A door."),
            ("> A %%trapped %%door<!-- a pit -->.\n\n%%\n> An idea.\n%%", "A door."),
            ("> A door. %% It is\n> trapped. %%", "A door."),
            (
                "> See [[The traitor|the mayor]] and [this](https://a.b). ![[map.png]]\n> [[Ambush]]",
                "See the mayor and this.",
            ),
        ] {
            assert_eq!(aloud(text), expected, "{text}");
        }
    }

    #[test]
    fn each_editors_headings_give_the_same_titles() {
        let titles =
            |file: &str| -> Vec<_> { sections(file).unwrap().into_iter().map(|it| (it.level, it.title)).collect() };
        let expected = [(1, String::new()), (1, "Inn".to_owned()), (2, "Room 1.".to_owned())];
        assert_eq!(titles("---\ntags: [a]\n---\n# [[Inn]]\n%%\n# Draft\n%%\n## Room 1. ##"), expected);
        assert_eq!(titles("# **Inn** {#inn}\n\n## \n\n## Room 1\\. {#room-1.}\n\n\\> # Sign"), expected);
        assert_eq!(titles("#\u{a0}Inn\n##\u{202f}Room 1."), expected);
        assert_eq!(titles("Inn\n===\n```\n# code\n```\nRoom 1.\n---"), expected);
        assert_eq!(sections("# Inn\n```\n# Room"), Err(Unclosed("Inn".to_owned())));
    }

    #[test]
    fn a_comment_opened_inside_another_swallows_no_page() {
        let file = format!("# Inn\n\n{}\n\n# Next\n", contained("%%\n<!--%%"));
        assert_eq!(sections(&file).unwrap().len(), 3);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(6), ..ProptestConfig::default() })]

        #[test]
        fn whatever_is_typed_reads_back_and_notes_stay_notes(
            pieces in prop::collection::vec(prop::sample::select(vec![
                "\n", "\n\n", " ", "    ", "#", "> ", "\\>", "```", "~~~", "---", "=", "%%", "<!--", "-->", "<pre>", "- ", "a", "[!x]", "|",
            ]), 0..14),
            title in "a[ -z]{0,12}a",
        ) {
            let (typed, title) = (pieces.concat(), super::title(&title.split_whitespace().collect::<Vec<_>>().join(" ")));
            prop_assert_eq!(aloud(&compose("Hello.", &typed)), "Hello.");
            for text in [compose(&typed, &typed), contained(&typed)] {
                let read = sections(&format!("{}\n\n{text}\n\n# Next\n", heading(2, &title))).unwrap();
                prop_assert_eq!(&read[1], &Section { level: 2, title: title.clone(), text });
                prop_assert_eq!(read.len(), 3);
            }
        }
    }
}
