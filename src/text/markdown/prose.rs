//! What is left of Markdown in a chat: lines of text, with their bold and italics.

use std::ops::Range;

use pulldown_cmark::{BrokenLink, CowStr, Event, Options, Parser, Tag, TagEnd, TextMergeStream};

/// Those that editors write. Anything else between `<` and `>` is someone's text.
const HTML_TAGS: [&str; 17] = [
    "a", "aside", "b", "br", "center", "details", "div", "em", "font", "i", "img", "mark", "p", "span", "strong",
    "summary", "u",
];
const PICTURES: [&str; 7] = [".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".avif"];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_struck: bool,
}

#[derive(Debug, PartialEq)]
pub struct Span {
    pub style: Style,
    pub text: String,
}

#[derive(Debug, Default)]
pub struct Prose {
    /// An empty one parts two paragraphs.
    pub lines: Vec<Vec<Span>>,
    /// The names that it links to.
    pub links: Vec<String>,
    /// How many it points to. They are other files.
    pub pictures: usize,
}

/// Obsidian's and HTML's, in order. One that is never closed ends past the text.
pub(super) fn comments(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (at, _) in text.match_indices(['%', '<']) {
        let marks = [("%%", "%%"), ("<!--", "-->")].into_iter().find(|(open, _)| text[at..].starts_with(open));
        if let Some((open, close)) = marks.filter(|_| found.last().is_none_or(|last| last.end <= at)) {
            let inside = at + open.len();
            found.push(at..text[inside..].find(close).map_or(usize::MAX, |end| inside + end + close.len()));
        }
    }
    found
}

impl Prose {
    /// For players: it has no comment and no address, and a link leaves only the words that stand in its sentence.
    pub fn aloud(markdown: &str) -> Self {
        let (mut shown, mut start) = (String::new(), 0);
        for comment in comments(markdown) {
            shown += &markdown[start..comment.start];
            start = comment.end.min(markdown.len());
            shown.truncate(shown.len() - usize::from(shown.ends_with(' ') && markdown[start..].starts_with(' ')));
        }
        Writer::default().read(&(shown + &markdown[start..]))
    }

    pub fn for_gms(markdown: &str) -> Self {
        Writer { is_for_gms: true, ..Writer::default() }.read(markdown)
    }

    /// On one line.
    pub fn plain(&self) -> String {
        let lines = self.lines.iter().map(|line| line.iter().map(|span| &*span.text).collect::<String>());
        lines.collect::<Vec<_>>().join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[derive(Default)]
struct Writer {
    prose: Prose,
    is_for_gms: bool,
    line: Vec<Span>,
    /// Whether that line has more than links.
    has_words: bool,
    is_in_heading: bool,
    /// The styles of the tags that are open.
    styles: Vec<Style>,
    /// The next number of each list that is open.
    lists: Vec<Option<u64>>,
    /// The address and the words of the link that is open.
    link: Option<(String, String)>,
    pictures_open: usize,
}

impl Writer {
    fn read(mut self, markdown: &str) -> Prose {
        // Google Docs' pictures, whose definitions were dropped.
        let picture =
            |link: BrokenLink<'_>| link.reference.starts_with("image").then(|| (CowStr::from(""), CowStr::from("")));
        let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
        for event in TextMergeStream::new(Parser::new_with_broken_link_callback(markdown, options, Some(picture))) {
            match event {
                Event::Start(tag) => self.open(&tag),
                Event::End(tag) => self.close(tag),
                Event::Text(text) | Event::Code(text) => self.text(&text),
                Event::Html(html) | Event::InlineHtml(html) => self.html(&html),
                Event::Rule => self.end_paragraph(),
                _ => self.end_line(),
            }
        }
        self.end_paragraph();
        self.prose.lines.pop();
        self.prose
    }

    fn style(&self) -> Style {
        self.styles.last().copied().unwrap_or_default()
    }

    fn open(&mut self, tag: &Tag<'_>) {
        let mut style = self.style();
        match tag {
            Tag::Strong | Tag::TableHead => style.is_bold = true,
            Tag::Heading { .. } => (style.is_bold, self.is_in_heading) = (true, true),
            Tag::Emphasis => style.is_italic = true,
            Tag::Strikethrough => style.is_struck = true,
            Tag::List(first) => self.lists.push(*first),
            Tag::Item => {
                self.end_line();
                let number = self.lists.last_mut().and_then(|next| next.replace((*next)? + 1));
                let indent = "\u{2003}".repeat(self.lists.len().saturating_sub(1).min(3));
                self.push(&number.map_or(format!("{indent}– "), |number| format!("{indent}{number}. ")));
            }
            Tag::TableCell if !self.line.is_empty() => self.push(" · "),
            Tag::Link { dest_url, .. } => self.link = Some((dest_url.to_string(), String::new())),
            Tag::Image { .. } => {
                (self.pictures_open, self.prose.pictures) = (self.pictures_open + 1, self.prose.pictures + 1)
            }
            _ => {}
        }
        self.styles.push(style);
    }

    fn close(&mut self, tag: TagEnd) {
        self.styles.pop();
        match tag {
            TagEnd::Image => self.pictures_open -= 1,
            TagEnd::Link => match self.link.take() {
                // As Notion links its pages.
                Some((address, words)) if address.ends_with(".md") => self.prose.links.push(words),
                Some((address, words)) if self.is_for_gms && address.starts_with("http") && address != words => {
                    self.push(&format!(" ({address})"));
                }
                _ => {}
            },
            TagEnd::Item | TagEnd::TableHead | TagEnd::TableRow => self.end_line(),
            TagEnd::List(_) => {
                self.lists.pop();
                self.end_paragraph();
            }
            TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::HtmlBlock | TagEnd::Table => {
                self.end_paragraph();
                self.is_in_heading = false;
            }
            _ => {}
        }
    }

    fn html(&mut self, mut html: &str) {
        while let Some((before, (tag, after))) =
            html.split_once('<').and_then(|(it, rest)| Some((it, rest.split_once('>')?)))
        {
            let name = tag.trim_matches('/').split(' ').next().unwrap_or_default().to_ascii_lowercase();
            self.text(before);
            match &*name {
                "br" => self.end_line(),
                name if HTML_TAGS.contains(&name) => {}
                _ => self.text(&format!("<{tag}>")),
            }
            html = after;
        }
        self.text(html);
    }

    /// Google Docs escapes a link's brackets, so they are looked for here and not by the parser.
    fn text(&mut self, mut text: &str) {
        if self.pictures_open > 0 {
            return;
        }
        while let Some((before, (link, after))) =
            text.split_once("[[").and_then(|(it, rest)| Some((it, rest.split_once("]]")?)))
        {
            let (target, alias) = link.split_once('|').map_or((link, None), |(target, alias)| (target, Some(alias)));
            // Of `Folder/Note#Heading^block`, the heading is the page.
            let path = target.split('^').next().unwrap_or_default().trim().trim_matches('#');
            let name = path.rsplit_once('#').or_else(|| path.rsplit_once('/')).map_or(path, |(_, name)| name);
            let is_embedded = before.ends_with('!');
            self.words(&before[..before.len() - usize::from(is_embedded)]);
            if is_embedded && PICTURES.iter().any(|extension| target.to_lowercase().ends_with(extension)) {
                self.prose.pictures += 1;
            } else {
                self.prose.links.push(path.to_owned());
                self.push(if is_embedded && !self.is_for_gms { "" } else { alias.unwrap_or(name) });
                self.has_words |= alias.is_some();
            }
            text = after;
        }
        self.words(text);
    }

    fn words(&mut self, text: &str) {
        self.link.iter_mut().for_each(|(_, words)| *words += text);
        let is_link = self.link.as_ref().is_some_and(|(address, _)| address.ends_with(".md"));
        for (at, line) in text.split('\n').enumerate() {
            if at > 0 {
                self.end_line();
            }
            self.has_words |= !is_link && !line.trim_matches([' ', ',', ';']).is_empty();
            self.push(line);
        }
    }

    fn push(&mut self, text: &str) {
        let style = self.style();
        match self.line.last_mut() {
            Some(last) if last.style == style => last.text += text,
            _ => self.line.extend((!text.is_empty()).then(|| Span { style, text: text.to_owned() })),
        }
    }

    fn end_line(&mut self) {
        let (line, has_words) = (std::mem::take(&mut self.line), std::mem::take(&mut self.has_words));
        let is_blank = line.iter().all(|span| span.text.trim().is_empty());
        self.prose.lines.extend((!is_blank && (has_words || self.is_for_gms || self.is_in_heading)).then_some(line));
    }

    fn end_paragraph(&mut self) {
        self.end_line();
        if self.lists.is_empty() && self.prose.lines.last().is_some_and(|last| !last.is_empty()) {
            self.prose.lines.push(Vec::new());
        }
    }
}
