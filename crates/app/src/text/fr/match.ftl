## Une partie stricte, et l'aide dans les autres

new-strict = Partie stricte
new-strict-about = Ni indice, ni coach, ni évaluation, ni coup annulé avant la fin de la partie, même contre l'ordinateur.
help-any-strict = Ni indice, ni coach, ni évaluation, ni coup annulé avant la fin de la partie
table-strict = Partie stricte : ni indice, ni coach, ni évaluation, ni coup annulé avant la fin.
table-help = { $side } : { $hints ->
    [one] { $hints } indice
   *[other] { $hints } indices
}, { $undos ->
    [one] { $undos } coup annulé
   *[other] { $undos } coups annulés
}.

## La pendule

time-delay = { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}, délai de { $seconds } { $seconds ->
    [one] seconde
   *[other] secondes
}
table-next-period = Les { $side ->
    [white] Blancs
   *[black] Noirs
} recevront du temps { $moves ->
    [one] après ce coup
   *[other] dans { $moves } coups
}.

## Revoir les coups précédents

table-looking = Tu regardes le plateau après le coup { $number } : { $mv }. Rien n'est annulé.
table-looking-start = Tu regardes le début de la partie. Rien n'est annulé.
table-clocks-run = La pendule tourne.
do-earlier = revoir
do-present = retour à la partie
keys-earlier = revoir les coups joués

## Le coup forcé

do-only-move = jouer le coup forcé
keys-only-move = jouer le coup forcé
table-several-moves = Il y a plusieurs coups permis.

## Un match

table-match-points = { $half ->
    [0] { $whole }
   *[1] { $whole ->
        [0] un demi-point
       *[other] { $whole } et demi
    }
}
table-match = Le match : { $white }, { $black }.
