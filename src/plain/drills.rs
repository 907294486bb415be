//! A round of drills in lines of text.

use std::io;

use damier_app::control::{DrillRound, Learner};
use damier_app::learn::drills::{Plan, Topic};
use damier_app::learn::rulebook::RulePage;
use damier_app::text::rulebook::Edition;
use damier_app::text::{drills, say, unseen};
use damier_engine::Playable;
use damier_rules::Side;

use super::Console;
use super::exercise::End;

/// Reads out the page of a rule, and drills it if it has a drill.
pub(super) fn practise_rule<R: Playable>(
    console: &mut Console,
    learner: &Learner,
    side: Side,
    page: &RulePage,
) -> io::Result<()> {
    let edition = Edition { lang: console.lang, game: R::GAME };
    console.say_all([edition.title(page), edition.text(page)])?;
    let plan = Topic::of_rule(R::GAME, &page.id).map(|topic| Plan::Short(topic, side));
    plan.map_or(Ok(()), |plan| round::<R>(console, learner, &plan))
}

pub(super) fn round<R: Playable>(
    console: &mut Console,
    learner: &Learner,
    plan: &Plan,
) -> io::Result<()> {
    let lang = console.lang;
    if matches!(plan, Plan::Weak(topics) if topics.is_empty()) {
        console.say(say!(lang, "drill-weak-none"))?;
    }
    let mut round = DrillRound::<R>::new(plan, learner, &mut console.rng);
    while !round.is_over() {
        let words = unseen::reworded(lang, &round.drill().task, drills::words(lang, round.drill()));
        let heading = say!(lang, "plain-question", number = round.passed() + 1, all = round.length);
        console.say(format!("\n{heading} {}", words.ask))?;
        match console.pose(round.drill().task.clone(), &words, None)? {
            End::Solved(stars) => round.solve(stars),
            End::Skipped => {}
            End::Left => return Ok(()),
        }
        round.go_on();
    }
    let (right, all) = (round.right(), round.length);
    let verdict = say!(lang, "drill-round", missed = all - right);
    console.say(format!("\n{verdict} {}", say!(lang, "drill-score", right = right, all = all)))
}
