# Exports and imports, and what can be wrong in a file.

cmd-table-export = export: Save this whole table as a file (GM)
cmd-table-import = import: Replace this table with one from a file (GM)
    .file = file: A file from /table export
table-exported =
    Here is the table, to load with `/table import`. **It holds your secrets**, so keep it from the players.{ $whole ->
        [yes] {""}
       *[no] {" "}It had room for the latest { $kept } of the log's { $all } entries.
    }
table-too-large = This table has too many records for one file. Delete what is no longer played, or export characters one by one.
table-export-first = Export first
table-contents = { $characters } { $characters ->
        [one] character
       *[other] characters
    }, { $others } other { $others ->
        [one] record
       *[other] records
    } and { $entries } log { $entries ->
        [one] entry
       *[other] entries
    }
table-import-ask =
    This file is sound, and holds { $contents }.
    {"**"}Replace this table with it?** The present characters, games in progress and log will go for good. The GMs and the channels stay.
table-import-yes = Replace the table
table-import-stale = This file is no longer waiting: it was imported, cancelled or followed by another. Run `/table import` again if need be.
table-imported = 📥 **{ $by }** replaced this table with a file of { $contents }.

## The file as a whole

file-too-large = This file is over { $limit } MiB, which is more than any such export. Check that you attached the right one.
file-unreachable = I could not fetch this file from Discord, so nothing has changed. Attach it again.
file-foreign = This file is not one of my exports. Attach a `.json` file made by `/character export` or `/table export`.
file-bad-zip = This ZIP archive is damaged or locked. Attach the file just as `/table export` gave it.
file-is-character = This file holds one character. Load it with `/character import`.
file-is-table = This file holds a whole table. A GM loads it with `/table import`.
file-guessed =
    { $news }
    ⚠️ This file is not valid Unicode, so I read it as { $encoding }. If its accents come out wrong, correct the file, save it as UTF-8 and import it again.
file-syntax =
    Nothing was imported. Correct the file, then send it again.
    At **line { $line }**: { $why }
file-not-json = This is not valid JSON ({ $cause }). Look here and just above for a comma too many or too few, a missing bracket or straight quote ("), or a comment.
file-cut-short = The file stops too early: a closing bracket or quote is missing.
file-too-many-values = This file has over { $limit } values, which is more than any export. Check that you attached the right one.
file-invalid =
    Nothing was imported. Correct the file, then send it again.
    { $why }

## One field

file-field =
    Nothing was imported. Correct the file, then send it again.
    At **{ $field }**: { $why }
field-unknown-word = I do not know “{ $typed }”. Choose from: { $known }.
field-out-of-range = This number is too large or too small for this field.
field-unreadable = I cannot read this ({ $cause }). Compare it with a fresh export.
field-too-many = This list may have at most { $limit } items.
field-format = It must be "{ $format }".
field-version = This is version { $found }, and I read version { $known }. If the file comes from a newer bot, ask this one's host to update it.
field-record-twice = The same owner already has a record of this kind and name, higher up. Rename or remove one.
field-record-limit = One owner may have at most { $limit } records of this kind.
field-owner-player = This kind of record belongs to a player. Give their Discord id.
field-owner-table = This kind of record belongs to the table. Write null.
field-player-twice = The player { $id } would have two places in records of this kind, and may have only one. Remove one, or name another player.
field-name-twice = The table already has a record of this kind called “{ $name }”. Rename or remove one.
field-listed-twice = “{ $name }” stands twice in this list. Keep one.
field-die = A die is its number of sides, then a face from 1 to that number.
field-phrase = I have no sentence called { $key } that takes these values. Remove this entry.
