## What is kept on disk

cause-too-slow = the disk does not answer
cause-busy = another program is holding it
progress-full = { $file } has room for { $most } learners, and is full. A new learner's stars are not saved until you remove someone from it.
save-cut-short = It has been cut short, before its moves.
menu-looking = Looking for your last game…
