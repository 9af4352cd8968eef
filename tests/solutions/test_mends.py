"""The line that `baby-shark check` blames, and its edit. It needs cc, c++, javac and node."""

import csv
import json
import subprocess

from judging import BINARY, Judging, program


def changed(name, old, new):
    source = program(f"followed/{name}")
    assert source.count(old) == 1, old
    return source.replace(old, new)


def line_of(text, source):
    return source[: source.index(text)].count("\n") + 1


def mended(source, mend):
    lines = source.split("\n")
    place = mend["line"] - 1
    if mend["old"]:
        assert lines.pop(place) == mend["old"]
    if mend["new"]:
        lines.insert(mend.get("to", mend["line"]) - 1, mend["new"])
    return "\n".join(lines)


class Mending(Judging):
    def assert_mended(self, name, source, line):
        """Gives the line as it is afterwards."""
        mend = self.check(name, source, "--mend", "line")["mend"]
        self.assertEqual(mend and mend["line"], line, mend)
        self.assert_accepted(self.check(name, mended(source, mend)))
        return mend["new"].strip()

    def assert_undone(self, name, old, new):
        source = changed(name, old, new)
        self.assertIn(old, self.assert_mended(name, source, line_of(new, source)))

    def printed(self, name, source, *flags):
        (self.folder / name).write_text(source)
        command = [BINARY, "check", "--lang", "en", *flags, self.folder / name]
        return subprocess.run(command, capture_output=True, text=True, timeout=300, check=False).stdout

    def test_c_with_a_wrong_comparison(self):
        self.assert_undone("from_one.c", "d[r][c] < best", "d[r][c] <= best")

    def test_cpp_with_a_similar_name(self):
        self.assert_undone("swapped.cpp", "tie(a.steps, a.y, a.x)", "tie(a.steps, a.y, a.y)")

    def test_java_with_a_wrong_comparison(self):
        self.assert_undone("Branches.java", "fish < size", "fish <= size")

    def test_javascript_with_a_wrong_bound(self):
        self.assert_undone("flat.js", "if (prey < 0) break;", "if (prey <= 0) break;")

    def test_python_in_a_post_with_windows_line_ends(self):
        post = "# My try\n\n```python\n" + changed("moving.py", "+= steps", "= steps") + "```\n"
        mend = self.check("post.md", post.replace("\n", "\r\n"), "--mend", "line")["mend"]
        self.assertEqual(mend["line"], line_of("seconds = steps", post))
        self.assertEqual(mend["new"], mend["old"].replace("=", "+="))

    def test_a_line_that_is_left_over_is_dropped(self):
        source = changed("moving.py", "print(shark.seconds)", "print('done')\nprint(shark.seconds)")
        self.assertEqual(self.assert_mended("moving.py", source, line_of("'done'", source)), "")

    def test_two_faults_get_no_mend(self):
        source = changed("flat.js", "if (prey < 0) break;", "if (prey <= 0) break;")
        report = self.check("flat.js", source.replace("console.log(", "console.log(1 + "), "--mend", "line")
        self.assertEqual((report["verdict"], report["mend"], report["move"]), ("wrong-answer", None, None))

    def test_the_line_is_told_and_the_edit_only_on_request(self):
        source = changed("moving.py", "self.size += 1", "self.size += 2")
        line = line_of("+= 2", source)
        told = self.printed("a.py", source)
        self.assertRegex(told, r"your program's “\S*size” is 4\. By the rules the shark has size 3\.")
        self.assertIn(f"Changing line {line} makes it pass", told)
        self.assertNotRegex(told, r"size \+= 1|CPU")
        self.assertRegex(self.printed("a.py", source, "--mend", "edit"), r"\n\+ +self.size \+= 1\n")
        [row] = csv.DictReader(self.printed("a.py", source, "--csv").splitlines(keepends=True))
        self.assertEqual(row["line"], str(line))
        self.assertIsNone(json.loads(self.printed("a.py", source, "--json", "--mend", "none"))["mend"])
