//! The list of a file's games is the same whether its rows are kept or read again.

use std::cell::{Cell, RefCell};

use crate::{AnyRecord, GameFile, Given, Index, Searched, Sought};

/// Zoé's games against those whose number ends in these digits. It stands for the opening too.
struct Ending(u16);

impl Sought for Ending {
    fn opening(record: &AnyRecord) -> Option<u16> {
        record.tags().get("White")?.strip_prefix("Player")?.parse().ok()
    }

    fn fits(&self, game: &Searched<'_>, opening: impl FnOnce() -> Option<u16>) -> bool {
        game.players[1] == "zoe" && opening().is_some_and(|number| number % 100 == self.0)
    }
}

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

        index.search(&Ending(99), 299, &|| false, &|games| found.borrow_mut().extend(games));
        assert_eq!(found.take(), [299, 399, 499, 599, 699]);
        index.search(&Ending(99), 0, &|| true, &|_| panic!("it was stopped"));

        let game = index.game(699, &|| false).unwrap();
        assert_eq!(game.record.tags().get("White"), Some("Player699"));
        assert_eq!(game.fault.map(|fault| (fault.game, fault.line)), Some((700, 700)));
    }
}

#[test]
fn a_search_that_is_stopped_at_any_point_spoils_no_later_one() {
    for patience in 0..12 {
        let (index, asked, found) = (listed(usize::MAX), Cell::new(0), RefCell::new(Vec::new()));
        index.search(&Ending(7), 0, &|| asked.replace(asked.get() + 1) >= patience, &|_| {});
        index.search(&Ending(7), 0, &|| false, &|games| found.borrow_mut().extend(games));
        assert_eq!(found.take(), [7, 107, 207, 307, 407, 507, 607]);
    }
}
