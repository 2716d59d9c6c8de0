# What reads the journal: undo, the log and the statistics.

audience =
    .table = public
    .private = private
    .gms = GMs only

## Undo

cmd-undo = undo: Take back the latest change
    .choose = choose: List the latest changes, and pick one
undo-title = Which change should I undo?
undo-button = Undo { $number }: { $what }
undo-done = ↩️ **{ $by }** undid this: { $what }
undo-already = This is already undone, or too far back. Type `/undo` to see what is left.
undo-nothing = There is nothing for you to undo. Players undo their own edits, a GM undoes damage and loot, and dice always stand.
undo-refused =
    I cannot undo this: { $what }
    { $why }
undo-gm-only = Only a GM can. Ask yours to type `/undo`.
undo-changed-since = { $gm ->
        [yes] What it touched has changed since, by something that cannot be undone, such as a roll. Correct it by hand, or from its card.
       *[no] What it touched has changed since, and you cannot undo that. Correct it by hand, or ask your GM.
    }
undo-blocked = { $mine ->
        [yes] What it touched has changed since. Undo this first: { $later }
       *[no] What it touched has changed since. A GM must undo this first: { $later }
    }
undo-consequence = Something came of it. Undo this first: { $later }
undo-alike = no. { $nth } of { $count }, by { $by }
undo-more-blocked = ⛔ And { $n } more that cannot be undone for now.
undo-card = ↩️ **{ $by }** undid this.
undo-name-taken = Something newer has taken its name or its place. Rename or delete that first.
undo-sharer-taken = {"**"}{ $player }** has agreed to share something else since, and must leave that first.
undo-dice-stand = A roll cannot be undone, but these earlier changes can.
undo-old = The latest change is over an hour old, so I would rather ask.
undo-not-yours = The latest change is someone else's, so I would rather ask.

## The log

cmd-log = log: Read or download what happened at this table
    .player = player: Only what concerns this player
log-title = The table's log
log-title-player = Log · { $player }
log-empty = { $filtered ->
        [yes] The log has nothing about this player that you can read from here. Leave `player` out to read the whole table's.
       *[no] Nothing has happened here yet. Start with `/roll`.
    }
log-undone = undone
log-download = Download (CSV)
log-file-name = log.csv
log-file = { $whole ->
        [yes] Here is the log, as you may read it.
       *[no] Here are the latest { $kept } of the log's { $all } entries: a file has room for no more.
    }
log-columns = Time (UTC), By, About, Audience, Event, Dice, Undone

## Statistics

cmd-stats = stats: A player's totals, and whether their dice are fair
    .player = player: Whose statistics (yours by default)
    .share = share: Show them to the whole channel
stats-title = Statistics · { $who }
stats-everyone = The whole table
stats-whose = See someone else's
stats-empty = Nothing to count yet. Start with `/roll`.
stats-counted = { $secrets ->
        [yes] Secret rolls are counted here, since you are a GM.
       *[no] Rolls that you cannot see are not counted.
    }
stats-die = d{ $sides } · { $n } { $n ->
        [one] die
       *[other] dice
    } · average { $mean } ({ $fair } expected)
stats-too-few = Too early to judge: that takes at least { $needed } dice.
stats-ordinary = ✅ Nothing unusual: fair dice fall at least this unevenly { $percent } times in 100.
stats-uneven = 🤔 A little uneven, but fair dice do that about once in { $one_in }. Keep rolling, and look again.
stats-suspect = ⚠️ Very uneven: fair dice do that less than once in 1,000. If it lasts, tell whoever hosts the bot.
