## Les mots de chaque commande, séparés par des virgules

word-board = plateau, échiquier, damier
word-ranks = rangées, rangée
word-files = colonnes, colonne
word-diagonal = diagonale, diagonales
word-neighbours = voisines, voisins, voisine, autour
word-colour = couleur
word-attackers = attaque, attaquent, attaquants, attaquant
word-defenders = défend, défendent, défenseurs, défenseur, protège, protègent
word-diagram = diagramme
word-what = qu'y, qu'est-ce, quoi, sur, en, case
word-where = où
word-white = blancs, blanc, blanches, blanche
word-black = noirs, noir, noires, noire
word-moves = coups
word-last = dernier, dernier coup
word-fen = fen
word-help = aide
word-again = répéter, encore, revoir
word-back = retour
word-menu = menu
word-quit = quitter
word-previous = précédent
word-next = suivant
word-start = début
word-end = fin
word-history = historique
word-export = exporter
word-undo = annuler
word-redo = rejouer
word-hint = indice
word-review = analyser, analyse
word-finding = remarque, remarque suivante
word-try-again = réessayer
word-only-move = jouer, joue
word-rematch = revanche
word-next-opponent = adversaire suivant
word-draw = nulle, remise
word-accept = accepter, oui
word-decline = refuser, non
word-claim = réclamer
word-touch = toucher
word-adjust = j'adoube, adouber
word-clock = pendule, temps
word-pause = pause
word-resign = abandonner, abandon
word-coach = coach
word-practise = entraînement, exercices, réviser
word-restart = refaire
word-skip = passer
word-solution = solution
word-progress = progrès
word-variation = variante
word-out = remonter
word-evaluate = évaluer, évaluation
word-comment = commenter, commentaire
word-promote = promouvoir
word-delete = supprimer
word-replace = remplacer

## Réponses

plain-greeting = { $game }. { $players }Tape un coup, ou aide.
plain-see-help = Tape aide pour connaître les commandes.
plain-side = { $side ->
    [white] Blancs
   *[black] Noirs
} : { $pieces }.
plain-pieces = { $count ->
    [one] { $piece }
   *[other] { $piece }s
}
plain-group = { $pieces } en { $squares }
plain-run = { $first } à { $last }
plain-usual-start = Les pièces sont sur leurs cases de départ.
plain-nothing = rien
plain-moves = { $count ->
    [0] Aucun coup permis ne part de là.
    [one] Un seul coup permis : { $moves }.
   *[other] { $count } coups permis : { $moves }.
}
plain-no-history = Aucun coup n'a encore été joué.
plain-check = Échec !
plain-hours = { $count ->
    [1] une heure
   *[other] { $count } heures
}
plain-minutes = { $count ->
    [1] une minute
   *[other] { $count } minutes
}
plain-seconds = { $count ->
    [0] 0 seconde
    [1] une seconde
   *[other] { $count } secondes
}
plain-clocks = Pendule : Blancs { $white }, Noirs { $black }.
plain-how-to-claim = Tape réclamer.
plain-how-to-accept = Tape accepter ou refuser.
plain-no-offer = Personne n'a proposé la nulle. Pour la proposer, tape nulle.
plain-no-claim = { $game ->
    [chess] Il n'y a rien à réclamer : il faut trois fois la même position, ou 50 coups chacun sans prise ni coup de pion.
   *[draughts] Aux dames, il n'y a rien à réclamer : l'arbitre déclare lui-même la nulle.
}
plain-claim-needs-move = Tu peux réclamer la nulle avec le coup qui l'amène : { $moves }. Tape ce coup.
plain-practise = Pour apprendre cette règle, tape exercices.
plain-back-to-game = Retour à la partie.
plain-question = Question { $number } sur { $all }.
plain-no-drill = Il n'y a pas d'exercice « { $id } ». Voici ceux qui existent : { $ids }.
plain-declined = La proposition est refusée.
plain-undo-consent = Pièce touchée, pièce à jouer : il faut l'accord des { $side ->
    [white] Blancs
   *[black] Noirs
}. Tape accepter ou refuser.
plain-move-stands = Le coup reste joué.
plain-sure = Pour jouer ce coup quand même, tape-le encore une fois.
plain-hint-again = Tape encore indice pour connaître le coup.
plain-copy = Cette partie est ouverte dans une autre fenêtre : tu en continues une copie.
plain-only-move = Un seul coup est permis.
plain-how-to-play-it = Tape jouer pour le jouer.
plain-not-over = La partie n'est pas encore finie.
plain-opening = Ouverture : { $name }.
plain-not-here = Ce mot ne sert à rien ici. Tape aide pour connaître ceux qui servent.
plain-coach-on = { $side } : le coach est activé.
plain-coach-off = { $side } : le coach est désactivé.
plain-game-over = Tape analyser pour revenir sur la partie, revanche, ou menu.
plain-next-opponent = Tape adversaire suivant pour affronter le niveau { $level }.
plain-small-game-over = Tape revanche, ou retour.

## Listes

plain-menu = Damier, menu principal
plain-continue = Continuer : { $game }
plain-which-game = Quel jeu ?
plain-change-player = Changer de joueur
plain-setting = { $label } : { $value }
plain-which-name = Tape le nom.{ $count ->
    [0] {""}
   *[other] {" "}Noms connus : { $known }.
}
plain-which-position = Tape la position, en FEN.
plain-what-next = Et maintenant ?
plain-replay-game = Revoir une partie
plain-export-game = Exporter une partie
plain-delete-game = Supprimer une partie
plain-folder = Dans ce dossier : { $names }{ $more ->
    [0] .
    [one] , et un autre.
   *[other] , et { $more } autres.
}
plain-which-file = Tape le nom d'un fichier PGN ou PDN.
plain-how-to-choose = Tape un numéro ou un nom, ou aide.
plain-more = Encore { $count } : tape suivant, ou un mot à chercher.
plain-list-again = Tape un numéro ou un nom, ou répéter pour entendre la liste.
plain-list-ends = C'est la fin de la liste.
plain-no-such-choice = Ce n'est pas dans la liste. Tape un numéro ou un nom, ou aide.

## Leçons, exercices et problèmes

plain-task = Exercice { $number } sur { $all }.
plain-how-to-answer = Tape un coup, une case ou la lettre d'une réponse, ou aide.
plain-type-a-letter = Tape la lettre de ta réponse.
plain-retry = Les pièces sont replacées. Réessaie.
plain-arrows = { $count ->
    [one] Une flèche va
   *[other] Des flèches vont
} de { $items }.
plain-marked = { $count ->
    [one] Retiens la case
   *[other] Retiens les cases
} { $items }.
plain-how-to-solve = Tape un coup, indice ou solution, ou aide.
plain-no-hint = Contre la montre, il n'y a pas d'indice.
plain-time-left = Temps restant : { $time }.
plain-motif = { $motif } : { $tally }.
plain-motif-cost = { $motif } : { $cost }{ $tried ->
    [0] .
   *[other] , et { $tally } aux problèmes.
}
plain-curve = { $label }, du plus ancien au plus récent : { $values }.

## Le plateau d'étude et l'analyse

plain-record = { $title } : { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}{ $result }.
plain-how-to-study = Tape suivant ou un coup, ou aide.
plain-move-number = Coup { $number }.
plain-move-in-variation = Variante, coup { $number }.
plain-null-move = Le trait passe à l'autre camp.
plain-other-moves = Également notés ici : { $moves }.
plain-line-ends = La ligne s'arrête ici.
plain-at-start = C'est le début.
plain-already-there = Tu es déjà à ce coup, ou au dernier.
plain-no-variation = Il n'y a pas de variante plus loin.
plain-main-line = C'est la ligne principale.
plain-deleted = Le coup est supprimé, avec tout ce qui le suivait. Tape annuler pour le retrouver.
plain-comment = Commentaire : { $comment }
plain-no-comment = Il n'y a pas de commentaire ici. Pour en écrire un, tape commenter, puis ton texte.
plain-best-line = Meilleure suite : { $moves }.
plain-finding = Remarque { $finding }, au coup { $number }.
plain-how-to-find = Tape remarque et un numéro pour aller à cette position, puis réessayer pour rejouer à partir de là.
plain-at-finding = Le plateau est revenu juste avant ce coup.
plain-how-to-try = Tape plateau pour l'entendre, ou réessayer pour rejouer à partir d'ici.
plain-no-finding = { $count ->
    [0] L'analyse n'a aucune remarque.
    [one] Il n'y a que la remarque 1.
   *[other] Les remarques vont de 1 à { $count }.
}
plain-nothing-to-try = Ici, la partie est finie. Tape d'abord remarque, ou précédent.
plain-lead = { $standing }, de { $points }.

## Aide

plain-help-game =
    Tape un coup, par exemple { $game ->
        [chess] pion e4, cavalier f3, tour prend a5 ou petit roque
       *[draughts] 32 à 28, ou 28 prend 23
    }, ou l'un de ces mots. Chaque coup est enregistré.
    indice : la pièce à jouer. Une deuxième fois : le coup. coach : activer ou couper ses conseils.
    annuler, rejouer : reprendre un coup, ou le jouer de nouveau. jouer : le seul coup permis.
    exercices : apprendre la règle que tu viens d'enfreindre, ou sinon revoir tes points faibles.
    nulle : proposer la nulle. accepter, refuser : répondre. réclamer : réclamer la nulle, suivi d'un coup s'il le faut. abandonner : abandonner la partie.
plain-help-swap = échanger : échanger les camps avec l'autre personne.
plain-help-touch = toucher, suivi d'une case : choisir une pièce. j'adoube : à dire avant.
plain-help-clock = pendule : le temps qui reste. pause : arrêter ou relancer la pendule.
plain-help-over =
    revanche : jouer une autre partie. analyser : revenir sur celle-ci. annuler : reprendre le dernier coup.
    remarque, suivi d'un numéro : aller à une remarque de l'analyse. réessayer : rejouer à partir de là.
plain-help-moments = moments : le meilleur coup de chacun, et une chose à retenir.
plain-help-ladder = échelle : qui tu as battu.
plain-help-moves =
    historique : les coups joués. prises : les pièces prises par chaque camp. exporter : la partie pour un autre programme.
    précédent, suivant, début, fin : revoir une position passée, sans rien annuler.
plain-help-task =
    Tape un coup, une case ou la lettre d'une réponse, selon l'exercice, ou l'un de ces mots.
    indice : une aide, plus précise à chaque fois. refaire : replacer les pièces. passer : aller à l'exercice suivant.
plain-help-puzzle =
    Tape un coup, ou l'un de ces mots.
    indice : l'idée, puis la pièce, puis le coup. solution, ou passer : entendre la réponse et continuer.
    progrès : ton classement et tes thèmes. pendule : le temps qui reste, contre la montre.
plain-help-study =
    Tape un coup pour l'essayer, ou l'un de ces mots. Tes modifications s'enregistrent seules, dans une copie.
    suivant, précédent, début, fin : parcourir les coups. 12 suivi d'un point : aller au coup 12.
    variante : entrer dans la suivante. remonter : en sortir. promouvoir : la faire monter d'un rang.
    commenter, suivi de ton texte : écrire un commentaire. supprimer : effacer ce coup et la suite. annuler, rejouer : défaire ou refaire une modification.
    remplacer, suivi d'un coup : le mettre à la place de celui-ci, en gardant la suite. pendule : les temps notés dans la partie.
    évaluer : qui est mieux, et la meilleure suite. analyser : les bons coups et les erreurs de la partie.
    remarque, suivi d'un numéro : aller à l'un d'eux. réessayer : jouer une partie à partir d'ici.
    historique : les coups de cette ligne. exporter : la partie pour un autre programme.
plain-help-list = Tape le numéro de ton choix, ou un mot de son nom.
plain-help-pages = suivant, précédent : les dix suivants d'une longue liste, ou les dix d'avant.
plain-help-board =
    plateau : toutes les pièces. blancs, ou noirs : un seul camp. où, suivi d'une pièce : où elles sont.
    qu'y a-t-il en { $game ->
        [chess] e4
       *[draughts] 28
    } : une case. rangées : le plateau rangée par rangée. rangée 3 : une seule. colonne { $game ->
        [chess] e
       *[draughts] 3
    } : une colonne.
    Suivi d'une case, diagonale : celles qui y passent. voisines : les cases autour. couleur : sa couleur et sa place.
    qui attaque, ou qui défend, suivi d'une case : les pièces qui le font.
    dernier : le dernier coup. coups : les coups permis. Suivi d'une case : ceux d'une seule pièce.
    diagramme : un dessin en lettres. fen : la position pour un autre programme.
plain-help-leaving = répéter : tout réentendre. retour : revenir d'un pas. menu : le menu principal. quitter : quitter Damier.
