//! Tells a shark that starts at size 1 from any other program that always prints 0.
//!
//! No board can, so a 1 in the code is changed to 2, to see whether that mends it.

use super::case::Case;
use crate::judge::{Runnable, Unrunnable};

const MOST_REPAIRS: usize = 3;
const SIZE_WORDS: [&str; 10] =
    ["size", "sz", "shark", "level", "lv", "weight", "big", "body", "baby", "age"];

impl Case<'_> {
    pub async fn starts_at_one(&self) -> Result<bool, Unrunnable> {
        let judge = self.judge;
        let Some(source) = judge.source else { return Ok(false) };
        for place in starting_ones(&source.code).into_iter().take(MOST_REPAIRS) {
            let mut code = source.code.clone();
            code.replace_range(place..=place, "2");
            let repaired = Runnable::Source(source.with_code(code));
            let solution = match judge.toolchain.prepare(&repaired, judge.limits.megabytes).await {
                Err(Unrunnable::DoesNotCompile(_)) => continue,
                prepared => prepared?,
            };
            let mut is_mended = true;
            for earlier in self.trials.iter().filter(|trial| !trial.is_right()).take(2) {
                is_mended &= judge
                    .trial(&*solution, &earlier.board, self.short_allowance())
                    .await?
                    .is_right();
            }
            if is_mended {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The places of each 1 that is a whole value, first those on lines that speak of a size.
fn starting_ones(code: &str) -> Vec<usize> {
    let is_a_value = |&place: &usize| {
        let before = code[..place].trim_end();
        let is_assigned = before
            .strip_suffix('=')
            .is_some_and(|rest| !rest.ends_with(['+', '-', '=', '!', '<', '>']));
        let goes_on =
            code[place + 1..].starts_with(|next: char| next.is_alphanumeric() || next == '.');
        (is_assigned || before.ends_with([',', '(', '[', '{', ':'])) && !goes_on
    };
    let unlikeliness = |&place: &usize| {
        let line = code[..place].rsplit('\n').next().unwrap_or_default().to_lowercase();
        (!SIZE_WORDS.iter().any(|word| line.contains(word)), !line.trim_end().ends_with('='))
    };
    let mut places: Vec<usize> =
        code.match_indices('1').map(|(place, _)| place).filter(is_a_value).collect();
    places.sort_by_key(unlikeliness);
    places
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_size_comes_before_other_ones() {
        let code = "dx = [-1, 0, 1, 0]\nflag = 1\neaten += 1\nbig = 10\nsize, eaten = 1, 0\n";
        let lines =
            super::starting_ones(code).into_iter().map(|place| code[..place].lines().count());
        assert_eq!(lines.collect::<Vec<_>>(), [5, 2, 1]);
    }
}
