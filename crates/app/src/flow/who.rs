//! Asking who is learning, or whom they challenge.

use damier_rules::GameKind;
use fastrand::Rng;

use super::Route;
use crate::control::puzzles::{self, Plan};
use crate::control::{Learner, Services};
use crate::store::players::Change;
use crate::store::progress::Event;
use crate::text::{Lang, course, msg, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Learner,
    /// The other side of a duel of puzzles.
    Rival(GameKind),
}

/// An answer that is offered.
#[derive(Clone, Debug)]
pub enum Pick {
    Known(String),
    /// A name is to be typed. With `renames`, it is for the stars that were earned without one.
    New {
        renames: bool,
    },
}

/// The stars that were earned without a name cannot have this one: it is another learner's.
#[derive(Debug)]
pub struct NameTaken;

impl Who {
    /// What to ask before a menu that keeps progress: nothing, unless several have been learning
    /// and none has been greeted or named yet.
    pub fn if_in_doubt(services: &Services) -> Option<Who> {
        let is_shared = |learner: Learner| {
            learner.family(&services.players).iter().any(|name| name != learner.name())
        };
        (!services.knows_learner() && is_shared(services.learner())).then_some(Who::Learner)
    }

    pub fn question(self, lang: Lang) -> String {
        match self {
            Who::Learner => say!(lang, "learn-who"),
            Who::Rival(_) => say!(lang, "puzzle-against"),
        }
    }

    /// The answers, with their words. Who is learning now comes first, so that the first answer
    /// changes nothing.
    pub fn picks(self, services: &Services, lang: Lang) -> Vec<(Pick, String)> {
        let learner = services.learner();
        let family = learner.family(&services.players);
        let others = family.iter().map(String::as_str).filter(|&name| name != learner.name());
        let known = |name: &str| (Pick::Known(name.into()), course::learner(lang, name));
        let new = |renames, label| (Pick::New { renames }, say!(lang, label));
        if self != Who::Learner {
            return others.map(known).chain([new(false, msg!("learn-someone-new"))]).collect();
        }
        let is_unnamed = learner.name().is_empty();
        // Whoever gave no name is a learner only by having earned stars.
        let guest = (!is_unnamed && learner.called("").stars() > 0).then_some("");
        let names = [learner.name()].into_iter().chain(others).chain(guest);
        let mut picks: Vec<_> = names.map(known).collect();
        let has_stars = GameKind::BOTH.iter().any(|&game| learner.of(game).lesson.is_some());
        picks.extend((is_unnamed && has_stars).then(|| new(true, msg!("learn-give-name"))));
        // The first name that is given takes over the little that was kept without one.
        picks.push(match is_unnamed && !has_stars && family.is_empty() {
            true => new(true, msg!("learn-first-name")),
            false => new(false, msg!("learn-someone-new")),
        });
        picks
    }

    /// Takes the name that was picked or typed, and gives the place that it leads to, if any.
    pub fn answer(
        self,
        name: &str,
        renames: bool,
        services: &Services,
        rng: &mut Rng,
    ) -> Result<Option<Route>, NameTaken> {
        let learner = services.learner();
        let named = learner.called(name);
        match self {
            Who::Learner if renames => rename(&learner, name, services)?,
            Who::Learner => services.welcome(&named),
            Who::Rival(_) if named.name() == learner.name() => {}
            Who::Rival(game) => {
                // The rival becomes known, and the keyboard stays the learner's.
                services.welcome(&named);
                services.welcome(&learner);
                let plan = Plan::Duel(named.name().to_owned());
                return Ok(Some(Route::PuzzleRound(game, plan, rng.fork())));
            }
        }
        Ok(None)
    }
}

fn rename(learner: &Learner, name: &str, services: &Services) -> Result<(), NameTaken> {
    if learner.everyone().known(name).is_some() {
        return Err(NameTaken);
    }
    services.record(learner, Event::Named(name.into()));
    services.players.record(name, Change::Named);
    puzzles::rename(&services.home, learner.name(), name);
    services.set_learner(name);
    Ok(())
}

/// "Learner: Ada", the row of a menu that leads to the question.
pub(super) fn learner_row(learner: &Learner, lang: Lang) -> String {
    say!(lang, "learn-learner", name = course::learner(lang, learner.name()))
}
