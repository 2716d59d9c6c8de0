# Yaht-6 : ce que la table ignore d'une fiche.

cmd-character-reveal = révéler: Apprendre à la table un secret de ta fiche
    .secret = secret: Lequel (tous par défaut)
    .player = joueur: Pour un MJ, la fiche visée
figure-closed = 🔒
sheet-whole-hearts = La barre d'un personnage compte des cœurs entiers, de 4 PV chacun.
sheet-secrets = Secrets · { $n }
sheet-secrets-intro = -# 🤫 Seuls son joueur et les MJ le savent :
secret-body = { $race } ({ $bases })
secret-named = **{ $name }**
secret-gone = { $what } (n'y est plus)
secret-shared = 🤫 **{ $who }** le sait : { $news }
secret-revealed = 👁 La table apprend ceci sur **{ $who }** : { $what }
secret-none = **{ $who }** n'a pas de secret à révéler.
secret-unknown = Aucun secret de cette fiche ne ressemble à « { $typed } ». Choisis l'une des suggestions.
rupees-slipped = 💎 **{ $who }** glisse { $sum } à **{ $to }**.
healed-unsaid = 💚 **{ $who }** reçoit des soins : { $hearts }
item-then =
    { $used }
    { $outcome }
known-to-all =
    { $news }
    -# 📢 Toute la table peut le voir, même depuis un fil privé.
