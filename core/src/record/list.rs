//! Lists of positions, a game a line: FEN, EPD, or rows under a header, as Lichess's puzzles are.

use super::Doubt;
use super::epd::{is_epd, operations};
use super::spelled::Spelled;
use super::token::split_outside_quotes;
use super::word::is_move_like;

/// The columns of Lichess's puzzles, whose older files have no header.
const LICHESS: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The header of a table.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Columns {
    names: Vec<String>,
    separator: char,
}

/// What a line says of its game.
#[derive(Default)]
pub(super) struct Listed {
    /// The `FEN` is the last.
    pub tags: Vec<(String, String)>,
    pub moves: Vec<String>,
    pub comment: String,
    pub doubt: Option<Doubt>,
    /// Whether words stand before the position, as in a title.
    pub is_labelled: bool,
}

impl Columns {
    /// The header that `line` is, if it names a `FEN` column among others.
    pub fn of(line: &str) -> Option<Columns> {
        let is_fen = |name: &String| name.eq_ignore_ascii_case("FEN");
        let is_name = |name: &String| name.len() < 40 && !name.contains(['/', '{']);
        line.as_bytes().windows(3).find(|signs| signs.eq_ignore_ascii_case(b"FEN"))?;
        SEPARATORS.into_iter().find_map(|separator| {
            let names = fields(line, separator);
            (names.len() > 1 && names.iter().any(is_fen) && names.iter().all(is_name))
                .then_some(Columns { names, separator })
        })
    }

    /// The game of a row. A row with nothing in its `FEN` and `Moves` has none.
    pub fn row(&self, line: &str) -> Option<Listed> {
        let (mut listed, mut fen) = (Listed::default(), None);
        for (name, value) in self.names.iter().zip(fields(line, self.separator)) {
            match name.to_ascii_lowercase().as_str() {
                _ if name.is_empty() || value.is_empty() => {}
                "fen" => fen = Some(value),
                "moves" => listed.moves = moves(&value),
                _ => listed.tags.push((name.replace(' ', ""), value)),
            }
        }
        // Moves with no position must not be played from the start.
        let fen = fen.or((!listed.moves.is_empty()).then(|| "?".into()))?;
        listed.tags.push(("FEN".into(), fen));
        line.contains(self.separator).then_some(listed)
    }
}

/// The game of a line that stands under no header.
pub(super) fn line(line: &str) -> Option<Listed> {
    if !(line.contains(['/', ':', '%']) || line.contains("ee")) {
        return None;
    }
    let Spelled { label, fen, rest, doubt, .. } = Spelled::find(line)?;
    let separator = label.trim_end_matches(['"', ' ']).chars().next_back();
    if let Some(separator) = separator.filter(|sign| SEPARATORS.contains(sign))
        && let [_, _, written, ..] = &fields(line, separator)[..]
        && written.split(' ').next().is_some_and(is_move_like)
    {
        return Columns { names: fields(LICHESS, ','), separator }.row(line);
    }
    let mut listed = Listed { doubt, ..Listed::default() };
    if let Some(id) = id(&label)? {
        listed.is_labelled = true;
        listed.tags.push(("id".into(), id.into()));
    }
    let note = rest.trim_start_matches(['"', ',', ';', '.', '|', ' ', '\t']).trim_end_matches('"');
    let is_numbered = note.split_once('.').is_some_and(|(number, _)| number.parse::<u16>().is_ok());
    if let Some(written) = note.strip_prefix("moves ") {
        listed.moves = moves(written);
    } else if is_numbered && moves(note).iter().all(|word| is_move_like(word)) {
        listed.moves = moves(note);
    } else if is_epd(&rest) {
        let kept = operations(&rest).filter(|(opcode, _)| !matches!(*opcode, "hmvc" | "fmvn"));
        listed.tags.extend(kept.map(|(opcode, operands)| (opcode.into(), operands.into())));
    } else {
        listed.comment = note.into();
    }
    listed.tags.push(("FEN".into(), fen));
    Some(listed)
}

/// The name in what stands before a position: `12.`, `Puzzle 3:`, or none in `position fen` or an
/// address. The outer `None` says that this is prose or a game, which only mentions a position.
fn id(label: &str) -> Option<Option<&str>> {
    let words: Vec<&str> = label.split_whitespace().collect();
    let is_address = matches!(words[..], [word] if word.contains('.') && word.contains('/'));
    let is_prose = words.len() > 3 || label.contains(['{', '(', '/', '[', '#']);
    let is_game = label.split([' ', '.']).any(is_move_like);
    let id = label.trim_matches(|sign: char| !sign.is_alphanumeric());
    let is_name = !(is_address || id.is_empty() || id.to_ascii_lowercase().ends_with("fen"));
    (is_address || !(is_prose || is_game)).then_some(is_name.then_some(id))
}

/// The moves of a field, without their numbers and marks.
fn moves(text: &str) -> Vec<String> {
    let words = text.split(|sign: char| sign.is_whitespace() || sign == '.');
    let words = words.map(|word| word.trim_end_matches(['+', '#', '!', '?']));
    let is_move = |word: &&str| !(word.len() < 4 && word.bytes().all(|sign| sign.is_ascii_digit()));
    words.filter(is_move).map(String::from).collect()
}

/// The fields of a row. Between quotes a separator is text, and so is a doubled quote.
fn fields(line: &str, separator: char) -> Vec<String> {
    let unquoted = |field: &str| {
        let field = field.trim();
        let inside = field.strip_prefix('"').and_then(|field| field.strip_suffix('"'));
        inside.map_or_else(|| field.into(), |inside| inside.trim().replace("\"\"", "\""))
    };
    split_outside_quotes(line, separator).map(unquoted).collect()
}
