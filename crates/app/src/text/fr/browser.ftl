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
browser-search = Chercher :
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

## La recherche

search-start = chercher : nom, ouverture, résultat
search-key = chercher
search-done = valider
search-examples = Essaie : zoé gagne, sicilienne, nulle
search-none = Aucune partie enregistrée ne correspond à cette recherche.
search-how = Pour chercher, tape un nom, une ouverture ou un résultat : zoé gagne, sicilienne, nulle.
search-all = Afficher toutes les parties
help-games-words = Seulement les parties de cette personne, de cette ouverture ou de ce résultat : zoé gagne, sicilienne, 1-0

## Ce qu'on tape dans une recherche, entre des virgules. Les mots de toutes les langues sont compris.

search-words-won = gagne, gagnent, gagnée, gagnées, a gagné, ont gagné, gagnée par, gagnées par, bat, a battu, victoire, victoires, victoire de, victoires de, victoire des, victoires des
search-words-lost = perd, perdent, perdu, perdue, perdues, a perdu, ont perdu, perdue par, perdues par, défaite, défaites, défaite de, défaites de, défaite des, défaites des
search-words-draw = nulle, nulles, nul, partie nulle, parties nulles, match nul, remise
search-words-unfinished = en cours, inachevée, inachevées, non terminée
search-words-white = blancs, les blancs, blanc
search-words-black = noirs, les noirs, noir
search-words-skipped = contre

## Ouverture

browser-paste-nothing = Le texte collé n'est ni une position (FEN) ni une partie (PGN ou PDN).
browser-paste-fault = Impossible d'ouvrir le texte collé. { $cause }
browser-long-pipe = La visionneuse garde au plus { $most } Mio venus d'un tube. Enregistre les parties dans un fichier, puis ouvre-le.
help-open = Parcourir les parties d'un fichier PGN ou PDN
help-open-number = Commencer par cette partie, comptée à partir de 1
help-open-engine = Analyser avec ce moteur UCI ou Hub
