//! The sheet in text: its front, and a tab for each long list.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, CreateEmbed, CreateSelectMenuOption};

use super::{COLOUR, SheetButton, fingerprint, handle, picture};
use crate::{
    games::yaht6::{
        character::{
            creation::{Control, Guide},
            inventory,
            traits::{self, Confirm},
        },
        wording,
    },
    rules::yaht6::{
        aid::Aid,
        character::{Catalogue, Character, Effect, Gear, GearKind, Item, Life, Side, Trait},
        vice::Standing,
    },
    table::{Phrase, Stored, phrase},
    text::{Language, Word},
    ui::{Button, Page, Reply, limits, plain, say},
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

pub struct SheetPage<'a> {
    pub language: Language,
    pub sheet: &'a Stored<Character>,
    pub standing: &'a Standing,
    pub catalogue: &'a Catalogue,
}

impl SheetPage<'_> {
    pub fn draw(&self, tab: Tab, page: usize) -> Reply {
        let Self { language, sheet, .. } = *self;
        let embed = CreateEmbed::new().title(language.say(&sheet.name)).colour(COLOUR);
        let (lines, hint) = match tab {
            Tab::Front => {
                let card = Reply::card(self.front(embed)).picture("sheet.png", picture::svg(self));
                return card.buttons(self.tabs(tab)).buttons(self.actions());
            }
            Tab::Traits => (self.trait_lines(), phrase!("sheet-hint.traits")),
            Tab::Items => (
                sheet.items.iter().map(|item| language.say(inventory::describe(item))).collect(),
                phrase!("sheet-hint.items"),
            ),
            Tab::Notes => {
                let songs = sheet.songs.iter().map(|song| format!("🎵 {}", language.say(song)));
                let notes = sheet.notes.iter().map(|note| format!("📝 {}", language.say(note)));
                (songs.chain(notes).collect(), phrase!("sheet-hint.notes"))
            }
        };
        let page = Page::of(&lines, page);
        let text = if lines.is_empty() { say!(language, "sheet-empty") } else { page.text.clone() };
        Reply::card(embed.description(format!("{text}\n-# {}", language.say(hint))))
            .buttons(self.tabs(tab))
            .buttons(page.buttons(language, |number| SheetButton::Turn(sheet.id(), tab, number)))
            .rows((tab == Tab::Items).then(|| self.item_menu(&page)).flatten())
    }

    /// Nothing for the living.
    pub fn fate(&self) -> Option<Phrase> {
        match self.sheet.life {
            Life::Alive => None,
            Life::Dead => Some(phrase!("sheet-dead")),
            Life::Ghost => Some(phrase!("sheet-ghost")),
        }
    }

    pub fn identity(&self) -> Phrase {
        phrase!("sheet-identity", race = &self.sheet.race, profile = self.sheet.profile, virtue = self.sheet.virtue)
    }

    /// What is equipped comes first.
    pub fn gear(&self) -> Vec<&Item> {
        let mut items: Vec<&Item> = self.sheet.items.iter().collect();
        items.sort_by_key(|item| !item.equipped);
        items
    }

    fn front(&self, embed: CreateEmbed) -> CreateEmbed {
        let Self { language, sheet, standing, catalogue } = *self;
        let mask = sheet.items.iter().find(|item| item.equipped && item.kind.kind() == GearKind::Mask);
        let lines = [
            self.fate().map(|fate| phrase!("sheet-fate", fate = fate)),
            Some(self.identity()),
            Some(wording::hearts(sheet.hearts)),
            sheet.has(Effect::Outcast).then(|| phrase!("sheet-lives", n = sheet.lives)),
            Some(phrase!("loot-purse", n = sheet.rupees)),
            Some(wording::standing(standing)),
            Some(Aid::of(sheet.profile, standing.virtue).map_or_else(|| phrase!("aid-none"), wording::aid)),
            mask.map(|mask| phrase!("sheet-masked", mask = &mask.name)),
        ];
        let lines: Vec<String> = lines.into_iter().flatten().map(|line| language.say(line)).collect();
        let gear = self.gear().into_iter().map(|item| language.say(inventory::describe(item)));
        let lists = [
            (plain!(language, "sheet-items"), traits::summary(language, gear)),
            (
                plain!(language, "sheet-songs"),
                traits::summary(language, sheet.songs.iter().map(|song| language.say(song))),
            ),
        ];
        embed
            .description(lines.join("\n"))
            .field(
                plain!(language, "heading-attributes"),
                wording::attributes(language, sheet.bases().to_bases()),
                true,
            )
            .field(
                plain!(language, "heading-vulnerabilities"),
                wording::vulnerabilities(language, sheet.current_vulnerabilities()),
                true,
            )
            .fields(traits::fields(language, catalogue, sheet))
            .fields(lists.into_iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| (name, text, false)))
    }

    fn trait_lines(&self) -> Vec<String> {
        let Self { language, sheet, catalogue, .. } = *self;
        let line = |(_, held): (Side, &Trait)| {
            let name = traits::label(catalogue, sheet, held);
            match catalogue.get(&held.id) {
                Some(known) => say!(
                    language,
                    "trait-line",
                    name = name,
                    order = traits::order(known),
                    description = &known.description
                ),
                None => format!("**{}**", language.say(name)),
            }
        };
        sheet.all_traits().map(line).collect()
    }

    fn tabs(&self, open: Tab) -> Vec<CreateButton> {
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

    fn actions(&self) -> Vec<CreateButton> {
        let Self { language, sheet, catalogue, .. } = *self;
        let resume = sheet.creation.iter().map(|creation| {
            Guide(sheet.id(), creation.step, Control::Resume)
                .button(plain!(language, "creation-resume"))
                .style(ButtonStyle::Primary)
        });
        let unused = sheet.all_traits().filter(|(_, held)| traits::is_once_per_session(catalogue, held) && !held.used);
        let uses = unused.take(MAX_USE_BUTTONS).map(|(side, held)| {
            let label = plain!(language, "trait-use", side = side.word(), name = catalogue.name_of(&held.id));
            let style = if side == Side::Perk { ButtonStyle::Success } else { ButtonStyle::Danger };
            SheetButton::Spend(sheet.id(), fingerprint(&held.id)).button(label).style(style)
        });
        resume.chain(uses).chain(Confirm::offered(language, sheet)).collect()
    }

    /// For the items on this page that can be equipped, put away or taken now.
    fn item_menu(&self, page: &Page) -> Option<CreateActionRow> {
        let Self { language, sheet, .. } = *self;
        let is_hurt = sheet.can_heal().is_ok() && sheet.hearts.hp() < sheet.hearts.max_hp();
        let option = |item: &Item| {
            let verb = match (&item.kind, item.kind.remedy()) {
                (_, Some(_)) => is_hurt.then_some("use")?,
                _ if item.equipped => "unequip",
                (Gear::Other, _) => return None,
                _ => "equip",
            };
            Some(CreateSelectMenuOption::new(
                plain!(language, "sheet-handle", verb = verb, item = &item.name),
                handle(item),
            ))
        };
        let is_shown = |item: &&Item| {
            let shown = language.say(inventory::describe(item));
            page.text.lines().any(|line| line == shown)
        };
        let options: Vec<CreateSelectMenuOption> =
            sheet.items.iter().filter(is_shown).filter_map(option).take(limits::CHOICES).collect();
        let menu = SheetButton::Handle(sheet.id(), page.number);
        (!options.is_empty())
            .then(|| CreateActionRow::SelectMenu(menu.menu(plain!(language, "sheet-handle-menu"), options)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::yaht6::character::validate::tests::{longest, widest_catalogue},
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
