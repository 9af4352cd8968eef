//! Rules out most of a batch of edits, for about the price of one compilation.
//!
//! | language | the edits are in | they are run by |
//! |---|---|---|
//! | Python, JavaScript | the input, each as a whole program | `assets/judge/screen.py` or `screen.js` |
//! | Java | a [`Schema`] | `assets/judge/Screen.java` |
//! | C, C++ | a [`Schema`] | a process for each run, whose input begins with the edit's number |
//!
//! The first three read a line for each board, an empty line, and a line for each edit. They print
//! `+` for an edit that passes all the boards, and `-` for any other.

use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::{
    Search,
    edits::Edit,
    fuel,
    schema::{Schema, copied_bytes},
};
use crate::{
    judge::{
        Exit, Note, RunOutput, Runnable, Solution, Source,
        SourceLanguage::{self, *},
        Unrunnable,
        error_message::lines_with_errors,
        syntax::Syntax,
    },
    level::board_text,
    rules::{Position, greedy_end},
};

const PYTHON: &str = include_str!("../../../assets/judge/screen.py");
const JAVASCRIPT: &str = include_str!("../../../assets/judge/screen.js");
const JAVA: &str = include_str!("../../../assets/judge/Screen.java");
const C_PRELUDE: &str = include_str!("../../../assets/judge/screen.h");

const MOST_EDITS: usize = 400;
/// Of copied code, without its spaces. A method of Java may not compile to more than 64 KB.
const MOST_LETTERS: usize = 90_000;
/// A compiler lists only so many errors at a time.
const MOST_COMPILATIONS: usize = 6;
const EDITS_A_RUN: usize = 100;
/// What starting any program costs.
const OVERHEAD: Duration = Duration::from_millis(2);

/// A batch of edits that is ready to be tried.
pub struct Screen<'a> {
    search: &'a Search<'a>,
    batch: &'a [Edit],
    runner: Box<dyn Solution>,
    /// For each number of a schema, its edit's place in the batch.
    in_schema: Vec<usize>,
}

/// Any other edit costs a compilation of its own.
pub fn can_screen(search: &Search, edit: &Edit) -> bool {
    match search.syntax.language {
        Python => true,
        JavaScript => !search.source().is_module(),
        _ => copied_bytes(search.syntax, edit).is_some(),
    }
}

pub fn batches<'a>(syntax: &Syntax, mut edits: &'a [Edit]) -> Vec<&'a [Edit]> {
    let letters = |edit: &Edit| match syntax.language {
        Python | JavaScript => 0,
        _ => copied_bytes(syntax, edit)
            .map_or(0, |bytes| syntax.code[bytes].split_whitespace().map(str::len).sum()),
    };
    let mut batches = Vec::new();
    while !edits.is_empty() {
        let mut total = 0;
        let fits = |edit: &&Edit| {
            total += letters(edit);
            total <= MOST_LETTERS
        };
        let (batch, rest) =
            edits.split_at(edits.iter().take(MOST_EDITS).take_while(fits).count().max(1));
        batches.push(batch);
        edits = rest;
    }
    batches
}

impl<'a> Screen<'a> {
    /// An edit that does not compile is left out. `None` if the compiler's errors name no edit.
    pub async fn prepare(
        search: &'a Search<'a>,
        batch: &'a [Edit],
    ) -> Result<Option<Self>, Unrunnable> {
        let mut edits: Vec<(usize, &Edit)> = batch.iter().enumerate().collect();
        for _ in 0..MOST_COMPILATIONS {
            let (source, schema) = program(search, &edits);
            search.spend(search.compilation());
            let runnable = Runnable::Source(source.clone());
            let errors =
                match search.toolchain.prepare(&runnable, search.wrong.limits.megabytes).await {
                    Err(Unrunnable::DoesNotCompile(errors)) => errors,
                    runner => {
                        let in_schema = schema.map(|schema| schema.edits).unwrap_or_default();
                        return Ok(Some(Self { search, batch, runner: runner?, in_schema }));
                    }
                };
            let lines = lines_with_errors(&errors, &source).into_iter();
            let refused: Vec<usize> =
                lines.filter_map(|line| schema.as_ref()?.edit_on(line)).collect();
            if refused.is_empty() {
                break;
            }
            edits.retain(|(place, _)| !refused.contains(place));
        }
        Ok(None)
    }

    /// Of the edits at those places, the ones that pass all the boards, or cannot be screened.
    pub async fn survivors(
        &self,
        mut places: Vec<usize>,
        boards: &[Position],
    ) -> Result<Vec<usize>, Unrunnable> {
        let Search { syntax, .. } = self.search;
        let unscreened: Vec<usize> =
            places.extract_if(.., |place| !can_screen(self.search, &self.batch[*place])).collect();
        let mut passed = match syntax.language {
            C | Cpp => self.run_each(places, boards).await?,
            _ => self.run_together(&places, boards).await?,
        };
        passed.extend(unscreened);
        Ok(passed)
    }

    async fn run_each(
        &self,
        places: Vec<usize>,
        boards: &[Position],
    ) -> Result<Vec<usize>, Unrunnable> {
        let boards: Vec<_> = boards.iter().map(ScreeningBoard::of).collect();
        let passes = async |place: usize| {
            let Some(number) = self.number_of(place) else { return Ok(None) };
            for ScreeningBoard { text, answer, fuel } in &boards {
                let allowance = self.search.wrong.limits.time / 16 + time_to_burn(*fuel, C);
                let ran = self.run(format!("{number} {fuel}\n{text}"), allowance).await?;
                if !ran.is_some_and(|ran| ran.exit == Exit::Success && ran.output.trim() == answer)
                {
                    return Ok(None);
                }
            }
            Ok::<_, Unrunnable>(Some(place))
        };
        let results = stream::iter(places).map(passes).buffered(self.runner.at_once());
        results.collect::<Vec<_>>().await.into_iter().filter_map(Result::transpose).collect()
    }

    async fn run_together(
        &self,
        places: &[usize],
        boards: &[Position],
    ) -> Result<Vec<usize>, Unrunnable> {
        let language = self.search.syntax.language;
        let line = |board: ScreeningBoard| {
            format!("{};{};{}\n", board.answer, board.fuel, board.text.replace('\n', ";"))
        };
        let head = boards.iter().map(ScreeningBoard::of).map(line).collect::<String>() + "\n";
        let allowance =
            Duration::from_secs(2) + 10 * time_to_burn(fuel::for_board(&boards[0]), language);
        let edits: Vec<(usize, String)> =
            places.iter().filter_map(|&place| Some((place, self.line_for(place)?))).collect();
        let passing = async |mut rest: &[(usize, String)]| {
            let mut passed = Vec::new();
            while !rest.is_empty() {
                let input = rest.iter().fold(head.clone(), |input, (_, line)| input + line + "\n");
                let Some(ran) = self.run(input, allowance).await? else { break };
                let results: Vec<char> =
                    ran.output.chars().filter(|mark| "+-".contains(*mark)).collect();
                passed.extend(
                    rest.iter()
                        .zip(&results)
                        .filter(|(_, mark)| **mark == '+')
                        .map(|((place, _), _)| *place),
                );
                // The first that has no result took the whole run down with it.
                rest = rest.get(results.len() + 1..).unwrap_or_default();
            }
            Ok::<_, Unrunnable>(passed)
        };
        let results =
            stream::iter(edits.chunks(EDITS_A_RUN)).map(passing).buffered(self.runner.at_once());
        let passed: Result<Vec<_>, _> = results.collect::<Vec<_>>().await.into_iter().collect();
        Ok(passed?.concat())
    }

    fn number_of(&self, place: usize) -> Option<usize> {
        self.in_schema.iter().position(|&own| own == place)
    }

    fn line_for(&self, place: usize) -> Option<String> {
        let Syntax { code, language, .. } = *self.search.syntax;
        let edited = match language {
            Java => return self.number_of(place).map(|number| number.to_string()),
            JavaScript => fuel::metered(&self.batch[place].apply(code), language, "burnFuel();"),
            _ => self.batch[place].apply(code),
        };
        serde_json::to_string(&edited).ok()
    }

    /// `None` once the search's time is up.
    async fn run(
        &self,
        input: String,
        allowance: Duration,
    ) -> Result<Option<RunOutput>, Unrunnable> {
        if !self.search.has_time() {
            return Ok(None);
        }
        let ran = self.runner.run(input, allowance).await?;
        self.search.spend(if ran.exit == Exit::OutOfTime { allowance } else { ran.cpu } + OVERHEAD);
        Ok(Some(ran))
    }
}

struct ScreeningBoard {
    text: String,
    answer: String,
    fuel: usize,
}

impl ScreeningBoard {
    fn of(board: &Position) -> Self {
        let answer = greedy_end(board).seconds.to_string();
        Self { text: board_text(board), answer, fuel: fuel::for_board(board) }
    }
}

fn time_to_burn(fuel: usize, language: SourceLanguage) -> Duration {
    Duration::from_nanos(fuel as u64 * if language == Python { 1000 } else { 100 })
}

/// What is compiled for those edits, with its schema if it is one.
fn program(search: &Search, edits: &[(usize, &Edit)]) -> (Source, Option<Schema>) {
    let source = search.source();
    let language = source.language;
    if matches!(language, Python | JavaScript) {
        return (source.helper(if language == Python { PYTHON } else { JAVASCRIPT }), None);
    }
    let schema = Schema::of(search.syntax, edits, if language == Java { "" } else { C_PRELUDE });
    let mut program = source.with_code(match language {
        Java => {
            let code = schema.code.replace("System.exit(", "BabySharkEdit.exit(");
            fuel::metered(&code, language, "BabySharkEdit.burnFuel();")
                + &JAVA.replace("\"Main\"", &format!("{}.class.getName()", source.main_class()))
        }
        _ => {
            let code = schema.code.replace("freopen(", "baby_shark_ignore(");
            fuel::metered(&code, language, "baby_shark_burn_fuel();")
        }
    });
    if language == Java {
        program.notes = vec![Note::MainClass("BabySharkScreen".into())];
    }
    (program, Some(schema))
}
