# Addons: its words, cards and refusals.

game-addons = Addons
help-addons =
    Type `/play`, and play by touch once a GM has chosen Addons with **Game**. **Sheet** makes your character, and rolls any skill less a d20. Accept a failure to feed the common pot, or refuse it and throw d6s, then spend your successes on the card. The GM asks for tests, and keeps the pot, the gauges and the NPCs.
    `/addons roll score:12` needs no sheet.

## Words

addons-level =
    .hopeless = hopeless
    .amateur = amateur
    .professional = professional
    .brute = brute
addons-mode =
    .strict = strict
    .supple = supple
    .successes-too = successes too
    .strict-successes-too = strict with successes too
addons-dimension =
    .emotional = emotional
    .physical = physical
    .spiritual = spiritual
addons-kind =
    .addon = addon
    .desagrement = désagrément
    .item = temporary item
    .calamity = calamity
addons-part =
    .duration = duration
    .zone = zone
addons-powa =
    .range = range
    .targets = targets
    .zone = zone
    .duration = duration
addons-unit =
    .days = days
    .hours = hours
    .minutes = minutes
    .seconds = seconds
addons-span = { $n } { $unit ->
        [days] d
        [hours] h
        [minutes] min
       *[seconds] s
    }
addons-successes = { $n } { $n ->
        [one] success
       *[other] successes
    }
addons-failures = { $n } { $n ->
        [one] failure
       *[other] failures
    }
addons-uses = { $n } { $n ->
        [one] use
       *[other] uses
    }
addons-pouvoir = { $n } Pouvoir
addons-both = { $first } and { $second }
addons-two-lines =
    { $first }
    { $second }
addons-text = { $text }
addons-about = For **{ $who }**: { $why }
addons-for = { $what } for { $whom }
addons-placed = { $what } ({ $place })
addons-skill = { $category } · { $dimension }
addons-score = Score
addons-trait = { $name } { $value }
addons-desagrement = 🩹 { $name } { $value }
addons-calamity = ☠️ { $name } { $value }
addons-item = { $name } +{ $value } ({ $details })
addons-permanent = permanent
addons-permanent-wear = permanent, loses a point in { addons-uses }
addons-zone = zone of { $metres } m
addons-shift = { $name } { $from } → { $gone ->
        [yes] { $to }, gone
       *[no] { $to }
    }

## The roll

addons-aim-threshold = Threshold { $threshold }
addons-aim-improve = To { addons-aim-verb } **{ $name }**: threshold { $threshold }
addons-aim-help = To { addons-aim-verb } **{ $name }** for **{ $whom }**: threshold { $threshold }
addons-aim-verb = { $ill ->
        [yes] heal
       *[no] raise
    }
addons-aim-resist = Against ☠️ **{ $name }**: threshold { $threshold }
addons-aim-closed = To raise or heal a trait
addons-critical-d6 = Exactly zero: threshold { $threshold } + d6 `{ $d6 }`
addons-critical-veiled = Exactly zero: d6 `{ $d6 }`
addons-verdict-critical-spare = 🌟 Critical: { addons-successes } to spare
addons-attack = An attack
addons-attack-of = Attack by { $name }
addons-attacks = { $name } attacks: { $skill }
addons-aim-defend = 🛡️ { $attack }: { $secret ->
        [yes] secret threshold
       *[no] threshold { $threshold }
    }
addons-hurt-more = Add to the harm (+{ $n })
addons-fumble = 💥 Fumble: two more failures.
addons-verdict-critical = 🌟 Critical: { addons-successes }
addons-verdict-success = ✅ { addons-successes }
addons-verdict-short = ⚠️ { addons-successes }, { $threshold } needed
addons-verdict-failure = ❌ { addons-failures }
addons-accept-or-refuse = Accept the failure and narrate it, or refuse it and add d6s to the difference.
addons-to-spend = { $sheet ->
        [yes] Left to spend: **{ addons-successes }**, here or from the sheet.
       *[no] Past the threshold: **{ addons-successes }**.
    }
addons-to-play-out = Left to play out: **{ addons-failures }**.
addons-carried = -# Carried over from earlier rolls: { addons-failures }.
addons-pot-holds = Common pot: { $n } d6
addons-reserve = Pouvoir: { $n }
addons-accept = Accept (+{ $n } d6 to the pot)
addons-refuse = Refuse: { $dice } d6{ $drawn ->
        [0] {""}
       *[other] , { $drawn } from the pot
    }
addons-draw = +{ $n } d6 from the pot
addons-details = Details and choices
addons-reopen = Go back to a roll…
addons-no-dice = No dice ({ $n } Pouvoir)
addons-deciding = -# ⏳ Still deciding.
addons-keep = Keep this result
addons-suffer = Suffer the calamity
addons-fill = Fill the gauge (+{ $n })
addons-buy = +1 success (1 Pouvoir)
addons-bank = Keep as Pouvoir (+{ $n })
addons-flourish = Put into the action
addons-narrate = Leave to the story ({ addons-failures })
addons-hasten-with-success = Halve the delay (1 success)
addons-new-desagrement = New désagrément
addons-desagrement-examples = Sprain, Dread, Burn…
addons-improve-menu = Raise or heal…
addons-worsen-menu = Damage or aggravate…
addons-drop-menu = Make room for the calamity: give up…
addons-pass-menu = Name who speaks next (+1 Pouvoir for them)…

## What happened

addons-rolled = 🎲 **{ $who }**, { $what }: { $score } − { $d20 }, { $result }
addons-rolled-closed = 🎲 **{ $who }**: { $result }
addons-noted = 🔒 **{ $who }** notes a change on the sheet.
addons-helped = 📈 **{ $who }** helps **{ $whom }**, whose sheet has the details.
addons-threw = 🎲 **{ $who }** throws d6s ({ $faces }){ $drawn ->
        [0] {""}
       *[other] , { $drawn } of them from the pot
    }: { $result }
addons-arrived = 🫙 **{ $who }** joins the game and brings { $n } d6 to the pot.
addons-three-fumbles = 💥 Three fumbles in a row: the pot gains { $n } d6, and someone else must speak next.
addons-used-up = **{ $who }** loses { $name }, which is used up.
addons-accepted = 🫙 **{ $who }** accepts the failure: { $n } d6 for the pot.
addons-kept = **{ $who }** leaves it at that.
addons-bought = ⚡ **{ $who }** buys a success for 1 Pouvoir.
addons-banked = ⚡ **{ $who }** gains { $n } Pouvoir, and now has { $total }.
addons-absorbed = ⚡ **{ $who }** has a debt of Pouvoir, which absorbs { addons-successes } (total: { $total }).
addons-flourished = 💪 **{ $who }** puts { addons-successes } into the action: { $level } level.
addons-flourished-more = 💪 **{ $who }** adds { addons-successes } to the action.
addons-parried = 🛡️ **{ $who }** fends off the attack.
addons-struck = 💢 The attack lands: { addons-failures } for **{ $who }**.
addons-your-turn = 🗣️ The floor is yours, with 1 Pouvoir.
addons-narrated = 🎭 **{ $who }** leaves { addons-failures } to the story.
addons-improved = 📈 **{ $who }**: { $what } ({ $price }).
addons-worsened = 📉 **{ $who }**: { $what } ({ $price }).
addons-resisted = 🛡️ **{ $who }** escapes the calamity: { $name }.
addons-suffered = **{ $who }** suffers a calamity: { $what }.
addons-passed = 🗣️ **{ $who }** hands over to **{ $next }**, who gains 1 Pouvoir.
addons-moved = ↔️ **{ $who }** moves an addon for { $n } Pouvoir: { $what }.
addons-failed = 🫙 **{ $who }** fails on purpose: { $price }.
addons-bought-failures = { addons-failures } for { $n } Pouvoir, and { $n } d6 for the pot
addons-crafted = 🧪 **{ $who }** creates { $what }. Cost: { $price }.
addons-effect = Range { $range } m · { $targets } { $targets ->
        [one] target
       *[other] targets
    } · zone { $zone } m · { $duration }
addons-feat =
    ⚡ **{ $who }** succeeds with no dice: { addons-successes }, { $level } level. Cost: { $price }.
    { $reach }
addons-forgone = ⚡ **{ $who }** succeeds without rolling ({ $price }).
addons-stretched =
    ⚡ **{ $who }** adds powas to the action. Cost: { $price }.
    { $reach }
addons-artefact-borne = 💍 **{ $bearer }** bears the artefact **{ $name }** +{ $value }, whichever character they play.
addons-artefact-gone = 💍 The artefact **{ $name }** leaves the game.
addons-artefact-named = the artefact **{ $name }** +{ $value }

## The sheet

addons-created = 📝 **{ $who }** is the new Addons character of { $player }.
addons-sheet-heading = ⚡ Pouvoir: **{ $pouvoir }**
addons-sheet-skill = **{ $skill } { $score }** ({ $dice } d6): { $traits }
addons-sheet-empty = No addon yet: every skill is at 0.
addons-sheet-calamities = **Calamities**
addons-sheet-items = **Temporary items**
addons-sheet-artefacts = **Artefacts**
addons-roll-menu = Roll a skill…
addons-skill-example = Elf 7, Longbow 3, Sprain -2
addons-skill-written = { $skill } **{ $score }** ({ $empty ->
        [yes] empty
       *[no] { $traits }
    })
addons-added = 📝 **{ $who }**: { $what }.
addons-edited = 📝 **{ $who }**: { $before } → { $after }.
addons-removed = 📝 **{ $who }** loses { $what }.
addons-pouvoir-set = ⚡ **{ $who }**: Pouvoir { $from } → **{ $to }**.

## The table

addons-pot = 🫙 The common pot holds **{ $n } d6** (players: { $players }; mode: { $mode }).
addons-settings =
    ⚙️ Addons is played in **{ $mode }** mode, { $fumbles ->
        [yes] with
       *[no] without
    } fumbles.
    Categories: { $categories }.
addons-odds-title = Odds with a score of { $score }
addons-odds-line = Threshold { $threshold }: **{ $alone }**, or { $helped } with d6s
addons-odds-rest =
    Critical: { $critical } · Failure on the d20: { $failure }
    -# "With d6s": throwing all those that { $mode } mode allows, from a pot that has enough, and spending no Pouvoir.

## Gauges

addons-gauges = Gauges
addons-gauges-hint = -# Open one with `/addons gauge name`.
addons-gauge-secret = 🔒 { $full ->
        [yes] Secret gauge, now full.
       *[no] Secret gauge.
    }
addons-fill-with-pouvoir = +1 (1 Pouvoir)
addons-hasten-with-pouvoir = Halve the delay (1 Pouvoir)
addons-peek = Peek (GM)
addons-gauge-set = 📊 The gauge **{ $name }** has been { $new ->
        [yes] opened
       *[no] changed
    }.
addons-gauge-removed = 📊 The gauge **{ $name }** has been deleted.
addons-gauge-lower = -# The gauge **{ $name }** is now further down.
addons-poured = 📊 **{ $who }** adds { addons-successes } to the gauge **{ $name }**.
addons-leapt = 🌟 The critical carries the gauge **{ $name }** on to { $to }.
addons-drained = 📉 **{ $who }** sets the gauge **{ $name }** back by { addons-failures }.
addons-hastened = ⏳ **{ $who }** halves the delay of the gauge **{ $name }**.
addons-tier-reached = 🚩 **{ $name }** reaches tier { $tier }.
addons-gauge-full = 🏁 The gauge **{ $name }** is full.

## Refusals

addons-no-character = { $own ->
        [yes] You have no Addons character at this table. Create one with **Sheet** or `/addons create`: with no sheet, you can only roll a `score`, alone or for a `gauge`.
       *[no] There is no Addons character for **{ $player }** at this table. Create one with `/addons create`.
    }
addons-roll-elsewhere = The last roll was made in another channel or thread. Ask for it there, or name a skill to roll here.
addons-unknown-character = The name **{ $name }** matches no Addons character in play, or several. Pick a name among the suggestions.
addons-unknown-skill = The name **{ $name }** matches no skill, or several. Give a category and a dimension (emotional, physical or spiritual), or pick a suggestion.
addons-unknown-trait = The trait **{ $name }** is not on the sheet. Pick a name among the suggestions.
addons-unknown-artefact = There is no artefact called **{ $name }**. A GM creates it by naming the `player` who bears it.
addons-unknown-gauge = The name **{ $name }** matches no gauge, or several. `/addons gauge` lists them.
addons-name-taken = The name **{ $name }** is already on the sheet. Choose another name.
addons-separator = Commas and semicolons separate the names in a list. Write **{ $name }** without any.
addons-name-blank = A name is missing. Write it before its value, as in "Elf 7".
addons-name-too-long = A name is too long. Shorten it to { $limit } characters.
addons-no-value = The trait **{ $typed }** needs a value from -9 to 9 after its name, as in "Elf 7" or "Sprain -2".
addons-value-out-of-range = For this kind ({ $kind }), give a value from { $least } to { $most }.
addons-out-of-range = A figure is out of range. It must be from { $least } to { $most }.
addons-second-desagrement = A skill holds only one désagrément. Aggravate the one that it has, or choose another skill.
addons-not-crowded = Room has already been made: there is no item left to give up.
addons-not-a = The trait **{ $name }** is not of the kind needed here ({ $kind }). Pick a name among the suggestions.
addons-at-limit = The trait **{ $name }** cannot go that far. Ask for fewer points, or choose another trait.
addons-already-there = The addon **{ $name }** is already under that skill. Choose another one.
addons-where = Say where **{ $name }** goes: a `skill` for an addon or a désagrément, or else a `kind`.
addons-option-unfit = An option does not fit this kind ({ $kind }): `skill` is for addons and désagréments, `uses` for temporary items.
addons-unchanged = That leaves { $what } as it is. Give a new `value`, or another option.
addons-people-missing = The options `value` and `skill` are those of the character's people. Name the `people` too.
addons-new-what = The trait **{ $name }** is not on the sheet. { $better ->
        [yes] For a new addon, give its `skill`; for a temporary item, use `/addons craft`.
       *[no] For a new désagrément, give its `skill`; for a calamity, set `calamity`.
    }
addons-roll-what = Give one thing to roll: a `score`, a `skill`, or two things in `combine` and `with`.
addons-roll-for-what = With `for`, name the ally's trait in `improve`.
addons-gift-too-large = Pouvoir is the GM's to give. Add { $most } at most, or ask a GM.
addons-odds-what = Give either a `score` or a `skill`.
addons-roll-one-aim = A roll has one aim: `gauge`, `improve` or `calamity`. The first two take no `threshold`.
addons-not-combinable = The trait **{ $name }** cannot be combined. Choose an addon or an item worth at least 1.
addons-combination-of-two = A combination is two different things and no more. Leave out `items`, or roll a `skill`.
addons-bonus-full = The items before **{ $name }** already give the highest bonus, +9. Leave it out.
addons-illegal = That is no longer possible on this roll. Choose among what its card now offers.
addons-pot-too-low = The pot is down to { $left } d6. Choose among what the card now offers.
addons-not-enough = That costs { $cost }, but your spare successes and Pouvoir only come to { $have }. Aim lower, or win successes with a roll.
addons-too-little-pouvoir = That costs { $cost } Pouvoir, and you have { $have }. Aim lower, or keep a roll's spare successes as Pouvoir.
addons-too-few-failures = The cost in failures is { $cost }, and the last roll has { $have } left. Set `pouvoir` to buy them, or write the change with `/addons edit`.
addons-too-many-powas = Powas asked: { $asked }; allowed: { $allowed }. A successful roll allows 1 to 4, depending on its level, and each success bought with Pouvoir allows one. Ask for fewer.
addons-beyond-reach = That is beyond the powa table ({ $powa }). Ask for { $most } at most.
addons-no-gauge = This table has no gauge. A GM opens one with `/addons gauge name objective`.
addons-bad-tier = The tier **{ $typed }** must start with its number of successes, as in "5 back door, 10 palace".
addons-too-many-tiers = A gauge has { $limit } tiers at most. Leave some out.
addons-tier-out-of-order = Give tiers that all differ and rise from 1 to the objective ({ $objective }).
addons-no-delay = This gauge has no delay left to halve. Fill it instead.
addons-categories-invalid = Give eight different names of 24 characters at most, with commas between them.
addons-undecided = Your last roll awaits your decision, on its card.
addons-awaits-gm = Your last roll awaits the GM's ruling.
addons-crowded-first = A calamity has taken the place of an item of **{ $who }**. Choose which to give up on the sheet first.
addons-no-room = The { $slots } slots for temporary items and calamities are taken. Erase an item from the sheet.
addons-too-many-addons = A skill holds three addons at most. Choose another skill, or erase one.
addons-feat-what =
    Buy successes, name a target, or ask for more than what is free:
    { $reach }
addons-nothing-to-spread = Your last roll is not a successful action that could reach a target. Buy successes instead.
addons-move-too-dear = Moving **{ $name }** to another skill costs { $cost } Pouvoir, and the sheet has { $have }. A GM can correct the sheet for free.
addons-gauge-already-full = This gauge is already full. A GM can raise its objective.
addons-gauge-what = A new gauge needs a name, and an objective or tiers.
addons-bad-delay = Give a number and its unit, as in "3 d", "2 h" or "30 min".
