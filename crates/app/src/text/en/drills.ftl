drill-side = { $side ->
    [white] White
   *[black] Black
}
drill-other-side = { $side ->
    [white] Black
   *[black] White
}

## The names of the drills

drill-name-escape = Get out of check
drill-name-castling = May I castle?
drill-name-en-passant = En passant
drill-name-mate-or-stalemate = Mate or stalemate?
drill-name-mate-in-one = Mate in one
drill-name-longest-capture = The longest capture
drill-name-crowning = Will it be crowned?
drill-name-squares = { $game ->
    [chess] Square names
   *[draughts] Square numbers
}
drill-name-reach = Where can it go?
drill-name-legal = Is it legal?

## Questions

drill-ask-legal = { drill-side } to move. Is this move legal?
drill-ask-after = { drill-other-side } has just played { $last }. Is this move legal?
drill-ask-route = { drill-side } plays { $route }. Is it legal?
drill-ask-typed = { drill-side } types “{ $text }”. Does the referee accept it?
drill-ask-touched = Touch-move is on. { drill-side } has touched { $piece }. Is this move legal?
drill-ask-castle = { $moved ->
    [king] The king left his square and came back.
    [rook] That rook has moved before.
   *[none] King and rook have not moved.
} May { drill-side } castle this way?
drill-ask-right = Your move. What do the rules make you play?
drill-king-has-moved = Your king has already moved.
drill-no-double-step = No pawn has just moved.
drill-ask-escape = Your king is in check. Save him!
drill-ask-standing = { drill-side } to move. Is it checkmate, stalemate, or neither?
drill-ask-longest = Play the capture that takes the most pieces.
drill-ask-crowned = { CAP($piece) } must capture. Will it be crowned?
drill-ask-name = What is the { $game ->
    [chess] name
   *[draughts] number
} of the marked square?

## The first step of a hint

drill-idea-legal = { $game ->
    [chess] Whose piece is it? Does it move that way? Is the king safe?
   *[draughts] Whose piece is it? Does it move that way? Must something be taken?
}
drill-idea-typed = Does it name exactly one move on this board?
drill-idea-touched = Does the piece that was touched have a legal move?
drill-idea-castle = Look at the king's three squares, and at the way to the rook.
drill-idea-escape = Can the king run? Can a piece block? Can the attacker be taken?
drill-idea-en-passant = Go to the square that the enemy pawn has just crossed.
drill-idea-standing = Is there any legal move? If not, is the king attacked?
drill-idea-win = Leave the other side no move at all.
drill-idea-mate = Look at every check. Which one leaves no way out?
drill-idea-longest = Follow each capture to its end, and count. Look backward too.
drill-idea-crowned = Follow the capture to its end. Where does the man stop?
drill-idea-square = { $game ->
    [chess] The letter comes from the file, and the number from the rank.
   *[draughts] Each row has five numbers. They start at 1 on Black's side.
}
drill-idea-reach = Try each direction in turn. Captures count too.

## Why an answer is right

drill-why-legal = This move breaks no rule.
drill-why-touched = The piece that was touched is the one that moves.
drill-why-stuck = The piece that was touched has no legal move, so another may be played.
drill-why-goes-on = There is still one legal move: { $mv }.
drill-why-longest = That takes { $count } pieces, and no capture takes more.

## The screens

drill-weak = Practise my weak rules
drill-weak-due = { $count ->
    [one] One rule is
   *[other] { $count } rules are
} waiting for you today.
drill-weak-later = Nothing is due today.
    Next practice: { $days ->
    [one] tomorrow
   *[other] in { $days } days
}.
drill-weak-none = No weak rules! Those that you miss in games and drills will come here.
drill-heading-drills = Drills
drill-heading-rules = One rule at a time
drill-score = Right first time: { $right } of { $all }.
drill-refusals = Refused in games: { $count }.
drill-round = { $missed ->
    [0] Not one mistake!
   *[other] Round complete!
}
drill-comes-back = What you missed will come back in “{ drill-weak }”.
drill-do-start = start
drill-do-again = another round
drill-do-rule = read the rule
