//! The panel kit. A panel is a private message that shows one [`Page`] at a time. A page says how it is drawn and what
//! its steps do; paging, forms, double taps, refusals and the redraw come from here.

mod next;
mod page;
mod peek;
mod pen;
mod run;

pub use next::Next;
pub use page::{Link, NoStep, Page};
pub use peek::Peek;
pub use pen::Pen;
