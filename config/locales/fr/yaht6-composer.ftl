# La préparation d'un jet.

composer-throw = Lancer
composer-toggle = { $private ->
        [yes] Rendre public
       *[no] Rendre privé
    }
composer-private = 🤫 Privé : rien n'est publié dans le salon.
composer-no-sheet = -# Tu n'as pas de personnage : ce sera un jet simple, sans base ni aide.
composer-create = Créer un personnage
composer-attributes = Choisir les attributs…
composer-wants =
    .power = Veut une somme haute
    .magic = Veut une somme basse
    .dexterity = Veut des faces identiques
    .talent = Veut une suite
composer-boost = Degrés gagnés par un Bonus…
