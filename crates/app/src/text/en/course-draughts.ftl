## First steps

chapter-draughts-men = First steps

lesson-draughts-step = The step
page-draughts-step-1 = This is a man. It moves one square forward, on a slant.
idea-draughts-step = One square forward, on a slant: to the left or to the right.
why-draughts-step-back = A man goes back only to take.
why-draughts-step-right = One square at a time.
task-draughts-step-far = A black man! Jump over it to take it.
idea-draughts-step-far = Land on the empty square just behind it.
why-draughts-step-edge = At the edge, a man has only one way to go.
why-draughts-step-straight = Always on a slant.
why-draughts-step-taken = Two men never share a square.
task-draughts-step-two = Collect the stars with both men.

lesson-draughts-capture = The capture
page-draughts-capture-1 = To take a man, jump over it. The square behind it must be empty.
idea-draughts-capture = Find an enemy man next to yours, with an empty square just behind it.
task-draughts-capture-approach = Walk up to the black man, then take it.
why-draughts-capture-own = You never jump your own men.
why-draughts-capture-two = You cannot jump two men that touch.
why-draughts-capture-behind = You need an empty square to land on.
task-draughts-capture-find = Find a capture, and play it.

lesson-draughts-backward = Capturing backward
page-draughts-backward-1 = A man goes back only to take. Look behind you too!
idea-draughts-backward = Look behind your man too.
why-draughts-backward-step = Nothing to take, so no going back.

lesson-draughts-winning = How to win
page-draughts-winning-1 = Take the last piece, and you have won!
page-draughts-winning-2 = You also win if the other player cannot move. This black man is blocked.
idea-draughts-winning = Take the last piece, or leave it no move.
task-draughts-winning-last = Take the last black man.
task-draughts-winning-jump = You have Black. Take the last white man.
task-draughts-winning-shut = Block the black man.
task-draughts-winning-stuck = The black man is blocked. Play, and keep it blocked!
idea-draughts-winning-stuck = Move your other man.
why-draughts-winning-stuck = Black cannot move, so Black loses.
task-draughts-winning-corner = Block the black man.
task-draughts-winning-two = Block the black man in two moves.
idea-draughts-winning-two = Push it to the edge, then shut the door.
task-draughts-winning-other-side = Block the black man in two moves.
idea-draughts-winning-other-side = Push it to the edge, then shut the door.

lesson-draughts-setup = Setting up
page-draughts-setup-1 = A dark corner on your left, and twenty men each. Draw lots for White. White starts.
idea-draughts-setup = Four rows each, on the dark squares. White starts.
task-draughts-setup-count = Black should have twenty men. Point at the gap.
task-draughts-setup-missing = Three white men are missing. Point at the gaps.
task-draughts-setup-movers = Point at the white men that can move.
idea-draughts-setup-movers = Only the front row has room to move.
task-draughts-setup-theirs = It is White's turn. Play the arrow that is allowed.
why-draughts-setup-theirs = You move only your own men.
task-draughts-setup-first = Play any first move you like!
task-draughts-setup-starts = White has started. You have Black: your turn!

lesson-draughts-black = Playing Black
page-draughts-black-1 = Now you have Black. The board is turned round: your men are at the bottom.
idea-draughts-black = Your men are the black ones. They move just like the white ones.
task-draughts-black-block = Block the white man.
idea-draughts-black-block = Leave it nowhere to land.

## Taking and crowning

chapter-draughts-taking = Taking and crowning

lesson-draughts-compulsory = You must capture
page-draughts-compulsory-1 = If you can take, you must! No other move is allowed.
idea-draughts-compulsory = Look round each of your men, in front and behind.
task-draughts-compulsory-only = Play the only move that is allowed.
why-draughts-compulsory-free = No empty square behind the black man: nothing to take.
task-draughts-compulsory-who = Point at the white men that can take.
task-draughts-compulsory-behind = Play the only move that is allowed.
task-draughts-compulsory-crowd = A real game. Black has just taken a man. Take back!

lesson-draughts-multiple = Several at once
page-draughts-multiple-1 = If you can jump again, go on! You may even turn. It is all one move.
idea-draughts-multiple = After each jump, look again: can you jump once more?
task-draughts-multiple-two = Take them all in one move.
task-draughts-multiple-turn = Take them all in one move.
task-draughts-multiple-stop = Take, and do not stop halfway!
task-draughts-multiple-down = Take them all in one move.
task-draughts-multiple-count = Take as many men as you can.
why-draughts-multiple-count = Five men in one move!
task-draughts-multiple-ring = Take all four, and come back to where you began.
task-draughts-multiple-seven = Take them all in one move.

lesson-draughts-crowning = Crowning
page-draughts-crowning-1 = A man that stops on the far row becomes a king. A second man goes on top of it.
idea-draughts-crowning = End your move on the far row, at the very top.
task-draughts-crowning-jump = Crown a man with a capture.
task-draughts-crowning-rafle = Crown a man with a capture.
task-draughts-crowning-black-row = Black goes the other way. Point at each square where a black man is crowned.
idea-draughts-crowning-black-row = It is the row at the very bottom.
task-draughts-crowning-sneak = Reach the far row without being taken.

lesson-draughts-king = The flying king
page-draughts-king-1 = A king flies along a diagonal, as far as it likes, forward or back.
idea-draughts-king = Follow the diagonals, forward or back, as far as you like.
task-draughts-king-turn = Reach the star in two moves.
why-draughts-king-own = Even a king never jumps its own men.
task-draughts-king-crown = Crown your man, then collect the stars.

lesson-draughts-majority = Take the most
page-draughts-majority-1 = One man this way, two that way? You must take the most.
page-draughts-majority-2 = A king counts as one piece, like a man. If both ways take the same number, you choose.
idea-draughts-majority = Count the pieces on each road before you move.
task-draughts-majority-two = Take as many pieces as you can.
task-draughts-majority-less = Take as many pieces as you can.
task-draughts-majority-which-man = Take as many pieces as you can.
task-draughts-majority-king = The king, or two men? Take as many pieces as you can.
why-draughts-majority-king = Two pieces come before one, even a king.
task-draughts-majority-equal = One man on each side. Take the one that you like.
why-draughts-majority-equal = The same number, so you choose.
task-draughts-majority-fork = Take as many pieces as you can.
task-draughts-majority-choose = The man or the king? Take the better one.
why-draughts-majority-choose = A king is worth about three men.

## The finer rules

chapter-draughts-kings = The finer rules

lesson-draughts-king-capture = The king captures
page-draughts-king-capture-1 = A king takes from far away. It flies over one piece, and lands on any empty square behind it.
page-draughts-king-capture-2 = If one of those squares lets it take again, it must land there and go on.
page-draughts-king-capture-3 = Two roads may end on the same square: this king gets to 30 by 26 and 48, or by 21 and 43. Give each landing to show which you mean.
idea-draughts-king-capture = Pick the landing square from which you can take again.
task-draughts-king-capture-far = Take the black man.
task-draughts-king-capture-landings = Mark every square where the king may land.
task-draughts-king-capture-corner = Take them all in one move.
task-draughts-king-capture-three = Take them all in one move.
task-draughts-king-capture-man-first = King or man? Take as many pieces as you can.
task-draughts-king-capture-five = Take them all in one move.

lesson-draughts-far-row = Only passing through
page-draughts-far-row-1 = This man lands on the far row, but it must jump on. It was only passing through, so it stays a man.
idea-draughts-far-row = Follow the capture to its very end. Where does the man stop?
task-draughts-far-row-through = Take both men, and see what yours becomes.
task-draughts-far-row-no = White must capture. Will the man be crowned?
why-draughts-far-row-no = It must jump on, so it stays a man.
task-draughts-far-row-yes = White must capture. Will the man be crowned?
why-draughts-far-row-yes = It stops on the far row. From its next move, it plays as a king.
task-draughts-far-row-stop = May the man stop on the far row, to be crowned?
task-draughts-far-row-twice = White must capture. Will the man be crowned?
why-draughts-far-row-twice = It touches the far row, comes down, and ends on it again.
task-draughts-far-row-choose = Both captures take the same number. Choose the one that crowns.

lesson-draughts-no-huffing = No huffing
page-draughts-no-huffing-1 = Long ago, a man that forgot to take was removed: it was “huffed”. No longer. At a club, your opponent chooses: you take after all, or your move stands. Here, the move is refused.
page-draughts-no-huffing-2 = So a gift cannot be refused. The finest moves in draughts start that way: give one, take two!
idea-draughts-no-huffing = Nobody may skip a capture. So you can make Black take!
task-draughts-no-huffing-forgot = At a club, Black forgets this capture. What happens?
why-draughts-no-huffing-forgot = No man is removed. The player who was wronged decides.
task-draughts-no-huffing-dodge = Taking would cost you your man. May you play this instead?
task-draughts-no-huffing-forced = Black has no choice. Mark the square where the black man must land.
task-draughts-no-huffing-gift = Give one man, then take two.
task-draughts-no-huffing-gift-two = Give one man, then take two.

lesson-draughts-test-rules = Test: the rules
page-draughts-test-rules-1 = This time nobody tells you which rule it is about. Look in front, behind, and far away.
idea-draughts-test-rules = Must you take? Which way takes the most? Can you crown, or win?
task-draughts-test-rules-one = Your move!
why-draughts-test-rules-one = A man takes backward too.
task-draughts-test-rules-two = Your move!
why-draughts-test-rules-two = You must take the most.
task-draughts-test-rules-three = Win in one move.
task-draughts-test-rules-four = Your move!
why-draughts-test-rules-four = It only passed the far row, so it stays a man.
task-draughts-test-rules-five = Win in one move.

## Playing well

chapter-draughts-game = Playing well

lesson-draughts-safety = Staying safe
page-draughts-safety-1 = Black attacks your man. Close the gap behind it, and there is nowhere to land. Men are strong together.
idea-draughts-safety = A man is safe when an attacker has no empty square to land on.
task-draughts-safety-close = Black wants to take this man. Save it.
task-draughts-safety-loose = Which white man could Black take?
task-draughts-safety-step = One step loses your man. Play the other.
task-draughts-safety-crowd = Find the threat, and stop it.

lesson-draughts-exchange = The exchange
page-draughts-exchange-1 = Give one man, take one back: that is an exchange. It makes room, or gets rid of a man that bothers you.
idea-draughts-exchange = Offer a man that another of yours can avenge.
task-draughts-exchange-column = Give one man, and take one back.
task-draughts-exchange-edge = Give one man, and take one back.
task-draughts-exchange-back = Exchange, by taking backward.
task-draughts-exchange-game = A real game. Exchange the white man in the centre.
task-draughts-exchange-win = Here an exchange leaves Black without a good move. Find it.

lesson-draughts-formations = First formations
page-draughts-formations-1 = Three men in a line make a column. The first can be given, the second takes back, and the third holds firm.
page-draughts-formations-2 = A pyramid has columns both ways, and holds the centre. Keep the middle man of your back row at home: it guards against kings.
idea-draughts-formations = Men that touch along a diagonal protect each other.
task-draughts-formations-find = Point at the three white men of the column.
task-draughts-formations-column = Complete a column of three.
task-draughts-formations-pyramid = Complete the pyramid.
idea-draughts-formations-pyramid = Its base needs three men.
task-draughts-formations-base = Which white man should stay at home the longest?
idea-draughts-formations-base = It is in the middle of your back row.
task-draughts-formations-use = Use your column for an exchange.

lesson-draughts-lunette = The fork
page-draughts-lunette-1 = Two men have a gap between them. Step in: you attack both, and only one can flee. That is a fork.
page-draughts-lunette-2 = But look first! You will have to take, and the other player may have set a trap.
idea-draughts-lunette = Find two men with one empty square between them, and nothing behind either.
task-draughts-lunette-first = Slip between two men, and win one.
task-draughts-lunette-left = Slip between two men, and win one.
task-draughts-lunette-middle = Slip between two men, and win one.
task-draughts-lunette-crowd = Slip between two men, and win one.

lesson-draughts-breakthrough = The breakthrough
page-draughts-breakthrough-1 = A king is worth about three men. So give one to pull the guard aside, and run through with another.
idea-draughts-breakthrough = Which man guards the way? A gift will pull it aside.
task-draughts-breakthrough-guard = Give, then go through and crown.
task-draughts-breakthrough-corner = Give, then go through and crown.
task-draughts-breakthrough-wall = Give, then go through and crown.
task-draughts-breakthrough-edge = Give, then go through and crown.

## First combinations

chapter-draughts-combinations = First combinations

lesson-draughts-coup-direct = The coup direct
page-draughts-coup-direct-1 = Give one, take two! Black must take your gift, and lands just where you can start a long capture. That is the coup direct.
idea-draughts-coup-direct = Give a man so that the one who takes it lands right in front of yours.
task-draughts-coup-direct-column = Give one man, then take two.
task-draughts-coup-direct-edge = Give one man, then take three.
task-draughts-coup-direct-right = Give one man, then take two.
task-draughts-coup-direct-backward = Give one man, then take two.
task-draughts-coup-direct-crowd = Give one man, then take three.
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

lesson-draughts-majority-shot = Forced to take most
page-draughts-majority-shot-1 = Your opponent must take the most, too. Offer a small capture and a big one: you know which will be played, and where it ends.
idea-draughts-majority-shot = Offer two captures. The bigger one is forced: where does it end?
task-draughts-majority-shot-first = Make the other side take the most, then strike.
task-draughts-majority-shot-second = Make the other side take the most, then strike.
task-draughts-majority-shot-third = Make the other side take the most, then strike.
task-draughts-majority-shot-fourth = Make the other side take the most, then strike.

lesson-draughts-free-move = The free move
page-draughts-free-move-1 = Black attacks, so Black's next move must be that capture. You have one move for free: use it to prepare a bigger one!
idea-draughts-free-move = Do not defend. The capture is forced: get ready for a bigger one.
task-draughts-free-move-first = You are attacked. Use your free move, then take more.
task-draughts-free-move-second = You are attacked. Use your free move, then take more.
task-draughts-free-move-third = You are attacked. Use your free move, then take more.
task-draughts-free-move-fourth = You are attacked. Use your free move, then take more.

lesson-draughts-collage = The stick move
page-draughts-collage-1 = Black attacks two men. Stick a third against a black man! Black must take the two, and then your third man strikes. The French call it a collage.
idea-draughts-collage = Put a man right against an enemy. It cannot be taken while a bigger capture is on.
task-draughts-collage-first = Two of your men are attacked. Stick another to the enemy!
task-draughts-collage-second = Two of your men are attacked. Stick another to the enemy!
task-draughts-collage-third = Two of your men are attacked. Stick another to the enemy!
task-draughts-collage-fourth = Two of your men are attacked. Stick another to the enemy!

lesson-draughts-envoi-a-dame = The envoi à dame
page-draughts-envoi-a-dame-1 = Here you send a black man to be crowned, on purpose! A king must capture too. One more gift pulls it across the board, into your trap.
idea-draughts-envoi-a-dame = Let Black crown. Then give the new king a man, to bring it where you want.
task-draughts-envoi-a-dame-finish = Black has just crowned. Lure the king, and take it.
task-draughts-envoi-a-dame-whole = Send Black to be crowned, lure the king, then take it.
task-draughts-envoi-a-dame-left = Send Black to be crowned, lure the king, then take it.
task-draughts-envoi-a-dame-long = Send Black to be crowned, lure the king, then take it.
task-draughts-envoi-a-dame-all = Send Black to be crowned, lure the king, then take it.

lesson-draughts-test-shots = Test: combinations
page-draughts-test-shots-1 = In a game, nobody tells you which trick is there. Try every gift in your head, and follow the captures to the end.
idea-draughts-test-shots = Try each gift. Where does the taker land? What can you take then?
task-draughts-test-shots-one = Play and win.
why-draughts-test-shots-one = A coup direct.
task-draughts-test-shots-two = Play and win.
why-draughts-test-shots-two = A fork.
task-draughts-test-shots-three = Play and win.
why-draughts-test-shots-three = A free move.
task-draughts-test-shots-four = Play and win.
why-draughts-test-shots-four = A stick move.
task-draughts-test-shots-five = Play and win.
why-draughts-test-shots-five = A coup de mazette.

## Famous combinations

chapter-draughts-famous = Famous combinations

lesson-draughts-coup-philippe = The coup Philippe
page-draughts-coup-philippe-1 = First an exchange pulls away the black man behind the centre. Then one more gift, and your capture runs through the gap.
idea-draughts-coup-philippe = Clear two men away with two gifts. A third gift starts your capture.
task-draughts-coup-philippe-finish = Finish the combination.
task-draughts-coup-philippe-whole = Play the coup Philippe.
task-draughts-coup-philippe-black = Play the coup Philippe.
task-draughts-coup-philippe-centre = Play the coup Philippe.

lesson-draughts-coup-royal = The coup royal
page-draughts-coup-royal-1 = An exchange on the left lets Black take three men. The taker lands before your two men on the right, and you sweep the board!
idea-draughts-coup-royal = Exchange on the left. It opens a capture of three, which ends in front of your man on the right.
task-draughts-coup-royal-finish = Finish the combination.
task-draughts-coup-royal-whole = Play the coup royal.
task-draughts-coup-royal-black = Play the coup royal.
task-draughts-coup-royal-crowd = Play the coup royal.

lesson-draughts-coup-de-l-express = The coup de l'express
page-draughts-coup-de-l-express-1 = Four gifts in a row, like the coaches of a train. They bring two black men from the edge onto your road, and you ride to a crown.
idea-draughts-coup-de-l-express = Pull both men off the edge, then bring each onto the road of your capture.
task-draughts-coup-de-l-express-finish = Finish the combination.
task-draughts-coup-de-l-express-whole = Play the coup de l'express.
task-draughts-coup-de-l-express-black = Play the coup de l'express.
task-draughts-coup-de-l-express-crowd = Play the coup de l'express.

lesson-draughts-coup-de-talon = The coup de talon
page-draughts-coup-de-talon-1 = “Talon” means heel. You take backward, like a kick of the heel. That opens a trapdoor: a black man must jump in, and your capture begins.
idea-draughts-coup-de-talon = Give a man, and take it back backward. The square that you leave is a trapdoor.
task-draughts-coup-de-talon-finish = Finish the combination.
task-draughts-coup-de-talon-whole = Play the coup de talon.
task-draughts-coup-de-talon-black = Play the coup de talon.
task-draughts-coup-de-talon-crowd = Play the coup de talon.

lesson-draughts-turkish = The Turkish stroke
page-draughts-turkish-1 = The pieces that you jump stay on the board until your move is over. They are still in the way, and none may be jumped twice.
page-draughts-turkish-2 = The black king jumps four men, and is stuck: a man that it has jumped is still in the way. Then you take the king! That is the Turkish stroke.
idea-draughts-turkish = Taken pieces stay until the move ends, and none is jumped twice.
task-draughts-turkish-when = When do the jumped pieces leave the board?
why-draughts-turkish-when = Until then, they are still in the way.
task-draughts-turkish-twice = The king jumps one man, then turns back over it to take the other. Is that legal?
task-draughts-turkish-count = How many men can the king take?
why-draughts-turkish-count = After four, a man that it has jumped is still in the way.
task-draughts-turkish-first = Play the Turkish stroke: let the king take four men, then take it.
idea-draughts-turkish-first = Set up the picture from the lesson: one man is not yet in its place.
task-draughts-turkish-second = Play the Turkish stroke: let the king take four men, then take it.
idea-draughts-turkish-second = Give the king a longer capture, one that ends next to your man.
task-draughts-turkish-third = Play the Turkish stroke: let the king take four men, then take it.
idea-draughts-turkish-third = Give the king a longer capture, one that ends next to your man.

## Winning the ending

chapter-draughts-endings = Winning the ending

lesson-draughts-opposition = The opposition
page-draughts-opposition-1 = Two men stand face to face, one square apart. Whoever must move is taken. Arrive last, and you have the opposition.
idea-draughts-opposition = Stand face to face with the other man, one empty square between you.
task-draughts-opposition-face = Take the opposition, and win.
task-draughts-opposition-edge = Take the opposition, and win.
task-draughts-opposition-far = Take the opposition, and win.
task-draughts-opposition-two = Two against two. Take the opposition twice.

lesson-draughts-kings-against-men = Kings against men
page-draughts-kings-against-men-1 = A king beats a few men if it stops them from crowning. Put it on a diagonal that they must cross, and wait.
idea-draughts-kings-against-men = Hold a diagonal that the men must cross, and take them as they step on it.

lesson-draughts-king-traps = Catching a king
page-draughts-king-traps-1 = A king is fast, but it must capture like any piece. Near a corner it has few squares to land on, and you can wait for it there.
idea-draughts-king-traps = Give a piece so that the black king lands on your diagonal.
idea-draughts-king-traps-long-diagonal = The black king has only one diagonal. Wait at its far end.

## At the club

chapter-draughts-club = At the club

lesson-draughts-board = The numbered squares
page-draughts-board-1 = The board has 100 squares, but you play only on the 50 dark ones. Each has a number, from 1 at the top to 50 at the bottom.
page-draughts-board-2 = To write a move, give its two numbers: 32-28. A capture takes an x instead: 28x19.
idea-draughts-board = Five numbers to a row, from the top left, as you read a book.
task-draughts-board-dark = Where do the pieces stand?
why-draughts-board-dark = The light squares are never used.
task-draughts-board-row = Mark the five squares of the top row.

lesson-draughts-touch-move = Touch-move
page-draughts-touch-move-1 = In a serious game, if you touch a piece you must move it. So think first, with your hands still. To set a piece straight, first say “I adjust”.
idea-draughts-touch-move = A piece that you touch must move, if it can.
task-draughts-touch-move-adjust = A man is not quite on its square. What do you say before you touch it?
why-draughts-touch-move-adjust = Said first, it lets you touch a piece without moving it.
task-draughts-touch-move-stuck = You touch a man that cannot move. May you play another?
why-draughts-touch-move-stuck = The rule binds only a piece that can move.
task-draughts-touch-move-capture = You touched the man on 45. Is this move legal?

lesson-draughts-draws = Draws
page-draughts-draws-1 = Sometimes nobody can win. It is a draw if both players agree, if the same position comes up three times, or after 25 moves each with only kings moving and nothing taken.
page-draughts-draws-2 = A lone king is hard to catch. With a king and two more pieces you get 16 moves to do it. With a king and one piece at most, only 5.
page-draughts-draws-3 = Some families add a house rule: a draw as soon as one king lands on the same square twice. It is off unless you choose it.
idea-draughts-draws = Three times the same position. 25 moves of kings. 16 or 5 moves against a lone king.
task-draughts-draws-repeat = Your king has been going from 49 to 44 and back. Bring a position back for the third time.
task-draughts-draws-kings = Only kings move, and nothing is taken. After how many moves each is it a draw?
why-draughts-draws-kings = 25 moves each, with only kings moving.
task-draughts-draws-man = After twenty of those moves, a man steps forward. What happens to the count?
why-draughts-draws-man = A man's move or a capture starts the count again.
task-draughts-draws-three = How many moves has White got to win this?
why-draughts-draws-three = Three pieces against a lone king: 16 moves.
task-draughts-draws-two = How many moves has White got to win this?
why-draughts-draws-two = Two pieces against a lone king: only 5 moves.

lesson-draughts-club = Your first club game
page-draughts-club-1 = Each player has their own time. Move, then press the clock with the same hand. Run out of time and you lose. You may also resign. Win or lose, shake hands!
page-draughts-club-2 = Write both players' moves on your score sheet: 1. 32-28 19-23 2. 28x19 14x23. A win is written 2-0, and a draw 1-1.
page-draughts-club-3 = Here the referee counts for you. At a club, you must notice a repetition or a finished count yourself. Call the arbiter: your sheet is the proof.
idea-draughts-club = Move, press the clock, write. In any doubt, call the arbiter.
task-draughts-club-hand = Which hand presses the clock?
why-draughts-club-hand = That way, nobody presses it before the move is made.
task-draughts-club-flag = White runs out of time. What is the result?
why-draughts-club-flag = Out of time is lost, even with more pieces.
task-draughts-club-sheet = Whose moves do you write down?
why-draughts-club-sheet = With both, the game can be played again, and a draw proved.
task-draughts-club-read = The sheet says 2. 28x19 14x23. Play Black's move.
idea-draughts-club-read = The first number is the man, the second where it lands.
task-draughts-club-third = The kings go to and fro. Bring the position back for the third time.
idea-draughts-club-third = Take your king back to 3.
task-draughts-club-claim = The position is back for the third time, and your opponent disagrees. What do you do?
why-draughts-club-claim = The arbiter checks it on the score sheets.

## Answers to choose from

phrase-on-dark = On the dark squares
phrase-on-light = On the light squares
phrase-on-all = On all of them
phrase-white-wins = White has won
phrase-is-draw = It is a draw
phrase-man-removed = You remove that man
phrase-piece-stays = After the last jump
phrase-piece-goes = One by one, as you jump
phrase-say-adjust = “I adjust”
phrase-say-huff = “I huff”
phrase-say-no-word = Nothing
phrase-back-to-zero = It goes back to zero
phrase-keeps-counting = It goes on
phrase-you-choose = You choose: Black takes after all, or the move stands
phrase-hand-that-moved = The hand that moved
phrase-free-hand = The other hand
phrase-black-wins = Black has won
phrase-my-moves = Only mine
phrase-every-move = Both players'
phrase-tell-arbiter = Call the arbiter, and show my sheet
phrase-pack-up = Put the pieces away
