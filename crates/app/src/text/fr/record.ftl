## Erreurs dans les fichiers PGN et PDN

record-fault = { $file }, ligne { $line }, partie { $game } : { $cause }
record-file-fault = { $file } : { $cause }
record-no-such-game = { $file } n'a pas de partie { $game } : il { $count ->
    [one] n'en contient qu'une
   *[other] en contient { $count }
}.
record-io = Impossible de lire ce fichier : { $cause }.
record-format = C'est un fichier { $name }. { $name ->
    [PDF] Copie ses parties dans un fichier de texte brut.
    [RTF] Enregistre-le en texte brut.
    [UTF-32] Enregistre-le en UTF-8.
   *[other] Décompresse-le d'abord.
}
record-damaged = Ce fichier { $name } est abîmé ou incomplet. Télécharge-le à nouveau.
record-ratio = Ce fichier compressé gonfle trop : la limite est de { $times } fois sa taille, au-delà de { $free } Mio. S'il est de confiance, décompresse-le d'abord.
record-window = Ce fichier zstd demande une trop grande fenêtre en mémoire : la limite est de { $most } Mio. Décompresse-le d'abord.
record-password = Ce fichier zip est protégé par un mot de passe. Décompresse-le d'abord.
record-zip-method = Ce fichier zip est compressé par une autre méthode que deflate. Décompresse-le d'abord.
record-unread = Ces fichiers de l'archive sont compressés dans un format qui n'est pas lu : { $names }. Décompresse-les d'abord.
record-not-in-encoding = Je ne touche pas à { $file } : un caractère que tu as saisi n'existe pas dans son encodage, { $name }.
record-binary = Ce n'est pas un fichier de texte : ce n'est donc ni du PGN ni du PDN. S'il est en UTF-16 sans marque d'ordre des octets, ajoute --encoding utf-16.
record-no-game = Aucune partie n'a été trouvée : il n'y a ni en-tête ni coup.
record-bad-tag = { $text } n'est pas un en-tête, qui s'écrit ainsi, sur une ligne : [White "Ada"]
record-variant = C'est un autre jeu ({ $name }). Damier joue aux échecs classiques et aux dames internationales 10x10.
record-setup = La position de l'en-tête FEN est impossible. { $cause }
record-no-beginning = La partie commence au coup { $number }, et aucun en-tête FEN ne donne la position.
record-move = Le coup { $move } est refusé. { $cause }
record-variation-move = Le coup { $move }, dans une variante, est refusé. { $cause }
record-illegal = { $words } (Règle : { $rule })
record-null-in-check = Un joueur en échec ne peut pas passer son tour par un coup nul.
record-mixed-letters = Sa lettre n'est pas une des initiales de cette partie ({ $letters }).
record-move-encoding = Le texte a été lu en { $name }. Si les lettres des pièces sont déformées, indique l'encodage avec --encoding.
record-read-in = Les initiales des pièces ont été lues comme { $letters }.
record-legal-in = La partie serait légale avec les initiales { $letters } : --letters { $code } la lit ainsi.
record-two-readings = La partie a deux lectures légales : en initiales anglaises, le coup { $move } est soit { $one }, soit { $other }.
record-one-reading = { $move } (--letters { $code }, pour { $letters })
record-two-turns = La position donne le trait aux deux camps, et aucun coup ne dit lequel l'a. Ne garde qu'une des deux lettres.
record-score-or-move = Le { $text } final est un coup légal, mais aussi un score. Écris * à sa suite si c'est un coup, sinon mets-le dans un en-tête Result.
record-star = L'étoile qui suit { $text } peut marquer un coup forcé, ou clore la partie avant une autre. Numérote les coups pour trancher.
record-cut-short = La partie est tronquée : l'en-tête PlyCount indique { $count }, et les coups s'arrêtent au demi-coup { $plies }, sans résultat.
record-open-comment = Un commentaire s'ouvre ici par « { "{" } » et n'est jamais refermé.
record-open-variation = Une variante s'ouvre ici par « ( » et n'est jamais refermée.
record-stray-close = Une « ) » ne referme aucune variante.
record-early-variation = Une variante s'ouvre avant tout coup qu'elle pourrait remplacer.
record-over-word = Un mot est trop long : la limite est de { $most } octets.
record-over-tag-value = Un en-tête est trop long : la limite est de { $most } octets.
record-over-tags = La partie a trop d'en-têtes : la limite est de { $most }.
record-over-comment = Un commentaire est trop long, ou n'est jamais refermé : la limite est de { $most } octets.
record-over-nesting = Les variantes sont trop imbriquées : la limite est de { $most } niveaux.
record-over-plies = La partie est trop longue : la limite est de { $most } demi-coups.
record-over-items = La partie est trop longue : la limite est de { $most } coups, commentaires, signes et parenthèses.
record-over-text = La partie est trop longue : la limite est de { $most } octets de texte.
record-over-heading = Trop de texte sans aucune partie : la limite est de { $most } octets entre deux parties.

## Ce qui a été deviné, ou ne concorde pas

record-warning = { $file }, ligne { $line }, partie { $game } : Attention. { $doubt }
doubt-encoding = Le texte n'est pas en UTF-8 : il a été lu en { $name }. Si les noms sont déformés, indique l'encodage avec --encoding.
doubt-malformed = Certains octets ne sont pas valides en { $name } : ils ont été remplacés. Si les noms sont déformés, indique l'encodage avec --encoding.
doubt-two-turns = La position donne le trait aux deux camps. Le second a été retenu : le trait est aux { $side ->
    [white] Blancs
   *[black] Noirs
}.
doubt-two-readings = { $both } La première a été retenue, comme le veut le PGN standard.
doubt-plies = L'en-tête PlyCount indique { $count }, et les coups s'arrêtent au demi-coup { $plies }. Il en manque peut-être.
doubt-setup = Une nouvelle position est posée ici, et la partie est lue à partir d'elle. Les coups précédents sont gardés en commentaire, sans être vérifiés.
doubt-setup-in-variation = Une variante pose une nouvelle position. Elle est gardée en commentaire, sans être vérifiée.
doubt-two-results = L'en-tête Result indique { $tag }, et les coups se terminent par { $closing }. L'en-tête a été retenu.
doubt-result = Le résultat est { $written }, mais sur le plateau la partie finit par { $board }.

## Les commandes

check-total = { $games ->
    [one] { $games } partie vérifiée
   *[other] { $games } parties vérifiées
}, { $faults ->
    [0] aucune erreur
    [one] 1 erreur
   *[other] { $faults } erreurs
}{ $warnings ->
    [0] { "" }
    [one] , 1 avertissement
   *[other] , { $warnings } avertissements
}.
help-check = Rejouer chaque partie de fichiers PGN ou PDN et signaler les erreurs
help-check-files = Les fichiers ; - désigne l'entrée standard
help-export = Réécrire les parties d'un fichier en PGN ou PDN standard
help-any-file = Un fichier de parties ou de positions, compressé ou non ; - désigne l'entrée standard
help-any-number = Cette partie seulement, en comptant à partir de 1
help-any-letters = La langue des initiales des pièces, comme de ou nl, si une partie peut se lire de deux façons
help-any-encoding = L'encodage du texte, comme windows-1251, s'il est mal deviné
usage-encoding = Indique le nom d'un encodage, comme windows-1251, iso-8859-2 ou utf-8.
