# Les commandes communes à tous les jeux. Une commande ou une option s'écrit `nom: description`.

cmd-help = aide: Comment jouer, en quelques lignes
help-title = Pour commencer

cmd-sheet = fiche: Afficher une fiche de personnage
    .player = joueur: La fiche de qui (la tienne par défaut)
    .share = partager: La montrer à tout le salon
sheet-none = { $own ->
        [yes] Tu n'as pas encore de personnage à cette table. Touche **Fiche** pour le créer, ou tape `/perso créer`.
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
table-done = C'est fait.
table-cancel = Ne rien faire
table-cancelled = D'accord, rien n'a changé.

## Retirer un joueur

cmd-table-unseat = retirer: Retirer du groupe un joueur qui est parti, en gardant sa fiche (MJ)
    .player = joueur: Qui est parti
unseat-door = Retirer un joueur
unseat-ask = { $anyone ->
        [yes] Qui est parti ? Cette personne quitte les tests et le plateau. Sa fiche est conservée, et il lui suffit de rejouer pour revenir.
       *[no] Personne d'autre n'a de place à cette table.
    }
unseat-pick = Retirer…
unseated = 🪑 **{ $by }** retire **{ $player }** de la table. Sa fiche l'attend : il lui suffit de rejouer.{ $gm ->
        [yes] {" "}Son rôle de MJ prend fin.
       *[no] {""}
    }
unseat-already = **{ $player }** a déjà quitté la table.
unseat-self = Tu ne peux pas te retirer toi-même. Un autre MJ le peut.
unseat-unknown = Ce nom ne désigne pas un joueur précis parmi les autres à cette table. Choisis parmi les suggestions.

## Tables et salons

cmd-table-show = voir: La table de ce salon, ses MJ et ses joueurs
cmd-table-open = ouvrir: Ouvrir une autre table dans ce salon, dont tu seras MJ
    .name = nom: Le nom de la nouvelle table
cmd-table-link = lier: Rattacher ce salon à une autre table du serveur
    .name = nom: La table
cmd-table-unlink = délier: Rendre ce salon à la table principale du serveur
table-main = La table principale du serveur
table-main-about = Elle couvre tous les salons qui ne sont pas liés à une autre table. Un second groupe obtient la sienne avec `/table ouvrir`.
table-group = La table de ce groupe
table-group-about = Tous les membres de la conversation y jouent, et chacun peut en nommer le MJ.
table-group-only = Un groupe privé n'a qu'une table. Pour en avoir une autre, crée un autre groupe ou passe par un serveur.
table-own = Ta propre table
table-own-about = En message privé, la table n'est qu'à toi et tu en es MJ.
table-field =
    .language = Langue
    .gms = MJ
    .players = Joueurs
    .channels = Salons
    .others = Autres tables du serveur
    .hindrances = ⚠️ Ce que je ne peux pas faire ici
table-lacks =
    .view = **Voir le salon** : le plateau et les cartes ne suivent pas la partie d'eux-mêmes. Appuie sur **Actualiser**, sur le plateau.
    .send = **Envoyer des messages** : ce qu'un panneau privé annonce à la table s'affiche sous « Le message original a été supprimé », et une réponse que Discord perd n'est pas renvoyée.
    .thread = **Envoyer des messages dans les fils** : ce qu'un panneau privé annonce à la table s'affiche sous « Le message original a été supprimé », et une réponse que Discord perd n'est pas renvoyée.
    .attach = **Joindre des fichiers** : une image, comme une fiche ou un graphique, risque de ne pas arriver.
    .history = **Voir les anciens messages** : après une erreur de Discord, j'ignore si ma réponse est arrivée, et elle peut manquer.
    .asides = **Créer des fils privés** : un MJ ne peut prendre personne à part.
    .remedy = Un membre qui gère les permissions peut les accorder à mon rôle, dans **Modifier le salon**, **Permissions**.
    .invite = Je ne suis pas membre de ce serveur : le plateau et les cartes ne suivent donc pas la partie d'eux-mêmes. Appuie sur **Actualiser**, sur le plateau, ou demande à quelqu'un qui gère le serveur de m'inviter :
    .group = Dans un groupe privé, Discord me permet seulement de répondre : le plateau et les cartes ne suivent donc pas la partie d'eux-mêmes. Appuie sur **Actualiser**, sur le plateau.
table-no-gm = Personne pour l'instant. Un membre qui peut gérer le serveur en nomme un avec `/table nommer`.
table-opened = 🎭 **{ $by }** ouvre la table **{ $name }** et en devient MJ. D'autres salons la rejoignent avec `/table lier`.
table-linked = 🔗 **{ $by }** rattache un salon à la table **{ $name }**.
table-unlinked = **{ $by }** rend à la table principale un salon de la table **{ $name }**. Rien n'est perdu : `/table lier` le rattache de nouveau.
table-open-rights = Pour ouvrir une table, il faut pouvoir gérer les salons. Demande à quelqu'un qui le peut de l'ouvrir, puis de te nommer MJ avec `/table nommer`.
table-link-rights = Il faut être MJ de la table **{ $name }**, ou pouvoir gérer le serveur. Adresse-toi à l'un ou à l'autre.
table-channel-rights = { $gm ->
        [yes] Ce salon appartient à une table qui a un MJ. Pour le céder, il faut être ce MJ ou pouvoir gérer le serveur : adresse-toi à l'un ou à l'autre.
       *[no] Pour déplacer ce salon, il faut pouvoir gérer les salons ou le serveur. Adresse-toi à quelqu'un qui le peut.
    }
table-name-taken = Ce serveur a déjà une table nommée **{ $name }**. Choisis un autre nom, ou rattache-lui ce salon avec `/table lier`.
table-limit = Ce serveur a atteint sa limite de { $limit } tables. Fermes-en une avec `/table fermer`.
table-unknown = Ce serveur n'a pas de table nommée **{ $name }**. Choisis parmi les suggestions, ou crée-la avec `/table ouvrir`.
table-already-linked = Ce salon appartient déjà à la table **{ $name }**. Tape cette commande dans le salon qui doit la rejoindre.
table-not-linked = Ce salon appartient déjà à la table principale. `/table lier` le rattache à une autre.

## Effacer

cmd-table-forget = oublier: Effacer toutes tes propres données à cette table
cmd-table-erase = effacer: Effacer les personnages, les parties et le journal de cette table (MJ)
cmd-table-close = fermer: Effacer cette table et rendre ses salons (MJ)
table-forget-ask = **Effacer toutes tes données à cette table ?** Tes personnages, tes jets, tes lignes du journal et ton éventuel rôle de MJ disparaîtront pour de bon, et le salon en sera informé. Un sac commun reviendra à l'autre joueur. Pour garder un personnage, passe d'abord par `/perso exporter`.
table-forget-yes = Effacer mes données
table-forget-unseen = Le MJ doit l'apprendre, et il n'est peut-être pas dans ce fil privé. Utilise `/table oublier` dans le salon.
table-forgotten = 🧹 **{ $player }** a effacé toutes ses données à cette table.
imposed-gone =
    { $news }
    ⚠️ MJ, ceci disparaît aussi : { $imposed }.
imposed-on = **{ $who }** ({ $what })
table-erase-ask = **Effacer les données de cette table ?** Tous les personnages, les parties en cours et le journal disparaîtront pour de bon. Les MJ, les salons et la langue restent.
table-close-ask = Fermer la table **{ $name }** ? Tous les personnages, les parties en cours et le journal disparaîtront pour de bon, et ses salons reviendront à la table principale.
table-erase-yes = Tout effacer
table-erase-stale = C'est déjà fait, ou la table a changé depuis ma question. Relance la commande au besoin.
table-erased = 🧹 **{ $by }** a effacé les données de cette table.
table-closed = 🧹 **{ $by }** a fermé la table **{ $name }**. Ses salons reviennent à la table principale.
table-close-main = Seule une table créée avec `/table ouvrir` peut être fermée. Pour vider celle-ci, utilise `/table effacer`.

## Aide et règles

help-table-title = La table
help-table =
    {"**"}Pour tout le monde**
    `/fiche` montre ton personnage, et `/perso liste` tous les tiens.
    `/annuler` revient sur ton dernier changement.
    `/journal` raconte ce qui s'est passé, et `/stats` dit si les dés sont équilibrés.
    `/règles` retrouve une règle.
    `/perso exporter` et `importer` transportent un personnage dans un fichier.
    `/table oublier` efface tes données.

    {"**"}Pour le MJ**
    `/table nommer` désigne un MJ : la première fois, il faut pouvoir gérer le serveur.
    `/table voir` dit qui joue ici, et `/table langue` choisit la langue.
    `/table retirer` sort du groupe un joueur qui est parti.
    `/table ouvrir` crée une table pour un autre groupe, et `/table lier` lui ajoute un salon.
    `/table exporter`, `importer` et `effacer` sauvegardent, restaurent et vident le tout.
cmd-rules = règles: Consulter un tableau, une aide, une race, un atout ou un barème
    .topic = sujet: Ce que tu cherches, en français ou en anglais
    .share = partager: Le montrer à tout le salon
rules-contents = **{ $game }** : choisis un sujet, ou cherche avec l'option `sujet` de `/règles`.
rules-pick = Choisis un sujet
rules-all = Tous les sujets
rules-several = Plusieurs sujets correspondent à « { $typed } ».
rules-unknown = Je n'ai trouvé aucune règle sur « { $typed } ». Essaie avec moins de lettres, ou tape `/règles` sans rien pour les parcourir.

## Personnages de tous les jeux

cmd-character-list = liste: Tes personnages à cette table
    .player = joueur: Ceux de qui (MJ)
cmd-character-switch = jouer: Passer à un autre de tes personnages
    .name = nom: Le personnage
    .player = joueur: Pour qui (MJ)
cmd-character-rename = renommer: Renommer un personnage
    .to = en: Le nouveau nom
    .name = nom: Le personnage (l'actif par défaut)
    .player = joueur: Pour qui (MJ)
cmd-character-delete = supprimer: Supprimer un personnage
    .name = nom: Le personnage (l'actif par défaut)
    .player = joueur: Pour qui (MJ)
cmd-character-export = exporter: Enregistrer un personnage dans un fichier
    .name = nom: Le personnage (l'actif par défaut)
    .player = joueur: Celui de qui (MJ)
cmd-character-import = importer: Charger un personnage depuis un fichier
    .file = fichier: Un fichier issu de /perso exporter
    .player = joueur: Pour qui (MJ)
character-list-title = Personnages · { $player }
character-line = { $active ->
        [yes] ▶ **{ $name }** · { $game } · en jeu
       *[no] { $name } · { $game }
    }
character-pick = Jouer un autre personnage
character-unknown = « { $name } » ne désigne pas un personnage précis. Choisis parmi les suggestions, ou consulte `/perso liste`.
character-switched = **{ $player }** joue désormais **{ $name }**.
character-already-active = **{ $name }** est déjà en jeu. `/perso liste` montre les autres personnages.
character-renamed = **{ $old }** ({ $player }) s'appelle désormais **{ $new }**.
character-same-name = Ce personnage s'appelle déjà **{ $name }**. Tape un autre nom.
character-delete-ask = Supprimer **{ $name }** ? `/annuler` pourra ramener ce personnage.
character-delete-changed = La fiche a changé depuis ma question. Supprimer **{ $name }** quand même ?
character-delete-yes = Supprimer
character-deleted = 🗑️ Le personnage **{ $name }** ({ $player }) est supprimé.
character-exported = Voici **{ $name }**. Tu peux modifier ce fichier, et le charger à n'importe quelle table avec `/perso importer`.
character-imported = 📥 **{ $player }** joue désormais **{ $name }**, dont la fiche vient d'un fichier.
character-replaced = 📥 **{ $name }** ({ $player }) : un fichier remplace sa fiche. Champs modifiés : { $fields }.
import-sheds =
    { $news }
    ⚠️ MJ, ce fichier laisse de côté : { $shed }.
import-peek = 👁 Laissé de côté (MJ)
import-peeked = { $any ->
        [yes] Ce fichier laisse de côté, secrets compris : { $shed }.
       *[no] Ce fichier ne laisse de côté rien de ce que le jeu avait imposé.
    }
import-left-behind = Le fichier qui porte **{ $name }** laisse de côté : { $burden }.
import-unseen = Ce fichier laisse de côté ce que le jeu avait imposé à ton personnage. Le MJ doit l'apprendre, et il n'est peut-être pas dans ce fil privé : importe-le dans le salon.
character-same = **{ $name }** correspond déjà à ce fichier : rien n'a changé.
character-takes-a-gm = Ce fichier décide si **{ $name }** vit ou meurt, lui accorde des vies ou touche à sa Tétanie, ce qui revient au MJ. Un MJ peut l'importer pour toi, avec `joueur`.
character-name-in-other-game = Un personnage d'un autre jeu s'appelle déjà **{ $name }**. Renomme-le avec `/perso renommer`, ou change `name` dans le fichier.
## Secrets

hushed = -# 🤫 La table n'en est pas informée.
cmd-table-sheets = fiches: Fermer les fiches, pour que chacun ne voie que ses propres valeurs
    .closed = fermées: Vrai les ferme, Faux les rouvre
sheets-set = { $closed ->
        [yes] 🔒 Les fiches sont fermées : chacun ne voit plus que ses propres valeurs.
       *[no] 🔓 Les fiches sont de nouveau ouvertes à toute la table.
    }
sheets-already = { $closed ->
        [yes] Les fiches sont déjà fermées.
       *[no] Les fiches sont déjà ouvertes.
    }
sheets-closed = Les fiches sont fermées à cette table : seuls son joueur et les MJ lisent celle-ci.
imposed-lost = ⚠️ MJ, ceci disparaît aussi : { $imposed }.
