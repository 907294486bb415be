//! Lists of positions, a game a line: FEN, EPD, or rows under a header, as Lichess's puzzles are.

use crate::Doubt;
use crate::cell::CellMoves;
use crate::position::{FoundPosition, is_epd, operations};
use crate::raw::ItemKind;
use crate::token::{LOOKAHEAD, first_line, split_outside_quotes};
use crate::word::is_move_like;

/// The columns of Lichess's puzzles, whose older files have no header.
const LICHESS: &str =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";

/// The names under which a column or a tag holds a solution.
pub(crate) const SOLUTIONS: [&str; 12] = [
    "Solution",
    "Solutions",
    "Answer",
    "Key",
    "BestMove",
    "Best_Move",
    "Move",
    "Coups",
    "Réponse",
    "Lösung",
    "Oplossing",
    "Solución",
];

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The header of a table.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Columns {
    names: Vec<String>,
    separator: char,
}

/// What a line says of its game.
#[derive(Default)]
pub(crate) struct ListedGame {
    /// The `FEN` tag comes last.
    pub tags: Vec<(String, String)>,
    pub moves: CellMoves,
    pub comment: String,
    pub doubt: Option<Doubt>,
    /// Whether words stand before the position, as in a title.
    pub is_labelled: bool,
    /// How many line ends its cells hold.
    pub breaks: usize,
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

    /// The game of the row that `text` starts with. One with nothing in its `FEN` and `Moves` has
    /// none.
    pub fn row(&self, text: &str) -> Option<ListedGame> {
        let line = self.first_row(text);
        let breaks = line.matches('\n').count();
        let (mut listed, mut fen) = (ListedGame { breaks, ..ListedGame::default() }, None);
        for (name, value) in self.names.iter().zip(self.fields(line)) {
            match name.to_ascii_lowercase().as_str() {
                _ if name.is_empty() || value.is_empty() => {}
                "fen" => fen = Some(value),
                "moves" => listed.moves = CellMoves::read(&value),
                _ => listed.tags.push((name.replace(' ', ""), value)),
            }
        }
        // Moves with no position must not be played from the start.
        let fen = fen.or((listed.moves.plies() > 0).then(|| "?".into()))?;
        listed.tags.push(("FEN".into(), fen));
        line.contains(self.separator).then_some(listed)
    }

    /// The first line, with those that a cell between quotes runs on to.
    fn first_row<'a>(&self, text: &'a str) -> &'a str {
        let line = first_line(text);
        let is_whole = |cell: &str| {
            let cell = cell.trim();
            !cell.contains('\n') || cell.starts_with('"') && cell.ends_with('"')
        };
        if line.matches('"').count().is_multiple_of(2) {
            return line;
        }
        let row = split_outside_quotes(text, '\n').next().filter(|row| row.len() < LOOKAHEAD);
        row.filter(|row| split_outside_quotes(row, self.separator).all(is_whole)).unwrap_or(line)
    }

    /// The fields of a row. Where there are too many, a comma was typed without quotes: in a
    /// rating's thousands, in a draughts position, or else in the last column.
    fn fields(&self, line: &str) -> Vec<String> {
        let mut fields = fields(line, self.separator);
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
        let last = self.names.len() - 1;
        for (at, name) in self.names.iter().enumerate() {
            while fields.len() > self.names.len() {
                let (field, next) = (&fields[at], &fields[at + 1]);
                let square = next.split(':').next().unwrap_or_default().trim_start_matches('K');
                let goes_on = match name.to_ascii_lowercase().as_str() {
                    "fen" => field.contains(':') && is_number(square),
                    "rating" => field.len() == 1 && next.len() == 3 && is_number(next),
                    _ => false,
                };
                if !goes_on && (at < last || next.is_empty()) {
                    break;
                }
                let next = fields.remove(at + 1);
                fields[at] = format!("{}{}{next}", fields[at], self.separator);
            }
        }
        fields
    }
}

/// The game of a line that stands under no header.
pub(crate) fn line(line: &str) -> Option<ListedGame> {
    if !(line.contains(['/', ':', '%']) || line.contains("ee")) {
        return None;
    }
    let FoundPosition { label, fen, rest, doubt, .. } = FoundPosition::find(line)?;
    let separator = label.trim_end_matches(['"', ' ']).chars().next_back();
    if let Some(separator) = separator.filter(|sign| SEPARATORS.contains(sign))
        && let [_, _, written, ..] = &fields(line, separator)[..]
        && written.split(' ').next().is_some_and(is_move_like)
    {
        return Columns { names: fields(LICHESS, ','), separator }.row(line);
    }
    let mut listed = ListedGame { doubt, ..ListedGame::default() };
    if let Some(id) = id(&label)? {
        listed.is_labelled = true;
        listed.tags.push(("id".into(), id.into()));
    }
    let note = rest.trim_start_matches(['"', ',', ';', '.', '|', ' ', '\t']).trim_end_matches('"');
    if let Some(written) = note.strip_prefix("moves ") {
        listed.moves = CellMoves::read(written);
    } else if is_epd(&rest) {
        let kept = operations(&rest).filter(|(opcode, _)| !matches!(*opcode, "hmvc" | "fmvn"));
        listed.tags.extend(kept.map(|(opcode, operands)| (opcode.into(), operands.into())));
    } else {
        (listed.comment, listed.moves) = remark_and_moves(note);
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

/// What is said after a position, and the moves if one of its fields holds them, as in
/// `Two at once|1. Nc7+ Kd7 2. Nxa8`. Later fields are a comment on the last move.
fn remark_and_moves(note: &str) -> (String, CellMoves) {
    let separator = ['|', '\t', ';', ','].into_iter().find(|&sign| note.contains(sign));
    // A comma with a space after it is prose.
    let separator = separator.filter(|&sign| sign != ',' || !note.contains(", "));
    let fields = separator.map_or_else(|| vec![note.into()], |sign| fields(note, sign));
    let moves = |field: &str| {
        let is_label =
            |label: &str| SOLUTIONS.iter().any(|it| label.trim().eq_ignore_ascii_case(it));
        let labelled = field.split_once(':').filter(|(label, _)| is_label(label));
        CellMoves::of_moves(labelled.map_or(field, |(_, moves)| moves))
    };
    if let Some(cell) = moves(note).filter(|_| !note.contains('|')) {
        return (String::new(), cell);
    }
    let found = fields.iter().enumerate().rev().find_map(|(at, it)| Some((at, moves(it)?)));
    let Some((at, mut cell)) = found else { return (note.into(), CellMoves::default()) };
    fields[at + 1..].iter().for_each(|field| cell.push(ItemKind::Text, field));
    (fields[..at].join(" "), cell)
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
