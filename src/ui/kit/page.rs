use futures::{FutureExt, future::BoxFuture};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Next, Pen};
use crate::{
    table::{Lens, Result, Secrecy, Tx},
    ui::{Button, Input, PushButton, Reply},
};

/// One page of a panel. Its fields are its address, with its step's: 90 characters of JSON at most.
///
/// Anyone can forge one, so `draw` shows only what its lens gives, and `act` calls an action that checks rights.
pub trait Page: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Short, and unlike any other page's or card's.
    const NAME: &'static str;
    /// What can be done on it, or [`NoStep`].
    type Step: Serialize + DeserializeOwned + Send + Sync + 'static;

    fn draw(self, lens: Lens, pen: &Pen<Self>) -> impl Future<Output = Result<Reply>> + Send;

    /// One transaction. It may stop to [ask](Input::ask) for a form.
    fn act(self, _step: Self::Step, _tx: &Tx, _input: &Input) -> impl Future<Output = Result<Next>> + Send {
        std::future::ready(Ok(Next::stay()))
    }

    /// For a page with an "In secret" switch.
    fn secrecy(&self, _step: &Self::Step) -> Secrecy {
        Secrecy::Usual
    }

    /// One of its steps, on a card. The page itself then opens only if the step posts nothing.
    fn step_button(&self, step: Self::Step, label: impl AsRef<str>) -> PushButton {
        PushButton::new(Address::of(self, Turn::FIRST, Some(&step)), label.as_ref())
    }
}

/// On a card, `page.button(label)` opens it in a new private message.
impl<P: Page> Button for P {
    const SCOPE: &'static str = P::NAME;
}

#[derive(Serialize, Deserialize)]
pub enum NoStep {}

/// Which of a page's lists is turned, in the order of their drawing, and to which part.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Turn {
    pub list: u8,
    pub part: u16,
}

impl Turn {
    pub const FIRST: Self = Self { list: 0, part: 0 };
}

/// After its name: `page`, or `+[page,step]`, either of which may start with `@list.part `.
pub(super) struct Address<P: Page> {
    pub page: P,
    pub turn: Turn,
    pub step: Option<P::Step>,
}

impl<P: Page> Address<P> {
    pub fn of(page: &P, turn: Turn, step: Option<&P::Step>) -> String {
        let turn = if turn == Turn::FIRST { String::new() } else { format!("@{}.{} ", turn.list, turn.part) };
        let json = match step {
            Some(step) => serde_json::to_string(&(page, step)).map(|json| format!("+{json}")),
            None => serde_json::to_string(page),
        };
        format!("{}:{turn}{}", P::NAME, json.expect("a page is plain data"))
    }

    pub fn read(mut text: &str) -> Option<Self> {
        let mut turn = Turn::FIRST;
        if let Some((turned, rest)) = text.strip_prefix('@').and_then(|text| text.split_once(' ')) {
            let (list, part) = turned.split_once('.')?;
            (turn, text) = (Turn { list: list.parse().ok()?, part: part.parse().ok()? }, rest);
        }
        let (page, step) = match text.strip_prefix('+') {
            Some(pair) => serde_json::from_str(pair).map(|(page, step)| (page, Some(step))).ok()?,
            None => (serde_json::from_str(text).ok()?, None),
        };
        Some(Self { page, turn, step })
    }
}

type Drawing = Box<dyn FnOnce(Lens, Turn) -> BoxFuture<'static, Result<Reply>> + Send + Sync>;

/// A page of any type.
pub struct Link {
    pub(super) id: String,
    pub(super) turn: Turn,
    drawing: Drawing,
}

impl<P: Page> From<P> for Link {
    fn from(page: P) -> Self {
        let id = page.id();
        let drawing = |lens: Lens, turn| {
            let pen = Pen::new(page.clone(), lens.language(), turn);
            async move { page.draw(lens, &pen).await.map(Reply::fleeting) }.boxed()
        };
        Self { id, turn: Turn::FIRST, drawing: Box::new(drawing) }
    }
}

impl Link {
    /// As `Button::button` does for a page whose type is known.
    pub fn button(self, label: impl AsRef<str>) -> PushButton {
        PushButton::new(self.id, label.as_ref())
    }

    /// For a page that only stands for another.
    pub async fn draw(self, lens: Lens) -> Result<Reply> {
        (self.drawing)(lens, self.turn).await
    }

    pub(super) fn turned(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }
}
