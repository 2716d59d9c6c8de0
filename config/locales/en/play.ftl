# The board, Menu, and what every panel shares.

cmd-play = play: Post the table's board, to play by touch
door =
    .menu = Menu
    .roll = Roll
    .sheet = Sheet
    .gm = GM
    .more = More
    .undo = Undo
board-title = 🎭 The table
board-no-gm = -# No GM yet: someone who manages the server names one with **GM**.
board-refresh = Refresh
board-retired = -# The board has moved further down.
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
form-figure = “{ $typed }” is not a whole number from { $least } to { $most }. Press the button again.
in-secret = In secret
pick-unknown = That choice is no longer on offer. Open the panel again.
