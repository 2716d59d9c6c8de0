# Game time, and the effects that it runs.

time =
    .minutes = { $n } min
    .hours = { $n } h
    .hours-minutes = { $hours } h { $minutes }
    .days = { $n } { $n ->
        [one] day
       *[other] days
    }
    .both = { $days } { $rest }
    .moment = Day { $day }, { $hour }:{ $minutes }
time-bad-span = “{ $typed }” is not a duration from 1 minute to { $days } days. Try `30 min`, `1h30` or `2 days`.
time-bad-moment = “{ $typed }” is not a time. Try `day 2, 14:30`, `6 pm` or `in 3 h`.
time-last-day = The clock stops at day { $day }.

## The clock

cmd-clock = clock: See the game's day and hour or, as a GM, advance them
    .advance = advance: By how much: 30 min, 2h, 1h30, 1 day
clock =
    .open = Clock
    .title = The clock
    .face = { $day ->
        [yes] ☀️
       *[no] 🌙
    } **{ $now }**
    .unknown = The GM is not showing the time.
    .unset = It starts at **{ $now }**, and shows on the board once you set or advance it.
    .step = +{ $span }
    .typed = Advance…
    .advance = Advance the clock
    .by = By how much, or until when
    .by-example = 1h30, 2 days, until 6 pm
    .set = Set
    .setting = Set the clock
    .now = It is now
    .now-hint = Changing this runs no effect and fires no reminder.
    .start = Start
    .start-hint = Where Wind back takes the clock.
    .steps = Its buttons
    .hidden = Hidden from the players
    .wind-back = Wind back
    .deadline = Deadline
    .deadline-hint = Leave it blank to lift the deadline.
    .deadline-example = The moon falls
    .when = When
    .when-example = day 3, 6:00, or in 2 h
    .what = What
    .remind = Reminder
    .remind-hint = Only GMs read it, when the clock passes that hour.
    .drop = Delete a reminder…
clock-advanced = { $now } (+{ $span })
clock-set = 🕰️ The clock is set: { $now }
clock-wound-back = ⏪ Time runs backwards: { $now }
clock-at-start = The clock is already at its start.
clock-steps-limit = There is room for { $limit } buttons.
deadline =
    .nameless = Deadline
    .ahead = ⏳ { $name }: **{ $left }** left
    .reached = ⌛ { $name }: **time is up**
deadline-lifted = ⏳ { $name }: lifted
deadline-undated = A deadline needs a time.
reminder = ⏰ **{ $at }** · { $text }
reminder-set = Reminder set for { $at }: { $text }
reminder-dropped = Reminder deleted: { $text }
reminder-limit = A table keeps { $limit } reminders at most. Delete one first.

## Effects

effects =
    .open = Effects
    .title = ✨ Effects
    .none = Nothing is running. An effect lasts a time, some rounds or an evening, and may wound or heal as it goes.
    .add = Add
    .add-from = Add ({ $first }…)
    .end = End…
    .reveal = Reveal to the table…
    .round = A round passes
    .new = A new effect
    .name = Name
    .name-example = Poison
    .on = On
    .table = Nobody in particular
    .lasts = Lasts
    .lasts-hint = Leave it blank to end it yourself.
    .lasts-example = 2 rounds, 30 min, the evening
    .tick = Wounds or heals
    .tick-hint = − wounds and + heals, at each interval.
    .tick-example = -1 every 5 min, +2 a round
    .hidden = Hidden from the players
effect-lasts =
    .time = { $time }
    .rounds = { $n } { $n ->
        [one] round
       *[other] rounds
    }
    .evening = this evening
effect-hp = { $heals ->
        [yes] +{ $hp }
       *[no] −{ $hp }
    } HP
effect-tick =
    .time = { $hp } / { $time }
    .round = { $hp } / round
effect-course =
    .bare = { $name }
    .with = { $name } ({ $terms })
effect-on =
    .someone = ✨ **{ $who }** · { $news }
    .table = ✨ { $news }
effect-secret = 🔒 { $effect }
effect-untold = 🔒 { $news }
effect-ended = { $effect } wears off.
effect-fells = ☠️ **{ $who }** falls.
effect-round = 🔁 A round passes.
effect-felt =
    .figure = { $effect }: **{ $hp }**
    .left = { $news } → { $health }
    .vague = { $effect } { $heals ->
        [yes] does some good.
       *[no] takes its toll.
    }
effect-bad-length = “{ $typed }” does not say how long. Try `2 rounds` (up to { $rounds }), `30 min` or `the evening`.
effect-bad-tick = “{ $typed }” needs hit points, from 1 to { $most }, and an interval. Try `-1 every 5 min` or `+2 a round`.
effect-too-many-ticks = Effects would take turns more than { $limit } times. Advance by less, or end one of them first.
