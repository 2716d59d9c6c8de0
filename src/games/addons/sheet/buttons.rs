use serde::{Deserialize, Serialize};
use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::draw;
use crate::{
    games::addons::{
        DATA,
        hero::announce,
        marks,
        records::Settings,
        roll::{Aim, Order, Turn},
        wording,
    },
    rules::addons::{Category, Character, Refusal, Skill, Trait, read_traits, write_traits},
    table::{Id, Phrase, Player, Result, Stored, Tx, Undo, View, phrase, refusal},
    text::{Language, Word},
    ui::{Answer, Button, Call, Press, Reply, plain},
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

impl Press for SheetButton {
    async fn press(self, call: &Call) -> Result {
        let (Self(id, step), values) = (self, call.values());
        match step {
            Step::Page(page) => {
                let turn =
                    |view: View, language| async move { draw(&view, language, &view.get(id).await?, page).await };
                call.show(Answer::Redraw, turn).await
            }
            Step::Open => open(call, id).await,
            Step::Roll(_) => call.act(Answer::Redraw, |tx, language| roll(tx, language, self, values)).await,
            Step::Drop => {
                let drop_item = |sheet: &mut Character, _: &Settings| {
                    let dropped = sheet.make_room(values.first().map_or("", String::as_str), DATA.item_slots())?;
                    Ok(phrase!("addons-removed", who = &sheet.name, what = wording::describe(&dropped)))
                };
                call.act(Answer::Redraw, |tx, language| change(tx, language, id, drop_item)).await
            }
            Step::Write(category) => {
                let write = move |sheet: &mut Character, settings: &Settings| write(sheet, settings, category, values);
                call.act(Answer::Redraw, |tx, language| change(tx, language, id, write)).await
            }
        }
    }
}

async fn owned(view: &View, id: Id<Character>) -> Result<Stored<Character>> {
    let sheet = view.get(id).await?;
    view.require_owner(sheet.owner()).await?;
    Ok(sheet)
}

async fn roll(tx: Tx, language: Language, menu: SheetButton, values: &[String]) -> Result<Reply> {
    let SheetButton(id, _) = menu;
    let sheet = owned(&tx, id).await?;
    if !marks::is_new_press(&tx, menu, values).await? {
        return draw(&tx, language, &sheet, 0).await;
    }
    let player = Player { id: sheet.owner().unwrap_or(tx.me().id), name: sheet.name.to_string() };
    if tx.active::<Character>(player.id).await?.is_none_or(|active| active.id() != id) {
        return Err(refusal!("addons-not-active", who = &sheet.name));
    }
    let card = Order::of_skill(wording::picked_skill(values)?, Aim::Action).throw(&tx, &player).await?;
    Ok(draw(&tx, language, &tx.get(id).await?, 0).await?.then_public(card))
}

async fn change(
    tx: Tx,
    language: Language,
    id: Id<Character>,
    edit: impl FnOnce(&mut Character, &Settings) -> Result<Phrase>,
) -> Result<Reply> {
    let mut sheet = owned(&tx, id).await?;
    let (settings, revision) = (Settings::of(&tx).await?, sheet.revision());
    let news = edit(&mut sheet, &settings)?;
    tx.save(&mut sheet).await?;
    let card = draw(&tx, language, &sheet, 0).await?;
    if sheet.revision() == revision {
        return Ok(card);
    }
    Ok(card.then_public(announce(&tx, tx.language(), sheet.owner(), news, Undo::Actor)))
}

async fn open(call: &Call, id: Id<Character>) -> Result {
    let (view, language) = (call.read().await?, call.actor().language);
    let (sheet, settings) = (owned(&view, id).await?, Settings::of(&view).await?);
    drop(view);
    let picked = call.values().first().and_then(|value| Category::all().nth(value.parse().ok()?));
    let category = picked.ok_or_else(|| refusal!("button-unknown"))?;
    let field = |skill: Skill| {
        let label = language.plain(settings.skill(skill));
        let field = CreateInputText::new(InputTextStyle::Short, label, skill.dimension.word())
            .placeholder(plain!(language, "addons-skill-example"))
            .required(false)
            .max_length(SKILL_TEXT);
        let text = write_traits(sheet.under(skill));
        CreateActionRow::InputText(if text.is_empty() { field } else { field.value(text) })
    };
    let form =
        CreateModal::new(SheetButton(id, Step::Write(category)).id(), language.plain(settings.category(category)));
    call.ask(form.components(category.skills().map(field).collect())).await
}

fn write(sheet: &mut Character, settings: &Settings, category: Category, fields: &[String]) -> Result<Phrase> {
    let before = sheet.clone();
    let read = category.skills().zip(fields).map(|(skill, text)| read_traits(text, skill));
    let traits: std::result::Result<Vec<Vec<Trait>>, Refusal> = read.collect();
    // The form has closed, so the refusal hands back what was typed in it.
    traits.and_then(|traits| sheet.rewrite(category, traits.concat())).map_err(|why| {
        let typed: Vec<&str> = fields.iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
        refusal!("addons-form-refused", why = Phrase::from(why), typed = typed.join("\n"))
    })?;
    let changed = category.skills().filter(|skill| !before.under(*skill).eq(sheet.under(*skill)));
    let skills: Vec<Phrase> = changed
        .map(|skill| {
            let traits: Vec<Phrase> = sheet.under(skill).map(wording::describe).collect();
            let (name, score) = (settings.skill(skill), sheet.score(skill));
            phrase!("addons-skill-written", skill = name, score = score, empty = traits.is_empty(), traits = traits)
        })
        .collect();
    if skills.is_empty() {
        *sheet = before;
    }
    Ok(phrase!("addons-added", who = &sheet.name, what = skills))
}
