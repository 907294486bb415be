## Nouvelle partie

new-title = { $game } : nouvelle partie
new-start = Commencer la partie
new-start-about = Chaque coup s'enregistre tout seul : tu peux t'arrêter quand tu veux et reprendre un autre jour.
new-opponent = Adversaire
new-opponent-about = Quelqu'un à côté de toi, ou l'ordinateur.
new-levels = Le niveau 1 est fait pour une première victoire ; le 8 résiste à un joueur de club.
new-even-level = D'après tes résultats, c'est le niveau qu'il te faut pour des parties équilibrées.
new-a-person = Un deuxième joueur
new-the-computer = L'ordinateur
new-player = Joueur { $number }
new-no-name = tape un prénom
new-name-about = Avec des prénoms, Damier tient le score entre vous et retient les règles que chacun doit revoir.
new-white = Les Blancs
new-white-about = Les Blancs jouent en premier.
new-lots = Tirage au sort
new-clock = Pendule
new-clock-about = Le temps de chacun, et les secondes gagnées à chaque coup. 40/90 : 40 coups en 90 minutes, puis un ajout. Qui n'a plus de temps perd.
new-no-clock = Sans pendule
new-time = { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}{ $seconds ->
    [0] {""}
    [one] {" "}+ 1 seconde par coup
   *[other] {" "}+ { $seconds } secondes par coup
}
new-odds = Temps du joueur 2
new-odds-about = Donner moins de temps au plus fort équilibre la partie.
new-same-time = Le même
new-coach = Coach pour
new-coach-about = Le coach signale les pièces menacées, et demande confirmation avant un coup qui coûte cher.
new-nobody = Personne
new-both = Les deux joueurs
new-touch-move = Pièce touchée
new-touch-move-about = Une pièce touchée doit être jouée, sauf si l'on a dit « j'adoube » avant. Pour annuler un coup, il faut l'accord de l'autre.
new-shuffle = Nulle par va-et-vient
new-shuffle-about = Règle maison : la partie est nulle quand une dame arrive une deuxième fois sur la même case.
new-more = Plus d'options…
new-more-about = Des règles plus strictes, ou une partie depuis la position de ton choix.
new-position = Composer une position…
new-position-about = Place les pièces où tu veux, puis joue à partir de là.

## L'éditeur de position

editor-title = Composer une position
editor-how = Clique sur une case pour poser ({ $piece }), sur une pièce pour l'enlever.
editor-turn = changer le trait
editor-start = position de départ
editor-clear = tout enlever
editor-empty = Le plateau est vide.
editor-ready = Cette position est jouable.
editor-put = poser
editor-piece = autre pièce
editor-remove = enlever

## Parties enregistrées

games-title = Parties enregistrées : { $count }
games-none = Aucune partie pour l'instant. Chacune s'enregistre toute seule dès son premier coup.
games-unusable = illisible
games-newer = format récent
games-resume = reprendre
games-replay = revoir
games-export = exporter
games-delete = supprimer
games-file = ouvrir un fichier
games-study = étudier
games-study-title = Le plateau d'étude
games-study-text = Essaie des coups pour les deux camps, et demande son avis à l'ordinateur.
games-exported = Export terminé : { $file }
games-busy = Cette partie est ouverte dans une autre fenêtre : elle n'est pas supprimée.
games-delete-title = Supprimer cette partie ?
games-delete-text = La partie « { $game } » sera effacée pour de bon.
games-keep = La garder
games-delete-it = La supprimer
games-columns = Date|Jeu|Blancs|Noirs|Résultat|Fichier

## Réglages

setting-language = Langue
setting-language-about = Les textes et les lettres des pièces. « Automatique » suit la langue du système.
setting-theme = Thème
setting-theme-about = Les couleurs du plateau et de la page.
setting-pieces = Pièces
setting-pieces-about = Si les dessins s'affichent mal avec ta police, essaie les demi-blocs, les symboles ou les lettres.
setting-marks = Coups permis
setting-marks-about = Montre les cases où peut aller la pièce choisie.
setting-turn-board = Rotation
setting-turn-board-about = Tourne le plateau après chaque coup, face à celui qui doit jouer.
setting-animation = Animation
setting-animation-about = Les pièces glissent, et une rafle se joue saut par saut.
setting-bell = Sonnerie
setting-bell-about = Sonne en cas d'échec, et quand le temps vient à manquer.
setting-keys-preset = Touches
setting-keys-preset-about = Avec les touches Vim, h j k l déplacent aussi le curseur. Tape « : » avant un coup qui commence par h. Chaque touche se change dans config.toml.
setting-white = Joueur 1
setting-white-about = Le prénom proposé pour le premier joueur d'une nouvelle partie.
setting-black = Joueur 2
setting-black-about = Le prénom proposé pour le deuxième joueur d'une nouvelle partie.
settings-unsaved = Le changement vaut jusqu'à la fermeture, mais n'est pas enregistré. { $cause }
value-auto = Automatique
value-wood = Bois
value-forest = Forêt
value-ocean = Océan
value-plum = Prune
value-paper = Papier
value-high-contrast = Contraste élevé
value-colour-blind = Daltonisme
value-art = Dessins
value-blocks = Demi-blocs
value-glyphs = Symboles
value-ascii = Lettres
value-arrows = Flèches
value-vim = Vim

## L'aide pendant une partie

keys-title = Comment jouer
keys-moving =
    À la souris : clique sur une pièce puis sur sa case, ou fais-la glisser.
    Au clavier : les flèches déplacent le curseur ; Entrée choisit et pose.
    { $game ->
        [chess] Ou tape le coup, puis Entrée : cavalier f3, roque, Cf3, g1f3, e8=D.
        Pour roquer, déplace le roi de deux cases, ou pose-le sur sa tour.
       *[draughts] Ou tape le coup, puis Entrée : 32-28, 3228, 28x19, 28 prend 23.
        Pour une rafle, montre chaque case d'arrivée, ou seulement la dernière.
    }
keys-keys = Touches
keys-undo = annuler un coup
keys-redo = le rejouer
keys-hint = demander un indice
keys-flip = tourner le plateau
keys-draw = proposer, réclamer la nulle
keys-practise = s'exercer après un refus
keys-menu = abandon, coach, réglages
keys-leaving = Chaque coup s'enregistre tout seul. Ctrl-C quitte aussitôt.
keys-marks = Repères
mark-picked = la pièce choisie
mark-move = elle peut aller là
mark-victim = elle prend cette pièce
mark-landing = { $game ->
    [chess] {""}
   *[draughts] elle peut arriver là
}
mark-check = { $game ->
    [chess] un roi en échec
   *[draughts] {""}
}
mark-attacker = { $game ->
    [chess] donne l'échec
   *[draughts] {""}
}
mark-obliged = { $game ->
    [chess] {""}
   *[draughts] doit prendre
}
mark-fault = la cause du refus
mark-threatened = en danger, dit le coach
mark-hint = l'indice
mark-last = le dernier coup
