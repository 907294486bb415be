//! The built program, driven as a user drives it: through pipes and a pseudo-terminal.

mod study;
mod support;

mod advice;
mod by_ear;
mod computer;
#[cfg(windows)]
mod console;
mod diagrams;
mod engines;
mod family;
mod journey;
mod keeping;
mod learning;
mod line_mode;
mod pairs;
mod people;
#[cfg(unix)]
mod pictures;
mod playing;
mod practice;
mod puzzles;
mod questions;
mod records;
mod rulebook;
mod saving;
mod searching;
#[cfg(unix)]
mod speech;
mod teachers;
#[cfg(unix)]
mod terminals;
mod worksheets;
