//! Making a character, and editing one.

use crate::{
    games::feerique::{actions::sheet::Edit, screens},
    table::{Player, Result},
    text::Name,
    ui::{Answer, Command, Context, Given, Text, Within},
};

type Rated = Within<i16, -99, 99>;
type Essence = Within<u16, 0, 9999>;
type GiftList = Text<1500>;

pub fn commands() -> Vec<Command> {
    vec![create(), edit()]
}

#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    name: Name,
    might: Rated,
    resistance: Rated,
    deftness: Rated,
    vigilance: Rated,
    essence: Essence,
    charm: Option<Rated>,
    size: Option<Rated>,
    affinities: Option<GiftList>,
    powers: Option<GiftList>,
    player: Option<Player>,
) -> Result {
    let ratings = [Some(might), Some(resistance), Some(deftness), Some(vigilance), charm, size].map(Given::given);
    let edit = Edit {
        ratings,
        essence: Some(essence.0),
        affinities: affinities.as_deref(),
        powers: powers.as_deref(),
        ..Edit::default()
    };
    ctx.data()
        .act(Answer::Public, |tx, _| async move {
            let (sheet, news) = edit.create(&tx, name, player).await?;
            let (lens, language) = (tx.hearers(), tx.language());
            Ok(screens::sheet::card(language, lens.see(sheet).await?.open()?)
                .saying(language.say(news))
                .with_menu(language))
        })
        .await
}

#[poise::command(slash_command)]
async fn edit(
    ctx: Context<'_>,
    might: Option<Rated>,
    resistance: Option<Rated>,
    deftness: Option<Rated>,
    vigilance: Option<Rated>,
    essence: Option<Essence>,
    charm: Option<Rated>,
    size: Option<Rated>,
    affinities: Option<GiftList>,
    powers: Option<GiftList>,
    player: Option<Player>,
) -> Result {
    let ratings = [might, resistance, deftness, vigilance, charm, size].map(Given::given);
    let edit = Edit {
        ratings,
        essence: essence.given(),
        affinities: affinities.as_deref(),
        powers: powers.as_deref(),
        ..Edit::default()
    };
    ctx.data().announce(|tx| async move { edit.apply(&tx, player).await }).await
}
