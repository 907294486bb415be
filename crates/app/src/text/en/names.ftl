language-name = English
game-name = { $game ->
    [chess] Chess
   *[draughts] Draughts
}
side-name = { $side ->
    [white] White
   *[black] Black
}
piece-name = { $kind ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [man] man
   *[king] king
}
piece-gender = m
piece-coloured = { $side } { $piece }
piece-the = the { $piece }
piece-a = a { $piece }
piece-on = { $piece } on { $square }
list-and = { $first } and { $last }
list-or = { $first } or { $last }

# Words that the command line also takes for these, separated by commas.
alias-chess = chess
alias-draughts = draughts
alias-analyse = analyze
