//! Java and Kotlin.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs,
    path::{Path, PathBuf},
};

use super::{
    Built, batch,
    build_folder::{BuildFolder, BuildRecipe, CommandLine, words},
    confine,
};
use crate::judge::Unrunnable;

/// A quick start, no files outside the working folder, and UTF-8 whatever the code page.
const JVM_FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
    -Djava.io.tmpdir=. -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";
const BATCH_CLASS: &str = "baby_shark_judge.Batch";

pub async fn java(build_folder: &BuildFolder<'_>, megabytes: u64) -> Result<Built, Unrunnable> {
    build_folder.write("judge/Batch.java", batch::JAVA)?;
    let folder = build_folder.folder.join("classes");
    // Java 8 does not make it.
    fs::create_dir(&folder)?;
    let file = build_folder.source.file_name();
    let arguments = format!("-encoding UTF-8 -nowarn -d classes {file} judge/Batch.java");
    let (_, built) = build_folder.build(&[compiler(build_folder, "javac", &arguments)]).await?;
    let mut classes = classes_in(&folder, "");
    classes.retain(|(name, _)| name != BATCH_CLASS);
    let wanted = build_folder.source.main_class();
    let mut names = classes.iter().map(|(name, _)| name.as_str());
    let main =
        names.find(|name| name.rsplit(['.', '$']).next() == Some(&wanted)).unwrap_or(&wanted);
    let folder = from_a_run(build_folder, "classes");
    // The working folder too, for a program that reads the board as a resource.
    let path = env::join_paths([Path::new("."), &folder])
        .map_err(|error| Unrunnable::System(error.to_string()))?;
    let mut run = runtime(megabytes);
    run.extend(["-cp".into(), path]);
    let mut batch = run.clone();
    batch.extend([BATCH_CLASS.into(), folder.into(), main.into()]);
    run.push(main.into());
    let is_isolated = batch::keep_to_themselves(classes.iter().map(|(_, file)| &**file));
    Ok(Built { run, batch: is_isolated.then_some(batch), ..built })
}

pub async fn kotlin(build_folder: &BuildFolder<'_>, megabytes: u64) -> Result<Built, Unrunnable> {
    let tools: &[&str] = if cfg!(windows) { &["kotlinc.bat", "kotlinc.cmd"] } else { &["kotlinc"] };
    let file = build_folder.source.file_name();
    let arguments = &format!("-nowarn -include-runtime -d solution.jar {file}");
    let recipes: Vec<_> =
        tools.iter().map(|tool| compiler(build_folder, tool, arguments)).collect();
    let (_, built) = build_folder.build(&recipes).await?;
    let mut run = runtime(megabytes);
    run.extend(["-jar".into(), from_a_run(build_folder, "solution.jar").into()]);
    Ok(Built { run, ..built })
}

/// Java cannot be given a path that the code page cannot spell, and the temporary folder may be
/// under the person's name. Each run's folder is beside the build folder.
fn from_a_run(build_folder: &BuildFolder<'_>, name: &str) -> PathBuf {
    Path::new("..").join(build_folder.folder.file_name().unwrap_or_default()).join(name)
}

/// For one that itself runs on Java.
fn compiler(build_folder: &BuildFolder<'_>, tool: &str, arguments: &str) -> BuildRecipe {
    let flags = JVM_FLAGS.split(' ').chain(["-Duser.language=en"]);
    let flags: String = flags.map(|flag| format!("-J{flag} ")).collect();
    let mut recipe = BuildRecipe::new(tool, &(flags.clone() + arguments), &(flags + "-version"));
    recipe.add_companions(build_folder.source);
    for java in java_beside_javac().into_iter().chain(["java".into()]) {
        recipe.reads.extend(confine::files_of(&java));
    }
    recipe
}

fn runtime(megabytes: u64) -> CommandLine {
    let heap = (megabytes * 3 / 4).max(16);
    let arguments = format!("-Xmx{heap}m -Xss64m {JVM_FLAGS} -DONLINE_JUDGE=1 -DBOJ=1");
    words(java_beside_javac().unwrap_or_else(|| "java".into()), &arguments)
}

/// The first `java` on PATH is often an older one, which cannot read what `javac` wrote.
fn java_beside_javac() -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    let has_javac = |folder: &PathBuf| folder.join(format!("javac{EXE_SUFFIX}")).is_file();
    let java = env::split_paths(&path).find(has_javac)?.join(format!("java{EXE_SUFFIX}"));
    (java.is_absolute() && java.is_file()).then_some(java)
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
