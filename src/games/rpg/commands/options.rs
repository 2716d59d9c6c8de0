//! The options that RPG's commands share: their limits, and what is suggested for them.

use crate::{
    games::{
        namesakes::Namesakes,
        rpg::{
            actions::{cast, sheet::items},
            records::{self, ARSENAL, Battle, CastMember},
        },
    },
    rules::rpg::{character::Attribute, condition::State},
    table::View,
    text::{Language, Localized, Word, fold, matches},
    ui::{Context, Suggestions, Text, Within, limits, read_or_default, suggest, suggest_from, typed_text},
};

pub type Score = Within<i32, 0, 100>;
pub type Fd = Within<i32, -100, 100>;
pub type AttributeScore = Within<i32, 0, 30>;
/// VR, or a skill as a sheet holds it.
pub type Rating = Within<i32, 0, 40>;
pub type Bonus = Within<i32, -20, 20>;
pub type Courage = Within<i32, 1, 19>;
/// Of HP or of Sanity.
pub type Points = Within<i32, 0, 999>;
pub type MaxHp = Within<i32, 1, 999>;
pub type Who = Text<64>;
pub type Ability = Text<40>;
pub type DiceText = Text<20>;
pub type List = Text<500>;

/// Those whom the actor may act for.
pub async fn own_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names(ctx, typed, |view, sheet| view.may_act_for(sheet.owner())).await
}

pub async fn all_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names(ctx, typed, |_, _| true).await
}

pub async fn foe_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names(ctx, typed, |view, sheet| view.is_gm() && sheet.is_foe()).await
}

async fn names(ctx: Context<'_>, typed: &str, is_wanted: fn(&View, &CastMember) -> bool) -> Suggestions {
    suggest_from(ctx, typed, |view| async move {
        let known = records::known(&view).await?;
        let namesakes = Namesakes::among(&view, &known).await?;
        Ok(known.iter().filter(|sheet| is_wanted(&view, sheet)).map(|sheet| namesakes.label(sheet)).collect())
    })
    .await
}

/// The sheet that the command being typed is about.
async fn typed_character(ctx: Context<'_>) -> Option<CastMember> {
    read_or_default(ctx, |view| async move { cast::try_acting(&view, typed_text(ctx, "character")).await }).await
}

fn skills_of(sheet: Option<CastMember>) -> Vec<String> {
    sheet.iter().flat_map(|sheet| &sheet.skills).map(|skill| skill.name.to_string()).collect()
}

pub async fn skill_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest(typed, skills_of(typed_character(ctx).await))
}

fn abilities_of(ctx: Context<'_>, typed: &str, sheet: Option<CastMember>) -> Suggestions {
    let attributes = Attribute::ALL.iter().map(|attribute| ctx.data().actor().language.plain(*attribute));
    suggest(typed, skills_of(sheet).into_iter().chain(attributes))
}

pub async fn abilities(ctx: Context<'_>, typed: &str) -> Suggestions {
    abilities_of(ctx, typed, typed_character(ctx).await)
}

pub async fn rival_abilities(ctx: Context<'_>, typed: &str) -> Suggestions {
    let rival = read_or_default(ctx, |view| async move {
        let rival = cast::named(&view, typed_text(ctx, "rival").unwrap_or_default()).await?;
        Ok(Some(rival).filter(|rival| view.is_gm() || !rival.is_foe()))
    });
    abilities_of(ctx, typed, rival.await)
}

/// The sheet's own come first, since those are the ones to remove.
pub async fn states(ctx: Context<'_>, typed: &str) -> Suggestions {
    let (language, sheet) = (ctx.data().actor().language, typed_character(ctx).await);
    let mut states = State::ALL.to_vec();
    states.sort_by_key(|state| !sheet.as_ref().is_some_and(|sheet| sheet.shows(*state)));
    suggest(typed, states.into_iter().map(|state| language.plain(state)))
}

/// Completes the last item of a list, and keeps those before it.
fn complete<'a>(language: Language, typed: &str, names: impl Iterator<Item = &'a Localized>) -> Suggestions {
    let (done, last) = typed.rsplit_once([',', ';']).unwrap_or(("", typed));
    let mut names: Vec<_> = names.map(|name| name.get(language)).filter(|name| matches(name, last)).collect();
    names.sort_by_cached_key(|name| !fold(name).starts_with(&fold(last)));
    let list = |name: &str| items(Some(done)).chain([name]).collect::<Vec<_>>().join(", ");
    // A suggestion that had to be cut short would lose an item.
    suggest("", names.into_iter().map(list).filter(|list| list.chars().count() <= limits::CHOICE_TEXT))
}

pub async fn gear_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    let house = read_or_default(ctx, |view| async move { records::house_gear(&view).await }).await;
    complete(ctx.data().actor().language, typed, records::catalogue(&house).iter().map(|(_, name)| name))
}

pub async fn carried_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    let Some(sheet) = typed_character(ctx).await else { return Suggestions::new() };
    let catalogue = records::catalogue(&sheet.house_gear);
    let carried = catalogue.iter().filter(|(gear, _)| sheet.carries(gear)).map(|(_, name)| name);
    complete(ctx.data().actor().language, typed, carried)
}

pub async fn targets(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |view| async move {
        let battle = Battle::running(&view).await?;
        let attacker = battle.acting(&view, typed_text(ctx, "character")).ok();
        Ok(battle.targets(attacker).into_iter().map(|id| battle.namesakes.label(&battle.cast[&id])).collect())
    })
    .await
}

pub async fn weapons(ctx: Context<'_>, typed: &str) -> Suggestions {
    let weapons: Vec<_> = read_or_default(ctx, |view| async move {
        let battle = Battle::running(&view).await?;
        let sheet = &battle.cast[&battle.acting(&view, typed_text(ctx, "character"))?];
        Ok(sheet.weapons.iter().filter_map(|key| sheet.weapon(key, &ARSENAL)).collect())
    })
    .await;
    let carried = weapons.iter().chain([&ARSENAL.unarmed]);
    suggest(typed, carried.map(|weapon| weapon.name.get(ctx.data().actor().language).to_owned()))
}
