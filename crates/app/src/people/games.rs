//! One person's finished games of one kind, and the playing rating that they give.

use std::collections::HashMap;
use std::sync::Arc;

use damier_engine::{Level, Playable};
use damier_record::with_rules;
use damier_rules::{Game, GameKind, HouseRules, Letters, Rules, Side};
use jiff::civil::Date;

use super::Card;
use crate::learn::Skill;
use crate::learn::puzzles::Rating;
use crate::store::events::{Entry, EntryId, Played, Reviewed, Rival};
use crate::table::{Odds, PersonId, Table};

/// So many of the latest games are looked back on. A longer backlog comes only from the saves of
/// an earlier release.
const REVIEWED: usize = 30;
/// What each hint, undo or heeded warning is taken to add to a player's strength, in rating points,
/// and the most that they add together.
const HELP: (u16, u16) = (60, 600);
/// Each level's rating, by game, for the old entries that store none.
const FIRST_RATINGS: [[Rating; Level::ALL.len()]; 2] =
    [[300, 700, 1100, 1400, 1800, 2000, 2400, 2500], [300, 600, 950, 1200, 1500, 1750, 2100, 2500]];

#[derive(Clone)]
pub struct Games {
    game: GameKind,
    /// The oldest first. Small games are left out.
    all: Vec<PastGame>,
    /// Where each stands among them, by the id of its saves.
    places: HashMap<String, usize>,
    placed: Option<Rating>,
    skill: Skill,
    /// The rating after each game that counted.
    pub curve: Vec<(Date, Rating)>,
}

#[derive(Clone)]
pub struct PastGame {
    pub id: EntryId,
    pub day: Date,
    pub played: Arc<Played>,
    /// Those that this player gave, if the start is on the ladder.
    pub odds: Option<Odds>,
    /// The rating that the opponent played at, with the odds and the help, if the game counts.
    strength: Option<f32>,
    pub review: Option<Reviewed>,
}

impl Games {
    pub(super) fn new(game: GameKind) -> Games {
        let (all, places, curve) = Default::default();
        Games { game, all, places, placed: None, skill: Skill::PLAYER, curve }
    }

    pub fn all(&self) -> &[PastGame] {
        &self.all
    }

    /// A game by the id of its saves.
    pub fn find(&self, game: &str) -> Option<&PastGame> {
        self.places.get(game).map(|&place| &self.all[place])
    }

    /// There is none before a game has counted, unless the person has been placed.
    pub fn rating(&self) -> Option<Rating> {
        self.curve.last().map(|&(_, rating)| rating).or(self.placed)
    }

    /// The latest game that is still to be looked back on.
    pub fn unreviewed(&self) -> Option<&PastGame> {
        self.all.iter().rev().take(REVIEWED).find(|it| it.review.is_none() && it.played.is_own())
    }

    /// A game that was taken back and played on counts once, as it last ended. The result of a
    /// strict game stands.
    pub(super) fn add(&mut self, entry: &Entry, played: &Played, owner: &Card) {
        if played.small.is_some() {
            return;
        }
        let is_alone = matches!(played.against, Rival::Person { id, .. } if owner.has_id(id));
        let odds = with_rules!(self.game, R => played.odds::<R>());
        let strength =
            odds.and_then(|odds| with_rules!(self.game, R => played.strength::<R>(odds)));
        let game = PastGame {
            odds,
            id: entry.id,
            day: entry.day.unwrap_or(Date::ZERO),
            strength: strength.filter(|_| !is_alone),
            played: Arc::new(played.clone()),
            review: None,
        };
        let place = *self.places.entry(played.game.clone()).or_insert(self.all.len());
        match self.all.get_mut(place) {
            None => {
                self.all.push(game);
                self.rate_from(place);
            }
            Some(old)
                if (played.strict, played.sequel) >= (old.played.strict, old.played.sequel) =>
            {
                *old = game;
                self.rate_from(0);
            }
            Some(_) => {}
        }
    }

    pub(super) fn add_review(&mut self, review: &Reviewed) {
        if let Some(game) = self.all.iter_mut().rfind(|game| game.id == review.of) {
            game.review = Some(review.clone());
        }
    }

    /// A first guess, unless games have been rated already.
    pub(super) fn place(&mut self, rating: Rating) {
        if self.curve.is_empty() {
            self.placed = Some(rating);
            self.rate_from(0);
        }
    }

    fn rate_from(&mut self, first: usize) {
        if first == 0 {
            (self.skill, self.curve) = (Skill::PLAYER, Vec::new());
            self.placed.into_iter().for_each(|rating| self.skill.place(rating));
        }
        for game in &self.all[first..] {
            if let Some(strength) = game.strength {
                self.skill.update(strength, f32::from(game.played.points.min(2)) / 2.0);
                self.curve.push((game.day, self.skill.rating()));
            }
        }
    }
}

/// The game that has ended at `table`, as `side` had it. `rival` is the other person, with their
/// rating.
pub fn played<R: Playable>(
    table: &Table<R>,
    side: Side,
    (game, sequel): (&str, u32),
    rival: Option<(PersonId, Option<Rating>)>,
) -> Option<Played> {
    let (setup, start, verdict) = (&table.setup, table.tree().start(), table.verdict()?);
    let moves = table.game().positions().iter().zip(table.game().moves());
    let moves: Vec<_> = moves.map(|(before, &mv)| before.write_exact(mv)).collect();
    let computer = setup.computer.filter(|_| setup.engine.is_none());
    Some(Played {
        game: game.into(),
        sequel,
        white: side == Side::White,
        points: verdict.winner().map_or(1, |winner| if winner == side { 2 } else { 0 }),
        against: match (computer, rival) {
            (Some(computer), _) => Rival::Level(computer.level.get()),
            (None, Some((id, rating))) if setup.computer.is_none() => Rival::Person { id, rating },
            _ => Rival::Unknown,
        },
        level_rating: computer.map(|computer| R::rating(computer.level)),
        start: (!start.repeats(&R::default())).then(|| start.to_string()),
        moves: moves.join(" "),
        small: setup.small.map(|small| small.id.into()),
        strict: setup.strict,
        unrated: setup.is_unrated,
        fair: setup.is_fair,
        help: [side, !side].map(|side| table.help[side as usize].total()),
    })
}

impl Played {
    pub fn side(&self) -> Side {
        if self.white { Side::White } else { Side::Black }
    }

    /// The game, as far as its moves can be read.
    pub fn replay<R: Rules>(&self) -> Game<R> {
        let start = self.start.as_ref().and_then(|fen| fen.parse().ok()).unwrap_or_default();
        let mut game = Game::new(start, HouseRules::default());
        let mut moves = self.moves.split_whitespace();
        let _ = moves.try_for_each(|mv| game.play_text(mv, Letters::English).map(drop));
        game
    }

    /// The level, if this is a win against it from the usual start.
    pub(super) fn level_beaten(&self) -> Option<u8> {
        self.loser().filter(|_| self.start.is_none())
    }

    /// The id of the small game, if this is a win at one against the computer.
    pub(super) fn small_game_won(&self) -> Option<String> {
        self.loser().and(self.small.clone())
    }

    /// The level that has lost this game, if one has.
    fn loser(&self) -> Option<u8> {
        let Rival::Level(level) = self.against else { return None };
        (self.points == 2 && !self.unrated).then_some(level)
    }

    /// Whether both sides have moved, and each player made all of their own moves.
    fn is_own(&self) -> bool {
        !self.unrated && self.moves.contains(' ')
    }

    /// Whether it was won, unless it was drawn.
    pub fn won(&self) -> Option<bool> {
        (self.points != 1).then_some(self.points > 1)
    }

    /// The odds that this player gave, if the start is on the ladder.
    fn odds<R: Rules>(&self) -> Option<Odds> {
        let Some(fen) = &self.start else { return Some(Odds::EVEN) };
        Odds::of::<R>(&fen.parse().ok()?).map(|white| self.side().pick(white, -white))
    }

    fn strength<R: Rules>(&self, odds: Odds) -> Option<f32> {
        let rating = match self.against {
            Rival::Level(level) => {
                let first = FIRST_RATINGS[R::GAME as usize];
                self.level_rating.unwrap_or(first[usize::from(Level::new(level)?.get() - 1)])
            }
            Rival::Person { rating, .. } => rating.unwrap_or(Skill::PLAYER.rating()),
            Rival::Unknown => return None,
        };
        let [own, other] =
            self.help.map(|count| i32::from(count.saturating_mul(HELP.0).min(HELP.1)));
        let strength = i32::from(rating) + odds.worth(R::GAME) + other - own;
        self.is_own().then_some(strength as f32)
    }
}
