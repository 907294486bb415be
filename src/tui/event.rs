//! What screens are told: keys, clicks already matched to what was drawn, and time passing.

pub use damier_app::settings::Shortcut;
use damier_record::tree::NodeId;
use damier_rules::{GameKind, Piece, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key was pressed, or its entry in the key bar was clicked.
    Key(Key),
    /// Pasted text, as it came: it may hold anything.
    Paste(String),
    /// A click on this row of the list, the form or the answers in view.
    Item(usize),
    /// A click on something else that the screen drew.
    Click(Target),
    /// The mouse button went down on a square.
    Press(Square),
    /// The mouse moved onto a square, with its button down.
    Drag(Square),
    /// The mouse button came up, on a square or off the board.
    Release(Option<Square>),
    /// The wheel turned: -1 is up, 1 is down.
    Scroll(isize),
    /// The time that the screen asked to wake at has come, or a job has news.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The arrow that turns this row of a form back.
    TurnBack(usize),
    Tab(GameKind),
    /// The known player with this index, for this seat.
    Player {
        seat: usize,
        index: usize,
    },
    /// A step of a lesson or of a diagram.
    Step(usize),
    /// A move of a tree.
    Node(NodeId),
    /// A piece of a palette.
    Piece(Piece),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A key that the player's settings bind to this.
    Do(Shortcut),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    /// Reads the screen aloud. Screens never receive it.
    Speak,
}
