## Touches

key-enter = Entrée
key-esc = Échap
key-space = Espace
key-tab = Tab
key-back-tab = Maj-Tab
key-backspace = Retour
key-delete = Suppr
key-home = Début
key-end = Fin
key-page-up = Pg préc
key-page-down = Pg suiv

## Ce que font les touches, sur tous les écrans

do-back = retour
do-choose = choisir
do-change = changer
do-done = valider
do-next = suivant
do-previous = précédent
do-help = aide
do-practise = voir cette règle
do-flip = tourner
do-hint = indice
do-undo = annuler
do-redo = rejouer
do-menu = menu
do-play = jouer
do-clear = effacer
do-point = montrer
do-pick-up = choisir
do-put-here = poser ici
do-put-back = reposer

## Le plateau

choose-promotion = Le pion devient…
choose-route = Quelle rafle ?
choose-route-text = Plusieurs rafles arrivent là. Le damier montre celle qui est en surbrillance.
too-small = La fenêtre est trop petite : { $now }. Il faut au moins { $needed }. La partie attend.
taller-window = Avec { $rows ->
    [one] une ligne
   *[other] { $rows } lignes
} de plus, le plateau grandit.

## Le menu

menu-tagline = Échecs et dames, à deux
menu-drills = S'exercer
menu-rules = Règles du jeu
menu-continue = Continuer
menu-settings = Réglages
menu-games = Parties enregistrées
menu-play-about = Une nouvelle partie, à deux ou contre l'ordinateur.
menu-games-about = Reprendre ou revoir tes parties, ou ouvrir un fichier.
menu-learn = Apprendre
menu-learn-about = Des leçons dès le tout premier coup, et des étoiles à gagner.
