"""`check` with Windows's own Python and Java, in a code page that has no Hangul.

scripts/check-other-systems sets the scene and runs these.
"""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOLUTIONS = Path(__file__).parent.parent / "solutions"


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class HangulUser(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())) / "김 상어"
        (self.home / "Temp").mkdir(parents=True)

    def check(self, name, source, *path):
        (self.home / name).write_text(source, encoding="utf-8")
        variables = {"PATH": ";".join(map(on_windows, path)), "TMP": on_windows(self.home / "Temp")}
        # Wine takes these two from its registry, so a shell within it has to set them.
        script = "".join(f"set {name}=%NEW_{name}%&& " for name in variables)
        script += f"{on_windows(os.environ['BABY_SHARK'])} check --json --time-limit 60 {name}"
        environment = {**os.environ, **{f"NEW_{name}": value for name, value in variables.items()}}
        ran = subprocess.run(["wine", "cmd", "/c", script], cwd=self.home, env=environment, input=b"",
                             capture_output=True, timeout=900, check=False)
        self.assertTrue(ran.stdout, ran.stderr)
        self.assertEqual(list((self.home / "Temp").iterdir()), [])
        return json.loads(ran.stdout)

    def test_python_is_found_behind_the_stores_stand_in(self):
        (self.home / "Python").symlink_to(os.environ["WINDOWS_TOOLS"])
        stand_in = ["x86_64-w64-mingw32-gcc", "-x", "c", "-", "-o", self.home / "python3.exe"]
        subprocess.run(stand_in, input=b"int main(void) { return 9009; }", check=True)
        path = [self.home, self.home / "Python"]
        source = 'import sys\nsys.stdin = open("/dev/stdin")\n' + (SOLUTIONS / "solution.py").read_text()
        report = self.check("a.py", source, *path)
        self.assertEqual((report["verdict"], report["warnings"]), ("accepted", []), report)
        report = self.check("a.py", "상어", *path)
        self.assertIn("a.py:1: NameError: name '상어' is not defined", report["message"])

    def test_a_java_class_may_have_a_hangul_name(self):
        java = Path(os.environ["WINDOWS_TOOLS"]) / "Library/lib/jvm/bin"
        source = (SOLUTIONS / "Shark.java").read_text().replace("Shark", "아기상어").replace("grid", "백준")
        report = self.check("a.java", source, java)
        self.assertEqual(report["verdict"], "accepted", report)
