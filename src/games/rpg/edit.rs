//! Writing a sheet: `/rpg create` and `/rpg edit`.

use serenity::all::CreateAutocompleteResponse;

use super::{
    ARSENAL,
    cast::{self, own_names},
    sheet,
    story::{Story, Subject, UNTIL_TOLD},
};
use crate::{
    rules::rpg::{
        arsenal::Gear,
        character::{Character, Figure, OutOfRange},
        condition::State,
        formula::Formula,
        skill::TypedSkill,
    },
    table::{Entry, Phrase, Player, Result, Undo, phrase, refusal},
    text::{Language, Localized, Name, Word, fold, matches},
    ui::{Answer, Command, Context, Reply, limits, suggest},
};

pub fn commands() -> Vec<Command> {
    vec![create(), edit()]
}

/// The options that write a sheet, as they were typed.
#[derive(Default)]
pub struct Edits {
    pub figures: Vec<(Figure, Option<i32>)>,
    pub skills: Option<String>,
    pub gear: Option<String>,
    pub discard: Option<String>,
    pub damage: Option<String>,
}

pub fn items(list: Option<&str>) -> impl Iterator<Item = &str> {
    list.unwrap_or_default().split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

pub fn formula(typed: &str) -> Result<Formula> {
    typed.parse().map_err(|_| refusal!("rpg-bad-dice", typed = typed))
}

/// By its name, or by words that fit only one.
fn gear_named(typed: &str) -> Result<(Gear, &'static Localized)> {
    let fits = |(_, name): &(Gear, &Localized)| matches(&name.en, typed) || matches(&name.fr, typed);
    let mut near: Vec<(Gear, &Localized)> = ARSENAL.catalogue().filter(fits).collect();
    match (ARSENAL.find(typed), near.len()) {
        (Some(found), _) => Ok(found),
        (None, 0) => Err(refusal!("rpg-unknown-gear", typed = typed)),
        (None, 1) => Ok(near.remove(0)),
        (None, _) => {
            let names: Vec<&Localized> = near.iter().map(|(_, name)| *name).take(10).collect();
            Err(refusal!("rpg-which-gear", typed = typed, names = names))
        }
    }
}

pub fn check(sheet: &Character) -> Result {
    sheet.check().map_err(|OutOfRange { field, range }| match Figure::from_word(&field) {
        Some(figure) => refusal!("rpg-figure-range", name = figure, least = *range.start(), most = *range.end()),
        None => refusal!("rpg-list-full", list = field, most = *range.end()),
    })
}

impl Edits {
    /// Returns what changed.
    pub fn apply(&self, sheet: &mut Character) -> Result<Vec<Phrase>> {
        let mut changes = Vec::new();
        for (figure, value) in self.figures.iter().filter_map(|(figure, value)| Some((*figure, (*value)?))) {
            match sheet.figure(figure) {
                Some(old) if old == value => {}
                Some(old) => changes.push(phrase!("rpg-change", name = figure, old = old, new = value)),
                None => changes.push(phrase!("rpg-value", name = figure, value = value)),
            }
            sheet.set(figure, value);
        }
        for item in items(self.skills.as_deref()) {
            let typed = TypedSkill::parse(item).ok_or_else(|| refusal!("rpg-bad-skill", typed = item))?;
            sheet.set_skill(typed.clone(), &ARSENAL);
            changes.push(match sheet.skill_at(&typed.name, &ARSENAL) {
                Some(at) => sheet::skill(&sheet.skills[at]),
                None => phrase!("rpg-removed", what = &typed.name),
            });
        }
        for item in items(self.discard.as_deref()) {
            let (gear, name) = gear_named(item)?;
            if !sheet.carries(&gear) {
                return Err(refusal!("rpg-not-carried", who = &sheet.name, what = name));
            }
            sheet.discard(&gear);
            changes.push(phrase!("rpg-removed", what = name));
        }
        for item in items(self.gear.as_deref()) {
            let (gear, name) = gear_named(item)?;
            sheet.carry(gear);
            changes.push(phrase!("rpg-added", what = name));
        }
        if let Some(typed) = &self.damage {
            let dice = formula(typed)?;
            sheet.natural_damage = Some(dice);
            changes.push(phrase!("rpg-natural", dice = dice.to_string()));
        }
        check(sheet)?;
        Ok(changes)
    }
}

/// Completes the last item of a list, and keeps those before it.
fn complete<'a>(
    language: Language,
    typed: &str,
    names: impl Iterator<Item = &'a Localized>,
) -> CreateAutocompleteResponse {
    let (done, last) = typed.rsplit_once([',', ';']).unwrap_or(("", typed));
    let mut names: Vec<&str> = names.map(|name| name.get(language)).filter(|name| matches(name, last)).collect();
    names.sort_by_cached_key(|name| !fold(name).starts_with(&fold(last)));
    let list = |name: &str| items(Some(done)).chain([name]).collect::<Vec<&str>>().join(", ");
    // A suggestion that had to be cut short would lose an item.
    suggest("", names.into_iter().map(list).filter(|list| list.chars().count() <= limits::CHOICE_TEXT))
}

pub async fn gear_names(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    complete(ctx.data().actor().language, typed, ARSENAL.catalogue().map(|(_, name)| name))
}

async fn carried_names(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Some(sheet) = cast::being_completed(ctx).await else { return CreateAutocompleteResponse::new() };
    let carried = ARSENAL.catalogue().filter(|(gear, _)| sheet.carries(gear)).map(|(_, name)| name);
    complete(ctx.data().actor().language, typed, carried)
}

#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    #[max_length = 64] name: String,
    #[min = 0]
    #[max = 30]
    body: Option<i32>,
    #[min = 0]
    #[max = 30]
    mind: Option<i32>,
    #[min = 0]
    #[max = 30]
    dexterity: Option<i32>,
    #[min = 0]
    #[max = 30]
    charisma: Option<i32>,
    #[min = 1]
    #[max = 999]
    hp: Option<i32>,
    #[min = 0]
    #[max = 40]
    vr: Option<i32>,
    #[min = -20]
    #[max = 20]
    bdef: Option<i32>,
    #[min = -20]
    #[max = 20]
    bdeg: Option<i32>,
    #[max_length = 1500] skills: Option<String>,
    #[autocomplete = "gear_names"]
    #[max_length = 500]
    gear: Option<String>,
    #[min = 1]
    #[max = 19]
    courage: Option<i32>,
    #[min = 0]
    #[max = 999]
    sanity: Option<i32>,
    player: Option<Player>,
) -> Result {
    use Figure::{Bdef, Bdeg, Body, Charisma, Courage, Dexterity, MaxHp, Mind, Sanity, Vr};
    let mut character = Character::new(Name::new(&name)?);
    let figures = [Body, Mind, Dexterity, Charisma, MaxHp, Vr, Bdef, Bdeg, Courage, Sanity].into_iter();
    let figures = figures.zip([body, mind, dexterity, charisma, hp, vr, bdef, bdeg, courage, sanity]).collect();
    Edits { figures, skills, gear, ..Edits::default() }.apply(&mut character)?;
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let player = tx.acting_for(player).await?;
            let news = phrase!("rpg-created", who = &character.name, player = &player);
            let reply = Reply::card(sheet::card(language, &character)).saying(language.say(news.clone()));
            tx.insert(Some(player.id), character).await?;
            tx.note(Entry::public(news).about(player.id).undo(Undo::Actor));
            Ok(reply)
        })
        .await
}

#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
#[poise::command(slash_command)]
async fn edit(
    ctx: Context<'_>,
    #[max_length = 1500] skills: Option<String>,
    #[autocomplete = "gear_names"]
    #[max_length = 500]
    gear: Option<String>,
    #[autocomplete = "carried_names"]
    #[max_length = 500]
    discard: Option<String>,
    #[min = 0]
    #[max = 999]
    hp: Option<i32>,
    #[min = 1]
    #[max = 999]
    max_hp: Option<i32>,
    #[min = 0]
    #[max = 30]
    body: Option<i32>,
    #[min = 0]
    #[max = 30]
    mind: Option<i32>,
    #[min = 0]
    #[max = 30]
    dexterity: Option<i32>,
    #[min = 0]
    #[max = 30]
    charisma: Option<i32>,
    #[min = 0]
    #[max = 40]
    vr: Option<i32>,
    #[min = -20]
    #[max = 20]
    bdef: Option<i32>,
    #[min = -20]
    #[max = 20]
    bdeg: Option<i32>,
    #[min = 0]
    #[max = 9999]
    xp: Option<i32>,
    #[min = 0]
    #[max = 40]
    root: Option<i32>,
    #[min = 1]
    #[max = 19]
    courage: Option<i32>,
    #[min = 0]
    #[max = 999]
    sanity: Option<i32>,
    #[max_length = 20] damage: Option<String>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    let values = [body, mind, dexterity, charisma, vr, bdef, bdeg, max_hp, hp, xp, root, courage, sanity];
    let edits: Edits =
        Edits { figures: Figure::ALL.iter().copied().zip(values).collect(), skills, gear, discard, damage };
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            let mut sheet = cast::acting(&tx, character.as_deref()).await?;
            let before = (*sheet).clone();
            let changes = edits.apply(&mut sheet)?;
            if sheet.is(State::Dead) && sheet.hp > before.hp && !tx.is_gm() {
                return Err(refusal!("rpg-gm-lifts", who = &sheet.name, state = State::Dead));
            } else if *sheet == before {
                return Err(refusal!("rpg-no-change"));
            }
            sheet.save(&tx).await?;
            let mut story = Story::default();
            story.about(&Subject::from(&sheet), phrase!("rpg-edited", changes = changes)).masked(sheet.is_foe(), None);
            story.publish(&tx, Undo::Actor).await
        })
        .await
}
