//! Seeded random keys, clicks, pastes and resizes, thrown at every screen.

use std::time::Duration;

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use damier_app::settings::Settings;
use damier_app::store::games;
use damier_app::text::Lang;
use fastrand::Rng;

use super::{RECORD, SCREENS, reach};
use crate::tui::shell::testing::Harness;

const EVENTS: usize = 100_000;
/// A session starts again at its screen after so many events, since random keys soon leave it.
const SESSION: usize = 250;

const KEYS: [KeyCode; 16] = {
    use KeyCode::*;
    [
        Enter, Enter, Enter, Up, Down, Left, Right, Esc, Tab, BackTab, Backspace, Delete, Home,
        End, PageUp, PageDown,
    ]
};
const SIGNS: &str = "abcdefgh12345678NBRQKOx-0 :/uyvi?=jsmlwzgrpé\"&(èÉ将\u{301}\u{202e}\u{7f}";
const PASTES: [&str; 9] = [
    RECORD,
    "",
    "e4\ne5\nNf3\n",
    "32-28\r19-23\r28x19",
    "W:WK12:B17,27,34,42",
    "7k/P7/8/8/8/8/8/K7 w - - 0 1",
    "[GameType \"20\"]\n1. 32-28 {\x1b[2J} (1. 31-26 19-23) 17-21 *",
    "\x1b]0;title\x07\u{9b}31m 👨‍👩‍👧 שלום",
    "[White \"",
];

fn random_input(rng: &mut Rng, size: &mut (u16, u16)) -> Input {
    let modifiers = *rng
        .choice(
            &[[KeyModifiers::NONE; 18].as_slice(), &[KeyModifiers::ALT, KeyModifiers::CONTROL]]
                .concat(),
        )
        .unwrap();
    let button = *rng
        .choice(&[MouseButton::Left, MouseButton::Left, MouseButton::Left, MouseButton::Right])
        .unwrap();
    let (column, row) = (rng.u16(..=size.0), rng.u16(..=size.1));
    let mouse = |kind| Input::Mouse(MouseEvent { kind, column, row, modifiers });
    match rng.u8(..100) {
        _ if size.0 < 70 || size.1 < 22 => resize(size, (80, 24)),
        ..45 => Input::Key(KeyEvent::new(*rng.choice(&KEYS).unwrap(), modifiers)),
        45..70 => Input::Key(KeyEvent::new(
            KeyCode::Char(*rng.choice(&SIGNS.chars().collect::<Vec<_>>()).unwrap()),
            modifiers,
        )),
        70..85 => mouse(MouseEventKind::Down(button)),
        85..89 => mouse(MouseEventKind::Up(button)),
        89..92 => mouse(MouseEventKind::Drag(button)),
        92..95 => {
            mouse(if rng.bool() { MouseEventKind::ScrollUp } else { MouseEventKind::ScrollDown })
        }
        95..97 => Input::Paste(rng.choice(PASTES).unwrap().repeat(if rng.u8(..20) == 0 {
            100
        } else {
            1
        })),
        97 => resize(size, (rng.u16(..90), rng.u16(..26))),
        98 => resize(size, (rng.u16(70..220), rng.u16(22..70))),
        _ => resize(size, (rng.u16(70..84), rng.u16(22..26))),
    }
}

fn resize(size: &mut (u16, u16), to: (u16, u16)) -> Input {
    *size = to;
    Input::Resize(to.0, to.1)
}

/// Nothing that a terminal obeys is on the screen, and all that is on disk opens: a save only
/// does if its every move is legal.
fn assert_sound(screen: &mut Harness) {
    assert!(
        !screen
            .text()
            .contains(|sign: char| sign.is_control() && sign != '\n' || sign == '\u{202e}')
    );
    let home = screen.cx().services.home.clone();
    for path in games::list(&home).unwrap() {
        // A game that is undone to its start loses its file, perhaps just now.
        assert!(
            games::read(&path).is_ok() || !path.exists(),
            "{:?}",
            std::fs::read_to_string(&path)
        );
    }
    assert!(Settings::load(&home).1.is_empty());
}

fn run(lang: Lang, events: usize) {
    for (session, (_, steps)) in SCREENS.iter().cycle().take(events / SESSION).enumerate() {
        let (mut rng, mut size) = (Rng::with_seed((session * 2 + lang as usize) as u64), (80, 24));
        let mut screen = reach(lang, steps);
        screen.cx().services.settings.animation = true;
        for _ in 0..SESSION {
            if screen.has_quit() {
                screen = reach(lang, steps);
                size = (80, 24);
            }
            screen.input(random_input(&mut rng, &mut size));
            if rng.u8(..4) == 0 {
                screen.wait(Duration::from_millis(rng.u64(..400))).cut();
            }
        }
        assert_sound(screen.wait_for_jobs());
    }
}

#[test]
fn no_input_breaks_any_screen_in_english() {
    run(Lang::En, EVENTS / 2);
}

#[test]
fn no_input_breaks_any_screen_in_french() {
    run(Lang::Fr, EVENTS / 2);
}
