//! Checks each `say!` against the English messages, as the compiler cannot: the message exists, and
//! is given every value that it names.

use std::{collections::BTreeMap, fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};

/// The text of each message, by its id.
fn messages(source: &str) -> BTreeMap<&str, String> {
    let mut messages = BTreeMap::<_, String>::new();
    let mut id = "";
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
        }
        messages.entry(id).or_default().push_str(line);
    }
    messages
}

/// Each call whose id is a literal, with the names of its values.
fn calls(tokens: TokenStream) -> Vec<(String, Vec<String>)> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        found.extend(calls(group.stream()));
        let is_say = matches!(&tokens[..place], [.., TokenTree::Ident(name), _] if name == "say");
        if !is_say {
            continue;
        }
        let inside: Vec<_> = group.stream().into_iter().map(|token| token.to_string()).collect();
        let arguments: Vec<_> = inside.split(|token| token == ",").collect();
        if let [_, [id], values @ ..] = &arguments[..]
            && id.starts_with('"')
        {
            let names = values.iter().filter_map(|value| value.first().cloned());
            found.push((id.trim_matches('"').to_owned(), names.collect()));
        }
    }
    found
}

fn calls_under(path: &Path) -> Vec<(String, Vec<String>)> {
    if path.is_dir() {
        path.read_dir().unwrap().flat_map(|entry| calls_under(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|ending| ending == "rs") {
        calls(fs::read_to_string(path).unwrap().parse().unwrap())
    } else {
        Vec::new()
    }
}

#[test]
fn every_message_that_is_said_exists_and_gets_its_values() {
    let messages = messages(include_str!("../assets/i18n/en.ftl"));
    let calls = calls_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(calls.len() > 100, "the calls were not found");
    for (id, names) in calls {
        let message = messages.get(&*id).unwrap_or_else(|| panic!("no message {id}"));
        for rest in message.split('$').skip(1) {
            let name: String =
                rest.chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
            assert!(names.contains(&name), "{id} is not given ${name}");
        }
    }
}
