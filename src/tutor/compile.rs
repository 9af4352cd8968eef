//! From a source file to a program, with the tools on PATH.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::program::{Ended, Limits, Program};
use crate::{ReadError, storage::Input};

#[derive(Clone, Debug)]
pub enum Submission {
    Source(PathBuf),
    /// A program and its arguments, run without a shell.
    Command(Vec<OsString>),
}

#[derive(Debug)]
pub enum Unrunnable {
    Unreadable(ReadError),
    UnknownLanguage(PathBuf),
    /// None of these is on PATH.
    Missing(Vec<String>),
    /// With the compiler's own text.
    DoesNotCompile(String),
    System(io::Error),
}

impl From<io::Error> for Unrunnable {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

#[derive(Clone, Copy)]
enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

fn language(path: &Path) -> Option<Language> {
    Some(match &*path.extension()?.to_str()?.to_lowercase() {
        "py" => Language::Python,
        "c" => Language::C,
        "cpp" | "cc" | "cxx" => Language::Cpp,
        "java" => Language::Java,
        "js" => Language::JavaScript,
        "rs" => Language::Rust,
        _ => return None,
    })
}

pub fn is_source_file(path: &Path) -> bool {
    language(path).is_some()
}

struct Workbench<'a> {
    folder: &'a Path,
    source: String,
    wanted: &'a dyn Fn() -> bool,
}

impl Submission {
    /// Builds in `folder`, which has to outlive the program.
    pub(super) fn prepare(
        &self,
        folder: &Path,
        limits: Limits,
        wanted: &dyn Fn() -> bool,
    ) -> Result<Program, Unrunnable> {
        let path = match self {
            Self::Command(command) => {
                return Ok(Program { command: command.clone(), folder: None });
            }
            Self::Source(path) => path,
        };
        let source = Input::file(path)
            .and_then(|input| input.into_text())
            .map_err(Unrunnable::Unreadable)?;
        let bench = Workbench { folder, source, wanted };
        let built = || vec![folder.join("solution.exe").into_os_string()];
        let command = match language(path)
            .ok_or_else(|| Unrunnable::UnknownLanguage(path.clone()))?
        {
            Language::Python => bench.python()?,
            Language::Java => bench.java(limits)?,
            Language::JavaScript => bench
                .build("solution.js", &["node", "nodejs"], "--check solution.js")
                .map(|(node, _)| words(&node, "solution.js"))?,
            Language::C => bench
                .build("solution.c", &["cc", "gcc", "clang"], "-O2 -o solution.exe solution.c -lm")
                .map(|_| built())?,
            Language::Cpp => {
                let flags = "-O2 -std=gnu++17 -o solution.exe solution.cpp";
                bench.build("solution.cpp", &["c++", "g++", "clang++"], flags).map(|_| built())?
            }
            Language::Rust => bench
                .build("solution.rs", &["rustc"], "-O --edition 2021 -o solution.exe solution.rs")
                .map(|_| built())?,
        };
        Ok(Program { command, folder: Some(folder.into()) })
    }
}

fn words(tool: &str, arguments: &str) -> Vec<OsString> {
    [tool].into_iter().chain(arguments.split(' ')).map(OsString::from).collect()
}

impl Workbench<'_> {
    /// Saves the source under that name, in UTF-8, and runs the first of the tools that exists.
    /// Gives the tool and what it printed.
    fn build(
        &self,
        name: &str,
        tools: &[&str],
        arguments: &str,
    ) -> Result<(String, String), Unrunnable> {
        fs::write(self.folder.join(name), &self.source)?;
        let generous = Limits { time: Duration::from_secs(120), megabytes: 4096 };
        for tool in tools {
            let compiler =
                Program { command: words(tool, arguments), folder: Some(self.folder.into()) };
            match compiler.run("", generous, self.wanted) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(error.into()),
                Ok(Ended { status: Ok(status), output, .. }) if status.success() => {
                    return Ok((tool.to_string(), output));
                }
                Ok(Ended { output, errors, .. }) => {
                    return Err(Unrunnable::DoesNotCompile((errors + &output).trim().into()));
                }
            }
        }
        Err(Unrunnable::Missing(tools.iter().map(ToString::to_string).collect()))
    }

    /// Also asks where the interpreter really is: a version manager's wrapper can take longer to
    /// start than a solution takes to run.
    fn python(&self) -> Result<Vec<OsString>, Unrunnable> {
        let script = "import sys\nsys.tracebacklimit = 0\n\
            compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')\nprint(sys.executable)";
        fs::write(self.folder.join("prepare.py"), script)?;
        let (_, interpreter) =
            self.build("solution.py", &["python3", "python", "py"], "prepare.py")?;
        Ok(words(interpreter.trim(), "solution.py"))
    }

    fn java(&self, limits: Limits) -> Result<Vec<OsString>, Unrunnable> {
        let build = |name: &str| {
            self.build(name, &["javac"], &format!("-encoding UTF-8 -nowarn -d classes {name}"))
        };
        // A public class has to be in a file of its name, and the error says which, in any language.
        let wanted_name = |errors: &str| {
            let mut words = errors.split(|c: char| !c.is_alphanumeric() && !"_$.".contains(c));
            let name = words
                .find_map(|word| {
                    word.split_once(".java").filter(|(name, _)| !["", "Main"].contains(name))
                })?
                .0;
            Some(format!("{name}.java"))
        };
        match build("Main.java") {
            Err(Unrunnable::DoesNotCompile(errors)) if let Some(name) = wanted_name(&errors) => {
                build(&name)?
            }
            built => built?,
        };
        let classes = self.folder.join("classes");
        let main = main_classes(&classes, "")
            .into_iter()
            .min_by_key(|name| (!name.ends_with("Main"), name.len()));
        let heap = (limits.megabytes * 3 / 4).max(16);
        let flags = format!(
            "-Xmx{heap}m -Xss64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp classes"
        );
        Ok(words("java", &format!("{flags} {}", main.as_deref().unwrap_or("Main"))))
    }
}

/// The full names of the classes under `folder` that mention a `main` of the right type.
fn main_classes(folder: &Path, package: &str) -> Vec<String> {
    let holds = |bytes: &[u8], text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
    let within = |path: PathBuf| {
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        match fs::read(&path) {
            Ok(class)
                if holds(&class, b"\0\x04main") && holds(&class, b"([Ljava/lang/String;)V") =>
            {
                vec![name]
            }
            Ok(_) => Vec::new(),
            Err(_) => main_classes(&path, &format!("{name}.")),
        }
    };
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|entry| within(entry.path()))
        .collect()
}
