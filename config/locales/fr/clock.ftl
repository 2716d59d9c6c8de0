# Le temps du jeu, et les effets qu'il fait courir.

time =
    .minutes = { $n } min
    .hours = { $n } h
    .hours-minutes = { $hours } h { $minutes }
    .days = { $n } { $n ->
        [one] jour
       *[other] jours
    }
    .both = { $days } { $rest }
    .moment = Jour { $day }, { $hour } h { $minutes }
time-bad-span = « { $typed } » n'est pas une durée de 1 minute à { $days } jours. Essaie `30 min`, `1h30` ou `2 jours`.
time-bad-moment = « { $typed } » n'est pas une heure. Essaie `jour 2, 14h30`, `18h` ou `dans 3 h`.
time-last-day = L'horloge s'arrête au jour { $day }.

## L'horloge

cmd-clock = horloge: Voir le jour et l'heure du jeu ou, pour un MJ, les avancer
    .advance = avancer: De combien : 30 min, 2h, 1h30, 1 jour
clock =
    .open = Horloge
    .title = L'horloge
    .face = { $day ->
        [yes] ☀️
       *[no] 🌙
    } **{ $now }**
    .unknown = Le MJ ne montre pas l'heure.
    .unset = Elle part de **{ $now }**, et apparaît sur le plateau dès que tu la règles ou l'avances.
    .step = +{ $span }
    .typed = Avancer…
    .advance = Avancer l'horloge
    .by = De combien, ou jusqu'à quand
    .by-example = 1h30, 2 jours, jusqu'à 18h
    .set = Régler
    .setting = Régler l'horloge
    .now = Il est
    .now-hint = Changer l'heure ici ne fait courir aucun effet et ne déclenche aucun rappel.
    .start = Départ
    .start-hint = Là où Remonter ramène l'horloge.
    .steps = Ses boutons
    .hidden = Cacher aux joueurs
    .wind-back = Remonter
    .deadline = Échéance
    .deadline-hint = Laisse vide pour lever l'échéance.
    .deadline-example = La lune tombe
    .when = Quand
    .when-example = jour 3, 6h, ou dans 2 h
    .what = Quoi
    .remind = Rappel
    .remind-hint = Seuls les MJ le lisent, quand l'horloge passe cette heure.
    .drop = Supprimer un rappel…
clock-advanced = { $now } (+{ $span })
clock-set = 🕰️ L'horloge est réglée : { $now }
clock-wound-back = ⏪ Le temps remonte : { $now }
clock-at-start = L'horloge est déjà à son départ.
clock-steps-limit = Il y a de la place pour { $limit } boutons.
deadline =
    .nameless = Échéance
    .ahead = ⏳ { $name } : dans **{ $left }**
    .reached = ⌛ { $name } : **l'heure est venue**
deadline-lifted = ⏳ { $name } : ce n'est plus à l'ordre du jour
deadline-undated = Il faut une heure à cette échéance.
reminder = ⏰ **{ $at }** · { $text }
reminder-set = Rappel noté ({ $at }) : { $text }
reminder-dropped = Rappel supprimé : { $text }
reminder-limit = Une table garde { $limit } rappels au plus. Supprimes-en un d'abord.

## Les effets

effects =
    .open = Effets
    .title = ✨ Effets
    .none = Rien en cours. Un effet dure un temps, quelques tours ou une séance, et peut blesser ou soigner en chemin.
    .add = Ajouter
    .add-from = Ajouter ({ $first }…)
    .end = Mettre fin à…
    .reveal = Révéler à la table…
    .round = Un tour passe
    .new = Un nouvel effet
    .name = Nom
    .name-example = Poison
    .on = Sur
    .table = Personne en particulier
    .lasts = Durée
    .lasts-hint = Laisse vide pour y mettre fin toi-même.
    .lasts-example = 2 tours, 30 min, la séance
    .tick = Blesse ou soigne
    .tick-hint = − blesse et + soigne, à chaque intervalle.
    .tick-example = -1 toutes les 5 min, +2 par tour
    .hidden = Caché aux joueurs
effect-lasts =
    .time = { $time }
    .rounds = { $n } { $n ->
        [one] tour
       *[other] tours
    }
    .evening = cette séance
effect-hp = { $heals ->
        [yes] +{ $hp }
       *[no] −{ $hp }
    } PV
effect-tick =
    .time = { $hp } / { $time }
    .round = { $hp } / tour
effect-course =
    .bare = { $name }
    .with = { $name } ({ $terms })
effect-on =
    .someone = ✨ **{ $who }** · { $news }
    .table = ✨ { $news }
effect-secret = 🔒 { $effect }
effect-untold = 🔒 { $news }
effect-ended = { $effect } prend fin.
effect-fells = ☠️ **{ $who }** succombe.
effect-round = 🔁 Un tour passe.
effect-felt =
    .figure = { $effect } : **{ $hp }**
    .left = { $news } → { $health }
    .vague = { $effect } { $heals ->
        [yes] fait du bien.
       *[no] fait son œuvre.
    }
effect-bad-length = « { $typed } » ne dit pas combien de temps. Essaie `2 tours` (jusqu'à { $rounds }), `30 min` ou `la séance`.
effect-bad-tick = Il faut à « { $typed } » des PV, de 1 à { $most }, et un intervalle. Essaie `-1 toutes les 5 min` ou `+2 par tour`.
effect-too-many-ticks = Les effets se relaieraient plus de { $limit } fois. Avance de moins, ou mets d'abord fin à l'un d'eux.
