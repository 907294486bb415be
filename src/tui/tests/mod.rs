//! Tests of every screen at once: how each looks, and that none can be broken.

mod monkey;
mod promises;

use damier_app::settings::Pieces;
use damier_app::text::{Lang, Msg, msg, say};

use super::{Route, screens};
use crate::tui::event::Key;
use crate::tui::shell::testing::Harness;

const SAVE: &str = include_str!("../../../tests/fixtures/saves/format-1.pgn");
const RECORD: &str =
    "[White \"Ada\"]\n[Black \"Bob\"]\n\n1. e4 {The king's pawn.} e5 (1... c5 2. Nf3) 2. Nf3 *\n";

/// One step on the way to a screen.
#[derive(Clone, Copy)]
enum Step {
    /// A click on the sentence with this id.
    Click(Msg),
    /// The same, on the menu's line for a game.
    Game(&'static str),
    Type(&'static str),
    Press(Key),
    Paste(&'static str, usize),
}
use Step::*;

const START: Step = Click(msg!("new-start"));
const LEARN: Step = Click(msg!("menu-learn"));
const SMALL_GAMES: Step = Click(msg!("small-games"));
const LADDER: Step = Click(msg!("ladder-title"));
const BEGIN: Step = Click(msg!("home-begin"));
const EVERYONE: Step = Click(msg!("who-everyone"));
const FOOLS_MATE: Step = Type("f3\ne5\ng4\nd8h4\n");

/// Every screen, with the way to it from the menu.
const SCREENS: &[(&str, &[Step])] = &[
    ("menu", &[]),
    ("new-game", &[Game("draughts")]),
    (
        "editor",
        &[Game("chess"), Click(msg!("new-more")), Click(msg!("new-position")), Press(Key::Home)],
    ),
    ("chess", &[Game("chess"), START, Type("e4\nd5\nf1b5\n")]),
    ("draughts", &[Game("draughts"), START, Type("32-28\n19-23\n31-27\n")]),
    ("promotion", &[Game("chess"), START, Type("h4\ng5\nhg5\nh6\ngh6\na6\nh7\na5\nh7\ng8\n")]),
    ("game-menu", &[Game("chess"), START, Press(Key::Esc)]),
    ("game-over", &[Game("chess"), START, FOOLS_MATE]),
    ("look-back", &[Game("chess"), START, FOOLS_MATE, Type("a")]),
    ("help", &[Game("draughts"), START, Type("?")]),
    ("small-games", &[LEARN, SMALL_GAMES]),
    ("small-game", &[LEARN, SMALL_GAMES, Press(Key::Enter)]),
    ("ladder", &[LEARN, LADDER]),
    ("character", &[LEARN, LADDER, Press(Key::Enter)]),
    ("puzzles", &[Click(msg!("puzzles-title"))]),
    ("games", &[Click(msg!("menu-games"))]),
    ("games-study", &[Click(msg!("menu-games")), Click(msg!("games-study"))]),
    ("settings", &[Click(msg!("do-settings"))]),
    ("study", &[Paste(RECORD, 1), Press(Key::Right)]),
    ("study-menu", &[Paste(RECORD, 1), Press(Key::Down), Type("\n")]),
    ("file", &[Paste(RECORD, 3)]),
    ("people", &[Type("w"), EVERYONE]),
    ("newcomer", &[BEGIN]),
    ("placing", &[BEGIN, Click(msg!("newcomer-moves"))]),
    ("course", &[LEARN]),
    ("lesson", &[LEARN, Press(Key::Enter)]),
    ("task", &[LEARN, Press(Key::Enter), Type("\n\n\n")]),
    ("drills", &[LEARN, Click(msg!("menu-drills"))]),
    (
        "drill",
        &[LEARN, Click(msg!("menu-drills")), Press(Key::Down), Press(Key::Down), Press(Key::Enter)],
    ),
    ("rulebook", &[LEARN, Click(msg!("menu-rules"))]),
    ("rule", &[Game("chess"), START, Type("e2e5\nx")]),
];

/// Follows `steps` from the menu of a user who has one saved game.
fn reach(lang: Lang, steps: &[Step]) -> Harness {
    let mut screen = Harness::new(lang, |cx| {
        damier_app::store::write_atomically(
            &cx.services.home.games().join("a.pgn"),
            SAVE.as_bytes(),
        )
        .unwrap();
        // Symbols keep a snapshot readable.
        cx.services.settings.pieces = Pieces::Glyphs;
        cx.apply_settings();
        screens::open(Route::Home.into(), cx).unwrap()
    });
    for &step in steps {
        match step {
            Click(id) => screen.click_text(&say!(lang, id)),
            Game(game) => {
                screen.click_text(&format!("  {}\n", say!(lang, "game-name", game = game)))
            }
            Type(text) => screen.keys(text),
            Press(key) => screen.key(key),
            Paste(text, times) => screen.send(super::event::Event::Paste(text.repeat(times))),
        };
    }
    screen
}

#[test]
fn every_screen_is_whole_and_as_it_was_at_80x24() {
    for lang in Lang::ALL {
        for (name, steps) in SCREENS {
            let text = reach(lang, steps).wait_for_jobs().assert_whole().text();
            let text = text.replace(env!("CARGO_PKG_VERSION"), "x.y.z");
            insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
                insta::assert_snapshot!(format!("{name}-{}", lang.id()), text);
            });
        }
    }
}

#[test]
fn every_clock_fits_the_form() {
    for lang in Lang::ALL {
        let mut screen = reach(lang, &[Game("draughts"), Click(msg!("new-clock"))]);
        for _ in damier_app::table::TimeControl::presets() {
            screen.assert_whole().key(Key::Right);
        }
        screen.assert_shows(&say!(lang, "new-no-clock"));
    }
}
