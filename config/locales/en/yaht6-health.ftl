# Yaht-6: damage, healing and death.

cmd-gm-damage = damage: Deal damage: hp, or power (physical), or base (special)
    .player = player: The player who is hit
    .npc = npc: The NPC that is hit
    .hp = hp: HP lost, as they are (4 to a heart)
    .power = power: Physical: the Power dealt (by default the source's)
    .defence = defence: Physical: the target's Power (by default its own, or its armour's)
    .source = source: Who or what strikes
    .part = part: Physical: the part of the NPC that is struck
    .base = base: Special: the damage before vulnerability
    .element = element: Special: which of the target's vulnerabilities applies
    .vulnerability = vulnerability: Special: another vulnerability, in percent
    .secret = secret: Known only to the players concerned and the GMs
damage-target = Name one target: a `player` or an `npc`. Whoever strikes goes in `source`.
damage-kind = Choose one kind of damage: `hp` alone; or `power` or `source`, with any `defence` and `part`; or `base`, with any `element` and `vulnerability`.
damage-source-unknown = The source "{ $source }" is neither an NPC nor a character, so give its `power`.
damage-part-unknown = **{ $npc }** has no part "{ $part }". Pick one of the suggestions, or add it with `/npc part`.
damage-part-of-player = Only NPCs have parts. For a character's weak spot, give its Power in `defence`.

## A blow

blow-from = ⚔️ **{ $dealer }** strikes **{ $target }**.
blow-on = 💥 A blow falls on **{ $target }**.
blow-special-from = { $element ->
        [fire] 🔥 **{ $dealer }** hurls fire at **{ $target }**.
        [lightning] ⚡ **{ $dealer }** hurls lightning at **{ $target }**.
        [frost] ❄️ **{ $dealer }** hurls frost at **{ $target }**.
       *[none] 💫 **{ $dealer }** aims special damage at **{ $target }**.
    }
blow-special-on = { $element ->
        [fire] 🔥 Fire engulfs **{ $target }**.
        [lightning] ⚡ Lightning strikes **{ $target }**.
        [frost] ❄️ Frost grips **{ $target }**.
       *[none] 💫 Special damage reaches **{ $target }**.
    }
blow-nameless = the source
blow-armour = armour
blow-no-element = Other
blow-figure = { $total } ({ $plain ->
        [yes] { $from }
       *[no] { $from }: { $working }
    })
blow-physical = Damage: **{ $damage }** = { $stronger } - { $weaker }.
blow-special = Special damage ({ $cause }): **{ $damage }** = { $base } × { $percent }%.
blow-physical-back = Rebound damage: **{ $damage }** = { $stronger } - { $weaker }.
blow-withstood = **{ $who }** stands firm and loses no HP: the damage comes back on the striker.
# Only old journals hold this one.
blow-rebounds = The target is the harder of the two, so the damage comes back.
blow-wound = { $damage ->
        [0] **{ $who }** takes no damage.
       *[other] **{ $who }** loses { $damage } HP.
    }
blow-on-thing = Damage taken by { $what }: { $damage } HP. The GM says what comes of it.
blow-shield = 🛡️ { $shield } takes { $damage } HP: { $hearts }{ $broken ->
        [yes] . It breaks.
       *[no] {""}
    }
blow-fairy = 🧚 The bar empties, and a fairy gives her life.
blow-life-spent = 🎭 The bar empties, and a spare life fills it again ({ $left } left).
blow-life-spent-unsaid = 🎭 The bar empties, and a spare life fills it again.
blow-a-shield = A shield
blow-death = 🪦 **{ $who }** dies.
blow-npc-falls = ☠️ **{ $who }** falls.
blow-npc-stays = { $standing ->
        [yes] **{ $who }** is still standing.
       *[no] **{ $who }** was already down.
    }
blow-gm-tells = No character loses HP: the GM tells what comes of it.
blow-unseen = -# 🤫 This comes from a private roll. The table learns only what another character loses, and not from whom.
blow-waits = ⏳ { $strikes ->
        [yes] Crève-coeur
       *[no] Coeur de pierre
    }: **{ $who }** may give up one heart for good, to double their Power.
blow-your-turn = ⏳ { $gm ->
        [yes] The blow above waits for the GM.
       *[no] The blow above waits for your choice.
    }
blow-pending = The blow waits for a choice, which you may make on its card.
blow-choice = { $gives ->
        [yes] Give a heart
       *[no] Keep the heart
    }
blow-heart-given = 💔 **{ $who }** gives up a heart ({ $hearts }).
blow-loot = 💰 Loot
remains-search = 💰 Search { $who }
remains-searched = 💰 **{ $who }** is searched.
remains-gone = There is nothing left to search there.
blow-loot-needs-sheet = The loot goes to whoever presses, and you have no character. Let a player press it.
log-sentences = { $first } { $second }
count-hp-lost = { $n } HP lost
count-deaths = { $n } { $n ->
        [one] death
       *[other] deaths
    }
count-foes-felled = { $n } { $n ->
        [one] foe felled
       *[other] foes felled
    }

## From a roll to its damage

harm-open = 💥 Damage (GM)
harm-gm-only = The GM deals the damage. Tell them what you strike, or what you parry.
harm-advice = -# For anything that is not listed, tap **Health**.
harm-already = ⚠️ This roll has already led to { $n } { $n ->
        [one] blow
       *[other] blows
    }.
harm-twice = ⚠️ This roll has already counted in a blow on **{ $who }**. Deal the damage once more?
harm-again = Deal it again
harm-void = An attack that failed critically, or was abandoned, deals nothing.
harm-strike = An attack on…
harm-parry = A defence against…
harm-cast = A spell on…
harm-ask = A defence against another Power…
harm-power = The Power dealt
harm-difficulty = The difficulty ({ $power })
harm-roll = { $who }, who rolled { $total }
harm-npc = { $who } · Power { $power } · { $hearts }
harm-character = { $who }, with no roll
harm-which-part = Where is **{ $who }** struck?
harm-body = Body ({ $power })
harm-part = { $part } ({ $power })
harm-which-element = Which element hits **{ $who }**?
harm-element = { $cause } ({ $percent }%)

## Healing

cmd-gm-heal = heal: Restore HP
    .hp = hp: How many (4 to a heart)
    .player = player: The player who is healed
    .npc = npc: The NPC that is healed
    .secret = secret: Known only to the players concerned and the GMs
cmd-gm-container = container: Give a heart container: the bar grows and fills
    .player = player: Who gets it
cmd-gm-crystal = crystal: Give a heart crystal: a container for everyone within 10 metres
    .choose = choose: Pick who is too far away from a list
    .except = except: A player who is too far away
    .except2 = except2: A second one
    .except3 = except3: A third one
cmd-gm-lives = lives: Set the spare lives of an Éternel paria
    .player = player: For whom
    .lives = lives: How many are left in reserve
healed = 💚 **{ $who }** recovers { $hp } HP: { $hearts }
heal-outcast = Nothing heals **{ $who }**, an Éternel paria. Grant spare lives with `/gm lives`.
heal-full = **{ $who }** already has a full bar. `/gm container` makes it longer.
heal-dead = **{ $who }** is dead, and hearts do not help with that.
container = 💖 **{ $who }** { $crystal ->
        [yes] bathes in a heart crystal
       *[no] takes a heart container
    }{ $largest ->
        [yes] {" "}(the bar is already at its largest)
       *[no] {""}
    }: { $hearts }
crystal = 💖 A heart crystal
crystal-nobody = No living character is at this table. Players make theirs with `/character create`.
crystal-question = A heart crystal reaches everyone within 10 metres. Who gets it?
crystal-except = Everyone except…
crystal-everyone = Everyone
crystal-given = The crystal is given. `/undo` takes it back.
crystal-too-far = {"**"}{ $who }** is too far away.
crystal-all-too-far = That leaves nobody within the crystal's reach. Keep at least one character in.
crystal-one-way = Use either `choose` or `except`, and not both.
lives-not-outcast = Spare lives are for Éternel paria, which **{ $who }** does not have. A fairy saves anyone else: `/item add`.
lives-set = 🎭 **{ $who }** has { $n } spare { $n ->
        [one] life
       *[other] lives
    }.

## After a death. A spoiler: only the first two are shown before a GM tells the table.

after-death-door = For the GM
after-death-gm-only = This button is for the GM.
after-death-alive = **{ $who }** is alive.
after-death-secret =
    👻 **{ $who }** comes back as a ghost. { $untold ->
            [yes] The players do not know: tell them when the scene is ready.
           *[no] The table knows.
        }
    A ghost flies, crosses walls unseen, and senses the living and other ghosts. Inside a living host it shares their senses, feelings and dreams, and can talk to them, but neither reads their mind nor moves their body. It may one day take over an undead body.
after-death-tell = Tell the table
after-death-revive = Bring back to life
after-death-told = 👻 Something stirs: **{ $who }** is back, as a ghost.
after-death-revived = 🌅 **{ $who }** lives again: { $hearts }
