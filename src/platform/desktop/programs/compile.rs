//! From a source file to a program, with the tools on PATH.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use super::program::Program;
use crate::tutor::{Exit, Limits, Ran, Source, SourceLanguage, Unrunnable};

struct Workbench<'a> {
    folder: &'a Path,
    source: &'a str,
}

/// Builds in `folder`, which has to outlive the program.
pub async fn build(source: &Source, folder: &Path, megabytes: u64) -> Result<Program, Unrunnable> {
    let bench = Workbench { folder, source: &source.code };
    let command = match source.language {
        SourceLanguage::Kotlin | SourceLanguage::Go => {
            return Err(Unrunnable::UnknownLanguage(source.name.clone()));
        }
        SourceLanguage::Python => bench.python().await?,
        SourceLanguage::Java => bench.java(megabytes).await?,
        SourceLanguage::JavaScript => {
            let (node, _) =
                bench.build("solution.js", &["node", "nodejs"], "--check solution.js").await?;
            words(&node, "solution.js")
        }
        SourceLanguage::C => {
            let flags = "-O2 -o solution.exe solution.c -lm";
            bench.native("solution.c", &["cc", "gcc", "clang"], flags).await?
        }
        SourceLanguage::Cpp => {
            let flags = "-O2 -std=gnu++17 -o solution.exe solution.cpp";
            bench.native("solution.cpp", &["c++", "g++", "clang++"], flags).await?
        }
        SourceLanguage::Rust => {
            bench
                .native("solution.rs", &["rustc"], "-O --edition 2021 -o solution.exe solution.rs")
                .await?
        }
    };
    Ok(Program { command, folder: Some(folder.into()) })
}

fn words(tool: &str, arguments: &str) -> Vec<OsString> {
    [tool].into_iter().chain(arguments.split(' ')).map(OsString::from).collect()
}

impl Workbench<'_> {
    /// Saves the source under that name, in UTF-8, and runs the first of the tools that exists.
    /// Gives the tool and what it printed.
    async fn build(
        &self,
        name: &str,
        tools: &[&str],
        arguments: &str,
    ) -> Result<(String, String), Unrunnable> {
        fs::write(self.folder.join(name), self.source)?;
        let generous = Limits { time: Duration::from_secs(120), megabytes: 4096 };
        for tool in tools {
            let compiler =
                Program { command: words(tool, arguments), folder: Some(self.folder.into()) };
            match compiler.run("", generous).await {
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

    async fn native(
        &self,
        name: &str,
        tools: &[&str],
        flags: &str,
    ) -> Result<Vec<OsString>, Unrunnable> {
        self.build(name, tools, flags).await?;
        Ok(vec![self.folder.join("solution.exe").into_os_string()])
    }

    /// Also asks where the interpreter really is: a version manager's wrapper can take longer to
    /// start than a solution takes to run.
    async fn python(&self) -> Result<Vec<OsString>, Unrunnable> {
        let script = "import sys\nsys.tracebacklimit = 0\n\
            compile(open('solution.py', 'rb').read(), 'solution.py', 'exec')\nprint(sys.executable)";
        fs::write(self.folder.join("prepare.py"), script)?;
        let (_, interpreter) =
            self.build("solution.py", &["python3", "python", "py"], "prepare.py").await?;
        Ok(words(interpreter.trim(), "solution.py"))
    }

    async fn java(&self, megabytes: u64) -> Result<Vec<OsString>, Unrunnable> {
        let build = async |name: &str| {
            self.build(name, &["javac"], &format!("-encoding UTF-8 -nowarn -d classes {name}"))
                .await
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
        match build("Main.java").await {
            Err(Unrunnable::DoesNotCompile(errors)) if let Some(name) = wanted_name(&errors) => {
                build(&name).await?
            }
            built => built?,
        };
        let classes = self.folder.join("classes");
        let main = main_classes(&classes, "")
            .into_iter()
            .min_by_key(|name| (!name.ends_with("Main"), name.len()));
        let heap = (megabytes * 3 / 4).max(16);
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
