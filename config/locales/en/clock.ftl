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
