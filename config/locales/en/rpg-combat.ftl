# RPG: the combat tracker.

rpg-phase =
    .magic = Magic
    .missiles = Missiles
    .melee = Melee
    .movement = Movement
rpg-order =
    .phases = Phases, by VR
    .dice = Phases, by VR + 1d10
    .chaos = Total chaos: VR + 1d10
rpg-location =
    .head = head
    .torso = torso
    .right-arm = right arm
    .left-arm = left arm
    .right-leg = right leg
    .left-leg = left leg
rpg-manner =
    .plain = Plain attack
    .head = Aim at the head
    .torso = Aim at the torso
    .right-arm = Aim at the right arm
    .left-arm = Aim at the left arm
    .right-leg = Aim at the right leg
    .left-leg = Aim at the left leg
    .knock-out = Knock out
    .disarm = Disarm
rpg-manner-effect = { $manner ->
        [plain] A die picks the location
        [head] FD +1, double damage
        [knock-out] Announced before the first attack; bare hands or a blunt weapon
        [disarm] Both actions, and both attacks must succeed
       *[other] FD +1
    }
rpg-chore =
    .nock = Quick nock
    .reload = Reload (1 round)
    .pick-up = Pick up (1 round)
    .break-free = Break free
    .end-turn = End turn

## The card

rpg-fight-title = ⚔️ Round { $n }
rpg-phase-heading = -# { $phase }
rpg-actions = { $n } { $n ->
        [one] action
       *[other] actions
    }
rpg-declarations = -# Intentions, slowest first: { $names }
rpg-prompt =
    .turn = ▶️ **{ $who }** to act. An action that is kept can parry.
    .parry = 🛡️ **{ $who }** may spend an action to parry.
    .nobody = Nobody else can act this round.
    .decided = 🏳️ One side is down: the GM may end the fight.
rpg-menu =
    .attack = ⚔️ Attack… ({ $how })
    .prepare = 🎯 Aim, knock out, weapon, phase…
rpg-draw = Draw: { $weapon }
rpg-declare = Act in: { $phase }
rpg-draw-closed = Draw: weapon { $n } on the sheet
rpg-parry-best = Parry
rpg-parry-with = Parry ({ $guard })
rpg-take-the-hit = Take the hit
rpg-back-to-fight = ⚔️ Back to the fight
rpg-end-fight = End the fight (GM)
rpg-fight-over = 🏁 This fight is over. `/log` tells how it went.
rpg-fight-moved = ⚔️ The fight goes on below.
rpg-in-reserve = in reserve
rpg-natural-weapon = Natural weapons

## What happens

rpg-fight-starts = ⚔️ The fight begins.
rpg-fight-goes-on = ⚔️ The fight goes on.
rpg-fight-ends = 🏁 The fight ends in round { $n }.
rpg-still-in-danger = Someone is still in danger: treat them under **Care** on your sheet.
rpg-round-starts = 🔔 Round { $n } begins.
rpg-joins = ➕ **{ $who }** joins the fight.
rpg-leaves = 🏃 **{ $who }** leaves the fight.
rpg-dismissed = 🗑️ **{ $who }** is no longer among the foes.
rpg-declares = 🗣️ **{ $who }** will act { $later ->
        [yes] next round
       *[no] this round
    } in: { $phase }
rpg-prepares = 🎯 **{ $who }** gets ready: { $manner }
rpg-draws = 🗡️ **{ $who }** draws: { $weapon }
rpg-did =
    .reload = 🏹 **{ $who }** spends the round readying a weapon.
    .pick-up = 🫳 **{ $who }** spends the round picking their gear up.
    .break-free = 🕸️ **{ $who }** struggles.
    .end-turn = ☑️ **{ $who }** ends their turn.
rpg-attacks = ⚔️ **{ $who }** attacks **{ $target }** ({ $how })
rpg-parries = 🛡️ **{ $who }** parries ({ $guard })
rpg-fumble = The GM picks the mishap: a broken or stuck weapon, a stumble, a friend struck…
rpg-deferred = ⏳ **{ $who }** is hit: the damage comes once everyone has struck.
rpg-sum =
    .bdeg = Bdeg { $bdeg }
    .head = head ×2
    .pierced = armour ignored
    .armour = less armour { $roll }
rpg-loss = { $damage ->
        [0] unhurt
       *[other] **−{ $damage } HP**
    } { $hp }
# Old journals hold `on-foe` and `unseen`.
rpg-hit =
    .whole = 🩸 **{ $who }** is hit in the { $location } ({ $sum }): { $loss }
    .on-foe = 🩸 **{ $who }** is hit in the { $location } ({ $sum }): **{ $raw }** before any armour
    .by-foe = 🩸 **{ $who }** is hit in the { $location }: { $loss }
    .unseen = 🩸 **{ $who }** is hit in the { $location }.
    .wounds-foe = 🩸 **{ $who }** is hit in the { $location } ({ $sum }): **{ $raw }** before any armour → { $outcome }
rpg-foe-loss = { $hurt ->
        [yes] **wounded**
       *[no] unhurt
    }
rpg-options = ⚙️ Order: { $order }. Duel option: { $duel ->
        [yes] yes
       *[no] no
    }. Critical hits: { $criticals ->
        [yes] yes
       *[no] no
    }.

## Refusals

rpg-no-fight = No fight is running. A GM starts one under **Fight**.
rpg-fight-running = A fight is already running. Bring its card back, or end it, under **Fight**.
rpg-fight-empty = A fight takes two who can stand. Players make their characters with **Sheet**; add foes under **Foes**, or bring some in from the reserve.
rpg-fight-crowded = A fight holds at most { $most } fighters. Keep some foes in reserve, or take some out under **Fight**.
rpg-not-in-fight = That character is not in the fight. Bring them in under **Fight**, or choose another.
rpg-no-fighter = Nobody in this fight is called **{ $name }**. Pick one of the suggestions.
rpg-not-a-foe = **{ $who }** is a player's character. Its player deletes it with `/character delete`.
rpg-dismiss-fighting = **{ $who }** is in the fight. Take them out first, under **Fight**.
rpg-illegal =
    .already-in = **{ $who }** is already in the fight.
    .parry = **{ $who }** must first parry or take the hit, on the fight's card.
    .turn = **{ $who }** acts first. Wait for your turn.
    .deferred = A blow given or taken by **{ $who }** has yet to land. Wait until everyone has struck.
    .phase = This phase is over for the round: { $phase }. Use another weapon, or wait for the next round.
    .weapon = **{ $who }** does not have that weapon, or cannot hold it now. Pick it up, or use bare hands.
    .skill = **{ $who }** needs the skill **{ $skill }** to attack, or a Root above 0. Set either one with **Edit**, **Skills** on the sheet.
    .loaded = That weapon is not ready. Press Reload on the card, or use another.
    .target = The target must be someone else, and alive. Pick one of the suggestions.
    .range = The target is out of range. Move closer: the sheet gives each weapon's range.
    .knock-out = A knock-out takes bare hands or a blunt melee weapon. Change weapons.
    .disarm = Disarming takes both actions, bare hands or a melee weapon, and an armed target. Make another attack.
    .pointless = That has no use at this point of the fight. The fight's card offers what can be done.
    .late-knock-out = A knock-out is announced before the first attack of the round. Wait for the next one.
