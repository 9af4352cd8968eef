//! C and C++, by GCC, Clang or Visual Studio, each made to take what a judge's GCC takes.

use super::workbench::{Recipe, Words, Workbench};
use crate::tutor::Unrunnable;

const ALL_HEADERS: &str = include_str!("../../../../../assets/judge/all-headers.h");

/// Our headers come last, so a compiler that has its own keeps them.
const GNU_FLAGS: &str = "-O2 -w -DONLINE_JUDGE -DBOJ -idirafter include -o solution.exe";
/// Windows has no `m`, and would load whichever copy of the C++ library comes first on PATH.
const GNU_LINKING: &str = if cfg!(windows) { "-static" } else { "-lm" };
/// Clang and newer GCCs refuse these. One that does not know a name says nothing of it.
const C_LENIENCY: &str = "-Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch -Wno-return-type";
const CPP_LENIENCY: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal";
const CL_FLAGS: &str = "/nologo /O2 /w /utf-8 /DONLINE_JUDGE /DBOJ /Iinclude /Fesolution.exe";

pub async fn plain(bench: &Workbench<'_>) -> Result<Words, Unrunnable> {
    bench.write("trial.c", "#include <stdio.h>\nint main(void) { return 0; }")?;
    let gnu = format!("{C_LENIENCY} -std=gnu11 solution.c");
    bench.build_native(&recipes(["cc", "gcc", "clang"], &gnu, "/std:c11 solution.c")).await
}

/// Each standard refuses some code of the other. The older is the commoner, and the quicker.
pub async fn plus_plus(bench: &Workbench<'_>) -> Result<Words, Unrunnable> {
    bench.write("include/bits/stdc++.h", ALL_HEADERS)?;
    bench.write("trial.cpp", "#include <cstdio>\nint main() {}")?;
    let build = async |standard: u8| {
        let gnu = format!("{CPP_LENIENCY} -std=gnu++{standard} solution.cpp");
        let cl = format!("/EHsc /std:c++{standard} solution.cpp");
        bench.build_native(&recipes(["c++", "g++", "clang++"], &gnu, &cl)).await
    };
    let older = match build(17).await {
        Err(Unrunnable::DoesNotCompile(errors)) => errors,
        built => return built,
    };
    let newer = match build(20).await {
        Err(Unrunnable::DoesNotCompile(errors)) => errors,
        Err(Unrunnable::Missing(_)) => return Err(Unrunnable::DoesNotCompile(older)),
        built => return built,
    };
    // It was written for the one that finds less fault.
    let faults = |errors: &String| errors.matches("error").count();
    Err(Unrunnable::DoesNotCompile(std::cmp::min_by_key(older, newer, faults)))
}

fn recipes(gnu_tools: [&str; 3], gnu_arguments: &str, cl_arguments: &str) -> Vec<Recipe> {
    let gnu_arguments = format!("{GNU_FLAGS} {gnu_arguments} {GNU_LINKING}");
    let gnu = gnu_tools.map(|tool| Recipe::native(tool, &gnu_arguments));
    gnu.into_iter().chain([visual_studio(&format!("{CL_FLAGS} {cl_arguments}"))]).collect()
}

/// Outside its own prompt, `cl` is not on PATH and has to be told where its libraries are.
fn visual_studio(arguments: &str) -> Recipe {
    #[cfg(windows)]
    if let Some(cl) = find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe") {
        let mut recipe = Recipe::native(&cl.path().to_string_lossy(), arguments);
        let variables = cl.env().into_iter();
        recipe
            .set(variables.map(|(name, value)| (name.to_string_lossy(), value.to_string_lossy())));
        return recipe;
    }
    Recipe::native("cl", arguments)
}
