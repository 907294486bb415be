### The chess rulebook. A page has its title, its `text`, and a caption for each step of its
### diagram. What is the same in both games is in `rulebook.ftl`.

book-chess-chapter-basics = First steps
book-chess-chapter-pieces = The pieces
book-chess-chapter-pawns = The pawn
book-chess-chapter-check = Check and mate
book-chess-chapter-castling = Castling
book-chess-chapter-draws = Draws
book-chess-chapter-table = At the table

## First steps

book-chess-aim = The aim of the game
book-chess-aim-text = Trap the other king. When he is attacked and nothing can save him, it is checkmate, and you win. A king is never taken: the game stops just before.
book-chess-aim-1 = Each side has one king. Look after yours.
book-chess-aim-2 = A few moves later, the white queen and bishop both aim at f7.
book-chess-aim-3 = The black king is attacked and cannot get away. White wins.

book-chess-setup = Setting up
book-chess-setup-text = The board has 64 squares. Each player has a king, a queen, two rooks, two bishops, two knights and eight pawns. White always moves first.
book-chess-setup-1 = Turn the board so that each player has a light square in the right-hand corner.
book-chess-setup-2 = The rooks go in the corners. Next come the knights, then the bishops.
book-chess-setup-3 = The queen stands on her own colour. The king stands beside her.
book-chess-setup-4 = The pawns line up in front. You are ready to play.

book-chess-not-your-piece-1 = It is White's turn, and someone tries a black pawn.
book-chess-not-your-piece-2 = White moves a white pawn.
book-chess-not-your-piece-3 = Now it is Black's turn.

book-chess-empty-square-1 = White tries to start from e3.
book-chess-empty-square-2 = The pawn was on e2. That is where its move starts.

book-chess-capturing = Capturing
book-chess-capturing-text = To capture, move your piece onto the square of an enemy piece, and take that piece off the board. You take one piece at a time. In chess you may choose not to capture.
book-chess-capturing-1 = The bishop can reach the knight's square.
book-chess-capturing-2 = The bishop takes the knight's place. The knight leaves the game.

book-chess-own-piece = One piece on a square
book-chess-own-piece-text = Two pieces never share a square, and you never take your own pieces. If one of yours stands where you want to go, it has to move away first.
book-chess-own-piece-1 = The knight tries to land on its own pawn.
book-chess-own-piece-2 = The square f3 is free, so the knight may go there.

## The pieces

book-chess-king = The king
book-chess-king-text = The king moves one square, in any direction. He captures the same way. He never steps onto a square that an enemy piece attacks. If he is attacked and nothing can save him, you lose.
book-chess-king-1 = From the middle, the king has eight squares to choose from.
book-chess-king-2 = He may take a piece next to him, if nothing protects it.

book-chess-queen = The queen
book-chess-queen-text = The queen moves in a straight line or along a diagonal, as far as she likes. She cannot jump. She is your strongest piece, worth about nine pawns.
book-chess-queen-1 = From here, the queen reaches 27 squares.
book-chess-queen-2 = Her own pawns stop her. She can take the black rook.
book-chess-queen-3 = She stops on the square of the piece she takes.

book-chess-rook = The rook
book-chess-rook-text = The rook moves in a straight line: forward, backward or sideways, as far as it likes. It cannot jump. A rook is worth about five pawns.
book-chess-rook-1 = The rook's moves make a cross.
book-chess-rook-2 = Its own pawn stops it. It can take the black knight.
book-chess-rook-3 = It stops on the square of the piece it takes.

book-chess-bishop = The bishop
book-chess-bishop-text = The bishop moves along the diagonals, as far as it likes. It cannot jump. It stays on one colour for the whole game. A bishop is worth about three pawns.
book-chess-bishop-1 = The bishop's moves make an X.
book-chess-bishop-2 = Its own pawn stops it. It can take the black rook.
book-chess-bishop-3 = It started on a dark square, and it ends on one.

book-chess-knight = The knight
book-chess-knight-text = The knight moves in an L: two squares in a straight line, then one to the side. It is the only piece that jumps over others. A knight is worth about three pawns.
book-chess-knight-1 = The knight always lands on the other colour.
book-chess-knight-2 = Even in a crowd, it has all its moves.
book-chess-knight-3 = It takes only the piece it lands on, never the ones it jumps.

book-chess-wrong-shape = Each piece has its move
book-chess-wrong-shape-text = Rooks go straight, and bishops go diagonally. The queen does both. The king takes one step, the knight jumps in an L, and the pawn walks forward. No piece may borrow another's move.
book-chess-wrong-shape-1 = The rook tries a diagonal.
book-chess-wrong-shape-2 = These are the rook's real moves.

book-chess-path-blocked = No jumping
book-chess-path-blocked-text = The queen, the rook and the bishop need a clear road. They cannot pass over any piece, friend or enemy. Only the knight jumps.
book-chess-path-blocked-1 = The bishop tries to come out at once.
book-chess-path-blocked-2 = The pawn moves, and the road is open.
book-chess-path-blocked-3 = Now the bishop can come out.

## The pawn

book-chess-pawn = The pawn
book-chess-pawn-text = A pawn walks straight ahead, one square at a time. On its first move it may go two. It captures differently: one square diagonally forward. It never goes back.
book-chess-pawn-1 = This pawn has one move: a step forward.
book-chess-pawn-2 = This one has not moved yet. It may go one square or two.
book-chess-pawn-3 = Now it has a choice: walk on, or take the black pawn.
book-chess-pawn-4 = It captures diagonally.

book-chess-pawn-backward = Pawns never go back
book-chess-pawn-backward-text = A pawn only goes forward, even when it captures. Think before you push one: it can never come home.
book-chess-pawn-backward-1 = The pawn tries to step back.
book-chess-pawn-backward-2 = Forward is the only way.

book-chess-pawn-double-step = The double step
book-chess-pawn-double-step-text = A pawn may go two squares only on its very first move, and both squares must be empty. After that, it goes one square at a time.
book-chess-pawn-double-step-1 = The pawn on e3 has already moved. It tries a double step.
book-chess-pawn-double-step-2 = The pawn on d2 had not moved yet, so it may go two squares.

book-chess-pawn-blocked = A blocked pawn
book-chess-pawn-blocked-text = A pawn cannot take what stands straight in front of it, and cannot jump over it. It has to wait until the way is clear, or capture diagonally.
book-chess-pawn-blocked-1 = Two pawns stand face to face.
book-chess-pawn-blocked-2 = The double step cannot hop over a piece either.

book-chess-pawn-needs-capture = Diagonal only to take
book-chess-pawn-needs-capture-text = A pawn goes diagonally only when it captures. With nothing to take, it walks straight ahead.
book-chess-pawn-needs-capture-1 = The pawn tries to go to d5, which is empty.
book-chess-pawn-needs-capture-2 = Now a black pawn stands on d5.
book-chess-pawn-needs-capture-3 = This time there is something to take.

book-chess-en-passant = En passant
book-chess-en-passant-text = An enemy pawn makes its double step and lands right beside your pawn. You may take it as if it had gone only one square. You must do it on your very next move. The name is French for “in passing”.
book-chess-en-passant-1 = The white pawn guards d6. Black would like to slip past.
book-chess-en-passant-2 = The black pawn goes two squares, and lands beside it.
book-chess-en-passant-3 = White may take it by going to d6, the square it crossed.
book-chess-en-passant-4 = The black pawn leaves the board.

book-chess-en-passant-expired = En passant: now or never
book-chess-en-passant-expired-text = You may take en passant only right after the double step. If you play something else, the chance is gone. A pawn that came in two single steps cannot be taken this way.
book-chess-en-passant-expired-1 = Black has just made the double step. White could take it now.
book-chess-en-passant-expired-2 = But White moves the king, and so does Black.
book-chess-en-passant-expired-3 = White tries en passant, one move late.

book-chess-promotion = Promotion
book-chess-promotion-text = A pawn that reaches the far rank turns at once into a queen, a rook, a bishop or a knight. You choose. It need not be a piece you have lost: you could have nine queens!
book-chess-promotion-1 = The pawn has one step to go.
book-chess-promotion-2 = Nearly everyone chooses a queen.
book-chess-promotion-3 = Here a knight is better. It attacks the king and the queen together.

book-chess-promotion-needed = Name the new piece
book-chess-promotion-needed-text = A pawn cannot stay a pawn on the far rank, and it cannot become a king. When you type the move, add the letter of the new piece: Q, R, B or N.
book-chess-promotion-needed-1 = White types only the square.
book-chess-promotion-needed-2 = c8=Q says it all: the pawn becomes a queen.

## Check and mate

book-chess-check = Check
book-chess-check-text = A king who is attacked is in check. You must save him at once. There are three ways: move the king, block the attack, or take the attacker. Against two attackers, only moving the king works.
book-chess-check-1 = The black rook attacks the white king. Check!
book-chess-check-2 = First way: the king moves to a safe square.
book-chess-check-3 = Second way: the knight steps in between.
book-chess-check-4 = Third way: the bishop takes the rook.

book-chess-king-into-check = The king stays safe
book-chess-king-into-check-text = The king may never go to a square that an enemy piece attacks. So he cannot take a protected piece, and two kings never stand side by side.
book-chess-king-into-check-1 = The king tries to step in front of the rook.
book-chess-king-into-check-2 = He tries to walk up to the other king.
book-chess-king-into-check-3 = These squares are safe.

book-chess-still-in-check = Answer the check
book-chess-still-in-check-text = When your king is in check, everything else has to wait. Your move must end the check: move the king, block the attack, or take the attacker.
book-chess-still-in-check-1 = The black bishop gives check.
book-chess-still-in-check-2 = White tries to bring out a knight instead.
book-chess-still-in-check-3 = The bishop blocks the check. That works.

book-chess-pinned = A pinned piece
book-chess-pinned-text = A piece that shields its king from an attack is pinned. It may not step aside, because the king would be in check. It may still move along the line of the pin.
book-chess-pinned-1 = The knight shields its king from the rook. It tries to leave.
book-chess-pinned-2 = A pinned rook can slide along the line, and even take the attacker.

book-chess-checkmate = Checkmate
book-chess-checkmate-text = The king is in check, and none of the three ways out works: he cannot move, nothing can block, nothing can take the attacker. That is checkmate. Whoever gives it wins the game.
book-chess-checkmate-1 = The black king is shut in behind his own pawns.
book-chess-checkmate-2 = Checkmate! He cannot run, and nothing can block or take the rook.

## Castling

book-chess-castling = Castling
book-chess-castling-text = The king goes two squares toward a rook, and the rook hops over him. Neither may have moved before. The squares between them must be empty. The king may not be in check, cross an attacked square, or land on one.
book-chess-castling-1 = To castle, move the king two squares. The rook follows by itself.
book-chess-castling-2 = This is short castling, on the king's side. It is written O-O.
book-chess-castling-3 = Black goes the other way. The king still moves two squares.
book-chess-castling-4 = This is long castling, on the queen's side. It is written O-O-O.

book-chess-castle-right-lost = King or rook has moved
book-chess-castle-right-lost-text = Once your king has moved, you can never castle, even if he comes back. Once a rook has moved or been taken, you cannot castle on its side.
book-chess-castle-right-lost-1 = The white king takes one step.
book-chess-castle-right-lost-2 = He goes back home, as if nothing had happened.
book-chess-castle-right-lost-3 = White tries to castle.

book-chess-castle-blocked = A piece in between
book-chess-castle-blocked-text = To castle, every square between the king and the rook must be empty. Bring out your knight and your bishop first. For long castling, the queen must move too.
book-chess-castle-blocked-1 = White tries to castle, but the bishop is still at home.
book-chess-castle-blocked-2 = Once the bishop is out, White can castle.

book-chess-castle-in-check = No castling in check
book-chess-castle-in-check-text = You cannot castle to escape a check. Answer the check another way. If your king does not move, you can still castle later.
book-chess-castle-in-check-1 = The bishop gives check, and White tries to castle.
book-chess-castle-in-check-2 = The pawn blocks the check. The king has not moved.
book-chess-castle-in-check-3 = So White may castle on the next move.

book-chess-castle-through-check = Crossing an attack
book-chess-castle-through-check-text = When he castles, the king crosses one square. No enemy piece may attack that square. The rook is braver: it may be attacked, or cross an attacked square.
book-chess-castle-through-check-1 = The bishop attacks f1, and White tries to castle.
book-chess-castle-through-check-2 = Here only the rook is attacked. White may castle.

book-chess-castle-into-check = Castling into check
book-chess-castle-into-check-text = Castling is a king's move, so it must end on a safe square. You cannot castle if an enemy piece attacks the square where your king would land.
book-chess-castle-into-check-1 = The bishop attacks g1, and White tries to castle.
book-chess-castle-into-check-2 = The pawn closes the bishop's diagonal.
book-chess-castle-into-check-3 = Now g1 is safe, and White castles.

## Draws

book-chess-stalemate = Stalemate
book-chess-stalemate-text = It is your turn. Your king is not in check, but you have no legal move with any piece. That is stalemate, and the game is a draw: nobody wins. Watch out for it when you are far ahead!
book-chess-stalemate-1 = White is winning, and brings the queen closer. Too close!
book-chess-stalemate-2 = The black king is not in check, and has nowhere to go. It is a draw.

book-chess-insufficient-material = Too few pieces to mate
book-chess-insufficient-material-text = When nobody can ever give mate, the game is a draw at once. That happens when the kings are alone, or have just one knight with them, or only bishops that all stand on one colour.
book-chess-insufficient-material-1 = Black still has a pawn, so the game goes on.
book-chess-insufficient-material-2 = A king and a knight cannot mate a lone king. It is a draw.

book-chess-threefold = Three times the same
book-chess-threefold-text = When the same position appears for the third time, either player may claim a draw. In a tournament, only the player to move may claim. The same player must be to move, with the same chances to castle and to take en passant. The three times need not follow each other.
book-chess-threefold-1 = Here is the position for the first time.
book-chess-threefold-2 = The knights come out.
book-chess-threefold-3 = They go back. That is the second time.
book-chess-threefold-4 = Out and back again: the third time. A draw may be claimed.

book-chess-perpetual-check = Perpetual check
book-chess-perpetual-check-text = One player gives check again and again, and the king cannot hide. Soon the same position appears for the third time, and a draw may be claimed. It can save a lost game.
book-chess-perpetual-check-1 = White is losing, but can give check.
book-chess-perpetual-check-2 = The king steps out. Check again.
book-chess-perpetual-check-3 = He steps back. Check again: the same position as before.
book-chess-perpetual-check-4 = And now for the third time. White claims the draw.

book-chess-fivefold = Five times the same
book-chess-fivefold-text = If nobody claims the draw and the same position appears for the fifth time, the game ends by itself. It is a draw.
book-chess-fivefold-1 = The knights went out and back twice. This position has appeared three times.
book-chess-fivefold-2 = They do it twice more. That makes five, and the game is drawn.

book-chess-fifty-moves = Fifty moves
book-chess-fifty-moves-text = When each player has made 50 moves with no capture and no pawn move, either may claim a draw. In a tournament, only the player to move may claim. Every capture and every pawn move starts the count again.
book-chess-fifty-moves-1 = Each player has made 49 moves with no capture and no pawn move.
book-chess-fifty-moves-2 = One more each makes 50. A draw may be claimed.

book-chess-seventy-five-moves = Seventy-five moves
book-chess-seventy-five-moves-text = When each player has made 75 moves with no capture and no pawn move, the game ends by itself as a draw. But if that last move gives mate, the mate counts.
book-chess-seventy-five-moves-1 = Each player has made 74 moves with no capture and no pawn move.
book-chess-seventy-five-moves-2 = One more each makes 75. The game is drawn.

book-chess-agreed-draw-1 = The sides are level, and neither player sees a way to win. A good time to offer a draw.

## At the table

book-chess-notation = Writing moves
book-chess-notation-text = A square has a letter and a number, like e4. To write a move, give the piece's letter, then the square: K king, Q queen, R rook, B bishop, N knight. A pawn has no letter.
book-chess-notation-1 = Find the file e, then the rank 4. They meet on e4.
book-chess-notation-2 = e4: a pawn goes to e4.
book-chess-notation-3 = Nc3: a knight goes to c3.
book-chess-notation-4 = Nxe4: the x means that the knight captures.
book-chess-notation-5 = Bb5+: the + means check. A # would mean checkmate.

book-chess-ambiguous = Which piece?
book-chess-ambiguous-text = Sometimes two pieces of the same kind can reach one square. Then say which one you mean: add the letter of its file, or the number of its rank.
book-chess-ambiguous-1 = Both knights can go to d2.
book-chess-ambiguous-2 = Nbd2: the knight from the b file goes to d2.

book-chess-unreadable = That is not a move
book-chess-unreadable-text = Type a move like e4 or Nf3, or give both squares, like g1f3. The letters go from a to h, and the numbers from 1 to 8. You can also point at the piece, then at its square.
book-chess-unreadable-1 = The board has no square e9.
book-chess-unreadable-2 = e4 is a move, and so is e2e4.

book-chess-touch-move-1 = White picks up the knight, then tries to move a pawn.
book-chess-touch-move-2 = The knight was touched, so the knight moves.

book-chess-clock = The clock
book-chess-clock-text = Your time runs only during your turn. 5+3 means five minutes each, and three more seconds for every move. If your time runs out, you lose. But if the other player could never give mate, it is a draw.
book-chess-clock-1 = If Black's time runs out here, White wins. If White's does, it is a draw: a lone king cannot mate.

book-chess-resigning-1 = Black has only the king left, and may resign. Or play on, and hope for stalemate!

book-chess-ongoing-1 = It is White's turn. Nobody is in check, and there are many moves to choose from.

book-chess-game-over-1 = White is checkmated.
book-chess-game-over-2 = White tries one more move.
