//! Numbers as people write them: with a typeset minus sign, and in the middle of other text.

use std::ops::Range;
use std::str::FromStr;

/// Word processors and web pages turn `-` into any of these.
pub(super) fn is_minus(symbol: char) -> bool {
    matches!(symbol, '-' | '\u{2212}' | '\u{2010}'..='\u{2013}' | '\u{fe63}' | '\u{ff0d}')
}

pub(super) fn parse_number<T: FromStr>(field: &str) -> Option<T> {
    field.parse().or_else(|_| field.replace(is_minus, "-").parse()).ok()
}

/// The first number in `line` from the offset `from` on. It includes any fraction, exponent or
/// digit of another script, so that those are refused and not taken for further integers.
pub(super) fn find_numeral(line: &str, from: usize) -> Option<Range<usize>> {
    let digits = from + line[from..].find(char::is_numeric)?;
    let before = &line[..digits];
    // The point of `.5` is a decimal point, and those of `1..5` and `No.5` are not.
    let before =
        before.strip_suffix('.').filter(|it| !it.ends_with(joins_a_point)).unwrap_or(before);
    let start = before.strip_suffix(is_minus).filter(|it| !it.ends_with(char::is_numeric));

    let mut rest = line[digits..].trim_start_matches(char::is_numeric);
    rest = rest.strip_prefix('.').and_then(after_digits).unwrap_or(rest);
    // The chess move `e2e4` has no exponent.
    if !before.ends_with(char::is_alphabetic) {
        let exponent = rest
            .strip_prefix(['e', 'E'])
            .map(|it| it.trim_start_matches(|sign| sign == '+' || is_minus(sign)));
        rest = exponent.and_then(after_digits).unwrap_or(rest);
    }
    Some(start.unwrap_or(before).len()..line.len() - rest.len())
}

fn joins_a_point(symbol: char) -> bool {
    symbol == '.' || symbol.is_alphabetic()
}

/// What follows the digits with which `text` begins, if it does.
fn after_digits(text: &str) -> Option<&str> {
    text.strip_prefix(char::is_numeric).map(|rest| rest.trim_start_matches(char::is_numeric))
}
