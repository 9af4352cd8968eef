//! From a source file to a program, with the person's own tools.

mod build_folder;
mod c;
mod jvm;
mod stack;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use directories::BaseDirs;

use super::{batch, confine};
use crate::judge::{Source, SourceLanguage, Unrunnable};
pub use build_folder::BuildFolder;
use build_folder::{BuildRecipe, CommandLine, words};

const PREPARE_PYTHON: &str = include_str!("../../../../../assets/judge/prepare.py");
/// The original judge's 64 MB of stack, as near as macOS allows. Node's own limit stays under it.
const DEEP_NODE: &str =
    r#"ulimit -s 65520 2>/dev/null && exec "$0" --stack-size=64000 "$@"; exec "$0" "$@""#;

/// A program that is ready.
#[derive(Default)]
pub struct Built {
    /// Runs it in any folder that has its [`scripts`].
    pub run: CommandLine,
    /// For [`batch::run`].
    pub batch: Option<CommandLine>,
    /// The files of its interpreter, or of its compiler's libraries.
    pub reads: Vec<PathBuf>,
    pub warnings: String,
}

/// The build folder has to outlive the program.
pub async fn build(work_dir: &BuildFolder<'_>, megabytes: u64) -> Result<Built, Unrunnable> {
    for (name, text) in files(work_dir.source) {
        work_dir.write(&name, &text)?;
    }
    match work_dir.source.language {
        SourceLanguage::Python => python(work_dir).await,
        SourceLanguage::Java => jvm::java(work_dir, megabytes).await,
        SourceLanguage::Kotlin => jvm::kotlin(work_dir, megabytes).await,
        SourceLanguage::JavaScript => javascript(work_dir).await,
        SourceLanguage::C => c::plain(work_dir).await,
        SourceLanguage::Cpp => c::plus_plus(work_dir).await,
        SourceLanguage::Go => go(work_dir).await,
        SourceLanguage::Rust => {
            let arguments = "-O --edition 2021 -o solution.exe solution.rs";
            work_dir.write("trial.rs", "fn main() {}")?;
            work_dir.build_native(&[BuildRecipe::native("rustc", arguments)]).await
        }
    }
}

/// The names and texts of what an interpreter reads. A script may look for the board beside itself.
pub fn scripts(source: &Source) -> Vec<(String, String)> {
    use SourceLanguage::*;
    match source.language {
        Python | JavaScript => files(source),
        C | Cpp | Java | Kotlin | Go | Rust => Vec::new(),
    }
}

fn files(source: &Source) -> Vec<(String, String)> {
    let companions = source.companions.iter().map(|file| (file.path.clone(), file.text.clone()));
    let mut files: Vec<_> = companions.chain([(source.file_name(), source.code.clone())]).collect();
    if source.language == SourceLanguage::JavaScript {
        let kind = if source.is_module() { "module" } else { "commonjs" };
        files.push(("package.json".into(), format!(r#"{{"type": "{kind}"}}"#)));
    }
    files
}

/// Also asks where the interpreter really is: a version manager's wrapper can take longer to start
/// than a solution takes to run.
async fn python(work_dir: &BuildFolder<'_>) -> Result<Built, Unrunnable> {
    work_dir.write("prepare.py", PREPARE_PYTHON)?;
    work_dir.write("batch.py", batch::PYTHON)?;
    let recipes = ["python3", "python", "py"]
        .map(|tool| BuildRecipe::new(tool, "-X utf8 prepare.py", "-X utf8 -c pass"));
    let (tool, mut built) = work_dir.build(&recipes).await?;
    let interpreter = fs::read_to_string(work_dir.folder.join("interpreter")).unwrap_or(tool);
    built.reads.extend(confine::files_of(Path::new(&interpreter)));
    let mut batch = words(&interpreter, "-X utf8");
    batch.push(work_dir.folder.join("batch.py").into());
    let run = words(&interpreter, "-X utf8 solution.py");
    Ok(Built { run, batch: cfg!(unix).then_some(batch), ..built })
}

async fn javascript(work_dir: &BuildFolder<'_>) -> Result<Built, Unrunnable> {
    let recipes =
        ["node", "nodejs"].map(|tool| BuildRecipe::new(tool, "--check solution.js", "--version"));
    let (tool, built) = work_dir.build(&recipes).await?;
    let mut run = CommandLine::new();
    if cfg!(unix) {
        run.extend(["/bin/sh", "-c", DEEP_NODE].map(Into::into));
    }
    run.extend(words(tool, "solution.js"));
    Ok(Built { run, ..built })
}

/// Go grows its stacks by itself.
async fn go(work_dir: &BuildFolder<'_>) -> Result<Built, Unrunnable> {
    let mut recipe = BuildRecipe::new("go", "build -o solution.exe solution.go", "version");
    recipe.add_companions(work_dir.source);
    // So that it fetches nothing and needs no C.
    recipe.set([("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("CGO_ENABLED", "0")]);
    // Without the person's cache it would build its whole library for each program.
    let usual = BaseDirs::new().map(|folders| folders.cache_dir().join("go-build"));
    let cache = env::var_os("GOCACHE").map(PathBuf::from).or(usual);
    let cache = cache.filter(|cache| cache.is_absolute() && fs::create_dir_all(cache).is_ok());
    let cache = cache.unwrap_or_else(|| work_dir.folder.join("cache"));
    recipe.set([("GOCACHE".into(), cache.to_string_lossy())]);
    recipe.writes.push(cache);
    let (_, built) = work_dir.build(&[recipe]).await?;
    Ok(Built { run: vec![work_dir.executable().into()], ..built })
}
