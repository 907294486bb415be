## Indices

advice-piece = Regarde { $piece }.
advice-move = Essaie { $mv }.

## Pourquoi un coup est bon

advice-wins-now = { $game ->
    [chess] C'est échec et mat !
   *[draughts] Ce coup gagne la partie !
}
advice-wins = { $game ->
    [chess] Ce coup force le mat en { $moves } coups au plus.
   *[draughts] Ce coup gagne la partie en { $moves } coups au plus.
}
advice-only-move = C'est le seul coup permis.
advice-draws = Ce coup fait aussitôt partie nulle.
advice-combination = { $gives ->
    [0] Ce coup prend { $takes } pièces sans en rendre.
    [one] Ce coup donne une pièce pour en prendre { $takes }, et tout est forcé.
   *[other] Ce coup donne { $gives } pièces pour en prendre { $takes }, et tout est forcé.
}
advice-wins-piece = Ce coup gagne { $piece }.
advice-forks = C'est une fourchette : ce coup attaque à la fois { $targets }.
advice-forks-pair = C'est une fourchette : ce coup attaque deux { $piece }s à la fois.
advice-promotes = { $game ->
    [chess] Le pion devient { $piece }.
   *[draughts] Le pion passe à dame.
}
advice-wins-material = Ce coup gagne du matériel, quelle que soit la réponse.
advice-stops-win = { $game ->
    [chess] Ce coup pare une menace de mat.
   *[draughts] Ce coup pare une menace qui finirait la partie.
}
advice-saves = Ce coup sauve { $piece }, qui était en danger.
advice-leaves-check = Ce coup pare l'échec.
advice-castles = Le roque écarte le roi du centre et fait sortir une tour.

## L'entraîneur

warn-allows-win = Après { $mv }, la réponse { $reply } { $game ->
    [chess] fait échec et mat.
   *[draughts] gagne aussitôt la partie.
}
warn-stalemates = { $mv } fait pat : pas d'échec, et plus aucun coup permis. Tu es en train de gagner, et la partie serait nulle.
warn-hangs = Après { $mv }, { $taker } peut prendre { $piece }.
warn-gives-away = Après { $mv } vient { $reply } : tu perds { $gives ->
    [one] une pièce
   *[other] { $gives } pièces
} et tu n'en prends { $takes ->
    [0] aucune
    [one] qu'une
   *[other] que { $takes }
}.

## Retour sur la partie

review-title = Analyse de la partie
review-working = J'étudie la partie… { $percent } %
review-start = Au départ
review-after = Après { $mv }
review-side = { $side ->
    [white] Blancs
   *[black] Noirs
}
review-level = la partie est égale
review-edge = les { review-side } sont un peu mieux
review-ahead = les { review-side } sont nettement mieux
review-winning = les { review-side } sont gagnants
review-decided = les { review-side } gagnent à coup sûr
review-mistakes = Les coups coûteux
review-flawless = Je n'ai trouvé aucune grosse erreur. Bien joué !
review-pick = Choisis un coup dans la liste, ou parcours la partie avec les flèches.
review-played = Le coup joué
review-punishment = Ce qui s'ensuit
review-better = Le bon coup
review-allows-win = { $mv } permet { $game ->
    [chess] un mat
   *[draughts] un gain forcé
} { $moves ->
    [one] en un coup.
   *[other] en { $moves } coups au plus.
}
review-draws = { $mv } fait partie nulle, alors qu'il y avait mieux.
review-misses-win = { $mv } laisse passer { $game ->
    [chess] un mat.
   *[draughts] un gain forcé.
}
review-loses-material = { $mv } perd du matériel.
review-misses-material = { $mv } laisse passer l'occasion de gagner du matériel.
review-loses-ground = { $mv } affaiblit nettement la position.
review-reply = Les { review-side } jouent { $mv }.
review-takes = Ce coup prend { $count ->
    [one] { $piece }.
   *[other] { $count } pièces.
}
review-better-was = Il valait mieux jouer { $mv }.
review-try-again = Réessayer d'ici
review-try-with = Avec qui ?
review-together = À deux
review-partner = Ordinateur, niveau { $level }
review-do-open = analyser
review-do-why = voir pourquoi
review-do-go-on = la suite
review-do-better = le bon coup
review-do-next-mistake = erreur suivante
review-do-try = réessayer d'ici
