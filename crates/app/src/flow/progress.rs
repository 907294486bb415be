//! The page that answers "am I getting better?", and names the one thing to work on.

use std::cmp::Reverse;
use std::sync::Arc;

use damier_engine::advice::Motif;
use damier_rules::GameKind;
use fastrand::Rng;
use jiff::civil::Date;

use super::{Route, puzzles};
use crate::control::{Learner, Services};
use crate::learn::course::Course;
use crate::learn::puzzles::Tally;
use crate::people::Card;
use crate::store::events::Reviewed;
use crate::table::PersonId;
use crate::text::{self, Lang, advice, course, msg, names, people, say};

/// What motifs cost is counted over so many of the latest games.
const RECENT: usize = 10;
/// The latest games are compared with as many before them: so many at most, and at least.
const COMPARED: (usize, usize) = (5, 2);

/// What is plotted over time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Rating,
    PuzzleRating,
    Lost,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub motif: Motif,
    /// The points that it has cost in the latest games.
    pub cost: u16,
    pub tally: Tally,
}

pub struct Progress {
    pub game: GameKind,
    pub learner: Learner,
    card: Arc<Card>,
    curves: [Vec<(Date, u16)>; 4],
    /// The costliest first, and then from the least solved up.
    pub motifs: Vec<Weakness>,
    services: Services,
}

impl Measure {
    pub const ALL: [Measure; 4] =
        [Measure::Rating, Measure::PuzzleRating, Measure::Lost, Measure::Missed];

    pub fn is_rating(self) -> bool {
        matches!(self, Measure::Rating | Measure::PuzzleRating)
    }

    pub fn label(self, lang: Lang) -> String {
        let id = match self {
            Measure::Rating => msg!("progress-rating"),
            Measure::PuzzleRating => msg!("progress-puzzle-rating"),
            Measure::Lost => msg!("progress-lost"),
            Measure::Missed => msg!("progress-missed"),
        };
        say!(lang, id)
    }
}

impl Progress {
    /// With no `game`, it takes the one that the person was last busy with.
    pub fn open(game: Option<GameKind>, id: PersonId, services: &Services) -> Progress {
        let learner = services.person(services.people.follow(id).unwrap_or_default());
        let (record, card) = (learner.record(), learner.card());
        let game = game.unwrap_or(card.game());
        if card.of(game).awaits_review {
            services.reviewer.start(&learner, services);
        }
        let (games, history) = (record.games(game), record.puzzles(game));
        let reviews = || games.all().iter().filter_map(|it| Some((it.day, it.review.as_ref()?)));
        let counts = |of: fn(&Reviewed) -> u16| reviews().map(|(day, it)| (day, of(it))).collect();
        let cost = |motif: Motif| {
            let costs = reviews().rev().take(RECENT).flat_map(|(_, it)| &it.costs);
            costs
                .filter(|(id, _)| id == motif.id())
                .fold(0, |sum: u16, it| sum.saturating_add(it.1))
        };
        let met = history.ranked_motifs().into_iter().map(|(motif, _)| motif);
        let unmet = Motif::of(game).iter().copied().filter(|&it| history.tally(it).tried == 0);
        let weakness = |motif| Weakness { motif, cost: cost(motif), tally: history.tally(motif) };
        let mut motifs: Vec<_> = met.chain(unmet).map(weakness).collect();
        motifs.retain(|it| it.cost > 0 || it.tally.tried > 0);
        motifs.sort_by_key(|it| Reverse(it.cost));
        let (lost, missed) = (counts(|it| it.lost), counts(|it| it.missed));
        let curves = [games.curve.clone(), history.curve.clone(), lost, missed];
        Progress { game, learner, card, curves, motifs, services: services.clone() }
    }

    /// Whether more is known by now.
    pub fn is_stale(&self) -> bool {
        !Arc::ptr_eq(&self.card, &self.learner.card())
    }

    /// Whether games are still being looked back on.
    pub fn is_reviewing(&self) -> bool {
        self.services.reviewer.is_busy_with(&self.learner, self.game)
    }

    /// The value after each game or answer.
    pub fn curve(&self, measure: Measure) -> &[(Date, u16)] {
        &self.curves[measure as usize]
    }

    /// The name of a curve, with the latest value if that is a rating.
    pub fn heading(&self, measure: Measure, lang: Lang) -> String {
        let latest = self.curve(measure).last().filter(|_| measure.is_rating());
        latest.into_iter().fold(measure.label(lang), |label, (_, it)| format!("{label} · {it}"))
    }

    pub fn title(&self, lang: Lang) -> String {
        let (game, name) = (names::game(lang, self.game), people::name(lang, &self.card));
        [say!(lang, "progress-title"), game, name].join(" · ")
    }

    /// How the games have gone.
    pub fn standing(&self, lang: Lang) -> String {
        let card = self.card.of(self.game);
        let rating = card.rating.filter(|_| card.finished > 0);
        text::sentences([
            Some(say!(lang, "progress-games", count = card.finished)),
            rating.map(|rating| say!(lang, "progress-rated", rating = rating.to_string())),
            self.trend(lang),
        ])
    }

    /// The pieces that were lost or missed lately, against those of the games before.
    fn trend(&self, lang: Lang) -> Option<String> {
        let (lost, missed) = (self.curve(Measure::Lost), self.curve(Measure::Missed));
        let games = Some(COMPARED.0.min(lost.len() / 2)).filter(|&games| games >= COMPARED.1)?;
        let slips = lost.iter().zip(missed).rev().map(|(a, b)| usize::from(a.1) + usize::from(b.1));
        let [now, before] =
            [0, games].map(|ago| slips.clone().skip(ago).take(games).sum::<usize>());
        let id = if now < before { msg!("progress-fewer") } else { msg!("progress-no-fewer") };
        Some(say!(lang, id, games = games, now = now, before = before))
    }

    /// The motif that has cost most, or else the weakest in puzzles.
    pub fn to_work_on(&self) -> Option<Motif> {
        self.motifs.first().filter(|it| it.cost > 0 || it.tally.is_weak()).map(|it| it.motif)
    }

    /// The index of the lesson on a motif, unless the person has been through it.
    fn unread_lesson(&self, motif: Motif) -> Option<usize> {
        Course::of(self.game).find(motif.id()).filter(|&index| !self.card.knows(self.game, index))
    }

    /// "Work on: Fork (the lesson)", or else puzzles of any kind.
    pub fn practice_label(&self, motif: Option<Motif>, lang: Lang) -> String {
        let Some(motif) = motif else { return say!(lang, "home-puzzles") };
        match self.unread_lesson(motif).map(|index| &Course::of(self.game).lessons[index]) {
            Some(it) => {
                say!(lang, "progress-work-lesson", title = course::title(lang, self.game, it))
            }
            None => {
                say!(lang, "progress-work-puzzles", motif = advice::motif(lang, self.game, motif))
            }
        }
    }

    /// Its lesson the first time, and after that its puzzles. The person gets the keyboard.
    pub fn practise(&self, motif: Option<Motif>, rng: &mut Rng) -> Route {
        self.services.welcome(self.learner.id);
        match motif.and_then(|motif| self.unread_lesson(motif)) {
            Some(index) => Route::Lesson(self.game, index),
            None => {
                let is_set = |&motif: &Motif| puzzles::motifs(self.game).any(|it| it.0 == motif);
                puzzles::round_on(self.game, motif.filter(is_set), rng)
            }
        }
    }

    /// The lesson on a motif, even if it is known.
    pub fn lesson(&self, motif: Motif) -> Option<Route> {
        puzzles::lesson_on(self.game, motif).inspect(|_| self.services.welcome(self.learner.id))
    }
}
