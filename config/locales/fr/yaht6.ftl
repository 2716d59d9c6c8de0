# Yaht-6 : ses mots, ses jets et son butin.

game-yaht6 = Yaht-6 (Carnival of Time)
help-yaht6 =
    Tape `/jouer` : le plateau de la table s'affiche, et le reste se fait du bout du doigt.

    {"**"}Jet** lance cinq dés. Relance ceux dont tu ne veux pas, deux fois au plus, puis accepte.
    {"**"}Fiche** crée ton personnage, puis tient ses cœurs, ses objets et ses rubis.
    {"**"}MJ** nomme le MJ, qui y gère ensuite les jets, les adversaires et le butin.
    {"**"}Plus** mène aux dés libres, aux probas, au journal, à l'annulation et aux règles.

    🔴 La Puissance veut une somme haute, 🟢 la Magie une somme basse, 🟡 la Dextérité des faces identiques, 🔵 le Talent une suite. Moins tu gardes de dés, plus ta prime de risque est forte.
    -# **Menu**, sous un message, rouvre ces quatre boutons. Les commandes comme `/jet` marchent aussi.

## Vocabulaire

attribute =
    .power = Puissance
    .magic = Magie
    .dexterity = Dextérité
    .talent = Talent
virtue =
    .strength = Force
    .wisdom = Sagesse
    .courage = Courage
profile =
    .balance = Équilibre
    .physical = Physique
    .mental = Mental
    .soul = Âme
element =
    .fire = Feu
    .lightning = Électricité
    .frost = Gel
aid =
    .balance-1 = Équilibre 1
    .balance-2 = Équilibre 2
    .physical-1 = Physique 1
    .physical-2 = Physique 2
    .mental-1 = Mental 1
    .mental-2 = Mental 2
    .soul-1 = Âme 1
    .soul-2 = Âme 2
aid-effect =
    .balance-1 = trois relances au lieu de deux.
    .balance-2 = quatre relances et un sixième dé ; un dé est écarté à la fin.
    .physical-1 = chaque 1 ou 2 se relance gratuitement, à volonté.
    .physical-2 = chaque 1 ou 2 peut devenir un 6.
    .mental-1 = +1 ou -1 sur un dé d'un groupe, ce qui termine le jet.
    .mental-2 = baisse à ta guise les dés d'un groupe, ce qui termine le jet.
    .soul-1 = la prime grandit à chaque lancer : +4, +6, +10 (moitié avec un dé sauvegardé).
    .soul-2 = la prime vaut +8, +12, puis un succès critique (+4, +6, +10 avec un dé sauvegardé).
aid-line = { $aid } : { $effect }
hearts = { $icons } { $figure } PV
vulnerability = { $kind ->
        [fire] 🔥
        [lightning] ⚡
       *[frost] ❄️
    } { $element } **{ $percent } %**
heading-attributes = Attributs
standing = Vertu **{ $virtue }** · Vice **{ $vice }**
standing-cursed = { $ranks } · ☠️ valeur maudite **{ $cursed }**, valeur obligatoire **{ $mandatory }**
die-dead = le dé mort
die-live = { $saved ->
        [yes] le { $face } sauvegardé
       *[no] le { $face }
    }
peek = 👁 Coup d'œil
peek-refused = C'est un secret du MJ, qui te racontera ce qui se passe.
refresh = Actualiser

## Saisie

typed-attribute = Le mot « { $typed } » n'est pas un attribut. Indique Puissance, Magie, Dextérité ou Talent, en entier ou en abrégé, comme `dex+pui`.
typed-base = Je ne comprends pas la base « { $typed } ». Donne un entier de 0 à { $most }, comme `20`, ou un par attribut, comme `pui=30 dex=16`.
typed-difficulty = Je ne comprends pas la difficulté « { $typed } ». Utilise des entiers de 0 à { $most } : `20`, un par attribut comme `16 30`, ou jusqu'à { $tiers } paliers comme `22/26/30`.
typed-difficulty-count = Cela fait { $figures } difficultés pour { $attributes } { $attributes ->
        [one] attribut
       *[other] attributs
    }. Donnes-en une pour tous, ou une par attribut. Les paliers s'écrivent avec des barres, comme `22/26/30`.

## Jets

cmd-roll = jet: Lancer cinq dés, en garder, relancer les autres
    .attributes = attributs: Les attributs du jet, comme dex+pui (les quatre par défaut)
    .action = action: Ce que tu tentes
    .profile = profil: Un autre profil que celui de ta fiche
    .rank = rang: Un autre rang de Vertu que le tien
    .base = base: D'autres bases que celles de ta fiche : 20, ou pui=30 dex=16
    .item = objet: L'objet que tu utilises
    .boost = degrés: Degrés gagnés grâce à Sound waves ou Perfect Dark
    .visibility = visibilité: Qui voit le jet (tout le monde par défaut)
roll-title = { $private ->
        [yes] 🤫
       *[no] 🎲
    } { $who }
roll-title-dead = 🪦 { $who } (sans vie)
roll-title-ghost = 👻 { $who } (fantôme)
roll-action = *{ $action }*
roll-item = 🗡️ Avec { $item }
roll-with-weapon = 🗡️ Avec mon arme
roll-dead-die = ☠️ Vice 1 : un dé est mort
roll-curse = ☠️ Valeur maudite **{ $cursed }** · valeur obligatoire **{ $mandatory }**
roll-boost = ⬆️ +{ $degrees } { $degrees ->
        [one] degré
       *[other] degrés
    }
roll-no-criticals = Sans effets critiques
roll-remarks = ✏️ { $remarks }
remark =
    .profile-typed = profil modifié à la main
    .rank-typed = rang modifié à la main
    .base-typed = base modifiée à la main
    .boost-capped = degrés limités aux Bonus de la fiche
    .average-bases = sans fiche, donc avec les bases du personnage moyen
    .made-by-gm = lancé par le MJ
roll-action-changed = ⚠️ MJ : l'action a changé.
roll-dropped = Dé écarté : { $die }
roll-result = { $attribute } { $degree } · **{ $sum }**{ $critical ->
        [success] {" "}✨ succès critique
        [failure] {" "}💥 échec critique
       *[none] {""}
    }
roll-mandatory-missing = ⚠️ Aucun { $face } : il manque la valeur obligatoire.
roll-mandatory-failure = 💥 **Échec critique** : aucun { $face }
roll-outcome = **{ $total }**
roll-outcome-critical = { $critical ->
        [success] ✨ **Succès critique**
       *[failure] 💥 **Échec critique**
    }
roll-outcome-judged = **{ $total }** { $success ->
        [yes] ✅
       *[no] ❌
    } { $count ->
        [1] { $success ->
            [yes] réussite
           *[no] échec
        }
       *[other] { $reached }/{ $count } paliers
    }
roll-sum = { $sum }
roll-sum-against = { $sum } · difficulté { $difficulty }
roll-sum-hidden = { $sum } · difficulté cachée
roll-progress = Lancer { $throw } · { $left ->
        [0] plus de relance
        [one] { $left } relance restante
       *[other] { $left } relances restantes
    }
roll-saved = sauvegarde : { $saved }
ending =
    .accepted = Résultat final
    .abandoned = Jet abandonné : échec simple
    .lapsed = Jet expiré après 12 heures : échec simple
roll-advice-first = Touche les dés à garder, puis Relancer.
roll-advice-lowering = Baisse chaque dé (après 1, il repart du haut), puis Accepter.
roll-reroll = Relancer
roll-throw-menu = Dés à relancer…
roll-throw-die = { $face } (dé { $place })
roll-again = Encore
roll-not-a-retry = -# Jet libre : il ne compte pas pour la demande du MJ.
roll-one-at-a-time = Un jet est déjà en cours : termine-le avant d'en lancer un autre.
roll-resume = Réafficher ce jet
move-reroll = Relancer ({ $left })
move-accept = Accepter
move-abandon = Abandonner
move-drop = Écarter { $die }
move-mend = { $free ->
        [yes] Relance gratuite : { $die }
       *[no] Changer { $die } en 6
    }
move-mend-all = { $free ->
        [yes] Relance gratuite : les 1 et 2 non gardés
       *[no] Changer en 6 les 1 et 2 non gardés
    }
move-nudge = Finir : { $from } → { $to }
move-pick-group = Baisser les { $face }
move-step = Dé { $place } : { $from } → { $to }
roll-choose-drop = Écarter un autre dé
roll-change-aim = Changer d'attributs
roll-change-either = Changer d'attributs ou d'objet
roll-change-armed = { $weapon } ? D'autres attributs ?
roll-earlier = Avant :
roll-change-item = Utiliser un objet
roll-no-item = Aucun objet
roll-no-such-item = Il n'y a pas d'objet « { $item } » sur la fiche. Choisis l'une des suggestions, ou ajoute-le avec `/objet ajouter`.
roll-still-open = Ce jet est toujours en cours : termine-le avant d'en lancer un autre.
roll-previous-lapsed = Le jet précédent, délaissé pendant 12 heures, a expiré : c'est un échec.
roll-blind = 🙈 À l'aveugle : seul le MJ voit le résultat.
roll-blind-result = 🙈 jet à l'aveugle
roll-reveal = Révéler
roll-revealed = **{ $who }** révèle un jet privé.
roll-tell-gm = Montrer au MJ
roll-told-gm = 🤫 Ce jet figure maintenant en tête de `/mj écran`, et rien n'a été publié. Fais discrètement signe au MJ.
roll-private-run = { $over ->
        [yes] Jets privés entre deux jets publics, celui-ci compris : **{ $n }**.
       *[no] Jets privés depuis le dernier jet public, celui-ci compris : **{ $n }**.
    }
roll-base-kept-secret = Le jet est public, et la base que tu as tapée reste secrète.
roll-who = **{ $who }**
roll-who-for = **{ $who }** ({ $action })
log-roll = 🎲 { $who } lance { $dice } : { $results }
log-roll-revealed = Révélé : { $roll }
log-roll-tallied = { $roll } · { $tally }

## Butin

cmd-loot = butin: Lancer des dés de butin, et créditer la fiche
    .dice = dés: Le nombre de dés de butin
    .player = joueur: Pour un MJ, la personne qui reçoit le butin
loot-title = 💰 Butin pour { $who } · { $dice } { $dice ->
        [one] dé
       *[other] dés
    }
loot-rupees = { $n } rubis
loot-hearts = { $n } { $n ->
        [one] cœur
       *[other] cœurs
    }
loot-fairies = { $n } { $n ->
        [one] fée
       *[other] fées
    }
loot-nothing = rien
loot-total = En tout : **{ $found }**
loot-purse = 💎 Bourse : { $n } rubis
loot-no-sheet = -# Aucune fiche à créditer. Elle se crée avec `/perso créer`.
loot-fairy = Fée
loot-fairy-of = Fée ({ $hp } PV)
loot-fairies-lost = Faute de place dans l'inventaire, les fées s'envolent.
loot-take = ❤️ Prendre des cœurs (reste { $n })
loot-taken = **{ $who }** absorbe { $n } { $n ->
        [one] cœur
       *[other] cœurs
    } : { $hearts }
loot-cannot-take = { $healable ->
        [yes] **{ $who }** a déjà tous ses cœurs.
       *[no] Rien ne peut soigner **{ $who }**.
    } Laisse ceux-ci à quelqu'un d'autre.
log-loot = 💰 **{ $who }** lance { $dice } { $dice ->
        [one] dé
       *[other] dés
    } de butin : { $found }
count-rupees-looted = { $n } rubis de butin
