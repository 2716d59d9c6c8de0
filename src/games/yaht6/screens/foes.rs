//! The GM's page of the scene, and each NPC's own page.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{
    gm::npc_card,
    gm_controls::NONE,
    health::HealthButton,
    scene::{Drawer, PrepButton, SceneButton},
};
use crate::{
    games::{
        namesakes::Namesakes,
        yaht6::{
            actions::{lots, wording},
            records::{self, Body, Check, Encounter, RecentChecks},
        },
    },
    rules::yaht6::{
        attribute::{AVERAGE, Attribute},
        character::Character,
        damage::Element,
        health::STARTING_HEARTS,
        npc::Npc,
    },
    table::{Id, RecordId, Result, Stored, View},
    text::{Language, Word},
    ui::{
        Button, ButtonStyle, Card, Door, Field, Form, MenuOption, Reply, Row, back, batch_picker, limits, picker,
        plain, say,
    },
};

/// How many of the scene's foes are written out above the menu, which has them all.
const LISTED: usize = 10;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum FoeButton {
    /// The scene, on that page of the encounters.
    Page(usize),
    Pick,
    Open(Id<Npc>),
    /// Opens the form that comes back as `Add`.
    New,
    Add,
    /// The menu of encounters, with the `scene_stamp`.
    Start(Option<RecordId>),
    /// A copy of that prepared NPC, with the `scene_stamp`.
    Bring(Id<Npc>, Option<RecordId>),
    /// The menu of other places' scenes.
    Fetch,
    ClearScene,
    /// The menu of foes that may attack.
    Attacker,
    /// That page of its targets.
    Aim(Id<Npc>, usize),
    /// The menu of targets, with the table's latest check, so that it attacks once.
    Attack(Id<Npc>, Option<Id<Check>>),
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
    Figures,
    Details,
    Keep,
    Delete,
}

impl Button for FoeButton {
    const SCOPE: &'static str = "scene-foe";
}

/// The scene where the GM stands.
pub async fn list(view: &View, language: Language, page: usize) -> Result<Reply> {
    view.require_gm()?;
    let all = view.grouped::<Npc>().await?;
    let (foes, elsewhere): (Vec<_>, Vec<_>) = all.into_iter().partition(|npc| records::is_at(npc, view.actor().spot()));
    let line = |npc: &Stored<Npc>| {
        say!(language, "foes-line", name = &npc.name, hearts = npc.hearts.to_string(), down = npc.hearts.is_empty())
    };
    let more = (foes.len() > LISTED).then(|| say!(language, "sheet-more", n = foes.len() - LISTED));
    let advice = if foes.is_empty() { say!(language, "foes-nobody") } else { say!(language, "foes-present") };
    let text = foes.iter().take(LISTED).map(line).chain(more).chain([advice]).collect::<Vec<_>>().join("\n");

    let menu = |pick: FoeButton, placeholder: String, options: Vec<MenuOption>| {
        (!options.is_empty())
            .then(|| Row::Menu(pick.menu(placeholder, options.into_iter().take(limits::CHOICES).collect())))
    };
    let standing = foes.iter().filter(|foe| !foe.hearts.is_empty()).map(|foe| option(language, foe)).collect();
    let new = FoeButton::New.button(plain!(language, "foes.new")).icon("➕").style(ButtonStyle::Primary);
    let clear = (!foes.is_empty()).then(|| FoeButton::ClearScene.button(plain!(language, "foes.clear")));
    Ok(Reply::card(Card::new().title(say!(language, "foes.title")).description(text))
        .rows(menu(
            FoeButton::Pick,
            plain!(language, "foes.pick"),
            foes.iter().map(|foe| option(language, foe)).collect(),
        ))
        .rows(menu(FoeButton::Attacker, plain!(language, "foes.attacker"), standing))
        .rows(encounters(view, language, &foes, page, FoeButton::Page).await?)
        .rows(menu(FoeButton::Fetch, plain!(language, "foes.fetch"), other_scenes(&elsewhere)))
        .buttons(vec![new, PrepButton::List(Drawer::Npcs, 0).button(plain!(language, "foes.prepared"))])
        .buttons(clear.into_iter().chain([back(language, &Door::Gm)]).collect()))
}

/// The menu that starts one, beside these foes.
pub async fn encounters<B: Button>(
    view: &View,
    language: Language,
    foes: &[Stored<Npc>],
    page: usize,
    turn: impl Fn(usize) -> B,
) -> Result<Vec<Row>> {
    let (start, batch) = (FoeButton::Start(records::scene_stamp(foes)), view.batch(page).await?);
    Ok(batch_picker(language, &start, plain!(language, "foes.start"), &batch, encounter_option, turn))
}

pub fn encounter_option(encounter: &Stored<Encounter>) -> MenuOption {
    let option = MenuOption::new(&*encounter.name, encounter.id().raw().0);
    if encounter.foes.is_empty() { option } else { option.description(lots::write(&encounter.foes)) }
}

/// Each under the names of its foes.
fn other_scenes(foes: &[Stored<Npc>]) -> Vec<MenuOption> {
    let mut scenes: IndexMap<&str, Vec<&str>> = IndexMap::new();
    for foe in foes {
        scenes.entry(foe.scene.as_deref().unwrap_or_default()).or_default().push(&foe.name);
    }
    scenes.into_iter().map(|(place, names)| MenuOption::new(names.join(", "), place)).collect()
}

pub fn option(language: Language, npc: &Stored<Npc>) -> MenuOption {
    let summary = plain!(language, "foes-summary", hearts = npc.hearts.to_string(), power = npc.attributes.power);
    MenuOption::new(&*npc.name, npc.id().raw().0).description(summary)
}

/// A foe's page, or a prepared NPC's.
pub async fn foe(view: &View, language: Language, npc: &Stored<Npc>) -> Result<Reply> {
    let (id, change) = (npc.id(), |change| FoeButton::Change(npc.id(), npc.revision(), change));
    let option = |attribute: &Attribute| {
        let label = format!("{} {}", language.plain(*attribute), npc.attributes[*attribute]);
        MenuOption::new(label, attribute.word()).icon(wording::dot(*attribute))
    };
    let roll = FoeButton::Roll(id).menu(plain!(language, "foes.roll"), Attribute::ALL.iter().map(option).collect());
    let edits = vec![
        FoeButton::AskFigures(id).button(plain!(language, "foes.edit")),
        FoeButton::AskDetails(id).button(plain!(language, "foes.details")),
    ];
    let card = npc_card(language, npc).rows([Row::Menu(roll.several())]);
    if npc.scene.is_none() {
        let bring = FoeButton::Bring(id, records::scene_stamp(&records::foes(view).await?));
        return Ok(card
            .buttons(vec![bring.button(plain!(language, "foes.enter")).style(ButtonStyle::Primary)])
            .buttons(edits)
            .buttons(vec![
                FoeButton::AskDelete(id).button(plain!(language, "foes.delete")),
                back(language, &PrepButton::List(Drawer::Npcs, 0)),
            ]));
    }
    let attack = FoeButton::Aim(id, 0).button(plain!(language, "foes.attack")).icon("⚔️").style(ButtonStyle::Danger);
    let health = HealthButton::Open(Body::Npc(id), false).button(plain!(language, "foes.health")).icon("❤️");
    Ok(card.buttons(vec![attack.disabled(npc.hearts.is_empty()), health]).buttons(edits).buttons(vec![
        change(FoeChange::Delete).button(plain!(language, "foes.leave")),
        change(FoeChange::Keep).button(plain!(language, "foes.keep")),
        back(language, &SceneButton::Foes),
    ]))
}

pub async fn latest_check(view: &View) -> Result<Option<Id<Check>>> {
    Ok(view.single::<RecentChecks>(None).await?.and_then(|checks| checks.0.first().copied()))
}

/// Asks whom that foe attacks.
pub async fn targets(view: &View, language: Language, foe: &Stored<Npc>, page: usize) -> Result<Reply> {
    let party = records::party(view).await?;
    let namesakes = Namesakes::among(view, &party).await?;
    let option = |sheet: &Stored<Character>| {
        let summary = plain!(
            language,
            "attack-target",
            hearts = sheet.hearts.to_string(),
            defence = sheet.bases().power.max(sheet.items.armour().unwrap_or(0))
        );
        Some(MenuOption::new(namesakes.label(sheet), sheet.owner()?.0).description(summary))
    };
    let everyone = MenuOption::new(plain!(language, "gm-panel.everyone"), NONE).icon("👥");
    let options = party.iter().filter(|sheet| sheet.is_alive()).filter_map(option).chain([everyone]).collect();
    let attack = FoeButton::Attack(foe.id(), latest_check(view).await?);
    Ok(Reply::text(say!(language, "attack-whom", foe = &foe.name, power = foe.attributes.power))
        .rows(picker(language, &attack, plain!(language, "health.pick"), options, page, |page| {
            FoeButton::Aim(foe.id(), page)
        }))
        .buttons(vec![back(language, &SceneButton::Foes)]))
}

pub fn confirm_deletion(language: Language, npc: &Stored<Npc>) -> Reply {
    let delete = FoeButton::Change(npc.id(), npc.revision(), FoeChange::Delete).button(plain!(language, "foes.delete"));
    Reply::text(say!(language, "foes-delete-question", name = &npc.name))
        .buttons(vec![delete.style(ButtonStyle::Danger), back(language, &FoeButton::Open(npc.id()))])
}

/// For a new foe, it is empty and shows what a blank field stands for.
pub fn figures_form(language: Language, address: &impl Button, npc: Option<&Stored<Npc>>) -> Form {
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
        optional(Field::figure(language.plain(Attribute::Power), "power"), bases.power.to_string())
            .placeholder(plain!(language, "scale-foe-short")),
        optional(others, format!("{} {} {}", bases.magic, bases.dexterity, bases.talent)),
        optional(Field::figure(plain!(language, "foes-field.loot"), "loot"), loot.to_string()),
    ];
    address.form(npc.map_or_else(|| plain!(language, "foes.new-title"), |npc| npc.name.to_string()), fields)
}

pub fn details_form(language: Language, npc: &Stored<Npc>) -> Form {
    let vulnerability = |element: &Element| {
        Field::figure(plain!(language, "foes-vulnerability", element = *element), element.word())
            .value(npc.vulnerabilities[*element].percent())
    };
    let note = Field::new(plain!(language, "foes-field.note"), "note").required(false).max_length(500);
    let drops = Field::new(plain!(language, "foes-field.drops"), "drops").required(false).max_length(1000);
    let drops = drops.placeholder(plain!(language, "prep-example.drops")).value(lots::write(&npc.drops));
    let fields =
        Element::ALL.iter().map(vulnerability).chain([drops, note.value(npc.note.as_deref().unwrap_or_default())]);
    FoeButton::Change(npc.id(), npc.revision(), FoeChange::Details).form(&*npc.name, fields.collect())
}
