//! Changes the values of a TOML document, and keeps its comments and layout.

use toml_edit::{DocumentMut, Item, RawString, Table, TableLike, Value};

use crate::store::toml_file::assign;

/// Gives `old` the values of `new`. Tables that `new` lacks stay as they are.
pub(super) fn merge(old: &mut DocumentMut, new: &Table) {
    let mut orphans = String::new();
    merge_table(old.as_table_mut(), new, &mut orphans);
    let trailing = orphans + old.trailing().as_str().unwrap_or_default();
    old.set_trailing(trailing);
}

/// Moves entries, each from the first key of a pair to the second.
pub(super) fn rename(table: &mut dyn TableLike, pairs: &[(&String, &String)]) {
    let moved: Vec<_> =
        pairs.iter().filter_map(|(old, new)| Some((new, table.remove(old)?))).collect();
    for (new, item) in moved {
        table.insert(new, item);
    }
}

/// The comments of values that are removed go to `orphans`.
fn merge_table(old: &mut dyn TableLike, new: &Table, orphans: &mut String) {
    let is_gone = |(key, item): &(&str, &Item)| !item.is_table_like() && !new.contains_key(key);
    let gone: Vec<_> = old.iter().filter(is_gone).map(|(key, _)| key.to_owned()).collect();
    for key in gone {
        let above = old.key(&key).and_then(|key| key.leaf_decor().prefix());
        let beside = old.get(&key).and_then(|item| item.as_value()?.decor().suffix());
        let comments = [above, beside].into_iter().flatten().filter_map(RawString::as_str);
        let comments = comments.map(str::trim).filter(|comment| !comment.is_empty());
        orphans.extend(comments.flat_map(|comment| [comment, "\n"]));
        old.remove(&key);
    }
    for (key, item) in new {
        match (item, old.get_mut(key).and_then(Item::as_value_mut)) {
            (Item::Table(new), _) => {
                if !old.contains_key(key) {
                    let mut table = Table::new();
                    table.set_implicit(!new.is_empty());
                    old.insert(key, Item::Table(table));
                }
                // A table that had no heading may get one, and that follows a blank line.
                let table = old.get_mut(key).and_then(Item::as_table_mut);
                if let Some(table) = table.filter(|table| table.decor().prefix().is_none()) {
                    table.decor_mut().set_prefix("\n");
                }
                if let Some(old) = old.get_mut(key).and_then(Item::as_table_like_mut) {
                    merge_table(old, new, orphans);
                }
            }
            (Item::Value(new), Some(old)) if meaning(old) != meaning(new) => {
                assign(old, new.clone())
            }
            (_, Some(_)) => {}
            (_, None) => _ = old.insert(key, item.clone()),
        }
    }
}

/// A value without its spelling. A date is the same in quotes or bare.
fn meaning(value: &Value) -> Option<String> {
    let number = || value.as_integer().map(|number| number.to_string());
    let date = || value.as_datetime().map(|date| date.to_string());
    value.as_str().map(String::from).or_else(number).or_else(date)
}
