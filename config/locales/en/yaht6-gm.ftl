# Yaht-6: the GM's tools. Players can read every command's description, so none tells a secret.

cmd-gm = gm: The GM's tools
whole-table = the whole table
player-or-npc = Name either a `player` or an `npc`, and not both.

## Ranks

cmd-gm-virtue = virtue: Set the Virtue rank
    .rank = rank: 0 no aid, 1 minor aid, 2 major aid
    .player = player: For whom (the whole table by default)
cmd-gm-vice = vice: Set the Vice rank
    .rank = rank: 0 none, 1 a dead die, 2 cursed and mandatory values
    .player = player: For whom (the whole table by default)
cmd-gm-curse = curse: Issue a cursed and a mandatory value for the next roll
    .player = player: For whom (the whole table by default)
    .cursed = cursed: The cursed value (drawn by default)
    .mandatory = mandatory: The mandatory value (drawn by default)
gm-virtue = ✨ Virtue rank **{ $rank }** for **{ $who }**.
gm-virtue-effect = { $rank ->
        [0] No aid.
        [1] Each profile has its minor aid.
       *[2] Each profile has its major aid.
    }
gm-vice = ☠️ Vice rank **{ $rank }** for **{ $who }**.
gm-vice-effect = { $rank ->
        [0] No handicap.
        [1] One die is dead in every roll.
       *[2] Every roll has a cursed value and a mandatory value.
    }
gm-curse = ☠️ Next roll for **{ $who }**: cursed value **{ $cursed }**, mandatory value **{ $mandatory }**.
gm-curse-effect = { $same ->
        [yes] The hand needs a { $mandatory }, yet each { $cursed } counts as a dead die.
       *[no] Each { $cursed } counts as a dead die, and a hand with no { $mandatory } fails critically.
    }

## Checks

cmd-gm-check = check: Ask for a roll against a difficulty
    .attributes = attributes: As in dex+pow
    .difficulty = difficulty: 20, one for each attribute (16 30), or tiers (22/26/30)
    .player = player: Who rolls (the whole table by default)
    .hidden = hidden: Hide the difficulty and the verdicts
    .criticals = criticals: False turns criticals off
    .action = action: What is at stake
    .npc = npc: An opponent, whose attribute moves the difficulty
    .perks = perks: What that opponent's perks add
    .blind = blind: Players play the dice, and only GMs see the difficulty, totals and verdicts
cmd-gm-oppose = oppose: Ask two players for an opposed roll
    .attributes = attributes: As in dex
    .challenger = challenger: Who acts
    .defender = defender: Who resists
    .edge = edge: The defender's edge (negative for the challenger's)
    .criticals = criticals: False turns criticals off
    .action = action: What is at stake
cmd-gm-roll = roll: Roll for an absent player or an NPC
    .player = player: The absent player
    .npc = npc: The NPC
    .attributes = attributes: As in dex+pow
    .action = action: What is attempted
    .base = base: Other bases: 20, or pow=30 dex=16
    .boost = boost: Degrees gained
    .visibility = visibility: By default public for a player, private for an NPC
check-title-all = 📣 The GM asks everyone to roll
check-title-one = 📣 The GM asks { $who } to roll
check-title-opposed = ⚔️ { $challenger } against { $defender }
check-difficulty = { $attribute } · difficulty **{ $difficulty }**
check-difficulty-hidden = { $attribute } · hidden difficulty
check-edge = Edge for { $who }: **{ $edge }**
check-rolling = 🎲 **{ $who }** is rolling…
check-open-roll = Open a roll…
check-total = { $attribute } **{ $total }**{ $critical ->
        [success] {" "}✨ critical success
        [failure] {" "}💥 critical failure
       *[none] {""}
    }
check-judged = { $total } { $verdict }
check-answer = **{ $who }**: { $results }{ $changed ->
        [yes] {" "}⚠️ action changed
       *[no] {""}
    }
check-winner = 🏆 **{ $who }** wins on { $attribute }.
check-awaited = ⏳ Waiting for: { $who }
verdict = { $success ->
        [yes] ✅ success
       *[no] ❌ failure
    } ({ $difficulty })
verdict-tiers = { $success ->
        [yes] ✅
       *[no] ❌
    } { $reached }/{ $count } tiers ({ $difficulty })
check-roll = Roll
check-roll-with = 🗡️ Roll with { $weapon }
check-roll-armed = 🗡️ Roll with my weapon
check-no-weapon = No equipped weapon counts for this roll. Press **Roll**, or pick an item with **Item or boost…**
check-correct = ✏️ Correct (GM)
check-correct-title = Correct the difficulty
check-corrected = ✏️ The GM corrects the check: { $asked }. The dice stand, and the verdicts follow.
check-prepare = Item or boost…
check-prepare-text = { $any ->
        [yes] Choose what helps you, then roll.
       *[no] The sheet has no weapon, shield or perk to pick, so just roll.
    }
check-pick-item = Use an item
check-boost = { $degrees ->
        [0] No boost
        [one] Boost: +{ $degrees } degree
       *[other] Boost: +{ $degrees } degrees
    }
check-posted = { $hidden ->
        [yes] Hidden from the players: { $asked }. Peek shows you the verdicts.
       *[no] Asked: { $asked }.
    }
check-against-npc = { $attribute } **{ $difficulty }** = { $situation } (situation) { $perks } (perks) + { $figure } ({ $npc }) - { $average } (average)
check-closed-open = { $abandoned ->
        [yes] **{ $who }** had a roll open: it is abandoned, as a plain failure.
       *[no] **{ $who }** had a roll open with no reroll left: it stands as it fell.
    }
check-lapsed = This request has gone unanswered for 12 hours, and has lapsed. Ask the GM for a new one.
check-stand-in = You can answer for a player who is away.
check-stand-in-menu = Roll for…
check-all-answered = Everyone has answered. For a roll of your own, type `/roll`.
check-not-yours = This roll is asked of **{ $who }**. For one of your own, type `/roll`.
check-full = A check takes { $limit } answers at most. Ask the GM for another.
check-same-player = An opposed roll takes two different players.
check-perks-need-npc = The `perks` option is for a roll against an NPC. Name it with `npc`.
log-check = { $title }: { $asked }

## NPCs

cmd-npc = npc: The GM's NPCs and bosses
cmd-npc-set = set: Create an NPC, or change its figures
    .name = name: A new name, or the NPC to change
    .hearts = hearts: The size of its bar, which fills (3 at first)
    .power = power: 18 at first
    .magic = magic: 14 at first
    .dexterity = dexterity: 18 at first
    .talent = talent: 18 at first
    .loot = loot: How many loot dice it leaves
    .fire = fire: Vulnerability, in percent
    .lightning = lightning: Vulnerability, in percent
    .frost = frost: Vulnerability, in percent
    .note = note: A reminder for yourself
    .copy = copy: Start from this other NPC
    .drops = drops: The items that it leaves, as in "Key, 2 Potion"; a dash for none
cmd-npc-part = part: Give a body part its own Power, or remove it
    .npc = npc: The NPC
    .part = part: Such as an eye or a shell
    .power = power: Leave it out to remove the part
cmd-npc-show = show: Show an NPC, or list them all
    .npc = npc: The NPC
cmd-npc-delete = delete: Delete an NPC
    .npc = npc: The NPC
npc-list = NPCs
npc-line = **{ $name }** · { $hearts } HP · Power { $power }
npc-loot = 💰 { $dice } loot { $dice ->
        [one] die
       *[other] dice
    }
npc-part = 🎯 { $part }: Power **{ $power }**
npc-deleted = **{ $name }** is deleted. `/undo` brings it back.
npc-none = This table has no NPC yet. Create one with `/npc set`.
npc-unknown = This table has no NPC called "{ $name }". Pick one of the suggestions, or create it with `/npc set`.
npc-part-needs-power = There is no part "{ $part }" to remove. To add it, give its `power`.
npc-too-many-parts = An NPC has { $limit } parts at most. Remove one first.
npc-out-of-range = It must be from 0 to { $most }.
# Only older logs hold this one.
log-npc-set = The NPC **{ $name }** is created or changed.
log-npc-saved = The NPC **{ $name }** is { $new ->
        [yes] created
       *[no] changed
    }.
log-npc-deleted = The NPC **{ $name }** is deleted.

## The screen and game sessions

screen-standing = -# { $player } · { $standing }{ $secrets ->
        [0] {""}
       *[other] {" "}· 🤫 { $secrets }
    }
screen-traits = -# **{ $side }** { $traits }
screen-secrets = -# 🤫 { $secrets }
screen-no-sheet = **{ $player }** · no character · { $standing }
screen-roll = { $private ->
        [yes] 🤫
       *[no] 🎲
    } `{ $dice }` · { $totals } · { $progress }
screen-total = { $attribute } **{ $total }**
screen-npc = **{ $name }** · { $roll }
screen-confided = 🤫 Private roll { $number } · { $roll }
screen-peek = 👁 { $number }. { $who }
session-started = 🎪 **Game session { $number } begins.** Everyone gets their once-per-evening uses back.
party-vitals = { $hearts } · 💎 { $rupees }
party-shops = 🛒 Open: { $shops }
