# Ce qui lit le journal : l'annulation, sa consultation et les statistiques.

audience =
    .table = public
    .private = privé
    .gms = réservé aux MJ

## Annuler

cmd-undo = annuler: Revenir sur le dernier changement
    .choose = choisir: Lister les derniers changements pour en choisir un
undo-title = Quel changement faut-il annuler ?
undo-button = Annuler { $number } : { $what }
undo-done = ↩️ **{ $by }** annule ceci : { $what }
undo-already = C'est déjà annulé, ou trop ancien. Tape `/annuler` pour voir ce qu'il reste.
undo-nothing = Tu n'as rien à annuler. Chacun annule ses propres modifications, le MJ annule les dégâts et le butin, et les dés restent toujours acquis.
undo-refused =
    Je ne peux pas annuler ceci : { $what }
    { $why }
undo-gm-only = Seul un MJ le peut. Demande-lui de taper `/annuler`.
undo-changed-since = { $gm ->
        [yes] Il y a eu depuis un changement qui ne s'annule pas, comme un jet. Corrige à la main, ou depuis sa carte.
       *[no] Il y a eu depuis un changement que tu ne peux pas annuler. Corrige à la main, ou demande à ton MJ.
    }
undo-blocked = { $mine ->
        [yes] Il y a eu un autre changement depuis. Annule d'abord ceci : { $later }
       *[no] Il y a eu un autre changement depuis. Un MJ doit d'abord annuler ceci : { $later }
    }
undo-consequence = Cela a eu des suites. Annule d'abord ceci : { $later }
undo-alike = n° { $nth } sur { $count }, par { $by }
undo-more-blocked = ⛔ Et { $n } de plus, qu'on ne peut pas annuler pour l'instant.
undo-card = ↩️ **{ $by }** a annulé ceci.
undo-name-taken = Un élément plus récent a pris son nom ou sa place. Renomme-le ou supprime-le d'abord.
undo-sharer-taken = {"**"}{ $player }** a accepté un autre partage entre-temps, et doit d'abord le quitter.
undo-dice-stand = Un jet ne s'annule pas, mais tu peux revenir sur ces changements plus anciens.
undo-old = Le dernier changement date de plus d'une heure : je préfère demander.
undo-not-yours = Le dernier changement vient de quelqu'un d'autre : je préfère demander.

## Le journal

cmd-log = journal: Lire ou télécharger ce qui s'est passé à cette table
    .player = joueur: Seulement ce qui concerne cette personne
log-title = Journal de la table
log-title-player = Journal · { $player }
log-empty = { $filtered ->
        [yes] Le journal ne dit rien de cette personne que tu puisses lire d'ici. N'indique pas de `joueur` pour lire celui de toute la table.
       *[no] Il ne s'est encore rien passé ici. Commence par `/jet`.
    }
log-undone = annulé
log-download = Télécharger (CSV)
log-file-name = journal.csv
log-file = { $whole ->
        [yes] Voici le journal, tel que tu peux le lire.
       *[no] Voici les { $kept } dernières entrées du journal, sur { $all } : un fichier ne peut pas en contenir plus.
    }
log-columns = Date (UTC), Par, Concerne, Visibilité, Événement, Dés, Annulé

## Statistiques

cmd-stats = stats: Les totaux d'un joueur, et si ses dés sont équilibrés
    .player = joueur: Les statistiques de qui (les tiennes par défaut)
    .share = partager: Les montrer à tout le salon
stats-title = Statistiques · { $who }
stats-everyone = Toute la table
stats-whose = Voir celles de quelqu'un d'autre
stats-empty = Rien à compter pour l'instant. Commence par `/jet`.
stats-counted = { $secrets ->
        [yes] Les jets secrets sont comptés ici, puisque tu es MJ.
       *[no] Les jets que tu ne peux pas voir ne sont pas comptés.
    }
stats-die = d{ $sides } · { $n } { $n ->
        [one] dé
       *[other] dés
    } · moyenne { $mean } (attendue : { $fair })
stats-too-few = Trop tôt pour juger : il faut au moins { $needed } dés.
stats-ordinary = ✅ Rien d'anormal : des dés équilibrés donnent au moins autant d'écart { $percent } fois sur 100.
stats-uneven = 🤔 Un peu inégal, mais cela arrive à des dés équilibrés environ 1 fois sur { $one_in }. Continue de jouer, puis reviens voir.
stats-suspect = ⚠️ Très inégal : cela arrive à des dés équilibrés moins de 1 fois sur 1 000. Si cela dure, préviens la personne qui héberge le bot.
