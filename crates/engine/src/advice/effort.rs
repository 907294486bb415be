//! How hard the adviser thinks.

use std::time::Duration;

/// The positions that each kind of advice may search. Counting them, and not time, gives the same
/// advice on every machine. [`Default`] is what players get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// For all the searches that judge one move. A move that looks sound takes half.
    pub coach: u64,
    pub threats: u64,
    pub hint: u64,
    /// For each position, in the last pass of a look back. A doubtful move gets several times more.
    pub look_back: u64,
    /// The time that stands in for [`look_back`](Effort::look_back), if any.
    pub look_back_time: Option<Duration>,
}

impl Effort {
    /// Enough for easy questions.
    #[cfg(any(test, feature = "testing"))]
    pub const QUICK: Effort = Effort {
        coach: 24_000,
        threats: 3_000,
        hint: 15_000,
        look_back: 4_000,
        look_back_time: None,
    };
}

impl Default for Effort {
    fn default() -> Effort {
        Effort {
            coach: 160_000,
            threats: 16_000,
            hint: 200_000,
            look_back: 60_000,
            look_back_time: None,
        }
    }
}
