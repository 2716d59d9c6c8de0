//! What the whole table shares: the pot, the settings and the artefacts.

use crate::{
    games::addons::records::{CommonPot, Settings, wording},
    rules::addons::{Artefact, Category, CategoryName, Character, Mode, TraitName, split},
    table::{Error, Phrase, Player, Record, Result, Stored, Tx, Undo, View, phrase, refusal},
};

/// Asked to change nothing, it tells how things stand, which anyone may ask.
pub async fn pot(tx: &Tx, players: Option<u8>, dice: Option<u16>) -> Result<Phrase> {
    let mut common = CommonPot::of(tx).await?;
    if let Some(players) = players {
        common = common.next(players);
    }
    common.pot.dice = dice.unwrap_or(common.pot.dice);
    let mode = Settings::of(tx).await?.mode;
    let news = phrase!("addons-pot", n = common.pot.dice, players = common.pot.players, mode = mode);
    if players.is_none() && dice.is_none() {
        return Ok(news);
    }
    tx.require_gm()?;
    tx.put(None, common).await?;
    Ok(tx.announce(None, Undo::Gm, news))
}

/// The book fills the pot anew for each evening. Here it is for those who have a character.
pub async fn start_evening(tx: &Tx, number: u32) -> Result<Phrase> {
    let players = tx.all_active::<Character>().await?.len();
    let common = tx.put(None, CommonPot::of(tx).await?.next(players.try_into().unwrap_or(u8::MAX))).await?;
    let pot = phrase!("addons-panel.pot-holds", n = common.pot.dice);
    Ok(wording::one_under_another([phrase!("evening-started", number = number), pot]))
}

/// Asked to change nothing, it tells how things stand.
pub async fn settings(tx: &Tx, mode: Option<Mode>, fumbles: Option<bool>, categories: Option<&str>) -> Result<Phrase> {
    let mut settings = Settings::of(tx).await?;
    if mode.is_none() && fumbles.is_none() && categories.is_none() {
        return Ok(settings.summary());
    }
    tx.require_gm()?;
    settings.mode = mode.unwrap_or(settings.mode);
    settings.fumbles = fumbles.unwrap_or(settings.fumbles);
    if let Some(list) = categories {
        settings.categories = (list.trim() != "0").then(|| read_categories(list)).transpose()?;
    }
    settings.validate().map_err(|error| Error::Refused(error.why))?;
    let settings = tx.put(None, settings).await?;
    Ok(tx.announce(None, Undo::Gm, settings.summary()))
}

fn read_categories(list: &str) -> Result<[CategoryName; Category::COUNT]> {
    let names: Option<Vec<_>> = split(list).map(|name| CategoryName::new(name).ok()).collect();
    names.and_then(|names| names.try_into().ok()).ok_or_else(|| refusal!("addons-categories-invalid"))
}

/// Artefacts are unique at a table. The GM brings one into play, and its bearer may hand it on.
pub async fn artefact(tx: &Tx, name: TraitName, player: Option<Player>, value: Option<i8>) -> Result<Phrase> {
    let Some(known) = find_artefact(tx, &name).await? else {
        let player = player.ok_or_else(|| refusal!("addons-unknown-artefact", name = &name))?;
        tx.require_gm()?;
        let artefact = Artefact { name, value: value.unwrap_or(1) };
        artefact.check()?;
        tx.sit(&player).await?;
        let news = borne(tx, &tx.insert(Some(player.id), artefact).await?).await?;
        return Ok(tx.announce(player.id, Undo::Gm, news));
    };
    if player.is_none() && value.is_none() {
        tx.table_lens().try_see(known.clone()).await?.ok_or_else(|| refusal!("sheets-closed"))?;
        return borne(tx, &known).await;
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
    Ok(tx.announce(bearer, Undo::Gm, news))
}

pub async fn remove_artefact(tx: &Tx, name: TraitName) -> Result<Phrase> {
    let known = find_artefact(tx, &name).await?.ok_or_else(|| refusal!("addons-unknown-artefact", name = &name))?;
    tx.require_gm()?;
    let (bearer, news) = (known.owner(), phrase!("addons-artefact-gone", name = &known.name));
    tx.delete(known).await?;
    Ok(tx.announce(bearer, Undo::Gm, news))
}

async fn find_artefact(view: &View, name: &str) -> Result<Option<Stored<Artefact>>> {
    Ok(view.list_all::<Artefact>().await?.into_iter().find(|each| each.name.is(name)))
}

async fn borne(view: &View, artefact: &Stored<Artefact>) -> Result<Phrase> {
    let bearer = if let Some(user) = artefact.owner() { view.name_of(user).await? } else { phrase!("someone").into() };
    Ok(phrase!("addons-artefact-borne", bearer = bearer, name = &artefact.name, value = artefact.value))
}
