//! What is seen of a piece while it is carried, hops and glides.

use std::time::Duration;

use damier_app::control::Services;
use damier_app::settings::Pieces;
use damier_app::store::Home;
use damier_rules::GameKind;
use damier_rules::draughts::Position;
use ratatui::layout::Rect;

use super::*;
use crate::tui::board::Geometry;
use crate::tui::theme::{Capabilities, Depth};
use crate::view::{BoardPoint, Marks, Scene};

/// White takes three pieces, by 28, 19 and 10.
const FEN: &str = "W:W37:B14,23,32";

struct Fixture {
    board: BoardInput<Position>,
    position: Position,
    cx: Context,
}

fn square(name: &str) -> Square {
    GameKind::Draughts.square(name).unwrap()
}

fn geometry() -> Geometry {
    Geometry::fit(GameKind::Draughts, Side::White, Rect::new(0, 0, 50, 20)).unwrap()
}

impl Fixture {
    fn new(pieces: Pieces) -> Fixture {
        let position: Position = FEN.parse().unwrap();
        let terminal = Capabilities { depth: Depth::True, unicode: true };
        let mut services = Services::new(&Home::at(std::path::Path::new("unused")), || {});
        services.settings.pieces = pieces;
        let cx = Context::new(terminal, services);
        Fixture { board: BoardInput::new(&position, Side::White), position, cx }
    }

    fn send(&mut self, event: Event) -> BoardAction<<Position as Rules>::Move> {
        let act = self.board.update(&event, &self.position, &self.cx);
        if let BoardAction::Move(mv) = act {
            self.board.animate(&self.position, mv, &self.cx);
            self.position = self.position.after(mv);
        }
        act
    }

    fn click(&mut self, name: &str) -> BoardAction<<Position as Rules>::Move> {
        let act = self.send(Event::Press(square(name)));
        self.send(Event::Release(Some(square(name))));
        act
    }

    fn scene_after(&mut self, milliseconds: u64) -> Scene {
        self.cx.now += Duration::from_millis(milliseconds);
        self.board.scene(&self.position, Marks::default(), geometry(), &self.cx)
    }
}

#[test]
fn a_man_hops_with_each_click_and_never_goes_back_to_its_start() {
    let mut fixture = Fixture::new(Pieces::Auto);
    fixture.click("37");
    assert_eq!(fixture.click("28"), BoardAction::Landed);
    let aloft = fixture.scene_after(110).floating.unwrap();
    assert_eq!((aloft.place, aloft.lift), (square("32").into(), 1.0));
    let landed = fixture.scene_after(200);
    assert!(landed.piece_at(square("28")).is_some() && landed.piece_at(square("37")).is_none());
    assert!(fixture.board.wake_at(&fixture.cx).is_none());

    fixture.click("19");
    fixture.click("10");
    assert_eq!(fixture.scene_after(0).floating.unwrap().place, square("19").into());
    assert_eq!(fixture.scene_after(230).pieces.len(), 1);
}

#[test]
fn esc_takes_the_man_back_a_landing() {
    let mut fixture = Fixture::new(Pieces::Auto);
    ["37", "28", "19"].into_iter().for_each(|name| _ = fixture.click(name));
    fixture.send(Event::Key(Key::Esc));
    assert!(fixture.scene_after(0).piece_at(square("28")).is_some());
}

#[test]
fn a_dragged_piece_is_under_the_mouse_in_a_picture_and_on_a_square_in_cells() {
    let corner = geometry().rect_of(square("28")).as_position();
    let [picture, cells] = [Pieces::Image, Pieces::Art].map(|pieces| {
        let mut fixture = Fixture::new(pieces);
        fixture.send(Event::Press(square("37")));
        fixture.cx.pointer = Some(corner);
        fixture.send(Event::Drag(square("28")));
        let place = fixture.scene_after(0).floating.unwrap().place;
        // It is put down where it is, with no hop.
        assert_eq!(fixture.send(Event::Release(Some(square("28")))), BoardAction::Landed);
        assert!(fixture.scene_after(0).floating.is_none());
        place
    });
    assert_eq!(cells, square("28").into());
    assert_eq!(picture, BoardPoint { file: cells.file - 0.4, rank: cells.rank + 0.25 });
}
