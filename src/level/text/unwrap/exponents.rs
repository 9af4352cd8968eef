//! `9.000000000000000000e+00`, which is how NumPy saves a 9.

use super::edits::Edits;

pub fn unwrap(text: &str, edits: &mut Edits) {
    for (plus, _) in text.match_indices('+') {
        let Some(mantissa) = text[..plus].strip_suffix(['e', 'E']) else { continue };
        let whole = mantissa.trim_end_matches('0').strip_suffix('.').unwrap_or(mantissa);
        if !whole.ends_with(|c: char| c.is_ascii_digit()) || whole.len() < edits.done() {
            continue;
        }
        let exponent = &text[plus + 1..];
        let rest = exponent.trim_start_matches('0');
        if rest.len() < exponent.len() && !rest.starts_with(|c: char| c.is_alphanumeric()) {
            edits.remove(whole.len()..text.len() - rest.len());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::after, *};

    #[test]
    fn only_an_exponent_that_changes_nothing_goes() {
        let saved = "9.000e+00,0E+0 1.500e+00 1.000e+01";
        assert_eq!(after(unwrap, saved), "9,0 1.500 1.000e+01");
    }
}
