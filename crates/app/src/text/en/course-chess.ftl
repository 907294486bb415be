## The pieces

chapter-chess-pieces = The pieces

lesson-chess-rook = The rook
page-chess-rook-1 = This is the rook. It moves in straight lines, as far as it likes.
idea-chess-rook = The rook goes straight: up, down, left or right.
task-chess-rook-turn = Reach the star in two moves.
idea-chess-rook-turn = The rook cannot turn in the middle of a move.
task-chess-rook-walls = Go round your pawns, and collect the stars.

lesson-chess-bishop = The bishop
page-chess-bishop-1 = This is the bishop. It moves on a slant, along the diagonals.
idea-chess-bishop = Follow the slanting lines of the bishop's colour.
task-chess-bishop-colour = Only one bishop can reach the star. Take it there.
why-chess-bishop-colour = A bishop stays on one colour for the whole game.
task-chess-bishop-pair = Collect the stars with both bishops.

lesson-chess-queen = The queen
page-chess-queen-1 = This is the queen. She moves like a rook, or like a bishop.
idea-chess-queen = Look along the straight lines and the diagonals.
why-chess-queen-jump = The queen never jumps over a piece.
why-chess-queen-far = When the way is free, she goes as far as she likes.

lesson-chess-king = The king
page-chess-king-1 = This is the king. He takes one step, in any direction. Take good care of him!
idea-chess-king = One step at a time. A slanting step often saves a move.
why-chess-king-friend = Two pieces never share a square.

lesson-chess-knight = The knight
page-chess-knight-1 = The knight jumps in an L: two squares straight, then one to the side.
page-chess-knight-2 = Only the knight jumps over other pieces.
idea-chess-knight = Two squares straight, then one to the side.
task-chess-knight-fence = Jump over the pawns and collect the stars.
why-chess-knight-corner = In a corner, a knight has only two moves. It likes the middle best.
task-chess-knight-next-door = So near! Reach the star in three jumps.

lesson-chess-pawn = The pawn
page-chess-pawn-1 = A pawn walks one square straight ahead. On its first move, it may walk two.
page-chess-pawn-2 = A pawn takes one step ahead, on a slant. Never straight ahead!
idea-chess-pawn = A pawn walks straight ahead, and takes one step diagonally.
task-chess-pawn-double = Reach the star in two moves.
idea-chess-pawn-double = Start with a double step.
why-chess-pawn-back = A pawn never goes back.
why-chess-pawn-first-move = Two squares: only on its first move.
why-chess-pawn-blocked = A pawn never takes straight ahead.
why-chess-pawn-slant = A pawn goes on a slant only to take.
task-chess-pawn-path = Take pawns on your way to the star.

lesson-chess-setup = Setting up
page-chess-setup-1 = A light corner on your right. Rooks in the corners, then knights, then bishops.
page-chess-setup-2 = The queen stands on her own colour. White starts, then you take turns.
idea-chess-setup = From the corner: rook, knight, bishop. The queen stands on her own colour.
task-chess-setup-corner = Point at the light corner on your side.
idea-chess-setup-corner = It is at the bottom, on your right.
task-chess-setup-rooks = Where do the four rooks go?
task-chess-setup-knights = Where do the four knights go?
task-chess-setup-queen = Where does the white queen start?
why-chess-setup-queen = White queen, light square.
task-chess-setup-missing = A black bishop is missing. Point at its square.
task-chess-setup-first = White starts. Play any first move you like!

lesson-chess-black = Playing Black
page-chess-black-1 = Now you have Black. The board is turned round: your pieces are at the bottom.
idea-chess-black = Your pieces are the black ones. They move just like the white ones.
task-chess-black-answer = White has played. Your turn: play any move!

## Taking and protecting

chapter-chess-taking = Taking and protecting

lesson-chess-capture = Capturing
page-chess-capture-1 = To take a piece, move onto its square. It leaves the board.
idea-chess-capture = Look for an order in which every move takes something.
task-chess-capture-guarded = Take everything. Careful: Black can take you too!
idea-chess-capture-guarded = Take the pawn behind first: it guards the one in front.
task-chess-capture-careful = Take everything. Careful: Black can take you too!
idea-chess-capture-careful = Start with the piece that nobody guards.

lesson-chess-protect = Protecting
page-chess-protect-1 = The pawn protects the knight. If the rook takes, the pawn takes the rook!
page-chess-protect-2 = Nobody protects this rook. It is lost for nothing!
idea-chess-protect = Find what Black attacks. Move it, guard it, or take the attacker.
task-chess-protect-run = The bishop attacks your rook. Move it to a safe square.
task-chess-protect-loose = One white piece is attacked, and nothing protects it. Which one?
task-chess-protect-guard = The knight attacks your pawn. Protect it.
task-chess-protect-pawn-guard = The knight is after a pawn. Protect it with another.
task-chess-protect-free = You can take two pieces. Take the one that nobody protects.
task-chess-protect-both = The rook attacks two pieces. Save both with one move!
idea-chess-protect-both = Move one of them so that it protects the other.

lesson-chess-hanging-piece = Free pieces
page-chess-hanging-piece-1 = Nobody protects this bishop. It is free: take it!
idea-chess-hanging-piece = Which pieces can you take? Does anyone protect them?
task-chess-hanging-piece-rook = Take the free piece.
task-chess-hanging-piece-knight = Take the free piece.
task-chess-hanging-piece-far = Take the free piece.
idea-chess-hanging-piece-far = Look far, right to the end of the diagonal.
task-chess-hanging-piece-behind = Take the free piece.
idea-chess-hanging-piece-behind = Look behind your queen too.
task-chess-hanging-piece-game = A real game. Black has left you a present!

lesson-chess-values = What pieces are worth
page-chess-values-1 = Pawn: 1 point. Knight or bishop: 3. Rook: 5. Queen: 9. The king is priceless!
idea-chess-values = Pawn 1, knight 3, bishop 3, rook 5, queen 9. Count what you take and what you lose.
task-chess-values-most = Point at the piece that is worth the most.
task-chess-values-sum = Point at the two pieces that are worth the same.
why-chess-values-sum = Knight and bishop: 3 points each.
task-chess-values-pawn-picks = Take the piece that is worth more.
task-chess-values-knight-picks = Your knight can take four things. Choose the best.
task-chess-values-trade = The knight or the pawn? Take the one that costs you nothing.
why-chess-values-trade = Taking the knight would win 3 points and lose 5.
task-chess-values-exchange = Win points, even though Black takes back.
why-chess-values-exchange = A bishop for a rook: 3 points for 5.

lesson-chess-counting = Count, then take
page-chess-counting-1 = Two rooks attack the knight. Only one protects it. Two against one: you win it!
idea-chess-counting = Count who attacks and who protects. Take with your smallest piece first.
task-chess-counting-attackers = Point at the white pieces that attack this pawn.
idea-chess-counting-attackers = Which white pieces could take it?
task-chess-counting-defenders = Now the black pieces that protect it.
idea-chess-counting-defenders = Which black pieces could take back?
task-chess-counting-two = Two against one. Win the bishop.
task-chess-counting-small = Take the knight with the right piece.
why-chess-counting-small = A pawn for a knight: 1 point for 3.
task-chess-counting-help = Two attack this pawn, and one protects it. Bring help!

## Check and mate

chapter-chess-check = Check and mate

lesson-chess-check = Check
page-chess-check-1 = The rook attacks the king. That is check! The king is never taken: his player must save him on the very next move.
idea-chess-check = Look at the lines that lead to the other king. Which can you reach?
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
idea-chess-mate = Try each check. Can the king move? Can a piece block, or take?
task-chess-mate-is-it = Is this mate, or only check?
why-chess-mate-is-it = The king can slip out to h7.
why-chess-mate-smothered = The king's own pieces leave him no air: a smothered mate.
task-chess-mate-opening = A real game, only three moves old. Black has been careless: mate in one!

lesson-chess-stalemate = Stalemate
page-chess-stalemate-1 = Black is not in check, but no black piece can move. That is stalemate: a draw. Nobody wins.
idea-chess-stalemate = Two questions: is the king in check? Has Black any move at all?
task-chess-stalemate-corner = Black is to move. What is this?
task-chess-stalemate-mate = Black is to move. What is this?
task-chess-stalemate-pawn = Black is to move. What is this?
why-chess-stalemate-pawn = The king is stuck, but the pawn can still move.
task-chess-stalemate-make = This pawn cannot win. Just to see it once: put Black in stalemate.
task-chess-stalemate-avoid = Give mate, and beware of stalemate!
task-chess-stalemate-pinned = Black is to move. What is this?
why-chess-stalemate-pinned = The bishop is pinned, so it cannot move either.

lesson-chess-test-first = Test: first steps
page-chess-test-first-1 = This time nobody tells you what to look for. A mate? A free piece? A danger?
idea-chess-test-first = Can you give mate? Can you take something? Is a piece of yours in danger?
task-chess-test-first-one = Find the best move.
task-chess-test-first-two = Find the best move.
task-chess-test-first-three = Find the best move.
task-chess-test-first-four = Find a good move.
task-chess-test-first-five = Find the best move.

## Special moves

chapter-chess-special = Special moves

lesson-chess-promotion = Promotion
page-chess-promotion-1 = A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight. You choose!
idea-chess-promotion = Bring the pawn to the last rank, then choose its new piece.
task-chess-promotion-then = Promote, then collect the stars with your new piece.
task-chess-promotion-capture = The way ahead is shut. Make a queen all the same.
task-chess-promotion-second = You still have your queen. May the pawn become another?
why-chess-promotion-second = You could even have nine queens.
task-chess-promotion-knight = A queen is not always best. Promote with check, then take the black queen.
idea-chess-promotion-knight = Which piece would attack both king and queen from f8?

lesson-chess-castling = Castling
page-chess-castling-1 = Once in a game, the king may take two steps toward a rook. The rook hops over him. That is castling.
page-chess-castling-2 = It works on the other side too. Either way, the king is safe behind his pawns.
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

## A whole game

chapter-chess-game = A whole game

lesson-chess-opening = Starting well
page-chess-opening-1 = First, put a pawn in the centre. It opens the way for your pieces.
page-chess-opening-2 = Then bring out your knights and bishops, a new piece each move. Castle early. The queen can wait.
idea-chess-opening = A pawn in the centre, knights and bishops out, then castle.
task-chess-opening-centre = Put a pawn on one of the four centre squares.
task-chess-opening-answer = Put a pawn on one of the four centre squares.
task-chess-opening-knight = Bring a knight out, toward the centre.
idea-chess-opening-knight = A knight is strong two ranks up, and away from the edge.
task-chess-opening-bishop = Bring a bishop out, where it is safe and blocks no pawn.
idea-chess-opening-bishop = Do as White did, or take one small step.
task-chess-opening-castle = Your pieces are out. Put your king in safety.
task-chess-opening-queen = The black queen came out early. Bring out a knight that attacks her.
idea-chess-opening-queen = Which knight can reach the queen in two jumps?
why-chess-opening-queen = The queen must move again, and you have a piece out for free.
task-chess-opening-fool = White has opened the way to the king. Mate in one!
idea-chess-opening-fool = Look at the diagonal that leads to the white king.

lesson-chess-scholars-mate = The scholar's mate
page-chess-scholars-mate-1 = Only the king protects this pawn. Queen and bishop attack it together. If Black does not notice, it is mate on the fourth move!
page-chess-scholars-mate-2 = It is easy to stop, once you see it coming. Shut the queen's road, each time she tries.
idea-chess-scholars-mate = Protect the pawn beside your king, or shut the queen's road to it.
task-chess-scholars-mate-target = Which black pawn do the queen and the bishop both attack?
idea-chess-scholars-mate-target = Follow the bishop's diagonal.
task-chess-scholars-mate-stop = White threatens mate. Stop it!
task-chess-scholars-mate-again = The queen tries again. Stop the mate!
task-chess-scholars-mate-punish = White tries it, but your knight is already out. Punish that!
idea-chess-scholars-mate-punish = What does your knight attack?

lesson-chess-back-rank-mate = The back-rank mate
page-chess-back-rank-mate-1 = The king's own pawns shut him in. One guard is not enough against two rooks.
idea-chess-back-rank-mate = The king's own pawns shut him in. Who guards his back rank?
why-chess-back-rank-mate-window = The king had a way out, but your bishop guards it.
idea-chess-back-rank-mate-gift = A mate is worth more than a queen.

lesson-chess-stop-mate = Stopping a mate
page-chess-stop-mate-1 = After each move, ask: what is the threat? Here it was mate. One pawn step gives the king a way out.
idea-chess-stop-mate = Find the mate first. Then guard that square, block, take, or make room for your king.
task-chess-stop-mate-where = On which square does the black queen want to give mate?
idea-chess-stop-mate-where = Queen and bishop aim at the same pawn.
task-chess-stop-mate-block = Black threatens mate. Stop it!
task-chess-stop-mate-window = White threatens mate. Stop it!
task-chess-stop-mate-take = Black threatens mate. Stop it!
task-chess-stop-mate-knight = White threatens mate. Stop it!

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
idea-chess-pin = Look for an enemy piece on the same line as its king.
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
task-chess-skewer-rook = Win the queen with a skewer.
task-chess-skewer-bishop = Win the rook with a skewer.
task-chess-skewer-rank = Win the rook with a skewer.
task-chess-skewer-queen = Queen against queen. Find the skewer!
task-chess-skewer-promote = Promote with a skewer.

lesson-chess-discovered-attack = Discovered attack
page-chess-discovered-attack-1 = The bishop steps aside with check, and the rook behind it attacks the queen. Two threats in one move!
idea-chess-discovered-attack = One of your pieces hides another. Move it away with a threat of its own.
task-chess-discovered-attack-bishop = Win the queen.
task-chess-discovered-attack-knight = Win the queen.
task-chess-discovered-attack-check = Let the rook give check, and win the queen.
task-chess-discovered-attack-pawn = Even a pawn can hide an attack. Win a piece.
task-chess-discovered-attack-game = A real game. Win the queen.

lesson-chess-double-check = Double check
page-chess-double-check-1 = Two pieces give check at once. Nothing can block or take both, so the king must move.
idea-chess-double-check = Uncover one check with a piece that gives check too.
task-chess-double-check-flee = Double check! Get out of it.
idea-chess-double-check-flee = Only the king can move.
task-chess-double-check-queen = Win the queen with a double check.

lesson-chess-remove-defender = Removing the guard
page-chess-remove-defender-1 = The knight protects the bishop. Take the knight first, and the bishop is left alone.
idea-chess-remove-defender = Who protects the piece that you want? Take that one first, or lure it away.
task-chess-remove-defender-find = Which piece protects the black bishop?
task-chess-remove-defender-bishop = Now win that bishop.
task-chess-remove-defender-check = Win the queen.
task-chess-remove-defender-lure = The king protects his queen. Lure him away!

lesson-chess-trapped-piece = Trapping a piece
page-chess-trapped-piece-1 = This bishop has nowhere safe to go. Attack it with a pawn, and it is yours.
idea-chess-trapped-piece = Find a piece that has no safe square. Then attack it.
task-chess-trapped-piece-bishop = Win the bishop.
task-chess-trapped-piece-knight = Win the knight.
task-chess-trapped-piece-rook = The rook is shut in its corner. Attack it!
task-chess-trapped-piece-door = Shut the door on the bishop, then go and get it.

lesson-chess-mate-in-2 = Mate in two
page-chess-mate-in-2-1 = Look one move further. The first move leaves only one answer, and the second is mate. It may even cost the queen!
idea-chess-mate-in-2 = Try every check, even one that gives a piece away. What must the answer be?
idea-chess-mate-in-2-quiet = No check this time. Bring the queen where your pawn can help her.

lesson-chess-test-tactics = Test: tactics
page-chess-test-tactics-1 = In a game, nobody tells you which trick is there. Look at checks first, then captures, then threats.
idea-chess-test-tactics = Look at every check, every capture and every threat.
task-chess-test-tactics-one = Play and win.
why-chess-test-tactics-one = A fork.
task-chess-test-tactics-two = Play and win.
why-chess-test-tactics-two = A skewer.
task-chess-test-tactics-three = Play and win.
why-chess-test-tactics-three = A pin.
task-chess-test-tactics-four = Play and win.
why-chess-test-tactics-four = A pawn fork.
task-chess-test-tactics-five = Play and win.

## The ending

chapter-chess-endings = The ending

lesson-chess-material = Too few pieces
page-chess-material-1 = A king with one bishop, or with one knight, can never mate a lone king. When nobody can mate, the game is a draw at once.
idea-chess-material = A pawn, a rook or a queen can still win. One bishop or one knight cannot.
task-chess-material-kings = Can anyone still win this game?
why-chess-material-kings = A king can never give check to a king.
task-chess-material-knight = Can anyone still win this game?
why-chess-material-knight = A king and one knight cannot mate.
task-chess-material-pawn = Can anyone still win this game?
why-chess-material-pawn = The pawn may become a queen.
task-chess-material-last-pawn = Save the game: leave Black too little to mate with.
task-chess-material-fork = Black's rook could win. Get rid of it in two moves.
idea-chess-material-fork = Give a check that attacks the rook too.

lesson-chess-square = The pawn's square
page-chess-square-1 = Draw a square from the pawn to the last rank. A king who can step into it catches the pawn.
page-chess-square-2 = Black to move: the king steps in, and arrives just in time.
page-chess-square-3 = White to move: the square shrinks, and the king never gets in.
idea-chess-square = Count the pawn's steps to the end, then as many to the side. Can the king step into that square?
task-chess-square-run = Make a queen before the king gets there.
task-chess-square-catch = Catch the pawn, and save the game.
task-chess-square-far = Catch the pawn, and save the game.
task-chess-square-double = Make a queen before the king gets there.
idea-chess-square-double = On its first move, a pawn may go two squares.

lesson-chess-pawn-ending = King and pawn
page-chess-pawn-ending-1 = One pawn can win the game, if it becomes a queen. Put your king in front of it: he clears the way.
idea-chess-pawn-ending = The king goes first, and the pawn follows.
task-chess-pawn-ending-race = Run! The black king is one step too far away.
idea-chess-pawn-ending-race = Push the pawn on every move.
task-chess-pawn-ending-escort = Make a queen, and keep her. Black defends as well as it can.
task-chess-pawn-ending-sixth = Make a queen, and keep her. Black defends as well as it can.
task-chess-pawn-ending-opposition = Make a queen, and keep her. Black defends as well as it can.
idea-chess-pawn-ending-opposition = Face the black king with one square between you. Push the pawn only to make him give way.

lesson-chess-rook-mate = Mate with one rook
page-chess-rook-mate-1 = One rook needs its king's help. When the two kings stand face to face, the rook's check pushes the black king back. On the edge, it is mate.
idea-chess-rook-mate = Cut the king off with the rook. Check when the kings face each other.
task-chess-rook-mate-wait = Mate in two. Make the black king step in front of yours.
idea-chess-rook-mate-wait = Wait: move the rook, but keep it on its file.

## At the club

chapter-chess-club = At the club

lesson-chess-board = The board
page-chess-board-1 = The board has 64 squares. A line going up is a file, and each file has a letter. This is the e-file.
page-chess-board-2 = A line going across is a rank, and each rank has a number. A square's name is its letter, then its number. This one is e4.
idea-chess-board = Find the letter along the bottom, then go up to the number.
task-chess-board-file = Mark every square of the c-file.
task-chess-board-name = On which square is the knight?
why-chess-board-name = The f-file, and the sixth rank.

lesson-chess-notation = Writing moves
page-chess-notation-1 = To write a move, give the piece's letter, then its new square: Nf3. K is the king, Q the queen, R a rook, B a bishop, N a knight. A pawn has no letter: e4.
page-chess-notation-2 = An x means “takes”, + is check and # is mate. O-O is castling short, O-O-O long. If two pieces could go there, add the file of the one that does: Nbd2.
idea-chess-notation = K king, Q queen, R rook, B bishop, N knight. No letter means a pawn.
task-chess-notation-write = How is this move written?
why-chess-notation-write = R for the rook, x because it takes.
task-chess-notation-castle = How is this move written?
why-chess-notation-castle = Long castling has the long name.
task-chess-notation-which = How is this move written?
why-chess-notation-which = Both knights can go to d2, so you say which.

lesson-chess-touch-move = Turns and touch-move
page-chess-touch-move-1 = White and Black take turns, one move each. You move only your own pieces, and you may not skip your turn.
page-chess-touch-move-2 = In a serious game, if you touch a piece you must move it. To set a piece straight, first say “I adjust”.
page-chess-touch-move-3 = You may resign a game that is hopeless. Win or lose, shake hands!
idea-chess-touch-move = One move each, with your own pieces. A piece that you touch must move.
task-chess-touch-move-turn = White has just played. Whose turn is it?
why-chess-touch-move-turn = One move each, in turn.
task-chess-touch-move-theirs = It is White's turn. Is this move legal?
task-chess-touch-move-adjust = Your knight is crooked. What do you say before you touch it?
why-chess-touch-move-adjust = Said first, it lets you touch a piece without moving it.
task-chess-touch-move-stuck = You touch a rook that has no legal move. May you play another piece?
why-chess-touch-move-stuck = The rule binds only a piece that can move.

lesson-chess-repetition = Repetition
page-chess-repetition-1 = When the same position comes up three times, with the same player to move, either player may ask for a draw. In a tournament, only the player to move may ask. The fifth time, it is a draw without asking.
page-chess-repetition-2 = That can save you when you are losing. Here the queen checks from h5, then e8, then h5, for ever. It is called perpetual check.
idea-chess-repetition = Play the same move as last time, to bring the same position back.
task-chess-repetition-twice = The knights went out and back. This position is here for the second time. What now?
why-chess-repetition-twice = Twice is not enough: it takes three times.
task-chess-repetition-third = Your knight has been going from e1 to f3 and back. Bring a position back for the third time.
task-chess-repetition-thrice = The same position, for the third time. What now?
why-chess-repetition-thrice = The third time, a player must ask for the draw.
task-chess-repetition-perpetual = Black is about to mate you. Keep giving check until it is a draw.
idea-chess-repetition-perpetual = Check from e8, then from h5, and again.
task-chess-repetition-five = Nobody asked, and the position is back for the fifth time. What now?
why-chess-repetition-five = The fifth time, nobody needs to ask.

lesson-chess-fifty-moves = Fifty moves
page-chess-fifty-moves-1 = After 50 moves each with no capture and no pawn move, either player may ask for a draw. In a tournament, only the player to move may ask. After 75, it is a draw without asking.
page-chess-fifty-moves-2 = The players may also agree to a draw. One offers, and the other says yes, or simply plays on.
idea-chess-fifty-moves = A capture or a pawn move sets the count back to zero.
task-chess-fifty-moves-pawn = Forty moves have been counted. Now the pawn moves. What happens to the count?
why-chess-fifty-moves-pawn = A pawn move starts the count again.
task-chess-fifty-moves-check = And if the rook gives check instead?
why-chess-fifty-moves-check = Only a capture or a pawn move starts it again.
task-chess-fifty-moves-last = You are losing, but one more quiet move makes fifty. Don't take, and don't move your pawn!
task-chess-fifty-moves-seventy-five = 75 moves each, with no capture and no pawn move. What now?
why-chess-fifty-moves-seventy-five = At 50 you may ask. At 75 nobody needs to.
task-chess-fifty-moves-offer = You offer a draw. Black says nothing and plays a move. What now?
why-chess-fifty-moves-offer = Playing a move is a way of saying no.

lesson-chess-club = Your first club game
page-chess-club-1 = Each player has their own time. Move, then press the clock with the same hand. Run out of time and you lose, unless the other side could never mate.
page-chess-club-2 = Write both players' moves on your score sheet, each after it is played: 1. d4 d5 2. c4 e6. At the end, you both sign it.
page-chess-club-3 = To claim a draw, wait for your turn, pause the clock and call the arbiter. If your move brings the draw, write it down and show it, but do not play it.
idea-chess-club = Move, press the clock, write. In any doubt, call the arbiter.
task-chess-club-hand = Which hand presses the clock?
why-chess-club-hand = That way, nobody presses it before the move is made.
task-chess-club-flag = White runs out of time. What is the result?
why-chess-club-flag = Black's pawn could still become a queen and mate.
task-chess-club-sheet = Whose moves do you write down?
why-chess-club-sheet = With both, the game can be played again, and a draw proved.
task-chess-club-read = The sheet says 3. Nc3 Nf6. Play Black's move.
idea-chess-club-read = N is a knight.
task-chess-club-third = The rooks go to and fro. Play the move that lets you claim a draw.
idea-chess-club-third = Take your rook back to the edge, where it began.
task-chess-club-claim = It is your turn, and this position is back for the third time. You want the draw. What do you do?
why-chess-club-claim = The arbiter checks it on the score sheets.

## Answers to choose from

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
phrase-same-hand = The hand that moved
phrase-other-hand = The other hand
phrase-any-hand = Either
phrase-flag-loses = White loses
phrase-flag-draws = It is a draw
phrase-flag-wins = White wins
phrase-own-moves = Only mine
phrase-all-moves = Both players'
phrase-call-arbiter = Pause the clock, and call the arbiter
phrase-walk-away = Put the pieces away
