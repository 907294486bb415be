## Petits jeux

small-games = Petits jeux
small-chess-first-capture = La première prise
small-chess-first-capture-goal = Deux tours chacun. Le premier qui prend une pièce gagne.
small-chess-four-against-four = Quatre contre quatre
small-chess-four-against-four-goal = Quatre pièces chacun. Le premier qui en prend trois gagne.
small-chess-pawn-war = La bataille des pions
small-chess-pawn-war-goal = Le premier qui mène un pion tout au bout gagne.
small-chess-queen-and-pawns = La dame contre 8 pions
small-chess-queen-and-pawns-goal = La dame doit prendre six pions. Eux gagnent si l'un arrive au bout, ou s'ils la prennent.
small-chess-rook-and-pawns = La tour contre 5 pions
small-chess-rook-and-pawns-goal = La tour doit prendre trois pions. Eux gagnent si l'un arrive au bout, ou s'ils la prennent.
small-chess-bishop-and-pawns = Le fou contre 3 pions
small-chess-bishop-and-pawns-goal = Le fou doit prendre deux pions. Eux gagnent si l'un arrive au bout, ou s'ils le prennent.
small-chess-take-five = Cinq prises
small-chess-take-five-goal = Toutes les pièces, sauf les rois. Le premier qui en prend cinq gagne.
small-chess-kings-and-pawns = Rois et pions
small-chess-kings-and-pawns-goal = Le premier qui mène un pion tout au bout gagne. Attention à ton roi !
small-draughts-first-capture = La première prise
small-draughts-first-capture-goal = Le premier qui prend un pion gagne.
small-draughts-five-against-five = Cinq contre cinq
small-draughts-five-against-five-goal = Cinq pions chacun. Le premier qui en prend trois gagne.
small-draughts-first-to-crown = La course à dame
small-draughts-first-to-crown-goal = Le premier qui fait une dame gagne.
small-draughts-king-and-men = Une dame contre 4 pions
small-draughts-king-and-men-goal = La dame doit prendre tous les pions. Eux gagnent s'ils vont à dame, ou s'ils la prennent.

small-side = { $side ->
    [white] Blancs
   *[black] Noirs
}
small-took-all = Les { small-side } ont pris toutes les pièces.
small-took-enough = { $count ->
    [one] Les { small-side } ont fait la première prise.
   *[other] Les { small-side } ont pris { $count } { $game ->
        [chess] pièces
       *[draughts] pions
    } : le but est atteint.
}
small-promoted = { $game ->
    [chess] Les { small-side } ont mené un pion tout au bout.
   *[draughts] Les { small-side } ont fait une dame.
}
small-no-move = Le camp qui doit jouer est bloqué : la partie est nulle.
small-your-side = j'ai les { small-side }
small-won = Gagné
small-do-opponent = adversaire
small-no-such-game = Il n'y a pas de petit jeu « { $id } ». Voici ceux qui existent : { $ids }.
small-lost = Ensuite, l'autre camp peut gagner quoi que tu fasses.
small-lost-at-once = Et tu aurais perdu.
small-costly = Tu n'aurais pas assez en échange.
small-reaches-goal = { $moves ->
    [one] Ce coup gagne la partie !
   *[other] Ce coup gagne en { $moves } coups, quoi que fasse l'autre camp.
}
small-stops-goal = L'autre camp allait gagner : ce coup l'en empêche.
small-nears-goal = Ton pion se rapproche du bout.
small-no-advice = L'ordinateur ne juge que les vraies parties, et ceci est un petit jeu.
help-mini = Jouer à un petit jeu : peu de pièces, et un but vite atteint
help-mini-id = L'identifiant d'un petit jeu, par exemple pawn-war
help-mini-list = Lister les petits jeux, un par ligne, l'identifiant d'abord

## L'échelle des adversaires

character = { $level ->
    [1] Piou le poussin
    [2] Mimi la souris
    [3] Hop le lapin
    [4] Roux le renard
    [5] Bruno l'ours
    [6] Luna la louve
    [7] Otto le hibou
   *[8] Braise le dragon
}
character-name = { $level ->
    [1] Piou
    [2] Mimi
    [3] Hop
    [4] Roux
    [5] Bruno
    [6] Luna
    [7] Otto
   *[8] Braise
}
character-says = { character-name } : « { $words } »
character-hello = { $level ->
    [1] Cui-cui ! Je suis tout petit. On joue ?
    [2] Couic ! Je grignote les pièces qui traînent.
    [3] Salut ! Je saute d'abord, je réfléchis après.
    [4] J'ai plus d'un tour dans mon sac. Et toi ?
    [5] Installe-toi. Moi, j'ai tout mon temps.
    [6] Aouh ! Mes pièces chassent en meute.
    [7] Hou hou ! Je vois loin, très loin.
   *[8] Je vais jouer de mon mieux. Courage !
}
character-won = { $level ->
    [1] Cui-cui ! J'ai gagné, moi ? Ça alors !
    [2] Couic ! Même une souris gagne parfois.
    [3] Youpi ! J'en fais des bonds de joie.
    [4] Celle-ci est pour moi. À toi la prochaine ?
    [5] Merci pour la partie. Un câlin d'ours ?
    [6] Tous les loups ont été petits. Continue !
    [7] C'est en perdant que je suis devenu sage.
   *[8] Il en faut, du courage, face à un dragon !
}
character-lost = { $level ->
    [1] Cui-cui ! Je veux jouer comme toi !
    [2] Couic ! Tu as bien mérité mon fromage.
    [3] J'en ai les oreilles tout emmêlées !
    [4] Le renard a trouvé plus malin que lui !
    [5] Ho ho ! Le pot de miel est à toi.
    [6] Aouh ! Aujourd'hui, tu mènes la meute.
    [7] Hou hou ! Tu as vu plus loin que moi.
   *[8] Mon feu s'est éteint. Le trésor est à toi !
}
character-drew = { $level ->
    [1] Cui-cui ! Égalité : une graine chacun !
    [2] Égalité ! On partage le fromage ?
    [3] Égalité ! Une demi-carotte chacun.
    [4] Égalité ! Deux fins renards, toi et moi.
    [5] Égalité. Il y a du miel pour deux.
    [6] Égalité. On hurle à la lune ensemble ?
    [7] Égalité. Voilà qui est bien sage.
   *[8] Tenir tête à un dragon, quel exploit !
}
ladder-title = L'échelle des adversaires
ladder-beaten = { $level ->
    [2] Battue
    [6] Battue
   *[other] Battu
}
ladder-next = À défier
ladder-tally = Tu en as battu { $count } sur 8.
ladder-tally-named = { $name } en a battu { $count } sur 8.
word-ladder = échelle
plain-ladder = Tape échelle pour savoir qui tu as battu.
ladder-rung = { character }, niveau { $level }
win-cheer = Bravo !
win-cheer-named = Bravo, { $name } !
win-beat = Tu as battu { character }.
do-next-opponent = défier { character }

## La nouvelle partie

new-handicap = Handicap
new-handicap-about = Le joueur le plus fort commence avec moins de pièces, pour équilibrer la partie.
new-no-handicap = Aucun
new-small-games = Petits jeux…
new-small-games-about = Peu de pièces, et un but vite atteint : une course de pions, la première prise, et d'autres encore.
new-ladder = L'échelle…
new-ladder-about = Les huit adversaires, du poussin au dragon, et ceux que tu as déjà battus.

## L'accueil

home-hello = Bonjour, { $name } !
home-hello-nobody = Qui joue ?
home-begin = Par où commencer ?
home-begin-about = Tu arrives ? Dis ce que tu sais, et commence au bon endroit.
home-lesson = Leçon : { $title }
home-lesson-about = Ta prochaine leçon : { $title }.
home-small-game = Jeu : { $title }
home-game = Défier { character }
home-game-about = Une vraie partie contre le niveau { $level }, avec le coach pour t'aider.
home-drills = Revoir une règle
home-drills-about = Quelques questions sur une règle qui t'a joué un tour.
home-puzzles = Résoudre des problèmes
home-puzzles-about = Quelques problèmes à ton niveau.
home-mistakes = Corriger mes erreurs
home-mistakes-about = Des positions de tes parties : trouve le meilleur coup.
do-change-player = joueur
do-settings = réglages
do-quit = quitter
learn-chapter-done = Tu as fini le chapitre « { $chapter } » !
learn-play-now = À toi de jouer, avec ce que tu sais !

## La lecture à voix haute

key-speak = F2
keys-line = { $key } : { $label }
keys-clickable = Tu peux aussi cliquer sur tout ce qui est dans la ligne du bas.
keys-speak = lire à voix haute
setting-speech = Voix
setting-speech-about = La voix de ton ordinateur lit chaque nouveau message. F2, ou un clic sur ♪, le lit à tout moment.
speech-no-voice = { $system ->
    [windows] La lecture à voix haute a besoin de PowerShell, qui n'a pas pu être lancé.
    [macos] La lecture à voix haute a besoin de la commande « say », qui n'a pas pu être lancée.
   *[other] Aucune voix n'a été trouvée. Pour entendre Damier, installe espeak-ng ou speech-dispatcher.
}
