## Les détails d'une partie

viewer-position = Position affichée
viewer-tag = { $name } : { $value }

## Le choix d'un fichier

browser-title = Ouvrir un fichier
browser-name = Nom ou chemin :
browser-above = .. (le dossier parent)
browser-typed = Entrée ouvre ce que tu as tapé.
browser-no-file = Il n'y a pas de fichier { $file }.

## La liste des parties d'un fichier

viewer-pasted = Parties collées
viewer-search = Nom ou numéro :
viewer-count = { $count ->
    [0] aucune partie
    [one] 1 partie
   *[other] { $count } parties
}
viewer-reading = lecture… { $count }
viewer-searching = recherche… { $count }
viewer-opening = ouverture…
viewer-score = Score
viewer-occasion = Tournoi
viewer-faulty = erreur
viewer-do-open = ouvrir

## Ouverture

viewer-paste-nothing = Le texte collé n'est ni une position (FEN) ni une partie (PGN ou PDN).
viewer-paste-fault = Impossible d'ouvrir le texte collé. { $cause }
viewer-long-pipe = La visionneuse garde au plus { $most } Mio venus d'un tube. Enregistre les parties dans un fichier, puis ouvre-le.
help-open = Parcourir les parties d'un fichier PGN ou PDN
help-open-number = Commencer par cette partie, comptée à partir de 1
help-open-engine = Analyser avec ce moteur UCI ou Hub
