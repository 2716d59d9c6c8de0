# Yaht-6: the entries of /rules.

topic-roll = A Yaht-6 roll
    .body =
        Throw five dice. Twice at most, hold any of them and reroll the others.
        The hand earns a degree, from I to VII, on each attribute, and each degree has its modifier: -8, -4, +0, +2, +4, +8, +12.
        Your total is **base + modifier + premium**. It succeeds if it reaches the difficulty.
        While a reroll remains you may change attributes or item, or abandon for a plain failure.
topic-premium = The save and the premium
    .body =
        The save is the dice that you held through your latest reroll, so it is empty on the first throw. A dead die is always in it.
        No saved die: **+4**. One: **+2**. More: nothing. Soul raises these figures.
topic-criticals = Criticals
    .body =
        Degree I is a critical failure, and degree VII a critical success, whatever the difficulty. Boosts apply first.
        The total stays finite, and damage uses it. The GM may turn criticals off for a check.
topic-vice = Vice: the dead die, cursed and mandatory values
    .body =
        {"**"}Rank 1**: one die is dead. It is never rerolled and stays in the save. It is worth 0 for Power, 7 for Magic, and nothing for Dexterity or Talent.
        {"**"}Rank 2**: no die is dead, but each roll has two values. A die that ends on the **cursed** one counts as dead. If none ends on the **mandatory** one, every attribute fails critically.
topic-physical-damage = Physical damage
    .body =
        The stronger of two bodies deals the difference of their Power, in HP, to the weaker. Whoever means to strike or to parry rolls Power and uses that total.
        A weapon replaces its wielder's base. Armour replaces its wearer's when it is higher. A shield that parries takes the damage on its own hearts.
        An attack that is abandoned or fails critically deals nothing. A defence counts as its base when abandoned, and as its base - 8 on a critical failure.
topic-special-damage = Special damage
    .body =
        Fire, lightning, frost, poison and the like deal **base × vulnerability**, rounded down.
        A vulnerability is 0%, 50%, 100% or 200%. Sheets list those to the three elements, and the GM decides the rest.
topic-hearts = Hearts, healing and fairies
    .body =
        A heart is 4 HP. A bar starts at 3 hearts and stops at 20.
        A heart container adds a heart and fills the bar. A heart crystal does that for everyone within 10 metres.
        At 0 HP a carried fairy is spent at once. With none, the character dies.
topic-difficulties = Difficulties
    .body =
        {"**"}10** is very easy, **20** ordinary and **30** very hard, for an average character (18, 14, 18, 18). A total that equals the difficulty succeeds.
        With several attributes, each has its own verdict, and the difficulties need no raising: the dice already make it harder.
        With tiers, such as 22/26/30, the result is how many were reached.
topic-opposition = Opposed rolls
    .body =
        Between two players, criticals come first. Then the challenger must reach the defender's total plus the defender's edge.
        Against an NPC, the difficulty is the situation's + the NPC's perks + its attribute - the average (18, 14, 18, 18).
topic-strength = Virtue: Strength
    .body = Instinct and freedom. The GM may grant rank 2 for defiance or a wild impulse, and rank 0 for cold pragmatism or obedience. The usual rank is 1.
topic-wisdom = Virtue: Wisdom
    .body = Reason and foresight. The GM may grant rank 2 for a plan carried through or a danger foreseen, and rank 0 for haste or a needless risk. The usual rank is 1.
topic-courage = Virtue: Courage
    .body = Ambition and resolve. The GM may grant rank 2 for huge stakes or a real sacrifice, and rank 0 for giving up or backing away. The usual rank is 1.
topic-aids = Aids of the profile: { $profile }
    .body = -# The number is the Virtue rank. Rank 2 replaces rank 1, and aids still work after the last reroll.
topic-loot = Loot tables
    .body = What each loot die gives. A looted fairy restores { $hp } HP.
    .rich = With **Tingle Tingle Kololin Pah**:
    .generous = With **Le coeur sur la main**:

topic-degrees = Table of degrees: { $attribute }
hand-power =
    .degree-1 = a sum of 14 or less
    .degree-2 = a sum of 15 to 17
    .degree-3 = a sum of 18 to 20
    .degree-4 = a sum of 21 to 23
    .degree-5 = a sum of 24 to 26
    .degree-6 = a sum of 27 to 29
    .degree-7 = a sum of 30
hand-magic =
    .degree-1 = a sum of 21 or more
    .degree-2 = a sum of 18 to 20
    .degree-3 = a sum of 15 to 17
    .degree-4 = a sum of 12 to 14
    .degree-5 = a sum of 9 to 11
    .degree-6 = a sum of 6 to 8
    .degree-7 = a sum of 5
hand-dexterity =
    .degree-1 = no two dice alike
    .degree-2 = a pair
    .degree-3 = two pairs
    .degree-4 = three of a kind
    .degree-5 = a full house
    .degree-6 = four of a kind
    .degree-7 = five of a kind
hand-talent =
    .degree-1 = two values or fewer
    .degree-2 = three values, with a gap
    .degree-3 = three values in a run
    .degree-4 = four values, with a gap
    .degree-5 = four values in a run
    .degree-6 = five values, with a gap
    .degree-7 = five values in a run

topic-scale-power = Difficulty scale: Power
    .body =
        `5` pick up a spoon
        `10` tear a cardboard box
        `15` carry a bedside table
        `20` shoulder a door open
        `25` budge a loaded cart
        `30` split a log with one blow
        `35` crack masonry
        `40` bend prison bars
        `45` pull up an oak
        `50+` bring a rampart down
topic-scale-magic = Difficulty scale: Magic
    .body =
        `5` a glimmer, with a wand
        `10` a beacon, with a wand
        `15` a dazzling burst, with a wand
        `20` turn an enchanted object to another use
        `25` a glimmer, bare-handed
        `30` a beacon, bare-handed
        `35` a dazzling burst, bare-handed
        `40` enchant an object for a while
        `45` enchant it for ever
        `50+` forge a relic
topic-scale-dexterity = Difficulty scale: Dexterity
    .body =
        `5` cross a room
        `10` hop on one foot
        `15` toss a pebble into a bucket
        `20` scale a wall, leap a ditch
        `25` juggle
        `30` follow an intricate dance
        `35` shoot a running hare
        `40` juggle while dancing
        `45` run up a wall
        `50+` stitch a wound in mid-air
topic-scale-talent = Difficulty scale: Talent
    .body =
        `5` notice who is in front of you
        `10` make small talk
        `15` draw up a plan
        `20` catch a hint
        `25` lie with a straight face
        `30` smell a swindle
        `35` find the flaw in a story
        `40` spot a pin in tall grass
        `45` fool someone on their guard
        `50+` know what someone will do next
