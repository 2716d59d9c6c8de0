# The roll composer.

composer-throw = Throw
composer-toggle = { $private ->
        [yes] Make public
       *[no] Make private
    }
composer-private = 🤫 Private: nothing is posted in the channel.
composer-no-sheet = -# You have no character, so this is a plain roll, with no base and no aid.
composer-create = Create a character
composer-attributes = Pick the attributes…
composer-wants =
    .power = Wants a high sum
    .magic = Wants a low sum
    .dexterity = Wants equal faces
    .talent = Wants a run
composer-boost = Boost from a perk…
