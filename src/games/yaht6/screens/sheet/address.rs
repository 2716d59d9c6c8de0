//! What the sheet's controls point at.

use serde::{Deserialize, Serialize};

use crate::{
    games::yaht6::records::Bag,
    rules::yaht6::{attribute::Attribute, character::Character, health::Hp},
    table::{Id, UserId},
    ui::{Button, MenuOption},
};

/// The `fingerprint` of a name or a note, for which an id has no room.
pub type Mark = u32;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Tab {
    Front,
    Traits,
    Items,
    Notes,
}

/// The controls that a shared sheet may have too, since older ones were posted with all four.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SheetButton {
    Open(Id<Character>, Tab),
    Turn(Id<Character>, Tab, usize),
    /// This game session's use of that perk or flaw.
    Spend(Id<Character>, Mark),
    /// The menu of that page of items. Each value is an `item_key`.
    Handle(Id<Character>, usize),
}

impl Button for SheetButton {
    const SCOPE: &'static str = "sheet";
}

/// A tab, or a page behind one, which is for those who may act for the character.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Leaf {
    Tab(Tab),
    Health,
    Purse,
    Item(Mark),
    Bag,
    Secrets,
}

/// The flag says whether it acts in secret.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SheetControl(pub Id<Character>, pub Gesture, pub bool);

impl Button for SheetControl {
    const SCOPE: &'static str = "leaf";
}

impl SheetControl {
    /// An option that stands for this control, in a [`Gesture::Menu`].
    pub fn option(self, label: impl AsRef<str>) -> MenuOption {
        MenuOption::new(label, serde_json::to_string(&self.1).expect("a control is plain data"))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Gesture {
    Show(Leaf, usize),
    /// Each of its options is another gesture. The number tells a page's menus apart.
    Menu(u8),
    Roll(Attribute),
    /// Opens the deed's form.
    Ask(Deed),
    /// Unless the sheet has left that revision. Then shows that page of the deed's leaf.
    Do(Deed, u32, usize),
    /// Makes this the character in play.
    Switch(Id<Character>),
    Create,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Deed {
    SetHp(Hp),
    Earn,
    Pay,
    PayTo(UserId),
    Add,
    Equip(Mark, bool),
    Use(Mark, Option<UserId>),
    Give(Mark, UserId),
    Drop(Mark),
    /// With the offer that this one replaces, so that it is made once.
    Share(UserId, Option<Id<Bag>>),
    /// Into the shared bag: that item, or else rupees.
    Put(Option<Mark>),
    Take(Option<Mark>),
    Leave(Id<Bag>),
    Spend(Mark),
    Note,
    Erase(Mark),
    Learn,
    Forget(Mark),
    /// The secret at that place among the sheet's, or else all of them.
    Reveal(Option<usize>),
}

impl Deed {
    /// Where its outcome shows.
    pub fn leaf(self) -> Leaf {
        match self {
            Self::SetHp(_) => Leaf::Health,
            Self::Earn | Self::Pay | Self::PayTo(_) => Leaf::Purse,
            Self::Add | Self::Equip(..) | Self::Use(..) | Self::Give(..) | Self::Drop(_) | Self::Put(Some(_)) => {
                Leaf::Tab(Tab::Items)
            }
            Self::Share(..) | Self::Put(None) | Self::Take(_) | Self::Leave(_) => Leaf::Bag,
            Self::Reveal(_) => Leaf::Secrets,
            Self::Spend(_) => Leaf::Tab(Tab::Traits),
            Self::Note | Self::Erase(_) | Self::Learn | Self::Forget(_) => Leaf::Tab(Tab::Notes),
        }
    }
}
