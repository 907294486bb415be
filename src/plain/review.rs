//! The look back at a game, the way to its findings and another try, and the evaluation of a position.

use std::io;
use std::time::Duration;

use damier_app::control::study::{Aid, Effect, FindingStep, Intent, LookBack, StudyControl};
use damier_app::learn::puzzles::steps;
use damier_app::table::Table;
use damier_app::text::{self, Lang, advice, capitalised, moves, msg, review, say, sentences};
use damier_engine::Playable;
use damier_engine::advice::Standing;
use damier_engine::score::SURE;
use damier_record::tree::Motion;

use super::console::{Console, Heard};

/// How long a position is thought about, and how many plies of the best line are told.
const THOUGHT: Duration = Duration::from_secs(1);
const LINE: usize = 5;

impl Console {
    /// Looks back at the main line, reads out what is found, and writes it into the study.
    pub(super) fn look_back<R: Playable>(&mut self, study: &mut StudyControl<R>) -> io::Result<()> {
        let (lang, here) = (self.lang, study.cursor());
        if !study.has_moves() {
            return self.say(say!(lang, "plain-no-history"));
        }
        self.await_look_back(study)?;
        if let Some(look_back) = study.look_back().filter(|_| !self.is_leaving()) {
            let count = look_back.highlights().len();
            self.say(text::study::summary(lang, study).filter(|text| !text.is_empty()))?;
            self.say_all((0..count).filter_map(|row| finding(lang, look_back, row)))?;
            if count > 0 {
                self.say_once(msg!("plain-how-to-find"))?;
            }
            study.annotate(lang);
        }
        study.act(Intent::Show(None));
        study.act(Intent::Go(Motion::To(here)));
        Ok(())
    }

    /// Goes to the position before the finding with this `number`, or else before the next one, and
    /// tells it. It says whether there was one.
    pub(super) fn go_to_finding<R: Playable>(
        &mut self,
        study: &mut StudyControl<R>,
        number: Option<usize>,
    ) -> io::Result<bool> {
        let (lang, here) = (self.lang, study.cursor());
        self.await_look_back(study)?;
        study.act(Intent::Go(Motion::To(here)));
        let Some(count) = study.look_back().map(|it| it.highlights().len()) else {
            return Ok(false);
        };
        let is_listed = (1..=count).contains(&number.unwrap_or(1));
        if is_listed {
            study
                .act(Intent::Step(number.map_or(FindingStep::Next, |it| FindingStep::Row(it - 1))));
            self.say(study.look_back().and_then(|it| {
                let row = it.highlights().iter().position(|&ply| ply == it.ply(study.tree()))?;
                finding(lang, it, row)
            }))?;
            self.say(say!(lang, "plain-at-finding"))?;
            self.say_once(msg!("plain-how-to-try"))?;
        } else {
            self.say(say!(lang, "plain-no-finding", count = count))?;
        }
        study.act(Intent::Show(None));
        Ok(is_listed)
    }

    /// A new game from the study's cursor, once it is known with whom.
    pub(super) fn second_try<R: Playable>(
        &mut self,
        study: &StudyControl<R>,
    ) -> io::Result<Option<Table<R>>> {
        let lang = self.lang;
        if !study.can_try_again() {
            return self.say(say!(lang, "plain-nothing-to-try")).map(|()| None);
        }
        let partner = match study.players().computer {
            Some(_) => Some(None),
            None => self.pick(&say!(lang, "review-try-with"), review::partners(lang))?,
        };
        Ok(partner.map(|level| study.second_try(level, &mut self.rng)))
    }

    /// Shows the look back, and waits until it is whole.
    fn await_look_back<R: Playable>(&mut self, study: &mut StudyControl<R>) -> io::Result<()> {
        let is_whole = |study: &StudyControl<R>| {
            study.look_back().is_none_or(|it| it.review().is_some_and(|review| review.is_final))
        };
        let mut effects = study.act(Intent::Show(Some(Aid::LookBack)));
        self.say_if(!is_whole(study), msg!("review-working"))?;
        self.wait_until(|| {
            effects.extend(study.poll());
            is_whole(study).then_some(())
        });
        self.notify(&effects)
    }

    /// Says who stands better at the cursor, and the best line.
    pub(super) fn evaluate<R: Playable>(&mut self, study: &mut StudyControl<R>) -> io::Result<()> {
        let (lang, position, due) = (self.lang, *study.position(), self.time.now() + THOUGHT);
        if study.is_over_at_cursor() {
            return self.say(say!(lang, "study-over"));
        }
        let mut effects = study.act(Intent::Show(Some(Aid::Evaluation)));
        loop {
            let due = Some(due).filter(|&due| self.time.now() < due);
            let is_done = study.aid().is_none() || due.is_none() && study.evaluation().is_some();
            if is_done || matches!(self.listen(false, due), Heard::End) {
                break;
            }
            effects.extend(study.poll());
        }
        self.notify(&effects)?;
        if let Some(best) = study.evaluation().and_then(|analysis| analysis.lines.first()) {
            let standing = Standing::new::<R>(best.score, position.turn());
            let words = capitalised(&review::standing(lang, standing));
            // The words say whose lead it is, and a voice would drop a minus sign.
            let score = text::study::score(lang, standing);
            let points = score.strip_prefix(['+', '-']).filter(|_| standing.score.abs() < SURE);
            let line: Vec<_> = best.moves().take(LINE).collect();
            self.say_all([
                match points.filter(|_| !review::is_level(standing)) {
                    Some(points) => say!(lang, "plain-lead", standing = words, points = points),
                    None => format!("{words}."),
                },
                say!(lang, "plain-best-line", moves = moves::list(lang, steps(&position, &line))),
            ])?;
        }
        study.act(Intent::Show(None));
        Ok(())
    }

    pub(super) fn notify(&mut self, effects: &[Effect]) -> io::Result<()> {
        let lang = self.lang;
        self.say_all(effects.iter().filter_map(|effect| text::study::notice(lang, effect)))
    }
}

/// The move of the finding in this row of the list, what it did, and what was better.
fn finding<R: Playable>(lang: Lang, look_back: &LookBack<R>, row: usize) -> Option<String> {
    let (game, &ply) = (look_back.game(), look_back.highlights().get(row)?);
    let (before, mv, mistake) = (&game.positions()[ply], game.moves()[ply], look_back.mistake(ply));
    Some(sentences([
        Some(say!(lang, "plain-finding", finding = row + 1, number = before.move_number())),
        Some(moves::announced(lang, before, mv)),
        review::finding(lang, game, look_back.review()?, ply),
        mistake.and_then(|it| advice::line(lang, &before.after(mv), it.punishment())),
        mistake.map(|it| review::better(lang, before, it)),
    ]))
}
