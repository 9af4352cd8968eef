"""Every small change to a solution that a slip of the hand or of the mind could make."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations
from pathlib import Path

COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
OTHER_OPERATOR: dict[type[ast.operator], ast.operator] = {
    ast.Add: ast.Sub(),
    ast.Sub: ast.Add(),
    ast.Mult: ast.Add(),
    ast.FloorDiv: ast.Mod(),
    ast.Mod: ast.FloorDiv(),
}
# What people take for "large enough".
ROUND_NUMBERS = (10, 16, 18, 20, 32, 40, 50, 64, 100, 128, 200, 256, 300, 360, 380, 1000, 10000, 65536)
DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue)
# A faulty tie-break may be right in one order of directions, and wrong in another.
ORDERS = ["".join(order) for order in permutations("DLRU")]


@dataclass(frozen=True)
class Mutant:
    solution: str
    fault: str
    node: ast.expr | ast.stmt
    # None for a statement that is dropped.
    replacement: ast.expr | None
    # Its line, as it should be and as it is.
    right: str
    wrong: str
    # In which it searches, if that is changed too.
    order: str = ""

    def __str__(self) -> str:
        change = "nothing" if self.replacement is None else ast.unparse(self.replacement)
        return f"{self.solution}:{self.node.lineno}:{self.node.col_offset} {ast.unparse(self.node)} -> {change}"


class Solution:
    def __init__(self, path: Path) -> None:
        self.name = path.name
        source = path.read_text()
        self.lines = source.splitlines()
        self.tree = ast.parse(source)
        self.mutants = list(self.mutate())
        if "row_steps" in source:
            of_comparisons = [mutant for mutant in self.mutants if mutant.fault in ("comparison", "condition")]
            self.mutants += [replace(mutant, order=order) for mutant in of_comparisons for order in ORDERS]

    def mutate(self) -> Iterator[Mutant]:
        names = {node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name)}
        for function in self.tree.body:
            for node in ast.walk(function):
                if isinstance(node, DROPPABLE) and node is not function:
                    yield Mutant(self.name, "dropped", node, None, ast.unparse(node), "")
                elif isinstance(node, ast.expr):
                    for fault, replacement in replacements(node, names):
                        yield self.replaced(fault, node, replacement)

    def replaced(self, fault: str, node: ast.expr, replacement: ast.expr) -> Mutant:
        line = self.lines[node.lineno - 1]
        text = ast.unparse(replacement)
        if fault == "bound":
            text = f"({text})"
        wrong = line[: node.col_offset] + text + line[node.end_col_offset :]
        return Mutant(self.name, fault, node, replacement, line.strip(), wrong.strip())


def replacements(node: ast.expr, names: set[str]) -> Iterator[tuple[str, ast.expr]]:
    match node:
        case ast.Compare(left, operators, others):
            for place, operator in enumerate(operators):
                for other in COMPARISONS:
                    if not isinstance(operator, other):
                        changed = [*operators[:place], other(), *operators[place + 1 :]]
                        yield "comparison", ast.Compare(left, changed, others)
            if len(operators) == 2:
                yield "condition", ast.Compare(left, operators[:1], others[:1])
                yield "condition", ast.Compare(others[0], operators[1:], others[1:])
        case ast.BoolOp(joint, parts):
            yield "condition", ast.BoolOp(ast.Or() if isinstance(joint, ast.And) else ast.And(), parts)
            for place in range(len(parts)):
                rest = parts[:place] + parts[place + 1 :]
                yield "condition", ast.BoolOp(joint, rest) if len(rest) > 1 else rest[0]
        case ast.Constant(int(value)) if not isinstance(value, bool):
            too_small = [number for number in ROUND_NUMBERS if number < value]
            for number in sorted({value - 1, value + 1, *too_small}):
                yield "constant", ast.Constant(number)
        case ast.BinOp(left, arithmetic, right) if not isinstance(left, ast.List):
            yield "arithmetic", ast.BinOp(left, OTHER_OPERATOR[type(arithmetic)], right)
            yield "arithmetic", left
        case ast.Name("n" | "size", ast.Load()):
            yield "bound", ast.BinOp(node, ast.Sub(), ast.Constant(1))
            yield "bound", ast.BinOp(node, ast.Add(), ast.Constant(1))
        case ast.Name(name, ast.Load()):
            twin = name.replace("row", "col") if "row" in name else name.replace("col", "row")
            if twin != name and twin in names:
                yield "axis", ast.Name(twin, ast.Load())
