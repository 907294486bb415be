//! The ladder: the eight characters, whom the learner has beaten, and who is next.

use damier_engine::Level;
use damier_rules::GameKind;
use fastrand::Rng;

use super::small_games::Seating;
use super::{Action, Menu};
use crate::control::{Learner, Services};
use crate::text::{Lang, characters, clean, names, say};

pub struct Ladder {
    game: GameKind,
    learner: Learner,
}

impl Ladder {
    pub fn is_beaten(&self, level: Level) -> bool {
        self.learner.card().of(self.game).has_beaten(level)
    }

    /// Whom to play next. Once the strongest is beaten, it is the first who was passed over.
    pub fn next(&self) -> Option<Level> {
        let due = self.learner.card().next_level(self.game);
        [due].into_iter().chain(Level::ALL).find(|&level| !self.is_beaten(level))
    }

    /// "Zoé has beaten 3 of the 8."
    pub fn tally(&self, lang: Lang) -> String {
        let count = Level::ALL.into_iter().filter(|&level| self.is_beaten(level)).count();
        match self.learner.name().as_str() {
            "" => say!(lang, "ladder-tally", count = count),
            name => say!(lang, "ladder-tally-named", name = clean(name), count = count),
        }
    }
}

impl Menu for Ladder {
    type Row = Level;

    /// Line mode lists the other game last, so that each row's number is its level.
    const LEADING: usize = Level::ALL.len();

    fn open(game: Option<GameKind>, services: &Services) -> Ladder {
        let learner = services.learner();
        Ladder { game: game.unwrap_or_else(|| learner.card().game()), learner }
    }

    fn game(&self) -> GameKind {
        self.game
    }

    fn title(&self, lang: Lang) -> String {
        say!(lang, "ladder-title")
    }

    fn rows(&self) -> &[Level] {
        &Level::ALL
    }

    fn label(&self, level: Level, lang: Lang) -> String {
        names::character(lang, level)
    }

    fn score(&self, level: Level, lang: Lang) -> Option<String> {
        match self.is_beaten(level) {
            true => Some(say!(lang, "ladder-beaten", level = level.get())),
            false => (self.next() == Some(level)).then(|| say!(lang, "ladder-next")),
        }
    }

    fn about(&self, level: Level, lang: Lang) -> Option<String> {
        Some(characters::hello(lang, level))
    }

    /// The game replaces the ladder, since its end leads back here.
    fn choose(&self, level: Level, rng: &mut Rng) -> Option<Action> {
        let seating = Seating::new([self.learner.name(), String::new()], Some(level));
        Some(Action::Leave(Box::new(seating.play(self.game, None, rng))))
    }
}

#[cfg(test)]
mod tests {
    use damier_engine::SmallGame;
    use damier_rules::chess::Position;

    use super::*;
    use crate::store::Home;
    use crate::store::events::{Deed, Played, Rival};

    const GAME: GameKind = GameKind::Chess;

    fn win(level: u8) -> Played {
        Played {
            game: level.to_string(),
            points: 2,
            against: Rival::Level(level),
            ..Played::default()
        }
    }

    /// The services of a folder in which Ada has played `games`, and is at the keyboard.
    fn after(games: impl IntoIterator<Item = Played>) -> (tempfile::TempDir, Services) {
        let folder = tempfile::tempdir().unwrap();
        let services = Services::new(&Home::at(folder.path()), || {});
        let ada = services.admit("Ada");
        services.welcome(ada.id);
        games.into_iter().for_each(|game| ada.note(GAME, Deed::Played(game.into())));
        (folder, services)
    }

    /// The levels that are ticked, and the next.
    fn standing(game: GameKind, services: &Services) -> (Vec<u8>, Option<u8>) {
        let ladder = Ladder::open(Some(game), services);
        let beaten = Level::ALL.into_iter().filter(|&level| ladder.is_beaten(level));
        (beaten.map(Level::get).collect(), ladder.next().map(Level::get))
    }

    #[test]
    fn only_a_win_from_the_usual_start_ticks_a_level_and_only_that_one() {
        let odds = Some("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1".into());
        let (_folder, services) = after([
            win(3),
            win(1),
            Played { points: 1, ..win(4) },
            Played { start: odds, ..win(5) },
            Played { unrated: true, ..win(6) },
        ]);
        assert_eq!(standing(GAME, &services), (vec![1, 3], Some(4)));
        assert_eq!(standing(GameKind::Draughts, &services), (vec![], Some(1)));
    }

    #[test]
    fn after_the_strongest_come_those_who_were_passed_over() {
        assert_eq!(standing(GAME, &after([1, 8].map(win)).1).1, Some(2));
        assert_eq!(standing(GAME, &after((1..=8).map(win)).1).1, None);
    }

    #[test]
    fn a_small_game_is_ticked_by_a_win_against_the_computer_and_ticks_no_level() {
        let small = |id: &str, played| {
            let start: Position = SmallGame::find(GAME, id).unwrap().start();
            Played { small: Some(id.into()), start: Some(start.to_string()), ..played }
        };
        let (_folder, services) = after([
            small("pawn-war", win(1)),
            small("take-five", Played { points: 0, ..win(1) }),
            small("first-capture", Played { against: Rival::Unknown, ..win(1) }),
        ]);
        let won = |name: &str| -> Vec<_> {
            let seating = Seating::new([name.into(), String::new()], None);
            seating.won(GAME, &services).iter().map(|small| small.id).collect()
        };
        assert_eq!([won("Ada"), won(""), won("Bob")], [vec!["pawn-war"], vec![], vec![]]);
        assert_eq!(standing(GAME, &services), (vec![], Some(1)));
    }
}
