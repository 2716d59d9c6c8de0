//! An interaction on its way: prepared, sent, then answered.

use std::time::Duration;

use super::world::{Answer, Id, Intent, World};
use super::{Discord, Reply};

/// Something that a user is about to do. A clone is a second click on the same button.
#[derive(Clone)]
#[must_use = "nothing happens until run() or send()"]
pub struct Action {
    discord: Discord,
    intent: Intent,
}

/// An action that was sent. Drop it when no answer is expected.
pub struct Pending {
    discord: Discord,
    pub id: Id,
}

impl Discord {
    /// Sends every action before the bot can answer any.
    #[track_caller]
    pub fn at_once(&self, actions: impl IntoIterator<Item = Action>) -> Vec<Reply> {
        let actions: Vec<_> = actions.into_iter().collect();
        self.wait_for_gateway();
        let ids: Vec<_> = {
            let mut world = self.world();
            actions.iter().map(|action| world.deliver(action.intent.clone())).collect()
        };
        let pending: Vec<_> = ids.into_iter().map(|id| Pending { discord: self.clone(), id }).collect();
        pending.into_iter().map(Pending::wait).collect()
    }

    /// Keeps that many players busy, each acting again once answered, until `count` answers have
    /// come. `next` is given a player's number and their last answer. Returns the latencies.
    pub fn crowd(
        &self,
        players: usize,
        count: usize,
        mut next: impl FnMut(usize, Option<&Reply>) -> Action,
    ) -> Vec<Duration> {
        let mut waiting: Vec<_> = (0..players.min(count)).map(|player| (player, next(player, None).send())).collect();
        let mut latencies = Vec::with_capacity(count);
        while !waiting.is_empty() {
            let ready =
                self.wait("an answer", |world| waiting.iter().position(|(_, each)| each.answer(world).is_some()));
            let (player, pending) = waiting.remove(ready);
            let reply = pending.wait();
            latencies.push(reply.latency());
            if latencies.len() + waiting.len() < count {
                waiting.push((player, next(player, Some(&reply)).send()));
            }
        }
        latencies
    }

    #[track_caller]
    fn wait_for_gateway(&self) {
        self.wait("the gateway", |world| world.gateway.is_ready().then_some(()));
    }
}

impl Action {
    pub(super) fn new(discord: Discord, intent: Intent) -> Self {
        Self { discord, intent }
    }

    /// Keeps a set-up step, and the bot's answer to it, out of the transcript.
    pub fn off_the_record(mut self) -> Self {
        self.intent.caption = None;
        self
    }

    #[track_caller]
    pub fn run(self) -> Reply {
        self.send().wait()
    }

    #[track_caller]
    pub fn send(self) -> Pending {
        let Self { discord, intent } = self;
        discord.wait_for_gateway();
        let id = discord.world().deliver(intent);
        Pending { discord, id }
    }
}

impl Pending {
    /// Waits for the answer itself: a deferral is not one.
    #[track_caller]
    pub fn wait(self) -> Reply {
        let answer = self.discord.wait("an answer", |world| self.answer(world));
        Reply::new(self.discord.clone(), self.id, answer)
    }

    /// `None` if the time runs out or the bot dies first.
    pub fn wait_at_most(&self, limit: Duration) -> Option<Reply> {
        let answer = self.discord.wait_at_most(limit, |world| self.answer(world))?;
        Some(Reply::new(self.discord.clone(), self.id, answer))
    }

    /// Waits for the first response, a deferral included.
    #[track_caller]
    pub fn acknowledged(self) -> Self {
        self.discord.wait("a first response", |world| world.exchanges[&self.id].response);
        self
    }

    pub fn is_answered(&self) -> bool {
        self.answer(&self.discord.world()).is_some()
    }

    /// Delivers the same interaction once more, even to a bot that has restarted since.
    pub fn deliver_again(&self) {
        let mut world = self.discord.world();
        world.exchange(self.id).may_repeat = true;
        let intent = &world.exchanges[&self.id].intent;
        let (guild, event) = (world.rooms[&intent.room].guild, world.interaction_json(self.id, intent));
        world.gateway.dispatch(guild, "INTERACTION_CREATE", &event);
    }

    fn answer(&self, world: &World) -> Option<Answer> {
        world.exchanges[&self.id].answer.clone()
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        let mut world = self.discord.world();
        world.pending -= 1;
        world.settled = false;
    }
}
