//! Stars: those that a lesson earns, and those that twinkle over the board after a win.

use std::time::{Duration, Instant};

use damier_rules::{GameKind, Square, Squares};
use ratatui::text::Span;

use crate::tui::shell::Context;
use crate::tui::theme::Theme;

pub fn filled(theme: &Theme) -> Span<'static> {
    Span::styled("★", theme.star)
}

pub fn hollow(theme: &Theme) -> Span<'static> {
    Span::styled("☆", theme.dim)
}

/// Three stars, of which `earned` are filled.
pub fn spans(earned: u8, theme: &Theme) -> [Span<'static>; 3] {
    [1, 2, 3].map(|star| if star <= earned { filled(theme) } else { hollow(theme) })
}

/// A lesson's own stars: the mean of its tasks', to the nearest star.
pub fn of_lesson(earned: &[u8]) -> u8 {
    let total: usize = earned.iter().map(|&stars| usize::from(stars)).sum();
    ((total + earned.len() / 2) / earned.len().max(1)) as u8
}

const TWINKLE: Duration = Duration::from_millis(180);
/// How many stars there are at each twinkle. The last few stay.
const STARS: [usize; 14] = [3, 6, 9, 12, 14, 14, 14, 12, 12, 10, 9, 8, 6, 5];

#[derive(Clone, Copy)]
pub struct Celebration {
    started: Instant,
}

impl Celebration {
    pub fn new(cx: &Context) -> Celebration {
        Celebration { started: cx.now }
    }

    /// Which twinkle this is. With no animation it is the last at once.
    fn twinkle(self, cx: &Context) -> usize {
        let passed =
            cx.now.saturating_duration_since(self.started).as_millis() / TWINKLE.as_millis();
        let last = STARS.len() - 1;
        if cx.services.settings.animation { last.min(passed as usize) } else { last }
    }

    /// The squares that bear a star now, among those that are free.
    pub fn stars(self, game: GameKind, is_free: impl Fn(Square) -> bool, cx: &Context) -> Squares {
        let twinkle = self.twinkle(cx);
        let mut free: Vec<Square> = game.squares().iter().filter(|&at| is_free(at)).collect();
        fastrand::Rng::with_seed(twinkle as u64).shuffle(&mut free);
        free.into_iter().take(STARS[twinkle]).collect()
    }

    pub fn wake_at(self, cx: &Context) -> Option<Instant> {
        let next = self.twinkle(cx) + 1;
        (next < STARS.len()).then(|| self.started + TWINKLE * next as u32)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_lesson_gets_the_nearest_number_of_stars() {
        let thirty_of_thirty_three = [3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2];
        assert_eq!(super::of_lesson(&thirty_of_thirty_three), 3);
        assert_eq!(super::of_lesson(&[3, 2, 2]), 2);
        assert_eq!(super::of_lesson(&[]), 0);
    }
}
