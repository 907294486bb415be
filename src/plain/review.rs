//! The look back at a game and the evaluation of a position, each told once it is ready.

use std::io;
use std::time::Duration;

use damier_app::control::study::{Aid, Effect, Intent, StudyControl};
use damier_app::text::{self, advice, capitalised, names, review, say};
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
        let mut effects = study.act(Intent::Show(Some(Aid::LookBack)));
        self.say(study.look_back().map(|_| say!(lang, "review-working")))?;
        self.wait_until(|| {
            effects.extend(study.poll());
            let review = study.look_back().map(|it| it.review());
            review.is_none_or(|it| it.is_some_and(|review| review.is_final)).then_some(())
        });
        self.notify(&effects)?;
        if let Some(look_back) = study.look_back().filter(|_| !self.is_leaving())
            && let Some(found) = look_back.review()
        {
            let game = look_back.game();
            self.say(text::study::summary(lang, study).filter(|text| !text.is_empty()))?;
            for &ply in look_back.highlights() {
                let (before, mv) = (&game.positions()[ply], game.moves()[ply]);
                let (side, number) = (names::side(lang, before.turn()), before.move_number());
                let written = before.write_move(mv, lang.letters());
                let mistake = look_back.mistake(ply);
                let sentences = [
                    Some(say!(lang, "plain-finding", number = number, side = side, mv = written)),
                    review::finding(lang, game, found, ply),
                    mistake.and_then(|it| advice::line(lang, &before.after(mv), it.punishment())),
                    mistake.map(|it| review::better(lang, before, it)),
                ];
                self.say(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))?;
            }
            study.annotate(lang);
        }
        study.act(Intent::Show(None));
        study.act(Intent::Go(Motion::To(here)));
        Ok(())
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
            let score = text::study::score(lang, standing);
            let moves = best.moves().take(LINE).scan(position, |now, mv| {
                Some(std::mem::replace(now, now.after(mv)).write_move(mv, lang.letters()))
            });
            self.say_all([
                match standing.score.abs() >= SURE {
                    true => format!("{words}."),
                    false => format!("{words} ({}).", score.trim()),
                },
                say!(lang, "plain-best-line", moves = moves.collect::<Vec<_>>().join(", ")),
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
