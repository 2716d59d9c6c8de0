# Le plateau, le menu, et ce que partagent tous les panneaux.

cmd-play = jouer: Afficher le plateau de la table, pour jouer du bout du doigt
door =
    .menu = Menu
    .roll = Jet
    .sheet = Fiche
    .gm = MJ
    .more = Plus
    .undo = Annuler
    .game = Jeu
    .characters = Personnages
board-title = 🎭 La table
board-no-gm = -# Pas encore de MJ : un membre qui gère le serveur en nomme un avec **MJ**.
board-refresh = Actualiser
board-retired = -# Le plateau se trouve maintenant plus bas.
thread-shut = 🔒 Discord ne me laisse pas entrer dans ce fil privé : son plateau et ses cartes ne peuvent donc pas se mettre à jour. Pour m'y ajouter, envoie ici un message qui me mentionne :
menu-title = Que veux-tu faire ?
more-title = Quoi d'autre ?
more =
    .log = Journal
    .stats = Statistiques
    .rules = Règles
    .help = Aide
panel-outdated = 🔄 Cela a changé entre-temps, donc rien n'a été fait. Voici où l'on en est.
door-gm-refused = { $gm ->
        [yes] Ce panneau est celui du MJ. Les tiens sont **Jet** et **Fiche**.
       *[no] Cette table n'a pas encore de MJ. Demande à un membre qui gère le serveur de toucher **MJ**.
    }
appoint-ask = Cette table n'a pas encore de MJ. Qui va la mener ? Un MJ voit tous les secrets.
appoint-me = Je suis le MJ
appoint-other = Quelqu'un d'autre…
appoint-done = { $me ->
        [yes] Te voilà MJ : **MJ** ouvre désormais ton panneau.
       *[no] C'est fait : **MJ** lui ouvre désormais son panneau.
    }
form-figure = « { $typed } » n'est pas un nombre entier de { $least } à { $most }.
form-field = **{ $field }** : { $why }
form-open = Remplir
form-correct = Corriger
double-tap = Ce double appui n'a compté qu'une fois.
closed-sheet-changed = 🔒 **{ $player }** a modifié une fiche fermée. Le panneau du MJ dit en quoi.
in-secret = En secret
pick-unknown = Ce choix n'est plus proposé.
sheet-not-in-play = Ce personnage n'est plus celui qui est en jeu. Rouvre **Fiche**.
panel =
    .name = Nom
    .create = Créer un personnage
    .no-sheet = Tu n'as pas encore de personnage pour **{ $game }** à cette table.
    .new = Nouveau personnage
    .edit = Modifier
    .remove = Retirer
    .throw = Lancer
    .again = Encore
    .private = En privé
    .secret = Secret
    .post = Afficher
    .chance = 📊 Chances de réussite : **{ $chance }**
    .member = {"**"}{ $name }** · { $state }
    .closed = {"**"}{ $name }**
    .listed = { $heading } { $names }

## Le jeu de la table

game-ask = À quoi joue cette table ? Les personnages de chaque jeu sont conservés.
game-chosen = 🎭 La table joue désormais à **{ $game }**.
game-gm-only = La table joue à **{ $game }**. Un MJ peut en changer.
game-none = Ce bot ne fait que lancer des dés : touche **Jet**.
game-lacks = Cette table joue à **{ $game }**, qui n'a pas de `/{ $command }` : cette commande est celle de **{ $other }**.
game-left-out = {"**"}{ $game }** est désactivé sur ce bot : ceci est donc sans effet. Ses données sont conservées, et l'hébergeur peut le réactiver avec `YAHT6_GAMES`.

## Demander un test

request =
    .title = 📣 Demander un test
    .who = Pour qui…
    .everyone = Toute la table
    .test = Quel test…
    .difficulty = Difficulté…
    .type = Autre…
    .send = Envoyer
    .roll = Lancer
    .hidden = 🙈 Difficulté secrète
    .stake = {"*"}{ $stake }*
    .label = De quoi il s'agit
    .figure = { $name } **{ $figure }**
    .graded = { $name } **{ $figure }** · { $grade }
    .chance = { $who } : { $chance }
    .chances = 📊 Chances, d'après la fiche seule :
request-asked = 📣 Test pour { $names } · { $what }
request-unable = Personne, parmi ceux que tu appelles, n'a de score pour ce test. Choisis-en un autre.
request-nobody = Il n'y a personne à qui le demander : les joueurs créent leur personnage avec **Fiche**.
request-not-awaited = Tu as déjà fait ce jet, ou il ne t'était pas demandé.
request-other-character = Ce test était demandé à **{ $who }**, que tu ne joues plus.
