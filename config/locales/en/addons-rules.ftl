# Addons in /rules.

addons-rule-roll =
    Subtract a d20 from your score. Every 5 points above zero, rounded up, are a **success**, and every 5 below it a **failure**. You need as many successes as the **threshold**: 1 unless the GM says otherwise.
    Exactly zero is a **critical**: the threshold and a d6 of successes. A 20 is a **fumble** if the table plays with them: two more failures, and you may name who speaks next, who gains 1 Pouvoir. A critical beats a fumble.
    Against an **attack**, what you do not make up of the threshold is failures. Against a **secret threshold**, the GM gives the outcome.
    `/addons roll`, `/addons odds`
    .title = Rolls, criticals and fumbles
addons-rule-skills =
    Eight categories in three dimensions make 24 **skills**. Each adds up three **addons** (0 to 9) and one **désagrément** (0 to -9).
    Its level is hopeless up to 0, amateur up to 10, professional up to 20, then brute. These allow 1, 2, 3 and 4 d6, and as many powas.
    A **combination** adds two addons or items instead. It allows 2 powas, and 2 d6 in all in any mode.
    `/addons create`, `/addons edit`, `/sheet`
    .title = Skills, addons, désagréments and combinations
addons-rule-pot =
    The first three players bring 4, 3 and 2 d6, and the others 1 each. Each failure makes a d6. **Accept** the failure and they go to the pot; **refuse** it and they are thrown, with any that you draw, and added to the difference. A zero reached that way is one failure. If you still fail, expect a désagrément or a damaged addon. Failures follow you from roll to roll until they have done harm or gone into the story.
    • **Strict**: your level caps all the d6s thrown, and the rest go to the pot.
    • **Supple**: it caps only those drawn from the pot.
    • **Successes too**, with either: a success may draw as well.
    Three fumbles in a row bring 3 d6 per player.
    `/addons pot`, `/addons table`
    .title = The common pot and its modes
addons-rule-pouvoir =
    Successes past the threshold go into the action, improve a trait, pay for powas, or become **Pouvoir**, one for one. Those left when you roll again become Pouvoir.
    A point of Pouvoir buys a success, but never on a failed roll. With no roll, it can also buy a failure, whose d6 goes to the pot. A reserve below zero absorbs spare successes first.
    `/addons pouvoir`, `/addons feat`, `/addons fail`
    .title = Spare successes and Pouvoir
addons-rule-prices =
    The price of one point, from a value of 0–3 / 4–6 / 7–9:
    • Raising an addon or an item: **{ $raise }** successes.
    • Healing a désagrément or a calamity: **{ $heal }** successes.
    • Damaging an addon or an item: **{ $damage }** failures.
    • Aggravating a désagrément or a calamity: **{ $aggravate }** failures.
    A new trait starts from 0. At 0, items and calamities are gone, while addons and désagréments stay. Moving an addon costs its value in Pouvoir.
    `/addons improve`, `/addons worsen`, `/addons move`
    .title = Raising, healing, damaging and moving
addons-rule-powas =
    For a cost of 0 / 1 / 2 / 3 successes or Pouvoir each:
    • Range: { $range } m
    • Targets: { $targets }
    • Zone: { $zone } m
    • Duration: { $duration } uses / permanent
    A successful roll may combine as many as its level allows; an action with no roll, one for each success bought.
    Each NPC that it targets takes its successes as harm. For a player, they are a threshold to make up.
    `/addons feat`, `/addons craft`
    .title = Powas
addons-rule-items =
    A **temporary item** adds 1 to 9 to any skill, and together they add 9 at most. Each roll takes one use; a permanent one loses a point every ten instead. Items and calamities share { $slots } slots.
    Creating one costs its value, raised from 0, and its powas. With targets, each gets a copy. With a zone, others may use it, and spend its holder's uses. A longer duration or a wider zone costs as much as one more point.
    `/addons craft`, `/addons improve`
    .title = Temporary items
addons-rule-artefacts =
    An **artefact** is unique, and belongs to a player rather than a character: all their characters have it. It serves as a temporary item, but never wears out, takes no slot and cannot become an addon.
    `/addons artefact`
    .title = Artefacts
addons-rule-calamities =
    Death, paralysis, mind control: the GM names a **calamity** and a threshold. Its value, 9 at most, is the threshold less your successes, or plus your failures. On a full list it takes the place of an item of your choice. It is healed like a désagrément.
    Against NPCs, the threshold is the highest of their levels, plus the powa of targets. Their allies free one for its level times the duration, in Pouvoir.
    `/addons roll calamity threshold`
    .title = Calamities
addons-rule-gauges =
    A **gauge** gathers everyone's successes towards an objective. Each success or point of Pouvoir fills it by one, or halves its **delay**. Each failure empties it by one, but a **tier** once reached is kept, and so is a full gauge.
    A **critical** reaches as many more tiers as its d6 shows.
    Only a GM sees the figures of a secret gauge.
    `/addons gauge`, `/addons roll gauge`
    .title = Gauges
