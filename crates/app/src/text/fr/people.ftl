## Who is there

who-is-there = Qui joue ?
who-type = Tape un prénom
who-new = Quelqu'un d'autre…
who-new-typed = Quelqu'un d'autre : { $name }
who-first-name = Donner mon prénom…
who-give-name = Signer ce que j'ai déjà fait…
who-give-typed = { $name }, avec ce que j'ai fait
who-your-name = Comment t'appelles-tu ?
who-everyone = Tout le monde…
who-doubt = { $name } ?
who-unknown = Personne ici ne s'appelle « { $name } ».
who-is-new = { $name } est quelqu'un d'autre
who-added = « { $name } » compte comme une nouvelle personne. S'il s'agit de { $known }, réunissez-les avec « damier people merge ».

## A newcomer

newcomer-title = Par où commencer ?
newcomer-never = Je n'ai jamais joué
newcomer-moves = Je connais les coups
newcomer-plays = Je joue déjà
newcomer-never-about = Ta première leçon prend deux minutes.
newcomer-placing-about = Cinq positions diront par où tu commences.
newcomer-learner-about = Avec un prénom, Damier ne te confond pas avec les autres.
newcomer-position = Position { $number } sur { $all }
newcomer-do-pass = je ne sais pas
newcomer-placed = { $solved ->
    [0] Merci ! Le cours va te montrer tout cela.
   *[other] Tu en as réussi { $solved } sur { $all } du premier coup.
}
newcomer-start = Voici par où commencer :

## Everyone

people-title = Tout le monde ({ $count })
people-none = Personne n'a encore donné son prénom.
people-column-name = Nom
people-column-game = Jeu
people-column-lesson = Leçon
people-column-stars = Étoiles
people-column-games = Parties
people-column-rating = Force en partie
people-column-puzzles = Force aux problèmes
people-column-last = Visite
people-last-day = Dernière visite : { $day }.
people-course-done = Cours terminé
people-do-import = importer
people-do-add = ajouter
people-add = Ajouter quelqu'un
people-import = Importer quelqu'un
people-import-which = Quel fichier ?
people-import-type = Tape son chemin
people-import-files = { $count ->
    [0] Tape le chemin du fichier.
   *[other] Tape le chemin du fichier, ou l'un de ceux-ci : { $files }.
}
people-choose = C'est son tour
people-progress = Voir ses progrès
people-rename = Renommer…
people-merge = Réunir avec quelqu'un…
people-export = Exporter dans un fichier
people-remove = Retirer…
people-new-name = Un nouveau nom pour { $name }
people-merge-whom = Qui est { $name }, en réalité ?
people-merge-title = Une seule personne ?
people-merge-text = Tout ce que { $from } a fait reviendra à { $into }. On ne pourra plus les séparer.
people-merge-no = Non, les garder à part
people-merge-yes = Oui, les réunir
people-remove-title = Retirer { $name } ?
people-remove-text = Ses étoiles, ses problèmes et ses classements seront perdus pour de bon. Ses parties enregistrées restent.
people-remove-no = Non, ne rien changer
people-remove-yes = Oui, retirer cette personne
people-yes-or-no = (oui ou non)
people-kept = Rien n'a été changé.
people-renamed = { $old } s'appelle désormais { $new }.
people-merged = Tout ce que { $from } a fait revient désormais à { $into }.
people-removed = { $name } n'est plus dans la liste. Ses parties enregistrées restent.
people-exported = { $name } est dans { $file }, à importer sur un autre ordinateur.
people-imported-new = { $name } est maintenant dans la liste.
people-imported-more = Ce que { $name } a fait ailleurs a été ajouté.
people-imported-nothing = Ce fichier n'apprend rien de nouveau sur { $name }.
people-perhaps = Est-ce { $name } ?
people-known = Damier connaît : { $names }.
people-name-taken = { $name } est déjà là. Il faut un autre nom, ou réunir les deux.
people-no-name = Un nom ne peut pas être vide.
people-same = Pour réunir, il faut deux personnes différentes.
people-not-a-person = { $file } n'est pas une personne exportée par Damier. Rien n'a été changé.
people-newer = { $file } vient d'un Damier plus récent. Rien n'a été changé.
people-damaged = { $file } est abîmé ou tronqué. Rien n'a été changé : il faut refaire l'export.
people-output-exists = { $file } existe déjà, et n'est pas un export de cette personne. Choisissez un autre nom, ou ajoutez --force pour le remplacer.

## Progress

progress-title = Progrès
progress-mine = Mes progrès
progress-about = Est-ce que tu progresses ? Et que travailler maintenant ?
progress-do-open = progrès
progress-games = { $count ->
    [0] Aucune partie terminée pour l'instant.
    [one] Une partie terminée.
   *[other] { $count } parties terminées.
}
progress-rated = Ton classement en partie est de { $rating }.
progress-fewer = Tu progresses : { progress-slips }, contre { $before } dans les { $games } d'avant.
progress-slips = { $now ->
    [0] aucune pièce perdue ou manquée
    [one] une pièce perdue ou manquée
   *[other] { $now } pièces perdues ou manquées
} en { $games } parties
progress-no-fewer = Ces derniers temps : { progress-slips }, et { $before } dans les { $games } d'avant.
progress-rating = Classement en partie
progress-puzzle-rating = Classement aux problèmes
progress-lost = Pièces perdues par partie
progress-missed = Prises manquées par partie
progress-empty = Rien pour l'instant
progress-reviewing = Damier revoit tes parties…
progress-still-reviewing = Il reste des parties plus anciennes à revoir.
progress-motifs = Ce qui te coûte le plus
progress-cost = { $points ->
    [one] un point en partie
   *[other] { $points } points en partie
}
progress-solved = { $solved } sur { $tried } aux problèmes
progress-work-lesson = À travailler, la leçon : { $title }
progress-work-puzzles = À travailler, les problèmes : { $motif }
progress-do-practise = travailler
progress-damaged = { $file } est abîmé à la ligne { $line }. Il reste tel quel, et son contenu sera repris une fois réparé.
progress-newer = { $file } vient d'un Damier plus récent. Il reste tel quel, et son contenu n'est pas utilisé.
progress-unusable = La progression ne peut pas être enregistrée dans { $file } : { $cause }.

## The command line

help-people = Lister, renommer, réunir, retirer, exporter ou importer des personnes
help-people-rename = Donner un nouveau nom à quelqu'un
help-people-rename-old = Son nom actuel
help-people-rename-new = Le nouveau nom
help-people-merge = Réunir deux personnes en une
help-people-merge-from = Le nom qui disparaît
help-people-merge-into = Le nom qui reste
help-people-remove = Oublier quelqu'un ; ses parties enregistrées restent
help-people-remove-yes = Ne pas demander confirmation
help-any-name = La personne
help-people-export = Écrire quelqu'un dans un fichier, pour un autre ordinateur
help-people-export-output = Le fichier à écrire
help-people-export-force = Remplacer le fichier, quel que soit son contenu
help-people-import = Ajouter les personnes de fichiers exportés
help-people-import-files = Les fichiers
help-worksheet-learner = La personne dont le niveau compte ; sinon, la dernière venue
