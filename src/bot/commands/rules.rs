//! `/rules`: every game's topics, found by their title in either language.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::help::leading_game;
use crate::{
    games::{self, Topic},
    table::{Lens, Result, phrase, refusal},
    text::{Language, Word, fold},
    ui::{Answer, Button, Card, Context, Door, Menu, NoStep, Page, Pen, Reply, Row, Text, escape, limits, plain, say},
};

/// Game data is fixed once the bot has started, and autocomplete reads this at every key.
static INDEX: LazyLock<Vec<Article>> = LazyLock::new(|| games::ALL.iter().copied().flat_map(Article::all_of).collect());

/// One topic, in each language.
struct Article {
    game: &'static str,
    versions: [Version; 2],
}

struct Version {
    topic: Topic,
    /// The title and the game, as suggested.
    label: String,
    folded_title: String,
    folded_label: String,
}

impl Article {
    fn all_of(game: &dyn games::Game) -> Vec<Self> {
        let versions = |language: Language| {
            game.topics(language).into_iter().map(move |topic| {
                let label = format!("{} · {}", topic.title, language.plain(games::title(game.id())));
                let label = limits::clip(&label, limits::CHOICE_TEXT);
                Version { folded_title: fold(&topic.title), folded_label: fold(&label), label, topic }
            })
        };
        let pairs = versions(Language::ALL[0]).zip(versions(Language::ALL[1]));
        pairs.map(|pair| Self { game: game.id(), versions: pair.into() }).collect()
    }

    fn version(&self, language: Language) -> &Version {
        &self.versions[language as usize]
    }

    /// How well the folded text names this topic, if it does at all.
    fn distance(&self, language: Language, leading: &str, typed: &str) -> Option<Distance> {
        let closeness = |version: &Version| match &version.folded_title {
            title if title == typed || version.folded_label == typed => Some(Closeness::Same),
            title if title.starts_with(typed) => Some(Closeness::Starts),
            _ => typed.split(' ').all(|word| version.folded_label.contains(word)).then_some(Closeness::Holds),
        };
        let distance =
            |&each: &Language| Some((closeness(self.version(each))?, each != language, self.game != leading));
        Language::ALL.iter().filter_map(distance).min().filter(|_| games::is_hosted(self.game))
    }
}

/// The lower the better: the reader's language wins a tie, and then the table's game.
type Distance = (Closeness, bool, bool);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    Same,
    Starts,
    Holds,
}

/// The topics that fit, best first, with their place in the index.
fn search(language: Language, leading: &str, typed: &str) -> Vec<(Distance, usize)> {
    let typed = fold(typed);
    let mut found: Vec<(Distance, usize)> = INDEX
        .iter()
        .enumerate()
        .filter_map(|(at, article)| Some((article.distance(language, leading, &typed)?, at)))
        .collect();
    found.sort_unstable();
    found
}

async fn topics(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let language = ctx.data().actor().language;
    let found = search(language, leading_game(ctx.data()).await, typed).into_iter().take(limits::CHOICES);
    let choices = found.map(|(_, at)| AutocompleteChoice::from(INDEX[at].version(language).label.clone()));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

#[poise::command(slash_command)]
pub async fn rules(
    ctx: Context<'_>,
    #[autocomplete = "topics"] topic: Option<Text<100>>,
    share: Option<bool>,
) -> Result {
    let call = ctx.data();
    let (language, leading) = (call.actor().language, leading_game(call).await);
    let Some(Text(typed)) = topic else { return call.open(Rules::Contents(leading.to_owned())).await };
    let mut found = search(language, leading, &typed);
    if let Some(&(best @ (Closeness::Same, ..), _)) = found.first() {
        found.retain(|(distance, _)| *distance == best);
    }
    match found[..] {
        [] => Err(refusal!("rules-unknown", typed = typed)),
        [(_, at)] => {
            let answer = if share == Some(true) { Answer::Public } else { Answer::Private };
            call.show(answer, |lens| async move { Ok(card(lens.language(), &INDEX[at])) }).await
        }
        _ => {
            let options =
                found.iter().map(|(_, at)| Rules::Topic(*at).option(&INDEX[*at].version(language).label).in_place());
            let choice = Menu::of_controls(plain!(language, "rules-pick"), options).map(Row::Menu);
            call.send(Reply::text(say!(language, "rules-several", typed = typed)).rows(choice)).await
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Rules {
    /// The topics of the game with that id.
    Contents(String),
    /// By its place in the index.
    Topic(usize),
}

impl Page for Rules {
    const NAME: &'static str = "rules";
    type Step = NoStep;

    async fn draw(self, _: Lens, pen: &Pen<Self>) -> Result<Reply> {
        Ok(match self {
            Self::Contents(game) => contents(pen, &game),
            Self::Topic(at) => {
                let article = INDEX.get(at).ok_or_else(|| refusal!("pick-unknown"))?;
                let all = pen.go(Self::Contents(article.game.to_owned()), phrase!("rules-all"));
                card(pen.language, article).buttons(vec![all, pen.door(Door::Menu)])
            }
        })
    }
}

fn card(language: Language, article: &Article) -> Reply {
    let Topic { title, body } = &article.version(language).topic;
    Reply::card(Card::new().title(escape(title)).description(body).footer(language.plain(games::title(article.game))))
}

/// An unknown game is the first one.
fn contents(pen: &Pen<Rules>, game: &str) -> Reply {
    let mut games: Vec<&str> = INDEX.iter().map(|article| article.game).filter(|id| games::is_hosted(id)).collect();
    games.dedup();
    let Some(&game) = games.iter().find(|known| **known == game).or(games.first()) else {
        return Reply::text(say!(pen.language, "rules-unknown", typed = game));
    };
    let topics = (0..INDEX.len()).filter(|at| INDEX[*at].game == game);
    let options = topics.map(|at| pen.option_to(Rules::Topic(at), &INDEX[at].version(pen.language).label));
    let others = games.iter().filter(|other| **other != game);
    Reply::text(say!(pen.language, "rules-contents", game = games::title(game)))
        .rows(pen.menu(phrase!("rules-pick"), options))
        .buttons(others.map(|other| pen.go(Rules::Contents((*other).to_owned()), games::title(other))).collect())
        .buttons(vec![pen.door(Door::Menu)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_topic_is_whole_and_found_by_what_is_suggested_for_it() {
        for &language in Language::ALL {
            let listed: usize = games::ALL.iter().map(|game| game.topics(language).len()).sum();
            assert_eq!(listed, INDEX.len(), "each language lists the same topics");
            for (at, article) in INDEX.iter().enumerate() {
                let Version { label, topic, .. } = article.version(language);
                assert_eq!(search(language, article.game, label)[0], ((Closeness::Same, false, false), at), "{label}");
                assert!(topic.body.chars().count() <= limits::CARD_TEXT, "{label}");
                limits::assert_fits(&card(language, article));
            }
            for game in games::ALL {
                limits::assert_fits(&contents(&Pen::sample(Rules::Topic(0), language), game.id()));
            }
        }
    }
}
