//! What the TOML files have in common: faults are told by their line, and comments are kept.

use toml_edit::Value;

/// The line that holds the byte at `offset`, counted from 1.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// Replaces a value, and keeps the spaces and the comment beside it.
pub fn assign(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}
