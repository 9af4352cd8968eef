use super::{schema::Schema, *};
use crate::judge::{SourceFile, SourceLanguage};

const PROGRAMS: [(SourceLanguage, &str); 5] = [
    (Python, include_str!("../../../assets/listings/rings.py")),
    (Cpp, include_str!("../../../assets/listings/rings.cpp")),
    (Java, include_str!("../../../assets/listings/rings.java")),
    (C, include_str!("../../../tests/solutions/followed/from_one.c")),
    (JavaScript, include_str!("../../../tests/solutions/followed/flat.js")),
];

#[test]
fn a_mend_says_all_that_its_edit_does() {
    for (language, code) in PROGRAMS {
        let edits = edits::all(&Syntax::of(code, language).unwrap());
        assert!(edits.len() > 300, "{language:?} has {}", edits.len());
        for edited in edits.iter().map(|edit| edit.apply(code)) {
            assert_eq!(Mend::between(code, &edited).unwrap().apply(code), edited);
        }
    }
}

#[test]
fn a_mend_is_of_the_line_as_it_was_written() {
    let written = "    a = 1\n    if a:\n        b\u{a0}= 2\n";
    let source = SourceFile::new("a.py", written).candidates().unwrap().remove(0);
    let source = source.with_code("a = 1\nif a:\n    b = 2\n".into());
    let mend = Mend::between(&source.code, "a = 1\nif a:\n    b = 3\n").unwrap();
    let mended = mend.in_own_words(&source).unwrap().apply(written);
    assert_eq!(mended, "    a = 1\n    if a:\n        b = 3\n");
}

#[test]
fn an_error_in_a_schema_is_put_down_to_its_edit() {
    let code = "int n;\nint main() {\n  int a = 1;\n  if (a < n) { n = 2; }\n}";
    let edit = |old: &str, new: &str| {
        let start = code.find(old).unwrap();
        Edit { bytes: start..start + old.len(), text: new.into() }
    };
    let edits = [edit("2", "second"), edit("1", "first"), edit("<", "third"), edit("n", "global")];
    let edits: Vec<_> = edits.iter().enumerate().collect();
    let schema = Schema::of(&Syntax::of(code, C).unwrap(), &edits, "prelude\n");
    let blamed =
        |word| schema.edit_on(schema.code.lines().position(|line| line.contains(word))? + 1);
    assert_eq!(
        ["second", "first", "third", "global"].map(blamed),
        [Some(0), Some(1), Some(2), None]
    );
}

#[test]
fn code_that_is_cut_off_or_jumbled_is_edited_without_a_panic() {
    let mut random = oorandom::Rand32::new(1);
    for (language, code) in PROGRAMS {
        let words: Vec<&str> =
            code.split_inclusive([' ', '(', ')', ';', ',', '.', '[', ']']).collect();
        for _ in 0..400 {
            let start = random.rand_range(0..words.len() as u32) as usize;
            let mut scrap: Vec<&str> = words[start..].iter().take(24).copied().collect();
            scrap.retain(|_| random.rand_range(0..8) > 0);
            for scrap in [closed(&scrap.concat()), format!("f() {{{}}}", closed(&scrap.concat()))] {
                let syntax = Syntax::of(&scrap, language);
                let Some(syntax) = &syntax else { continue };
                let edits = edits::all(syntax);
                assert!(edits.iter().all(|edit| edit.apply(&scrap) != scrap), "{scrap}");
                if matches!(language, C | Cpp | Java) {
                    Schema::of(syntax, &edits.iter().enumerate().collect::<Vec<_>>(), "");
                }
            }
        }
    }
}

/// With brackets round it, so that its own pair up.
fn closed(scrap: &str) -> String {
    let (mut depth, mut lowest) = (0i32, 0);
    for letter in scrap.chars() {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        lowest = lowest.min(depth);
    }
    ["(".repeat(-lowest as usize), scrap.into(), ")".repeat((depth - lowest) as usize)].concat()
}
