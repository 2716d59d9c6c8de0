# Yaht-6 : les pages Adversaires, Santé et Donner du panneau du MJ.


## Adversaires

foes =
    .title = 👹 Adversaires
    .pick = Ouvrir un adversaire…
    .new = Nouveau
    .new-title = Nouvel adversaire
    .clear = Vider la scène
    .roll = Lancer pour ce PNJ, en privé…
    .enter = Faire entrer
    .leave = Faire sortir
    .health = Santé
    .edit = Modifier
    .details = Détails
    .delete = Supprimer
    .start = Lancer une rencontre…
    .fetch = Faire venir d'un autre salon…
    .prepared = PNJ préparés
    .keep = Garder
foes-nobody = Personne n'est en scène dans ce salon. Lance une rencontre, fais entrer un PNJ préparé, ou improvise un adversaire.
foes-present = -# En scène. Les joueurs ne voient que leurs noms.
foes-line = { $down ->
        [yes] ☠️ **{ $name }**
       *[no] **{ $name }** { $hearts } PV
    }
foes-summary = { $hearts } PV · Puissance { $power }
foes-field =
    .name = Nom
    .hearts = Cœurs
    .others = Magie, Dextérité, Talent
    .loot = Dés de butin
    .note = Note
    .drops = Objets qu'il laisse
foes-vulnerability = Vulnérabilité : { $element }
foes-delete-question = Supprimer le PNJ **{ $name }** ? Il quittera aussi ses rencontres.
npc-in-scene = 🎬 En scène

## Santé

health =
    .title = ❤️ Santé
    .pick = Choisir une cible…
    .full = Max
    .power = Puissance…
    .special = Spéciaux…
    .foes = Adversaires
    .scale = Un coup, selon l'échelle des Puissances…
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
    .wares = Des objets du catalogue…
give-who = { $any ->
        [yes] À qui ? Un cristal de cœur, lui, profite à tout le groupe.
       *[no] Cette table n'a pas encore de personnage. Chacun crée le sien avec **Fiche**.
    }
give-summary = { $hearts } PV · 💎 { $rupees }
give-taker = **{ $who }** · { $hearts } · 💎 { $rupees }
give-form = Pour { $who }
## Scènes

cmd-scene = scène: Les adversaires de ce salon
cmd-scene-show = voir: Ouvrir la page de la scène de ce salon
cmd-scene-start = lancer: Faire entrer une rencontre, ou des copies de PNJ préparés
    .encounter = rencontre: Une rencontre, ou une liste comme « 3 Stalfos, Odolwa »
cmd-scene-attack = attaquer: Faire frapper un adversaire : sa cible esquive, pare ou encaisse
    .npc = pnj: Qui attaque
    .player = joueur: Sa cible (tout le monde par défaut)
cmd-scene-remove = retirer: Faire sortir un adversaire de la scène
    .npc = pnj: Quel adversaire
cmd-scene-clear = vider: Faire sortir tous les adversaires de ce salon
scene-entered = ⚔️ Face à vous : **{ $foes }**.
scene-left = **{ $name }** quitte la scène.
scene-cleared = La scène est vide.
scene-absent = Aucun « { $name } » n'est en scène dans ce salon. Choisis l'une des suggestions.
scene-full = Une scène compte { $limit } adversaires au plus.
scene-nobody = Cette rencontre n'a plus d'adversaire. Modifie-la dans **Prépa**.
lot-count = **{ $name }** : le nombre doit aller de 1 à { $most }.
npc-drops = 🎁 Laisse : { $drops }
npc-too-many-drops = Un adversaire laisse { $limit } objets différents au plus.
attack-target = { $hearts } PV · Défense { $defence }
# Seuls d'anciens journaux contiennent celle-ci.
attack-title = ⚔️ { $foe } attaque { $whom }
attack-fallen = **{ $name }** est à terre, et n'attaque personne.
blow-pick-up = Ramasser
blow-picked-up = 🎒 **{ $who }** ramasse { $item }.
blow-too-late = Cet objet a déjà été ramassé.

## Échelles

scale-gear = { $power ->
        [0] une feuille de papier, une pincée de sable
        [10] un manteau matelassé, une pomme lancée
        [20] une planche, un gourdin
        [30] du cuir bouilli, une lame de fer
        [40] un harnois, un marteau de guerre
       *[other] un rempart, un engin de siège
    }
scale-gear-short = 10 tissu · 20 bois · 30 cuir, fer · 40 acier
scale-foe-short = 18 si vide · 10 frêle · 30 une épée · 40 une masse
