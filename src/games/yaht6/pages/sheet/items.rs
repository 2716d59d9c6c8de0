//! The tab of items, and each item's own page.

use serde::{Deserialize, Serialize};

use super::{
    bag::SharedBag,
    panel::{Panel, Party},
};
use crate::{
    campaign::Subject,
    games::yaht6::{
        actions::{
            bag::{self, Load, Way},
            gear,
            inventory::{counted, describe},
            items,
            purpose::describe_whole,
        },
        pages::items::{add, ask_purpose, quantity_field},
        records,
        screens::sheet::Tab,
    },
    rules::yaht6::character::{Character, Gear, Item},
    table::{Id, Lens, Phrase, Result, Secrecy, Tx, UserId, phrase},
    text::Key,
    ui::{ButtonStyle, Field, Input, Link, Next, Page, Pen, Reply, form},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Items(pub Id<Character>, pub bool);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Add,
    /// Without opening the item's page.
    Quick(Key, ItemStep),
}

impl Items {
    pub(super) fn show(&self, panel: &Panel, pen: &Pen<Self>) -> Reply {
        let (Self(id, is_secret), sheet, (reply, shown)) = (*self, &panel.sheet, panel.tab(pen, self, Tab::Items));
        if !panel.has_controls {
            return reply.buttons(vec![panel.way_out(pen)]);
        }
        let shown = sheet.items.iter().skip(shown.start).take(shown.len()).collect::<Vec<_>>();
        let is_hurt = sheet.can_heal().is_ok() && !sheet.hearts.is_full();
        let quick = |item: &&Item| {
            let (verb, step) = match (&item.kind, item.kind.remedy()) {
                (Gear::Other, _) | (_, Some(_)) if !item.effect.is_empty() => ("use", ItemStep::Use(None)),
                _ if item.equipped && !item.effect.is_empty() => ("use", ItemStep::Use(None)),
                (_, Some(_)) => is_hurt.then_some(("use", ItemStep::Use(None)))?,
                _ if item.equipped => ("unequip", ItemStep::Equip(false)),
                (Gear::Other, _) => return None,
                _ => ("equip", ItemStep::Equip(true)),
            };
            let label = phrase!("sheet-handle", verb = verb, item = &item.name);
            Some(
                pen.option(Step::Quick(Key::of(&item.name), step), label)
                    .description(pen.language.plain(describe(item))),
            )
        };
        let open = |item: &&Item| pen.option_to(OneItem(id, is_secret, Key::of(&item.name)), counted(item));
        reply
            .rows(pen.short_menu(phrase!("sheet-handle-menu"), shown.iter().filter_map(quick)))
            .rows(pen.short_menu(phrase!("sheet-menu.item"), shown.iter().map(open)))
            .buttons(vec![
                pen.act(Step::Add, phrase!("sheet-do.add")).icon("🎒"),
                pen.go(SharedBag(id), phrase!("sheet-go.bag")).icon("👜"),
            ])
            .buttons(panel.last_row(pen, |on| Self(id, on), is_secret, panel.way_out(pen)))
    }
}

impl Page for Items {
    const NAME: &'static str = "y-items";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        Ok(self.show(&Panel::of(&lens, self.0).await?, pen))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        match step {
            Step::Add => add(tx, input, phrase!("sheet-do.add"), tx.in_play(self.0).await?.1, self.1).await,
            Step::Quick(item, step) => {
                let news = OneItem(self.0, self.1, item).handle(step, tx, input).await?;
                Ok(news.map_or_else(Next::outdated, |news| Next::stay().tell(news)))
            }
        }
    }

    fn secrecy(&self, _: &Step) -> Secrecy {
        self.1.into()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct OneItem(pub Id<Character>, pub bool, pub Key);

#[derive(Serialize, Deserialize)]
pub enum ItemStep {
    Equip(bool),
    /// On that player's character, or else on its holder.
    Use(Option<UserId>),
    /// To that player, or else to the one that a form asks for.
    Give(Option<UserId>),
    /// Into the shared bag.
    Put,
    Drop,
    Effect,
}

form! {
    struct Portion(title: Phrase) = title => {
        quantity: Option<u32> = quantity_field(),
    }
}

form! {
    struct Gift(to: Field<UserId>) = phrase!("sheet-do.give") => {
        to: UserId = to,
        quantity: Option<u32> = quantity_field(),
    }
}

impl OneItem {
    pub(super) fn show(&self, panel: &Panel, item: &Item, has_bag: bool, pen: &Pen<Self>) -> Reply {
        let (Self(id, is_secret, key), party, is_remedy) = (*self, &panel.party, item.kind.remedy().is_some());
        let uses = [
            items::is_usable(item)
                .then(|| pen.act(ItemStep::Use(None), phrase!("sheet-do.use")).style(ButtonStyle::Primary)),
            (!is_remedy)
                .then(|| pen.act(ItemStep::Equip(!item.equipped), phrase!("sheet-do.equip", equipped = item.equipped))),
            Some(pen.act(ItemStep::Effect, phrase!("purpose.effect")).icon("✨")),
            has_bag.then(|| pen.act(ItemStep::Put, phrase!("sheet-do.put")).icon("👜")),
            Some(pen.act(ItemStep::Drop, phrase!("sheet-do.drop")).style(ButtonStyle::Danger)),
        ];
        let patients = is_remedy.then(|| party.menu(pen, phrase!("sheet-menu.heal"), |on| ItemStep::Use(Some(on))));
        let takers = match item.quantity {
            1 => party.menu(pen, phrase!("sheet-menu.give"), |to| ItemStep::Give(Some(to))),
            _ => party.giving(pen, ItemStep::Give),
        };
        panel
            .frame(pen.language.say(describe_whole(item)))
            .buttons(uses.into_iter().flatten().collect())
            .rows(patients.unwrap_or_default())
            .rows(takers)
            .buttons(panel.last_row(pen, |on| Self(id, on, key), is_secret, pen.back(Items(id, is_secret))))
    }

    /// There is no news if the item is gone.
    async fn handle(self, step: ItemStep, tx: &Tx, input: &Input) -> Result<Option<Phrase>> {
        let (sheet, player) = tx.in_play(self.0).await?;
        let Some(item) = sheet.items.iter().find(|item| self.2.is(&item.name)) else { return Ok(None) };
        let (party, name, is_stack) = (Party::around(&tx.own_lens(), player.id).await?, &*item.name, item.quantity > 1);
        let how_many = |title| if is_stack { input.ask(Portion::form(title)).map(|it| it.quantity) } else { Ok(None) };
        let player = Some(player);
        Ok(Some(match step {
            ItemStep::Equip(equipped) => items::equip(tx, player, name, equipped).await?,
            ItemStep::Use(on) => items::consume(tx, player, name, on.map(|on| party.player(on)).transpose()?).await?,
            ItemStep::Give(Some(to)) if !is_stack => items::give(tx, player, &party.player(to)?, name, None).await?,
            ItemStep::Give(picked) => {
                let Gift { to, quantity } = input.ask(Gift::form(party.field(picked)))?;
                items::give(tx, player, &party.player(to)?, name, quantity).await?
            }
            ItemStep::Put => {
                let load = Load {
                    item: Some(name.to_owned()),
                    quantity: how_many(phrase!("sheet-do.deposit"))?,
                    rupees: None,
                };
                bag::carry(tx, player, load, Way::In).await?
            }
            ItemStep::Effect => {
                gear::set_effect(tx, player, name, ask_purpose(input, &item.name, &item.effect)?).await?
            }
            ItemStep::Drop => items::remove(tx, player, name, how_many(phrase!("sheet-do.drop"))?).await?,
        }))
    }
}

impl Page for OneItem {
    const NAME: &'static str = "y-item";
    type Step = ItemStep;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let panel = Panel::with_controls(&lens, self.0).await?;
        let Some(item) = panel.sheet.items.iter().find(|item| self.2.is(&item.name)) else {
            return Link::from(Items(self.0, self.1)).draw(lens).await;
        };
        // Typing an item's name must not bring up the picture of one that nobody has come across.
        let is_known = lens.find::<records::Ware>(None, &item.name).await?.is_some();
        let pictures = if is_known { Subject::item(&item.name).pictures(&lens).await? } else { Vec::new() };
        let page = self.show(&panel, item, records::seen_bag(&lens, panel.owner).await?.is_some(), pen);
        Ok(page.thumbnail(lens.thumbnail(&pictures).await?))
    }

    async fn act(self, step: ItemStep, tx: &Tx, input: &Input) -> Result<Next> {
        let news = self.handle(step, tx, input).await?;
        Ok(news.map_or_else(Next::outdated, |news| Next::to(Items(self.0, self.1)).tell(news)))
    }

    fn secrecy(&self, _: &ItemStep) -> Secrecy {
        self.1.into()
    }
}
