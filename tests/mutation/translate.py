"""Turns a solution into C++ that holds all its mutants, of which the variable `mutant` picks one.

Python would take hours over the search. Only what the solutions use is understood: whole numbers,
lists and tables of them, and one function.
"""

import ast
from collections import defaultdict

from mutants import Mutant, Solution

SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.And: "&&",
    ast.Or: "||",
    ast.Not: "!",
    ast.USub: "-",
}


class Translator:
    def __init__(self, mutants: list[Mutant]) -> None:
        self.mutants_at: dict[ast.AST, list[tuple[int, Mutant]]] = defaultdict(list)
        for number, mutant in enumerate(mutants):
            self.mutants_at[mutant.node].append((number, mutant))
        self.declarations: dict[str, str] = {}

    def expression(self, node: ast.expr) -> str:
        text = self.unchanged(node)
        for number, mutant in self.mutants_at[node]:
            assert mutant.replacement is not None
            text = f"(IS({number}) ? {Translator([]).expression(mutant.replacement)} : {text})"
        return text

    def unchanged(self, node: ast.expr) -> str:
        inner = self.expression
        match node:
            case ast.Constant(int(value)):
                return f"({int(value)}L)"
            case ast.Name(name):
                return name
            case ast.Subscript(whole, index):
                return f"{inner(whole)}[{inner(index)}]"
            case ast.UnaryOp(sign, operand):
                return f"({SIGNS[type(sign)]}{inner(operand)})"
            case ast.BinOp(left, ast.FloorDiv(), right):
                return f"quotient({inner(left)}, {inner(right)})"
            case ast.BinOp(left, ast.Mod(), right):
                return f"modulo({inner(left)}, {inner(right)})"
            case ast.BinOp(left, operator, right):
                return f"({inner(left)} {SIGNS[type(operator)]} {inner(right)})"
            case ast.BoolOp(joint, parts):
                return "(" + SIGNS[type(joint)].join(map(inner, parts)) + ")"
            case ast.Compare(left, operators, others):
                links = zip([left, *others], operators, others)
                return "(" + " && ".join(f"{inner(a)} {SIGNS[type(sign)]} {inner(b)}" for a, sign, b in links) + ")"
            case ast.Call(ast.Name(function), arguments):
                return f"{function}({', '.join(map(inner, arguments))})"
            case ast.Call(ast.Attribute(owner, method), arguments):
                return f"{inner(owner)}.{method}({', '.join(map(inner, arguments))})"
        raise ValueError(f"cannot translate {ast.unparse(node)}")

    def block(self, nodes: list[ast.stmt]) -> str:
        return "{\n" + "\n".join(map(self.statement, nodes)) + "\n}"

    def statement(self, node: ast.stmt) -> str:
        guards = "".join(f"if (!IS({number})) " for number, _ in self.mutants_at[node])
        return guards + self.kept(node)

    def kept(self, node: ast.stmt) -> str:
        inner = self.expression
        match node:
            case ast.Assign([ast.Name(name)], value):
                return self.assignment(name, value)
            case ast.Assign([target], value):
                return f"{inner(target)} = {inner(value)};"
            case ast.AugAssign(target, operator, value):
                return f"{inner(target)} {SIGNS[type(operator)]}= {inner(value)};"
            case ast.If(test, body, otherwise):
                return f"if ({inner(test)}) {self.block(body)} else {self.block(otherwise)}"
            case ast.While(test, body):
                return f"while (step(), {inner(test)}) {self.block(body)}"
            case ast.For(ast.Name(name), ast.Call(ast.Name("range"), [*first, end]), body):
                self.declarations[name] = f"long {name} = 0;"
                header = f"long at_ = {inner(first[0]) if first else 0}, end_ = {inner(end)}; at_ < end_; at_++"
                return f"for ({header}) {{ step(); {name} = at_; {self.block(body)} }}"
            case ast.Return(ast.expr() as value):
                return f"return {inner(value)};"
            case ast.Expr(value):
                return f"{inner(value)};"
            case ast.Break() | ast.Continue():
                return f"{ast.unparse(node)};"
        raise ValueError(f"cannot translate {ast.unparse(node)}")

    def assignment(self, name: str, value: ast.expr) -> str:
        inner = self.expression
        match value:
            case ast.ListComp(ast.BinOp(ast.List([item]), _, cols), [ast.comprehension(_, ast.Call(_, [rows]))]):
                self.declarations[name] = f"static Table {name}; {name}.clear();"
                return f"{name}.fill({inner(rows)}, {inner(cols)}, {inner(item)});"
            case ast.BinOp(ast.List([item]), _, length):
                self.declarations[name] = f"static List {name}; {name}.clear();"
                return f"{name}.fill({inner(length)}, {inner(item)});"
            case ast.List(items):
                self.declarations[name] = f"static List {name}; {name}.clear();"
                reorder = f"reorder({name}, {name[:3]}_of, mutant);" if name in ("row_steps", "col_steps") else ""
                return f"{{ {name}.set({{{', '.join(map(inner, items))}}}); {reorder} }}"
        # As a global of C does, so a dropped first assignment need not be an error.
        self.declarations[name] = f"long {name} = 0;"
        return f"{name} = {inner(value)};"


def translate(solution: Solution, mutants: list[Mutant]) -> str:
    """The mutants are numbered by their places in the list."""
    translator = Translator(mutants)
    function = solution.tree.body[-1]
    assert isinstance(function, ast.FunctionDef)
    constants = [node for node in solution.tree.body if isinstance(node, ast.Assign)]
    body = translator.block([*constants, *function.body])
    declarations = "\n".join(translator.declarations.values())
    return (
        f'#include "runner.hpp"\nlong solve(long n, Table &sea, int mutant) {{\n{declarations}\n{body}\nfail();\n}}\n'
    )
