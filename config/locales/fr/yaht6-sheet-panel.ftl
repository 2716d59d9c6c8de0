# Yaht-6 : le panneau de la fiche.

sheet-vitals = ❤️ **{ $hp }** PV · 💎 { $n } rubis
sheet-song-line = 🎵 { $song }
sheet-note-line = 📝 { $note }
sheet-play = Jouer ce personnage
sheet-create = Nouveau personnage
sheet-go =
    .health = PV
    .purse = Rubis
    .bag = Sac
sheet-do =
    .add = Ajouter
    .use = Utiliser
    .equip = { $equipped ->
            [yes] Ranger
           *[no] Équiper
        }
    .give = Donner
    .drop = Jeter
    .put = Dans le sac
    .earn = Gagner
    .pay = Dépenser
    .deposit = Déposer
    .withdraw = Prendre
    .leave = Ne plus partager
    .note = Écrire
    .song = Musique
    .reveal = Tout révéler
sheet-menu =
    .switch = Changer de personnage…
    .item = Donner, jeter, autre…
    .spend = Une fois par séance…
    .erase = Effacer…
    .lose = Perdre des PV…
    .regain = Récupérer des PV…
    .give = Donner à…
    .heal = Utiliser sur…
    .share = Proposer un sac à…
    .take = Prendre un objet…
    .reveal = Révéler à la table…
sheet-field =
    .to = À qui ?
    .item = Quel objet ?
    .amount = Combien de rubis ?
    .reason = Pour quel motif ?
    .quantity = Combien ?
    .note = Ta note
    .song = Son titre
    .name = Le nom de l'objet
    .power = Puissance (arme, armure ou bouclier)
    .hp = PV rendus (potion)
    .hearts = Cœurs (bouclier)
sheet-hp = { $gain ->
        [yes] +
       *[no] −
    }{ $n } PV → { $hp }/{ $most }
sheet-health =
    { $hearts }
    -# Un coup qui vide la barre, c'est au MJ de le porter.
sheet-bag =
    { $sharers }
    -# Pour y mettre un objet, choisis-le dans **Objets**. Qui cesse de partager laisse tout à l'autre.
    💎 Rubis : { $n }
sheet-no-bag = 👜 À deux, on peut mettre des objets et des rubis dans un sac commun. { $alone ->
        [yes] Personne d'autre n'a encore de personnage.
       *[no] Il s'ouvre dès que l'autre accepte.
    }
