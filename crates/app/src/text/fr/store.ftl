## What is kept on disk

cause-too-slow = le disque ne répond pas
cause-busy = un autre programme le retient
save-cut-short = Le fichier est tronqué : il s'arrête avant les coups.
menu-looking = Recherche de votre dernière partie…
