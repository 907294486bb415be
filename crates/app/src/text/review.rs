//! The look back at a game: its sentences, and the notes and variations that it adds to the game's
//! tree.

use damier_engine::advice::{
    Assessment, Combination, Cost, Finding, Mistake, Prize, Reason, Review, Severity, Standing,
};
use damier_engine::score::{SURE, UNIT, WIN, is_decided};
use damier_engine::{Level, Playable};
use damier_record::tree::{Glyph, NodeId, Notes, Tree};
use damier_rules::{Game, Rules, Side};

use super::advice::{self, Remark, RemarkKind, about_move};
use super::names::side_id;
use super::{Lang, moves, msg, say, sentences};

/// The levels that are offered for another try at a game between two people.
const PARTNERS: [u8; 4] = [1, 3, 5, 8];

/// With whom to try again: two people may go on together, or one of them take on the computer.
pub fn partners(lang: Lang) -> Vec<(Option<Level>, String)> {
    let levels = PARTNERS.into_iter().filter_map(Level::new);
    let levels =
        levels.map(|level| (Some(level), say!(lang, "review-partner", level = level.get())));
    std::iter::once((None, say!(lang, "review-together"))).chain(levels).collect()
}

/// A move with its number: "12. Nf3", "12… Nf6".
pub fn numbered<R: Rules>(lang: Lang, position: &R, mv: R::Move) -> String {
    let (number, dots) = (position.move_number(), position.turn().pick(".", "…"));
    format!("{number}{dots} {}", position.write_move(mv, lang.letters()))
}

/// What a score sheet writes after the move, if anything.
pub fn sign<R: Playable>(assessment: &Assessment<R>) -> &'static str {
    glyph(assessment).and_then(Glyph::sign).unwrap_or_default()
}

/// Whether neither side has a lead to speak of.
pub fn is_level(standing: Standing) -> bool {
    (standing.chance - 0.5).abs() < 0.06
}

/// Who stands better, and by how much.
pub fn standing(lang: Lang, standing @ Standing { score, chance }: Standing) -> String {
    let id = match (chance - 0.5).abs() {
        _ if score.abs() >= SURE => msg!("review-decided"),
        _ if is_level(standing) => msg!("review-level"),
        ..0.15 => msg!("review-edge"),
        ..0.3 => msg!("review-ahead"),
        _ => msg!("review-winning"),
    };
    say!(lang, id, side = side_id(if score > 0 { Side::White } else { Side::Black }))
}

/// What was good or bad about the move of `game` at `ply`, if anything was.
pub fn finding<R: Playable>(
    lang: Lang,
    game: &Game<R>,
    review: &Review<R>,
    ply: usize,
) -> Option<String> {
    let (position, mv) = (game.positions().get(ply)?, *game.moves().get(ply)?);
    Some(match review.assessments.get(ply)?.finding.as_ref()? {
        Finding::Good(reason) => {
            format!("{} {}", say!(lang, "review-good"), advice::reason(lang, position, mv, reason))
        }
        Finding::Bad(mistake) => {
            let turned =
                (review.turning_point == Some(ply)).then(|| say!(lang, "review-turning-point"));
            sentences([turned, Some(cost(lang, &position.after(mv), mistake))])
        }
    })
}

/// The same finding with its proof. What was missed comes with the better move.
pub fn remark<R: Playable>(
    lang: Lang,
    game: &Game<R>,
    review: &Review<R>,
    ply: usize,
) -> Option<Remark<R>> {
    let text = finding(lang, game, review, ply)?;
    let (position, mv) = (&game.positions()[ply], game.moves()[ply]);
    Some(match review.assessments[ply].finding.as_ref()? {
        Finding::Good(reason) => {
            Remark::for_move(RemarkKind::Hint, text, position, mv, Some(reason))
        }
        Finding::Bad(mistake) => match &mistake.cost {
            _ if mistake.severity.is_none() => Remark::against_move(text, position, mv, &[]),
            Cost::Allows(it) => Remark::against_move(text, position, mv, &it.line).naming(it),
            Cost::Misses => {
                let text = format!("{text} {}", better(lang, position, mistake));
                let (mv, reason) = (mistake.better.mv, mistake.better.reason.as_ref());
                Remark::for_move(RemarkKind::Misses, text, position, mv, reason)
            }
            _ => Remark::against_move(text, position, mv, &[]),
        },
    })
}

/// What the mistake that led to `next` cost.
fn cost<R: Playable>(lang: Lang, next: &R, mistake: &Mistake<R>) -> String {
    match (&mistake.cost, &mistake.better.reason) {
        _ if mistake.severity.is_none() => say!(lang, "review-slipped"),
        (Cost::Allows(combination), _) => {
            let allows = about_move(lang, msg!("review-allows"), next, combination.first());
            format!("{allows} {}", advice::outcome(lang, next, combination))
        }
        (Cost::Misses, reason) => {
            let prize = match reason {
                Some(Reason::Wins(Combination { prize: Prize::Game { .. }, .. })) => {
                    if R::MUST_CAPTURE {
                        "game"
                    } else {
                        "mate"
                    }
                }
                _ => "material",
            };
            say!(lang, "review-misses", prize = prize)
        }
        (Cost::Draws, _) => say!(lang, "review-draws"),
        (Cost::AllowsClaim, _) => say!(lang, "review-allows-claim"),
        (Cost::Ground, _) => {
            say!(lang, "review-ground", severity = mistake.severity.map_or("", Severity::id))
        }
    }
}

/// Describes move number `plies` of the line that punishes a mistake, which starts in `next`. The
/// last move comes with what the line wins.
pub fn punishment<R: Playable>(lang: Lang, next: &R, mistake: &Mistake<R>, plies: usize) -> String {
    let Cost::Allows(combination) = &mistake.cost else { return String::new() };
    let shown = &combination.line[..plies.min(combination.line.len())];
    let Some((&last, earlier)) = shown.split_last() else { return String::new() };
    let before = earlier.iter().fold(*next, |now, &mv| now.after(mv));
    let outcome =
        (shown.len() == combination.line.len()).then(|| advice::prize(lang, next, combination));
    let tactic = advice::tactic_at(lang, combination, earlier.len());
    sentences([Some(advice::played(lang, &before, last)), tactic, outcome])
}

/// The move that should have been played in `position`, with its reason.
pub fn better<R: Playable>(lang: Lang, position: &R, mistake: &Mistake<R>) -> String {
    let (mv, reason) = (mistake.better.mv, mistake.better.reason.as_ref());
    let better = say!(lang, "review-better-was", mv = moves::told(lang, position, mv));
    sentences([Some(better), reason.map(|reason| advice::reason(lang, position, mv, reason))])
}

/// The whole game in a sentence or two, for `players`: praise where it is due, and where the game
/// was lost.
pub fn summary<R: Playable>(
    lang: Lang,
    game: &Game<R>,
    review: &Review<R>,
    players: &[(Side, String)],
) -> String {
    let praised = players.iter().filter(|(side, _)| review.is_well_played(*side));
    let mut all: Vec<_> =
        praised.map(|(_, name)| say!(lang, "review-well-played", name = name.as_str())).collect();
    let is_lost =
        |side, standing: Option<&Standing>| standing.is_some_and(|it| it.is_in_trouble(side));
    if let Some(loser) = review.loser {
        let side = side_id(loser);
        all.push(match review.turning_point {
            _ if !is_lost(loser, review.standings.last()) => {
                say!(lang, "review-not-lost", side = side)
            }
            Some(ply) => {
                let before = &game.positions()[ply];
                let mv = moves::told(lang, before, game.moves()[ply]);
                say!(lang, "review-turned", number = before.move_number(), mv = mv)
            }
            None => say!(lang, "review-lost-from-start", side = side),
        });
    } else if all.is_empty()
        && review.assessments.iter().all(|it| it.severity() < Some(Severity::Mistake))
    {
        all.push(say!(lang, "review-nothing-found"));
    }
    all.join(" ")
}

/// Adds `review` to the moves of `game`, which end the main line of `tree`. What the tree holds
/// already is kept, its own scores too, and nothing is added twice.
pub fn annotate<R: Playable>(lang: Lang, tree: &mut Tree<R>, game: &Game<R>, review: &Review<R>) {
    let path = tree.path(tree.end());
    let played = &path[path.len().saturating_sub(game.moves().len())..];
    for (ply, (&id, assessment)) in played.iter().zip(&review.assessments).enumerate() {
        let is_scored = tree.said_of(id).values("eval").next().is_some();
        let notes = tree.notes_mut(id);
        if !notes.glyphs.iter().any(|glyph| Glyph::OF_A_MOVE.contains(glyph)) {
            notes.glyphs.extend(glyph(assessment));
        }
        comment(notes, finding(lang, game, review, ply));
        let score = eval(review.standings[ply + 1]).filter(|_| !is_scored);
        notes.comments.extend(score.map(|score| format!("[%eval {score}]")));
        let Some(mistake) = assessment.mistake() else { continue };
        let before = tree.parent(id).unwrap_or(NodeId::ROOT);
        if let Some(&first) =
            tree.add_variation(before, mistake.better_line.iter().copied()).first()
        {
            comment(tree.notes_mut(first), Some(better(lang, &game.positions()[ply], mistake)));
        }
        tree.add_variation(id, mistake.punishment().iter().copied());
    }
}

fn glyph<R: Playable>(assessment: &Assessment<R>) -> Option<Glyph> {
    match assessment.severity() {
        Some(Severity::Blunder) => Some(Glyph::BLUNDER),
        Some(Severity::Mistake) => Some(Glyph::MISTAKE),
        Some(Severity::Inaccuracy) => Some(Glyph::DUBIOUS),
        None => assessment.is_good().then_some(Glyph::GOOD),
    }
}

fn comment(notes: &mut Notes, sentence: Option<String>) {
    // A comment that was read from a file may have been cut into lines.
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_new = |new: &String| !notes.comments.iter().any(|old| words(old).contains(&words(new)));
    let sentence = sentence.filter(is_new);
    notes.comments.extend(sentence);
}

/// The value of `[%eval]`: `0.35`, or `#-3`. A game that is won has none.
fn eval(Standing { score, .. }: Standing) -> Option<String> {
    Some(match WIN - score.abs() {
        0 => return None,
        plies if is_decided(score) => format!("#{}", score.signum() * ((plies + 1) / 2)),
        _ => format!("{:.2}", f64::from(score) / f64::from(UNIT)),
    })
}

#[cfg(test)]
mod tests {
    use damier_engine::advice::{Effort, review};
    use damier_engine::testing::{Chess, game};
    use damier_engine::{Engine, Stop};
    use damier_record::tree::{Glyph, Tree};

    use super::*;

    fn reviewed(game: &Game<Chess>, loser: Option<Side>) -> Review<Chess> {
        review(game, loser, &mut Engine::default(), Effort::QUICK, &Stop::default())
            .unwrap()
            .unwrap()
    }

    fn summed_up(moves: &str, loser: Option<Side>) -> String {
        let (game, players) =
            (game("", moves), [(Side::White, "Ada".into()), (Side::Black, "Bob".into())]);
        summary(Lang::En, &game, &reviewed(&game, loser), &players)
    }

    #[test]
    fn only_a_side_that_played_well_is_told_so() {
        assert_eq!(
            summed_up("e4 e5 Nf3 Qh4 Nxh4", None),
            "Ada made no mistake. Well played! The game turned at move 2: queen to h4."
        );
        assert_eq!(summed_up("e4 e5", None), "No big mistake was found.");
        assert_eq!(summed_up("e4 e5 Nf3 Qh4 Nc3", None), "");
        assert!(
            summed_up("e4 e5", Some(Side::Black))
                .ends_with("not lost on the board when the game ended.")
        );
    }

    #[test]
    fn findings_become_marks_and_variations_once_and_what_was_there_stays() {
        let game = game("", "e4 e5 Nf3 Qh4");
        let (review, mut tree) = (reviewed(&game, None), Tree::from(&game));
        let (first, last) = (tree.path(tree.end())[0], tree.end());
        tree.notes_mut(first).comments.push("Best by test [%eval 9.99]".into());
        annotate(Lang::En, &mut tree, &game, &review);

        assert_eq!((tree.end(), &tree.notes(last).glyphs[..]), (last, &[Glyph(4)][..]));
        assert!(tree.notes(last).prose().ends_with("White wins a queen."));
        assert_eq!(
            tree.children(tree.parent(last).unwrap()).len(),
            3,
            "played, better and punished"
        );
        assert_eq!(tree.notes(first).prose(), "Best by test");
        assert_eq!(tree.notes(first).values("eval").collect::<Vec<_>>(), ["9.99"]);

        let once = tree.clone();
        annotate(Lang::En, &mut tree, &game, &review);
        assert_eq!(tree, once);
    }
}
