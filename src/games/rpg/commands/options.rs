//! The options that RPG's commands share: their limits, and what is suggested for them.

use crate::{
    campaign::Namesakes,
    games::rpg::{
        actions::sheet::items,
        records::{self, ARSENAL, SeenCharacter, SeenFight, Whom, seen},
    },
    rules::rpg::{
        character::{Attribute, Character},
        combat::FighterId,
        condition::State,
    },
    table::{Lens, RecordId, Result},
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

pub fn whom(option: Option<Who>) -> Option<Whom> {
    option.map(|name| Whom::Named(name.0))
}

fn typed_whom(ctx: Context<'_>, option: &str) -> Option<Whom> {
    typed_text(ctx, option).map(|name| Whom::Named(name.to_owned()))
}

/// Those whom the actor may act for.
pub async fn own_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names(ctx, typed, |lens, sheet| lens.may_act_for(sheet.owner)).await
}

pub async fn all_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names(ctx, typed, |_, _| true).await
}

pub async fn foe_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names(ctx, typed, |lens, sheet| lens.is_gm() && sheet.is_foe()).await
}

async fn names(ctx: Context<'_>, typed: &str, is_wanted: fn(&Lens, &SeenCharacter) -> bool) -> Suggestions {
    suggest_from(ctx, typed, |lens| async move {
        let known = seen::known(&lens).await?;
        let namesakes = Namesakes::among(&lens, &known).await?;
        Ok(known.iter().filter(|sheet| is_wanted(&lens, sheet)).map(|sheet| namesakes.label(sheet)).collect())
    })
    .await
}

/// The sheet that the command being typed is about.
async fn typed_character(ctx: Context<'_>) -> Option<Character> {
    read_or_default(
        ctx,
        |lens| async move { Ok(seen::acting(&lens, typed_whom(ctx, "character").as_ref()).await?.figures) },
    )
    .await
}

fn skills_of(sheet: Option<Character>) -> Vec<String> {
    sheet.iter().flat_map(|sheet| &sheet.skills).map(|skill| skill.name.to_string()).collect()
}

pub async fn skill_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest(typed, skills_of(typed_character(ctx).await))
}

fn abilities_of(ctx: Context<'_>, typed: &str, sheet: Option<Character>) -> Suggestions {
    let attributes = Attribute::ALL.iter().map(|attribute| ctx.data().actor().language.plain(*attribute));
    suggest(typed, skills_of(sheet).into_iter().chain(attributes))
}

pub async fn abilities(ctx: Context<'_>, typed: &str) -> Suggestions {
    abilities_of(ctx, typed, typed_character(ctx).await)
}

pub async fn rival_abilities(ctx: Context<'_>, typed: &str) -> Suggestions {
    let rival = read_or_default(ctx, |lens| async move {
        let Some(rival) = typed_whom(ctx, "rival") else { return Ok(None) };
        Ok(seen::find(&lens, &rival).await?.figures)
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
    let house = read_or_default(ctx, |lens| async move { seen::house_gear(&lens).await }).await;
    complete(ctx.data().actor().language, typed, records::catalogue(&house).iter().map(|(_, name)| name))
}

pub async fn carried_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    let Some(sheet) = typed_character(ctx).await else { return Suggestions::new() };
    let catalogue = records::catalogue(&sheet.house_gear);
    let carried = catalogue.iter().filter(|(gear, _)| sheet.carries(gear)).map(|(_, name)| name);
    complete(ctx.data().actor().language, typed, carried)
}

/// Whom the command names; or else whoever's turn it is, if that is the actor's to play; or else their own character.
async fn attacker(ctx: Context<'_>, lens: &Lens, fight: &SeenFight) -> Result<SeenCharacter> {
    let turn = fight.turn.filter(|id| lens.may_act_for(fight.fighter(*id).owner)).map(|id| Whom::Id(RecordId(id.0)));
    seen::acting(lens, typed_whom(ctx, "character").or(turn).as_ref()).await
}

pub async fn targets(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest_from(ctx, typed, |lens| async move {
        let fight = SeenFight::running(&lens).await?;
        let attacker = attacker(ctx, &lens, &fight).await.ok().map(|attacker| FighterId(attacker.id.0));
        Ok(fight.targets(attacker).into_iter().map(|target| target.label.clone()).collect())
    })
    .await
}

pub async fn weapons(ctx: Context<'_>, typed: &str) -> Suggestions {
    let weapons: Vec<_> = read_or_default(ctx, |lens| async move {
        let attacker = attacker(ctx, &lens, &*SeenFight::running(&lens).await?).await?;
        let sheet = attacker.open()?;
        Ok(sheet.weapons.iter().filter_map(|key| sheet.weapon(key, &ARSENAL)).collect())
    })
    .await;
    let carried = weapons.iter().chain([&ARSENAL.unarmed]);
    suggest(typed, carried.map(|weapon| weapon.name.get(ctx.data().actor().language).to_owned()))
}
