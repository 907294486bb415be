//! What a person's log holds: one entry for each thing that they did.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::progress::GameProgress;
use crate::table::PersonId;
use damier_rules::GameKind;

/// Entries with the same id are one, so logs can be joined any number of times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<T = Event> {
    pub id: EntryId,
    /// Microseconds since 1970. They give the order of a log, whatever the order of its lines.
    pub at: i64,
    /// The date where the person was, if it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    pub what: T,
}

/// It has 53 bits, which every reader of JSON keeps exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntryId(u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The latest gives the name. After a merge, a log has those of several ids.
    Named {
        person: PersonId,
        name: String,
    },
    Chess(Deed),
    Draughts(Deed),
}

/// Something that was done in one of the two games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Solved {
        lesson: String,
        task: String,
        stars: u8,
    },
    /// Had a move refused in a real game.
    Refused {
        rule: String,
    },
    Drilled {
        rule: String,
        right: bool,
    },
    Placed(Placement),
    Answer(Answer),
    /// A timed run of puzzles came to its end.
    Run {
        solved: u32,
    },
    Mistake(KeptMistake),
    /// The coach doubted a move. Its solution is still to be found.
    Stopped(KeptMistake),
    Habits(Habits),
    Played(Box<Played>),
    Reviewed(Reviewed),
    /// The totals of `progress.toml`.
    Progress(GameProgress),
    /// Those of `players.toml`: the strongest level beaten, and the lesson before the last game.
    Ladder {
        beaten: Option<u8>,
        after: Option<String>,
    },
}

/// Where a newcomer starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// The lessons before this one are taken as known.
    pub lesson: String,
    pub rating: u16,
    /// For puzzles.
    pub solving: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub id: String,
    /// The puzzle's, if the answer counts towards the learner's.
    pub rating: Option<u16>,
    pub motifs: Vec<String>,
    pub outcome: AnswerOutcome,
    /// The pieces and motifs that the puzzle needed, and that the learner had not shown before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shows: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerOutcome {
    /// At the first try, and with no hint.
    Solved,
    /// At the first try, after a hint.
    Helped,
    Missed,
}

/// A mistake from a game. Moves are spelled as `moves --json` spells them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptMistake {
    pub id: String,
    /// The position before the opponent's `last` move.
    pub fen: String,
    pub last: Option<String>,
    pub played: String,
    pub solution: Vec<String>,
}

/// How a game was set up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habits {
    pub white: bool,
    pub coach: bool,
    /// The computer's, unless the opponent was a person.
    pub level: Option<u8>,
    /// The other person, if they gave a name, and whether they had the coach.
    pub partner: Option<(PersonId, bool)>,
    /// This player's time control, and the other's, as a save spells them.
    pub clocks: Option<[String; 2]>,
    /// The step of the odds that this player gave, and whether they follow the results.
    pub odds: i8,
    pub fair: bool,
}

/// A finished game, as one of its players had it. It holds the moves, so that it can be looked back
/// on without its saved file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Played {
    /// The `DamierGame` and `DamierSequel` of its save.
    pub game: String,
    pub sequel: u32,
    pub white: bool,
    /// 2 for a win and 1 for a draw.
    pub points: u8,
    pub against: Rival,
    /// What the level was rated then, if the opponent was one. The first entries lack it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_rating: Option<u16>,
    /// The position, unless it is the usual one.
    pub start: Option<String>,
    pub moves: String,
    pub small: Option<String>,
    pub strict: bool,
    pub unrated: bool,
    /// Whether its odds followed the results.
    pub fair: bool,
    /// The hints, undos and heeded warnings of this player, and then of the other.
    pub help: [u16; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rival {
    Level(u8),
    /// With their rating before the game, if they had one.
    Person {
        id: PersonId,
        rating: Option<u16>,
    },
    /// An outside engine, or someone who gave no name.
    #[default]
    Unknown,
}

/// What the look back has found in a person's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewed {
    /// The entry of the game.
    pub of: EntryId,
    /// The moves that gave material away, and those that passed over some.
    pub lost: u16,
    pub missed: u16,
    /// The id of the motif behind each mistake that had one, and the points that it cost.
    pub costs: Vec<(String, u16)>,
}

impl EntryId {
    pub fn random() -> EntryId {
        EntryId(fastrand::u64(..) >> 11)
    }

    /// The id of a fact that two windows, or two computers, may both come to note.
    pub fn of(fact: &impl Serialize) -> EntryId {
        EntryId(fnv(&serde_json::to_vec(fact).expect("a fact has only text and numbers")) >> 11)
    }
}

impl Event {
    pub fn did(game: GameKind, deed: Deed) -> Event {
        match game {
            GameKind::Chess => Event::Chess(deed),
            GameKind::Draughts => Event::Draughts(deed),
        }
    }

    pub fn deed(&self) -> Option<(GameKind, &Deed)> {
        match self {
            Event::Named { .. } => None,
            Event::Chess(deed) => Some((GameKind::Chess, deed)),
            Event::Draughts(deed) => Some((GameKind::Draughts, deed)),
        }
    }

    /// A game has the same id wherever it is noted, and so have its review and its mistakes.
    pub fn new_id(&self) -> EntryId {
        match self.deed() {
            Some((_, Deed::Played(it))) => {
                EntryId::of(&(&it.game, it.sequel, it.white, it.points, &it.moves))
            }
            Some((_, Deed::Reviewed(it))) => EntryId::of(&it.of),
            Some((_, Deed::Mistake(it))) => EntryId::of(&it.id),
            _ => EntryId::random(),
        }
    }
}

/// FNV-1a. Stored ids come from it, so every release must compute the same value.
pub fn fnv(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
