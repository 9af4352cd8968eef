//! What may be done for a program that has failed as it was written.

use std::path::Path;

use super::{Source, SourceFile, has_ending, input_file, on_linux, prose, tidy, void_main};
use crate::judge::{Note, SourceLanguage::*, pattern::pattern};

/// How it failed.
#[derive(Clone, Copy, Debug)]
pub struct Evidence<'a> {
    pub compiles: bool,
    /// All that the compiler or the program complained of.
    pub errors: &'a str,
    /// The line of the source that this is about.
    pub line: Option<usize>,
}

/// One change to a program, or to the way that it is built or run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adaptation {
    WithoutProse,
    PlainSpacing,
    VoidMain,
    Standard(u8),
    Module,
    OnLinux,
    StandardInput,
    ProvideFiles,
    RedirectPaths,
}

impl Adaptation {
    /// In the order in which they are tried.
    pub const ALL: [Self; 10] = {
        use Adaptation::*;
        [
            WithoutProse,
            PlainSpacing,
            VoidMain,
            Standard(14),
            Standard(20),
            Module,
            OnLinux,
            StandardInput,
            ProvideFiles,
            RedirectPaths,
        ]
    };

    /// `None` unless the failure speaks for it, and it makes a difference.
    pub fn apply(self, source: &Source, failure: Evidence) -> Option<Source> {
        let Evidence { compiles, errors, line } = failure;
        let Source { code, language, .. } = source;
        let may_want_a_file =
            compiles && !line.is_some_and(|line| input_file::changes_a_file(source.line(line)));
        let (adapted, note) = match (self, language) {
            (Self::WithoutProse, _) => {
                let line = line?;
                let lines = prose::lines_of_code(code).filter(|lines| !lines.contains(&line))?;
                (
                    source.with_code(prose::only(&lines, code)),
                    Note::WithoutProse(
                        *lines.start(),
                        *lines.end(),
                        source.line(line).chars().take(60).collect(),
                    ),
                )
            }
            (Self::PlainSpacing, _) if !compiles => {
                (source.with_code(tidy::plain_spacing(code, *language)), Note::PlainSpacing)
            }
            (Self::VoidMain, C | Cpp) => {
                (source.with_code(void_main::mend(code, *language)), Note::VoidMain)
            }
            (Self::Standard(year), Cpp) if !compiles && source.standard() != year => {
                let mut adapted = source.clone();
                adapted.notes.retain(|note| !matches!(note, Note::Standard(_)));
                return Some(adapted.noting(Note::Standard(year)));
            }
            (Self::Module, JavaScript) if !compiles && could_be_a_module(source) => {
                return Some(source.clone().noting(Note::Module));
            }
            (Self::OnLinux, JavaScript) if compiles => {
                (source.with_code(on_linux::assume(code)), Note::OnLinux)
            }
            (Self::StandardInput, _) if compiles && cfg!(windows) => {
                (input_file::redirect_standard_input(source), Note::StandardInput)
            }
            (Self::ProvideFiles, _) if may_want_a_file => {
                (input_file::provide(source, errors), Note::InputFile)
            }
            (Self::RedirectPaths, _) if may_want_a_file => {
                (input_file::redirect(source), Note::OtherPath)
            }
            _ => return None,
        };
        match adapted == *source {
            true => None,
            false if adapted.notes.contains(&note) => Some(adapted),
            false => Some(adapted.noting(note)),
        }
    }

    /// What shows that it was needed, short of passing more examples.
    pub fn sign_of_success(self, source: &Source, failure: Evidence) -> SignOfSuccess {
        let is_a_post = !SourceFile::has_program_ending(Path::new(&source.name));
        match self {
            // What was cut may have been the faulty line of the program.
            Self::WithoutProse if failure.compiles || !is_a_post => SignOfSuccess::NothingLess,
            // Another dialect words the same error differently.
            Self::Standard(_) | Self::Module => SignOfSuccess::FewerErrors,
            _ => SignOfSuccess::AnotherFailure,
        }
    }
}

/// What an adapted program has to show, to be judged in place of the one before.
#[derive(Clone, Copy, Debug)]
pub enum SignOfSuccess {
    AnotherFailure,
    /// From the compiler.
    FewerErrors,
    NothingLess,
}

fn could_be_a_module(source: &Source) -> bool {
    !source.is_module()
        && !has_ending(&source.name, &["cjs"])
        && pattern(r"\b(?:import|export|await)\b").is_match(&source.skeleton())
}
