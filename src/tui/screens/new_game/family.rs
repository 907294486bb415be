//! The people that the form knows: picked with a click, each with their own habits.

use damier_app::store::progress;
use damier_app::text::clean;
use damier_engine::Playable;
use damier_rules::Side;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::NewGame;
use crate::tui::event::{Event, Target};
use crate::tui::shell::{Context, Frame};
use crate::tui::widgets::Form;
use crate::view::{shorten, width};

/// The columns at the end of a name's row that hold the names to pick from.
const ROOM: u16 = 28;
const LONGEST: u16 = 8;

impl<R: Playable> NewGame<R> {
    /// The first seat is for whoever is at the keyboard, unless the settings name someone.
    pub(super) fn meet_family(&mut self, cx: &mut Context) {
        let learner = cx.learner();
        self.family = learner.family(&cx.services.players);
        let is_free = self.names[0].is_empty() && self.names[1] != learner.name();
        self.seat(0, if is_free { learner.name().to_owned() } else { self.names[0].clone() }, cx);
        self.seat(1, self.names[1].clone(), cx);
    }

    /// Seats a player. One who is known gets their coach, and in the first seat their opponent and side.
    pub(super) fn seat(&mut self, seat: usize, name: String, cx: &Context) {
        let (player, is_named) = (cx.services.players.get(&name), !name.is_empty());
        self.names[seat] = name;
        if seat == 0 {
            self.beaten = player.beaten[R::GAME as usize];
        }
        // Two people who give no names are not to find the computer in the second seat.
        let Some(habits) = player.habits.filter(|_| is_named) else { return };
        self.coach[seat] = habits.coach;
        if seat == 0 {
            let is_same_game = habits.game == R::GAME && self.beaten < habits.level;
            self.level = habits
                .level
                .map(|level| if is_same_game { level } else { player.next_level(R::GAME) });
            self.white = self.level.map(|_| usize::from(habits.side == Side::Black)).or(self.white);
        }
        self.coach[1] &= self.level.is_none();
    }

    /// Takes a click on a name, or with an index past the last, on the sign for more.
    pub(super) fn pick(&mut self, seat: usize, index: usize, cx: &Context) {
        match self.family.get(index) {
            Some(name) => self.seat(seat, name.clone(), cx),
            None => self.family.rotate_left(usize::from(index > 0)),
        }
        self.form = Form::default();
    }

    /// The home screen then greets whoever has played.
    pub(super) fn welcome_first_player(&self, cx: &mut Context) {
        let last = cx.learner();
        let first = last.called(&self.names[0]);
        if !first.name().is_empty() && first.name() != last.name() {
            cx.record(&first, progress::Event::Arrived);
        }
    }

    /// Draws as many of the names that are not seated as fit at the end of `row`.
    pub(super) fn draw_family(&self, frame: &mut Frame<'_>, row: Rect, seat: usize) {
        if width(&self.names[seat]) > 2 * LONGEST {
            return;
        }
        let is_seated = |name: &String| {
            self.names.iter().any(|other| other.to_lowercase() == name.to_lowercase())
        };
        let mut x = row.right().saturating_sub(ROOM);
        for (index, name) in self.family.iter().enumerate().filter(|(_, name)| !is_seated(name)) {
            let label = format!(" {} ", shorten(&clean(name), LONGEST));
            let fits = x + width(&label) + 4 <= row.right();
            let (label, index) =
                if fits { (label, index) } else { (" … ".to_owned(), self.family.len()) };
            let chip = Rect { x, width: width(&label), ..row };
            frame.line(chip, Span::styled(label, frame.cx.theme.key));
            frame.clickable(chip, Event::Click(Target::Player { seat, index }));
            x = chip.right() + 1;
            if !fits {
                break;
            }
        }
    }
}
