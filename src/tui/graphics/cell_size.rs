//! The size of a cell in pixels. The system and the terminal each report sizes, and any of them may
//! be rounded, scaled or made up, so they are checked against each other.

use ratatui::layout::Size;

use super::QueryReply;

/// The cell of a VT340, which terminals that hide their own pretend to have.
const USUAL: Size = Size::new(10, 20);

#[derive(Clone, Debug, Default)]
pub(super) struct CellSize {
    /// The window's columns and rows.
    grid: Size,
    /// From the size of the window, as the system has it.
    measured: Option<PixelArea>,
    reported: Option<Size>,
    text_area: Option<PixelArea>,
    sixel_area: Option<PixelArea>,
}

/// An area in pixels, with the columns and rows that the window had when it was given.
#[derive(Clone, Copy, Debug)]
struct PixelArea {
    pixels: Size,
    grid: Size,
}

impl CellSize {
    pub fn receive(&mut self, reply: &QueryReply) {
        match *reply {
            QueryReply::Cell(cell) => self.reported = Some(cell).filter(is_plausible),
            QueryReply::TextArea(pixels) => self.text_area = PixelArea::of(pixels, self.grid),
            QueryReply::SixelArea(pixels) => self.sixel_area = PixelArea::of(pixels, self.grid),
            _ => {}
        }
    }

    pub fn measure(&mut self, grid: Size, pixels: Size) {
        let measured = PixelArea::of(pixels, grid);
        // The font has changed, so the terminal's earlier replies are out of date.
        if self.measured.is_some_and(|old| Some(old.cell()) != measured.map(PixelArea::cell)) {
            *self = CellSize::default();
        }
        (self.grid, self.measured) = (grid, measured);
    }

    /// Whether any size has been given, right or wrong.
    pub fn is_given(&self) -> bool {
        self.reported.is_some() || self.measured.is_some()
    }

    /// The size, unless the reports disagree.
    pub fn certain(&self) -> Option<Size> {
        let Some(reported) = self.reported else { return self.measured.map(PixelArea::cell) };
        // On a scaled screen, foot up to 1.16 reports logical pixels but draws physical ones.
        let physical = self.measured.or(self.sixel_area.filter(|it| it.exact().is_some()));
        if let Some(physical) = physical.filter(|it| is_enlarged(it.cell(), reported)) {
            return physical.exact();
        }
        // xterm.js may have a fractional cell, which it rounds. No area is then a multiple of it.
        let areas = [self.measured, self.text_area];
        let agrees = areas.iter().flatten().any(|area| area.exact() == Some(reported));
        // A maximised xterm's text area has less than one cell left over, and a border around it.
        let has_spare = self.text_area.zip(self.measured).is_some_and(|(text, window)| {
            text.is_inside(window) && divided(text.pixels, reported) == text.grid
        });
        (agrees || has_spare || areas.iter().all(Option::is_none)).then_some(reported)
    }

    /// Whether the other sizes contradict the terminal's own cell size.
    pub fn is_disputed(&self) -> bool {
        self.reported.is_some() && self.certain().is_none()
    }

    /// The best guess at the size.
    pub fn likeliest(&self) -> Size {
        self.certain().or(self.reported).unwrap_or(USUAL)
    }
}

impl PixelArea {
    fn of(pixels: Size, grid: Size) -> Option<PixelArea> {
        Some(PixelArea { pixels, grid })
            .filter(|area| grid.width > 0 && grid.height > 0 && is_plausible(&area.cell()))
    }

    fn cell(self) -> Size {
        divided(self.pixels, self.grid)
    }

    /// The cell, if no pixel is left over.
    fn exact(self) -> Option<Size> {
        let PixelArea { pixels, grid } = self;
        (pixels.width % grid.width == 0 && pixels.height % grid.height == 0).then(|| self.cell())
    }

    fn is_inside(self, window: PixelArea) -> bool {
        let (inner, outer) = (self.pixels, window.pixels);
        inner != outer && inner.width <= outer.width && inner.height <= outer.height
    }
}

fn divided(size: Size, by: Size) -> Size {
    Size::new(size.width / by.width, size.height / by.height)
}

fn is_plausible(cell: &Size) -> bool {
    (3..=100).contains(&cell.width) && (cell.width..=4 * cell.width).contains(&cell.height)
}

/// Whether `small` is `large` with both sides divided by one factor, and rounded either way.
fn is_enlarged(large: Size, small: Size) -> bool {
    large.width > small.width
        && large.height > small.height
        && large.width * (small.height - 1) < large.height * (small.width + 1)
        && large.height * (small.width - 1) < large.width * (small.height + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: (u16, u16) = (0, 0);

    /// The cell of a window of 80x24, from the system's size of it and from the terminal's sizes of
    /// a cell, of the text and of the largest sixel image.
    fn cell([system, cell, text, sixel]: [(u16, u16); 4]) -> CellSize {
        let mut size = CellSize::default();
        size.measure(Size::new(80, 24), system.into());
        size.receive(&QueryReply::Cell(cell.into()));
        size.receive(&QueryReply::TextArea(text.into()));
        size.receive(&QueryReply::SixelArea(sixel.into()));
        size
    }

    #[test]
    fn a_size_is_certain_only_when_the_others_bear_it_out_or_are_missing() {
        for (case, sizes, certain) in [
            ("nothing", [NONE; 4], None),
            ("the system alone", [(804, 484), NONE, NONE, (800, 480)], Some((10, 20))),
            ("the terminal alone", [NONE, (9, 18), NONE, NONE], Some((9, 18))),
            ("a limit alone", [NONE, NONE, NONE, (800, 480)], None),
            ("a limit that is no window", [NONE, (9, 18), NONE, (4000, 2500)], Some((9, 18))),
            ("the window's frame", [(1120, 816), NONE, (585, 450), NONE], Some((14, 34))),
            ("a margin", [(1370, 845), (17, 34), (1360, 816), NONE], Some((17, 34))),
            ("pixels to spare", [(827, 499), (10, 20), (808, 495), NONE], Some((10, 20))),
            ("a fraction, not spare", [(564, 408), (7, 17), (564, 408), NONE], None),
            ("made up by ssh", [(640, 480), (10, 20), (800, 480), NONE], Some((10, 20))),
            ("scale 2", [(1440, 864), (9, 18), (720, 432), NONE], Some((18, 36))),
            ("scale 2, odd", [(1360, 816), (8, 17), (680, 408), NONE], Some((17, 34))),
            ("scale 1.25", [(880, 552), (9, 18), (704, 442), NONE], Some((11, 23))),
            ("scale 3, by a relay", [NONE, (9, 18), (720, 432), (2160, 1296)], Some((27, 54))),
            ("scale 2, with a margin", [(1450, 870), (9, 18), (720, 432), NONE], None),
            ("rounded up", [NONE, (8, 17), (600, 408), (600, 408)], None),
            ("rounded down", [NONE, (7, 17), (564, 408), (564, 408)], None),
            ("rounded in height", [(640, 416), (8, 17), (640, 416), NONE], None),
            ("at odds", [(640, 480), (10, 20), NONE, NONE], None),
            ("absurd", [(u16::MAX, u16::MAX); 4], None),
        ] {
            assert_eq!(cell(sizes).certain(), certain.map(Size::from), "{case}");
        }
    }

    #[test]
    fn what_was_reported_outlasts_a_new_window_but_not_a_new_font() {
        let mut size = cell([NONE, (9, 18), (720, 432), NONE]);
        size.measure(Size::new(101, 31), Size::ZERO);
        assert_eq!(size.certain(), Some(Size::new(9, 18)));

        let mut size = cell([(720, 432), (9, 18), (720, 432), NONE]);
        size.measure(Size::new(90, 27), Size::new(720, 432));
        assert_eq!(size.certain(), Some(Size::new(8, 16)));
    }
}
