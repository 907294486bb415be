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
record-binary = Ce n'est pas un fichier de texte : ce n'est donc ni du PGN ni du PDN.
record-no-game = Aucune partie n'a été trouvée : il n'y a ni en-tête ni coup.
record-bad-tag = { $text } n'est pas un en-tête, qui s'écrit ainsi, sur une ligne : [White "Ada"]
record-variant = C'est un autre jeu ({ $name }). Damier joue aux échecs classiques et aux dames internationales 10x10.
record-setup = La position de l'en-tête FEN est impossible. { $cause }
record-no-beginning = La partie commence au coup { $number }, et aucun en-tête FEN ne donne la position.
record-move = Le coup { $move } est refusé. { $cause }
record-variation-move = Le coup { $move }, dans une variante, est refusé. { $cause }
record-illegal = { $words } (Règle : { $rule })
record-mixed-letters = Cette partie mêle les initiales anglaises des pièces (K Q R B N) aux françaises (R D T F C).
record-null-move = Nul ne peut passer son tour : un coup nul n'a sa place que dans une variante.
record-null-in-check = Un joueur en échec ne peut pas passer son tour par un coup nul.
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

## Les commandes

check-total = { $games ->
    [one] { $games } partie vérifiée
   *[other] { $games } parties vérifiées
}, { $faults ->
    [0] aucune erreur
    [one] 1 erreur
   *[other] { $faults } erreurs
}.
help-check = Rejouer chaque partie de fichiers PGN ou PDN et signaler les erreurs
help-check-files = Les fichiers ; - désigne l'entrée standard
help-export = Réécrire les parties d'un fichier en PGN ou PDN standard
help-any-file = Un fichier PGN ou PDN ; - désigne l'entrée standard
help-any-number = Cette partie seulement, en comptant à partir de 1
