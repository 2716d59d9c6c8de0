# Yaht-6: the GM's panel, and what the board says.

gm-panel =
    .sheet = Open a sheet…
    .check = Check
    .oppose = Oppose
    .curse = Curse
    .foes = Foes
    .give = Give
    .start = Start the session
    .end = End the session
    .who = For whom?
    .everyone = The whole table
    .criticals = Criticals
    .action = What is at stake
    .send = Send
    .closed-sheets = Closed sheets
    .untold = **The table was not told**
    .virtue = Virtue
    .perks = Perks
    .particulars = Perks, flaws and secrets
gm-check =
    .title = 📣 Ask for a check
    .scale = A difficulty from the scale…
    .step = Difficulty { $total }{ $total ->
            [10] {" "}· very easy
            [15] {" "}· easy
            [20] {" "}· normal
            [25] {" "}· hard
            [30] {" "}· very hard
           *[other] {""}
        }
    .hidden = Hidden
    .hidden-effect = -# Hidden: players see neither the difficulty nor the verdict.
    .blind = Blind
    .blind-effect = -# Blind: they play their dice, but only GMs see totals and verdict.
    .type = Difficulty, action…
    .form = Difficulty and action
    .figures = 20, one for each attribute (16 30), or tiers (22/26/30)
    .perks = What the NPC's perks add
    .npc = NPC…
    .no-npc = No NPC
    .npc-effect = Against whom? Their attribute moves the difficulty, which will be hidden so as not to give it away.
gm-oppose =
    .title = ⚔️ Oppose two players
    .how = -# Pick two different players: the one who acts, then the one who resists.
    .too-few = This takes two players at the table. Each sits down with their first roll or character.
    .challenger = Who acts?
    .defender = Who resists?
    .type = Edge, action…
    .form = Edge and action
    .edge = The defender's edge (or -2, -4…)
    .edge-is = The defender's edge: **{ $edge }**
gm-ranks =
    .title = ☠️ Curses and Vice
    .drawn = Curse at random
    .choose = Choose…
    .set-virtue = ✨ Change Virtue…
    .set-vice = ☠️ Change Vice…
    .virtue = Virtue { $rank }
    .vice = Vice { $rank }
    .values-title = ☠️ Choose the curse
    .at-random = At random
    .cursed = Cursed value
    .cursed-effect = On the next roll, it counts as a dead die.
    .mandatory = Mandatory value
    .mandatory-effect = A hand that lacks it is a critical failure.
gm-ranked =
    { $news }
    -# { $effect }

## The board

