"""Runs a solution under the interpreter's tracing, and writes each line that it runs, with its variables.

src/judge/recording/python.rs adds the call of `record`, and reads what is written.
"""

from __future__ import annotations

import base64
import collections
import json
import os
import queue
import sys
import threading
import zlib
from types import FrameType
from typing import Any, Iterator

NAME = "recorded.py"
MOST_ITEMS = 500
MOST_LETTERS = 100
DEEPEST = 3
SEQUENCES = (list, tuple, collections.deque)
SHOWN = (int, float, str, type(None), set, frozenset, dict, *SEQUENCES)


def is_own_object(value: object) -> bool:
    return type(value).__module__ == "__main__" and not isinstance(value, SHOWN)


def fields(value: object) -> dict[str, object]:
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    return getattr(value, "__dict__", slots)


def plain(value: object, depth: int = 0) -> object:
    """As JSON can hold it. A dict or a set becomes its entries, since its keys may be cells."""
    if isinstance(value, int):
        return value if abs(value) < 1 << 60 else None
    if depth >= DEEPEST:
        return None
    if is_own_object(value):
        value = list(fields(value).values())
    if isinstance(value, (set, frozenset)):
        value = dict.fromkeys(value, True)
    if isinstance(value, dict):
        return {"entries": [[plain(part, depth + 1) for part in entry] for entry in list(value.items())[:MOST_ITEMS]]}
    if isinstance(value, SEQUENCES):
        return [plain(item, depth + 1) for item in list(value)[:MOST_ITEMS]]
    return None


def variables(frame: FrameType | None) -> dict[str, object]:
    """The innermost function's first. An object of the program's own gives each of its fields."""
    found: dict[str, object] = {}
    while frame:
        if frame.f_code.co_filename == NAME:
            for name, value in list(frame.f_locals.items()):
                for part, item in parts(name, value):
                    found.setdefault(part, item)
        frame = frame.f_back
    return found


def parts(name: str, value: object) -> Iterator[tuple[str, object]]:
    named = {f"{name}.{key}": item for key, item in fields(value).items()} if is_own_object(value) else {name: value}
    for part, item in named.items():
        shown = item.queue if isinstance(item, queue.Queue) else item
        if isinstance(shown, SHOWN) and not part.startswith(("__", ".")):
            yield part, shown


class Recorder:
    def __init__(self, most_steps: int, meal_lines: list[int], meals_to_skip: int) -> None:
        self.most_steps = most_steps
        self.meal_lines = meal_lines
        self.meals_to_skip = meals_to_skip
        self.steps: list[tuple[int, list[int]]] = []
        # Each value is written once, and a step has its number.
        self.values: list[tuple[str, str, object]] = []
        self.numbers: dict[tuple[str, str], int] = {}
        # A line is recorded once it has run, which shows at the frame's next event.
        self.running: dict[FrameType, int] = {}
        self.last_frame: FrameType | None = None
        self.repeats = 0

    def trace(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        is_within_a_line = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != NAME or is_within_a_line:
            return None
        if self.meals_to_skip:
            self.meals_to_skip -= event == "line" and frame.f_lineno in self.meal_lines
            return self.trace
        if frame in self.running:
            self.add_step(frame, self.running.pop(frame))
        if event == "line":
            self.running[frame] = frame.f_lineno
        if len(self.steps) >= self.most_steps:
            self.finish(is_whole=False)
        return self.trace

    def add_step(self, frame: FrameType, line: int) -> None:
        # A comprehension comes back to its line for each item.
        if self.last_frame is frame and self.steps[-1][0] == line and self.repeats < MOST_ITEMS:
            self.steps.pop()
            self.repeats += 1
        else:
            self.repeats = 0
        self.last_frame = frame
        self.steps.append((line, [self.number(name, value) for name, value in variables(frame).items()]))

    def number(self, name: str, value: object) -> int:
        is_huge = isinstance(value, (dict, set, *SEQUENCES)) and len(value) > MOST_ITEMS
        text = f"{type(value).__name__}(…)" if is_huge else repr(value)
        if (name, text) not in self.numbers:
            self.numbers[name, text] = len(self.values)
            data = plain(value)
            shown = str(data) if " object at 0x" in text else text
            self.values.append((name, shown[:MOST_LETTERS] + "…" * (len(shown) > MOST_LETTERS), data))
        return self.numbers[name, text]

    def finish(self, is_whole: bool) -> None:
        sys.settrace(None)
        recorded = json.dumps({"steps": self.steps, "values": self.values, "is_whole": is_whole})
        with os.fdopen(2, "wb") as errors:
            errors.write(b"\n@~" + base64.b64encode(zlib.compress(recorded.encode())) + b"\n")
        os._exit(0)


def record(source: str, most_steps: int, meal_lines: list[int], meals_to_skip: int) -> None:
    # Solutions start a thread only to get a deeper stack.
    setattr(threading.Thread, "start", threading.Thread.run)
    setattr(threading.Thread, "join", lambda thread: None)
    recorder = Recorder(most_steps, meal_lines, meals_to_skip)
    code = compile(source, NAME, "exec")
    sys.settrace(recorder.trace)
    try:
        exec(code, {"__name__": "__main__", "__file__": __file__})
    finally:
        recorder.finish(is_whole=True)
