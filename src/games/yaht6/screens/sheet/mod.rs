//! A character's sheet in text: its front, and a tab for each long list.

mod lettering;
mod page;
mod picture;

use serde::{Deserialize, Serialize};

use self::page::SheetPage;
use super::{
    creation::{Control, Guide},
    pieces::{Confirm, SHEET_COLOUR, abridged, stat_fields, trait_fields, trait_label},
};
use crate::{
    games::yaht6::{
        actions::{
            inventory::describe,
            items::item_key,
            traits::{self, fingerprint},
            wording,
        },
        records::{self, describe_standing, is_once_per_session},
    },
    rules::yaht6::{
        aid::Aid,
        character::{Character, Effect, Gear, GearKind, Item, Side, Trait},
    },
    table::{Id, Phrase, Result, View, phrase},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Card, MenuOption, Page, PushButton, Reply, Row, limits, plain, say},
};

/// With the two other buttons, they fill three rows. `/trait use` reaches the rest.
const MAX_USE_BUTTONS: usize = 13;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Tab {
    Front,
    Traits,
    Items,
    Notes,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SheetButton {
    Open(Id<Character>, Tab),
    Turn(Id<Character>, Tab, usize),
    /// This game session's use of the perk or flaw with that [`fingerprint`].
    Spend(Id<Character>, u32),
    /// The menu of that page of items. Each value is an [`item_key`].
    Handle(Id<Character>, usize),
}

impl Button for SheetButton {
    const SCOPE: &'static str = "sheet";
}

pub async fn show(view: View, language: Language, id: Id<Character>, tab: Tab, page: usize) -> Result<Reply> {
    let (sheet, catalogue) = (view.get(id).await?, records::catalogue(&view).await?);
    let standing = records::standing(&view, sheet.owner().unwrap_or(view.me().id)).await?;
    Ok(SheetPage { language, sheet: &sheet, standing: &standing, catalogue: &catalogue }.draw(tab, page))
}

impl SheetPage<'_> {
    pub fn draw(&self, tab: Tab, page: usize) -> Reply {
        let Self { language, sheet, .. } = *self;
        let frame = Card::new().title(language.say(&sheet.name)).colour(SHEET_COLOUR);
        let (lines, hint) = match tab {
            Tab::Front => {
                let card = Reply::card(self.front(frame)).picture("sheet.png", picture::svg(self));
                return card.buttons(self.tabs(tab)).buttons(self.actions());
            }
            Tab::Traits => (self.trait_lines(), phrase!("sheet-hint.traits")),
            Tab::Items => {
                (sheet.items.iter().map(|item| language.say(describe(item))).collect(), phrase!("sheet-hint.items"))
            }
            Tab::Notes => {
                let songs = sheet.songs.iter().map(|song| format!("🎵 {}", language.say(song)));
                let notes = sheet.notes.iter().map(|note| format!("📝 {}", language.say(note)));
                (songs.chain(notes).collect(), phrase!("sheet-hint.notes"))
            }
        };
        let page = Page::of(&lines, page);
        let text = if lines.is_empty() { say!(language, "sheet-empty") } else { page.text.clone() };
        Reply::card(frame.description(format!("{text}\n-# {}", language.say(hint))))
            .buttons(self.tabs(tab))
            .buttons(page.buttons(language, |number| SheetButton::Turn(sheet.id(), tab, number)))
            .rows((tab == Tab::Items).then(|| self.item_menu(&page)).flatten())
    }

    fn front(&self, frame: Card) -> Card {
        let Self { language, sheet, standing, catalogue } = *self;
        let mask = sheet.items.iter().find(|item| item.equipped && item.kind.kind() == GearKind::Mask);
        let lines = [
            self.fate().map(|fate| phrase!("sheet-fate", fate = fate)),
            Some(self.identity()),
            Some(wording::hearts(sheet.hearts)),
            sheet.has(Effect::Outcast).then(|| phrase!("sheet-lives", n = sheet.lives)),
            Some(phrase!("loot-purse", n = sheet.rupees)),
            Some(describe_standing(standing)),
            Some(Aid::of(sheet.profile, standing.virtue).map_or_else(|| phrase!("aid-none"), wording::aid)),
            mask.map(|mask| phrase!("sheet-masked", mask = &mask.name)),
        ];
        let lines: Vec<_> = lines.into_iter().flatten().map(|line| language.say(line)).collect();
        let gear = self.gear().into_iter().map(|item| language.say(describe(item)));
        let lists = [
            (plain!(language, "sheet-items"), abridged(language, gear)),
            (plain!(language, "sheet-songs"), abridged(language, sheet.songs.iter().map(|song| language.say(song)))),
        ];
        frame
            .description(lines.join("\n"))
            .fields(stat_fields(language, sheet.bases().to_bases(), sheet.current_vulnerabilities()))
            .fields(trait_fields(language, catalogue, sheet))
            .fields(lists.into_iter().filter(|(_, text)| !text.is_empty()))
    }

    fn trait_lines(&self) -> Vec<String> {
        let Self { language, sheet, catalogue, .. } = *self;
        let line = |(_, held): (Side, &Trait)| {
            let name = trait_label(catalogue, sheet, held);
            match catalogue.get(&held.id) {
                Some(known) => language.say(traits::explain(known).with("name", name)),
                None => format!("**{}**", language.say(name)),
            }
        };
        sheet.all_traits().map(line).collect()
    }

    fn tabs(&self, open: Tab) -> Vec<PushButton> {
        let all = [
            (Tab::Front, phrase!("sheet-front")),
            (Tab::Traits, phrase!("sheet-traits")),
            (Tab::Items, phrase!("sheet-items")),
            (Tab::Notes, phrase!("sheet-notes")),
        ];
        let button =
            |(tab, label): (Tab, Phrase)| SheetButton::Open(self.sheet.id(), tab).button(self.language.plain(label));
        all.into_iter().filter(|(tab, _)| *tab != open).map(button).collect()
    }

    fn actions(&self) -> Vec<PushButton> {
        let Self { language, sheet, catalogue, .. } = *self;
        let resume = sheet.creation.iter().map(|creation| {
            Guide(sheet.id(), creation.step, Control::Resume)
                .button(plain!(language, "creation-resume"))
                .style(ButtonStyle::Primary)
        });
        let unused = sheet.all_traits().filter(|(_, held)| is_once_per_session(catalogue, held) && !held.used);
        let uses = unused.take(MAX_USE_BUTTONS).map(|(side, held)| {
            let label = plain!(language, "trait-use", side = side.word(), name = catalogue.name_of(&held.id));
            let style = if side == Side::Perk { ButtonStyle::Success } else { ButtonStyle::Danger };
            SheetButton::Spend(sheet.id(), fingerprint(&held.id)).button(label).style(style)
        });
        resume.chain(uses).chain(Confirm::offered(language, sheet)).collect()
    }

    /// For the items on this page that can be equipped, put away or taken now.
    fn item_menu(&self, page: &Page) -> Option<Row> {
        let Self { language, sheet, .. } = *self;
        let is_hurt = sheet.can_heal().is_ok() && sheet.hearts.hp() < sheet.hearts.max_hp();
        let option = |item: &Item| {
            let verb = match (&item.kind, item.kind.remedy()) {
                (_, Some(_)) => is_hurt.then_some("use")?,
                _ if item.equipped => "unequip",
                (Gear::Other, _) => return None,
                _ => "equip",
            };
            let label = plain!(language, "sheet-handle", verb = verb, item = &item.name);
            Some(MenuOption::new(label, item_key(item)))
        };
        let is_shown = |item: &&Item| {
            let shown = language.say(describe(item));
            page.text.lines().any(|line| line == shown)
        };
        let options: Vec<_> = sheet.items.iter().filter(is_shown).filter_map(option).take(limits::CHOICES).collect();
        let menu = SheetButton::Handle(sheet.id(), page.number);
        (!options.is_empty()).then(|| Row::Menu(menu.menu(plain!(language, "sheet-handle-menu"), options)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::yaht6::records::{longest, widest_catalogue},
        rules::yaht6::{character::Catalogue, character::Life, vice::Standing},
        table::Stored,
        ui::picture::rasterize,
    };

    #[test]
    fn every_tab_fits_from_the_barest_sheet_to_the_longest() {
        let (catalogue, standing) = (widest_catalogue(), Standing::default());
        for sheet in [longest(), Character::sample(&[])].map(Stored::sample) {
            for language in Language::ALL {
                let page = SheetPage { language: *language, sheet: &sheet, standing: &standing, catalogue: &catalogue };
                for tab in [Tab::Front, Tab::Traits, Tab::Items, Tab::Notes] {
                    [0, 1, usize::MAX].iter().for_each(|at| limits::assert_fits(&page.draw(tab, *at)));
                }
                assert!(rasterize(&picture::svg(&page)).unwrap().starts_with(b"\x89PNG"));
            }
        }
    }

    #[test]
    fn only_a_ghost_is_called_one() {
        let (catalogue, standing) = (Catalogue::book(), Standing::default());
        for (life, dead, ghost) in [(Life::Alive, false, false), (Life::Dead, true, false), (Life::Ghost, false, true)]
        {
            let sheet = Stored::sample(Character { life, ..Character::sample(&[]) });
            let page =
                SheetPage { language: Language::English, sheet: &sheet, standing: &standing, catalogue: &catalogue };
            for shown in [page.draw(Tab::Front, 0).to_json().to_string(), picture::svg(&page)] {
                assert_eq!((shown.contains("Dead"), shown.to_lowercase().contains("ghost")), (dead, ghost));
            }
        }
    }
}
