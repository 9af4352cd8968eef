//! Many boards for one start of Python or Java, which takes longer than most boards do.
//!
//! Python forks for each board. Java loads the solution's classes afresh, which isolates only a
//! solution that leaves the rest of the machine alone, so no other is run this way.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use super::Prepared;
use crate::judge::{Batched, Exit, Limits, RunOutput, Unrunnable};

pub const PYTHON: &str = include_str!("../../../../assets/judge/batch.py");
pub const JAVA: &str = include_str!("../../../../assets/judge/Batch.java");

/// The packages of Java's library whose classes a solution may name...
const PLAIN_PACKAGES: [&str; 8] = [
    "java/io",
    "java/lang",
    "java/lang/invoke",
    "java/lang/runtime",
    "java/math",
    "java/util",
    "java/util/function",
    "java/util/stream",
];
/// ...but for the names that reach files, threads or settings which would outlast a run.
const LASTING: [&str; 14] = [
    "java/io/File",
    "java/io/RandomAccess",
    "java/io/Console",
    "java/lang/Thread",
    "java/lang/Process",
    "java/util/Timer",
    "getRuntime",
    "getResource",
    "getClassLoader",
    "setDefault",
    "setPropert",
    "getProperties",
    "clearProperty",
    "forName",
];

/// `command` is one of the two programs above.
pub async fn run(
    command: &[OsString],
    prepared: &Prepared,
    inputs: &[String],
    each: Limits,
) -> Result<Vec<Batched>, Unrunnable> {
    let home = prepared.tools.scratch.folder()?;
    let folders: Vec<_> =
        (0..inputs.len()).map(|number| home.path().join(number.to_string())).collect();
    for (folder, input) in folders.iter().zip(inputs) {
        fs::create_dir(folder)?;
        fs::write(folder.with_extension("in"), input)?;
        prepared.furnish(folder, input)?;
    }
    let mut command = command.to_vec();
    command.push(each.time.as_millis().max(1).to_string().into());
    command.extend(folders.iter().map(OsString::from));
    let limits = Limits { time: each.time * inputs.len() as u32, ..each };
    let ran = prepared.program(&command, home.path()).run("", limits).await?;
    if ran.exit != Exit::Success {
        return Ok(Vec::new());
    }
    let batched = |(line, folder): (&str, &PathBuf)| {
        let output = fs::read_to_string(folder.with_extension("out"))
            .ok()
            .filter(|output| output.len() <= RunOutput::KEPT_BYTES)?;
        Some(Batched { output, took: Duration::from_micros(line.parse().ok()?) })
    };
    Ok(ran.output.lines().zip(&folders).map_while(batched).collect())
}

/// Whether those class files name nothing by which one run could leave a mark on the next.
pub fn keep_to_themselves<'a>(mut classes: impl Iterator<Item = &'a Path>) -> bool {
    let library =
        regex_lite::Regex::new(r"(?:javax?|jdk|sun)(?:/[a-z0-9]+)*/").expect("it is a pattern");
    let is_plain = |package: regex_lite::Match| {
        PLAIN_PACKAGES.contains(&package.as_str().trim_end_matches('/'))
    };
    classes.all(|class| {
        let Ok(bytes) = fs::read(class) else { return false };
        let text = String::from_utf8_lossy(&bytes);
        library.find_iter(&text).all(is_plain) && !LASTING.iter().any(|name| text.contains(name))
    })
}
