//! A character's sheet: tabs for whoever reads it, and a panel for those who may act for the character.

mod address;
mod forms;
mod leaves;
mod lettering;
mod page;
mod panel;
mod picture;
mod text;

pub use self::{
    address::{Deed, Gesture, Leaf, Mark, SheetButton, SheetControl, Tab},
    forms::form,
};
use self::{page::SheetPage, panel::Panel};
use crate::{
    games::{
        namesakes::Namesakes,
        yaht6::{
            actions::{bag::naming_sharers, character::is_in_play},
            records::{self, Bag},
        },
    },
    rules::yaht6::character::Character,
    table::{Id, Result, View, phrase},
    text::Language,
    ui::{Door, Reply},
};

/// For the whole table, so nothing on it acts.
pub async fn shared(view: &View, language: Language, id: Id<Character>, tab: Tab, page: usize) -> Result<Reply> {
    Ok(read_only(view, language, id, tab, page, true).await?.with_menu(language))
}

async fn read_only(
    view: &View,
    language: Language,
    id: Id<Character>,
    tab: Tab,
    page: usize,
    in_public: bool,
) -> Result<Reply> {
    let (sheet, catalogue) =
        (records::readable(view, view.get(id).await?, in_public).await?, records::catalogue(view).await?);
    let standing = records::standing(view, sheet.owner().unwrap_or(view.me().id)).await?;
    Ok(SheetPage { language, sheet: &sheet, standing: &standing, catalogue: &catalogue }.draw(tab, page).0)
}

/// For the actor alone: the panel, if they may act for the character.
pub async fn private(view: &View, language: Language, id: Id<Character>, leaf: Leaf, page: usize) -> Result<Reply> {
    panel(view, language, id, leaf, page, false).await
}

/// The same, with controls that act in secret or not.
pub async fn panel(
    view: &View,
    language: Language,
    id: Id<Character>,
    leaf: Leaf,
    page: usize,
    is_secret: bool,
) -> Result<Reply> {
    let sheet = view.get(id).await?;
    let tab = if let Leaf::Tab(tab) = leaf { tab } else { Tab::Front };
    if !view.may_act_for(sheet.owner()) {
        return Ok(read_only(view, language, id, tab, page, false).await?.buttons(vec![Door::Back.labelled(language)]));
    }
    let owner = sheet.owner().unwrap_or(view.me().id);
    let (catalogue, standing) = (records::catalogue(view).await?, records::standing(view, owner).await?);
    let (mut reserve, mut party) = (view.list::<Character>(Some(owner)).await?, view.all_active::<Character>().await?);
    let namesakes = Namesakes::among(view, &party).await?;
    reserve.retain(|other| other.id() != id);
    party.retain(|other| other.owner() != Some(owner));
    party.iter_mut().filter(|_| !view.is_gm()).for_each(|other| **other = other.as_seen());
    let bag = match records::shared_bag(view, owner).await? {
        Some(bag) => Some(naming_sharers(view, &bag, phrase!("bag-shared")).await?).map(|sharers| (bag, sharers)),
        None => None,
    };
    let offer = view.only::<Bag>(Some(owner)).await?.map(|offer| offer.id());
    let is_in_play = is_in_play(view, &sheet).await?;
    let panel = Panel {
        page: SheetPage { language, sheet: &sheet, standing: &standing, catalogue: &catalogue },
        is_gm: view.is_gm(),
        is_own: owner == view.me().id,
        is_secret: view.actor().private_thread.is_none().then_some(is_secret),
        is_closed: view.has_closed_sheets().await?,
        reserve,
        party,
        namesakes,
        bag,
        offer,
    };
    Ok(if is_in_play { panel.leaf(leaf, page) } else { panel.in_reserve(tab, page) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::yaht6::{
            actions::traits::fingerprint,
            records::{longest, widest_catalogue},
        },
        rules::yaht6::{character::Catalogue, character::Life, vice::Standing},
        table::{Stored, UserId},
        text::Word,
        ui::{limits, picture::rasterize},
    };

    #[test]
    fn every_page_fits_from_the_barest_sheet_to_the_longest() {
        let (catalogue, standing) = (widest_catalogue(), Standing::default());
        let secretive = Character { public: Some(Box::new(Character::sample(&[]))), ..longest() };
        for (sheet, has_bag) in [(longest(), true), (secretive, false), (Character::sample(&[]), false)] {
            let sheet = Stored::sample(sheet);
            let item = sheet.items.iter().next().map(|item| Leaf::Item(fingerprint(&item.name)));
            let tabs = [Tab::Front, Tab::Traits, Tab::Items, Tab::Notes].map(Leaf::Tab);
            for language in Language::ALL {
                let bag = Bag { rupees: sheet.rupees, items: sheet.items.clone(), ..Bag::offered_to(UserId(1)) };
                let bag = Stored::sample(bag);
                let sharers = phrase!("bag-shared", first = &sheet.name, second = &sheet.name);
                let panel = Panel {
                    page: SheetPage { language: *language, sheet: &sheet, standing: &standing, catalogue: &catalogue },
                    is_gm: true,
                    is_own: true,
                    is_secret: Some(false),
                    is_closed: false,
                    reserve: vec![sheet.clone()],
                    party: vec![sheet.clone()],
                    namesakes: Namesakes::default(),
                    offer: Some(bag.id()),
                    bag: has_bag.then_some((bag, sharers)),
                };
                for leaf in tabs.into_iter().chain([Leaf::Health, Leaf::Purse, Leaf::Bag, Leaf::Secrets]).chain(item) {
                    [0, 1, usize::MAX].iter().for_each(|at| limits::assert_fits(&panel.leaf(leaf, *at)));
                }
                assert!(rasterize(&picture::svg(&panel)).unwrap().starts_with(b"\x89PNG"));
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
            for shown in [page.draw(Tab::Front, 0).0.to_json().to_string(), picture::svg(&page)] {
                assert_eq!((shown.contains("Dead"), shown.to_lowercase().contains("ghost")), (dead, ghost));
            }
        }
    }
}
