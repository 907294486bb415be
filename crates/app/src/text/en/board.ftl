## The board's lines and squares. Up is toward Black's side.

board-rank = Rank { $rank }{ $game ->
    [chess] {""}
   *[draughts] , squares { $first } to { $last }
}: { $pieces }.
board-file = File { $game ->
    [chess] { $letter }
   *[draughts] { $number }, squares { $squares }
}: { $pieces }.
board-diagonal = The diagonal going { $way } is { $squares }. On it: { $pieces }.
board-no-diagonal = { $first } and { $last } are not on the same diagonal.
board-neighbour = { $way }: { $square }, { $piece }.
board-empty = empty
board-dark = { $square } is a dark square. It is { $place }.
board-light = { $square } is a light square. It is { $place }.
board-place = { $game ->
    [chess] on the { $across } file from the left, and the { $along } rank
   *[draughts] in the { $along } row from the top, and the { $across } from the left
}
board-ordinal = { $number ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
    [6] sixth
    [7] seventh
    [8] eighth
    [9] ninth
   *[10] tenth
}
board-direction = { $way ->
    [up] up
    [up-right] up and right
    [right] right
    [down-right] down and right
    [down] down
    [down-left] down and left
    [left] left
   *[up-left] up and left
}
board-steps = { $count ->
    [1] one square
    [2] two squares
    [3] three squares
    [4] four squares
    [5] five squares
    [6] six squares
    [7] seven squares
    [8] eight squares
   *[9] nine squares
}
board-straight = { board-steps } { $way }
board-slanting = { board-steps } diagonally, { $way }

## Attack and defence

attack-piece = { $count ->
    [0] Nothing attacks { $piece }.
   *[other] { CAP($piece) } is attacked by { $by }.
}
attack-empty = { $side ->
    [white] White
   *[black] Black
} { $count ->
    [0] does not attack { $square }.
   *[other] attacks { $square } with { $by }.
}
defend-piece = { $count ->
    [0] Nothing defends { $piece }.
   *[other] { CAP($piece) } is defended by { $by }.
}
defend-edge = { CAP($piece) } is on the edge, where it cannot be jumped.
defend-backed = { $count ->
    [0] No piece of its own side stands next to { $piece }.
   *[other] { CAP($piece) } is backed by { $by }: no attacker can land there.
}
defend-avenged = If it is taken, { $by } can take back.

## Tasks without a board to look at

unseen-ask-square = Which square is { $place }?
unseen-wrong-square = No: { $square } is { $place }.
unseen-ask-move = Write this move: { $piece } goes { $way }.
unseen-written = On a score sheet, that is { $mv }.
unseen-ask-arrow = Only one of these moves is allowed. Play it!
unseen-wrong-arrow = That move is allowed, but it is not one of those to choose from.
unseen-ask-castle = Move the king two squares toward the rook.
unseen-ask-reach = Name every square where { $piece } can go.
unseen-last = Just played: { $moves }
unseen-about = The question is about { $pieces }.
unseen-moves = { $count ->
    [one] The move
   *[other] The moves
}: { $moves }.
unseen-star = From { $piece }, { $count ->
    [one] { $all ->
        [one] the
       *[other] a
    } star is
   *[other] { $count } stars are near:
} { $way }.
unseen-stars = { $count ->
    [one] The star is
   *[other] The stars are
} on { $squares }.
unseen-more-stars = { $count ->
    [one] Another is
   *[other] Others are
} on { $squares }.

## What takes the place of a lesson's own words: "unseen-page-GAME-LESSON-N", "unseen-idea-GAME-LESSON"
## and "unseen-task-GAME-LESSON-TASK".

unseen-page-chess-board-1 =
    The board is a big square of 64 small ones, eight across and eight deep. White starts at the bottom, and Black at the top.
    Up always means toward Black's side, whichever colour you play. Left and right are White's too.
    A line of squares going up is a file. From left to right, the files have the letters a, b, c, d, e, f, g and h.
    A line going across is a rank. From the bottom to the top, the ranks have the numbers 1 to 8.
    A square's name is its letter, then its number. The bottom left corner is a1, and the top right corner is h8.
unseen-page-chess-board-2 =
    The squares are dark and light in turn. a1 is dark, so its neighbours b1 and a2 are light.
    Squares that touch by their corners make a slanting line: a diagonal, such as a1, b2, c3. A diagonal is all of one colour.
    You can always ask about the board. Try: colour e4. Or: neighbours e4. Or: diagonal e4. Or: file e. Or: rank 4.
unseen-idea-chess-board = The letter is the file: a, b, c, d, e, f, g, h, from the left. The number is the rank.
unseen-task-chess-board-file = Name all eight squares of the third file from the left. You may type them on one line.
unseen-page-chess-black-1 = Now you have Black. Your pieces start at the top, on ranks 7 and 8, so your pawns go down the board. The squares keep their names.
unseen-task-chess-setup-corner = Name the light corner on White's side.
unseen-task-chess-castling-long = Go toward the rook that is further away. The king still takes two steps.
unseen-task-chess-castling-game = A real game. The way is clear: tuck your king away!
unseen-task-chess-repetition-third = Your knight has been going to and fro. Bring a position back for the third time.
unseen-page-draughts-board-1 =
    The board is a big square of 100 small ones, ten across and ten deep, dark and light in turn. You play only on the 50 dark ones.
    Black starts at the top, and White at the bottom. Up always means toward Black's side, whichever colour you play.
    Each row has five dark squares. They are numbered as you read a book: 1 to 5 in the top row, from left to right, then 6 to 10 in the next, down to 46 to 50 in the bottom row.
    The top row begins with a light square, and the next with a dark one, and so on in turn. So 6 and 46 are on the left edge, and 5 and 45 on the right edge.
unseen-page-draughts-board-2 =
    Dark squares touch only by their corners, so a square has four neighbours at most. Above 28 are 22, to the left, and 23, to the right. Below it are 32 and 33.
    A slanting line of them is a diagonal. The longest goes from 46, in the bottom left corner, to 5, in the top right corner.
    To move, type where your piece starts and where it ends, like this: 32 to 28. A score sheet puts a dash between the two, or an x for a capture.
    You can always ask about the board. Try: neighbours 28. Or: diagonal 28. Or: rank 1, which is the bottom row.
unseen-task-draughts-board-row = Name the five squares of the top row. You may type them on one line.
unseen-page-draughts-black-1 = Now you have Black. Your men start at the top, on squares 1 to 20, so they go down the board, toward the higher numbers.
unseen-task-draughts-setup-theirs = It is White's turn. Only one of these moves is allowed. Play it!
unseen-task-draughts-king-capture-landings = Name every square where the king may land.
unseen-task-draughts-no-huffing-forced = Black has no choice. Name the square where the black man must land.
unseen-task-draughts-draws-repeat = Your king has been going to and fro. Bring a position back for the third time.
