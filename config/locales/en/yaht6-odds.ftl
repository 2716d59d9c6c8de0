# Yaht-6: odds, hints and reviews.

strategy =
    .keep-sixes = Keep the 6s
    .keep-fives-and-sixes = Keep the 5s and 6s
    .keep-ones = Keep the 1s
    .keep-ones-and-twos = Keep the 1s and 2s
    .largest-group = Keep the largest group
    .all-groups = Keep every group
    .largest-group-or-full = Keep the largest group, or a full house
    .reroll-duplicates = Reroll duplicates
    .reroll-duplicates-and-ends = Reroll duplicates, 1s and 6s

## /odds

cmd-odds = odds: Your exact chances at Yaht-6, with the best play
    .attributes = attributes: The roll's attributes, such as dex+pow
    .difficulty = difficulty: 20, one per attribute (16 30) or tiers (22/26/30); leave it out for a chart
    .profile = profile: Another profile than your sheet's
    .rank = rank: Another Virtue rank than yours
    .base = base: Other bases than your sheet's: 20, or pow=30 dex=16
    .compare = compare: Chart the three Virtue ranks, or the book's strategies against the best play
    .item = item: The item that you would use
    .boost = boost: Degrees gained from Sound waves or Perfect Dark
    .criticals = criticals: Whether criticals count (they do by default)
    .player = player: Whose chances (yours by default)
    .share = share: Show them to the whole channel
odds-comparison =
    .ranks = Ranks
    .strategies = Strategies
odds-panel = Pick the attributes of the roll, to see your chance at each difficulty.
    .open = Odds
    .aim = One attribute or more…
odds-title = 📊 Odds · { $who }
odds-base = { $attribute }, base **{ $base }**
odds-no-aid = No aid
odds-pair-to-come = ☠️ Vice 2, averaged over the 36 pairs of values
odds-average-bases = No sheet, so the average character's bases
odds-against = 🎯 Difficulty { $difficulty }: **{ $chance }**
odds-best-play = -# { $tiers ->
        [one] With the best play.
       *[other] With the best play for each tier. What follows is for the first.
    }
odds-best-mean = { $attributes ->
        [one] Playing for the best total: **{ $mean }** on average
       *[other] Playing for the best sum of totals: **{ $mean }** on average
    }
odds-criticals = ✨ Critical success { $success } · 💥 critical failure { $failure }
odds-abandoned = 🏳️ Best abandoned in { $chance } of rolls
odds-usual-totals = { $attribute }: 8 totals in 10 are from { $low } to { $high }, median { $median }
odds-by-difficulty = Chance of success, in %:
odds-column-difficulty = Diff.
odds-any-difficulty = Any
odds-axis-difficulty = Difficulty
odds-optimal = The best play for each difficulty
odds-rank = { $profile }, Virtue { $rank }
odds-rank-tag = V{ $rank }
odds-key = {"**"}{ $tag }** · { $name }
odds-key-against = { $key }: **{ $chances }** against { $difficulty }
odds-ranks-need-profile = Ranks only matter with a profile. Add the `profile` option, or make a character with `/character create`.
odds-strategies-need-one = Each of the book's strategies serves one attribute. Name just one to compare them.

## For the GM

cmd-gm-odds = odds: Find the difficulty that gives a player a certain chance
    .attributes = attributes: The roll's attributes, such as dex+pow
    .chance = chance: The chance of success that you want, in %
    .player = player: For whom (each player by default)
    .criticals = criticals: Whether criticals count (they do by default)
odds-gm-chances = 📊 Chances with the best play, before any item or boost:
odds-gm-wanted = 📊 { $attributes }: the difficulty for a { $chance }% chance, with the best play
odds-gm-who = { $sheet ->
        [yes] **{ $who }**
       *[no] **{ $who }** (no sheet)
    }
odds-gm-armed = ↳ with { $weapon }
odds-gm-line = { $who }: { $answer }
odds-gm-around = {"**"}{ $easier }** gives { $above }, { $harder } gives { $below }
odds-gm-at-best = { $chance } at best, because of critical failures
odds-gm-at-worst = { $chance } at worst, because of critical successes
odds-gm-nobody = Nobody has played at this table yet. Name a `player`, or try `/odds` with a `base`.

cmd-gm-hints = hints: Allow or forbid hints on roll cards
    .allowed = allowed: Whether players may ask for the best move, and review their rolls
odds-hints-set = { $allowed ->
        [yes] 💡 Hints are allowed: new rolls have a **Hint** button, then **Review** once they end.
       *[no] 💡 Hints are off: the betting is all yours.
    }

## Hints and reviews

odds-hint-button = { $open ->
        [yes] 💡 Hint
       *[no] 🔍 Review
    }
odds-hints-off = Hints are off at this table. A GM can allow them with `/gm hints`.
odds-goal-meet = Goal: { $targets }. Each figure is the chance of success, with the best play afterwards.
odds-goal-mean = Goal: the best { $count ->
        [one] total
       *[other] sum of totals
    } ({ $attributes }). Each figure is its mean, with the best play afterwards.
odds-target = { $total } in { $attribute }
odds-throw = {"**"}Throw { $throw }** · { $dice }
odds-plan-reroll-all = Reroll everything
odds-plan-keep = Keep { $kept }, reroll { $thrown }
odds-plan-drop = Drop { $die }, then accept
odds-plan-turn = Finish by turning { $from } into { $to }
odds-rated = { $plan }: **{ $value }**
odds-rated-risky = { $rated } (critical failure { $risk })
odds-review-played = { $best ->
        [yes] ✅
       *[no] ▫️
    } { $plan }
odds-review-better = 💡 Better → { $plan }
odds-review-empty = This roll ended before any choice was made.

## The command line

cli-odds = Work out exact odds, with the best play or with one of the book's strategies
    .need = The chance of meeting every need: a difficulty less its base
    .mean = The best expected sum of these attributes' bonuses
    .strategy = The degrees that a fixed strategy gives, such as keep-sixes
    .rerolls = With --strategy: from 0 to 4
    .dice = Start from these dice, the saved ones first, and list the best moves
    .saved = With --dice: how many were held through the last reroll, a dead one included
    .throw = With --dice: the number of their throw, from 1
cli-odds-value = { $measure ->
        [success] Chance of success
       *[mean] Mean bonus
    }, with the best play: { $value }
cli-odds-bonuses = { $attribute }, modifier + premium:
cli-odds-degrees = { $strategy }: degrees of { $attribute } after { $rerolls } { $rerolls ->
        [one] reroll
       *[other] rerolls
    }
cli-odds-one-question = Ask one question: --need power=4, --mean power, or --strategy keep-sixes. --rerolls goes with --strategy alone, and --dice with the other two.
cli-odds-bad-need = I cannot read the need "{ $typed }". Give each attribute once, with a whole number from -{ $most } to { $most }, as in power=4,dexterity=-2.
cli-odds-unknown-strategy = The name "{ $typed }" is not a strategy. Choose among: { $known }.
cli-odds-need-dice = --saved and --throw describe the dice on the table. Give those with --dice.
cli-odds-dice-count = This set-up has { $count } dice, of which one at most is dead (x).
