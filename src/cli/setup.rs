//! The flags that describe a roll.

use crate::{
    rules::yaht6::{
        aid::{Aid, Profile, Rank},
        face::Face,
        setup::{MAX_BOOST, Setup},
        vice::{Curse, Vice},
    },
    table::{Result, refusal},
    text::{Language, Word, fold},
};

#[derive(clap::Args)]
pub struct SetupArgs {
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rank: Option<String>,
    #[arg(long, value_name = "FACE")]
    cursed: Option<String>,
    #[arg(long, value_name = "FACE")]
    mandatory: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    boost: Option<String>,
    #[arg(long)]
    no_criticals: bool,
}

impl SetupArgs {
    pub fn read(&self, has_dead_die: bool) -> Result<Setup> {
        let face = |flag: &str, typed: &Option<String>| number(flag, typed, 1, 6).map(|pips| pips.and_then(Face::new));
        let vice = match (face("--cursed", &self.cursed)?, face("--mandatory", &self.mandatory)?) {
            (None, None) if has_dead_die => Vice::DeadDie,
            (None, None) => Vice::None,
            (Some(_), Some(_)) if has_dead_die => return Err(refusal!("cli-dead-and-cursed")),
            (Some(cursed), Some(mandatory)) => Vice::Curse(Curse { cursed, mandatory }),
            _ => return Err(refusal!("cli-half-a-pair")),
        };
        let rank = number("--rank", &self.rank, 0, 2)?.map_or(Rank::USUAL_VIRTUE, |rank| Rank::ALL[usize::from(rank)]);
        Ok(Setup {
            aid: self.profile.as_deref().map(profile).transpose()?.and_then(|profile| Aid::of(profile, rank)),
            vice,
            boost: number("--boost", &self.boost, 0, MAX_BOOST)?.unwrap_or(0),
            criticals: !self.no_criticals,
        })
    }
}

/// Read here rather than by clap, so that the refusal is in the user's language.
pub fn number(flag: &str, typed: &Option<String>, least: u8, most: u8) -> Result<Option<u8>> {
    let read = |typed: &String| {
        let number: Option<u8> = typed.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| refusal!("cli-out-of-range", flag = flag, typed = typed, least = least, most = most))
    };
    typed.as_ref().map(read).transpose()
}

fn profile(typed: &str) -> Result<Profile> {
    let is_named =
        |profile: &Profile| Language::ALL.iter().any(|language| fold(&language.plain(*profile)) == fold(typed));
    Profile::ALL
        .iter()
        .copied()
        .find(is_named)
        .ok_or_else(|| refusal!("cli-unknown-profile", typed = typed, known = Profile::ALL.to_vec()))
}
