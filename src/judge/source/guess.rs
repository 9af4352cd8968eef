//! Which language a text is in, and whether it is a whole program.

use super::{skeleton, tidy};
use crate::judge::SourceLanguage::{self, *};

/// Far more than any solution has. A paste may be 64 MiB.
const MOST_BYTES: usize = 64 << 10;

/// What its programs have and others seldom do, between bars. A line starts with `\n`.
fn signs(language: SourceLanguage) -> impl Iterator<Item = &'static str> {
    let signs = match language {
        Python => {
            "\ndef |\nfrom |import sys|input()|sys.stdin|in range(|print(|\nelif |):\n|\nelse:|\
             True|.append(|map(int|open(0)"
        }
        C => "#include|int main(|void main(|scanf(|printf(|#define",
        Cpp => {
            "std::|using namespace|cin >>|cin>>|cout <<|cout<<|<iostream>|<bits/|<cstdio>|\
                <queue>|<vector>|<algorithm>|<cstring>|queue<|vector<|\nbool operator|template"
        }
        Java => {
            "import java|static void main(|System.out.|String[]|\npublic class |\nstatic int|\
             new Scanner(|new BufferedReader(|Integer.parseInt(|new int["
        }
        JavaScript => {
            "require(|console.log(|\nfunction |readFileSync(|process.std|===|.map(Number)|.shift()|\
             (let "
        }
        Kotlin => "fun main(|\nfun |\nval |readLine()!!|readln(|.toInt()| until |IntArray(",
        Go => "package main|func main(|\nfunc |fmt.| := |bufio.",
        Rust => "fn main(|\nfn |let mut |println!(|use std::|.unwrap()|usize",
    };
    signs.split('|')
}

/// Without one of these a text is not in that language, however much else fits. Swift, C# and Ruby
/// have none.
fn proofs(language: SourceLanguage) -> impl Iterator<Item = &'static str> {
    let proofs = match language {
        Python => "input()|sys.stdin|open(0)|in range(|import sys|from collections|):\n",
        C | Cpp => "#include|scanf(|using namespace|std::c",
        Java => "import java|System.out.|void main(String",
        JavaScript => "require(|console.log(|process.std",
        Kotlin => "\nfun ",
        Go => "package main",
        Rust => "\nfn ",
    };
    proofs.split('|')
}

/// The skeleton, with no indentation.
fn outline(text: &str, language: SourceLanguage) -> String {
    let text = tidy::plain_spacing(&text[..text.floor_char_boundary(MOST_BYTES)], language);
    let skeleton = skeleton::of(&text, language);
    skeleton.lines().flat_map(|line| ["\n", line.trim()]).chain(["\n"]).collect()
}

pub fn language(text: &str) -> Option<SourceLanguage> {
    // A level's notes may hold anything.
    let start = outline(text, Rust);
    if ["Level(", "Pack(", "("].iter().any(|opening| start.trim_start().starts_with(opening)) {
        return None;
    }
    let score = |language: SourceLanguage| {
        let outline = outline(text, language);
        let is_proven = proofs(language).any(|proof| outline.contains(proof));
        signs(language).filter(|sign| is_proven && outline.contains(sign)).count()
    };
    let mut scores = SourceLanguage::ALL.map(|language| (language, score(language)));
    // C++ has all that C has.
    if scores[Cpp as usize].1 > 0 {
        scores[Cpp as usize].1 += scores[C as usize].1;
    }
    let (language, score) = scores.into_iter().rev().max_by_key(|&(_, score)| score)?;
    (score > 0).then_some(language)
}

pub fn reads(code: &str, language: SourceLanguage) -> bool {
    has_any(code, language, &["input(", "stdin", "open(", "readFile"])
}

/// Whether it starts by itself, and is no mere excerpt.
pub fn is_whole(code: &str, language: SourceLanguage) -> bool {
    let has = |signs: &[&str]| has_any(code, language, signs);
    match language {
        Python | JavaScript => reads(code, language) && has(&["print(", "console.log", "stdout"]),
        _ => has(&["main(", "main ("]),
    }
}

fn has_any(code: &str, language: SourceLanguage, signs: &[&str]) -> bool {
    let outline = outline(code, language);
    signs.iter().any(|sign| outline.contains(sign))
}

/// An unfinished one counts too, by its loops. A board in a scrap of code has none.
pub fn is_a_program(code: &str, language: SourceLanguage) -> bool {
    let outline = outline(code, language);
    let loops = ["\nfor ", "\nfor(", "\nwhile ", "\nwhile("];
    is_whole(code, language)
        || loops.iter().map(|start| outline.matches(start).count()).sum::<usize>() >= 2
}
