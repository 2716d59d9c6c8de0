//! Tests and their odds, moving and falling.

use crate::{
    games::feerique::{
        actions::{
            self,
            skill::{obstacle, require_one_source},
        },
        records::{Activity, Deed, FreeTest, Repeat, Rival, SkillInput},
        screens::{self, roll::Again},
    },
    rules::feerique::{
        Approach, Aspect, Basis, Character, Distance, Gait, Gift, Leap, Level, Load, Pace, Start, Surface, Swim,
    },
    table::{Player, Result, Tx, Visibility},
    text::matches,
    ui::{
        Answer, Call, Choice, Command, Context, Given, Press, Reply, Suggestions, Text, Within, limits, suggest,
        typed_sheet,
    },
};

/// A skill, a difficulty or an opposition.
type Figure = Within<i16, -999, 999>;
type Modifier = Within<i16, -99, 99>;
type Size = Within<i16, -99, 99>;
type Gifts = Text<200>;

pub fn commands() -> Vec<Command> {
    vec![test(), social(), perceive(), sneak(), jump(), climb(), swim(), lift(), travel()]
}

#[poise::command(slash_command)]
async fn test(
    ctx: Context<'_>,
    skill: Option<Figure>,
    difficulty: Option<Figure>,
    aspect: Option<Choice<Aspect>>,
    #[autocomplete = "suggest_gifts"] affinities: Option<Gifts>,
    modifier: Option<Modifier>,
    level: Option<Choice<Level>>,
    opposition: Option<Figure>,
    opponent: Option<Player>,
    their_aspect: Option<Choice<Aspect>>,
    their_affinities: Option<Gifts>,
    no_roll: Option<bool>,
    action: Option<Text<100>>,
    player: Option<Player>,
    visibility: Option<Choice<Visibility>>,
    secret: Option<bool>,
) -> Result {
    let test = FreeTest {
        action: action.given(),
        aspect: aspect.given(),
        difficulty: difficulty.given(),
        level: level.given(),
        rival: rival(opposition, opponent, their_affinities),
        their_aspect: their_aspect.given(),
    };
    let (visibility, is_secret) = (visibility.unwrap_or_default().0, secret == Some(true));
    let deed =
        Deed { visibility, is_secret, no_roll: no_roll == Some(true), ..deed(skill, affinities, modifier, player) };
    attempt(ctx, deed, Activity::Test(test)).await
}

#[poise::command(slash_command)]
async fn social(
    ctx: Context<'_>,
    approach: Choice<Approach>,
    opponent: Option<Player>,
    opposition: Option<Figure>,
    #[autocomplete = "suggest_gifts"] affinities: Option<Gifts>,
    their_affinities: Option<Gifts>,
    modifier: Option<Modifier>,
    skill: Option<Figure>,
    player: Option<Player>,
    secret: Option<bool>,
) -> Result {
    let deed = Deed { is_secret: secret == Some(true), ..deed(skill, affinities, modifier, player) };
    attempt(ctx, deed, Activity::Social(approach.0, rival(opposition, opponent, their_affinities))).await
}

#[poise::command(slash_command)]
async fn perceive(
    ctx: Context<'_>,
    distance: Choice<Distance>,
    opponent: Option<Player>,
    opposition: Option<Figure>,
    #[autocomplete = "suggest_gifts"] affinities: Option<Gifts>,
    their_affinities: Option<Gifts>,
    modifier: Option<Modifier>,
    skill: Option<Figure>,
    player: Option<Player>,
    visibility: Option<Choice<Visibility>>,
    secret: Option<bool>,
) -> Result {
    let visibility = visibility.unwrap_or_default().0;
    let deed = Deed { visibility, is_secret: secret == Some(true), ..deed(skill, affinities, modifier, player) };
    attempt(ctx, deed, Activity::Perceive(distance.0, rival(opposition, opponent, their_affinities))).await
}

#[poise::command(slash_command)]
async fn sneak(
    ctx: Context<'_>,
    opponent: Option<Player>,
    opposition: Option<Figure>,
    #[autocomplete = "suggest_gifts"] affinities: Option<Gifts>,
    their_affinities: Option<Gifts>,
    modifier: Option<Modifier>,
    skill: Option<Figure>,
    player: Option<Player>,
    secret: Option<bool>,
) -> Result {
    let deed = Deed { is_secret: secret == Some(true), ..deed(skill, affinities, modifier, player) };
    attempt(ctx, deed, Activity::Sneak(rival(opposition, opponent, their_affinities))).await
}

#[poise::command(slash_command)]
async fn jump(
    ctx: Context<'_>,
    leap: Choice<Leap>,
    start: Option<Choice<Start>>,
    downward: Option<bool>,
    #[min = 0.25]
    #[max = 1000.0]
    height: Option<f64>,
    size: Option<Size>,
    #[autocomplete = "suggest_gifts"] affinities: Option<Gifts>,
    modifier: Option<Modifier>,
    skill: Option<Figure>,
    player: Option<Player>,
) -> Result {
    let jump = Activity::Jump { leap: leap.0, start: start.unwrap_or_default().0, downward: downward == Some(true) };
    attempt(ctx, Deed { height, size: size.given(), ..deed(skill, affinities, modifier, player) }, jump).await
}

#[poise::command(slash_command)]
async fn climb(
    ctx: Context<'_>,
    surface: Choice<Surface>,
    pace: Option<Choice<Pace>>,
    #[min = 0.25]
    #[max = 1000.0]
    height: Option<f64>,
    size: Option<Size>,
    #[autocomplete = "suggest_gifts"] affinities: Option<Gifts>,
    modifier: Option<Modifier>,
    skill: Option<Figure>,
    player: Option<Player>,
) -> Result {
    let climb = Activity::Climb(surface.0, pace.unwrap_or_default().0);
    attempt(ctx, Deed { height, size: size.given(), ..deed(skill, affinities, modifier, player) }, climb).await
}

#[poise::command(slash_command)]
async fn swim(
    ctx: Context<'_>,
    difficulty: Option<Figure>,
    kind: Option<Choice<Swim>>,
    pace: Option<Choice<Pace>>,
    #[autocomplete = "suggest_gifts"] affinities: Option<Gifts>,
    modifier: Option<Modifier>,
    skill: Option<Figure>,
    player: Option<Player>,
) -> Result {
    let swim = Activity::Swim { kind: kind.given(), pace: pace.unwrap_or_default().0, difficulty: difficulty.given() };
    attempt(ctx, deed(skill, affinities, modifier, player), swim).await
}

#[poise::command(slash_command)]
async fn lift(
    ctx: Context<'_>,
    load: Choice<Load>,
    no_roll: Option<bool>,
    #[autocomplete = "suggest_gifts"] affinities: Option<Gifts>,
    modifier: Option<Modifier>,
    skill: Option<Figure>,
    player: Option<Player>,
) -> Result {
    let deed = Deed { no_roll: no_roll == Some(true), ..deed(skill, affinities, modifier, player) };
    attempt(ctx, deed, Activity::Lift(load.0)).await
}

#[poise::command(slash_command, rename = "move")]
async fn travel(
    ctx: Context<'_>,
    pace: Choice<Pace>,
    distance: Option<Choice<Distance>>,
    gait: Option<Choice<Gait>>,
    skill: Option<Figure>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, lens| async move {
            let stride =
                actions::movement::stride(&tx, gait.unwrap_or_default().0, pace.0, skill.given(), player).await?;
            screens::movement::stride(lens.language(), stride, distance.given())
        })
        .await
}

#[poise::command(slash_command)]
pub async fn fall(
    ctx: Context<'_>,
    #[min = 0.25]
    #[max = 1000.0]
    height: f64,
    size: Option<Size>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, lens| async move {
            Ok(screens::movement::fall(lens.language(), actions::harm::fall(&tx, height, size.given(), player).await?))
        })
        .await
}

#[poise::command(slash_command)]
pub async fn odds(
    ctx: Context<'_>,
    skill: Option<Figure>,
    difficulty: Option<Figure>,
    aspect: Option<Choice<Aspect>>,
    #[autocomplete = "suggest_gifts"] affinities: Option<Gifts>,
    modifier: Option<Modifier>,
    level: Option<Choice<Level>>,
) -> Result {
    require_one_source(skill, aspect)?;
    let input = deed(skill, affinities, modifier, None).input;
    let obstacle = obstacle(difficulty.given(), level.given(), None)?;
    ctx.data()
        .show(Answer::Private, |lens| async move {
            let basis = aspect.given().map(Basis::Plain);
            let sheet =
                if input.reads_a_sheet(basis) { Some(lens.sheet_of::<Character>(lens.me()).await?) } else { None };
            let skill = input.score(sheet.as_ref().and_then(|sheet| sheet.figures.as_ref()), basis)?;
            Ok(screens::odds::card(lens.language(), &skill, obstacle.as_ref()))
        })
        .await
}

/// The options that every test has.
fn deed(skill: Option<Figure>, affinities: Option<Gifts>, modifier: Option<Modifier>, player: Option<Player>) -> Deed {
    let input = SkillInput { skill: skill.given(), affinities: affinities.given(), modifier: modifier.given() };
    Deed { input, player, ..Deed::default() }
}

fn rival(opposition: Option<Figure>, opponent: Option<Player>, affinities: Option<Gifts>) -> Rival {
    Rival { opposition: opposition.given(), opponent, affinities: affinities.given() }
}

async fn attempt(ctx: Context<'_>, deed: Deed, activity: Activity) -> Result {
    // Anyone can read the options of a command that is answered in public.
    let answer = if deed.is_secret { Answer::Private } else { deed.visibility.answer() };
    ctx.data().act(answer, |tx, _| roll(tx, deed, activity)).await
}

/// A GM who keeps the figures from the table reads them first.
async fn roll(tx: Tx, deed: Deed, activity: Activity) -> Result<Reply> {
    let (is_secret, lens) = (deed.is_secret, tx.own_lens());
    let rolled = deed.attempt(&tx, activity).await?;
    let card = screens::roll::for_its_audience(&lens, &rolled);
    Ok(if is_secret && rolled.is_public() {
        screens::roll::card(&lens, &rolled).to(Answer::Private).then_public(card)
    } else {
        card
    })
}

impl Press for Again {
    const TAKES_TURNS: bool = false;

    async fn press(self, call: &Call) -> Result {
        let answer = if call.is_private(Answer::Redraw) { Answer::Private } else { Answer::Public };
        call.act(answer, |tx, _| async move {
            let repeat = tx.get(self.0).await?;
            tx.require_owner(repeat.owner()).await?;
            tx.require_single(call.input().tap()).await?;
            let Repeat(deed, activity) = repeat.into_value();
            roll(tx, deed, activity).await
        })
        .await
    }
}

/// Completes the last name of a list, and offers one more after a whole name.
async fn suggest_gifts(ctx: Context<'_>, typed: &str) -> Suggestions {
    let sheet = typed_sheet::<Character>(ctx).await.and_then(|sheet| sheet.figures);
    suggest("", sheet.map(|sheet| completions(&sheet, typed)).unwrap_or_default())
}

fn completions(sheet: &Character, typed: &str) -> Vec<String> {
    let mut names: Vec<_> = Gift::names(typed).collect();
    let mut last = names.pop().unwrap_or_default();
    let mut lists = Vec::new();
    if sheet.gifts().any(|gift| gift.name.is(last)) {
        names.push(std::mem::take(&mut last));
        lists.push(names.join(", "));
    }
    let is_new = |gift: &&Gift| !names.iter().any(|name| sheet.gift(name) == Ok(gift));
    let fitting = sheet.gifts().filter(is_new).filter(|gift| matches(&gift.name, last));
    lists.extend(fitting.map(|gift| [&names[..], &[&gift.name]].concat().join(", ")));
    lists.retain(|list| list.chars().count() <= limits::CHOICE_TEXT);
    lists
}
