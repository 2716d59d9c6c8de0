//! The odds of a roll to come: a player's, and everyone's for the GM.

use super::{
    chart::{Chart, Series},
    pieces::titled,
    prospects,
};
use crate::{
    games::yaht6::actions::{
        odds::{self, Subject, tier_total},
        wording,
    },
    rules::yaht6::{
        aid::Rank,
        attribute::{Attribute, Attributes, Base},
        difficulty::Difficulty,
        odds::{Curve, Forecast, Goal, Prospect, Spread, Strategy},
    },
    table::{Phrase, Result, phrase, refusal},
    text::{Language, Word, words},
    ui::{Answer, Card, Reply, plain, say},
};

pub const ODDS_COLOUR: u32 = 0x56_b4_e9;

words! {
    pub enum Comparison as "odds-comparison" {
        Ranks = "ranks",
        Strategies = "strategies",
    }
}

pub struct OddsCard {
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

impl OddsCard {
    pub async fn answer(&self, comparison: Option<Comparison>) -> Result<Reply> {
        let (lines, contenders) = match (comparison, &self.difficulty) {
            (None, Some(difficulty)) => return Ok(self.card(self.against(difficulty).await?, true)),
            (None, None) => (self.for_the_mean().await?, vec![self.optimal("%")]),
            (Some(Comparison::Ranks), _) => self.listed(self.ranks()?).await?,
            (Some(Comparison::Strategies), _) => self.listed(self.strategies()?).await?,
        };
        let mut series = Vec::new();
        for Contender { tag, name, forecast, strategy } in contenders {
            let curve = odds::curve(forecast, self.subject.aimed(self.aim), strategy).await?;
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
            let base = say!(language, "odds-base", attribute = attribute, base = subject.bases[attribute]);
            format!("{} {base}", wording::dot(attribute))
        };
        let conditions =
            subject.conditions(with_aid).into_iter().chain(self.is_average.then(|| phrase!("odds-average-bases")));
        let mut heading = vec![
            self.aim.iter().map(base).collect::<Vec<_>>().join(" · "),
            conditions.map(|each| language.say(each)).collect::<Vec<_>>().join(" · "),
        ];
        heading.retain(|line| !line.is_empty());
        let text = format!("{}\n\n{}", heading.join("\n"), lines.join("\n"));
        Reply::card(titled(&say!(language, "odds-title", who = &subject.name), &text, ODDS_COLOUR)).with_menu(language)
    }

    async fn against(&self, difficulty: &Difficulty) -> Result<Vec<String>> {
        let (forecast, tiers) = (self.subject.forecast(), self.subject.needs(difficulty));
        let outlook = odds::outlook(forecast, Goal::Meet(tiers[0])).await?;
        let higher = odds::chances(forecast, tiers[1..].to_vec()).await?;
        let line = |(tier, chance): (usize, &f64)| {
            let totals: Vec<_> = difficulty.values().map(|tiers| tier_total(tiers, tier)).collect();
            let chance = self.language.percent(*chance);
            say!(self.language, "odds-against", difficulty = once_if_alike(totals), chance = chance)
        };
        let chances = std::iter::once(&outlook.0.value).chain(higher.iter()).enumerate().map(line);
        let method = say!(self.language, "odds-best-play", tiers = tiers.len());
        Ok(chances.chain([method]).chain(self.details(&outlook)).collect())
    }

    async fn for_the_mean(&self) -> Result<Vec<String>> {
        let goal = Goal::Mean(self.aim);
        let outlook = odds::outlook(self.subject.forecast(), goal).await?;
        let bases: Base = self.aim.iter().map(|attribute| self.subject.bases[attribute]).sum();
        let mean = prospects::value(self.language, &goal, Some(bases), &outlook.0);
        let headline = say!(self.language, "odds-best-mean", mean = mean, attributes = self.aim.iter().count());
        Ok([vec![headline], self.details(&outlook)].concat())
    }

    fn details(&self, (prospect, spread): &(Prospect, Spread)) -> Vec<String> {
        let language = self.language;
        let has_criticals = self.subject.criticals || prospect.critical_failure > 0.0;
        let criticals = has_criticals.then(|| prospects::criticals(language, prospect));
        let abandoned =
            (spread.abandoned > 0.0).then(|| phrase!("odds-abandoned", chance = language.percent(spread.abandoned)));
        let totals = self.aim.iter().filter_map(|each| prospects::usual_totals(spread, each, self.subject.bases[each]));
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
            let chances = if strategy.is_some() {
                let bases = self.subject.aimed(self.aim);
                let curve = odds::curve(*forecast, bases, *strategy).await?;
                difficulty.values().flat_map(|tiers| tiers.totals()).map(|total| curve.at(*total)).collect()
            } else {
                odds::chances(*forecast, self.subject.needs(difficulty)).await?.to_vec()
            };
            let asked = once_if_alike(difficulty.values().map(ToString::to_string).collect());
            let chances = prospects::chances(self.language, &chances);
            lines.push(say!(self.language, "odds-key-against", key = key, difficulty = asked, chances = chances));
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

/// Each player's chance at a check, for the GM who has just posted it.
pub async fn at_check(language: Language, subjects: &[Subject], difficulty: &Difficulty) -> Result<Reply> {
    Ok(Reply::card(Card::new().description(chances_at(language, subjects, difficulty).await?)).to(Answer::Private))
}

/// The same, as lines.
pub async fn chances_at(language: Language, subjects: &[Subject], difficulty: &Difficulty) -> Result<String> {
    let mut lines = vec![phrase!("odds-gm-chances")];
    for subject in subjects {
        let chances = odds::chances(subject.forecast(), subject.needs(difficulty)).await?;
        lines.push(phrase!("odds-gm-line", who = who(subject), answer = prospects::chances(language, &chances)));
    }
    Ok(language.lines(lines))
}

/// The difficulty that gives each player that chance in a hundred.
pub async fn difficulty_for(language: Language, subjects: &[Subject], aim: Attributes, chance: u8) -> Result<Reply> {
    if subjects.is_empty() {
        return Err(refusal!("odds-gm-nobody"));
    }
    let mut lines = vec![say!(language, "odds-gm-wanted", attributes = Vec::from(aim), chance = chance)];
    for subject in subjects {
        let curve = odds::curve(subject.forecast(), subject.aimed(aim), None).await?;
        let answer = around(language, &curve, f64::from(chance) / 100.0);
        lines.push(say!(language, "odds-gm-line", who = who(subject), answer = answer));
    }
    let text = lines.join("\n");
    Ok(Reply::card(Card::new().description(text).colour(ODDS_COLOUR)).with_menu(language))
}

fn who(subject: &Subject) -> Phrase {
    match &subject.weapon {
        Some(weapon) => phrase!("odds-gm-armed", weapon = weapon),
        None => phrase!("odds-gm-who", who = &subject.name, sheet = subject.sheet.is_some()),
    }
}

fn around(language: Language, curve: &Curve, chance: f64) -> Phrase {
    let percent = |difficulty: i32| language.percent(curve.at(difficulty));
    match curve.around(chance) {
        Some([easier, harder]) => {
            let (above, below) = (percent(easier), percent(harder));
            phrase!("odds-gm-around", easier = easier, above = above, harder = harder, below = below)
        }
        None if curve.at(i32::MIN) < chance - 1e-9 => phrase!("odds-gm-at-best", chance = percent(i32::MIN)),
        None => phrase!("odds-gm-at-worst", chance = percent(i32::MAX)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::yaht6::actions::typed,
        rules::yaht6::{aid::Profile, attribute::PerAttribute, vice::Standing},
        ui::limits::assert_fits,
    };

    #[tokio::test]
    async fn the_longest_answers_fit() {
        // Soul has the most steps, and bases a little apart put each attribute's between the others'.
        let subject = Subject {
            name: "*".repeat(100),
            sheet: None,
            profile: Some(Profile::Soul),
            standing: Standing::default(),
            bases: PerAttribute { power: 999, magic: 998, dexterity: 960, talent: 989 },
            weapon: None,
            boost: 2,
            criticals: true,
        };
        let tiers = "994/995/996/997/998/999 993/995/996/997/998/999";
        for &language in Language::ALL {
            for (order, difficulty, comparison) in [
                (Attribute::ALL, Some(format!("{tiers} {tiers}")), None),
                (Attribute::ALL, Some(format!("{tiers} {tiers}")), Some(Comparison::Ranks)),
                (&[Attribute::Dexterity], Some("994/995/996/997/998/999".to_owned()), Some(Comparison::Strategies)),
            ] {
                let difficulty = difficulty.map(|typed| typed::difficulty(&typed, order).unwrap());
                let aim = Attributes::new(order.iter().copied()).unwrap();
                let question = OddsCard { subject: subject.clone(), aim, difficulty, is_average: true, language };
                assert_fits(&question.answer(comparison).await.unwrap());
            }
        }
    }
}
