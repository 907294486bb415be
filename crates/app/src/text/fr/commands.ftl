## Ce qu'affichent les commandes

why-legal = Le coup { $move } est permis.
why-rule = Règle : { $rule }. Pour la lire : damier rules { $game } { $rule }
perft-speed = { $seconds } s, { $speed } millions de feuilles par seconde

## Aide

help-damier = Les échecs et les dames internationales à deux sur un même terminal, avec un arbitre qui explique chaque coup refusé.
help-damier-examples =
    Exemples :
      damier                       ouvrir le menu
      damier echecs --clock 5+3    jouer tout de suite, à la pendule
      damier dames --computer 1    affronter l'ordinateur au niveau 1
      damier resume                reprendre la dernière partie
      damier learn                 apprendre l'un des deux jeux
      damier why echecs Cd2        demander pourquoi un coup est refusé

    Les parties, les réglages et les progrès sont dans DAMIER_HOME, s'il est défini.
    Le code de sortie est 0 si tout va bien, 1 pour une entrée fautive, 2 pour un mauvais usage.
help-heading-usage = Utilisation :
help-for-programs = Pour les programmes, chacune avec son --help : { $commands }.
help-help = Afficher cette aide
help-heading-commands = Commandes
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-everywhere = Options communes
help-any-help = Afficher cette aide
help-any-version = Afficher la version
help-any-lang = La langue : { $languages }
help-any-theme = Les couleurs : { $themes }
help-any-pieces = Le dessin des pièces : auto, image, art, blocks (pour les polices sans quarts de bloc), glyphs ou ascii
help-any-plain = Mode ligne, pour un lecteur d'écran : tout se dit en phrases
help-any-game = echecs (chess) ou dames (draughts)
help-any-fen = Partir de cette position
help-any-json = Écrire du JSON, toujours en notation anglaise
help-practise = S'entraîner sur ses points faibles, ou sur une règle
help-practise-rule = L'identifiant d'une règle, par exemple castling ou must-capture
help-rules = Lire les règles du jeu, ou la page d'une règle
help-rules-rule = L'identifiant d'une règle, par exemple castling ou must-capture
help-moves = Donner les coups permis dans une position
help-why = Dire si un coup est permis et, sinon, pourquoi
help-why-text = Le coup, par exemple Cf3, g1f3 ou 32-28
help-perft = Compter les suites de coups permis d'une longueur donnée
help-perft-depth = Le nombre de demi-coups
help-perft-divide = Donner le compte après chaque premier coup
help-best = Donner le coup de l'ordinateur dans une position
help-best-level = Son niveau, de 1 à 8 (par défaut)
help-best-time = Son temps de réflexion au plus, en millisecondes ; le niveau 8 en prend environ 1000
help-best-seed = Fixer sa part de hasard : les niveaux 1 à 7 donnent alors toujours le même coup
help-chess = Jouer une nouvelle partie d'échecs
help-draughts = Jouer une nouvelle partie de dames internationales
help-any-white = Le nom de qui a les Blancs
help-any-black = Le nom de qui a les Noirs
help-any-lots = Tirer les Blancs au sort
help-any-touch-move = Pièce touchée, pièce à jouer
help-any-shuffle-draw = Règle maison : nulle quand une dame arrive deux fois sur la même case
help-any-clock = Les minutes de chacun, et les secondes gagnées à chaque coup. 5d3 donne un délai, et 40/90+30,30+30 deux périodes
help-any-black-clock = Un autre temps pour les Noirs, comme handicap
help-any-computer = Jouer contre l'ordinateur, du niveau 1 (doux) au niveau 8
help-any-side = Ton camp face à l'ordinateur
help-any-coach = À qui montrer les menaces, et demander confirmation avant un coup coûteux
help-any-seed = Fixer le tirage au sort et les choix de l'ordinateur
help-resume = Reprendre la dernière partie en cours
help-resume-file = Une autre partie enregistrée à reprendre
help-games = Parcourir les parties enregistrées, ou en donner la liste dans un tube
help-completions = Écrire le script de complétion d'un shell
help-completions-shell = bash, elvish, fish, powershell ou zsh
help-man = Écrire la page de manuel

## Mauvais usage

usage-command = La commande « { $command } » n'existe pas.
usage-argument = « { $argument } » n'est pas attendu ici.
usage-missing = Il manque { $argument }.
usage-no-value = Il faut une valeur pour { $argument }.
usage-value = « { $value } » ne convient pas pour { $argument }.
usage-conflict = { $argument } ne va pas avec { $other }.
usage-not-text = Un argument n'est pas du texte valide.
usage-wrong = Ces arguments ne forment pas une commande.
usage-choices = Au choix : { $choices }.
usage-meant = Voulais-tu dire { $choices } ?
usage-clock = Il faut des minutes et des secondes par coup, comme 5+3, sans dépasser un jour. 5d3 donne un délai. 40/90+30,30+30 donne deux périodes, sur quatre au plus.
usage-number = Il faut un nombre entier, à partir de { $least }.
usage-range = Il faut un nombre entier de { $least } à { $most }.
usage-see-help = Ajoute --help pour voir le mode d'emploi.
