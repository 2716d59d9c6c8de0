//! What the sheet's pages are drawn from, and what they have in common.

use std::ops::{Deref, Range};

use super::{items::Items, notes::Notes, perks::Perks, summary::Summary};
use crate::{
    campaign::Namesakes,
    games::yaht6::screens::sheet::{SheetText, Tab},
    rules::yaht6::character::Character,
    table::{Id, Lens, Phrase, Player, Result, UserId, phrase, refusal},
    ui::{Door, Field, Link, MenuOption, Page, Pen, PushButton, Reply, Row, limits},
};

pub struct Panel {
    pub text: SheetText,
    pub id: Id<Character>,
    pub owner: UserId,
    pub revision: u32,
    pub is_gm: bool,
    /// False for a GM who has opened a player's.
    pub is_own: bool,
    /// Otherwise the reader only reads it: it is not theirs to play, or its player plays another.
    pub has_controls: bool,
    /// There is then no switch, since everything is done in secret.
    pub is_in_private_thread: bool,
    pub party: Party,
}

impl Deref for Panel {
    type Target = SheetText;

    fn deref(&self) -> &SheetText {
        &self.text
    }
}

impl Panel {
    pub async fn of(lens: &Lens, id: Id<Character>) -> Result<Self> {
        let sheet = lens.get(id).await?;
        let owner = sheet.owner().unwrap_or(lens.me().id);
        let is_in_play = lens.active::<Character>(owner).await?.is_some_and(|active| active.id() == id);
        Ok(Self {
            text: SheetText::of(lens, &sheet).await?,
            id,
            owner,
            revision: sheet.revision(),
            is_gm: lens.is_gm(),
            is_own: owner == lens.me().id,
            has_controls: is_in_play && lens.may_act_for(Some(owner)),
            is_in_private_thread: lens.actor().private_thread.is_some(),
            party: Party::around(lens, owner).await?,
        })
    }

    /// For a page behind the tabs.
    pub async fn with_controls(lens: &Lens, id: Id<Character>) -> Result<Self> {
        lens.in_play(id).await?;
        Self::of(lens, id).await
    }

    /// A tab under the row of tabs, and the places of the entries that it shows. `page` is the one being drawn.
    pub fn tab<P: Page>(&self, pen: &Pen<P>, page: &P, open: Tab) -> (Reply, Range<usize>) {
        let link = |tab| -> Link {
            match tab {
                _ if tab == open => page.clone().into(),
                Tab::Front => Summary(self.id).into(),
                Tab::Traits => Perks(self.id).into(),
                Tab::Items => Items(self.id, false).into(),
                Tab::Notes => Notes(self.id, false).into(),
            }
        };
        let (excerpt, turns) = pen.text(&self.lines(open));
        let tabs = open.row(|tab, label| pen.go(link(tab), label));
        (self.card(open, &excerpt).buttons(tabs).buttons(turns), excerpt.lines)
    }

    pub fn way_out<P: Page>(&self, pen: &Pen<P>) -> PushButton {
        pen.back(if self.is_gm && !self.is_own { Door::Gm } else { Door::Menu })
    }

    /// For a page whose steps may be taken in secret.
    pub fn last_row<P: Page>(
        &self,
        pen: &Pen<P>,
        page: impl Fn(bool) -> P,
        is_secret: bool,
        back: PushButton,
    ) -> Vec<PushButton> {
        (!self.is_in_private_thread).then(|| pen.in_secret(page, is_secret)).into_iter().chain([back]).collect()
    }
}

/// The other players, under their characters' names, each with the figures that the reader may know.
pub struct Party(pub Vec<(Player, Option<Phrase>)>);

impl Party {
    pub async fn around(lens: &Lens, player: UserId) -> Result<Self> {
        let sheets = lens.all_active::<Character>().await?;
        let namesakes = Namesakes::among(lens, &sheets).await?;
        let others = sheets.iter().filter_map(|sheet| {
            let id = sheet.owner().filter(|owner| *owner != player)?;
            let vitals =
                sheet.figures.as_ref().map(|it| phrase!("sheet-vitals", hp = it.hearts.to_string(), n = it.rupees));
            Some((Player { id, name: namesakes.label(sheet) }, vitals))
        });
        Ok(Self(others.collect()))
    }

    pub fn player(&self, id: UserId) -> Result<Player> {
        let found = self.0.iter().find(|(player, _)| player.id == id);
        found.map(|(player, _)| player.clone()).ok_or_else(|| refusal!("pick-unknown"))
    }

    pub fn menu<P: Page>(&self, pen: &Pen<P>, hint: Phrase, step: impl Fn(UserId) -> P::Step) -> Vec<Row> {
        let option = |(player, vitals): &(Player, Option<Phrase>)| {
            let vitals = vitals.iter().map(|vitals| pen.language.plain(vitals.clone()));
            vitals.fold(pen.option(step(player.id), player), MenuOption::description)
        };
        pen.menu(hint, self.0.iter().map(option))
    }

    /// For a gift that has a form: a button, unless there are more people than that form's [field](Self::field) holds.
    pub fn giving<P: Page>(&self, pen: &Pen<P>, step: impl Fn(Option<UserId>) -> P::Step) -> Vec<Row> {
        if (1..=limits::CHOICES).contains(&self.0.len()) {
            return vec![Row::Buttons(vec![pen.act(step(None), phrase!("sheet-do.give")).icon("🎁")])];
        }
        self.menu(pen, phrase!("sheet-menu.give"), |to| step(Some(to)))
    }

    /// Who gets a gift. It opens on the only choice, if there is just one.
    pub fn field(&self, picked: Option<UserId>) -> Field<UserId> {
        let players = self.0.iter().map(|(player, _)| player).filter(|player| picked.is_none_or(|id| id == player.id));
        let options: Vec<_> = players.map(|player| (player.id, player)).collect();
        let only = options.first().map(|(id, _)| *id).filter(|_| options.len() == 1);
        Field::choice(phrase!("sheet-field.to"), options).chosen(only)
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{bag::SharedBag, health::Health, items::OneItem, purse::Purse, secrets::Secrets},
        *,
    };
    use crate::{
        games::yaht6::records::{SeenBag, longest, widest_catalogue},
        rules::yaht6::vice::Standing,
        table::Seen,
        text::{Key, Language, Word},
    };

    fn panel(language: Language, sheet: Character) -> Panel {
        let other = |n| (Player { id: UserId(i64::MAX - n), name: sheet.name.to_string() }, None);
        Panel {
            party: Party((0..30).map(other).collect()),
            text: SheetText {
                language,
                sheet,
                standing: Standing::default(),
                catalogue: widest_catalogue(),
                portrait: None,
            },
            id: crate::table::RecordId(999_999_999_999).into(),
            owner: UserId(1),
            revision: u32::MAX,
            is_gm: true,
            is_own: true,
            has_controls: true,
            is_in_private_thread: false,
        }
    }

    fn check<P: Page>(language: Language, page: P, show: impl Fn(P, &Pen<P>) -> Reply) {
        limits::assert_fits(&show(page.clone(), &Pen::sample(page, language)));
    }

    #[test]
    fn every_page_fits_from_the_barest_sheet_to_the_longest() {
        let secretive = Character { public: Some(Box::new(Character::sample(&[]))), ..longest() };
        for sheet in [longest(), secretive, Character::sample(&[])] {
            for &language in Language::ALL {
                let panel = &panel(language, sheet.clone());
                let (id, names) = (panel.id, [(&sheet.name).into(), (&sheet.name).into()]);
                let contents = Some((sheet.rupees, sheet.items.clone()));
                let bag = Seen::sample(SeenBag { sharers: [UserId(1); 2], names, is_offer: false, contents });
                check(language, Summary(id), |page, pen| page.show(panel, &[], pen));
                check(language, Items(id, false), |page, pen| page.show(panel, pen));
                check(language, Perks(id), |page, pen| page.show(panel, pen));
                check(language, Notes(id, false), |page, pen| page.show(panel, pen));
                check(language, Health(id, false), |page, pen| page.show(panel, pen));
                check(language, Purse(id, false), |page, pen| page.show(panel, pen));
                check(language, Secrets(id), |page, pen| page.show(panel, pen));
                check(language, SharedBag(id), |page, pen| page.show(panel, &bag, pen).unwrap());
                if let Some(item) = sheet.items.iter().next() {
                    check(language, OneItem(id, false, Key::of(&item.name)), |page, pen| {
                        page.show(panel, item, true, pen)
                    });
                }
            }
        }
    }
}
