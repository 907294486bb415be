book-name = { $game ->
    [chess] Les règles des échecs
   *[draughts] Les règles du jeu de dames
}
book-folio = page { $page } sur { $pages }
book-typed = « { $text } » ? { $reason }
book-referee = L'arbitre
book-search = Recherche :
book-search-empty = Tape pour chercher :
book-none-found = Aucune page ne contient ces mots. Essaie avec moins de mots, ou avec un début de mot.
book-do-open = lire les règles du jeu
book-do-read = lire
book-do-back = précédent
book-do-on = suite
book-do-turn = page suivante
book-do-contents = sommaire
book-do-practise = s'exercer
book-no-such-rule = Les règles n'ont pas de page « { $id } ». { $count ->
    [0] Pour voir les pages : damier rules { $game } --plain
   *[other] Voulais-tu dire { $near } ?
}
book-legend = Dans les diagrammes, { $game ->
    [chess] les majuscules sont les pièces blanches et les minuscules les noires.
   *[draughts] w et b sont les pions blancs et noirs, W et B leurs dames.
} Les cases à regarder sont entre crochets.

## Les pages communes aux deux jeux

book-both-not-your-piece = Chacun son tour
book-both-not-your-piece-text = Les Blancs jouent, puis les Noirs, puis encore les Blancs. À ton tour, tu joues un seul coup, avec une de tes pièces. On ne passe jamais son tour.

book-both-empty-square = Pars d'une pièce
book-both-empty-square-text = Un coup part d'une case où se trouve une de tes pièces. Choisis d'abord la pièce, puis la case où elle va.

book-both-agreed-draw = La nulle par accord
book-both-agreed-draw-text = Une partie nulle est une partie que personne ne gagne. Tu peux la proposer. Si l'autre accepte, la partie s'arrête. S'il joue un coup à la place, ta proposition tombe.

book-both-touch-move = Pièce touchée
book-both-touch-move-text = « Toucher, c'est jouer » : une pièce touchée doit être jouée, si elle a un coup permis. Pour recentrer une pièce, dis d'abord « j'adoube ». En club, on ne reprend jamais un coup. Ici, une règle maison le permet si l'autre est d'accord.

book-both-resigning = L'abandon
book-both-resigning-text = Si tu ne vois plus comment sauver la partie, tu peux abandonner. L'autre gagne. Rien ne t'y oblige : on peut se tromper jusqu'au dernier coup.

book-both-ongoing = La partie continue
book-both-ongoing-text = Tant que personne n'a gagné et que la partie n'est pas nulle, elle continue. Celui qui a le trait, c'est-à-dire dont c'est le tour, doit jouer un coup.

book-both-game-over = La partie est finie
book-both-game-over-text = Quand une partie est gagnée ou nulle, on ne joue plus aucun coup. On se serre la main et on se dit « bien joué ». Tu peux ensuite la revoir, ou en commencer une autre.
