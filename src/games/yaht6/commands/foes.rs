//! The controls of the GM's page of NPCs.

use crate::{
    games::yaht6::{
        actions::{
            self,
            npc::NpcEdit,
            roll::{Order, Thrower},
            typed::{self, Stats},
        },
        screens::{
            self,
            foes::{self, FoeButton, FoeChange},
        },
    },
    rules::yaht6::{
        attribute::{Attribute, MAX_BASE},
        damage::Vulnerability,
        health::MAX_BAR_HEARTS,
        loot::MAX_LOOT_DICE,
        npc::Npc,
    },
    table::{Id, Result, Stored, View, Visibility, refusal},
    text::{Language, Name},
    ui::{Call, Form, Press, Reply},
};

impl Press for FoeButton {
    async fn press(self, call: &Call) -> Result {
        match self {
            Self::Page(page) => {
                let list = |view, language| async move { foes::list(&view, language, page).await };
                call.panel(list).await
            }
            Self::Pick => show(call, call.input().record(), foes::foe).await,
            Self::Open(id) => show(call, Some(id), foes::foe).await,
            Self::AskDelete(id) => show(call, Some(id), foes::confirm_deletion).await,
            Self::New => {
                call.read().await?.require_gm()?;
                call.ask(foes::figures_form(call.actor().language, None)).await
            }
            Self::AskFigures(id) => ask(call, id, |language, npc| foes::figures_form(language, Some(npc))).await,
            Self::AskDetails(id) => ask(call, id, foes::details_form).await,
            Self::Add => {
                call.act(call.in_private(), |tx, language| async move {
                    let (name, edit) = typed_figures(call)?;
                    actions::npc::add_to_scene(&tx, name, edit).await?;
                    foes::list(&tx, language, 0).await
                })
                .await
            }
            Self::ClearScene => {
                call.act(call.in_private(), |tx, language| async move {
                    actions::npc::clear_scene(&tx).await?;
                    foes::list(&tx, language, 0).await
                })
                .await
            }
            Self::Roll(id) => roll(call, id).await,
            Self::Change(id, revision, change) => apply(call, id, revision, change).await,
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

async fn show(call: &Call, id: Option<Id<Npc>>, draw: fn(Language, &Stored<Npc>) -> Reply) -> Result {
    call.panel(|view, language| async move {
        let Some(npc) = find(&view, id).await? else { return gone(&view, language).await };
        Ok(draw(language, &npc))
    })
    .await
}

async fn ask(call: &Call, id: Id<Npc>, form: fn(Language, &Stored<Npc>) -> Form) -> Result {
    let npc = find(&call.read().await?, Some(id)).await?;
    match npc {
        Some(npc) => call.ask(form(call.actor().language, &npc)).await,
        None => show(call, None, foes::foe).await,
    }
}

/// The page is redrawn too, or its menu would keep these attributes and could not offer them again.
async fn roll(call: &Call, id: Id<Npc>) -> Result {
    let attributes: Vec<_> = call.input().words();
    call.act(call.in_private(), |tx, language| async move {
        let Some(npc) = find(&tx, Some(id)).await? else { return gone(&tx, language).await };
        let order = Order { visibility: Visibility::Private, ..Order::new(typed::aim(&attributes)) };
        let page = foes::foe(language, &npc);
        let begun = actions::roll::begin(&tx, &Thrower::Npc(Box::new(npc)), order).await?;
        Ok(page.then_private(screens::roll::begun(&tx, call.emojis(), &begun)))
    })
    .await
}

async fn apply(call: &Call, id: Id<Npc>, revision: u32, change: FoeChange) -> Result {
    call.act(call.in_private(), |tx, language| async move {
        let Some(mut npc) = find(&tx, Some(id)).await? else { return gone(&tx, language).await };
        if npc.revision() != revision {
            return Ok(foes::foe(language, &npc).outdated(language));
        }
        match change {
            FoeChange::InScene(is_in) => actions::npc::set_in_scene(&tx, &mut npc, is_in).await?,
            FoeChange::Figures => {
                let (name, mut edit) = typed_figures(call)?;
                // The form comes filled in, and only a new size refills the bar.
                edit.hearts = edit.hearts.filter(|hearts| *hearts != npc.hearts.hearts());
                npc.name = name;
                actions::npc::revise(&tx, &mut npc, edit).await?;
            }
            FoeChange::Details => {
                npc.note = None;
                actions::npc::revise(&tx, &mut npc, typed_details(call)?).await?;
            }
            FoeChange::Delete => {
                let news = actions::npc::delete(&tx, &npc.name).await?;
                return Ok(foes::list(&tx, language, 0).await?.saying(language.say(news)));
            }
        }
        Ok(foes::foe(language, &npc))
    })
    .await
}

fn typed_figures(call: &Call) -> Result<(Name, NpcEdit)> {
    const OTHERS: [Attribute; 3] = [Attribute::Magic, Attribute::Dexterity, Attribute::Talent];
    let others = call.input().text(3).map(|others| typed::bases(others, &OTHERS)).transpose()?.unwrap_or_default();
    let [magic, dexterity, talent] = OTHERS.map(|attribute| others.get(&attribute).copied());
    let edit = NpcEdit {
        hearts: call.input().optional_figure(1, 1..=MAX_BAR_HEARTS)?,
        stats: Stats([call.input().optional_figure(2, 0..=MAX_BASE)?, magic, dexterity, talent], [None; 3]),
        loot_dice: call.input().optional_figure(4, 0..=MAX_LOOT_DICE)?,
        note: None,
    };
    Ok((Name::new(call.input().text(0).unwrap_or_default())?, edit))
}

fn typed_details(call: &Call) -> Result<NpcEdit> {
    let percent = |place| {
        let typed = call.input().text(place).unwrap_or_default();
        let percent = typed.trim_end_matches('%').trim_end().parse::<u32>().ok();
        let known = percent.filter(|percent| Vulnerability::try_from(*percent).is_ok());
        known.map(Some).ok_or_else(|| refusal!("foes-vulnerability-unreadable", typed = typed))
    };
    let stats = Stats([None; 4], [percent(0)?, percent(1)?, percent(2)?]);
    Ok(NpcEdit { stats, hearts: None, loot_dice: None, note: call.input().text(3).map(str::to_owned) })
}
