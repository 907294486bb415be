## What is kept on disk

cause-too-slow = the disk does not answer
cause-busy = another program is holding it
save-cut-short = It has been cut short, before its moves.
menu-looking = Looking for your last game…
