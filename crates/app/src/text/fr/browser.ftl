## Les détails d'une partie

browser-position = Position affichée
browser-tag = { $name } : { $value }

## Le choix d'un fichier

browser-title = Ouvrir un fichier
browser-name = Nom ou chemin :
browser-above = .. (le dossier parent)
browser-typed = Entrée ouvre ce que tu as tapé.
browser-no-file = Il n'y a pas de fichier { $file }.

## La liste des parties d'un fichier

browser-pasted = Parties collées
browser-search = Nom ou numéro :
browser-count = { $count ->
    [0] aucune partie
    [one] 1 partie
   *[other] { $count } parties
}
browser-reading = lecture… { $count }
browser-searching = recherche… { $count }
browser-opening = ouverture…
browser-score = Score
browser-occasion = Tournoi
browser-faulty = erreur
browser-do-open = ouvrir

## Ouverture

browser-paste-nothing = Le texte collé n'est ni une position (FEN) ni une partie (PGN ou PDN).
browser-paste-fault = Impossible d'ouvrir le texte collé. { $cause }
browser-long-pipe = La visionneuse garde au plus { $most } Mio venus d'un tube. Enregistre les parties dans un fichier, puis ouvre-le.
help-open = Parcourir les parties d'un fichier PGN ou PDN
help-open-number = Commencer par cette partie, comptée à partir de 1
help-open-engine = Analyser avec ce moteur UCI ou Hub
