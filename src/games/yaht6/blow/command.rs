//! `/gm damage`.

use serenity::all::CreateAutocompleteResponse;

use super::{Fighter, Harm, Means, Party, Side, card, land};
use crate::{
    games::yaht6::{
        character,
        gm::npc::{self, suggest_npcs, suggest_parts},
    },
    rules::yaht6::{
        attribute::Base,
        character::Character,
        damage::{Element, Might},
        health::Hp,
        npc::{Npc, Part},
    },
    table::{Player, Result, Stored, View, refusal},
    text::Name,
    ui::{self, Answer, Choice, Command, Context},
};

pub fn group() -> Command {
    ui::group("gm", vec![damage()])
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
async fn damage(
    ctx: Context<'_>,
    player: Option<Player>,
    #[autocomplete = "suggest_npcs"]
    #[max_length = 100]
    npc: Option<String>,
    #[min = 0]
    #[max = 9999]
    hp: Option<Hp>,
    #[min = 0]
    #[max = 9999]
    power: Option<Base>,
    #[min = -99]
    #[max = 9999]
    defence: Option<Base>,
    #[autocomplete = "suggest_sources"]
    #[max_length = 64]
    source: Option<String>,
    #[autocomplete = "suggest_parts"]
    #[max_length = 100]
    part: Option<String>,
    #[min = 0]
    #[max = 9999]
    base: Option<Hp>,
    element: Option<Choice<Element>>,
    #[choices(0, 50, 100, 200)] vulnerability: Option<u32>,
) -> Result {
    // Anyone can open a public answer's header and read the options that were typed.
    let answer = if npc.is_some() || source.is_some() { Answer::Private } else { Answer::Public };
    let element = element.map(|choice| choice.0);
    let vulnerability = vulnerability.and_then(|percent| percent.try_into().ok());
    ctx.data()
        .act(answer, |tx, language| async move {
            tx.require_gm()?;
            let target = match (player, npc) {
                (Some(player), None) => Fighter::Character(character::of(&tx, &player).await?.into()),
                (None, Some(name)) => Fighter::Npc(npc::named(&tx, &name).await?.into()),
                _ => return Err(refusal!("damage-target")),
            };
            let is_physical = power.is_some() || defence.is_some() || part.is_some();
            let is_special = element.is_some() || vulnerability.is_some();
            let harm = match (hp, base) {
                (Some(hp), None) if !is_physical && !is_special && source.is_none() => {
                    Harm::Flat { target: target.party(), hp }
                }
                (None, Some(base)) if !is_physical => Harm::Special {
                    caster: dealer(&tx, source.as_deref(), Some(0)).await?.map(|side| side.party),
                    vulnerability: vulnerability.unwrap_or_else(|| target.vulnerability(element)),
                    target: target.party(),
                    base,
                    element,
                },
                (None, None) if !is_special => Harm::Physical {
                    striker: dealer(&tx, source.as_deref(), power).await?.ok_or_else(|| refusal!("damage-kind"))?,
                    target: defender(&target, part.as_deref(), defence)?,
                },
                _ => return Err(refusal!("damage-kind")),
            };
            let blow = land::strike(&tx, harm, false, Vec::new()).await?;
            Ok(if answer == Answer::Public { card::card(&blow, language) } else { card::dealt(&tx, &blow) })
        })
        .await
}

/// The striking body: an NPC, a character, or anything else that is given a Power.
async fn dealer(view: &View, source: Option<&str>, power: Option<Base>) -> Result<Option<Side>> {
    let name = source.map(Name::new).transpose()?;
    let known = match &name {
        Some(name) => fighter(view, name).await?,
        None => None,
    };
    Ok(match (known, power, name) {
        (Some(known), None, _) => Some(known.bare()),
        (Some(known), Some(power), _) => Some(Side { might: Might::inert(power), ..known.bare() }),
        (None, Some(power), name) => {
            Some(Side { party: Party::thing(name.map(|name| name.to_string())), might: Might::inert(power), by: None })
        }
        (None, None, Some(name)) => return Err(refusal!("damage-source-unknown", source = &name)),
        (None, None, None) => None,
    })
}

async fn fighter(view: &View, name: &str) -> Result<Option<Fighter>> {
    if let Some(npc) = view.find::<Npc>(None, name).await? {
        return Ok(Some(Fighter::Npc(npc.into())));
    }
    let sheets: Vec<Stored<Character>> = view.all_active().await?;
    Ok(sheets.into_iter().find(|sheet| sheet.name.is(name)).map(|sheet| Fighter::Character(sheet.into())))
}

/// A defence that the GM types is final: no armour or part changes it.
fn defender(target: &Fighter, part: Option<&str>, defence: Option<Base>) -> Result<Side> {
    let side = match (target, part) {
        (_, None) => target.armoured(target.bare()),
        (Fighter::Npc(npc), Some(typed)) => at_part(
            target,
            npc.part(typed).ok_or_else(|| refusal!("damage-part-unknown", npc = &npc.name, part = typed))?,
        ),
        (Fighter::Character(_), Some(_)) => return Err(refusal!("damage-part-of-player")),
    };
    Ok(defence.map_or(side, |defence| Side { might: Might::inert(defence), ..target.bare() }))
}

pub(super) fn at_part(npc: &Fighter, part: &Part) -> Side {
    Side { party: npc.party(), might: Might::inert(part.power), by: Some(Means::Part(part.name.clone())) }
}

async fn suggest_sources(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let sheets: Result<Vec<Stored<Character>>> = async { ctx.data().read().await?.all_active().await }.await;
    let characters = sheets.into_iter().flatten().map(|sheet| sheet.name.to_string());
    ui::suggest(typed, npc::names(ctx.data()).await.unwrap_or_default().into_iter().chain(characters))
}
