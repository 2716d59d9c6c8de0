# Le plateau, le menu, et ce que partagent tous les panneaux.

cmd-play = jouer: Afficher le plateau de la table, pour jouer du bout du doigt
door =
    .menu = Menu
    .roll = Jet
    .sheet = Fiche
    .gm = MJ
    .more = Plus
    .undo = Annuler
board-title = 🎭 La table
board-no-gm = -# Pas encore de MJ : un membre qui gère le serveur en nomme un avec **MJ**.
board-refresh = Actualiser
board-retired = -# Le plateau se trouve maintenant plus bas.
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
form-figure = « { $typed } » n'est pas un nombre entier de { $least } à { $most }. Touche de nouveau le bouton.
in-secret = En secret
pick-unknown = Ce choix n'est plus proposé. Rouvre le panneau.
