//! The GM's foes: making them, reading them, and sending them away.

use serde::{Deserialize, Serialize};
use serenity::all::CreateAutocompleteResponse;

use super::scene::Scene;
use crate::{
    games::rpg::{
        cast::{self, Foe, Sheet},
        edit::{Edits, gear_names},
        embed, sheet,
        story::{Story, Subject, join},
        tell,
    },
    rules::rpg::character::{Character, Figure},
    table::{Audience, Phrase, Result, Undo, View, phrase, refusal},
    text::{Language, Name},
    ui::{Answer, Button, Call, Command, Context, Page, Press, Reply},
};

pub fn commands() -> Vec<Command> {
    vec![foe(), foes(), dismiss()]
}

/// A foe's figures on one line, for a GM.
pub fn summary(foe: &Sheet) -> Phrase {
    let figures = sheet::figures(foe, &[Figure::Root, Figure::Vr, Figure::Bdef, Figure::Bdeg]);
    let reserve: Vec<Phrase> = foe.is_in_reserve().then(|| phrase!("rpg-in-reserve")).into_iter().collect();
    phrase!(
        "rpg-status",
        who = &foe.name,
        health = [tell::health(foe, false), tell::secrets(foe), figures, sheet::gear(foe), reserve].concat()
    )
}

/// The number of `Goblin 3`, if the name is of that family.
fn number(name: &Name, family: &str) -> Option<u32> {
    let (start, number) = name.rsplit_once(' ')?;
    number.parse().ok().filter(|_| Name::new(start).is_ok_and(|start| start.is(family)))
}

/// Whom a name means. For a GM, `Goblin` is every numbered goblin.
pub async fn family(view: &View, name: Option<&str>) -> Result<Vec<Sheet>> {
    let mut foes = if view.is_gm() { cast::foes(view).await? } else { Vec::new() };
    foes.retain(|foe| name.is_some_and(|name| foe.name.is(name) || number(&foe.name, name).is_some()));
    if foes.is_empty() { Ok(vec![cast::acting(view, name).await?]) } else { Ok(foes) }
}

pub async fn foe_names(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    cast::names(ctx, typed, |tx, sheet| tx.is_gm() && sheet.is_foe()).await
}

#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
#[poise::command(slash_command)]
async fn foe(
    ctx: Context<'_>,
    #[max_length = 60] name: String,
    #[min = 1]
    #[max = 999]
    hp: i32,
    #[min = 1]
    #[max = 40]
    skill: i32,
    #[autocomplete = "gear_names"]
    #[max_length = 500]
    gear: Option<String>,
    #[min = 1]
    #[max = 20]
    count: Option<u32>,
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
    #[max = 30]
    body: Option<i32>,
    #[max_length = 20] damage: Option<String>,
    reserve: Option<bool>,
) -> Result {
    use Figure::{Bdef, Bdeg, Body, MaxHp, Root, Vr};
    let mut model = Character::new(Name::new(&name)?);
    let figures =
        [MaxHp, Root, Vr, Bdef, Bdeg, Body].into_iter().zip([Some(hp), Some(skill), vr, bdef, bdeg, body]).collect();
    Edits { figures, gear, damage, ..Edits::default() }.apply(&mut model)?;
    let (count, in_reserve) = (count.unwrap_or(1), reserve == Some(true));
    ctx.data()
        .act(Answer::Private, |tx, language| async move {
            tx.require_gm()?;
            // Reinforcements go on from the last number.
            let last = (cast::foes(&tx).await?.iter())
                .filter_map(|foe| if foe.name.is(&model.name) { Some(1) } else { number(&foe.name, &model.name) })
                .max();
            let mut made = Vec::new();
            for number in (1..=count).map(|nth| last.unwrap_or(0).saturating_add(nth)) {
                let is_alone = count == 1 && last.is_none();
                let name = if is_alone { model.name.clone() } else { Name::new(&format!("{} {number}", model.name))? };
                made.push(Sheet::Foe(
                    tx.insert(None, Foe { sheet: Character { name, ..model.clone() }, in_reserve }).await?,
                ));
            }
            let mut story = Story::default();
            for foe in &made {
                story.say(None, summary(foe));
            }
            story.hush();
            let Some(mut scene) = Scene::load(&tx).await?.filter(|_| !in_reserve) else {
                return story.publish(&tx, Undo::Gm).await;
            };
            let figures = Reply::card(embed(&join(language, made.iter().map(summary))));
            let arrival = scene.admit(made, &mut tx.dice())?;
            let card = scene.conclude(&tx, arrival).await?;
            story.note(&tx, Audience::Gms, Undo::Gm);
            Ok(figures.then_public(card))
        })
        .await
}

#[poise::command(slash_command)]
async fn foes(
    ctx: Context<'_>,
    #[autocomplete = "foe_names"]
    #[max_length = 64]
    name: Option<String>,
) -> Result {
    ctx.data()
        .show(Answer::Private, |view, language| async move {
            view.require_gm()?;
            let foes = if name.is_some() { family(&view, name.as_deref()).await? } else { cast::foes(&view).await? };
            match &foes[..] {
                [] => Err(refusal!("rpg-no-foes")),
                [foe] => Ok(Reply::card(sheet::card(language, foe))),
                _ if name.is_some() => Ok(Reply::card(embed(&join(language, foes.iter().map(summary))))),
                _ => Ok(list(language, &foes, 0)),
            }
        })
        .await
}

fn list(language: Language, foes: &[Sheet], page: usize) -> Reply {
    let lines: Vec<String> = foes.iter().map(|foe| language.say(summary(foe))).collect();
    let page = Page::of(&lines, page);
    Reply::card(embed(&page.text)).buttons(page.buttons(language, FoesPage))
}

#[derive(Serialize, Deserialize)]
pub struct FoesPage(usize);

impl Button for FoesPage {
    const SCOPE: &'static str = "rpg-foes";
}

impl Press for FoesPage {
    async fn press(self, call: &Call) -> Result {
        call.show(Answer::Redraw, |view, language| async move {
            view.require_gm()?;
            let foes = cast::foes(&view).await?;
            if foes.is_empty() { Err(refusal!("rpg-no-foes")) } else { Ok(list(language, &foes, self.0)) }
        })
        .await
    }
}

#[poise::command(slash_command)]
async fn dismiss(
    ctx: Context<'_>,
    #[autocomplete = "foe_names"]
    #[max_length = 64]
    name: String,
) -> Result {
    ctx.data()
        .act(Answer::Private, |tx, _| async move {
            tx.require_gm()?;
            let (scene, mut story) = (Scene::load(&tx).await?, Story::default());
            for sheet in family(&tx, Some(&name)).await? {
                story.about(&Subject::from(&sheet), phrase!("rpg-dismissed"));
                let is_fighting = scene.as_ref().is_some_and(|scene| scene.has(&sheet));
                match sheet {
                    Sheet::Foe(foe) if !is_fighting => cast::delete_foe(&tx, foe).await?,
                    Sheet::Foe(_) => return Err(refusal!("rpg-dismiss-fighting", who = &sheet.name)),
                    Sheet::Hero(_) => return Err(refusal!("rpg-not-a-foe", who = &sheet.name)),
                }
            }
            story.hush();
            story.publish(&tx, Undo::Gm).await
        })
        .await
}
