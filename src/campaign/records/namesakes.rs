//! Telling apart characters of the same name, wherever one is offered or typed.

use std::collections::HashSet;

use crate::{
    rules::{addons, feerique, yaht6},
    table::{Player, Result, Seen, SeenSheet, Shown, Stored, UserId, Visit},
    text::{Ambiguous, find_named, fold},
    ui::{limits, plain},
};

/// A label must fit the option that it is suggested for.
const LABEL: usize = 64;
const PLAYER: usize = 24;

/// Someone in play.
pub trait Named: Sync {
    /// Their name, and their player unless they are the GM's.
    fn identity(&self) -> (&str, Option<UserId>);
}

impl Named for Player {
    fn identity(&self) -> (&str, Option<UserId>) {
        (&self.name, Some(self.id))
    }
}

impl<T: Shown<Seen = SeenSheet<S>>, S: Sync + 'static> Named for Seen<T> {
    fn identity(&self) -> (&str, Option<UserId>) {
        (&self.name, self.owner())
    }
}

macro_rules! named_sheets {
    ($($sheet:ty),+) => {$(
        impl Named for Stored<$sheet> {
            fn identity(&self) -> (&str, Option<UserId>) {
                (&self.name, self.owner())
            }
        }
    )+};
}
named_sheets!(yaht6::character::Character, feerique::Character, addons::Character);

/// The names that several of a group share, and who plays whom.
#[derive(Default)]
pub struct Namesakes {
    /// Folded.
    shared: HashSet<String>,
    players: Vec<Player>,
    /// Stands for the player of an NPC.
    npc: String,
}

impl Namesakes {
    pub async fn among(visit: &Visit, group: &[impl Named]) -> Result<Self> {
        let players = visit.seats().await?.into_iter().map(|seat| seat.player).collect();
        let mut seen = HashSet::new();
        let shared =
            group.iter().map(|each| fold(each.identity().0)).filter(|name| !seen.insert(name.clone())).collect();
        Ok(Self { shared, players, npc: plain!(visit.language(), "namesake-npc") })
    }

    /// `Aria`, or `Aria (Ana)` beside another Aria.
    pub fn label(&self, who: &impl Named) -> String {
        let (name, _) = who.identity();
        if self.shared.contains(&fold(name)) { self.in_full(who) } else { name.to_owned() }
    }

    /// Whom a name, a label or the start of one means. A name that several have is refused, with their labels.
    pub fn find<'a, T: Named>(&self, typed: &str, group: impl IntoIterator<Item = &'a T>) -> Result<Option<&'a T>> {
        let (wanted, group) = (fold(typed), Vec::from_iter(group));
        let is_meant = |who: &&T| fold(who.identity().0) == wanted || fold(&self.in_full(*who)) == wanted;
        match &group.iter().copied().filter(is_meant).collect::<Vec<_>>()[..] {
            [] => {
                let labels: Vec<_> = group.iter().map(|who| self.label(*who)).collect();
                Ok(find_named(typed, labels.iter().map(String::as_str).zip(group))?)
            }
            [only] => Ok(Some(*only)),
            several => {
                let candidates = several.iter().map(|who| self.in_full(*who)).collect();
                Err(Ambiguous { typed: typed.to_owned(), candidates }.into())
            }
        }
    }

    fn in_full(&self, who: &impl Named) -> String {
        let (name, owner) = who.identity();
        let player = owner.map_or_else(|| self.npc.clone(), |owner| self.player(owner));
        format!("{} ({player})", limits::clip(name, LABEL - player.chars().count() - " ()".len()))
    }

    /// Players may share a name too, and are then numbered.
    fn player(&self, user: UserId) -> String {
        // Commas and semicolons separate the names of a list.
        let short = |player: &Player| limits::clip(&player.name.replace([',', ';'], ""), PLAYER);
        let name = self.players.iter().find(|player| player.id == user).map(short).unwrap_or_default();
        let earlier = self.players.iter().filter(|other| other.id.0 < user.0 && fold(&short(other)) == fold(&name));
        match earlier.count() {
            0 => name,
            count => format!("{name} {}", count + 1),
        }
    }
}

/// The same players, each under their label.
pub async fn told_apart(visit: &Visit, players: Vec<Player>) -> Result<Vec<Player>> {
    let namesakes = Namesakes::among(visit, &players).await?;
    Ok(players.iter().map(|player| Player { id: player.id, name: namesakes.label(player) }).collect())
}

/// Everyone at the table but the actor, under their characters' labels.
pub async fn players(visit: &Visit) -> Result<Vec<Player>> {
    let mut everyone = told_apart(visit, visit.cast().await?).await?;
    everyone.retain(|player| player.id != visit.me().id);
    Ok(everyone)
}
