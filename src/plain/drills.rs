//! A round of drills in lines of text.

use std::io;

use damier_app::control::{DrillRound, Learner};
use damier_app::learn::drills::{Plan, Topic, Weak};
use damier_app::text::rulebook::Edition;
use damier_app::text::{drills, say};
use damier_engine::Playable;
use damier_rules::Side;

use super::Console;
use super::task::End;

/// Drills whoever was learning last on `topic`, or else on their weak rules.
pub fn practise<R: Playable>(console: &mut Console, topic: Option<Topic>) -> io::Result<()> {
    let learner = Learner::last(&console.services.home);
    round::<R>(console, &learner, topic.map(Plan::Endless))
}

/// Reads out the page of a rule and drills it. With no rule, it drills the weak ones.
pub(super) fn practise_rule<R: Playable>(
    console: &mut Console,
    learner: &Learner,
    side: Side,
    rule: Option<&str>,
) -> io::Result<()> {
    let edition = Edition { lang: console.lang, game: R::GAME };
    if let Some(page) = rule.and_then(|id| edition.book().page(id)) {
        console.say_all([edition.title(page), edition.text(page)])?;
    }
    let topic = rule.and_then(|id| Topic::of_rule(R::GAME, id));
    round::<R>(console, learner, topic.map(|topic| Plan::Short(topic, side)))
}

fn round<R: Playable>(
    console: &mut Console,
    learner: &Learner,
    plan: Option<Plan>,
) -> io::Result<()> {
    let (lang, today) = (console.lang, (console.services.today)());
    let plan = plan.unwrap_or_else(|| Weak::of(&learner.of(R::GAME), R::GAME, today).plan());
    if matches!(&plan, Plan::Weak(topics) if topics.is_empty()) {
        console.say(say!(lang, "drill-weak-none"))?;
    }
    let mut round = DrillRound::new(&plan, &mut fastrand::Rng::new());
    while !round.is_over() {
        let (_, drill) = round.deal::<R>();
        let words = drills::words(lang, &drill);
        let heading = say!(lang, "plain-question", number = round.passed() + 1, all = round.length);
        console.say(format!("\n{heading} {}", words.ask))?;
        match console.pose(drill.task, &words, None)? {
            End::Solved(stars) => {
                let event = round.solve::<R>(drill.rule, stars, today);
                event.map_or(Ok(()), |event| console.record(learner, event))?;
            }
            End::Skipped => {}
            End::Left => return Ok(()),
        }
        round.pass();
    }
    let (right, all) = (round.right(), round.length);
    let verdict = say!(lang, "drill-round", missed = all - right);
    console.say(format!("\n{verdict} {}", say!(lang, "drill-score", right = right, all = all)))
}
