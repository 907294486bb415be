//! The list of a file's games is the same whether its rows are kept or read again.

use std::cell::RefCell;

use crate::{GameFile, Given, Index};

fn listed(room: usize) -> Index {
    let game = |n| format!("[White \"Player{n}\"] [Black \"Zoé\"] 1. e{} 1-0\n", 4 + n / 699);
    let text: String = (0..700).map(game).collect();
    let mut index = Index::new(GameFile::in_memory("a".into(), text.into(), Given::default()));
    let pages = RefCell::new(Vec::new());
    index.list_within(room, &|| false, &|page| pages.borrow_mut().push(page)).unwrap();
    index.extend(pages.take().into_iter());
    index
}

#[test]
fn rows_searches_and_games_do_not_depend_on_the_room() {
    for room in [usize::MAX, 1, 0] {
        let (index, found) = (listed(room), RefCell::new(Vec::new()));
        assert_eq!(index.count(), 700);
        let rows = index.rows(&[0, 255, 699], &|| false);
        let shown = rows.iter().map(|(game, row)| (*game, row.columns.join("|"), row.is_faulty));
        let expected = [0, 255, 699].map(|n| (n, format!("Player{n}|Zoé|1-0|"), n == 699));
        assert_eq!(shown.collect::<Vec<_>>(), expected);

        let words = ["zoé".into(), "99".into()];
        index.search(&words, 299, &|| false, &|games| found.borrow_mut().extend(games));
        assert_eq!(found.take(), [299, 399, 499, 599, 699]);
        index.search(&words, 0, &|| true, &|_| panic!("it was stopped"));

        let game = index.game(699, &|| false).unwrap();
        assert_eq!(game.record.tags().get("White"), Some("Player699"));
        assert_eq!(game.fault.map(|fault| (fault.game, fault.line)), Some((700, 700)));
    }
}
