table-side = { $side ->
    [white] Blancs
   *[black] Noirs
}
table-other = { $side ->
    [white] Noirs
   *[black] Blancs
}
## Où en est la partie

status-to-move = Trait aux { table-side }
status-check = Échec ! Trait aux { table-side }
status-checkmate = Échec et mat ! Les { table-side } gagnent
status-stalemate = Pat : partie nulle
status-wins = Les { table-side } gagnent
status-draw = Partie nulle
verdict-claimed = La nulle a été réclamée. { $why }
verdict-agreed = Les deux camps sont d'accord pour la nulle.
verdict-resigned = Les { table-side } ont abandonné.
verdict-resigned-draw = Les { table-side } abandonnent, mais les { table-other } n'auraient jamais pu mater.
verdict-flag = Les { table-side } n'ont plus de temps.
verdict-flag-draw = Les { table-side } n'ont plus de temps, mais les { table-other } n'auraient jamais pu mater.
draw-claimable = { $why } Chacun peut réclamer la nulle.
draw-offered = Les { table-side } proposent la nulle. Les { table-other } peuvent accepter, ou jouer.
draw-computer-declines = L'ordinateur préfère continuer.
lots-named = Tirage au sort : { $name } a les { table-side }.
lots-you = Tirage au sort : tu as les { table-side }.
lots-unnamed = Tirage au sort : la personne assise à { $seat ->
    [left] gauche
   *[right] droite
} a les Blancs.
table-adjusting = « J'adoube » : tu peux toucher une pièce sans devoir la jouer.
table-too-late = « J'adoube » se dit avant de toucher.
table-no-touch-move = La règle « pièce touchée, pièce à jouer » n'est pas active : touche les pièces que tu veux.
table-nothing-to-undo = Il n'y a aucun coup à annuler.
table-nothing-to-redo = Il n'y a aucun coup à rejouer.
table-no-clock = Cette partie se joue sans pendule.
table-undone = C'est annulé.
table-paused = La pendule est arrêtée.
table-thinking = L'ordinateur réfléchit…
table-low-time = Les { table-side } n'ont presque plus de temps.

## Le panneau

play-moves = Coups
play-referee = Arbitre
play-over = Fin de la partie
play-welcome = Clique sur une pièce, ou utilise les flèches et Entrée, ou tape un coup comme { $example }.
play-now-square = Choisis maintenant sa case d'arrivée.
play-clock-waits = La pendule part au premier coup.
play-must-capture = Les { table-side } doivent prendre.
play-looking = Je cherche un bon coup…
play-name-and-side = { $name } · { table-side }
do-draw = nulle
do-claim = réclamer la nulle
do-answer = répondre
do-adjust = j'adoube
do-pause = pause
do-resume = relancer la pendule
do-rematch = revanche
do-show-move = montrer le coup

## Les pièces prises, et l'avance

table-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
table-lead = +{ table-points }
table-leads = Les { table-side } ont { table-points } d'avance.
table-level = Aucun camp n'a d'avance.
table-taken = Les { table-side } ont pris { $pieces }.
table-taken-nothing = Les { table-side } n'ont rien pris.
play-nothing-taken = Aucune prise
word-taken = prises, pièces prises, avance

## Questions

ask-keep-playing = Continuer à jouer
ask-menu = Partie
ask-menu-back = Revenir à la partie
ask-menu-rematch = Revanche
ask-menu-redo = Rejouer le coup
ask-menu-flip = Tourner le plateau
ask-menu-pause = Arrêter la pendule
ask-menu-adjust = J'adoube
ask-menu-draw = Partie nulle…
ask-menu-resign = Abandonner…
ask-menu-coach = Coach des { table-side } : { $state }
ask-menu-copy = Copier…
ask-menu-leave = Quitter la partie
ask-copy = Copier
ask-copy-text = En texte, à coller dans un message ou un autre programme.
ask-draw = Partie nulle
ask-offer-text = Proposer la nulle ?
ask-offer = Les { table-side } proposent
ask-offer-computer = Proposer la nulle
ask-accept-text = Les { table-side } proposent la nulle. Les { table-other } acceptent-ils ?
ask-accept = Accepter la nulle
ask-decline = Refuser
ask-claim = Réclamer la nulle
ask-claim-with = Jouer { $mv } et réclamer
ask-resign = Abandonner
ask-resign-text = Qui abandonne perd la partie.
ask-resigns = Les { table-side } abandonnent
ask-undo = Annuler ?
ask-undo-text = Pièce touchée, pièce à jouer : il faut l'accord des { table-side }.
ask-undo-no = Non, c'est joué
ask-undo-yes = Oui, on annule
ask-sure = Attention !
ask-think-again = Réfléchir encore
ask-play-anyway = Jouer quand même
ask-leave = Quitter la partie ?
ask-leave-text = Elle n'a pas pu être enregistrée. Ses coups s'afficheront quand tu fermeras Damier.
ask-leave-anyway = Quitter quand même
switch-on = oui
switch-off = non

## Parties enregistrées

save-failed = Non enregistré : { $cause }. Continue, Damier réessaie.
save-farewell = La partie n'a pas pu être enregistrée : { $cause }. La voici, à garder dans un fichier :
save-unusable = La partie { $file } ne peut pas être ouverte, et reste telle quelle. { $cause }
save-line = Ligne { $line } : { $cause }
save-newer = Elle est au format { $format }, écrit par un Damier plus récent.
save-tag = Elle est abîmée : son en-tête { $tag } ne correspond pas à la partie.
save-unfinished = en cours
save-progress = { $game }, coup { $number }
save-score = Victoires : { $first } { $a }, { $second } { $b }. Nulles : { $draws }.
save-none-unfinished = Il n'y a pas de partie en cours à reprendre.
save-busy = Déjà ouverte
save-busy-text = Cette partie est ouverte dans une autre fenêtre. Tu peux en continuer une copie, sans toucher à l'autre.
save-play-copy = Jouer une copie
save-cancel = Annuler
