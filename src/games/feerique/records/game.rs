use crate::{rules::feerique::Scales, store::config::GameData};

pub const GAME: &str = "feerique";
pub static SCALES: GameData<Scales> = GameData::new("feerique.toml");
