//! The hour and the effects that run, for the board, a fight's card and the GM; and the news of what time did.

use crate::{
    campaign::records::{Bearer, Clock, Effect, SeenEffect},
    table::{Error, Lens, Phrase, Result, Seen, Told, phrase},
    ui::{Card, Next, Peek, Reply},
};

pub const COLOUR: u32 = 0x4a_6f_a5;
/// So many have their line on a board.
const BEARERS: usize = 8;

/// Those in play that one reader knows of.
pub struct Effects(Vec<Seen<Effect>>);

impl Effects {
    pub async fn seen(lens: &Lens) -> Result<Self> {
        Ok(Self(lens.list_all::<Effect>().await?.into_iter().filter(|effect| effect.is_in_play).collect()))
    }

    /// `Stunned (2 rounds)`, for each that is on that bearer.
    pub fn on(&self, bearer: &Bearer) -> Vec<Phrase> {
        self.0.iter().filter(|effect| effect.on == *bearer).map(|effect| effect_phrase(effect)).collect()
    }

    /// A line for each bearer. `foes` names those that still stand.
    pub fn lines(&self, foes: &[String]) -> Vec<Phrase> {
        let mut bearers: Vec<&Bearer> = Vec::new();
        for SeenEffect { on, .. } in self.0.iter().map(|effect| &**effect) {
            let is_gone = matches!(on, Bearer::Foe { name, .. } if !foes.iter().any(|foe| name.is(foe)));
            bearers.extend((!is_gone && !bearers.contains(&on)).then_some(on));
        }
        bearers.into_iter().map(|bearer| bearer.line(self.on(bearer))).collect()
    }
}

/// The hour, the deadline and the effects in play, as far as the reader knows them.
pub async fn time_lines(lens: &Lens, foes: &[String]) -> Result<Vec<Phrase>> {
    let locked = |line: Phrase, is_hidden: bool| if is_hidden { phrase!("effect-untold", news = line) } else { line };
    let mut lines = Vec::new();
    if let Some(clock) = lens.single::<Clock>(None).await? {
        lines.push(locked(clock.now.face(), clock.whole.is_some_and(|whole| whole.is_hidden)));
        lines.extend(clock.deadline.map(|deadline| locked(deadline.seen_from(clock.now), deadline.is_hidden)));
    }
    let effects = Effects::seen(lens).await?.lines(foes);
    let more = (effects.len() > BEARERS).then(|| phrase!("party.more", n = effects.len() - BEARERS));
    Ok(lines.into_iter().chain(effects.into_iter().take(BEARERS)).chain(more).collect())
}

pub fn effect_phrase(effect: &SeenEffect) -> Phrase {
    if effect.is_secret { phrase!("effect-secret", effect = effect.course.phrase()) } else { effect.course.phrase() }
}

/// What the table hears of it, if anything.
pub fn passing_card(lens: &Lens, told: &Told) -> Option<Reply> {
    let language = lens.for_table().language();
    let card = Card::new().description(language.lines(told.open.clone())).colour(COLOUR);
    let peek = Peek::offered(told, language).filter(|_| needs_peek(lens));
    (!told.open.is_empty()).then(|| Reply::card(card).buttons(Vec::from_iter(peek)).with_menu(language))
}

/// A Peek would give a hidden effect away, so there is one only where players cannot read their figures in the open.
fn needs_peek(lens: &Lens) -> bool {
    !lens.for_table().reader().may_read_sheet(Some(lens.me().id))
}

/// The table hears its part in one message, and the GM reads the rest above their page. From a private thread, the
/// channel hears what concerns it too.
pub fn after_passing(next: Next, lens: &Lens, told: Told) -> Next {
    let mut next = next.saying(untold(&told));
    if let Some(channel) = lens.reader().spot().outside().channel().filter(|_| !told.outside.is_empty()) {
        let language = lens.for_table().language();
        let card = Reply::card(Card::new().description(language.lines(told.outside.clone())).colour(COLOUR));
        next = next.then_run(move |call| {
            Box::pin(async move {
                let posted = call.post_in(channel, card.with_menu(language)).await;
                posted.map(drop).map_err(|error| Error::Fault(error.to_string()))
            })
        });
    }
    match &told.open[..] {
        [only] if !needs_peek(lens) => next.tell(only.clone()),
        _ => passing_card(lens, &told).into_iter().fold(next, Next::post),
    }
}

/// What the actor may read of it, and the table may not.
pub fn untold(told: &Told) -> Vec<Phrase> {
    let unheard = told.own.iter().filter(|line| !told.open.contains(line));
    unheard.map(|line| phrase!("effect-untold", news = line.clone())).collect()
}
