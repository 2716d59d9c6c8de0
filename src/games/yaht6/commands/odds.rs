//! `/odds`, `/gm odds`, `/gm hints`, and a roll's Hint. None keeps its lens while the solver works.

use super::options::{Boost, RankNumber, Typed, suggest_attributes, suggest_difficulties, suggest_tools, to_rank};
use crate::{
    games::yaht6::{
        actions::{self, odds::Subject, typed},
        screens::{
            self,
            hint::{Advice, HintButton},
            odds::{Comparison, OddsCard},
        },
    },
    rules::yaht6::aid::Profile,
    table::{Player, Result},
    ui::{Answer, Call, Choice, Context, Given, Press, Within},
};

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "suggest_attributes"] attributes: Typed,
    #[autocomplete = "suggest_difficulties"] difficulty: Option<Typed>,
    profile: Option<Choice<Profile>>,
    rank: Option<RankNumber>,
    base: Option<Typed>,
    compare: Option<Choice<Comparison>>,
    #[autocomplete = "suggest_tools"] item: Option<Typed>,
    boost: Option<Boost>,
    criticals: Option<bool>,
    player: Option<Player>,
    share: Option<bool>,
) -> Result {
    let order = typed::attributes(&attributes)?;
    let difficulty = difficulty.map(|typed| typed::difficulty(&typed, &order)).transpose()?;
    let typed_bases = base.map(|typed| typed::bases(&typed, &order)).transpose()?.unwrap_or_default();
    let (call, answer) = (ctx.data(), if share == Some(true) { Answer::Public } else { Answer::Private });
    call.declare(answer);

    let lens = call.lens(&call.read().await?, answer);
    let language = lens.language();
    let mut subject = Subject::of(&lens, player.as_ref().unwrap_or(lens.me()), criticals.unwrap_or(true)).await?;
    drop(lens);

    let is_average = subject.sheet.is_none() && order.iter().any(|attribute| !typed_bases.contains_key(attribute));
    subject.set_bases(item.as_deref(), typed_bases)?;
    subject.profile = profile.given().or(subject.profile);
    subject.standing.virtue = rank.map_or(Ok(subject.standing.virtue), to_rank)?;
    subject.boost = boost.given().unwrap_or(0);

    let card = OddsCard { subject, aim: typed::aim(&order), difficulty, is_average, language };
    call.send(card.answer(compare.given()).await?).await
}

#[poise::command(slash_command, rename = "odds")]
pub async fn difficulty_for(
    ctx: Context<'_>,
    #[autocomplete = "suggest_attributes"] attributes: Typed,
    chance: Within<u8, 1, 100>,
    player: Option<Player>,
    criticals: Option<bool>,
) -> Result {
    let (call, aim) = (ctx.data(), typed::aim(&typed::attributes(&attributes)?));
    let lens = call.read().await?.own_lens();
    let subjects = actions::odds::subjects(lens, player, aim, criticals.unwrap_or(true)).await?;
    call.send(screens::odds::difficulty_for(call.actor().language, &subjects, aim, chance.0).await?).await
}

#[poise::command(slash_command)]
pub async fn hints(ctx: Context<'_>, allowed: bool) -> Result {
    ctx.data().announce(|tx| async move { actions::odds::allow_hints(&tx, allowed).await }).await
}

impl Press for HintButton {
    async fn press(self, call: &Call) -> Result {
        let lens = call.read().await?.own_lens();
        let (played, goal) = actions::odds::hinted(lens, self.0).await?;
        let solution = actions::odds::solution(*played.roll.setup(), goal).await?;
        call.send(Advice { played: &played, goal, language: call.actor().language }.draw(&solution)).await
    }
}
