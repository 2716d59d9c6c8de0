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
    .already-sent = 🔄 That was already sent, or has changed, so nothing was done. Look it over, then press again if you mean to.
    .closed-sheets = Closed sheets
    .untold = **The table was not told**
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
    .title = ☠️ Curse, Virtue and Vice
    .drawn = Curse at random
    .choose = Choose…
    .set-virtue = ✨ Change Virtue…
    .set-vice = ☠️ Change Vice…
    .virtue = Virtue { $rank }
    .vice = Vice { $rank }
    .values-title = ☠️ Choose the curse
    .values = On the next roll for **{ $who }**, the cursed value counts as a dead die, and lacking the mandatory value is a critical failure.
    .cursed = Cursed value: { $pips ->
            [0] at random
           *[other] { $pips }
        }
    .mandatory = Mandatory value: { $pips ->
            [0] at random
           *[other] { $pips }
        }
gm-ranked =
    { $news }
    -# { $effect }

## The board

