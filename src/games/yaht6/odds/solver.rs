//! The solver's place in the bot: off the async thread, a job at a time, and never twice for the
//! same question.

use std::sync::{Arc, LazyLock};

use tokio::sync::Semaphore;

use super::subject::Aimed;
use crate::{
    rules::yaht6::{
        odds::{Curve, Forecast, Goal, Needs, Prospect, Solution, Spread, Strategy},
        setup::Setup,
    },
    table::{Memo, Result},
};

/// A hint takes milliseconds and a forecast up to a few hundred, so each has a queue of its own.
static HINTS: Semaphore = Semaphore::const_new(1);
static FORECASTS: Semaphore = Semaphore::const_new(1);

pub async fn solution(setup: Setup, goal: Goal) -> Result<Arc<Solution>> {
    static MEMO: LazyLock<Memo<(Setup, Goal), Solution>> = LazyLock::new(|| Memo::new(&HINTS, 16));
    MEMO.get((setup, goal), |&(setup, goal)| Solution::new(setup, goal)).await
}

pub async fn outlook(forecast: Forecast, goal: Goal) -> Result<Arc<(Prospect, Spread)>> {
    static MEMO: LazyLock<Memo<(Forecast, Goal), (Prospect, Spread)>> = LazyLock::new(|| Memo::new(&FORECASTS, 8));
    MEMO.get((forecast, goal), |(forecast, goal)| forecast.outlook(*goal)).await
}

pub async fn chances(forecast: Forecast, goals: Vec<Needs>) -> Result<Arc<Vec<f64>>> {
    static MEMO: LazyLock<Memo<(Forecast, Vec<Needs>), Vec<f64>>> = LazyLock::new(|| Memo::new(&FORECASTS, 128));
    MEMO.get((forecast, goals), |(forecast, goals)| forecast.chances(goals)).await
}

/// With that strategy, or else with optimal play.
pub async fn curve(forecast: Forecast, bases: Aimed, strategy: Option<Strategy>) -> Result<Arc<Curve>> {
    static MEMO: LazyLock<Memo<(Forecast, Aimed, Option<Strategy>), Curve>> =
        LazyLock::new(|| Memo::new(&FORECASTS, 128));
    MEMO.get((forecast, bases, strategy), |(forecast, bases, strategy)| match strategy {
        Some(strategy) => forecast.curve_of(*strategy, bases),
        None => forecast.curve(bases),
    })
    .await
}
