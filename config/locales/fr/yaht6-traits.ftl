# Yaht-6 : les Bonus et les Malus. Leurs noms et leurs descriptions sont dans traits.toml.

## Commandes

cmd-trait = trait: Les Bonus et les Malus
cmd-trait-add = ajouter: Ajouter un Bonus ou un Malus à ta fiche
    .name = nom: Lequel
    .detail = précision: Ce que tu as choisi : la phobie, l'arme, le point faible
    .player = joueur: Pour un MJ, la fiche visée
cmd-trait-remove = retirer: Retirer un Bonus ou un Malus de ta fiche
    .name = nom: Lequel
    .player = joueur: Pour un MJ, la fiche visée
cmd-trait-use = utiliser: Utiliser un Bonus ou un Malus limité à une fois par séance
    .name = nom: Lequel
    .player = joueur: Pour un MJ, la fiche visée
cmd-trait-confirm = confirmer: Pour un MJ, ouvrir les difficultés cachées à qui a It's over 9000
    .player = joueur: Qui a ce Bonus
cmd-trait-define = définir: Pour un MJ, créer ou changer un Bonus ou un Malus propre à la table
    .name = nom: Son nom
    .kind = type: Un Bonus ou un Malus
    .order = ordre: Son importance, de 1 à 3
    .description = description: Son effet, en une ligne
    .once = limité: Il ne sert qu'une fois par séance
cmd-trait-forget = supprimer: Pour un MJ, supprimer un Bonus ou un Malus propre à la table
    .name = nom: Lequel

## Sur une fiche

side =
    .perk = Bonus
    .flaw = Malus
trait-heading = { $side ->
        [perk] Bonus
       *[flaw] Malus
    }
trait-line = {"**"}{ $name }** { $order } { $description }
trait-label = { $name }{ $count ->
        [0] {""}
       *[other] {" "}({ $remarks })
    }
trait-detail = { $detail }
trait-uses = { $left }/1 cette séance
trait-unconfirmed = en attente d'un MJ
trait-use = { $side ->
        [perk] Utiliser { $name }
       *[flaw] MJ : { $name }
    }
trait-confirm = MJ : confirmer It's over 9000

## Annonces

trait-gained = ✏️ **{ $who }** reçoit un { $side ->
        [perk] Bonus
       *[flaw] Malus
    } : { $line }
trait-specified = ✏️ **{ $who }** précise **{ $name }**.
trait-with-detail = { $news } ({ $detail })
trait-with-effects =
    { $news }
    { $changes }
trait-hybrid =
    { $news }
    -# Choisis-le avec `/trait ajouter`.
trait-lost = ✏️ **{ $who }** n'a plus **{ $names }**.
trait-used = { $side ->
        [perk] ✨ **{ $who }** utilise
       *[flaw] 🌩️ Le MJ inflige à **{ $who }**
    } { $line }
trait-confirmed = 👁 Le MJ confirme It's over 9000 : **{ $who }** peut désormais voir les difficultés cachées.
trait-defined = 📜 Un { $side ->
        [perk] Bonus
       *[flaw] Malus
    } propre à cette table : { $line }
trait-redefined = 📜 Ce { $side ->
        [perk] Bonus
       *[flaw] Malus
    } propre à la table est modifié : { $line }
trait-forgotten = 📜 Cette table ne propose plus **{ $name }**. Les fiches qui l'ont en gardent le nom.

## Refus

trait-unknown = Aucun Bonus ni Malus ne s'appelle « { $name } ». Choisis l'une des suggestions, ou demande à un MJ de le créer avec `/trait définir`.
trait-held = {"**"}{ $who }** a déjà **{ $name }**. Choisis-en un autre.
trait-not-held = {"**"}{ $who }** n'a pas « { $name } ». Choisis l'une des suggestions.
trait-racial = {"**"}{ $name }** est un Bonus racial. Un personnage a celui de sa race, et un seul autre avec Hybride.
trait-of-the-race = {"**"}{ $name }** vient de la race. Change de race avec `/perso modifier`, ou vois avec ton MJ.
trait-no-counter = {"**"}{ $name }** n'a pas d'usage à décompter. Dis simplement au MJ quand il s'applique.
trait-the-gms = Seul un MJ décide du moment où frappe **{ $name }**. Laisse-le faire.
trait-spent = {"**"}{ $name }** a déjà servi pendant cette séance. Il reviendra quand un MJ ouvrira la suivante.
trait-nothing-to-confirm = { $done ->
        [yes] It's over 9000 est déjà confirmé pour **{ $who }**. `/trait retirer` le lui enlève.
       *[no] **{ $who }** n'a pas It's over 9000. Ajoute-le d'abord avec `/trait ajouter`.
    }
trait-in-book = « { $name } » existe déjà dans le jeu. Choisis un autre nom.
trait-not-own = « { $name } » n'est pas propre à cette table. Choisis l'une des suggestions.
