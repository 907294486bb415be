## Hints

advice-piece = Look at { $piece }.
advice-move = Try { $mv }.

## Why a move is good

advice-wins-now = { $game ->
    [chess] It is checkmate!
   *[draughts] It wins the game!
}
advice-wins = { $game ->
    [chess] It forces checkmate within { $moves } moves.
   *[draughts] It wins the game within { $moves } moves.
}
advice-only-move = It is the only legal move.
advice-draws = It draws the game at once.
advice-combination = { $gives ->
    [0] It takes { $takes } pieces and gives none.
   *[other] It gives { $gives } and takes { $takes }, by force.
}
advice-wins-piece = It wins { $piece }.
advice-forks = It is a fork: it attacks { $targets } at once.
advice-forks-pair = It is a fork: it attacks two { $piece }s at once.
advice-promotes = { $game ->
    [chess] The pawn becomes { $piece }.
   *[draughts] The man is crowned.
}
advice-wins-material = It wins material, whatever the reply.
advice-stops-win = { $game ->
    [chess] It stops a threat of checkmate.
   *[draughts] It stops a threat that would end the game.
}
advice-saves = It saves { $piece }, which was in danger.
advice-leaves-check = It gets the king out of check.
advice-castles = Castling moves the king aside and brings a rook out.

## The coach

warn-allows-win = After { $mv }, the reply { $reply } { $game ->
    [chess] is checkmate.
   *[draughts] wins the game at once.
}
warn-stalemates = { $mv } is stalemate: no check, and no legal move. You are winning, and the game would be a draw.
warn-hangs = After { $mv }, { $taker } can take { $piece }.
warn-gives-away = After { $mv } comes { $reply }: you lose { $gives ->
    [one] a piece
   *[other] { $gives } pieces
} and take { $takes ->
    [0] none
   *[other] only { $takes }
}.
