//! The solver's place in the bot: off the async thread, a job at a time, and never twice for the
//! same question.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
};

use tokio::sync::Semaphore;

use super::subject::Aimed;
use crate::{
    rules::yaht6::{
        odds::{Curve, Forecast, Goal, Needs, Prospect, Solution, Spread, Strategy},
        setup::Setup,
    },
    table::{Error, Result},
};

/// A hint takes milliseconds and a forecast up to a few hundred, so each has a queue of its own.
static HINTS: Semaphore = Semaphore::const_new(1);
static FORECASTS: Semaphore = Semaphore::const_new(1);

pub async fn solution(setup: Setup, goal: Goal) -> Result<Arc<Solution>> {
    static MEMO: Memo<(Setup, Goal), Solution> = Memo::new(&HINTS, 16);
    MEMO.get((setup, goal), |&(setup, goal)| Solution::new(setup, goal)).await
}

pub async fn outlook(forecast: Forecast, goal: Goal) -> Result<Arc<(Prospect, Spread)>> {
    static MEMO: Memo<(Forecast, Goal), (Prospect, Spread)> = Memo::new(&FORECASTS, 8);
    MEMO.get((forecast, goal), |(forecast, goal)| forecast.outlook(*goal)).await
}

pub async fn chances(forecast: Forecast, goals: Vec<Needs>) -> Result<Arc<Vec<f64>>> {
    static MEMO: Memo<(Forecast, Vec<Needs>), Vec<f64>> = Memo::new(&FORECASTS, 128);
    MEMO.get((forecast, goals), |(forecast, goals)| forecast.chances(goals)).await
}

/// With that strategy, or else with optimal play.
pub async fn curve(forecast: Forecast, bases: Aimed, strategy: Option<Strategy>) -> Result<Arc<Curve>> {
    static MEMO: Memo<(Forecast, Aimed, Option<Strategy>), Curve> = Memo::new(&FORECASTS, 128);
    MEMO.get((forecast, bases, strategy), |(forecast, bases, strategy)| match strategy {
        Some(strategy) => forecast.curve_of(*strategy, bases),
        None => forecast.curve(bases),
    })
    .await
}

/// The answers that were wanted last, the latest first.
struct Memo<Q, A> {
    queue: &'static Semaphore,
    capacity: usize,
    answers: Mutex<VecDeque<(Q, Arc<A>)>>,
}

impl<Q: PartialEq + Send + 'static, A: Send + Sync + 'static> Memo<Q, A> {
    const fn new(queue: &'static Semaphore, capacity: usize) -> Self {
        Self { queue, capacity, answers: Mutex::new(VecDeque::new()) }
    }

    async fn get(&self, question: Q, work: fn(&Q) -> A) -> Result<Arc<A>> {
        if let Some(answer) = self.recall(&question) {
            return Ok(answer);
        }
        let _turn = self.queue.acquire().await;
        // Someone ahead in the queue may have asked the same.
        if let Some(answer) = self.recall(&question) {
            return Ok(answer);
        }
        let job = tokio::task::spawn_blocking(move || (Arc::new(work(&question)), question));
        let (answer, question): (Arc<A>, Q) = job.await.map_err(|error| Error::Fault(format!("solver: {error}")))?;
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        answers.truncate(self.capacity - 1);
        answers.push_front((question, Arc::clone(&answer)));
        Ok(answer)
    }

    fn recall(&self, question: &Q) -> Option<Arc<A>> {
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let place: usize = answers.iter().position(|(known, _)| known == question)?;
        answers.make_contiguous()[..=place].rotate_right(1);
        Some(Arc::clone(&answers[0].1))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[tokio::test]
    async fn a_question_is_worked_out_once_until_it_is_the_oldest_of_too_many() {
        static QUEUE: Semaphore = Semaphore::const_new(1);
        static JOBS: AtomicUsize = AtomicUsize::new(0);
        let memo: Memo<char, usize> = Memo::new(&QUEUE, 2);
        let ask = async |question| *memo.get(question, |_| JOBS.fetch_add(1, Ordering::Relaxed)).await.unwrap();

        assert_eq!(futures::future::join_all(['a'; 20].map(ask)).await, [0; 20]);
        let mut jobs = Vec::new();
        for question in "bacab".chars() {
            jobs.push(ask(question).await);
        }
        assert_eq!(jobs, [1, 0, 2, 0, 3]);
    }
}
