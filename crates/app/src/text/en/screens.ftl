## The new-game form

new-title = { $game }: new game
new-start = Start the game
new-start-about = Every move is saved by itself, so you can stop at any time and continue another day.
new-opponent = Opponent
new-opponent-about = Someone beside you, or the computer.
new-levels = Level 1 is for a first win; level 8 is hard for a club player.
new-even-level = By your results, this is the level to play now, for even games.
new-a-person = A second player
new-the-computer = The computer
new-player = Player { $number }
new-no-name = type a name
new-name-about = With names, Damier keeps the score between you, and remembers which rules each of you should practise.
new-white = White
new-white-about = White moves first.
new-lots = Draw lots
new-clock = Clock
new-clock-about = Each player's time, and the seconds that every move adds. 40/90 is 40 moves in 90 minutes, and then more time. Whoever runs out loses.
new-no-clock = No clock
new-time = { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}{ $seconds ->
    [0] {""}
    [one] {" "}+ 1 second a move
   *[other] {" "}+ { $seconds } seconds a move
}
new-odds = Player 2's time
new-odds-about = Less time for the stronger player makes an even game.
new-same-time = The same
new-coach = Coach for
new-coach-about = The coach marks threatened pieces, and asks “are you sure?” before a costly move.
new-nobody = Nobody
new-both = Both players
new-touch-move = Touch-move
new-touch-move-about = A piece that is picked up must be moved, unless the player first says “I adjust”. Taking a move back needs consent.
new-shuffle = Shuffle draw
new-shuffle-about = A house rule: the game is drawn when a king arrives on the same square a second time.
new-more = More options…
new-more-about = Stricter rules, or a game from a position of your own.
new-position = Set up a position…
new-position-about = Put the pieces where you like, then play from there.

## The position editor

editor-title = Set up a position
editor-how = Click a square for a { $piece }, or a piece to take it off.
editor-turn = change who moves
editor-start = start position
editor-clear = empty the board
editor-empty = The board is empty.
editor-ready = This position can be played.
editor-put = put down
editor-piece = next piece
editor-remove = take off

## Saved games

games-title = Saved games: { $count }
games-none = No game is saved yet. Each game saves itself from its first move.
games-unusable = unreadable
games-newer = newer format
games-resume = resume
games-replay = replay
games-export = export
games-delete = delete
games-file = open a file
games-study = study board
games-study-title = The study board
games-study-text = Try moves for both sides, and ask the computer what it thinks.
games-exported = Exported to { $file }
games-busy = That game is open in another window, so it is not deleted.
games-delete-title = Delete this game?
games-delete-text = { $game } will be gone for good.
games-keep = Keep it
games-delete-it = Delete it
games-columns = Date|Game|White|Black|Result|File

## Settings

setting-language = Language
setting-language-about = The words, and the letters of the pieces. Automatic follows your system.
setting-theme = Theme
setting-theme-about = The colours of the board and of the page.
setting-pieces = Pieces
setting-pieces-about = If the drawings look broken in your font, try half blocks, symbols or letters.
setting-marks = Show moves
setting-marks-about = Marks the squares that a picked piece can go to.
setting-turn-board = Turn board
setting-turn-board-about = Turns the board after each move, to face the player whose turn it is.
setting-animation = Animation
setting-animation-about = Pieces slide, and a capture plays hop by hop.
setting-bell = Bell
setting-bell-about = Rings on check, and when time runs low.
setting-keys-preset = Keys
setting-keys-preset-about = With Vim keys, h j k l move too. Type : before a move that starts with h. Single keys can be changed in config.toml.
setting-white = Player 1
setting-white-about = The name that a new game offers for the first player.
setting-black = Player 2
setting-black-about = The name that a new game offers for the second player.
settings-unsaved = The change holds until you leave, but is not saved. { $cause }
value-auto = Automatic
value-wood = Wood
value-forest = Forest
value-ocean = Ocean
value-plum = Plum
value-paper = Paper
value-high-contrast = High contrast
value-colour-blind = Colour-blind
value-art = Drawings
value-blocks = Half blocks
value-glyphs = Symbols
value-ascii = Letters
value-arrows = Arrows
value-vim = Vim

## Help during a game

keys-title = How to play
keys-moving =
    With the mouse: click a piece and then its square, or drag it.
    With the keys: the arrows move; Enter picks a piece up and puts it down.
    { $game ->
        [chess] Or type the move and Enter: knight f3, castle, Nf3, g1f3, e8=Q.
        To castle, move the king two squares, or onto its rook.
       *[draughts] Or type the move and Enter: 32-28, 3228, 28x19, 28 takes 23.
        To take several pieces, point at each landing, or just at the last.
    }
keys-keys = Keys
keys-undo = take a move back
keys-redo = play it again
keys-hint = a hint: piece, then move
keys-flip = flip the board
keys-draw = offer or claim a draw
keys-practise = practise a refused rule
keys-menu = resign, coach, settings
keys-leaving = Every move is saved by itself. Ctrl-C leaves at once.
keys-marks = Marks
mark-picked = the piece in your hand
mark-move = it can go there
mark-victim = it takes that piece
mark-landing = { $game ->
    [chess] {""}
   *[draughts] it can land there
}
mark-check = { $game ->
    [chess] a king in check
   *[draughts] {""}
}
mark-attacker = { $game ->
    [chess] gives check
   *[draughts] {""}
}
mark-obliged = { $game ->
    [chess] {""}
   *[draughts] must capture
}
mark-fault = why the move is refused
mark-threatened = in danger, says the coach
mark-hint = the hint
mark-last = the last move
