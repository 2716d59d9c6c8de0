# Ce que partagent tous les jeux : notes, chronique, séances et groupe.

cmd-note = note: Les notes : celles de ta fiche, de la table ou du MJ
cmd-note-add = ajouter: Écrire une note sur ta fiche, ou dans un carnet
    .text = texte: La note
    .player = joueur: Pour un MJ, la fiche visée
    .secret = secret: Connue du seul joueur et des MJ
    .notebook = carnet: À la place d'une fiche (celui du MJ, pour un MJ sans personnage)
cmd-note-remove = retirer: Effacer une note
    .note = note: Quelle note
    .player = joueur: Pour un MJ, la fiche visée
    .notebook = carnet: À la place d'une fiche
cmd-note-show = voir: Lire les quêtes et indices de la table, ou les notes du MJ
    .notebook = carnet: Lequel (celui de la table par défaut)
notebook =
    .table = Carnet de la table
    .gms = Carnet du MJ
notes =
    .purpose = -# Quêtes et indices. Chacun peut y écrire, et ce qui n'est pas rayé est rappelé en début de séance.
    .open = Carnet
    .settle = Rayer…
    .chronicle = Chronique
    .write = Écrire
    .text = Note
notebook-written = 📓 { $shared ->
        [yes] { $by } note pour la table : { $note }
       *[no] { $by } note, pour les seuls MJ : { $note }
    }
notebook-settled = 📓 { $shared ->
        [yes] { $by } raye : { $note }
       *[no] { $by } raye du carnet du MJ : { $note }
    }
notebook-known = C'est déjà écrit.
notebook-unknown = Aucune note de ce carnet ne correspond à « { $typed } ». Choisis l'une des suggestions.
notebook-or-player = Une note va sur la fiche d'un joueur ou dans un carnet : n'indique que l'un des deux.
notebook-not-secret = Tout le monde lit le carnet de la table : un secret n'y a pas sa place.

## La chronique

cmd-chronicle = chronique: Relire les séances passées, ou les télécharger
    .evening = séance: Son numéro (la dernière par défaut)
    .download = télécharger: Les recevoir toutes dans un fichier Markdown
    .story = récit: Pour un MJ, dit où l'histoire s'est arrêtée ce soir-là
chronicle =
    .previously = 📖 Précédemment
    .open = En suspens
    .tell = Où l'on s'arrête (MJ)
    .question = Où l'histoire s'arrête-t-elle ?
    .example = Devant la porte du temple, sans la clé.
    .download = Télécharger
    .none = Aucune séance n'est encore terminée : la chronique est vierge.
chronicle-heading = Séance { $number } · { $date }
chronicle-story = > { $story }
chronicle-told = 📖 Là où la séance { $number } s'est arrêtée : { $story }
chronicle-unknown = La chronique n'a pas de séance { $number }.
chronicle-file = 📖 Voici la chronique : { $n } { $n ->
        [one] séance
       *[other] séances
    }.

## Les séances

cmd-gm-screen = écran: Ouvrir le panneau du MJ, en privé
cmd-gm-start = commencer: Commencer une séance
cmd-gm-end = terminer: Terminer la séance par un bilan
    .story = récit: Une ligne pour dire où l'histoire s'arrête
session-ended = 🌙 La séance { $number } se termine.
session-none = Aucune séance n'est en cours. Ouvre-la avec `/mj commencer`.
session-recap = 🌙 Bilan de la séance { $number }
session-player = **{ $player }**
session-table = **La table** : { $counts }
session-quiet = Aucun dé n'a été lancé en public.
session-thing = { $name }{ $n ->
        [1] {""}
       *[other] {" "}×{ $n }
    }
session-gained = -# Gains : { $things }
session-lost = -# Pertes et dépenses : { $things }
screen-title = L'écran du MJ
screen-empty = Personne n'a encore pris place. Chacun apparaît ici dès son premier jet ou son premier personnage.
party =
    .empty = Personne n'a encore de personnage. Touche **Fiche** pour créer le tien.
    .more = -# … et { $n } de plus
    .cursed = -# ☠️ valeur maudite **{ $cursed }**, obligatoire **{ $mandatory }**
    .always-cursed = -# ☠️ Vice 2 : chaque jet est maudit
    .awaited = ⏳ Jet attendu :
    .foes = ⚔️ En face :
party-closed = { $alive ->
        [no] 🪦 **{ $name }**
       *[yes] **{ $name }**
    }
party-member = { $alive ->
        [no] 🪦 **{ $name }**
       *[yes] **{ $name }**
    } · { $state }
chronicle-figures = ❤️ { $hearts } · 💎 { $rupees }
evening-started = 🎪 **La séance { $number } commence.**
notebook-no-sheet = Dans **{ $game }**, une fiche n'a pas de notes. N'indique pas de `joueur`, pour écrire dans un carnet.
