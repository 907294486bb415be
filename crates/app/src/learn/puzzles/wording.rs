//! An author's words, made fit to put to a pupil.

use damier_engine::Playable;
use damier_record::tree::Notes;
use damier_rules::Letters;

/// What programs put in a comment to have a diagram printed, or a line broken.
const LAYOUT: [&str; 8] =
    ["[#]", "[d]", "[D]", "(D)", "[pgndiagram]", "\u{E005}", "<br>", "Diagram #"];

/// The words of some comments.
pub(super) fn prose(notes: &Notes) -> String {
    let text = LAYOUT.iter().fold(notes.prose(), |text, mark| text.replace(mark, " "));
    let is_said = |comment: &&str| {
        let is_game = comment.starts_with('[') && comment.contains("\"]");
        !is_game && !matches!(comment.trim(), "#" | "Diagram" | "Diagramme")
    };
    text.lines().filter(is_said).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// Cuts `text` before the first sentence that names one of the solver's `moves`, each of which
/// comes with the position before it.
pub(super) fn before_answer<'a, R: Playable>(
    text: &'a str,
    moves: &[(R, R::Move)],
) -> (&'a str, &'a str) {
    let is_in_word = |sign: char| sign.is_alphanumeric() || "-–×=♔♕♖♗♘♚♛♜♝♞".contains(sign);
    let (mut sentence, mut at) = (0, 0);
    for piece in text.split_inclusive(|sign| !is_in_word(sign)) {
        let word = piece.trim_end_matches(|sign| !is_in_word(sign));
        if moves.iter().any(|(position, mv)| names(word, position, *mv)) {
            return (text[..sentence].trim(), text[sentence..].trim());
        }
        at += piece.len();
        let is_number = word.chars().all(|sign| sign.is_ascii_digit());
        if piece.ends_with(['.', '!', '?']) && !is_number && text[at..].starts_with(' ') {
            sentence = at;
        }
    }
    (text.trim(), "")
}

/// Whether `word` is `mv`, with the letter of any language for its piece.
fn names<R: Playable>(word: &str, position: &R, mv: R::Move) -> bool {
    let is_it = |text: &str| position.read_move(text, Letters::English).is_ok_and(|it| it == mv);
    if word.chars().all(|sign| sign.is_ascii_digit()) {
        return false;
    }
    let own = position.write_move(mv, Letters::English);
    let piece = own.get(..1).filter(|it| it.starts_with(char::is_uppercase)).unwrap_or_default();
    let squares = word.trim_start_matches(|sign: char| !sign.is_ascii() || sign.is_uppercase());
    let unpromoted = |text: &'_ str| text.split_inclusive(['1', '8']).next().map(str::to_owned);
    is_it(word)
        || !piece.is_empty() && squares.len() < word.len() && is_it(&format!("{piece}{squares}"))
        || position.becomes(mv).is_some()
            && !R::MUST_CAPTURE
            && unpromoted(word) == unpromoted(&own)
}
