//! A program's variables, and where each can be used.
//!
//! Declarations are not read. A name that is used at some place can be used in the rest of that block.

use std::collections::{BTreeMap, BTreeSet};

use super::{Span, Syntax};
use crate::judge::SourceLanguage::*;

/// How a variable is used, which is all that is known of its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Scalar,
    /// It has fields or methods.
    Object,
    List,
    Grid,
}

/// The variables of one program, by name.
pub struct Variables<'a> {
    shapes: BTreeMap<&'a str, Shape>,
    scopes: BTreeMap<&'a str, Vec<Span>>,
    /// As in `shark.size`, each with the variable that it begins with.
    fields: BTreeSet<(&'a str, &'a str)>,
}

impl<'a> Variables<'a> {
    pub fn of(syntax: &Syntax<'a>) -> Self {
        let is_a_root = |&place: &usize| {
            (syntax.is_a_name(place) || syntax.at(place) == "this") && !syntax.is_a_member(place)
        };
        let uses: Vec<usize> = syntax.all().filter(is_a_root).collect();
        let mut shapes = BTreeMap::new();
        for &place in &uses {
            let shape = shapes.entry(syntax.at(place)).or_insert(Shape::Scalar);
            *shape = shape_at(syntax, place).max(*shape);
        }
        for &place in uses.iter().filter(|&&place| names_a_type_or_function(syntax, place)) {
            shapes.remove(syntax.at(place));
        }
        let mut scopes = BTreeMap::<_, Vec<Span>>::new();
        let mut fields = BTreeSet::new();
        for &place in uses.iter().filter(|&&place| shapes.contains_key(syntax.at(place))) {
            scopes.entry(syntax.at(place)).or_default().push(scope(syntax, place));
            let operand = syntax.operand_from(place);
            let is_an_item = operand.len() == 4
                && syntax.number(place + 2).is_some()
                && !is_declared(syntax, place);
            if (operand.len() == 3 && syntax.is_a_member(place + 2)) || is_an_item {
                fields.insert((syntax.at(place), syntax.text(&operand)));
            }
        }
        Self { shapes, scopes, fields }
    }

    /// `None` if it is no variable.
    pub fn shape(&self, name: &str) -> Option<Shape> {
        self.shapes.get(name).copied()
    }

    pub fn is_visible(&self, name: &str, place: usize) -> bool {
        let covers = |scope: &Span| scope.start <= place && place <= scope.end;
        self.scopes.get(name).is_some_and(|scopes| scopes.iter().any(covers))
    }

    /// Whether every variable in those tokens can be used at that place.
    pub fn are_visible(&self, syntax: &Syntax, span: &Span, place: usize) -> bool {
        let mut names = span.clone().filter(|&at| !syntax.is_a_member(at)).map(|at| syntax.at(at));
        names.all(|name| self.shape(name).is_none() || self.is_visible(name, place))
    }

    pub fn visible(&self, place: usize, shape: Shape) -> impl Iterator<Item = &'a str> {
        let shaped = self.shapes.iter().filter(move |(_, own)| **own == shape);
        shaped.map(|(&name, _)| name).filter(move |name| self.is_visible(name, place))
    }

    /// As in `shark.size` and `fish[0]`.
    pub fn visible_fields(&self, place: usize) -> impl Iterator<Item = &'a str> {
        let visible = self.fields.iter().filter(move |(root, _)| self.is_visible(root, place));
        visible.map(|&(_, field)| field)
    }
}

/// As `rows` is in `int rows[4]`, which is no item of it.
fn is_declared(syntax: &Syntax, place: usize) -> bool {
    syntax.statement_of(place).is_none_or(|statement| {
        let is_in_a_value =
            syntax.has_any(&(statement.start..place), &["="]) && syntax.before(place) != ",";
        syntax.is_a_declaration(statement) && !is_in_a_value
    })
}

fn shape_at(syntax: &Syntax, place: usize) -> Shape {
    let is_indexed = |bracket: usize| syntax.at(bracket) == "[" && !syntax.starts_a_line(bracket);
    match is_indexed(place + 1) {
        true if is_indexed(syntax.after(place + 1)) => Shape::Grid,
        true => Shape::List,
        false if syntax.is_a_member(place + 2) => Shape::Object,
        false => Shape::Scalar,
    }
}

fn names_a_type_or_function(syntax: &Syntax, place: usize) -> bool {
    let next = place + 1;
    let is_on_its_line = !syntax.starts_a_line(next);
    // As in `vector<int> seen(n)`.
    let is_constructed = syntax.language == Cpp
        && syntax.block_of(&(place..next)).is_some()
        && syntax.is_in_type_arguments(place.wrapping_sub(1));
    let is_a_library = ["Math", "System", "Integer", "Arrays", "Collections", "console", "sys"];
    (syntax.at(next) == "(" && is_on_its_line && !is_constructed)
        || (syntax.is_a_name(next) && is_on_its_line && syntax.before(place) != "define")
        || syntax.at(next) == "::"
        || syntax.type_arguments_end(next).is_some()
        || syntax.is_any(place, &is_a_library)
        || ["class", "struct", "new", "import", "from", "throws", "package", "namespace"]
            .contains(&syntax.before(place))
}

/// Where a name can be used, given that it is used at that place.
fn scope(syntax: &Syntax, place: usize) -> Span {
    let everywhere = 0..syntax.tokens.len();
    if syntax.language == Python {
        let function = syntax.blocks.iter().rfind(|block| {
            syntax.is_a_function(block) && (block.header.start..block.body.end).contains(&place)
        });
        return function.map_or(everywhere, |function| place + 1..function.body.end);
    }
    if let Some(block) = syntax.blocks.iter().rfind(|block| block.header.contains(&place)) {
        return place + 1..block.body.end;
    }
    let brace = std::iter::successors(syntax.parent(place), |&open| syntax.parent(open))
        .find(|&open| syntax.at(open) == "{");
    let end = brace.map_or(everywhere.end, |brace| syntax.after(brace) - 1);
    match syntax.statement_of(place) {
        // It may be a loop's own, or a lambda's.
        Some(statement)
            if syntax.has_any(&(statement.start..place), &["for"])
                || (syntax.parent(place) != brace && syntax.has_any(statement, &["=>", "->"])) =>
        {
            place + 1..statement.end - 1
        }
        Some(_) if brace.is_none() => everywhere,
        Some(statement) if syntax.is_a_declaration(statement) => statement.end.min(place + 4)..end,
        Some(_) => place + 1..end,
        // A parameter of a prototype.
        None if syntax.parent(place) != brace => 0..0,
        None => brace.unwrap_or(place)..end,
    }
}
