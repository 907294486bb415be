//! The pages and tasks of a lesson as the data files write them, and how they are put on a board.

use anyhow::{Context, Result, anyhow, bail};
use damier_engine::Playable;
use damier_rules::{
    Claim, Ending, Game, GameKind, HouseRules, Kind, Letters, Rules, Side, Square, Squares, Status,
};
use serde::Deserialize;

use crate::learn::notation::{arrows, play, position, route, square, squares};
use crate::learn::{Challenge, Choice, Escape, Goal, Task};

/// What the board does beside a page of teaching.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonPage {
    /// The start position if there is none. Kings may be missing.
    fen: Option<String>,
    /// The moves that it plays. One side may move several times in a row.
    play: String,
    /// The squares that are marked once they are played.
    shown: String,
    /// The arrows that are drawn then, each as the squares that it goes through: `28-19-10`.
    arrows: String,
    /// Whether the board is seen from Black's side.
    black: bool,
    #[serde(skip)]
    pub(super) hides_names: bool,
}

/// The moves of a page, and the picture that they end on.
#[derive(Clone, Debug)]
pub struct Demo<R: Rules> {
    /// Each move, with the position that it is played in.
    pub moves: Vec<(R, R::Move)>,
    pub end: R,
    pub shown: Squares,
    pub routes: Vec<Vec<Square>>,
    pub bottom: Side,
    pub hides_names: bool,
}

impl LessonPage {
    pub fn demo<R: Rules>(&self) -> Result<Demo<R>> {
        let (mut end, mut moves) = (position::<R>(self.fen.as_deref())?, Vec::new());
        for text in self.play.split_whitespace() {
            let read = |before: R| Some((before, before.read_move(text, Letters::English).ok()?));
            let (before, mv) = read(end)
                .or_else(|| read(end.pass()?))
                .ok_or_else(|| anyhow!("{text} is not a move in {end}"))?;
            moves.push((before, mv));
            end = before.after(mv);
        }
        let routes = self.arrows.split_whitespace().map(|names| route(R::GAME, names));
        Ok(Demo {
            moves,
            end,
            shown: squares(R::GAME, &self.shown)?,
            routes: routes.collect::<Result<_>>()?,
            bottom: if self.black { Side::Black } else { Side::White },
            hides_names: self.hides_names,
        })
    }
}

impl<R: Rules> Demo<R> {
    /// The position once so many moves have been `played`.
    pub fn position(&self, played: usize) -> &R {
        self.moves.get(played).map_or(&self.end, |(before, _)| before)
    }
}

/// A task of a lesson. It has one of `goal`, `point`, `mark`, `reach`, `judge` and `options`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonTask {
    /// Stars are stored under this id, so it never changes.
    pub id: String,
    fen: Option<String>,
    /// The moves played from `fen` before the learner begins.
    before: String,
    shown: String,
    arrows: String,
    guided: bool,
    /// A word and what it applies to: `stars a5 e5`, `gain 3`. It takes `fewest` (the other side
    /// stands still), `par` (the computer defends), or else the `line` that is expected.
    /// `arrow` asks for the one of the `arrows` that is legal.
    goal: Option<String>,
    fewest: Option<usize>,
    guarded: bool,
    par: Option<usize>,
    line: String,
    point: Option<String>,
    mark: Option<String>,
    /// The piece whose every move is to be marked.
    reach: Option<String>,
    /// The squares of the move to judge. The `options` are then rule ids.
    judge: Option<String>,
    options: Vec<String>,
    /// One of the `options`, or `legal`.
    answer: String,
    #[serde(skip)]
    pub(super) hides_names: bool,
}

impl LessonTask {
    pub fn task<R: Playable>(&self) -> Result<Task<R>> {
        let mut game = Game::new(position(self.fen.as_deref())?, HouseRules::default());
        play(&mut game, &self.before)?;
        let task = Task {
            challenge: self.challenge(&game)?,
            game,
            shown: squares(R::GAME, &self.shown)?,
            arrows: arrows(R::GAME, &self.arrows)?,
            guided: self.guided,
            hides_names: self.hides_names,
        };
        if self.judge.is_some() {
            let verdict = task.refusal().map_or("legal", |refusal| refusal.id());
            anyhow::ensure!(verdict == self.answer, "the referee says {verdict}");
        }
        Ok(task)
    }

    fn challenge<R: Playable>(&self, game: &Game<R>) -> Result<Challenge<R>> {
        Ok(if self.goal.as_deref() == Some("arrow") {
            Challenge::in_one(self.legal_arrow(game.position())?)
        } else if let Some(goal) = &self.goal {
            self.moving(game, read_goal(R::GAME, goal)?)?
        } else if let Some(name) = &self.point {
            Challenge::Point(square(R::GAME, name)?)
        } else if let Some(names) = &self.mark {
            Challenge::Mark { squares: squares(R::GAME, names)?, piece: None }
        } else if let Some(name) = &self.reach {
            Challenge::reach(game.position(), square(R::GAME, name)?)
        } else if let Some(names) = &self.judge {
            Challenge::judge(route(R::GAME, names)?, &self.options)
        } else {
            let right = self.options.iter().position(|option| *option == self.answer);
            let options = self.options.iter().map(|option| read_choice(R::GAME, option)).collect();
            Challenge::Choose { options, right: right.context("the answer is not an option")? }
        })
    }

    fn legal_arrow<R: Playable>(&self, position: &R) -> Result<Goal> {
        let mut legal = arrows(R::GAME, &self.arrows)?;
        legal.retain(|&ends| position.moves().iter().any(|&mv| R::ends(mv) == ends));
        let [(from, to)] = legal[..] else { bail!("{} arrows are legal", legal.len()) };
        Ok(Goal::Arrow(from, to))
    }

    fn moving<R: Playable>(&self, game: &Game<R>, goal: Goal) -> Result<Challenge<R>> {
        Ok(match (self.fewest, self.par) {
            (Some(fewest), _) => Challenge::Solo { goal, fewest, guarded: self.guarded },
            (_, Some(par)) => Challenge::PlayOut { goal, par },
            _ => {
                let line = play(&mut game.clone(), &self.line)?;
                Challenge::Line { goal, moves: line.len() / 2 + 1, line }
            }
        })
    }
}

fn read_kind(game: GameKind, name: &str) -> Option<Kind> {
    game.kinds().iter().copied().find(|kind| format!("{kind:?}").eq_ignore_ascii_case(name))
}

fn read_status(id: &str) -> Option<Status> {
    use Ending::*;
    let endings = [Checkmate, Stalemate, InsufficientMaterial, Threefold].map(Status::Over);
    [Status::Ongoing, Status::Check].into_iter().chain(endings).find(|status| status.id() == id)
}

fn read_goal(game: GameKind, text: &str) -> Result<Goal> {
    Ok(match text.split_once(' ').unwrap_or((text, "")) {
        ("stars", names) => Goal::Stars(squares(game, names)?),
        ("capture-all", "") => Goal::CaptureAll,
        ("any-move", "") => Goal::AnyMove,
        ("move", names) => {
            let (from, to) = names.split_once('-').context("a move has two squares")?;
            Goal::Move(square(game, from)?, square(game, to)?)
        }
        ("bring", names) => {
            let (from, to) = names.split_once(" to ").context("bring them to where?")?;
            Goal::Bring(squares(game, from)?, squares(game, to)?)
        }
        ("touched", name) => Goal::Touched(square(game, name)?),
        ("check", "") => Goal::Check,
        ("escape", "flee") => Goal::Escape(Escape::Flee),
        ("escape", "block") => Goal::Escape(Escape::Block),
        ("escape", "take") => Goal::Escape(Escape::Take),
        ("castle", "") => Goal::Castle,
        ("en-passant", "") => Goal::EnPassant,
        ("promote", "") => Goal::Promote(None),
        ("promote", name) => Goal::Promote(Some(read_kind(game, name).context("no such piece")?)),
        ("safe", "") => Goal::Safe,
        ("gain", points) => Goal::Gain(points.parse()?),
        ("win", "") => Goal::Win,
        ("end", id) => Goal::End(read_status(id).and_then(Status::ending).context("no ending")?),
        ("claim", "threefold") => Goal::Claim(Claim::Threefold),
        ("claim", "perpetual-check") => Goal::Claim(Claim::PerpetualCheck),
        ("claim", "fifty-moves") => Goal::Claim(Claim::FiftyMoves),
        _ => bail!("no goal {text}"),
    })
}

fn read_choice(game: GameKind, text: &str) -> Choice {
    match text {
        "yes" => Choice::Yes,
        "no" => Choice::No,
        _ => (text.parse().ok().map(Choice::Number))
            .or_else(|| game.square(text).map(Choice::Square))
            .or_else(|| read_kind(game, text).map(Choice::Piece))
            .or_else(|| read_status(text).map(Choice::Status))
            .unwrap_or_else(|| Choice::Phrase(format!("phrase-{text}"))),
    }
}
