//! A test's Discord remembers everything. The demo's may run for days, so it forgets what is oldest.

use std::{cmp::Reverse, collections::HashSet};

use super::discord::world::{Answer, Exchange, File, Id, World};

const MESSAGES: usize = 500;
/// Besides those that a remembered message answers.
const INTERACTIONS: usize = 200;
/// Files that no message shows: uploads, and what an edit replaced.
const LOOSE_FILES: usize = 50;
/// For the files of messages, and again for the loose ones.
const FILE_BYTES: usize = 64 << 20;

pub fn trim(world: &mut World) {
    let weigh = |files: &[File]| files.iter().map(|file| file.bytes.len()).sum();
    let kept = newest(world.posts.iter().map(|(&id, post)| (id, weigh(&post.body.files))), MESSAGES);
    world.posts.retain(|id, _| kept.contains(id));

    let mut wanted: HashSet<Id> = world.posts.values().filter_map(|post| post.interaction).collect();
    wanted.extend(world.exchanges.keys().rev().take(INTERACTIONS));
    // The stand-in counts on finding every message that an interaction names, and the other way round.
    world
        .exchanges
        .retain(|id, exchange| wanted.contains(id) && messages_of(exchange).all(|post| kept.contains(&post)));
    for post in world.posts.values_mut() {
        post.interaction = post.interaction.filter(|id| world.exchanges.contains_key(id));
    }

    let shown: HashSet<Id> = world.posts.values().flat_map(|post| &post.body.files).map(|file| file.id).collect();
    let loose = world.files.values().filter(|file| !shown.contains(&file.id));
    let loose = newest(loose.map(|file| (file.id, file.bytes.len())), LOOSE_FILES);
    world.files.retain(|id, _| shown.contains(id) || loose.contains(id));

    if world.opened_forms.len() > INTERACTIONS {
        world.opened_forms.clear();
    }
    for violation in world.violations.drain(..) {
        tracing::warn!("the bot broke a rule of Discord's: {violation}");
    }
}

/// Of ids with their weight in bytes, the latest that fit.
fn newest(all: impl Iterator<Item = (Id, usize)>, most: usize) -> HashSet<Id> {
    let mut all: Vec<(Id, usize)> = all.collect();
    all.sort_unstable_by_key(|&(id, _)| Reverse(id));
    let fitting = all.into_iter().take(most).scan(FILE_BYTES, |room, (id, bytes)| {
        *room = room.checked_sub(bytes)?;
        Some(id)
    });
    fitting.collect()
}

fn messages_of(exchange: &Exchange) -> impl Iterator<Item = Id> {
    let answer = match exchange.answer {
        Some(Answer::Message(post)) => Some(post),
        _ => None,
    };
    [exchange.intent.source, exchange.original, answer].into_iter().flatten().chain(exchange.follow_ups.iter().copied())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use serde_json::Value;

    use super::*;
    use crate::demo::discord::world::{Intent, Post, Trigger};

    /// A press on `source`, and the message that answers it.
    fn play(world: &mut World, source: Option<Id>) -> Id {
        let (interaction, post) = (world.new_id(), world.new_id());
        let intent = Intent { trigger: Trigger::Component, user: 1, room: 2, source, data: Value::Null, caption: None };
        let mut exchange = Exchange::new(intent, Duration::ZERO);
        exchange.add(post);
        world.exchanges.insert(interaction, exchange);
        world.posts.insert(post, Post { interaction: Some(interaction), ..Post::default() });
        post
    }

    #[test]
    fn the_oldest_messages_go_and_nothing_still_names_them() {
        let mut world = World::default();
        let posts: Vec<Id> = (0..2 * MESSAGES)
            .scan(None, |last, _| {
                *last = Some(play(&mut world, *last));
                *last
            })
            .collect();
        trim(&mut world);
        assert_eq!((world.posts.len(), world.exchanges.len()), (MESSAGES, MESSAGES - 1));
        assert!(posts[MESSAGES..].iter().all(|post| world.posts.contains_key(post)));
        assert_eq!(world.posts[&posts[MESSAGES]].interaction, None);
    }

    #[test]
    fn uploads_go_past_their_weight_but_not_the_file_of_a_message() {
        let mut world = World::default();
        let (shown, post) = (world.host("sheet.png", b"png"), play(&mut world, None));
        world.post(post).body.files.push(shown.clone());
        let uploads: Vec<Id> = (0..3).map(|_| world.host("map.png", &vec![0; FILE_BYTES / 2]).id).collect();
        trim(&mut world);
        assert_eq!(world.files.keys().copied().collect::<HashSet<Id>>(), [shown.id, uploads[1], uploads[2]].into());
    }
}
