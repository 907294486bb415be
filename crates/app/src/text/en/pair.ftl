## Two people

pair-score = { $first } { $a } – { $b } { $second }
pair-about = { $game } again, as last time, with the colours swapped.
pair-page = { $names }…
pair-games = { $games ->
    [0] No game finished yet.
    [one] One game{ pair-draws }.
   *[other] { $games } games{ pair-draws }.
}
pair-draws = { $draws ->
    [0] {""}
    [one] , with one draw
   *[other] , with { $draws } draws
}
pair-fair = For a fair game now, { $odds }.
pair-even = A fair game now needs no odds.
pair-curve = The odds that { $name } gave, in steps
pair-latest = The latest games
pair-won = { $name } won
pair-no-odds = No odds
pair-do-play = play
pair-play = Play again
pair-again = Play: { $score }
do-saved-games = games
help-any-fair = Give the odds that the two players' results call for
pair-needs-names = --fair needs two different people: give --white and --black.

## Fair odds

odds-fair = Fair
odds-fair-about = The odds follow your results, so that each wins about half the games.
odds-who = Who is stronger?
odds-who-text = It is only a start: the odds then follow your results.
odds-who-neither = About the same
odds-who-little = { $name }, a little
odds-who-far = { $name }, by far
odds-plays = { $name } plays { $odds }
odds-side-plays = { $side ->
    [white] White
   *[black] Black
} plays { $odds }
odds-start = At odds: { $odds }.
odds-start-even = A fair game, with no odds this time.
odds-earned = { $name } has earned smaller odds!
odds-caught-up = { $name } has caught up!
odds-next = Next time, { $odds }.
odds-next-even = The next game has no odds.

## Swapping sides

do-swap = swap sides
swap-menu = Swap sides…
swap-title = Swap sides?
swap-text = The board is turned, and each of you plays on with the other's pieces. The game will count for no score or rating.
swap-no = Keep our sides
swap-yes = Swap sides
swap-plain = Type yes if you both agree, or no.
swap-done = You have swapped sides: { $white } now has White, and { $black } has Black.
swap-done-unnamed = You have swapped sides.
swap-kept = You keep your sides.
swap-barred = Sides are swapped only by two people, in a friendly game that is under way.
swap-hint = { $side ->
    [white] White
   *[black] Black
} is far ahead. To turn the board and play on with each other's pieces, type swap.
word-swap = swap, swap sides

## The end of a game

end-comfort = Good try!
end-comfort-named = Good try, { $name }!
end-comfort-more = Everyone loses some. Shall we go again?
end-best = { $name }: your best moment
end-lesson = { $name }: one thing to learn
end-played = At move { $number }, you played: { $mv }.
end-took = Well seen: it takes { $pieces }.
end-agreed = A good move: Damier found none better.
end-none = This game has no moment to show.
do-moments = best moments
do-try-again = try again
do-easier = an easier game
end-plain-moments = Type moments for each player's best move and one thing to learn.
end-plain-easier = Type rematch for another game, or easier for an easier game.
word-moments = moments
word-easier = easier
