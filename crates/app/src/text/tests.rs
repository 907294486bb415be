//! The choice of a language, and terms that several language files must agree on.

use super::{Lang, clean};

#[test]
fn a_lesson_calls_its_motif_what_the_coach_does() {
    use damier_engine::advice::Motif;
    use damier_rules::GameKind::{Chess, Draughts};
    for lang in Lang::ALL {
        for (game, motif, id) in [
            (Chess, Motif::SmotheredMate, "why-chess-mate-smothered"),
            (Draughts, Motif::Fork, "lesson-draughts-lunette"),
            (Draughts, Motif::Fork, "why-draughts-test-shots-two"),
        ] {
            let name = super::advice::motif(lang, game, motif).to_lowercase();
            assert!(super::look_up!(lang, id).contains(&name), "{id} lacks {name}");
        }
    }
}

#[test]
fn the_lessons_say_who_claims_a_draw_in_a_tournament() {
    for id in ["page-chess-repetition-1", "page-chess-fifty-moves-1", "book-chess-threefold-text"] {
        assert!(super::look_up!(Lang::En, id).contains("only the player to move"), "{id}");
        assert!(super::look_up!(Lang::Fr, id).contains("seul celui qui a le trait"), "{id}");
    }
}

#[test]
fn sentences_that_were_misread_say_what_they_mean() {
    for (lang, id, words) in [
        (Lang::En, "page-chess-scholars-mate-1", "If Black does not notice"),
        (Lang::Fr, "page-chess-scholars-mate-1", "Si les Noirs ne voient rien"),
        (Lang::Fr, "page-draughts-formations-2", "la route à dame"),
        (Lang::Fr, "puzzle-comes-back", "Ce problème reviendra"),
    ] {
        assert!(super::look_up!(lang, id).contains(words), "{id}");
    }
}

#[test]
fn a_locale_tag_gives_its_language() {
    assert_eq!(["fr", "fr-CA", "FR_be.UTF-8"].map(Lang::from_id), [Some(Lang::Fr); 3]);
    assert_eq!(["fry", "C", ""].map(Lang::from_id), [None; 3]);
}

#[test]
fn the_environment_gives_a_list_of_languages() {
    let cases = [
        ("LANG=fr_FR.UTF-8", Lang::Fr),
        ("LANGUAGE=br:fr LANG=br_FR.UTF-8", Lang::Fr),
        ("LANGUAGE=br LANG=fr_FR.UTF-8", Lang::Fr),
        ("LANGUAGE=de:en:fr LANG=fr_FR.UTF-8", Lang::En),
        ("LANGUAGE=fr LC_ALL=C LANG=fr_FR.UTF-8", Lang::En),
        ("LC_MESSAGES=de_DE LANG=fr_FR", Lang::En),
    ];
    for (variables, lang) in cases {
        let tags = crate::locale::languages(crate::locale::environment(variables));
        assert_eq!(Lang::first_of(&tags), lang, "{variables}");
    }
}

#[test]
fn cleaned_text_holds_nothing_that_a_terminal_obeys() {
    assert_eq!(clean("Zoé\x1b[2J\u{9b}x\u{202e}\tB\n"), "Zoé?[2J?x B ");
}
