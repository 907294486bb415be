//! Where a screen can lead. A screen answers with one of these, and so imports no other.

use damier_app::flow::Route;
use damier_rules::GameKind;

/// A place of the program, or one that only the screens have.
pub enum Place {
    Route(Box<Route>),
    /// Pasted games or a pasted position.
    Pasted(String),
    Settings(GameKind),
    Help(GameKind),
    /// A page to scroll through.
    Text {
        title: String,
        text: String,
    },
    /// The same for the help of a screen, which the help key closes again.
    Keys {
        title: String,
        text: String,
    },
}

impl From<Route> for Place {
    fn from(route: Route) -> Place {
        Place::Route(Box::new(route))
    }
}
