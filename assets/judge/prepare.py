"""Compiles the named file, and notes where this interpreter is."""

import os
import sys

sys.tracebacklimit = 0
with open(sys.argv[1], "rb") as source:
    compile(source.read(), sys.argv[1], "exec")
# In a file, because what is printed may be in a code page that cannot spell the path.
with open("interpreter", "wb") as note:
    note.write(os.fsencode(sys.executable))
