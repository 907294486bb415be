## Two people

pair-score = { $first } { $a } – { $b } { $second }
pair-about = { $game }, comme la dernière fois, en changeant de couleur.
pair-page = { $names }…
pair-games = { $games ->
    [0] Aucune partie terminée pour l'instant.
    [one] Une partie{ pair-draws }.
   *[other] { $games } parties{ pair-draws }.
}
pair-draws = { $draws ->
    [0] {""}
    [one] , dont une nulle
   *[other] , dont { $draws } nulles
}
pair-fair = Pour une partie équitable, { $odds }.
pair-even = Une partie équitable se joue maintenant sans handicap.
pair-curve = Le handicap de { $name }, en crans
pair-latest = Les dernières parties
pair-won = { $name } gagne
pair-no-odds = Sans handicap
pair-do-play = jouer
pair-play = Rejouer
pair-again = Jouer : { $score }
do-saved-games = parties
help-any-fair = Donner le handicap qu'appellent les résultats des deux joueurs
pair-needs-names = --fair demande deux personnes différentes : donnez --white et --black.

## Fair odds

odds-fair = Équitable
odds-fair-about = Le handicap suit vos résultats, pour que chacun gagne environ une partie sur deux.
odds-who = Qui joue le mieux ?
odds-who-text = Ce n'est qu'un début : ensuite, le handicap suit vos résultats.
odds-who-neither = À peu près pareil
odds-who-little = { $name }, un peu
odds-who-far = { $name }, de loin
odds-plays = { $name } joue { $odds }
odds-side-plays = { $side ->
    [white] les Blancs
   *[black] les Noirs
} jouent { $odds }
odds-start = Partie à handicap : { $odds }.
odds-start-even = Une partie équitable, sans handicap cette fois.
odds-earned = Le handicap diminue : { $name } progresse !
odds-caught-up = { $name } a rattrapé son retard !
odds-next = La prochaine fois, { $odds }.
odds-next-even = La prochaine partie sera sans handicap.

## Swapping sides

do-swap = échanger les camps
swap-menu = Échanger les camps…
swap-title = Échanger les camps ?
swap-text = On tourne le plateau, et chacun continue avec les pièces de l'autre. La partie ne comptera ni pour le score ni pour le classement.
swap-no = Garder nos camps
swap-yes = Échanger
swap-plain = Tapez oui si vous êtes d'accord tous les deux, ou non.
swap-done = Vous avez échangé vos camps : { $white } a maintenant les Blancs, et { $black } les Noirs.
swap-done-unnamed = Vous avez échangé vos camps.
swap-kept = Chacun garde son camp.
swap-barred = On n'échange les camps qu'entre deux personnes, au cours d'une partie amicale.
swap-hint = { $side ->
    [white] Les Blancs
   *[black] Les Noirs
} ont beaucoup d'avance. Pour tourner le plateau et continuer avec les pièces de l'autre, tapez échanger.
word-swap = échanger, échanger les camps

## The end of a game

end-comfort = Bien essayé !
end-comfort-named = Bien essayé, { $name } !
end-comfort-more = Tout le monde perd parfois. On recommence ?
end-best = { $name } : ton meilleur moment
end-lesson = { $name } : une chose à retenir
end-played = Au coup { $number }, tu as joué : { $mv }.
end-took = Bien vu : ce coup prend { $pieces }.
end-agreed = Un bon coup : Damier n'a pas trouvé mieux.
end-none = Cette partie n'a pas de moment à montrer.
do-moments = moments forts
do-try-again = réessayer
do-easier = une partie plus facile
end-plain-moments = Tape moments pour le meilleur coup de chacun et une chose à retenir.
end-plain-easier = Tape revanche pour une autre partie, ou plus facile pour une partie plus facile.
word-moments = moments
word-easier = plus facile
