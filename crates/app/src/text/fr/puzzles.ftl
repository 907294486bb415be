## La ligne de commande

help-puzzles = Résoudre des problèmes à ton niveau, ou ceux d'un fichier
help-any-motif = Seulement les problèmes sur ce thème, par exemple fork
help-any-from = Commencer à ce problème du fichier, en comptant à partir de 1
help-puzzles-file = Prendre les problèmes dans un fichier PGN, PDN, EPD ou CSV de Lichess, compressé ou non
help-puzzles-list = Écrire les problèmes et leurs solutions, un par ligne
help-puzzles-daily = Le problème du jour
help-puzzles-timed = Le plus possible en trois minutes
help-puzzles-duel = Jouer tour à tour avec cet élève, chacun à son niveau
help-puzzles-mistakes = Les erreurs trouvées en revoyant tes parties
help-puzzles-progress = Vos classements, les pièces perdues, et quoi travailler
help-puzzles-learner = Qui résout les problèmes ; à défaut, le dernier élève
help-puzzles-seed = Fixer le choix des problèmes
help-worksheet = Écrire des problèmes à imprimer, dans un seul fichier HTML
help-worksheet-file = { help-puzzles-file }
help-worksheet-count = Le nombre de problèmes ; une page en contient six
help-worksheet-rating = Leur difficulté, à partir de 10 ; sans cette option, au niveau de l'élève
help-worksheet-seed = { help-puzzles-seed }
help-worksheet-output = Le fichier HTML à écrire
help-any-force = Remplacer le fichier, même si Damier ne l'a pas créé

puzzle-no-motif = Le thème « { $id } » n'existe pas. Voici les thèmes : { $ids }.
puzzle-none-in-file = { $file } ne contient aucun problème de ce genre.
puzzle-none = Aucun problème ne porte sur ce thème.
puzzle-whole-game = { $file }, partie { $number } : c'est une partie entière. Un problème a besoin d'un en-tête FEN.
puzzle-no-solution = { $file }, partie { $number } : la position n'a pas de solution, et aucun coup gagnant n'a été trouvé.
puzzle-passed-over = { $count ->
    [one] Une entrée a été laissée de côté.
   *[other] { $count } entrées ont été laissées de côté. Voici la première.
}
puzzle-same-rival = Un duel demande deux noms différents.
puzzle-same-file = { $file } est le fichier des problèmes. Donne un autre nom à la fiche.
output-not-own = { $file } existe déjà, et ce n'est ni une fiche ni un diagramme tels que Damier les a écrits. Choisis un autre nom, ou ajoute --force pour le remplacer.
output-read-only = { $file } est en lecture seule. Choisis un autre nom, ou ajoute --force pour le remplacer.

## Le menu

puzzles-title = Problèmes
puzzles-about = Par milliers, et toujours à ton niveau.
puzzle-level = À mon niveau
puzzle-level-about = Des problèmes choisis pour toi. Ceux que tu rates reviennent un autre jour.
puzzle-daily = Problème du jour
puzzle-daily-about = Le même pour tout le monde. Il y en aura un autre demain.
puzzle-motifs = Choisir un thème
puzzle-motifs-about = Travaille une idée jusqu'à la voir d'un coup d'œil.
puzzle-run = Contre la montre
puzzle-run-about = Combien en résoudras-tu en trois minutes ? Ils sont de plus en plus durs.
puzzle-duel = Duel
puzzle-duel-about = À deux, tour à tour : cinq problèmes chacun, à son propre niveau.
puzzle-mistakes = Mes erreurs
puzzle-mistakes-about = { $count ->
    [one] Une position de tes parties attend un meilleur coup.
   *[other] { $count } positions de tes parties attendent un meilleur coup.
}
puzzle-learner-about = Chaque élève a son propre classement.
puzzle-against = Contre qui ?

## Un problème

puzzle-number = Problème { $number }
puzzle-rating = Classement { $rating }
puzzle-difficulty = Difficulté { $rating }
puzzle-your-turn = À toi, { $name } !
puzzle-second-chance = Tu as déjà vu celui-ci.
puzzle-new-piece = { $kind ->
    [rook] La tour va en ligne droite. Elle prend en se posant sur une pièce.
    [bishop] Le fou suit les diagonales, tant que la voie est libre.
    [queen] La dame va tout droit comme la tour, ou en biais comme le fou.
    [king] Le roi avance d'une case, dans n'importe quelle direction.
    [knight] Le cavalier saute : deux cases tout droit, puis une de côté.
    [pawn] Le pion avance tout droit, et prend d'une case en diagonale.
   *[flying-king] Une dame parcourt toute une diagonale, et prend de loin.
}
puzzle-new-rule = { $motif ->
    [out-of-check] Ton roi est attaqué : c'est un échec. Fuis, fais écran, ou prends l'attaquant.
    [mate-in-1] Un échec sans issue, c'est un mat : il gagne la partie.
    [promotion] Un pion qui atteint la dernière rangée peut devenir une dame.
    [capture] Un pion prend en sautant une pièce, sur la case libre derrière elle.
    [backward-capture] Un pion ne recule pas, sauf pour prendre.
    [double-capture] Après un saut, un pion qui peut encore sauter continue.
    [longest-capture] Entre deux prises, il faut jouer celle qui prend le plus.
   *[crowning] Un pion qui s'arrête sur la dernière rangée devient une dame.
}
puzzle-new-motif = Du nouveau : { $motif }. { $idea }
puzzle-to-play = Les { $side } jouent.
puzzle-ask-mate = { $moves ->
    [one] Fais mat en un coup.
   *[other] Fais mat en { $moves } coups.
}
puzzle-ask-game = { $moves ->
    [one] Gagne la partie en un coup.
   *[other] Gagne la partie en { $moves } coups.
}
puzzle-ask-material = { $moves ->
    [one] Trouve le coup gagnant.
   *[other] Prends l'avantage en { $moves } coups.
}
puzzle-ask-best = Trouve le meilleur coup.
puzzle-ask-step = { $motif ->
    [hanging-piece] Prends la pièce que rien ne défend.
    [bigger-piece] Prends la pièce qui vaut le plus.
    [save-piece] Une de tes pièces est en danger. Sauve-la.
    [out-of-check] Sors de l'échec, de la meilleure façon.
    [promotion] Mène un pion sur la dernière rangée.
    [capture] Trouve la prise.
    [backward-capture] Trouve la prise. Regarde aussi derrière toi.
    [double-capture] Prends deux pièces en un seul coup.
    [longest-capture] Trouve la prise la plus longue.
    [big-capture] Prends le plus de pièces possible.
    [crowning] Mène un pion à dame.
    [safe-step] Un seul coup ne perd aucune pièce. Trouve-le.
   *[other] Trouve le coup gagnant.
}
puzzle-ask-better = Dans ta partie, tu as joué : { $mv }. Trouve mieux.
puzzle-keep-going = C'est ça ! Continue.
puzzle-also-good = C'est bon aussi, mais cherche un autre moyen.
puzzle-not-it = Pas celui-là.
puzzle-can = Maintenant, { $piece } peut { $action }.
puzzle-parried = { $aim ->
    [mate] Le mat rapide s'est envolé.
    [best] Il y avait mieux.
   *[win] L'occasion est passée.
}
puzzle-solved = { $outcome ->
    [solved] Résolu !
    [helped] Résolu, avec un indice.
   *[missed] Tu as trouvé !
}
puzzle-shown = Voici la solution.
puzzle-equal = Ton dernier coup vaut celui de la solution.
puzzle-comes-back = Ce problème reviendra un autre jour.
puzzle-hint-any = { $game ->
    [chess] Regarde tous les échecs et toutes les prises.
   *[draughts] Regarde tous les coups qui obligent à prendre.
}
puzzle-hint-safe = Regarde d'abord ce que l'autre camp menace, et ce qui reste sans défense.
puzzle-reading = Lecture du fichier…
puzzle-do-solution = solution
puzzle-do-again = encore
puzzle-do-lesson = leçon
puzzle-do-start = commencer

## Le premier indice, qui explique aussi un thème

puzzle-idea = { $motif ->
    [mate-in-1] Regarde tous les échecs. Lequel ne laisse aucune issue au roi ?
    [mate-in-2] Cherche un coup après lequel rien n'empêche le mat.
    [mate-in-3] Ne lâche pas le roi : chaque coup doit le laisser presque sans choix.
    [back-rank-mate] Le roi est enfermé sur sa première rangée. Qui peut y aller ?
    [smothered-mate] Le roi est muré par ses propres pièces. Un cavalier, lui, saute.
    [hanging-piece] Cherche une pièce que rien ne défend.
    [fork] Cherche un coup qui attaque deux pièces à la fois.
    [pin] Cherche une pièce coincée devant une autre, plus précieuse.
    [skewer] Attaque une pièce qui doit fuir, et qui en cache une autre.
    [discovered-attack] Écarte une pièce, pour qu'une autre attaque.
    [double-check] Fais échec avec deux pièces à la fois. Le roi devra bouger.
    [trapped-piece] Cherche une pièce qui n'a aucune case sûre où aller.
    [capturing-defender] Une pièce en garde une autre. Prends d'abord la gardienne.
    [deflection] Une pièce a un travail à faire. Éloigne-la.
    [attraction] Attire une pièce sur une case où tu pourras l'atteindre.
    [sacrifice] Donne quelque chose, pour gagner davantage.
    [promotion] Regarde tes pions. L'un d'eux peut-il aller au bout ?
    [shot] Donne un pion : il faudra le prendre. Puis prends-en davantage.
    [big-capture] Cherche des pions séparés par des trous. Une rafle les prend tous.
    [backward-capture] N'oublie pas qu'un pion prend aussi en arrière.
    [majority-rule] La prise la plus longue est obligatoire. Profites-en.
    [free-move] L'autre camp va devoir prendre. Cela t'offre un temps de repos.
    [king-shot] Cherche une rafle qui finit sur la dernière rangée.
    [breakthrough] Ouvre la route, pour qu'un pion passe à dame.
    [trapped-king] Oblige la dame à prendre, et attends-la où elle se pose.
    [bigger-piece] La dame vaut 9, la tour 5, le fou ou le cavalier 3, le pion 1.
    [save-piece] Vois quelle pièce est attaquée. Éloigne-la, ou protège-la.
    [out-of-check] Bouge le roi, fais écran, ou prends l'attaquant.
    [capture] Cherche une pièce qui touche la tienne, avec une case libre derrière.
    [double-capture] Après le premier saut, cherches-en un autre.
    [longest-capture] Compte ce que rapporte chaque prise. La plus longue est obligatoire.
    [crowning] Cherche un coup qui finit sur la dernière rangée.
    [safe-step] Avant chaque coup, demande-toi si l'on pourra sauter une de tes pièces.
   *[blockade] Ne laisse aucun coup à l'autre camp.
}

## La fin d'une séance

puzzle-time-up = Le temps est écoulé !
puzzle-run-score = { $count ->
    [0] Aucun problème résolu cette fois.
    [one] Tu as résolu un problème.
   *[other] Tu as résolu { $count } problèmes.
}
puzzle-run-record = C'est ton record !
puzzle-run-best = Ton record : { $count }.
puzzle-duel-won = { $name } gagne le duel !
puzzle-duel-drawn = Égalité !
puzzle-duel-score = { $name } : { $count } sur { $all }
puzzle-daily-done = C'était le problème du jour. Il y en aura un autre demain.
puzzle-all-done = C'était le dernier.
puzzle-score = Résolus sans aide : { $count } sur { $all }.

## Les progrès

puzzle-progress-rating = Ton classement est de { $rating } aux problèmes.
puzzle-progress-solved = { $count ->
    [0] Le premier problème résolu sans aide reste à venir.
    [one] Tu as résolu un problème sans aide.
   *[other] Tu as résolu { $count } problèmes sans aide.
}
puzzle-progress-none = Aucun problème tenté.
puzzle-tally = { $solved } sur { $tried }
puzzle-tally-long = Résolus récemment : { $solved } sur { $tried }.
puzzle-strong = C'est un point fort.
puzzle-weak = C'est à travailler.

## Sur papier

worksheet-title = { $game ->
    [chess] Problèmes d'échecs
   *[draughts] Problèmes de dames
}
worksheet-name = Nom :
worksheet-answers = Solutions
worksheet-last-move = Dernier coup : { $mv }.
