# Exports et imports, et ce qui peut clocher dans un fichier.

cmd-table-export = exporter: Enregistrer toute cette table dans un fichier (MJ)
cmd-table-import = importer: Remplacer cette table par celle d'un fichier (MJ)
    .file = fichier: Un fichier issu de /table exporter
table-exported =
    Voici la table, à charger avec `/table importer`. **Ce fichier contient tes secrets** : ne le montre pas aux joueurs.{ $whole ->
        [yes] {""}
       *[no] {" "}Faute de place, il ne garde que les { $kept } dernières entrées du journal, sur { $all }.
    }
table-too-large = Cette table a trop de fiches pour un seul fichier. Supprime ce qui ne sert plus, ou exporte les personnages un par un.
table-export-first = Exporter d'abord
table-contents = { $characters } { $characters ->
        [one] personnage
       *[other] personnages
    }, { $others } { $others ->
        [one] autre fiche
       *[other] autres fiches
    } et { $entries } { $entries ->
        [one] entrée
       *[other] entrées
    } de journal
table-import-ask =
    Ce fichier est valide et contient { $contents }.
    {"**"}Remplacer cette table par son contenu ?** Les personnages, les parties en cours et le journal actuels disparaîtront pour de bon. Les MJ et les salons restent.
table-import-yes = Remplacer la table
table-import-stale = Ce fichier n'est plus en attente : il a été importé, abandonné ou suivi d'un autre. Relance `/table importer` au besoin.
table-imported = 📥 **{ $by }** a remplacé cette table par un fichier qui contient { $contents }.

## Le fichier entier

file-too-large = Ce fichier dépasse { $limit } Mio, bien plus qu'un export de ce genre. Vérifie que tu as joint le bon.
file-unreachable = Je n'ai pas pu récupérer ce fichier auprès de Discord, donc rien n'a changé. Joins-le de nouveau.
file-foreign = Ce fichier n'est pas l'un de mes exports. Joins un fichier `.json` issu de `/perso exporter` ou de `/table exporter`.
file-bad-zip = Cette archive ZIP est abîmée ou verrouillée. Joins le fichier tel que `/table exporter` l'a donné.
file-is-character = Ce fichier contient un seul personnage. Charge-le avec `/perso importer`.
file-is-table = Ce fichier contient toute une table. Un MJ le charge avec `/table importer`.
file-guessed =
    { $news }
    ⚠️ Ce fichier n'est pas de l'Unicode valide : je l'ai lu en { $encoding }. Si ses accents sont déformés, corrige-le, enregistre-le en UTF-8 et importe-le de nouveau.
file-syntax =
    Rien n'a été importé. Corrige le fichier, puis renvoie-le.
    À la **ligne { $line }** : { $why }
file-not-json = Ce n'est pas du JSON valide ({ $cause }). Cherche, ici et juste au-dessus, une virgule en trop ou en moins, un crochet, une accolade ou un guillemet droit (") qui manque, ou un commentaire.
file-cut-short = Le fichier s'arrête trop tôt : un crochet, une accolade ou un guillemet n'est pas refermé.
file-too-many-values = Ce fichier compte plus de { $limit } valeurs, bien plus qu'un export. Vérifie que tu as joint le bon.
file-invalid =
    Rien n'a été importé. Corrige le fichier, puis renvoie-le.
    { $why }

## Un champ

file-field =
    Rien n'a été importé. Corrige le fichier, puis renvoie-le.
    Champ **{ $field }** : { $why }
field-unknown-word = Je ne connais pas « { $typed } ». Choisis parmi : { $known }.
field-out-of-range = Ce nombre est trop grand ou trop petit pour ce champ.
field-unreadable = Je n'arrive pas à lire ceci ({ $cause }). Compare avec un export récent.
field-too-many = Cette liste peut compter au plus { $limit } éléments.
field-format = Il faut ici "{ $format }".
field-version = C'est la version { $found }, et je lis la version { $known }. Si le fichier vient d'un bot plus récent, demande à la personne qui héberge celui-ci de le mettre à jour.
field-record-twice = Une fiche du même genre, du même nom et du même propriétaire figure plus haut. Renomme ou retire l'une des deux.
field-record-limit = Un même propriétaire peut avoir au plus { $limit } fiches de ce genre.
field-owner-player = Ce genre de fiche appartient à un joueur. Indique son identifiant Discord.
field-owner-table = Ce genre de fiche appartient à la table. Écris null.
field-player-twice = Le joueur { $id } occuperait deux places dans les fiches de ce genre, et n'a droit qu'à une. Retires-en une, ou désigne quelqu'un d'autre.
field-name-twice = La table a déjà une fiche de ce genre nommée « { $name } ». Renomme ou retire l'une des deux.
field-listed-twice = « { $name } » figure deux fois dans cette liste. N'en garde qu'un.
field-die = Un dé s'écrit avec son nombre de faces, puis une face comprise entre 1 et ce nombre.
field-phrase = Je n'ai pas de phrase nommée { $key } qui accepte ces valeurs. Retire cette entrée.
