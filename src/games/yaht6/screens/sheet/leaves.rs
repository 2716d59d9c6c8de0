//! The pages behind the tabs: health, the purse, one item, and the shared bag.

use super::{
    address::{Deed, Gesture, Leaf, Mark, SheetButton, Tab},
    page::SheetPage,
    panel::{Panel, is_on},
};
use crate::{
    games::yaht6::actions::{
        inventory::{counted, describe},
        items::is_usable,
        secrets,
        traits::fingerprint,
        wording,
    },
    rules::yaht6::{
        character::{Character, Item},
        health::Hp,
    },
    table::{Phrase, Stored, UserId, phrase},
    ui::{ButtonStyle, Page, PushButton, Reply, Row, back, picker, plain, say},
};

impl Panel<'_> {
    pub fn leaf(&self, leaf: Leaf, page: usize) -> Reply {
        match leaf {
            Leaf::Tab(tab) => self.tab(tab, page),
            Leaf::Health => self.health(),
            Leaf::Purse => self.purse(page),
            Leaf::Item(mark) => self.item(mark, page),
            Leaf::Bag => self.shared_bag(page),
            Leaf::Secrets => self.secrets(page),
        }
    }

    fn health(&self) -> Reply {
        let SheetPage { language, sheet, .. } = self.page;
        let (now, most) = (sheet.hearts.hp(), sheet.hearts.max_hp());
        let option = |hp: Hp| {
            let label = plain!(language, "sheet-hp", gain = hp > now, n = hp.abs_diff(now), hp = hp, most = most);
            self.control(self.doing(Deed::SetHp(hp), 0)).option(label)
        };
        let losses = (1..now).rev().filter(|_| sheet.is_alive());
        // A full bar is always on offer, after as many steps as the menu has room for.
        let gains = (now + 1..most).take(24).chain([most]).filter(|hp| *hp > now && sheet.can_heal().is_ok());
        self.frame(say!(language, "sheet-health", hearts = wording::hearts(sheet.hearts)))
            .rows(self.menu(0, phrase!("sheet-menu.lose"), losses.map(option)))
            .rows(self.menu(1, phrase!("sheet-menu.regain"), gains.map(option)))
            .buttons(self.last_row(Leaf::Health, 0, self.back_to(Tab::Front)))
    }

    fn purse(&self, page: usize) -> Reply {
        let gift = |to| Gesture::Ask(Deed::PayTo(to));
        self.frame(say!(self.language, "loot-purse", n = self.sheet.rupees))
            .rows(self.party_menu(0, phrase!("sheet-menu.give"), Leaf::Purse, page, gift))
            .buttons(vec![
                self.button(Gesture::Ask(Deed::Earn), phrase!("sheet-do.earn")),
                self.button(Gesture::Ask(Deed::Pay), phrase!("sheet-do.pay")),
            ])
            .buttons(self.last_row(Leaf::Purse, page, self.back_to(Tab::Front)))
    }

    fn item(&self, mark: Mark, page: usize) -> Reply {
        let Some(item) = self.sheet.items.iter().find(|item| fingerprint(&item.name) == mark) else {
            return self.tab(Tab::Items, 0).saying(say!(self.language, "panel-outdated"));
        };
        let (leaf, is_remedy) = (Leaf::Item(mark), item.kind.remedy().is_some());
        let consume = self.button(self.doing(Deed::Use(mark, None), 0), phrase!("sheet-do.use"));
        let equip = self.doing(Deed::Equip(mark, !item.equipped), 0);
        let equip = self.button(equip, phrase!("sheet-do.equip", equipped = item.equipped));
        let put = self.button(self.moving(item, Deed::Put(Some(mark)), 0), phrase!("sheet-do.put")).icon("👜");
        let drop = self.button(self.moving(item, Deed::Drop(mark), 0), phrase!("sheet-do.drop"));
        let uses = [
            is_usable(item).then(|| consume.style(ButtonStyle::Primary)),
            (!is_remedy).then_some(equip),
            self.bag.is_some().then_some(put),
            Some(drop.style(ButtonStyle::Danger)),
        ];
        let heal = |on| self.doing(Deed::Use(mark, Some(on)), 0);
        let patients = self.party_menu(1, phrase!("sheet-menu.heal"), leaf, page, heal);
        let gift = |to| self.moving(item, Deed::Give(mark, to), 0);
        self.frame(self.language.say(describe(item)))
            .buttons(uses.into_iter().flatten().collect())
            // The next menu's buttons turn both.
            .rows(patients.into_iter().take(is_remedy.into()))
            .rows(self.party_menu(0, phrase!("sheet-menu.give"), leaf, page, gift))
            .buttons(self.last_row(leaf, page, self.back_to(Tab::Items)))
    }

    fn shared_bag(&self, page: usize) -> Reply {
        let language = self.language;
        let Some((bag, sharers)) = &self.bag else {
            let offer = |with| self.doing(Deed::Share(with, self.offer), 0);
            return self
                .frame(say!(language, "sheet-no-bag", alone = self.party.is_empty()))
                .rows(self.party_menu(0, phrase!("sheet-menu.share"), Leaf::Bag, page, offer))
                .buttons(vec![self.back_to(Tab::Items)]);
        };
        let line = |item: &Item| language.say(describe(item));
        let page = Page::of(&bag.items.iter().map(line).collect::<Vec<_>>(), page);
        let take = |item: &Item| {
            let take = self.moving(item, Deed::Take(Some(fingerprint(&item.name))), page.number);
            self.control(take).option(language.plain(counted(item)))
        };
        let takes = bag.items.iter().filter(|item| is_on(&page, &line(item))).map(take);
        let heading = say!(language, "sheet-bag", sharers = sharers.clone(), n = bag.rupees);
        let leave = self.button(self.doing(Deed::Leave(bag.id()), 0), phrase!("sheet-do.leave"));
        self.frame(format!("{heading}\n{}", page.text))
            .buttons(page.buttons(language, |number| self.control(Gesture::Show(Leaf::Bag, number))))
            .rows(self.menu(0, phrase!("sheet-menu.take"), takes))
            .buttons(vec![
                self.button(Gesture::Ask(Deed::Put(None)), phrase!("sheet-do.deposit")).icon("💎"),
                self.button(Gesture::Ask(Deed::Take(None)), phrase!("sheet-do.withdraw")).icon("💎"),
            ])
            .buttons(vec![leave.style(ButtonStyle::Danger), self.back_to(Tab::Items)])
    }

    fn secrets(&self, page: usize) -> Reply {
        let SheetPage { language, sheet, .. } = self.page;
        let secrets: Vec<_> = sheet.secrets().iter().map(|secret| secrets::explain(sheet, secret)).collect();
        if secrets.is_empty() {
            return self.tab(Tab::Front, 0);
        }
        let page = Page::of(&secrets.iter().map(|secret| language.say(secret.clone())).collect::<Vec<_>>(), page);
        let shown = secrets.iter().enumerate().filter(|(_, secret)| is_on(&page, &language.say((*secret).clone())));
        let option = |(place, secret): (usize, &Phrase)| {
            self.control(self.doing(Deed::Reveal(Some(place)), page.number)).option(language.plain(secret.clone()))
        };
        let all = self.button(self.doing(Deed::Reveal(None), 0), phrase!("sheet-do.reveal")).style(ButtonStyle::Danger);
        self.frame(format!("{}\n{}", say!(language, "sheet-secrets-intro"), page.text))
            .buttons(page.buttons(language, |number| self.control(Gesture::Show(Leaf::Secrets, number))))
            .rows(self.menu(0, phrase!("sheet-menu.reveal"), shown.map(option)))
            .buttons(vec![all, self.back_to(Tab::Front)])
    }

    /// Of a stack, it first asks how many.
    fn moving(&self, item: &Item, deed: Deed, page: usize) -> Gesture {
        if item.quantity > 1 { Gesture::Ask(deed) } else { self.doing(deed, page) }
    }

    fn party_menu(
        &self,
        number: u8,
        placeholder: Phrase,
        leaf: Leaf,
        page: usize,
        with: impl Fn(UserId) -> Gesture,
    ) -> Vec<Row> {
        let language = self.language;
        let option = |other: &Stored<Character>| {
            let vitals = plain!(language, "sheet-vitals", hp = other.hearts.to_string(), n = other.rupees);
            let option = self.control(with(other.owner()?)).option(self.namesakes.label(other));
            Some(if self.is_closed && !self.is_gm { option } else { option.description(vitals) })
        };
        let (menu, options) = (self.control(Gesture::Menu(number)), self.party.iter().filter_map(option).collect());
        picker(language, &menu, language.plain(placeholder), options, page, |page| {
            self.control(Gesture::Show(leaf, page))
        })
    }

    fn back_to(&self, tab: Tab) -> PushButton {
        back(self.language, &SheetButton::Open(self.sheet.id(), tab))
    }
}
