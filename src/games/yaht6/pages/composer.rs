//! The page on which a player sets a roll up.

use serde::{Deserialize, Serialize};

use super::controls::{attribute_options, picked_attributes};
use crate::{
    games::yaht6::{
        actions::{composer, wording},
        records::{Composition, Tool},
        screens::{check::tapped, pieces::titled, roll::tool_label},
    },
    rules::yaht6::{attribute::Attribute, character::Character},
    table::{Lens, Result, Tx, Visibility, phrase, phrase_for},
    text::{Key, Language, Word},
    ui::{Button, ButtonStyle, Door, Input, MenuOption, Next, Page, Pen, Reply, plain, say},
};

const COLOUR: u32 = 0x58_65_f2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Composer;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Aim,
    Item(Option<Key>),
    Boost(u8),
    Show(Visibility),
    /// See [`Composition::key`].
    Throw(Key),
}

impl Page for Composer {
    const NAME: &'static str = "compose";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let (draft, language) = (Composition::of(&lens).await?, pen.language);
        let (choices, sheet) = (&draft.choices, draft.sheet.as_ref());
        let is_private = choices.visibility == Visibility::Private;
        let title =
            say!(language, "roll-title", who = sheet.map_or(&*lens.me().name, |it| &*it.name), private = is_private);
        // Nothing is ticked, so that a pick replaces the attributes with none to untick first.
        let attributes =
            attribute_options(|each| with_base(&draft, each, language), None).into_iter().zip(Attribute::ALL);
        let attributes =
            attributes.map(|(option, &each)| option.description(language.plain(phrase_for!("composer-wants", each))));
        let most_boost = sheet.map_or(0, Character::max_boost);
        let boosts = (0..=most_boost).filter(|_| most_boost > 0).map(|degrees| {
            let option = pen.option(Step::Boost(degrees), phrase!("check-boost", degrees = degrees));
            option.selected(degrees > 0 && degrees == choices.boost)
        });
        let other = if is_private { Visibility::Public } else { Visibility::Private };
        let create = sheet.is_none().then(|| Door::Sheet.button(plain!(language, "composer-create")).in_place());
        Ok(Reply::card(titled(&title, &summary(&draft, language), COLOUR))
            .rows(pen.several(Step::Aim, phrase!("composer-attributes"), 1, attributes))
            .rows(pen.menu(phrase!("roll-change-item"), items(&draft, pen)))
            .rows(pen.short_menu(phrase!("composer-boost"), boosts))
            .buttons(vec![
                pen.act(Step::Throw(draft.key()?), phrase!("composer-throw")).icon("🎲").style(ButtonStyle::Primary),
                pen.act(Step::Show(other), phrase!("composer-toggle", private = is_private)),
            ])
            .buttons(create.into_iter().chain([pen.back(Door::Menu)]).collect()))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        match step {
            Step::Aim => {
                let aim = picked_attributes(input)?;
                composer::choose(tx, |draft| draft.choices.aim = aim).await?;
            }
            Step::Item(key) => {
                let choose = |draft: &mut Composition| {
                    let mut names = draft.sheet.iter().flat_map(Tool::all_of).map(|tool| tool.name);
                    draft.choices.item = names.find(|name| key == Some(Key::of(name)));
                };
                composer::choose(tx, choose).await?;
            }
            Step::Boost(boost) => composer::choose(tx, |draft| draft.choices.boost = boost).await?,
            Step::Show(visibility) => composer::choose(tx, |draft| draft.choices.visibility = visibility).await?,
            Step::Throw(shown) => {
                let Some(begun) = composer::throw(tx, shown).await? else { return Ok(Next::outdated()) };
                return Ok(Next::leave_for(tapped(&tx.own_lens(), input.emojis(), begun).await?));
            }
        }
        // Not `stay`: what is chosen comes first, so its list turns back.
        Ok(Next::to(self))
    }
}

/// What Throw will start.
fn summary(draft: &Composition, language: Language) -> String {
    let choices = &draft.choices;
    let attribute = |each: Attribute| format!("{} {}", wording::dot(each), with_base(draft, each, language));
    let notes = [
        draft.tool.as_ref().map(|tool| say!(language, "roll-item", item = &tool.name)),
        (choices.boost > 0).then(|| say!(language, "roll-boost", degrees = choices.boost)),
        (choices.visibility == Visibility::Private).then(|| say!(language, "composer-private")),
        draft.sheet.is_none().then(|| say!(language, "composer-no-sheet")),
    ];
    choices.aim.iter().map(attribute).chain(notes.into_iter().flatten()).collect::<Vec<_>>().join("\n")
}

/// `Power 20`, with the item's base if it has one.
fn with_base(draft: &Composition, attribute: Attribute, language: Language) -> String {
    let of_tool = draft.tool.as_ref().and_then(|tool| tool.bases.get(&attribute).copied());
    let base = of_tool.or_else(|| draft.sheet.as_ref().map(|sheet| sheet.bases()[attribute]));
    let name = language.plain(attribute);
    base.map_or_else(|| name.clone(), |base| format!("{name} {base}"))
}

/// The chosen item comes first, then the equipped ones.
fn items(draft: &Composition, pen: &Pen<Composer>) -> Vec<MenuOption> {
    let is_chosen = |tool: &Tool| draft.choices.item.as_ref() == Some(&tool.name);
    let mut tools: Vec<_> = draft.sheet.iter().flat_map(Tool::all_of).collect();
    tools.sort_by_key(|tool| !is_chosen(tool));
    let option = |tool: &Tool| {
        pen.option(Step::Item(Some(Key::of(&tool.name))), tool_label(tool, pen.language)).selected(is_chosen(tool))
    };
    let none = draft.tool.as_ref().map(|_| pen.option(Step::Item(None), phrase!("roll-no-item")));
    none.into_iter().chain(tools.iter().map(option)).collect()
}
