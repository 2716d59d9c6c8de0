use serenity::all::{CreateActionRow, CreateEmbed, CreateSelectMenuOption};

use super::{SheetButton, buttons::Step};
use crate::{
    games::addons::{COLOUR, DATA, records::Settings, roll::Turn, wording},
    rules::addons::{Artefact, Category, Character, Kind, Level, Skill},
    table::{Id, Phrase, Result, Stored, View, phrase},
    text::Language,
    ui::{Button, Page, Reply, say},
};

pub async fn draw(view: &View, language: Language, sheet: &Stored<Character>, page: usize) -> Result<Reply> {
    let artefacts: Vec<Artefact> = view.list(sheet.owner()).await?.into_iter().map(Stored::into_value).collect();
    let last = Turn::last(view, sheet.owner().unwrap_or(view.me().id)).await?;
    Ok(card(sheet, &artefacts, last.as_ref().map(Stored::id), &Settings::of(view).await?, language, page))
}

/// The items of which one must make way for a calamity, if any must.
pub fn droppable(sheet: &Character, language: Language) -> Vec<CreateSelectMenuOption> {
    let items = sheet.of_kind(Kind::Item).filter(|_| sheet.is_crowded(DATA.item_slots()));
    items.map(|item| wording::option(&language.plain(wording::describe(item)), &*item.name)).collect()
}

fn card(
    sheet: &Stored<Character>,
    artefacts: &[Artefact],
    last_roll: Option<Id<Turn>>,
    settings: &Settings,
    language: Language,
    page: usize,
) -> Reply {
    let page = Page::of(&blocks(sheet, artefacts, settings, language), page);
    let heading = say!(language, "addons-sheet-heading", pouvoir = sheet.pouvoir);
    let card = CreateEmbed::new()
        .title(language.say(&sheet.name))
        .colour(COLOUR)
        .description(format!("{heading}\n{}", page.text));
    let categories =
        Category::all().map(|it| wording::option(&language.plain(settings.category(it)), it.index().to_string()));
    let menus = [
        (Step::Roll(last_roll), phrase!("addons-roll-menu"), settings.skill_options(Some(sheet), language)),
        (Step::Open, phrase!("addons-category-menu"), categories.collect()),
        (Step::Drop, phrase!("addons-drop-menu"), droppable(sheet, language)),
    ];
    let rows = menus.into_iter().filter(|(.., options)| !options.is_empty()).map(|(step, hint, options)| {
        CreateActionRow::SelectMenu(SheetButton(sheet.id(), step).menu(language.plain(hint), options))
    });
    Reply::card(card).rows(rows).buttons(page.buttons(language, |page| SheetButton(sheet.id(), Step::Page(page))))
}

/// What a page break must not cut. Empty skills are left out.
fn blocks(sheet: &Character, artefacts: &[Artefact], settings: &Settings, language: Language) -> Vec<String> {
    let skill_line = |skill: Skill| {
        let traits: Vec<Phrase> = sheet.under(skill).map(wording::describe).collect();
        let (name, score) = (settings.skill(skill), sheet.score(skill));
        let dice = Level::of_skill(score).allowance();
        (!traits.is_empty())
            .then(|| say!(language, "addons-sheet-skill", skill = name, score = score, dice = dice, traits = traits))
    };
    let mut blocks: Vec<String> = Category::all()
        .map(|category| category.skills().filter_map(skill_line).collect::<Vec<String>>().join("\n"))
        .filter(|block| !block.is_empty())
        .collect();
    if blocks.is_empty() {
        blocks.push(say!(language, "addons-sheet-empty"));
    }
    let listed = |kind: Kind| sheet.of_kind(kind).map(wording::describe).collect::<Vec<Phrase>>();
    let artefacts = artefacts.iter().map(|each| phrase!("addons-trait", name = &each.name, value = each.value));
    let lists = [
        (phrase!("addons-sheet-calamities"), listed(Kind::Calamity)),
        (phrase!("addons-sheet-items"), listed(Kind::Item)),
        (phrase!("addons-sheet-artefacts"), artefacts.collect()),
    ];
    for (heading, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
        blocks.push(format!("\n{}\n{}", language.say(heading), language.say(list)));
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::addons::widest, text::Word, ui::limits};

    #[test]
    fn a_full_sheet_fits_and_loses_nothing() {
        let (sheet, settings) = (Stored::sample(widest::character()), widest::settings());
        let artefacts = vec![Artefact { name: widest::line(0), value: 9 }; 12];
        let last_roll = Some(sheet.id().raw().into());
        for &language in Language::ALL {
            let pages: Vec<_> =
                (0..11).map(|page| card(&sheet, &artefacts, last_roll, &settings, language, page)).collect();
            pages.iter().for_each(limits::assert_fits);
            let text = |page: &Reply| page.to_json()["embeds"][0]["description"].as_str().unwrap().to_owned();
            let shown: String = pages.iter().map(text).collect();
            assert!(sheet.traits().iter().all(|each| shown.contains(&language.say(wording::describe(each)))));
        }
    }
}
