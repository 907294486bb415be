//! `damier rules`, in a pipe and on a terminal.

use crate::support::{ENTER, ESC, Home, RIGHT};

#[test]
fn one_page_in_a_pipe_has_its_rule_its_diagrams_and_the_referees_words() {
    let page = Home::new().run(&["rules", "chess", "Pinned"], "").succeeded();
    assert!(page.starts_with("A pinned piece (pinned)\n---"), "{page}");
    assert!(page.contains("3  .  .  .  . [N] .  .  .\n"), "{page}");
    assert!(page.replace('\n', " ").contains("The knight on e3 is pinned"), "{page}");
    assert!(!page.contains("Castling"));
}

#[test]
fn both_books_print_whole_in_both_languages_within_eighty_columns() {
    for (lang, last) in [("en", "The game is over"), ("fr", "La partie est finie")] {
        let books = Home::new().run(&["rules", "--lang", lang], "").succeeded();
        assert_eq!(books.matches(&format!("{last} (game-over)")).count(), 2);
        assert_eq!(books.lines().find(|line| line.chars().count() > 80), None);
        assert!(!books.contains('\x1b'));
    }
}

#[test]
fn an_unknown_id_is_answered_with_the_near_ones() {
    let near = Home::new().run(&["rules", "dames", "must-captur"], "");
    assert_eq!((near.status, near.stdout.as_str()), (1, ""));
    assert!(near.stderr.contains("Did you mean must-capture"), "{}", near.stderr);
    let far = Home::new().run(&["rules", "chess", "zebra\x1b[2J"], "");
    assert!(far.stderr.contains("damier rules chess --plain") && !far.stderr.contains('\x1b'));
}

#[test]
fn on_a_terminal_a_page_is_found_by_typing_and_stepped_through() {
    let home = Home::new();
    let mut terminal = home.start(&["rules", "dames", "--lang", "fr"]);
    terminal.send("COUP TURC").send(ENTER).wait_for("La dame doit prendre");
    terminal.send(&RIGHT.repeat(2)).click_text("suite").wait_for("Et les Noirs prennent");
    terminal.send(ESC).wait_for("Recherche : COUP TURC").quit();
}
