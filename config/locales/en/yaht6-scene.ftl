# Yaht-6: the Foes, Health and Give pages of the GM's panel.


## Foes

foes =
    .title = 👹 Foes
    .pick = Open an NPC…
    .new = New
    .new-title = A new foe
    .clear = Clear the scene
    .roll = Roll for this NPC, in private…
    .enter = Bring in
    .leave = Take out
    .health = Health
    .edit = Edit
    .details = Elements and note
    .delete = Delete
foes-nobody = Nobody is in the scene. { $known ->
        [yes] Open an NPC to bring it in, or make one.
       *[no] Make a first foe.
    } The players will see only its name.
foes-present = -# In the scene. The players see only their names.
foes-line = { $down ->
        [yes] ☠️ **{ $name }**
       *[no] **{ $name }** { $hearts } HP
    }
foes-summary = { $present ->
        [yes] In the scene
       *[no] Off stage
    } · { $hearts } HP · Power { $power }
foes-field =
    .name = Name
    .hearts = Hearts
    .others = Magic, Dexterity, Talent
    .loot = Loot dice
    .note = Note
foes-vulnerability = { $element }: 0, 50, 100 or 200%
foes-vulnerability-unreadable = "{ $typed }" is not a vulnerability. Tap the button again, and type 0, 50, 100 or 200.
foes-delete-question = Delete the NPC **{ $name }**? To keep it for later, just take it out of the scene.
npc-in-scene = 🎬 In the scene
log-npc-scene = The NPC **{ $name }** { $enters ->
        [yes] enters the scene
       *[no] leaves the scene
    }.

## Health

health =
    .title = ❤️ Health
    .pick = Pick a target…
    .full = Max
    .power = Power…
    .special = Special…
    .foes = Foes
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
give-who = { $any ->
        [yes] To whom? A heart crystal is for the whole party.
       *[no] This table has no character yet. Players make theirs with **Sheet**.
    }
give-summary = { $hearts } HP · 💎 { $rupees }
give-taker = **{ $who }** · { $hearts } · 💎 { $rupees }
give-form = For { $who }
