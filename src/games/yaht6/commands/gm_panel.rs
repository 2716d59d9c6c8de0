//! The GM's panel: its front page, and the pages for checks, oppositions and curses.

use std::sync::OnceLock;

use super::sheet_panel::open_character;
use crate::{
    games::yaht6::{
        actions::{gm_choices, ranks, session, typed},
        records::{self, CurseChoices, GameSession, GmChoices, Story},
        screens::{
            self,
            gm_check::{self, AskButton},
            gm_curse::{self, CurseButton},
            gm_oppose::{self, OpposeButton},
            gm_panel::{ScreenButton, front},
        },
    },
    rules::yaht6::{aid::Rank, attribute::Attributes, face::Face},
    table::{Result, Tx, UserId, phrase, refusal},
    text::Line,
    ui::{Answer, Button, Call, Press, Reply, plain, say},
};

pub async fn open(call: &Call) -> Result {
    ScreenButton::Page(0).press(call).await
}

impl Press for ScreenButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Page(page) | Self::Refresh(page) => call.panel(|view, language| front(view, language, page)).await,
            Self::Sheet => open_character(call, call.input().record().ok_or_else(|| refusal!("pick-unknown"))?).await,
            Self::Start(number) => turn_evening(call, |tx| start(tx, number)).await,
            Self::End(number) => {
                let story = call.input().text(0).map(Story::new).transpose()?;
                turn_evening(call, |tx| end(tx, number, story)).await
            }
            Self::AskEnd(number) => {
                call.read().await?.require_gm()?;
                let language = call.actor().language;
                let story = screens::memory::story_field(language, None).required(false);
                call.ask(Self::End(number).form(plain!(language, "gm-panel.end"), vec![story])).await
            }
        }
    }
}

/// `turn` gives what the table is told, or nothing if someone was quicker.
async fn turn_evening<F: Future<Output = Result<Option<Reply>>>>(call: &Call, turn: impl FnOnce(Tx) -> F) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let told = turn(tx.clone()).await?;
        let panel = front((*tx).clone(), language, 0).await?;
        Ok(match told {
            Some(told) => panel.then_public(told),
            None => panel.outdated(language),
        })
    })
    .await
}

async fn start(tx: Tx, number: u32) -> Result<Option<Reply>> {
    if records::settings(&tx).await?.game_sessions.saturating_add(1) != number {
        return Ok(None);
    }
    screens::gm::started(&tx, tx.language(), session::start(&tx).await?).await.map(Some)
}

async fn end(tx: Tx, number: u32, story: Option<Story>) -> Result<Option<Reply>> {
    if tx.single::<GameSession>(None).await?.is_none_or(|session| session.number != number) {
        return Ok(None);
    }
    end_evening(&tx, story).await.map(Some)
}

/// The recap, and the cards of the shops that it closes.
pub async fn end_evening(tx: &Tx, story: Option<Story>) -> Result<Reply> {
    let stalls = tx.grouped().await?;
    let recap = screens::gm::recap(tx, tx.language(), &session::end(tx, story).await?).await?;
    screens::shop::refreshing(tx, recap, &stalls, 0).await
}

impl Press for AskButton {
    async fn press(self, call: &Call) -> Result {
        let page = match self {
            Self::Page(page) => Page::Check(page),
            Self::Npcs(page) => Page::Opponents(page),
            Self::Type => return call.ask(gm_check::form(call.actor().language, &chosen(call).await?.check)).await,
            Self::Send(revision) => {
                return send(call, revision, Page::Check(0), |tx, choices| async move {
                    screens::check::asked(&tx, &gm_choices::ask(&tx, choices.check).await?).await
                })
                .await;
            }
            _ => Page::Check(0),
        };
        choose(call, page, |GmChoices { check, .. }| {
            match self {
                Self::Who => check.player = picked_user(call),
                Self::Attributes => check.set_attributes(picked_attributes(call)?),
                Self::Difficulty => check.set_total(call.pick::<u8>()?.into()),
                Self::Hidden(hidden) => check.hidden = hidden,
                Self::Blind(blind) => check.blind = blind,
                Self::Criticals(criticals) => check.criticals = criticals,
                Self::Npc => check.set_npc(call.input().record()),
                Self::Typed => {
                    check.difficulty = typed::difficulty(call.input().first(), &Vec::from(check.attributes()))?;
                    (check.action, check.perks) = (typed_action(call), typed_modifier(call, 2)?);
                }
                Self::Page(_) | Self::Npcs(_) | Self::Type | Self::Send(_) => {}
            }
            Ok(())
        })
        .await
    }
}

impl Press for OpposeButton {
    async fn press(self, call: &Call) -> Result {
        let pages = match self {
            Self::Challengers(page) => [page, 0],
            Self::Defenders(page) => [0, page],
            Self::Type => {
                return call.ask(gm_oppose::form(call.actor().language, &chosen(call).await?.opposition)).await;
            }
            Self::Send(revision) => {
                return send(call, revision, Page::Oppose([0, 0]), |tx, choices| async move {
                    screens::check::asked(&tx, &gm_choices::oppose(&tx, choices.opposition).await?).await
                })
                .await;
            }
            _ => [0, 0],
        };
        choose(call, Page::Oppose(pages), |GmChoices { opposition, .. }| {
            match self {
                Self::Challenger => opposition.challenger = picked_user(call),
                Self::Defender => opposition.defender = picked_user(call),
                Self::Attributes => opposition.attributes = picked_attributes(call)?,
                Self::Criticals(criticals) => opposition.criticals = criticals,
                Self::Typed => (opposition.edge, opposition.action) = (typed_modifier(call, 0)?, typed_action(call)),
                Self::Challengers(_) | Self::Defenders(_) | Self::Type | Self::Send(_) => {}
            }
            Ok(())
        })
        .await
    }
}

impl Press for CurseButton {
    async fn press(self, call: &Call) -> Result {
        let curse = |tx: Tx, choices| async move {
            Ok(screens::gm::ranked(tx.language(), gm_choices::curse(&tx, choices).await?))
        };
        let page = match self {
            Self::Page(page) => Page::Ranks(page),
            Self::Who => Page::Ranks(0),
            Self::Values | Self::Cursed | Self::Mandatory => Page::Values,
            Self::Virtue(user) | Self::Vice(user) => return set_rank(call, self, user).await,
            Self::SendDrawn(revision) => {
                let drawn = |choices: GmChoices| CurseChoices { cursed: None, mandatory: None, ..choices.curse };
                return send(call, revision, Page::Ranks(0), |tx, choices| curse(tx, drawn(choices))).await;
            }
            Self::SendChosen(revision) => {
                return send(call, revision, Page::Values, |tx, choices| curse(tx, choices.curse)).await;
            }
        };
        choose(call, page, |GmChoices { curse, .. }| {
            match self {
                Self::Who => curse.player = picked_user(call),
                Self::Cursed => curse.cursed = call.pick().ok().and_then(Face::new),
                Self::Mandatory => curse.mandatory = call.pick().ok().and_then(Face::new),
                _ => {}
            }
            Ok(())
        })
        .await
    }
}

async fn set_rank(call: &Call, menu: CurseButton, user: Option<UserId>) -> Result {
    let rank = Rank::try_from(call.pick::<u8>()?).map_err(|_| refusal!("pick-unknown"))?;
    call.act(call.in_private(), |tx, language| async move {
        let player = gm_choices::seated(&tx, user).await?;
        let [news, effect] = match menu {
            CurseButton::Virtue(_) => ranks::set_virtue(&tx, player.as_ref(), rank).await?,
            _ => ranks::set_vice(&tx, player.as_ref(), rank).await?,
        };
        let page = gm_curse::ranks((*tx).clone(), language, 0).await?;
        Ok(page.then_tell(tx.language(), phrase!("gm-ranked", news = news, effect = effect)))
    })
    .await
}

/// A page that shows the GM's choices, and where its list stands.
#[derive(Clone, Copy)]
enum Page {
    Check(usize),
    Opponents(usize),
    Oppose([usize; 2]),
    Ranks(usize),
    Values,
}

impl Page {
    /// After the commit, since a check's chances are slow to work out.
    async fn draw(self, call: &Call) -> Result<Reply> {
        call.declare(call.in_private());
        let (view, language) = (call.read().await?, call.actor().language);
        match self {
            Self::Check(page) => gm_check::composer(view, language, page).await,
            Self::Opponents(page) => gm_check::opponents(view, language, page).await,
            Self::Oppose(pages) => gm_oppose::composer(view, language, pages).await,
            Self::Ranks(page) => gm_curse::ranks(view, language, page).await,
            Self::Values => gm_curse::values(view, language).await,
        }
    }
}

async fn chosen(call: &Call) -> Result<GmChoices> {
    Ok(records::gm_choices(&call.read().await?).await?.into_value())
}

/// Remembers a choice, and shows that page.
async fn choose(call: &Call, page: Page, change: impl FnOnce(&mut GmChoices) -> Result) -> Result {
    let revise = |tx, _| async move { gm_choices::revise(&tx, change).await.map(|_| Reply::silence()) };
    call.act(call.in_private(), revise).await?;
    call.send(page.draw(call).await?).await
}

/// Answers with the public card that `post` makes of the choices, or with that page if they are not as it showed.
async fn send<F>(call: &Call, revision: u32, page: Page, post: impl FnOnce(Tx, GmChoices) -> F) -> Result
where
    F: Future<Output = Result<Reply>>,
{
    let outdated = &OnceLock::new();
    call.act(Answer::Public, |tx, _| async move {
        let Some(choices) = gm_choices::take(&tx, revision).await? else {
            outdated.get_or_init(|| say!(tx.actor().language, "gm-panel.already-sent"));
            return Ok(Reply::silence());
        };
        post(tx, choices).await
    })
    .await?;
    let Some(notice) = outdated.get() else { return Ok(()) };
    call.send(page.draw(call).await?.saying(notice)).await
}

/// None for the whole table.
fn picked_user(call: &Call) -> Option<UserId> {
    call.pick().ok().map(UserId)
}

fn picked_attributes(call: &Call) -> Result<Attributes> {
    Attributes::new(call.input().words()).ok_or_else(|| refusal!("pick-unknown"))
}

/// It is the second field of both forms.
fn typed_action(call: &Call) -> Option<Line<200>> {
    Line::new(call.input().text(1)?).ok()
}

fn typed_modifier(call: &Call, field: usize) -> Result<i32> {
    Ok(call.input().optional_figure(field, -99..=99)?.unwrap_or(0))
}
