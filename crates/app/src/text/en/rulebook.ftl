book-name = { $game ->
    [chess] The rules of chess
   *[draughts] The rules of draughts
}
book-folio = page { $page } of { $pages }
book-typed = “{ $text }”? { $reason }
book-referee = The referee
book-search = Search:
book-search-empty = Type to search:
book-none-found = No page has those words. Try fewer, or the start of one.
book-do-open = open the rulebook
book-do-read = read
book-do-back = back
book-do-on = forward
book-do-turn = next page
book-do-contents = contents
book-do-practise = practise
book-no-such-rule = The rulebook has no page “{ $id }”. { $count ->
    [0] To list the pages: damier rules { $game } --plain
   *[other] Did you mean { $near }?
}
book-legend = In the diagrams, { $game ->
    [chess] capitals are White's pieces and small letters are Black's.
   *[draughts] w and b are White's and Black's men, and W and B are their kings.
} The squares to look at are in brackets.

## The pages that read the same in both games

book-both-not-your-piece = Taking turns
book-both-not-your-piece-text = White moves first, then Black, then White again. On your turn you make one move, with one of your own pieces. You may not skip your turn.

book-both-empty-square = Start from a piece
book-both-empty-square-text = A move starts on a square where one of your pieces stands. Choose the piece first, then the square where it goes.

book-both-agreed-draw = Agreeing to a draw
book-both-agreed-draw-text = A draw is a game that nobody wins. You may offer one. If the other player accepts, the game ends. If they make a move instead, the offer is gone.

book-both-touch-move = Touch-move
book-both-touch-move-text = If you play with this rule, a piece you pick up must be moved, if it has a legal move. To straighten a piece, say “I adjust” first. At a club no move is taken back. Here, as a house rule, it is if the other player agrees.

book-both-resigning = Resigning
book-both-resigning-text = If you are sure that you cannot save the game, you may resign. The other player wins. You never have to: people make mistakes right up to the end.

book-both-ongoing = The game goes on
book-both-ongoing-text = As long as nobody has won and nothing has made it a draw, the game goes on. The player whose turn it is must make a move.

book-both-game-over = The game is over
book-both-game-over-text = Once a game is won or drawn, no more moves are played. Shake hands and say “good game”. Then you can look back over it, or start another.
