//! Puzzles in lines of text: one move or command a line.

use std::io;

use damier_app::control::puzzles::{Intent, Phase, Plan, PuzzleRound, Solver, State};
use damier_app::flow::puzzles::{self as menu, round_on};
use damier_app::learn::course::Course;
use damier_app::table;
use damier_app::text::{self, Lang, advice, course, msg, puzzles, say};
use damier_engine::Playable;
use damier_rules::GameKind;

use super::command::{Command, Query};
use super::console::Heard;
use super::{Console, open};

/// How many days of a rating are read out.
const DAYS: usize = 10;

/// Sets puzzles until they end or the prompt is left.
pub fn solve<R: Playable>(console: &mut Console, plan: Plan, rng: fastrand::Rng) -> io::Result<()> {
    let round = PuzzleRound::<R>::new(plan, &console.services.learner(), &console.services, rng);
    let mut lines = Lines { lang: console.lang, console, round, posed: 0, is_fault_told: false };
    while lines.catch_up()? {
        let due = lines.round.time_left().map(|left| lines.console.time.now() + left);
        match lines.console.listen(true, due) {
            Heard::Line(line) => lines.obey(&line)?,
            Heard::News => {}
            Heard::End => break,
        }
    }
    Ok(())
}

/// The list of motifs, until it is left.
pub(super) fn motifs(console: &mut Console, game: GameKind) -> io::Result<()> {
    let lang = console.lang;
    let entry = |(motif, _)| (motif, advice::motif(lang, game, motif));
    let entries = || menu::motifs(game).map(entry).collect();
    while let Some(motif) = console.pick(&say!(lang, "puzzle-motifs"), entries())? {
        let round = round_on(game, motif, &mut console.rng);
        open(console, round)?;
    }
    Ok(())
}

/// Reads out the learner's rating over time and their motifs.
pub fn tell_progress(console: &mut Console, game: GameKind) -> io::Result<()> {
    let solver = Solver::open(&console.services, console.services.learner().name(), game);
    console.say(puzzles::fault(console.lang, &solver))?;
    console.say_all(progress(console.lang, game, &solver))
}

fn progress(lang: Lang, game: GameKind, Solver { history, .. }: &Solver) -> Vec<String> {
    let mut lines = vec![puzzles::standing(lang, history)];
    let days = history.by_day();
    for (day, rating) in &days[days.len().saturating_sub(DAYS)..] {
        lines.push(say!(lang, "puzzle-progress-day", day = day.to_string(), rating = *rating));
    }
    for (motif, counts) in history.ranked_motifs() {
        let (name, tally) = (advice::motif(lang, game, motif), puzzles::tally(lang, counts));
        lines.push(match puzzles::strength(lang, counts) {
            Some(it) => {
                say!(lang, "plain-motif-judged", motif = name, tally = tally, standing = it)
            }
            None => say!(lang, "plain-motif", motif = name, tally = tally),
        });
        let lessons = Course::of(game);
        if let Some(index) = lessons.find(motif.id()).filter(|_| counts.is_weak()) {
            let title = course::title(lang, game, &lessons.lessons[index]);
            lines.push(say!(lang, "plain-its-lesson", number = index + 1, title = title));
        }
    }
    lines
}

struct Lines<'a, R: Playable> {
    console: &'a mut Console,
    lang: Lang,
    round: PuzzleRound<R>,
    /// The number of the last puzzle whose question has been put.
    posed: usize,
    is_fault_told: bool,
}

impl<R: Playable> Lines<'_, R> {
    /// Tells all that happens until the solver has to move, and says whether they do.
    fn catch_up(&mut self) -> io::Result<bool> {
        let lang = self.lang;
        while self.wait() {
            self.tell_fault()?;
            let phase = self.round.solving().map(|solving| solving.phase());
            match phase.filter(|_| self.round.state() == State::Solving) {
                None => {
                    self.console.say(String::new())?;
                    return self
                        .console
                        .say_all(puzzles::summary(lang, &self.round))
                        .map(|()| false);
                }
                Some(_) if self.posed < self.round.number() => self.pose()?,
                Some(Phase::Asking) => return Ok(true),
                Some(_) => self.conclude()?,
            }
        }
        Ok(false)
    }

    /// Waits for the jobs, unless the program is asked to end.
    fn wait(&mut self) -> bool {
        loop {
            self.round.poll(self.console.time.now());
            if !self.round.is_waiting() {
                return true;
            }
            if matches!(self.console.listen(false, None), Heard::End) {
                return false;
            }
        }
    }

    fn tell_fault(&mut self) -> io::Result<()> {
        let fault = puzzles::fault(self.lang, self.round.solver());
        let was_told = std::mem::replace(&mut self.is_fault_told, fault.is_some());
        self.console.say(fault.filter(|_| !was_told))
    }

    fn pose(&mut self) -> io::Result<()> {
        let lang = self.lang;
        self.posed = self.round.number();
        self.console.say(format!("\n{}", say!(lang, "puzzle-number", number = self.posed)))?;
        self.tell_time()?;
        self.console.say(puzzles::preamble(lang, &self.round))?;
        self.narrate()?;
        self.show()?;
        self.console.say_once(msg!("plain-how-to-solve"))
    }

    /// Plays the moves that are to be watched, each in words.
    fn narrate(&mut self) -> io::Result<()> {
        while let Some((before, mv)) = self.round.step(self.console.time.now()) {
            self.console.say(text::table::played(self.lang, &before, mv))?;
        }
        Ok(())
    }

    fn show(&mut self) -> io::Result<()> {
        let Some(solving) = self.round.solving() else { return Ok(()) };
        self.console.describe(solving.position())?;
        self.console.say(puzzles::ask(self.lang, &solving.puzzle))
    }

    /// Tells what a move or giving up has led to, and goes on from there.
    fn conclude(&mut self) -> io::Result<()> {
        let lang = self.lang;
        let Some(solving) = self.round.solving() else { return Ok(()) };
        let (phase, verdict) = (solving.coming_phase(), puzzles::verdict(lang, solving));
        let why = verdict.as_ref().and_then(|_| puzzles::explanation(lang, &solving.puzzle));
        self.console.say_all([verdict, puzzles::remark(lang, solving)].into_iter().flatten())?;
        self.narrate()?;
        self.console.say(why)?;
        if matches!(phase, Phase::Solved | Phase::Shown) {
            self.console.say(puzzles::rating(lang, &self.round))?;
        }
        self.act(Intent::GoOn);
        let tries_again = phase == Phase::Astray && self.round.number() == self.posed;
        self.console.say(tries_again.then(|| say!(lang, "plain-retry")))
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        let (lang, Some(solving)) = (self.lang, self.round.solving()) else { return Ok(()) };
        let (position, tree) = (solving.position(), solving.tree());
        match Command::read(line, R::GAME) {
            Some(Command::Again | Command::Ask(Query::Board)) => self.show(),
            Some(Command::Ask(query)) => {
                self.console.reply(query, position, tree.last_move(tree.cursor()))
            }
            Some(Command::Help) => self.console.help::<R>(msg!("plain-help-puzzle")),
            Some(Command::Progress) => {
                self.console.say_all(progress(lang, R::GAME, self.round.solver()))
            }
            Some(Command::Clock) if self.round.is_timed() => self.tell_time(),
            Some(Command::Hint) if self.round.is_timed() => {
                self.console.say(say!(lang, "plain-no-hint"))
            }
            Some(Command::Hint) => self.answer(Intent::Hint),
            Some(Command::Solution | Command::Skip) => {
                self.act(Intent::GiveUp);
                Ok(())
            }
            Some(_) => self.console.refuse_word(),
            None => {
                let read = table::read_typed(position, line, lang.letters());
                self.answer(read.map_or_else(Intent::Refuse, Intent::Play))
            }
        }
    }

    fn tell_time(&mut self) -> io::Result<()> {
        let left = self.round.time_left().map(text::table::clock);
        self.console.say(left.map(|time| say!(self.lang, "plain-time-left", time = time)))
    }

    fn act(&mut self, intent: Intent<R::Move>) {
        self.round.act(intent, self.console.time.now());
    }

    /// Acts, and says at once what there is to say if the solver is still to move.
    fn answer(&mut self, intent: Intent<R::Move>) -> io::Result<()> {
        self.act(intent);
        let is_open = self.round.state() == State::Solving;
        let asking = self.round.solving().filter(|it| is_open && it.phase() == Phase::Asking);
        self.console.say(asking.and_then(|solving| puzzles::remark(self.lang, solving)))
    }
}
