//! Reads the command line, and says how it is used, in the person's language.
//!
//! The English is the doc comments of the arguments, and clap's own. A translation replaces both.

use std::{error::Error as _, process::ExitCode};

use clap::{
    Arg, Command, CommandFactory, Error, Parser, ValueEnum,
    error::{ContextKind, ErrorKind},
};

use super::{Cli, tell};
use crate::{
    i18n::{Words, printable, say},
    platform::{self, Platform},
    storage::Language,
};

/// By `--lang`, which is needed before the rest can be read or refused.
pub fn asked_words() -> Words {
    let arguments = platform::arguments();
    let mut own =
        arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--");
    let mut asked = None;
    while let Some(word) = own.next() {
        let tag = match word.strip_prefix("--lang=") {
            Some(tag) => Some(tag.to_owned()),
            None if word == "--lang" => own.next().map(String::from),
            None => continue,
        };
        asked = tag.and_then(|tag| Language::from_str(&tag, false).ok());
    }
    Words(asked.unwrap_or_else(|| Platform::of_this_machine().usual_language()))
}

/// Where there is nothing to run, it prints the help or the fault, and gives the exit status.
pub fn parse(words: Words) -> Result<Cli, ExitCode> {
    let arguments = platform::arguments();
    let mut error = match Cli::try_parse_from(&arguments) {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    if error.kind() == ErrorKind::DisplayHelp && words.0 != Language::English {
        let mut command = Cli::command();
        // This adds `--help` and `help`.
        command.build();
        error = translate(command, words).try_get_matches_from(&arguments).err().unwrap_or(error);
    }
    match translate_fault(&error, words) {
        Some(message) => tell(&say!(words, "cli-error", message = message)),
        None => drop(error.print()),
    }
    Err(ExitCode::from(error.exit_code() as u8))
}

fn translate(mut command: Command, words: Words) -> Command {
    let name = command.get_name().to_owned();
    let said = |id: &str| words.usage(id, []).unwrap_or_default();
    let heading = command.get_styles().get_header();
    let usage = format!("{heading}{}:{heading:#} {{usage}}", said("heading-usage"));
    if command.get_after_help().is_some() {
        command = command.after_help(said("examples"));
    }
    command
        .about(said(&name))
        .help_template(format!("{{about}}\n\n{usage}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(said("heading-commands"))
        .mut_args(|argument| translate_argument(argument, &name, words))
        .mut_subcommands(|inner| translate(inner, words))
}

fn translate_argument(argument: Arg, command: &str, words: Words) -> Arg {
    let id = argument.get_id().as_str().replace('_', "-");
    let text = words.usage(&format!("{command}-{id}"), []);
    let text = text.or_else(|| words.usage(&format!("any-{id}"), []));
    let is_a_switch = !argument.get_action().takes_values();
    let defaults = argument.get_default_values().iter().map(|value| value.to_string_lossy().into());
    let choices = argument.get_possible_values().into_iter().map(|value| value.get_name().into());
    let notes = [("default", defaults.collect::<Vec<String>>()), ("choices", choices.collect())];
    let notes = (notes.into_iter())
        .filter(|(_, values)| !is_a_switch && !values.is_empty())
        .filter_map(|(note, values)| words.usage(note, [("values", values.join(", "))]));
    let help = text.into_iter().chain(notes).collect::<Vec<_>>().join(" ");
    let heading = if argument.is_positional() { "heading-arguments" } else { "heading-options" };
    // Under a heading of our own, clap would sort them by name.
    let order = argument.get_index().unwrap_or(argument.get_display_order());
    let aliases: Vec<String> =
        argument.get_visible_aliases().into_iter().flatten().map(String::from).collect();
    argument
        .help(help)
        .long_help(None)
        .help_heading(words.usage(heading, []).unwrap_or_default())
        .display_order(order)
        .hide_default_value(true)
        .hide_possible_values(true)
        .visible_alias(None)
        .aliases(aliases)
}

/// `None` in English, and for the rarer faults, which clap then words.
fn translate_fault(error: &Error, words: Words) -> Option<String> {
    let part = |kind| error.get(kind).map(|part| printable(&part.to_string())).unwrap_or_default();
    let argument = part(ContextKind::InvalidArg) + &part(ContextKind::InvalidSubcommand);
    let value = part(ContextKind::InvalidValue);
    let other = part(ContextKind::PriorArg);
    let id = match error.kind() {
        ErrorKind::InvalidSubcommand => "wrong-command",
        ErrorKind::UnknownArgument => "wrong-argument",
        ErrorKind::MissingRequiredArgument => "wrong-missing",
        ErrorKind::InvalidValue if value.is_empty() => "wrong-no-value",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "wrong-value",
        ErrorKind::ArgumentConflict if other == argument => "wrong-twice",
        ErrorKind::ArgumentConflict if !other.is_empty() => "wrong-conflict",
        _ => return None,
    };
    let problem = words.usage(id, [("argument", argument), ("value", value), ("other", other)])?;
    let meant = part(ContextKind::SuggestedArg) + &part(ContextKind::SuggestedSubcommand);
    let notes = [("choices", part(ContextKind::ValidValue)), ("meant", meant)];
    let notes = (notes.into_iter())
        .filter(|(_, values)| !values.is_empty())
        .filter_map(|(note, values)| words.usage(note, [("values", values)]));
    let cause = error.source().map(|cause| printable(&cause.to_string()));
    let lines = [problem].into_iter().chain(cause).chain(notes).chain(words.usage("more", []));
    Some(lines.collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn untranslated(command: &Command) -> Vec<String> {
        let is_korean = |text: Option<&clap::builder::StyledStr>| {
            let text = text.map(ToString::to_string).unwrap_or_default();
            !text.starts_with('[') && !text.is_ascii()
        };
        let name = command.get_name();
        let arguments = command.get_arguments().filter(|argument| !is_korean(argument.get_help()));
        (arguments.map(|argument| format!("{name} {}", argument.get_id())))
            .chain((!is_korean(command.get_about())).then(|| name.to_owned()))
            .chain(command.get_subcommands().flat_map(untranslated))
            .collect()
    }

    #[test]
    fn every_command_and_argument_has_its_help_in_korean() {
        let mut command = Cli::command();
        command.build();
        assert!(untranslated(&command).len() > 100);
        assert_eq!(untranslated(&translate(command, Words(Language::Korean))), [""; 0]);
    }
}
