"""Runs `baby-shark check` with a temporary folder of its own, which it has to leave empty."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

BINARY = os.path.abspath(os.environ.get("BABY_SHARK", "target/debug/baby-shark"))
# The search for a mend takes longer than all the rest.
NO_MEND = ["--mend", "none"]


def program(name):
    return (Path(__file__).parent / name).read_text()


class Judging(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.temporary = self.folder / "temporary"
        self.temporary.mkdir()

    def start(self, *arguments):
        environment = {**os.environ, "TMPDIR": str(self.temporary)}
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [BINARY, "check", "--lang", "en", "--json", *([] if "--mend" in arguments else NO_MEND), *arguments]
        return subprocess.Popen(command, cwd=self.folder, env=environment, **pipes)

    def report(self, *arguments, paste=b""):
        output, errors = self.start(*arguments).communicate(paste, timeout=600)
        self.assertTrue(output, errors)
        self.assertEqual(list(self.temporary.iterdir()), [])
        return json.loads(output)

    def check(self, name, source, *flags, encoding="utf-8"):
        (self.folder / name).write_bytes(source.encode(encoding))
        return self.report(*flags, name)

    def assert_accepted(self, report, warnings=()):
        self.assertEqual((report["verdict"], report["warnings"]), ("accepted", list(warnings)), report)
