# Les dés libres.

game-dice = Dés libres
help-dice =
    `/dés` lance n'importe quels dés : `d20+5`, `4d6k3`, `6#4d6k3`, `2d6! >= 10 discrétion`.
    `/macro enregistrer` garde une expression sous un nom, que `/dés` te propose ensuite.

cli-dice = Lancer des dés, par exemple 2d6+3 ou 6#4d6k3
    .expression = Les dés, puis un éventuel commentaire
    .words = La suite de l'expression
    .json = Afficher du JSON

cmd-dice = dés: Lancer n'importe quels dés
    .expression = expression: Par exemple 2d6+3, 4d6k3, d20 >= 15 discrétion, ou le nom d'une macro
    .visibility = visibilité: Qui voit le jet
dice-total = Total : { $total }
dice-totals = Totaux : { $totals }
dice-verdict = { $success ->
        [yes] Réussite
       *[no] Échec
    }
dice-successes = { $n } { $n ->
        [one] réussite
       *[other] réussites
    } sur { $rolls } jets
dice-shortened = -# Trop long pour montrer chaque dé.
dice-again = Encore
dice-form = Tes dés, ou le nom d'une macro
    .examples = d20+5, 4d6k3, 2d6 >= 8 discrétion
dice-log = 🎲 { $heading } : { $expression } → **{ $totals }**

dice-warning =
    .unclear = La partie en mots a été lue comme un commentaire et **n'est pas comptée**. Écris dés, modificateurs et nombres d'un seul tenant, comme `2d20k1+5`, ou mets `#` devant un commentaire.
    .not-counted = Une partie a été lue comme un commentaire et **n'est pas comptée**. Pour la compter, écris **{ $meant }**. Sinon, mets `#` devant.
    .slashes = Ici, `//` ouvre un commentaire : rien n'a été divisé. Pour diviser en arrondissant vers le bas, écris **{ $meant }**.
    .exclamation = Ici, `!` fait exploser les dés, et se colle à eux. Pour un jet simple, écris **{ $meant }**.
    .spaced-count = Le nombre avant l'espace a été lu comme un nombre de dés. Si c'est un bonus, écris **{ $meant }**.
    .spaced-drop = Après des dés, `d` suivi d'un nombre en écarte autant. Pour ajouter un dé, écris **{ $meant }**.
    .each-die = C'est le **total** qui a été comparé. Pour compter les dés qui réussissent, écris **{ $meant }**.
    .explodes-on = Seule la plus haute face explose, et c'est le **total** qui a été comparé. Pour exploser sur ces faces, écris **{ $meant }**.
    .times = Ici, `x` multiplie un seul jet. Pour lancer plusieurs fois, écris **{ $meant }**. Pour multiplier sans cet avertissement, utilise `*`.
    .signed = Un signe devant le dé ne donne ni avantage ni désavantage. Pour cela, écris **{ $meant }**.

dice-mistake =
    { $why }
    > { $place }
dice-nor-macro =
    { $why }
    Tu n'as pas non plus de macro de ce nom. Retrouve tes expressions enregistrées avec `/macro liste`.
dice-problem =
    .blank = Il n'y a rien à lancer. Essaie `2d6+3`.
    .too-long = Cette expression est trop longue. Raccourcis-la à { $limit } caractères.
    .comment-too-long = Ce commentaire est trop long. Raccourcis-le à { $limit } caractères.
    .value-expected = J'attendais ici un nombre ou des dés, comme `3` ou `2d6`. Un commentaire se met à la fin, après `#`.
    .sides-expected = J'attendais ici les faces du dé, comme dans `d6`, `d%` ou `dF`.
    .face-expected = J'attendais ici la face à relancer, comme dans `r1` ou `r<3`.
    .bracket-expected = Une parenthèse reste ouverte. Ferme-la avec `)`.
    .operator-expected = Il manque ici un signe, comme `+`. Si c'est un commentaire, mets `#` devant.
    .unexpected = Je ne comprends pas ce passage. Si c'est un commentaire, mets `#` devant.
    .spaced-number = Écris un nombre sans espace, comme `1000`. Si c'est un commentaire, mets `#` devant.
    .not-equal = La comparaison « différent de » n'existe pas ici. Utilise `=`, `<` ou `>`. Pour exploser puis comparer, écris `! =`.
    .dice-count = Lance de 1 à { $limit } dés en tout, répétitions comprises.
    .sides = Un dé a de 1 à { $limit } faces.
    .repeats = Fais de 1 à { $limit } jets à la fois, répétitions comprises.
    .brackets = Les parenthèses s'imbriquent sur { $limit } niveaux au plus. Retires-en.
    .no-such-face = Ce dé n'a pas cette face. Choisis-en une qu'il peut donner.
    .no-die-left = Il ne resterait aucun dé. Gardes-en au moins un, ou mets `+` devant d'autres dés et `#` devant un commentaire.
    .endless = Cela ne finirait jamais : toutes les faces se relancent. Laisses-en au moins une.
    .too-many-throws = Explosions et relances ont dépassé { $limit } dés. Lances-en moins, ou relance moins de faces.
    .overflow = Cela dépasse ±{ $limit }. Prends des nombres plus petits.
    .division-by-zero = Cela fait une division par zéro. Divise par une valeur qui ne peut pas valoir 0.

cmd-macro = macro: Des dés que tu gardes sous un nom
cmd-macro-save = enregistrer: Garder une expression, pour la lancer par son nom avec /dés
    .name = nom: Par exemple épée
    .expression = expression: Par exemple d20+5
cmd-macro-list = liste: Afficher tes macros
cmd-macro-delete = supprimer: Supprimer une de tes macros
    .name = nom: Laquelle
macro-title = Tes macros
macro-none = Tu n'as aucune macro à cette table. Crées-en une avec `/macro enregistrer`.
macro-saved = **{ $name }** { $replaces ->
        [yes] lance désormais
       *[no] lance
    } { $dice }. Donne son nom à `/dés`.
macro-deleted = La macro **{ $name }** est supprimée. `/annuler` la rétablit.
macro-unknown = Tu n'as aucune macro nommée **{ $name }**. Retrouve les tiennes avec `/macro liste`.
macro-name-is-dice = Le nom **{ $name }** se lit déjà comme des dés. Choisis plutôt un mot.
macro-log-saved = { $who } enregistre la macro **{ $name }**.
macro-log-deleted = { $who } supprime la macro **{ $name }**.

dice-topic = Notation des dés
    .body =
        `d20`, `2d6+3`, `d%` (de 1 à 100), `4dF` (dés Fate)
        `(d8+2)x2`, `d6/2` : la division arrondit vers le bas
        `4d6k3`, `2d20kl` : garder les plus hauts, les plus bas
        `4d6d1`, `4d6dh1` : écarter les plus bas, les plus hauts
        `3d6!`, `d10e9`, `d10e>=9` : exploser sur la plus haute face, ou sur celles-là
        `2d6r1`, `2d6ro1`, `2d6r<3` : relancer autant qu'il le faut, ou une seule fois
        `2d6!!` : cumuler les explosions dans le même dé
        `8d6mi2`, `8d6ma5` : chaque dé vaut au moins, au plus
        `d20+5 avantage`, `d20+5 désavantage` : le meilleur ou le pire de deux d20
        `d20+5 >= 15` : comparer le total
        `6d10t7`, `6d10t7f1` : compter les dés qui atteignent 7, moins les 1
        `6#4d6k3`, `d20+5 ; 2d6` : répéter, ou faire plusieurs jets
        `d20 discrétion`, `d20 # 2d6 si ça touche` : ajouter un commentaire
        -# Jusqu'à { $dice } dés de { $sides } faces, et { $repeats } répétitions.
dice-tray = 🎲 Quels dés ?
    .macros = Lancer une macro…
    .typed = D'autres dés…
    .save = Nouvelle macro
    .delete = Supprimer une macro…
