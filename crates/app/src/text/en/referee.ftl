side-to-move-name = { $side ->
    [white] White
   *[black] Black
}

## Refusals in both games

refused-game-over = The game is over, so no move can be played.
refused-unreadable = That is not a move. { $game ->
    [chess] Give a piece and its square, like “{ $example }”.
   *[draughts] Give the start and the end, with numbers from 1 to 50, like “{ $example }”.
}
refused-empty-square = There is no piece on { $square }.
refused-no-such-piece = { side-to-move-name } has no { $piece } that could go there.
refused-piece-missing = { side-to-move-name } has no { $piece }.
refused-no-such-victim = There is no { $piece } to take there.
refused-not-your-piece = { CAP($piece) } is not yours: it is { side-to-move-name }'s turn.
refused-ambiguous = That could mean more than one move. Which one: { $moves }?
stuck-blocked = { CAP($piece) } cannot move: { $by } { $count ->
    [one] is
   *[other] are
} in the way. Choose another piece.
stuck-hemmed-in = { CAP($piece) } cannot move: other pieces stand all round it. Choose another piece.
stuck-pinned = { CAP($piece) } cannot move. It is pinned: it shields your king from { $by }.
stuck-in-check = { CAP($piece) } cannot move now: your king is in check, and this piece cannot help.
stuck-king = Your king cannot move: it would be attacked on every square that it could go to.
stuck-by-rule = { CAP($piece) } cannot move now. { $rule }
refused-touch-take = Touch-move: you touched { $piece }, so you must take it.
refused-touch-move = Touch-move: you touched { $piece }, so you must move it.

## Refusals in chess

refused-castle-right-lost = You cannot castle on that side any more: your king or { $piece } has already moved.
refused-castle-no-rook = You cannot castle on that side: you have no rook on { $square }.
refused-castle-blocked = You cannot castle yet: { $by } { $count ->
    [one] stands
   *[other] stand
} between the king and the rook.
refused-castle-in-check = You cannot castle out of check, and { $by } { $count ->
    [one] attacks
   *[other] attack
} your king.
refused-castle-through-check = You cannot castle: the king would cross { $square }, which is attacked by { $by }.
refused-castle-into-check = You cannot castle: the king would land on { $square }, which is attacked by { $by }.
refused-own-piece = { CAP($piece) } is your own piece. You cannot take it or share its square.
refused-pawn-backward = { CAP($piece) } cannot go to { $to }: a pawn never moves backward.
refused-pawn-double-step = { CAP($piece) } has already moved. A pawn goes two squares only on its first move.
refused-pawn-blocked = { CAP($piece) } is blocked by { $by }. A pawn never takes or jumps what is straight ahead.
refused-pawn-blocked-own = { CAP($piece) } is blocked by { $by }. A pawn never jumps.
refused-en-passant-expired = { CAP($by) } did not make its double step on the very last move, so it cannot be taken en passant.
refused-pawn-needs-capture = { CAP($piece) } goes diagonally only to capture, and there is nothing to take on { $to }.
refused-wrong-shape = { CAP($piece) } cannot go to { $to }. { $kind ->
    [knight] A knight moves in an L: two squares one way, then one to the side.
    [bishop] A bishop moves only along diagonals.
    [rook] A rook moves only in straight lines, along a rank or a file.
    [queen] A queen moves in a straight line or along a diagonal.
    [king] A king moves one square at a time.
   *[pawn] A pawn moves one square straight ahead, or two on its first move.
}
refused-path-blocked = { CAP($by) } is in the way of { $piece }. Only a knight can jump.
refused-king-into-check = The king cannot go to { $square }: { $by } would attack it there.
refused-still-in-check = You must get out of check. After that move, { $by } would attack your king on { $square }.
refused-pinned = { CAP($piece) } is pinned: if it went there, { $by } would attack your king.
refused-promotion-needed = The pawn is promoted on { $to }. Add queen, rook, bishop or knight, like “{ $to } queen”.

## Refusals in draughts

refused-light-square = Draughts is played on the dark squares only.
refused-occupied = That square is taken by { $piece }. A piece always lands on an empty square.
refused-occupied-jump = You cannot land on { $piece }. To take it, jump over it to an empty square behind.
refused-must-capture-most = You must take the most pieces. That capture takes { $takes }, but { $piece } can take { $most }: { $route }.
refused-capture-unfinished = The capture cannot stop on { $to }: from there it must go on and take { $next }.
refused-jump-twice = { CAP($piece) } has already been jumped. It stays until the move ends, and cannot be jumped twice.
refused-not-diagonal = { $from } and { $to } are not on the same diagonal. Pieces move only diagonally.
refused-same-square = A move cannot start and end on { $from }, unless it is a capture that comes back there.
refused-jump-own-piece = { CAP($piece) } is in the way. You cannot jump your own pieces.
refused-jump-two-pieces = { CAP($first) } and { $second } cannot be jumped in one leap. Each leap takes one piece.
refused-man-backward = The man cannot step back from { $from } to { $to }. A man goes backward only to capture.
refused-man-too-far = { $to } is too far from { $from }. A man steps one square, or jumps a piece right next to it.
refused-must-capture = Capturing is compulsory: { $pieces } must capture.
refused-must-capture-one = Capturing is compulsory: { $piece } must take { $victim }.

## Check and mate

check-by = Check from { $by }! { $ways ->
    [one] One way out:
    [2] Two ways out:
   *[other] Three ways out:
} { $open }.
ways-joint = {"; "}
way-flee = move the king to { $squares }
way-block = block with { $pieces }
way-take = take the attacker with { $pieces }
way-many = one of several pieces
mate-by = Checkmate by { $by }. { $reasons }
no-way-surrounded = The king has no safe square.
no-way-double-check = No move blocks or takes both attackers.
no-way-no-gap = This check cannot be blocked.
no-way-out-of-reach = { $way ->
    [block] No piece can step in between.
   *[take] No piece can take the attacker.
}
no-way-pinned = { CAP($piece) } could { $way ->
    [block] block
   *[take] take the attacker
}, but is pinned.
no-way-protected = The attacker is protected by { $by }.

## Endings and claims

ended-checkmate = { side-to-move-name } is checkmated.
ended-stalemate = Stalemate: { side-to-move-name } is not in check, but has no legal move.
ended-insufficient-material = Neither side has enough pieces left to give checkmate.
ended-fivefold = The same position has now occurred five times.
ended-seventy-five-moves = Each side has made 75 moves with no capture and no pawn move.
ended-no-pieces = { side-to-move-name } has no pieces left.
ended-blocked = { side-to-move-name } cannot move: every piece is blocked.
ended-threefold = The same position has occurred three times, with the same side to move.
ended-twenty-five-moves = Each side has made 25 moves with kings only, and no capture.
ended-sixteen-moves = A lone king has held out for 16 moves against three pieces with a king among them.
ended-five-moves = A lone king has held out for 5 moves against one or two pieces with a king among them.
ended-shuffle = House rule: a king has arrived on the same square for the second time.
claim-threefold = The same position has occurred three times.
claim-perpetual-check = Perpetual check: the checks have brought the same position back three times.
claim-fifty-moves = Each side has made 50 moves with no capture and no pawn move.
count-running = { $limit }-move rule: a draw in { $left } { $left ->
    [one] move
   *[other] moves
}.

## Legal moves that surprise

remark-becomes = { $kind ->
    [flying-king] Crowned! The man on { $to } is now a king, and flies along the diagonals.
   *[other] Promotion! The pawn becomes { $piece } on { $to }.
}
remark-en-passant = En passant: { $victim } had just gone two squares, and is taken on { $to } as if it had gone one.
remark-castling = Castling: the king goes two squares to { $king }, and the rook hops over it to { $rook }.
remark-backward-capture = A man cannot step backward, but it does capture backward.
remark-passed-far-row = The man only passed through the far row and ended on { $to }, so it is not crowned.
