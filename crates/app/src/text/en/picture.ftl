## The board as a picture, on the screen and in a file.

help-diagram = Draw a position in an SVG or PNG file
help-diagram-fen = The position; without it, the start
help-diagram-flip = Put Black at the bottom
help-diagram-output = The file to write, ending in .svg or .png
diagram-ending = { $file } must end in .svg or .png, which says what kind of picture to write.

value-image = Picture
setting-numbers = Square numbers
setting-numbers-about = Which squares of the draughts board show their number.
value-empty = Empty squares
value-all = All
value-none = None

capture-goes-on = The capture goes on: point at the next landing square.
