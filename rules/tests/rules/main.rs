//! The rules as their callers meet them: one diagram a rule, published counts, and properties.

mod board;
mod chess;
mod draughts;
mod game;
mod perft;
mod properties;
mod support;
