## What a move does. $form is `to` after "can" or "wants to", and `does` after the piece.

action-goes = { $form ->
    [does] goes
   *[to] go
} to { $square }
action-takes = { $form ->
    [does] takes
   *[to] take
} { $count ->
    [one] { $piece }
   *[other] { $count } pieces
}
action-castles = { $form ->
    [does] castles
   *[to] castle
}
action-checks = { $action } with check
action-played = { $piece } { $action }.

## What a line wins. $tense is `would` for a threat.

prize-game = { $side ->
    [white] White
   *[black] Black
} { $tense ->
    [would] would { $game ->
        [chess] give checkmate
       *[draughts] win the game
    }
   *[does] { $game ->
        [chess] gives checkmate
       *[draughts] wins the game
    }
}{ $moves ->
    [one] .
   *[other] {" "}within { $moves } moves.
}
prize-material = { $side ->
    [white] White
   *[black] Black
} { $tense ->
    [would] would win
   *[does] wins
} { $gain }.
prize-back = { $side ->
    [white] White
   *[black] Black
} wins back { $gain }.
prize-for = { $takes } for { $gives }
prize-new = a new { $piece }
prize-several = { $count } { $kind ->
    [man] men
   *[other] { $piece }s
}

## Tactics

tactic-now = It is { $tactic }.
tactic-later = Then comes { $tactic }.
tactic-aim = The aim is to take { $piece }.
tactic-back-rank-mate = a back-rank mate: the king is shut in behind its own pieces
tactic-smothered-mate = a smothered mate: the king's own pieces leave it no square
tactic-hanging-piece = a hanging piece: nothing defends { $piece }
tactic-fork = a fork: { $by } attacks { $targets } at once
tactic-pair = two { $kind ->
    [man] men
   *[other] { $piece }s
}
tactic-pin = a pin: { $pinned } is stuck in front of { $behind }
tactic-skewer = a skewer: { $front } has to move, and { $behind } stands behind it
tactic-discovered-attack = a discovered attack: one piece steps aside, and { $by } attacks { $target }
tactic-double-check = a double check: two pieces attack the king at once
tactic-trapped-piece = a trap: { $piece } has no safe square left
tactic-capturing-defender = an attack on the defender: without { $defender }, nothing guards { $defended }
tactic-deflection = a deflection: { $defender } is pulled away from guarding { $square }
tactic-attraction = a lure: { $piece } is drawn to { $square }
tactic-sacrifice = a sacrifice: { $piece } is given for something better
tactic-promotion = a promotion: a pawn reaches the last rank
tactic-shot = a shot: give { $gives }, take { $takes }
tactic-shot-at-king = a shot: give { $gives }, and take a king
tactic-king-shot = a king shot: give { $gives }, and take { $takes } all the way to the far row
tactic-big-capture = a big capture: { $takes } pieces in one move
tactic-backward-capture = a backward capture: a man may jump backward to take
tactic-majority-rule = the majority rule at work: the capture that takes the most must be played
tactic-free-move = a free move: the other side has to capture next, whatever is played
tactic-breakthrough = a breakthrough: the man on { $square } gets through to be crowned
tactic-trapped-king = a king trap: the king has to capture, and is then taken
tactic-blockade = a blockade: no piece can move any more

motif-name = { $motif ->
    [mate-in-1] Mate in one
    [mate-in-2] Mate in two
    [mate-in-3] Mate in three
    [back-rank-mate] Back-rank mate
    [smothered-mate] Smothered mate
    [hanging-piece] Hanging piece
    [fork] Fork
    [pin] Pin
    [skewer] Skewer
    [discovered-attack] Discovered attack
    [double-check] Double check
    [trapped-piece] Trapped piece
    [capturing-defender] Taking the defender
    [deflection] Deflection
    [attraction] Lure
    [sacrifice] Sacrifice
    [promotion] Promotion
    [shot] Shot
    [big-capture] Big capture
    [backward-capture] Backward capture
    [majority-rule] Majority rule
    [free-move] Free move
    [king-shot] King shot
    [breakthrough] Breakthrough
    [trapped-king] Trapped king
    [bigger-piece] The bigger piece
    [save-piece] Saving a piece
    [out-of-check] Out of check
    [capture] Capture
    [double-capture] Double capture
    [longest-capture] Longest capture
    [crowning] Crowning
    [safe-step] Safe step
   *[blockade] Blockade
}

## Hints

advice-piece = Look at { $piece }.
advice-move = Try { $mv }.

## Why a move is good

reason-only-move = It is the only legal move.
reason-only-good-move = Every other move is clearly worse.
reason-draws = It draws the game at once.
reason-takes-back = It takes back: { $piece } has just captured.
reason-trades = { $game ->
    [chess] It offers an even trade: each side takes as much as the other.
   *[draughts] It is a safe exchange: each side takes as much as the other.
}
reason-leaves-check = It gets the king out of check.
reason-escapes = It gets { $piece } out of danger.
reason-protects = It saves { $piece }, which was in danger.
reason-parries = It stops a threat: { $piece } wanted to { $action }.
reason-threatens = It makes a threat: next, { $piece } could { $action }.
purpose-promotes = { $game ->
    [chess] The pawn becomes { $piece }.
   *[draughts] The man is crowned.
}
purpose-castles = Castling moves the king aside and brings a rook out.
purpose-develops = It develops a piece: off the first rank, it can join in.
purpose-takes-centre = { $game ->
    [chess] It takes a place in the centre.
   *[draughts] It takes a place in the centre, from where a man can play to either side.
}
purpose-runs = { $game ->
    [chess] It pushes a passed pawn: no pawn can stop this one.
   *[draughts] This man has a free road to the far row.
}
purpose-open-file = The rook takes a file that none of its pawns blocks.
purpose-gives-air = It makes room for the king to step out.
purpose-king-joins = With few pieces left, the king joins in.
purpose-attacks = It attacks { $piece }.
purpose-supports = { $game ->
    [chess] It defends { $piece }.
   *[draughts] It backs up { $piece }.
}
purpose-makes-room = It makes room for { $piece }.
purpose-checks = The other side has to deal with the check first.
purpose-confines = It leaves the other king fewer squares.
purpose-activates = From there it has { $after } moves, and not just { $before }.
purpose-long-diagonal = The king takes the long diagonal.
purpose-formation = It builds a formation: three men in a row, on { $squares }.
purpose-leaves-edge = It brings a man off the edge, where it has only one way to go.
purpose-keeps-back-row = It leaves { $men } men at home, to guard the back row.
purpose-brings-up = It brings up a man from the back.
purpose-centralises = It comes nearer to the centre.

## The coach

warn-allows = After that move, { $piece } can { $action }.
warn-loses = That leads to a lost game.
warn-worsens = You would be much worse off than with another move.
warn-misses = Take a second look: you can win { $gain }.
warn-misses-back = Take a second look: you can win back { $gain }.
warn-misses-game = Take a second look: you can { $game ->
    [chess] give checkmate
   *[draughts] win the game
} { $moves ->
    [one] right now.
   *[other] in { $moves } moves.
}
warn-misses-capture = Take a second look at what you can take: there is a much better move.
warn-misses-win = Take a second look: you have a sure win, and that move lets it slip.
warn-allows-claim = That move lets the other side claim a draw, and you are winning.
warn-stalemates = That move is stalemate: no check, and no legal move. You are winning, and the game would be a draw.
warn-draws = That move ends the game in a draw, and you are winning.
warn-threat = Watch out: { $piece } wants to { $action }.
warn-line = Here is how. { $moves }
warn-show-again = Show me again

## The command

help-advise = Say what the hint and the coach would say in a position
help-advise-move = A move for the coach to judge
advise-no-warning = The coach has nothing against that move.
