//! Virtue, Vice and curses, for one player or the whole table.

use crate::{
    games::yaht6::{state, wording},
    rules::yaht6::{
        aid::{Aid, Rank},
        character::Character,
        face::Face,
        vice::{Curse, Standing},
    },
    table::{Arg, Entry, Phrase, Player, Result, Stored, Tx, Undo, phrase, refusal},
    ui::{Answer, Command, Context, Reply},
};

pub fn commands() -> Vec<Command> {
    vec![virtue(), vice(), curse()]
}

#[poise::command(slash_command)]
async fn virtue(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 2]
    rank: u8,
    player: Option<Player>,
) -> Result {
    let virtue = read(rank)?;
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            let sheet = change(&tx, player.as_ref(), |standing| standing.virtue = virtue).await?;
            let news = phrase!("gm-virtue", who = who(player.as_ref()), rank = rank);
            let aid = sheet.and_then(|sheet| Aid::of(sheet.profile, virtue));
            let effect = aid.map_or_else(|| phrase!("gm-virtue-effect", rank = rank), wording::aid);
            note(&tx, player.as_ref(), news.clone());
            Ok(Reply::text(format!("{}\n-# {}", language.say(news), language.say(effect))))
        })
        .await
}

#[poise::command(slash_command)]
async fn vice(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 2]
    rank: u8,
    player: Option<Player>,
) -> Result {
    let vice = read(rank)?;
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            change(&tx, player.as_ref(), |standing| standing.set_vice(vice)).await?;
            let news = phrase!("gm-vice", who = who(player.as_ref()), rank = rank);
            note(&tx, player.as_ref(), news.clone());
            Ok(Reply::text(format!(
                "{}\n-# {}",
                language.say(news),
                language.say(phrase!("gm-vice-effect", rank = rank))
            )))
        })
        .await
}

#[poise::command(slash_command)]
async fn curse(
    ctx: Context<'_>,
    player: Option<Player>,
    #[min = 1]
    #[max = 6]
    cursed: Option<u8>,
    #[min = 1]
    #[max = 6]
    mandatory: Option<u8>,
) -> Result {
    ctx.data()
        .act(Answer::Public, |tx, language| async move {
            // Before the draw, so that a refusal throws no die.
            tx.require_gm()?;
            let mut dice = tx.dice();
            let curse = Curse::draw(cursed.and_then(Face::new), mandatory.and_then(Face::new), &mut dice);
            change(&tx, player.as_ref(), |standing| standing.issue(curse)).await?;
            let (cursed, mandatory) = (curse.cursed.pips(), curse.mandatory.pips());
            let news = phrase!("gm-curse", who = who(player.as_ref()), cursed = cursed, mandatory = mandatory);
            let effect = phrase!("gm-curse-effect", cursed = cursed, mandatory = mandatory, same = cursed == mandatory);
            note(&tx, player.as_ref(), news.clone());
            Ok(Reply::text(format!("{}\n-# {}", language.say(news), language.say(effect))))
        })
        .await
}

fn read(rank: u8) -> Result<Rank> {
    Rank::try_from(rank).map_err(|_| refusal!("command-outdated"))
}

/// Changes that player's standing and gives their sheet; or, with no player, everyone's.
async fn change(tx: &Tx, player: Option<&Player>, change: impl Fn(&mut Standing)) -> Result<Option<Stored<Character>>> {
    tx.require_gm()?;
    let Some(player) = player else { return state::change_all_standings(tx, change).await.map(|()| None) };
    tx.sit(player).await?;
    state::change_standing(tx, player.id, change).await?;
    tx.active(player.id).await
}

fn who(player: Option<&Player>) -> Arg {
    player.map_or_else(|| phrase!("whole-table").into(), Arg::from)
}

fn note(tx: &Tx, player: Option<&Player>, news: Phrase) {
    tx.note(Entry::public(news).about(player.map(|player| player.id)).undo(Undo::Gm));
}
