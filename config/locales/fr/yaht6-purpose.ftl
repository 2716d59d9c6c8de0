## Ce que font les objets et les musiques

purpose =
    .effect = Effet
    .hint = Ce que lit son porteur, et ce que la table apprend quand il s'en sert
    .lasts-hint = S'en servir lance alors un effet qui dure
    .race-hint = Le corps qu'il prête. Laisse vide pour un masque qui n'en prête aucun.
    .play = Jouer une musique…
    .text = ✨ { $text }
    .timing = ⏳ { $terms }
purpose-line =
    { $line }
    -# { $parts }
purpose-changed = ✏️ **{ $who }** change l'effet de **{ $what }**.
purpose-wounds = **{ $item }** blesse : seul un MJ peut l'utiliser sur quelqu'un d'autre.
song-played = 🎵 **{ $who }** joue **{ $song }**.

## Vendre à une boutique

shop-sell = Vendre ({ $rate } %)
shop-buyback = { $rate ->
        [0] Rachat : non
       *[other] Rachat : { $rate } %
    }
shop-offers = 🛒 **{ $name }** rachète à { $rate } % du prix{ $any ->
        [yes] .
       *[no] , mais ne veut rien de ce que tu portes.
    }
shop-sold = 🛒 **{ $who }** vend **{ $item }** pour 💎 { $price }. Bourse : **{ $purse }**.
shop-unwanted = Cette boutique ne veut pas de **{ $item }** : elle ne rachète que ce qui a un prix au catalogue, en bon état.
shop-buys-nothing = Cette boutique est fermée, ou ne rachète plus rien.
prep-fault-rates = une ligne précédente donne un autre taux à cette boutique
