//! Writing on a sheet, as with a pencil.

use serde::{Deserialize, Serialize};

use super::{SheetPage, entrance, fields, sheet::trait_name};
use crate::{
    games::addons::{
        actions::sheet::{self, Edit},
        records::{Settings, wording},
        screens,
    },
    rules::addons::{Category, Character, Dimension, Kind, Skill, Trait, TraitName, read_traits, write_traits},
    table::{Id, Lens, Result, Tx, phrase},
    text::Key,
    ui::{Door, Field, Input, Next, Page, Pen, Reply, Row, form, say},
};

/// Three addons and a désagrément, with the longest names, and room for stray spaces.
const SKILL_TEXT: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub struct Editor(pub Id<Character>);

#[derive(Serialize, Deserialize)]
pub enum Step {
    Category(Category),
    Pouvoir,
    Item,
    Calamity,
    Erase(Key),
    Create,
}

fn skill_field(sheet: &Character, settings: &Settings, category: Category, dimension: Dimension) -> Field<Vec<Trait>> {
    let skill = Skill { category, dimension };
    let field = Field::text(settings.skill(skill), SKILL_TEXT).parsed(move |typed| Ok(read_traits(&typed, skill)?));
    field.or(Vec::new()).example(phrase!("addons-skill-example")).value(write_traits(sheet.under(skill)))
}

form! {
    struct Skills(sheet: &Character, settings: &Settings, category: Category) = settings.category(category) => {
        emotional: Vec<Trait> = skill_field(sheet, settings, category, Dimension::Emotional),
        physical: Vec<Trait> = skill_field(sheet, settings, category, Dimension::Physical),
        spiritual: Vec<Trait> = skill_field(sheet, settings, category, Dimension::Spiritual),
    }
}

form! {
    struct Gift() = phrase!("addons-panel.pouvoir") => {
        points: i32 = Field::figure(phrase!("addons-panel.points"), -999..=999).value(1),
    }
}

form! {
    struct Item() = phrase!("addons-panel.item") => {
        name: TraitName = fields::name(),
        value: u8 = fields::value(),
        uses: Option<u32> = Field::figure(phrase!("addons-panel.uses"), 0..=999).optional().example("1"),
    }
}

form! {
    struct Calamity() = phrase!("addons-panel.calamity") => {
        name: TraitName = fields::name(),
        value: u8 = fields::value(),
    }
}

impl Page for Editor {
    const NAME: &'static str = "addons-edit";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        let ((seen, _), settings) = (lens.in_play(self.0).await?, Settings::seen(&lens).await?);
        let (sheet, (excerpt, turns)) = (seen.open()?, pen.text(&screens::sheet::text(&lens, &seen).await?));
        let text = format!("{}\n{}", excerpt.text, say!(pen.language, "addons-panel.fill-in"));
        let loose = sheet.traits().iter().filter(|it| it.nature.skill().is_none());
        let loose = loose.map(|it| pen.option(Step::Erase(Key::of(&it.name)), wording::describe(it)));
        let additions = vec![
            pen.act(Step::Pouvoir, phrase!("addons-panel.pouvoir")).icon("⚡"),
            pen.act(Step::Item, phrase!("addons-panel.item")),
            pen.act(Step::Calamity, phrase!("addons-panel.calamity")),
        ];
        let categories: Vec<_> = Category::all().map(|it| pen.act(Step::Category(it), settings.category(it))).collect();
        Ok(Reply::card(screens::sheet::frame(sheet, &text, pen.language))
            .buttons(turns)
            .rows(categories.chunks(3).map(|row| Row::Buttons(row.to_vec())))
            .buttons(additions)
            .rows(pen.short_menu(phrase!("addons-panel.erase"), loose))
            .buttons(vec![
                pen.act(Step::Create, phrase!("panel.new")),
                pen.door(Door::Characters),
                pen.back(SheetPage(self.0)),
            ]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        let (sheet, player) = tx.in_play(self.0).await?;
        let player = Some(player);
        Ok(Next::stay().tell(match step {
            Step::Create => return entrance::create(tx, input).await,
            Step::Category(category) => {
                let Skills { emotional, physical, spiritual } =
                    input.ask(Skills::form(&sheet, &Settings::of(tx).await?, category))?;
                let traits = [emotional, physical, spiritual].concat();
                return Ok(Next::stay().tell(sheet::rewrite(tx, self.0, category, traits).await?));
            }
            Step::Pouvoir => sheet::add_pouvoir(tx, input.ask(Gift::form())?.points, player).await?,
            Step::Item => {
                let Item { name, value, uses } = input.ask(Item::form())?;
                let edit =
                    Edit { rename: None, value: Some(value.cast_signed()), skill: None, kind: Some(Kind::Item), uses };
                edit.apply(tx, &name, player).await?
            }
            Step::Calamity => {
                let Calamity { name, value } = input.ask(Calamity::form())?;
                let (value, kind) = (Some(value.cast_signed()), Some(Kind::Calamity));
                Edit { rename: None, value, skill: None, kind, uses: None }.apply(tx, &name, player).await?
            }
            Step::Erase(key) => sheet::remove_trait(tx, &trait_name(&sheet, key)?, player).await?,
        }))
    }
}
