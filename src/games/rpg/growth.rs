//! Experience, and lessons from a master.

use serenity::all::CreateAutocompleteResponse;

use super::{
    ARSENAL,
    cast::{self, Sheet, own_names},
    rights, sheet,
    story::{Story, Subject, UNTIL_TOLD},
    tell,
};
use crate::{
    rules::rpg::{
        event::Trial,
        growth::{Marks, Master, Stalled},
    },
    table::{Error, Result, Undo, phrase, refusal},
    ui::{Command, Context, suggest},
};

pub fn commands() -> Vec<Command> {
    vec![award(), improve(), learn()]
}

impl From<Stalled> for Error {
    fn from(stalled: Stalled) -> Self {
        match stalled {
            Stalled::Mastered => refusal!("rpg-stalled.mastered"),
            Stalled::NotEnoughXp { have } => refusal!("rpg-stalled.xp", have = have),
            Stalled::NoTeacher => refusal!("rpg-stalled.teacher"),
            Stalled::MasterTooWeak { needed } => refusal!("rpg-stalled.weak", needed = needed),
            Stalled::TaughtOut { mind } => refusal!("rpg-stalled.taught", mind = mind),
        }
    }
}

async fn skills(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let sheet = cast::being_completed(ctx).await;
    suggest(typed, sheet.iter().flat_map(|sheet| &sheet.skills).map(|skill| skill.name.to_string()))
}

fn skill_at(sheet: &Sheet, name: &str) -> Result<usize> {
    sheet.skill_at(name, &ARSENAL).ok_or_else(|| refusal!("rpg-no-such-skill", who = &sheet.name, name = name))
}

#[poise::command(slash_command)]
async fn award(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 10]
    mission: i32,
    #[min = 0]
    #[max = 10]
    play: i32,
    #[min = 0]
    #[max = 10]
    acting: i32,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            tx.require_gm()?;
            let mut story = Story::default();
            for mut sheet in cast::concerned(&tx, character.as_deref()).await? {
                let points = sheet.award(Marks { mission, play, acting });
                let news = phrase!("rpg-awarded", points = points, marks = vec![mission, play, acting], xp = sheet.xp);
                story.about(&Subject::from(&sheet), news).masked(sheet.is_foe(), None);
                sheet.save(&tx).await?;
            }
            story.publish(&tx, Undo::Gm).await
        })
        .await
}

#[poise::command(slash_command)]
async fn improve(
    ctx: Context<'_>,
    #[autocomplete = "skills"]
    #[max_length = 40]
    ability: String,
    #[min = 1]
    #[max = 999]
    cost: i32,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            let mut sheet = cast::acting(&tx, character.as_deref()).await?;
            let at = skill_at(&sheet, &ability)?;
            sheet.improve(at, cost)?;
            sheet.save(&tx).await?;
            let mut story = Story::default();
            let news = phrase!("rpg-improved", skill = sheet::skill(&sheet.skills[at]), cost = cost, xp = sheet.xp);
            story.about(&Subject::from(&sheet), news).masked(sheet.is_foe(), None);
            story.publish(&tx, Undo::Actor).await
        })
        .await
}

#[poise::command(slash_command)]
async fn learn(
    ctx: Context<'_>,
    #[autocomplete = "skills"]
    #[max_length = 40]
    ability: String,
    #[min = 0]
    #[max = 40]
    master: i32,
    #[min = 0]
    #[max = 5]
    mastery: i32,
    #[min = -10]
    #[max = 10]
    fd: Option<i32>,
    #[autocomplete = "own_names"]
    #[max_length = 64]
    character: Option<String>,
) -> Result {
    ctx.data()
        .act(UNTIL_TOLD, |tx, _| async move {
            let mut sheet = cast::acting(&tx, character.as_deref()).await?;
            let at = skill_at(&sheet, &ability)?;
            rights::require_usual_fd(&tx, fd)?;
            let test = sheet.learn(at, Master { score: master, mastery }, fd.unwrap_or(0), &mut tx.dice())?;
            sheet.save(&tx).await?;
            let (who, mut story): (Subject, Story) = ((&sheet).into(), Story::default());
            story
                .under(&who, phrase!("rpg-detailed", what = Trial::Lesson, details = &sheet.skills[at].name), test)
                .detail(fd.filter(|_| !who.is_foe()).map(tell::fd));
            if test.is_success() {
                story
                    .about(&who, phrase!("rpg-learnt", skill = sheet::skill(&sheet.skills[at])))
                    .masked(who.is_foe(), None);
            }
            story.publish(&tx, Undo::Gm).await
        })
        .await
}
