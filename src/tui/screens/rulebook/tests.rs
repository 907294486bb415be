//! Reads the rulebook by keys and by mouse.

use crossterm::event::Event as Input;
use damier_app::learn::rulebook::Book;
use damier_app::text::Lang;
use damier_app::text::rulebook::Edition;
use damier_rules::GameKind;

use super::open;
use crate::tui::event::Key;
use crate::tui::shell::testing::Harness;

fn book(lang: Lang, game: GameKind) -> Harness {
    Harness::new(lang, |_| open(game, None))
}

fn editions() -> impl Iterator<Item = Edition> {
    Lang::ALL.into_iter().flat_map(|lang| GameKind::BOTH.map(|game| Edition { lang, game }))
}

#[test]
fn the_right_arrow_goes_through_every_step_of_every_page_and_no_text_is_cut() {
    for (edition, size) in editions().flat_map(|it| [(it, (80, 24)), (it, (70, 22))]) {
        let mut app = book(edition.lang, edition.game);
        app.input(Input::Resize(size.0, size.1)).key(Key::Enter);
        for page in edition.book().pages() {
            app.assert_shows(&format!(" {} ", edition.title(page)));
            for _ in 0..page.steps() {
                app.assert_whole().key(Key::Right);
            }
        }
    }
}

#[test]
fn the_contents_list_every_page_whole() {
    for edition in editions() {
        let mut app = book(edition.lang, edition.game);
        for chapter in &edition.book().chapters {
            app.assert_shows(&format!("› {}", edition.chapter(chapter))).key(Key::Down);
            for page in &chapter.pages {
                let row = format!("›   {}", edition.title(page));
                app.assert_shows(&row).assert_whole().key(Key::Down);
            }
        }
    }
}

#[test]
fn typing_searches_and_esc_steps_back_one_thing_at_a_time() {
    let mut app = book(Lang::Fr, GameKind::Chess);
    app.keys("ECHEC perpetuel\n").assert_shows("Un joueur fait échec");
    app.key(Key::Esc).assert_shows("ECHEC perpetuel").assert_shows("›   L'échec perpétuel");
    app.keys("zz").assert_shows("Aucune page").assert_whole().key(Key::Enter);
    app.key(Key::Esc).assert_shows("› Premiers pas");
    app.key(Key::Tab).assert_shows("Les règles du jeu de dames");
}

#[test]
fn the_mouse_alone_opens_a_page_steps_through_it_and_comes_back() {
    let mut app = book(Lang::En, GameKind::Draughts);
    app.click_text("Dark squares only").assert_shows("A man tries to step");
    app.click_text("forward").assert_shows("It may go to either");
    app.click_text(" 1 [2]").assert_shows("A man tries to step");
    app.click_text("next page").assert_shows("Taking turns");
    app.click_text("contents").assert_shows("›   Taking turns");
}

#[test]
fn the_book_has_two_ends() {
    let page = |n| Book::of(GameKind::Chess).pages().nth(n);
    let mut app = Harness::new(Lang::En, |_| open(GameKind::Chess, page(0)));
    app.key(Key::Left).key(Key::Up).assert_shows("page 1 of");
    let last = Book::of(GameKind::Chess).pages().count();
    let mut app = Harness::new(Lang::En, |_| open(GameKind::Chess, page(last - 1)));
    app.key(Key::End).key(Key::Right).key(Key::Down).assert_shows(&format!("{last} of {last}"));
}
