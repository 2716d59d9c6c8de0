# Les pages de l'histoire, ce qu'on en montre aux joueurs, et les images.

cmd-show = montrer: Montrer une page de l'histoire ou une image (MJ)
    .page = page: Son titre, son texte à lire et ses images sont montrés
    .picture = image: Montrée seule, ou ajoutée à la page
    .player = joueur: À ce joueur seul (toute la table par défaut)
cmd-prep = prépa: Ce que prépare un MJ : histoire, objets, rencontres et boutiques
cmd-prep-import = importer: Lire l'histoire dans un fichier Markdown, ou PNJ et objets dans un tableur
    .file = fichier: Du Markdown (MD, TXT, ZIP) ou, pour Yaht-6, un tableur (CSV, XLSX, ODS, XLS)
cmd-prep-export = exporter: Recevoir toute la préparation, ou un modèle
cmd-character-portrait = portrait: Donner un portrait à ton personnage
    .picture = image: PNG, JPEG, WebP ou GIF
    .player = joueur: Pour un MJ, le joueur visé

## Le panneau Histoire

story =
    .open = Histoire
    .title = 📖 Histoire
    .empty =
        Une page contient un texte à lire aux joueurs, tes notes, des images et des liens vers ta préparation.
        Écris-en une, ou importe tes notes en Markdown (Obsidian, Notion, Google Docs) : chaque titre ouvre une page, et les citations se lisent à voix haute.
    .and-more = -# … et d'autres dans la liste
    .pick = Ouvrir une page…
    .contents = Sommaire
    .up = ▲ Remonter
    .next = Suivante ▶
    .inside = Pages qu'elle contient…
    .links = Liens…
    .show = Montrer
    .show-to = Montrer à…
    .who = À qui ?
    .search = Chercher
    .words = Mots à chercher
    .words-hint = Dans les titres et les textes. Le début d'un mot suffit.
    .not-found = Essaie avec moins de mots, ou avec le début d'un mot.
    .write = Écrire
    .edit = Modifier
    .rewrite = Texte
    .write-inside = Écrire une page dedans
    .add-picture = Ajouter une image
    .remove-picture = Retirer une image…
    .delete = Supprimer
    .page = Page de l'histoire
    .page-title = Titre
    .aloud = À lire à voix haute
    .aloud-hint = Ce que les joueurs liront quand tu montreras la page.
    .notes = Pour les MJ
    .notes-hint = [[Nom]] fait un lien vers une page, une rencontre, une boutique, un PNJ ou un objet.
    .text = Texte
    .text-hint = Les lignes qui commencent par > se lisent à voix haute. Le reste est pour les MJ.
    .parent = Dans la page
    .parent-hint = Le titre de la page qui la contient, s'il y en a une.
    .import = Importer
    .export = Exporter
    .example = Exemple
    .file = Fichier Markdown
    .file-hint = Un fichier .md ou .txt, ou une archive .zip de fichiers .md.
    .confirm = Confirmer
    .cancel = Annuler
story-link =
    .start = Lancer { $name }
    .open = Ouvrir { $name }
story-line = 📄 { $title }
story-found = 🔎 { $n ->
        [0] Aucune page
        [one] 1 page
       *[other] { $n } pages
    } pour « { $words } »
story-title-hint = { $long ->
        [yes] Son texte est trop long pour un formulaire : modifie ton fichier, puis réimporte-le.
       *[no] Les joueurs le voient quand tu montres la page.
    }
story-editing = ✏️ { $title }
story-picture = Image { $n }
story-pictures = 🖼️ { $n } images
story-unknown-links = Liens sans cible : { $names }
story-show-ask = { $any ->
        [yes] Voici ce que liront les joueurs que tu choisis.
       *[no] Personne d'autre n'a encore pris place. Tu peux désigner quelqu'un avec `/montrer`.
    }
story-delete-ask = Supprimer **{ $title }**{ $inside ->
        [yes] {" "}et toutes les pages qu'elle contient
       *[no] {""}
    } ? Les joueurs gardent ce que tu leur as montré.
story-written = 📖 { $by } écrit la page **{ $title }**.
story-deleted = 📖 { $by } supprime la page **{ $title }**{ $inside ->
        [0] {""}
        [one] {" "}et celle qu'elle contenait
       *[other] {" "}et les { $inside } qu'elle contenait
    }.
story-unknown = Aucune page ne s'intitule « { $typed } ».
story-circle = Une page ne peut aller ni dans elle-même, ni dans l'une de celles qu'elle contient.
story-too-deep = Les pages s'emboîtent sur { $limit } niveaux au plus. Range celle-ci plus haut.
story-too-many = Une table peut avoir { $limit } pages au plus. Supprime celles qui ne servent plus.
story-full = L'histoire d'une table peut compter { $limit } Mio de texte au plus. Supprime les pages qui ne servent plus.
story-pictures-full = Une page peut avoir { $limit } images au plus. Retires-en une, ou écris une autre page.

## Les fichiers Markdown

story-import-ask = Rien n'est encore enregistré. Une page montrée ne révèle que **son titre et ce qui est cité ci-dessous**.
story-summary = { $new ->
        [0] Aucune nouvelle page
        [one] 1 nouvelle page
       *[other] { $new } nouvelles pages
    }{ $changed ->
        [0] {""}
        [one] , 1 modifiée
       *[other] , { $changed } modifiées
    }{ $same ->
        [0] {""}
        [one] , 1 inchangée
       *[other] , { $same } inchangées
    }
story-preview =
    .new = 🆕 **{ $title }**
    .changed = ✏️ **{ $title }**
    .moved = ⚠️ **{ $title }** remplace la page de ce titre qui était dans **{ $from }**
story-preview-pictures = -# 🖼️ { $n ->
        [one] Une image du fichier n'est pas importée : ajoute-la
       *[other] { $n } images du fichier ne sont pas importées : ajoute-les
    } avec **Modifier**.
story-imported = 📖 { $by } a importé un fichier. { $summary }.
story-import-stale = Ce fichier n'est plus en attente : il a été importé, abandonné ou suivi d'un autre.
story-file-same = L'histoire contient déjà tout ce fichier, à l'identique.
story-file-empty = Ce fichier ne contient aucun texte.
story-file-foreign = Ce fichier n'est pas du Markdown. Joins un fichier `.md` ou `.txt`, ou une archive `.zip` de fichiers `.md`.
story-file-too-large = Ce fichier dépasse { $limit } Mio. Exporte-le sans ses images, ou en plusieurs fois.
story-file-unclosed = Rien n'a été importé : sous **{ $title }**, un bloc de code ou un commentaire n'est jamais refermé, et engloutirait la suite.
story-file-long-page = Rien n'a été importé : **{ $title }** dépasse { $limit } caractères. Découpe cette page avec des titres.
story-exported = 📖 { $n ->
        [0] L'histoire n'a pas encore de page. Voici un exemple à compléter, puis à charger avec `/prépa importer`.
       *[other] Voici l'histoire, sans ses images, à recharger avec `/prépa importer`. **Ce fichier contient tes secrets.**
    }
## Ce que les joueurs ont vu

handouts =
    .open = Documents
    .none = Ce que le MJ te montrera se retrouvera ici.
    .pick = Relire…
    .picture = Image
    .more = Lire la suite
    .read = Lire
handout-line = { $own ->
        [yes] 🔒
       *[no] 📄
    } { $title }
handout-shown = 📜 Le MJ montre **{ $title }**.
handout-sealed = 📜 Le MJ a quelque chose à montrer à **{ $names }**.
handout-slipped = 📜 **{ $title }**, pour **{ $player }** seulement.
handout-blank = Cette page n'a ni texte à lire ni image : il n'y a rien à montrer.
handout-not-yours = Cela ne t'a pas été montré.
count-handouts = { $n } { $n ->
        [one] document reçu à part
       *[other] documents reçus à part
    }
session-shown = 📜 **Montré à tous** : { $titles }

## Les images

picture =
    .label = Image
    .hint = PNG, JPEG, WebP ou GIF.
    .remove = Retirer l'image actuelle
portrait =
    .open = Portrait
    .purpose = -# Toute la table verra ce portrait.
portrait-change = { $has ->
        [yes] Changer
       *[no] Choisir une image
    }
picture-added = 🖼️ { $by } donne une image à **{ $name }**.
picture-removed = 🖼️ { $by } retire une image : **{ $name }**.
picture-refused = ⚠️ L'image n'est pas gardée. { $why }
picture-none = Joins une image.
picture-foreign = Ce fichier n'est pas une image PNG, JPEG, WebP ou GIF. Une capture d'écran fera l'affaire.
picture-damaged = Cette image est abîmée ou incomplète. Enregistre-la de nouveau, puis renvoie-la.
picture-too-heavy = Cette image dépasse { $limit } Mio. Réduis-la, puis renvoie-la.
picture-too-large = Cette image est trop grande : je lis jusqu'à { $limit } millions de pixels, en 8 bits. Réduis-la, puis renvoie-la.
pictures-full = Cette table a atteint ses { $limit } Mio d'images. Un MJ peut retirer celles qui ne servent plus.
table-exported-part = Fichier **{ $n } sur { $count }**. { $n ->
        [1] Les suivants contiennent le reste des images : garde-les tous.
       *[other] Importe-le après le premier.
    }
table-pictures-missing = 🖼️ Il manque { $missing ->
        [one] une image
       *[other] { $missing } images
    }. Charge les autres fichiers de l'export avec `/table importer`.
table-pictures-imported = 🖼️ { $n ->
        [one] Une image importée
       *[other] { $n } images importées
    }. { $missing ->
        [0] La table a toutes les siennes.
       *[other] Il en manque encore { $missing } : charge le fichier suivant.
    }
table-pictures-unused = Cette archive ne contient rien qui serve à cette table. Importe d'abord le premier fichier de l'export.
