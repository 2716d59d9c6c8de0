//! What minutes, hours and days do to a sheet.

use super::{
    character::Character,
    condition::{Condition, Lasts, State},
    event::{Cause, Event},
    formula::Formula,
};
use crate::dice::Roller;

pub const DAY_HOURS: u16 = 24;
pub const HOUR_MINUTES: u32 = 60;
/// A round is one second.
pub const ROUNDS_A_MINUTE: u32 = 60;
/// By then, whatever can take PV has taken them all.
const MOST_ROUNDS: u32 = 10_000;

impl Character {
    /// Whether someone should act before hours go by, as far as the table knows.
    pub fn is_in_danger(&self) -> bool {
        use State::{Bleeding, Breathless, Burning, Choking, Dying, Poisoned};
        [Dying, Bleeding, Burning, Breathless, Choking, Poisoned].into_iter().any(|state| self.shows(state))
    }

    /// Plays out what works by the round, counts down what lasts some hours, and takes each disease's daily toll.
    pub fn elapse(&mut self, minutes: u32, is_fighting: bool, dice: &mut impl Roller) -> Vec<Event> {
        let mut events = self.play_out(minutes.saturating_mul(ROUNDS_A_MINUTE), dice);
        events.extend(self.count_hours(minutes, is_fighting, dice));
        events
    }

    /// Each cause of loss is told once, with its total, and no test is.
    fn play_out(&mut self, rounds: u32, dice: &mut impl Roller) -> Vec<Event> {
        let is_perilous = |sheet: &Self, it: &Condition| match (it.state, it.lasts) {
            (State::Dying, Lasts::Rounds(_)) => true,
            (State::Sick, _) => false,
            (state, lasts) => {
                let is_counted = matches!(lasts, Lasts::Rounds(_));
                sheet.hp > 0 && (it.loss.is_some() || (state == State::Breathless && !is_counted))
            }
        };
        let (mut losses, mut others, mut left) = (Vec::<((bool, Cause), i32)>::new(), Vec::new(), self.hp);
        for round in 0..MOST_ROUNDS {
            // What lasts some rounds runs its whole course.
            let has_time = |it: &Condition| round < rounds || matches!(it.lasts, Lasts::Rounds(_));
            if !self.conditions.iter().any(|it| is_perilous(self, it) && has_time(it)) {
                break;
            }
            for event in self.end_round(dice) {
                let is_untold = matches!(event, Event::Untold(_));
                match if let Event::Untold(inner) = &event { inner } else { &event } {
                    Event::Hurt { cause, damage, .. } => match losses.iter_mut().find(|it| it.0 == (is_untold, *cause))
                    {
                        Some((_, total)) => *total += damage,
                        None => losses.push(((is_untold, *cause), *damage)),
                    },
                    Event::Tested(..) | Event::RolledUnder(..) => {}
                    _ => others.extend((!others.contains(&event)).then_some(event)),
                }
            }
        }
        losses.sort_by_key(|((is_untold, _), _)| *is_untold);
        let hurt = |((is_untold, cause), damage): ((bool, Cause), i32)| {
            left = (left - damage).max(0);
            let hurt = Event::Hurt { cause, rolled: Formula::new(0, 1, damage).roll(dice), spared: None, damage, left };
            if is_untold { Event::Untold(Box::new(hurt)) } else { hurt }
        };
        losses.into_iter().map(hurt).chain(others).collect()
    }

    fn count_hours(&mut self, minutes: u32, is_fighting: bool, dice: &mut impl Roller) -> Vec<Event> {
        if self.regrowth_days > 0 && !self.is(State::Sick) {
            let (total, day) = (u32::from(self.regrowth_minutes) + minutes, u32::from(DAY_HOURS) * HOUR_MINUTES);
            self.regrowth_days = (self.regrowth_days - (total / day).cast_signed()).max(0);
            self.regrowth_minutes = if self.regrowth_days > 0 { (total % day) as u16 } else { 0 };
        }
        let mut tolls = Vec::new();
        for Condition { state, lasts, loss, elapsed, is_secret, is_untold, .. } in &mut self.conditions {
            let mut count = |period: u32| {
                let total = u32::from(*elapsed) + minutes;
                *elapsed = (total % period) as u16;
                total / period
            };
            if let (State::Sick, Some(loss)) = (*state, *loss) {
                let cause = if *is_secret { Cause::Unknown } else { Cause::Disease };
                tolls.push((count(u32::from(DAY_HOURS) * HOUR_MINUTES), cause, loss, *is_untold));
            } else if let Lasts::Hours(left) = lasts {
                *left = left.saturating_sub(count(HOUR_MINUTES).try_into().unwrap_or(u16::MAX));
            }
        }
        let mut events = self.shed(|condition| match condition.lasts {
            Lasts::Rounds(_) | Lasts::Hours(0) => true,
            lasts => lasts == Lasts::Fight && !is_fighting,
        });
        tolls.sort_by_key(|(.., is_untold)| *is_untold);
        for (days, cause, loss, is_untold) in tolls {
            for _ in 0..days {
                events.extend(if self.hp > 0 {
                    self.through(is_untold, |it| it.hurt(cause, loss, dice))
                } else {
                    break;
                });
            }
        }
        events
    }

    /// Each whole day of rest gives a PV back, unless there is a disease.
    pub fn recover(&mut self, hours: u16) -> Option<Event> {
        let days = i32::from(hours / DAY_HOURS);
        if days == 0 || self.is(State::Sick) || self.is(State::Dead) {
            return None;
        }
        (self.hp < self.max_hp).then(|| self.heal(days, None))
    }

    /// A rest off the table's clock. A poison that the GM hides is theirs to count.
    pub fn rest(&mut self, hours: u16, dice: &mut impl Roller) -> Vec<Event> {
        let mut events = self.count_hours(u32::from(hours) * HOUR_MINUTES, false, dice);
        events.extend(self.recover(hours));
        events
    }
}
