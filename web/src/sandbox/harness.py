"""Does with solution.py what the python command would, inside an interpreter that is already up."""

import atexit
import contextlib
import os
import random
import sys
import threading
import traceback
import types

NAME = "solution.py"
# Imported once, because each import is compiled from its source and would count as the run's time.
for usual in ["bisect", "collections", "copy", "dataclasses", "heapq", "math", "queue", "typing"]:
    __import__(usual)

# There are no threads. Solutions start one only to get a deeper stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None


def open_streams():
    sys.stdin = sys.__stdin__ = os.fdopen(0, closefd=False)
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", closefd=False)
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", 1, errors="backslashreplace", closefd=False)


def compiled():
    with open(NAME, "rb") as source:
        return compile(source.read(), NAME, "exec")


def leave(status):
    for stream in [sys.stdout, sys.__stdout__, sys.stderr]:
        with contextlib.suppress(Exception):
            stream.flush()
    os._exit(status)


def check_syntax():
    open_streams()
    try:
        compiled()
    except Exception as error:
        traceback.print_exception(error, limit=0)
        leave(1)
    leave(0)


def run():
    open_streams()
    random.seed()
    atexit._clear()
    # The ways out to JavaScript, whose state is not put back between runs.
    for bridge in ["js", "pyodide_js", "pyodide"]:
        sys.modules[bridge] = None
    sys.argv = [NAME]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = NAME
    status = 0
    try:
        exec(compiled(), vars(main))
    except SystemExit as request:
        status = request.code or 0
        if not isinstance(status, int):
            print(status, file=sys.stderr)
            status = 1
    except BaseException as error:
        if isinstance(error, MemoryError):
            # Telling of it takes memory too.
            traceback.clear_frames(error.__traceback__)
            vars(main).clear()
        traceback.print_exception(error.with_traceback(error.__traceback__.tb_next))
        status = 1
    atexit._run_exitfuncs()
    # A file that the program opened on standard output is flushed when it is let go.
    vars(main).clear()
    leave(status)
