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
