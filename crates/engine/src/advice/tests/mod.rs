//! Tests of the adviser. Each is bounded by nodes, never by time.

mod coach;
mod hint;
mod motifs;
mod proof;
mod review;
