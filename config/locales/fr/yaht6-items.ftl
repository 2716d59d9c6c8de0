# Yaht-6 : les objets, les rubis et le sac commun.

## Objets

cmd-item = objet: Ce que ton personnage transporte
cmd-item-add = ajouter: Ajouter un objet à ta fiche
    .name = nom: Le nom de l'objet
    .kind = type: Ce que c'est (en cas de doute, je te le demande)
    .quantity = quantité: Combien (1 par défaut)
    .power = puissance: La Puissance d'une arme, d'une armure ou d'un bouclier
    .magic = magie: La Magie qu'une arme substitue à la tienne
    .dexterity = dextérité: La Dextérité qu'une arme substitue à la tienne
    .talent = talent: Le Talent qu'une arme substitue au tien
    .hearts = cœurs: Les cœurs d'un bouclier (3 par défaut)
    .hp = pv: Les PV que rend une potion ou une fée (4 par cœur)
    .race = race: La race dont un masque te donne le corps
    .equip = équiper: L'équiper tout de suite
    .player = joueur: Pour un MJ, la fiche visée
    .secret = secret: Connu des seuls joueurs concernés et des MJ
    .effect = effet: Ce qu'en lit son porteur
cmd-item-remove = retirer: Retirer un objet de ta fiche
    .item = objet: Quel objet
    .quantity = quantité: Combien (1 par défaut)
    .player = joueur: Pour un MJ, la fiche visée
    .secret = secret: Connu des seuls joueurs concernés et des MJ
cmd-item-give = donner: Donner un objet à quelqu'un
    .item = objet: Quel objet
    .to = à: Qui le reçoit
    .quantity = quantité: Combien (1 par défaut)
    .player = joueur: Pour un MJ, la personne qui donne
    .secret = secret: Connu des seuls joueurs concernés et des MJ
cmd-item-equip = équiper: Mettre un masque ou une armure, prendre une arme ou un bouclier
    .item = objet: Quel objet
    .player = joueur: Pour un MJ, la fiche visée
cmd-item-unequip = ranger: Ranger un objet équipé
    .item = objet: Quel objet
    .player = joueur: Pour un MJ, la fiche visée
cmd-item-use = utiliser: Boire une potion, libérer une fée ou se servir d'un objet
    .item = objet: Quel objet
    .on = sur: Qui la potion ou la fée soigne (toi par défaut)
    .player = joueur: Pour un MJ, la personne qui l'utilise
cmd-item-edit = modifier: Renommer un objet, changer son type ou ses valeurs, ou réparer un bouclier
    .item = objet: Quel objet
    .repair = réparer: Rendre tous ses cœurs à un bouclier
    .name = nom: Son nouveau nom
    .kind = type: Ce que c'est vraiment
    .quantity = quantité: Combien tu en as
    .power = puissance: La Puissance d'une arme, d'une armure ou d'un bouclier
    .magic = magie: La Magie qu'une arme substitue à la tienne
    .dexterity = dextérité: La Dextérité qu'une arme substitue à la tienne
    .talent = talent: Le Talent qu'une arme substitue au tien
    .hearts = cœurs: La taille de la barre d'un bouclier
    .hp = pv: Les PV qui restent à un bouclier, ou ceux que rend une potion ou une fée
    .race = race: La race dont un masque te donne le corps
    .player = joueur: Pour un MJ, la fiche visée
    .effect = effet: Ce qu'en lit son porteur
gear =
    .weapon = Arme
    .armour = Armure
    .shield = Bouclier
    .mask = Masque
    .potion = Potion
    .fairy = Fée
    .other = Autre
gear-needs =
    .weapon = Une arme ne prend que les attributs qu'elle remplace, comme `puissance`.
    .armour = Une armure demande sa `puissance`, et rien d'autre.
    .shield = Un bouclier demande sa `puissance`, ses `cœurs` si tu veux, et rien d'autre.
    .mask = Un masque ne prend que la `race` dont il donne le corps, s'il en donne un.
    .potion = Une potion demande les `pv` qu'elle rend, et rien d'autre.
    .fairy = Une fée ne prend que les `pv` qu'elle rend.
    .other = Un objet ordinaire ne prend aucune valeur. Choisis un autre `type`, ou retire les valeurs.
item-figures = Ces valeurs ne conviennent pas à cet objet. { $needs }
# Jamais affichés : les mots qui trahissent le type d'un objet dans son nom, avec ou sans s final.
gear-nouns =
    .weapon = arme épée lame sabre dague poignard couteau hache arc arbalète fronde lance masse massue marteau batte
    .armour = armure cuirasse cotte maille plastron tunique
    .shield = bouclier écu targe pavois
    .mask = masque
    .potion = potion élixir remède
    .fairy = fée
item-ask = Quel genre d'objet est **{ $item }** ? Je l'ajoute dès que tu as choisi.
item-ask-field =
    .power = Sa Puissance
    .hp = Les PV qu'elle rend (4 par cœur)
    .race = La race dont il te donne le corps
item-edited = ✏️ **{ $who }** : { $old } → { $new }.
item-not-shield = Seul un bouclier se répare, et **{ $item }** n'en est pas un. Si c'est une erreur, donne-lui le `type` bouclier.
item-shield-overfull = La barre de ce bouclier contient { $most } PV. Baisse `pv`, ou augmente `cœurs`.
item-rename-taken = { $holder } a déjà un objet nommé **{ $item }**. Choisis un autre nom.
item-counted = { $name }{ $n ->
        [1] {""}
       *[other] {" "}×{ $n }
    }
item-line = { $icon } **{ $item }**{ $count ->
        [0] {""}
       *[other] {" "}({ $details })
    }
item-base = { $attribute } { $base }
item-bar = { $bar } PV
item-restores = +{ $hp } PV
item-in-use = sur soi
item-worn =
    .weapon = en main
    .armour = sur le dos
    .shield = au bras
    .mask = sur le visage
    .potion = { item-in-use }
    .fairy = { item-in-use }
    .other = { item-in-use }
item-none = Aucun objet.
item-holder = {"**"}{ $name }**
item-added = 🎒 **{ $who }** obtient { $item }.{ $waits ->
        [yes] {" "}Sans effet avant `/objet équiper`.
       *[no] {""}
    }
item-removed = 🎒 **{ $who }** abandonne **{ $item }**{ $left ->
        [0] .
       *[other] {" "}(il en reste { $left }).
    }
item-given = 🎁 **{ $who }** donne { $item } à **{ $to }**.
item-equipped = 🎒 **{ $who }** équipe { $item }.
item-transformed = ✨ **{ $who }** change de corps avec { $item }.
item-unequipped = 🎒 **{ $who }** range **{ $item }**.
item-used = 🎒 **{ $who }** utilise **{ $item }** ({ $left ->
        [0] il n'en reste plus
       *[other] il en reste { $left }
    }).
item-used-kept = 🎒 **{ $who }** utilise **{ $item }**, sans s'en défaire.
item-used-on = 🎒 **{ $who }** utilise **{ $item }** sur **{ $on }**.
item-used-from-bag = 👜 **{ $who }** puise dans le sac commun et utilise **{ $item }** ({ $left ->
        [0] il n'en reste plus
       *[other] il en reste { $left }
    }).
item-healed =
    { $used }
    {"**"}{ $who }** récupère { $hp } PV : { $hearts }
item-unknown = { $holder } n'a pas d'objet « { $item } ». Choisis l'une des suggestions.
item-in-bag = L'objet **{ $item }** est dans le sac commun. Sors-le d'abord avec `/sac prendre`.
item-only = { $holder } n'a « { $item } » qu'en { $n } { $n ->
        [one] exemplaire
       *[other] exemplaires
    }. Baisse la `quantité`.
item-full = { $holder } a déjà { $limit } objets différents : c'est la limite. Il faut d'abord en retirer un.
item-stack-full = {"**"}{ $item }** s'empile jusqu'à { $limit } exemplaires. Baisse la `quantité`.
item-name-taken = { $holder } a déjà un objet nommé **{ $item }**, avec d'autres valeurs. Renomme l'un des deux avec `/objet modifier`, ou choisis un autre nom.
item-already = { $equipped ->
        [yes] L'objet **{ $item }** est déjà équipé. `/objet ranger` le range.
       *[no] L'objet **{ $item }** n'est pas équipé. `/objet équiper` l'équipe.
    }
item-not-worn = {"**"}{ $item }** ne s'équipe pas. Sers-t'en avec `/objet utiliser`.
item-not-consumable = {"**"}{ $item }** ne se consomme pas. Équipe cet objet avec `/objet équiper`, ou indique-le comme `objet` d'un `/jet`.
item-full-bar = {"**"}{ $who }** a déjà tous ses cœurs : rien n'a été consommé. Garde ça pour plus tard.
item-unhealable = { $dead ->
        [yes] Il est trop tard pour **{ $who }**
       *[no] Rien ne peut soigner **{ $who }**
    } : rien n'a été consommé. Garde ça pour quelqu'un d'autre.
item-same-player = Il faut être deux. Choisis quelqu'un d'autre.

## Rubis

cmd-rupees = rubis: La bourse de ton personnage
cmd-rupees-earn = gagner: Ajouter des rubis à ta bourse
    .amount = montant: Combien de rubis
    .reason = motif: D'où ils viennent
    .player = joueur: Pour un MJ, la bourse visée
    .secret = secret: Connu des seuls joueurs concernés et des MJ
cmd-rupees-spend = dépenser: Retirer des rubis de ta bourse
    .amount = montant: Combien de rubis
    .reason = motif: Ce qu'ils paient
    .player = joueur: Pour un MJ, la bourse visée
    .secret = secret: Connu des seuls joueurs concernés et des MJ
cmd-rupees-give = donner: Donner des rubis à quelqu'un
    .amount = montant: Combien de rubis
    .to = à: Qui les reçoit
    .reason = motif: Pour quoi
    .player = joueur: Pour un MJ, la personne qui donne
    .secret = secret: Connu des seuls joueurs concernés et des MJ
rupees-for = { $sum } ({ $reason })
rupees-earned = 💎 **{ $who }** gagne { $sum }. Bourse : **{ $purse }**.
rupees-spent = 💎 **{ $who }** dépense { $sum }. Bourse : **{ $purse }**.
rupees-given = 💎 **{ $who }** donne { $sum } à **{ $to }**. Bourses : **{ $purse }** et **{ $theirs }**.
rupees-short = { $holder } a { $n } rubis : il en manque { $missing }. Essaie un montant plus bas.
rupees-full = { $holder } ne peut pas avoir plus de { $limit } rubis. Essaie un montant plus bas.

## Le sac commun

cmd-bag = sac: Un sac commun, à deux
cmd-bag-share = partager: Proposer un sac commun à quelqu'un
    .with = avec: Qui le partage avec toi
    .player = joueur: Pour un MJ, la personne qui propose
cmd-bag-show = voir: Regarder dans le sac commun
    .player = joueur: Le sac visé (le tien par défaut)
cmd-bag-put = déposer: Mettre un objet ou des rubis dans le sac commun
    .item = objet: Quel objet
    .quantity = quantité: Combien d'exemplaires (1 par défaut)
    .rupees = rubis: Combien de rubis
    .player = joueur: Pour un MJ, la fiche visée
cmd-bag-take = prendre: Prendre un objet ou des rubis dans le sac commun
    .item = objet: Quel objet
    .quantity = quantité: Combien d'exemplaires (1 par défaut)
    .rupees = rubis: Combien de rubis
    .player = joueur: Pour un MJ, la fiche visée
cmd-bag-leave = quitter: Cesser de partager ; le contenu du sac revient à l'autre
    .player = joueur: Pour un MJ, la personne qui s'en va
bag-holder = Le sac commun
bag-offered = 👜 **{ $first }** propose un sac commun à **{ $second }**.
bag-accept = Partager le sac
bag-decline = Refuser
bag-declined = 👜 **{ $first }** et **{ $second }** ne feront pas sac commun.
bag-off = 👜 Cette proposition est close. `/sac partager` en fait une nouvelle.
bag-shared = 👜 **{ $first }** et **{ $second }** font sac commun.
bag-ready =
    { $shared }
    -# Il s'ouvre dans **Fiche**, **Objets**, **Sac**. Une fée dans le sac veille sur les deux.
bag-moved = 👜 **{ $who }** { $inward ->
        [yes] dépose
       *[no] prend
    } **{ $what }** dans le sac commun.
bag-left = 👜 **{ $player }** cesse de faire sac commun.{ $empty ->
        [yes] {""}
       *[no] {" "}Son contenu revient à **{ $heir }**.
    }
bag-none = {"**"}{ $player }** n'a pas de sac commun. `/sac partager` permet d'en proposer un.
bag-already = {"**"}{ $player }** a déjà un sac commun, et doit d'abord taper `/sac quitter`.
bag-not-invited = C'est à **{ $player }** de répondre. Fais ta propre proposition avec `/sac partager`.
bag-what = Choisis un objet, un nombre de rubis, ou les deux.
