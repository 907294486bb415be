//! How much time a player has: one period or several, each with an increment or a delay.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const MOST_PERIODS: usize = 4;

/// A last period that is for a number of moves comes round again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    first: Period,
    later: [Option<Period>; MOST_PERIODS - 1],
}

/// Its times are whole seconds, and at most a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// How many moves it is for, unless it is for the rest of the game.
    pub moves: Option<u16>,
    pub time: Duration,
    pub bonus: Bonus,
}

/// What comes with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// It is added after the move.
    Increment(Duration),
    /// The clock waits this long before it runs, and what is not used is lost.
    Delay(Duration),
}

/// How a control is written: the seconds in a unit of a period's time, the sign between periods,
/// and what stands before and after a delay.
#[derive(Clone, Copy)]
struct Spelling(f64, char, [&'static str; 2]);

const TYPED: Spelling = Spelling(60.0, ',', ["d", ""]);
const TAGGED: Spelling = Spelling(1.0, ':', ["+", "d"]);

impl TimeControl {
    /// The controls that the form offers.
    pub fn presets() -> impl Iterator<Item = TimeControl> {
        let presets = "1+0 3+2 5+0 5+3 5d3 10+5 15+10 25d5 30+0 80+60 90+30 40/90+30,30+30";
        presets.split(' ').filter_map(|text| text.parse().ok())
    }

    /// Reads the `TimeControl` tag, which counts in seconds: `300+3`, `40/5400+30:1800+30`, and
    /// for a delay `300+3d` or `300d3`.
    pub fn from_tag(text: &str) -> Option<TimeControl> {
        // Other programs write a bare number, and no clock of Damier's goes with it.
        TimeControl::read(text, TAGGED).filter(|_| text.contains(['+', 'd']))
    }

    pub fn tag(self) -> String {
        self.written(TAGGED)
    }

    fn periods(self) -> impl Iterator<Item = Period> {
        [self.first].into_iter().chain(self.later.into_iter().flatten())
    }

    /// The time on the clock at the start.
    pub fn base(self) -> Duration {
        self.first.time
    }

    /// The period of a player who has made so many moves, and how many are left to make in it.
    pub fn period_after(self, mut made: usize) -> (Period, Option<usize>) {
        let mut last = self.first;
        for period in self.periods() {
            last = period;
            match period.moves.map(usize::from) {
                Some(moves) if made >= moves => made -= moves,
                moves => return (period, moves.map(|moves| moves - made)),
            }
        }
        (last, last.moves.map(usize::from).map(|moves| moves - made % moves))
    }

    /// The time of the period that begins after a player's move of this count, if one does.
    pub(super) fn granted_after(self, made: usize) -> Duration {
        let ends_a_period = made > 0 && self.period_after(made - 1).1 == Some(1);
        if ends_a_period { self.period_after(made).0.time } else { Duration::ZERO }
    }

    fn read(text: &str, Spelling(unit, joint, _): Spelling) -> Option<TimeControl> {
        let periods: Vec<_> =
            text.split(joint).map(|text| Period::read(text, unit)).collect::<Option<_>>()?;
        let (_, earlier) = periods.split_last()?;
        let is_sound =
            periods.len() <= MOST_PERIODS && earlier.iter().all(|period| period.moves.is_some());
        let later = std::array::from_fn(|index| periods.get(index + 1).copied());
        is_sound.then_some(TimeControl { first: periods[0], later })
    }

    fn written(self, Spelling(unit, joint, delay): Spelling) -> String {
        let period = |period: Period| {
            let moves = period.moves.map(|moves| format!("{moves}/")).unwrap_or_default();
            let time = (period.time.as_secs_f64() / unit * 100.0).round() / 100.0;
            let [sign, end] = if let Bonus::Delay(_) = period.bonus { delay } else { ["+", ""] };
            format!("{moves}{time}{sign}{}{end}", period.bonus.time().as_secs())
        };
        self.periods().map(period).collect::<Vec<_>>().join(&joint.to_string())
    }
}

impl Period {
    fn read(text: &str, unit: f64) -> Option<Period> {
        let (moves, text) = match text.split_once('/') {
            Some((moves, rest)) => {
                (Some(moves.trim().parse().ok().filter(|&moves| moves > 0)?), rest)
            }
            None => (None, text),
        };
        let (time, seconds) = text.split_once(['+', 'd']).unwrap_or((text, "0"));
        let time = Duration::from_secs((time.trim().parse::<f64>().ok()? * unit).round() as u64);
        let seconds = seconds.strip_suffix('d').filter(|_| text.contains('+')).unwrap_or(seconds);
        let extra = Duration::from_secs(seconds.trim().parse().ok()?);
        let bonus = if text.contains('d') { Bonus::Delay(extra) } else { Bonus::Increment(extra) };
        (!time.is_zero() && time.max(extra) <= DAY).then_some(Period { moves, time, bonus })
    }
}

impl Bonus {
    pub fn time(self) -> Duration {
        let (Bonus::Increment(time) | Bonus::Delay(time)) = self;
        time
    }
}

/// Reads minutes, and seconds a move: `5+3`, `10`, `0.5+2`, `5d3`, `40/90+30,30+30`.
impl FromStr for TimeControl {
    type Err = ();

    fn from_str(text: &str) -> Result<TimeControl, ()> {
        // Where there are no periods to part, a comma is the decimal sign.
        let text = if text.contains('/') { text.to_owned() } else { text.replace(',', ".") };
        TimeControl::read(&text, TYPED).ok_or(())
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(TYPED))
    }
}
