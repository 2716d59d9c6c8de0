//! Showing a page, and taking its steps.

use futures::{FutureExt, future::BoxFuture};

use super::{
    Link, Next, Page,
    next::Panel,
    page::{Address, Turn},
};
use crate::{
    table::{Error, Phrase, Result, Secrecy, Tap, Tx},
    ui::{Answer, Call, Door, Input, Reply, Route},
};

type Act = Box<dyn for<'a> FnOnce(&'a Tx, &'a Input) -> BoxFuture<'a, Result<Next>> + Send>;

/// A step of any page.
struct Step {
    address: String,
    page: Box<dyn Fn() -> Link + Send + Sync>,
    secrecy: Secrecy,
    act: Act,
}

impl Step {
    fn new<P: Page>(page: P, turn: Turn, step: P::Step) -> Self {
        let (address, secrecy, shown) = (Address::of(&page, turn, Some(&step)), page.secrecy(&step), page.clone());
        let act: Act = Box::new(move |tx, input| page.act(step, tx, input).boxed());
        Self { address, page: Box::new(move || Link::from(shown.clone()).turned(turn)), secrecy, act }
    }
}

impl Route {
    pub fn page<P: Page>() -> Self {
        Self {
            scope: P::NAME,
            takes_turns: false,
            press: |call, address| {
                let Address { page, turn, step } = Address::<P>::read(address)?;
                Some(match step {
                    Some(step) => take(call, Step::new(page, turn, step), Some(call.input().tap())).boxed(),
                    None => call.open(Link::from(page).turned(turn)),
                })
            },
        }
    }
}

impl Call {
    pub fn open(&self, page: impl Into<Link>) -> BoxFuture<'_, Result> {
        self.open_saying(page.into(), Vec::new()).boxed()
    }

    /// With these lines above it.
    pub async fn open_saying(&self, page: Link, asides: Vec<Phrase>) -> Result {
        self.declare(self.on_panel());
        let lens = self.read().await?.own_lens();
        let panel = page.draw(lens).await?;
        self.send(panel.prefaced(self.actor().language.lines(asides))).await
    }

    /// For a command that does what a page's step does.
    pub fn take<P: Page>(&self, page: P, step: P::Step) -> BoxFuture<'_, Result> {
        take(self, Step::new(page, Turn::FIRST, step), None).boxed()
    }
}

async fn take(call: &Call, Step { address, page, secrecy, act }: Step, tap: Option<Tap>) -> Result {
    let (answer, language) = (call.on_panel(), call.actor().language);
    call.declare(answer);
    call.stand_at(address);
    let work = |tx: Tx| async move {
        if let Some(tap) = tap
            && tx.is_double(tap).await?
        {
            return Ok(Next::outdated());
        }
        let next = act(&tx, call.input()).await?;
        // A panel that has ended has no control left, and its table may be gone.
        if let Some(tap) = tap.filter(|_| !matches!(next.panel, Panel::Replaced(_))) {
            // A panel that is not redrawn keeps its mark.
            tx.remember_tap(Tap { is_marked: tap.is_marked && !matches!(next.panel, Panel::Left), ..tap }).await?;
        }
        Ok(next)
    };
    let (Next { panel, asides, news, cards, errand }, hush) = match call.with_secrecy(secrecy).transact(work).await {
        Err(refusal @ Error::Refused(_)) if answer == Answer::Redraw => {
            let panel = page().draw(call.read().await?.own_lens()).await.ok();
            call.explain(&refusal, panel).await;
            return Err(refusal);
        }
        outcome => outcome?,
    };
    let is_for_a_card = answer != Answer::Redraw && asides.is_empty() && (!news.is_empty() || !cards.is_empty());
    let reply = match panel {
        Panel::Redrawn | Panel::RedrawnAtEnd if is_for_a_card => Reply::silence(),
        Panel::Redrawn => draw(call, page()).await?,
        Panel::RedrawnAtEnd => draw(call, page().turned(Turn { list: 0, part: u16::MAX })).await?,
        Panel::Altered(other) => draw(call, other.turned(page().turn)).await?,
        Panel::Turned(page) => draw(call, page).await?,
        Panel::Replaced(last_words) => *last_words,
        Panel::Left => Reply::silence(),
    };
    let told =
        news.into_iter().fold(reply.prefaced(language.lines(asides)), |it, news| it.then_tell(hush.language, news));
    call.send(hush.apply(call, cards.into_iter().fold(told, Reply::then_post), answer)).await?;
    let Some(errand) = errand else { return Ok(()) };
    errand(call).await
}

/// The step stands even if it has left nothing for its page to show.
async fn draw(call: &Call, page: Link) -> Result<Reply> {
    let lens = call.read().await?.own_lens();
    match page.draw(lens.clone()).await {
        Err(Error::Refused(_)) => Link::from(Door::Menu).draw(lens).await,
        drawn => drawn,
    }
}
