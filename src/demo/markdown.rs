//! Discord's markdown as a tree, from which the page makes elements and text nodes. No HTML is ever written or read.
//!
//! Within a line it is CommonMark, which pulldown-cmark parses. Its blocks are not: each line stands for itself.

use std::collections::VecDeque;

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde::Serialize;

/// Stands for what CommonMark must not read: a `<…>` tag, a spoiler's bars, an entity, or the start of a line.
const MASK: char = '\u{fffc}';
const FENCE: &str = "```";
const HEADINGS: [(&str, &str); 4] = [("# ", "h1"), ("## ", "h2"), ("### ", "h3"), ("-# ", "small")];

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Node {
    Text(String),
    Element(Element),
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Element {
    tag: &'static str,
    /// An id, an address, a time or a list's marker, as the tag needs.
    #[serde(skip_serializing_if = "String::is_empty")]
    value: String,
    children: Vec<Node>,
}

fn element(tag: &'static str, value: &str, children: Vec<Node>) -> Node {
    Node::Element(Element { tag, value: value.to_owned(), children })
}

fn text(text: &str) -> Vec<Node> {
    vec![Node::Text(text.to_owned())]
}

pub fn parse(markdown: &str) -> Vec<Node> {
    blocks(&markdown.lines().collect::<Vec<&str>>(), true)
}

/// Quotes do not nest.
fn blocks(mut lines: &[&str], may_quote: bool) -> Vec<Node> {
    let (mut nodes, mut paragraph) = (Vec::new(), Vec::new());
    let close = |paragraph: &mut Vec<&str>| {
        (!paragraph.is_empty()).then(|| element("p", "", inline(&std::mem::take(paragraph).join("\n"))))
    };
    while let Some(line) = lines.first() {
        let found = block(lines, may_quote);
        lines = &lines[found.as_ref().map_or(1, |(_, length)| *length)..];
        match found {
            Some((node, _)) => nodes.extend(close(&mut paragraph).into_iter().chain([node])),
            None => paragraph.push(*line),
        }
    }
    nodes.extend(close(&mut paragraph));
    nodes
}

/// The block that these lines start with, unless that is plain text, and how many it takes.
fn block(lines: &[&str], may_quote: bool) -> Option<(Node, usize)> {
    let (first, rest) = lines.split_first()?;
    if let Some(opening) = first.strip_prefix(FENCE).filter(|opening| !opening.contains(FENCE)) {
        let end = rest.iter().position(|line| line.trim_end().ends_with(FENCE))?;
        // One word there names a language.
        let opening = opening.contains(' ').then_some(opening);
        let code: Vec<&str> = opening.into_iter().chain(rest[..=end].iter().copied()).collect();
        let code = code.join("\n");
        return Some((element("pre", "", text(code.trim_end().trim_end_matches(FENCE).trim_end())), end + 2));
    }
    if may_quote {
        let quote: Vec<&str> = match first.strip_prefix(">>> ") {
            Some(opening) => [opening].into_iter().chain(rest.iter().copied()).collect(),
            None => lines.iter().map_while(|line| line.strip_prefix("> ")).collect(),
        };
        if !quote.is_empty() {
            return Some((element("blockquote", "", blocks(&quote, false)), quote.len()));
        }
    }
    if let Some((tag, title)) = HEADINGS.iter().find_map(|(mark, tag)| Some((tag, first.strip_prefix(mark)?))) {
        return Some((element(tag, "", inline(title)), 1));
    }
    let items: Vec<Node> = lines.iter().map_while(|line| item(line)).collect();
    let length = items.len();
    (length > 0).then(|| (element("list", "", items), length))
}

fn item(line: &str) -> Option<Node> {
    let (marker, words) = line.trim_start().split_once(' ')?;
    let is_number = marker.strip_suffix('.').is_some_and(|number| number.parse::<u16>().is_ok());
    let tag = if line.starts_with(' ') { "subitem" } else { "item" };
    (is_number || matches!(marker, "-" | "*"))
        .then(|| element(tag, if is_number { marker } else { "•" }, inline(words)))
}

fn inline(markdown: &str) -> Vec<Node> {
    let (masked, hidden) = mask(markdown);
    let mut tree = Tree { open: Vec::new(), done: Vec::new(), hidden };
    for (event, range) in Parser::new_ext(&masked, Options::ENABLE_STRIKETHROUGH).into_offset_iter() {
        let source = &masked[range];
        match event {
            Event::Start(Tag::Emphasis) => tree.start("em", ""),
            Event::Start(Tag::Strong) => tree.start(if source.starts_with('_') { "u" } else { "strong" }, ""),
            Event::Start(Tag::Strikethrough) => tree.start("s", ""),
            Event::Start(Tag::Link { dest_url, .. }) => tree.start("link", &dest_url),
            Event::Start(_) => tree.start("", ""),
            Event::End(_) => tree.end(),
            Event::Text(words) => tree.write(&words),
            Event::Code(code) => {
                let code = tree.unmask(&code);
                tree.add(element("code", "", text(&code)));
            }
            Event::SoftBreak | Event::HardBreak => tree.write("\n"),
            _ => tree.write(source),
        }
    }
    tree.done
}

/// The text with its masks, and what each one hides.
fn mask(markdown: &str) -> (String, VecDeque<&str>) {
    let (mut masked, mut hidden, mut rest) = (String::from(MASK), VecDeque::from([""]), markdown);
    while let Some(letter) = rest.chars().next() {
        let tag_length = || rest.find('>').map(|end| end + 1).filter(|&length| tag(&rest[..length]).is_some());
        let (length, is_hidden) = match letter {
            '\\' if rest[1..].starts_with(|next: char| next.is_ascii_punctuation()) => (2, false),
            '|' if rest.starts_with("||") => (2, true),
            '<' => (tag_length().unwrap_or(1), true),
            _ => (letter.len_utf8(), matches!(letter, '&' | MASK)),
        };
        let (piece, after) = rest.split_at(length);
        rest = after;
        if !is_hidden {
            masked.push_str(piece);
        }
        if is_hidden || letter == '\n' {
            masked.push(MASK);
            hidden.push_back(if is_hidden { piece } else { "" });
        }
    }
    (masked, hidden)
}

/// A mention, an emoji or a time.
fn tag(source: &str) -> Option<Node> {
    let inside = source.strip_prefix('<')?.strip_suffix('>')?;
    let (tag, id, words) = match inside.split(':').collect::<Vec<&str>>()[..] {
        [channel] if channel.starts_with('#') => ("room", &channel[1..], ""),
        [user] => ("user", user.strip_prefix('@')?.trim_start_matches('!'), ""),
        ["" | "a", name, id] => ("emoji", id, name),
        ["t", seconds] => ("time", seconds, "f"),
        ["t", seconds, style] => ("time", seconds, style),
        [command, id] => ("command", id, command.strip_prefix('/')?),
        _ => return None,
    };
    id.parse::<i128>().is_ok().then(|| element(tag, id, text(words)))
}

struct Tree<'a> {
    /// Outermost first. One with no tag leaves only its children.
    open: Vec<Element>,
    done: Vec<Node>,
    hidden: VecDeque<&'a str>,
}

impl Tree<'_> {
    fn start(&mut self, tag: &'static str, value: &str) {
        self.open.push(Element { tag, value: value.to_owned(), children: Vec::new() });
    }

    fn end(&mut self) {
        // Bars that nothing closed were only bars.
        while let Some(spoiler) = self.open.pop_if(|it| it.tag == "spoiler") {
            text("||").into_iter().chain(spoiler.children).for_each(|node| self.add(node));
        }
        let Some(mut closed) = self.open.pop() else { return };
        closed.value = self.unmask(&closed.value);
        let is_web = ["https://", "http://"].iter().any(|scheme| closed.value.starts_with(scheme));
        if closed.tag.is_empty() || closed.tag == "link" && !is_web {
            closed.children.into_iter().for_each(|node| self.add(node));
        } else {
            self.add(Node::Element(closed));
        }
    }

    fn write(&mut self, masked: &str) {
        for (at, words) in masked.split(MASK).enumerate() {
            if at > 0 {
                self.reveal();
            }
            self.add(Node::Text(words.to_owned()));
        }
    }

    fn reveal(&mut self) {
        match self.hidden.pop_front().unwrap_or_default() {
            "||" => match self.open.pop_if(|it| it.tag == "spoiler") {
                Some(spoiler) => self.add(Node::Element(spoiler)),
                None => self.start("spoiler", ""),
            },
            source => self.add(tag(source).unwrap_or_else(|| Node::Text(source.to_owned()))),
        }
    }

    fn unmask(&mut self, masked: &str) -> String {
        let mut pieces = masked.split(MASK);
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |text, piece| text + self.hidden.pop_front().unwrap_or_default() + piece)
    }

    fn add(&mut self, node: Node) {
        let siblings = self.open.last_mut().map_or(&mut self.done, |parent| &mut parent.children);
        match (siblings.last_mut(), node) {
            (Some(Node::Text(before)), Node::Text(more)) => before.push_str(&more),
            (_, Node::Text(nothing)) if nothing.is_empty() => {}
            (_, node) => siblings.push(node),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ui::escape;

    /// Each element as `tag=value(children)`.
    fn outline(nodes: &[Node]) -> String {
        let draw = |node: &Node| match node {
            Node::Text(text) => text.clone(),
            Node::Element(Element { tag, value, children }) if value.is_empty() => {
                format!("{tag}({})", outline(children))
            }
            Node::Element(Element { tag, value, children }) => format!("{tag}={value}({})", outline(children)),
        };
        nodes.iter().map(draw).collect()
    }

    #[test]
    fn it_reads_as_on_discord() {
        for (markdown, expected) in [
            ("**a** *b* __c__ ~~d~~ ||e **f**||", "p(strong(a) em(b) u(c) s(d) spoiler(e strong(f)))"),
            ("### Title\n-# small\ntext\n\n    more\n---", "h3(Title)small(small)p(text\n\n    more\n---)"),
            ("> a\n> - b\nc\n>>> d\n> e", "blockquote(p(a)list(item=•(b)))p(c)blockquote(p(d\n> e))"),
            ("- a\n  - b\n2. c\nd", "list(item=•(a)subitem=•(b)item=2.(c))p(d)"),
            ("`<@1> ||`\n```rs\n**a**\n```\nb", "p(code(<@1> ||))pre(**a**)p(b)"),
            ("<@1> <#2> <:die_1_held:3> <t:4:R>", "p(user=1() room=2() emoji=3(die_1_held) time=4(R))"),
            ("**</gm curse:5>** \\<@1> <@x> a || b", "p(strong(command=5(gm curse)) <@1> <@x> a || b)"),
            ("[a](https://b.test/?c&d) [e](javascript:f) <@1>", "p(link=https://b.test/?c&d(a) e user=1())"),
            ("<b onclick=a>&amp;</b>", "p(<b onclick=a>&amp;</b>)"),
        ] {
            assert_eq!(outline(&parse(markdown)), expected);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(6), ..ProptestConfig::default() })]

        #[test]
        fn what_the_bot_escapes_comes_out_as_typed(typed in "a[-a1é*_~|`<>@#&;:!.()\\[\\]\\\\\u{fffc} ]{0,30}a") {
            prop_assert_eq!(parse(&escape(&typed)), [element("p", "", text(&typed))]);
        }

        #[test]
        fn no_mask_is_left_in_any_text(markdown in "[-a1é*_~|`<>@#&:!.()\\[\\]\\\\\n ]{0,60}") {
            prop_assert!(!outline(&parse(&markdown)).contains(MASK));
        }
    }
}
