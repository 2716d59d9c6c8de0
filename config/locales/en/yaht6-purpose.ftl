## What items and songs do

purpose =
    .effect = Effect
    .hint = What its holder reads, and the table hears when it is used
    .lasts-hint = Using it then starts a timed effect
    .race-hint = The body that it lends. Leave it blank for a mask that lends none.
    .play = Play a song…
    .text = ✨ { $text }
    .timing = ⏳ { $terms }
purpose-line =
    { $line }
    -# { $parts }
purpose-changed = ✏️ **{ $who }** changes what **{ $what }** does.
purpose-wounds = **{ $item }** wounds, so only a GM can use it on someone else.
song-played = 🎵 **{ $who }** plays **{ $song }**.

## Selling to a shop

shop-sell = Sell ({ $rate }%)
shop-buyback = { $rate ->
        [0] Buy back: no
       *[other] Buy back: { $rate }%
    }
shop-offers = 🛒 **{ $name }** pays { $rate }% of an item's price{ $any ->
        [yes] .
       *[no] , but wants nothing that you carry.
    }
shop-sold = 🛒 **{ $who }** sells **{ $item }** for 💎 { $price }. Purse: **{ $purse }**.
shop-unwanted = This shop does not want **{ $item }**: it buys only what the catalogue prices, in good condition.
shop-buys-nothing = This shop is closed, or no longer buys anything.
prep-fault-rates = an earlier row gives this shop another rate
