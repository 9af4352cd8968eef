"""Compiles solution.py, and notes where this interpreter is."""

import os
import sys

sys.tracebacklimit = 0
with open("solution.py", "rb") as source:
    compile(source.read(), "solution.py", "exec")
# In a file, because what is printed may be in a code page that cannot spell the path.
with open("interpreter", "wb") as note:
    note.write(os.fsencode(sys.executable))
