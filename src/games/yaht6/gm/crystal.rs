//! `/gm crystal`: a container for every living character within its radius. The GM says who is not.

use serde::{Deserialize, Serialize};
use serenity::all::{ButtonStyle, CreateActionRow, CreateSelectMenuOption};

use super::healing::grow;
use crate::{
    rules::yaht6::character::Character,
    table::{Player, Result, Stored, Tx, UserId, View, refusal},
    text::Language,
    ui::{Answer, Button, Call, Context, Press, Reply, limits, plain, say},
};

#[poise::command(slash_command)]
pub async fn crystal(
    ctx: Context<'_>,
    choose: Option<bool>,
    except: Option<Player>,
    except2: Option<Player>,
    except3: Option<Player>,
) -> Result {
    let too_far = [except, except2, except3].into_iter().flatten().map(|player| player.id).collect::<Vec<_>>();
    let call = ctx.data();
    match choose {
        Some(true) if !too_far.is_empty() => Err(refusal!("crystal-one-way")),
        Some(true) => {
            call.show(Answer::Private, |view, language| async move { Ok(panel(&living(&view).await?, language)) }).await
        }
        _ => call.act(Answer::Public, |tx, _| async move { give(&tx, living(&tx).await?, &too_far).await }).await,
    }
}

async fn living(view: &View) -> Result<Vec<Stored<Character>>> {
    view.require_gm()?;
    let mut sheets = view.all_active::<Character>().await?;
    sheets.retain(|sheet| sheet.is_alive());
    if sheets.is_empty() { Err(refusal!("crystal-nobody")) } else { Ok(sheets) }
}

async fn give(tx: &Tx, sheets: Vec<Stored<Character>>, too_far: &[UserId]) -> Result<Reply> {
    let language = tx.language();
    let (missed, reached): (Vec<_>, Vec<_>) =
        sheets.into_iter().partition(|sheet| sheet.owner().is_some_and(|owner| too_far.contains(&owner)));
    if reached.is_empty() {
        return Err(refusal!("crystal-all-too-far"));
    }
    let mut lines = Vec::new();
    for sheet in reached {
        lines.push(language.say(grow(tx, sheet, true).await?));
    }
    lines.extend(missed.iter().map(|sheet| say!(language, "crystal-too-far", who = &sheet.name)));
    Ok(super::in_full(plain!(language, "crystal"), &lines))
}

/// Each names the [`stamp`] of the party that it was drawn for, so that a double click gives one crystal.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CrystalButton {
    Except(u32),
    Everyone(u32),
}

fn stamp(sheets: &[Stored<Character>]) -> u32 {
    sheets.iter().map(|sheet| sheet.hearts.hearts()).sum()
}

fn panel(sheets: &[Stored<Character>], language: Language) -> Reply {
    let option = |sheet: &Stored<Character>| {
        Some(CreateSelectMenuOption::new(sheet.name.to_string(), sheet.owner()?.0.to_string()))
    };
    let options = sheets.iter().filter_map(option).take(limits::CHOICES).collect::<Vec<_>>();
    let most = options.len() as u8;
    let menu = CrystalButton::Except(stamp(sheets)).menu(plain!(language, "crystal-except"), options);
    let everyone = CrystalButton::Everyone(stamp(sheets)).button(plain!(language, "crystal-everyone"));
    Reply::text(say!(language, "crystal-question"))
        .rows([CreateActionRow::SelectMenu(menu.min_values(1).max_values(most))])
        .buttons(vec![everyone.style(ButtonStyle::Success)])
}

impl Button for CrystalButton {
    const SCOPE: &'static str = "crystal";
}

impl Press for CrystalButton {
    async fn press(self, call: &Call) -> Result {
        let (Self::Except(drawn_for) | Self::Everyone(drawn_for)) = self;
        let too_far = call.values().iter().filter_map(|user| user.parse().ok()).map(UserId).collect::<Vec<_>>();
        call.act(call.in_private(), |tx, language| async move {
            let sheets = living(&tx).await?;
            if stamp(&sheets) != drawn_for {
                return Ok(Reply::text(say!(language, "crystal-stale")));
            }
            Ok(Reply::text(say!(language, "crystal-given")).then_public(give(&tx, sheets, &too_far).await?))
        })
        .await
    }
}
