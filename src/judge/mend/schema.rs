//! Many edits of a C, C++ or Java program in one compilation, which is known as a *mutant schema*.
//!
//! An edit gets a copy of the statement or the block that it is in, and a number picks one at run time.
//!
//! ```text
//! if (size < fish) continue;   becomes   if (EDIT < 7 || EDIT > 8) { if (size < fish) continue; }
//!                                        else if (EDIT < 8) { if (size <= fish) continue; }
//!                                        else { if (size > fish) continue; }
//! ```

use std::ops::Range;

use super::edits::Edit;
use crate::judge::{SourceLanguage::*, syntax::Syntax};

/// One program that can act as any of many.
pub struct Schema {
    pub code: String,
    /// For each number of the schema, the place of its edit among those that were given.
    pub edits: Vec<usize>,
    /// For each number, the lines of its copy, from 1.
    lines: Vec<Range<usize>>,
}

/// The bytes that are copied for an edit. `None` for one outside any block, as of a global.
pub fn copied_bytes(syntax: &Syntax, edit: &Edit) -> Option<Range<usize>> {
    let holds =
        |bytes: &Range<usize>| bytes.start <= edit.bytes.start && edit.bytes.end <= bytes.end;
    let block = syntax.blocks.iter().rfind(|block| holds(&inside_braces(syntax, &block.body)))?;
    // In Java that call has to be the very first statement.
    if syntax.is_any(block.body.start, &["super", "this"]) && syntax.at(block.body.start + 1) == "("
    {
        return None;
    }
    // What a statement declares would be lost with its copy's braces.
    let statements =
        block.statements.iter().filter(|statement| !syntax.is_a_declaration(statement));
    let own = statements.map(|statement| syntax.bytes(statement)).find(holds);
    let stays_one_statement =
        |own: &Range<usize>| edit.bytes.end < own.end && !edit.text.starts_with("else");
    Some(own.filter(stays_one_statement).unwrap_or(inside_braces(syntax, &block.body)))
}

fn inside_braces(syntax: &Syntax, body: &Range<usize>) -> Range<usize> {
    syntax.tokens[body.start - 1].place + 1..syntax.tokens[body.end].place
}

/// The bytes of the braces of each Java method that returns a value, in order, with what replaces each.
fn method_braces(syntax: &Syntax) -> Vec<(usize, &'static str)> {
    let mut braces = Vec::new();
    for block in
        syntax.blocks.iter().filter(|block| syntax.language == Java && syntax.is_a_function(block))
    {
        let returns_a_value = |place| syntax.at(place) == "return" && syntax.at(place + 1) != ";";
        if !syntax.has_any(&block.header, &["void", "->"])
            && block.body.clone().any(returns_a_value)
        {
            let inside = inside_braces(syntax, &block.body);
            braces.extend([
                (inside.start - 1, "{ if (true) {"),
                (inside.end, "} throw new Error(); }"),
            ]);
        }
    }
    braces.sort_unstable();
    braces
}

/// Whether it may leave a Java variable with no value. That error is found where the variable is
/// used, so it could not be put down to the edit.
pub fn may_unset_a_variable(syntax: &Syntax, edit: &Edit) -> bool {
    let is_declared_blank = |name: &str| {
        let mut uses = syntax
            .all()
            .filter(|&place| syntax.at(place) == name && syntax.is_any(place + 1, &[";", ","]));
        uses.any(|place| match syntax.statement_of(place) {
            Some(statement) => {
                syntax.is_a_declaration(statement)
                    && !syntax.has_any(&(statement.start..place), &["("])
                    && syntax.before(place) != "="
            }
            None => syntax.has_any(&(place.saturating_sub(8)..place), &["final"]),
        })
    };
    let mut touched = syntax.all().filter(|&place| {
        syntax.language == Java && edit.bytes.contains(&syntax.tokens[place].place)
    });
    touched.any(|place| {
        let name = if syntax.at(place) == "=" { place.wrapping_sub(1) } else { place };
        syntax.at(name.wrapping_add(1)) == "=" && is_declared_blank(syntax.at(name))
    })
}

impl Schema {
    /// It begins with the `prelude`. Each edit comes with its place.
    pub fn of(syntax: &Syntax, edits: &[(usize, &Edit)], prelude: &str) -> Self {
        let with_bytes =
            |&(place, edit)| Some(Copy { bytes: copied_bytes(syntax, edit)?, place, edit });
        let mut copies: Vec<Copy> = edits.iter().filter_map(with_bytes).collect();
        copies.sort_by_key(|copy| (copy.bytes.start, std::cmp::Reverse(copy.bytes.end)));
        let mut writer = Writer {
            syntax,
            copies: &copies,
            method_braces: &method_braces(syntax),
            next: 0,
            line: 1,
            schema: Self {
                code: String::new(),
                edits: copies.iter().map(|copy| copy.place).collect(),
                lines: vec![0..0; copies.len()],
            },
        };
        writer.push(prelude);
        writer.write(0..syntax.code.len());
        writer.schema
    }

    /// The place of the edit whose copy has that line.
    pub fn edit_on(&self, line: usize) -> Option<usize> {
        Some(self.edits[self.lines.iter().position(|lines| lines.contains(&line))?])
    }
}

struct Copy<'a> {
    bytes: Range<usize>,
    place: usize,
    edit: &'a Edit,
}

struct Writer<'a> {
    syntax: &'a Syntax<'a>,
    /// In the order of the code, the outer before the inner. Their places are the schema's numbers.
    copies: &'a [Copy<'a>],
    method_braces: &'a [(usize, &'static str)],
    /// The first that is not yet written.
    next: usize,
    line: usize,
    schema: Schema,
}

impl Writer<'_> {
    fn push(&mut self, text: &str) {
        self.line += text.matches('\n').count();
        self.schema.code += text;
    }

    fn chosen(&self) -> &'static str {
        if self.syntax.language == Java { "BabySharkEdit.NUMBER" } else { "baby_shark_edit()" }
    }

    /// Those bytes of the code, with all the copies that are within them.
    fn write(&mut self, bytes: Range<usize>) {
        let mut written = bytes.start;
        while let Some(Copy { bytes: inner, .. }) = self.copies.get(self.next)
            && inner.end <= bytes.end
        {
            let first = self.next;
            self.next +=
                self.copies[first..].iter().take_while(|copy| copy.bytes == *inner).count();
            let numbers = first..self.next;
            let chosen = self.chosen();
            self.push_original(written..inner.start);
            self.push(&format!("if ({chosen} < {first} || {chosen} >= {}) {{", numbers.end));
            self.write(inner.clone());
            self.push("\n} else ");
            self.choose(numbers);
            written = inner.end;
        }
        self.push_original(written..bytes.end);
    }

    /// A copy that leaves out a `return` must not make Java refuse its whole method.
    fn push_original(&mut self, bytes: Range<usize>) {
        let syntax = self.syntax;
        let mut written = bytes.start;
        for &(byte, text) in self.method_braces.iter().filter(|(byte, _)| bytes.contains(byte)) {
            self.push(&syntax.code[written..byte]);
            self.push(text);
            written = byte + 1;
        }
        self.push(&syntax.code[written..bytes.end]);
    }

    /// By halves, since compilers limit how deeply an `else if` may nest.
    fn choose(&mut self, numbers: Range<usize>) {
        if numbers.len() > 1 {
            let middle = numbers.start.midpoint(numbers.end);
            self.push(&format!("{{ if ({} < {middle}) ", self.chosen()));
            self.choose(numbers.start..middle);
            self.push(" else ");
            self.choose(middle..numbers.end);
            self.push("}");
            return;
        }
        let Copy { bytes, edit, .. } = &self.copies[numbers.start];
        self.push("{\n");
        let first_line = self.line;
        self.push(&edit.within(self.syntax.code, bytes));
        self.push("\n}\n");
        self.schema.lines[numbers.start] = first_line..self.line;
    }
}
