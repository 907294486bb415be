//! The key of a sentence, checked against the language files while the program compiles.

use std::cmp::Ordering;

/// Every key in order, with the variables that either language names. Only the compiler reads it.
const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// A key that the language files hold. `msg!` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg(&'static str);

impl Msg {
    /// Panics, and so fails to compile in a constant, unless there is a sentence `id`.
    pub const fn checked(id: &'static str) -> Msg {
        assert!(variables(id).is_some(), "the language files have no sentence with this key");
        Msg(id)
    }

    /// Panics in the same way unless `given` holds every variable of the sentence.
    pub const fn given(self, given: &[&str]) -> Msg {
        let Some(mut needed) = variables(self.0) else { return self };
        while let [variable, others @ ..] = needed {
            assert!(contains(given, variable), "the sentence names a variable that is not given");
            needed = others;
        }
        self
    }

    pub fn id(self) -> &'static str {
        self.0
    }
}

const fn variables(id: &str) -> Option<&'static [&'static str]> {
    let (mut low, mut high) = (0, MESSAGES.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(id.as_bytes(), MESSAGES[middle].0.as_bytes()) {
            Ordering::Less => high = middle,
            Ordering::Equal => return Some(MESSAGES[middle].1),
            Ordering::Greater => low = middle + 1,
        }
    }
    None
}

const fn contains(mut names: &[&str], wanted: &str) -> bool {
    while let [name, others @ ..] = names {
        if compare(name.as_bytes(), wanted.as_bytes()).is_eq() {
            return true;
        }
        names = others;
    }
    false
}

/// What `Ord` does, which a constant cannot call.
const fn compare(mut left: &[u8], mut right: &[u8]) -> Ordering {
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([a, lefts @ ..], [b, rights @ ..]) if *a == *b => (left, right) = (lefts, rights),
            ([a, ..], [b, ..]) if *a > *b => return Ordering::Greater,
            (_, []) => return Ordering::Greater,
            _ => return Ordering::Less,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found() {
        assert!(MESSAGES.iter().all(|&(id, needed)| Msg::checked(id).given(needed).id() == id));
    }

    #[test]
    #[should_panic = "no sentence with this key"]
    fn a_wrong_key_is_refused() {
        Msg::checked("do-bakc");
    }

    #[test]
    #[should_panic = "not given"]
    fn a_missing_variable_is_refused() {
        Msg::checked("piece-on").given(&["piece"]);
    }
}
