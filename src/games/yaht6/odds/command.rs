//! `/odds`.

use serenity::all::CreateEmbed;

use super::{
    COLOUR,
    chart::{Chart, Series},
    solver,
    subject::{Subject, total},
    wording,
};
use crate::{
    games::yaht6::{
        character::inventory,
        roll::suggest_items,
        typed::{self, suggest_attributes},
        wording::dot,
    },
    rules::yaht6::{
        aid::{Profile, Rank},
        attribute::{Attribute, Attributes, Base, Bases},
        difficulty::Difficulty,
        odds::{Forecast, Goal, Prospect, Spread, Strategy},
    },
    table::{Phrase, Player, Result, phrase, refusal},
    text::{Language, Word, words},
    ui::{Answer, Choice, Context, Reply, limits, plain, say},
};

words! {
    pub enum Comparison as "odds-comparison" {
        Ranks = "ranks",
        Strategies = "strategies",
    }
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "one for each of the command's options")]
pub async fn odds(
    ctx: Context<'_>,
    #[autocomplete = "suggest_attributes"]
    #[max_length = 100]
    attributes: String,
    #[max_length = 100] difficulty: Option<String>,
    profile: Option<Choice<Profile>>,
    #[min = 0]
    #[max = 2]
    rank: Option<u8>,
    #[max_length = 100] base: Option<String>,
    compare: Option<Choice<Comparison>>,
    #[autocomplete = "suggest_items"]
    #[max_length = 100]
    item: Option<String>,
    #[min = 0]
    #[max = 2]
    boost: Option<u8>,
    criticals: Option<bool>,
    player: Option<Player>,
    share: Option<bool>,
) -> Result {
    let order = typed::attributes(&attributes)?;
    let difficulty = difficulty.map(|typed| typed::difficulty(&typed, &order)).transpose()?;
    let typed_bases = base.map(|typed| typed::bases(&typed, &order)).transpose()?.unwrap_or_default();
    let (call, answer) = (ctx.data(), if share == Some(true) { Answer::Public } else { Answer::Private });
    call.declare(answer);

    let view = call.read().await?;
    let language = if answer == Answer::Public { view.language() } else { call.actor().language };
    let mut subject = Subject::of(&view, player.as_ref().unwrap_or(view.me()), criticals.unwrap_or(true)).await?;
    drop(view);

    let is_average = subject.sheet.is_none() && order.iter().any(|attribute| !typed_bases.contains_key(attribute));
    for (attribute, base) in item_bases(&subject, item.as_deref())?.into_iter().chain(typed_bases) {
        subject.bases[attribute] = base;
    }
    subject.profile = profile.map(|choice| choice.0).or(subject.profile);
    subject.standing.virtue = rank.and_then(|rank| Rank::try_from(rank).ok()).unwrap_or(subject.standing.virtue);
    subject.boost = boost.unwrap_or(0);

    let question = Question { subject, aim: typed::aim(&order), difficulty, is_average, language };
    call.send(question.answer(compare.map(|choice| choice.0)).await?).await
}

fn item_bases(subject: &Subject, typed: Option<&str>) -> Result<Bases> {
    let Some(typed) = typed else { return Ok(Bases::new()) };
    Ok(inventory::wielded(subject.sheet.as_ref(), typed)?.bases().unwrap_or_default())
}

pub(super) struct Question {
    pub subject: Subject,
    pub aim: Attributes,
    pub difficulty: Option<Difficulty>,
    /// Some base is the average character's, for want of a sheet.
    pub is_average: bool,
    pub language: Language,
}

/// One way of rolling, among those that a chart compares.
struct Contender {
    tag: String,
    name: Phrase,
    forecast: Forecast,
    strategy: Option<Strategy>,
}

impl Question {
    pub(super) async fn answer(&self, comparison: Option<Comparison>) -> Result<Reply> {
        let (lines, contenders) = match (comparison, &self.difficulty) {
            (None, Some(difficulty)) => return Ok(self.card(self.against(difficulty).await?, true)),
            (None, None) => (self.for_the_mean().await?, vec![self.optimal("%")]),
            (Some(Comparison::Ranks), _) => self.listed(self.ranks()?).await?,
            (Some(Comparison::Strategies), _) => self.listed(self.strategies()?).await?,
        };
        let mut series = Vec::new();
        for Contender { tag, name, forecast, strategy } in contenders {
            let curve = solver::curve(forecast, self.subject.aimed(self.aim), strategy).await?;
            series.push(Series { tag, name: self.language.plain(name), curve });
        }
        let chart = Chart::new(series);
        let figures = vec![String::new(), say!(self.language, "odds-by-difficulty"), chart.figures(self.language)];
        Ok(self
            .card([lines, figures].concat(), comparison != Some(Comparison::Ranks))
            .picture("odds.png", chart.svg(self.language)))
    }

    fn card(&self, lines: Vec<String>, with_aid: bool) -> Reply {
        let (subject, language) = (&self.subject, self.language);
        let base = |attribute: Attribute| {
            format!(
                "{} {}",
                dot(attribute),
                say!(language, "odds-base", attribute = attribute, base = subject.bases[attribute])
            )
        };
        let conditions =
            subject.conditions(with_aid).into_iter().chain(self.is_average.then(|| phrase!("odds-average-bases")));
        let mut heading = vec![
            self.aim.iter().map(base).collect::<Vec<String>>().join(" · "),
            conditions.map(|each| language.say(each)).collect::<Vec<String>>().join(" · "),
        ];
        heading.retain(|line| !line.is_empty());
        let embed = CreateEmbed::new()
            .title(limits::clip(&say!(language, "odds-title", who = &subject.name), limits::TITLE))
            .description(format!("{}\n\n{}", heading.join("\n"), lines.join("\n")))
            .colour(COLOUR);
        Reply::card(embed)
    }

    async fn against(&self, difficulty: &Difficulty) -> Result<Vec<String>> {
        let (forecast, tiers) = (self.subject.forecast(), self.subject.needs(difficulty));
        let outlook = solver::outlook(forecast, Goal::Meet(tiers[0])).await?;
        let higher = solver::chances(forecast, tiers[1..].to_vec()).await?;
        let line = |(tier, chance): (usize, &f64)| {
            let totals: Vec<i32> = difficulty.values().map(|tiers| total(tiers, tier)).collect();
            say!(
                self.language,
                "odds-against",
                difficulty = once_if_alike(totals),
                chance = self.language.percent(*chance)
            )
        };
        let chances = std::iter::once(&outlook.0.value).chain(higher.iter()).enumerate().map(line);
        let method = say!(self.language, "odds-best-play", tiers = tiers.len());
        Ok(chances.chain([method]).chain(self.details(&outlook)).collect())
    }

    async fn for_the_mean(&self) -> Result<Vec<String>> {
        let goal = Goal::Mean(self.aim);
        let outlook = solver::outlook(self.subject.forecast(), goal).await?;
        let bases: Base = self.aim.iter().map(|attribute| self.subject.bases[attribute]).sum();
        let mean = wording::value(self.language, &goal, Some(bases), &outlook.0);
        let headline = say!(self.language, "odds-best-mean", mean = mean, attributes = self.aim.iter().count());
        Ok([vec![headline], self.details(&outlook)].concat())
    }

    fn details(&self, (prospect, spread): &(Prospect, Spread)) -> Vec<String> {
        let language = self.language;
        let has_criticals = self.subject.criticals || prospect.critical_failure > 0.0;
        let criticals = has_criticals.then(|| wording::criticals(language, prospect));
        let abandoned =
            (spread.abandoned > 0.0).then(|| phrase!("odds-abandoned", chance = language.percent(spread.abandoned)));
        let totals = self.aim.iter().filter_map(|each| wording::usual_totals(spread, each, self.subject.bases[each]));
        criticals.into_iter().chain(abandoned).chain(totals).map(|line| language.say(line)).collect()
    }

    fn optimal(&self, tag: &str) -> Contender {
        Contender {
            tag: tag.to_owned(),
            name: phrase!("odds-optimal"),
            forecast: self.subject.forecast(),
            strategy: None,
        }
    }

    fn ranks(&self) -> Result<Vec<Contender>> {
        let profile = self.subject.profile.ok_or_else(|| refusal!("odds-ranks-need-profile"))?;
        let contender = |rank: Rank| {
            let mut subject = self.subject.clone();
            subject.standing.virtue = rank;
            Contender {
                tag: plain!(self.language, "odds-rank-tag", rank = u8::from(rank)),
                name: phrase!("odds-rank", profile = profile, rank = u8::from(rank)),
                forecast: subject.forecast(),
                strategy: None,
            }
        };
        Ok(Rank::ALL.map(contender).into())
    }

    fn strategies(&self) -> Result<Vec<Contender>> {
        if self.aim.iter().count() > 1 {
            return Err(refusal!("odds-strategies-need-one"));
        }
        let fixed =
            Strategy::ALL.iter().filter(|strategy| self.aim.contains(strategy.attribute())).zip(["B", "C", "D"]);
        let fixed = fixed.map(|(&strategy, tag)| Contender {
            name: strategy.into(),
            strategy: Some(strategy),
            ..self.optimal(tag)
        });
        Ok([self.optimal("A")].into_iter().chain(fixed).collect())
    }

    /// The key to the columns, with each contender's chances if there is a difficulty.
    async fn listed(&self, contenders: Vec<Contender>) -> Result<(Vec<String>, Vec<Contender>)> {
        let mut lines = Vec::new();
        for Contender { tag, name, forecast, strategy } in &contenders {
            let key = phrase!("odds-key", tag = tag, name = name.clone());
            let Some(difficulty) = &self.difficulty else {
                lines.push(self.language.say(key));
                continue;
            };
            let chances: Vec<f64> = if strategy.is_some() {
                let bases = self.subject.aimed(self.aim);
                let curve = solver::curve(*forecast, bases, *strategy).await?;
                difficulty.values().flat_map(|tiers| tiers.totals()).map(|total| curve.at(*total)).collect()
            } else {
                solver::chances(*forecast, self.subject.needs(difficulty)).await?.to_vec()
            };
            let asked: Vec<String> = difficulty.values().map(ToString::to_string).collect();
            let chances = wording::chances(self.language, &chances);
            lines.push(say!(
                self.language,
                "odds-key-against",
                key = key,
                difficulty = once_if_alike(asked),
                chances = chances
            ));
        }
        Ok((lines, contenders))
    }
}

/// One for each attribute, or one alone if they are all the same.
fn once_if_alike<T: PartialEq>(mut totals: Vec<T>) -> Vec<T> {
    if totals.windows(2).all(|pair| pair[0] == pair[1]) {
        totals.truncate(1);
    }
    totals
}
