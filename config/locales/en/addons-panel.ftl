# Addons: the panels, and NPCs.

addons-unveiled = { $enough ->
        [yes] ✅ **{ $who }** reaches the threshold.
       *[no] ❌ **{ $who }** does not reach the threshold.
    }
addons-powa-option =
    .range = Range { $n } m · costs { $cost }
    .targets = { $n } targets · costs { $cost }
    .zone = Zone of { $n } m · costs { $cost }
    .duration = { $n } · costs { $cost }
addons-panel =
    .compose = Roll with…
    .spend = Spend
    .pouvoir = Pouvoir
    .reserve = ⚡ { $n }
    .points = Points to add, or with - to take off
    .item = Temporary item
    .artefact = Artefact
    .erase = Erase…
    .people = People: the first addon
    .people-value = Its value, from 0 to 9
    .value = Value, from 1 to 9
    .spare = Spare successes: **{ $n }**. They are spent before Pouvoir.
    .cost = Cost: { $n }
    .craft = Make an item
    .feat = Feat
    .successes = Successes to buy
    .fail = Fail on purpose
    .failures = Failures, at 1 Pouvoir each
    .items = Items to use…
    .combine = Combine
    .pair = An addon or an item…
    .pick-two = Pick the two things to combine.
    .aim = What for…
    .action = A plain action
    .threshold = Threshold
    .stake = The calamity to resist, if any
    .pot = Pot: { $n } d6
    .pot-holds = 🫙 Common pot: **{ $n }** d6
    .players = Fill it anew, for how many players?
    .dice = Or set its dice
    .rules = Settings
    .fumbles = Fumbles
    .categories = Categories
    .open = Open…
    .new-gauge = New gauge
    .progress = Progress
    .objective = Objective
    .tiers = Tiers
    .tier-examples = 5 the gate, 10 the palace
    .gauges-open = 📊 Gauges: { $gauges }
    .new-addon = New addon
    .skill = Skill
    .powas = Powas
    .uses = Uses (0: permanent)
    .fill-in = -# Tap a category to fill it in.
    .last-roll = Last roll
    .delay = Delay
    .delay-examples = 3 d, 2 h, 30 min
    .pot-title = Common pot
    .odds = Odds
    .plain-roll = Roll with no sheet
    .caption = What you attempt
    .score-hint = In place of a skill.
    .calamity = Calamity
    .or-calamity = With no skill, it is a calamity.
    .defend = 🛡️ Fend off an attack
    .resist = ☠️ Resist { $name }
    .help = { $ill ->
            [yes] 🩹 Heal { $what }
           *[no] 📈 Raise { $what }
        }
    .for = For { $name }
    .to-whom = For whom
    .extended = More { $part }: { $what }
    .move = Move an addon
    .one-each = One each for (nobody: for you)
    .targets = Targets
    .targets-hint = An NPC takes the successes as harm. A player must make them up.
    .awaited = ⏳ Roll awaited: { $names }
    .hand-on = Hand on
    .give-artefact = Give an artefact
    .remove-artefact = Take out of the game…
addons-npc =
    .title = NPCs
    .intro = -# Players see their names, and aim at them from **Roll**.
    .new = New NPC
    .figures = {"**"}{ $name }** · level { $level } · ⚡ { $pouvoir } · 🩸 { $harm }
    .level = Level: the successes for a calamity
    .endurance = The harm that brings it down
    .harm-taken = Harm taken
    .written = 🎭 The NPC **{ $name }** is written down.
    .removed = 🎭 **{ $name }** leaves the scene.
    .harm = ⚔️ Against **{ $name }**
    .hurt = 🩸 **{ $name }** takes { $n } { $n ->
            [one] point
           *[other] points
        } of harm{ $down ->
            [yes] , and is down.
           *[no] {"."}
        }
    .name-calamity = A calamity instead…
    .calamity-field = Its name (blank: plain harm)
    .inflict = ☠️ **{ $what }** on **{ $name }**: secret threshold
    .veiled = Against ☠️ **{ $name }**: secret threshold
    .calamity = ☠️ { $name } ({ $duration })
    .lengthen = Make it last (costs 1)
    .lift = Lift a calamity…
    .price = Lifting it costs other NPCs **{ $n }** Pouvoir.
    .for-ever = It is permanent: no Pouvoir lifts it.
    .helpers = Who pays…
    .short = They lack { $n } Pouvoir. Pick more helpers.
    .wears-off = It wears off
    .lifted = ✨ **{ $name }** is rid of a calamity: { $what }.
    .attack = Attack
    .secret = Secret threshold
    .strike = Strike (GM)
    .down = **{ $name }** is already down.
    .threshold-hint = Its level by default. Players read it, unless it is secret.
    .targets-hint = The highest level is the threshold, and the powa of targets adds to it.
    .targets-cost = -# The powa of targets adds { $n } to it.
    .lengthened = { $what } for **{ $names }**. Cost: { $price }.
addons-ruling =
    .open = Rule (GM)
    .of = Rule: { $who }
    .awaited = ⏳ The GM will say whether that is enough.
    .summons = ⚖️ A roll awaits the GM's ruling.
    .done = ⚖️ The GM has ruled.
    .none = This roll awaits no ruling.
    .facts = { $result }, against a threshold of **{ $threshold }**. By the book: **{ $outcome }**.
    .advice = -# The first button says only which way it went. The exact count lets the table work out the threshold.
    .other = Another outcome…
    .met = { $n ->
            [0] Success
           *[other] Success, { $n } to spare
        }
    .missed = Missed
    .calamity = Missed: { $name } { $n }
    .struck = Missed: { addons-failures }
