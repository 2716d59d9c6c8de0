# La ligne de commande.

cli = Un bot Discord pour Carnival of Time. Sans commande, lance le bot.
cli-option =
    .lang = La langue de ce qui s'affiche (par défaut, celle du système)
    .json = Afficher du JSON
    .dead = Vice 1 : un dé est mort
    .profile = équilibre, physique, mental ou âme
    .rank = Le rang de Vertu, de 0 à 2 (1 par défaut)
    .cursed = Vice 2 : la valeur maudite
    .mandatory = Vice 2 : la valeur obligatoire
    .boost = Degrés gagnés, de 0 à 2
    .no_criticals = Désactiver les effets critiques
cli-out-of-range = Ici, { $flag } doit aller de { $least } à { $most }, et « { $typed } » ne convient pas.
cli-unknown-profile = « { $typed } » n'est pas un profil. Choisis parmi : { $known }.
cli-half-a-pair = --cursed et --mandatory vont ensemble. Donne les deux, ou aucun.
cli-dead-and-cursed = Un jet a soit un dé mort (Vice 1), soit des valeurs maudite et obligatoire (Vice 2), jamais les deux.

cli-grade = Évaluer un jet fait avec de vrais dés
    .dice = Les cinq dés finaux, par exemple "1 2 4 4 5" ; x est le dé mort
    .saved = Le nombre de dés gardés à la dernière relance, dé mort compris
    .throw = Le numéro du lancer, à partir de 1 (il compte pour l'Âme)
cli-hand = Lancer { $throw }, { $saved } en sauvegarde. Chaque résultat est le modificateur + la prime.
cli-five-dice = Un jet compte cinq dés, et non { $count }, comme "1 2 4 4 5". Avec un sixième dé, omets celui que tu écartes.
cli-one-dead-die = Un jet compte au plus un dé mort (x).
cli-not-a-face = « { $typed } » n'est pas une face. Utilise 1 à 6, ou x pour le dé mort.

cli-play = Jouer un jet dans le terminal, sans jeton
    .attributes = Les attributs du jet, comme dex+pui (les quatre par défaut)
    .base = Les bases : 20, ou "pui=30 dex=16"
play-intro =
    La Puissance veut une somme haute, la Magie une somme basse, la Dextérité des faces identiques, le Talent une suite.
    Garder un seul dé, ou aucun, rapporte une prime. Les dés sauvegardés sont entre crochets.
play-how =
    Tape les faces à garder, comme 4 4, et les autres sont relancées. Ou tape des attributs, comme dex+pui. Ou bien :
    {"  "}r  Relancer tous les dés
play-not-understood = Je n'ai pas compris.
play-illegal = Ce n'est pas possible : il faut qu'il reste une relance, et au moins un dé à lancer.
play-no-such-die = Tu n'as pas de { $face }, ou pas autant.
