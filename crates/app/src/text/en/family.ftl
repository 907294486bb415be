## Small games

small-games = Small games
small-chess-first-capture = First to capture
small-chess-first-capture-goal = Two rooks each. The first to take a piece wins.
small-chess-four-against-four = Four against four
small-chess-four-against-four-goal = Four pieces each. The first to take three wins.
small-chess-pawn-war = Pawn war
small-chess-pawn-war-goal = The first to get a pawn to the far side wins.
small-chess-queen-and-pawns = Queen against 8 pawns
small-chess-queen-and-pawns-goal = The queen must take six pawns. The pawns win if one gets to the far side, or takes the queen.
small-chess-rook-and-pawns = Rook against 5 pawns
small-chess-rook-and-pawns-goal = The rook must take three pawns. The pawns win if one gets to the far side, or takes the rook.
small-chess-bishop-and-pawns = Bishop against 3 pawns
small-chess-bishop-and-pawns-goal = The bishop must take two pawns. The pawns win if one gets to the far side, or takes the bishop.
small-chess-take-five = First to take five
small-chess-take-five-goal = All the pieces but the kings. The first to take five wins.
small-chess-kings-and-pawns = Kings and pawns
small-chess-kings-and-pawns-goal = The first to get a pawn to the far side wins. Look after your king!
small-draughts-first-capture = First to capture
small-draughts-first-capture-goal = The first to take a man wins.
small-draughts-five-against-five = Five against five
small-draughts-five-against-five-goal = Five men each. The first to take three wins.
small-draughts-first-to-crown = First to crown
small-draughts-first-to-crown-goal = The first to make a king wins.
small-draughts-king-and-men = A king against 4 men
small-draughts-king-and-men-goal = The king must take every man. The men win if one is crowned, or takes the king.

small-side = { $side ->
    [white] White
   *[black] Black
}
small-took-all = { small-side } has taken every piece.
small-took-enough = { $count ->
    [one] { small-side } made the first capture.
   *[other] { small-side } has taken { $count } { $game ->
        [chess] pieces
       *[draughts] men
    }, which was the goal.
}
small-promoted = { $game ->
    [chess] { small-side } got a pawn to the far side.
   *[draughts] { small-side } has made a king.
}
small-no-move = The side to move is stuck, so the game is a draw.
small-your-side = I play { small-side }
small-won = Won
small-do-opponent = opponent
small-no-such-game = There is no small game “{ $id }”. These are: { $ids }.
small-lost = After that, the other side can win whatever you do.
small-lost-at-once = That would win the game.
small-costly = You would not get enough back.
small-reaches-goal = { $moves ->
    [one] It wins the game!
   *[other] It wins in { $moves } moves, whatever the other side does.
}
small-stops-goal = The other side was about to win, and this stops it.
small-nears-goal = It gets nearer to the far side.
small-no-advice = The computer judges only whole games, and this is a small game.
help-mini = Play a small game: a few pieces, and a goal that is soon reached
help-mini-id = The id of a small game, such as pawn-war
help-mini-list = List the small games, one a line, id first

## The ladder

character = { $level ->
    [1] Pip the chick
    [2] Nib the mouse
    [3] Hop the rabbit
    [4] Rusty the fox
    [5] Bruno the bear
    [6] Luna the wolf
    [7] Otto the owl
   *[8] Ember the dragon
}
character-name = { $level ->
    [1] Pip
    [2] Nib
    [3] Hop
    [4] Rusty
    [5] Bruno
    [6] Luna
    [7] Otto
   *[8] Ember
}
character-says = { character-name }: “{ $words }”
character-hello = { $level ->
    [1] Cheep! I am only little. Shall we play?
    [2] Squeak! Leave a piece out, and I may nibble it.
    [3] Hello! I hop first and think later.
    [4] I know a trick or two. Do you?
    [5] Sit down, friend. I am in no hurry.
    [6] Awoo! My pieces hunt as a pack.
    [7] Hoo! I look a long way ahead.
   *[8] I shall play my very best. Be brave!
}
character-won = { $level ->
    [1] Cheep! Me? I won? What a surprise!
    [2] Squeak! Even a mouse wins now and then.
    [3] Hooray! Now I shall hop all the way home.
    [4] That one was mine. The next may be yours!
    [5] Thank you for the game. Have a bear hug.
    [6] Every wolf was a cub once. Keep going!
    [7] I grew wise by losing, many times.
   *[8] It takes courage to face a dragon.
}
character-lost = { $level ->
    [1] Cheep cheep! I want to play like you!
    [2] Squeak! You have earned my cheese.
    [3] My ears are all in a twist. You win!
    [4] You have outfoxed the fox!
    [5] Ho ho! The honey is yours.
    [6] Awoo! You lead the pack today.
    [7] Hoo! Today the wise one is you.
   *[8] My fire is out. The treasure is yours!
}
character-drew = { $level ->
    [1] Cheep! A draw: half a seed each!
    [2] A draw! We shall share the cheese.
    [3] A draw! Half a carrot each.
    [4] A draw! You are as sly as I am.
    [5] A draw. There is honey enough for two.
    [6] A draw. Let us howl together!
    [7] A draw. Two wise heads, I think.
   *[8] A draw with a dragon! Be proud.
}
ladder-title = The ladder
ladder-beaten = Beaten
ladder-next = Up next
ladder-tally = You have beaten { $count } of the 8.
ladder-tally-named = { $name } has beaten { $count } of the 8.
word-ladder = ladder
plain-ladder = Type ladder to hear whom you have beaten.
ladder-rung = { character }, level { $level }
win-cheer = Well done!
win-cheer-named = Well done, { $name }!
win-beat = You have beaten { character }.
do-next-opponent = play { character }

## The new game

new-handicap = Odds
new-handicap-about = The stronger player starts without some pieces, to make an even game.
new-no-handicap = None
new-small-games = Small games…
new-small-games-about = A few pieces, and a goal that is soon reached: a race of pawns, the first capture, and more.
new-ladder = The ladder…
new-ladder-about = The eight opponents, from the chick to the dragon, and which of them you have beaten.

## Home

home-hello = Hello, { $name }!
home-hello-nobody = Who is playing?
home-begin = Where do I start?
home-begin-about = New here? Say what you know, and begin in the right place.
home-lesson = Lesson: { $title }
home-lesson-about = Your next lesson: { $title }.
home-small-game = Play: { $title }
home-game = Play { character }
home-game-about = A whole game against level { $level }, with the coach to help you.
home-drills = Practise a hard rule
home-drills-about = A few questions on a rule that caught you out.
home-puzzles = Solve some puzzles
home-puzzles-about = A few puzzles at your level.
home-mistakes = Mend my mistakes
home-mistakes-about = Positions from your own games: find the better move.
do-change-player = player
do-settings = settings
do-quit = quit
learn-chapter-done = You have finished the chapter “{ $chapter }”!
learn-play-now = Now play with what you know!

## Speech

key-speak = F2
keys-line = { $key }: { $label }
keys-clickable = Whatever is on the bottom row can be clicked too.
keys-speak = read aloud
setting-speech = Read aloud
setting-speech-about = Your computer's voice reads each new message. F2, or a click on ♪, reads it at any time.
speech-no-voice = { $system ->
    [windows] Reading aloud needs PowerShell, which could not be started.
    [macos] Reading aloud needs the “say” command, which could not be started.
   *[other] No voice was found. To hear Damier read aloud, install espeak-ng or speech-dispatcher.
}
