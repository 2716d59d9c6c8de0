# Yaht-6 : probabilités, conseils et analyses.

strategy =
    .keep-sixes = Garder les 6
    .keep-fives-and-sixes = Garder les 5 et les 6
    .keep-ones = Garder les 1
    .keep-ones-and-twos = Garder les 1 et les 2
    .largest-group = Garder le plus grand groupe
    .all-groups = Garder tous les groupes
    .largest-group-or-full = Garder le plus grand groupe, ou un full
    .reroll-duplicates = Relancer les doublons
    .reroll-duplicates-and-ends = Relancer les doublons, les 1 et les 6

## /probas

cmd-odds = probas: Tes chances exactes au Yaht-6, en jouant au mieux
    .attributes = attributs: Les attributs du jet, comme dex+pui
    .difficulty = difficulté: 20, une par attribut (16 30) ou des paliers (22/26/30) ; sans elle, un graphique
    .profile = profil: Un autre profil que celui de ta fiche
    .rank = rang: Un autre rang de Vertu que le tien
    .base = base: D'autres bases que celles de ta fiche : 20, ou pui=30 dex=16
    .compare = comparer: Comparer les trois rangs de Vertu, ou les stratégies du livre au meilleur jeu
    .item = objet: L'objet que tu utiliserais
    .boost = degrés: Degrés gagnés grâce à Sound waves ou Perfect Dark
    .criticals = critiques: Les effets critiques comptent-ils ? (oui par défaut)
    .player = joueur: Les chances de qui ? (les tiennes par défaut)
    .share = partager: Les montrer à tout le salon
odds-comparison =
    .ranks = Rangs
    .strategies = Stratégies
odds-panel = Choisis les attributs du jet, pour voir tes chances à chaque difficulté.
    .open = Probas
    .aim = Un ou plusieurs attributs…
odds-title = 📊 Probabilités · { $who }
odds-base = { $attribute }, base **{ $base }**
odds-no-aid = Sans aide
odds-pair-to-come = ☠️ Vice 2, en moyenne sur les 36 paires de valeurs
odds-average-bases = Sans fiche, donc avec les bases du personnage moyen
odds-against = 🎯 Difficulté { $difficulty } : **{ $chance }**
odds-best-play = -# { $tiers ->
        [one] En jouant au mieux.
       *[other] En jouant au mieux pour chaque palier. La suite vaut pour le premier.
    }
odds-best-mean = { $attributes ->
        [one] En visant le meilleur total : **{ $mean }** en moyenne
       *[other] En visant la meilleure somme des totaux : **{ $mean }** en moyenne
    }
odds-criticals = ✨ Succès critique { $success } · 💥 échec critique { $failure }
odds-abandoned = 🏳️ Mieux vaut abandonner dans { $chance } des jets
odds-usual-totals = { $attribute } : 8 totaux sur 10 vont de { $low } à { $high }, médiane { $median }
odds-by-difficulty = Chances de réussite, en % :
odds-column-difficulty = Diff.
odds-any-difficulty = Toute
odds-axis-difficulty = Difficulté
odds-optimal = Le meilleur jeu pour chaque difficulté
odds-rank = { $profile }, Vertu { $rank }
odds-rank-tag = V{ $rank }
odds-key = {"**"}{ $tag }** · { $name }
odds-key-against = { $key } : **{ $chances }** contre { $difficulty }
odds-ranks-need-profile = Les rangs ne comptent qu'avec un profil. Ajoute l'option `profil`, ou crée un personnage avec `/perso créer`.
odds-strategies-need-one = Chaque stratégie du livre sert un seul attribut. N'en indique qu'un pour les comparer.

## Pour le MJ

cmd-gm-odds = probas: Trouver la difficulté qui laisse à un joueur les chances voulues
    .attributes = attributs: Les attributs du jet, comme dex+pui
    .chance = chances: Les chances de réussite voulues, en %
    .player = joueur: Pour qui (chaque joueur par défaut)
    .criticals = critiques: Les effets critiques comptent-ils ? (oui par défaut)
odds-gm-chances = 📊 Chances en jouant au mieux, sans objet ni degré gagné :
odds-gm-wanted = 📊 { $attributes } : la difficulté pour { $chance } % de chances, en jouant au mieux
odds-gm-who = { $sheet ->
        [yes] **{ $who }**
       *[no] **{ $who }** (sans fiche)
    }
odds-gm-armed = ↳ avec { $weapon }
odds-gm-line = { $who } : { $answer }
odds-gm-around = {"**"}{ $easier }** donne { $above }, { $harder } donne { $below }
odds-gm-at-best = { $chance } au mieux, à cause des échecs critiques
odds-gm-at-worst = { $chance } au pire, grâce aux succès critiques
odds-gm-nobody = Personne n'a encore joué à cette table. Indique un `joueur`, ou essaie `/probas` avec une `base`.

cmd-gm-hints = conseils: Autoriser ou interdire les conseils pendant les jets
    .allowed = autorisés: Les joueurs peuvent-ils demander le meilleur coup, et analyser leurs jets ?
odds-hints-set = { $allowed ->
        [yes] 💡 Les conseils sont autorisés : les prochains jets auront un bouton **Conseil**, puis **Analyse** une fois finis.
       *[no] 💡 Les conseils sont désactivés : place aux paris.
    }

## Conseils et analyses

odds-hint-button = { $open ->
        [yes] 💡 Conseil
       *[no] 🔍 Analyse
    }
odds-hints-off = Les conseils sont désactivés à cette table. Un MJ peut les autoriser avec `/mj conseils`.
odds-goal-meet = Objectif : { $targets }. Chaque coup est suivi de ses chances de réussite, en jouant ensuite au mieux.
odds-goal-mean = Objectif : { $count ->
        [one] le meilleur total
       *[other] la meilleure somme des totaux
    } ({ $attributes }). Chaque coup est suivi de sa moyenne, en jouant ensuite au mieux.
odds-target = { $total } en { $attribute }
odds-throw = {"**"}Lancer { $throw }** · { $dice }
odds-plan-reroll-all = Tout relancer
odds-plan-keep = Garder { $kept }, relancer { $thrown }
odds-plan-drop = Écarter { $die }, puis accepter
odds-plan-turn = Finir en changeant { $from } en { $to }
odds-rated = { $plan } : **{ $value }**
odds-rated-risky = { $rated } (échec critique { $risk })
odds-review-played = { $best ->
        [yes] ✅
       *[no] ▫️
    } { $plan }
odds-review-better = 💡 Mieux → { $plan }
odds-review-empty = Ce jet s'est terminé avant le moindre choix.

## La ligne de commande

cli-odds = Calculer des probabilités exactes, en jouant au mieux ou selon une stratégie du livre
    .need = Les chances de couvrir chaque besoin : une difficulté moins sa base
    .mean = La meilleure somme moyenne des bonus de ces attributs
    .strategy = Les degrés que donne une stratégie fixe, comme keep-sixes
    .rerolls = Avec --strategy : de 0 à 4
    .dice = Partir de ces dés, sauvegarde en tête, et lister les meilleurs coups
    .saved = Avec --dice : le nombre de dés gardés à la dernière relance, dé mort compris
    .throw = Avec --dice : le numéro de leur lancer, à partir de 1
cli-odds-value = { $measure ->
        [success] Chances de réussite
       *[mean] Bonus moyen
    }, en jouant au mieux : { $value }
cli-odds-bonuses = { $attribute }, modificateur + prime :
cli-odds-degrees = { $strategy } : degrés en { $attribute } après { $rerolls } { $rerolls ->
        [one] relance
       *[other] relances
    }
cli-odds-one-question = Pose une seule question : --need power=4, --mean power ou --strategy keep-sixes. --rerolls ne va qu'avec --strategy, et --dice qu'avec les deux autres.
cli-odds-bad-need = Je ne comprends pas le besoin « { $typed } ». Donne chaque attribut une fois, avec un entier de -{ $most } à { $most }, comme power=4,dexterity=-2.
cli-odds-unknown-strategy = Le nom « { $typed } » n'est pas une stratégie. Choisis parmi : { $known }.
cli-odds-need-dice = --saved et --throw décrivent les dés sur la table. Donne ces dés avec --dice.
cli-odds-dice-count = Ce jet compte { $count } dés, dont un mort (x) au plus.
