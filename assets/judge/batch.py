"""Runs FILE in each of the given folders, in a forked copy of an interpreter that has only started.

Usage: batch.py FILE MILLISECONDS FOLDER...
For each run that ends well in that time it prints the microseconds, and it stops at the first that does not.
"""

import gc
import os
import resource
import signal
import sys
import time

MOST_OUTPUT = 1 << 20


def become_the_solution(file: str, folder: str, seconds: float) -> None:
    os.chdir(folder)
    os.environ.update(TMPDIR=folder, TMP=folder, TEMP=folder)
    os.dup2(os.open(folder + ".in", os.O_RDONLY), 0)
    os.dup2(os.open(folder + ".out", os.O_WRONLY | os.O_CREAT), 1)
    os.dup2(os.open(folder + ".err", os.O_WRONLY | os.O_CREAT), 2)
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_OUTPUT, MOST_OUTPUT))
    signal.setitimer(signal.ITIMER_REAL, seconds)
    sys.argv = [file]
    sys.path[0] = folder
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = os.path.join(folder, file)
    with open(file, "rb") as source:
        code = compile(source.read(), file, "exec")
    exec(code, module.__dict__)


def main() -> None:
    # Or each copy would go through all that the interpreter has loaded when it ends.
    gc.freeze()
    file, milliseconds, *folders = sys.argv[1:]
    for folder in folders:
        started = time.monotonic()
        child = os.fork()
        if child == 0:
            become_the_solution(file, folder, int(milliseconds) / 1000)
            # The copy ends as any program does, which flushes its output and waits for its threads.
            return
        if os.waitpid(child, 0)[1] != 0:
            return
        os.write(1, b"%d\n" % ((time.monotonic() - started) * 1e6))


main()
