//! The adviser's sentences, whole.

use damier_engine::Stop;
use damier_engine::advice::{self, Effort, Placed, Purpose, Tactic};
use damier_engine::testing::{Chess, Draughts, game, read};
use damier_rules::{GameKind, Kind};

use super::*;

fn warned<R: Playable>(lang: Lang, moves: &str, text: &str) -> String {
    let game = game::<R>("", moves);
    let mv = read(game.position(), text);
    let found = advice::warning(&game, mv, Effort::QUICK, &Stop::default()).unwrap();
    warning(lang, game.position(), mv, &found)
}

#[test]
fn a_warning_names_pieces_the_motif_and_the_loss() {
    assert_eq!(
        warned::<Chess>(Lang::En, "d4 Nf6 Bg5 c6", "e3"),
        "After that move, the queen on d8 can go to a5 with check. It is a fork: the queen \
         attacks the king and the bishop at once. Black wins a bishop."
    );
    assert_eq!(
        warned::<Chess>(Lang::Fr, "e4 e5 Nf3 Nc6", "Nxe5"),
        "Après ce coup, le cavalier en c6 peut prendre le cavalier en e5. C'est une \
         pièce en prise : rien ne défend le cavalier. Les Noirs gagnent un cavalier contre un pion."
    );
    assert_eq!(
        warned::<Draughts>(Lang::En, "32-28 18-23", "37-32"),
        "After that move, the man on 23 can go to 29. It is a shot: give 2, take 3. Black \
         wins 3 men for 2 men."
    );
}

#[test]
fn a_punishment_that_starts_quietly_names_the_piece_that_is_lost() {
    let game = game::<Chess>("6k1/1b4pp/pp1qpp2/3pN3/3P4/4P2P/PPQ2PP1/6K1 w - - 0 23", "");
    let mv = read(game.position(), "Qa4");
    let found = advice::warning(&game, mv, Effort::default(), &Stop::default()).unwrap();
    let said = warning(Lang::En, game.position(), mv, &found);
    assert!(said.contains("The aim is to take the knight on e5."), "{said}");
}

#[test]
fn a_threat_says_what_would_happen() {
    let game = game::<Chess>("", "e4 e5 Bc4 Nc6 Qh5");
    let threats = advice::threats(&game, Effort::QUICK, &Stop::default());
    assert_eq!(
        threat(Lang::En, game.position(), &threats).unwrap(),
        "Watch out: the queen on h5 wants to take the pawn on f7. White would give checkmate."
    );
}

#[test]
fn every_motif_has_a_name_of_its_own() {
    for (lang, game) in Lang::ALL.into_iter().flat_map(|lang| GameKind::BOTH.map(|it| (lang, it))) {
        let mut names: Vec<_> = Motif::of(game).iter().map(|&it| motif(lang, game, it)).collect();
        names.sort();
        names.dedup();
        assert_eq!(names.len(), Motif::of(game).len());
    }
}

#[test]
fn what_is_said_of_a_piece_agrees_with_it_in_french() {
    let on = |kind, name| Placed { kind, at: GameKind::Chess.square(name).unwrap() };
    let (rook, king) = (on(Kind::Rook, "a8"), on(Kind::King, "e8"));
    let told = |tactic| combination::tactic(Lang::Fr, GameKind::Chess, tactic).unwrap();
    assert_eq!(
        told(Tactic::Fork { by: on(Kind::Knight, "c7"), targets: [rook; 2] }),
        "une fourchette : le cavalier attaque deux tours à la fois"
    );
    assert_eq!(
        told(Tactic::Pin { pinned: rook, behind: king }),
        "un clouage : la tour en a8 doit rester devant le roi"
    );
    assert_eq!(
        purpose(Lang::Fr, GameKind::Chess, Purpose::Promotes(Kind::Queen)),
        "Le pion devient une dame."
    );
}
