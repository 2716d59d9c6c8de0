# Yaht-6: the Foes, Health and Give pages of the GM's panel.


## Foes

foes =
    .title = 👹 Foes
    .pick = Open a foe…
    .new = New
    .new-title = A new foe
    .clear = Clear the scene
    .roll = Roll for this NPC, in private…
    .enter = Bring in
    .leave = Take out
    .health = Health
    .edit = Edit
    .details = Details
    .delete = Delete
    .start = Start an encounter…
    .fetch = Bring here, from another channel…
    .prepared = Prepared NPCs
    .keep = Keep
foes-nobody = Nobody is in this channel's scene. Start an encounter, bring in a prepared NPC, or make a foe up.
foes-present = -# In the scene. The players see only their names.
foes-line = { $down ->
        [yes] ☠️ **{ $name }**
       *[no] **{ $name }** { $hearts } HP
    }
foes-summary = { $hearts } HP · Power { $power }
foes-field =
    .name = Name
    .hearts = Hearts
    .others = Magic, Dexterity, Talent
    .loot = Loot dice
    .note = Note
    .drops = Items that it drops
foes-vulnerability = Vulnerability: { $element }
foes-delete-question = Delete the NPC **{ $name }**? It will leave its encounters too.
npc-in-scene = 🎬 In the scene

## Health

health =
    .title = ❤️ Health
    .pick = Pick a target…
    .full = Max
    .power = Power…
    .special = Special…
    .foes = Foes
    .scale = A blow, from the scale of Powers…
health-who = { $any ->
        [yes] Who is hurt, or healed?
       *[no] This table has no character and no NPC yet.
    }
health-bar = { $hearts } HP
health-target =
    { $hearts } · Defence { $defence }
    -# 4 HP to a heart. A grey button asks for a figure; each element shows its vulnerability.
health-field =
    .loss = HP lost (4 to a heart)
    .healing = HP restored (4 to a heart)
    .defence = A defence other than its own
health-base = { $element ->
        [fire] Fire damage
        [lightning] Lightning damage
        [frost] Frost damage
       *[none] Special damage
    } (base, × { $percent }%)

## Give

give =
    .title = 🎁 Give
    .pick = Pick a character…
    .loot = Loot
    .item = Item
    .rupees = Rupees
    .container = Container
    .crystal = Heart crystal
    .wares = Items from the catalogue…
give-who = { $any ->
        [yes] To whom? A heart crystal is for the whole party.
       *[no] This table has no character yet. Players make theirs with **Sheet**.
    }
give-summary = { $hearts } HP · 💎 { $rupees }
give-taker = **{ $who }** · { $hearts } · 💎 { $rupees }
give-form = For { $who }
## Scenes

cmd-scene = scene: The foes of this channel
cmd-scene-show = show: Open the page of this channel's scene
cmd-scene-start = start: Bring in an encounter, or copies of prepared NPCs
    .encounter = encounter: An encounter, or a list such as "3 Stalfos, Odolwa"
cmd-scene-attack = attack: Have a foe strike: its target dodges, parries or takes it
    .npc = npc: Who attacks
    .player = player: Its target (everyone by default)
cmd-scene-remove = remove: Take one foe out of the scene
    .npc = npc: Which foe
cmd-scene-clear = clear: Take every foe out of this channel's scene
scene-entered = ⚔️ Facing you: **{ $foes }**.
scene-left = **{ $name }** leaves the scene.
scene-cleared = The scene is cleared.
scene-absent = No “{ $name }” is in this channel's scene. Pick one of the suggestions.
scene-full = A scene holds { $limit } foes at most.
scene-nobody = This encounter has no foe left. Edit it in **Prep**.
lot-count = The number of **{ $name }** must be from 1 to { $most }.
npc-drops = 🎁 Drops: { $drops }
npc-too-many-drops = A foe drops { $limit } different items at most.
attack-target = { $hearts } HP · Defence { $defence }
# Only old journals hold this one.
attack-title = ⚔️ { $foe } attacks { $whom }
attack-fallen = **{ $name }** is down, and attacks nobody.
blow-pick-up = Pick up
blow-picked-up = 🎒 **{ $who }** picks up { $item }.
blow-too-late = It has already been picked up.

## Scales

scale-gear = { $power ->
        [0] a sheet of paper, a pinch of sand
        [10] a quilted coat, a thrown apple
        [20] a plank, a cudgel
        [30] boiled leather, an iron blade
        [40] full plate, a war hammer
       *[other] a rampart, a siege engine
    }
scale-gear-short = 10 cloth · 20 wood · 30 leather, iron · 40 steel
scale-foe-short = 18 if blank · 10 frail · 30 a sword · 40 a mace
