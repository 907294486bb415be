## What the commands print

why-legal = { $move } is legal.
why-rule = Rule: { $rule }. To read it: damier rules { $game } { $rule }
perft-speed = { $seconds } s, { $speed } million leaves a second

## Help. A command is "help-COMMAND"; an argument is "help-COMMAND-ARGUMENT", or else "help-any-ARGUMENT".

help-damier = Chess and international draughts for two people at one terminal, with a referee that explains every refused move.
help-damier-examples =
    Examples:
      damier                       open the menu
      damier chess --clock 5+3     play at once, with clocks
      damier draughts --computer 1 play the gentlest computer
      damier resume                go on with the last game
      damier learn                 learn either game from nothing
      damier why chess Nd2         ask why a move is refused

    Saved games, settings and progress are in DAMIER_HOME if it is set.
    The status is 0 when done, 1 for bad input and 2 for wrong usage.
help-heading-usage = Usage:
help-for-programs = For programs, each with its own --help: { $commands }.
help-help = Show this help
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-everywhere = Options everywhere
help-any-help = Print this help
help-any-version = Print the version
help-any-lang = The language: { $languages }
help-any-theme = The colours: { $themes }
help-any-pieces = How pieces are drawn: auto, image, art, blocks (for fonts that lack quarter blocks), glyphs or ascii
help-any-plain = Line mode, for a screen reader: sentences in and out
help-any-game = chess or draughts
help-any-fen = Start from this position
help-any-json = Print JSON, always in English notation
help-practise = Practise the rules that you find hard, or one rule
help-practise-rule = The id of a rule, such as castling or must-capture
help-rules = Read the rulebook, or the page of one rule
help-rules-rule = The id of a rule, such as castling or must-capture
help-moves = List the legal moves of a position
help-why = Say whether a move is legal, and if not, why
help-why-text = The move, such as Nf3, g1f3 or 32-28
help-perft = Count the series of legal moves of a given length
help-perft-depth = How many plies
help-perft-divide = Give the count after each first move
help-best = Give the computer's move in a position
help-best-level = How well it plays, from 1 to 8 (the default)
help-best-time = The most milliseconds that it may think; level 8 takes about 1000
help-best-seed = Fix its chance choices, so that levels 1 to 7 always give the same move
help-chess = Play a new game of chess
help-draughts = Play a new game of international draughts
help-any-white = The name of the player who has White
help-any-black = The name of the player who has Black
help-any-lots = Draw lots for White
help-any-touch-move = A piece that is picked up must be moved
help-any-shuffle-draw = House rule: a draw when a king arrives on the same square twice
help-any-clock = Minutes each, and the seconds that a move adds. 5d3 is a delay, and 40/90+30,30+30 two periods
help-any-black-clock = Another time for Black, as odds
help-any-computer = Play the computer, from level 1 (gentle) to 8
help-any-side = Your side against the computer
help-any-coach = Who is shown threats and asked before a costly move
help-any-seed = Fix the lots and the computer's choices
help-resume = Go on with the most recent unfinished game
help-resume-file = Another saved game to go on with
help-games = Browse the saved games, or list them in a pipe
help-completions = Print the completion script of a shell
help-completions-shell = bash, elvish, fish, powershell or zsh
help-man = Print the manual page

## Wrong usage

usage-command = There is no command “{ $command }”.
usage-argument = “{ $argument }” is not expected here.
usage-missing = Something is missing: { $argument }.
usage-no-value = { $argument } needs a value.
usage-value = “{ $value }” will not do for { $argument }.
usage-conflict = { $argument } cannot go with { $other }.
usage-not-text = An argument is not valid text.
usage-wrong = These arguments make no command.
usage-choices = It can be { $choices }.
usage-meant = Did you mean { $choices }?
usage-clock = Give minutes and seconds a move, such as 5+3, of a day at most. 5d3 is a delay. 40/90+30,30+30 is two periods, of four at most.
usage-number = Give a whole number, { $least } or more.
usage-range = Give a whole number from { $least } to { $most }.
usage-see-help = Add --help to see the usage.
