//! From a source file to a program, with the person's own tools.

mod c;
mod jvm;
mod stack;
mod workbench;

use std::{fs, path::Path};

use super::batch;
use crate::tutor::{Source, SourceLanguage, Unrunnable};
use workbench::{Recipe, Words, Workbench, words};

const PREPARE_PYTHON: &str = include_str!("../../../../../assets/judge/prepare.py");

pub struct Commands {
    /// Runs it in any folder that has its [`scripts`].
    pub run: Words,
    /// For [`batch::run`].
    pub batch: Option<Words>,
}

/// Builds in `folder`, which has to outlive the program.
pub async fn build(source: &Source, folder: &Path, megabytes: u64) -> Result<Commands, Unrunnable> {
    let bench = Workbench { folder, file: source.file_name() };
    bench.write(&bench.file, &source.code)?;
    for (name, text) in scripts(source) {
        bench.write(&name, &text)?;
    }
    let run = match source.language {
        SourceLanguage::Python => return python(&bench).await,
        SourceLanguage::Java => return jvm::java(&bench, megabytes).await,
        SourceLanguage::Kotlin => jvm::kotlin(&bench, megabytes).await?,
        SourceLanguage::JavaScript => javascript(&bench).await?,
        SourceLanguage::C => c::plain(&bench).await?,
        SourceLanguage::Cpp => c::plus_plus(&bench).await?,
        SourceLanguage::Go => go(&bench).await?,
        SourceLanguage::Rust => {
            let arguments = "-O --edition 2021 -o solution.exe solution.rs";
            bench.write("trial.rs", "fn main() {}")?;
            bench.build_native(&[Recipe::native("rustc", arguments)]).await?
        }
    };
    Ok(Commands { run, batch: None })
}

/// The names and texts of what an interpreter reads. A script may look for the board beside itself.
pub fn scripts(source: &Source) -> Vec<(String, String)> {
    let script = (source.file_name(), source.code.clone());
    match source.language {
        SourceLanguage::Python => vec![script],
        SourceLanguage::JavaScript => {
            let is_module = source.code.lines().any(|line| line.starts_with("import "));
            let kind = if is_module { "module" } else { "commonjs" };
            vec![script, ("package.json".into(), format!(r#"{{"type": "{kind}"}}"#))]
        }
        _ => Vec::new(),
    }
}

/// Also asks where the interpreter really is: a version manager's wrapper can take longer to start
/// than a solution takes to run.
async fn python(bench: &Workbench<'_>) -> Result<Commands, Unrunnable> {
    bench.write("prepare.py", PREPARE_PYTHON)?;
    bench.write("batch.py", batch::PYTHON)?;
    let recipes = ["python3", "python", "py"]
        .map(|tool| Recipe::new(tool, "-X utf8 prepare.py", "-X utf8 -c pass"));
    let tool = bench.build(&recipes).await?;
    let interpreter = fs::read_to_string(bench.folder.join("interpreter")).unwrap_or(tool);
    let mut batch = words(&interpreter, "-X utf8");
    batch.push(bench.folder.join("batch.py").into());
    let run = words(&interpreter, "-X utf8 solution.py");
    Ok(Commands { run, batch: cfg!(unix).then_some(batch) })
}

async fn javascript(bench: &Workbench<'_>) -> Result<Words, Unrunnable> {
    let recipes =
        ["node", "nodejs"].map(|tool| Recipe::new(tool, "--check solution.js", "--version"));
    Ok(words(bench.build(&recipes).await?, "solution.js"))
}

/// Go grows its stacks by itself.
async fn go(bench: &Workbench<'_>) -> Result<Words, Unrunnable> {
    let mut recipe = Recipe::new("go", "build -o solution.exe solution.go", "version");
    // So that it fetches nothing and needs no C.
    recipe.set([("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("CGO_ENABLED", "0")]);
    bench.build(&[recipe]).await?;
    Ok(vec![bench.executable().into()])
}
