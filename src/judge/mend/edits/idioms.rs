//! The traps of one language or its library, each with the usual way out.

use super::{Chance::*, Edits};
use crate::judge::{
    SourceLanguage::{self, *},
    pattern::pattern,
};

/// Each is a pattern within one line, and what takes its place.
const PYTHON: &[(&str, &str)] = &[
    (r"\.pop\(\)", ".popleft()"),
    (r"\.pop\(\)", ".pop(0)"),
    (r"\.pop\(0\)", ".pop()"),
    (r"= (\w+)\[0\]$", "= $1.popleft()"),
    (r"\.appendleft\(", ".append("),
    (r"([\w.]+)\.pop(?:left)?\(0?\)", "heapq.heappop($1)"),
    (r"([\w.]+)\.pop(?:left)?\(0?\)", "heappop($1)"),
    (r"([\w.]+)\.append\(", "heapq.heappush($1, "),
    (r"([\w.]+)\.append\(", "heappush($1, "),
    (r"\[(\[.*\] ?\* ?.+)\] ?\* ?(.+)", "[$1 for _ in range($2)]"),
    (r"\.sort\(.+\)", ".sort()"),
    (r"(sorted|min)\(([\w.]+), ?key ?=.*\)", "$1($2)"),
    (r"^(\s*)sorted\(([\w.]+),? ?(.*)\)", "$1$2.sort($3)"),
    (r"((?:=|return) ?)([\w.]+)\[-?[01]\]", "${1}min($2)"),
    (r"(input\(\)|readline\(\))\.split\(\)", "list(map(int, $1.split()))"),
    (r"(\w+) = ([\w.]+)$", "$1 = [row[:] for row in $2]"),
    (
        r"(?:sorted|min)\(([\w.]+)(?:, ?key ?=.*)?\)$",
        "sorted($1, key=lambda fish: (fish[2], fish[0], fish[1]))",
    ),
    (r"\.sort\(.*\)", ".sort(key=lambda fish: (fish[2], fish[0], fish[1]))"),
    (r"(for .* in )([\w.]+(?:\(\))?):", "${1}sorted($2):"),
    (r"^(\s+)(\w+ [+-]?=)", "${1}self.$2"),
    (r"if not ([\w.]+):", "if $1 is None:"),
    (r"if ([\w.]+):", "if $1 is not None:"),
];

const C_AND_CPP: &[(&str, &str)] = &[
    (r"(memset\((\w+),[^,]+, ?).*\);", "${1}sizeof($2));"),
    (r"(qsort\((\w+),[^,]+, ?)[^,]+,", "${1}sizeof($2[0]),"),
    (r"(\w+)\[(head|front|f|h|tail|rear|t)\]", "$1[$2++]"),
    (r"\b(?:unsigned )?(?:char|short)\b", "int"),
    (r"\bunsigned(?: int)?\b", "int"),
    (r"^(\s+)static ", "$1"),
    (r"^(\s+(?:int|bool|char) \w+(?:\[\w+\])+);", "$1 = {0};"),
    (r#"(scanf\(".*", ?)(\w)"#, "$1&$2"),
];

const CPP: &[(&str, &str)] = &[
    (r"\b(push|emplace)_front\b", "${1}_back"),
    (r"\bpop_back\b", "pop_front"),
    (r"^(\s+[\w:<>, ]+?) ?& ?(\w+|\[.*\]) ?=", "$1 $2 ="),
    (r"^(\s+(?:for ?\()?(?:auto|[A-Z]\w+)) (\w+ ?[=:])", "$1 &$2"),
    (r"([(,] ?(?:vector<.*>|[A-Z]\w+)) (\w+[,)])", "$1 &$2"),
    (r"priority_queue<(.+)> (\w+);", "priority_queue<$1, vector<$1>, greater<$1>> $2;"),
    (r"sort\((\w+)\.r?begin\(\).*\);", "sort($1.begin(), $1.end());"),
    (r"(sort\(.*end\(\))\);", "$1, cmp);"),
    (r"(sort\(.*end\(\))\);", "$1, compare);"),
    (r"= ?(\w+)(?:\[0\]|\.front\(\)|\.back\(\));", "= *min_element($1.begin(), $1.end());"),
];

const JAVA: &[(&str, &str)] = &[
    (r"\b(add|offer|push)(?:First)?\(", "add("),
    (r"\b(?:pollLast|removeLast|pop|peek)\(", "poll("),
    (r"new (?:LinkedList|ArrayDeque)\b", "new PriorityQueue"),
    (r"(?:Queue|Deque)(<.*= ?)new (?:LinkedList|ArrayDeque)\b", "Queue${1}new PriorityQueue"),
    (r"\((?:Collections|Comparator)\.reverseOrder\(\)\)", "()"),
    (r"\.reversed\(\)", ""),
    (r"\.remove\((\w+)\)", ".remove(Integer.valueOf($1))"),
    (r"(\w+)\.get\((?:0|\w+\.size\(\) ?- ?1)\)", "Collections.min($1)"),
    (r"\b(?:byte|short)\b", "int"),
    (r"^(\s+)(\w+) = ", "${1}this.$2 = "),
];

const JAVASCRIPT: &[(&str, &str)] = &[
    (r"\.pop\(\)", ".shift()"),
    (r"\.shift\(\)", ".pop()"),
    (r"\.unshift\(", ".push("),
    (r"(\w+) in ", "$1 of "),
    (r"\.sort\((?:.*=>[^)]*)?\)", ".sort((a, b) => a - b)"),
    (r"\.sort\((?:.*=>[^)]*)?\)", ".sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])"),
    (r"\.sort\((?:.*=>[^)]*)?\)", ".sort((a, b) => a[2] - b[2] || a[0] - b[0] || a[1] - b[1])"),
    (r"\.split\([^)]*\)", "$0.map(Number)"),
    (r"\b(\w+)(?:\[0\]|\.sort\(\)\[0\])", "Math.min(...$1)"),
    (r"\.map\(parseInt\)", ".map(Number)"),
    (r"(\w+) = (\w+\[0\]|\w+\.shift\(\))", "$1 = Number($2)"),
    (r"\.fill\(((?:new )?Array\(.*\)|\[\])\)", ".fill().map(() => $1)"),
    (r"\b\w+ / \w+", "Math.floor($0)"),
    (r"Math\.(?:round|ceil)\b", "Math.floor"),
    (r"for ?\((?:var )?(\w+ ?=)", "for (let $1"),
    (r"\bconst\b", "let"),
    (r"if \(!([\w.]+)\)", "if ($1 == null)"),
    (r"if \(!?([\w.]+)(?: ===? (?:\[\]|null))?\)", "if ($1.length === 0)"),
    (r"while \(([\w.]+)\)", "while ($1.length)"),
];

const WITH_BRACES: &[(&str, &str)] = &[
    (r"^(\s*(?:\} ?else )?(?:if|for|while) ?\((?:[^()]|\([^()]*\))*\)) ?;", "$1"),
    (r"^(\s*if ?\([^;{]*\)) ?([^;{]+;[^{}]+;)", "$1 { $2 }"),
    // A local that hides a global.
    (r"^(\s+)(?:int|let|var|const|[A-Z]\w+|\w+\[\]\[\]) (\w+ ?=)", "$1$2"),
    (r"([(,=] ?)\+\+([\w.]+)", "$1$2 + 1"),
    (r"([(,=] ?[\w.]+)\+\+", "$1 + 1"),
];

const ANY: &[(&str, &str)] = &[
    (r#"['"](\d)['"]"#, "$1"),
    (r"\b(\w+) ?\+ ?1 ?< ?(\w+) ?\* ?\w+", "$1 % $2 < $2 - 1"),
    (r"\b(\w+) ?- ?1 ?>= ?0", "$1 % n > 0"),
    (r"\[(\w+)\]\[(\w+)\]", "[$1 + 1][$2 + 1]"),
    (r"\[(\w+)\]\[(\w+)\]", "[$1 + 2][$2 + 2]"),
    (r"\[(\w+) ?[+-] ?1\]\[(\w+) ?[+-] ?1\]", "[$1][$2]"),
];

fn idioms(language: SourceLanguage) -> &'static [&'static [(&'static str, &'static str)]] {
    match language {
        Python => &[PYTHON],
        C => &[C_AND_CPP, WITH_BRACES],
        Cpp => &[C_AND_CPP, CPP, WITH_BRACES],
        Java => &[JAVA, WITH_BRACES],
        JavaScript => &[JAVASCRIPT, WITH_BRACES],
        Kotlin | Go | Rust => &[],
    }
}

impl Edits<'_> {
    pub(super) fn apply_idioms(&mut self) {
        let code = self.syntax.code;
        let own = idioms(self.syntax.language).iter().copied().flatten().map(|idiom| (High, idiom));
        for (chance, (trap, way_out)) in own.chain(ANY.iter().map(|idiom| (Low, idiom))) {
            let trap = pattern(trap);
            let mut start = 0;
            for line in code.split('\n') {
                for found in trap.captures_iter(line) {
                    let whole = found.get(0).expect("a match has its whole").range();
                    let mut text = String::new();
                    found.expand(way_out, &mut text);
                    let bytes = start + whole.start..start + whole.end;
                    let place =
                        self.syntax.tokens.partition_point(|token| token.place < bytes.start);
                    if chance == High || self.is_in_code(place) {
                        self.add(chance, bytes, text);
                    }
                }
                start += line.len() + 1;
            }
        }
    }
}
