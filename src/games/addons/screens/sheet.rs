//! A character's sheet, and the form that fills in one of its categories.

use serde::{Deserialize, Serialize};

use super::parts::{COLOUR, droppable, menu, option, skill_options};
use crate::{
    games::addons::records::{Settings, Turn, wording},
    rules::addons::{Artefact, Category, Character, Kind, Level, Skill, write_traits},
    table::{Id, Result, Stored, View, phrase},
    text::{Language, Word},
    ui::{Button, Card, Field, Form, Page, Reply, plain, say},
};

/// Three addons and a désagrément, with the longest names, and room for stray spaces.
const SKILL_TEXT: u16 = 200;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SheetButton(pub Id<Character>, pub Step);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Page(usize),
    /// Names the owner's last roll, so that each roll changes the menu's id.
    Roll(Option<Id<Turn>>),
    Drop,
    /// Opens the form that sends `Write`.
    Open,
    Write(Category),
}

impl Button for SheetButton {
    const SCOPE: &'static str = "addons-sheet";
}

pub async fn draw(view: &View, language: Language, id: Id<Character>, page: usize) -> Result<Reply> {
    let sheet = &view.get(id).await?;
    let artefacts: Vec<_> = view.list(sheet.owner()).await?.into_iter().map(Stored::into_value).collect();
    let last = Turn::last(view, sheet.owner().unwrap_or(view.me().id)).await?;
    Ok(card(sheet, &artefacts, last.as_ref().map(Stored::id), &Settings::of(view).await?, language, page))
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
    let card =
        Card::new().title(language.say(&sheet.name)).colour(COLOUR).description(format!("{heading}\n{}", page.text));
    let categories = Category::all().map(|it| option(&language.plain(settings.category(it)), it.index().to_string()));
    let (at, skills) = (|step| SheetButton(sheet.id(), step), skill_options(settings, Some(sheet), language));
    Reply::card(card)
        .rows(menu(at(Step::Roll(last_roll)), plain!(language, "addons-roll-menu"), skills))
        .rows(menu(at(Step::Open), plain!(language, "addons-category-menu"), categories.collect()))
        .rows(menu(at(Step::Drop), plain!(language, "addons-drop-menu"), droppable(sheet, language)))
        .buttons(page.buttons(language, |page| at(Step::Page(page))))
}

/// What a page break must not cut. Empty skills are left out.
pub fn blocks(sheet: &Character, artefacts: &[Artefact], settings: &Settings, language: Language) -> Vec<String> {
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

pub fn form(language: Language, sheet: &Stored<Character>, settings: &Settings, category: Category) -> Form {
    SheetButton(sheet.id(), Step::Write(category))
        .form(language.plain(settings.category(category)), fields(language, sheet, settings, category))
}

/// One for each of the category's skills.
pub fn fields(language: Language, sheet: &Character, settings: &Settings, category: Category) -> Vec<Field> {
    let field = |skill: Skill| {
        let label = language.plain(settings.skill(skill));
        let field = Field::new(label, skill.dimension.word())
            .placeholder(plain!(language, "addons-skill-example"))
            .required(false)
            .max_length(SKILL_TEXT);
        let text = write_traits(sheet.under(skill));
        if text.is_empty() { field } else { field.value(text) }
    };
    category.skills().map(field).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::addons::records::longest, ui::limits};

    #[test]
    fn a_full_sheet_fits_and_loses_nothing() {
        let (sheet, settings) = (Stored::sample(longest::character()), longest::settings());
        let artefacts = vec![Artefact { name: longest::line(0), value: 9 }; 12];
        let last_roll = Some(sheet.id().raw().into());
        for &language in Language::ALL {
            let pages: Vec<_> =
                (0..11).map(|page| card(&sheet, &artefacts, last_roll, &settings, language, page)).collect();
            pages.iter().for_each(limits::assert_fits);
            let text = |page: &Reply| page.to_text();
            let shown: String = pages.iter().map(text).collect();
            assert!(sheet.traits().iter().all(|each| shown.contains(&language.say(wording::describe(each)))));
        }
    }
}
