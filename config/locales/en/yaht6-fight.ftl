# Yaht-6: a fight's cards, the GM's Strike, and their rulings.

fight =
    .attack = Attack
    .strike = Strike
    .correct = Correct
    .rule = Rule on it (GM)
    .cast = Cast a spell…
    .no-spell = No spell: strike a blow
stance =
    .dodge = Dodge
    .parry = Parry
    .take = Take it
shape =
    .scratched = scratched
    .wounded = wounded
    .spent = staggering
fight-icon = { $kind ->
        [fire] 🔥
        [lightning] ⚡
        [frost] ❄️
        [none] 💫
       *[physical] ⚔️
    }
fight-chooses = ⚔️ **{ $who }** picks a foe…
fight-attacks = { fight-icon } **{ $who }** { $kind ->
        [physical] attacks
       *[other] casts a spell at
    } **{ $foe }**
fight-strikes = 👹 **{ $foes }** { $n ->
        [one] strikes
       *[other] strike
    } **{ $targets }**
fight-with = { $line } · { $what }
fight-weapon = { fight-icon } { $name }
fight-answers = { $stance ->
        [dodge] 💨 **{ $who }** dodges
        [parry] 🛡️ **{ $who }** parries
       *[take] 💢 **{ $who }** takes it
    }
fight-awaited = ⏳ **{ $who }** has { $n ->
        [one] a blow
       *[other] { $n } blows
    } to answer.
fight-verdict = { $outcome ->
        [all] ✅ { $dodges ->
            [yes] dodged
           *[no] hit
        }
        [some] ✅ { $won } dodged out of { $n }
       *[none] ❌ { $dodges ->
            [yes] failed
           *[no] miss
        }
    }
fight-foe-fell = That foe is out of the fight. These dice may serve against another.
fight-void = { $strike ->
        [yes] No blow reaches **{ $who }**.
       *[no] Nothing comes of it, and **{ $who }** keeps their turn.
    }
fight-boost = { $n ->
        [0] No boost from a perk
        [one] Boost from a perk: +1 degree
       *[other] Boost from a perk: +{ $n } degrees
    }
fight-spell = { $element ->
        [fire] 🔥 A spell of fire
        [lightning] ⚡ A spell of lightning
        [frost] ❄️ A spell of frost
       *[none] 💫 Another spell
    }
fight-difficulty = 🟡 Dexterity needed against **{ $foe }**: **{ $difficulty }**

## Where it stands

fight-round = Round { $n } · { $heroes }
fight-foes = 👹 { $foes }
fight-combatant = { $name }{ $acted ->
        [yes] {" "}✓
       *[no] {""}
    }
fight-shape = { $name } ({ $shape })
fight-over = 🏁 No foe is left standing.
fight-new-round = 🔔 **Round { $n }**

## Refusals

fight-no-foe = No foe stands here. A GM brings some in from **Foes**.
fight-no-target = There is no living character to strike here.
fight-out = **{ $who }** is out of this fight.
fight-no-parry = Special damage cannot be parried. Dodge it, or take it.
fight-for-whom = { $attacks ->
        [yes] For whom do you attack? To play the foes, press **Strike**.
       *[no] For whom do you answer?
    }

## Outcomes

blow-missed = **{ $who }** is untouched.
blow-glances = The blow glances off **{ $who }**.
blow-rebound = Rebound (GM)
blow-held = ⏳ The GM rules on this blow.
blow-force = Power dealt: { $power }.
blow-corrected = ✏️ The GM corrects it.
blow-undone = ↩️ The GM takes this blow back.
blow-looted = 💰 **{ $who }** finds **{ $found }**
ruling =
    .pick = Another blow…
    .lands = It lands
    .misses = It misses
    .damage = Damage
    .type = Damage…
    .less = 1 less
    .more = 1 more
    .undo = Undo it all

## Strike

strike =
    .foes = Who strikes…
    .attack = With what…
    .targets = At whom…
    .send = Send
    .round = Next round
    .terms = Settings
    .stand-in = Play for…
    .rules = I rule on each blow
    .wounds = Foes' wounds show
strike-title = 👹 Strike · round { $round }
strike-line = **{ $foe }** → **{ $target }** · { $attack }
strike-attack = { fight-icon } { $name } { $figure }
strike-foe = { $hearts } HP{ $acted ->
        [yes] {" "}· has acted
       *[no] {""}
    }
strike-situation = Situation: { $n }
strike-terms = To hit a foe or dodge it takes the situation + its Dexterity - 18. The situation holds for this fight, and the two switches for the whole table.
fight-situation = The fight's situation is now { $difficulty }.
fight-terms-set = In a fight, { $rules ->
        [yes] the GM rules on each blow
       *[no] blows land by themselves
    }, and the foes' wounds { $hides ->
        [yes] are hidden
       *[no] show
    }.

## A foe's attacks and parts

moves =
    .open = Moves
    .attacks = Attacks
    .attacks-hint = A name and a Power, or a base and then fire, lightning, frost or special
    .parts = Parts
    .parts-hint = A name and the Power that a blow meets there
moves-example =
    .attacks = Bite 26; Breath 12 fire
    .parts = Eye 0; Shell 40
# The first word is the one that is written.
moves-element = { $element ->
        [fire] fire
        [lightning] lightning electricity
        [frost] frost ice
       *[none] special
    }
moves-bad-attack = “{ $typed }” is not an attack. Give a name and a figure from 0 to { $most }, as in `Bite 26`. For special damage, add `fire`, `lightning`, `frost` or `special`.
moves-bad-part = “{ $typed }” is not a part. Give a name and a Power from 0 to { $most }, as in `Eye 0; Shell 40`.
moves-twice = “{ $name }” is in the list twice.
moves-too-many = A foe has at most { $limit } attacks, and as many parts.
