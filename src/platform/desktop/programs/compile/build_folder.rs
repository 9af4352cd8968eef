//! The folder in which a source is built, by the first of several tools that really works.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Built, stack};
use crate::{
    judge::{Exit, Limits, RunOutput, Source, SourceLanguage, Unrunnable},
    platform::desktop::programs::{
        confine::{self, Access},
        program::Program,
        scratch,
    },
};

const LIMITS: Limits = Limits { time: Duration::from_secs(120), megabytes: 4096 };
const MOST_BYTES: u64 = 1 << 30;
/// `ErrorMessage` reads messages in English, and a confined compiler cannot reach ccache's folder.
const VARIABLES: [(&str, &str); 4] =
    [("LANGUAGE", "en"), ("LC_MESSAGES", "C"), ("VSLANG", "1033"), ("CCACHE_DISABLE", "1")];

/// A program and its arguments.
pub type CommandLine = Vec<OsString>;

pub fn words(tool: impl Into<OsString>, arguments: &str) -> CommandLine {
    [tool.into()].into_iter().chain(arguments.split_whitespace().map(OsString::from)).collect()
}

/// One way to build.
pub struct BuildRecipe {
    tool: String,
    arguments: CommandLine,
    /// Arguments with which the tool cannot fail, if it is in working order.
    trial: CommandLine,
    variables: Vec<(String, String)>,
    /// What it needs besides its own installation and the build folder.
    pub reads: Vec<PathBuf>,
    pub writes: Vec<PathBuf>,
}

impl BuildRecipe {
    pub fn new(tool: &str, arguments: &str, trial: &str) -> Self {
        let mut recipe = Self {
            tool: tool.into(),
            arguments: words(tool, arguments),
            trial: words(tool, trial),
            variables: Vec::new(),
            reads: confine::files_of(Path::new(tool)),
            writes: Vec::new(),
        };
        recipe.set(VARIABLES);
        recipe
    }

    /// Its trial is to build `judge/trial.*` in the same way: a compiler may start, and yet lack
    /// its headers or its linker.
    pub fn native(tool: &str, flags: &str, source: &Source) -> Self {
        let trial = format!("{flags} judge/trial.{}", source.language.extension());
        Self::new(tool, &format!("{flags} {}", source.file_name()), &trial)
    }

    /// Those that are compiled, as a header is not, nor a file that the source includes.
    pub fn add_companions(&mut self, source: &Source) {
        for path in source.companions.iter().map(|companion| &companion.path) {
            let is_included = source.code.contains(&format!("\"{path}\""));
            if SourceLanguage::of(Path::new(path)).is_some() && !is_included {
                // So that no name is taken for an option.
                self.arguments.push(format!("./{path}").into());
            }
        }
    }

    /// A library comes after all the files that use it.
    pub fn add_last(&mut self, argument: &str) {
        self.arguments.push(argument.into());
        self.trial.push(argument.into());
    }

    pub fn set<T: Into<String>>(&mut self, variables: impl IntoIterator<Item = (T, T)>) {
        let owned = variables.into_iter().map(|(name, value)| (name.into(), value.into()));
        self.variables.extend(owned);
    }
}

/// The temporary folder in which a source file is compiled. The judge's own files go in `judge/`.
pub struct BuildFolder<'a> {
    pub folder: &'a Path,
    pub source: &'a Source,
    pub is_confined: bool,
}

impl BuildFolder<'_> {
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        scratch::write(self.folder, name, text)
    }

    pub fn executable(&self) -> PathBuf {
        self.folder.join("solution.exe")
    }

    /// Gives the tool that did it. A failure is the source's fault only if the tool passes its
    /// trial: Windows and macOS come with stand-ins that merely offer to install the real thing.
    pub async fn build(&self, recipes: &[BuildRecipe]) -> Result<(String, Built), Unrunnable> {
        for recipe in recipes {
            let Some(built) = self.run(recipe, &recipe.arguments).await? else { continue };
            let said = (built.errors + &built.output).trim().to_owned();
            if built.exit == Exit::Success {
                let built =
                    Built { reads: recipe.reads.clone(), warnings: said, ..Built::default() };
                return Ok((recipe.tool.clone(), built));
            }
            let trial = self.run(recipe, &recipe.trial).await?;
            if trial.is_some_and(|trial| trial.exit == Exit::Success) {
                return Err(Unrunnable::DoesNotCompile(said));
            }
        }
        Err(Unrunnable::Missing(recipes.iter().map(|recipe| recipe.tool.clone()).collect()))
    }

    /// For recipes that make the [`Self::executable`].
    pub async fn build_native(&self, recipes: &[BuildRecipe]) -> Result<Built, Unrunnable> {
        let (_, built) = self.build(recipes).await?;
        stack::enlarge(&self.executable())?;
        Ok(Built { run: vec![self.executable().into()], ..built })
    }

    /// `None` if the tool does not start.
    async fn run(
        &self,
        recipe: &BuildRecipe,
        command: &[OsString],
    ) -> Result<Option<RunOutput>, Unrunnable> {
        let variables: Vec<_> =
            recipe.variables.iter().map(|(name, value)| (&**name, &**value)).collect();
        let writes = recipe.writes.iter().cloned().chain([self.folder.into()]).collect();
        let access = Access { writes, reads: recipe.reads.clone(), is_compiler: true };
        let tool = Program {
            command,
            folder: self.folder,
            starts_in_its_folder: true,
            variables: &variables,
            access: self.is_confined.then_some(access),
            most_bytes: MOST_BYTES,
        };
        match tool.run("", LIMITS).await {
            Err(Unrunnable::Missing(_) | Unrunnable::DoesNotStart(_)) => Ok(None),
            ran => ran.map(Some),
        }
    }
}
