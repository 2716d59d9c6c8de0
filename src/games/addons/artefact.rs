//! Artefacts are unique at a table. The GM brings one into play, and its bearer may hand it on.

use super::{hero::announce, suggest};
use crate::{
    rules::addons::{Artefact, TraitName},
    table::{Arg, Phrase, Player, Result, Stored, Tx, Undo, View, phrase, refusal},
    text::Language,
    ui::{Answer, Context, Reply},
};

#[poise::command(slash_command)]
pub async fn artefact(
    ctx: Context<'_>,
    #[autocomplete = "suggest::artefact"]
    #[max_length = 40]
    name: String,
    player: Option<Player>,
    #[min = 1]
    #[max = 9]
    value: Option<i8>,
    remove: Option<bool>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let name = TraitName::new(&name)?;
            let known = tx.list_all::<Artefact>().await?.into_iter().find(|it| it.name.is(&name));
            match (known, remove == Some(true)) {
                (Some(known), true) => {
                    tx.require_gm()?;
                    let (bearer, news) = (known.owner(), phrase!("addons-artefact-gone", name = &known.name));
                    tx.delete(known).await?;
                    Ok(announce(&tx, language, bearer, news, Undo::Gm))
                }
                (Some(known), false) => pass_on(&tx, language, known, player, value).await,
                (None, removes) => {
                    let unknown = || refusal!("addons-unknown-artefact", name = &name);
                    let player = player.filter(|_| !removes).ok_or_else(unknown)?;
                    tx.require_gm()?;
                    let artefact = Artefact { name, value: value.unwrap_or(1) };
                    artefact.check()?;
                    tx.sit(&player).await?;
                    let news = borne(&tx, &tx.insert(Some(player.id), artefact).await?).await?;
                    Ok(announce(&tx, language, Some(player.id), news, Undo::Gm))
                }
            }
        })
        .await
}

async fn pass_on(
    tx: &Tx,
    language: Language,
    known: Stored<Artefact>,
    player: Option<Player>,
    value: Option<i8>,
) -> Result<Reply> {
    if player.is_none() && value.is_none() {
        return Ok(Reply::text(language.say(borne(tx, &known).await?)));
    }
    tx.require_owner(known.owner()).await?;
    if value.is_some() {
        tx.require_gm()?;
    }
    if let Some(player) = &player {
        tx.sit(player).await?;
    }
    let bearer = player.map(|player| player.id).or(known.owner());
    let artefact = Artefact { name: known.name.clone(), value: value.unwrap_or(known.value) };
    if bearer != known.owner() {
        tx.delete(known).await?;
    }
    let news = borne(tx, &tx.put(bearer, artefact).await?).await?;
    Ok(announce(tx, language, bearer, news, Undo::Gm))
}

async fn borne(view: &View, artefact: &Stored<Artefact>) -> Result<Phrase> {
    let bearer: Arg =
        if let Some(user) = artefact.owner() { view.name_of(user).await? } else { phrase!("someone").into() };
    Ok(phrase!("addons-artefact-borne", bearer = bearer, name = &artefact.name, value = artefact.value))
}
