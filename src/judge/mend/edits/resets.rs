//! A forgotten reset between two searches, or a forgotten call.

use std::collections::BTreeSet;

use super::{Chance::*, Edits, statements::Gap};
use crate::judge::{SourceLanguage::*, syntax::Shape};

impl Edits<'_> {
    pub(super) fn add_resets(&mut self, gap: Gap) {
        let syntax = self.syntax;
        let place = gap.place();
        let begins_a_search = gap.rank == 0
            && !gap.block.is_top_level()
            && (syntax.is_a_while(gap.block) || syntax.is_a_function(gap.block));
        let ends_a_meal =
            self.is_in_a_meal(gap) && (self.is_last(gap) || !syntax.is_simple(&gap.next()));
        if !begins_a_search && !ends_a_meal {
            return;
        }
        self.restore_first_values(gap);
        // The two ends of a queue in an array.
        for [one, other] in syntax
            .compared_variables()
            .into_iter()
            .filter(|[one, _]| syntax.before(one.start.wrapping_sub(1)) == "while")
        {
            self.insert(Fair, gap, &format!("{} = {} = 0", syntax.text(&one), syntax.text(&other)));
        }
        for name in self.values_at(place).into_iter().filter(|name| !name.ends_with(']')) {
            match syntax.language {
                Python if syntax.is_a_function(gap.block) && !name.contains('.') => {
                    self.insert(Low, gap, &format!("global {name}"))
                }
                Python => {}
                _ if begins_a_search => {
                    self.insert(Low, gap, &format!("{name} = 0"));
                    self.insert(Remote, gap, &format!("{name} = 1000"));
                }
                _ => self.insert(Remote, gap, &format!("{name} = 0")),
            }
        }
        let side = self.side();
        let has_memset = ["string.h", "cstring", "stdc++.h", "memory.h"]
            .iter()
            .any(|header| syntax.code.contains(header));
        let memset = if has_memset { "memset" } else { "__builtin_memset" };
        for grid in self.grids_visible_at(place) {
            let kind = if self.holds_booleans(grid) { "boolean" } else { "int" };
            let resets =
                match syntax.language {
                    C | Cpp => ["0", "-1"]
                        .map(|value| format!("{memset}({grid}, {value}, sizeof({grid}))")),
                    Java => [
                        format!("{grid} = new {kind}[{side}][{side}]"),
                        format!("for (int[] row : {grid}) java.util.Arrays.fill(row, -1)"),
                    ],
                    JavaScript => ["0", "-1"]
                        .map(|value| format!("{grid}.forEach((row) => row.fill({value}))")),
                    _ => continue,
                };
            for reset in resets {
                self.insert(Fair, gap, &reset);
            }
        }
        for name in [Shape::Object, Shape::List]
            .into_iter()
            .flat_map(|shape| self.variables.visible(place, shape))
        {
            let calls = |method| {
                syntax.all().any(|at| syntax.at(at) == name && syntax.at(at + 2) == method)
            };
            match syntax.language {
                JavaScript => self.insert(Low, gap, &format!("{name}.length = 0")),
                Cpp if calls("pop") => {
                    self.insert(Fair, gap, &format!("while (!{name}.empty()) {name}.pop()"))
                }
                _ if ["push_back", "emplace_back", "append", "add", "offer", "insert"]
                    .into_iter()
                    .any(calls)
                    || syntax.code.contains(&format!("heappush({name}")) =>
                {
                    self.insert(Fair, gap, &format!("{name}.clear()"));
                }
                _ => {}
            }
        }
    }

    fn restore_first_values(&mut self, gap: Gap) {
        let syntax = self.syntax;
        let mut seen = BTreeSet::new();
        for (target, sign, value) in syntax.assignments() {
            let is_visible = |span| {
                self.variables.are_visible(syntax, span, gap.place())
                    || syntax.has_any(span, &["for", "=>"])
            };
            let is_plain = target.len() <= 3
                && syntax.is_a_name(target.start)
                && syntax.at(value.start) != "{";
            if sign == "="
                && is_plain
                && is_visible(&target)
                && is_visible(&value)
                && !value.is_empty()
                && seen.insert(syntax.text(&target))
            {
                self.insert(Low, gap, syntax.text(&(target.start..value.end)));
            }
        }
    }

    /// Pops what was looked at, sorts what is chosen from, or calls what nothing calls.
    pub(super) fn add_calls(&mut self, gap: Gap) {
        let syntax = self.syntax;
        for place in
            gap.before().take(30).filter(|&place| syntax.is_any(place, &["front", "top", "peek"]))
        {
            let queue = syntax.text(&syntax.operand_before(place.saturating_sub(1)));
            self.insert(
                High,
                gap,
                &format!("{queue}.{}()", if syntax.language == Java { "poll" } else { "pop" }),
            );
        }
        for place in
            gap.next().take(20).filter(|&place| self.variables.shape(syntax.at(place)).is_some())
        {
            let is_chosen_from = syntax.is_any(place + 2, &["0", "get", "front", "pop", "shift"])
                || (syntax.before(place) == "return" && syntax.language == Python);
            for sort in self.sorts(syntax.at(place)).into_iter().filter(|_| is_chosen_from) {
                self.insert(Low, gap, &sort);
            }
        }
        for function in self.idle_functions() {
            self.insert(Fair, gap, &format!("{function}()"));
        }
    }

    fn sorts(&self, list: &str) -> Vec<String> {
        let sorts: &[&str] = match self.syntax.language {
            Python => &["@.sort()", "@.sort(key=lambda fish: (fish[2], fish[0], fish[1]))"],
            Cpp => &[
                "sort(@.begin(), @.end())",
                "sort(@.begin(), @.end(), cmp)",
                "sort(@.begin(), @.end(), compare)",
            ],
            Java => &["Collections.sort(@)"],
            JavaScript => &[
                "@.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])",
                "@.sort((a, b) => a[2] - b[2] || a[0] - b[0] || a[1] - b[1])",
            ],
            _ => &[],
        };
        let by_fields = self.sort_keys().into_iter().filter_map(|keys| self.sort_by(&keys));
        sorts
            .iter()
            .map(ToString::to_string)
            .chain(by_fields)
            .map(|sort| sort.replace('@', list))
            .collect()
    }

    /// The fields of a cell, alone and after each other field, which may be its distance.
    fn sort_keys(&self) -> Vec<Vec<&str>> {
        let syntax = self.syntax;
        let is_a_field =
            |&place: &usize| syntax.before(place) == "." && syntax.at(place + 1) != "(";
        let fields: BTreeSet<&str> =
            syntax.all().filter(is_a_field).map(|place| syntax.at(place)).collect();
        let mut keys = Vec::new();
        for [row, col] in [["x", "y"], ["y", "x"], ["r", "c"], ["row", "col"]] {
            if fields.contains(row) && fields.contains(col) {
                keys.push(vec![row, col]);
                let distances = fields.iter().filter(|field| field.starts_with(['d', 't', 's']));
                keys.extend(distances.map(|distance| vec![distance, row, col]));
            }
        }
        keys
    }

    fn sort_by(&self, keys: &[&str]) -> Option<String> {
        let (last, others) = keys.split_last()?;
        let sign = if self.syntax.language == Cpp { "<" } else { "-" };
        let unless_equal = |key: &&str| format!("p.{key} != q.{key} ? p.{key} {sign} q.{key} : ");
        let order = format!(
            "{}p.{last} {sign} q.{last}",
            others.iter().map(unless_equal).collect::<String>()
        );
        match self.syntax.language {
            Cpp => {
                Some(format!("sort(@.begin(), @.end(), [](auto p, auto q) {{ return {order}; }})"))
            }
            Java => Some(format!("@.sort((p, q) -> {order})")),
            JavaScript => Some(format!("@.sort((p, q) => {order})")),
            _ => None,
        }
    }

    /// Those that take nothing, and that nothing calls.
    fn idle_functions(&self) -> Vec<String> {
        let syntax = self.syntax;
        let functions = syntax.blocks.iter().filter(|block| syntax.is_a_function(block));
        let names = functions.filter_map(|function| {
            function.header.clone().find(|&place| syntax.at(place + 1) == "(")
        });
        let is_idle = |&name: &usize| {
            let is_called =
                syntax.all().any(|place| place != name && syntax.at(place) == syntax.at(name));
            !is_called
                && syntax.is_any(name + 2, &[")", "void"])
                && syntax.is_a_name(name)
                && syntax.at(name) != "main"
        };
        names.filter(is_idle).map(|name| syntax.at(name).to_owned()).collect()
    }
}
