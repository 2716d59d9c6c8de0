# Ce que tous les écrans partagent.

decimal-mark = ,
percent = { $figure } %
someone = quelqu'un
page-previous = ◀ Page { $page }/{ $pages }
page-next = Page { $page }/{ $pages } ▶
back = Retour
language =
    .en = anglais
    .fr = français
visibility =
    .public = Public
    .private = Privé

## Totaux, pour les statistiques et les bilans

count-rolls = { $n } { $n ->
        [one] jet
       *[other] jets
    }
count-critical-successes = { $n } { $n ->
        [one] succès critique
       *[other] succès critiques
    }
count-critical-failures = { $n } { $n ->
        [one] échec critique
       *[other] échecs critiques
    }

## Refus

gm-only = Seul le MJ de cette table peut faire cela. Un membre qui peut gérer le serveur nomme un MJ avec `/table nommer`.
gm-only-for-others = Seul un MJ peut faire cela pour quelqu'un d'autre. N'indique pas de `joueur` pour agir en ton nom.
owner-only = Ceci appartient à **{ $owner }** : personne d'autre ne peut s'en servir, sauf un MJ. Pour jouer de ton côté, passe par **Menu** ou `/jouer`.
bots-do-not-play = Les bots ne jouent pas. Choisis une personne.
record-gone = Cela n'existe plus, ou appartient à une autre table. Relance la commande.
record-newer = Cela a été enregistré par une version plus récente du bot, et je ne sais pas le lire. Demande à la personne qui m'héberge de me mettre à jour.
record-limit = La limite de { $limit } est atteinte. Il faut d'abord en supprimer un.
name-taken = Le nom **{ $name }** est déjà pris. Choisis-en un autre.
namesake-npc = PNJ
thread-nobody = Personne n'a encore joué dans ce fil privé. Choisis quelqu'un, ou demande-leur de toucher d'abord un bouton ici.
name-ambiguous = Plusieurs noms correspondent à « { $typed } » : { $names }{ $more ->
        [0] {""}
       *[other] {" "}et { $more } de plus
    }. Précise, ou choisis l'une des suggestions.
text-blank = Ce texte est vide. Tape au moins une lettre.
text-too-long = Ce texte est trop long. Raccourcis-le à { $limit } caractères.
field-invalid = { $cause }
button-unknown = 🔄 Cette carte n'est plus à jour.
command-outdated = Ton application Discord a une ancienne version de cette commande. Redémarre-la, puis réessaie.
too-slow = Cela a pris trop de temps, et rien n'a changé. Réessaie.
fault = J'ai rencontré un problème. Réessaie ; s'il persiste, préviens la personne qui héberge le bot.
fault-after-saving = C'est fait et enregistré : ne recommence pas. Je n'ai pas pu tout afficher, mais `/journal` donne le résultat.
fault-unreadable = Je n'ai pas pu lire ce que Discord m'a envoyé, donc rien n'a changé. Préviens la personne qui héberge le bot : son journal en donne la cause.
fault-database = Je n'ai pas pu accéder à ma base de données, donc rien n'a changé. Réessaie ; si cela persiste, demande à la personne qui héberge le bot de vérifier son disque.
