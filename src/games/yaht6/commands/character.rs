//! `/character` and `/song`, and the tabs of a shared sheet.

use super::options::{Figure, RaceChoice, Typed, typed_character};
use crate::{
    games::yaht6::{
        actions::{
            character::{self, SheetEdit},
            purpose, secrets,
            typed::Stats,
        },
        pages::creation::Guide,
        screens::sheet::{self, SheetButton},
    },
    rules::yaht6::{
        aid::{Profile, Virtue},
        character::{Character, EffectText, Purpose, Secret},
        health::Hp,
    },
    table::{Phrase, Player, Result, Secrecy, refusal},
    text::{Language, Name, find_named},
    ui::{Answer, Call, Choice, Context, Given, Link, Press, Reply, Suggestions, Within, say, suggest},
};

impl Press for SheetButton {
    async fn press(self, call: &Call) -> Result {
        let (id, tab, part) = match self {
            Self::Open(id, tab) => (id, tab, 0),
            Self::Turn(id, tab, part) => (id, tab, part),
        };
        call.show(Answer::Redraw, |lens| async move { sheet::shared(&lens, id, tab, part).await }).await
    }
}

#[poise::command(slash_command)]
pub async fn create(
    ctx: Context<'_>,
    name: Name,
    race: RaceChoice,
    virtue: Choice<Virtue>,
    player: Option<Player>,
) -> Result {
    let new = Character::new(name, race.0, virtue.0);
    ctx.data()
        .act(Answer::Public, |tx, lens| async move {
            let (id, news) = character::create(&tx, player, new).await?;
            let guide =
                Link::from(Guide(id)).draw(tx.own_lens()).await?.saying(say!(tx.actor().language, "creation-playable"));
            Ok(Reply::news(lens.language(), news).with_menu(lens.language()).then_private(guide))
        })
        .await
}

#[poise::command(slash_command)]
pub async fn resume(ctx: Context<'_>, player: Option<Player>) -> Result {
    ctx.data()
        .show(Answer::Private, |lens| async move {
            let sheet = lens.sheet_of::<Character>(&lens.whose(player)?).await?;
            if sheet.open()?.creation.is_none() {
                return Err(refusal!("creation-over", who = &sheet.name));
            }
            Link::from(Guide(sheet.id())).draw(lens).await
        })
        .await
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
        .with_secrecy(Secrecy::Open)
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
    let (sheet, language) = (typed_character(ctx).await, ctx.data().actor().language);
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
    let sheet = typed_character(ctx).await;
    suggest(typed, sheet.iter().flat_map(|sheet| &sheet.songs).map(|song| song.name.to_string()))
}

#[poise::command(slash_command)]
pub async fn learn(ctx: Context<'_>, name: Name, player: Option<Player>, effect: Option<EffectText>) -> Result {
    let effect = Purpose { text: effect, ..Purpose::default() };
    ctx.data().announce(|tx| async move { purpose::learn_song(&tx, player, name, effect).await }).await
}

#[poise::command(slash_command)]
pub async fn forget(ctx: Context<'_>, #[autocomplete = "suggest_songs"] song: Typed, player: Option<Player>) -> Result {
    edit_sheet(ctx, player, |sheet| purpose::forget_song(sheet, &song)).await
}
