# Yaht-6 : les pages Adversaires, Santé et Donner du panneau du MJ.


## Adversaires

foes =
    .title = 👹 Adversaires
    .pick = Ouvrir un PNJ…
    .new = Nouveau
    .new-title = Nouvel adversaire
    .clear = Vider la scène
    .roll = Lancer pour ce PNJ, en privé…
    .enter = Faire entrer
    .leave = Faire sortir
    .health = Santé
    .edit = Modifier
    .details = Éléments et note
    .delete = Supprimer
foes-nobody = Personne n'est en scène. { $known ->
        [yes] Ouvre un PNJ pour le faire entrer, ou crées-en un.
       *[no] Crée un premier adversaire.
    } Les joueurs ne verront que son nom.
foes-present = -# En scène. Les joueurs ne voient que leurs noms.
foes-line = { $down ->
        [yes] ☠️ **{ $name }**
       *[no] **{ $name }** { $hearts } PV
    }
foes-summary = { $present ->
        [yes] En scène
       *[no] Hors scène
    } · { $hearts } PV · Puissance { $power }
foes-field =
    .name = Nom
    .hearts = Cœurs
    .others = Magie, Dextérité, Talent
    .loot = Dés de butin
    .note = Note
foes-vulnerability = { $element } : 0, 50, 100 ou 200 %
foes-vulnerability-unreadable = « { $typed } » n'est pas une vulnérabilité. Touche de nouveau le bouton, et tape 0, 50, 100 ou 200.
foes-delete-question = Supprimer le PNJ **{ $name }** ? Pour le garder en réserve, il suffit de le faire sortir de la scène.
npc-in-scene = 🎬 En scène
log-npc-scene = Le PNJ **{ $name }** { $enters ->
        [yes] entre en scène
       *[no] quitte la scène
    }.

## Santé

health =
    .title = ❤️ Santé
    .pick = Choisir une cible…
    .full = Max
    .power = Puissance…
    .special = Spéciaux…
    .foes = Adversaires
health-who = { $any ->
        [yes] Qui subit des dégâts, ou reçoit des soins ?
       *[no] Cette table n'a encore ni personnage ni PNJ.
    }
health-bar = { $hearts } PV
health-target =
    { $hearts } · Défense { $defence }
    -# 4 PV par cœur. Un bouton gris demande un montant ; chaque élément affiche sa vulnérabilité.
health-field =
    .loss = PV perdus (4 par cœur)
    .healing = PV rendus (4 par cœur)
    .defence = Une autre défense que la sienne
health-base = { $element ->
        [fire] Dégâts de feu
        [lightning] Dégâts d'électricité
        [frost] Dégâts de gel
       *[none] Dégâts spéciaux
    } (base, × { $percent } %)

## Donner

give =
    .title = 🎁 Donner
    .pick = Choisir un personnage…
    .loot = Butin
    .item = Objet
    .rupees = Rubis
    .container = Réceptacle
    .crystal = Cristal de cœur
give-who = { $any ->
        [yes] À qui ? Un cristal de cœur, lui, profite à tout le groupe.
       *[no] Cette table n'a pas encore de personnage. Chacun crée le sien avec **Fiche**.
    }
give-summary = { $hearts } PV · 💎 { $rupees }
give-taker = **{ $who }** · { $hearts } · 💎 { $rupees }
give-form = Pour { $who }
