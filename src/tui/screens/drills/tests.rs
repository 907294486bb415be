//! Plays rounds of drills, and follows a weak rule from day to day.

use damier_app::control::exercise::{Exercise, Intent};
use damier_app::flow::drills::DrillMenu;
use damier_app::learn::drills::{Dealer, Plan, Topic};
use damier_app::learn::rulebook::Book;
use damier_app::store::events::Deed;
use damier_app::store::progress::RuleProgress;
use damier_app::text::Lang;
use damier_engine::Playable;
use damier_record::with_rules;
use damier_rules::GameKind;
use damier_rules::Side::White;
use jiff::civil::{Date, date};

use super::round;
use crate::tui::event::{Event, Key, Shortcut};
use crate::tui::keymap::RULE;
use crate::tui::shell::Context;
use crate::tui::shell::testing::Harness;
use crate::tui::widgets::MenuScreen;

type Chess = damier_rules::chess::Position;

const PINNED: Topic = Topic::Legal(Some("pinned"));
const MONDAY: Date = date(2027, 1, 4);

/// A round, and a dealer that deals the same drills.
fn start(lang: Lang, game: GameKind, plan: Plan, topic: Topic) -> (Harness, Dealer) {
    let (mut seed, is_endless) = (0, matches!(plan, Plan::Endless(_)));
    let app = Harness::new(lang, |cx| {
        (seed, cx.services.today) = (cx.rng.clone().u64(..), || MONDAY);
        round(game, plan, cx.services.learner(), cx)
    });
    (app, if is_endless { Dealer::new(topic, seed) } else { Dealer::gentle(topic, White, seed) })
}

/// Answers the dealer's next drill on the screen. A `clumsy` learner first picks a wrong option
/// and reads every hint. No text may be cut on the way.
fn answer<R: Playable>(app: &mut Harness, dealer: &mut Dealer, clumsy: bool) {
    let mut twin = Exercise::alone(&dealer.deal::<R>().task);
    app.assert_whole();
    if clumsy {
        if let Some(right) = twin.task().right_option() {
            app.send(Event::Item(usize::from(right == 0))).assert_whole();
        }
        (0..3).for_each(|_| _ = app.key(Key::Do(Shortcut::Hint)).assert_whole());
    }
    while twin.stars().is_none() {
        let answer = twin.hinted_answer();
        match answer {
            Intent::Choose(option) => app.send(Event::Item(option)),
            Intent::Point(at) => app.click_square(at),
            Intent::Play(mv) => {
                let text = twin.position().write_move(mv, app.cx().lang.letters());
                app.send(Event::Paste(text)).key(Key::Enter)
            }
            other => panic!("{other:?}"),
        };
        twin.answer(answer);
    }
    app.assert_shows("★").assert_whole().key(Key::Enter);
    if !clumsy {
        dealer.succeed();
    }
}

fn record(cx: &mut Context, rule: &str) -> RuleProgress {
    cx.services.learner().card().of(GameKind::Chess).progress.rules[rule]
}

fn refuse(cx: &mut Context, rule: &str) {
    cx.services.learner().note(GameKind::Chess, Deed::Refused { rule: rule.into() });
}

#[test]
fn every_drill_is_played_through_in_both_languages_with_no_text_cut() {
    for (lang, game) in Lang::ALL.into_iter().flat_map(|l| GameKind::BOTH.map(|game| (l, game))) {
        let narrow = Book::of(game).pages().filter_map(|page| Topic::of_rule(game, &page.id));
        for topic in narrow.chain([Topic::Legal(None), Topic::Reach(None)]) {
            let (mut app, mut dealer) = start(lang, game, Plan::Short(topic, White), topic);
            (0..4).for_each(|_| with_rules!(game, R => answer::<R>(&mut app, &mut dealer, true)));
            app.assert_shows("× × × ×").assert_whole();
            let (mut app, mut dealer) = start(lang, game, Plan::Endless(topic), topic);
            (0..4).for_each(|_| with_rules!(game, R => answer::<R>(&mut app, &mut dealer, true)));
        }
    }
}

#[test]
fn a_round_counts_each_first_try_and_another_follows() {
    let (mut app, mut dealer) = start(Lang::En, GameKind::Chess, Plan::Endless(PINNED), PINNED);
    (0..10).for_each(|number| answer::<Chess>(&mut app, &mut dealer, number == 2));
    app.assert_shows("✓ ✓ × ✓").assert_shows("9 of 10").click_text("another round");
    answer::<Chess>(&mut app, &mut dealer, false);
    app.assert_shows("✓ ● ·");
    let RuleProgress { right, wrong, .. } = record(app.cx(), "pinned");
    assert_eq!((right, wrong), (10, 1));
}

#[test]
fn the_rule_is_shown_unless_that_gives_the_answer_away() {
    let (mut app, _) = start(Lang::En, GameKind::Chess, Plan::Short(PINNED, White), PINNED);
    let question = app.text();
    app.key(RULE).assert_shows("A piece that shields");
    assert_eq!(app.key(Key::Esc).text(), question);

    let mixed = Topic::Legal(None);
    let (mut app, _) = start(Lang::En, GameKind::Chess, Plan::Short(mixed, White), mixed);
    let question = app.text();
    assert_eq!(app.key(RULE).text(), question);
}

#[test]
fn the_square_trainer_hides_the_numbers_until_a_hint() {
    let plan = Plan::Short(Topic::Squares, White);
    let (mut app, _) = start(Lang::En, GameKind::Draughts, plan, Topic::Squares);
    let numbers =
        |app: &mut Harness| (10..=50).filter(|n| app.text().contains(&n.to_string())).count();
    assert!(numbers(&mut app) <= 4);
    assert!(numbers(app.key(Key::Do(Shortcut::Hint))) >= 10, "those of the empty squares");
}

#[test]
fn a_weak_rule_comes_back_at_growing_intervals() {
    let mut app = Harness::new(Lang::En, |cx| {
        cx.services.today = || MONDAY;
        refuse(cx, "pinned");
        Box::new(MenuScreen::<DrillMenu>::new(None, cx))
    });
    let days: [fn() -> Date; 3] = [|| MONDAY, || date(2027, 1, 5), || date(2027, 1, 8)];
    for (today, next) in days.into_iter().zip(["tomorrow", "in 3 days", "in 7 days"]) {
        app.cx().services.today = today;
        // The menu is read again when it comes back into view.
        app.keys("?").key(Key::Esc).assert_shows("One rule is waiting");
        let mut dealer = Dealer::gentle(PINNED, White, app.cx().rng.clone().u64(..));
        app.click_text("Practise my weak rules");
        (0..4).for_each(|_| answer::<Chess>(&mut app, &mut dealer, false));
        app.assert_shows("Not one mistake").key(Key::Enter).assert_shows(next);
    }
}

#[test]
fn a_slip_of_the_hand_is_weak_only_as_a_habit_and_an_unknown_rule_never() {
    let mut app = Harness::new(Lang::En, |cx| Box::new(MenuScreen::<DrillMenu>::new(None, cx)));
    let cx = app.cx();
    let due = |cx: &mut Context| cx.services.learner().weak_rules(GameKind::Chess).due;
    ["empty-square", "empty-square", "huffing", "pinned"].iter().for_each(|rule| refuse(cx, rule));
    assert_eq!(due(cx), [PINNED]);
    refuse(cx, "empty-square");
    assert_eq!(due(cx), [Topic::Legal(Some("empty-square")), PINNED]);
}

#[test]
fn every_row_of_the_menu_is_whole() {
    for lang in Lang::ALL {
        let mut app = Harness::new(lang, |cx| Box::new(MenuScreen::<DrillMenu>::new(None, cx)));
        for _game in GameKind::BOTH {
            (0..45).for_each(|_| _ = app.assert_whole().key(Key::Down));
            app.key(Key::Tab);
        }
    }
}
