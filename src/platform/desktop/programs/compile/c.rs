//! C and C++, by GCC, Clang or Visual Studio, each made to take what a judge's GCC takes.

use super::{
    Built,
    build_folder::{BuildFolder, BuildRecipe},
};
use crate::judge::{Source, Unrunnable};

const ALL_HEADERS: &str = include_str!("../../../../../assets/judge/all-headers.h");

/// Our headers come last, so a compiler that has its own keeps them.
const GNU_FLAGS: &str = "-O2 -DONLINE_JUDGE -DBOJ -idirafter include -o solution.exe";
/// Windows has no `m`, and would load whichever copy of the C++ library comes first on PATH.
const GNU_LINKING: &str = if cfg!(windows) { "-static" } else { "-lm" };
/// Clang and newer GCCs refuse these. One that does not know a name says nothing of it.
const C_LENIENCY: &str = "-Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type";
const CPP_LENIENCY: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal";
const CL_FLAGS: &str = "/nologo /O2 /W1 /utf-8 /DONLINE_JUDGE /DBOJ /Iinclude /Fesolution.exe";

pub async fn plain(build_folder: &BuildFolder<'_>) -> Result<Built, Unrunnable> {
    build_folder.write("judge/trial.c", "#include <stdio.h>\nint main(void) { return 0; }")?;
    let gnu = format!("{C_LENIENCY} -std=gnu11");
    build(build_folder, ["cc", "gcc", "clang"], &gnu, "/std:c11").await
}

pub async fn plus_plus(build_folder: &BuildFolder<'_>) -> Result<Built, Unrunnable> {
    build_folder.write("include/bits/stdc++.h", ALL_HEADERS)?;
    build_folder.write("judge/trial.cpp", "#include <cstdio>\nint main() {}")?;
    let standard = build_folder.source.standard();
    let gnu = format!("{CPP_LENIENCY} -std=gnu++{standard}");
    let cl = format!("/EHsc /std:c++{standard}");
    build(build_folder, ["c++", "g++", "clang++"], &gnu, &cl).await
}

async fn build(
    build_folder: &BuildFolder<'_>,
    gnu_tools: [&str; 3],
    gnu_flags: &str,
    cl_flags: &str,
) -> Result<Built, Unrunnable> {
    let gnu_flags = format!("{GNU_FLAGS} {gnu_flags}");
    let gnu = gnu_tools.map(|tool| {
        let mut recipe = BuildRecipe::native(tool, &gnu_flags, build_folder.source);
        recipe.add_companions(build_folder.source);
        recipe.add_last(GNU_LINKING);
        recipe
    });
    let mut cl = visual_studio(&format!("{CL_FLAGS} {cl_flags}"), build_folder.source);
    cl.add_companions(build_folder.source);
    build_folder.build_native(&gnu.into_iter().chain([cl]).collect::<Vec<_>>()).await
}

/// Outside its own prompt, `cl` is not on PATH and has to be told where its libraries are.
fn visual_studio(flags: &str, source: &Source) -> BuildRecipe {
    #[cfg(windows)]
    if let Some(cl) = find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe") {
        let mut recipe = BuildRecipe::native(&cl.path().to_string_lossy(), flags, source);
        let variables = cl.env().into_iter();
        recipe
            .set(variables.map(|(name, value)| (name.to_string_lossy(), value.to_string_lossy())));
        return recipe;
    }
    BuildRecipe::native("cl", flags, source)
}
