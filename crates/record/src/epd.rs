//! The operations that follow a position in EPD.

use super::token::split_outside_quotes;

/// The operations of EPD that are known without the `;` that should end them.
const OPCODES: [&str; 9] = ["bm", "am", "id", "dm", "pv", "ce", "c0", "hmvc", "fmvn"];

/// Whether what follows a FEN is operations of EPD.
pub(super) fn is_epd(rest: &str) -> bool {
    let is_opcode = |word: &str| {
        word.starts_with(|sign: char| sign.is_ascii_alphabetic())
            && word.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_')
    };
    let is_known = operations(rest).next().is_some_and(|(opcode, _)| OPCODES.contains(&opcode));
    (is_known || rest.ends_with(';')) && operations(rest).all(|(opcode, _)| is_opcode(opcode))
}

/// The opcode and the operands of each operation of EPD: `bm Ra8#; id "back rank";`.
pub(super) fn operations(text: &str) -> impl Iterator<Item = (&str, &str)> {
    split_outside_quotes(text, ';').map(str::trim).filter(|operation| !operation.is_empty()).map(
        |operation| {
            let (opcode, operands) =
                operation.split_once(char::is_whitespace).unwrap_or((operation, ""));
            let operands = operands.trim();
            let quoted = operands.strip_prefix('"').and_then(|operands| operands.strip_suffix('"'));
            (opcode, quoted.filter(|inside| !inside.contains('"')).unwrap_or(operands))
        },
    )
}
