# The board, Menu, and what every panel shares.

cmd-play = play: Post the table's board, to play by touch
door =
    .menu = Menu
    .roll = Roll
    .sheet = Sheet
    .gm = GM
    .more = More
    .undo = Undo
    .game = Game
    .characters = Characters
board-title = 🎭 The table
board-no-gm = -# No GM yet: someone who manages the server names one with **GM**.
board-refresh = Refresh
board-retired = -# The board has moved further down.
thread-shut = 🔒 Discord keeps me out of this private thread, so its board and cards cannot keep up. To let me in, send a message here that mentions me:
menu-title = What would you like to do?
more-title = What else?
more =
    .log = Log
    .stats = Statistics
    .rules = Rules
    .help = Help
panel-outdated = 🔄 That had changed in the meantime, so nothing was done. Here is how things stand.
door-gm-refused = { $gm ->
        [yes] This panel is the GM's. Yours are **Roll** and **Sheet**.
       *[no] This table has no GM yet. Ask someone who manages the server to press **GM**.
    }
appoint-ask = This table has no GM yet. Who will run it? A GM sees every secret.
appoint-me = I am the GM
appoint-other = Someone else…
appoint-done = { $me ->
        [yes] You are the GM: **GM** now opens your panel.
       *[no] Done: **GM** now opens their panel.
    }
form-figure = “{ $typed }” is not a whole number from { $least } to { $most }.
form-field = **{ $field }**: { $why }
form-open = Fill in
form-correct = Correct
double-tap = That double tap counted once.
closed-sheet-changed = 🔒 **{ $player }** made a change to a closed sheet. The GM's panel says which.
in-secret = In secret
pick-unknown = That choice is no longer on offer.
sheet-not-in-play = This character is no longer the one in play. Open **Sheet** again.
panel =
    .name = Name
    .create = Create a character
    .no-sheet = You have no character for **{ $game }** at this table yet.
    .new = New character
    .edit = Edit
    .remove = Remove
    .throw = Throw
    .again = Again
    .private = Private
    .secret = Secret
    .post = Post
    .chance = 📊 Chance of success: **{ $chance }**
    .member = {"**"}{ $name }** · { $state }
    .closed = {"**"}{ $name }**
    .listed = { $heading } { $names }

## The table's game

game-ask = Which game does this table play? Every game's characters are kept.
game-chosen = 🎭 The table now plays **{ $game }**.
game-gm-only = The table plays **{ $game }**. A GM can change that.
game-none = This bot only rolls dice: press **Roll**.
game-lacks = This table plays **{ $game }**, which has no `/{ $command }`: that one is for **{ $other }**.
game-left-out = {"**"}{ $game }** is switched off on this bot, so this does nothing. Its data is kept, and the host can switch it back on with `YAHT6_GAMES`.

## Asking for a test

request =
    .title = 📣 Ask for a test
    .who = For whom…
    .everyone = The whole table
    .test = Which test…
    .difficulty = Difficulty…
    .type = Other…
    .send = Send
    .roll = Roll
    .hidden = 🙈 Secret difficulty
    .stake = {"*"}{ $stake }*
    .label = What it is about
    .figure = { $name } **{ $figure }**
    .graded = { $name } **{ $figure }** · { $grade }
    .chance = { $who }: { $chance }
    .chances = 📊 Chances, from the sheet alone:
request-asked = 📣 Test for { $names } · { $what }
request-unable = Nobody that you ask has a score for this test. Pick another.
request-nobody = There is nobody to ask: players make their characters with **Sheet**.
request-not-awaited = You have already rolled for this, or it was not asked of you.
request-other-character = This was asked of **{ $who }**, whom you no longer play.
