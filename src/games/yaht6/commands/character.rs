//! `/character` and `/song`, and the buttons of the creation card.

use super::options::{Figure, RaceChoice, Typed};
use crate::{
    games::yaht6::{
        actions::{
            character::{self, SheetEdit},
            secrets, traits,
            typed::Stats,
        },
        records::{self, RACES},
        screens::{
            self,
            creation::{Control, Detail, Guide},
            newcomer::{self, Newcomer},
        },
    },
    rules::yaht6::{
        aid::{Profile, Virtue},
        character::{Character, Secret, creation::Move},
        health::Hp,
    },
    table::{Phrase, Player, Result, Tx, View, refusal},
    text::{Language, Name, find_named},
    ui::{Answer, Call, Choice, Context, Given, Press, Reply, Suggestions, Within, say, suggest, typed_sheet},
};

#[poise::command(slash_command)]
pub async fn create(
    ctx: Context<'_>,
    name: Name,
    race: RaceChoice,
    virtue: Choice<Virtue>,
    player: Option<Player>,
) -> Result {
    let new = Character::new(name, race.0, virtue.0);
    ctx.data().act(Answer::Public, |tx, language| async move { welcome(&tx, language, player, new).await }).await
}

/// Makes the character, and starts the card of the remaining steps.
async fn welcome(tx: &Tx, language: Language, player: Option<Player>, new: Character) -> Result<Reply> {
    let (sheet, news) = character::create(tx, player, new).await?;
    let card = screens::creation::current(tx, language, &sheet, 0).await?;
    Ok(card.saying(say!(language, "creation-playable", news = news)))
}

/// Opens the panel that makes a character.
pub async fn start_creation(call: &Call) -> Result {
    call.send(newcomer::races(call.actor().language).to(call.in_private())).await
}

async fn count_own(view: &View) -> Result<usize> {
    Ok(view.list::<Character>(Some(view.me().id)).await?.len())
}

impl Press for Newcomer {
    async fn press(self, call: &Call) -> Result {
        let already_made = || newcomer::already_made(call.actor().language).to(call.in_private());
        match self {
            Self::Race => {
                let race = RACES.named(call.input().first()).ok_or_else(|| refusal!("pick-unknown"))?;
                call.panel(
                    |view, language| async move { Ok(newcomer::virtues(language, race, count_own(&view).await?)) },
                )
                .await
            }
            Self::Name(draft) => {
                let has = count_own(&call.read().await?).await?;
                if has > draft.had {
                    call.send(already_made()).await
                } else {
                    call.ask(draft.form(call.actor().language)?).await
                }
            }
            Self::Create(draft) => {
                let new = Character::new(Name::new(call.input().first())?, draft.race()?, draft.virtue);
                call.act(Answer::Public, |tx, language| async move {
                    if count_own(&tx).await? > draft.had {
                        return Ok(already_made());
                    }
                    welcome(&tx, language, None, new).await
                })
                .await
            }
        }
    }
}

#[poise::command(slash_command)]
pub async fn resume(ctx: Context<'_>, player: Option<Player>) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            screens::creation::current(&tx, language, &character::resume(&tx, player).await?, 0).await
        })
        .await
}

impl Press for Guide {
    async fn press(self, call: &Call) -> Result {
        let Self(id, step, control) = self;
        let chosen = match control {
            Control::Page(_) | Control::Resume => None,
            Control::Choose(_) => {
                Some(Move::Choose(call.values().iter().filter_map(|id| Name::new(id).ok()).collect()))
            }
            Control::Draw => Some(Move::Draw),
            Control::Pass => Some(Move::Pass),
            Control::Back => Some(Move::Back),
            Control::Finish => Some(Move::Finish),
        };
        let page = if let Control::Page(page) = control { page } else { 0 };
        call.act(if control == Control::Resume { Answer::Public } else { Answer::Redraw }, |tx, language| async move {
            let awaited = match chosen {
                Some(chosen) => character::advance(&tx, id, step, &chosen).await?,
                None => Vec::new(),
            };
            let sheet = character::own_sheet(&tx, id).await?;
            let card = screens::creation::current(&tx, language, &sheet, page).await?;
            if awaited.is_empty() {
                return Ok(card);
            }
            Ok(card.then_public(screens::creation::call_for_gm(tx.language(), &sheet, step).notifying(awaited)))
        })
        .await
    }
}

impl Press for Detail {
    async fn press(self, call: &Call) -> Result {
        let redraw = |view: View, language, id, is_outdated| async move {
            let card = screens::creation::current(&view, language, &character::own_sheet(&view, id).await?, 0).await?;
            Ok(if is_outdated { card.outdated(language) } else { card })
        };
        match self {
            Self::Ask(id, mark) => {
                let view = call.read().await?;
                let (sheet, catalogue) = (character::own_sheet(&view, id).await?, records::catalogue(&view).await?);
                drop(view);
                match screens::creation::detail_form(call.actor().language, &catalogue, &sheet, mark) {
                    Some(form) => call.ask(form).await,
                    None => call.show(Answer::Redraw, |view, language| redraw(view, language, id, true)).await,
                }
            }
            Self::Answer(id, mark) => {
                let detail = Name::new(call.input().first())?;
                call.act(Answer::Redraw, |tx, language| async move {
                    let is_done = traits::specify(&tx, id, mark, detail).await?;
                    redraw(View::clone(&tx), language, id, !is_done).await
                })
                .await
            }
        }
    }
}

#[poise::command(slash_command)]
pub async fn edit(
    ctx: Context<'_>,
    hp: Option<Within<Hp, 1, 80>>,
    hearts: Option<Within<u32, 1, 20>>,
    power: Option<Figure>,
    magic: Option<Figure>,
    dexterity: Option<Figure>,
    talent: Option<Figure>,
    rupees: Option<Within<u32, 0, 999_999_999>>,
    virtue: Option<Choice<Virtue>>,
    race: Option<RaceChoice>,
    profile: Option<Choice<Profile>>,
    #[choices(0, 50, 100, 200)] fire: Option<u32>,
    #[choices(0, 50, 100, 200)] lightning: Option<u32>,
    #[choices(0, 50, 100, 200)] frost: Option<u32>,
    player: Option<Player>,
) -> Result {
    let edit = SheetEdit {
        stats: Stats([power, magic, dexterity, talent].map(Given::given), [fire, lightning, frost]),
        hp: hp.given(),
        hearts: hearts.given(),
        rupees: rupees.given(),
        virtue: virtue.given(),
        race: race.map(|race| race.0),
        profile: profile.given(),
    };
    ctx.data().announce(|tx| async move { character::edit(&tx, player, edit).await }).await
}

#[poise::command(slash_command)]
pub async fn reveal(
    ctx: Context<'_>,
    #[autocomplete = "suggest_secrets"] secret: Option<Typed>,
    player: Option<Player>,
) -> Result {
    ctx.data()
        .announce(|tx| async move {
            let mut sheet = tx.sheet_for::<Character>(player).await?;
            let labels: Vec<_> =
                sheet.secrets().into_iter().map(|each| (label(&sheet, &each, tx.actor().language), each)).collect();
            let among = || labels.iter().map(|(label, each)| (label.as_str(), each));
            let find =
                |typed: Typed| find_named(&typed, among())?.ok_or_else(|| refusal!("secret-unknown", typed = &*typed));
            let meant = secret.map(find).transpose()?;
            secrets::reveal(&tx, &mut sheet, |each| meant.is_none_or(|meant| meant == each)).await
        })
        .await
}

fn label(sheet: &Character, secret: &Secret, language: Language) -> String {
    language.plain(secrets::explain(sheet, secret))
}

async fn suggest_secrets(ctx: Context<'_>, typed: &str) -> Suggestions {
    let (sheet, language) = (typed_sheet::<Character>(ctx).await, ctx.data().actor().language);
    suggest(
        typed,
        sheet.iter().flat_map(|sheet| sheet.secrets().into_iter().map(move |secret| label(sheet, &secret, language))),
    )
}

/// The whole of a command that changes one sheet and nothing else.
async fn edit_sheet(
    ctx: Context<'_>,
    player: Option<Player>,
    change: impl FnOnce(&mut Character) -> Result<Phrase> + Send,
) -> Result {
    ctx.data().announce(|tx| async move { tx.edit_sheet(player, change).await }).await
}

async fn suggest_songs(ctx: Context<'_>, typed: &str) -> Suggestions {
    let sheet = typed_sheet::<Character>(ctx).await;
    suggest(typed, sheet.iter().flat_map(|sheet| &sheet.songs).map(Name::to_string))
}

#[poise::command(slash_command)]
pub async fn learn(ctx: Context<'_>, name: Name, player: Option<Player>) -> Result {
    edit_sheet(ctx, player, |sheet| character::learn_song(sheet, &name)).await
}

#[poise::command(slash_command)]
pub async fn forget(ctx: Context<'_>, #[autocomplete = "suggest_songs"] song: Typed, player: Option<Player>) -> Result {
    edit_sheet(ctx, player, |sheet| character::forget_song(sheet, &song)).await
}
