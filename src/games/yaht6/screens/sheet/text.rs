//! The sheet as anyone may read it: a short summary over its picture, and a tab for each long list.

use super::{
    address::{SheetButton, Tab},
    page::SheetPage,
    picture,
};
use crate::{
    games::yaht6::{
        actions::{inventory::describe, traits, wording},
        records::describe_standing,
        screens::pieces::{SHEET_COLOUR, trait_label, vulnerability_lines},
    },
    rules::yaht6::{
        aid::Aid,
        character::{Effect, GearKind, Trait},
    },
    table::{Phrase, phrase},
    ui::{Button, ButtonStyle, Card, Page, Reply, Row, say},
};

/// After a line that the table does not see.
pub const SECRET_MARK: &str = " 🤫";

impl SheetPage<'_> {
    /// Also gives the page of the tab's list that it shows.
    pub fn draw(&self, tab: Tab, page: usize) -> (Reply, Page) {
        let Self { language, sheet, .. } = *self;
        let seen = sheet.public.as_deref().unwrap_or(sheet);
        let mark = |line: String, is_seen: bool| if is_seen { line } else { line + SECRET_MARK };
        let lines: Vec<_> = match tab {
            Tab::Front => self.summary(),
            Tab::Traits => (sheet.all_traits())
                .map(|(_, held)| mark(self.trait_line(held), seen.all_traits().any(|(_, known)| known.id == held.id)))
                .collect(),
            Tab::Items => {
                sheet.items.iter().map(|item| mark(language.say(describe(item)), !sheet.hides(item))).collect()
            }
            Tab::Notes => {
                let song = |song| mark(say!(language, "sheet-song-line", song = song), seen.songs.contains(song));
                let note = |note| mark(say!(language, "sheet-note-line", note = note), seen.notes.contains(note));
                sheet.songs.iter().map(song).chain(sheet.notes.iter().map(note)).collect()
            }
        };
        let page = Page::of(&lines, page);
        let text = if lines.is_empty() { say!(language, "sheet-empty") } else { page.text.clone() };
        let turns = page.buttons(language, |number| SheetButton::Turn(sheet.id(), tab, number));
        let reply = self.frame(text).rows([self.tabs(tab)]).buttons(turns);
        (if tab == Tab::Front { reply.picture("sheet.png", picture::svg(self)) } else { reply }, page)
    }

    pub fn frame(&self, text: String) -> Reply {
        Reply::card(Card::new().title(self.language.say(&self.sheet.name)).description(text).colour(SHEET_COLOUR))
    }

    /// The figures of the picture, for those who cannot see it. Its lists are in the other tabs.
    fn summary(&self) -> Vec<String> {
        let Self { language, sheet, standing, .. } = *self;
        let mask = sheet.items.iter().find(|item| item.equipped && item.kind.kind() == GearKind::Mask);
        let state = [
            self.fate().map(|fate| phrase!("sheet-fate", fate = fate)),
            Some(phrase!("sheet-vitals", hp = sheet.hearts.to_string(), n = sheet.rupees)),
            sheet.has(Effect::Outcast).then(|| phrase!("sheet-lives", n = sheet.lives)),
            mask.map(|mask| phrase!("sheet-masked", mask = &mask.name)),
            Some(describe_standing(standing)),
        ];
        let bases =
            sheet.bases().to_bases().into_iter().map(|(name, base)| format!("{} **{base}**", language.say(name)));
        let details = [
            language.say(self.identity()),
            bases.collect::<Vec<_>>().join(" · "),
            vulnerability_lines(language, sheet.current_vulnerabilities()),
        ];
        let aid = Aid::of(sheet.profile, standing.virtue).map(|aid| language.say(wording::aid(aid)));
        let small = details.into_iter().chain(aid).map(|lines| format!("-# {}", lines.replace('\n', " · ")));
        state.into_iter().flatten().map(|line| language.say(line)).chain(small).collect()
    }

    pub fn trait_line(&self, held: &Trait) -> String {
        let name = trait_label(self.catalogue, self.sheet, held);
        match self.catalogue.get(&held.id) {
            Some(known) => self.language.say(traits::explain(known).with("name", name)),
            None => format!("**{}**", self.language.say(name)),
        }
    }

    fn tabs(&self, open: Tab) -> Row {
        let all = [
            (Tab::Front, phrase!("sheet-front")),
            (Tab::Items, phrase!("sheet-items")),
            (Tab::Traits, phrase!("sheet-traits")),
            (Tab::Notes, phrase!("sheet-notes")),
        ];
        let button = |(tab, label): (Tab, Phrase)| {
            let style = if tab == open { ButtonStyle::Primary } else { ButtonStyle::Secondary };
            SheetButton::Open(self.sheet.id(), tab).button(self.language.plain(label)).style(style)
        };
        Row::Buttons(all.map(button).into())
    }
}
