//! A person's solution in a sandbox. `web/src/check/programs.js` is the other side.

use std::time::Duration;

use futures_util::FutureExt;
use wasm_bindgen::prelude::*;

use crate::{
    jobs::{CheckEvent, CheckSolution},
    judge::{
        CheckProgress, CheckStage, LocalFuture, RunOutput, Runnable, Solution, SourceLanguage,
        Toolchain, Unrunnable,
    },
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
    async fn compile(
        code: &str,
        standard: u8,
        input_files: Vec<String>,
        megabytes: f64,
    ) -> Result<JsValue, JsValue>;

    /// What the compiler said of a program.
    fn warnings(program: &JsValue) -> String;

    /// Gives a [`RunOutput`] in JSON.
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

pub async fn check(task: CheckSolution, emit: fn(CheckEvent)) {
    let language = task.language;
    let ending = task.judge(&BrowserTools(emit), &emit).await;
    rest();
    if let Err(why) = ending {
        emit(CheckEvent::unrunnable(&why, language));
    }
}

/// With what is told of their download.
struct BrowserTools(fn(CheckEvent));

impl BrowserTools {
    async fn load(&self, language: SourceLanguage) -> Result<(), Unrunnable> {
        if !can_run(language.extension()) {
            return Err(Unrunnable::NeedsTheDesktop(language));
        }
        let emit = self.0;
        let progress = Closure::<dyn Fn(usize, usize)>::new(move |done, total| {
            emit(CheckEvent::Progress(CheckProgress::at(CheckStage::Downloading, done, total)));
            if done == total {
                emit(CheckEvent::Progress(CheckProgress::at(CheckStage::Compiling, 0, 1)));
            }
        });
        let loaded = load(language.extension(), progress.into_js_value()).await;
        loaded.map(drop).map_err(|_| Unrunnable::NotDownloaded(language))
    }
}

impl Toolchain for BrowserTools {
    fn prepare<'a>(
        &'a self,
        program: &'a Runnable,
        megabytes: u64,
    ) -> LocalFuture<'a, Box<dyn Solution>> {
        let prepared = async move {
            let source = program.source().expect("a request holds a source, not a command");
            self.load(source.language).await?;
            let input_files = source.input_files.clone();
            let compiled = compile(&source.code, source.standard(), input_files, megabytes as f64);
            let program = in_the_sandbox(compiled).await?;
            match program.as_string() {
                Some(errors) => Err(Unrunnable::DoesNotCompile(errors)),
                None => Ok(Box::new(Program { warnings: warnings(&program), program })
                    as Box<dyn Solution>),
            }
        };
        prepared.boxed_local()
    }

    fn is_a_browser(&self) -> bool {
        true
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

struct Program {
    program: JsValue,
    warnings: String,
}

impl Solution for Program {
    fn run(&self, input: String, allowance: Duration) -> LocalFuture<'_, RunOutput> {
        let ran = async move {
            let milliseconds = allowance.as_secs_f64() * 1e3;
            let running = run(
                &self.program,
                &input,
                milliseconds,
                RunOutput::KEPT_BYTES,
                RunOutput::MOST_BYTES,
            );
            let json = in_the_sandbox(running).await?.as_string().unwrap_or_default();
            serde_json::from_str(&json).map_err(|error| Unrunnable::System(error.to_string()))
        };
        ran.boxed_local()
    }

    fn warnings(&self) -> &str {
        &self.warnings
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
