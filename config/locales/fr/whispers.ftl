# Murmures et apartés.

cmd-whisper = murmurer: Envoyer un pli scellé au MJ ou, pour un MJ, à un joueur
    .text = texte: Ce que le destinataire sera seul à lire
    .player = joueur: Pour un MJ, le destinataire (les MJ par défaut)
whisper =
    .write = Murmurer
    .to-gm = Murmurer au MJ
    .to = À
    .text = Message
    .blanks = Envoyer un pli vierge aux autres
    .blanks-hint = Tous reçoivent le même pli : personne ne sait qui a appris quelque chose.
    .about = ✉️ { $gm ->
        [yes] Un murmure laisse dans le salon un pli que seuls son joueur et les MJ peuvent ouvrir.
       *[no] Un murmure laisse dans le salon un pli que seuls les MJ et toi pouvez ouvrir.
    } Il reste dans le journal.
    .blank = ✉️ Ce pli est vierge. Les autres n'en savent rien.
    .also = Aussi envoyé à { $who }
    .reply = Répondre
    .sent = ✉️ C'est envoyé.
seal =
    .to-gm = ✉️ **{ $who }** murmure à l'oreille du MJ.
    .to-players = ✉️ Le MJ murmure quelque chose à **{ $who }**.
    .to-all = ✉️ Le MJ glisse un pli à chacun.
    .read = Lire
whisper-from-gm = ✉️ **Le MJ, à { $who } :** { $text }
whisper-to-gm = ✉️ **{ $who }, au MJ :** { $text }
whisper-gms-only = Un joueur ne murmure qu'au MJ. N'indique pas de `joueur`.
whisper-nobody = Aucun autre joueur n'a encore pris place à cette table. Désigne quelqu'un avec `/murmurer` ou `/aparté`.
whisper-not-here = **{ $who }** n'a pas joué dans ce fil privé, et un murmure l'y ferait entrer. Envoie-le depuis le salon.
whisper-to-whom = Cette table n'a pas d'autre MJ que toi : indique un `joueur`.
whisper-to-self = Indique quelqu'un d'autre que toi.
whisper-no-gm = Cette table n'a pas encore de MJ à qui murmurer.
whisper-not-yours = Ce murmure n'est pas pour toi.
whisper-gone = Ce pli ne s'ouvre plus. Si la table a été importée depuis, le murmure est dans `/journal`.

## Les apartés

cmd-aside = aparté: Pour un MJ, prendre un joueur à part, dans un fil privé qui a son plateau
    .player = joueur: Qui vient
aside =
    .open = Secrets
    .title = 🤫 Secrets
    .about = Un **murmure** est un pli scellé dans le salon. Un **aparté** est un fil privé avec son propre plateau, dont la table ne sait rien.
    .take = Prendre à part…
    .board-over = -# Cet aparté est terminé.
    .bring-back = Ramener
    .thread = Aparté · { $who }
    .opened = 🚪 Ton aparté avec **{ $who }** :
    .call = 🚪 Le MJ prend **{ $who }** à part. Ce qui se passe ici reste ici.
    .return = Retour à la table (MJ)
    .returning = Ramener { $who }
    .untold = { $any ->
        [yes] La table ignore ceci :
       *[no] La table ne sait rien de cet aparté.
    }
    .silent = Ne rien dire
    .tell = Raconter à la table
    .told = Ce que la table apprend
    .words = Avec tes mots
    .over = 🚪 L'aparté est terminé. La partie continue dans
aside-secret = { $who } : { $what }
aside-whole-sheet = sa fiche telle qu'elle est ({ $state })
aside-taken = 🚪 Le MJ prend **{ $who }** à part.
aside-returned = 🚪 **{ $who }** { $n ->
        [one] revient
       *[other] reviennent
    }.
aside-lacks =
    .permission = Un aparté demande **Voir le salon**, **Créer des fils privés** et **Envoyer des messages dans les fils**, et il m'en manque ici. Un membre qui gère les permissions peut les accorder à mon rôle, dans **Modifier le salon**, **Permissions**, ou rouvrir ce lien :
    .invite = Je ne suis pas membre de ce serveur, et ne peux donc pas y ouvrir de fil. Quelqu'un qui gère le serveur peut m'inviter :
    .place = Discord ne permet pas de fil privé ici. Un aparté demande un salon textuel d'un serveur.
    .instead = En attendant, tu peux murmurer.
aside-nobody = Un aparté se tient avec quelqu'un d'autre que toi.
aside-not-a-member = Quelqu'un n'a pas pu entrer dans le fil. Vérifie que cette personne est toujours sur le serveur et voit ce salon.
aside-out-of-reach = Discord n'a pas pris l'un des messages de l'aparté. Rien n'est perdu : réessaie dans un instant.
aside-over = Cet aparté est déjà terminé.
