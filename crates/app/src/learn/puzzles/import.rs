//! Reads a puzzle out of a record: a game of PGN or PDN, a line of EPD or a row of a table.

use damier_engine::advice::{Effort, Motif, motifs, solution};
use damier_engine::{Playable, Stop};
use damier_record::tree::NodeId;
use damier_record::{Record, Tags};
use damier_rules::{Game, HouseRules};

use super::side::opens_with_opponent;
use super::variations::{Annotation, Variation, Variations, before_answer, choices, prose};
use super::{Puzzle, Rating, Remarks, grade, is_lost, steps};

/// The tags and columns that hold each thing.
const IDS: [&str; 2] = ["PuzzleId", "id"];
const TITLES: [&str; 4] = ["Event", "Title", "Titre", "id"];
const QUESTIONS: [&str; 4] = ["Question", "Task", "Instruction", "Consigne"];
const COMMENTS: [&str; 5] = ["c0", "Comment", "Explanation", "Commentaire", "Explication"];
const RATINGS: [&str; 4] = ["Rating", "PuzzleRating", "Elo", "Classement"];

/// Why a record is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    /// It is a whole game, and not won on the board.
    WholeGame,
    /// It gives no moves, and nothing that wins can be found.
    NoSolution,
}

/// The puzzle of the record that has this `number` in its file. `lead` is how many plies come
/// before the solver's first, if that is known. Damier supplies a rating, motifs or a solution
/// that the record lacks.
pub fn from_record<R: Playable>(
    record: &Record<R>,
    lead: Option<usize>,
    number: usize,
) -> Result<Puzzle<R>, NoPuzzle> {
    let Record { tags, tree, .. } = record;
    if *tree.start() == R::default() && lead.is_none() {
        return from_game(record, number);
    }
    let lead = lead.unwrap_or_else(|| usize::from(opens_with_opponent(record)));
    let setting: Vec<NodeId> = tree.ahead(NodeId::ROOT).take(lead + 1).collect();
    let asked = setting.last().copied().unwrap_or(NodeId::ROOT);
    let (start, written) = (*tree.position(asked), choices(tree, asked));
    let (wrong, right): (Vec<_>, Vec<_>) =
        written.iter().partition(|it| it.mark == Annotation::Wrong);
    let (solution, note) = match right.first() {
        Some(main) => (main.line.clone(), main.note.as_str()),
        None => (search(&start, &wrong).ok_or(NoPuzzle::NoSolution)?, ""),
    };
    let lines = right.iter().map(|it| &it.line).chain([&solution]);
    let answers: Vec<_> = lines.flat_map(|line| steps(&start, line).step_by(2)).collect();
    let said = setting.iter().map(|&id| prose(tree.notes(id)));
    let question = joined(known(tags, &QUESTIONS).map(String::from).into_iter().chain(said), " ");
    let (question, told) = before_answer(&question, &answers);
    let comment = joined([told, note, known(tags, &COMMENTS).unwrap_or_default()], " ");
    let remarks = Remarks {
        title: title(tags, &answers),
        question: question.into(),
        comment,
        variations: Some(Variations::new(tree, asked)),
        played: None,
    };
    let last_move = tree.last_move(asked).map(|(before, mv)| (*before, mv));
    Ok(Puzzle { last_move, remarks, ..tagged(tags, number, start, solution) })
}

/// A whole game that is won on the board is a puzzle of its last move.
fn from_game<R: Playable>(record: &Record<R>, number: usize) -> Result<Puzzle<R>, NoPuzzle> {
    let Record { tags, tree, .. } = record;
    let moves: Vec<R::Move> = tree.main_line().map_while(|id| tree.mv(id)).collect();
    match steps(tree.start(), &moves).collect::<Vec<_>>()[..] {
        [.., last, (start, mv)] if is_lost(&start.after(mv)) => {
            let remarks = Remarks { title: title(tags, &[(start, mv)]), ..Remarks::default() };
            Ok(Puzzle { last_move: Some(last), remarks, ..tagged(tags, number, start, vec![mv]) })
        }
        _ => Err(NoPuzzle::WholeGame),
    }
}

fn tagged<R: Playable>(tags: &Tags, number: usize, start: R, solution: Vec<R::Move>) -> Puzzle<R> {
    let themes: Vec<&str> = tags.get("Themes").unwrap_or_default().split([' ', ',']).collect();
    let is_theme = |motif: &Motif| themes.iter().any(|theme| is_same_name(theme, motif.id()));
    let given: Vec<Motif> = Motif::of(R::GAME).iter().copied().filter(is_theme).collect();
    let own = || motifs(&start, &solution);
    let rating = known(tags, &RATINGS).and_then(rating);
    let rating = rating.unwrap_or_else(|| grade::rating(&start, &solution, &own()));
    let motifs = if given.is_empty() { own() } else { given };
    let id = known(tags, &IDS).map_or_else(|| number.to_string(), String::from);
    Puzzle { id, last_move: None, start, solution, rating, motifs, remarks: Remarks::default() }
}

/// The event and the players, without what gives one of the `answers` away.
fn title<R: Playable>(tags: &Tags, answers: &[(R, R::Move)]) -> String {
    let name = |names: &[&str]| before_answer(known(tags, names).unwrap_or_default(), answers).0;
    joined([name(&TITLES), &joined([name(&["White"]), name(&["Black"])], " - ")], ", ")
}

/// What the adviser finds to win. Where moves are only to be `avoided`, its best other one will do.
fn search<R: Playable>(start: &R, avoided: &[&Variation<R::Move>]) -> Option<Vec<R::Move>> {
    let mut moves = start.moves().to_vec();
    moves.retain(|mv| avoided.iter().all(|it| it.line.first() != Some(mv)));
    moves.first()?;
    let game = Game::new(*start, HouseRules::default());
    let (best, wins) = solution(&game, &moves, Effort::default(), &Stop::default())?;
    wins.map(|it| it.line).or_else(|| (!avoided.is_empty()).then(|| vec![best]))
}

/// A rating as a spreadsheet shows it: `1,760`, `1 760`, `1.760,00`, `1759.6` or `1.76E+03`.
fn rating(text: &str) -> Option<Rating> {
    let is_between = |sign: char| sign.is_whitespace() || ",.'’".contains(sign);
    let number = match text.split_once(is_between) {
        Some((thousands, rest))
            if thousands.len() == 1 && rest.split(is_between).next()?.len() == 3 =>
        {
            [thousands, rest].concat()
        }
        _ => text.to_owned(),
    };
    let number: f32 = number.replace(',', ".").parse().ok()?;
    (0.0..f32::from(Rating::MAX)).contains(&number).then_some((number + 0.5) as Rating)
}

fn known<'a>(tags: &'a Tags, names: &[&str]) -> Option<&'a str> {
    names.iter().find_map(|name| tags.known(name))
}

/// Those of `parts` that are not empty.
fn joined(parts: impl IntoIterator<Item: AsRef<str>>, joint: &str) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|it| !it.as_ref().is_empty()).collect();
    parts.iter().map(AsRef::as_ref).collect::<Vec<&str>>().join(joint)
}

/// Lichess writes `mateIn2` for `mate-in-2`.
fn is_same_name(theme: &str, id: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|&sign| sign != b'-').map(|sign| sign.to_ascii_lowercase())
    }
    letters(theme).eq(letters(id))
}
