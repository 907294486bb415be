## Pieces and board

chapter-chess-pieces = Pieces and board

lesson-chess-rook = The rook
page-chess-rook-1 = This is the rook. It moves in straight lines, as far as it likes.
idea-chess-rook = The rook goes straight: up, down, left or right.
task-chess-rook-turn = The rook cannot turn in the middle of a move. Reach the star in two.
task-chess-rook-walls = Your pawns are in the way: go round them, and collect the stars.

lesson-chess-bishop = The bishop
page-chess-bishop-1 = This is the bishop. It moves along the diagonals, the slanting lines, as far as it likes.
idea-chess-bishop = Follow the slanting lines of the bishop's colour.
task-chess-bishop-colour = Can this bishop ever reach the marked square?
why-chess-bishop-colour = A bishop stays on one colour for the whole game.
task-chess-bishop-pair = One bishop for each colour. Collect the stars with both.

lesson-chess-queen = The queen
page-chess-queen-1 = The queen is the strongest piece. She moves like a rook, or like a bishop.
idea-chess-queen = Look along the straight lines and the diagonals.

lesson-chess-king = The king
page-chess-king-1 = The king takes one step, in any direction. He is slow, but he matters most: if he is trapped, the game is lost.
idea-chess-king = One step at a time. A slanting step often saves a move.

lesson-chess-knight = The knight
page-chess-knight-1 = The knight jumps in an L: two squares straight, then one to the side.
page-chess-knight-2 = It is the only piece that jumps over others. It always lands on the other colour.
idea-chess-knight = Two squares straight, then one to the side.
task-chess-knight-fence = Jump over the pawns and collect the stars.
why-chess-knight-corner = In a corner, a knight has only two moves. It likes the middle best.
task-chess-knight-next-door = So near! Reach the star in three jumps.

lesson-chess-pawn = The pawn
page-chess-pawn-1 = A pawn walks one square straight ahead, and never back. On its very first move it may go two.
page-chess-pawn-2 = A pawn takes in another way: one step forward, diagonally. It cannot take what stands right in front of it.
idea-chess-pawn = A pawn walks straight ahead, and takes one step diagonally.
task-chess-pawn-double = Start with a double step, and reach the star in two moves.
task-chess-pawn-path = Take pawns to change file, and reach the star.

lesson-chess-board = The board
page-chess-board-1 = The board has 64 squares. A line going up is a file, and each file has a letter. This is the e-file.
page-chess-board-2 = A line going across is a rank, and each rank has a number. A square's name is its letter, then its number. This one is e4.
idea-chess-board = Find the letter along the bottom, then go up to the number.
task-chess-board-file = Mark every square of the c-file.
task-chess-board-name = On which square is the knight?

lesson-chess-setup = Setting up
page-chess-setup-1 = Turn the board so that each player has a light corner on the right. Rooks go in the corners, then knights, then bishops.
page-chess-setup-2 = The queen stands on her own colour, with the king beside her. Eight pawns line up in front. White always starts.
idea-chess-setup = From the corner: rook, knight, bishop. The queen stands on her own colour.
task-chess-setup-corner = What colour is the corner at your right hand?
task-chess-setup-rooks = Mark the four squares where the rooks start.
task-chess-setup-knights = Now mark the four squares of the knights.
task-chess-setup-queen = Where does the white queen start?
why-chess-setup-queen = White queen, light square.
task-chess-setup-missing = Which black piece is missing?
task-chess-setup-first = White starts. Play any first move you like!

## Taking and protecting

chapter-chess-taking = Taking and protecting

lesson-chess-capture = Capturing
page-chess-capture-1 = To take a piece of the other colour, move onto its square. It leaves the board. In chess you may take, but you don't have to.
idea-chess-capture = Look for an order in which every move takes something.
task-chess-capture-guarded = Now Black takes back! Take everything, and never stop where you can be taken.
idea-chess-capture-guarded = Take the pawn behind first: it guards the one in front.
task-chess-capture-careful = Now Black takes back! Take everything, and never stop where you can be taken.
idea-chess-capture-careful = Start with the piece that nobody guards.

lesson-chess-protect = Protecting
page-chess-protect-1 = The rook attacks the knight. But the pawn protects it: if the rook takes, the pawn takes the rook.
page-chess-protect-2 = Nobody protects this rook. Before each move, ask yourself: what can the other player take?
idea-chess-protect = Find what Black attacks. Move it, guard it, or take the attacker.
task-chess-protect-run = The bishop attacks your rook. Move it to a safe square.
task-chess-protect-loose = One white piece is attacked, and nothing protects it. Which one?
task-chess-protect-guard = Your pawn on e4 cannot move. Protect it.
task-chess-protect-pawn-guard = The knight is after a pawn. Protect it with another.
task-chess-protect-free = You can take two pieces. Take the one that nobody protects.
task-chess-protect-both = The rook attacks two pieces. Save both with one move!
idea-chess-protect-both = Move one of them so that it protects the other.

lesson-chess-values = What pieces are worth
page-chess-values-1 = A pawn is worth 1 point. A knight or a bishop is worth 3, a rook 5, and the queen 9. The king has no price.
idea-chess-values = Pawn 1, knight 3, bishop 3, rook 5, queen 9. Count what you take and what you lose.
task-chess-values-most = Which of these is worth the most?
task-chess-values-sum = How many points are these three worth together?
why-chess-values-sum = 5 + 3 + 1: as much as a queen.
task-chess-values-pawn-picks = Take the piece that is worth more.
task-chess-values-knight-picks = Your knight can take four things. Choose the best.
task-chess-values-trade = Your rook takes the knight, and the pawn takes your rook. Is that a good trade?
why-chess-values-trade = You would win 3 points and lose 5.
task-chess-values-exchange = Win points, even though Black takes back.
why-chess-values-exchange = A bishop for a rook: 3 points for 5.

## Check and mate

chapter-chess-check = Check and mate

lesson-chess-check = Check
page-chess-check-1 = The rook attacks the king. That is check! The king is never taken: his player must save him on the very next move.
idea-chess-check = Look at the lines that lead to the black king. Which can you reach?
task-chess-check-is-it = Is the black king in check?
why-chess-check-is-it = A black piece stands in the way on both lines.
task-chess-check-uncover = Give check without moving the rook.
why-chess-check-uncover = The bishop stepped aside and the rook gives check: a discovered check.

lesson-chess-flee = Out of check: move
page-chess-flee-1 = There are three ways out of check. The first: move the king to a square that nobody attacks.
idea-chess-flee = Find a square beside the king that no black piece attacks.
task-chess-flee-only = Only one square is safe. Find it.

lesson-chess-block = Out of check: block
page-chess-block-1 = The second way: put a piece between the attacker and your king, like a shield.
idea-chess-block = Find the squares between the attacker and your king. Who can get there?
task-chess-block-jumper = Can you block a knight's check?
why-chess-block-jumper = A knight jumps, so no shield can stop it.

lesson-chess-take = Out of check: take
page-chess-take-1 = The third way is often the best: take the piece that gives check.
page-chess-take-2 = You may never leave your own king in check. This knight is his shield, so it cannot move away. It is pinned.
idea-chess-take = Which piece gives check? Which of yours attacks it?
task-chess-take-which = Two pieces attack the knight, but only one may take it.
task-chess-take-best = Check! Find the best way out.

lesson-chess-mate = Checkmate
page-chess-mate-1 = Check, and no way out: the king cannot move, nothing can block, nothing can take. That is checkmate. The game is won!
idea-chess-mate = Try each check. Can the king move? Can Black block, or take?
task-chess-mate-is-it = Is this mate, or only check?
why-chess-mate-is-it = The king can slip out to h7.
why-chess-mate-smothered = The king's own pieces leave him no air: a smothered mate.
task-chess-mate-opening = A real game, only three moves old. Black has been careless: mate in one!

## Special moves

chapter-chess-special = Special moves

lesson-chess-castling = Castling
page-chess-castling-1 = Once in a game, you may move two pieces at once. The king takes two steps toward a rook, on either side.
page-chess-castling-2 = The rook hops over him and lands beside him. That is castling: the king is now safe behind his pawns.
idea-chess-castling = Move the king two squares toward the rook. The rook follows by itself.
task-chess-castling-long = Castle on the long side. The king still takes two steps.
task-chess-castling-clear = Clear the way, then castle.
idea-chess-castling-clear = Move the knight first. The king and the rook must stay where they are.
task-chess-castling-game = A real game. The way is clear: castle!

lesson-chess-no-castling = Castling forbidden
page-chess-no-castling-1 = You may castle only with a king and a rook that have never moved. Going back home does not help.
page-chess-no-castling-2 = The king may not castle out of check, across an attacked square, or into check.
idea-chess-no-castling = Look at the king's three squares: where he stands, where he passes, where he lands.
task-chess-no-castling-moved = Your king went to e2 and came back. May he castle now?
why-chess-no-castling-rook-attacked = The rook is attacked, but only the king's squares matter.
task-chess-no-castling-which-side = Only one side is allowed. Castle there.

lesson-chess-en-passant = En passant
page-chess-en-passant-1 = This black pawn would like to slip past yours with a double step.
page-chess-en-passant-2 = You may take it as if it had gone only one square. That is “en passant”. Do it at once: one move later is too late.
idea-chess-en-passant = Look at the pawn that has just moved. Go to the square that it skipped.
task-chess-en-passant-which = Two pawns stand beside yours. Take the right one en passant.
task-chess-en-passant-late = The black pawn made its double step, then both kings moved. Is this move legal?
task-chess-en-passant-single = The black pawn has just moved one square. Is this move legal?
task-chess-en-passant-check = The pawn gives check. Take it!

lesson-chess-promotion = Promotion
page-chess-promotion-1 = A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight. You choose!
idea-chess-promotion = Bring the pawn to the last rank, then choose its new piece.
task-chess-promotion-then = Promote, then collect the stars with your new piece.
task-chess-promotion-capture = The way ahead is shut. Promote all the same.
task-chess-promotion-second = You still have your queen. May the pawn become another?
why-chess-promotion-second = You could even have nine queens.
task-chess-promotion-knight = A queen is not always best. Promote with check, then take the black queen.
idea-chess-promotion-knight = Which piece would attack both king and queen from f8?

## Draws

chapter-chess-draws = Draws

lesson-chess-stalemate = Stalemate
page-chess-stalemate-1 = Black is to move. The king is not in check, but he has nowhere to go. That is stalemate: a draw. Nobody wins.
idea-chess-stalemate = Two questions: is the king in check? Has Black any move at all?
task-chess-stalemate-corner = Black is to move. What is this?
task-chess-stalemate-mate = Black is to move. What is this?
task-chess-stalemate-pawn = Black is to move. What is this?
why-chess-stalemate-pawn = The king is stuck, but the pawn can still move.
task-chess-stalemate-make = Just to see it once: put Black in stalemate.
task-chess-stalemate-avoid = Give mate, and beware of stalemate!
task-chess-stalemate-pinned = Black is to move. What is this?
why-chess-stalemate-pinned = The bishop is pinned, so it cannot move either.

lesson-chess-material = Too few pieces
page-chess-material-1 = A king with one bishop, or with one knight, can never mate a lone king. When nobody can mate, the game is a draw at once.
idea-chess-material = A pawn, a rook or a queen can still win. One bishop or one knight cannot.
task-chess-material-kings = Can anyone still win this game?
task-chess-material-knight = Can anyone still win this game?
task-chess-material-pawn = Can anyone still win this game?
why-chess-material-pawn = The pawn may become a queen.
task-chess-material-last-pawn = Save the game: leave Black too little to mate with.
task-chess-material-fork = Black's rook could win. Get rid of it in two moves.
idea-chess-material-fork = Give a check that attacks the rook too.

lesson-chess-repetition = Repetition
page-chess-repetition-1 = When the same position comes up three times, with the same player to move, either player may ask for a draw. The fifth time, it is a draw without asking.
page-chess-repetition-2 = That can save you when you are losing. Here the queen checks from h5, then e8, then h5, for ever. It is called perpetual check.
idea-chess-repetition = Play the same move as last time, to bring the same position back.
task-chess-repetition-twice = The knights went out and back. This position is here for the second time. What now?
task-chess-repetition-third = Your knight has been going from e1 to f3 and back. Bring a position back for the third time.
task-chess-repetition-thrice = The same position, for the third time. What now?
task-chess-repetition-perpetual = Black is about to mate you. Keep giving check until it is a draw.
idea-chess-repetition-perpetual = Check from e8, then from h5, and again.
task-chess-repetition-five = Nobody asked, and the position is back for the fifth time. What now?

lesson-chess-fifty-moves = Fifty moves
page-chess-fifty-moves-1 = After 50 moves each with no capture and no pawn move, either player may ask for a draw. After 75, it is a draw without asking.
page-chess-fifty-moves-2 = The players may also agree to a draw. One offers, and the other says yes, or simply plays on.
idea-chess-fifty-moves = A capture or a pawn move sets the count back to zero.
task-chess-fifty-moves-pawn = Forty moves have been counted. Now the pawn moves. What happens to the count?
task-chess-fifty-moves-check = And if the rook gives check instead?
why-chess-fifty-moves-check = Only a capture or a pawn move starts it again.
task-chess-fifty-moves-last = You are losing, but one more quiet move makes fifty. Don't take, and don't move your pawn!
task-chess-fifty-moves-seventy-five = 75 moves each, with no capture and no pawn move. What now?
task-chess-fifty-moves-offer = You offer a draw. Black says nothing and plays a move. What now?

## At the table

chapter-chess-table = At the table

lesson-chess-notation = Writing moves
page-chess-notation-1 = To write a move, give the piece's letter, then its new square: Nf3. K is the king, Q the queen, R a rook, B a bishop, N a knight. A pawn has no letter: e4.
page-chess-notation-2 = An x means “takes”, + is check and # is mate. O-O is castling short, O-O-O long. If two pieces could go there, add the file of the one that does: Nbd2.
idea-chess-notation = K king, Q queen, R rook, B bishop, N knight. No letter means a pawn.
task-chess-notation-write = How is this move written?
task-chess-notation-castle = How is this move written?
task-chess-notation-which = How is this move written?
why-chess-notation-which = Both knights can go to d2, so you say which.

lesson-chess-touch-move = Turns and touch-move
page-chess-touch-move-1 = White and Black take turns, one move each. You move only your own pieces, and you may not skip your turn.
page-chess-touch-move-2 = In a serious game, if you touch a piece you must move it. To set a piece straight, first say “I adjust”.
page-chess-touch-move-3 = With a clock, each player has so many minutes for the whole game, and running out loses. You may also resign a hopeless game. Win or lose, shake hands!
idea-chess-touch-move = One move each, with your own pieces. A piece that you touch must move.
task-chess-touch-move-turn = White has just played. Whose turn is it?
task-chess-touch-move-theirs = It is White's turn. Is this move legal?
task-chess-touch-move-adjust = Your knight is crooked. What do you say before you touch it?
task-chess-touch-move-stuck = You touch a rook that has no legal move. May you play another piece?

## First tactics

chapter-chess-tactics = First tactics

lesson-chess-fork = The fork
page-chess-fork-1 = The knight attacks the king and the rook at once. That is a fork. The king must move, and the rook is lost.
idea-chess-fork = Find a square from which one piece attacks two at once.
task-chess-fork-knight = Fork the king and the rook, then take the rook.
task-chess-fork-royal = Win the queen with a fork.
task-chess-fork-pawn = Even a pawn can fork. Win a knight.
task-chess-fork-bishop = Win the rook with your bishop.
task-chess-fork-rook = Win the knight with your rook.
task-chess-fork-queen = Find the queen's fork, and win the rook.

lesson-chess-pin = The pin
page-chess-pin-1 = The rook cannot move away: its king stands behind it. It is pinned. A pinned piece cannot run, so it is easy to win.
idea-chess-pin = Look for a black piece on the same line as its king.
task-chess-pin-find = Which black piece is pinned to its king?
task-chess-pin-rook = Pin the queen with your rook, and win her.
task-chess-pin-bishop = Pin the queen with your bishop, and win her.
task-chess-pin-pile = The knight is pinned. Attack it once more, and win it.
idea-chess-pin-pile = Attack it with something small.
task-chess-pin-false-guard = One black piece only looks protected. Take it.
why-chess-pin-false-guard = The pawn on f7 is pinned, so it cannot take back.

lesson-chess-skewer = The skewer
page-chess-skewer-1 = Here the king is in front. He must step out of check, and then the piece behind him falls. That is a skewer.
idea-chess-skewer = Give check along the line where another piece stands behind the king.
task-chess-skewer-rook = Skewer the king and win the queen.
task-chess-skewer-bishop = Win the rook with a skewer.
task-chess-skewer-rank = Win the rook with a skewer.
task-chess-skewer-queen = Queen against queen. Find the skewer!
task-chess-skewer-promote = Promote with a skewer.

## Winning the ending

chapter-chess-endings = Winning the ending

lesson-chess-two-rooks = Mate with two rooks
page-chess-two-rooks-1 = Two rooks climb like feet on a ladder. One guards a rank, and the other checks on the next. The king is pushed to the edge.
idea-chess-two-rooks = One rook shuts the king in. The other gives check on the next line.
idea-chess-two-rooks-shut = First shut the king in on the last rank, without check.
task-chess-two-rooks-far = The king attacks a rook. Take it far away, then mate.

lesson-chess-queen-mate = Mate with the queen
page-chess-queen-mate-1 = The queen cannot mate alone. Keep her a knight's jump from the king: his box gets smaller and smaller.
page-chess-queen-mate-2 = At the edge, stop! Leave him two squares, or it is stalemate. Then walk your king up to help.
idea-chess-queen-mate = Shut the king in at the edge, leave him two squares, and bring your own king.
task-chess-queen-mate-walk = Bring your king, then mate.
task-chess-queen-mate-no-stalemate = Mate in two moves. Beware of stalemate!

lesson-chess-rook-mate = Mate with one rook
page-chess-rook-mate-1 = One rook needs its king's help. When the two kings stand face to face, the rook's check pushes the black king back. On the edge, it is mate.
idea-chess-rook-mate = Cut the king off with the rook. Check when the kings face each other.
task-chess-rook-mate-wait = Mate in two. Make the black king step in front of yours.
idea-chess-rook-mate-wait = Wait: move the rook, but keep it on its file.

lesson-chess-pawn-ending = King and pawn
page-chess-pawn-ending-1 = One pawn can win the game, if it becomes a queen. Put your king in front of it: he clears the way.
idea-chess-pawn-ending = The king goes first, and the pawn follows.
task-chess-pawn-ending-race = Run! The black king is one step too far away.
idea-chess-pawn-ending-race = Push the pawn on every move.
task-chess-pawn-ending-escort = Bring the pawn to the last rank, and keep your new piece. Black defends as well as it can.
task-chess-pawn-ending-sixth = Bring the pawn to the last rank, and keep your new piece. Black defends as well as it can.
task-chess-pawn-ending-opposition = Bring the pawn to the last rank, and keep your new piece. Black defends as well as it can.
idea-chess-pawn-ending-opposition = Face the black king with one square between you. Push the pawn only to make him give way.

## Answers to choose from

phrase-light = Light
phrase-dark = Dark
phrase-white = White
phrase-black = Black
phrase-draw-claimed = A draw, if a player asks
phrase-draw-at-once = A draw, at once
phrase-play-on = No draw yet
phrase-count-restarts = It goes back to zero
phrase-count-goes-on = It goes on
phrase-offer-gone = The offer is gone
phrase-offer-stands = The offer still stands
phrase-i-adjust = “I adjust”
phrase-say-check = “Check”
phrase-say-nothing = Nothing
phrase-knight-d2 = Nd2
phrase-knight-bd2 = Nbd2
phrase-knight-fd2 = Nfd2
phrase-rook-d7 = Rd7
phrase-rook-takes-d7 = Rxd7
phrase-king-takes-d7 = Kxd7
phrase-castle-short = O-O
phrase-castle-long = O-O-O
