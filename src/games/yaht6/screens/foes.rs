//! The GM's page of NPCs: who is in the scene, and each one's own page.

use serde::{Deserialize, Serialize};

use super::{gm::npc_card, health::HealthButton, scene::SceneButton};
use crate::{
    games::yaht6::{
        actions::wording,
        records::{self, Body},
    },
    rules::yaht6::{
        attribute::{AVERAGE, Attribute},
        damage::Element,
        health::STARTING_HEARTS,
        npc::Npc,
    },
    table::{Id, Result, Stored, View},
    text::{Language, Word},
    ui::{Button, ButtonStyle, Card, Door, Field, Form, MenuOption, Reply, Row, back, picker, plain, say},
};

/// How many of the scene's foes are written out above the menu, which has them all.
const LISTED: usize = 10;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum FoeButton {
    Page(usize),
    Pick,
    Open(Id<Npc>),
    /// Opens the form that comes back as `Add`.
    New,
    Add,
    ClearScene,
    Roll(Id<Npc>),
    /// Opens the form that comes back as `FoeChange::Figures`.
    AskFigures(Id<Npc>),
    /// Opens the form that comes back as `FoeChange::Details`.
    AskDetails(Id<Npc>),
    AskDelete(Id<Npc>),
    /// For that revision of the NPC.
    Change(Id<Npc>, u32, FoeChange),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum FoeChange {
    InScene(bool),
    Figures,
    Details,
    Delete,
}

impl Button for FoeButton {
    const SCOPE: &'static str = "scene-foe";
}

pub async fn list(view: &View, language: Language, page: usize) -> Result<Reply> {
    let npcs = records::npcs_by_use(view).await?;
    let present: Vec<_> = npcs.iter().filter(|npc| npc.in_scene).collect();
    let line = |npc: &&Stored<Npc>| {
        say!(language, "foes-line", name = &npc.name, hearts = npc.hearts.to_string(), down = npc.hearts.is_empty())
    };
    let text = if present.is_empty() {
        say!(language, "foes-nobody", known = !npcs.is_empty())
    } else {
        let more = (present.len() > LISTED).then(|| say!(language, "sheet-more", n = present.len() - LISTED));
        let lines = present.iter().take(LISTED).map(line).chain(more).chain([say!(language, "foes-present")]);
        lines.collect::<Vec<_>>().join("\n")
    };
    let option = |npc: &Stored<Npc>| MenuOption::new(&*npc.name, npc.id().raw().0).description(summary(language, npc));
    let options = npcs.iter().map(option).collect();
    let new = FoeButton::New.button(plain!(language, "foes.new")).icon("➕").style(ButtonStyle::Primary);
    let clear = (!present.is_empty()).then(|| FoeButton::ClearScene.button(plain!(language, "foes.clear")));
    Ok(Reply::card(Card::new().title(say!(language, "foes.title")).description(text))
        .rows(picker(language, &FoeButton::Pick, plain!(language, "foes.pick"), options, page, FoeButton::Page))
        .buttons([new].into_iter().chain(clear).chain([back(language, &Door::Gm)]).collect()))
}

fn summary(language: Language, npc: &Npc) -> String {
    let (hearts, power) = (npc.hearts.to_string(), npc.attributes.power);
    plain!(language, "foes-summary", present = npc.in_scene, hearts = hearts, power = power)
}

pub fn foe(language: Language, npc: &Stored<Npc>) -> Reply {
    let id = npc.id();
    let option = |attribute: &Attribute| {
        let label = format!("{} {}", language.plain(*attribute), npc.attributes[*attribute]);
        MenuOption::new(label, attribute.word()).icon(wording::dot(*attribute))
    };
    let roll = FoeButton::Roll(id).menu(plain!(language, "foes.roll"), Attribute::ALL.iter().map(option).collect());
    let stage = FoeButton::Change(id, npc.revision(), FoeChange::InScene(!npc.in_scene));
    let stage = if npc.in_scene {
        stage.button(plain!(language, "foes.leave"))
    } else {
        stage.button(plain!(language, "foes.enter")).style(ButtonStyle::Primary)
    };
    npc_card(language, npc)
        .rows([Row::Menu(roll.max_values(Attribute::ALL.len() as u8))])
        .buttons(vec![stage, HealthButton::Open(Body::Npc(id)).button(plain!(language, "foes.health")).icon("❤️")])
        .buttons(vec![
            FoeButton::AskFigures(id).button(plain!(language, "foes.edit")),
            FoeButton::AskDetails(id).button(plain!(language, "foes.details")),
        ])
        .buttons(vec![
            FoeButton::AskDelete(id).button(plain!(language, "foes.delete")),
            back(language, &SceneButton::Foes),
        ])
}

pub fn confirm_deletion(language: Language, npc: &Stored<Npc>) -> Reply {
    let delete = FoeButton::Change(npc.id(), npc.revision(), FoeChange::Delete).button(plain!(language, "foes.delete"));
    Reply::text(say!(language, "foes-delete-question", name = &npc.name))
        .buttons(vec![delete.style(ButtonStyle::Danger), back(language, &FoeButton::Open(npc.id()))])
}

/// For a new foe, it is empty and shows what a blank field stands for.
pub fn figures_form(language: Language, npc: Option<&Stored<Npc>>) -> Form {
    let bases = npc.map_or(AVERAGE, |npc| npc.attributes);
    let hearts = npc.map_or(STARTING_HEARTS, |npc| npc.hearts.hearts());
    let optional = |field: Field, now: String| {
        let field = field.required(false);
        if npc.is_some() { field.value(now) } else { field.placeholder(now) }
    };
    let name = Field::new(plain!(language, "foes-field.name"), "name").max_length(64);
    let others = Field::new(plain!(language, "foes-field.others"), "others").max_length(64);
    let loot = npc.map_or(0, |npc| npc.loot_dice);
    let fields = vec![
        name.value(npc.map_or("", |npc| &*npc.name)),
        optional(Field::figure(plain!(language, "foes-field.hearts"), "hearts"), hearts.to_string()),
        optional(Field::figure(language.plain(Attribute::Power), "power"), bases.power.to_string()),
        optional(others, format!("{} {} {}", bases.magic, bases.dexterity, bases.talent)),
        optional(Field::figure(plain!(language, "foes-field.loot"), "loot"), loot.to_string()),
    ];
    match npc {
        Some(npc) => FoeButton::Change(npc.id(), npc.revision(), FoeChange::Figures).form(&*npc.name, fields),
        None => FoeButton::Add.form(plain!(language, "foes.new-title"), fields),
    }
}

pub fn details_form(language: Language, npc: &Stored<Npc>) -> Form {
    let vulnerability = |element: &Element| {
        Field::figure(plain!(language, "foes-vulnerability", element = *element), element.word())
            .value(npc.vulnerabilities[*element].percent())
    };
    let note = Field::new(plain!(language, "foes-field.note"), "note").required(false).max_length(500);
    let fields = Element::ALL.iter().map(vulnerability).chain([note.value(npc.note.as_deref().unwrap_or_default())]);
    FoeButton::Change(npc.id(), npc.revision(), FoeChange::Details).form(&*npc.name, fields.collect())
}
