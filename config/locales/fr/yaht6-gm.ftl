# Yaht-6 : les outils du MJ. Les joueurs peuvent lire la description de chaque commande : aucune ne dit de secret.

cmd-gm = mj: Les outils du MJ
whole-table = toute la table
player-or-npc = Indique soit un `joueur`, soit un `pnj`, mais pas les deux.

## Rangs

cmd-gm-virtue = vertu: Fixer le rang de Vertu
    .rank = rang: 0 aucune aide, 1 aide mineure, 2 aide majeure
    .player = joueur: Pour qui (toute la table par défaut)
cmd-gm-vice = vice: Fixer le rang de Vice
    .rank = rang: 0 rien, 1 un dé mort, 2 valeurs maudite et obligatoire
    .player = joueur: Pour qui (toute la table par défaut)
cmd-gm-curse = maudire: Imposer une valeur maudite et une valeur obligatoire au prochain jet
    .player = joueur: Pour qui (toute la table par défaut)
    .cursed = maudite: La valeur maudite (tirée au sort par défaut)
    .mandatory = obligatoire: La valeur obligatoire (tirée au sort par défaut)
gm-virtue = ✨ Vertu au rang **{ $rank }** pour **{ $who }**.
gm-virtue-effect = { $rank ->
        [0] Aucune aide.
        [1] Chaque profil a son aide mineure.
       *[2] Chaque profil a son aide majeure.
    }
gm-vice = ☠️ Vice au rang **{ $rank }** pour **{ $who }**.
gm-vice-effect = { $rank ->
        [0] Aucun handicap.
        [1] Un dé est mort à chaque jet.
       *[2] Chaque jet a sa valeur maudite et sa valeur obligatoire.
    }
gm-curse = ☠️ Prochain jet pour **{ $who }** : valeur maudite **{ $cursed }**, valeur obligatoire **{ $mandatory }**.
gm-curse-effect = { $same ->
        [yes] Il faut un { $mandatory }, et pourtant chaque { $cursed } compte comme un dé mort.
       *[no] Chaque { $cursed } compte comme un dé mort, et sans { $mandatory } c'est l'échec critique.
    }

## Jets demandés

cmd-gm-check = demander: Demander un jet contre une difficulté
    .attributes = attributs: Par exemple dex+pui
    .difficulty = difficulté: 20, une par attribut (16 30), ou des paliers (22/26/30)
    .player = joueur: Qui lance (toute la table par défaut)
    .hidden = cachée: Cacher la difficulté et les verdicts
    .criticals = critiques: Faux désactive les effets critiques
    .action = action: Ce qui est en jeu
    .npc = pnj: Un adversaire, dont l'attribut ajuste la difficulté
    .perks = bonus: Ce que les Bonus de cet adversaire ajoutent
    .blind = aveugle: Les joueurs jouent les dés, et seuls les MJ voient difficulté, totaux et verdicts
cmd-gm-oppose = opposer: Demander un jet d'opposition à deux joueurs
    .attributes = attributs: Par exemple dex
    .challenger = attaquant: Qui agit
    .defender = défenseur: Qui résiste
    .edge = avantage: L'avantage du défenseur (négatif pour celui de l'attaquant)
    .criticals = critiques: Faux désactive les effets critiques
    .action = action: Ce qui est en jeu
cmd-gm-roll = jet: Lancer pour un joueur absent ou un PNJ
    .player = joueur: Le joueur absent
    .npc = pnj: Le PNJ
    .attributes = attributs: Par exemple dex+pui
    .action = action: Ce qui est tenté
    .base = base: D'autres bases : 20, ou pui=30 dex=16
    .boost = degrés: Degrés gagnés
    .visibility = visibilité: Par défaut, public pour un joueur et privé pour un PNJ
check-title-all = 📣 Le MJ demande un jet à toute la table
check-title-one = 📣 Le MJ demande un jet à { $who }
check-title-opposed = ⚔️ { $challenger } contre { $defender }
check-difficulty = { $attribute } · difficulté **{ $difficulty }**
check-difficulty-hidden = { $attribute } · difficulté cachée
check-edge = Avantage pour { $who } : **{ $edge }**
check-rolling = 🎲 **{ $who }** lance les dés…
check-open-roll = Ouvrir un jet…
check-total = { $attribute } **{ $total }**{ $critical ->
        [success] {" "}✨ succès critique
        [failure] {" "}💥 échec critique
       *[none] {""}
    }
check-judged = { $total } { $verdict }
check-answer = **{ $who }** : { $results }{ $changed ->
        [yes] {" "}⚠️ action changée
       *[no] {""}
    }
check-winner = 🏆 **{ $who }** l'emporte en { $attribute }.
check-awaited = ⏳ On attend : { $who }
verdict = { $success ->
        [yes] ✅ réussite
       *[no] ❌ échec
    } ({ $difficulty })
verdict-tiers = { $success ->
        [yes] ✅
       *[no] ❌
    } { $reached }/{ $count } paliers ({ $difficulty })
check-roll = Lancer
check-roll-with = 🗡️ Lancer avec { $weapon }
check-roll-armed = 🗡️ Lancer avec mon arme
check-no-weapon = Aucune arme équipée ne compte pour ce jet. Appuie sur **Lancer**, ou choisis un objet avec **Objet ou degrés…**
check-correct = ✏️ Corriger (MJ)
check-correct-title = Corriger la difficulté
check-corrected = ✏️ Le MJ corrige sa demande : { $asked }. Les dés restent, et les verdicts sont mis à jour.
check-prepare = Objet ou degrés…
check-prepare-text = { $any ->
        [yes] Choisis ce qui t'aide, puis lance les dés.
       *[no] La fiche n'a ni arme, ni bouclier, ni Bonus à choisir : il ne reste qu'à lancer.
    }
check-pick-item = Utiliser un objet
check-boost = { $degrees ->
        [0] Aucun degré
        [one] Gagner { $degrees } degré
       *[other] Gagner { $degrees } degrés
    }
check-posted = { $hidden ->
        [yes] Caché aux joueurs : { $asked }. Coup d'œil te montre les verdicts.
       *[no] Demandé : { $asked }.
    }
check-against-npc = { $attribute } **{ $difficulty }** = { $situation } (situation) { $perks } (Bonus) + { $figure } ({ $npc }) - { $average } (moyenne)
check-closed-open = { $abandoned ->
        [yes] **{ $who }** avait un jet en cours : il est abandonné, en échec simple.
       *[no] **{ $who }** avait un jet en cours, sans relance restante : il compte tel quel.
    }
check-lapsed = Cette demande est restée sans réponse pendant 12 heures : elle a expiré. Le MJ peut en faire une nouvelle.
check-stand-in = Tu peux répondre à la place d'un joueur absent.
check-stand-in-menu = Lancer pour…
check-all-answered = Tout le monde a répondu. Pour lancer de ton côté, tape `/jet`.
check-not-yours = Ce jet est demandé à **{ $who }**. Pour lancer de ton côté, tape `/jet`.
check-full = Une demande accepte { $limit } réponses au plus. Demandes-en une autre au MJ.
check-same-player = Un jet d'opposition demande deux joueurs différents.
check-perks-need-npc = L'option `bonus` sert aux jets contre un PNJ. Désigne-le avec `pnj`.
log-check = { $title } : { $asked }

## PNJ

cmd-npc = pnj: Les PNJ et les boss du MJ
cmd-npc-set = définir: Créer un PNJ, ou modifier ses valeurs
    .name = nom: Un nouveau nom, ou le PNJ à modifier
    .hearts = cœurs: La taille de sa barre, qui se remplit (3 au départ)
    .power = puissance: 18 au départ
    .magic = magie: 14 au départ
    .dexterity = dextérité: 18 au départ
    .talent = talent: 18 au départ
    .loot = butin: Le nombre de dés de butin qu'il laisse
    .fire = feu: Vulnérabilité, en pourcentage
    .lightning = électricité: Vulnérabilité, en pourcentage
    .frost = gel: Vulnérabilité, en pourcentage
    .note = note: Un pense-bête
    .copy = copier: Partir de cet autre PNJ
    .drops = objets: Ce qu'il laisse en tombant, comme « Clé, 2 Potion » ; un tiret pour rien
cmd-npc-part = partie: Donner sa propre Puissance à une partie du corps, ou la retirer
    .npc = pnj: Le PNJ
    .part = partie: Par exemple un œil ou une carapace
    .power = puissance: À omettre pour retirer la partie
cmd-npc-show = voir: Afficher un PNJ, ou la liste de tous
    .npc = pnj: Le PNJ
cmd-npc-delete = supprimer: Supprimer un PNJ
    .npc = pnj: Le PNJ
npc-list = PNJ
npc-line = **{ $name }** · { $hearts } PV · Puissance { $power }
npc-loot = 💰 { $dice } { $dice ->
        [one] dé
       *[other] dés
    } de butin
npc-part = 🎯 { $part } : Puissance **{ $power }**
npc-deleted = Le PNJ **{ $name }** est supprimé. `/annuler` le rétablit.
npc-none = Cette table n'a pas encore de PNJ. Crées-en un avec `/pnj définir`.
npc-unknown = Cette table n'a aucun PNJ nommé « { $name } ». Choisis l'une des suggestions, ou crée-le avec `/pnj définir`.
npc-part-needs-power = Il n'y a pas de partie « { $part } » à retirer. Pour l'ajouter, indique sa `puissance`.
npc-too-many-parts = Un PNJ a { $limit } parties au plus. Retires-en d'abord une.
npc-out-of-range = Il faut un nombre de 0 à { $most }.
# Seuls d'anciens journaux contiennent celle-ci.
log-npc-set = Le PNJ **{ $name }** est créé ou modifié.
log-npc-saved = Le PNJ **{ $name }** est { $new ->
        [yes] créé
       *[no] modifié
    }.
log-npc-deleted = Le PNJ **{ $name }** est supprimé.

## L'écran et les séances

screen-standing = -# { $player } · { $standing }{ $secrets ->
        [0] {""}
       *[other] {" "}· 🤫 { $secrets }
    }
screen-traits = -# **{ $side }** { $traits }
screen-secrets = -# 🤫 { $secrets }
screen-no-sheet = **{ $player }** · sans personnage · { $standing }
screen-roll = { $private ->
        [yes] 🤫
       *[no] 🎲
    } `{ $dice }` · { $totals } · { $progress }
screen-total = { $attribute } **{ $total }**
screen-npc = **{ $name }** · { $roll }
screen-confided = 🤫 Jet privé { $number } · { $roll }
screen-peek = 👁 { $number }. { $who }
session-started = 🎪 **La séance { $number } commence.** Chacun retrouve ses usages uniques par séance.
party-vitals = { $hearts } · 💎 { $rupees }
party-shops = 🛒 Ouvert : { $shops }
