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

## Looking back

review-title = Look back
review-working = Going over the game… { $percent }%
review-start = At the start
review-after = After { $mv }
review-side = { $side ->
    [white] White
   *[black] Black
}
review-level = the game is level
review-edge = { review-side } is a little better
review-ahead = { review-side } is clearly better
review-winning = { review-side } is winning
review-decided = { review-side } has a sure win
review-mistakes = Costliest moves
review-flawless = No big mistake was found. Well played!
review-pick = Pick a move from the list, or walk through the game with the arrows.
review-played = What was played
review-punishment = What follows
review-better = The better move
review-allows-win = { $mv } allows { $game ->
    [chess] checkmate
   *[draughts] a forced win
} { $moves ->
    [one] in one move.
   *[other] within { $moves } moves.
}
review-draws = { $mv } ends the game in a draw, when there was more to be had.
review-misses-win = { $mv } misses { $game ->
    [chess] a checkmate.
   *[draughts] a forced win.
}
review-loses-material = { $mv } loses material.
review-misses-material = { $mv } misses a chance to win material.
review-loses-ground = { $mv } makes the position much worse.
review-reply = { review-side } plays { $mv }.
review-takes = It takes { $count ->
    [one] { $piece }.
   *[other] { $count } pieces.
}
review-better-was = { $mv } was better.
review-try-again = Try again from here
review-try-with = With whom?
review-together = Two players
review-partner = Computer, level { $level }
review-do-open = look back
review-do-why = see why
review-do-go-on = go on
review-do-better = better move
review-do-next-mistake = next mistake
review-do-try = try again from here
