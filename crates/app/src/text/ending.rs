//! What is said once a game is over: to whoever has lost, of its moments, and of the next game.

use damier_engine::Playable;
use damier_engine::advice::Review;
use damier_rules::Rules;

use super::{Lang, clean, moves, msg, names, review, say, sentences, table};
use crate::control::game::Moment;
use crate::table::Table;

/// The words for a person who has lost to the computer. A character adds their own.
pub fn comfort<R: Rules>(lang: Lang, table: &Table<R>) -> Option<String> {
    let (setup, winner) = (&table.setup, table.verdict()?.winner()?);
    let praise = setup.is_computer(winner).then(|| match setup.name(!winner) {
        Some(name) => say!(lang, "end-comfort-named", name = clean(name)),
        None => say!(lang, "end-comfort"),
    })?;
    let more = setup.character().is_none().then(|| say!(lang, "end-comfort-more"));
    Some(sentences([Some(praise), more]))
}

/// The label of the game against the computer that is offered after the one at `table`.
pub fn next_opponent<R: Rules>(lang: Lang, table: &Table<R>, next: &Table<R>) -> Option<String> {
    let (now, next) = (table.setup.computer?.level, next.setup.computer?.level);
    Some(match next == now {
        true => say!(lang, "do-easier"),
        false => say!(lang, "do-next-opponent", level = next.get()),
    })
}

/// "Zoé: your best moment".
pub fn heading<R: Rules>(lang: Lang, table: &Table<R>, moment: Moment) -> String {
    let id = if moment.is_best { msg!("end-best") } else { msg!("end-lesson") };
    say!(lang, id, name = table::player(lang, &table.setup, moment.side))
}

/// The move, and what was good about it or would have been better.
pub fn moment<R: Playable>(
    lang: Lang,
    table: &Table<R>,
    moment: Moment,
    found: &Review<R>,
) -> String {
    let (game, ply) = (table.game(), moment.ply);
    let (before, mv, assessment) =
        (&game.positions()[ply], game.moves()[ply], &found.assessments[ply]);
    let remark =
        review::finding(lang, game, found, ply).unwrap_or_else(|| match before.taken(mv) {
            taken if taken.is_empty() => say!(lang, "end-agreed"),
            taken => say!(lang, "end-took", pieces = names::pieces_on(lang, before, taken)),
        });
    let told = moves::told(lang, before, mv);
    let played = say!(lang, "end-played", number = before.move_number(), mv = told);
    sentences([
        Some(played),
        Some(remark),
        assessment.mistake().map(|it| review::better(lang, before, it)),
    ])
}
