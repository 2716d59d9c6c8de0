# Yaht-6: its words, rolls and loot.

game-yaht6 = Yaht-6 (Carnival of Time)
help-yaht6 =
    Type `/play`: it posts the table's board, and the rest is done by touch.

    {"**"}Roll** throws five dice. Throw again those that you do not want, twice at most, then accept.
    {"**"}Sheet** makes your character, then holds its hearts, gear and rupees.
    {"**"}GM** names the GM, who then runs checks, foes and loot from it.
    {"**"}More** has free dice, odds, the log, undo and the rules.

    🔴 Power wants a high sum, 🟢 Magic a low one, 🟡 Dexterity equal faces, 🔵 Talent a run. The fewer dice you hold, the larger your premium.
    -# **Menu**, under a message, opens the same four. Commands such as `/roll` work too.

## Words

attribute =
    .power = Power
    .magic = Magic
    .dexterity = Dexterity
    .talent = Talent
virtue =
    .strength = Strength
    .wisdom = Wisdom
    .courage = Courage
profile =
    .balance = Balance
    .physical = Physical
    .mental = Mental
    .soul = Soul
element =
    .fire = Fire
    .lightning = Lightning
    .frost = Frost
aid =
    .balance-1 = Balance 1
    .balance-2 = Balance 2
    .physical-1 = Physical 1
    .physical-2 = Physical 2
    .mental-1 = Mental 1
    .mental-2 = Mental 2
    .soul-1 = Soul 1
    .soul-2 = Soul 2
aid-effect =
    .balance-1 = three rerolls instead of two.
    .balance-2 = four rerolls and a sixth die; one die is dropped at the end.
    .physical-1 = any 1 or 2 can be rerolled for free, as often as you like.
    .physical-2 = any 1 or 2 can be turned into a 6.
    .mental-1 = +1 or -1 on one die of a group, which ends the roll.
    .mental-2 = lower the dice of one group as you like, which ends the roll.
    .soul-1 = the premium grows with each throw: +4, +6, +10 (half with one saved die).
    .soul-2 = the premium is +8, +12, then a critical success (+4, +6, +10 with one saved die).
aid-line = { $aid }: { $effect }
hearts = { $icons } { $figure } HP
vulnerability = { $kind ->
        [fire] 🔥
        [lightning] ⚡
       *[frost] ❄️
    } { $element } **{ $percent }%**
heading-attributes = Attributes
standing = Virtue **{ $virtue }** · Vice **{ $vice }**
standing-cursed = { $ranks } · ☠️ cursed value **{ $cursed }**, mandatory value **{ $mandatory }**
die-dead = the dead die
die-live = { $saved ->
        [yes] saved { $face }
       *[no] { $face }
    }
peek = 👁 Peek
peek-refused = This is a secret of the GM's. They will tell you what happens.
refresh = Refresh

## Typing

typed-attribute = The word "{ $typed }" is not an attribute. Name Power, Magic, Dexterity or Talent, in full or shortened, as in `dex+pow`.
typed-base = I cannot read the base "{ $typed }". Give one whole number from 0 to { $most }, as in `20`, or one for each attribute, as in `pow=30 dex=16`.
typed-difficulty = I cannot read the difficulty "{ $typed }". Use whole numbers from 0 to { $most }: `20`, one for each attribute as in `16 30`, or up to { $tiers } tiers as in `22/26/30`.
typed-difficulty-count = That makes { $figures } difficulties for { $attributes } { $attributes ->
        [one] attribute
       *[other] attributes
    }. Give one for all, or one for each. Tiers take slashes, as in `22/26/30`.

## Rolls

cmd-roll = roll: Throw five dice, hold some, reroll the rest
    .attributes = attributes: What the roll is graded on, as in dex+pow (all four by default)
    .action = action: What you are trying to do
    .profile = profile: A profile other than your sheet's
    .rank = rank: A Virtue rank other than yours
    .base = base: Bases other than your sheet's: 20, or pow=30 dex=16
    .item = item: The item that you use
    .boost = boost: Degrees gained from Sound waves or Perfect Dark
    .visibility = visibility: Who sees the roll (everyone by default)
roll-title = { $private ->
        [yes] 🤫
       *[no] 🎲
    } { $who }
roll-title-dead = 🪦 { $who } (dead)
roll-title-ghost = 👻 { $who } (ghost)
roll-action = *{ $action }*
roll-item = 🗡️ With { $item }
roll-with-weapon = 🗡️ With my weapon
roll-dead-die = ☠️ Vice 1: one die is dead
roll-curse = ☠️ Cursed value **{ $cursed }** · mandatory value **{ $mandatory }**
roll-boost = ⬆️ +{ $degrees } { $degrees ->
        [one] degree
       *[other] degrees
    }
roll-no-criticals = No criticals
roll-remarks = ✏️ { $remarks }
remark =
    .profile-typed = profile overridden
    .rank-typed = rank overridden
    .base-typed = base overridden
    .boost-capped = boost limited to the sheet's perks
    .average-bases = no sheet, so the average character's bases
    .made-by-gm = rolled by the GM
roll-action-changed = ⚠️ GM: the action has changed.
roll-dropped = Dropped: { $die }
roll-result = { $attribute } { $degree } · **{ $sum }**{ $critical ->
        [success] {" "}✨ critical success
        [failure] {" "}💥 critical failure
       *[none] {""}
    }
roll-mandatory-missing = ⚠️ No { $face }: the mandatory value is missing.
roll-mandatory-failure = 💥 **Critical failure**: no { $face }
roll-outcome = **{ $total }**
roll-outcome-critical = { $critical ->
        [success] ✨ **Critical success**
       *[failure] 💥 **Critical failure**
    }
roll-outcome-judged = **{ $total }** { $success ->
        [yes] ✅
       *[no] ❌
    } { $count ->
        [1] { $success ->
            [yes] success
           *[no] failure
        }
       *[other] { $reached }/{ $count } tiers
    }
roll-sum = { $sum }
roll-sum-against = { $sum } · difficulty { $difficulty }
roll-sum-hidden = { $sum } · hidden difficulty
roll-progress = Throw { $throw } · { $left ->
        [0] no reroll left
        [one] { $left } reroll left
       *[other] { $left } rerolls left
    }
roll-saved = save: { $saved }
ending =
    .accepted = Final result
    .abandoned = Abandoned: a plain failure
    .lapsed = Lapsed after 12 hours: a plain failure
roll-advice-first = Tap the dice to keep, then Reroll.
roll-advice-lowering = Step each die down (after 1 it starts over), then Accept.
roll-reroll = Reroll
roll-throw-menu = Dice to throw again…
roll-throw-die = { $face } (die { $place })
roll-again = Again
roll-not-a-retry = -# A free roll: it does not count for the GM's check.
roll-one-at-a-time = A roll is already open: finish it before starting another.
roll-resume = Post its card again
move-reroll = Reroll ({ $left })
move-accept = Accept
move-abandon = Abandon
move-drop = Drop { $die }
move-mend = { $free ->
        [yes] Free reroll: { $die }
       *[no] Turn { $die } into 6
    }
move-mend-all = { $free ->
        [yes] Free reroll: all unheld 1s and 2s
       *[no] Turn unheld 1s and 2s into 6s
    }
move-nudge = Finish: { $from } → { $to }
move-pick-group = Lower the { $face }s
move-step = Die { $place }: { $from } → { $to }
roll-choose-drop = Drop another die
roll-change-aim = Change attributes
roll-change-either = Change attributes or item
roll-change-armed = { $weapon }? Other attributes?
roll-earlier = Before:
roll-change-item = Use an item
roll-no-item = No item
roll-no-such-item = There is no "{ $item }" on the sheet. Pick one of the suggestions, or add it with `/item add`.
roll-still-open = This roll is still open: finish it before starting another.
roll-previous-lapsed = The previous roll was left for 12 hours, and lapsed as a failure.
roll-blind = 🙈 Blind roll: only the GM sees the result.
roll-blind-result = 🙈 rolled blind
roll-reveal = Reveal
roll-revealed = **{ $who }** reveals a private roll.
roll-tell-gm = Show the GM
roll-told-gm = 🤫 This roll is now at the top of `/gm screen`, and nothing was posted. Give the GM a quiet word.
roll-private-run = { $over ->
        [yes] Private rolls between two public ones, this one included: **{ $n }**.
       *[no] Private rolls since the last public one, this one included: **{ $n }**.
    }
roll-base-kept-secret = The roll is public, and the base that you typed stays secret.
roll-who = **{ $who }**
roll-who-for = **{ $who }** ({ $action })
log-roll = 🎲 { $who } rolls { $dice }: { $results }
log-roll-revealed = Revealed: { $roll }
log-roll-tallied = { $roll } · { $tally }

## Loot

cmd-loot = loot: Throw loot dice, and credit the sheet
    .dice = dice: How many loot dice
    .player = player: For a GM, who gets the loot
loot-title = 💰 Loot for { $who } · { $dice } { $dice ->
        [one] die
       *[other] dice
    }
loot-rupees = { $n } { $n ->
        [one] rupee
       *[other] rupees
    }
loot-hearts = { $n } { $n ->
        [one] heart
       *[other] hearts
    }
loot-fairies = { $n } { $n ->
        [one] fairy
       *[other] fairies
    }
loot-nothing = nothing
loot-total = In all: **{ $found }**
loot-purse = 💎 Purse: { $n } { $n ->
        [one] rupee
       *[other] rupees
    }
loot-no-sheet = -# There is no sheet to credit. Make one with `/character create`.
loot-fairy = Fairy
loot-fairy-of = Fairy ({ $hp } HP)
loot-fairies-lost = The inventory has no room, so the fairies fly off.
loot-take = ❤️ Take hearts ({ $n } left)
loot-taken = **{ $who }** absorbs { $n } { $n ->
        [one] heart
       *[other] hearts
    }: { $hearts }
loot-cannot-take = { $healable ->
        [yes] **{ $who }** already has a full bar.
       *[no] Nothing can heal **{ $who }**.
    } Leave these to someone else.
log-loot = 💰 **{ $who }** loots with { $dice } { $dice ->
        [one] die
       *[other] dice
    }: { $found }
count-rupees-looted = { $n } { $n ->
        [one] rupee
       *[other] rupees
    } looted
