//! Who is there to hurt, heal or reward, for a GM. Each channel has a scene of its own.

use super::blow::{Body, Fighter};
use crate::{
    campaign::{self, Named, Namesakes, Stage},
    rules::yaht6::{
        character::Character,
        damage::{Element, Might, Vulnerabilities, Vulnerability},
        health::Bar,
        npc::Npc,
    },
    table::{Lens, Mortal, Result, Seen, Slot, Stored, UserId, View, refusal},
    text::{Name, find_named, fold},
};

impl Mortal for Character {
    fn is_alive(&self) -> bool {
        Self::is_alive(self)
    }
}

/// In the order in which they came, the fallen included.
pub async fn foes(lens: &Lens) -> Result<Vec<Seen<Npc>>> {
    lens.require_gm()?;
    campaign::foes(lens).await
}

/// For a menu: the scene's foes, or for a GM who sets no scene, the NPCs that were used last.
pub async fn opponents(lens: &Lens) -> Result<Vec<Seen<Npc>>> {
    let foes = foes(lens).await?;
    Ok(if foes.is_empty() { lens.batch(0).await?.records } else { foes })
}

/// The scene's foes, then every prepared NPC.
pub async fn npcs(lens: &Lens) -> Result<Vec<Seen<Npc>>> {
    let mut npcs = foes(lens).await?;
    npcs.extend(lens.list::<Npc>(None).await?.into_iter().filter(|npc| npc.stage == Stage::Prepared));
    Ok(npcs)
}

/// The scene's foes, then the prepared NPCs that have no copy there.
pub async fn npcs_in_reach(lens: &Lens) -> Result<Vec<Seen<Npc>>> {
    let mut npcs = npcs(lens).await?;
    let staged = npcs.iter().filter(|npc| npc.stage != Stage::Prepared);
    let models: Vec<_> = staged.flat_map(|foe| [fold(&foe.name), fold(unnumbered(&foe.name))]).collect();
    npcs.retain(|npc| npc.stage != Stage::Prepared || !models.contains(&fold(&npc.name)));
    Ok(npcs)
}

/// `Lobo`, of `Lobo 2`.
fn unnumbered(name: &str) -> &str {
    name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(model, _)| model)
}

/// A foe of the scene goes before the prepared NPC of the same name.
pub async fn npc_exactly(view: &View, name: &str) -> Result<Option<Stored<Npc>>> {
    view.require_gm()?;
    match view.at(None, Slot::Grouped(&view.actor().spot().group(), name)).await? {
        None => view.find(None, name).await,
        foe => Ok(foe),
    }
}

/// The same, or the only one that it abbreviates: in the scene, or else among the prepared.
pub async fn seen_npc_named(lens: &Lens, typed: &str) -> Result<Seen<Npc>> {
    let mut npcs = npcs(lens).await?;
    let among = |count: usize| find_named(typed, npcs[..count].iter().map(|npc| &*npc.name).zip(0_usize..));
    let mut place = npcs.iter().position(|npc| npc.name.is(typed));
    for count in [npcs.iter().filter(|npc| npc.stage != Stage::Prepared).count(), npcs.len()] {
        if place.is_none() {
            place = among(count)?;
        }
    }
    Ok(npcs.swap_remove(place.ok_or_else(|| refusal!("npc-unknown", name = typed))?))
}

/// The same, for an action.
pub async fn npc_named(view: &View, typed: &str) -> Result<Stored<Npc>> {
    match npc_exactly(view, typed).await? {
        Some(npc) => Ok(npc),
        None => view.get(seen_npc_named(&view.own_lens(), typed).await?.id()).await,
    }
}

/// Whom a name means in play: one of the scene's foes if it fits any, and only then a prepared NPC.
pub async fn opponent_named(view: &View, typed: &str) -> Result<Stored<Npc>> {
    view.require_gm()?;
    match campaign::Scene::<Npc>::here(view).await?.named(typed)?.cloned() {
        Some(foe) => Ok(foe),
        None => npc_named(view, typed).await,
    }
}

/// A [`Fighter`], as a GM's pages show it.
pub struct Target {
    pub body: Body,
    /// Tells namesakes apart.
    pub label: String,
    name: Name,
    pub player: Option<UserId>,
    pub hearts: Bar,
    pub is_standing: bool,
    /// With no roll.
    pub defence: i32,
    vulnerabilities: Vulnerabilities,
    is_in_scene: bool,
}

impl Named for Target {
    fn identity(&self) -> (&str, Option<UserId>) {
        (&self.name, self.player)
    }
}

impl Target {
    pub fn npc(seen: &Seen<Npc>) -> Result<Self> {
        let npc = seen.open()?;
        Ok(Self {
            body: Body::Npc(seen.id()),
            label: npc.name.to_string(),
            name: npc.name.clone(),
            player: None,
            hearts: npc.hearts,
            is_standing: !seen.is_down,
            defence: npc.attributes.power,
            vulnerabilities: npc.vulnerabilities,
            is_in_scene: npc.scene.is_some(),
        })
    }

    pub fn character(seen: &Seen<Character>) -> Result<Self> {
        let sheet = seen.open()?;
        Ok(Self {
            body: Body::Character(seen.id()),
            label: sheet.name.to_string(),
            name: sheet.name.clone(),
            player: seen.owner(),
            hearts: sheet.hearts,
            is_standing: sheet.is_alive(),
            defence: Might::inert(sheet.bases().power).armoured(sheet.items.armour()).total(),
            vulnerabilities: sheet.current_vulnerabilities(),
            is_in_scene: false,
        })
    }

    /// These NPCs, then each player's active character.
    pub async fn with_party(lens: &Lens, npcs: &[Seen<Npc>]) -> Result<Vec<Self>> {
        lens.require_gm()?;
        let party = lens.all_active::<Character>().await?;
        let mut all: Vec<_> =
            npcs.iter().map(Self::npc).chain(party.iter().map(Self::character)).collect::<Result<_>>()?;
        let namesakes = Namesakes::among(lens, &all).await?;
        all.iter_mut().for_each(|target| target.label = namesakes.label(target));
        Ok(all)
    }

    /// Anything but the three elements finds an ordinary body.
    pub fn vulnerability(&self, element: Option<Element>) -> Vulnerability {
        element.map_or_else(Vulnerability::default, |element| self.vulnerabilities[element])
    }
}

/// Whoever a blow may come from.
pub async fn sources(lens: &Lens) -> Result<Vec<Target>> {
    Target::with_party(lens, &npcs_in_reach(lens).await?).await
}

/// By a whole name, since any other stands for a thing. A copy answers to it without its number.
pub async fn source_named(view: &View, typed: &str) -> Result<Option<Fighter>> {
    let (mut sources, wanted) = (sources(&view.own_lens()).await?, fold(typed));
    let namesakes = Namesakes::among(view, &sources).await?;
    let is_copy = |source: &Target| source.is_in_scene && fold(unnumbered(&source.name)) == wanted;
    sources.retain(|source| source.name.is(typed) || fold(&source.label) == wanted || is_copy(source));
    fighter(view, namesakes.find(typed, &sources)?.map_or(Body::Thing, |source| source.body)).await
}

/// None for a thing, and for someone who is gone.
pub async fn fighter(view: &View, body: Body) -> Result<Option<Fighter>> {
    Ok(match body {
        Body::Character(id) => view.try_get(id).await?.map(|sheet| Fighter::Character(sheet.into())),
        Body::Npc(id) => view.try_get(id).await?.map(|npc| Fighter::Npc(npc.into())),
        Body::Thing => None,
    })
}
