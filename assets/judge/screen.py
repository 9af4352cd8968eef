"""Tries many edited copies of a solution in one process. src/judge/mend/screen.rs has the input and the output."""

from __future__ import annotations

import builtins
import io
import json
import os
import sys
import threading
from types import CodeType, FrameType
from typing import Any

NAME = "edited.py"
# Fuel is in turns of a loop, and lines are what can be counted.
LINES_A_TURN = 3


class OutOfFuel(BaseException):
    pass


def output_of(code: CodeType, board: str, fuel: int) -> str:
    lines_left = fuel * LINES_A_TURN

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines_left
        lines_left -= 1
        if lines_left < 0:
            raise OutOfFuel
        return count

    def open_board(name: object, mode: str = "r", *others: object, **named: object) -> object:
        data = io.BytesIO(board.encode())
        return output if "w" in mode else data if "b" in mode else io.TextIOWrapper(data)

    output = io.StringIO()
    sys.stdin = io.TextIOWrapper(io.BytesIO(board.encode()))
    sys.stdout = output
    sys.stderr = io.StringIO()
    sys.settrace(lambda frame, event, argument: count if frame.f_code.co_filename == NAME else None)
    try:
        exec(code, {"__name__": "__main__", "__file__": NAME, "__builtins__": {**vars(builtins), "open": open_board}})
    except SystemExit as request:
        if request.code:
            raise
    finally:
        sys.settrace(None)
    return output.getvalue().strip()


def passes(source: str, boards: list[list[str]]) -> bool:
    try:
        code = compile(source, NAME, "exec")
        return all(output_of(code, "\n".join(rows), int(fuel)) == answer for answer, fuel, *rows in boards)
    except BaseException:
        return False


def main() -> None:
    # Solutions start a thread only to get a deeper stack.
    setattr(threading.Thread, "start", threading.Thread.run)
    setattr(threading.Thread, "join", lambda thread: None)
    head, edits = sys.stdin.read().split("\n\n")
    boards = [line.split(";") for line in head.splitlines()]
    for line in edits.rstrip().split("\n"):
        os.write(1, b"+" if passes(json.loads(line), boards) else b"-")


main()
