//! A person's solution in a sandbox. `web/src/check/programs.js` is the other side.

use std::time::Duration;

use futures_util::FutureExt;
use wasm_bindgen::prelude::*;

use crate::{
    tutor::{
        CheckProgress, CheckStage, Later, Ran, Solution, SourceLanguage, Submission, Toolchain,
        Unrunnable,
    },
    words::Words,
    work::{CheckNews, CheckSolution},
};

#[wasm_bindgen(js_namespace = babySharkPrograms)]
extern "C" {
    #[wasm_bindgen(js_name = canRun)]
    fn can_run(language: &str) -> bool;

    /// `progress` gets the bytes that have come, and the bytes in all.
    #[wasm_bindgen(catch)]
    async fn load(language: &str, progress: JsValue) -> Result<JsValue, JsValue>;

    /// Gives a program, or else the compiler's errors as a string.
    #[wasm_bindgen(catch)]
    async fn compile(code: &str, megabytes: f64) -> Result<JsValue, JsValue>;

    /// Gives a [`Ran`] in JSON.
    #[wasm_bindgen(catch)]
    async fn run(
        program: &JsValue,
        input: &str,
        milliseconds: f64,
        kept_bytes: usize,
        most_bytes: usize,
    ) -> Result<JsValue, JsValue>;

    /// Ends whatever is being compiled or run.
    fn interrupt();

    /// The check is over.
    fn rest();
}

pub async fn check(task: CheckSolution, emit: fn(CheckNews)) {
    let words = Words(task.language);
    let language = task.source.language;
    let progress = Closure::<dyn Fn(usize, usize)>::new(move |done, total| {
        emit(CheckNews::Progress(CheckProgress::at(CheckStage::Downloading, done, total)));
    });
    let ending = if !can_run(language.extension()) {
        CheckNews::Unrunnable(words.unrunnable(&Unrunnable::NeedsTheDesktop(language)))
    } else if load(language.extension(), progress.into_js_value()).await.is_err() {
        CheckNews::Unrunnable(words.not_downloaded(language))
    } else {
        CheckNews::ending(task.judge(&LoadedTools, &emit).await, words.0)
    };
    rest();
    emit(ending);
}

/// Those of the language that was loaded last.
struct LoadedTools;

impl Toolchain for LoadedTools {
    fn prepare<'a>(
        &'a self,
        submission: &'a Submission,
        megabytes: u64,
    ) -> Later<'a, Box<dyn Solution>> {
        let prepared = async move {
            let source = submission.source().expect("a request holds a source, not a command");
            let program = in_the_sandbox(compile(&source.code, megabytes as f64)).await?;
            match program.as_string() {
                Some(errors) => Err(Unrunnable::DoesNotCompile(errors)),
                None => Ok(Box::new(Program(program)) as Box<dyn Solution>),
            }
        };
        prepared.boxed_local()
    }

    /// Pyodide takes about 1.5 times as long as CPython. Python's usual limit has room for that,
    /// and twice the limit would hold up the verdict on an endless program beyond 20 s.
    fn slowdown(&self, language: SourceLanguage) -> u32 {
        match language {
            SourceLanguage::C | SourceLanguage::Cpp => 2,
            _ => 1,
        }
    }
}

struct Program(JsValue);

impl Solution for Program {
    fn run(&self, input: String, allowance: Duration) -> Later<'_, Ran> {
        let ran = async move {
            let milliseconds = allowance.as_secs_f64() * 1e3;
            let running = run(&self.0, &input, milliseconds, Ran::KEPT_BYTES, Ran::MOST_BYTES);
            let json = in_the_sandbox(running).await?.as_string().unwrap_or_default();
            serde_json::from_str(&json).map_err(|error| Unrunnable::System(error.to_string()))
        };
        ran.boxed_local()
    }
}

/// A promise goes on when its future is dropped, unless it is told.
async fn in_the_sandbox(
    work: impl Future<Output = Result<JsValue, JsValue>>,
) -> Result<JsValue, Unrunnable> {
    struct InterruptOnDrop;

    impl Drop for InterruptOnDrop {
        fn drop(&mut self) {
            interrupt();
        }
    }

    let unfinished = InterruptOnDrop;
    let result = work.await;
    std::mem::forget(unfinished);
    result.map_err(|error| {
        Unrunnable::System(error.unchecked_into::<js_sys::Error>().message().into())
    })
}
