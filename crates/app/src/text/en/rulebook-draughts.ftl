### The draughts rulebook. A page has its title, its `text`, and a caption for each step of its
### diagram. What is the same in both games is in `rulebook.ftl`.

book-draughts-chapter-basics = First steps
book-draughts-chapter-men = Moving a man
book-draughts-chapter-captures = Captures
book-draughts-chapter-kings = Kings
book-draughts-chapter-endings = Wins and draws
book-draughts-chapter-table = At the table

## First steps

book-draughts-aim = The aim of the game
book-draughts-aim-text = Take all the other player's pieces, or block them so that none can move. A player who cannot make a move has lost.
book-draughts-aim-1 = Each player starts with twenty men.
book-draughts-aim-2 = Much later, Black has one man left, and White can jump it.
book-draughts-aim-3 = Black has nothing left to move. White wins.

book-draughts-setup = Setting up
book-draughts-setup-text = The board has 100 squares, and only the 50 dark ones are used. Each player has twenty men. Draw lots to see who plays White. White always moves first.
book-draughts-setup-1 = Turn the board so that each player has a dark square in the left-hand corner.
book-draughts-setup-2 = The men fill the dark squares of four rows on each side. Two rows stay empty.
book-draughts-setup-3 = White starts.

book-draughts-light-square = Dark squares only
book-draughts-light-square-text = The whole game is played on the dark squares. No piece ever stands on a light one. That is why light squares have no number.
book-draughts-light-square-1 = A man tries to step onto a light square.
book-draughts-light-square-2 = It may go to either of these dark squares.

book-draughts-not-your-piece-1 = It is White's turn, and someone tries a black man.
book-draughts-not-your-piece-2 = White moves a white man.
book-draughts-not-your-piece-3 = Now it is Black's turn.

book-draughts-empty-square-1 = White tries to start from 28.
book-draughts-empty-square-2 = The man was on 32. That is where its move starts.

## Moving a man

book-draughts-man = The man
book-draughts-man-text = A man moves one square diagonally forward, to the left or to the right. The square must be empty. It captures by jumping, and becomes a king if it stops on the far row.
book-draughts-man-1 = This man has two squares to choose from.
book-draughts-man-2 = It takes one step.
book-draughts-man-3 = Black's men go forward too, toward White's side.

book-draughts-not-diagonal = Always diagonally
book-draughts-not-diagonal-text = Men and kings move only along the diagonals, from corner to corner of the squares. They never go straight ahead or sideways.
book-draughts-not-diagonal-1 = The man tries to go straight ahead.
book-draughts-not-diagonal-2 = These are its two diagonal steps.

book-draughts-man-backward = Men do not step back
book-draughts-man-backward-text = A man only steps forward. It may go backward in just one way: by capturing. Kings are free to go both ways.
book-draughts-man-backward-1 = The man tries to step back.
book-draughts-man-backward-2 = It can only go on.

book-draughts-man-too-far = One step at a time
book-draughts-man-too-far-text = A man moves just one square. To capture, it jumps a piece right next to it, and lands right behind. Only kings travel far.
book-draughts-man-too-far-1 = The man tries to go two squares.
book-draughts-man-too-far-2 = One square is all it may go.

book-draughts-occupied = One piece on a square
book-draughts-occupied-text = A piece always lands on an empty square. Even to capture, you do not land on the enemy piece: you jump over it.
book-draughts-occupied-1 = The man tries to go where another one stands.
book-draughts-occupied-2 = The other square is free.

## Captures

book-draughts-capturing = Capturing
book-draughts-capturing-text = An enemy piece stands diagonally next to your man, and the square right behind it is empty. Jump over it, land on that square, and take the piece off the board.
book-draughts-capturing-1 = The square behind the black man is empty.
book-draughts-capturing-2 = White jumps, and the black man leaves the game.
book-draughts-capturing-3 = Here the square behind is not free. The black man is safe.

book-draughts-backward-capture = Capturing backward
book-draughts-backward-capture-text = A man cannot step backward, but it does capture backward. So look behind you too: that capture is compulsory, like any other.
book-draughts-backward-capture-1 = A black man stands just behind the white one.
book-draughts-backward-capture-2 = White jumps backward and takes it.

book-draughts-multiple-capture = Taking several pieces
book-draughts-multiple-capture-text = If you can jump again from where you land, you go on. You may turn corners, and cross the same empty square twice. It is all one move. The pieces come off at the end.
book-draughts-multiple-capture-1 = White can jump three times in a row.
book-draughts-multiple-capture-2 = Three men in one move!
book-draughts-multiple-capture-3 = This capture goes all the way round.
book-draughts-multiple-capture-4 = The man ends where it started, and four black men are gone.

book-draughts-must-capture = You must capture
book-draughts-must-capture-text = If you can capture, you must, even when you would rather not. There is no huffing: the piece is not taken away. Here the move is refused. At a club, your opponent chooses whether you capture after all or your move stands.
book-draughts-must-capture-1 = White could capture, and tries another move.
book-draughts-must-capture-2 = This is White's only legal move.

book-draughts-capture-unfinished = Finish the capture
book-draughts-capture-unfinished-text = You may not stop in the middle of a capture. As long as your piece can jump another one, it must go on.
book-draughts-capture-unfinished-1 = White takes one man and tries to stop.
book-draughts-capture-unfinished-2 = White goes on, and takes both.

book-draughts-must-capture-most = Take the most
book-draughts-must-capture-most-text = When you have several captures, you must play the one that takes the most pieces. This is the majority rule. A king counts as one piece, like a man.
book-draughts-must-capture-most-1 = White tries the small capture.
book-draughts-must-capture-most-2 = Two is more than one, so this is the move.
book-draughts-must-capture-most-3 = Two men are also more than one king.
book-draughts-must-capture-most-4 = When the captures take the same number of pieces, you choose.

book-draughts-jump-own-piece = Never over your own
book-draughts-jump-own-piece-text = You jump only over enemy pieces. Your own pieces block the way, for men and for kings.
book-draughts-jump-own-piece-1 = White tries to hop over a white man.
book-draughts-jump-own-piece-2 = The man in front has to move first.

book-draughts-jump-two-pieces = One piece for each jump
book-draughts-jump-two-pieces-text = Each jump passes over just one piece. When two pieces stand one right behind the other, even a king cannot jump them.
book-draughts-jump-two-pieces-1 = The king tries to jump two men at once.
book-draughts-jump-two-pieces-2 = With an empty square between them, it takes one, then the other.

book-draughts-jump-twice = Never jumped twice
book-draughts-jump-twice-text = The pieces you take stay on the board until your move is over. You may not jump any of them a second time.
book-draughts-jump-twice-1 = The man goes round and takes four pieces.
book-draughts-jump-twice-2 = It tries to jump the first one again.
book-draughts-jump-twice-3 = The move ends on 43. Now the four pieces come off.

## Kings

book-draughts-crowning = Crowning
book-draughts-crowning-text = A man that ends its move on the far row becomes a king. A second piece is put on top of it. A man that only passes there during a capture stays a man.
book-draughts-crowning-1 = This is White's far row.
book-draughts-crowning-2 = The man stops there, and is crowned. It moves as a king from its next turn.
book-draughts-crowning-3 = This man reaches the far row, but has to jump again.
book-draughts-crowning-4 = It did not stop there, so it is still a man.

book-draughts-king = The king
book-draughts-king-text = A king flies along the diagonals, forward or backward, as far as it likes. The squares on its way must be empty. It can be captured like any man.
book-draughts-king-1 = From the middle, the king reaches 17 squares.
book-draughts-king-2 = Its own men stop it.

book-draughts-king-capture = How a king captures
book-draughts-king-capture-text = A king takes a piece from any distance along a diagonal. It lands on any empty square behind that piece. But if one of those squares lets it take more, it must go there.
book-draughts-king-capture-1 = The king sees the man from far away. It has five squares to land on.
book-draughts-king-capture-2 = White chooses 14.
book-draughts-king-capture-3 = Here the king must turn on 19, to take a second man.
book-draughts-king-capture-4 = Both men are taken.

book-draughts-turkish-stroke = The Turkish stroke
book-draughts-turkish-stroke-text = Pieces that have been jumped stay on the board until the move ends. They can block the very king that took them! A trap that uses this is called the Turkish stroke.
book-draughts-turkish-stroke-1 = The king must take four men. It stops on 33, because 28 is still there.
book-draughts-turkish-stroke-2 = It cannot take 29 either, because 24 is still there.
book-draughts-turkish-stroke-3 = Only now do the four men come off.
book-draughts-turkish-stroke-4 = And Black takes the king!

## Wins and draws

book-draughts-no-pieces = No pieces left
book-draughts-no-pieces-text = When you take the other player's last piece, you win the game.
book-draughts-no-pieces-1 = Black has two men left.
book-draughts-no-pieces-2 = White takes both, and wins.

book-draughts-blocked = No move left
book-draughts-blocked-text = If it is your turn and none of your pieces can move, you lose. In draughts this is not a draw: blocking the other player is a way to win.
book-draughts-blocked-1 = The black man has one square left to go to.
book-draughts-blocked-2 = Now it can neither step nor jump. White wins.

book-draughts-threefold = Three times the same
book-draughts-threefold-text = When the same position appears for the third time, with the same player to move, the game is a draw at once. The three times need not follow each other.
book-draughts-threefold-1 = Here is the position for the first time.
book-draughts-threefold-2 = The kings fly off.
book-draughts-threefold-3 = They come back. That is the second time.
book-draughts-threefold-4 = Off and back again: the third time. It is a draw.

book-draughts-twenty-five-moves = Twenty-five moves
book-draughts-twenty-five-moves-text = When each player has made 25 moves with kings only, and nothing was taken, the game is a draw. Every capture and every move of a man starts the count again.
book-draughts-twenty-five-moves-1 = From here, only the kings move.
book-draughts-twenty-five-moves-2 = 24 moves each, and nothing has been taken.
book-draughts-twenty-five-moves-3 = One more each makes 25. It is a draw.

book-draughts-sixteen-moves = Sixteen moves
book-draughts-sixteen-moves-text = A lone king faces three pieces, and at least one of them is a king. Each player has 16 more moves. If nobody has won by then, it is a draw. Moving a man does not restart this count.
book-draughts-sixteen-moves-1 = Three pieces against a lone king. The count begins.
book-draughts-sixteen-moves-2 = 15 moves each, and the black king is still free.
book-draughts-sixteen-moves-3 = One more each makes 16. It is a draw.

book-draughts-five-moves = Five moves
book-draughts-five-moves-text = A lone king faces one or two pieces, and at least one of them is a king. Each player has 5 more moves. If nobody has won by then, it is a draw. Nothing restarts this count.
book-draughts-five-moves-1 = Two kings against one. The count begins.
book-draughts-five-moves-2 = 4 moves each, and the black king is still free.
book-draughts-five-moves-3 = One more each makes 5. It is a draw.

book-draughts-shuffle = Twice on one square
book-draughts-shuffle-text = This is a house rule: it counts only if you choose it before the game. It is a draw when one king lands on the same square for the second time, with no capture and no move of a man in between.
book-draughts-shuffle-1 = The white king lands on 44.
book-draughts-shuffle-2 = It flies away.
book-draughts-shuffle-3 = It lands on 44 again. With this rule, it is a draw.

book-draughts-agreed-draw-1 = Each side has a king and a man, and neither can catch the other. A good time to offer a draw.

## At the table

book-draughts-notation = Writing moves
book-draughts-notation-text = The dark squares are numbered from 1 to 50, row by row, starting on Black's side. To write a move, give the square where it starts and the square where it ends.
book-draughts-notation-1 = 1 is on Black's back row, and 50 is on White's.
book-draughts-notation-2 = 32-28: a dash for a plain move.
book-draughts-notation-3 = 28x19: an x for a capture.

book-draughts-ambiguous = Which way round?
book-draughts-ambiguous-text = Two captures can start and end on the same squares, and take different pieces. Then say which one you mean: give every square where your piece lands.
book-draughts-ambiguous-1 = The king has two ways to reach 21.
book-draughts-ambiguous-2 = 39x30x8x21 takes the man on 24.
book-draughts-ambiguous-3 = 39x25x3x21 takes the man on 9 instead.

book-draughts-unreadable = That is not a move
book-draughts-unreadable-text = Type a move as two numbers, like 32-28 or 28x19. The numbers go from 1 to 50. You can also point at the piece, then at its square.
book-draughts-unreadable-1 = The board has no square 58.
book-draughts-unreadable-2 = 32-28 is a move.

book-draughts-touch-move-1 = White picks up the man on 31, then tries another.
book-draughts-touch-move-2 = That man was touched, so that man moves.

book-draughts-clock = The clock
book-draughts-clock-text = Your time runs only during your turn. 5+3 means five minutes each, and three more seconds for every move. If your time runs out, you lose.
book-draughts-clock-1 = White is far ahead. But if White's time runs out, Black wins.

book-draughts-resigning-1 = Black has one man against six pieces, and may resign.

book-draughts-ongoing-1 = It is Black's turn. Black can move, so the game goes on.

book-draughts-game-over-1 = Black is blocked, and has lost.
book-draughts-game-over-2 = Black tries one more move.
