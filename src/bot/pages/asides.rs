//! The GM's page of whispers and asides, the opening of an aside's thread, and the return from it.

use futures::FutureExt;
use serde::{Deserialize, Serialize};

use crate::{
    bot::{
        application::invite_link,
        commands::{post_board, retire_board},
    },
    campaign::{Aside, Effect, Whisper, after_passing, asides, effects, players},
    games,
    table::{
        Arg, ChannelId, Error, Id, Lens, Phrase, Place, Player, Result, Secrecy, Story, Tx, Undo, UserId, phrase,
        refusal,
    },
    text::Key,
    ui::{
        Access, Answer, Button, ButtonStyle, Call, Card, Context, Door, Field, Input, MenuOption, Next, Page, Pen,
        Reply, Whispering, form, limits, plain, rest::RestError, say,
    },
};

const COLOUR: u32 = 0x5b_4b_8a;

#[poise::command(slash_command)]
pub async fn aside(ctx: Context<'_>, player: Player) -> Result {
    let user = player.id;
    let seat = |tx: Tx, _| async move {
        tx.require_gm()?;
        tx.sit(&player).await.map(|()| Reply::silence())
    };
    ctx.data().act(Answer::Private, seat).await?;
    take_aside(ctx.data(), vec![user]).await
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Secrets;

#[derive(Serialize, Deserialize)]
pub enum Step {
    /// Those picked.
    Take,
    TakeOne(UserId),
    Reveal(UserId, Key),
}

impl Page for Secrets {
    const NAME: &'static str = "secrets";
    type Step = Step;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (everyone, language) = (players(&lens).await?, pen.language);
        let open: Vec<_> = lens.list::<Aside>(None).await?.into_iter().filter(|aside| aside.is_open).collect();
        let (open, turns) = pen.part_of(open, limits::ROW_BUTTONS);
        let about = if everyone.is_empty() { phrase!("whisper-nobody") } else { phrase!("aside.about") };
        let mut card = Card::new().title(say!(language, "aside.title")).description(language.say(about)).colour(COLOUR);
        for aside in &open {
            let line = format!("🚪 {} {}", language.say(names(&everyone, aside)), link(aside.thread));
            card = card.section(line, pen.go(Returning(aside.id()), phrase!("aside.bring-back")));
        }
        let take = if everyone.len() > limits::CHOICES {
            pen.menu(phrase!("aside.take"), everyone.iter().map(|it| pen.option(Step::TakeOne(it.id), it)))
        } else {
            let options = everyone.iter().map(|it| MenuOption::new(&it.name, it.id.0));
            Vec::from_iter(pen.several(Step::Take, phrase!("aside.take"), 1, options))
        };
        let mut secrets = Vec::new();
        for Player { id, .. } in &everyone {
            let theirs = games::played(&lens).secrets(&lens, *id).await?;
            secrets.extend(theirs.into_iter().map(|(key, what)| pen.option(Step::Reveal(*id, key), what)));
        }
        let reveal = pen.menu(phrase!("effects.reveal"), secrets);
        let whisper = Whispering::default().offer(language).style(ButtonStyle::Primary).in_place();
        Ok(Reply::card(card).buttons(turns).rows(take).rows(reveal).buttons(vec![whisper, pen.back(Door::Gm)]))
    }

    async fn act(self, step: Step, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let users = match step {
            Step::Take => input.picks().into_iter().map(UserId).collect(),
            Step::TakeOne(user) => vec![user],
            Step::Reveal(user, key) => {
                let told = tx.tell(games::played(tx).reveal(tx, user, key).await?, Undo::Gm).await?;
                let next = after_passing(Next::stay(), &tx.own_lens(), told);
                return Ok(next.post(games::played(tx).follow_change(tx, input.emojis()).await?));
            }
        };
        Ok(Next::hand_over(move |call| take_aside(call, users).boxed()))
    }

    fn secrecy(&self, step: &Step) -> Secrecy {
        if let Step::Reveal(..) = step { Secrecy::Open } else { Secrecy::Usual }
    }
}

fn link(channel: ChannelId) -> String {
    format!("<#{}>", channel.0.cast_unsigned())
}

fn names(everyone: &[Player], aside: &Aside) -> Arg {
    let name = |user: &UserId| everyone.iter().find(|it| it.id == *user).map_or(phrase!("someone").into(), Arg::from);
    Arg::List(aside.players.iter().map(name).collect())
}

/// The channel is told nothing.
async fn take_aside(call: &Call, users: Vec<UserId>) -> Result {
    let (view, answer, language) = (call.read().await?, call.on_panel(), call.actor().language);
    let mut chosen = players(&view).await?;
    chosen.retain(|player| users.contains(&player.id));
    let first = chosen.first().ok_or_else(|| refusal!("aside-nobody"))?.id;
    let instead = |why: String| {
        let whisper = Whispering(Some(first), 0).offer(language).style(ButtonStyle::Primary);
        let text = format!("{why}\n{}", say!(language, "aside-lacks.instead"));
        call.send(
            Reply::text(text).buttons(vec![whisper.in_place(), Door::Menu.labelled(language).in_place()]).to(answer),
        )
    };
    let channel = match (call.actor().place, call.access()) {
        (Place::Server { channel, .. }, Access::Member { lacks_for_asides: false, .. }) => channel,
        _ => return instead(hindrance(call)).await,
    };
    let (earlier, tables) = (asides::earlier_thread(&view, channel, &chosen).await?, view.language());
    drop(view);
    let thread =
        match thread_for(call, channel, earlier, plain!(tables, "aside.thread", who = Vec::from_iter(&chosen))).await {
            Ok(thread) => thread,
            Err(error) if error.is_forbidden() => return instead(hindrance(call)).await,
            Err(error) if error.may_pass() => return Err(out_of_reach(error)),
            Err(error) => {
                tracing::info!(%error, "a thread was refused");
                return instead(say!(language, "aside-lacks.place")).await;
            }
        };
    let who = Vec::from_iter(&chosen);
    let aside = call.quietly(|tx| {
        let chosen = &chosen;
        async move { asides::open(&tx, channel, thread, chosen).await }
    });
    let back = Returning(aside.await?.id()).button(plain!(tables, "aside.return"));
    let news = format!("{} {}", say!(language, "aside.opened", who = who.clone()), link(thread));
    call.send(Reply::text(news).buttons(vec![Door::Gm.labelled(language).in_place()]).to(answer)).await?;
    // First, since it wakes an archived thread, which nobody can join.
    post_board(call, thread).await.and_then(|posted| posted.map_err(out_of_reach))?;
    let users: Vec<_> = chosen.iter().map(|player| player.id).collect();
    for user in users.iter().chain([&call.actor().player.id]) {
        call.add_to_thread(thread, *user).await.map_err(|error| match error.may_pass() {
            true => out_of_reach(error),
            false => refusal!("aside-not-a-member"),
        })?;
    }
    let call_in = Reply::news(tables, phrase!("aside.call", who = who)).buttons(vec![back]).with_menu(tables);
    call.post_in(thread, call_in.notifying(users)).await.map(drop).map_err(out_of_reach)
}

async fn thread_for(
    call: &Call,
    channel: ChannelId,
    earlier: Option<ChannelId>,
    name: String,
) -> std::result::Result<ChannelId, RestError> {
    match earlier {
        Some(thread) if call.can_use_thread(channel, thread).await? => Ok(thread),
        _ => call.open_thread(channel, &name).await,
    }
}

/// Why the bot can open no thread here, and who can mend that.
fn hindrance(call: &Call) -> String {
    let (actor, invite) = (call.actor(), invite_link(call.services().application));
    match call.access() {
        _ if actor.place == Place::Direct || actor.is_in_group_dm => say!(actor.language, "aside-lacks.place"),
        Access::Guest => format!("{}\n{invite}", say!(actor.language, "aside-lacks.invite")),
        Access::Member { .. } => format!("{}\n{invite}", say!(actor.language, "aside-lacks.permission")),
    }
}

fn out_of_reach(error: RestError) -> Error {
    tracing::warn!(%error, "an aside is out of reach");
    refusal!("aside-out-of-reach")
}

/// The end of an aside.
#[derive(Clone, Serialize, Deserialize)]
pub struct Returning(Id<Aside>);

/// Something that the table does not know of those who come back.
#[derive(Clone, Copy, Serialize)]
enum Untold {
    Sheet(UserId, Key),
    Effect(Id<Effect>),
}

form! {
    struct Telling(untold: Vec<(Untold, Phrase)>) = phrase!("aside.tell") => {
        told: Vec<Untold> = Field::choices(phrase!("aside.told"), untold).or(Vec::new()),
        words: Option<Whisper> = Field::line(phrase!("aside.words")).optional().paragraph(),
    }
}

async fn untold(lens: &Lens, aside: &Aside) -> Result<Vec<(Untold, Phrase)>> {
    let mut untold = Vec::new();
    for user in &aside.players {
        let secrets = games::played(lens).secrets(lens, *user).await?;
        untold.extend(secrets.into_iter().map(|(key, what)| (Untold::Sheet(*user, key), what)));
        let effects = lens.list::<Effect>(Some(*user)).await?.into_iter().filter(|it| it.is_secret && !it.is_hidden);
        untold.extend(effects.map(|it| (Untold::Effect(it.id()), it.on.line(it.course.phrase()))));
    }
    Ok(untold)
}

impl Page for Returning {
    const NAME: &'static str = "return";
    /// Whether to tell the table anything.
    type Step = bool;

    async fn draw(self, lens: Lens, pen: &Pen<Self>) -> Result<Reply> {
        lens.require_gm()?;
        let (aside, language) = (lens.get(self.0).await?, pen.language);
        if !aside.is_open {
            return Err(refusal!("aside-over"));
        }
        let lines: Vec<_> =
            untold(&lens, &aside).await?.into_iter().map(|(_, what)| format!("🔒 {}", language.say(what))).collect();
        let (excerpt, turns) = pen.text(&lines);
        let text = format!("{}\n{}", say!(language, "aside.untold", any = !lines.is_empty()), excerpt.text);
        let title = say!(language, "aside.returning", who = names(&players(&lens).await?, &aside));
        Ok(Reply::card(Card::new().title(title).description(text.trim_end()).colour(COLOUR))
            .buttons(turns)
            .buttons(vec![
                pen.act(false, phrase!("aside.silent")).style(ButtonStyle::Primary),
                pen.act(true, phrase!("aside.tell")),
            ])
            .buttons(vec![pen.back(Secrets)]))
    }

    async fn act(self, tells: bool, tx: &Tx, input: &Input) -> Result<Next> {
        tx.require_gm()?;
        let (mut aside, language) = (tx.get(self.0).await?, tx.language());
        if !aside.is_open {
            return Err(refusal!("aside-over"));
        }
        let Telling { told, words } = match tells {
            true => input.ask(Telling::form(untold(&tx.own_lens(), &aside).await?))?,
            false => Telling { told: Vec::new(), words: None },
        };
        asides::close(tx, &mut aside).await?;
        let (who, mut story) = (names(&players(tx).await?, &aside), Story::default());
        if words.is_some() || !told.is_empty() {
            story.say(None, phrase!("aside-returned", who = who, n = aside.players.len()));
        }
        if let Some(words) = &words {
            story.say(None, phrase!("chronicle-story", story = words));
        }
        for secret in told {
            story.append(match secret {
                Untold::Sheet(user, key) => games::played(tx).reveal(tx, user, key).await?,
                Untold::Effect(id) => effects::reveal(tx, tx.get(id).await?).await?,
            });
        }
        let (news, Aside { channel, thread, .. }) = (tx.tell(story, Undo::Gm).await?.open, aside.into_value());
        let last_word = Reply::text(format!("{} {}", say!(language, "aside.over"), link(channel)));
        let next = Next::done(tx.actor().language).post(retire_board(tx, thread, phrase!("aside.board-over")).await?);
        Ok(next.then_run(move |call| {
            async move {
                if let Err(error) = call.post_in(thread, last_word).await {
                    tracing::info!(%error, "an aside's thread is gone");
                }
                if !news.is_empty() {
                    let news = Reply::text(language.lines(news)).with_menu(language);
                    call.post_in(channel, news).await.map_err(out_of_reach)?;
                }
                Ok(())
            }
            .boxed()
        }))
    }

    fn secrecy(&self, _: &bool) -> Secrecy {
        Secrecy::Open
    }
}
