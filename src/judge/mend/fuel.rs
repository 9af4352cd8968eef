//! Many edits make a loop endless. Such a run is ended after so many turns of its loops, its
//! *fuel*, which costs far less than waiting for a time limit.

use crate::{
    judge::{
        SourceLanguage,
        lexer::{LINE_END, TokenKind, tokens},
    },
    rules::{Position, greedy_end},
};

/// Turns for each cell of each search. A plain solution needs about six.
const TURNS_A_CELL: usize = 50;
/// For reading the board, and for clearing arrays that are made for the largest.
const TURNS_A_SEARCH: usize = 1500;
const MOST_WHEN_LIGHT: usize = 200_000;

pub fn for_board(board: &Position) -> usize {
    let searches = greedy_end(board).eaten as usize + 2;
    searches * (TURNS_A_SEARCH + TURNS_A_CELL * board.board.extent().area())
}

pub fn is_light(board: &Position) -> bool {
    for_board(board) <= MOST_WHEN_LIGHT
}

/// With that statement first in each loop that has braces. Every line keeps its number.
pub fn metered(code: &str, language: SourceLanguage, statement: &str) -> String {
    let mut metered = String::new();
    let mut copied = 0;
    // For each open bracket, whether it is a loop's.
    let mut brackets = Vec::new();
    let mut previous = "";
    let mut is_after_a_loops_head = false;
    for token in tokens(code, language) {
        if token.kind == TokenKind::Comment || token.text == LINE_END {
            continue;
        }
        if token.text == "{" && (is_after_a_loops_head || previous == "do") {
            metered += &code[copied..=token.place];
            metered += statement;
            copied = token.place + 1;
        }
        if token.text == "(" {
            brackets.push(previous == "for" || previous == "while");
        }
        is_after_a_loops_head = token.text == ")" && brackets.pop() == Some(true);
        previous = token.text;
    }
    metered + &code[copied..]
}
