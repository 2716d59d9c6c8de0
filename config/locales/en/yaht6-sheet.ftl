# Yaht-6: characters and their sheets.

## Creation

cmd-character = character: Your characters
cmd-character-create = create: Create a Carnival of Time character
    .name = name: The character's name
    .race = race: It sets the attributes, the profile and a perk
    .virtue = virtue: The way that the character goes about things
    .player = player: For a GM, who will play it
cmd-character-resume = resume: Carry on creating your Carnival of Time character
    .player = player: For a GM, whose sheet
character-created = 🌱 { $player } creates **{ $name }** ({ $race }, { $virtue }).
character-named = 🌱 { $player } creates **{ $name }**.
creation-playable = -# You can already play. **Sheet** brings these steps back at any time.
creation-title = { $who } · { $step }
step =
    .perks = Step 3 of 8: perks
    .exclusions = Step 4 of 8: flaws to rule out
    .extra-perk = Step 5 of 8: one perk too many
    .gm-flaw = Step 6 of 8: its price
    .extra-flaw = Step 7 of 8: one flaw too many
    .gm-perk = Step 8 of 8: its reward
    .heritage = Hybride
step-advice =
    .perks = Buy perks: each costs its stars. **{ $left } ★** left to spend.
    .exclusions = Flaws are coming. Rule out those that you would hate to play: **{ $left } ◆** left to spend.
    .extra-perk = You may take one more perk, of any order. It will cost you a flaw of the same order, { $gm ->
            [yes] chosen by the GM
           *[no] drawn at random
        }.
    .gm-flaw = {"**"}{ $half }** comes with a flaw of the same order. { $gm ->
            [yes] **GM**, choose it or draw it.
           *[no] This table has no GM, so the dice choose it.
        }
    .extra-flaw = You may take one flaw, of any order. It will earn you a perk of the same order, { $gm ->
            [yes] chosen by the GM
           *[no] drawn at random
        }.
    .gm-perk = {"**"}{ $half }** comes with a perk of the same order. { $gm ->
            [yes] **GM**, choose it or draw it.
           *[no] This table has no GM, so the dice choose it.
        }
    .heritage = Last of all, choose your second racial perk.
creation-menu = { $step ->
        [exclusions] Rule out flaws
        [gm-flaw] GM: choose a flaw
        [gm-perk] GM: choose a perk
        [extra-flaw] Flaws
        [heritage] Racial perks
       *[other] Perks
    } { $order }
creation-excluded = Flaws ruled out
creation-draw = { $gm ->
        [yes] 🎲 GM: draw at random
       *[no] 🎲 Draw at random
    }
creation-pass = { $budget ->
        [yes] Next step
       *[no] No, thanks
    }
creation-back = { $pending ->
        [yes] Change my choice
       *[no] Start over
    }
creation-finish = Skip to the end
creation-resume = Resume creation
creation-ready = 🌟 { $who } sets out
creation-reminder = 📌 **{ $name }**: { $reminder }
creation-next = -# Agree on your gear and songs with the GM, then enter them on your **Sheet**.
creation-news = 🌱 **{ $who }** { $what }.
creation-chose = { $step ->
        [exclusions] rules out
        [extra-perk] asks for
        [extra-flaw] offers to take
       *[other] takes
    } { $names }
creation-paired = takes { $half } with { $names } ({ $drawn ->
        [yes] drawn at random
       *[no] the GM's choice
    })
creation-passed = moves on in creation
creation-went-back = goes back on a choice
creation-ended = ends creation with a starting purse of { $n } { $n ->
        [one] rupee
       *[other] rupees
    }
creation-gm-answers = This answer is for a GM to give. Wait for one, change your choice, or skip to the end without this pair.
creation-over = {"**"}{ $who }** is complete. Change the sheet with `/character edit` and `/trait add`.

## Edits

cmd-character-edit = edit: Change the figures on your Carnival of Time sheet
    .hp = hp: Your HP now (4 to a heart)
    .hearts = hearts: The size of your bar
    .power = power: Your Power
    .magic = magic: Your Magic
    .dexterity = dexterity: Your Dexterity
    .talent = talent: Your Talent
    .rupees = rupees: What your purse holds
    .virtue = virtue: Your Virtue
    .race = race: Another race, with its figures, profile and perk
    .profile = profile: Your profile
    .fire = fire: Vulnerability to fire, in percent
    .lightning = lightning: Vulnerability to lightning, in percent
    .frost = frost: Vulnerability to frost, in percent
    .player = player: For a GM, whose sheet
edit-field =
    .race = Race
    .profile = Profile
    .virtue = Virtue
    .hp = HP
    .rupees = Rupees
edit-change = { $what } { $from } → **{ $to }**
edit-done = ✏️ **{ $who }**: { $changes }
edit-nothing = That changes nothing. Give at least one option a new value.
edit-dead = {"**"}{ $who }** is dead, and an edit cannot change that. See your GM.
edit-overfull = This bar holds { $most } HP. Lower `hp`, or set `hearts` to { $hearts }.

## Notes and songs

cmd-song = song: Your repertoire of magic songs
cmd-song-learn = learn: Add a song to your repertoire
    .name = name: Its title
    .player = player: For a GM, whose sheet
    .effect = effect: What playing it does
cmd-song-forget = forget: Take a song off your repertoire
    .song = song: Which song
    .player = player: For a GM, whose sheet
note-added = 📝 **{ $who }** notes: { $note }
note-removed = 📝 **{ $who }** erases a note: { $note }
song-learnt = 🎵 **{ $who }** learns **{ $song }**.
song-forgotten = 🎵 **{ $who }** forgets **{ $song }**.
note-known = That is already on the sheet. See it with `/sheet`.
note-unknown = “{ $typed }” is not on the sheet. Pick one of the suggestions.

## The sheet

sheet-identity = { $race } · { $profile } · { $virtue }
sheet-dead = Dead
sheet-ghost = Ghost
sheet-fate = 🪦 **{ $fate }**
sheet-lives = ♾️ Spare lives: { $n }
sheet-masked = 🎭 In the body lent by **{ $mask }**
sheet-front = Summary
sheet-traits = Perks
sheet-items = Items
sheet-notes = Notes
sheet-more = and { $n } more
sheet-empty = Nothing here yet.
sheet-handle-menu = Equip, put away or use
sheet-handle = { $verb ->
        [equip] Equip
        [unequip] Put away
       *[use] Use
    } { $item }
sheet-list-full = This list already has { $limit } entries, which is the limit. Remove one first.

## Faults in a file

sheet-range = It must be from { $least } to { $most }.
sheet-too-many = This list may have at most { $limit } entries.
sheet-other-side = “{ $name }” belongs in { $side ->
        [perk] `perks`
       *[flaw] `flaws`
    }.
sheet-racial = A character has one racial perk, or two with Hybride.
sheet-one-worn = Only one mask and one armour can be equipped.
sheet-remedy-worn = A potion or a fairy cannot be equipped.
sheet-dead-with-hp = It must be 0 for a dead character.
sheet-pending = This field goes with the steps `gm-flaw` and `gm-perk`, and they need it.

## /rules

topic-creation = Creating a character
    .body =
        1. Choose a Virtue.
        2. Choose a race, which gives your attributes, profile, vulnerabilities and a perk.
        3. Buy perks for up to { $budget } ★.
        4. Rule out flaws for up to { $budget } ◆.
        5. If you like, take one more perk, of any order.
        6. The GM answers with a flaw of that order.
        7. If you like, take one flaw, of any order.
        8. The GM answers with a perk of that order.

        You start with { $hearts } hearts and the rupees of { $dice } loot dice. `/character create` guides you through it all.
topic-gear = Gear: weapons, armour, shields, masks, potions, fairies
    .body =
        🗡️ A **weapon** puts its own figures in place of yours, in a roll made with it.
        🦺 Equipped **armour** lends you its Power against a blow, if it is higher than yours.
        🛡️ A **shield** parries with its own Power, and loses its own hearts.
        🎭 An equipped **mask** gives you a race's Power, Magic, Dexterity and vulnerabilities. Your Talent, profile and perks stay.
        🧪 A **potion** restores HP. 🧚 So does a **fairy**, which also acts by itself when your bar empties.

        Usual Power: padded clothes 10, a wooden shield or a bat 20, leather armour or an iron sword 30, plate or a steel mace 40.
topic-races = Races
    .line = {"**"}{ $name }** · { $profile } · { $figures } · { $perk }
topic-race = Race: { $name }
    .profile = Profile: **{ $profile }**
topic-traits = { $side ->
        [perk] All perks
       *[flaw] All flaws
    }
topic-trait = { $side }: { $name }
    .race = Racial perk: { $race }.
    .power = Power { $n }.
    .hearts = Hearts +{ $n }.
