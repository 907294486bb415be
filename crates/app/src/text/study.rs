//! The words of the study board.

use std::path::Path;

use damier_engine::Playable;
use damier_engine::advice::Standing;
use damier_engine::score::{SURE, UNIT, moves_to_win};
use damier_record::tree::{Glyph, Ply};
use damier_record::{Outcome, Unspliced};
use damier_rules::{Ending, GameKind, Letters, Rules, Side, Status};

use super::{Lang, clean, engine, msg, names, record, referee, review, saves, say, system};
use crate::control::study::{Effect, StudyControl};
use crate::store::original::{LARGEST_MIB, Unwritten};
use crate::table::Verdict;

/// White's lead in five columns at most: `+0.3`, `-12.5`, `#-3` for a win of Black's in three, or
/// `-+` for one that the tables know.
pub fn score(lang: Lang, Standing { score, .. }: Standing) -> String {
    let lead = f64::from(score) / f64::from(UNIT);
    let number = match moves_to_win(score.abs()) {
        Some(moves) => return format!("#{}{moves}", if score < 0 { "-" } else { "" }),
        None if score.abs() >= SURE => return if score > 0 { "+-" } else { "-+" }.to_owned(),
        None if lead.abs() < 0.05 => " 0.0".to_owned(),
        None => format!("{lead:+.1}"),
    };
    number.replace('.', &say!(lang, "study-decimal-sign"))
}

/// Each move of a line, with its number where a score sheet has one.
pub fn line<R: Rules>(
    lang: Lang,
    start: &R,
    moves: impl Iterator<Item = R::Move>,
) -> impl Iterator<Item = String> {
    moves.enumerate().scan(*start, move |now, (index, mv)| {
        let (ply, written) = (Ply::of(now), now.write_move(mv, lang.letters()));
        *now = now.after(mv);
        Some(if ply.side == Side::White && index > 0 { format!("{ply}{written}") } else { written })
    })
}

/// The move number that a text names: `12.`, or `12` where that is neither a square nor a
/// draughts move without its dash, as `3228` is.
pub fn move_number(game: GameKind, text: &str) -> Option<u32> {
    let text = crate::table::as_digits(text.trim());
    let is_move = game == GameKind::Draughts && text.len() > 2 && !text.ends_with('.');
    text.trim_end_matches('.').parse().ok().filter(|_| game.square(&text).is_none() && !is_move)
}

/// Whose turn it is at the cursor, or the result, with the side that it is about.
pub fn status<R: Playable>(lang: Lang, study: &StudyControl<R>) -> (String, Option<Side>) {
    let (turn, status, recorded) =
        (study.position().turn(), study.game().status(), study.record().outcome);
    let ended = |verdict: Verdict| verdict.winner().map_or(Outcome::Draw, Outcome::Win);
    let outcome = match study.verdict().map_or(Outcome::Unknown, ended) {
        win @ Outcome::Win(_) => win,
        // Records play on past a draw, so at their end their own result counts.
        _ if study.is_at_result() && recorded != Outcome::Unknown => recorded,
        on_board => on_board,
    };
    let (id, side) = match (outcome, status) {
        (Outcome::Unknown, Status::Check) => (msg!("status-check"), Some(turn)),
        (Outcome::Unknown, _) => (msg!("status-to-move"), Some(turn)),
        (Outcome::Win(side), Status::Over(Ending::Checkmate)) => {
            (msg!("status-checkmate"), Some(side))
        }
        (Outcome::Win(side), _) => (msg!("status-wins"), Some(side)),
        (Outcome::Draw, Status::Over(Ending::Stalemate)) => (msg!("status-stalemate"), None),
        (Outcome::Draw, _) => (msg!("status-draw"), None),
    };
    (say!(lang, id, side = names::side_id(side.unwrap_or(turn))), side)
}

/// The comments at the cursor, and what the referee says if the game ends or has an illegal move there.
pub fn commentary<R: Playable>(lang: Lang, study: &StudyControl<R>) -> String {
    let word = match study.verdict() {
        Some(Verdict::Rules(ending, _)) => Some(referee::ending(lang, study.position(), ending)),
        _ => study.tree().slip(study.cursor()).map(|written| {
            let is_legal = study.position().read_move(&written, Letters::English).is_ok();
            let id = if is_legal { msg!("study-unplayed") } else { msg!("study-slip") };
            say!(lang, id, mv = format!("{} {}", Ply::of(study.position()), clean(&written)))
        }),
    };
    let prose = study.tree().said_of(study.cursor()).prose();
    [prose, word.unwrap_or_default()].join("\n").trim().to_owned()
}

/// What a glyph that judges a move means.
pub fn glyph(lang: Lang, glyph: Glyph) -> Option<String> {
    let meanings = [
        msg!("study-glyph-brilliant"),
        msg!("study-glyph-good"),
        msg!("study-glyph-interesting"),
        msg!("study-glyph-dubious"),
        msg!("study-glyph-mistake"),
        msg!("study-glyph-blunder"),
    ];
    Some(say!(lang, meanings[Glyph::OF_A_MOVE.iter().position(|&other| other == glyph)?]))
}

/// The look back's summary of the whole game, once it has one.
pub fn summary<R: Playable>(lang: Lang, study: &StudyControl<R>) -> Option<String> {
    let (look_back, players) = (study.look_back()?, study.players());
    let named = |&side: &Side| (side, super::table::player(lang, &players, side));
    let people: Vec<_> = look_back.sides().iter().map(named).collect();
    Some(review::summary(lang, look_back.game(), look_back.review()?, &people))
}

/// What there is to say of an effect that the board does not show.
pub fn notice(lang: Lang, effect: &Effect) -> Option<String> {
    Some(match effect {
        Effect::Moved { .. } | Effect::Reviewed => return None,
        Effect::Refused(cause) => say!(lang, "study-refused", cause = record::cause(lang, cause)),
        Effect::Abandoned => say!(lang, "study-abandoned"),
        Effect::SmallGame => say!(lang, "small-no-advice"),
        Effect::Strict => say!(lang, "study-strict"),
        Effect::NothingToUndo => say!(lang, "study-nothing-to-undo"),
        Effect::NothingToRedo => say!(lang, "study-nothing-to-redo"),
        Effect::Failed(fault) => engine::fault(lang, fault),
        Effect::Exported { folder, copy } => saves::exported(lang, folder, copy),
        Effect::Written(file) => say!(lang, "study-written", file = saves::file_name(file)),
        Effect::Unwritten { file, why, is_copy_saved } => {
            let copy =
                if *is_copy_saved { msg!("study-copy-stands") } else { msg!("study-copy-unsaved") };
            format!("{} {}", unwritten(lang, file, why), say!(lang, copy))
        }
    })
}

/// Why a study has not been written to its file.
fn unwritten(lang: Lang, path: &Path, why: &Unwritten) -> String {
    let file = saves::file_name(path);
    match why {
        Unwritten::Io(error) => system::unwritable(lang, path, error),
        Unwritten::TooLarge => say!(lang, "study-file-too-large", file = file, most = LARGEST_MIB),
        Unwritten::Unspliced(Unspliced::Changed) => say!(lang, "study-file-changed", file = file),
        Unwritten::Unspliced(Unspliced::Encoding(name)) => {
            say!(lang, "record-not-in-encoding", file = file, name = *name)
        }
        Unwritten::Unspliced(Unspliced::Form) => say!(lang, "study-file-form", file = file),
    }
}
