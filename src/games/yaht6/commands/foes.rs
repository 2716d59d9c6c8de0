//! The controls of the GM's page of NPCs.

use crate::{
    games::yaht6::{
        actions::{
            self,
            npc::NpcEdit,
            roll::{Order, Thrower},
            typed::{self, Stats},
        },
        records::{self, Check},
        screens::{
            self,
            foes::{self, FoeButton, FoeChange},
            scene::Drawer,
        },
    },
    rules::yaht6::{
        attribute::{Attribute, MAX_BASE},
        damage::Vulnerability,
        health::MAX_BAR_HEARTS,
        loot::MAX_LOOT_DICE,
        npc::{Lot, Npc},
    },
    table::{Id, Result, Stored, UserId, View, Visibility, refusal},
    text::{Language, Name},
    ui::{Call, Input, Press, Reply},
};

impl Press for FoeButton {
    async fn press(self, call: &Call) -> Result {
        let language = call.actor().language;
        match self {
            Self::Page(page) => {
                call.panel(|view, language| async move { foes::list(&view, language, page).await }).await
            }
            Self::Pick => show(call, call.input().record(), Page::Own).await,
            Self::Open(id) => show(call, Some(id), Page::Own).await,
            Self::Attacker => show(call, call.input().record(), Page::Targets(0)).await,
            Self::Aim(id, page) => show(call, Some(id), Page::Targets(page)).await,
            Self::AskDelete(id) => show(call, Some(id), Page::Deletion).await,
            Self::New => {
                call.read().await?.require_gm()?;
                call.ask(foes::figures_form(language, &Self::Add, None)).await
            }
            Self::AskFigures(id) | Self::AskDetails(id) => {
                let npc = find(&call.read().await?, Some(id)).await?;
                let Some(npc) = npc else { return show(call, None, Page::Own).await };
                let figures =
                    || foes::figures_form(language, &Self::Change(id, npc.revision(), FoeChange::Figures), Some(&npc));
                call.ask(if matches!(self, Self::AskFigures(_)) {
                    figures()
                } else {
                    foes::details_form(language, &npc)
                })
                .await
            }
            Self::Roll(id) => roll(call, id).await,
            Self::Attack(id, latest) => attack(call, id, latest).await,
            Self::Change(id, revision, change) => apply(call, id, revision, change).await,
            Self::Add | Self::Start(_) | Self::Bring(..) | Self::Fetch | Self::ClearScene => stage(call, self).await,
        }
    }
}

/// None if it has been deleted since.
async fn find(view: &View, id: Option<Id<Npc>>) -> Result<Option<Stored<Npc>>> {
    view.require_gm()?;
    match id {
        Some(id) => view.try_get(id).await,
        None => Ok(None),
    }
}

async fn gone(view: &View, language: Language) -> Result<Reply> {
    Ok(foes::list(view, language, 0).await?.outdated(language))
}

/// Of one NPC.
enum Page {
    Own,
    Targets(usize),
    Deletion,
}

async fn show(call: &Call, id: Option<Id<Npc>>, page: Page) -> Result {
    call.panel(|view, language| async move {
        let Some(npc) = find(&view, id).await? else { return gone(&view, language).await };
        match page {
            Page::Own => foes::foe(&view, language, &npc).await,
            Page::Targets(page) => foes::targets(&view, language, &npc, page).await,
            Page::Deletion => Ok(foes::confirm_deletion(language, &npc)),
        }
    })
    .await
}

/// Changes who is in the scene, and shows it.
async fn stage(call: &Call, button: FoeButton) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let now = records::scene_stamp(&records::foes(&tx).await?);
        let news = match button {
            FoeButton::Start(stamp) | FoeButton::Bring(_, stamp) if stamp != now => return gone(&tx, language).await,
            FoeButton::Start(_) => {
                let picked = call.input().record().ok_or_else(|| refusal!("pick-unknown"))?;
                Some(actions::scene::start(&tx, &tx.get(picked).await?).await?)
            }
            FoeButton::Bring(id, _) => {
                Some(actions::scene::bring(&tx, &[Lot { name: tx.get(id).await?.into_value().name, count: 1 }]).await?)
            }
            FoeButton::Fetch => actions::scene::fetch(&tx, call.input().first()).await?,
            FoeButton::ClearScene => actions::scene::clear(&tx).await.map(|_| None)?,
            _ => {
                let (name, edit) = typed_figures(call.input())?;
                actions::npc::create(&tx, name, edit, true).await.map(|_| None)?
            }
        };
        let page = foes::list(&tx, language, 0).await?;
        Ok(page.then_tell(tx.language(), news))
    })
    .await
}

async fn attack(call: &Call, id: Id<Npc>, latest: Option<Id<Check>>) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let Some(foe) = find(&tx, Some(id)).await? else { return gone(&tx, language).await };
        if foes::latest_check(&tx).await? != latest {
            return gone(&tx, language).await;
        }
        let target = actions::gm_choices::seated(&tx, call.pick().ok().map(UserId)).await?;
        let card =
            screens::check::attack(&tx, call.emojis(), &actions::attack::launch(&tx, &foe, target).await?).await?;
        Ok(foes::list(&tx, language, 0).await?.then_public(card))
    })
    .await
}

/// The page is redrawn too, or its menu would keep these attributes and could not offer them again.
async fn roll(call: &Call, id: Id<Npc>) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let Some(npc) = find(&tx, Some(id)).await? else { return gone(&tx, language).await };
        let order = Order { visibility: Visibility::Private, ..Order::new(typed::aim(&call.input().words())) };
        let page = foes::foe(&tx, language, &npc).await?;
        let begun = actions::roll::begin(&tx, &Thrower::Npc(Box::new(npc)), order).await?;
        Ok(page.then_private(screens::roll::begun(&tx, call.emojis(), &begun)))
    })
    .await
}

async fn apply(call: &Call, id: Id<Npc>, revision: u32, change: FoeChange) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let Some(mut npc) = find(&tx, Some(id)).await? else { return gone(&tx, language).await };
        if npc.revision() != revision {
            return Ok(foes::foe(&tx, language, &npc).await?.outdated(language));
        }
        match change {
            FoeChange::Figures => {
                let (name, mut edit) = typed_figures(call.input())?;
                // The form comes filled in, and only a new size refills the bar.
                edit.hearts = edit.hearts.filter(|hearts| *hearts != npc.hearts.hearts());
                actions::npc::revise(&tx, &mut npc, Some(name), edit).await?;
            }
            FoeChange::Details => {
                npc.note = None;
                actions::npc::revise(&tx, &mut npc, None, typed_details(call)?).await?;
            }
            FoeChange::Keep => {
                let news = actions::npc::keep(&tx, &npc).await?;
                return Ok(foes::foe(&tx, language, &npc).await?.saying(language.say(news)));
            }
            FoeChange::Delete if npc.scene.is_some() => {
                let news = actions::scene::dismiss(&tx, npc).await?;
                return Ok(foes::list(&tx, language, 0).await?.saying(language.say(news)));
            }
            FoeChange::Delete => {
                let news = actions::npc::delete(&tx, npc).await?;
                return Ok(screens::prep::list(&tx, language, Drawer::Npcs, 0).await?.saying(language.say(news)));
            }
        }
        foes::foe(&tx, language, &npc).await
    })
    .await
}

pub fn typed_figures(form: Input<'_>) -> Result<(Name, NpcEdit)> {
    const OTHERS: [Attribute; 3] = [Attribute::Magic, Attribute::Dexterity, Attribute::Talent];
    let others = form.text(3).map(|others| typed::bases(others, &OTHERS)).transpose()?.unwrap_or_default();
    let [magic, dexterity, talent] = OTHERS.map(|attribute| others.get(&attribute).copied());
    let edit = NpcEdit {
        hearts: form.optional_figure(1, 1..=MAX_BAR_HEARTS)?,
        stats: Stats([form.optional_figure(2, 0..=MAX_BASE)?, magic, dexterity, talent], [None; 3]),
        loot_dice: form.optional_figure(4, 0..=MAX_LOOT_DICE)?,
        ..NpcEdit::default()
    };
    Ok((Name::new(form.text(0).unwrap_or_default())?, edit))
}

fn typed_details(call: &Call) -> Result<NpcEdit> {
    let percent = |place| {
        let typed = call.input().text(place).unwrap_or_default();
        let percent = typed.trim_end_matches('%').trim_end().parse::<u32>().ok();
        let known = percent.filter(|percent| Vulnerability::try_from(*percent).is_ok());
        known.map(Some).ok_or_else(|| refusal!("foes-vulnerability-unreadable", typed = typed))
    };
    let stats = Stats([None; 4], [percent(0)?, percent(1)?, percent(2)?]);
    Ok(NpcEdit {
        stats,
        drops: Some(call.input().text(3).unwrap_or_default().to_owned()),
        note: call.input().text(4).map(str::to_owned),
        ..NpcEdit::default()
    })
}
