//! The ladder: the faces of the eight characters, of which a click plays any.

use damier_app::flow::ladder::Ladder;
use damier_app::flow::who::Who;
use damier_app::flow::{Action, Menu, other_game};
use damier_app::text::{names, say};
use damier_engine::Level;
use damier_rules::GameKind;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::tui::event::{Event, Key};
use crate::tui::keymap::WHO;
use crate::tui::portrait;
use crate::tui::shell::{Button, Context, Frame, Go, Screen, below};
use crate::tui::widgets::{List, Picker, centred, other_game_button, turned};
use crate::view::{shorten, width};

/// The cards stand in two rows of four.
const ACROSS: u16 = 4;
/// The rows of a card besides its face: the border, which holds the level and the tick, and the name.
const TRIM: u16 = 3;
/// The width of a card that holds any name, and the rows of the largest face.
const NAME_WIDTH: u16 = 20;
const LARGEST: u16 = 16;

pub struct LadderScreen {
    ladder: Ladder,
    list: List,
    picker: Option<Picker>,
}

impl LadderScreen {
    pub fn new(game: GameKind, cx: &Context) -> LadderScreen {
        let picker = Who::if_in_doubt(&cx.services).map(|who| Picker::new(who, cx));
        LadderScreen { picker, ..LadderScreen::open(game, cx) }
    }

    /// The highlight starts on whoever is next.
    fn open(game: GameKind, cx: &Context) -> LadderScreen {
        let ladder = Ladder::open(Some(game), &cx.services);
        let selected = usize::from(ladder.next().unwrap_or(Level::MAX).get() - 1);
        LadderScreen { ladder, list: List { selected }, picker: None }
    }

    fn step(&mut self, by: isize) {
        let cards = Vec::from_iter(0..Level::ALL.len());
        self.list.selected = turned(&cards, &self.list.selected, by);
    }

    fn draw_heading(&self, frame: &mut Frame<'_>, row: Rect) {
        let (lang, ladder) = (frame.cx.lang, &self.ladder);
        let title = format!("{} · {}", ladder.title(lang), names::game(lang, ladder.game()));
        let tally = shorten(&ladder.tally(lang), row.width.saturating_sub(width(&title) + 2));
        frame.read_aloud(&tally);
        frame.line(row, Span::styled(title, frame.cx.theme.title));
        frame.line(row, Line::from(tally).right_aligned());
    }

    fn draw_card(&self, frame: &mut Frame<'_>, index: usize, card: Rect) {
        let (lang, theme, level) = (frame.cx.lang, &frame.cx.theme, Level::ALL[index]);
        let (is_selected, is_beaten) = (index == self.list.selected, self.ladder.is_beaten(level));
        let (kind, edge) = match (is_selected, is_beaten) {
            (true, _) => (BorderType::Thick, theme.accent),
            (false, true) => (BorderType::Rounded, theme.good),
            (false, false) => (BorderType::Rounded, theme.border),
        };
        Block::bordered().border_type(kind).border_style(edge).render(card, frame.buf);
        frame.line(
            card.inner(Margin::new(1, 0)),
            Span::styled(format!(" {} ", level.get()), theme.title),
        );

        let inside = card.inner(Margin::new(1, 1));
        let face = Rect { height: card.height.saturating_sub(TRIM), ..inside };
        frame.face(level, face);
        let (name, row) = (self.ladder.label(level, lang), below(inside, face.height));
        frame.line(row, Line::from(shorten(&name, row.width)).centered());
        if is_selected {
            frame.buf.set_style(row, theme.selected);
            frame.read_aloud(&name);
        }
        if let Some(score) = self.ladder.score(level, lang) {
            let (sign, style) = if is_beaten { ('✓', theme.good) } else { ('▸', theme.accent) };
            let badge = Span::styled(format!(" {sign} {score} "), style.bold().reversed());
            frame.line(below(card, card.height - 1), Line::from(badge).centered());
            if is_selected {
                frame.read_aloud(&score);
            }
        }
        frame.clickable(card, Event::Item(index));
    }
}

impl Screen for LadderScreen {
    fn update(&mut self, event: Event, cx: &mut Context) -> Go {
        let game = self.ladder.game();
        if let Some(picker) = &mut self.picker {
            let Some(go) = picker.update(&event, cx) else { return Go::Stay };
            *self = LadderScreen::open(game, cx);
            return go;
        }
        match event {
            Event::Key(Key::Esc) => return Go::Back,
            Event::Key(WHO) => self.picker = Some(Picker::new(Who::Learner, cx)),
            Event::Key(Key::Tab | Key::BackTab) => *self = LadderScreen::open(other_game(game), cx),
            Event::Key(Key::Left) => self.step(-1),
            Event::Key(Key::Right) => self.step(1),
            Event::Key(Key::Up | Key::Down) => self.step(ACROSS as isize),
            _ => {
                let chosen = self.list.update(&event, Level::ALL.len());
                let action = chosen.and_then(|at| self.ladder.choose(Level::ALL[at], &mut cx.rng));
                if let Some(Action::Leave(route)) = action {
                    return Go::replace(*route);
                }
            }
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame<'_>) {
        // A row above the cards and one below them.
        let (room, down) = (frame.area.inner(Margin::new(0, 1)), Level::ALL.len() as u16 / ACROSS);
        let widest = room.width / ACROSS;
        let rows = (room.height / down)
            .saturating_sub(TRIM)
            .min(widest.saturating_sub(4) / 2)
            .min(LARGEST);
        let (width, height) =
            ((portrait::size(rows).width + 4).max(NAME_WIDTH).min(widest), rows + TRIM);
        let whole = centred(frame.area, ACROSS * width, down * height + 2);

        self.draw_heading(frame, whole.inner(Margin::new(1, 0)));
        for at in 0..ACROSS * down {
            let (x, y) = (whole.x + at % ACROSS * width, whole.y + 1 + at / ACROSS * height);
            self.draw_card(frame, at.into(), Rect::new(x, y, width, height));
        }
        let words =
            self.ladder.about(Level::ALL[self.list.selected], frame.cx.lang).unwrap_or_default();
        frame.read_aloud(&words);
        frame.line(below(whole, whole.height - 1), Line::from(words).centered());
        if let Some(picker) = &self.picker {
            picker.draw(frame);
        }
    }

    fn buttons(&self, cx: &Context) -> Vec<Button> {
        let lang = cx.lang;
        if let Some(picker) = &self.picker {
            return picker.buttons(lang);
        }
        vec![
            Button::new(Key::Enter, say!(lang, "do-play")),
            Button::new(Key::Right, say!(lang, "do-next")),
            other_game_button(lang, self.ladder.game()),
            Button::new(WHO, say!(lang, "do-change-player")),
            Button::new(Key::Esc, say!(lang, "do-back")),
        ]
    }

    fn is_typing(&self) -> bool {
        self.picker.as_ref().is_some_and(Picker::is_typing)
    }

    /// The page of everyone may have changed who is at the keyboard.
    fn shown(&mut self, cx: &mut Context) {
        self.ladder = Ladder::open(Some(self.ladder.game()), &cx.services);
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::Event as Input;
    use damier_app::flow::Route;
    use damier_app::store::events::{Deed, Played, Rival};
    use damier_app::table::{Opponent, Setup, Table};
    use damier_app::text::Lang;
    use damier_rules::chess::Position;
    use damier_rules::{Game, Letters, Side};

    use super::*;
    use crate::tui::shell::testing::Harness;

    /// The chess ladder of someone who has beaten level 2, and no other.
    fn climbed(lang: Lang) -> Harness {
        Harness::new(lang, |cx| {
            let ada = cx.services.admit("Ada");
            cx.services.welcome(ada.id);
            let win = Played { points: 2, against: Rival::Level(2), ..Played::default() };
            ada.note(GameKind::Chess, Deed::Played(win.into()));
            Box::new(LadderScreen::new(GameKind::Chess, cx))
        })
    }

    #[test]
    fn each_game_has_its_own_ticks_and_opens_on_who_is_next() {
        let mut screen = climbed(Lang::En);
        assert_eq!(screen.text().matches('✓').count(), 1);
        assert!(screen.spoken().contains("Ada has beaten 1 of the 8.\nHop the rabbit\nUp next"));
        assert!(screen.key(Key::Left).spoken().contains("Nib the mouse\nBeaten"));
        assert!(screen.key(Key::Down).spoken().contains("Luna the wolf"));
        assert!(screen.key(Key::Tab).spoken().contains("0 of the 8.\nPip the chick\nUp next"));
    }

    #[test]
    fn every_character_fits_every_window_and_is_played_by_a_click() {
        for (lang, level) in
            Lang::ALL.into_iter().flat_map(|it| Level::ALL.map(|level| (it, level)))
        {
            let mut screen = climbed(lang);
            screen.key(Key::Home);
            (1..level.get()).for_each(|_| _ = screen.key(Key::Right));
            for (columns, rows) in [(160, 50), (120, 30), (70, 22), (80, 24)] {
                screen.input(Input::Resize(columns, rows)).assert_whole();
            }
            screen.click_text(&names::character(lang, level)).assert_whole();
            let hello = damier_app::text::characters::hello(lang, level);
            assert!(screen.spoken().contains(&hello), "{}", screen.text());
            screen.key(Key::Esc).click_text(&say!(lang, "ask-menu-resign"));
            screen.key(Key::Down).key(Key::Enter).assert_whole();
            let words = say!(lang, "character-won", level = level.get());
            assert!(screen.spoken().contains(&words), "{}", screen.text());
        }
    }

    #[test]
    fn the_longest_cheer_is_whole_and_leaves_the_face_to_lead_here() {
        let cases = Lang::ALL.into_iter().flat_map(|it| Level::ALL.map(|level| (it, level)));
        for (lang, level) in cases {
            let mut game = Game::<Position>::default();
            for mv in ["e4", "f6", "d4", "g5"] {
                game.play_text(mv, Letters::English).unwrap();
            }
            let computer = Some(Opponent { side: Side::Black, level, seed: 0 });
            let setup =
                Setup { names: ["Zoé".into(), String::new()], computer, ..Setup::default() };
            let mut screen = Harness::at(lang, Route::Play(Table::new(game, setup).into(), None));
            screen.keys("d1h5\n").assert_whole().click(75, 2);
            screen.assert_shows(&say!(lang, "ladder-title"));
        }
    }
}
