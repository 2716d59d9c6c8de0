# RPG and Teen Horror RPG: the sheet, tests, hazards and fear.

game-rpg = RPG and Teen Horror RPG
help-rpg =
    Type `/play`, and play by touch once a GM has chosen RPG with **Game**. **Sheet** makes your character, and rolls a d20 under any of its scores. The GM asks for tests, starts fights, and deals out hazards and Teen Horror's fear.
    `/rpg test skill:12 fd:2` needs no sheet. `/rpg`, `/rpg-combat` and `/rpg-hazard` have the finer options.

## Words

rpg-figure =
    .body = Body
    .mind = Mind
    .dexterity = Dexterity
    .charisma = Charisma
    .vr = VR
    .bdef = Bdef
    .bdeg = Bdeg
    .max_hp = Max HP
    .hp = HP
    .xp = XP
    .root = Root
    .courage = Courage
    .sanity = Sanity
rpg-verdict =
    .critical-success = 🌟 **Critical success**
    .success = ✅ **Success**
    .failure = ❌ **Failure**
    .critical-failure = 💥 **Critical failure**
rpg-secrecy =
    .public = Public
    .private = Private
    .secret = Secret (GM only)
rpg-trial =
    .body = Body
    .dexterity = Dexterity
    .acrobatics = Acrobatics
    .knock-out = Staying conscious
    .nock = Quick nock
    .breath = Holding breath
    .courage = Courage
    .phobia = Mind ×2 (a success leaves a phobia)
    .lesson = Ten hours of lessons
rpg-care =
    .first-aid = First aid
    .surgery = Surgery
rpg-cause =
    .wound = Wound
    .bleeding = Bleeding
    .fall = Fall
    .fire = Fire
    .asphyxia = Asphyxia
    .explosion = Explosion
    .poison = Poison
    .disease = Disease
    .unknown = Unknown ill
rpg-fire =
    .torch = Torch
    .campfire = Campfire
    .blaze = Blaze
rpg-fear =
    .stress = 1 · High stress
    .fright = 2 · Small fright
    .dread = 3 · Fear
    .terror = 4 · Great fear
    .horror = 5 · Absolute horror
rpg-state =
    .dead = Dead
    .dying = Dying
    .unconscious = Unconscious
    .helpless = Helpless
    .stunned = Stunned
    .frozen = Frozen with fear
    .netted = In a net
    .entangled = Entangled
    .parry-only = Can only parry
    .shield-only = Shield parries only
    .prone = Prone
    .grounded = Struggling to stand
    .unsteady = Unsteady
    .slowed = Half speed and VR
    .right-arm = Right arm useless
    .left-arm = Left arm useless
    .disarmed = Weapon dropped
    .shieldless = Shield dropped
    .hampered = All tests −1
    .weakened = Skills −1
    .blurred = Combat −1
    .winded = Attacks −1
    .racked = Skills halved
    .bleeding = Bleeding
    .burning = On fire
    .breathless = Short of air
    .choking = Suffocating
    .poisoned = Poisoned
    .sick = Diseased
    .one-eyed = One eye, −2 to sight
    .maimed = Limb lost
    .paralysed = Legs paralysed
    .convalescent = Convalescing
rpg-lasts =
    .rounds = { $n ->
            [0] this round
            [one] until the end of the next round
           *[other] this round and { $n } more
        }
    .hours = { $n } { $n ->
            [one] hour
           *[other] hours
        }
    .fight = until the fight ends
    .treated = until treated
    .cured = until cured
    .forever = for good
    .gm = until the GM says
rpg-days = { $n } { $n ->
        [one] day
       *[other] days
    }
rpg-part =
    .head = head
    .torso = torso
    .arms = arms
    .legs = legs
rpg-throw =
    .light = Body ×2 m
    .heavy = Body m
    .very-heavy = Body ÷2 m

## The sheet

rpg-text = { $text }
rpg-name = **{ $who }**
rpg-detailed = { $what } ({ $details })
rpg-value = { $name } **{ $value }**
rpg-skill = { $name } **{ $score }**{ $mastery ->
        [0] {""}
       *[other] {" "}(mastery { $mastery })
    }
rpg-hp-closed = ❤️ 🔒
rpg-hp = ❤️ { $hp }/{ $max }
rpg-health =
    .hurt = 🩸 wounded
    .down = down
rpg-status = **{ $who }**: { $health }
rpg-drain = −{ $loss } HP a { $daily ->
        [yes] day
       *[no] round
    }
rpg-in-secret = in secret
rpg-metres = { $n } m
rpg-entangles = entangles
rpg-natural = Natural weapons ({ $dice })
rpg-no-skills = No skills yet. Add some with **Edit** on your sheet's panel.
rpg-heading =
    .gear = Gear
    .conditions = Conditions
    .fear = Fear
rpg-mad = 🌀 Madness
rpg-phobia = Phobia: { $name }
rpg-phobias-unnamed = { $n } { $n ->
        [one] phobia
       *[other] phobias
    } for the GM to name
rpg-created = 📜 **{ $who }** joins the table, played by { $player }.
rpg-edited = ✏️ **{ $who }**: { $changes }
rpg-change = { $name } { $old } → **{ $new }**
rpg-added = + { $what }
rpg-removed = − { $what }

## Tests

rpg-a-test = Test
rpg-attribute = { $name } { $doubled ->
        [yes] ×2
       *[no] ×1
    }
rpg-trying = **{ $who }** · { $what }
rpg-test = { $what }: { $result }
rpg-outcome = 🎲 **{ $die }**{ $sum } against { $score } → { $verdict } (margin { $margin })
rpg-outcome-masked = 🎲 **{ $die }** → { $verdict }
rpg-fd = FD { $fd }
rpg-fd-unused = no test is possible, so FD { $fd } plays no part
rpg-under = d{ $sides } 🎲 **{ $die }** against { $target } → { $verdict }
rpg-rolled = { $formula }: { $faces } → { $total }
rpg-rolled-sum = { $formula } → { $total }
rpg-rolled-flat = { $total }
rpg-secret-test = 🙈 { $what }: rolled behind the GM's screen.
rpg-rival = The rival
rpg-wins = 🏆 **{ $who }** wins.
rpg-tie = 🤝 It is a tie.
rpg-million = One chance in a million
rpg-odds-test =
    {""}**{ $what }** under { $score }, FD { $fd }
    Success: **{ $success }**
    Critical success: { $critical }
    Critical failure: { $fumble }
rpg-odds-opposed = Against { $score }, FD { $fd }: win **{ $win }**, tie { $tie }, loss { $loss }
rpg-odds-courage = **Courage { $courage }**: the chances of standing firm
rpg-odds-fear = { $fear }: **{ $chance }**

## Harm and care

rpg-hazard =
    .fall = 🪂 **{ $who }** falls { $metres } m.
    .fire = 🔥 **{ $who }** meets fire: { $fire }.
    .asphyxia = 🫧 **{ $who }** cannot breathe.
    .explosion = 💣 **{ $who }** is { $metres } m from a blast of { $power }d6.
    .poison = ☣️ **{ $who }** is exposed to { $disease ->
            [yes] a disease
           *[no] a poison
        }.
    .damage = 💢 **{ $who }** is struck.
    .round = ⏳ A round goes by for **{ $who }**.
    .rescue = 🛟 **{ $who }** gets clear.
    .lift = 🌤️ **{ $who }** recovers.
rpg-next-round = Next round
rpg-for-whom = { $what }: { $who }
rpg-ordeal-moved = ⏳ The count goes on below.
rpg-rescue = Rescue
rpg-operate = Operate (GM)
rpg-lift = { $frozen ->
        [yes] Unfreeze (GM)
       *[no] Recovered (GM)
    }
rpg-spared = −{ $die } for the landing
rpg-ground = ground: { $dice }d6
rpg-hurt = 🩸 **{ $who }** · { $why }: **−{ $damage } HP** { $hp }
rpg-unhurt = 🍀 **{ $who }** · { $why }: unhurt
rpg-hurt-masked = 🩸 **{ $who }** · { $why }
rpg-wounded = 🩸 **{ $who }** is wounded.
rpg-down = ✖️ **{ $who }** goes down.
rpg-dies = 💀 **{ $who }** dies.
rpg-healed = 💚 **{ $who }** regains **{ $gain } HP** { $hp }
rpg-healed-masked = 💚 **{ $who }** looks better.
rpg-gained = ⚠️ **{ $who }**: { $condition }
rpg-ended = ✨ Over for **{ $who }**: { $state }
rpg-critical = ☠️ Critical hit on **{ $who }** (d20: { $die }): **{ $wound }**
rpg-shattered = 💢 **{ $who }** loses { $shield ->
        [yes] a shield
       *[no] a weapon
    }, smashed to pieces.
rpg-ignition = 🔥 **{ $who }** (d6: { $die }): { $caught ->
        [yes] the clothes catch fire.
       *[no] the clothes do not catch.
    }
rpg-charisma-lost = 🪞 **{ $who }** loses { $loss } Charisma.
rpg-treating = **{ $who }** treats **{ $patient }** ({ $care })
rpg-offers-surgery = 🩺 **{ $who }** offers to operate on **{ $patient }**. The GM sets the FD and the convalescence.
rpg-rest = 🛏️ Rest ({ $time }): { $names }

## Experience

rpg-awarded = ⭐ **{ $who }** earns **{ $points } XP** (marks: { $marks }), and has { $xp }.
rpg-awarded-closed = ⭐ **{ $who }** earns experience.
rpg-improved = 📈 **{ $who }** spends { $cost } XP, and keeps { $xp }: { $skill }
rpg-learnt = 📈 **{ $who }** improves: { $skill }
rpg-stalled =
    .mastered = This skill is at its peak: mastery 5, or a score of 40. Choose another.
    .xp = There are only { $have } XP to spend. The GM gives more with **Experience**.
    .teacher = Teaching takes mastery 4 or more. Find another master.
    .weak = The master needs a score of { $needed } or more, 4 above the pupil's. Find another master.
    .taught = Lessons give a skill no more points than the pupil's Mind ({ $mind }). Spend XP instead.

## Fear

rpg-fear-strikes = 😱 **{ $fear }**
rpg-fear-untested = Not tested, for want of a Courage: { $names }. Write one down with **Edit** on the sheet.
rpg-fear-senseless = Not tested, being unconscious or down: { $names }.
rpg-frozen = 🧊 **{ $who }** is frozen with fear for **{ $n } { $n ->
        [one] turn
       *[other] turns
    }**.
rpg-sanity-lost = 🧠 **{ $who }** loses **{ $n }** Sanity.
rpg-sanity-left = 🧠 **{ $who }** loses **{ $n }** Sanity, and has { $left } left.
rpg-goes-mad = 🌀 **{ $who }** goes mad.
rpg-phobia-risked = Such a loss calls for a test of Mind ×2: a success leaves a phobia.
rpg-phobia-gained = 🕷️ **{ $who }** understands too well, and keeps a **phobia**.
rpg-phobia-ask = Name the phobia
rpg-phobia-title = A new phobia
rpg-phobia-field = A fear of what?
rpg-phobia-named = 🕷️ **{ $who }** has a phobia: **{ $name }**
rpg-phobia-overcome = ✨ **{ $who }** overcomes a phobia: { $name }

## Refusals

rpg-no-sheet = { $gm ->
        [yes] Name a character, or make one with **Sheet**.
       *[no] You have no RPG character at this table. Make one with **Sheet**.
    }
rpg-nobody = Nobody here is called **{ $name }**. Pick one of the suggestions.
rpg-not-yours = You do not play **{ $name }**. Leave it to their player, or to a GM.
rpg-no-sheet-to-test = There is no RPG sheet to read that from. Type a score in `skill`, or make a character with **Sheet**.
rpg-nothing-to-test = Say what to test: a score in `skill`, or an `ability` from the sheet.
rpg-no-rival = Say who resists: a `rival`, or a score in `rival_skill`.
rpg-no-such-skill = **{ $who }** has no skill called **{ $name }**. Pick another, or add it with **Edit** on the sheet.
rpg-no-score = **{ $who }** has no skill called **{ $name }**, and a Root of 0 cannot stand in for it. Set either one with **Edit**, **Skills** on the sheet.
rpg-bad-skill = I cannot read “{ $typed }”. Type a name of up to 40 letters, a score from 0 to 40 and any mastery from 0 to 5, with commas between skills: `Search 12, Melee weapons 14/3`.
rpg-bad-dice = I cannot read “{ $typed }” as dice. Type `3`, `1d6+2` or `1d4/2`, with at most 100 dice of 100 sides and a bonus of 999.
rpg-bad-bonuses = I cannot read “{ $typed }”. Type up to three whole numbers: VR, Bdef, then Bdeg, as in `5 2 1`.
rpg-unknown-gear = I know no such gear as “{ $typed }”. `/rules` lists the books' weapons and armour, and a GM adds others in **Armoury** or with `/rpg gear`.
rpg-which-gear = Several things fit “{ $typed }”. Type one of them: { $names }.
rpg-not-carried = **{ $who }** does not carry that: { $what }. Pick one of the suggestions.
rpg-gear-flaw = This list cannot hold that. `/rules` lists the weapons and the armour.
rpg-range = It must be from { $least } to { $most }; for a list, that is its length.
rpg-figure-range = { $name } must be from { $least } to { $most }.
rpg-list-full = A sheet holds at most { $most } { $list ->
        [skills] skills
        [weapons] weapons
        [armour] pieces of armour
        [phobias] phobias
       *[other] conditions
    }. Remove one first.
rpg-no-change = That changes nothing: the sheet is already so.
rpg-is-dead = **{ $who }** is dead. If that is a mistake, a GM can **Undo**, or lift that under **Care**, **Conditions**.
rpg-cannot-act = **{ $who }** cannot act now: a wound prevents it, or their turn is spent. Wait for the next round, or for help.
rpg-is-out = **{ $who }** is down, and tries only what the GM asks for. Wait for care.
rpg-is-frozen = **{ $who }** is frozen with fear, and tries only what the GM asks for. Wait for those rounds to go by.
rpg-no-healer = That takes the First aid skill, or a Root above 0. Set either one with **Edit**, **Skills** on the sheet, or leave it to someone else.
rpg-courage-is-fear = Courage is tested on a d100, against a level of fear. That is under **Hazards and fear**.
rpg-heal-typed = Only a GM types a score to treat **{ $who }**. Leave the score out, to use your own First aid.
rpg-surgery-in-fight = There is no time for surgery in a fight. Give first aid, or wait for the end.
rpg-first-aid-hours = First aid works at once. Leave `hours` out, or choose surgery.
rpg-not-wounded = **{ $who }** has no wound to operate on.
rpg-convalescing = **{ $who }** has just had surgery. Wait for the convalescence to end.
rpg-surgery-gm = Only a GM sets the terms of surgery. Offer it with your character, leaving `fd`, `skill` and `hours` out.
rpg-rest-in-fight = **{ $who }** is in a fight. The GM ends it under **Fight**.
rpg-rest-convalescing = The convalescence of **{ $who }** runs on the GM's clock. Ask them to advance it, or to rest the party.
rpg-rest-in-danger = **{ $who }** is in no state to rest. First treat the wound or end the danger, under **Care** on the sheet.
rpg-unknown-state = I know no condition called “{ $typed }”. Pick one of the suggestions.
rpg-state-unchanged = **{ $who }** { $remove ->
        [yes] does not have this condition
       *[no] cannot take this condition on top of the others
    }: { $state }. The sheet lists them.
rpg-no-courage = No living character here has a Courage. Write it down with **Edit** on their sheet, or type one for this test.
rpg-no-such-phobia = **{ $who }** has no phobia called **{ $name }**. The sheet lists them.
rpg-phobia-gm = The GM chooses the phobia, and names it with this button.
rpg-fd-bounds = Only a GM sets an FD beyond ±{ $most }. Type one from -{ $most } to +{ $most }, or ask the GM to roll for you.
rpg-ground-bounds = Only a GM adds or takes off more than { $most }d6 for the ground. Type a number from -{ $most } to { $most }.
rpg-gm-lifts = Only a GM lifts this condition from **{ $who }**: { $state }. They do so on the sheet, under **Care**, **Conditions**.
rpg-loss-gm = Only a GM sets the Sanity that a fear costs. Leave `loss` out, to use the level's.
rpg-secret-gm = Only a GM keeps this from the table. Try again without the secret.
rpg-rival-typed = Only a GM types a score for **{ $who }**. Leave the rival's score out, to use theirs.
rpg-odds-no-rival = The rival's FD needs their score. Add `rival_skill`.
rpg-already-bandaged = First aid has done all it can for **{ $who }** until the next wound. Try surgery, or rest.
rpg-fear-unfelt = Someone unconscious or down feels no fear: { $names }. Wait until they come round.
rpg-no-drain = This condition drains no HP: { $state }. Leave `loss` out, or use `/rpg-hazard damage`.
rpg-removal-figures = A condition is removed whole. Leave `rounds` and `loss` out.
