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
pub async fn build(build_folder: &BuildFolder<'_>, megabytes: u64) -> Result<Built, Unrunnable> {
    for (name, text) in files(build_folder.source) {
        build_folder.write(&name, &text)?;
    }
    match build_folder.source.language {
        SourceLanguage::Python => python(build_folder).await,
        SourceLanguage::Java => jvm::java(build_folder, megabytes).await,
        SourceLanguage::Kotlin => jvm::kotlin(build_folder, megabytes).await,
        SourceLanguage::JavaScript => javascript(build_folder).await,
        SourceLanguage::C => c::plain(build_folder).await,
        SourceLanguage::Cpp => c::plus_plus(build_folder).await,
        SourceLanguage::Go => go(build_folder).await,
        SourceLanguage::Rust => {
            let flags = "-O --edition 2021 -o solution.exe";
            build_folder.write("judge/trial.rs", "fn main() {}")?;
            build_folder
                .build_native(&[BuildRecipe::native("rustc", flags, build_folder.source)])
                .await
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
async fn python(build_folder: &BuildFolder<'_>) -> Result<Built, Unrunnable> {
    build_folder.write("judge/prepare.py", PREPARE_PYTHON)?;
    build_folder.write("judge/batch.py", batch::PYTHON)?;
    let file = build_folder.source.file_name();
    let prepare = format!("-X utf8 judge/prepare.py {file}");
    let recipes =
        ["python3", "python", "py"].map(|tool| BuildRecipe::new(tool, &prepare, "-X utf8 -c pass"));
    let (tool, mut built) = build_folder.build(&recipes).await?;
    let interpreter = fs::read_to_string(build_folder.folder.join("interpreter")).unwrap_or(tool);
    built.reads.extend(confine::files_of(Path::new(&interpreter)));
    let mut batch = words(&interpreter, "-X utf8");
    batch.extend([build_folder.folder.join("judge/batch.py").into(), file.clone().into()]);
    let run = words(&interpreter, &format!("-X utf8 {file}"));
    Ok(Built { run, batch: cfg!(unix).then_some(batch), ..built })
}

async fn javascript(build_folder: &BuildFolder<'_>) -> Result<Built, Unrunnable> {
    let file = build_folder.source.file_name();
    let check = format!("--check {file}");
    let recipes = ["node", "nodejs"].map(|tool| BuildRecipe::new(tool, &check, "--version"));
    let (tool, built) = build_folder.build(&recipes).await?;
    let mut run = CommandLine::new();
    if cfg!(unix) {
        run.extend(["/bin/sh", "-c", DEEP_NODE].map(Into::into));
    }
    run.extend(words(tool, &file));
    Ok(Built { run, ..built })
}

/// Go grows its stacks by itself.
async fn go(build_folder: &BuildFolder<'_>) -> Result<Built, Unrunnable> {
    let arguments = format!("build -o solution.exe {}", build_folder.source.file_name());
    let mut recipe = BuildRecipe::new("go", &arguments, "version");
    recipe.add_companions(build_folder.source);
    // So that it fetches nothing and needs no C.
    recipe.set([("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("CGO_ENABLED", "0")]);
    // Without the person's cache it would build its whole library for each program.
    let usual = BaseDirs::new().map(|folders| folders.cache_dir().join("go-build"));
    let cache = env::var_os("GOCACHE").map(PathBuf::from).or(usual);
    let cache = cache.filter(|cache| cache.is_absolute() && fs::create_dir_all(cache).is_ok());
    let cache = cache.unwrap_or_else(|| build_folder.folder.join("cache"));
    recipe.set([("GOCACHE".into(), cache.to_string_lossy())]);
    recipe.writes.push(cache);
    let (_, built) = build_folder.build(&[recipe]).await?;
    Ok(Built { run: vec![build_folder.executable().into()], ..built })
}
