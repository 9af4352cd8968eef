//! From a source file to a program, with the tools on PATH.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{batch, program::Program};
use crate::tutor::{Exit, Limits, Ran, Source, SourceLanguage, Unrunnable};

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(120), megabytes: 4096 };
/// Messages in English, which `Complaint` reads; and a Go that fetches nothing and needs no C.
const COMPILER_VARIABLES: &[(&str, &str)] = &[
    ("LANGUAGE", "en"),
    ("LC_MESSAGES", "C"),
    ("GO111MODULE", "off"),
    ("GOTOOLCHAIN", "local"),
    ("CGO_ENABLED", "0"),
];
const C_FLAGS: &str = "-O2 -w -DONLINE_JUDGE -DBOJ -o solution.exe";
/// A quick start, and no files outside the working folder.
const JVM_FLAGS: &str =
    "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Djava.io.tmpdir=.";

const JAVA_BATCH: &str = "baby_shark_judge.Batch";

type Words = Vec<OsString>;

pub struct Commands {
    /// Runs it in any folder that has its [`scripts`].
    pub run: Words,
    /// For [`batch::run`].
    pub batch: Option<Words>,
}

struct Workbench<'a> {
    folder: &'a Path,
    file: String,
}

/// Builds in `folder`, which has to outlive the program.
pub async fn build(source: &Source, folder: &Path, megabytes: u64) -> Result<Commands, Unrunnable> {
    let bench = Workbench { folder, file: source.file_name() };
    fs::write(folder.join(&bench.file), &source.code)?;
    for (name, text) in scripts(source) {
        fs::write(folder.join(name), text)?;
    }
    let run = match source.language {
        SourceLanguage::Python => return bench.python().await,
        SourceLanguage::Java => return bench.java(megabytes).await,
        SourceLanguage::Kotlin => bench.kotlin(megabytes).await,
        SourceLanguage::JavaScript => {
            let (node, _) = bench.build(&["node", "nodejs"], "--check solution.js").await?;
            Ok(words(&node, "solution.js"))
        }
        SourceLanguage::C => {
            let flags = format!("{C_FLAGS} -std=gnu11 solution.c -lm");
            bench.native(&["cc", "gcc", "clang"], &flags).await
        }
        SourceLanguage::Cpp => bench.cpp().await,
        SourceLanguage::Go => bench.native(&["go"], "build -o solution.exe solution.go").await,
        SourceLanguage::Rust => {
            bench.native(&["rustc"], "-O --edition 2021 -o solution.exe solution.rs").await
        }
    };
    Ok(Commands { run: run?, batch: None })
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

fn words(tool: &str, arguments: &str) -> Words {
    [tool].into_iter().chain(arguments.split(' ')).map(OsString::from).collect()
}

fn java(megabytes: u64) -> Words {
    let heap = (megabytes * 3 / 4).max(16);
    let judge = "-Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";
    words("java", &format!("-Xmx{heap}m -Xss64m {JVM_FLAGS} {judge}"))
}

/// For a compiler that itself runs on Java.
fn compiler_jvm_flags() -> String {
    let flags = JVM_FLAGS.split(' ').chain(["-Duser.language=en", "-Dfile.encoding=UTF-8"]);
    flags.map(|flag| format!("-J{flag}")).collect::<Vec<_>>().join(" ")
}

impl Workbench<'_> {
    /// Runs the first of the tools that exists. Gives the tool and what it printed.
    async fn build(&self, tools: &[&str], arguments: &str) -> Result<(String, String), Unrunnable> {
        for tool in tools {
            let compiler = Program {
                command: &words(tool, arguments),
                folder: Some(self.folder),
                variables: COMPILER_VARIABLES,
            };
            match compiler.run("", COMPILER_LIMITS).await {
                Err(Unrunnable::Missing(_)) => {}
                Err(other) => return Err(other),
                Ok(Ran { exit: Exit::Success, output, .. }) => {
                    return Ok((tool.to_string(), output));
                }
                Ok(Ran { output, errors, .. }) => {
                    return Err(Unrunnable::DoesNotCompile((errors + &output).trim().into()));
                }
            }
        }
        Err(Unrunnable::Missing(tools.iter().map(ToString::to_string).collect()))
    }

    async fn native(&self, tools: &[&str], flags: &str) -> Result<Words, Unrunnable> {
        self.build(tools, flags).await?;
        Ok(vec![self.folder.join("solution.exe").into_os_string()])
    }

    /// Each standard refuses some code of the other. The older is the commoner, and the quicker.
    async fn cpp(&self) -> Result<Words, Unrunnable> {
        let build = async |standard: u8| {
            let flags = format!("{C_FLAGS} -std=gnu++{standard} solution.cpp");
            self.native(&["c++", "g++", "clang++"], &flags).await
        };
        let older = match build(17).await {
            Err(Unrunnable::DoesNotCompile(errors)) => errors,
            built => return built,
        };
        let newer = match build(20).await {
            Err(Unrunnable::DoesNotCompile(errors)) => errors,
            built => return built,
        };
        // It was written for the one that finds less fault, if the compiler knows that one at all.
        let faults =
            |errors: &String| (!errors.contains(&self.file), errors.matches("error: ").count());
        Err(Unrunnable::DoesNotCompile(std::cmp::min_by_key(older, newer, faults)))
    }

    /// Also asks where the interpreter really is: a version manager's wrapper can take longer to
    /// start than a solution takes to run.
    async fn python(&self) -> Result<Commands, Unrunnable> {
        let script = "import sys\nsys.tracebacklimit = 0\n\
            compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')\nprint(sys.executable)";
        fs::write(self.folder.join("prepare.py"), script)?;
        let (_, interpreter) =
            self.build(&["python3", "python", "py"], "-X utf8 prepare.py").await?;
        let path = self.folder.join("batch.py");
        fs::write(&path, batch::PYTHON)?;
        let mut batch = words(interpreter.trim(), "-X utf8");
        batch.push(path.into());
        let run = words(interpreter.trim(), "-X utf8 solution.py");
        Ok(Commands { run, batch: cfg!(unix).then_some(batch) })
    }

    async fn java(&self, megabytes: u64) -> Result<Commands, Unrunnable> {
        fs::create_dir(self.folder.join("judge"))?;
        fs::write(self.folder.join("judge/Batch.java"), batch::JAVA)?;
        let flags = compiler_jvm_flags();
        let flags =
            format!("{flags} -encoding UTF-8 -nowarn -d classes {} judge/Batch.java", self.file);
        self.build(&["javac"], &flags).await?;
        let folder = self.folder.join("classes");
        let mut classes = classes_in(&folder, "");
        classes.retain(|(name, _)| name != JAVA_BATCH);
        let mains =
            classes.iter().filter(|(_, file)| has_main(file)).map(|(name, _)| name.as_str());
        let main = mains.min_by_key(|name| (!name.ends_with("Main"), name.len())).unwrap_or("Main");
        // The working folder too, for a program that reads the board as a resource.
        let path = std::env::join_paths([&folder, Path::new(".")])
            .map_err(|error| Unrunnable::System(error.to_string()))?;
        let mut run = java(megabytes);
        run.extend(["-cp".into(), path]);
        let mut batch = run.clone();
        batch.extend([JAVA_BATCH.into(), folder.into(), main.into()]);
        run.push(main.into());
        let is_isolated = classes.iter().all(|(_, file)| batch::keeps_to_itself(file));
        Ok(Commands { run, batch: is_isolated.then_some(batch) })
    }

    async fn kotlin(&self, megabytes: u64) -> Result<Words, Unrunnable> {
        let flags = compiler_jvm_flags();
        let flags = format!("{flags} -nowarn -include-runtime -d solution.jar solution.kt");
        let tools: &[&str] =
            if cfg!(windows) { &["kotlinc.bat", "kotlinc.cmd"] } else { &["kotlinc"] };
        self.build(tools, &flags).await?;
        let mut command = java(megabytes);
        command.extend(["-jar".into(), self.folder.join("solution.jar").into()]);
        Ok(command)
    }
}

/// The classes under `folder`, each with its full name.
fn classes_in(folder: &Path, package: &str) -> Vec<(String, PathBuf)> {
    let within = |path: PathBuf| {
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        if path.is_dir() { classes_in(&path, &format!("{name}.")) } else { vec![(name, path)] }
    };
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|entry| within(entry.path()))
        .collect()
}

/// Whether it mentions a `main` of the right type.
fn has_main(class: &Path) -> bool {
    let bytes = fs::read(class).unwrap_or_default();
    let holds = |text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
    holds(b"\0\x04main") && holds(b"([Ljava/lang/String;)V")
}
