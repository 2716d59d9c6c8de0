use super::suggest;
use crate::{
    games::addons::{
        actions::{self, gauge::Plan, roll::Typed, sheet::Edit, spend::Points},
        pages::Editor,
        records::{Settings, active_named, gauge_named, readable_named},
        screens::{self, gauge::Unit},
    },
    rules::addons::{Character, Gauge, Kind, Mode, Part, Reach, Skill, TraitName, split},
    table::{Lens, Phrase, Player, Result, Tx, Visibility, refusal},
    text::Name,
    ui::{Answer, Choice, Command, Context, Given, Link, Reply, Text, Within, say},
};

type Score = Within<i8, -9, 36>;
type Threshold = Within<u8, 1, 20>;
type Amount = Within<u8, 1, 9>;
type Uses = Within<u32, 1, 999>;
/// Metres, or targets.
type Extent = Within<u32, 1, 1_000_000_000>;
type TypedTrait = Text<40>;
type TypedSkill = Text<100>;
type TypedName = Text<64>;

pub fn all() -> Vec<Command> {
    let own = [roll, odds, create, edit, pouvoir, improve, worsen, move_addon, fail, craft, feat];
    own.into_iter().chain([artefact, gauge, pot, table]).map(|command| command()).collect()
}

/// Announces what a player pays for, and redraws their last roll, whose successes may have gone into it.
async fn spend<F>(ctx: Context<'_>, player: Option<Player>, action: impl FnOnce(Tx, Option<Player>) -> F) -> Result
where
    F: Future<Output = Result<Phrase>>,
{
    ctx.data()
        .act(Answer::Public, |tx, lens| async move {
            let payer = tx.whose(player.clone())?.id;
            let news = Reply::news(lens.language(), action(tx, player).await?).with_menu(lens.language());
            screens::posting::refresh_last(&lens, payer, news).await
        })
        .await
}

async fn skill_named(tx: &Tx, typed: Option<TypedSkill>) -> Result<Option<Skill>> {
    Settings::of(tx).await?.find_optional_skill(typed.as_deref())
}

#[poise::command(slash_command)]
async fn roll(
    ctx: Context<'_>,
    score: Option<Score>,
    threshold: Option<Threshold>,
    #[autocomplete = "suggest::skill"] skill: Option<TypedSkill>,
    #[autocomplete = "suggest::items"] items: Option<Text<400>>,
    #[autocomplete = "suggest::combinable"] combine: Option<TypedTrait>,
    #[autocomplete = "suggest::combinable"] with: Option<TypedTrait>,
    action: Option<Text<100>>,
    #[autocomplete = "suggest::gauge"] gauge: Option<TypedName>,
    #[autocomplete = "suggest::any_trait"] improve: Option<TypedTrait>,
    calamity: Option<TypedTrait>,
    player: Option<Player>,
    #[rename = "for"]
    #[autocomplete = "suggest::character"]
    ally: Option<TypedName>,
    visibility: Option<Choice<Visibility>>,
) -> Result {
    let visibility = visibility.given().unwrap_or_default();
    let request = Typed {
        score: score.given(),
        skill: skill.as_deref(),
        combination: [combine.as_deref(), with.as_deref()],
        items: items.as_deref(),
        threshold: threshold.given(),
        action: action.as_deref(),
        gauge: gauge.as_deref(),
        improve: improve.as_deref(),
        calamity: calamity.as_deref(),
        ally: ally.as_deref(),
        visibility,
    };
    ctx.data()
        .act(visibility.answer(), |tx, _| async move {
            screens::posting::messages(&tx.own_lens(), request.roll(&tx, player).await?, None).await
        })
        .await
}

#[poise::command(slash_command)]
async fn odds(
    ctx: Context<'_>,
    score: Option<Score>,
    threshold: Option<Threshold>,
    #[autocomplete = "suggest::skill"] skill: Option<TypedSkill>,
) -> Result {
    ctx.data()
        .show(Answer::Private, |lens| async move {
            let settings = Settings::seen(&lens).await?;
            let score = match (score.given(), skill) {
                (Some(score), None) => score,
                (None, Some(skill)) => {
                    lens.sheet_of::<Character>(lens.me()).await?.open()?.score(settings.find_skill(&skill)?)
                }
                _ => return Err(refusal!("addons-odds-what")),
            };
            Ok(screens::reference::odds(score, threshold.given(), &settings, lens.language()))
        })
        .await
}

#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    name: Name,
    people: Option<TraitName>,
    value: Option<Within<i8, 0, 9>>,
    #[autocomplete = "suggest::skill"] skill: Option<TypedSkill>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, lens| async move {
            let skill = skill_named(&tx, skill).await?;
            let (id, news) = actions::sheet::create(&tx, name, people, value.given(), skill, player).await?;
            let editor = Link::from(Editor(id)).draw(tx.own_lens()).await?;
            Ok(Reply::news(lens.language(), news).with_menu(lens.language()).then_private(editor))
        })
        .await
}

#[poise::command(slash_command)]
async fn edit(
    ctx: Context<'_>,
    #[rename = "trait"]
    #[autocomplete = "suggest::any_trait"]
    name: TypedTrait,
    value: Option<Within<i8, -9, 9>>,
    #[autocomplete = "suggest::skill"] skill: Option<TypedSkill>,
    kind: Option<Choice<Kind>>,
    uses: Option<Within<u32, 0, 999>>,
    rename: Option<TypedTrait>,
    remove: Option<bool>,
    player: Option<Player>,
) -> Result {
    if remove == Some(true) {
        return ctx.data().announce(|tx| async move { actions::sheet::remove_trait(&tx, &name, player).await }).await;
    }
    let (rename, skill) = (rename.as_deref(), skill.as_deref());
    let edit = Edit { rename, value: value.given(), skill, kind: kind.given(), uses: uses.given() };
    ctx.data().announce(|tx| async move { edit.apply(&tx, &name, player).await }).await
}

#[poise::command(slash_command)]
async fn pouvoir(ctx: Context<'_>, points: Within<i32, -999, 999>, player: Option<Player>) -> Result {
    spend(ctx, player, |tx, player| async move { actions::sheet::add_pouvoir(&tx, points.0, player).await }).await
}

#[poise::command(slash_command)]
async fn improve(
    ctx: Context<'_>,
    #[rename = "trait"]
    #[autocomplete = "suggest::any_trait"]
    name: TypedTrait,
    points: Option<Amount>,
    #[autocomplete = "suggest::skill"] skill: Option<TypedSkill>,
    extend: Option<Choice<Part>>,
    #[rename = "for"]
    #[autocomplete = "suggest::character"]
    target: Option<TypedName>,
    player: Option<Player>,
) -> Result {
    let improve = |tx: Tx, player| async move {
        let points = Points { name: &name, count: points.given().unwrap_or(1), skill: skill_named(&tx, skill).await? };
        let ally = if let Some(name) = target { Some(readable_named(&tx, &name).await?) } else { None };
        actions::spend::improve(&tx, points, extend.given(), ally, player).await
    };
    spend(ctx, player, improve).await
}

#[poise::command(slash_command)]
async fn worsen(
    ctx: Context<'_>,
    #[rename = "trait"]
    #[autocomplete = "suggest::any_trait"]
    name: TypedTrait,
    points: Option<Amount>,
    #[autocomplete = "suggest::skill"] skill: Option<TypedSkill>,
    calamity: Option<bool>,
    pouvoir: Option<bool>,
    player: Option<Player>,
) -> Result {
    let worsen = |tx: Tx, player| async move {
        let points = Points { name: &name, count: points.given().unwrap_or(1), skill: skill_named(&tx, skill).await? };
        actions::spend::worsen(&tx, points, calamity == Some(true), Some(pouvoir == Some(true)), player).await
    };
    spend(ctx, player, worsen).await
}

#[poise::command(slash_command, rename = "move")]
async fn move_addon(
    ctx: Context<'_>,
    #[autocomplete = "suggest::addon"] addon: TypedTrait,
    #[autocomplete = "suggest::skill"] skill: TypedSkill,
    player: Option<Player>,
) -> Result {
    let move_it = |tx: Tx, player| async move {
        actions::spend::move_addon(&tx, &addon, Settings::of(&tx).await?.find_skill(&skill)?, player).await
    };
    spend(ctx, player, move_it).await
}

#[poise::command(slash_command)]
async fn fail(ctx: Context<'_>, failures: Within<u32, 1, 99>, player: Option<Player>) -> Result {
    spend(ctx, player, |tx, player| async move { actions::spend::fail(&tx, failures.0, player).await }).await
}

#[poise::command(slash_command)]
async fn craft(
    ctx: Context<'_>,
    name: TypedTrait,
    value: Option<Amount>,
    uses: Option<Uses>,
    #[rename = "for"]
    #[autocomplete = "suggest::characters"]
    targets: Option<Text<400>>,
    zone: Option<Extent>,
    range: Option<Extent>,
    player: Option<Player>,
) -> Result {
    let reach = Reach { range: range.given(), targets: None, zone: zone.given(), uses: uses.given() };
    let craft = |tx: Tx, player| async move {
        let mut sheets = Vec::new();
        for name in Vec::from_iter(split(targets.as_deref().unwrap_or_default())) {
            sheets.push(active_named(&tx, name).await?);
        }
        actions::spend::craft(&tx, &name, value.given().unwrap_or(1), reach, sheets, player).await
    };
    spend(ctx, player, craft).await
}

#[poise::command(slash_command)]
async fn feat(
    ctx: Context<'_>,
    successes: Option<Within<u8, 1, 99>>,
    range: Option<Extent>,
    targets: Option<Extent>,
    zone: Option<Extent>,
    uses: Option<Uses>,
    player: Option<Player>,
) -> Result {
    let reach = Reach { range: range.given(), targets: targets.given(), zone: zone.given(), uses: uses.given() };
    let feat = |tx: Tx, player| async move {
        Ok(actions::feat::feat(&tx, successes.given(), reach, Vec::new(), player).await?.news)
    };
    spend(ctx, player, feat).await
}

#[poise::command(slash_command)]
async fn artefact(
    ctx: Context<'_>,
    #[autocomplete = "suggest::artefact"] name: TraitName,
    player: Option<Player>,
    value: Option<Within<i8, 1, 9>>,
    remove: Option<bool>,
) -> Result {
    if remove == Some(true) {
        return ctx.data().announce(|tx| async move { actions::table::remove_artefact(&tx, name).await }).await;
    }
    ctx.data().announce(|tx| async move { actions::table::artefact(&tx, name, player, value.given()).await }).await
}

#[poise::command(slash_command)]
async fn gauge(
    ctx: Context<'_>,
    #[autocomplete = "suggest::gauge"] name: Option<TypedName>,
    objective: Option<Within<u16, 1, 999>>,
    tiers: Option<Text<800>>,
    delay: Option<Within<u32, 0, 9999>>,
    unit: Option<Choice<Unit>>,
    secret: Option<bool>,
    progress: Option<Within<u16, 0, 999>>,
    remove: Option<bool>,
) -> Result {
    let (call, name) = (ctx.data(), name.as_deref());
    let delay = delay.given().map(|delay| delay * unit.given().unwrap_or(Unit::Hours).seconds());
    let plan = Plan { objective: objective.given(), tiers: tiers.given(), delay, secret, progress: progress.given() };
    if plan == Plan::default() && remove != Some(true) {
        return call.show(Answer::Public, |lens| show_gauges(lens, name)).await;
    }
    // Anyone can read the options of a command whose answer is public.
    call.act(Answer::Private, |tx, lens| async move {
        tx.require_gm()?;
        let name = Name::new(name.ok_or_else(|| refusal!("addons-gauge-what"))?)?;
        if remove == Some(true) {
            let gauge = gauge_named(&lens, &name).await?;
            let news = actions::gauge::remove(&tx, gauge.id()).await?;
            return screens::gauge::retire(
                &lens,
                &gauge,
                news.clone(),
                Reply::news(tx.language(), news).to(Answer::Public),
            )
            .await;
        }
        let gauge = lens.get(plan.write(&tx, name).await?).await?;
        let card = screens::gauge::post(&lens, gauge.id()).await?.to(Answer::Public);
        Ok(if gauge.open()?.secret {
            Reply::card(screens::gauge::frame(&gauge, lens.language())).then_public(card)
        } else {
            card
        })
    })
    .await
}

/// The gauge with that name, or else all of the table's.
async fn show_gauges(lens: Lens, name: Option<&str>) -> Result<Reply> {
    let gauges =
        if let Some(name) = name { vec![gauge_named(&lens, name).await?] } else { lens.list::<Gauge>(None).await? };
    match gauges.as_slice() {
        [] => Err(refusal!("addons-no-gauge")),
        [gauge] => screens::gauge::post(&lens, gauge.id()).await,
        _ => Ok(Reply::card(screens::gauge::list(&gauges, lens.language()))
            .saying(say!(lens.language(), "addons-gauges-hint"))),
    }
}

#[poise::command(slash_command)]
async fn pot(ctx: Context<'_>, players: Option<Within<u8, 0, 50>>, dice: Option<Within<u16, 0, 999>>) -> Result {
    ctx.data().announce(|tx| async move { actions::table::pot(&tx, players.given(), dice.given()).await }).await
}

#[poise::command(slash_command)]
async fn table(
    ctx: Context<'_>,
    mode: Option<Choice<Mode>>,
    fumbles: Option<bool>,
    categories: Option<Text<300>>,
) -> Result {
    let (mode, categories) = (mode.given(), categories.as_deref());
    ctx.data().announce(|tx| async move { actions::table::settings(&tx, mode, fumbles, categories).await }).await
}
