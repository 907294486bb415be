//! A game in lines of text: each line becomes an intent, and each effect sentences.

use std::io;
use std::time::Duration;

use damier_app::control::game::{Effect, GameControl, Intent, Question};
use damier_app::control::study::{self, StudyControl};
use damier_app::flow::Route;
use damier_app::learn::rulebook::Book;
use damier_app::store::games::{Opened, Slot, studies};
use damier_app::table::{self, Stuck, Table};
use damier_app::text::names::side_id;
use damier_app::text::{
    self, advice, characters, ending, moves, msg, names, reading, referee, say,
};
use damier_engine::Playable;
use damier_record::tree::Motion;
use damier_record::with_game;
use damier_rules::{Refusal, Remark};

use super::command::{self, Command, Query};
use super::console::{Console, Heard};
use super::open;

/// How often a running clock is looked at.
const GLANCE: Duration = Duration::from_millis(250);

/// Plays until the prompt is left. The referee opens with `opening`.
pub fn play<R: Playable>(
    console: &mut Console,
    table: Table<R>,
    slot: Slot,
    opening: Option<String>,
) -> io::Result<()> {
    let game = GameControl::new(table, slot, &console.services, Duration::ZERO);
    let mut prompt = GamePrompt {
        console,
        game,
        broken: None,
        review: None,
        opening_news: None,
        has_offered_swap: false,
    };
    let result = prompt.greet(opening).and_then(|()| prompt.run());
    prompt.game.stop_clocks(prompt.console.time.now());
    result
}

/// Plays on in a saved game.
pub fn resume(console: &mut Console, Opened { table, slot, is_busy }: Opened) -> io::Result<()> {
    let copy = is_busy.then(|| say!(console.lang, "plain-copy"));
    with_game!(table, table => play(console, table, slot, copy))
}

struct GamePrompt<'a, R: Playable> {
    console: &'a mut Console,
    game: GameControl<R>,
    /// The id of the rule that was broken last, since the last move.
    broken: Option<&'static str>,
    /// The look back at the game as it has ended, once it has been asked for.
    review: Option<StudyControl<R>>,
    /// What there was to say of the opening at the last move. It is said only when it changes.
    opening_news: Option<String>,
    has_offered_swap: bool,
}

impl<R: Playable> GamePrompt<'_, R> {
    fn greet(&mut self, opening: Option<String>) -> io::Result<()> {
        let (lang, table) = (self.console.lang, self.game.table());
        let last = table.last_move().map(|(before, mv)| moves::played(lang, before, mv));
        self.console
            .say_all([opening, Some(reading::greeting(lang, table)), last].into_iter().flatten())?;
        let table = self.game.table();
        if table.setup.small.is_some() && table.last_move().is_none() {
            self.console.describe(table.position())?;
        }
        let strict = table.is_strict().then(|| say!(lang, "table-strict"));
        let score = text::table::match_score(lang, table).filter(|_| table.verdict().is_none());
        let (odds, hello) = (text::odds::at_start(lang, table), characters::at_start(lang, table));
        self.console.say_all([odds, score, strict, hello].into_iter().flatten())?;
        self.report(None)
    }

    fn run(&mut self) -> io::Result<()> {
        loop {
            let effects = self.game.poll(self.console.time.now());
            self.tell(effects)?;
            let is_busy = self.game.is_replying()
                || self.game.is_hinting()
                || self.game.is_deciding()
                || self.game.is_seeking_threats();
            let due = self.game.table().is_running().then(|| self.console.time.now() + GLANCE);
            match self.console.listen(!is_busy, due) {
                Heard::Line(line) => self.answer(&line)?,
                Heard::News => {}
                Heard::End => return Ok(()),
            }
        }
    }

    fn answer(&mut self, line: &str) -> io::Result<()> {
        let (lang, position) = (self.console.lang, self.game.table().position());
        let read = |text| table::read_typed(position, text, lang.letters());
        match (Command::read(line, R::GAME), command::after(msg!("word-claim"), line)) {
            (Some(command), _) => self.obey(command),
            (None, Some(text)) => {
                self.act(read(text).map_or_else(Intent::Refused, |mv| Intent::Claim(Some(mv))))
            }
            (None, None) => self.act(read(line).map_or_else(Intent::Refused, Intent::Move)),
        }
    }

    fn act(&mut self, intent: Intent<R::Move>) -> io::Result<()> {
        let effects = self.game.act(intent, self.console.time.now());
        self.tell(effects)
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        let seed = self.console.rng.u64(..);
        let (lang, table, now) = (self.console.lang, self.game.table(), self.console.time.now());
        let (plies, speaker) = (table.tree().plies(self.game.shown()), table.speaker());
        match command {
            Command::Previous => self.act(Intent::Look(plies.saturating_sub(1))),
            Command::Next => self.act(Intent::Look(plies + 1)),
            Command::Start => self.act(Intent::Look(0)),
            Command::End => self.act(Intent::Look(usize::MAX)),
            Command::OnlyMove => self.act(Intent::OnlyMove),
            Command::Undo => self.act(Intent::Undo),
            Command::Redo => self.act(Intent::Redo),
            Command::Hint => self.act(Intent::Hint),
            Command::Draw => self.act(Intent::OfferDraw(speaker)),
            Command::Accept => self.act(Intent::Answer(true)),
            Command::Decline if matches!(self.game.question(), Some(Question::Doubt(..))) => {
                self.act(Intent::Answer(false))?;
                self.report(None)
            }
            Command::Decline => self.act(Intent::Answer(false)),
            Command::Claim => self.act(Intent::Claim(None)),
            Command::Resign => self.act(Intent::Resign(speaker)),
            Command::Touch(square) => self.act(Intent::Touch(square)),
            Command::Adjust => self.act(Intent::Adjust),
            Command::Pause => self.act(Intent::Pause),
            Command::Coach => {
                let was_on = table.setup.is_coached(speaker);
                self.act(Intent::ToggleCoach(speaker))?;
                let is_on = self.game.table().setup.is_coached(speaker);
                let id = if is_on { msg!("plain-coach-on") } else { msg!("plain-coach-off") };
                let side = names::side(lang, speaker);
                self.console.say((is_on != was_on).then(|| say!(lang, id, side = side)))
            }
            Command::Ask(query) => self.reply(query),
            Command::Again => self.report_last_move(),
            Command::History => {
                let opening = text::table::opening(lang, table, table.tree().cursor());
                let opening = opening.map(|name| say!(lang, "plain-opening", name = name));
                self.console
                    .say_all([reading::history(lang, table.game())].into_iter().chain(opening))
            }
            Command::Export => self.console.say(studies::to_share(table).to_string()),
            Command::Help => {
                let is_on = table.verdict().is_none();
                let parts = [
                    (msg!("plain-help-game"), is_on),
                    (msg!("plain-help-swap"), table.can_swap()),
                    (msg!("plain-help-touch"), is_on && table.setup.touch_move),
                    (msg!("plain-help-clock"), is_on && table.clocks().is_some()),
                    (msg!("plain-help-over"), !is_on),
                    (msg!("plain-help-moments"), !is_on),
                    (msg!("plain-help-ladder"), table.has_ladder()),
                    (msg!("plain-help-moves"), true),
                ];
                self.console.help::<R>(parts.into_iter().filter(|it| it.1).map(|it| it.0))
            }
            Command::Taken => self.console.say_all(text::table::taken(lang, table)),
            Command::Clock => self.console.say(
                reading::clocks(lang, table, now).unwrap_or_else(|| say!(lang, "table-no-clock")),
            ),
            Command::Practise => self.practise(),
            Command::Rematch
            | Command::Review
            | Command::Finding(_)
            | Command::TryAgain
            | Command::Moments
            | Command::Ladder
                if table.verdict().is_none() =>
            {
                self.console.say(say!(lang, "plain-not-over"))
            }
            Command::Rematch => self.sit_down(self.game.rematch(seed)),
            Command::NextOpponent => match self.game.next_opponent(seed) {
                Some(next) => self.sit_down(next),
                None => self.console.refuse_word(),
            },
            Command::Ladder if table.has_ladder() => open(self.console, Route::Ladder(R::GAME)),
            Command::Swap => self.act(Intent::Swap),
            Command::Moments => {
                self.console.wait_until(|| {
                    self.game.poll(now);
                    (!self.game.is_reviewing()).then_some(())
                });
                self.tell_moments()
            }
            Command::Review | Command::Finding(_) | Command::TryAgain => self.look_back(command),
            _ => self.console.refuse_word(),
        }
    }

    /// The look back has a study of its own, whose cursor is kept on the position on show.
    fn look_back(&mut self, command: Command) -> io::Result<()> {
        let (table, services) = (self.game.table(), &self.console.services);
        let study = self
            .review
            .get_or_insert_with(|| StudyControl::new(studies::of_table(table), None, services));
        let plies = table.tree().plies(self.game.shown());
        for motion in [Motion::START, Motion::Along(plies.cast_signed())] {
            study.act(study::Intent::Go(motion));
        }
        match command {
            Command::Finding(number) => {
                if self.console.go_to_finding(study, number)? {
                    let plies = study.tree().plies(study.cursor());
                    self.game.act(Intent::Look(plies), self.console.time.now());
                }
                Ok(())
            }
            Command::TryAgain => match self.console.second_try(study)? {
                Some(table) => self.sit_down(table),
                None => Ok(()),
            },
            _ => self.console.look_back(study),
        }
    }

    /// The legal moves are those of the game as it stands. All else is about the position on show.
    fn reply(&mut self, query: Query) -> io::Result<()> {
        let (lang, table, shown) = (self.console.lang, self.game.table(), self.game.shown());
        let (position, tree) = (table.position(), table.tree());
        match query {
            Query::Moves(_) if table.verdict().is_some() => {
                self.console.say(referee::refusal(lang, position, &Refusal::GameOver))
            }
            Query::Moves(from) => {
                let stuck = from.and_then(|at| {
                    Some(referee::stuck(lang, position, at, &Stuck::of(position, at)?))
                });
                let legal = reading::moves(lang, position, &table.allowed_moves(), from);
                self.console.say_all([legal].into_iter().chain(stuck))
            }
            _ => {
                self.console.reply(query, tree.position(shown), tree.last_move(shown))?;
                match query {
                    Query::Board if self.game.is_looking() => self.tell_one(Effect::Looked),
                    Query::Board => self.report(None),
                    _ => Ok(()),
                }
            }
        }
    }

    fn sit_down(&mut self, table: Table<R>) -> io::Result<()> {
        self.game =
            GameControl::new(table, Slot::default(), &self.console.services, Duration::ZERO);
        (self.review, self.opening_news, self.has_offered_swap) = (None, None, false);
        self.greet(None)
    }

    /// Whoever has been practising comes back to a paused clock.
    fn practise(&mut self) -> io::Result<()> {
        self.game.stop_clocks(self.console.time.now());
        let (learner, side) = (self.game.learner(), self.game.table().speaker());
        let route = match self.broken.take().and_then(|id| Book::of(R::GAME).page(id)) {
            Some(page) => Route::Rule(R::GAME, page, Some((learner, side))),
            None => {
                let plan = learner.weak_rules(R::GAME).plan();
                Route::DrillRound(R::GAME, plan, learner)
            }
        };
        open(self.console, route)?;
        if self.console.is_leaving() {
            Ok(())
        } else {
            self.report(Some(say!(self.console.lang, "plain-back-to-game")))
        }
    }

    /// The disk is waited for before anything is answered, so that no signal finds it behind.
    fn tell(&mut self, effects: Vec<Effect<R>>) -> io::Result<()> {
        self.game.catch_up(0);
        self.console.warn_of(self.game.failure().as_deref())?;
        let mut effects = effects.into_iter().peekable();
        while let Some(effect) = effects.next() {
            // A move that comes with a claim is followed by how the game stands once, not twice.
            if matches!(effect, Effect::Played { .. }) {
                effects.next_if(|next| matches!(next, Effect::Changed));
            }
            self.tell_one(effect)?;
        }
        Ok(())
    }

    fn tell_one(&mut self, effect: Effect<R>) -> io::Result<()> {
        let (lang, table) = (self.console.lang, self.game.table());
        let position = table.position();
        match effect {
            Effect::Played { before, mv, .. } => {
                self.broken = None;
                let opening = text::table::opening_news(lang, table, table.tree().cursor());
                let told = std::mem::replace(&mut self.opening_news, opening.clone());
                // These remarks teach a rule, and add nothing to the move once that is known.
                let rule = match (before.becomes(mv), before.remark(mv)) {
                    (Some(_), _) => Some(msg!("remark-becomes")),
                    (_, Some(Remark::BackwardCapture)) => Some(msg!("remark-backward-capture")),
                    _ => None,
                };
                let is_known = rule.is_some_and(|id| !self.console.is_first_time(id));
                let news = [
                    Some(moves::played(lang, &before, mv)),
                    referee::remark(lang, &before, mv).filter(|_| !is_known),
                    opening.filter(|news| Some(news) != told.as_ref()),
                ];
                // The move has said whose turn it was, so whose it is goes without saying.
                let is_over = table.verdict().is_some();
                self.tell_standing(Some(text::sentences(news)), is_over)
            }
            Effect::Undone => {
                self.review = None;
                self.report(Some(say!(lang, "table-undone")))
            }
            Effect::Redone => self.report_last_move(),
            Effect::Changed | Effect::Paused => self.report(None),
            Effect::OfferDeclined => self.report(Some(say!(lang, "plain-declined"))),
            Effect::Swapped => self.report(Some(text::table::swapped(lang, &table.setup))),
            // A program would get them at a time that it cannot foresee, so it has to ask.
            Effect::Reviewed if self.console.is_spoken && self.game.has_moments() => {
                self.tell_moments()
            }
            Effect::Reviewed => Ok(()),
            Effect::Picked(at) => {
                self.console.say(reading::moves(lang, position, &table.allowed_moves(), Some(at)))
            }
            Effect::Stuck(at, why) => self.console.say(referee::stuck(lang, position, at, &why)),
            Effect::MustTake(at) => {
                self.console.say(referee::refusal(lang, position, &Refusal::TouchMove(at)))
            }
            Effect::Refused(refusal) => self.refuse(&refusal),
            Effect::Asked => self.console.say_all(match self.game.question() {
                Some(Question::Doubt(mv, warning)) => {
                    let line = advice::line(lang, &position.after(*mv), warning.punishment());
                    let said = [Some(advice::warning(lang, position, *mv, warning)), line];
                    said.into_iter().flatten().chain([say!(lang, "plain-sure")]).collect()
                }
                Some(Question::TakeOver(fault)) => {
                    let cause = text::engine::absence(lang, fault.as_ref());
                    vec![cause, say!(lang, "engine-take-over-plain")]
                }
                Some(Question::Swap) => vec![say!(lang, "swap-text"), say!(lang, "swap-plain")],
                Some(&Question::Undo(side)) => {
                    vec![say!(lang, "plain-undo-consent", side = side_id(side))]
                }
                None => Vec::new(),
            }),
            Effect::Hinted => match self.game.hint() {
                Some((hint, true)) => self.console.say(advice::hint_move(lang, position, hint)),
                Some((hint, false)) => {
                    self.console.say(advice::hint_piece(lang, position, hint))?;
                    self.console.say_once(msg!("plain-hint-again"))
                }
                None => Ok(()),
            },
            Effect::Threatened => self
                .console
                .say(self.game.threats().and_then(|it| advice::threat(lang, position, it))),
            Effect::Looked if self.game.is_looking() => {
                self.console.say(text::table::looking(lang, table, self.game.shown()))
            }
            Effect::Looked => self.report(Some(say!(lang, "plain-back-to-game"))),
            Effect::LowTime(side) => {
                self.console.say(say!(lang, "table-low-time", side = side_id(side)))
            }
            Effect::Notice(notice) => self.console.say(text::table::notice(lang, table, &notice)),
            Effect::Failed(fault) => self.console.say(text::engine::fault(lang, &fault)),
        }
    }

    /// The way to practise is told once, at the first rule that is broken.
    fn refuse(&mut self, refusal: &Refusal) -> io::Result<()> {
        let lang = self.console.lang;
        self.console.say(referee::refusal(lang, self.game.table().position(), refusal))?;
        match refusal {
            Refusal::Unreadable => self.console.say(say!(lang, "plain-see-help")),
            Refusal::GameOver => Ok(()),
            _ => {
                self.broken = Some(refusal.id());
                self.console.say_once(msg!("plain-practise"))
            }
        }
    }

    fn report_last_move(&mut self) -> io::Result<()> {
        let (lang, last) = (self.console.lang, self.game.table().last_move());
        self.report(last.map(|(before, mv)| moves::played(lang, before, mv)))
    }

    /// Says `news`, and then how the game stands.
    fn report(&mut self, news: Option<String>) -> io::Result<()> {
        self.tell_standing(news, true)
    }

    /// The same, with or without the clocks and whose turn it is.
    fn tell_standing(&mut self, news: Option<String>, with_status: bool) -> io::Result<()> {
        let (lang, table) = (self.console.lang, self.game.table());
        let mut standing = reading::standing(lang, table);
        if with_status {
            let clocks = reading::clocks(lang, table, self.console.time.now());
            standing.extend(clocks.filter(|_| table.verdict().is_none()));
            standing.push(reading::status(lang, table));
        }
        let tallies = match table.verdict() {
            Some(_) => [text::table::help(lang, table), text::table::match_score(lang, table)],
            None => [
                text::table::next_period(lang, table),
                table.only_move().map(|_| say!(lang, "plain-only-move")),
            ],
        };
        self.console
            .say_all(news.into_iter().chain(standing).chain(tallies.into_iter().flatten()))?;
        let Some(verdict) = table.verdict() else {
            if table.only_move().is_some() {
                self.console.say_once(msg!("plain-how-to-play-it"))?;
            }
            let ahead = table.far_ahead().filter(|_| !self.has_offered_swap);
            self.has_offered_swap |= ahead.is_some();
            return self
                .console
                .say(ahead.map(|side| say!(lang, "swap-hint", side = side_id(side))));
        };
        let has_lost = verdict.winner().is_some_and(|side| table.setup.is_computer(side));
        let next = self.game.next_opponent(0).and_then(|next| next.setup.computer).map(|next| {
            match has_lost {
                true => say!(lang, "end-plain-easier"),
                false => say!(lang, "plain-next-opponent", level = next.level.get()),
            }
        });
        let odds = self.game.next_odds().and_then(|odds| text::odds::next(lang, table, odds));
        let words = [characters::at_end(lang, table), ending::comfort(lang, table), odds, next];
        self.console.say_all(words.into_iter().flatten())?;
        if table.has_ladder() {
            self.console.say_once(msg!("plain-ladder"))?;
        }
        if self.game.has_moments() && !self.console.is_spoken {
            self.console.say_once(msg!("end-plain-moments"))?;
        }
        match table.setup.small {
            // A fair game always says how to go on.
            None if table.setup.is_fair => self.console.say(say!(lang, "plain-game-over")),
            None => self.console.say_once(msg!("plain-game-over")),
            Some(_) => self.console.say_once(msg!("plain-small-game-over")),
        }
    }

    fn tell_moments(&mut self) -> io::Result<()> {
        let (lang, table) = (self.console.lang, self.game.table());
        let Some((moments @ [_, ..], review)) = self.game.moments() else {
            return self.console.say(say!(lang, "end-none"));
        };
        self.console.say_all(moments.iter().map(|&it| {
            format!(
                "{}. {}",
                ending::heading(lang, table, it),
                ending::moment(lang, table, it, review)
            )
        }))
    }
}
