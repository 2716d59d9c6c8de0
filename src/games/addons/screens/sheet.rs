//! A character's sheet.

use super::COLOUR;
use crate::{
    games::addons::records::{DATA, Settings, wording},
    rules::addons::{Artefact, Category, Character, Kind, Level, Skill, Trait},
    table::{Lens, Result, Seen, phrase},
    text::Language,
    ui::{Card, say},
};

/// Its name and its Pouvoir, above that text.
pub fn frame(sheet: &Character, text: &str, language: Language) -> Card {
    let heading = say!(language, "addons-sheet-heading", pouvoir = sheet.pouvoir);
    Card::new().title(language.say(&sheet.name)).colour(COLOUR).description(format!("{heading}\n{text}"))
}

/// The items of which one must make way for a calamity, if any must.
pub fn droppable(sheet: &Character) -> impl Iterator<Item = &Trait> {
    sheet.of_kind(Kind::Item).filter(|_| sheet.is_crowded(DATA.item_slots()))
}

pub async fn text(lens: &Lens, sheet: &Seen<Character>) -> Result<Vec<String>> {
    let artefacts: Vec<_> = lens.list::<Artefact>(sheet.owner()).await?.into_iter().map(Seen::into_value).collect();
    Ok(blocks(sheet.open()?, &artefacts, &Settings::seen(lens).await?, lens.language()))
}

/// What a page break must not cut. Empty skills are left out.
fn blocks(sheet: &Character, artefacts: &[Artefact], settings: &Settings, language: Language) -> Vec<String> {
    let skill_line = |skill: Skill| {
        let traits: Vec<_> = sheet.under(skill).map(wording::describe).collect();
        let (name, score) = (settings.skill(skill), sheet.score(skill));
        let dice = Level::of_skill(score).allowance();
        (!traits.is_empty())
            .then(|| say!(language, "addons-sheet-skill", skill = name, score = score, dice = dice, traits = traits))
    };
    let mut blocks: Vec<_> = Category::all()
        .map(|category| category.skills().filter_map(skill_line).collect::<Vec<_>>().join("\n"))
        .filter(|block| !block.is_empty())
        .collect();
    if blocks.is_empty() {
        blocks.push(say!(language, "addons-sheet-empty"));
    }
    let listed = |kind: Kind| sheet.of_kind(kind).map(wording::describe).collect::<Vec<_>>();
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
    use crate::{
        games::addons::records::longest,
        text::Word,
        ui::{Excerpt, Reply, limits},
    };

    #[test]
    fn a_full_sheet_fits_and_loses_nothing() {
        let (sheet, artefacts) = (longest::character(), vec![Artefact { name: longest::line(0), value: 9 }; 12]);
        for &language in Language::ALL {
            let blocks = blocks(&sheet, &artefacts, &longest::settings(), language);
            let page = |at| Reply::card(frame(&sheet, &Excerpt::of(&blocks, at).text, language));
            let pages: Vec<_> = (0..blocks.len()).map(page).collect();
            pages.iter().for_each(limits::assert_fits);
            let shown: String = pages.iter().map(Reply::to_text).collect();
            assert!(sheet.traits().iter().all(|each| shown.contains(&language.say(wording::describe(each)))));
        }
    }
}
