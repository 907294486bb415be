## Les mots d'un coup tapé, séparés par des virgules. Chaque mot d'un coup annoncé plus bas doit s'y
## trouver, pour qu'on puisse le retaper.

move-word-from = de, depuis
move-word-takes = prend, prends, prendre, prise, saute, mange
move-word-lands = arrive, arrivée
move-word-becomes = devient, promu, promotion, égale
move-word-castles = roque, roquer, roquent
move-word-short = petit
move-word-long = grand
move-word-wing = côté, aile
move-word-passant = passant
move-word-pieces = pièces
move-word-link = à, en, sur, vers, va, le, la, les, l, un, une, du, et, puis, avec, échec, mat, font, blanc, blanche, blancs, noir, noire, noirs

## Un coup en quelques mots. $start est sa pièce, avec sa case si une autre peut y aller.

move-from = { $piece } de { $from }
move-step = { $start } en { $to }
move-capture = { $start } prend { $victim } en { $to }
move-en-passant = { $start } prend en passant en { $to }
move-promotion = { $mv } promu en { $piece }
move-castle = { $wing ->
    [short] petit
   *[long] grand
} roque
move-between = { $from } à { $to }
move-jump = { $from } prend { $victims }, arrivée en { $to }
move-then = { $first }, puis { $next }
move-path = { $first }, puis à { $next }
move-unnamed = l'endroit situé { $way }
move-light-square = une case claire

## Un coup en une phrase

played-piece = { $gender ->
    [f] La { $piece } { $side ->
        [white] blanche
       *[black] noire
    }
   *[m] Le { $piece } { $side ->
        [white] blanc
       *[black] noir
    }
}
played-step = { played-piece } va de { $from } en { $to }.
played-capture = { played-piece } en { $from } prend { $victims }.
played-jump = { played-piece } en { $from } prend { $victims }, et arrive en { $to }.
played-promotion = { $mv }, et devient { $piece }.
played-castle = Les { $side ->
    [white] Blancs
   *[black] Noirs
} font le { $wing ->
    [short] petit
   *[long] grand
} roque.
played-victims = { $count } pièces : { $squares }

## La notation que la voix rencontre dans un texte

voice-capture = { $start } prend en { $to }
voice-jump = { $from } saute en { $to }
voice-check = { $mv }, { $sign ->
    [mate] échec et mat
   *[check] échec
}
voice-sign = { $sign ->
    [dash] tiret
    [equals] égale
    [hash] dièse
   *[plus] plusse
}
# Les mots que les voix prononcent mal, sous la forme mot=graphie, séparés par des virgules.
voice-respelled = pat=patte, Pat=Patte, express=exprèsse
