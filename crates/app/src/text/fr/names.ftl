language-name = Français
game-name = { $game ->
    [chess] Échecs
   *[draughts] Dames
}
side-name = { $side ->
    [white] Blancs
   *[black] Noirs
}
piece-name = { $kind ->
    [knight] cavalier
    [bishop] fou
    [rook] tour
    [queen] dame
    [flying-king] dame
    [king] roi
   *[pawn] pion
}
piece-gender = { $kind ->
    [rook] f
    [queen] f
    [flying-king] f
   *[other] m
}
piece-coloured = { $piece } { $side ->
    [white] { $gender ->
        [f] blanche
       *[m] blanc
    }
   *[black] { $gender ->
        [f] noire
       *[m] noir
    }
}
piece-the = { $gender ->
    [f] la
   *[m] le
} { $piece }
piece-a = { $gender ->
    [f] une
   *[m] un
} { $piece }
piece-on = { $piece } en { $square }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }

# Words that the command line also takes for these, separated by commas.
alias-chess = echecs, échecs
alias-draughts = dames
alias-analyse = analyser
