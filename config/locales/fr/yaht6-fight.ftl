# Yaht-6 : les cartes d'un combat, la page Frapper du MJ, et ses arbitrages.

fight =
    .attack = Attaquer
    .strike = Frapper
    .correct = Corriger
    .rule = Arbitrer (MJ)
    .cast = Lancer un sort…
    .no-spell = Pas de sort : porter un coup
stance =
    .dodge = Esquiver
    .parry = Parer
    .take = Encaisser
shape =
    .scratched = égratignures
    .wounded = mal en point
    .spent = à bout
fight-icon = { $kind ->
        [fire] 🔥
        [lightning] ⚡
        [frost] ❄️
        [none] 💫
       *[physical] ⚔️
    }
fight-chooses = ⚔️ **{ $who }** choisit sa cible…
fight-attacks = { fight-icon } **{ $who }** { $kind ->
        [physical] attaque
       *[other] lance un sort sur
    } **{ $foe }**
fight-strikes = 👹 **{ $foes }** { $n ->
        [one] frappe
       *[other] frappent
    } **{ $targets }**
fight-with = { $line } · { $what }
fight-weapon = { fight-icon } { $name }
fight-answers = { $stance ->
        [dodge] 💨 **{ $who }** tente une esquive
        [parry] 🛡️ **{ $who }** pare
       *[take] 💢 **{ $who }** encaisse
    }
fight-awaited = ⏳ **{ $who }** doit répondre à { $n ->
        [one] ce coup
       *[other] { $n } coups
    }.
fight-verdict = { $outcome ->
        [all] ✅ { $dodges ->
            [yes] esquivé
           *[no] touché
        }
        [some] ✅ { $won } sur { $n }
       *[none] ❌ raté
    }
fight-foe-fell = Cet adversaire est hors de combat. Ces dés peuvent servir contre un autre.
fight-void = { $strike ->
        [yes] Aucun coup n'atteint **{ $who }**.
       *[no] Rien ne se passe, et **{ $who }** garde son tour.
    }
fight-boost = { $n ->
        [0] Aucun degré dû à un Bonus
        [one] Grâce à un Bonus : +1 degré
       *[other] Grâce à un Bonus : +{ $n } degrés
    }
fight-spell = { $element ->
        [fire] 🔥 Un sort de feu
        [lightning] ⚡ Un sort de foudre
        [frost] ❄️ Un sort de gel
       *[none] 💫 Un autre sort
    }
fight-difficulty = 🟡 Dextérité requise contre **{ $foe }** : **{ $difficulty }**

## Où en est le combat

fight-round = Tour { $n } · { $heroes }
fight-foes = 👹 { $foes }
fight-combatant = { $name }{ $acted ->
        [yes] {" "}✓
       *[no] {""}
    }
fight-shape = { $name } ({ $shape })
fight-over = 🏁 Plus aucun adversaire n'est debout.
fight-new-round = 🔔 **Tour { $n }**

## Refus

fight-no-foe = Aucun adversaire n'est debout ici. Le MJ en fait entrer depuis **Adversaires**.
fight-no-target = Il n'y a ici aucun personnage en vie à frapper.
fight-out = **{ $who }** est hors de ce combat.
fight-no-parry = Des dégâts spéciaux ne se parent pas. Esquive, ou encaisse.
fight-for-whom = { $attacks ->
        [yes] Pour qui attaques-tu ? Pour jouer les adversaires, touche **Frapper**.
       *[no] Pour qui réponds-tu ?
    }

## Issues

blow-missed = **{ $who }** n'a rien.
blow-glances = Le coup ricoche sur **{ $who }**.
blow-rebound = Contrecoup (MJ)
blow-held = ⏳ Le MJ arbitre ce coup.
blow-force = Puissance infligée : { $power }.
blow-corrected = ✏️ Le MJ corrige.
blow-undone = ↩️ Le MJ annule ce coup.
blow-looted = 💰 Butin pour **{ $who }** : **{ $found }**
ruling =
    .pick = Un autre coup…
    .lands = Il touche
    .misses = Il rate
    .damage = Dégâts
    .type = Dégâts…
    .less = 1 de moins
    .more = 1 de plus
    .undo = Tout annuler

## Frapper

strike =
    .foes = Qui frappe…
    .attack = Avec quoi…
    .targets = Sur qui…
    .send = Envoyer
    .round = Tour suivant
    .terms = Réglages
    .stand-in = Jouer pour…
    .rules = J'arbitre chaque coup
    .wounds = Blessures adverses visibles
strike-title = 👹 Frapper · tour { $round }
strike-line = **{ $foe }** → **{ $target }** · { $attack }
strike-attack = { fight-icon } { $name } { $figure }
strike-foe = { $hearts } PV{ $acted ->
        [yes] {" "}· a déjà agi
       *[no] {""}
    }
strike-situation = Situation : { $n }
strike-terms = Pour toucher un adversaire ou l'esquiver, il faut la situation + sa Dextérité - 18. La situation vaut pour ce combat, et les deux interrupteurs pour toute la table.
fight-situation = La situation du combat passe à { $difficulty }.
fight-terms-set = En combat, { $rules ->
        [yes] le MJ arbitre chaque coup
       *[no] les coups portent d'eux-mêmes
    }, et les blessures des adversaires { $hides ->
        [yes] sont cachées
       *[no] se voient
    }.

## Les attaques et les parties d'un adversaire

moves =
    .open = Combat
    .attacks = Attaques
    .attacks-hint = Un nom et une Puissance, ou une base suivie de feu, électricité, gel ou spécial
    .parts = Parties
    .parts-hint = Un nom et la Puissance qu'un coup y rencontre
moves-example =
    .attacks = Morsure 26; Souffle 12 feu
    .parts = Œil 0; Carapace 40
# Le premier mot est celui qui s'écrit.
moves-element = { $element ->
        [fire] feu
        [lightning] électricité foudre
        [frost] gel glace
       *[none] spécial spéciaux spéciale
    }
moves-bad-attack = « { $typed } » n'est pas une attaque. Donne un nom et un nombre de 0 à { $most }, comme `Morsure 26`. Pour des dégâts spéciaux, ajoute `feu`, `électricité`, `gel` ou `spécial`.
moves-bad-part = « { $typed } » n'est pas une partie. Donne un nom et une Puissance de 0 à { $most }, comme `Œil 0` ou `Carapace 40`.
moves-twice = « { $name } » figure deux fois dans la liste.
moves-too-many = Un adversaire a { $limit } attaques au plus, et autant de parties.
