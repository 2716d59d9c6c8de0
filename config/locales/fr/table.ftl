# Les commandes communes à tous les jeux. Une commande ou une option s'écrit `nom: description`.

cmd-help = aide: Comment jouer, en quelques lignes
help-title = Ton premier jet

cmd-sheet = fiche: Afficher une fiche de personnage
    .player = joueur: La fiche de qui (la tienne par défaut)
    .share = partager: La montrer à tout le salon
sheet-none = { $own ->
        [yes] Tu n'as pas encore de personnage à cette table. Crée-le avec `/perso créer`.
       *[no] **{ $player }** n'a pas encore de personnage à cette table. Il se crée avec `/perso créer`.
    }

cmd-table = table: Organiser cette table
cmd-table-appoint = nommer: Nommer un MJ à cette table
    .user = membre: Le nouveau MJ
cmd-table-dismiss = révoquer: Retirer à quelqu'un son rôle de MJ
    .user = membre: Le MJ à révoquer
cmd-table-language = langue: Choisir la langue des messages publics
    .language = langue: La langue de la table
table-gm-changed = { $gm ->
        [yes] 🎭 **{ $user }** devient MJ de cette table (nomination par { $by }).
       *[no] 🎭 **{ $user }** n'est plus MJ de cette table (révocation par { $by }).
    }
table-gm-unchanged = { $gm ->
        [yes] **{ $user }** est déjà MJ de cette table.
       *[no] **{ $user }** n'est pas MJ de cette table.
    }
table-language-set = Cette table joue désormais en { $language }.
table-managers-only = Il faut être MJ de cette table, ou pouvoir gérer le serveur. Adresse-toi à l'un ou à l'autre.
table-direct = En message privé, la table n'est qu'à toi et tu en es le MJ. Utilise cette commande sur un serveur.
