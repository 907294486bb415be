## Men and board

chapter-draughts-men = Men and board

lesson-draughts-step = The step
page-draughts-step-1 = This is a man. It moves one square forward, on a slant. It never steps back.
idea-draughts-step = One square forward, on a slant: to the left or to the right.
why-draughts-step-edge = At the edge, a man has only one way to go.
task-draughts-step-two = Two men, four stars. Which man goes where?

lesson-draughts-board = The numbered squares
page-draughts-board-1 = The board has 100 squares, but you play only on the 50 dark ones. Each has a number, from 1 at the top to 50 at the bottom.
page-draughts-board-2 = To write a move, give its two numbers: 32-28. A capture takes an x instead: 28x19.
idea-draughts-board = Five numbers to a row, from the top left, as you read a book.
task-draughts-board-dark = Where do the pieces stand?
task-draughts-board-row = Mark the five squares of the top row.

lesson-draughts-setup = Setting up
page-draughts-setup-1 = Each player has a dark corner on the left, and twenty men on four rows. Draw lots to see who has White. White starts, then you take turns.
idea-draughts-setup = Four rows each, and two empty rows between them.
task-draughts-setup-count = How many men has each player?
task-draughts-setup-missing = Three white men are missing. Mark their squares.
task-draughts-setup-starts = Who plays first?
task-draughts-setup-movers = Mark every white man that can move.
task-draughts-setup-theirs = It is White's turn. Is this move legal?
task-draughts-setup-first = Play any first move you like!

## Capturing

chapter-draughts-taking = Capturing

lesson-draughts-capture = The capture
page-draughts-capture-1 = To take a piece, jump over it onto the empty square just behind. The piece leaves the board.
idea-draughts-capture = Find a black man next to yours, with an empty square just behind it.
task-draughts-capture-approach = Walk up to the black man, then take it.
task-draughts-capture-find = Find a capture, and play it.

lesson-draughts-backward = Capturing backward
page-draughts-backward-1 = A man never steps back. But it may jump back to take a piece!
idea-draughts-backward = Look behind your man too.

lesson-draughts-compulsory = You must capture
page-draughts-compulsory-1 = If you can take, you must. No other move is allowed, even one that you like better.
idea-draughts-compulsory = Look round each of your men, in front and behind.
task-draughts-compulsory-only = Play the only move that is allowed.
why-draughts-compulsory-free = There is no empty square behind the man on 29, so nothing can be taken.
task-draughts-compulsory-who = Mark every white man that can capture.
task-draughts-compulsory-behind = Play the only move that is allowed.
task-draughts-compulsory-crowd = A real game. Black has just taken a man. Take back!

lesson-draughts-multiple = Several at once
page-draughts-multiple-1 = If you can jump again from where you land, you go on, and you may turn corners. It all counts as one move.
idea-draughts-multiple = After each jump, look again: can you jump once more?
task-draughts-multiple-two = Take them all in one move.
task-draughts-multiple-turn = Take them all in one move.
task-draughts-multiple-down = Take them all in one move.
task-draughts-multiple-count = How many men does White take?
task-draughts-multiple-ring = Take all four, and come back to where you began.
task-draughts-multiple-seven = Take them all in one move.

lesson-draughts-majority = Take the most
page-draughts-majority-1 = When there are several captures, you must play the one that takes the most pieces. Here, two beats one.
page-draughts-majority-2 = A king, the double piece, counts as one like any other. If two captures take as many, you choose.
idea-draughts-majority = Count the pieces on each road before you move.
task-draughts-majority-two = Play the capture that takes the most.
task-draughts-majority-which-man = Play the capture that takes the most.
why-draughts-majority-equal = One piece either way, so you choose.
task-draughts-majority-fork = Play the capture that takes the most.
task-draughts-majority-choose = Both captures take one piece. Choose the better one.
why-draughts-majority-choose = A king is worth about three men.

lesson-draughts-no-huffing = No huffing
page-draughts-no-huffing-1 = Long ago, a man that forgot to take was removed: it was “huffed”. That rule is gone. Today the move is taken back, and the capture is played.
page-draughts-no-huffing-2 = Why? With huffing, you could dodge a trap by giving up one man. Without it, a gift cannot be refused. The best moves in draughts start that way.
idea-draughts-no-huffing = Nobody may skip a capture. So you can make Black take!
task-draughts-no-huffing-forgot = Black tries another move instead of this capture. What happens?
task-draughts-no-huffing-dodge = Taking on 22 would cost you your man. May you play this instead?
task-draughts-no-huffing-forced = Black has no choice. Mark the square where the black man must land.
task-draughts-no-huffing-gift = Give one man, then take two.
task-draughts-no-huffing-gift-two = Give one man, then take two.

## The king

chapter-draughts-kings = The king

lesson-draughts-crowning = Crowning
page-draughts-crowning-1 = A man that ends its move on the far row is crowned. A second man goes on top of it: now it is a king.
idea-draughts-crowning = End your move on the far row, at the very top.
task-draughts-crowning-jump = Crown a man with a capture.
task-draughts-crowning-rafle = Crown a man with a capture.
task-draughts-crowning-black-row = Black goes the other way. Mark the row where black men are crowned.
task-draughts-crowning-sneak = Reach the far row, and never stop where Black can take you.

lesson-draughts-far-row = Only passing through
page-draughts-far-row-1 = This man lands on the far row, but it must jump on. It was only passing through, so it stays a man.
idea-draughts-far-row = Follow the capture to its very end. Where does the man stop?
task-draughts-far-row-through = Take both men, and see what yours becomes.
task-draughts-far-row-no = White must capture. Will the man be crowned?
why-draughts-far-row-no = It must go on from 2 to 13.
task-draughts-far-row-yes = White must capture. Will the man be crowned?
why-draughts-far-row-yes = It stops on 2. It may fly as a king from its next move.
task-draughts-far-row-stop = May the man stop on the far row, to be crowned?
task-draughts-far-row-twice = White must capture. Will the man be crowned?
why-draughts-far-row-twice = It passes 2, comes down to 13, and ends on 4.
task-draughts-far-row-choose = Two captures take as many. Choose the one that crowns.

lesson-draughts-king = The flying king
page-draughts-king-1 = A king flies along a diagonal as far as it likes, forward or backward.
idea-draughts-king = Follow the diagonals, forward or back, as far as you like.
task-draughts-king-turn = Reach the star in two moves.
task-draughts-king-crown = Crown your man, then collect the stars.

lesson-draughts-king-capture = The king captures
page-draughts-king-capture-1 = A king takes from far away. It flies over one piece, and lands on any empty square behind it.
page-draughts-king-capture-2 = If one of those squares lets it take again, it must land there and go on.
page-draughts-king-capture-3 = Two roads may end on the same square: this king gets to 30 by 26 and 48, or by 21 and 43. Point at each landing to show which you mean.
idea-draughts-king-capture = Pick the landing square from which you can take again.
task-draughts-king-capture-far = Take the black man.
task-draughts-king-capture-landings = Mark every square where the king may land.
task-draughts-king-capture-corner = Take them all in one move.
task-draughts-king-capture-three = Take them all in one move.
task-draughts-king-capture-man-first = King or man? Play the capture that takes the most.
task-draughts-king-capture-five = Take them all in one move.

lesson-draughts-turkish = The Turkish stroke
page-draughts-turkish-1 = The pieces that you jump stay on the board until your move is over. They are still in the way, and none may be jumped twice.
page-draughts-turkish-2 = The black king has jumped four men, and is stuck: 43 is still there, behind 38. Then 38 takes the king! This trap is the Turkish stroke.
idea-draughts-turkish = Taken pieces stay until the move ends, and none is jumped twice.
task-draughts-turkish-when = When do the jumped pieces leave the board?
task-draughts-turkish-twice = The king jumps 23, then turns back to take 41. Is that legal?
task-draughts-turkish-count = How many men can the king take?
why-draughts-turkish-count = The man on 8 has been jumped, but it still stands behind 13.
task-draughts-turkish-first = Play the Turkish stroke: let the king take four men, then take it.
idea-draughts-turkish-first = Set up the picture from the lesson: one man is not yet in its place.
task-draughts-turkish-second = Play the Turkish stroke: let the king take four men, then take it.
idea-draughts-turkish-second = Give the king a longer capture, one that ends next to your man.
task-draughts-turkish-third = Play the Turkish stroke: let the king take four men, then take it.
idea-draughts-turkish-third = Give the king a longer capture, one that ends next to your man.

## The end of the game

chapter-draughts-results = The end of the game

lesson-draughts-winning = Winning, and blocking
page-draughts-winning-1 = You win when you take the other player's last piece.
page-draughts-winning-2 = You also win when the other player cannot move. This black man cannot step, and cannot jump. It is blocked.
page-draughts-winning-3 = A player may also resign, or run out of time if there is a clock. Win or lose, shake hands!
idea-draughts-winning = Black loses with no piece left, or with no move left.
task-draughts-winning-stuck = Black is to move. How does the game stand?
why-draughts-winning-stuck = No move means a loss. Draughts has no stalemate.
task-draughts-winning-jump = Black is to move. How does the game stand?
why-draughts-winning-jump = The black man can jump to 44.
task-draughts-winning-shut = Win by blocking Black.
task-draughts-winning-corner = Win by blocking Black.
task-draughts-winning-two = Win in two moves, by blocking Black.
task-draughts-winning-other-side = Win in two moves, by blocking Black.

lesson-draughts-draws = Draws
page-draughts-draws-1 = Sometimes nobody can win. It is a draw if both players agree, if the same position comes up three times, or after 25 moves each with only kings moving and nothing taken.
page-draughts-draws-2 = A lone king is hard to catch. With a king and two more pieces you get 16 moves to do it. With a king and one piece at most, only 5.
page-draughts-draws-3 = Some families add a house rule: a draw as soon as one king lands on the same square twice. It is off unless you choose it.
idea-draughts-draws = Three times the same position. 25 moves of kings. 16 or 5 moves against a lone king.
task-draughts-draws-repeat = Your king has been going from 49 to 44 and back. Bring a position back for the third time.
task-draughts-draws-kings = Only kings move, and nothing is taken. After how many moves each is it a draw?
task-draughts-draws-man = After twenty of those moves, a man steps forward. What happens to the count?
task-draughts-draws-three = How many moves has White got to win this?
task-draughts-draws-two = How many moves has White got to win this?

lesson-draughts-touch-move = Touch-move
page-draughts-touch-move-1 = In a serious game, if you touch a piece you must move it. So think first, with your hands still. To set a piece straight, first say “I adjust”.
idea-draughts-touch-move = A piece that you touch must move, if it can.
task-draughts-touch-move-adjust = A man is not quite on its square. What do you say before you touch it?
task-draughts-touch-move-stuck = You touch a man that cannot move. May you play another?
task-draughts-touch-move-capture = You touched the man on 45. Is this move legal?

## First combinations

chapter-draughts-combinations = First combinations

lesson-draughts-safety = Staying safe
page-draughts-safety-1 = The black man cannot take yours: there is nowhere to land. Men are strong when they stay together.
idea-draughts-safety = A man is safe when an attacker has no empty square to land on.
task-draughts-safety-close = Black wants to take the man on 28. Save it.
task-draughts-safety-loose = Which white man could Black take?
task-draughts-safety-step = One step loses your man. Play the other.
task-draughts-safety-crowd = Find the threat, and stop it.

lesson-draughts-coup-direct = The coup direct
page-draughts-coup-direct-1 = Give one, take two! Black must take your gift, and lands just where you can start a long capture. That is the coup direct.
idea-draughts-coup-direct = Give a man so that the black one lands right in front of yours.
task-draughts-coup-direct-column = Give one man, then take two.
task-draughts-coup-direct-edge = Give one man, then take two.
task-draughts-coup-direct-right = Give one man, then take two.
task-draughts-coup-direct-backward = Give one man, then take two.
task-draughts-coup-direct-crowd = Give one man, then take two.
task-draughts-coup-direct-three = A bigger gift: give three men, then take three and crown.

lesson-draughts-coup-de-mazette = The coup de mazette
page-draughts-coup-de-mazette-1 = Three black men stand in a line in front of yours. Lure the middle one away with a gift, and you jump through the gap.
page-draughts-coup-de-mazette-2 = Often a first gift builds the line, and a second opens it. “Mazette” is an old French word for a beginner: they all fall for it once!
idea-draughts-coup-de-mazette = Line up three black men in front of yours. Then lure the middle one away.
task-draughts-coup-de-mazette-pierce = The line is ready. Open it, and take two men.
task-draughts-coup-de-mazette-pierce-again = Open the line, and go all the way to a crown.
task-draughts-coup-de-mazette-whole = Build the line, open it, then take three men.
task-draughts-coup-de-mazette-right = Build the line, open it, then take three men.
task-draughts-coup-de-mazette-opening = A real game. You have just given a first man. Finish the combination!

lesson-draughts-envoi-a-dame = The envoi à dame
page-draughts-envoi-a-dame-1 = Here you send a black man to be crowned, on purpose! A king must capture too. One more gift pulls it across the board, into your trap.
idea-draughts-envoi-a-dame = Let Black crown. Then give the new king a man, to bring it where you want.
task-draughts-envoi-a-dame-finish = Black has just crowned. Lure the king, and take it.
task-draughts-envoi-a-dame-whole = Send Black to be crowned, lure the king, then take it.
task-draughts-envoi-a-dame-left = Send Black to be crowned, lure the king, then take it.
task-draughts-envoi-a-dame-long = Send Black to be crowned, lure the king, then take it.
task-draughts-envoi-a-dame-all = Send Black to be crowned, lure the king, then take it.

## Winning the ending

chapter-draughts-endings = Winning the ending

lesson-draughts-king-traps = Catching a king
page-draughts-king-traps-1 = A king is fast, but it must capture like any piece. Near a corner it has few squares to land on, and you can wait for it there.
idea-draughts-king-traps = Give a piece so that the black king lands on your diagonal.
idea-draughts-king-traps-long-diagonal = The black king has only one diagonal. Wait at its far end.

lesson-draughts-kings-against-men = Kings against men
page-draughts-kings-against-men-1 = A king beats a few men if it stops them from crowning. Put it on a diagonal that they must cross, and wait.
idea-draughts-kings-against-men = Hold a diagonal that the men must cross, and take them as they step on it.

## Answers to choose from

phrase-on-dark = On the dark squares
phrase-on-light = On the light squares
phrase-on-all = On all of them
phrase-white-starts = White
phrase-black-starts = Black
phrase-white-wins = White has won
phrase-is-draw = It is a draw
phrase-goes-on = The game goes on
phrase-man-removed = You remove that man
phrase-move-replayed = Black takes the move back, and captures
phrase-piece-stays = After the last jump
phrase-piece-goes = One by one, as you jump
phrase-say-adjust = “I adjust”
phrase-say-huff = “I huff”
phrase-say-no-word = Nothing
phrase-back-to-zero = It goes back to zero
phrase-keeps-counting = It goes on
