//! The line that brings in a name which a program uses and does not have.

use super::Pitfall;
use crate::judge::{
    Source,
    SourceLanguage::{self, *},
    pattern::captured,
};

const UNKNOWN_NAME: &str = concat!(
    r"name '(\w+)' is not defined|ReferenceError: (\w+) is not defined|symbol: \w+ (\w+)|",
    r"['‘](?:std::)?(\w+)['’] (?:was not declared|does not name|is not a member|undeclared|in namespace)|",
    r"(?:undeclared identifier|template named|member named|type name|function) ['‘](\w+)|",
    r"'(\w+)': (?:undeclared identifier|identifier not found|is not a member)|",
    r"[uU]nresolved reference:? '?(\w+)|undefined: (\w+)|(?:undeclared|cannot find) type `(\w+)",
);

/// Each line, with `%` for the name, and the names that it serves for.
fn imports(language: SourceLanguage) -> &'static [(&'static str, &'static str)] {
    match language {
        Python => &[
            ("import %", "sys collections heapq math copy itertools"),
            ("from collections import %", "deque defaultdict Counter"),
            ("from heapq import %", "heappush heappop heapify"),
            ("from sys import %", "stdin stdout maxsize setrecursionlimit"),
            ("from copy import %", "deepcopy"),
            ("from math import %", "inf"),
            ("from queue import %", "Queue PriorityQueue"),
        ],
        C | Cpp => &[
            ("#include <stdio.h>", "scanf printf freopen stdin"),
            ("#include <string.h>", "memset memcpy"),
            ("#include <stdlib.h>", "abs malloc qsort exit NULL"),
            ("#include <limits.h>", "INT_MAX INT_MIN"),
            ("#include <stdbool.h>", "bool true false"),
            ("#include <iostream>", "cin cout endl ios ios_base"),
            ("#include <%>", "queue vector deque tuple set map string array stack"),
            ("#include <queue>", "priority_queue"),
            ("#include <algorithm>", "sort min max fill min_element"),
            ("#include <utility>", "pair make_pair"),
            ("#include <tuple>", "tie make_tuple"),
        ],
        Java | Kotlin => &[
            (
                "import java.util.%;",
                "Scanner StringTokenizer Queue Deque LinkedList ArrayDeque PriorityQueue List \
                 ArrayList Arrays Collections Comparator Map HashMap Set HashSet Stack",
            ),
            (
                "import java.io.%;",
                "BufferedReader InputStreamReader BufferedWriter OutputStreamWriter IOException \
                 PrintWriter StreamTokenizer File FileReader FileInputStream",
            ),
            ("import java.awt.%;", "Point"),
        ],
        JavaScript => &[("const % = require('%');", "fs readline path")],
        Go => &[("import \"%\"", "fmt bufio os sort strings strconv math")],
        Rust => &[("use std::collections::%;", "VecDeque BinaryHeap HashSet HashMap")],
    }
}

pub fn missing(message: &str, source: &Source) -> Option<Pitfall> {
    let name = captured(UNKNOWN_NAME, message)?;
    let serves = |(_, names): &&(&str, &str)| names.split(' ').any(|known| known == name);
    let mut line = imports(source.language).iter().find(serves)?.0.replace('%', name);
    let is_of_cpp = line.starts_with("#include") && !line.ends_with(".h>");
    let is_there = source.code.contains(&line);
    match source.language {
        C if is_of_cpp => return None,
        Cpp if is_of_cpp && (is_there || source.code.contains("<bits/stdc++.h>")) => {
            line = "using namespace std;".into();
        }
        Kotlin => line = line.replace(';', ""),
        _ => {}
    }
    (!source.skeleton().contains(&line)).then(|| Pitfall::MissingImport { name: name.into(), line })
}
