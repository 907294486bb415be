## Positions impossibles

setup-refused = Cette position est impossible. { $cause }
setup-example = { $game ->
    [chess] 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
   *[draughts] W:W31-50:B1-20
}
setup-side = { $side ->
    [white] Blancs
   *[black] Noirs
}
setup-unexpected = « { $text } » n'a pas sa place ici dans une FEN, qui s'écrit ainsi : { setup-example }
setup-no-turn = La FEN ne dit pas qui a le trait. Elle s'écrit ainsi : { setup-example }
setup-no-list = La FEN ne donne pas les pièces des { setup-side }, comme dans W:W31-50:B1-20.
setup-rank-count = Une FEN d'échecs compte 8 rangées séparées par « / », et celle-ci en a { $count }.
setup-rank-length = La rangée { $rank } de la FEN n'a pas 8 cases.
setup-no-such-square = La case { $square } n'existe pas : elles vont de { $game ->
    [chess] a1 à h8
   *[draughts] 1 à 50
}.
setup-misplaced = Une pièce se trouve là où elle ne peut pas être.
setup-doubled = Il y a deux pièces en { $square }.
setup-no-king = Les { setup-side } n'ont pas de roi.
setup-several-kings = Les { setup-side } ont plus d'un roi.
setup-pawn-on-edge = Il y a un pion en { $square }. Un pion n'est jamais sur la première ni sur la dernière rangée.
setup-uncrowned = Le pion en { $square } est sur sa dernière rangée : ce devrait être une dame.
setup-waiting-in-check = Les { setup-side } sont en échec, mais ce n'est pas à eux de jouer.

## Fichiers

file-unreadable = Impossible de lire { $file } : { $cause }.
file-unwritable = Impossible d'écrire { $file } : { $cause }.
cause-not-found = ce fichier ou ce dossier n'existe pas
cause-permission-denied = l'accès est refusé
cause-read-only = le disque est en lecture seule
cause-full = le disque est plein
cause-is-a-folder = c'est un dossier
cause-not-a-folder = un fichier occupe la place d'un dossier

## Le fichier de réglages

config-syntax = { $file }, ligne { $line } : ce n'est pas un réglage du type theme = "wood". Le fichier est laissé tel quel, et ignoré.
config-skipped = { $file }, ligne { $line } : elle est ignorée. Chaque réglage s'écrit une seule fois, avec des guillemets droits : theme = "wood".
config-unknown-key = { $file }, ligne { $line } : le réglage « { $key } » n'existe pas. Il y a { $known }.
config-value = { $file }, ligne { $line } : { $key } peut valoir { $allowed }.
config-clash = { $file }, ligne { $line } : la touche choisie pour { $key } sert déjà à autre chose.
config-a-name = un nom entre guillemets
