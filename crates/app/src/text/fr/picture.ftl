## Le plateau en image, à l'écran et dans un fichier.

help-diagram = Dessiner une position dans un fichier SVG ou PNG
help-diagram-fen = La position ; à défaut, celle de départ
help-diagram-flip = Mettre les Noirs en bas
help-diagram-output = Le fichier à écrire, terminé par .svg ou .png
diagram-ending = { $file } doit se terminer par .svg ou .png, pour indiquer le format de l'image.

value-image = Image
setting-numbers = Numéros
setting-numbers-about = Les cases du damier qui affichent leur numéro.
value-empty = Cases vides
value-all = Partout
value-none = Aucun

capture-goes-on = La rafle continue : indique la case suivante.
