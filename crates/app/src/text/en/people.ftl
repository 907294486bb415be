## Who is there

who-is-there = Who is playing?
who-type = Type a name
who-new = Someone new…
who-new-typed = Someone new: { $name }
who-first-name = Give my name…
who-give-name = Put my name on what I did…
who-give-typed = { $name }, keeping what I did
who-your-name = What is your name?
who-everyone = Everyone…
who-doubt = { $name }?
who-unknown = Nobody here is called “{ $name }”.
who-is-new = { $name } is someone new
who-added = “{ $name }” is taken as someone new. If that is { $known }, merge them with “damier people merge”.

## A newcomer

newcomer-title = Where do I start?
newcomer-never = I have never played
newcomer-moves = I know the moves
newcomer-plays = I play already
newcomer-never-about = Your first lesson takes two minutes.
newcomer-placing-about = Five positions will show where you start.
newcomer-learner-about = With a name, Damier remembers you apart from the others.
newcomer-position = Position { $number } of { $all }
newcomer-do-pass = I don't know
newcomer-placed = { $solved ->
    [0] Thank you! The course will show you all of these.
   *[other] You solved { $solved } of { $all } at the first try.
}
newcomer-start = Here is where you start:

## Everyone

people-title = People ({ $count })
people-none = Nobody has given a name yet.
people-column-name = Name
people-column-game = Game
people-column-lesson = Lesson
people-column-stars = Stars
people-column-games = Games
people-column-rating = Playing rating
people-column-puzzles = Puzzle rating
people-column-last = Last day
people-last-day = Last day: { $day }.
people-course-done = All done
people-do-import = import
people-do-add = add
people-add = Add someone
people-import = Import someone
people-import-which = Which file?
people-import-type = Type its path
people-import-files = { $count ->
    [0] Type the path of the file.
   *[other] Type the path of the file, or one of these: { $files }.
}
people-choose = It is their turn
people-progress = See their progress
people-rename = Rename…
people-merge = Merge into someone…
people-export = Export to a file
people-remove = Remove…
people-new-name = A new name for { $name }
people-merge-whom = Who is { $name } really?
people-merge-title = One person?
people-merge-text = All that { $from } has done will belong to { $into }. They cannot be separated again.
people-merge-no = No, keep them apart
people-merge-yes = Yes, merge them
people-remove-title = Remove { $name }?
people-remove-text = Their stars, puzzles and ratings will be lost for good. Their saved games stay.
people-remove-no = No, keep them
people-remove-yes = Yes, remove them
people-yes-or-no = (yes or no)
people-kept = Nothing has been changed.
people-renamed = { $old } is now called { $new }.
people-merged = All that { $from } has done now belongs to { $into }.
people-removed = { $name } has been removed. Their saved games stay.
people-exported = { $name } is in { $file }, ready to be imported on another computer.
people-imported-new = { $name } has been added.
people-imported-more = What { $name } did elsewhere has been added.
people-imported-nothing = The file has nothing new of { $name }.
people-perhaps = Did you mean { $name }?
people-known = Damier knows: { $names }.
people-name-taken = { $name } is already here. Choose another name, or merge the two.
people-no-name = A name cannot be empty.
people-same = A merge needs two different people.
people-not-a-person = { $file } is not a person exported by Damier. Nothing has been changed.
people-newer = { $file } comes from a newer Damier. Nothing has been changed.
people-damaged = { $file } is damaged or cut short. Nothing has been changed: export it again.
people-output-exists = { $file } already exists, and is not an export of this person. Choose another name, or add --force to replace it.

## Progress

progress-title = Progress
progress-mine = My progress
progress-about = Are you getting better? And what to work on next.
progress-do-open = progress
progress-games = { $count ->
    [0] No game finished yet.
    [one] One game finished.
   *[other] { $count } games finished.
}
progress-rated = Your playing rating is { $rating }.
progress-fewer = You are getting better: { progress-slips }, against { $before } in the { $games } before.
progress-slips = { $now ->
    [0] no piece
    [one] one piece
   *[other] { $now } pieces
} lost or missed in your last { $games } games
progress-no-fewer = Lately: { progress-slips }, and { $before } in the { $games } before.
progress-rating = Playing rating
progress-puzzle-rating = Puzzle rating
progress-lost = Pieces lost per game
progress-missed = Pieces missed per game
progress-empty = Nothing yet
progress-reviewing = Looking back on your games…
progress-still-reviewing = Some earlier games are still to be looked back on.
progress-motifs = What costs you most
progress-cost = { $points ->
    [one] one point in games
   *[other] { $points } points in games
}
progress-solved = { $solved } of { $tried ->
    [one] 1 puzzle
   *[other] { $tried } puzzles
}
progress-work-lesson = Work on this lesson: { $title }
progress-work-puzzles = Work on these puzzles: { $motif }
progress-do-practise = work on it
progress-damaged = { $file } is damaged at line { $line }. It is left as it is, and what it holds will be taken in once it is mended.
progress-newer = { $file } comes from a newer Damier. It is left as it is, and what it holds is not used.
progress-unusable = Progress cannot be kept in { $file }: { $cause }.

## The command line

help-people = List, rename, merge, remove, export or import people
help-people-rename = Give someone a new name
help-people-rename-old = Their name now
help-people-rename-new = The new name
help-people-merge = Make one person of two
help-people-merge-from = The name that goes
help-people-merge-into = The name that stays
help-people-remove = Forget someone; their saved games stay
help-people-remove-yes = Do not ask first
help-any-name = Whom
help-people-export = Write someone to a file, for another computer
help-people-export-output = The file to write
help-people-export-force = Replace the file, whatever it holds
help-people-import = Add the people of exported files
help-people-import-files = The files
help-worksheet-learner = Whose level the puzzles suit; without it, whoever was there last
