use crate::text::words;

words! {
    pub enum Level as "addons-level" {
        Hopeless = "hopeless",
        Amateur = "amateur",
        Professional = "professional",
        Brute = "brute",
    }
}

impl Level {
    pub fn of_skill(score: i8) -> Self {
        match score {
            ..=0 => Self::Hopeless,
            1..=10 => Self::Amateur,
            11..=20 => Self::Professional,
            21.. => Self::Brute,
        }
    }

    /// How well an action is done with that many successes.
    pub fn of_successes(successes: u8) -> Self {
        match successes {
            0 | 1 => Self::Hopeless,
            2 => Self::Amateur,
            3 => Self::Professional,
            4.. => Self::Brute,
        }
    }

    /// The d6s that a skill of this level may use, and the powas that it may combine.
    pub fn allowance(self) -> u8 {
        self as u8 + 1
    }
}
