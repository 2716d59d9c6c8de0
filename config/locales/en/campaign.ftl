# What every game shares: notes, the chronicle, evenings and the party.

cmd-note = note: Notes: on your sheet, the table's, or the GM's
cmd-note-add = add: Write a note on your sheet, or in a notebook
    .text = text: The note
    .player = player: For a GM, whose sheet
    .secret = secret: Known only to the sheet's player and the GMs
    .notebook = notebook: In place of a sheet (the GM's, for a GM with no character)
cmd-note-remove = remove: Erase a note
    .note = note: Which note
    .player = player: For a GM, whose sheet
    .notebook = notebook: In place of a sheet
cmd-note-show = show: Read the table's quests and clues, or the GM's notes
    .notebook = notebook: Which one (the table's by default)
notebook =
    .table = Table's notebook
    .gms = GM's notebook
notes =
    .purpose = -# Quests and clues. Anyone may write here, and what is not struck out is recalled when an evening starts.
    .open = Notebook
    .settle = Strike out…
    .chronicle = Chronicle
    .write = Write
    .text = Note
notebook-written = 📓 { $shared ->
        [yes] { $by } notes for the table: { $note }
       *[no] { $by } notes, for GMs only: { $note }
    }
notebook-settled = 📓 { $shared ->
        [yes] { $by } strikes out: { $note }
       *[no] { $by } strikes out of the GM's notebook: { $note }
    }
notebook-known = That is already written there.
notebook-unknown = This notebook has no note like “{ $typed }”. Pick one of the suggestions.
notebook-or-player = A note goes on a player's sheet or in a notebook: give only one of the two.
notebook-not-secret = Everyone reads the table's notebook, so a secret has no place in it.

## The chronicle

cmd-chronicle = chronicle: Read past evenings, or download them
    .evening = evening: Its number (the latest by default)
    .download = download: Get them all as a Markdown file
    .story = story: For a GM, says where the story stopped that evening
chronicle =
    .previously = 📖 Previously
    .open = Left open
    .tell = Where we stopped (GM)
    .question = Where does the story stop?
    .example = At the temple door, with no key.
    .download = Download
    .none = No evening has ended yet, so the chronicle is blank.
chronicle-heading = Session { $number } · { $date }
chronicle-story = > { $story }
chronicle-told = 📖 Where session { $number } stopped: { $story }
chronicle-unknown = The chronicle has no session { $number }.
chronicle-file = 📖 Here is the chronicle of { $n } { $n ->
        [one] session
       *[other] sessions
    }.

## Evenings

cmd-gm-screen = screen: Open the GM's panel, in private
cmd-gm-start = start: Start a game session
cmd-gm-end = end: End the game session with a recap
    .story = story: A line on where the story stopped
session-ended = 🌙 Game session { $number } ends.
session-none = No game session is under way. Start one with `/gm start`.
session-recap = 🌙 Recap of game session { $number }
session-player = **{ $player }**
session-table = **The table**: { $counts }
session-quiet = No die was thrown in public.
session-thing = { $name }{ $n ->
        [1] {""}
       *[other] {" "}×{ $n }
    }
session-gained = -# Gained: { $things }
session-lost = -# Lost or spent: { $things }
screen-title = The GM's screen
screen-empty = No player has sat down yet. They appear here with their first roll or character.
party =
    .empty = Nobody has a character yet. Press **Sheet** to create yours.
    .more = -# … and { $n } more
    .cursed = -# ☠️ cursed value **{ $cursed }**, mandatory **{ $mandatory }**
    .always-cursed = -# ☠️ Vice 2: every roll is cursed
    .awaited = ⏳ Still to roll:
    .foes = ⚔️ Facing you:
party-closed = { $alive ->
        [no] 🪦 **{ $name }**
       *[yes] **{ $name }**
    }
party-member = { $alive ->
        [no] 🪦 **{ $name }**
       *[yes] **{ $name }**
    } · { $state }
chronicle-figures = ❤️ { $hearts } · 💎 { $rupees }
evening-started = 🎪 **Game session { $number } begins.**
notebook-no-sheet = A sheet has no notes in **{ $game }**. Leave `player` out, to write in a notebook.
