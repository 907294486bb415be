//! What the giver of odds goes without, and what a result makes of that.

use damier_rules::{GameKind, Kind, Rules, Side, chess};

use super::{Lang, Msg, msg, names, say, sentences, table};
use crate::table::{Odds, Setup, Table};

/// The columns that a row of a form has for the odds.
const SHORT: usize = 28;
/// The most kinds of piece that a phrase lists.
const LISTED: usize = 3;

/// "without the queen and a rook", "with 13 men": it follows "Papa plays", whichever player gives.
pub fn odds(lang: Lang, game: GameKind, odds: Odds) -> String {
    phrase(lang, game, odds, [msg!("odds-without"), msg!("odds-only"), msg!("odds-pieces")])
}

/// The same, in fewer words if it would not fit a row of a form.
pub fn short(lang: Lang, game: GameKind, odds: Odds) -> String {
    let words = [msg!("odds-short-without"), msg!("odds-short-only"), msg!("odds-short-pieces")];
    let whole = self::odds(lang, game, odds);
    if whole.chars().count() <= SHORT { whole } else { phrase(lang, game, odds, words) }
}

/// "Papa plays without the queen", for the odds that the first of `names` gives.
pub fn given(lang: Lang, game: GameKind, given: Odds, names: &[String; 2]) -> String {
    let name = names[usize::from(given < Odds::EVEN)].as_str();
    say!(lang, "odds-plays", name = name, odds = odds(lang, game, given))
}

/// The same at a table, for the odds that White gives.
fn given_at<R: Rules>(lang: Lang, setup: &Setup, white: Odds) -> String {
    let giver = if white < Odds::EVEN { Side::Black } else { Side::White };
    let odds = odds(lang, R::GAME, white);
    match table::name(lang, setup, giver) {
        Some(name) => say!(lang, "odds-plays", name = name, odds = odds),
        None => say!(lang, "odds-side-plays", side = names::side_id(giver), odds = odds),
    }
}

/// The odds of a game, if it has any or is a fair one, until both sides have moved.
pub fn at_start<R: Rules>(lang: Lang, table: &Table<R>) -> Option<String> {
    (table.game().moves().len() < 2 && table.setup.small.is_none()).then_some(())?;
    match Odds::of(table.tree().start())? {
        Odds::EVEN => table.setup.is_fair.then(|| say!(lang, "odds-start-even")),
        odds => Some(say!(lang, "odds-start", odds = given_at::<R>(lang, &table.setup, odds))),
    }
}

/// What the result makes of the odds. Smaller ones are the reward of whoever was given them.
pub fn next<R: Rules>(lang: Lang, table: &Table<R>, next: Odds) -> Option<String> {
    let now = Odds::of(table.tree().start()).filter(|_| !table.setup.has_swapped)?;
    let weaker = if now < Odds::EVEN { Side::White } else { Side::Black };
    let (name, left) =
        (table::player(lang, &table.setup, weaker), next.step() * now.step().signum());
    let has_won = table.verdict()?.winner() == Some(weaker) && left < now.step().abs();
    let praise = has_won.then(|| match left {
        1.. => say!(lang, "odds-earned", name = name),
        _ => say!(lang, "odds-caught-up", name = name),
    });
    let next = match next {
        Odds::EVEN => say!(lang, "odds-next-even"),
        _ => say!(lang, "odds-next", odds = given_at::<R>(lang, &table.setup, next)),
    };
    Some(sentences([praise, Some(next)]))
}

/// Lists what is given, or what is kept once that is the shorter list.
fn phrase(lang: Lang, game: GameKind, odds: Odds, [without, only, pieces]: [Msg; 3]) -> String {
    let mut given = odds.given(game);
    given.retain(|&(_, count)| count > 0);
    let kept = match given[..] {
        [] => return say!(lang, "odds-even"),
        [(Kind::Man, count)] => return say!(lang, "odds-men", count = 20 - count),
        _ => kept(odds),
    };
    let (list, kinds) = if kept.len() <= LISTED { (only, kept) } else { (without, given) };
    let [first, second, third] = std::array::from_fn(|index| {
        kinds.get(index).map_or_else(String::new, |&(kind, count)| {
            let (piece, a) = (names::kind(lang, kind), names::a(lang, kind));
            say!(lang, pieces, kind = names::kind_id(kind), count = count, piece = piece, a = a)
        })
    });
    say!(lang, list, kinds = kinds.len(), first = first, second = second, third = third)
}

/// The chess pieces that the giver has, with how many of each.
fn kept(odds: Odds) -> Vec<(Kind, u8)> {
    let start: chess::Position = odds.max(-odds).start(Side::White);
    let count = |kind: Kind| start.pieces().filter(|it| it.1 == kind.of(Side::White)).count() as u8;
    let kinds = [Kind::King, Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight, Kind::Pawn];
    kinds.into_iter().map(|kind| (kind, count(kind))).filter(|it| it.1 > 0).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_phrase_lists_what_is_given_or_what_is_left() {
        use GameKind::{Chess, Draughts};
        for (game, step, english, french) in [
            (Chess, 2, "without two pawns", "sans deux pions"),
            (Chess, -11, "without the queen and a rook", "sans la dame ni une tour"),
            (Chess, 13, "without the queen and both rooks", "sans la dame ni les deux tours"),
            (
                Chess,
                21,
                "with only the king and three pawns",
                "avec seulement le roi et trois pions",
            ),
            (Draughts, 7, "with 13 men", "avec 13 pions"),
        ] {
            let said = [Lang::En, Lang::Fr].map(|lang| odds(lang, game, Odds::new(game, step)));
            assert_eq!(said, [english, french]);
        }
    }

    #[test]
    fn each_step_has_its_own_words_and_they_fit_a_row() {
        for (lang, game) in
            Lang::ALL.into_iter().flat_map(|it| GameKind::BOTH.map(|game| (it, game)))
        {
            let steps = || Odds::all(game).filter(|&step| step >= Odds::EVEN);
            for words in [odds, short] {
                let said: BTreeSet<_> = steps().map(|step| words(lang, game, step)).collect();
                assert_eq!(said.len(), steps().count());
            }
            for words in steps().map(|step| short(lang, game, step)) {
                assert!(words.chars().count() <= SHORT, "{words}");
            }
        }
    }
}
