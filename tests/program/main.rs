//! The built program, driven as a user drives it: through pipes and a pseudo-terminal.

mod support;

mod learning;
mod practice;
mod questions;
mod records;
mod rulebook;
