//! The controls that each tab has for those who may act for the character.

use std::ops::Deref;

use super::{
    address::{Deed, Gesture, Leaf, SheetButton, SheetControl, Tab},
    page::SheetPage,
    text::SECRET_MARK,
};
use crate::{
    games::{
        namesakes::Namesakes,
        yaht6::{
            actions::{
                inventory::{counted, describe},
                items::item_key,
                traits::fingerprint,
            },
            records::{Bag, is_once_per_session},
            screens::{
                creation::{Control, Guide},
                pieces::Confirm,
            },
        },
    },
    rules::yaht6::{
        attribute::Attribute,
        character::{Character, Gear, Item, Side, Trait},
    },
    table::{Id, Phrase, Stored, phrase},
    text::Word,
    ui::{Button, ButtonStyle, Door, MenuOption, Page, PushButton, Reply, Row, back, limits, plain, say, secrecy},
};

pub struct Panel<'a> {
    pub page: SheetPage<'a>,
    pub is_gm: bool,
    /// False for a GM who has opened a player's.
    pub is_own: bool,
    /// Whether its controls act in secret. None in a private thread, where they always do.
    pub is_secret: Option<bool>,
    pub is_closed: bool,
    /// Its player's other characters.
    pub reserve: Vec<Stored<Character>>,
    /// The other players' characters, as the reader may know them.
    pub party: Vec<Stored<Character>>,
    pub namesakes: Namesakes,
    /// The shared bag, and the sentence that says who shares it.
    pub bag: Option<(Stored<Bag>, Phrase)>,
    /// The bag that its player has offered last.
    pub offer: Option<Id<Bag>>,
}

impl<'a> Deref for Panel<'a> {
    type Target = SheetPage<'a>;

    fn deref(&self) -> &SheetPage<'a> {
        &self.page
    }
}

pub fn is_on(page: &Page, line: &str) -> bool {
    page.text.lines().any(|shown| matches!(shown.strip_prefix(line), Some("" | SECRET_MARK)))
}

impl Panel<'_> {
    pub fn tab(&self, tab: Tab, page: usize) -> Reply {
        let (reply, page) = self.draw(tab, page);
        match tab {
            Tab::Front => self.front(reply),
            Tab::Items => self.items(reply, &page),
            Tab::Traits => self.traits(reply, &page),
            Tab::Notes => self.notes(reply, &page),
        }
    }

    /// Actions are for the character in play, so another can only be read, or brought into play.
    pub fn in_reserve(&self, tab: Tab, page: usize) -> Reply {
        let switch = self.button(Gesture::Switch(self.sheet.id()), phrase!("sheet-play")).style(ButtonStyle::Success);
        self.draw(tab, page).0.buttons(vec![switch, self.way_out()])
    }

    fn front(&self, reply: Reply) -> Reply {
        let SheetPage { language, sheet, .. } = self.page;
        let roll = |attribute: &Attribute| self.button(Gesture::Roll(*attribute), (*attribute).into()).icon("🎲");
        let resume = sheet.creation.iter().map(|creation| {
            let label = plain!(language, "creation-resume");
            Guide(sheet.id(), creation.step, Control::Resume).button(label).style(ButtonStyle::Success)
        });
        let switches = self.reserve.iter().map(|other| {
            self.control(Gesture::Switch(other.id()))
                .option(&*other.name)
                .description(format!("{} · {}", other.race, other.hearts))
        });
        let secrets = sheet.public.is_some().then(|| {
            self.button(Gesture::Show(Leaf::Secrets, 0), phrase!("sheet-secrets", n = sheet.secrets().len())).icon("🤫")
        });
        let create = self.is_own.then(|| self.control(Gesture::Create).option(plain!(language, "sheet-create")));
        reply
            .rows(Attribute::ALL.chunks(2).map(|pair| Row::Buttons(pair.iter().map(roll).collect())))
            .buttons(vec![
                self.button(Gesture::Show(Leaf::Health, 0), phrase!("sheet-go.health")).icon("❤️"),
                self.button(Gesture::Show(Leaf::Purse, 0), phrase!("sheet-go.purse")).icon("💎"),
                self.way_out(),
            ])
            .buttons(resume.chain(secrets).chain(Confirm::offered(language, sheet).filter(|_| self.is_gm)).collect())
            .rows(self.menu(0, phrase!("sheet-menu.switch"), switches.chain(create)))
    }

    fn items(&self, reply: Reply, page: &Page) -> Reply {
        let SheetPage { language, sheet, .. } = self.page;
        let shown = || sheet.items.iter().filter(|item| is_on(page, &language.say(describe(item))));
        let is_hurt = sheet.can_heal().is_ok() && sheet.hearts.hp() < sheet.hearts.max_hp();
        let handle = |item: &Item| {
            let verb = match (&item.kind, item.kind.remedy()) {
                (_, Some(_)) => is_hurt.then_some("use")?,
                _ if item.equipped => "unequip",
                (Gear::Other, _) => return None,
                _ => "equip",
            };
            let label = plain!(language, "sheet-handle", verb = verb, item = &item.name);
            Some(MenuOption::new(label, item_key(item)).description(language.plain(describe(item))))
        };
        let handles: Vec<_> = shown().filter_map(handle).collect();
        let quick = (!handles.is_empty() && self.is_secret != Some(true)).then(|| {
            Row::Menu(SheetButton::Handle(sheet.id(), page.number).menu(plain!(language, "sheet-handle-menu"), handles))
        });
        let open = |item: &Item| {
            self.control(Gesture::Show(Leaf::Item(fingerprint(&item.name)), 0)).option(language.plain(counted(item)))
        };
        reply
            .rows(quick)
            .rows(self.menu(0, phrase!("sheet-menu.item"), shown().map(open)))
            .buttons(vec![
                self.button(Gesture::Ask(Deed::Add), phrase!("sheet-do.add")).icon("🎒"),
                self.button(Gesture::Show(Leaf::Bag, 0), phrase!("sheet-go.bag")).icon("👜"),
            ])
            .buttons(self.last_row(Leaf::Tab(Tab::Items), page.number, self.way_out()))
    }

    fn traits(&self, reply: Reply, page: &Page) -> Reply {
        let SheetPage { language, sheet, catalogue, .. } = self.page;
        let is_usable = |(side, held): &(Side, &Trait)| {
            let is_unused = is_once_per_session(catalogue, held) && !held.used;
            is_unused && (*side == Side::Perk || self.is_gm) && is_on(page, &self.trait_line(held))
        };
        let option = |(side, held): (Side, &Trait)| {
            let known = catalogue.get(&held.id)?;
            let label = plain!(language, "trait-use", side = side.word(), name = &known.name);
            let spend = self.doing(Deed::Spend(fingerprint(&held.id)), page.number);
            Some(self.control(spend).option(label).description(known.description.get(language)))
        };
        let options = sheet.all_traits().filter(is_usable).filter_map(option);
        reply.rows(self.menu(0, phrase!("sheet-menu.spend"), options)).buttons(vec![self.way_out()])
    }

    fn notes(&self, reply: Reply, page: &Page) -> Reply {
        let SheetPage { language, sheet, .. } = self.page;
        let option =
            |deed: Deed, text: &str, icon: &str| self.control(self.doing(deed, page.number)).option(text).icon(icon);
        let songs = sheet.songs.iter().filter(|song| is_on(page, &say!(language, "sheet-song-line", song = *song)));
        let notes = sheet.notes.iter().filter(|note| is_on(page, &say!(language, "sheet-note-line", note = *note)));
        let options = songs
            .map(|song| option(Deed::Forget(fingerprint(song)), song, "🎵"))
            .chain(notes.map(|note| option(Deed::Erase(fingerprint(note)), note, "📝")));
        reply
            .rows(self.menu(0, phrase!("sheet-menu.erase"), options))
            .buttons(vec![
                self.button(Gesture::Ask(Deed::Note), phrase!("sheet-do.note")).icon("📝"),
                self.button(Gesture::Ask(Deed::Learn), phrase!("sheet-do.song")).icon("🎵"),
            ])
            .buttons(self.last_row(Leaf::Tab(Tab::Notes), page.number, self.way_out()))
    }

    /// For a page whose deeds may be done in secret.
    pub fn last_row(&self, leaf: Leaf, page: usize, back: PushButton) -> Vec<PushButton> {
        let set = |is_on| SheetControl(self.sheet.id(), Gesture::Show(leaf, page), is_on);
        self.is_secret.map(|is_on| secrecy(self.language, set, is_on)).into_iter().chain([back]).collect()
    }

    fn way_out(&self) -> PushButton {
        back(self.language, &if self.is_own { Door::Back } else { Door::Gm })
    }

    pub fn control(&self, gesture: Gesture) -> SheetControl {
        SheetControl(self.sheet.id(), gesture, self.is_secret == Some(true))
    }

    pub fn doing(&self, deed: Deed, page: usize) -> Gesture {
        Gesture::Do(deed, self.sheet.revision(), page)
    }

    pub fn button(&self, gesture: Gesture, label: Phrase) -> PushButton {
        self.control(gesture).button(self.language.plain(label))
    }

    /// None if it has no option.
    pub fn menu(&self, number: u8, placeholder: Phrase, options: impl Iterator<Item = MenuOption>) -> Option<Row> {
        let (menu, options) = (self.control(Gesture::Menu(number)), Vec::from_iter(options.take(limits::CHOICES)));
        (!options.is_empty()).then(|| Row::Menu(menu.menu(self.language.plain(placeholder), options)))
    }
}
