## What is kept on disk

cause-too-slow = le disque ne répond pas
cause-busy = un autre programme le retient
progress-full = { $file } est plein : il peut contenir { $most } élèves. Les étoiles d'un nouvel élève ne seront enregistrées que si vous en retirez un autre.
save-cut-short = Le fichier est tronqué : il s'arrête avant les coups.
menu-looking = Recherche de votre dernière partie…
