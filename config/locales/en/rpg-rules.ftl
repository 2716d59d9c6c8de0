# RPG and Teen Horror RPG: the entries of /rules.

rpg-topic-test =
    Roll a d20, add the difficulty factor (FD), and get **your score or less**. The margin is the score less that total.
    FD: very hard +5, hard +2, normal 0, easy −2, very easy −5. Only the GM goes beyond.
    A natural **1** always succeeds, and is critical if a 2 would have too. A natural **20** always fails, and is critical if a 19 would have too.
    An attribute is tested at twice its value, or undoubled for a hard test.
    -# Under **Roll**. In secret, only the GM sees the result.
    .title = The d20 test
rpg-topic-opposed =
    Each side makes its own test, with its own FD. A success beats a failure; then the higher margin wins. Equal margins are a tie.
    -# Under **Roll**, **Against…**
    .title = Opposed tests
rpg-topic-million =
    When the GM grants that the odds are exactly one in a million, roll a d10: anything but a 10 succeeds.
    -# Under **Roll**, **1 in a million**.
    .title = One chance in a million
rpg-topic-sheet =
    {""}**VR** is reaction speed, **Bdef** the FD of attacks against you, **Bdeg** your bonus to melee damage. The **Root** stands in for any skill that the sheet lacks.
    Type skills as `Search 12, Melee weapons 14/3`: a score, then any mastery. A score of 0 removes one.
    The bot looks for these by itself: Melee weapons, Unarmed, Archery, Throwing, Shield, Acrobatics, First aid, Surgery. A skill named after a weapon comes first.
    -# Under **Sheet**, **Edit**.
    .title = The RPG sheet
rpg-topic-round =
    A round has four phases: **magic, missiles, melee, movement**. In each, the highest VR acts first, and a die settles ties. The slowest state their intentions first.
    Everyone has **two actions** a round, each an attack or a parry.
    Options: add 1d10 to VR each round; total chaos, which also drops the phases; the duel, in which damage waits until everyone has struck; no critical hits.
    -# Under **GM**, **Fight**.
    .title = Initiative and the combat round
rpg-topic-attack =
    Test the weapon's skill, with the target's **Bdef** as FD, +1 to aim. Otherwise a d10 gives the location: 1-2 right leg, 3-4 left leg, 5 right arm, 6 left arm, 7-9 torso, 10 head.
    {""}**Damage** is the weapon's dice, plus Bdeg in melee, doubled at the head, less the roll of the best armour there.
    A critical success rolls the dice twice, and ignores armour with an edged or ranged weapon. The top face of the first die is a **critical hit**.
    Being prone, struggling to stand, paralysed legs and a lost limb carry no set penalty: the GM applies them, with an FD for instance.
    At 0 HP one is out of the fight; the GM says whether it is death.
    -# On the fight's card.
    .title = Attack, location and damage
rpg-topic-parry =
    A parry costs an action. Test the weapon's skill, with the attacker's margin as FD; with a **shield**, test Shield at half that FD.
    Bare hands parry a weapon only with mastery 4. Only a shield parries a missile, or a weapon with mastery 4 at half the chances.
    .title = Parry and shield
rpg-topic-manoeuvres =
    {""}**Knock out**: hit with bare hands or a blunt weapon. The victim tests Body less the HP lost, or sleeps for that many hours, and wakes with only a third of the loss.
    {""}**Disarm**: spend both actions, and succeed in both attacks. Picking the weapon up takes a round.
    {""}**Net**: holds its target until a test of Acrobatics, once a round. A **bola** binds only what it hits, at FD −2 to escape; at the head it strangles, unless a test of Body succeeds.
    .title = Knock out, disarm, net and bola
rpg-topic-ranged =
    Reloading a bow or a crossbow takes a round. With a bow, one test of Dexterity a round makes it instant for that round.
    Nothing hits beyond its range. A thrown thing goes Body ×2 metres if light, Body if heavy, Body ÷2 if very heavy. Give the distance with **FD, distance…** to have it checked.
    .title = Reloading and range
rpg-topic-healing =
    {""}**First aid**: a successful test gives 1d4 HP back, once until the next wound, and ends what lasts until treated. In a fight, it takes the healer's whole turn.
    {""}**Surgery**: harder (FD +2 unless the GM says otherwise), it gives every HP back, after the convalescence that the GM decides.
    {""}**Rest**: 1 HP for each day and night.
    -# Under **Sheet**, **Care**.
    .title = First aid, surgery and rest
rpg-topic-hazards =
    {""}**Fall**: 1d6 for each full 3 m, less 1d6 after a test of Acrobatics.
    {""}**Fire**: a torch deals 1d6 and a campfire 1d6+2; on a 6, clothes burn for 1d6 a round. A blaze catches on a 1 or a 6, and takes the air. Losing over half one's HP to fire costs 1d3 Charisma.
    {""}**Asphyxia**: each round, a d100 under Body ×10, then ×9, down to ×1. From the first failure, 1d6 a round.
    {""}**Explosion**: 10d6 for a home-made bomb, one die less for each 3 m begun.
    {""}**Poison** works each round, and **disease** each day unless a test of Body resists it.
    -# Under **GM**, **Hazards and fear**.
    .title = Falls, fire, asphyxia, explosions, poison
rpg-topic-experience =
    An adventure earns three marks out of 10, as XP: the mission, the play, the acting. XP raise a skill and its mastery by 1, up to mastery 5, at the table's price.
    A **master** needs mastery 4, and 4 points more than the pupil. After ten hours, roll a d10 under (20 − skill + Mind) ÷ 3 to gain a point. Lessons give a skill no more points than the pupil's Mind.
    -# Under **Experience**, on the sheet and on the GM's panel.
    .title = Experience and learning
rpg-topic-courage =
    In Teen Horror RPG, roll a d100 at or under your Courage times:
    ×5 for high stress (1)
    ×4 for a small fright (2)
    ×3 for fear (3)
    ×2 for a great fear (4)
    ×1 for absolute horror (5)
    A failure freezes you for as many turns as the level, and costs as much Sanity, unless the GM sets another loss.
    -# Under **GM**, **Hazards and fear**.
    .title = Courage and fear
rpg-topic-sanity =
    Losing 4 Sanity or more at once calls for a test of Mind ×2. A **success** leaves a phobia, for you have understood what happened; the GM names it after the scene.
    At 0 Sanity, the character goes mad.
    -# Under **Sheet**, **Edit**, **Phobia**.
    .title = Sanity, phobias and madness
rpg-topic-weapons = Weapons
rpg-topic-armour = Armour
rpg-topic-criticals = Critical hits: { $part }
rpg-row = **{ $faces }** { $wound }: { $effects }
rpg-harm =
    .drops = Drops what is held
    .shatters = What is held breaks
    .arm = Arm useless
    .rounds = { $then ->
            [yes] then rounds
           *[no] rounds
        }: { $dice }
    .hours = { $dice } hours
    .unless = unless a test of { $attribute }
