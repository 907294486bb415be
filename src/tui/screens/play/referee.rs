//! What the referee says, offers and marks, as the game stands.

use damier_app::table::{DrawOption, Stuck};
use damier_app::text::{self, advice, characters, ending, msg, referee, saves, say};
use damier_engine::Playable;
use damier_engine::advice::Threats;
use damier_rules::{Square, Squares};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Note, Play};
use crate::tui::event::{Key, Shortcut};
use crate::tui::keymap::{MATCH, RULE, WHO};
use crate::tui::shell::{Button, Context};
use crate::view::{Marks, Meaning, arrows, position_marks, refusal_marks, shorten};

const LONGEST_NAME: u16 = 20;

impl<R: Playable> Play<R> {
    /// The referee's paragraphs, the most pressing first.
    pub(super) fn speech(&self, cx: &Context) -> Vec<(String, Style)> {
        let (lang, theme, table) = (cx.lang, &cx.theme, self.table());
        let position = table.position();
        let mut speech = Vec::new();
        let mut add =
            |sentence: Option<String>, style| speech.extend(sentence.map(|text| (text, style)));

        add(self.game.failure().map(|error| saves::failure(lang, &error)), theme.warning);
        if let Some((moment, review)) = self.game.moment() {
            let style = if moment.is_best { theme.good } else { theme.accent };
            add(Some(ending::heading(lang, table, moment)), style.bold());
            add(Some(ending::moment(lang, table, moment, review)), Style::new());
            return speech;
        } else if self.game.is_looking() {
            add(Some(text::table::looking(lang, table, self.game.shown())), theme.accent);
            add(table.is_running().then(|| say!(lang, "table-clocks-run")), Style::new());
            return speech;
        }
        if let Some(verdict) = table.verdict() {
            add(text::table::cheer(lang, table), theme.good.bold());
            add(ending::comfort(lang, table), theme.accent.bold());
            add(characters::at_end(lang, table), Style::new());
            add(Some(text::table::result(lang, verdict)), theme.title);
            add(Some(text::table::reason(lang, table, verdict)), Style::new());
            let next = self.game.next_odds().and_then(|odds| text::odds::next(lang, table, odds));
            let help = text::table::help(lang, table).filter(|_| table.setup.small.is_none());
            add(next, theme.accent);
            add(help, theme.dim);
            add(self.game.awaits_moment().then(|| say!(lang, "review-working")), theme.dim);
            return speech;
        }
        match &self.note {
            Some(Note::Refused(refusal)) => {
                add(Some(referee::refusal(lang, position, refusal)), theme.bad)
            }
            Some(Note::Stuck(at, why)) => {
                add(Some(referee::stuck(lang, position, *at, why)), theme.accent)
            }
            Some(Note::Hint) => add(
                self.game.hint().map(|(hint, shows_move)| match shows_move {
                    true => advice::hint_move(lang, position, hint),
                    false => advice::hint_piece(lang, position, hint),
                }),
                theme.good,
            ),
            Some(Note::Said(sentence)) => add(Some(sentence.clone()), theme.accent),
            None if self.board.encouragement(lang).is_some() => {
                add(self.board.encouragement(lang), theme.good)
            }
            None | Some(Note::Undone) => {
                add(self.note.is_some().then(|| say!(lang, "table-undone")), theme.dim);
                add(referee::check(lang, position), theme.warning);
                add(
                    table.last_move().and_then(|(before, mv)| referee::remark(lang, before, mv)),
                    Style::new(),
                );
                add(text::table::must_capture(lang, position), theme.accent);
                add(
                    self.game.threats().and_then(|it| advice::threat(lang, position, it)),
                    theme.warning,
                );
            }
        }
        if !self.has_refused() {
            add(text::table::draw_option(lang, table), theme.accent);
        }
        add(table.running_count().map(|count| referee::count(lang, count)), Style::new());
        add(text::table::next_period(lang, table).filter(|_| self.note.is_none()), Style::new());
        add(self.game.is_paused().then(|| say!(lang, "table-paused")), theme.accent);
        add(self.game.is_replying().then(|| say!(lang, "table-thinking")), theme.dim);
        add(self.game.is_hinting().then(|| say!(lang, "play-looking")), theme.dim);
        // Opening words, such as those of the lots, leave room for how to make the first move.
        let is_opening = matches!(self.note, Some(Note::Said(_))) && table.last_move().is_none();
        if speech.len() == usize::from(is_opening) {
            speech.push((self.idle_remark(cx), theme.dim));
            speech.splice(
                ..0,
                table.setup.small.map(|small| (text::small_games::goal(lang, small), theme.accent)),
            );
        }
        if !matches!(self.note, Some(Note::Refused(_) | Note::Stuck(..) | Note::Hint)) {
            speech.splice(..0, text::odds::at_start(lang, table).map(|odds| (odds, theme.accent)));
            speech
                .splice(..0, characters::at_start(lang, table).map(|words| (words, Style::new())));
        }
        speech
    }

    /// With nothing to rule on: the last move in words, or how to make the first.
    fn idle_remark(&self, cx: &Context) -> String {
        let (lang, position) = (cx.lang, self.table().position());
        if let Some((before, mv)) = self.table().last_move() {
            return text::moves::played(lang, before, mv);
        }
        if self.board.is_busy() && !self.board.is_typing() {
            return say!(lang, "play-now-square");
        }
        let example = referee::example(position).map(|mv| position.write_move(mv, lang.letters()));
        let welcome = say!(lang, "play-welcome", example = example.unwrap_or_default());
        let welcome = if self.table().is_strict() { say!(lang, "table-strict") } else { welcome };
        match self.table().clocks() {
            Some(_) => format!("{welcome} {}", say!(lang, "play-clock-waits")),
            None => welcome,
        }
    }

    /// The keys that go with what the referee says, shown under it.
    pub(super) fn offers(&self, cx: &Context) -> Vec<Button> {
        let (table, is_over) = (self.table(), self.table().verdict().is_some());
        if self.game.is_looking() {
            return Button::all(cx.lang, self.game.moment().map(|_| (Key::Enter, msg!("do-next"))));
        }
        let has_lost = ending::comfort(cx.lang, table).is_some();
        // A character's words and face take the rows of the keys that the key bar has too.
        let has_room = is_over && table.setup.character().is_none();
        let drawing = table.draw_option().filter(|_| !self.has_refused());
        let keys = [
            (RULE, msg!("do-practise"), self.has_refused() && !is_over),
            (
                super::ONLY_MOVE,
                msg!("do-only-move"),
                table.only_move().is_some() && !self.has_refused(),
            ),
            (MATCH, if has_lost { msg!("do-try-again") } else { msg!("do-rematch") }, is_over),
            (Key::Enter, msg!("do-moments"), self.game.has_moments()),
            (WHO, msg!("do-swap"), self.note.is_none() && table.far_ahead().is_some()),
            (super::LOOK_BACK, msg!("review-do-open"), has_room && table.setup.small.is_none()),
            (Key::Do(Shortcut::Undo), msg!("do-undo"), has_room && table.can_undo()),
            (
                Key::Do(Shortcut::Hint),
                msg!("do-show-move"),
                matches!((&self.note, self.game.hint()), (Some(Note::Hint), Some((_, false)))),
            ),
            (
                Key::Do(Shortcut::Draw),
                msg!("do-claim"),
                matches!(drawing, Some(DrawOption::Claim(_))),
            ),
            (
                Key::Do(Shortcut::Draw),
                msg!("do-answer"),
                matches!(drawing, Some(DrawOption::Accept(_))),
            ),
            (Key::Do(Shortcut::Pause), msg!("do-resume"), self.game.is_paused()),
        ];
        let next =
            self.game.next_opponent(0).and_then(|it| ending::next_opponent(cx.lang, table, &it));
        let next = next.map(|label| Button::new(super::NEXT_OPPONENT, label));
        let home = (is_over && table.setup.small.is_some())
            .then(|| Button::new(Key::Enter, say!(cx.lang, "learn-do-continue")));
        home.into_iter().chain(next).chain(Button::those_wanted(cx.lang, keys)).collect()
    }

    pub(super) fn marks(&self, cx: &Context) -> Marks {
        let (table, position) = (self.table(), self.table().position());
        if self.game.is_looking() {
            let (tree, shown) = (table.tree(), self.game.shown());
            let (before, mut marks) =
                (tree.position(shown), position_marks(tree.position(shown), tree.last_move(shown)));
            if let Some((moment, review)) = self.game.moment() {
                let (played, found) =
                    (table.game().moves()[moment.ply], &review.assessments[moment.ply]);
                let meaning = if moment.is_best { Meaning::Hint } else { Meaning::Danger };
                marks.arrows = arrows(before, played, meaning);
                marks.arrows.extend(
                    found
                        .mistake()
                        .into_iter()
                        .flat_map(|it| arrows(before, it.better.mv, Meaning::Hint)),
                );
            }
            return marks;
        }
        let mut marks = position_marks(position, table.last_move());
        if table.verdict().is_some() {
            marks.obliged = Squares::NONE;
        }
        // Stars show only while they move, and keep off the pieces and the marks.
        if let Some(celebration) = self.celebration.filter(|it| it.wake_at(cx).is_some()) {
            let net = mating_net(position);
            let is_free =
                |at| position.piece_at(at).is_none() && !marks.include(at) && !net.contains(at);
            marks.sparkles = celebration.stars(R::GAME, is_free, cx);
        }
        let threats = self.game.threats();
        marks.threatened = threats.map_or(Squares::NONE, |threats| threats.pieces);
        match (&self.note, self.game.hint()) {
            (Some(Note::Refused(refusal) | Note::Stuck(_, Stuck::Barred(refusal))), _) => {
                refusal_marks(refusal, &mut marks)
            }
            (Some(Note::Stuck(_, Stuck::Blocked(by))), _) => marks.fault = *by,
            (Some(Note::Hint), Some((hint, shows_move))) => {
                marks.hint = R::ends(hint.mv).0.into();
                if shows_move {
                    marks.arrows = arrows(position, hint.mv, Meaning::Hint);
                }
            }
            (None, _) => marks
                .arrows
                .extend(threats.and_then(Threats::arrow).map(|ends| Meaning::Danger.arrow(ends))),
            _ => {}
        }
        marks
    }

    /// Whose turn it is, or the result, as a badge in that side's colour, then the player's name.
    pub(super) fn status_line(&self, cx: &Context) -> Line<'static> {
        let (status, side) = text::table::status(cx.lang, self.table());
        let style = side.map_or(cx.theme.selected, |side| cx.theme.side(side));
        let mut line = Line::from(vec![Span::raw(" "), Span::styled(format!(" {status} "), style)]);
        if let Some(name) =
            side.and_then(|side| text::table::name(cx.lang, &self.table().setup, side))
        {
            line.push_span(Span::styled(
                format!(" {}", shorten(&name, LONGEST_NAME)),
                cx.theme.title,
            ));
        }
        line
    }
}

/// The squares that show why the side to move is lost: those around its king, or else around all its
/// pieces, and the lines along which they are attacked.
fn mating_net<R: Playable>(position: &R) -> Squares {
    let loser = position.turn();
    let own =
        || position.pieces().filter(|(_, piece)| piece.side == loser).map(|it| it.0).collect();
    let caught: Squares = position.check().map_or_else(own, |check| check.king.into());
    let is_near = |at: &Square| caught.iter().any(|piece| piece.distance(*at) <= 1);
    let near = R::GAME.squares().iter().filter(is_near);
    let attacks = |at| position.attackers(at, !loser).iter().flat_map(move |by| by.between(at));
    near.clone().chain(near.flat_map(attacks)).collect()
}
