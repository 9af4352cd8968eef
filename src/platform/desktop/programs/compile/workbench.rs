//! The folder in which a source is built, by the first of several tools that really works.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{super::program::Program, stack};
use crate::tutor::{Exit, Limits, Ran, Unrunnable};

const LIMITS: Limits = Limits { time: Duration::from_secs(120), megabytes: 4096 };
/// `Complaint` reads messages in English.
const IN_ENGLISH: [(&str, &str); 3] =
    [("LANGUAGE", "en"), ("LC_MESSAGES", "C"), ("VSLANG", "1033")];

pub type Words = Vec<OsString>;

pub fn words(tool: impl Into<OsString>, arguments: &str) -> Words {
    [tool.into()].into_iter().chain(arguments.split_whitespace().map(OsString::from)).collect()
}

/// One way to build.
pub struct Recipe {
    tool: String,
    arguments: String,
    /// Arguments with which the tool cannot fail, if it is in working order.
    trial: String,
    variables: Vec<(String, String)>,
}

impl Recipe {
    pub fn new(tool: &str, arguments: &str, trial: &str) -> Self {
        let (tool, arguments, trial) = (tool.into(), arguments.into(), trial.into());
        let mut recipe = Self { tool, arguments, trial, variables: Vec::new() };
        recipe.set(IN_ENGLISH);
        recipe
    }

    /// Its trial is to build `trial.*` as it would `solution.*`: a compiler may start, and yet lack
    /// its headers or its linker.
    pub fn native(tool: &str, arguments: &str) -> Self {
        Self::new(tool, arguments, &arguments.replace("solution.", "trial."))
    }

    pub fn set<T: Into<String>>(&mut self, variables: impl IntoIterator<Item = (T, T)>) {
        let owned = variables.into_iter().map(|(name, value)| (name.into(), value.into()));
        self.variables.extend(owned);
    }
}

pub struct Workbench<'a> {
    pub folder: &'a Path,
    /// The source's name there.
    pub file: String,
}

impl Workbench<'_> {
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        fs::write(path, text)
    }

    pub fn executable(&self) -> PathBuf {
        self.folder.join("solution.exe")
    }

    /// Gives the tool that did it. A failure is the source's fault only if the tool passes its
    /// trial: Windows and macOS come with stand-ins that merely offer to install the real thing.
    pub async fn build(&self, recipes: &[Recipe]) -> Result<String, Unrunnable> {
        for recipe in recipes {
            let Some(built) = self.run(recipe, &recipe.arguments).await? else { continue };
            if built.exit == Exit::Success {
                return Ok(recipe.tool.clone());
            }
            let trial = self.run(recipe, &recipe.trial).await?;
            if trial.is_some_and(|trial| trial.exit == Exit::Success) {
                let said = built.errors + &built.output;
                return Err(Unrunnable::DoesNotCompile(said.trim().into()));
            }
        }
        Err(Unrunnable::Missing(recipes.iter().map(|recipe| recipe.tool.clone()).collect()))
    }

    /// For recipes that make the [`Self::executable`]. Gives what runs it.
    pub async fn build_native(&self, recipes: &[Recipe]) -> Result<Words, Unrunnable> {
        self.build(recipes).await?;
        stack::enlarge(&self.executable())?;
        Ok(vec![self.executable().into()])
    }

    /// `None` if the tool does not start.
    async fn run(&self, recipe: &Recipe, arguments: &str) -> Result<Option<Ran>, Unrunnable> {
        let variables: Vec<_> =
            recipe.variables.iter().map(|(name, value)| (&**name, &**value)).collect();
        let command = &words(&recipe.tool, arguments);
        let tool = Program { command, folder: Some(self.folder), variables: &variables };
        match tool.run("", LIMITS).await {
            Err(Unrunnable::Missing(_) | Unrunnable::DoesNotStart(_)) => Ok(None),
            ran => ran.map(Some),
        }
    }
}
