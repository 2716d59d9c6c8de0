use serde::{Deserialize, Serialize};

use super::fold;

/// Stands for a name in a control's address, where the name itself may not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(u32);

impl Key {
    pub fn of(name: &str) -> Self {
        Self(crc32fast::hash(fold(name).as_bytes()))
    }

    pub fn is(self, name: &str) -> bool {
        self == Self::of(name)
    }
}
