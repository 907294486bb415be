## Le plateau d'étude

study-title = Étude
study-start = Début
study-moves = Coups
study-findings = Les coups à revoir
study-in-variation = en variante
study-empty = Joue un coup à la souris, ou tape-le.
study-saved = copie gardée
study-unsaved = Non enregistré
study-do-actions = actions
study-do-evaluate = évaluer
study-do-best = meilleur coup
study-do-hide = masquer
study-do-comment = commenter
study-do-autoplay = auto
study-do-pause = pause
study-do-variation = variante
study-do-leave = sortir
study-do-go = aller à ce coup
study-do-read-on = lire la suite
study-do-cancel = abandonner
study-do-walk = retour aux coups
study-do-moves = coups
study-button-autoplay = auto
study-button-pause = stop

## Ses menus

study-play-on = Jouer à partir d'ici
study-look-back = Analyser la partie
study-evaluate = Afficher l'évaluation
study-hide-evaluation = Masquer l'évaluation
study-move-a-piece = Jouer avec les flèches
study-annotate = Annoter ou supprimer…
study-tags = Joueurs, tournoi et résultat…
study-undo = Annuler la modification
study-redo = La rétablir
study-output = Copier ou enregistrer…
study-output-title = Copier ou enregistrer
study-flip = Tourner le plateau
study-details = Détails
study-comment = Écrire un commentaire
study-judge = Le marquer d'un ! ou d'un ?
study-draw = Tracer une flèche
study-rub-out = Effacer les flèches
study-promote = Promouvoir la variante
study-make-main-line = En faire la ligne principale
study-replace = Remplacer ce coup
study-delete = Supprimer à partir d'ici
study-copy-position = Copier la position (FEN)
study-copy-game = Copier la partie
study-export = Exporter la partie dans un fichier
study-save-png = Enregistrer un diagramme PNG
study-save-svg = Enregistrer un diagramme SVG
study-save-copy = Garder une copie dans mes parties
study-write-back = Écrire dans le fichier ouvert…
study-no = Non, ne rien changer
study-very-well = D'accord
study-no-move-here = C'est la position de départ. Va d'abord à un coup.

## Modifications

study-comment-title = Commentaire
study-glyph-brilliant = Très bon coup
study-glyph-good = Bon coup
study-glyph-interesting = Coup intéressant
study-glyph-dubious = Coup douteux
study-glyph-mistake = Erreur
study-glyph-blunder = Gaffe
study-glyph-none = Aucun signe
study-pen-title = Flèche
study-pen-from = Montre sa case de départ, ou tape-la.
study-pen-to = Puis sa case d'arrivée. Montre la même case pour la colorer.
study-replace-text = Joue le coup qui remplace { $mv }. Les suivants restent, tant qu'ils sont permis.
study-slip = La partie continue par { $mv }, qui ne peut pas être joué. Joue ici le bon coup, ou remplace un coup précédent : la suite reviendra.
study-unplayed = La partie continue par { $mv }. Joue ce coup : la suite reviendra.
study-abandoned = Ce que tu as tapé n'est pas gardé. Annule pour le retrouver.
study-delete-title = Supprimer ?
study-delete-text = { $mv } va disparaître, avec tout ce qui le suit.
study-delete-yes = Oui, supprimer
study-tags-title = En-têtes
study-tag-white = Blancs
study-tag-black = Noirs
study-tag-result = Résultat
study-tag-event = Tournoi
study-tag-site = Lieu
study-tag-date = Date
study-tag-round = Ronde
study-tag-annotator = Commentateur
study-new-tag = Un autre en-tête…
study-tag-name = Nom de l'en-tête
study-tag-name-rule = Un seul mot sans accent, comme ECO. Damier écrit lui-même FEN, Result et ses propres en-têtes.
study-no-clock = La partie ne note aucun temps ici.
study-time-unknown = temps non noté
study-no-result = Pas de résultat
study-nothing-to-undo = Il n'y a aucune modification à annuler.
study-nothing-to-redo = Il n'y a aucune modification à rétablir.
study-refused = Cette modification n'est pas faite, car la partie ne pourrait plus être rouverte. { $cause }

## L'évaluation

study-evaluation = Évaluation
study-depth = { $name } · prof. { $depth }
study-recorded = Évaluation notée
study-thinking = Je réfléchis…
study-over = Ici, la partie est finie.
study-decimal-sign = ,

## Fichiers et presse-papiers

study-write-title = Écrire dans le fichier ?
study-write-text = Cette partie sera remplacée dans { $file }, en notation standard. Les autres parties du fichier ne changent pas.
study-write-yes = Oui, l'écrire
study-written = La partie est écrite dans { $file }.
study-file-changed = { $file } a changé depuis son ouverture : je n'y touche pas.
study-file-form = Je ne touche pas à { $file } : il est compressé, ou écrit d'une façon qui ferait changer autre chose que tes modifications.
study-file-too-large = Je ne touche pas à { $file } : il dépasse { $most } Mio.
study-copy-stands = Ton travail est dans les parties enregistrées.
study-copy-unsaved = Ton travail n'est pas non plus dans les parties enregistrées. Damier réessaie, et affichera la partie si tu quittes avant qu'il y arrive.
study-in-list = étude
copied-title = Copié
copied-position = La position est copiée. Si ton terminal l'ignore, sélectionne-la ici en tenant Maj :
copied-game = La partie est copiée. Si ton terminal l'ignore, sélectionne-la ici en tenant Maj.

## Aide

editor-no-square = { $word } ne désigne aucune case. Tape par exemple { $example }.
help-study = Essayer des coups, annoter et évaluer, du début ou d'une position
study-help =
    → et ← jouent un coup et le reprennent. Les touches de page sautent cinq coups, Début et Fin mènent aux deux bouts, et 12. puis Entrée au coup 12. ↓ entre dans la variante suivante, et ↑ en sort. Espace fait défiler la partie.

    Tape ou clique un coup pour l'essayer. Après M, les flèches parcourent le plateau. Un coup nouveau crée une variante : + la promeut, * en fait la ligne principale, Suppr l'efface. # remplace un seul coup.

    La touche « ; » écrit un commentaire, et Tab l'affiche en entier. « ! » marque le coup. > trace une flèche, et X les efface. { $undo } annule, et { $redo } rétablit.

    { $evaluate } affiche l'évaluation, et un point joue son meilleur coup. A analyse la partie. z copie la position, et Z la partie. { $flip } tourne le plateau.

    Entrée propose aussi de jouer à partir d'ici, de changer les en-têtes ou d'exporter. Tes modifications s'enregistrent seules, dans une copie. Le fichier ouvert ne change que si tu le demandes.

analyse-small-game = { $file }, partie { $game } : « { $name } » est un petit jeu, et l'ordinateur ne juge que les vraies parties.
study-strict = Cette partie stricte n'est pas finie : on ne peut pas encore l'analyser.
editor-study = l'étudier
editor-dictate = ou tape des cases : { $example }
editor-example = { $game ->
    [chess] Re1 e4 re8 e5
   *[draughts] D46 31-35 d5 12
}
