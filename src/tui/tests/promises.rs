//! What holds on every screen and in every dialog.

use std::collections::{BTreeMap, BTreeSet};

use damier_app::flow::Route;
use damier_app::text::{Lang, msg, say};

use super::Step::*;
use super::{BEGIN, EVERYONE, FOOLS_MATE, LEARN, SCREENS, START, Step, reach};
use crate::tui::event::Key;
use crate::tui::shell::testing::Harness;

const CHESS: Step = Game("chess");
const PUZZLES: Step = Click(msg!("puzzles-title"));
const MENU: Step = Press(Key::Esc);
const PASS: Step = Press(Key::Tab);

/// The places that have no snapshot.
const OTHERS: &[(&str, &[Step])] = &[
    ("player", &[Type("w")]),
    ("opponent", &[CHESS, Click(msg!("new-opponent"))]),
    ("draw", &[CHESS, START, Type("=")]),
    ("resign", &[CHESS, START, MENU, Click(msg!("ask-menu-resign"))]),
    ("refusal", &[CHESS, START, Type("e2e5\n")]),
    ("earlier", &[CHESS, START, Type("e4\n"), Press(Key::PageUp)]),
    ("last-menu", &[CHESS, START, FOOLS_MATE, MENU]),
    ("page", &[LEARN, Click(msg!("menu-rules")), Press(Key::Enter)]),
    ("puzzle", &[PUZZLES, Press(Key::Enter)]),
    ("motifs", &[PUZZLES, Click(msg!("puzzle-motifs"))]),
    ("duel", &[PUZZLES, Click(msg!("puzzle-duel"))]),
    ("progress", &[Type("p")]),
    ("new-name", &[Type("wZo")]),
    ("doubt", &[CHESS, Press(Key::Down), Press(Key::Down), Type("Adda\n")]),
    ("person", &[Type("w"), EVERYONE, Press(Key::Enter)]),
    ("rename", &[Type("w"), EVERYONE, Press(Key::Enter), Click(msg!("people-rename"))]),
    ("remove", &[Type("w"), EVERYONE, Press(Key::Delete)]),
    ("import", &[Type("w"), EVERYONE, Type("f")]),
    ("placed", &[BEGIN, Click(msg!("newcomer-plays")), PASS, PASS, PASS, PASS, PASS]),
];

fn everywhere(lang: Lang) -> impl Iterator<Item = (&'static str, Harness)> {
    SCREENS.iter().chain(OTHERS).map(move |&(name, steps)| {
        let mut screen = reach(lang, steps);
        screen.wait_for_jobs().assert_whole();
        (name, screen)
    })
}

/// Those of the places that a beginner comes to unasked.
fn for_beginners(lang: Lang) -> impl Iterator<Item = (&'static str, Harness)> {
    everywhere(lang)
        .filter(|(name, _)| !["editor", "file"].contains(name) && !name.contains("study"))
}

fn assert_leads_home(escape: fn(&mut Harness) -> &mut Harness) {
    let (home, leave) = (say!(Lang::En, "menu-tagline"), say!(Lang::En, "ask-menu-leave"));
    for (name, mut screen) in everywhere(Lang::En).filter(|(name, _)| *name != "menu") {
        let is_home = (0..8).any(|_| {
            let is_asked = screen.text().contains(&leave);
            let screen = if is_asked { screen.click_text(&leave) } else { escape(&mut screen) };
            screen.text().contains(&home)
        });
        assert!(is_home, "{name}:\n{}", screen.text());
    }
}

#[test]
fn every_screen_leads_home_by_key() {
    assert_leads_home(|screen| screen.key(Key::Esc));
}

#[test]
fn every_screen_leads_home_by_mouse() {
    assert_leads_home(|screen| screen.click_text(" Esc "));
}

#[test]
fn every_screen_answers_the_question_mark() {
    for (name, mut screen) in everywhere(Lang::Fr).filter(|(name, _)| *name != "help") {
        let (before, help) = (screen.text(), screen.keys("?").assert_whole().text());
        assert!(help != before && help.contains("Échap"), "{name}:\n{help}");
        assert!(!help.contains("?_"), "it was typed in {name}:\n{help}");
        assert_ne!(screen.key(Key::Esc).text(), help, "{name}");
    }
}

#[test]
fn every_screen_has_something_to_read_aloud() {
    let is_mute = |screen: &mut Harness| !screen.spoken().contains(char::is_alphabetic);
    let mute = everywhere(Lang::En).filter_map(|(name, mut it)| is_mute(&mut it).then_some(name));
    assert_eq!(mute.collect::<Vec<_>>(), [""; 0]);
    assert!(
        reach(Lang::En, &[LEARN]).key(Key::Down).key(Key::Down).spoken().contains("Small games")
    );
}

#[test]
fn a_beginner_meets_no_word_of_the_club() {
    const WORDS: &str =
        "fen pgn pdn epd elo eco engine evaluation variation moteur évaluation variante";
    for (name, mut screen) in Lang::ALL.into_iter().flat_map(for_beginners) {
        let text = screen.text().to_lowercase();
        let mut words = text.split(|sign: char| !sign.is_alphabetic());
        let word = words.find(|word| WORDS.split(' ').any(|it| it == word.trim_end_matches('s')));
        // The list of saved games names their files.
        assert!(word.is_none() || name == "games", "{word:?} in {name}:\n{text}");
    }
}

#[test]
fn a_letter_has_one_meaning() {
    /// Labels that are one meaning in other words.
    const SAME: [&[&str]; 4] = [
        &["learn", "see", "read", "practise", "lesson"],
        &["player", "I"],
        &["undo", "restart", "watch"],
        &["rematch", "play"],
    ];
    let mut meanings: BTreeMap<char, BTreeSet<String>> = BTreeMap::new();
    for (_, mut screen) in for_beginners(Lang::En) {
        let signs: Vec<char> = screen.text().chars().collect();
        for (at, window) in signs.windows(5).enumerate() {
            // A key cap and the first letter of its label. Files and answers go from a to h.
            let &[' ', key @ 'i'..='z', ' ', ' ', 'A'..='z'] = window else { continue };
            let word: String = signs[at + 4..].iter().take_while(|it| it.is_alphabetic()).collect();
            let same = SAME.iter().find(|same| same.contains(&word.as_str()));
            meanings.entry(key).or_default().insert(same.map_or(word, |same| same[0].into()));
        }
    }
    assert!(meanings.len() >= 8 && meanings.values().all(|all| all.len() == 1), "{meanings:?}");
}

#[test]
fn one_key_changes_the_learner_wherever_one_is_named() {
    for steps in [&[][..], &[LEARN], &[LEARN, Click(msg!("menu-drills"))], &[PUZZLES]] {
        let mut screen = reach(Lang::En, steps);
        let before = screen.text();
        assert_ne!(screen.keys("w").text(), before);
        assert_eq!(screen.key(Key::Esc).text(), before);
    }
}

#[test]
fn two_people_are_two_keys_from_a_board() {
    Harness::at(Lang::En, Route::Home).keys("\n\n").assert_shows("White to move");
}
